import sys

from tqdm import tqdm


def progress(label: str, total: int) -> tqdm:
    """A bar that shows only for work that takes a while, and rarely where output goes to a log."""
    if sys.stderr.isatty():
        return tqdm(desc=label, total=total, delay=3, mininterval=0.5, leave=None)
    # Stacking bars takes escape codes, so a log gets them all on one level.
    return tqdm(desc=label, total=total, delay=30, mininterval=30, maxinterval=60, position=0)
