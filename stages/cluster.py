"""Group the titles that mean the same, and with them their products."""

from endcap import gates, paths, tables, tracking
from endcap.nn import runtime
from endcap.nn.backbone import Backbone
from endcap.params import Params
from endcap.scenes.proposals import cluster_titles, gather


def main(params: Params) -> None:
    runtime.configure(params.runtime)
    proposals = gather(tables.read("pairs"), tables.read("mined"), tables.read("generated"))
    encoder = Backbone.load(paths.MODELS / "encoder")
    clusters = cluster_titles(proposals, tables.read("scenes"), encoder, params.cluster.min_similarity)

    sizes = clusters.groupby("cluster").key.transform("nunique")
    most = max(params.cluster.max_share * clusters.key.nunique(), 20)
    suite = {
        "a title is in one cluster": gates.unique("title"),
        "no cluster swallows the rest": gates.between("cluster_size", 1, most),
    }
    advice = "Raise cluster.min_similarity in params.yaml, or cluster.max_share if this is meant."
    gates.check("cluster", clusters.assign(cluster_size=sizes), suite, advice)
    tables.write("proposals", proposals)
    tables.write("clusters", clusters)
    tracking.write_metrics("cluster", {"titles": len(clusters), "clusters": clusters.cluster.nunique()})
