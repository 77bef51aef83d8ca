"""Beam search for a UniLM.

All of a row's beams live in one sequence, and the attention mask lets each see only its own ancestors.
So the prefix's keys and values are stored once, and the cache is never reordered.
"""

from collections.abc import Callable, Container, Sequence

import torch
from torch import Tensor

from endcap.nn.batching import pad
from endcap.nn.bert import Bert

Hypothesis = tuple[list[int], float]  # Tokens without the end token, and their probability.


def search(
    bert: Bert,
    log_probabilities: Callable[[Tensor], Tensor],  # States to [..., vocabulary].
    vocabulary: Tensor,  # Token ids; the first ends a text.
    prefixes: Sequence[Sequence[int]],
    beams: int,
    max_tokens: int,
    min_probability: float = 0.0,
    settled: Container[tuple[int, ...]] = (),  # Beginnings whose end the caller knows.
    depth: int | None = None,  # As in `unilm.read`.
) -> tuple[list[list[Hypothesis]], Tensor]:
    """Each prefix's most probable continuations, best first, and the state of its last token."""
    tokens = pad(prefixes)
    device, end, width = tokens.device, int(vocabulary[0]), min(beams, len(vocabulary))
    visible = (tokens != 0).unsqueeze(1)  # [rows, beams, cached tokens]
    lengths = visible.sum(2)
    is_last = torch.arange(tokens.shape[1], device=device) == lengths - 1
    first_states, cache = bert(tokens, visible, only=is_last, depth=depth)
    rows = torch.arange(len(tokens), device=device)
    states = first_states  # Of the live beams alone, row by row.
    scores = torch.zeros(len(rows), 1, device=device)
    written = torch.zeros(len(rows), 1, 0, dtype=torch.long, device=device)
    floors = [min_probability] * len(prefixes)  # A beam below its row's can't be among the best any more.
    results: list[list[Hypothesis]] = [[] for _ in prefixes]

    for step in range(max_tokens + 1):
        gains, choices = log_probabilities(states).topk(width)
        places = (scores > -torch.inf).flatten().cumsum(0).view_as(scores) - 1  # A dead beam's is any.
        scores = (scores.unsqueeze(2) + gains[places]).flatten(1)
        scores, chosen = scores.topk(min(beams, scores.shape[1]))
        parents, latest = chosen // width, vocabulary[choices[places].flatten(1).gather(1, chosen)]
        own = torch.arange(len(rows), device=device).unsqueeze(1)
        written = torch.cat([written[own, parents], latest.unsqueeze(2)], 2)
        going = []
        for row, texts, probabilities in zip(
            rows.tolist(), written.tolist(), scores.exp().tolist(), strict=True
        ):
            ended = [text[-1] == end or tuple(text) in settled for text in texts]
            for text, probability, has_ended in zip(texts, probabilities, ended, strict=True):
                if has_ended and probability > floors[row]:
                    results[row].append((text[:-1] if text[-1] == end else text, probability))
            results[row] = sorted(results[row], key=lambda hypothesis: -hypothesis[1])[:beams]
            if len(results[row]) == beams:
                floors[row] = results[row][-1][1]
            going.append([p > floors[row] and not done for p, done in zip(probabilities, ended, strict=True)])
        live = torch.tensor(going, device=device)
        alive = live.any(1)
        if step == max_tokens or not alive.any():
            break
        # Beams that have ended or fallen below the floor cost next to nothing more.
        scores, kept = scores.masked_fill(~live, -torch.inf).topk(int(live.sum(1).max()))
        written, visible = written[own, kept], visible[own, parents[own, kept]]
        itself = torch.eye(scores.shape[1], dtype=torch.bool, device=device)
        visible = torch.cat([visible, itself.expand(len(rows), -1, -1)], 2)
        if not alive.all():
            rows, scores, written, visible, lengths = (
                t[alive] for t in (rows, scores, written, visible, lengths)
            )
            left = alive.nonzero()[:, 0]  # Indexing would copy four times as slowly.
            cache = [(keys.index_select(0, left), values.index_select(0, left)) for keys, values in cache]
        latest = written[:, :, -1]
        states, cache = bert(
            latest,
            visible,
            segments=torch.ones_like(latest),
            positions=lengths + step,
            past=cache,
            only=scores > -torch.inf,
            depth=0,
        )
    return results, first_states
