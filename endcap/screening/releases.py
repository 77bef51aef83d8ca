"""The files of a release, and the pointer to the live one."""

import os
import shutil
from pathlib import Path

from pydantic import BaseModel

from endcap import files, paths
from endcap.errors import EndcapError
from endcap.screening import store

POINTER = paths.RELEASES / "latest.json"
CHANNELS, FLAT, RECORD, MODELS, UNDO = "channels.json", "channels.csv", "release.json", "models", "undo"


class Product(BaseModel):
    id: str
    title: str
    kind: str
    brand: str
    price: float | None
    image_url: str
    handle: str
    pinned: bool


class Channel(BaseModel):
    id: str
    slug: str
    title: str
    season: str
    primary_product_id: str
    products: list[Product]


class Release(store.Stored):
    """channels.json: what a storefront reads."""

    id: str
    created: str
    round: str
    previous: str | None  # What was live before, and where a rollback goes.
    channels: list[Channel]


class Placed(BaseModel):
    """A collection or tag that a shop may have imported from some release."""

    title: str
    handles: dict[str, str]  # By product id.


class Record(store.Stored):
    """release.json: what the next publish needs to know."""

    content: str  # A digest, to tell when there is nothing new to publish.
    settings: dict[str, str | bool]
    models: dict[str, str]  # SHA-256 by path.
    placed: dict[str, Placed]  # By collection handle, over all releases so far.


class Pointer(store.Stored):
    id: str


def folder(workspace: Path, id: str) -> Path:
    return workspace / paths.RELEASES / id


def load(workspace: Path, id: str) -> Release:
    return Release.load(folder(workspace, id) / CHANNELS)


def record(workspace: Path, id: str) -> Record:
    return Record.load(folder(workspace, id) / RECORD)


def live(workspace: Path) -> Release | None:
    pointer = workspace / POINTER
    return load(workspace, Pointer.load(pointer).id) if pointer.exists() else None


def point_at(workspace: Path, id: str) -> None:
    Pointer(id=id).save(workspace / POINTER)
    store.sync(workspace / paths.RELEASES)


def model_digests(workspace: Path) -> dict[str, str]:
    root = workspace / paths.MODELS
    found = (path for path in sorted(root.rglob("[!.]*")) if path.is_file())
    return {path.relative_to(root).as_posix(): store.digest(path) for path in found}


def add_models(workspace: Path, digests: dict[str, str], target: Path, earlier: list[Path]) -> None:
    """Copy the models, sharing each unchanged file with an earlier release."""
    for name, digest in digests.items():
        path = target / MODELS / name
        path.parent.mkdir(parents=True, exist_ok=True)
        twins = (release / MODELS / name for release in earlier)
        if not any(twin.is_file() and store.digest(twin) == digest and _link(twin, path) for twin in twins):
            with files.replacing(path) as scratch:
                shutil.copyfile(workspace / paths.MODELS / name, scratch)
                if store.digest(scratch) != digest:
                    raise EndcapError("a rebuild is changing the models. Publish again when it ends.")


def _link(source: Path, target: Path) -> bool:
    try:
        os.link(source, target)
    except OSError:  # Not every file system has hard links.
        return False
    return True
