"""Sections of params.yaml."""

from pydantic import Field

from endcap.settings import Settings


class PublishSettings(Settings):
    """The shop import files of a release."""

    prefix: str = Field(default="endcap-", pattern=r"^([a-z0-9]+-)+$")
    """Starts every Shopify collection handle and WooCommerce tag, to keep the shop's own untouched."""
    shopify_visible: bool = False
    """false: importing leaves every channel's collection hidden. Set true once you show them to shoppers."""
