"""OpenBrand's layers: word and character embeddings, a BiLSTM, additive self-attention and a CRF."""

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pack_padded_sequence, pad_packed_sequence

from endcap.attributes.settings import OpenBrandSettings
from endcap.nn.crf import TAGS, Crf, IndependentTags

BYTES = 256  # 0 is padding.


class CharacterCnn(nn.Module):
    def __init__(self, size: int) -> None:
        super().__init__()
        self.embedding = nn.Embedding(BYTES, size, padding_idx=0)
        self.convolution = nn.Conv1d(size, 2 * size, 3, padding=1)

    def forward(self, spellings: Tensor) -> Tensor:
        """[words, bytes] to [words, 2 * size]"""
        filtered: Tensor = self.convolution(self.embedding(spellings).mT).relu()
        return (filtered * (spellings != 0).unsqueeze(1)).amax(2).float()


class CharacterLstm(nn.Module):
    def __init__(self, size: int) -> None:
        super().__init__()
        self.embedding = nn.Embedding(BYTES, size, padding_idx=0)
        self.lstm = nn.LSTM(size, size, bidirectional=True)

    def forward(self, spellings: Tensor) -> Tensor:
        """[words, bytes] to [words, 2 * size]"""
        _, (final, _) = self.lstm(_packed(self.embedding(spellings), spellings != 0))
        return torch.cat(list(final), 1).float()


class AdditiveAttention(nn.Module):
    """A sum of all states for each one, weighted by sigmoids rather than by a softmax."""

    def __init__(self, size: int) -> None:
        super().__init__()
        self.query = nn.Linear(size, size // 4 + 1)
        self.key = nn.Linear(size, size // 4 + 1, bias=False)
        self.weight = nn.Linear(size // 4 + 1, 1)

    def forward(self, states: Tensor, mask: Tensor) -> Tensor:
        pairs = (self.query(states).unsqueeze(2) + self.key(states).unsqueeze(1)).tanh()
        weights: Tensor = self.weight(pairs).squeeze(3).sigmoid() * mask.unsqueeze(1)
        return weights @ states


class Tagger(nn.Module):
    def __init__(self, settings: OpenBrandSettings, words: int) -> None:
        super().__init__()
        encoder = {"cnn": CharacterCnn, "lstm": CharacterLstm}.get(settings.characters)
        self.words = nn.Embedding(words, settings.word_size)
        self.characters = encoder(settings.character_size) if encoder else None
        size = settings.word_size + (2 * settings.character_size if encoder else 0)
        self.lstm = nn.LSTM(size, settings.hidden_size, bidirectional=True)
        self.attention = AdditiveAttention(2 * settings.hidden_size) if settings.attention else None
        self.dropout = nn.Dropout(settings.dropout)
        self.emission = nn.Linear(2 * settings.hidden_size, len(TAGS))
        self.output = Crf() if settings.crf else IndependentTags()

    def forward(
        self,
        words: Tensor,  # [distinct tokens]
        spellings: Tensor,  # [distinct tokens, bytes]
        tokens: Tensor,  # [batch, tokens]: indices into those two
        mask: Tensor,  # [batch, tokens]
    ) -> Tensor:
        """Each tag's score, [batch, tokens, tags]."""
        vectors = self.words(words)
        if self.characters:
            vectors = torch.cat([vectors, self.characters(spellings)], 1)
        packed, _ = self.lstm(_packed(self.dropout(vectors[tokens]), mask))
        states = self.dropout(pad_packed_sequence(packed, batch_first=True)[0])
        if self.attention:
            # The paper keeps the sum alone, in which neighbouring words look alike until late in training.
            states = states + self.attention(states, mask)
        emissions: Tensor = self.emission(states).float()
        return emissions


def _packed(vectors: Tensor, mask: Tensor) -> nn.utils.rnn.PackedSequence:
    return pack_padded_sequence(vectors, mask.sum(1).cpu(), batch_first=True, enforce_sorted=False)
