"""`endcap-stage NAME`: the command that dvc.yaml runs for each stage."""

import argparse
import importlib
import pkgutil
from pathlib import Path

from endcap import aside, params, process
from endcap.errors import reported
from endcap.weekly import attempts

QUICK = ("fingerprint", "decisions", "coverage", "open_round", "report")  # They seldom run a suite.


def main() -> None:
    process.tune()
    names = [module.name for module in pkgutil.iter_modules([str(Path(__file__).parent)])]
    parser = argparse.ArgumentParser(description="Run one stage of dvc.yaml in the current workspace.")
    parser.add_argument("stage", choices=[name for name in names if name != "runner"])
    stage = parser.parse_args().stage
    with reported():
        settings = params.load()
        if "train" in stage or stage == "find_phrases":
            aside.load("mlflow")
        if "train" not in stage and stage not in QUICK:
            aside.load("great_expectations")
        with attempts.running(stage):
            importlib.import_module(f"{__package__}.{stage}").main(settings)
        aside.stop()
