"""The learnt part of a ranker, which is carried on from week to week."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
from lightgbm import Booster

from endcap import files
from endcap.attributes import trees
from endcap.attributes.evidence import Candidates, winners
from endcap.attributes.reader import Reader

_BOOSTERS = ("ranking", "presence")


@dataclass(frozen=True)
class Judges:
    """A catalogue with too few labels lacks some or all of them."""

    ranking: Booster | None  # Which candidate is the value?
    presence: Booster | None  # Does the text hold the value at all?
    reader: Reader | None
    examples: int  # That there were when they were last trained afresh.

    def guess(self, candidates: Candidates, contents: list[str]) -> pd.DataFrame:
        """One row for each text, as `Model.guess` describes."""
        probability = trees.probabilities(self.ranking, candidates)
        if self.reader:
            probability = self.reader.revise(probability, candidates, contents)
        best = winners(candidates.row, probability)
        rows = candidates.row[best]
        places = zip(
            rows.tolist(), candidates.start[best].tolist(), candidates.end[best].tolist(), strict=True
        )
        found = {
            "value": pd.array(
                [_balanced(contents[row], start, end) for row, start, end in places], dtype="str"
            ),
            "choice": probability[best],
            "presence": trees.predict(self.presence, candidates.features[best], untaught=0.5),
            "plain": candidates.plain[best],
        }
        nothing = {"value": "", "choice": 0.0, "presence": 0.0, "plain": False}
        everything = np.arange(len(contents))
        return pd.DataFrame(
            {
                name: pd.Series(found[name], rows).reindex(everything, fill_value=nothing[name])
                for name in found
            }
        )

    def save(self, folder: Path) -> None:
        for name in _BOOSTERS:
            booster = getattr(self, name)
            files.write_text(folder / f"{name}.txt", booster.model_to_string() if booster else "")
        files.write_json(folder / "judges.json", {"examples": self.examples, "reader": bool(self.reader)})
        if self.reader:
            self.reader.save(folder / "reader")

    @classmethod
    def load(cls, folder: Path) -> Judges:
        models = ((folder / f"{name}.txt").read_text(encoding="utf-8") for name in _BOOSTERS)
        ranking, presence = (Booster(model_str=model) if model else None for model in models)
        saved = files.read_json(folder / "judges.json")
        reader = Reader.load(folder / "reader") if saved["reader"] else None
        return cls(ranking, presence, reader, saved["examples"])


def _balanced(content: str, start: int, end: int) -> str:
    """A run ends with a word, which would leave "V2(LP" open."""
    value = content[start:end]
    return value + ")" * (value.count("(") > value.count(")") and content[end : end + 1] == ")")
