"""Where things are, relative to the workspace."""

from pathlib import Path

PARAMS = Path("params.yaml")
DATA = Path("data")

# Never stage outputs, which DVC deletes: these hold people's work or last week's.
USER_SCENES = DATA / "scenes"
SCREENING = DATA / "screening"
STATE = DATA / "state"
RELEASES = DATA / "releases"

# Stage outputs.
WORK = DATA / "work"
MODELS = DATA / "models"
METRICS = DATA / "metrics"
CURVES = DATA / "curves"
TITLES = DATA / "titles"
ENRICHED = DATA / "enriched"
FINGERPRINTS = DATA / "fingerprints"

# Side effects, safe to delete.
REPORTS = DATA / "reports"
GATE_RESULTS = REPORTS / "gates"
CACHE = DATA / "cache"
MLFLOW_DB = DATA / "mlflow.db"


def table(name: str) -> Path:
    """A table handed from one stage to the next."""
    return WORK / f"{name}.parquet"
