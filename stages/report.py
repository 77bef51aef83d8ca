"""End a build: register its models and write its report."""

import os

from endcap.params import Params
from endcap.weekly import attempts, registry, report


def main(params: Params) -> None:
    if "DVC_EXP_BASELINE_REV" not in os.environ:  # An experiment's models are not in use.
        registry.register()
    attempts.forget()
    print(f"The run's report: {report.write()}")
