"""Whether last week's model can be carried on, which it can if it was made by the same recipe."""

import shutil
from collections.abc import Iterable
from pathlib import Path
from typing import Self

from endcap import files, paths, text
from endcap.params import Params
from endcap.weekly import state

MOST_NEW = 0.1  # Of any kind of text, for a model to stay as it is.
LESSONS = "learnt.json"


class Lineage:
    def __init__(self, name: str, *recipe: object) -> None:
        """`recipe` is the settings that shape the model; a change to them starts it afresh."""
        self.name, self.folder = name, paths.MODELS / name
        self._recipe = text.digest(repr(recipe))
        self._lessons: dict[str, set[str]] = {}

    @classmethod
    def of_scene_model(cls, name: str, params: Params) -> Self:
        """`name` is the model's, and that of its section in params.yaml."""
        return cls(name, params.backbone, params.pretrain, getattr(params, name))

    @property
    def previous(self) -> Path | None:
        stamp = state.earlier(self.folder) / "recipe.txt"
        return stamp.parent if stamp.is_file() and stamp.read_text() == self._recipe else None

    def reuse(self, **lessons: Iterable[str]) -> bool:
        """Take last week's model and records as they are, unless many of these texts are new to it."""
        self._lessons = {kind: set(texts) for kind, texts in lessons.items()}
        if not self.previous:
            return False
        learnt = files.read_json(self.previous / LESSONS) if (self.previous / LESSONS).is_file() else {}
        for kind, texts in self._lessons.items():
            if len(texts.difference(learnt.get(kind, ()))) > MOST_NEW * len(texts):
                return False
        shutil.copytree(self.previous, self.folder, dirs_exist_ok=True)
        for record in (paths.METRICS / f"{self.name}.json", paths.CURVES / f"{self.name}.csv"):
            files.copy(state.earlier(record), record)
        return True

    def stamp(self) -> Path:
        """Mark this week's folder with the recipe, and return it to save the model in."""
        files.write_text(self.folder / "recipe.txt", self._recipe)
        if self._lessons:
            files.write_json(self.folder / LESSONS, {k: sorted(texts) for k, texts in self._lessons.items()})
        return self.folder
