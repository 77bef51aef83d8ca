"""data/state/: last week's models, metrics, curves and titles, which this week's stages start from."""

import shutil
from pathlib import Path

from endcap import files, paths

CARRIED = (paths.MODELS, paths.METRICS, paths.CURVES, paths.TITLES)
_COPYING, _NEXT, _OLD = (paths.DATA / f".state-{step}" for step in ("copying", "next", "old"))


def earlier(path: Path) -> Path:
    """Where last week's version of a stage output is."""
    return paths.STATE / path.relative_to(paths.DATA)


def replace() -> None:
    """Copy the build into the state. After a crash, `recover` finds the old state or the new, whole."""
    recover()
    shutil.rmtree(_COPYING, ignore_errors=True)
    try:
        for folder in CARRIED:
            shutil.copytree(folder, _COPYING / folder.name, copy_function=files.copy)
        _COPYING.rename(_NEXT)
    except shutil.Error as error:  # It lists every file, when the disk is full.
        raise OSError(f"could not copy the build to {paths.STATE}: {error.args[0][0][-1]}") from None
    finally:
        shutil.rmtree(_COPYING, ignore_errors=True)
    recover()


def recover() -> None:
    """Finish a replacement. A folder that has content can't be swapped in one step."""
    if _NEXT.exists():
        if paths.STATE.exists():
            shutil.rmtree(_OLD, ignore_errors=True)
            paths.STATE.rename(_OLD)
        _NEXT.rename(paths.STATE)
    shutil.rmtree(_OLD, ignore_errors=True)
