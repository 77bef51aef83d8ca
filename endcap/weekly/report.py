"""A run's report: one HTML file that loads nothing."""

from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any

import jinja2

from endcap import files, paths
from endcap.weekly import contests, findings

if TYPE_CHECKING:
    from endcap.weekly.attempts import Attempt

TEMPLATE = Path(__file__).parent / "report.html"


def write(failure: Attempt | None = None) -> Path:
    """A failed run shows its gates alone: the other figures would mix two builds."""
    now = datetime.now(UTC)
    environment = jinja2.Environment(autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True)
    environment.filters["figure"] = figure
    page = environment.from_string(TEMPLATE.read_text(encoding="utf-8")).render(
        workspace=Path.cwd().name,
        time=now.astimezone(),
        failure=failure,
        gates=findings.gate_results(),
        **({} if failure else _figures()),
    )
    path = paths.REPORTS / f"{now:%Y-%m-%d-%H%M%S}.html"
    files.write_text(path, page)
    return path


def latest() -> Path | None:
    return max(paths.REPORTS.glob("[0-9]*.html"), default=None)


def figure(value: float | None) -> str:
    if value is None:
        return "–"
    return f"{value:,}" if isinstance(value, int) else f"{value:.3f}"


def _figures() -> dict[str, Any]:
    return {
        "funnels": {
            "Products": findings.funnel(findings.PRODUCT_STEPS),
            "Channels": findings.funnel(findings.CHANNEL_STEPS),
        },
        "removals": findings.removals(),
        "models": [(contest, _plot(findings.losses(contest.model))) for contest in contests.of_build()],
    }


def _plot(curves: dict[str, list[tuple[float, float]]]) -> dict[str, Any] | None:
    """The lines in a box of 100 by 100, with the values at its edges."""
    if not curves:
        return None
    steps, losses = zip(*(point for curve in curves.values() for point in curve), strict=True)
    last, highest = max(steps) or 1, max(losses) or 1
    lines = {
        week: " ".join(f"{100 * step / last:.1f},{100 - 100 * loss / highest:.1f}" for step, loss in curve)
        for week, curve in curves.items()
    }
    return {"lines": lines, "steps": int(last), "highest": highest}
