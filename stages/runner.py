"""`endcap-stage NAME`: the command that dvc.yaml runs for each stage."""

import argparse
import importlib
import pkgutil
from pathlib import Path

from endcap import params, process
from endcap.errors import reported
from endcap.weekly import attempts


def main() -> None:
    process.tune()
    names = [module.name for module in pkgutil.iter_modules([str(Path(__file__).parent)])]
    parser = argparse.ArgumentParser(description="Run one stage of dvc.yaml in the current workspace.")
    parser.add_argument("stage", choices=[name for name in names if name != "runner"])
    stage = parser.parse_args().stage
    with reported():
        settings = params.load()
        with attempts.running(stage):
            importlib.import_module(f"{__package__}.{stage}").main(settings)
