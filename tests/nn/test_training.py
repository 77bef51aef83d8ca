import copy

import torch

from endcap import files, paths
from endcap.nn.lineage import Lineage
from endcap.nn.optimizer import AdamW
from endcap.nn.training import train
from endcap.settings import Training

SETTINGS = Training(steps=100, epochs=100, batch_size=2, learning_rate=0.1)


def fit(model, target, settings=SETTINGS, **options):
    def loss(batch):
        return (model.weight - target).square().sum()

    return train(model, range(4), loss, int, settings, label="test", **options)


def zero():
    model = torch.nn.Linear(1, 1, bias=False)
    torch.nn.init.zeros_(model.weight)
    return model


def test_training_learns_and_stops_at_the_smaller_budget():
    model = zero()
    assert fit(model, 1.0)[-1]["step"] == 100
    assert abs(model.weight.item() - 1) < 0.1
    assert fit(zero(), 1.0, SETTINGS.model_copy(update={"epochs": 3}))[-1]["step"] == 6


def test_averaged_weights_trail_the_learnt_ones_and_leave_the_training_as_it_was():
    def run(averaged):
        model = zero()
        curve = fit(model, 100.0, validate=lambda: model.weight.item(), averaged=averaged)
        scores = [point["validation"] for point in curve if "validation" in point]
        assert model.weight.item() == max(scores)
        return [point["loss"] for point in curve], scores

    (losses, means), (plain_losses, lasts) = run(True), run(False)
    assert losses == plain_losses
    assert lasts[0] < means[1] < lasts[1] < means[2] < lasts[2]


def test_the_mean_is_kept_when_nothing_is_held_out():
    mean, last = zero(), zero()
    fit(mean, 100.0, averaged=True)
    fit(last, 100.0)
    assert 0 < mean.weight.item() < last.weight.item()


def test_last_weeks_model_stays_unless_the_new_one_is_no_worse():
    for best, kept in ((0.0, True), (1.0, False)):
        model = zero()
        fit(model, 1.0, validate=lambda model=model, best=best: -abs(model.weight.item() - best), warm=True)
        assert (model.weight.item() == 0) == kept


def test_only_the_same_recipe_carries_on(workspace):
    Lineage("generator", "recipe").stamp()
    (workspace / "data/state").mkdir()
    (workspace / "data/models").rename(workspace / "data/state/models")
    assert Lineage("generator", "recipe").previous
    assert not Lineage("generator", "another").previous


def test_a_model_is_reused_until_much_of_any_kind_of_text_is_new(workspace):
    titles, phrases = [f"title {n}" for n in range(20)], [f"phrase {n}" for n in range(1000)]
    first = Lineage("miner", "recipe")
    assert not first.reuse(titles=titles, phrases=phrases)
    first.stamp()
    for record in (paths.METRICS / "miner.json", paths.CURVES / "miner.csv"):
        files.write_text(record, "week 1")
    paths.STATE.mkdir()
    for folder in (paths.MODELS, paths.METRICS, paths.CURVES):
        folder.rename(paths.STATE / folder.name)

    assert not Lineage("miner", "another").reuse(titles=titles, phrases=phrases)
    assert not Lineage("miner", "recipe").reuse(titles=[*titles, "a", "b", "c"], phrases=phrases)
    assert not first.folder.exists()
    assert Lineage("miner", "recipe").reuse(titles=[*titles, "a"], phrases=phrases[:500])
    assert (paths.METRICS / "miner.json").read_text() == "week 1"
    assert "a" not in files.read_json(first.folder / "learnt.json")["titles"]  # So new texts add up.


def test_the_optimizer_is_pytorchs_with_clipping():
    ours = torch.nn.Linear(5, 3)
    theirs = copy.deepcopy(ours)
    optimizer = AdamW({ours.weight: 0.2, ours.bias: 0.02})
    reference = torch.optim.AdamW([{"params": [theirs.weight]}, {"params": [theirs.bias], "lr": 0.01}], 0.1)
    for size in (100, 0.01, 3):
        rows = torch.randn(4, 5)
        for model in (ours, theirs):
            (size * model(rows).square().mean()).backward()
        optimizer.step(0.5)
        torch.nn.utils.clip_grad_norm_(theirs.parameters(), 1.0)
        reference.step()
        reference.zero_grad()
    torch.testing.assert_close(ours.state_dict(), theirs.state_dict())
