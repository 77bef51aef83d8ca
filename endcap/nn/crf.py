"""A linear-chain conditional random field over BIO tags, in which I can only follow B or I."""

import torch
from torch import Tensor, nn

OUTSIDE, BEGIN, INSIDE = TAGS = range(3)
_FORBIDDEN = -1e4  # Infinity would make gradients NaN.


class Crf(nn.Module):
    """`emissions` are [batch, tokens, tags]. `mask` is [batch, tokens], true for a non-empty prefix."""

    def __init__(self) -> None:
        super().__init__()
        self.transitions = nn.Parameter(torch.zeros(len(TAGS), len(TAGS)))  # [from, to]
        self.opening = nn.Parameter(torch.zeros(len(TAGS)))
        self.closing = nn.Parameter(torch.zeros(len(TAGS)))

    def log_likelihood(self, emissions: Tensor, tags: Tensor, mask: Tensor) -> Tensor:
        """[batch]"""
        opening, transitions = self._constrained()
        emitted = emissions.gather(2, tags.unsqueeze(2)).squeeze(2) * mask
        moved = transitions[tags[:, :-1], tags[:, 1:]] * mask[:, 1:]
        last = tags.gather(1, mask.sum(1, keepdim=True) - 1).squeeze(1)
        path = opening[tags[:, 0]] + emitted.sum(1) + moved.sum(1) + self.closing[last]

        paths = opening + emissions[:, 0]  # [batch, tags]
        for at in range(1, mask.shape[1]):
            longer = (paths.unsqueeze(2) + transitions).logsumexp(1) + emissions[:, at]
            paths = longer.where(mask[:, at, None], paths)
        return path - (paths + self.closing).logsumexp(1)

    def decode(self, emissions: Tensor, mask: Tensor) -> Tensor:
        """The likeliest tags, [batch, tokens], with O over the padding."""
        opening, transitions = self._constrained()
        best, origins = opening + emissions[:, 0], []
        unchanged = torch.arange(len(TAGS), device=mask.device)
        for at in range(1, mask.shape[1]):
            longer, origin = (best.unsqueeze(2) + transitions).max(1)
            best = (longer + emissions[:, at]).where(mask[:, at, None], best)
            origins.append(origin.where(mask[:, at, None], unchanged))
        tags = [(best + self.closing).argmax(1, keepdim=True)]
        for origin in reversed(origins):
            tags.append(origin.gather(1, tags[-1]))
        return torch.cat(tags[::-1], 1).masked_fill(~mask, OUTSIDE)

    def _constrained(self) -> tuple[Tensor, Tensor]:
        penalty = torch.zeros_like(self.transitions)
        penalty[OUTSIDE, INSIDE] = _FORBIDDEN
        return self.opening + penalty[OUTSIDE], self.transitions + penalty


class IndependentTags(nn.Module):
    """The same interface without a CRF: each token's tag is chosen alone."""

    def log_likelihood(self, emissions: Tensor, tags: Tensor, mask: Tensor) -> Tensor:
        return (emissions.log_softmax(2).gather(2, tags.unsqueeze(2)).squeeze(2) * mask).sum(1)

    def decode(self, emissions: Tensor, mask: Tensor) -> Tensor:
        return emissions.argmax(2).masked_fill(~mask, OUTSIDE)
