import csv
from pathlib import Path

import pandas as pd
import pytest
from endcap.stages import decisions, open_round, screening_export

from endcap import gates, paths, screening, tables
from endcap.params import Params
from endcap.screening import memory, releases, rounds

TITLES = {"camp": "Happy Camping @ Nights Under the Stars", "bake": "Baking Day @ Flour Everywhere"}


class Shop:
    """A workspace with 20 products in two channels, and the means to play its weeks."""

    def __init__(self):
        self.products = {}
        self.channels = {}
        for key, title in TITLES.items():
            self.propose(key, title, [f"{key}{number}" for number in range(10)])

    def propose(self, key, title, ids, source="starter"):
        self.channels[key] = {"title": title, "ids": list(ids), "source": source}
        self.stock(ids)

    def add(self, key, *ids):
        self.channels[key]["ids"] += ids
        self.stock(ids)

    def stock(self, ids):
        for id in ids:
            number = len(self.products) + 1
            product = {
                "id": id,
                "title": f"Product {id}",
                "brand": f"Brand {number % 7}",
                "price": 4.5 + number,
            }
            product |= {
                "image_url": "",
                "images": [],
                "in_stock": True,
                "published": True,
                "kind": f"{id} kind",
            }
            product |= {"handle": f"handle-{id}", "shop_id": str(number), "tags": ""}
            self.products.setdefault(id, product)

    def sell_out(self, *ids):
        for id in ids:
            self.products[id]["in_stock"] = False

    def curate(self):
        channels, members = [], []
        for place, (key, channel) in enumerate(self.channels.items()):
            ids = [id for id in channel["ids"] if id in self.products and self.products[id]["in_stock"]]
            if ids:
                channels.append((key, channel["title"], channel["source"], "", 0.9 / (1 + place), ids[0]))
            members += [
                (key, id, self.products[id]["kind"], 0.99 - rank / 100, "matched", "It fits.")
                for rank, id in enumerate(ids)
            ]
        tables.write("catalog", pd.DataFrame(self.products.values()).drop(columns="kind"))
        columns = ["key", "title", "source", "season", "score", "primary_product_id"]
        tables.write("channels", pd.DataFrame(channels, columns=columns))
        columns = ["key", "product_id", "kind", "score", "source", "reason"]
        tables.write("members", pd.DataFrame(members, columns=columns))

    def repro(self):
        """Run the three stages around a stand-in for curation, and return the latest round."""
        decisions.main(Params())
        self.curate()
        screening_export.main(Params())
        open_round.main(Params())
        return Sheets(rounds.folders(Path())[-1])

    def publish(self):
        """The live product ids, by channel key."""
        screening.publish()
        known = memory.recall().channels
        live = releases.live(Path()).channels
        return {known[channel.id].key: [product.id for product in channel.products] for channel in live}

    def feedback(self):
        decisions.main(Params())
        rows = tables.read("feedback").itertuples()
        return {(row.key, row.product_id): row.accepted for row in rows}


class Sheets:
    def __init__(self, folder):
        self.folder = folder

    def rows(self, name):
        with (self.folder / f"{name}.csv").open(encoding="utf-8-sig", newline="") as file:
            return list(csv.DictReader(file))

    def save(self, name, rows, file_name=None, encoding="utf-8", **dialect):
        with (self.folder / (file_name or f"{name}.csv")).open("w", encoding=encoding, newline="") as file:
            writer = csv.DictWriter(file, list(rows[0]), **dialect)
            writer.writeheader()
            writer.writerows(rows)

    def channel(self, word):
        (row,) = (row for row in self.rows("channels") if word in row["title"].lower())
        return row

    def products(self, word):
        id = self.channel(word)["channel_id"]
        return {row["product_id"]: row for row in self.rows("products") if row["channel_id"] == id}

    def decide(self, word, decision, **cells):
        rows, chosen = self.rows("channels"), self.channel(word)
        self.save(
            "channels", [row | {"decision": decision} | cells if row == chosen else row for row in rows]
        )
        return self

    def mark(self, **decisions):
        rows = self.rows("products")
        self.save(
            "products",
            [row | {"decision": decisions.get(row["product_id"], row["decision"])} for row in rows],
        )
        return self

    def delete(self, *ids):
        self.save("products", [row for row in self.rows("products") if row["product_id"] not in ids])
        return self


@pytest.fixture
def gated_shop(workspace):
    paths.PARAMS.write_text("publish: {}")
    return Shop()


@pytest.fixture
def shop(gated_shop, monkeypatch):
    """Without the gates, which take a second a run and have tests of their own."""
    monkeypatch.setattr(gates, "check", lambda *arguments: None)
    return gated_shop
