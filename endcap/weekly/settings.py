"""Sections of params.yaml."""

from endcap.settings import Settings


class DriftSettings(Settings):
    pass


class ScheduleSettings(Settings):
    pass
