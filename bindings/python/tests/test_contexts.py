"""What hooks are told agrees with the view, and what they do shows in it."""

import dataclasses
import inspect

import pytest
import wargame
from support import play
from wargame import REFEREE, Rules, battle_cry, revolution, travelbattle, waterloo

FIGHT = """wargame position 1
rules battle-cry:antietam+mine
unit union infantry 13,5
unit confederate cavalry 12,4
"""


def rules_with(module, spec, **hooks):
    return Rules(spec, variants=[type("Mine", (module.Variant,), hooks)])


def word(member):
    return member.name.lower().replace("_", "-")


def compare_with_view(module, spec, compare):
    """Calls compare(game, view) from within a hook, at a position some way into a game."""

    def check(self, game):
        if views:
            compare(game, views.pop())

    views = []
    state = rules_with(module, spec, check=check).new_state(1)
    play(state, 150)
    views.append(state.view(REFEREE))
    state.check()
    assert views == []


def compare_boards(module, game, view):
    directions = [word(each) for each in module.Direction]
    assert (game.active, directions) == (view["active"], view["board"]["directions"])
    cell = view["cells"][len(view["cells"]) // 2]
    assert game.cell_named(cell["label"]) == cell["id"] and game.cell_named("nowhere") is None
    neighbours = {game.neighbour(cell["id"], each) for each in module.Direction} - {None}
    assert {game.distance(cell["id"], other) for other in neighbours} == {1}
    assert None in [game.neighbour(0, each) for each in module.Direction]


@pytest.mark.parametrize("module", [battle_cry, travelbattle, waterloo, revolution])
@pytest.mark.parametrize("hook", ["configure", "prepare", "start"])
def test_every_call_fits_its_c_function(module, hook):
    """Many are out of place here, which is for the library to say: none may fail in Python."""
    samples = {
        "str": "done",
        "Effect": wargame.Effect(wargame.EffectType.END),
        "Filter": revolution.SP,
        "Iterable[int]": {0},
        "Move": battle_cry.Move(0, 0, 1, {0}, {1}, set(), set()),
    }

    def call_all(self, game):
        for name in sorted(names):
            member = getattr(game, name)
            if callable(member):
                parameters = inspect.signature(member).parameters.values()
                needed = [p for p in parameters if p.default is p.empty and p.kind < p.VAR_KEYWORD]
                member(*(samples.get(each.annotation, 0) for each in needed))
            names.remove(name)

    names = {name for name in dir(module.Game) if not name.startswith("_")} - {"fail", "push"}
    with pytest.raises(wargame.VariantError, match='the variant "mine"'):
        rules_with(module, module.Variant.game, **{hook: call_all})
    assert not names


@pytest.mark.parametrize(
    "module, on_board",
    [
        (battle_cry, lambda game: game.pieces() + game.ordered()),
        (travelbattle, lambda game: list(game.pieces())),
        (waterloo, lambda game: [p for p in game.pieces() if game.cell_of(p) is not None]),
        (revolution, lambda game: game.cells_with(revolution.EVERYBODY)),
    ],
)
def test_prepare_sees_an_empty_board(module, on_board):
    seen = []
    rules_with(module, module.Variant.game, prepare=lambda self, game: seen.append(on_board(game)))
    assert seen == [[]]


def test_battle_cry_asks():
    def compare(game, view):
        compare_boards(battle_cry, game, view)
        pieces = {piece["id"]: piece for piece in view["pieces"] if piece["cell"] is not None}
        assert (game.turn, game.pieces()) == (view["turn"], sorted(pieces))
        assert set(game.ordered()) == {id for id in pieces if "ordered" in pieces[id]["marks"]}
        for id, piece in pieces.items():
            cell, side, is_general = piece["cell"], piece["side"], piece["arm"] == "general"
            assert (game.cell_of(id), game.side_of(id)) == (cell, side)
            assert word(game.arm_of(id)) == piece["arm"]
            marks = {word(mark) for mark in battle_cry.Marks if mark in game.marks_of(id)}
            assert marks == set(piece["marks"]) - {"selected"}
            assert cell in (game.general_cells if is_general else game.unit_cells)(side)
            here = game.unit_at(cell), game.general_at(cell)
            assert (here[is_general], here[not is_general]) == (id, game.partner_of(id))
            if not is_general:
                assert game.kind_of(id) == game.kind_named(piece["kind"])
                assert (
                    game.figures(id) == piece["strength"] == piece["full"] - game.figures_lost(id)
                )
        woods = {cell["id"] for cell in view["cells"] if cell["terrain"] == "woods"}
        assert game.terrain_cells(game.terrain_named("woods")) == woods
        assert game.terrain_at(min(woods)) == game.terrain_named("woods")
        centre = {cell["id"] for cell in view["cells"] if "centre" in cell["zones"]}
        assert game.section(battle_cry.Card.PROBE_CENTRE) == centre
        assert game.home_row(1) == set(range(13))
        for hand in view["hands"]:
            held = [word(c) for c in battle_cry.Card for _ in range(game.hand(hand["side"], c))]
            assert sorted(held) == sorted(hand["cards"]) and len(held) == game.hand(hand["side"])
        assert game.die_roll() == wargame.Roll((2, 1, 1, 1, 1))
        east = battle_cry.Direction.E
        assert game.within_arc(1, east, {0, 2, 3}) == {2, 3} and not game.in_arc(1, east, 0)

    compare_with_view(battle_cry, "battle-cry", compare)


def test_battle_cry_floods_and_plans_as_the_rules_do():
    def reach(self, game, move, cells):
        assert game.flood(move) - {move.origin} == cells - {move.origin}
        shorter = game.flood(dataclasses.replace(move, allowance=1))
        assert all(game.distance(move.origin, cell) <= 1 for cell in shorter)
        compared.add("move")

    def retreat_odds(self, game, retreat, weights):
        asked = retreat.piece, retreat.cell, retreat.came_from, retreat.flags, retreat.range
        assert game.plan_retreat(*asked) == retreat
        compared.add("retreat")

    compared = set()
    rules = rules_with(battle_cry, "battle-cry", reach=reach, retreat_odds=retreat_odds)
    play(rules.new_state(1), 500)
    assert compared == {"move", "retreat"}


def test_battle_cry_takes_added_dice():
    def modifiers(self, game, attack):
        game.add_dice(2, "X-1", f"a range of {attack.distance}")

    state = wargame.State.load(FIGHT, rules_with(battle_cry, "battle-cry", modifiers=modifiers))
    answer = state.query("attack 13,5 12,4")
    assert answer["dice"] == 4 + 2
    assert {"rule": "X-1", "text": "a range of 1", "value": 2} in answer["modifiers"]


def test_battle_cry_takes_new_cards_faces_and_names():
    def configure(self, game):
        game.define("order-card lull orders none\ncard lull 40\nface smoke nothing")
        game.define("side-names Blue Grey\namend die battle sabers smoke")

    def acts_as(self, game, card):
        return game.card_named("lull") if card < battle_cry.Card.BOMBARD else None

    def card_played(self, game, card):
        if card == game.card_named("lull"):
            assert (card, game.card, game.card_kinds, game.copies(card)) == (25, 25, 26, 40)
            assert game.die_roll().weights[game.face_named("smoke")] == 1
            heard.add(game.side_name(game.active))

    heard = set()
    hooks = {"configure": configure, "acts_as": acts_as, "card_played": card_played}
    play(rules_with(battle_cry, "battle-cry", **hooks).new_state(1), 60)
    assert heard == {"Blue", "Grey"}


def test_battle_cry_acts():
    def start(self, game):
        first, second = [piece for piece in game.pieces() if game.partner_of(piece) is None][:2]
        free = [cell for cell in range(113) if game.may_enter(first, cell)]
        game.place(first, free[0])
        loser = game.side_of(second)
        game.eliminate(second, "X-1")
        added = game.add_unit(0, battle_cry.Arm.CAVALRY, free[1], 2)
        expected.update(cells={first: free[0], second: None, added: free[1]}, loser=loser)

    expected = {}
    configure = lambda self, game: game.define("spare-units")  # noqa: E731
    state = rules_with(battle_cry, "battle-cry", configure=configure, start=start).new_state(1)
    cells = {piece["id"]: piece["cell"] for piece in state.view()["pieces"]}
    assert {id: cells.get(id) for id in expected["cells"]} == expected["cells"]
    assert state.scores[1 - expected["loser"]] == 1


def test_travelbattle_asks():
    def compare(game, view):
        compare_boards(travelbattle, game, view)
        assert game.turn == view["turn"]
        assert game.pieces() == {piece["id"] for piece in view["pieces"]}
        for piece in view["pieces"]:
            id, cell = piece["id"], piece["cell"]
            assert (game.cell_of(id), game.side_of(id)) == (cell, piece["side"])
            assert word(game.arm_of(id)) == piece["arm"]
            assert game.kind_of(id) == game.kind_named(piece["kind"])
            assert game.brigade_of(id) == piece.get("brigade", 0)
            assert id in game.pieces(cell=cell, side=piece["side"])
            assert (id in game.pieces(mark=travelbattle.Mark.MOVED)) == ("moved" in piece["marks"])
            assert not game.has_room(id, cell)
        for cell in view["cells"]:
            assert word(game.terrain_at(cell["id"])) == cell["terrain"]

    compare_with_view(travelbattle, "travelbattle", compare)


def test_1815_asks():
    def compare(game, view):
        compare_boards(waterloo, game, view)
        assert (game.turn, word(game.phase)) == (view["turn"], view["phase"])
        for piece in view["pieces"]:
            id, cell, side = piece["id"], piece["cell"], piece["side"]
            assert (game.cell_of(id), game.side_of(id)) == (cell, side) and id in game.pieces()
            assert (game.name_of(id), game.piece_named(piece["name"])) == (piece["name"], id)
            assert game.title_of(id) == piece["short-title"]
            assert word(game.type_of(id)) == piece["kind"]
            assert word(game.army_of(id)) == piece["army"]
            assert (game.status_of(id) is waterloo.Status.ON_MAP) == (cell is not None)
            assert (waterloo.Marks.MOVED in game.marks_of(id)) == ("moved" in piece["marks"])
            if cell is not None and piece["kind"] != "leader":
                assert game.holder_of(cell) == side
        gates = {cell["id"] for cell in view["cells"] if "gate" in cell.get("features", [])}
        assert {game.gate_cell(gate) for gate in game.gates()} == gates
        assert game.gate_at(game.gate_cell(1)) == 1 and game.gate_name(0) != game.gate_name(1)
        assert (game.gate_name(2), game.gate_title(2)) == ("liege", "Liège")
        hill = next(cell for cell in view["cells"] if "high-ground" in cell.get("features", []))
        assert game.height_at(hill["id"]) is waterloo.Height.HIGH_GROUND

    compare_with_view(waterloo, "1815", compare)


def test_1776_asks():
    def compare(game, view):
        compare_boards(revolution, game, view)
        assert len(game.cells()) == len(view["cells"])
        for side in (revolution.BRITISH, revolution.AMERICAN):
            for kind in revolution.Kind.BR, revolution.Kind.CA, revolution.Kind.SUP:
                counts = {}
                for piece in view["pieces"]:
                    if (piece["side"], piece["kind"]) == (side, word(kind)):
                        counts[piece["cell"]] = counts.get(piece["cell"], 0) + piece["strength"]
                counts.pop(None, None)
                units = revolution.only(kind) & revolution.owned_by(side)
                assert {cell: game.count(cell, units) for cell in game.cells_with(units)} == counts
        assert game.cells_with(revolution.NOBODY) == [] != game.cells_with(revolution.SP)
        canada = next(cell for cell in view["cells"] if "canada" in cell.get("zones", []))
        assert game.area_of(canada["id"]) == game.area_named("canada") in game.areas()
        for edge in view["edges"]:
            if edge["kind"] in ("brook", "river"):
                direction = revolution.Direction[edge["direction"].upper()]
                assert word(game.hexside(edge["cell"], direction)) == edge["kind"]

    compare_with_view(revolution, "1776", compare)
