"""The sections of params.yaml that lead from products to clusters."""

from pydantic import Field

from endcap.settings import Settings, Training


class OcrSettings(Settings):
    """Text in product images."""

    fetch_urls: bool = False
    """Download each product's image_url too. Local files in `images` are always read."""
    images_per_product: int = Field(default=4, ge=0)
    lines_kept: int = Field(default=3, ge=0)
    """The most relevant lines become the generator's side information."""


class PretrainSettings(Settings):
    """Adapting the backbone to the shop's text."""

    training: Training = Training(steps=240, epochs=1, batch_size=32, learning_rate=5e-5)
    products: int = Field(default=10_000, ge=1)
    """Size of the sample that it learns from."""
    max_tokens: int = Field(default=40, ge=8, le=250)
    min_consistency: float = Field(default=0.4, ge=0, le=1)
    """Gate: accuracy at telling a product's attributes from another's."""


class MatchSettings(Settings):
    """Matching scenes to products. Add your own scenes in data/scenes/."""

    starter_scenes: bool = True


class PairsSettings(Settings):
    """Product-title pairs to learn from."""

    min_match_score: float = Field(default=0.65, ge=0, le=1)
    """A weaker match is neither a candidate nor a training pair."""
    most_per_kind: int = Field(default=12, ge=1)
    """Matches taken for each kind of a scene."""
    min_kinds: int = Field(default=3, ge=1)
    """A scene with fewer kinds in stock teaches nothing."""


class PhrasesSettings(Settings):
    """Phrases in product copy, images and categories, and the model that tells which name a scene."""

    most: int = Field(default=12_000, ge=0)
    """Only this many of the most frequent are considered."""
    min_auc: float = Field(default=0.7, ge=0, le=1)
    """Gate."""


class MinerSettings(Settings):
    """The classifier that tells scene titles from other text about a product."""

    training: Training = Training(steps=100, epochs=1, batch_size=32, learning_rate=1e-4)
    min_auc: float = Field(default=0.7, ge=0, le=1)
    """Gate."""


class MineSettings(Settings):
    """Promoting phrases from product copy, images and categories to training pairs."""

    min_score: float = Field(default=0.3, ge=0, le=1)
    """The miner's probability for the product and phrase."""
    min_scene_score: float = Field(default=0.7, ge=0, le=1)
    """The probability that the phrase names an occasion, activity or place."""
    most_per_phrase: int = Field(default=40, ge=1)


class GeneratorSettings(Settings):
    """The UniLM title generator."""

    training: Training = Training(steps=1100, epochs=7, batch_size=32, learning_rate=4e-4)
    max_input_tokens: int = Field(default=28, ge=4, le=250)
    input_depth: float = Field(default=0.33, ge=0, le=1)
    """Share of the layers that a product's text goes through. The title goes through all."""
    max_title_tokens: int = Field(default=20, ge=2, le=100)
    min_token_probability: float = Field(default=0.01, ge=0, le=1)
    """Gate: mean probability of a held-out title's token, given the ones before."""


class GenerateSettings(Settings):
    """Writing titles for every product."""

    beams: int = Field(default=4, ge=1)
    min_score: float = Field(default=0.25, ge=0, le=1)
    """Less probable titles are not kept."""
    weekly_products: int = Field(default=2000, ge=0)
    """Each week, so many unchanged products get new titles, oldest first. New and changed ones always do."""


class EncoderSettings(Settings):
    """The SimCSE title encoder."""

    training: Training = Training(steps=60, epochs=2, batch_size=64, learning_rate=3e-5)
    temperature: float = Field(default=0.05, gt=0)
    dropout: float = Field(default=0.1, gt=0, lt=1)
    min_retrieval: float = Field(default=0.5, ge=0, le=1)
    """Gate: share of held-out titles found again after their words are reordered."""


class ClusterSettings(Settings):
    """Grouping titles that mean the same."""

    min_similarity: float = Field(default=0.85, ge=-1, le=1)
    """Average linkage stops at this cosine. Lower gives fewer, broader channels."""
    max_share: float = Field(default=0.5, gt=0, le=1)
    """Gate: share of all titles in one cluster."""
