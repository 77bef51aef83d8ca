"""Write scene titles for every product."""

from endcap import gates, paths, tables, tracking
from endcap.nn import runtime
from endcap.params import Params
from endcap.scenes.generator import Generator


def main(params: Params) -> None:
    runtime.configure(params.runtime)
    model = Generator.load(paths.MODELS / "generator")
    generated = model.suggest(tables.read("items"), params.generate.beams, params.generate.min_score)

    suite = {
        "a product gets a title once": gates.unique("id", "title"),
        "no title is empty": gates.filled("title"),
        "scores are probabilities": gates.between("score", 0, 1),
    }
    gates.check("generate", generated, suite)
    tables.write("generated", generated)
    titles = set(generated.title)
    novel = titles - set(model.options["titles"])
    tracking.write_metrics(
        "generate", {"products": generated.id.nunique(), "titles": len(titles), "novel": len(novel)}
    )
