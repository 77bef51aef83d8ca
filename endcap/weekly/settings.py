"""The `drift` and `schedule` sections of params.yaml."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from cronsim import CronSim, CronSimError
from pydantic import Field, field_validator

from endcap.settings import Settings


class DriftSettings(Settings):
    """How far a build may fall behind the last one. 1 turns a check off."""

    max_product_loss: float = Field(default=0.3, ge=0, le=1)
    """The share of the products, of those on sale, or of the known ids, that may go."""
    max_column_loss: float = Field(default=0.5, ge=0, le=1)
    """The share of a column's values that may go."""
    max_channel_loss: float = Field(default=0.4, ge=0, le=1)
    """The share of the channels, or of the products in them, that may go."""
    max_cluster_gain: float = Field(default=0.25, ge=0, le=1)
    """How much the largest cluster's share of all product-title pairs may rise."""


class ScheduleSettings(Settings):
    """The weekly rebuild."""

    cron: str = "0 3 * * MON"
    """When a week starts: minute, hour, day of the month, month, day of the week."""
    timezone: str = "UTC"
    """Such as Europe/Berlin."""
    port: int = Field(default=4200, ge=1, le=65535)
    """Of the Prefect server on 127.0.0.1, unless PREFECT_API_URL names another."""
    retries: int = Field(default=2, ge=0)
    """For a stage that meets a passing fault. Failed gates and bad input are never retried."""
    retry_seconds: int = Field(default=300, ge=0)
    backup: str | None = None
    """A folder or URL to push to after each rebuild and publish that Prefect runs."""

    @field_validator("cron")
    @classmethod
    def _fires(cls, cron: str) -> str:
        try:
            if len(cron.split()) == 5 and next(CronSim(cron, datetime.now(UTC)), None):
                return cron
        except CronSimError:
            pass
        raise ValueError('give five cron fields, such as "0 3 * * MON" for Mondays at 03:00')

    @field_validator("timezone")
    @classmethod
    def _exists(cls, timezone: str) -> str:
        try:
            ZoneInfo(timezone)
        except ZoneInfoNotFoundError, ValueError, OSError:
            raise ValueError("give a time zone's IANA name, such as Europe/Berlin") from None
        return timezone
