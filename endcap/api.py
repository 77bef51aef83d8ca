"""A workspace's trained models, applied to a pandas frame. Columns are found as they are in a file."""

from pathlib import Path

import pandas as pd

from endcap import attributes, catalog, params, paths


def extract(
    products: pd.DataFrame, workspace: Path | str = ".", min_confidence: float | None = None
) -> pd.DataFrame:
    """id, brand, brand_confidence, mpn, mpn_confidence, on the frame's own index.

    A value is empty below `min_confidence`, which defaults to the threshold measured in training.
    """
    settings = params.load(Path(workspace))
    if min_confidence is None:
        min_confidence = settings.enrich.min_confidence
    clean = catalog.from_frame(products, settings.catalog)
    found = attributes.extract(clean, Path(workspace), min_confidence, settings.runtime)
    return found.set_axis(products.index)


def suggest(products: pd.DataFrame, workspace: Path | str = ".") -> pd.DataFrame:
    """id, title, score: each product's scene titles, best first, scored from 0 to 1."""
    from endcap.nn import runtime
    from endcap.scenes.generator import Generator
    from endcap.scenes.items import describe

    settings = params.load(Path(workspace))
    runtime.use_hardware(settings.runtime)
    model = Generator.load(Path(workspace) / paths.MODELS / "generator")
    return model.suggest(describe(catalog.from_frame(products, settings.catalog)), settings.generate.beams)
