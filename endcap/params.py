"""params.yaml: its sections, reading it, and writing it with the defaults."""

import difflib
import io
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.error import YAMLError

from endcap import paths
from endcap.attributes.settings import BrandSettings, EnrichSettings, MpnSettings
from endcap.catalog.settings import CatalogSettings, SplitSettings
from endcap.errors import EndcapError
from endcap.quality.settings import CoherenceSettings, CorrelationSettings, CurationSettings, QualitySettings
from endcap.scenes.settings import (
    ClusterSettings,
    EncoderSettings,
    GenerateSettings,
    GeneratorSettings,
    MatchSettings,
    MinerSettings,
    MineSettings,
    OcrSettings,
    PairsSettings,
    PhrasesSettings,
    PretrainSettings,
)
from endcap.screening.settings import PublishSettings
from endcap.settings import Runtime, Settings, ShardSettings
from endcap.weekly.settings import DriftSettings, ScheduleSettings


class Params(Settings):
    catalog: CatalogSettings = CatalogSettings()
    runtime: Runtime = Runtime()
    shards: ShardSettings = ShardSettings()
    backbone: str = "sentence-transformers/all-MiniLM-L6-v2"
    """A BERT-family model: its name on Hugging Face, or a folder."""
    split: SplitSettings = SplitSettings()
    brand: BrandSettings = BrandSettings()
    mpn: MpnSettings = MpnSettings()
    enrich: EnrichSettings = EnrichSettings()
    ocr: OcrSettings = OcrSettings()
    pretrain: PretrainSettings = PretrainSettings()
    match: MatchSettings = MatchSettings()
    pairs: PairsSettings = PairsSettings()
    phrases: PhrasesSettings = PhrasesSettings()
    miner: MinerSettings = MinerSettings()
    mine: MineSettings = MineSettings()
    generator: GeneratorSettings = GeneratorSettings()
    generate: GenerateSettings = GenerateSettings()
    encoder: EncoderSettings = EncoderSettings()
    cluster: ClusterSettings = ClusterSettings()
    coherence: CoherenceSettings = CoherenceSettings()
    correlation: CorrelationSettings = CorrelationSettings()
    quality: QualitySettings = QualitySettings()
    curation: CurationSettings = CurationSettings()
    publish: PublishSettings = PublishSettings()
    drift: DriftSettings = DriftSettings()
    schedule: ScheduleSettings = ScheduleSettings()


def load(workspace: Path = Path()) -> Params:
    return _validate(_read(workspace / paths.PARAMS))


def render(existing: Path | None = None, changes: Mapping[str, Any] | None = None) -> str:
    """The text of params.yaml: an existing file's values and comments, the changes, then the defaults."""
    document = _read(existing) if existing else CommentedMap()
    _complete(document, Params(), depth=0)
    _update(document, changes or {})
    _validate(document)
    yaml, text = YAML(), io.StringIO()
    yaml.width = 110
    yaml.dump(document, text)
    return text.getvalue().lstrip()


def _read(path: Path) -> CommentedMap:
    try:
        document = YAML().load(path.read_text(encoding="utf-8-sig"))
    except FileNotFoundError:
        raise EndcapError(
            f"no params.yaml in {path.parent.resolve()}. Change to a workspace, or make one with "
            "`endcap init DIR --catalog FILE`."
        ) from None
    except (YAMLError, UnicodeError) as error:
        raise EndcapError(f"{path} is not valid UTF-8 YAML: {error}") from None
    if not isinstance(document, CommentedMap):
        raise EndcapError(f"{path} must hold `name: value` settings. Delete it and run `endcap init` again.")
    return document


def _validate(document: CommentedMap) -> Params:
    try:
        return Params.model_validate(document)
    except ValidationError as error:
        problems = "".join(f"\n  {_explain(problem)}" for problem in error.errors())
        raise EndcapError(f"correct these settings in params.yaml:{problems}") from None


def _explain(problem: Mapping[str, Any]) -> str:
    name = ".".join(map(str, problem["loc"]))
    if problem["type"] != "extra_forbidden":
        value = "" if isinstance(problem["input"], dict) else f" (found {problem['input']!r})"
        return f"{name}: {problem['msg']}{value}"
    section = Params().model_dump()
    for part in problem["loc"][:-1]:
        section = section.get(part, {})
    similar = difflib.get_close_matches(str(problem["loc"][-1]), list(section), n=1)
    return f"{name}: unknown setting" + "".join(f"; did you mean {other}?" for other in similar)


def _complete(document: CommentedMap, defaults: Settings, depth: int) -> None:
    for name, field in type(defaults).model_fields.items():
        default = getattr(defaults, name)
        if name not in document:
            is_section = isinstance(default, Settings)
            document[name] = CommentedMap() if is_section else _compact(default)
            comment = field.description or (type(default).__doc__ if is_section else None) or ""
            lines = ["", comment] if depth == 0 else [comment]
            if comment:
                document.yaml_set_comment_before_after_key(name, "\n".join(lines), indent=2 * depth)
        if isinstance(default, Settings) and isinstance(document[name], CommentedMap):
            _complete(document[name], default, depth + 1)


def _compact(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: _compact(inner) for name, inner in value.items()}
    if isinstance(value, list):
        value = CommentedSeq(value)
        value.fa.set_flow_style()
    return value


def _update(document: CommentedMap, changes: Mapping[str, Any]) -> None:
    for name, value in changes.items():
        if isinstance(value, Mapping) and isinstance(document.get(name), CommentedMap):
            _update(document[name], value)
        else:
            document[name] = value
