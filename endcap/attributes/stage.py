"""What the stages that train the two fields share."""

from endcap import gates, paths, spreadsheet, tables, tracking
from endcap.attributes import training
from endcap.attributes.examples import Field
from endcap.nn.lineage import Lineage
from endcap.params import Params

ROWS_TO_JUDGE = 100


def train_field(field: Field, params: Params) -> None:
    settings = getattr(params, field)
    lineage = Lineage(field, *training.recipe(field, params))
    products = tables.read("products", ["id", "title", "description", "category", field])
    trained = training.train(products, tables.read("splits"), field, params, lineage.previous)
    gates.floor(
        f"train_{field}",
        trained.metrics,
        {"f1": settings.min_f1} if trained.metrics["rows"] >= ROWS_TO_JUDGE else {},
        f"Check that the catalogue's {field} column holds the right values, or lower {field}.min_f1.",
    )
    trained.extractor.save(lineage.stamp())
    spreadsheet.write_csv(paths.METRICS / f"{field}_breakdown.csv", trained.breakdown)
    tracking.record_training(field, settings, trained.metrics, trained.curve)
