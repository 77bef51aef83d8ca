"""The `endcap` command. Each command imports what it needs when it runs, so that help is instant."""

import argparse
import json
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import endcap
from endcap import paths, process
from endcap.errors import EndcapError, reported

if TYPE_CHECKING:
    import pandas as pd

    from endcap.catalog.settings import CatalogSettings

EPILOG = """\
Start with `endcap init DIR --catalog FILE`, then run `dvc repro` in DIR.
Exit codes: 0 done, 1 a system fault such as a full disk, 2 bad input or settings, 3 a failed gate."""


def main(argv: Sequence[str] | None = None) -> None:
    arguments = vars(_parser().parse_args(argv))
    process.tune()
    with reported():
        arguments.pop("run")(**arguments)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "endcap", description=endcap.__doc__, epilog=EPILOG, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--version", action="version", version=f"endcap {endcap.__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def command(run: Callable[..., None]) -> argparse.ArgumentParser:
        added = commands.add_parser(run.__name__, help=run.__doc__, description=run.__doc__)
        added.set_defaults(run=run)
        return added

    options = command(init)
    options.add_argument("folder", metavar="DIR", type=Path)
    options.add_argument("--catalog", metavar="FILE", nargs="+", action="extend", default=[], help="or URL")
    options.add_argument("--channels", metavar="FILE", help="the shop's own channels: title, product_id")

    options = command(inspect)
    options.add_argument("file", metavar="FILE")
    options.add_argument("--out", metavar="ROWS.jsonl", type=Path, help="write the products as they are read")

    for run in (extract, suggest):
        options = command(run)
        options.add_argument("file", metavar="FILE")
        options.add_argument("--out", metavar="OUT.csv", type=Path, required=True)
        if run is extract:
            options.add_argument("--min-confidence", metavar="P", type=float, help="0 always gives a guess")

    command(publish)
    command(rollback)
    command(status)
    command(rebuild)
    command(schedule).add_argument("--work-pool", metavar="NAME", help="deploy to this Prefect pool and exit")
    command(advance)
    command(accept)

    for transfer in (push, pull):
        options = command(transfer)
        options.add_argument("location", metavar="FOLDER", nargs="?", help="or URL; default: schedule.backup")
        if transfer is pull:
            options.add_argument("--snapshot", metavar="NAME", help="default: the latest")
    return parser


def init(folder: Path, catalog: list[str], channels: str | None) -> None:
    """Make a workspace, or update one after an upgrade."""
    endcap.init(folder, catalog, channels)
    print(f"The workspace is ready; its settings are in {folder / paths.PARAMS}. Next:")
    print(f"  cd {folder} && dvc repro")


def inspect(file: str, out: Path | None) -> None:
    """Show how a catalogue file is read."""
    print(json.dumps(endcap.inspect(file, _catalog_settings(), out), indent=2, ensure_ascii=False))


def extract(file: str, out: Path, min_confidence: float | None) -> None:
    """Find brands and part numbers in a file's products."""
    process.load_lightgbm_alone()
    _convert(file, out, lambda products: endcap.extract(products, min_confidence=min_confidence))


def suggest(file: str, out: Path) -> None:
    """Write scene titles for a file's products."""
    _convert(file, out, endcap.suggest)


def publish() -> None:
    """Turn the screening decisions into a release."""
    print(endcap.publish())


def rollback() -> None:
    """Make the previous release live again."""
    print(endcap.rollback())


def status() -> None:
    """Show what is stale, failed or waiting."""
    print(endcap.status())


def rebuild() -> None:
    """Run this week's Prefect flow now."""
    endcap.rebuild()


def schedule(work_pool: str | None) -> None:
    """Start Prefect and rebuild every week."""
    endcap.schedule(work_pool=work_pool)


def advance() -> None:
    """Start a new week: the next build carries on from this one's models."""
    print(endcap.advance())


def accept() -> None:
    """Accept the change that a drift gate refused."""
    print(f"Accepted: {', '.join(endcap.accept())}. Run `endcap rebuild` or `dvc repro` again.")


def push(location: str | None) -> None:
    """Back up the decisions, state and releases."""
    print(f"Pushed snapshot {endcap.push(location)}.")


def pull(location: str | None, snapshot: str | None) -> None:
    """Restore the decisions, state and releases."""
    print(f"Restored snapshot {endcap.pull(location, snapshot=snapshot)}. Run `dvc repro` next.")


def _catalog_settings() -> CatalogSettings:
    from endcap import params

    return (params.load() if paths.PARAMS.is_file() else params.Params()).catalog


def _convert(file: str, out: Path, work: Callable[[pd.DataFrame], pd.DataFrame]) -> None:
    from endcap import catalog, params, spreadsheet

    if out.exists() and Path(file).exists() and out.samefile(file):
        raise EndcapError(f"{out} is the input itself. Choose another name for --out.")
    reading = catalog.read([file], params.load().catalog, keep_copies=True)
    result = work(reading.products)
    spreadsheet.write_csv(out, result)
    for note in reading.notes:
        print(f"note: {note}")
    print(f"Wrote {len(result):,} rows to {out}.")
    if len(reading.rejects):
        print(f"{len(reading.rejects):,} rows were left out; `endcap inspect {file}` says why.")
