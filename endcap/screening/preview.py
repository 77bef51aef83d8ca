"""preview.html: one page that shows a round as a shopper would see it, and saves the same sheets."""

import base64
import hashlib
import json
from importlib.resources import files
from pathlib import Path
from string import Template
from urllib.parse import quote

from endcap import paths
from endcap.screening import sheets
from endcap.screening.rounds import Round
from endcap.screening.shelf import Product, Shelf

_TO_WORKSPACE = "../" * (len(paths.SCREENING.parts) + 1)


def render(round: Round, channel_rows: list[sheets.Row], product_rows: list[sheets.Row], shelf: Shelf) -> str:
    shown = sorted({row["product_id"] for row in product_rows})
    data = {
        "round": round.name,
        "storageKey": f"endcap:{round.name}:{round.proposal}",
        "minProducts": round.limits.min_products,
        "weakScore": sheets.WEAK_SCORE,
        "channels": _table(channel_rows, sheets.CHANNEL_COLUMNS),
        "products": _table(product_rows, sheets.PRODUCT_COLUMNS),
        "primary": {channel.id: channel.primary for channel in round.shown},
        "images": [[id, address] for id in shown if (address := _image(shelf[id]))],
    }
    page, style, script = (
        files(__package__).joinpath(f"preview.{suffix}").read_text(encoding="utf-8")
        for suffix in ("html", "css", "js")
    )
    return Template(page).substitute(
        round=round.name,
        style=style,
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        # With no "<" in it, catalogue text can't end the script element.
        data=json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c"),
    )


def _table(rows: list[sheets.Row], columns: list[str]) -> list[list[str]]:
    return [columns, *([str(row[column]) for column in columns] for row in rows)]


def _image(product: Product) -> str:
    if product.image_file:
        path = Path(product.image_file)
        return path.as_uri() if path.is_absolute() else _TO_WORKSPACE + quote(path.as_posix())
    return product.image_url if product.image_url.lower().startswith(("http://", "https://")) else ""
