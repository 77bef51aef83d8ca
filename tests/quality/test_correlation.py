import shutil

import pandas as pd
import pytest
from endcap.stages import quality_control, train_correlation

from endcap import files, params, paths, tables
from endcap.nn.classifier import Classifier
from endcap.weekly import state


def test_a_pair_is_scored_once_for_each_model(copy, monkeypatch):
    settings = params.load()
    settings = settings.model_copy(
        update={"quality": settings.quality.model_copy(update={"min_correlation": 0.001})}
    )
    real, scored = quality_control.score, []
    monkeypatch.setattr(quality_control, "score", lambda *given: scored.append(1) or real(*given))

    def run():
        quality_control.main(settings)
        return tables.read("candidates")

    first = run()
    pd.testing.assert_frame_equal(run(), first)
    assert len(scored) == 1

    model = Classifier.load(paths.MODELS / "correlation")
    model.head[-1].bias.data += 2
    model.save(paths.MODELS / "correlation")
    assert run().score.mean() > first.score.mean()


@pytest.mark.parametrize("dropped", [0, 1])
def test_last_weeks_model_stays_unless_it_has_a_refusal_to_learn(copy, dropped):
    for folder in state.CARRIED:
        shutil.copytree(folder, state.earlier(folder), dirs_exist_ok=True)
    feedback = tables.read("feedback")
    drops = tables.read("pairs")[:dropped].assign(accepted=False, own_title="")
    tables.write("feedback", drops.reindex(columns=feedback.columns).astype(feedback.dtypes))
    train_correlation.main(params.load())
    assert ("previous_validation" in files.read_json(paths.METRICS / "correlation.json")) == bool(dropped)
