import re

import numpy as np
import pytest
import wargame
from support import ROOT, run_apart

MANUAL = (ROOT / "docs/tokens.md").read_text()
TITLES = {
    "battle-cry": "Battle Cry",
    "travelbattle": "TravelBattle",
    "1815": "1815",
    "1776": "1776",
}


def section(title):
    return MANUAL.split(f"\n## {title}\n")[1].split("\n## ")[0]


def test_the_manuals_example_runs():
    assert run_apart(re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)[0]).endswith(", 24)\n")


@pytest.mark.parametrize("game", TITLES)
def test_the_manual_has_every_part_and_size(game):
    observer = wargame.Observer(game, "tokens")
    vector, table = observer.tokens(np.zeros(observer.size, np.uint8))
    cells, features = observer.cells(0).shape
    sizes = [vector.size, *table.shape, f"{observer.size:,}", f"{cells:,} by {features}"]
    assert f"| {TITLES[game]} | {' | '.join(map(str, sizes))} |" in MANUAL

    text = section("What every game has") + section(TITLES[game])
    for layout in (observer.layout, observer.token_columns, observer.cell_columns):
        assert [name for name in layout.slices if f"`{name}`" not in text] in ([], ["tokens"])


def test_a_batchs_tables_and_actions_are_its_states():
    specs = ["battle-cry:antietam", "battle-cry:shiloh+facing"]
    observer = wargame.Observer(specs[0], "tokens", oriented=True)
    batch = wargame.Batch(specs, 4, seed=1, observer=observer)
    for _ in range(5):
        batch.step(batch.masks.shape[1] - 1 - batch.masks[:, ::-1].argmax(axis=1))
    vectors, tables = observer.tokens(batch.observations)
    assert np.shares_memory(tables, batch.observations)
    assert vectors[:, 0].tolist() == batch.players.tolist()
    rows = observer.action_tokens(batch.observations)
    for index in range(4):
        state = batch.state(index)
        assert np.array_equal(rows[index], observer.action_tokens(state))
        named = {row for row in rows[index] if row >= 0}
        assert named >= {piece["id"] for piece in state.view(state.player)["pieces"]}


def test_only_tokens_have_tables():
    planes, tokens = wargame.Observer("1815"), wargame.Observer("1815", "tokens")
    observation = np.zeros(planes.size, np.uint8)
    for call, argument in ((planes.tokens, observation), (planes.cells, 0)):
        with pytest.raises(wargame.ArgumentError, match="tokens"):
            call(argument)
    for wrong in (observation, np.zeros(tokens.size, np.float32)):
        with pytest.raises(wargame.ArgumentError, match=f"{tokens.size} bytes"):
            tokens.action_tokens(wrong)


@pytest.mark.parametrize("game", TITLES)
def test_any_bytes_give_rows_within_the_table(game):
    observer = wargame.Observer(game, "tokens")
    noise = np.random.default_rng(1).integers(0, 16, (20, observer.size), np.uint8)
    rows = observer.action_tokens(noise)
    assert rows.min() == -1 and rows.max() < observer.tokens(noise)[1].shape[1]
