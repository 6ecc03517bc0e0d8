"""Observers, as a researcher uses them. tests/ai has the long games."""

import copy
import pickle
import random

import numpy as np
import pytest
import wargame
from wargame import ArgumentError, IllegalError, Observer, Rules, battle_cry, travelbattle


def played(rules, steps, seed=1):
    state, rng = rules.new_state(seed), random.Random(seed)
    for _ in range(steps):
        state.apply(rng.choice(state.legal_actions()))
    return state


def test_the_image_and_the_parts_are_views_of_the_bytes():
    observer = Observer("battle-cry+facing")
    state = played(observer.rules, 9)
    batch = np.stack([observer.observe(state, player) for player in (0, 1)])
    image, parts = observer.layout.image(batch), observer.split(batch)
    assert batch.dtype == np.uint8 and batch.shape == (2, observer.size)
    assert image.shape == (2, *observer.layout.image_shape) and image.shape[2:] == (9, 13)
    assert np.shares_memory(image, parts["facing"]) and not np.shares_memory(image, parts["cards"])
    assert (batch <= observer.layout.maxima).all()

    # BC-S27: infantry and artillery each face one way, and cavalry none.
    figures = parts["figures"][0]
    assert (parts["facing"][0].sum(0) == (figures[[0, 2, 3, 5]].sum(0) > 0)).all()
    plain = observer.rules.split(state.observe(0))
    assert (observer.static_layout.split(observer.static(0))["hill"] == plain["hill"]).all()
    assert "hill" not in parts


class Pluck(travelbattle.Variant):
    name = "x-pluck"
    pluck = wargame.FieldArray(0, 9, initial=5, per=wargame.Per.PIECE)


def test_blue_sees_the_field_turned_with_his_own_pieces_first():
    rules = Rules("travelbattle:pitched-battle+horse-artillery", variants=[Pluck()])
    plain, oriented = Observer(rules), Observer(rules, oriented=True)
    state, rng = rules.new_state(3), random.Random(3)
    for _ in range(300):
        assert (plain.observe(state, 0) == oriented.observe(state, 0)).all()
        flat, turned = plain.observe(state, 1), oriented.observe(state, 1)
        assert (oriented.layout.image(turned) == plain.layout.image(flat)[:, ::-1, ::-1]).all()
        flat, turned = plain.split(flat), oriented.split(turned)
        for name in ("piece-side", "piece-kind", "piece-marks", "pluck"):
            assert (turned[name] == np.roll(flat[name], 32, -1)).all()
        assert (turned["piece-place"] == np.roll(flat["piece-place"], 32, -1)[[1, 0, 3, 2]]).all()
        assert (turned["edges"][0, 0, :2] == flat["edges"][0, 0, 1::-1]).all()
        seen = rng.choice(np.flatnonzero(oriented.mask(state)))
        state.apply(oriented.action(state.player, seen))
    assert turned["arms"].any()
    assert (turned["pluck/cells"][0] == 5 * turned["arms"].any(0)).all()


def test_a_mirror_swaps_left_and_right_cards():
    observer = Observer("battle-cry", oriented=True)
    identity, mirror = observer.symmetries
    state = wargame.State.load(
        "wargame position 1\nrules battle-cry:antietam\n"
        "unit union infantry 2,6\nunit confederate infantry 12,2\n"
        "hand union probe-left bombard bombard rally"
    )
    left, right = (state.parse_action(f"play probe-{side}") for side in ("left", "right"))
    assert (identity.actions[left], mirror.actions[left]) == (left, right)
    parts = observer.split(observer.observe(state, 0)[mirror.observation])
    assert np.argwhere(parts["figures"][0]).tolist() == [[6, 11]]
    hand = observer.split(observer.observe(state, 0))["cards"][0, 0]
    cards = [observer.rules.decode(action)[1] for action in (left, right)]
    assert hand[cards].tolist() == [1, 0] and parts["cards"][0, 0, cards].tolist() == [0, 1]


def test_a_direction_leads_to_a_neighbour_of_the_piece_that_was_picked():
    observer = Observer("1815:ligny")
    state = observer.rules.new_state(1, ask_forced=True)
    kinds = wargame.ActionKind
    while True:
        legal = state.legal_actions()
        kind, direction = observer.rules.decode(legal[-1])
        cell = observer.action_cells(state)[legal[-1]]
        if kind == kinds.DIRECTION:
            break
        picked = cell
        state.apply(legal[-1])
    assert cell == observer.neighbours[picked, direction] >= 0
    assert observer.action_cells()[legal[-1]] == -1
    focus = observer.split(observer.observe(state))["focus"][0].ravel()
    assert np.flatnonzero(focus).tolist() == [observer.cell_places[picked]]
    assert observer.action_places(state)[legal[-1]] == observer.cell_places[cell]
    assert np.abs(observer.cell_points[cell] - observer.cell_points[picked]).sum() == 2


@pytest.mark.parametrize("game", wargame.games())
def test_one_observer_serves_every_scenario_whose_board_is_no_larger(game):
    shipped = [Rules(f"{game}:{name}") for name in wargame.scenarios(game)]
    observer = Observer(shipped[0], oriented=True)
    room = observer.layout.image_shape[1:]
    for rules in shipped:
        if np.less_equal(rules.planes[0].shape[1:], room).all():
            assert observer.observe(rules.new_state(1), 0).shape == (observer.size,)
        else:
            with pytest.raises(ArgumentError, match="make it from a board that holds both"):
                observer.for_rules(rules)


class Ambush(battle_cry.Variant):
    """Each side has a secret number, and hexes have a wind."""

    name = "x-ambush"
    plan = wargame.FieldArray(0, 999, per=wargame.Per.SIDE, secret=True)
    wind = wargame.FieldArray(-1, 5, per=wargame.Per.CELL, value_names="calm ne e se sw w nw")

    def start(self, context):
        self.plan[0], self.plan[1] = 7, 258
        self.wind[0] = 1


def test_a_callers_fields_are_shown_and_a_secret_one_only_in_full():
    rules = Rules("battle-cry", variants=[Ambush()])
    state = rules.new_state(1)
    north = Observer(rules, oriented=True)
    parts = north.split(north.observe(state, 1))
    assert parts["plan"][:, 0].tolist() == [[2, 0], [1, 0]]
    assert np.argwhere(parts["wind"]).tolist() == [[4, 8, 12]]  # east is his west
    full = Observer(rules, full=True)
    assert full.split(full.observe(state, 1))["plan"][:, 0].tolist() == [[2, 7], [1, 0]]
    assert len(north.symmetries) == 1
    with pytest.raises(ArgumentError, match='needs the part "wind"'):
        Observer("battle-cry").observe(state, 0)


class Doubt(battle_cry.Variant):
    """Its fields have the names of one of the game's planes and of a shipped variant's field."""

    name = "x-doubt"
    values = "a b c d e f g h i j"
    cards = wargame.Field(0, 9, initial=5)
    route = wargame.Field(0, 9, initial=4)


def test_a_callers_field_does_not_hide_another_part():
    rules = Rules("battle-cry+x-doubt=a", variants=[Doubt()])
    observer = Observer(rules)
    parts = observer.split(observer.observe(rules.new_state(1), 0))
    assert len(parts) == len(observer.layout.planes) and parts["cards"].shape == (8, 1, 25)
    assert [parts[name].item() for name in ("x-doubt/cards", "x-doubt/route")] == [5, 4]


@pytest.mark.parametrize("form", ["planes", "tokens"])
def test_each_value_of_a_callers_variant_has_a_bit(form):
    for value, expected in {"b": [2, 0], "j": [0, 2]}.items():
        observer = Observer(Rules(f"battle-cry+x-doubt={value}", variants=[Doubt()]), form)
        parts = observer.split(observer.observe(observer.rules.new_state(1), 0))
        assert parts["variants/x-doubt"].ravel().tolist() == expected


@pytest.mark.parametrize("form", ["planes", "tokens"])
def test_an_observer_of_a_callers_variant_serves_the_plain_rules_with_zeros(form):
    rules, plain = Rules("battle-cry", variants=[Ambush()]), Rules("battle-cry:shiloh+facing")
    wide, own = Observer(rules, form, oriented=True), Observer(plain, form, oriented=True)
    assert wide.split(wide.observe(rules.new_state(1), 0))["variants/x-ambush"].item() == 1
    for steps in range(0, 60, 7):
        state = played(plain, steps)
        expected = own.split(own.observe(state))
        for name, part in wide.split(wide.observe(state)).items():
            if name == "tokens":  # the variant's field of cells has rows
                part = part[:, : expected[name].shape[1]]
            assert (part == expected.pop(name, 0)).all(), name
        assert not expected


def test_an_observer_of_several_rules_is_made_from_those_that_serve_all():
    duel, deep, wide = (
        f"battle-cry:{name}" for name in ("picket-duel", "chancellorsville", "seven-days")
    )
    assert Observer([duel, wide, "battle-cry"]).rules == Rules(wide)
    assert Observer([duel, deep, wide], "tokens").rules == Rules(duel)
    ambush = Rules("battle-cry", variants=[Ambush()])
    assert Observer([duel, ambush, "battle-cry:shiloh"]).rules is ambush
    with pytest.raises(ArgumentError, match="17 rows of 13.*only 9 of 39.*use tokens"):
        Observer([duel, deep, wide])
    with pytest.raises(ArgumentError, match="cannot serve"):
        Observer([duel, "1815"])


def test_a_copy_keeps_the_layout_that_it_was_given():
    small = Observer("battle-cry", oriented=True).for_rules("battle-cry:picket-duel")
    state = small.rules.new_state(1)
    assert (pickle.loads(pickle.dumps(small)).observe(state, 1) == small.observe(state, 1)).all()
    assert copy.deepcopy(small) is small


def test_mistakes_are_named():
    observer = Observer("battle-cry")
    with pytest.raises(ArgumentError, match="planes"):
        Observer("battle-cry", form="pixels")
    with pytest.raises(ArgumentError, match="cannot serve 1815"):
        observer.observe(Rules("1815").new_state(1))
    with pytest.raises(ArgumentError, match="shape"):
        observer.observe(observer.rules.new_state(1), out=np.empty(3, np.uint8))
    with pytest.raises(IllegalError, match="say whose"):
        observer.observe(observer.rules.new_state(1, explicit_chance=True))
    with pytest.raises(TypeError):
        observer.mask("a state")
    with pytest.raises(TypeError, match="expected Rules or a spec, not State"):
        Observer(observer.rules.new_state(1))
    with pytest.raises(ArgumentError, match='the form "tokens"'):
        _ = observer.token_columns
    with pytest.raises(ArgumentError, match="when chance is to act"):
        observer.static(wargame.CHANCE)
    with pytest.raises(ArgumentError, match="when the game is over"):
        observer.rules.new_state(1).text(wargame.GAME_OVER)
    text = Rules("battle-cry:picket-duel").scenario_text()
    uneven = Rules(scenario=text.replace("rows 3", "rows 4") + "row 3  .\n")
    with pytest.raises(ArgumentError, match="another outline"):
        Observer(uneven, oriented=True)
