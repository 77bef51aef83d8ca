"""Sections of params.yaml."""

from endcap.settings import Settings


class PublishSettings(Settings):
    pass
