"""Hashes of what DVC can't see: the code that a stage imports, and the files that settings name."""

import ast
import hashlib
import time
import urllib.request
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from endcap import text
from endcap.catalog.source import TIMEOUT_SECONDS, is_url

PACKAGE = Path(__file__).parent
# DVC tracks the settings' values, and the package's own __init__ imports the whole API.
UNTRACKED = ("params.py", "settings.py")


def of_code(entry: Path) -> str:
    """Covers the Endcap modules that the file imports, however indirectly, and the data files they name."""
    seen, waiting = {entry}, [entry]
    while waiting:
        fresh = _module(waiting.pop())[1] - seen
        seen |= fresh
        waiting += fresh
    return text.digest(" ".join(sorted(_module(path)[0] for path in seen)))


def of_sources(locations: Iterable[str | None]) -> str:
    return text.digest(" ".join(_source(location) for location in locations if location))


@cache
def _module(path: Path) -> tuple[str, set[Path]]:
    """A hash that ignores comments and layout, and the files that the module imports."""
    tree = ast.parse(path.read_bytes())
    names, named_files = set(), set[Path]()
    siblings = {file.name: file for file in path.parent.iterdir() if file.suffix != ".py"}
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom) and node.module:
            names |= {node.module, *(f"{node.module}.{alias.name}" for alias in node.names)}
        elif isinstance(node, ast.Import):
            names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.Constant) and isinstance(node.value, str) and node.value in siblings:
            named_files.add(siblings[node.value])
    bases = (PACKAGE.joinpath(*name.split(".")[1:]) for name in names if name.startswith("endcap."))
    imported = {file for base in bases for file in (base.with_suffix(".py"), base / "__init__.py")}
    content = ast.dump(tree) + "".join(map(_content, sorted(named_files)))
    return text.digest(content), {file for file in imported if file.is_file() and file.name not in UNTRACKED}


def _source(location: str) -> str:
    if not is_url(location):
        return _content(Path(location).expanduser())
    try:
        request = urllib.request.Request(location, method="HEAD", headers={"User-Agent": "endcap"})
        with urllib.request.urlopen(request, timeout=TIMEOUT_SECONDS) as response:
            version = response.headers["ETag"] or response.headers["Last-Modified"]
    except Exception:  # The stage that reads the address says what is wrong with it.
        version = None
    return version or str(time.time_ns())


def _content(path: Path) -> str:
    if path.is_dir():
        return "".join(map(_content, sorted(file for file in path.iterdir() if file.is_file())))
    if not path.is_file():
        return "missing"
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
