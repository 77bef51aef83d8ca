"""Find the products for each kind of the starter scenes and the user's own."""

from endcap import gates, paths, tables
from endcap.nn import backbone, runtime
from endcap.nn.vector_cache import remembering
from endcap.params import Params
from endcap.scenes import library, matching


def main(params: Params) -> None:
    runtime.configure(params.runtime)
    starters = library.starter_scenes() if params.match.starter_scenes else []
    scenes = library.as_table(starters, library.user_scenes(paths.USER_SCENES, params.catalog.encoding))
    shop_words = matching.usual_words(tables.read("catalog", ["title", "description"]))
    with remembering(backbone.pretrained(params.backbone), "match") as embed:
        matches = matching.match(
            list(library.by_key(scenes).values()), tables.read("items"), shop_words, embed
        )

    suite = {
        "a product matches a scene once": gates.unique("key", "product_id"),
        "every match has a kind": gates.filled("kind"),
        "scores are probabilities": gates.between("score", 0, 1),
    }
    gates.check("match", matches, suite)
    tables.write("scenes", scenes)
    tables.write("matches", matches)
