"""Opening a round: a new folder of sheets, when the proposal is new."""

from pathlib import Path

from endcap import files, paths
from endcap.screening import memory, proposal, rounds, store
from endcap.screening.rounds import Round


def open_round(workspace: Path = Path()) -> tuple[Path, bool]:
    """The latest round's folder, and whether this call made it."""
    digest = store.digest(workspace / proposal.PATH)
    with store.writing(workspace, paths.SCREENING):
        for latest in rounds.folders(workspace)[-1:]:
            if rounds.load(latest).proposal == digest:
                return latest, False
        return _create(workspace, digest), True


def _create(workspace: Path, digest: str) -> Path:
    import pandas as pd

    from endcap import spreadsheet
    from endcap.screening import carryover, preview, sheets, shelf

    proposed, known = proposal.Proposal.load(workspace / proposal.PATH), memory.recall(workspace)
    ids = {member.product_id for channel in proposed.channels for member in channel.members}
    products = shelf.read(workspace, ids.union(*(channel.verdicts for channel in known.channels.values())))
    round = Round(
        name=store.next_name(workspace / paths.SCREENING),
        previous=known.latest.name if known.latest else "",
        proposal=digest,
        limits=proposed.limits,
        channels=carryover.carry_over(proposed, known, products),
    )
    channel_rows, product_rows = sheets.rows(round, proposed, products)
    folder = workspace / paths.SCREENING / round.name
    with store.creating(folder) as scratch:
        for name, rows, columns in [
            (rounds.CHANNELS, channel_rows, sheets.CHANNEL_COLUMNS),
            (rounds.PRODUCTS, product_rows, sheets.PRODUCT_COLUMNS),
        ]:
            spreadsheet.write_csv(scratch / name, pd.DataFrame(rows, columns=columns))
            round.blank_sheets[name] = store.digest(scratch / name)
        files.write_text(
            scratch / rounds.PREVIEW, preview.render(round, channel_rows, product_rows, products)
        )
        round.save(scratch / rounds.RECORD, indent=None)
    return folder
