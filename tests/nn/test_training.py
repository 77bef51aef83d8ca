import torch

from endcap.nn.lineage import Lineage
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
