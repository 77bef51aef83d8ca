"""Fine-tuning the backbone to choose among a title's candidates from the text alone."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from endcap.attributes import reader
from endcap.attributes.evidence import Candidates
from endcap.attributes.reader import Reader, Title
from endcap.attributes.settings import ReaderSettings
from endcap.attributes.words import Array
from endcap.nn import runtime, training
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

    def forward(self, batch: list[Title]) -> Tensor:
        """[batch, candidates]"""
        tokens, shapes = pad([title.tokens for title in batch]), pad([title.shapes for title in batch])
        states = self.bert(tokens, (tokens != 0).unsqueeze(1), extra=self.shapes(shapes))[0]
        widths = pad([reader.widths(title).tolist() for title in batch], -1)
        runs = self.widths(widths.clamp(min=0))
        for index, role in enumerate(self.roles(states).float().chunk(4, 2)):
            places = pad([title.places[:, index].tolist() for title in batch])
            runs = runs + role.take_along_dim(places.unsqueeze(2), 1)
        scores: Tensor = self.score(functional.gelu(runs)).squeeze(2).float()
        return scores.masked_fill(widths < 0, -torch.inf)

    def as_reader(self) -> Reader:
        weights = {name: tensor.cpu().contiguous().numpy() for name, tensor in self.state_dict().items()}
        return Reader(self.tokenizer, weights, len(self.bert.layers), self.bert.config.num_attention_heads)


def train(
    candidates: Candidates, labels: Array, contents: list[str], params: Params, start: Reader | None
) -> Reader:
    settings: ReaderSettings = params.brand.reader
    runtime.configure(params.runtime)
    model = SpanScorer(pretrained(params.backbone, settings.layers))
    if start:
        model.load_state_dict({name: torch.from_numpy(array) for name, array in start.weights.items()})
    right = candidates.key == labels[candidates.row]
    titles = reader.encode(model.tokenizer, candidates, contents)
    rows = [
        (title, int(right[title.candidates].argmax())) for title in titles if right[title.candidates].any()
    ]

    def loss(batch: list[tuple[Title, int]]) -> Tensor:
        scores = model([title for title, _ in batch])
        return functional.cross_entropy(scores, torch.tensor([at for _, at in batch], device=scores.device))

    new_layers = nn.ModuleList([model.shapes, model.widths, model.roles, model.score])
    training.train(
        model,
        rows,
        loss,
        lambda row: len(row[0].tokens),
        settings.training,
        label="training the brand reader",
        groups=[
            {"params": [weight for weight in model.bert.parameters() if weight.requires_grad]},
            {"params": list(new_layers.parameters()), "lr": NEW_LAYERS_LEARNING_RATE},
        ],
        warm=start is not None,
    )
    return model.as_reader()
