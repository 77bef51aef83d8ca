import random
import shutil

from endcap import screening, tables


def decisions(rows):
    return {id: row["decision"] for id, row in rows.items()}


def test_decisions_carry_over_and_only_what_is_new_is_asked(shop):
    first = (
        shop.repro().decide("camp", "approve", own_title="=Out There", note="Spring").decide("baking", "no")
    )
    first.mark(camp1="drop", camp5="pin")
    shop.propose("swim", "Pool Party", [f"swim{number}" for number in range(8)])
    shop.channels["camp"]["title"] = "Camping, Retitled by the Generator"
    second = shop.repro()
    rows = [(row["decision"], row["status"], row["title"][:5]) for row in second.rows("channels")]
    assert rows == [("", "new", "Pool "), ("approve", "approved", "Happy"), ("reject", "rejected", "Bakin")]
    camp = second.channel("camp")
    assert (camp["own_title"], camp["note"]) == ("'=Out There", "Spring")
    assert all(camp[name] == first.channel("camp")[name] for name in ("channel_id", "slug"))
    products = list(decisions(second.products("camp")).items())
    assert (products[0], products[1], products[-1]) == (
        ("camp5", "pin"),
        ("camp0", "keep"),
        ("camp1", "drop"),
    )
    assert set(tables.read("feedback").query("key == 'camp'")["own_title"]) == {"=Out There"}


def test_additions_wait_until_they_or_their_channel_are_approved(shop):
    shop.repro().decide("camp", "approve")
    shop.add("camp", "new1", "new2")
    second = shop.repro()
    assert (second.channel("camp")["decision"], second.channel("camp")["status"]) == ("", "changed")
    assert second.products("camp")["new1"]["status"] == "added"
    assert len(shop.publish()["camp"]) == 10
    second.mark(new1="keep")
    assert shop.publish()["camp"][10:] == ["new1"]
    second.decide("camp", "approve")
    assert shop.publish()["camp"][10:] == ["new1", "new2"]


def test_approved_channels_and_products_outlast_the_proposal(shop):
    shop.repro().decide("camp", "approve").decide("baking", "approve")
    before = shop.publish()
    del shop.channels["bake"]
    shop.channels["camp"]["ids"].remove("camp3")
    second = shop.repro()
    assert [row["status"] for row in second.rows("channels")] == ["approved", "approved"]
    assert "no longer proposed" in second.channel("baking")["flags"]
    assert shop.publish() == before


def test_additions_respect_the_limits(shop):
    for id in ("camp0", "camp1", "camp2", "camp3"):
        shop.products[id]["kind"] = "tent"
    shop.repro().decide("camp", "approve")
    shop.propose("camp", "Happy Camping", ["tent5", *(f"more{number}" for number in range(20))])
    shop.products["tent5"]["kind"] = "tent"
    listed = shop.repro().products("camp")
    assert len(listed) == 24
    assert "tent5" not in listed


def test_sold_out_products_leave_and_a_small_channel_pauses(shop):
    shop.repro().decide("camp", "approve").decide("baking", "approve").mark(camp0="pin")
    shop.sell_out("camp0")
    del shop.products["camp1"]
    shop.repro()
    assert shop.publish()["camp"] == [f"camp{number}" for number in range(2, 10)]
    shop.sell_out("camp2")
    assert shop.repro().channel("camp")["status"] == "paused"
    assert "paused, under 8 products" in str(screening.publish())
    assert "camp" not in shop.publish()
    shop.products["camp0"]["in_stock"] = True
    assert shop.repro().channel("camp")["status"] == "approved"
    assert shop.publish()["camp"][0] == "camp0"


def test_a_rejected_channel_does_not_return_under_another_id(shop):
    id = shop.repro().decide("baking", "reject").channel("baking")["channel_id"]
    ids = shop.channels.pop("bake")["ids"]
    assert len(shop.repro().rows("channels")) == 1
    shop.propose("found1", "Cake Time", [*ids[:7], "other1", "other2"], "discovered")
    shop.propose("found2", "Sweet Things", [*ids[3:], "other3"], "discovered")
    assert [(row["channel_id"], row["decision"]) for row in shop.repro().rows("channels")[1:]] == [
        (id, "reject")
    ]
    del shop.channels["found1"], shop.channels["found2"]
    shop.propose("found3", "Baking day @ flour everywhere!", [f"fresh{n}" for n in range(8)], "discovered")
    last = shop.repro()
    assert (last.channel("baking")["channel_id"], last.channel("baking")["decision"]) == (id, "reject")
    last.decide("baking", "approve")
    assert len(shop.publish()["found3"]) == 8


def test_a_late_decision_counts_and_a_blank_round_overrides_nothing(shop):
    first = shop.repro()
    shop.channels["camp"]["ids"].remove("camp9")
    shop.add("camp", "unseen")
    second = shop.repro()
    first.decide("camp", "approve").mark(camp1="drop")
    assert shop.publish() == {"camp": [f"camp{number}" for number in range(10) if number != 1]}
    second.decide("camp", "approve")
    assert "unseen" in shop.publish()["camp"]
    assert "camp1" not in shop.publish()["camp"]


def test_a_carried_decision_does_not_undo_a_correction_to_its_round(shop):
    first = shop.repro().decide("camp", "approve")
    shop.add("bake", "new")
    shop.repro().decide("baking", "approve")
    first.decide("camp", "reject")
    assert list(shop.publish()) == ["bake"]


def test_a_later_round_can_reverse_or_clear_a_decision(shop):
    shop.repro().decide("camp", "approve").decide("baking", "approve").mark(camp1="drop", camp2="pin")
    shop.products["camp0"]["price"] = 1
    shop.repro().decide("baking", "").mark(camp1="keep", camp2="", camp3="drop")
    assert shop.publish() == {"camp": [f"camp{number}" for number in (2, 0, 4, 5, 6, 7, 8, 9, 1)]}


def test_unpinning_keeps_the_product_while_additions_wait(shop):
    shop.repro().decide("camp", "approve").mark(camp2="pin")
    shop.add("camp", "new")
    shop.repro().mark(camp2="")
    assert sorted(shop.publish()["camp"]) == [f"camp{number}" for number in range(10)]


def test_a_deleted_row_stays_out_but_teaches_nothing(shop):
    shop.repro().decide("camp", "approve").delete("camp4", "bake4")
    assert ("camp", "camp4") not in shop.feedback()
    shop.add("camp", "new")
    second = shop.repro().decide("camp", "approve").decide("baking", "approve")
    assert second.products("camp")["camp4"]["status"] == "row was deleted"
    assert "camp4" not in shop.publish()["camp"]
    assert "bake4" in shop.publish()["bake"]  # Its channel was undecided when the row went.
    second.mark(camp4="keep")
    assert "camp4" in shop.publish()["camp"]


def test_saving_only_the_rows_that_were_asked_keeps_the_rest_live(shop):
    shop.repro().decide("camp", "approve")
    shop.add("bake", "new")
    second = shop.repro().decide("baking", "approve").delete(*shop.channels["camp"]["ids"])
    second.save("channels", [second.channel("baking")])
    assert {key: len(ids) for key, ids in shop.publish().items()} == {"camp": 10, "bake": 11}


def test_old_rounds_can_be_deleted(shop):
    first = shop.repro().decide("camp", "approve").decide("baking", "reject").mark(camp1="drop")
    del shop.channels["bake"]
    shop.channels["camp"]["ids"].remove("camp1")
    shop.repro()
    before = shop.feedback(), shop.publish()
    shutil.rmtree(first.folder)
    assert (shop.feedback(), shop.publish()) == before


def test_ids_and_slugs_hold_when_keys_titles_and_products_all_shift(shop):
    chance = random.Random(0)
    shop.channels.clear()
    pool = [f"p{number}" for number in range(600)]
    for number in range(100):
        shop.propose(f"old{number}", f"Scene {number}", chance.sample(pool, 12), "discovered")
    before = [(row["channel_id"], row["slug"]) for row in shop.repro().rows("channels")]
    for number in range(100):
        ids = shop.channels.pop(f"old{number}")["ids"][:9]
        ids += chance.sample(sorted(set(pool) - set(ids)), 3)
        shop.propose(f"new{number}", f"Retitled {number + 7}", ids, "discovered")
    assert [(row["channel_id"], row["slug"]) for row in shop.repro().rows("channels")] == before


def test_slugs_are_unique_in_any_script(shop):
    for key, title in enumerate(["快乐露营", "Same", "Same!", "🎉"]):
        shop.propose(f"key{key}", title, [f"{key}-{number}" for number in range(8)])
    slugs = [row["slug"] for row in shop.repro().rows("channels")]
    assert slugs[2:5] == ["kuai-le-lu-ying", "same", "same-2"]
    assert slugs[5].startswith("ch-")


def test_each_round_has_its_acceptance_rate(shop):
    assert screening.overview().round is None
    shop.repro().decide("camp", "approve").decide("baking", "reject").mark(camp0="drop")
    shop.add("camp", "new")
    shop.propose("swim", "Pool Party", [f"swim{number}" for number in range(8)])
    second = shop.repro()
    assert len(screening.overview().waiting) == 2
    second.decide("camp", "approve").decide("pool", "approve")
    shop.publish()
    overview = screening.overview()
    rates = [(tally.acceptance_rate, tally.product_acceptance_rate) for tally in overview.rounds]
    assert rates == [(0.5, 0.9), (1, 1)]
    assert (overview.round, overview.waiting, overview.live_channels) == (second.folder.name, [], 2)
    assert "1 of 2 channels approved (50%)" in str(overview)
