"""Time embedding, clustering, topics, title generation and brands beside their peers, with peak memory.

    python -m benchmarks.speed WORKSPACE [--only embed cluster generate brand]

WORKSPACE is a built one; its products are the input. Each contestant runs in a process of its own.
"""

import argparse
import json
import multiprocessing
import os
import resource
import tempfile
import time
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd

import endcap
from endcap import params, paths, process, tables

if TYPE_CHECKING:
    from endcap.nn.backbone import Backbone

Work = Callable[[], Any]  # What is timed; the function that returns it does the loading.
MIN_SIMILARITY = 0.7
SAMPLE, TITLES, MANY = 2000, 20_000, 700_000
VECTORS = paths.CACHE / "benchmark_vectors.npy"


def embed_endcap(items: pd.DataFrame) -> Work:
    model = _backbone()
    return lambda: model.embed(list(items.product_title), 256)


def embed_sentence_transformers(items: pd.DataFrame) -> Work:
    from sentence_transformers import SentenceTransformer

    model = SentenceTransformer(params.load().backbone)
    return lambda: model.encode(list(items.product_title))


def cluster_endcap(items: pd.DataFrame) -> Work:
    vectors = np.load(VECTORS)
    return lambda: endcap.cluster(vectors, MIN_SIMILARITY)


def cluster_scikit_learn(items: pd.DataFrame) -> Work:
    from sklearn.cluster import AgglomerativeClustering

    limit, vectors = 1 - MIN_SIMILARITY, np.load(VECTORS)
    model = AgglomerativeClustering(None, metric="cosine", linkage="average", distance_threshold=limit)
    return lambda: pd.factorize(model.fit_predict(vectors))[0]


def cluster_many_endcap(items: pd.DataFrame) -> Work:
    """ESTC's 700,000 titles. Each vector is a real title's, moved a third of the way to another's."""
    real, chance = np.load(VECTORS), np.random.default_rng(0)
    vectors = real[chance.integers(len(real), size=MANY)]
    for part in np.array_split(vectors, 100):
        part += real[chance.integers(len(real), size=len(part))] / 2
    return lambda: endcap.cluster(vectors, MIN_SIMILARITY)


def topics_bertopic(items: pd.DataFrame) -> Work:
    """The peer of `benchmarks.interfaces`' channels from trained models."""
    from bertopic import BERTopic

    model = BERTopic(embedding_model=params.load().backbone)
    return lambda: model.fit(list(items.product_title))


def generate_endcap(items: pd.DataFrame) -> Work:
    from endcap.nn import runtime
    from endcap.scenes.generator import Generator

    runtime.configure(params.load().runtime)
    model = Generator.load(paths.MODELS / "generator")
    return lambda: model.suggest(items, beams=4)


def generate_ctranslate2(items: pd.DataFrame) -> Work:
    """flan-t5-small in int8, made to write titles as long as the workspace's."""
    import ctranslate2
    from transformers import AutoTokenizer

    from benchmarks.flan import NAME

    tokenizer = AutoTokenizer.from_pretrained(NAME)
    length = round(np.mean([len(tokenizer.tokenize(title)) for title in tables.read("pairs").title[:SAMPLE]]))
    with tempfile.TemporaryDirectory() as folder:
        ctranslate2.converters.TransformersConverter(NAME).convert(folder, quantization="int8", force=True)
        model = ctranslate2.Translator(folder, intra_threads=len(os.sched_getaffinity(0)))
    return lambda: model.translate_batch(
        [[*tokenizer.tokenize(text)[:28], "</s>"] for text in items.text],
        beam_size=4,
        max_batch_size=32,
        min_decoding_length=length,
        max_decoding_length=length,
    )


def brand_endcap(items: pd.DataFrame, reader: bool = True) -> Work:
    from benchmarks.extraction import variants
    from endcap.attributes.extractor import Extractor

    model = variants(Extractor.load("brand"))["default" if reader else "without the reader"]
    return lambda: model.predict(items.assign(title=items.product_title))


def brand_endcap_without_reader(items: pd.DataFrame) -> Work:
    return brand_endcap(items, reader=False)


def brand_spacy(items: pd.DataFrame) -> Work:
    """Blank English NER, trained just enough to tag as it would when finished."""
    import spacy
    from spacy.training import Example

    model = spacy.blank("en")
    model.add_pipe("ner")
    docs = map(model.make_doc, items.product_title[:500])
    examples = [Example.from_dict(doc, {"entities": [(0, len(doc[0]), "BRAND")]}) for doc in docs]
    model.initialize(lambda: examples)
    for start in range(0, len(examples), 10):
        model.update(examples[start : start + 10])
    return lambda: [doc.ents for doc in model.pipe(items.product_title, batch_size=256)]


CONTESTS: dict[str, list[Callable[[pd.DataFrame], Work]]] = {
    "embed": [embed_endcap, embed_sentence_transformers],
    "embed_many": [embed_endcap, embed_sentence_transformers],
    "cluster": [cluster_endcap, cluster_scikit_learn],
    "cluster_many": [cluster_many_endcap],
    "topics": [topics_bertopic],
    "generate": [generate_endcap, generate_ctranslate2],
    "brand": [brand_endcap, brand_endcap_without_reader, brand_spacy],
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("workspace", type=Path)
    parser.add_argument("--only", nargs="+", choices=list(CONTESTS), default=list(CONTESTS))
    arguments = parser.parse_args()
    os.chdir(arguments.workspace)
    contests(arguments.only)


def contests(names: Iterable[str]) -> None:
    items = tables.read("items").drop_duplicates("product_title").sample(frac=1, random_state=0)
    VECTORS.unlink(missing_ok=True)  # They may be of another catalogue or backbone.
    for name in names:
        rows = items[: {"embed": SAMPLE, "generate": SAMPLE, "topics": len(items)}.get(name, TITLES)]
        if name.startswith("cluster") and not VECTORS.exists():
            _apart(_save_vectors, rows)
        results = [_apart(_measure, contestant, rows) for contestant in CONTESTS[name]]
        if name == "cluster":
            print("the same partition:", np.array_equal(*results))


def _apart(function: Callable[..., Any], *arguments: Any) -> Any:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


def _measure(contestant: Callable[[pd.DataFrame], Work], items: pd.DataFrame) -> Any:
    process.tune()  # For the peers too.
    work, start = contestant(items), time.perf_counter()
    result, seconds = work(), time.perf_counter() - start
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
    rows = len(result) if isinstance(result, np.ndarray) else len(items)
    found = {"rows": rows, "seconds": round(seconds, 2), "per_second": round(rows / seconds)}
    print(json.dumps({"work": contestant.__name__, **found, "peak_megabytes": megabytes}), flush=True)
    return result if isinstance(result, np.ndarray) else None


def _save_vectors(items: pd.DataFrame) -> None:
    np.save(VECTORS, _backbone().embed(list(items.product_title)))


def _backbone() -> Backbone:
    from endcap.nn import backbone, runtime

    settings = params.load()
    runtime.configure(settings.runtime)
    return backbone.pretrained(settings.backbone)


if __name__ == "__main__":
    main()
