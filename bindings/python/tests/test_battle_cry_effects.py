"""A Battle Cry variant in Python hears, amends and causes effects."""

from wargame import Effect, EffectType, Rules, battle_cry
from wargame.battle_cry import Arm, Outcome

SCENARIO = """wargame scenario 1
game battle-cry
name duel
south union
first union
hand-size union 1
hand-size confederate 1
victory union 2
victory confederate 2
hexes woods 12,4
unit union infantry 13,5
unit confederate infantry 12,4
hand union probe-centre
hand confederate probe-centre
"""


def test_an_attack_is_caused_out_of_turn_and_amended():
    heard = []

    class Ambush(battle_cry.Variant):
        def card_played(self, game, card):
            woods, field = game.cell_named("12,4"), game.cell_named("13,5")
            hidden, enemy = game.unit_at(woods), game.unit_at(field)
            heard.append(game.attack_dice(enemy, field, hidden, woods))
            heard.append((game.hex(woods).cover, game.hex(woods).open_to == set(Arm)))
            game.cause(Effect(EffectType.ATTACK, piece=hidden, to=field))

        def before(self, game, effect):
            if effect.type == EffectType.RESULT:
                effect.amount, effect.result = 1, 0
            return effect

        def after(self, game, effect):
            if effect.type == EffectType.ATTACK:
                heard.append((effect.player, effect.result, effect.by_variant))
                heard.append(game.figures(game.unit_at(effect.to)))

    state = Rules(scenario=SCENARIO, variants=[Ambush]).new_state(1)
    state.apply("play probe-centre")
    assert heard == [3, (-1, True), (1, Outcome.HELD, True), 3]
