import gymnasium
import pytest
import wargame.gymnasium
from specs import research_examples


# Those of the other sections need PyTorch, a cluster or a language model, or take long.
@pytest.mark.parametrize(
    ("section", "at", "outcome"),
    [
        ("Gymnasium", 1, "planes['figures'].shape == (256, 6, 9, 13)"),
        ("PettingZoo", 0, "env.position.is_over and not env.agents"),
        ("Batches", 0, "gains.shape == (256, 2)"),
        ("A half at a time", 0, "batch.state(0).clock > 0"),
        ("Whole moves", 0, "'to 1846' not in map(state.action_text, state.legal_actions())"),
    ],
)
def test_an_example_of_the_manual(section, at, outcome):
    names = {"gymnasium": gymnasium, "wargame": wargame}
    exec(research_examples(section)[at], names)
    assert eval(outcome, names)
