"""Python's row-by-row work, spread over the machine's cores."""

import gc
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import pandas as pd


FEWEST_PARTS = 6  # Fewer are done before other processes have started.
MOST_PROCESSES = 8
ROWS = 10_000


def spread[Part, Result](work: Callable[[Part], Result], parts: Iterable[Part]) -> Iterator[Result]:
    """Like `map`. Only a few parts are held at a time."""
    rest = iter(parts)
    first = list(islice(rest, FEWEST_PARTS))
    if len(first) < FEWEST_PARTS:
        yield from map(work, first)
        return
    import joblib
    from joblib.externals.loky import get_reusable_executor

    processes = joblib.Parallel(min(MOST_PROCESSES, joblib.cpu_count()), return_as="generator", batch_size=1)
    yield from processes(joblib.delayed(_without_sweeps)(work, part) for part in chain(first, rest))
    get_reusable_executor(reuse=True).shutdown()  # They would hold their memory for minutes.


def by_rows(work: Callable[[pd.DataFrame], pd.DataFrame], rows: pd.DataFrame) -> pd.DataFrame:
    import pandas as pd

    # A slice would take the whole column with it to the other process.
    parts = (rows.take(range(len(rows))[start : start + ROWS]) for start in range(0, max(1, len(rows)), ROWS))
    return pd.concat(spread(work, parts), ignore_index=True)


def _without_sweeps[Part, Result](work: Callable[[Part], Result], part: Part) -> Result:
    """A part makes many small objects that all live to its end."""
    gc.disable()
    try:
        return work(part)
    finally:
        gc.enable()
