"""What a run leaves in Prefect's UI."""

import textwrap

from prefect.artifacts import create_markdown_artifact, create_table_artifact

from endcap.weekly import contests, findings, report


def of_rebuild(steps: dict[str, str], error: Exception | None = None) -> None:
    # Without the details, which quote the catalogue: the UI reads a table's cells as Markdown.
    checks = [
        {"gate": gate["gate"], "check": check["check"], "result": "passed" if check["passed"] else "FAILED"}
        for gate in findings.gate_results()
        for check in gate["checks"]
    ]
    create_table_artifact(checks, key="gate-results", description="The latest result of each gate")
    parts = ["# The rebuild failed", _verbatim(error)] if error else ["# The rebuild finished", *_results()]
    if latest := report.latest():
        parts += ["Latest report:", _verbatim(latest.resolve())]
    parts.append(_table(("Step", "Result"), list(steps.items())))
    create_markdown_artifact("\n\n".join(parts), key="run-summary", description="What the rebuild did")


def of_publish(published: object) -> None:
    create_markdown_artifact(_verbatim(published), key="release", description="What was published")


def _results() -> list[str]:
    funnels = {"Products": findings.PRODUCT_STEPS, "Channels": findings.CHANNEL_STEPS}
    return [
        *(
            _table(
                (heading, "This run", "Last week"),
                [
                    (label, report.figure(now), report.figure(last))
                    for label, now, last in findings.funnel(steps)
                ],
            )
            for heading, steps in funnels.items()
        ),
        _table(("Model", "Champion"), [(contest.model, contest.why) for contest in contests.of_build()]),
    ]


def _table(header: tuple[str, ...], rows: list[tuple[str, ...]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in [header, ("---",) * len(header), *rows])


def _verbatim(text: object) -> str:
    """Unlike a fence, an indented block can't be closed by the text in it."""
    return textwrap.indent(str(text), "    ")
