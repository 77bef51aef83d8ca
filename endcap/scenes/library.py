"""Scenes: Endcap's model-written starters, and those that a user types into data/scenes/."""

import re
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Literal

import pandas as pd
import yaml
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, model_validator

from endcap import text
from endcap.catalog.settings import Encoding
from endcap.errors import EndcapError
from endcap.scenes.departments import Department
from endcap.scenes.nouns import own_plural
from endcap.scenes.titles import lead, scene_key

STARTER = Path(__file__).parent / "starter"
TABLES = (".csv", ".tsv", ".xlsx")
_PLAIN_PROBLEMS = {
    "string_pattern_mismatch": "has no words",
    "too_short": "is empty",
    "extra_forbidden": "is not a field of a scene",
}


def _listed(value: Any) -> Any:
    """People type a list as "tent, lantern" too."""
    if isinstance(value, str):
        return [part.strip() for part in re.split(r"[,;|\n，、]", value) if part.strip()]
    return value


def _lower(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    word = value.strip(". ").lower()
    return "autumn" if word == "fall" else word


Listed, Lower = BeforeValidator(_listed), BeforeValidator(_lower)


class _Typed(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, str_strip_whitespace=True)

    unwanted: Annotated[list[str], Listed] = Field(default=[], alias="not")


class Kind(_Typed):
    kind: str = Field(pattern=r"\w")
    doubt: int = Field(default=0, ge=0, le=6)  # 0 if about all of its products fit the scene, 6 if half do.

    @model_validator(mode="before")
    @classmethod
    def _from_name(cls, value: Any) -> Any:
        return {"kind": value} if isinstance(value, str) else value

    @cached_property
    def names(self) -> list[str]:
        given = [name.strip().lower() for name in self.kind.split("/") if text.words(name)]
        return list(dict.fromkeys([*given, *map(own_plural, given)]))


class Scene(_Typed):
    title: str = Field(pattern=r"^[^@]*\w")
    kinds: Annotated[list[Kind], Listed] = Field(min_length=1)
    context: str = ""
    departments: Annotated[list[Annotated[Department, Lower]], Listed] = []
    season: Annotated[Literal["", "spring", "summer", "autumn", "winter"], Lower] = ""
    age: Annotated[Literal["", "baby", "child", "adult"], Lower] = ""
    gender: Annotated[Literal["", "female", "male"], Lower] = ""

    @property
    def key(self) -> str:
        return scene_key(self.title)

    @property
    def summary(self) -> str:
        return f"{lead(self.title)}: {self.context or ', '.join(kind.names[0] for kind in self.kinds[:5])}"


def by_key(table: pd.DataFrame) -> dict[str, Scene]:
    """The scenes of a table that `as_table` made."""
    return dict(zip(table.key, map(Scene.model_validate_json, table.definition), strict=True))


def as_table(starters: list[Scene], own: list[Scene]) -> pd.DataFrame:
    """A user's scene replaces the starter with the same first phrase."""
    rows = {
        scene.key: (scene.key, scene.title, source, scene.model_dump_json(by_alias=True))
        for source, scenes in (("starter", starters), ("shop", own))
        for scene in scenes
    }
    return pd.DataFrame(sorted(rows.values()), columns=["key", "title", "source", "definition"], dtype="str")


def starter_scenes() -> list[Scene]:
    return _read_all(sorted(STARTER.glob("*.yaml")), "utf-8")


def user_scenes(folder: Path, encoding: Encoding = "utf-8-sig") -> list[Scene]:
    # Editors and spreadsheets leave hidden lock and backup files beside the real ones.
    found = (path for path in sorted(folder.glob("*")) if path.name[0] not in ".~" and path.name[-1] != "~")
    return _read_all(found, encoding)


def _read_all(paths: Iterable[Path], encoding: Encoding) -> list[Scene]:
    scenes, places = [], dict[str, str]()
    for path in paths:
        for place, entry in _entries(path, encoding).items():
            scene = _parse(entry, place)
            if places.setdefault(scene.key, place) != place:
                raise EndcapError(f'{place}: "{scene.title}" is also in {places[scene.key]}. Rename one.')
            scenes.append(scene)
    return scenes


def _entries(path: Path, encoding: Encoding) -> dict[str, Any]:
    if path.suffix.lower() in TABLES:
        from endcap.catalog.table import read_table

        table = read_table(path, ["title", "kinds"], encoding)
        known = table.filter([field.alias or name for name, field in Scene.model_fields.items()])
        return {f"{path}, row {row}": cells for row, cells in known.to_dict("index").items()}
    if path.suffix.lower() not in (".yaml", ".yml"):
        raise EndcapError(f"{path} is not a scenes file. Save it as .yaml, .csv or .xlsx, or move it away.")
    try:
        # The base loader keeps every value as text: "no" and "35" are words here.
        content = path.read_text(encoding="utf-8-sig").replace("\xa0", " ")  # As pasted from a web page.
        document = yaml.load(content, yaml.CBaseLoader) or []
    except UnicodeError:
        raise EndcapError(f"{path} is not UTF-8 text, as YAML must be. Save it as UTF-8.") from None
    except yaml.YAMLError as error:
        problem = " ".join(str(error).replace('in "<unicode string>",', "on").split())
        raise EndcapError(
            f"{path} is not valid YAML: {problem}. Indent with spaces, and quote a value that has a colon."
        ) from None
    entries = document if isinstance(document, list) else [document]
    return {f"{path}, scene {number}": entry for number, entry in enumerate(entries, 1)}


def _parse(entry: Any, place: str) -> Scene:
    try:
        return Scene.model_validate(entry)
    except ValidationError as error:
        problems = "; ".join(
            f"{'.'.join(map(str, found['loc']))}: {_PLAIN_PROBLEMS.get(found['type'], found['msg'])}"
            for found in error.errors()
        )
        raise EndcapError(f"{place}: {problems}. A scene needs a `title` and a list of `kinds`.") from None
