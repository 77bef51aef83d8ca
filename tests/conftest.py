import csv
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import endcap
from endcap import params, text

ROOT = Path(__file__).parent.parent
SAMPLE = ROOT / "data/sample/catalog.csv"

# dvc.yaml calls `endcap-stage`, which an activated environment has on its path.
os.environ["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"


@pytest.fixture(autouse=True)
def own_hardware():
    """A test that takes the GPU doesn't leave it to the next."""
    yield
    if runtime := sys.modules.get("endcap.nn.runtime"):
        runtime.active = runtime.Hardware()


@pytest.fixture
def workspace(tmp_path, monkeypatch):
    """An empty folder as the current directory."""
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture(scope="session")
def shared_data():
    folder = Path(os.environ.get("ENDCAP_DATA", ROOT.parent / "shared/data"))
    if not folder.is_dir():
        pytest.skip("the benchmark data is missing; set ENDCAP_DATA")
    return folder


@pytest.fixture(scope="session")
def tiny_backbone(tmp_path_factory):
    """A random two-layer BERT in Hugging Face's format, which knows the sample catalogue's words."""
    import torch
    from tokenizers import BertWordPieceTokenizer
    from transformers import BertConfig, BertModel

    with SAMPLE.open(encoding="utf-8") as file:
        known = {word for row in csv.reader(file) for word in text.words(" ".join(row[1:]))}
    characters = [chr(code) for code in range(33, 127) if not chr(code).isupper()] + list("快乐露营帐篷灯")
    pieces = sorted(known | set(characters) | {f"##{character}" for character in characters})
    vocabulary = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *pieces]
    folder = tmp_path_factory.mktemp("backbone")
    torch.manual_seed(0)
    config = BertConfig(
        vocab_size=len(vocabulary),
        hidden_size=64,
        num_hidden_layers=2,
        num_attention_heads=2,
        intermediate_size=128,
    )
    model = BertModel(config)
    model.embeddings.word_embeddings.weight.data *= 10  # Words, not positions, decide a text's vector.
    model.save_pretrained(folder)
    tokenizer = BertWordPieceTokenizer({piece: index for index, piece in enumerate(vocabulary)})
    tokenizer.save(str(folder / "tokenizer.json"))
    return folder


@pytest.fixture(scope="session")
def tiny_params(tiny_backbone):
    """Changes to params.yaml for a run of seconds. A random backbone would fail the metric floors."""
    training = {"training": {"steps": 10}}
    return {
        "backbone": str(tiny_backbone),
        "runtime": {"precision": "float32"},
        "pretrain": training | {"min_consistency": 0.0},
        "phrases": {"min_auc": 0.0},
        "miner": training | {"min_auc": 0.0},
        "generator": {"training": {"steps": 150, "learning_rate": 0.003}, "min_token_probability": 0.0},
        "generate": {"min_score": 0.02},
        "encoder": training | {"min_retrieval": 0.0},
        "coherence": training | {"min_auc": 0.0},
        "correlation": training | {"min_auc": 0.0},
        "quality": {"min_correlation": 0.0},
    }


@pytest.fixture(scope="session")
def built(tmp_path_factory, tiny_params):
    """A workspace for the sample catalogue after one real `dvc repro`. Change only a `copy`."""
    folder = tmp_path_factory.mktemp("built")
    shutil.copyfile(SAMPLE, folder / "catalog.csv")
    endcap.init(folder, [folder / "catalog.csv"])
    (folder / "params.yaml").write_text(params.render(folder / "params.yaml", tiny_params))
    done = subprocess.run(["dvc", "repro"], cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return folder


@pytest.fixture
def copy(built, tmp_path, monkeypatch):
    """A copy of the built workspace, as the current directory."""
    folder = shutil.copytree(built, tmp_path / "copy")
    monkeypatch.chdir(folder)
    return folder
