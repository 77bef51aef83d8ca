"""Turn the filled-in sheets of every round into the feedback table."""

import os
import shutil
from pathlib import Path

from endcap import files, paths, text
from endcap.params import Params
from endcap.screening import memory


def main(params: Params) -> None:
    # A queued experiment runs in a copy of the workspace, which lacks the rounds.
    workspace = Path(os.environ["DVC_ROOT"]) if "DVC_EXP_BASELINE_REV" in os.environ else Path()
    rows = memory.recall(workspace).feedback()
    # This runs on every `dvc repro`, so rows that have passed the gate skip the slow imports.
    gated = paths.CACHE / "feedback" / f"{text.digest(repr((memory.FEEDBACK_COLUMNS, rows)))}.parquet"
    if not gated.is_file():
        import pandas as pd

        from endcap import gates

        feedback = pd.DataFrame(rows, columns=list(memory.FEEDBACK_COLUMNS)).astype(memory.FEEDBACK_COLUMNS)
        if rows:
            suite = {
                "every verdict names its channel": gates.filled("key"),
                "every verdict has its channel's title": gates.filled("title"),
                "nothing has two verdicts": gates.unique("key", "product_id"),
            }
            gates.check("decisions", feedback, suite, "A round.json was edited. Restore it from a backup.")
        with files.replacing(gated) as scratch:
            feedback.to_parquet(scratch, index=False)
    with files.replacing(paths.table("feedback")) as scratch:
        shutil.copyfile(gated, scratch)
