"""The measures of ESTC's Table 2, from the standard libraries, on lower-cased text."""

from statistics import mean
from types import SimpleNamespace

from nltk.translate.bleu_score import SmoothingFunction, sentence_bleu
from nltk.translate.meteor_score import meteor_score
from rouge_score.rouge_scorer import RougeScorer
from sacrebleu import corpus_bleu

from endcap import text

ROUGES = ["rouge1", "rouge2", "rougeL"]
NO_SYNONYMS = SimpleNamespace(synsets=lambda word: [])  # WordNet is a download of its own.


def scores(written: list[str], references: list[str], training_titles: list[str]) -> dict[str, float]:
    pairs = [(text.words(ours), text.words(theirs)) for ours, theirs in zip(written, references, strict=True)]
    scorer = RougeScorer(ROUGES, tokenizer=SimpleNamespace(tokenize=text.words))
    rouges = list(map(scorer.score, references, written, strict=True))
    known, smoothing = set(map(text.key, training_titles)), SmoothingFunction().method1
    shares = {
        "sacrebleu": corpus_bleu(written, [references], lowercase=True).score / 100,
        **{name: mean(row[name].fmeasure for row in rouges) for name in ROUGES},
        "bleu": mean(float(sentence_bleu([b], a, smoothing_function=smoothing)) for a, b in pairs),
        "meteor": mean(meteor_score([b], a, wordnet=NO_SYNONYMS) for a, b in pairs),
        "difference_rate": mean(text.key(title) not in known for title in written),
    }
    return {name: round(100 * share, 1) for name, share in shares.items()}
