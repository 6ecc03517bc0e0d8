"""House rules for 1815 that ask, hear and cause."""

from support import play
from wargame import Bot, Effect, EffectType, Rules, waterloo


def test_a_step_costs_what_the_map_says():
    class Surveyor(waterloo.Variant):
        def step_cost(self, game, piece, origin, to, cost):
            if origin >= 0 and game.type_of(piece) is waterloo.Type.INFANTRY:
                assert game.foot_cost(origin, to) == cost
                if not game.has_brook(origin, to):
                    seen.add((game.by_road(origin, to), cost == 1))

    seen = set()
    play(Rules("1815", variants=[Surveyor]).new_state(1), 100)
    assert seen == {(True, True), (False, False)}


def test_a_caused_attack_is_heard_and_its_odds_name_the_units():
    class Ambush(waterloo.Variant):
        def phase_started(self, game, phase):
            if heard:
                return
            infantry = [p for p in game.pieces() if game.type_of(p) is waterloo.Type.INFANTRY]
            placed = [p for p in infantry if game.cell_of(p) is not None]
            heard["unit"] = next(p for p in placed if game.side_of(p) == waterloo.ALLIED)
            target = next(game.cell_of(p) for p in placed if game.side_of(p) == waterloo.FRENCH)
            around = (game.neighbour(target, each) for each in waterloo.Direction)
            beside = next(c for c in around if c is not None and game.holder_of(c) is None)
            game.cause(Effect(EffectType.MOVE, piece=heard["unit"], to=beside))
            game.cause(Effect(EffectType.ATTACK, piece=heard["unit"], to=target))

        def odds(self, game, odds):
            heard.setdefault("odds", (odds.player, odds.adjacent, odds.guns))
            odds.modifier += 1
            return odds

        def before(self, game, effect):
            if effect.type is EffectType.RESULT:
                heard.setdefault("foreseen", game.result(effect.piece, effect.to, effect.amount))

        def after(self, game, effect):
            if effect.type is EffectType.ATTACK:
                heard.setdefault("attack", (effect.piece, effect.result, effect.by_variant))

    heard = {}
    play(Rules("1815", variants=[Ambush]).new_state(1), 20)
    assert heard["odds"] == (waterloo.ALLIED, {heard["unit"]}, set())
    assert heard["attack"] == (heard["unit"], heard["foreseen"], True)


def test_the_words_say_what_follows_the_first_loss_of_an_exchange():
    rules = Rules("1815:ligny")
    state, bot = rules.new_state(1), Bot(rules, "greedy", seed=1)
    while True:
        action = bot.choose(state)
        is_loss = state.action_text(action).startswith("lose")
        if is_loss and state.view()["details"].get("after-loss") == "loss":
            break
        state.apply(action)
    assert "\nNext comes a loss; a second loss is the enemy's\n" in state.text(state.player)
