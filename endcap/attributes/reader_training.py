"""Fine-tuning the backbone to choose among a title's candidates from the text alone."""

import torch
from torch import Tensor, nn
from torch.export import Dim
from torch.nn import functional

from endcap.attributes import reader
from endcap.attributes.evidence import Candidates
from endcap.attributes.reader import Reader, Title
from endcap.attributes.settings import ReaderSettings
from endcap.attributes.words import Array
from endcap.nn import export, runtime, training
from endcap.nn.backbone import Backbone, pretrained
from endcap.nn.batching import pad
from endcap.params import Params

RUN_SIZE = 128
NEW_LAYERS_LEARNING_RATE = 2e-3


class SpanScorer(nn.Module):
    def __init__(self, backbone: Backbone) -> None:
        super().__init__()
        self.bert, self.tokenizer = backbone.bert, backbone.tokenizer
        size = self.bert.config.hidden_size
        self.shapes = nn.Embedding.from_pretrained(torch.zeros(reader.SHAPES, size), freeze=False)
        self.widths = nn.Embedding.from_pretrained(torch.zeros(reader.WIDTHS, RUN_SIZE), freeze=False)
        self.roles = nn.Linear(size, 4 * RUN_SIZE)
        self.score = nn.Linear(RUN_SIZE, 1)

    def forward(self, tokens: Tensor, shapes: Tensor, places: Tensor) -> Tensor:
        """[batch, candidates], from padded columns of `Title`."""
        states = self.bert(tokens, (tokens != 0).unsqueeze(1), extra=self.shapes(shapes))[0]
        runs = self.widths((places[:, :, 2] - places[:, :, 1]).clamp(0, reader.WIDTHS - 1))
        for index, role in enumerate(self.roles(states).float().chunk(4, 2)):
            runs = runs + role.gather(1, places[:, :, index, None].expand(-1, -1, RUN_SIZE))
        scores: Tensor = self.score(functional.gelu(runs)).squeeze(2).float()
        return scores.masked_fill(places[:, :, 3] == 0, -torch.inf)

    def scores(self, batch: list[Title]) -> Tensor:
        tokens, shapes = pad([title.tokens for title in batch]), pad([title.shapes for title in batch])
        places = pad([title.places.ravel().tolist() for title in batch]).unflatten(1, (-1, 4))
        scores: Tensor = self(tokens, shapes, places)
        return scores

    def as_reader(self) -> Reader:
        self.cpu().eval()
        length, count = Dim("length", max=reader.MOST_TOKENS + 2), Dim("count")
        example = tuple(torch.ones(shape, dtype=torch.long) for shape in ((1, 9), (1, 9), (1, 5, 4)))
        graph = export.int8(self, example, ({1: length}, {1: length}, {1: count}))
        return Reader(self.tokenizer, graph)


def train(candidates: Candidates, labels: Array, contents: list[str], params: Params) -> Reader:
    settings: ReaderSettings = params.brand.reader
    runtime.configure(params.runtime)
    model = SpanScorer(pretrained(params.backbone, settings.layers))
    right = candidates.key == labels[candidates.row]
    titles = reader.encode(model.tokenizer, candidates, contents)
    rows = [
        (title, int(right[title.candidates].argmax())) for title in titles if right[title.candidates].any()
    ]

    def loss(batch: list[tuple[Title, int]]) -> Tensor:
        scores = model.scores([title for title, _ in batch])
        return functional.cross_entropy(scores, torch.tensor([at for _, at in batch], device=scores.device))

    training.train(
        model,
        rows,
        loss,
        lambda row: len(row[0].tokens),
        settings.training,
        label="training the brand reader",
        heads=[model.shapes, model.widths, model.roles, model.score],
        head_rate=NEW_LAYERS_LEARNING_RATE,
    )
    return model.as_reader()
