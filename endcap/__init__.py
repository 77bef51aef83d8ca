"""Endcap: scene channels, brands and part numbers from a shop's product catalogue."""

import importlib
import os
from typing import TYPE_CHECKING, Any

__version__ = "0.1.0"

# The libraries read these when they are imported.
for _name, _value in {
    "DO_NOT_TRACK": "1",
    "DVC_NO_ANALYTICS": "1",
    "GX_ANALYTICS_ENABLED": "false",
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "MLFLOW_DISABLE_TELEMETRY": "true",
    "MLFLOW_MODEL_CATALOG_URI": "",
    "ORT_DISABLE_TELEMETRY": "1",
    "PREFECT_SERVER_ANALYTICS_ENABLED": "false",
}.items():
    os.environ.setdefault(_name, _value)

if TYPE_CHECKING:
    from endcap.api import extract as extract
    from endcap.api import suggest as suggest
    from endcap.catalog.inspection import inspect as inspect
    from endcap.errors import EndcapError as EndcapError
    from endcap.flows.deployments import rebuild as rebuild
    from endcap.flows.deployments import schedule as schedule
    from endcap.scenes.clustering import cluster as cluster
    from endcap.screening.publishing import publish as publish
    from endcap.screening.publishing import rollback as rollback
    from endcap.weekly.backup import pull as pull
    from endcap.weekly.backup import push as push
    from endcap.weekly.drift import accept as accept
    from endcap.weekly.standing import status as status
    from endcap.weekly.weeks import advance as advance
    from endcap.workspace import init as init

# Each is imported on first use: `endcap --help` must not wait for pandas or PyTorch.
_MODULES = {
    "EndcapError": "errors",
    "accept": "weekly.drift",
    "advance": "weekly.weeks",
    "cluster": "scenes.clustering",
    "extract": "api",
    "init": "workspace",
    "inspect": "catalog.inspection",
    "publish": "screening.publishing",
    "pull": "weekly.backup",
    "push": "weekly.backup",
    "rebuild": "flows.deployments",
    "rollback": "screening.publishing",
    "schedule": "flows.deployments",
    "status": "weekly.standing",
    "suggest": "api",
}
__all__ = list(_MODULES)


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(importlib.import_module(f"{__name__}.{_MODULES[name]}"), name)
