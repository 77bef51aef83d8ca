"""Write, for each stage, a hash of its code and of the outside files that it reads."""

from pathlib import Path

from endcap import files, fingerprints, paths
from endcap.params import Params


def main(params: Params) -> None:
    # DVC refuses a missing dependency and warns of an empty one.
    for folder in (paths.USER_SCENES, paths.STATE):
        files.write_text(folder / ".gitkeep", "")
    outside = {
        "ingest": [*params.catalog.sources, params.catalog.channels],
        "train_brand": [params.brand.openbrand.glove],
    }
    for entry in Path(__file__).parent.glob("*.py"):
        hashes = fingerprints.of_code(entry), fingerprints.of_sources(outside.get(entry.stem, []))
        files.write_text(paths.FINGERPRINTS / entry.stem, "\n".join(hashes))
