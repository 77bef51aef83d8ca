"""Open a round of screening if the proposal is new, and say which files to open."""

import os

from endcap.params import Params
from endcap.screening import opening, proposal, rounds


def main(params: Params) -> None:
    if "DVC_EXP_BASELINE_REV" in os.environ:
        print(f"An experiment opens no round. Its channels are in {proposal.PATH}.")
        return
    folder, is_new = opening.open_round()
    shown = rounds.load(folder).shown
    asked = sum(channel.status in rounds.ASKED for channel in shown)
    if not shown:
        print("There is nothing to screen. data/removals.csv says why.")
        return
    if is_new:
        print(f"Round {folder.name} is open: {len(shown)} channels, {asked} to decide.")
    else:
        print(f"Nothing is new since round {folder.name}.")
    print("Screen it in a browser or a spreadsheet, then run `endcap publish`. Open:")
    for name in (rounds.PREVIEW, rounds.CHANNELS, rounds.PRODUCTS):
        print(f"  {folder / name}")
