import sys

from tqdm import tqdm


def progress(label: str, total: int) -> tqdm:
    """A bar that shows only for work that takes a while, and rarely where output goes to a log."""
    interval = 0.5 if sys.stderr.isatty() else 30
    return tqdm(
        desc=label, total=total, delay=max(interval, 3), mininterval=interval, maxinterval=60, leave=None
    )
