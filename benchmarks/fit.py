"""The weights of endcap/quality/fit.py, from a blind judge's labels for a workspace's candidates.

    python -m benchmarks.fit WORKSPACE DRAW.txt                  # draw 150 scenes of up to 12 candidates
    python -m benchmarks.fit WORKSPACE DRAW.txt VERDICTS.json    # fit

Set quality.min_fit and quality.min_correlation to 0 in the workspace, so that weak candidates are drawn too.
Report no acceptance figure on the same catalogue. The files are those of benchmarks.acceptance.
"""

from pathlib import Path

from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score

from benchmarks import acceptance
from endcap import tables
from endcap.quality import fit

SCENES, PRODUCTS = 150, 12


def draw(out: Path) -> None:
    titles = tables.read("items", ["id", "product_title"]).rename(columns={"id": "product_id"})
    rows = tables.read("candidates").drop(columns="title").merge(titles)
    rows = rows[rows.groupby("key").kind.transform("nunique") >= acceptance.MIN_KINDS]
    topics = tables.read("topics").query("key in @rows.key").sample(frac=1).head(SCENES)
    acceptance.write(out, topics, rows.sample(frac=1).groupby("key").head(PRODUCTS))


def score(drawn: Path, verdicts: Path) -> None:
    rows = acceptance.judged(drawn, verdicts)
    signs = rows[list(fit.WEIGHTS)]
    model = LogisticRegression(C=10).fit(signs, rows.fits)
    print(f"{rows.fits.sum()} of {len(rows)} pairs fit")
    print("weights", dict(zip(signs, model.coef_[0].round(2).tolist(), strict=True)))
    print("bias", model.intercept_[0].round(2))
    print("AUC", round(roc_auc_score(rows.fits, model.decision_function(signs)), 3))


if __name__ == "__main__":
    acceptance.draw_or_score(__doc__, draw, score)
