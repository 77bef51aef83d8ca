"""ESTC's Table 3: title encoders, under K-means and under average linkage.

    python -m benchmarks.clusters DATA_FOLDER WORKSPACE

The texts are DATA_FOLDER/test/paraphrase-groups.csv; WORKSPACE supplies a pre-trained backbone. Both methods
are given the true number of groups, so that no threshold is tuned on the test texts.
"""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.cluster import KMeans
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.metrics import silhouette_score
from sklearn.preprocessing import normalize

import endcap
from endcap import paths
from endcap.nn import backbone, runtime
from endcap.nn.backbone import Backbone, Vectors
from endcap.params import Params
from endcap.scenes import encoder

PARAMS = Params()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("workspace", type=Path)
    arguments = parser.parse_args()
    runtime.configure(PARAMS.runtime)
    rows = pd.read_csv(arguments.data / "test/paraphrase-groups.csv")
    groups = rows.category.nunique()
    for name, vectors in _encodings(list(rows.text.str.lower()), arguments.workspace):
        methods = {
            "k-means": KMeans(groups, random_state=0).fit_predict(vectors),
            "average linkage": _cut(vectors, groups),
        }
        for method, labels in methods.items():
            silhouette = round(float(silhouette_score(vectors, labels, metric="cosine")), 3)
            scores = b_cubed(rows.assign(label=labels))
            print(json.dumps({"encoder": name, "method": method, "silhouette": silhouette, **scores}))


def b_cubed(rows: pd.DataFrame) -> dict[str, float]:
    """The paper's precision, recall and F1 for each text, averaged."""
    together = rows.groupby(["label", "category"]).label.transform("size")
    precision, recall = (together / rows.groupby(by).label.transform("size") for by in ("label", "category"))
    scores = {"precision": precision, "recall": recall, "f1": 2 * precision * recall / (precision + recall)}
    return {name: round(100 * values.mean(), 1) for name, values in scores.items()}


def _encodings(texts: list[str], workspace: Path) -> Iterator[tuple[str, Vectors]]:
    yield "bag of words", normalize(CountVectorizer().fit_transform(texts).toarray().astype(np.float32))
    general = backbone.pretrained(PARAMS.backbone)
    words = general.bert.words.weight.numpy()
    yield "word vectors", normalize([words[tokens].mean(0) for tokens in general.tokenize(texts, 32)])
    adapted = Backbone.load(workspace / paths.MODELS / "pretrain")
    for name, model in (("backbone", general), ("pre-trained", adapted)):
        yield name, model.embed(texts)
        encoder.fit(model, texts, PARAMS.encoder)
        yield f"{name} + SimCSE", model.embed(texts)


def _cut(vectors: Vectors, groups: int) -> np.ndarray:
    low, high = 0.0, 1.0
    for _ in range(9):
        labels = endcap.cluster(vectors, middle := (low + high) / 2)
        low, high = (middle, high) if labels.max() + 1 < groups else (low, middle)
    return labels


if __name__ == "__main__":
    main()
