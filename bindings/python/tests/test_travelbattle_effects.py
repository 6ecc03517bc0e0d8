"""A TravelBattle variant in Python hears, amends, causes and asks."""

from wargame import Effect, EffectType, Rules, travelbattle
from wargame.travelbattle import Phase, Result, RollKind

SCENARIO = """wargame scenario 1
game travelbattle
phase move
roads a2
unit red line a2
unit blue artillery a6
"""


def test_a_gun_fires_at_a_unit_that_moves():
    heard = []

    class OpportunityFire(travelbattle.Variant):
        name = "x-opportunity-fire"

        def destinations(self, game, piece, cells):
            return {cell for cell in cells if game.column_of(cell) == 0}

        def before(self, game, effect):
            if effect.type is EffectType.RESULT:
                effect.result = (
                    Result.PASSED if effect.kind == RollKind.TO_HIT else Result.DESTROYED
                )

        def after(self, game, effect):
            if effect.type is EffectType.MOVE:
                heard.append((game.phase, game.has_road(effect.cell), game.hits(32, effect.to)))
                game.cause(Effect(EffectType.ATTACK, piece=32, to=effect.to))
            elif effect.type is EffectType.ATTACK:
                heard.append((effect.player, effect.by_variant, effect.result, game.side_of(0)))

    state = Rules("travelbattle", scenario=SCENARIO, variants=[OpportunityFire]).new_state(seed=1)
    state.apply("move a2")
    assert len(state.legal_actions()) == 2
    state.apply("to a3")
    assert heard == [(Phase.MOVE, True, 4), (1, True, Result.DESTROYED, None)]


def test_a_variant_adds_to_the_roll_for_effect():
    class Canister(travelbattle.Variant):
        name = "x-canister"

        def weigh_roll(self, game, kind, piece, cell):
            if kind == RollKind.SHOT and (piece, cell) == (32, game.cell_of(0)):
                game.modify(1, "X-1", "for canister")

    state = Rules("travelbattle", scenario=SCENARIO, variants=[Canister]).new_state(seed=1)
    assert state.query("shot a6 a2")["effect-modifier"] == 1
