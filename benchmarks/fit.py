"""The weights of endcap/quality/fit.py, from a blind judge's labels for a workspace's candidates.

    python -m benchmarks.fit WORKSPACE DRAW.txt                  # draw up to 16 candidates of each scene
    python -m benchmarks.fit WORKSPACE DRAW.txt VERDICTS.json    # fit

So that weak candidates and many discovered scenes are drawn, set these under `quality` in the workspace:
min_fit, min_discovered_fit, min_discovered_support, min_correlation and min_coherence 0,
max_discovered_similarity 0.85, max_discovered_overlap 1 and enough_candidates 1000.
Report no acceptance figure on the same catalogue. The files are those of benchmarks.acceptance.
"""

from pathlib import Path

from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import GroupKFold, cross_val_predict

from benchmarks import acceptance
from endcap import tables
from endcap.quality import fit

PRODUCTS = 16


def draw(out: Path) -> None:
    titles = tables.read("items", ["id", "product_title"]).rename(columns={"id": "product_id"})
    rows = tables.read("candidates").drop(columns="title").merge(titles)
    rows = rows[rows.groupby("key").kind.transform("nunique") >= acceptance.MIN_KINDS]
    topics = tables.read("topics").query("key in @rows.key").sample(frac=1)
    acceptance.write(out, topics, rows.sample(frac=1).groupby("key").head(PRODUCTS))


def score(drawn: Path, verdicts: Path) -> None:
    labels = acceptance.judged(drawn, verdicts)[["key", "product_id", "source", "fits"]]
    rows = labels.merge(tables.read("candidates").drop(columns="source"))  # The signs as they are now.
    for discovered, part in rows.groupby(rows.source == "discovered"):
        signs, model = (
            part[list(fit.DISCOVERED if discovered else fit.KNOWN)],
            LogisticRegression(alpha=0.1, fit_intercept=False, max_iter=1000),
        )
        apart = cross_val_predict(
            model, signs, part.fits, groups=part.key, cv=GroupKFold(), method="predict_proba"
        )
        print(f"{'discovered' if discovered else 'known'} scenes: {part.fits.sum()} of {len(part)} pairs fit")
        print("AUC on held-out scenes", round(roc_auc_score(part.fits, apart[:, 1]), 3))
        print(dict(zip(signs, model.fit(signs, part.fits).coef_[0].round(2).tolist(), strict=True)))


if __name__ == "__main__":
    acceptance.draw_or_score(__doc__, draw, score)
