"""`endcap inspect`: how a file is read, without any model."""

from collections import Counter
from pathlib import Path
from typing import Any

import orjson
import pyarrow.compute as pc

from endcap import files
from endcap.catalog.reading import DEFAULTS, read
from endcap.catalog.settings import CatalogSettings
from endcap.errors import EndcapError

DERIVED = "(derived from the title, brand and part number)"


def inspect(source: str, settings: CatalogSettings = DEFAULTS, out: Path | None = None) -> dict[str, Any]:
    """Describe how a file is read. `out` receives its products as JSON Lines."""
    if out is not None and out.exists() and Path(source).exists() and out.samefile(source):
        raise EndcapError(f"{out} is the catalogue itself. Choose another name for the output.")
    reading = read([source], settings, keep_copies=True)
    (file,) = reading.files
    if out is not None:
        with files.replacing(out) as scratch, scratch.open("wb") as lines:
            for batch in reading.table.to_batches(max_chunksize=5_000):
                lines.writelines(orjson.dumps(row) + b"\n" for row in batch.to_pylist())
    if reading.copies:
        file.notes.append(
            f"{reading.copies:,} of the products differ from another only in their id. "
            "A run uses one of each, and lists the rest in data/rejects.csv."
        )
    used = {name for names in file.columns.values() for name in names}
    return {
        "format": f"{file.shop} {file.format}".strip(),
        "products": len(reading.table),
        "copies": reading.copies,
        "unpublished": pc.sum(pc.invert(reading.table["published"]), min_count=0).as_py(),
        "out_of_stock": pc.sum(pc.invert(reading.table["in_stock"]), min_count=0).as_py(),
        "rejected": dict(Counter(reject.reason for reject in file.rejects).most_common()),
        "first_rejects": [
            {"line": reject.line, "reason": reject.reason, "row": reject.row[:100]}
            for reject in sorted(file.rejects)[:5]
        ],
        "columns": {"id": file.columns.get("sku", [DERIVED])[0]}
        | {field: names[0] for field, names in file.columns.items()},
        "unused_columns": [name for name in file.names if name and name not in used],
        "notes": file.notes,
    }
