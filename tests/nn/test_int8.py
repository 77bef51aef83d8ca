import copy

import pytest
import torch

from endcap.nn import int8, runtime
from endcap.nn.optimizer import AdamW
from endcap.settings import Runtime

pytestmark = pytest.mark.skipif(
    not torch.backends.cpu.get_cpu_capability().startswith("AVX"), reason="needs an x86 processor"
)


@pytest.fixture
def layer():
    torch.manual_seed(0)
    runtime.active.int8 = True
    return int8.Linear(64, 48).eval()


@torch.no_grad()
def error(layer, states):
    exact = torch.nn.functional.linear(states, layer.weight, layer.bias)
    return float((layer.eval()(states) - exact).norm() / exact.norm())


def test_answers_are_rounded_but_close_even_for_the_largest_sums(layer):
    assert 0 < error(layer, torch.randn(3, 7, 64)) < 0.02
    assert error(layer, torch.zeros(2, 64)) == 0
    torch.nn.init.ones_(layer.weight)
    assert error(layer, torch.ones(40, 64)) < 0.001


@torch.no_grad()
def test_an_answer_does_not_depend_on_the_batch(layer):
    states = torch.randn(2, 5, 64) * torch.tensor([1.0, 1000.0]).view(2, 1, 1)
    torch.testing.assert_close(layer(states)[:1], layer(states[:1]))


def test_answers_follow_weights_that_are_learnt_or_loaded(layer):
    states, before = torch.randn(9, 64), copy.deepcopy(layer).state_dict()
    error(layer, states)
    layer.train()(states).square().sum().backward()
    AdamW({layer.weight: 0.1}).step(1.0)
    assert error(layer, states) < 0.02
    layer.load_state_dict(before)
    assert error(copy.deepcopy(layer), states) == error(layer, states) < 0.02


def test_a_frozen_layer_is_rounded_in_training_unless_an_earlier_one_learns(layer):
    states = torch.randn(9, 64)
    with torch.no_grad():
        rounded = layer(states)
    layer.requires_grad_(False).train()
    assert torch.equal(layer(states), rounded)
    layer(states.requires_grad_()).sum().backward()
    torch.testing.assert_close(states.grad[0], layer.weight.sum(0))


def test_only_auto_precision_without_bfloat16_rounds(monkeypatch):
    monkeypatch.setattr(torch.cpu, "_is_avx512_bf16_supported", lambda: False)
    assert runtime.hardware(Runtime(device="cpu")).int8
    assert not runtime.hardware(Runtime(device="cpu", precision="float32")).int8
    monkeypatch.setattr(torch.cpu, "_is_avx512_bf16_supported", lambda: True)
    assert not runtime.hardware(Runtime(device="cpu")).int8
