"""The one training loop."""

import copy
import math
from collections.abc import Callable, Sequence
from typing import NamedTuple, Self

from torch import Tensor, nn

from endcap.nn import runtime
from endcap.nn.batching import shuffled_batches
from endcap.nn.bert import Bert
from endcap.nn.optimizer import AdamW
from endcap.progress import progress
from endcap.settings import Training

WARMUP_SHARE = 0.1
WARM_START_SHARE = 0.1  # Of the steps, for a model that carries on from last week's.
WARM_START_RATE = 0.15  # Of the learning rate. The full rate undoes more than so few steps can repair.
WARM_START_DEPTH = 1 / 3  # Of the layers, from the top, for the models that learn from decisions.
AVERAGED_SHARE = 0.1  # Of the steps.
CURVE_POINTS = 20
WIDE, MOST_WIDE_RATE = 768, 7e-5  # BERT-base collapses at the rates that suit a small backbone.


class Result(NamedTuple):
    metrics: dict[str, float]
    curve: list[dict[str, float]]

    @classmethod
    def of(cls, curve: list[dict[str, float]], metric: str, rows: int, held_out: int) -> Self:
        """The kept weights' validation score goes by the name `metric`, if there was one."""
        scores = [point["validation"] for point in curve if "validation" in point]
        best = {metric: max(scores)} if scores else {}
        return cls({"training_rows": rows, "held_out_rows": held_out, **best}, curve)


def train[Row](
    model: nn.Module,
    rows: Sequence[Row],
    loss: Callable[[list[Row]], Tensor],
    length: Callable[[Row], int],
    settings: Training,
    *,
    label: str,
    validate: Callable[[], float] | None = None,
    validations: int = 4,
    patience: int | None = None,
    heads: Sequence[nn.Module] = (),
    head_rate: float = 0.0,
    warm: bool = False,
    averaged: bool = False,
) -> list[dict[str, float]]:
    """Train in place and return the curve.

    `validate` gives a held-out score, higher is better; the model ends with its best weights. A `warm`
    model competes as it came in too, so it is replaced only by one that is no worse on the same rows.
    `heads` are parts of the model that learn at `head_rate`. If `averaged`, what is scored and kept is the
    mean of the latest weights, which unlike the last ones owes little to the last few batches.
    """
    steps = min(settings.steps, settings.epochs * math.ceil(len(rows) / settings.batch_size))
    if not steps:
        return []
    if warm:
        steps, validations = math.ceil(steps * WARM_START_SHARE), 1
    model.to(runtime.active.device)
    rates: dict[Tensor, float] = {w: settings.learning_rate for w in model.parameters() if w.requires_grad}
    optimizer = AdamW(rates | {w: head_rate for head in heads for w in head.parameters()})
    warmup = max(1.0, WARMUP_SHARE * steps)
    is_wide = any(isinstance(part, Bert) and part.config.hidden_size >= WIDE for part in model.modules())
    peak = min(1.0, MOST_WIDE_RATE / settings.learning_rate) if is_wide else 1.0
    peak *= WARM_START_RATE if warm else 1.0
    best, average = _Best(model), _Average(list(rates) if averaged else [])
    curve: list[dict[str, float]] = []
    if validate and warm:
        curve.append({"step": 0, "validation": best.offer(validate())})
    checkpoints = _spread(validations, steps) if validate else set()
    reports = _spread(CURVE_POINTS, steps) | checkpoints
    batches = shuffled_batches(rows, settings.batch_size, length)
    losses: list[float] = []
    with progress(label, steps) as bar, runtime.without_denormals():
        for step in range(1, steps + 1):
            model.train()
            with runtime.autocast():
                value = loss(next(batches))
            value.backward()
            optimizer.step(peak * min(step / warmup, (steps + 1 - step) / max(1.0, steps - warmup)))
            average.follow(1 / min(step, max(1.0, AVERAGED_SHARE * steps)))
            losses.append(value.item())
            bar.update()
            if step in reports:
                curve.append({"step": step, "loss": sum(losses) / len(losses)})
                losses = []
            if validate and step in checkpoints:
                average.swap()
                curve[-1]["validation"] = best.offer(validate())
                average.swap()
                if best.misses == patience:
                    break
    average.swap()  # It stands if nothing was held out.
    best.restore()
    model.eval()
    return curve


def _spread(count: int, steps: int) -> set[int]:
    return {math.ceil(steps * (i + 1) / count) for i in range(count)}


class _Average:
    def __init__(self, weights: list[Tensor]) -> None:
        self.pairs = [(w, w.detach().clone()) for w in weights]

    def follow(self, share: float) -> None:
        for weight, mean in self.pairs:
            mean.lerp_(weight.detach(), share)

    def swap(self) -> None:
        for weight, mean in self.pairs:
            weight.data, mean.data = mean.data, weight.data


class _Best:
    def __init__(self, model: nn.Module) -> None:
        self.model, self.score, self.misses = model, -math.inf, 0
        self.weights: dict[str, Tensor] | None = None

    def offer(self, score: float) -> float:
        self.misses += 1
        if score >= self.score:
            self.score, self.misses, self.weights = score, 0, copy.deepcopy(self.model.state_dict())
        return score

    def restore(self) -> None:
        if self.weights:
            self.model.load_state_dict(self.weights)
