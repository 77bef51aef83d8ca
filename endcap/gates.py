"""Gates: Great Expectations suites for data, and metric floors for models.

A stage gates before it writes, so a failure stops `dvc repro` and the flow alike.
"""

from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

import pandas as pd

from endcap import files, paths
from endcap.errors import GateError

ROWS_SHOWN = 5


class Expectation(NamedTuple):
    """A Great Expectations class by name, so that model stages need not import the library."""

    name: str
    arguments: dict[str, Any]


def rows(at_least: int = 1, at_most: int | None = None) -> Expectation:
    return Expectation("ExpectTableRowCountToBeBetween", {"min_value": at_least, "max_value": at_most})


def filled(column: str) -> Expectation:
    return Expectation("ExpectColumnValueLengthsToBeBetween", {"column": column, "min_value": 1})


def unique(*columns: str) -> Expectation:
    if len(columns) == 1:
        return Expectation("ExpectColumnValuesToBeUnique", {"column": columns[0]})
    return Expectation("ExpectCompoundColumnsToBeUnique", {"column_list": list(columns)})


def between(column: str, low: float | None = None, high: float | None = None) -> Expectation:
    arguments = {"column": column, "min_value": low, "max_value": high}
    return Expectation("ExpectColumnValuesToBeBetween", arguments)


def one_of(column: str, values: Collection[Any]) -> Expectation:
    return Expectation("ExpectColumnValuesToBeInSet", {"column": column, "value_set": list(values)})


def true(column: str) -> Expectation:
    return one_of(column, [True])


def check(gate: str, frame: pd.DataFrame, suite: Mapping[str, Expectation], advice: str = "") -> None:
    """Validate a frame against expectations, each named by what should hold. A null fails any check."""
    conclude(gate, _validate(gate, frame, suite), advice)


def _validate(gate: str, frame: pd.DataFrame, suite: Mapping[str, Expectation]) -> list[dict[str, Any]]:
    import great_expectations as gx

    context = gx.get_context(mode="ephemeral")
    context.variables.progress_bars = {"globally": False}
    frame = frame.reset_index(drop=True)
    asset = context.data_sources.add_pandas(gate).add_dataframe_asset(gate)
    batch = asset.add_batch_definition_whole_dataframe(gate).get_batch({"dataframe": frame})
    results = []
    for claim, (name, arguments) in suite.items():
        parts = [getattr(gx.expectations, name)(**arguments)]
        if "column" in arguments:  # Column expectations skip nulls.
            parts.append(gx.expectations.ExpectColumnValuesToNotBeNull(column=arguments["column"]))
        outcomes = (batch.validate(part, result_format="SUMMARY") for part in parts)
        failure = next((outcome for outcome in outcomes if not outcome.success), None)
        detail = "" if failure is None else _describe(failure, frame)
        results.append({"check": claim, "passed": failure is None, "detail": detail})
    return results


def floor(gate: str, metrics: Mapping[str, float], floors: Mapping[str, float], advice: str = "") -> None:
    """Require each named metric to reach its floor."""
    results = [
        {
            "check": f"{name} is at least {lowest:g}",
            "passed": bool(metrics[name] >= lowest),
            "detail": f"found {metrics[name]:.3g}",
        }
        for name, lowest in floors.items()
    ]
    conclude(gate, results, advice)


def _describe(outcome: Any, frame: pd.DataFrame) -> str:
    found = outcome.result
    if "partial_unexpected_index_list" in found:
        offending = frame.loc[found["partial_unexpected_index_list"][:ROWS_SHOWN]]
        shown = offending.to_string(index=False, max_colwidth=50, max_cols=10)
        return f"{found['unexpected_count']} of {len(frame)} rows fail, such as\n{shown}"
    if "observed_value" in found:
        return f"found {found['observed_value']}"
    return f"could not be checked on the columns {', '.join(frame.columns)}"


def conclude(gate: str, results: list[dict[str, Any]], advice: str) -> None:
    """Record the checks, each with `check`, `passed` and `detail`, and stop if one failed."""
    failed = [result for result in results if not result["passed"]]
    files.write_json(
        paths.GATE_RESULTS / f"{gate}.json", {"gate": gate, "passed": not failed, "checks": results}
    )
    if failed:
        lines = [f'  "{result["check"]}": {result["detail"]}' for result in failed]
        raise GateError("\n".join([f"the {gate} gate failed.", *lines, advice]).rstrip())
