"""The sections of params.yaml that lead from clusters to channels."""

from typing import Self

from pydantic import Field, model_validator

from endcap.settings import Settings, Training


class CoherenceSettings(Settings):
    """The model that spots repeated and cut-off titles."""

    training: Training = Training(steps=100, epochs=4, batch_size=64, learning_rate=2e-4)
    min_auc: float = Field(default=0.7, ge=0, le=1)
    """Gate."""


class CorrelationSettings(Settings):
    """The model that scores how well a product fits a title."""

    training: Training = Training(steps=700, epochs=3, batch_size=32, learning_rate=1e-4)
    min_auc: float = Field(default=0.6, ge=0, le=1)
    """Gate."""


class QualitySettings(Settings):
    """What the two quality models let through. A threshold of 0 switches its model off."""

    min_coherence: float = Field(default=0.5, ge=0, le=1)
    min_correlation: float = Field(default=0.4, ge=0, le=1)
    min_fit: float = Field(default=0.8, ge=0, le=1)
    """The estimated chance that a merchandiser keeps the product."""
    min_discovered_fit: float = Field(default=0.55, ge=0, le=1)
    """The same in a discovered channel, where less is known."""
    min_generated_score: float = Field(default=0.4, ge=0, le=1)
    """The title's probability, for a product that only the generator speaks for."""
    min_scene_score: float = Field(default=0.9, ge=0, le=1)
    """The probability that a discovered title names an occasion, activity or place."""
    min_discovered_support: float = Field(default=1.5, ge=0)
    """The summed scores of the products that a discovered title was mined from or written for."""
    max_discovered_similarity: float = Field(default=0.66, ge=-1, le=1)
    """A discovered title closer than this to a known scene's is that scene again."""
    max_discovered_overlap: float = Field(default=0.4, ge=0, le=1)
    """So is one with a larger share of its products among a single known scene's matches."""
    candidates_per_channel: int = Field(default=80, ge=1)
    """Only the most promising products of a cluster are scored."""
    enough_candidates: int = Field(default=20, ge=1)
    """A known scene with this many better products on sale takes a doubtful one only for its variety."""


def _listed(phrases: str) -> list[str]:
    return [phrase.strip() for phrase in phrases.split(",")]


class CurationSettings(Settings):
    """The shape of a channel."""

    min_products: int = Field(default=8, ge=1)
    ample_products: int = Field(default=10, ge=0)
    """A channel of this size can bear two misfits."""
    max_products: int = Field(default=24, ge=1)
    min_kinds: int = Field(default=4, ge=1)
    max_per_kind: int = Field(default=4, ge=1)
    good_score: float = Field(default=0.965, ge=0, le=1)
    """Products that score less only serve to bring a channel up to its minimum."""
    fair_score: float = Field(default=0.88, ge=0, le=1)
    """From this score, they may also bring it up to ample_products, or add a sort that it lacks."""
    min_mean_score: float = Field(default=0.92, ge=0, le=1)
    """A channel whose best min_products score less on average is not proposed."""
    discovered_allowance: float = Field(default=0.17, ge=0, le=1)
    """For a discovered channel, min_mean_score is this much lower, and good_score half as much."""
    plenty_of_channels: int = Field(default=100, ge=0)
    """With this many of over min_kinds sorts, other starters aren't proposed: a misfit can sink one."""
    plenty_mean_score: float = Field(default=0.94, ge=0, le=1)
    """Nor then are starters whose best products score less on average."""
    max_brand_share: float = Field(default=0.3, gt=0, le=1)
    """Waived for a brand with a larger share of the whole shop, and in a shop with too few brands."""
    max_overlap: float = Field(default=0.5, ge=0, le=1)
    """Share of its products that a channel may have in common with any other."""
    exclude: dict[str, list[str]] = {
        "adult": _listed(
            "sex, sexy, sexual, erotic, dildo, bondage, fetish, condom, adult novelty, adult toy, "
            "personal lubricant, bong"
        ),
        "weapon": _listed(
            "firearm, rifle, handgun, shotgun, revolver, air pistol, air gun, bb gun, pellet gun, stun gun, "
            "airsoft, ammunition, ammo, crossbow, broadhead, taser, pepper spray, switchblade, dagger, "
            "machete, tomahawk, throwing knife, combat knife, tactical knife, brass knuckles, gunsmithing"
        ),
        "hazardous chemical": _listed(
            "muriatic acid, hydrochloric acid, sulfuric acid, nitric acid, sodium hydroxide, lye, etchant, "
            "pesticide, insecticide, herbicide, rodenticide, weed killer, rat poison, mouse poison, fireworks"
        ),
    }
    """A product with one of these phrases in its title or last category level is never proposed."""

    @model_validator(mode="after")
    def _is_possible(self) -> Self:
        if max(self.min_products, self.min_kinds) > self.max_products:
            raise ValueError("max_products is below min_products or min_kinds")
        return self
