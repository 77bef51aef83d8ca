"""The GPU gives the processor's answers. With one, every other test's stages run on it too."""

import numpy as np
import pytest
import torch

import endcap
from endcap.nn import backbone, runtime
from endcap.nn.classifier import Classifier, Example
from endcap.scenes import close_pairs
from endcap.settings import Runtime, Training

pytestmark = pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a CUDA GPU")


def test_auto_takes_the_gpu_and_embeds_as_the_processor_does(tiny_backbone):
    model, titles = backbone.pretrained(str(tiny_backbone)), ["dome tent", "camping stove with two burners"]
    expected = model.embed(titles)
    runtime.configure(Runtime())
    assert np.allclose(model.embed(titles), expected, atol=0.02)
    assert model.bert.words.weight.is_cuda


def test_a_model_trained_on_the_gpu_works_on_a_processor(tiny_backbone, tmp_path):
    runtime.configure(Runtime())
    start = backbone.pretrained(str(tiny_backbone))
    model = Classifier(start.bert, start.tokenizer)
    examples = [Example("camping", "tent", label=True), Example("camping", "whisk")]
    model.fit(examples * 20, [], Training(steps=40, epochs=9, batch_size=8, learning_rate=0.002), "", False)
    model.save(tmp_path)
    runtime.configure(Runtime(device="cpu"))
    tent, whisk = Classifier.load(tmp_path).probabilities(examples)
    assert tent > 0.8 > 0.2 > whisk


def test_clusters_are_the_same(monkeypatch):
    chance = np.random.default_rng(0)
    vectors = chance.normal(size=(500, 32))[chance.integers(500, size=20_000)]
    vectors += chance.normal(size=vectors.shape) / 2
    expected = endcap.cluster(vectors, 0.75)
    monkeypatch.setattr(close_pairs, "PYTORCH_ROWS", 0)
    assert np.array_equal(endcap.cluster(vectors, 0.75, device="cuda"), expected)
    assert 500 <= len(set(expected)) < 10_000
