"""flan-t5-small as a peer for the title generator."""

from dataclasses import dataclass
from typing import Any

import pandas as pd
import torch
from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

from benchmarks import overlap
from endcap.nn.batching import pad, predict
from endcap.nn.training import train
from endcap.settings import Training

NAME = "google/flan-t5-small"
EPOCHS = 8
Pair = tuple[list[int], list[int]]


@dataclass
class Flan:
    model: Any
    tokenizer: Any

    def encode(self, texts: list[str], limit: int = 36) -> list[list[int]]:
        return list(self.tokenizer(texts, truncation=True, max_length=limit).input_ids)

    def write(self, texts: list[str]) -> list[str]:
        def run(batch: list[list[int]]) -> list[str]:
            inputs = pad(batch)
            written = self.model.generate(inputs, attention_mask=inputs != 0, num_beams=4, max_new_tokens=24)
            return list(self.tokenizer.batch_decode(written, skip_special_tokens=True))

        return predict(self.model, self.encode(texts), run, len)

    def loss(self, batch: list[Pair]) -> torch.Tensor:
        inputs, labels = pad([source for source, _ in batch]), pad([title for _, title in batch], -100)
        loss: torch.Tensor = self.model(inputs, attention_mask=inputs != 0, labels=labels).loss
        return loss


def fine_tuned(training: pd.DataFrame, validation: pd.DataFrame) -> Flan:
    """With the weights of its best epoch by validation ROUGE-L. It stops at the second that is no better."""
    model = AutoModelForSeq2SeqLM.from_pretrained(NAME, attn_implementation="eager")
    flan, checks = (
        Flan(model, AutoTokenizer.from_pretrained(NAME)),
        validation.iloc[:: 1 + len(validation) // 500],
    )
    curve = train(
        model,
        list(zip(flan.encode(list(training.text)), flan.encode(list(training.title), 24), strict=True)),
        flan.loss,
        lambda pair: len(pair[0]) + len(pair[1]),
        Training(steps=10**6, epochs=EPOCHS, batch_size=32, learning_rate=1e-3),
        label="fine-tuning flan-t5-small",
        validate=lambda: overlap.scores(flan.write(list(checks.text)), list(checks.title), [])["rougeL"],
        validations=EPOCHS,
        patience=2,
    )
    print("validation ROUGE-L by epoch:", [point["validation"] for point in curve if "validation" in point])
    return flan
