import itertools

import numpy as np
import pandas as pd
import pytest
import torch
from transformers import BertModel

from endcap.errors import EndcapError
from endcap.nn import backbone, beam, unilm
from endcap.nn.batching import pad
from endcap.nn.vector_cache import remembering
from endcap.scenes.generator import Generator
from endcap.scenes.settings import GeneratorSettings
from endcap.settings import Training

TEXTS = ["dome tent for two", "lantern", "a very long title of a camping stove with a carrying case"]


@pytest.fixture
def model(tiny_backbone):
    return backbone.pretrained(str(tiny_backbone))


@pytest.fixture(params=[None, 0])
def generator(model, request):
    torch.manual_seed(0)
    return Generator(model.bert, model.tokenizer, ["happy tent", "red stove"], depth=request.param).eval()


def test_states_equal_those_of_transformers(model, tiny_backbone):
    tokens = pad(model.sentences(TEXTS, 20))
    real = tokens != 0
    theirs = BertModel.from_pretrained(tiny_backbone).eval()(tokens, attention_mask=real).last_hidden_state
    ours, _ = model.bert(tokens, real.unsqueeze(1))
    assert torch.allclose(ours[real], theirs[real], atol=1e-5)


def test_a_vector_does_not_depend_on_its_batch(model):
    assert np.allclose(model.embed(TEXTS), np.vstack([model.embed([text]) for text in TEXTS]), atol=1e-5)


def test_a_saved_model_loads_the_same(generator, tmp_path):
    generator.save(tmp_path)
    loaded = Generator.load(tmp_path)
    assert loaded.vocabulary.tolist() == generator.vocabulary.tolist()
    assert np.array_equal(loaded.embed(TEXTS), generator.embed(TEXTS))


def test_special_tokens_in_a_title_are_text(model):
    assert model.sep not in model.tokenize(["tent [SEP] stove"], 20)[0]


def test_a_folder_without_a_model_says_what_it_lacks(tmp_path):
    with pytest.raises(EndcapError, match=r"must hold config\.json"):
        backbone.pretrained(str(tmp_path))


def uncached_probability(generator, prefix, tokens):
    states, targets = unilm.read(
        generator.bert, [prefix], [[*tokens, generator.sep]], generator.options["depth"]
    )
    columns = [generator.vocabulary.tolist().index(target) for target in targets.tolist()]
    return generator.log_probabilities(states)[range(len(columns)), columns].sum().exp().item()


def search(generator, prefixes, beams, length):
    with torch.no_grad():
        scorer, depth = generator.log_probabilities, generator.options["depth"]
        return beam.search(
            generator.bert, scorer, generator.vocabulary, prefixes, beams, length, depth=depth
        )[0]


def test_cached_decoding_gives_the_uncached_probabilities(generator):
    prefixes = generator.sentences(TEXTS, 20)
    for prefix, found in zip(prefixes, search(generator, prefixes, 5, 6), strict=True):
        assert found
        for tokens, probability in found:
            assert probability == pytest.approx(uncached_probability(generator, prefix, tokens), rel=1e-3)


def test_a_beam_as_wide_as_the_search_space_finds_the_best_texts(generator):
    (prefix,) = generator.sentences(TEXTS[:1], 20)
    words = generator.vocabulary[1:].tolist()
    everything = [list(text) for size in range(3) for text in itertools.product(words, repeat=size)]
    best = sorted(everything, key=lambda text: -uncached_probability(generator, prefix, text))
    (found,) = search(generator, [prefix], len(everything) * len(words), 2)
    assert [tokens for tokens, _ in found] == best


def test_a_title_cannot_see_its_own_future(generator):
    (prefix,), (a, b) = generator.sentences(TEXTS[:1], 20), generator.vocabulary[1:3].tolist()
    one, other = (unilm.read(generator.bert, [prefix], [[a, last, a]])[0] for last in (a, b))
    assert torch.allclose(one[:2], other[:2], atol=1e-6)
    assert not torch.allclose(one[2], other[2], atol=1e-3)


def test_only_wanted_tokens_go_through_the_layers_past_the_depth(model):
    tokens = pad(model.sentences(TEXTS[:1], 20))
    only, counts = tokens == model.sep, []
    for layer in model.bert.layers:
        layer.expand.register_forward_hook(lambda _, given, __: counts.append(given[0].shape[:-1].numel()))
    for depth in (None, 0):
        model.bert(tokens, (tokens != 0).unsqueeze(1), only=only, depth=depth)
    assert counts == [tokens.numel(), 1, 1, 1]


def test_a_saved_generator_keeps_its_depth(generator, tmp_path):
    generator.save(tmp_path)
    items = pd.DataFrame({"id": TEXTS, "text": TEXTS})
    pd.testing.assert_frame_equal(Generator.load(tmp_path).suggest(items, 2), generator.suggest(items, 2))


def test_a_known_first_phrase_brings_its_tagline(model):
    generator = Generator(model.bert, model.tokenizer)
    pairs = pd.DataFrame(
        {"text": ["tent", "帐篷灯"], "title": ["Camp @ Dome Tent", "快乐露营"], "id": ["a", "b"]}
    )
    training = Training(steps=60, epochs=60, batch_size=2, learning_rate=3e-3)
    generator.fit(pairs, pairs, GeneratorSettings(training=training), warm=False)
    assert list(generator.write(pairs, beams=4, min_score=0.5).title) == list(pairs.title)


def test_remembered_vectors_are_computed_once_for_each_model(model, workspace, monkeypatch):
    expected, asked, real = model.embed(TEXTS), [], model.embed
    monkeypatch.setattr(model, "embed", lambda texts: asked.extend(texts) or real(texts))
    for texts in (TEXTS[:2], TEXTS):
        with remembering(model, "test") as embed:
            assert np.allclose(embed(texts), expected[: len(texts)], atol=1e-5)
    with remembering(model, "other", borrowed=["test", "absent"]) as embed:
        assert np.allclose(embed(TEXTS), expected, atol=1e-5)
    assert asked == TEXTS
    model.bert.norm.bias.data += 1
    with remembering(model, "test") as embed:
        embed(TEXTS)
    assert asked == TEXTS * 2
