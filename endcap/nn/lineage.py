"""Whether last week's model can be carried on, which it can if it was made by the same recipe."""

from pathlib import Path

from endcap import files, paths, text


class Lineage:
    def __init__(self, name: str, *recipe: object) -> None:
        """`recipe` is the settings that shape the model; a change to them starts it afresh."""
        self.folder = paths.MODELS / name
        self._earlier = paths.STATE / "models" / name
        self._recipe = text.digest(repr(recipe))

    @property
    def previous(self) -> Path | None:
        stamp = self._earlier / "recipe.txt"
        return self._earlier if stamp.is_file() and stamp.read_text() == self._recipe else None

    def stamp(self) -> Path:
        """Mark this week's folder with the recipe, and return it to save the model in."""
        files.write_text(self.folder / "recipe.txt", self._recipe)
        return self.folder
