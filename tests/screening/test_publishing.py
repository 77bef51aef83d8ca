import csv
import shutil
from pathlib import Path

import pytest

from endcap import files, paths, screening
from endcap.errors import EndcapError
from endcap.screening import releases, shops

CAMP = "endcap-happy-camping-nights-under-the-stars"


def rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def tags(folder):
    return {row["ID"]: row["Tags"] for row in rows(folder / shops.WOOCOMMERCE)}


def import_collections(collections, folder):
    """What Matrixify would make of the file."""
    for row in rows(folder / shops.SHOPIFY):
        assert (row["Command"], row["Published"]) == ("MERGE", "FALSE")
        members = collections.setdefault(row["Handle"], set())
        {"MERGE": members.add, "DELETE": members.discard}[row["Product: Command"]](row["Product: Handle"])
    return {name: set(members) for name, members in collections.items() if members}


def test_a_release_holds_what_was_approved_and_lists_the_rest(shop):
    shop.products["camp0"]["price"] = float("nan")
    shop.repro().decide("camp", "yes", own_title="Out There").mark(camp1="drop", camp7="pin").delete("camp2")
    result = screening.publish()
    assert files.read_json(releases.POINTER) == {"format": 1, "id": result.id}
    (channel,) = files.read_json(result.folder / "channels.json")["channels"]
    ids = [f"camp{number}" for number in (7, 0, 3, 4, 5, 6, 8, 9)]
    assert [product["id"] for product in channel["products"]] == ids
    assert (channel["title"], channel["primary_product_id"]) == ("Out There", "camp7")
    assert channel["products"][1]["price"] is None
    assert [row["product_id"] for row in rows(result.folder / "channels.csv")] == ids
    assert "blank (1):\n  Baking Day" in str(result)
    assert "row was deleted (1):\n  Out There: Product camp2" in str(result)
    assert "+ Out There (8 products)" in str(result)


def test_nothing_is_published_without_an_approval(shop):
    with pytest.raises(EndcapError, match="dvc repro"):
        screening.publish()
    shop.repro().mark(camp0="keep")
    with pytest.raises(EndcapError, match="no channel is ready"):
        screening.publish()
    with pytest.raises(EndcapError, match="nothing has been published"):
        screening.rollback()
    assert not releases.POINTER.exists()


def test_publishing_twice_makes_one_release(shop):
    shop.repro().decide("camp", "approve")
    assert screening.publish().id == screening.publish().id


def test_rollback_goes_back_one_at_a_time_and_changes_no_release(shop):
    sheets = shop.repro().decide("camp", "approve")
    first = screening.publish()
    sheets.decide("camp", "approve", own_title="Camp").mark(camp1="drop")
    second = screening.publish()
    assert second.changes == ['~ Camp: was "Happy Camping @ Nights Under the Stars"; removed camp1']
    sheets.decide("camp", "reject")
    assert screening.publish().changes == ["- Camp"]
    before = {path: path.read_bytes() for path in paths.RELEASES.glob("*/*.*")}
    assert not [path for path in before if path.stat().st_mode & 0o222]
    assert [screening.rollback().id, screening.rollback().id] == [second.id, first.id]
    with pytest.raises(EndcapError, match="first release"):
        screening.rollback()
    assert files.read_json(releases.POINTER)["id"] == first.id
    assert screening.publish().id.startswith("0004")
    assert {path: path.read_bytes() for path in before} == before


def test_unchanged_models_are_stored_once(shop):
    for name in ("brand", "generator"):
        files.write_text(paths.MODELS / name / "weights.safetensors", "week 1")
    shop.repro().decide("camp", "approve")
    first = screening.publish().folder / "models"
    (paths.MODELS / "generator/weights.safetensors").write_text("week 2")
    second = screening.publish().folder / "models"
    assert (first / "brand/weights.safetensors").samefile(second / "brand/weights.safetensors")
    weights = [(models / "generator/weights.safetensors").read_text() for models in (first, second)]
    assert weights == ["week 1", "week 2"]


def test_shopify_ends_up_right_after_a_skipped_release_or_a_rollback(shop):
    sheets = shop.repro().decide("camp", "approve")
    collections = {}
    assert len(import_collections(collections, screening.publish().folder)[CAMP]) == 10
    sheets.mark(camp1="drop")
    screening.publish()
    sheets.mark(camp2="drop").decide("baking", "approve")
    third = screening.publish()
    imported = import_collections(collections, third.folder)
    assert (len(imported), len(imported[CAMP])) == (2, 8)
    assert str(third.folder / "undo") in str(screening.rollback())
    expected = {CAMP: {f"handle-camp{number}" for number in range(10) if number != 1}}
    assert import_collections(collections, third.folder / "undo") == expected


def test_shopify_settings(shop):
    sheets = shop.repro().decide("camp", "approve")
    screening.publish()
    paths.PARAMS.write_text("publish: {prefix: scene-, shopify_visible: true}")
    found = {(row["Handle"], row["Published"]) for row in rows(screening.publish().folder / shops.SHOPIFY)}
    assert found == {(CAMP, "FALSE"), (f"scene-{sheets.channel('camp')['slug']}", "TRUE")}


def test_woocommerce_keeps_the_shops_own_tags(shop):
    shop.products["camp0"]["tags"] = r"sale, red\, white, endcap-promo"
    shop.products["camp1"]["tags"] = None
    shop.products["camp2"]["shop_id"] = ""
    sheets = shop.repro().decide("camp", "approve")
    first = screening.publish()
    assert tags(first.folder)["1"] == rf"sale, red\, white, endcap-promo, {CAMP}"
    assert len(tags(first.folder)) == 8
    assert "1 product can't be tagged" in str(first)
    shop.products["camp0"]["tags"] = f"{CAMP}, new"
    shop.curate()
    sheets.mark(camp0="drop", camp3="drop")
    second = tags(screening.publish().folder)
    assert (second["1"], second["4"], second["5"]) == ("new", "", CAMP)


def test_a_catalogue_from_neither_shop_gets_no_import_rows(shop):
    for product in shop.products.values():
        product |= {"handle": "", "shop_id": "", "tags": None}
    shop.repro().decide("camp", "approve")
    result = screening.publish()
    assert (
        rows(result.folder / shops.SHOPIFY)
        == rows(result.folder / shops.WOOCOMMERCE)
        == result.next_steps
        == []
    )


def test_a_moved_workspace_publishes_from_outside(shop, workspace, tmp_path_factory, monkeypatch):
    shop.repro().decide("camp", "approve")
    moved = shutil.copytree(workspace, tmp_path_factory.mktemp("moved") / "shop")
    monkeypatch.chdir(tmp_path_factory.mktemp("elsewhere"))
    assert screening.publish(moved).id == screening.overview(moved).release
    assert not list(Path().iterdir())


def test_files_of_format_1_still_open(shop):
    """format1/ was written by the first version, and must never be written again."""
    shutil.copytree(Path(__file__).parent / "format1", paths.DATA, dirs_exist_ok=True)
    shop.add("camp", "new")
    sheets = shop.repro()
    assert (sheets.channel("camp")["own_title"], sheets.channel("baking")["decision"]) == (
        "Out There",
        "reject",
    )
    sheets.decide("camp", "approve")
    assert screening.publish().changes == ["~ Out There: added new"]
    assert screening.rollback().id.startswith("0001")


def test_a_later_or_damaged_format_is_refused(shop):
    shop.repro().decide("camp", "approve")
    files.write_json(releases.POINTER, {"format": 2, "name": "different"})
    with pytest.raises(EndcapError, match="later version"):
        screening.publish()
    releases.POINTER.write_text("{")
    with pytest.raises(EndcapError, match=r"latest\.json is missing or damaged"):
        screening.publish()
