"""Sections of params.yaml."""

from endcap.settings import Settings


class BrandSettings(Settings):
    pass


class MpnSettings(Settings):
    pass


class EnrichSettings(Settings):
    pass
