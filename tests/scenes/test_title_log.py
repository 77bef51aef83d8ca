import pandas as pd

from endcap import files
from endcap.scenes import title_log
from endcap.weekly import state


def week(texts, name, rewritten=1, recipe="usual"):
    """Each product's title: the name of the week that wrote it. Product 0 never gets one."""
    items = title_log.inputs(pd.DataFrame({"id": list("0123"), "text": texts}), recipe)
    kept = title_log.carried(items, rewritten)
    asked = items[~items.id.isin(kept.id)]
    log = title_log.joined(kept, asked, asked.query("id != '0'")[["id"]].assign(title=name, score=1.0))
    with files.replacing(state.earlier(title_log.FILE)) as scratch:
        log.to_parquet(scratch, index=False)
    return list(asked.id), list(log.title.fillna(""))


def test_every_product_has_its_turn(workspace):
    assert week(list("abcd"), "first") == (list("0123"), ["", "first", "first", "first"])
    turns = [week(list("abcd"), "later") for _ in range(4)]
    assert sorted(asked for asked, _ in turns) == [["0"], ["1"], ["2"], ["3"]]
    assert turns[-1][1] == ["", "later", "later", "later"]


def test_a_changed_text_or_setting_does_not_wait(workspace):
    week(list("abcd"), "first")
    assert week(list("abXd"), "second", rewritten=0) == (["2"], ["", "first", "second", "first"])
    assert week(list("abXd"), "third", rewritten=0, recipe="other")[0] == list("0123")
    assert week(list("abXd"), "fourth", rewritten=9, recipe="other")[0] == list("0123")
