import pickle
import traceback

import pytest
import wargame
from ports import Amateurs, Attrition, Exchange, HorseGuns
from support import DUEL, GAMES, ROOT, build_fog, play
from wargame import (
    REFEREE,
    Cell,
    Field,
    FieldArray,
    Modifier,
    Per,
    Roll,
    Rules,
    battle_cry,
    revolution,
    step,
    travelbattle,
    waterloo,
)
from wargame.variant import hooks_of

BASES = dict(
    zip(GAMES, (each.Variant for each in (battle_cry, travelbattle, waterloo, revolution)))
)


class Fog(battle_cry.Variant):
    """examples/plugin/fog.c, in Python."""

    rules = "FOG-1 FOG-2"
    visibility = Field(1, 5)

    def targets(self, game, unit, cells):
        game.cite("FOG-1", "the target is lost in the fog")
        reach = self.visibility if self.visibility < 5 else 99
        return {cell for cell in cells if game.distance(game.cell_of(unit), cell) <= reach}

    def turn_started(self, game, player):
        if game.turn > 1 and self.visibility < 5:
            game.push(self.fog, player)

    @step("A die is rolled for the fog.", rule="FOG-2", roll=Roll())
    def fog(self, game, pending):
        if pending.value + 1 >= 5:
            self.visibility += 1
            thins = "The fog thins: units see {hexes} hexes."
            sentence = thins if self.visibility < 5 else "The fog lifts."
            game.emit("fog", sentence, rules="FOG-2", hexes=self.visibility)

    def view(self, game, viewer):
        game.show("Fog", f"range {self.visibility}" if self.visibility < 5 else "lifted")


def transcript(rules, steps=300):
    """A game by the heuristic and a little chance, in words that do not depend on numbering."""
    record, rng = rules.new_record(3), wargame.Rng(3)
    state, offered = record.state, []
    while len(offered) < steps and not state.is_over:
        ratings = {state.action_text(action): rating for action, rating in state.ratings().items()}
        offered.append(ratings)
        texts = sorted(ratings)
        record.apply(max(texts, key=ratings.get) if rng.below(4) else rng.choice(texts))
    # Under a caller's variant, only the player to act is told what is barred.
    pieces = [{**piece, "barred": None} for piece in state.view(0)["pieces"]]
    return offered, record.events(REFEREE), pieces


@pytest.mark.parametrize(
    "spec, port",
    [
        ("battle-cry", Exchange),
        ("battle-cry", Attrition),
        ("travelbattle", HorseGuns),
        ("1776+inverted-counters", Amateurs),
    ],
)
def test_a_port_plays_as_the_original(spec, port):
    original = transcript(Rules(f"{spec}+{port.summary}"))
    assert transcript(Rules(spec, variants=[port])) == original != transcript(Rules(spec))


def test_a_plugin_plays_as_its_port(tmp_path):
    path = build_fog(tmp_path)
    rules = Rules("battle-cry", variants=[wargame.Plugin(path)])
    port = Rules("battle-cry", variants=[type("Port", (Fog,), {"name": rules.spec.split("+")[1]})])
    assert transcript(pickle.loads(pickle.dumps(rules))) == transcript(port)
    assert rules.new_state(1).view() == port.new_state(1).view()
    with pytest.raises(wargame.ArgumentError, match='not for the game "1815"'):
        Rules("1815", variants=[wargame.Plugin(path)])
    with pytest.raises(wargame.VariantError, match="no plug-in"):
        wargame.Plugin(wargame._ffi.__file__)


def test_1815_obeys_its_hooks():
    class Mud(waterloo.Variant):
        def step_cost(self, game, piece, origin, to, cost):
            return None if game.type_of(piece) is waterloo.Type.CAVALRY else waterloo.BARRED

        def stepped(self, game, piece, origin):
            if origin is not None:
                movers[game.name_of(piece)] = game.distance(origin, game.cell_of(piece))

    movers = {}
    state = Rules("1815", variants=[Mud]).new_state(1)
    play(state, 200)
    kinds = {piece["name"]: piece["kind"] for piece in state.view()["pieces"]}
    assert {(kinds[name], distance) for name, distance in movers.items()} == {("cavalry", 1)}


@pytest.mark.parametrize("game", GAMES)
def test_hooks_that_hand_back_what_they_are_given_change_nothing(game):
    called = set()

    def idle(name):
        return lambda self, game, *args: called.add(name)

    hooks = hooks_of(BASES[game])
    variant = type("Idle", (BASES[game],), {name: idle(name) for name in hooks})
    assert transcript(Rules(game, variants=[variant])) == transcript(Rules(game))
    assert len(called) > len(hooks) / 2


def test_variants_are_on_unless_the_spec_says_otherwise():
    assert Rules(DUEL, variants=[Fog]).spec == f"{DUEL}+fog"
    assert Rules(scenario=Rules(DUEL).scenario_text(), variants=[Fog()]).spec.endswith("+fog")
    off = Rules(f"{DUEL}+FOG=off", variants=[Fog])
    assert pickle.loads(pickle.dumps(off)).spec == off.spec == DUEL
    assert off.amended("fog").spec == f"{DUEL}+fog"
    listed = wargame.catalog([Fog])["games"][0]["variants"][-1]
    assert (listed["name"], listed["summary"]) == ("fog", Fog.__doc__)


def test_a_game_with_a_variant_is_saved_pickled_and_studied():
    rules = Rules("battle-cry", variants=[Fog])
    state = rules.new_state(1)
    play(state, 100)
    assert state.view()["fields"]["visibility"] > 1
    twin = pickle.loads(pickle.dumps(state))
    assert twin.view(REFEREE) == state.view(REFEREE)
    twin.apply(wargame.Bot(rules).choose(twin))
    state.copy_from(twin)
    assert state.save() == twin.save()
    assert wargame.State.load(state.save(), Rules.load(state.save(), [Fog])).hash == state.hash
    with pytest.raises(wargame.SpecError, match="fog"):
        wargame.State.load(state.save())

    rows = wargame.balance("battle-cry+turn-cap=30", [Attrition, "strength-loss"], games=4).rows
    assert rows[1].variant == "attrition" and rows[1].levels == rows[2].levels != rows[0].levels


def test_a_field_reveals_a_pieces_secrets_to_the_other_player():
    class Ambush(battle_cry.Variant):
        plan = FieldArray(0, 9, per=Per.PIECE, secret=True)
        spotted = FieldArray(per=Per.PIECE, reveals=True)

        def start(self, game):
            self.plan[0], self.plan[1], self.spotted[1] = 5, 7, 1

    state = Rules("battle-cry", variants=[Ambush]).new_state(seed=1)

    def plans(viewer):
        return [piece.get("fields", {}).get("plan") for piece in state.view(viewer)["pieces"][:2]]

    (owner,) = {piece["side"] for piece in state.view(0)["pieces"][:2]}
    assert plans(owner) == [5, 7]
    assert plans(1 - owner) == [None, 7]
    assert plans(wargame.SPECTATOR) == [None, None]


def test_values_lines_secrets_and_dice():
    class Omens(battle_cry.Variant):
        values = "fair foul"
        several_values = True
        keywords = "omen"
        omen = FieldArray(0, 9, per=Per.SIDE, secret=True)

        def read(self, game, words):
            if game.cell_named(words[1]) is None:
                game.fail("no such hex", "O-1")
            game.config["cell"] = game.cell_named(words[1])

        def start(self, game):
            seen.append((game.values, game.is_on("facing")))
            game.push(self.augur, 1, 7)

        @step(faces="dull bright")
        def augur(self, game, pending):
            self.omen[1] = pending.args[0] + pending.tally[1]
            cell, gift = Cell(game.config["cell"]), [Modifier("O-2", "a gift", 2)]
            game.emit("omen", "At {cell}: {modifiers}", seen_by=[1], cell=cell, modifiers=gift)

        @augur.roll
        def _two_loaded_dice(self, game, pending):
            return Roll([0, 1], dice=2, seen_by=[1])

        def resample(self, game, viewer, rng):
            self.omen[1 - viewer] = 1 + rng.below(3)

    seen = []
    scenario = "wargame scenario 1\ngame battle-cry\ninclude antietam\nomen 13,5\n"
    record = Rules("battle-cry+omens=foul", scenario=scenario, variants=[Omens]).new_record(1)
    assert seen[-1] == ({"foul"}, False)
    assert [event["text"] for event in record.events(1) if event["type"] in ("rolled", "omen")] == [
        "Rolled for augur: bright, bright.",
        "At 13,5: +2 a gift",
    ]
    assert not any(event["type"] in ("rolled", "omen") for event in record.events(0))
    assert record.state.view(1)["fields"]["omen"] == [None, 9]
    guess = record.state.copy()
    guess.resample(0, 1)
    assert guess.view(1)["fields"]["omen"][1] in (1, 2, 3)

    with pytest.raises(wargame.TextError, match="no such hex") as caught:
        Rules("battle-cry+omens=fair", scenario=scenario + "omen 99,9\n", variants=[Omens])
    assert (caught.value.rule, caught.value.line) == ("O-1", 5)


def play_until_it_fails(state, kind, match=None):
    """The action that fails must leave the state as it was."""
    bot = wargame.Bot(state.rules, "random", 1)
    with pytest.raises(kind, match=match) as caught:
        for _ in range(2000):
            before = state.save()
            state.apply(bot.choose(state))
    assert state.save() == before
    return caught.value


@pytest.mark.parametrize("game, hook", list(zip(GAMES, ("rolled", "moved", "stepped", "stepped"))))
def test_an_exception_reaches_the_caller_and_changes_nothing(game, hook):
    def faulty_hook(self, game, *args):
        self.count = 1
        if armed:
            raise KeyError("mine")

    armed = True
    variant = type("Faulty", (BASES[game],), {hook: faulty_hook, "count": Field()})
    state = Rules(game, variants=[variant]).new_state(1)
    error = play_until_it_fails(state, KeyError, "mine")
    frames = [frame.name for frame in traceback.extract_tb(error.__traceback__)]
    assert frames[0] == "play_until_it_fails" and frames[-1] == "faulty_hook"
    armed = False
    assert len(play(state, 20)) == 20


@pytest.mark.parametrize(
    "hook, ask",
    [
        ("view", lambda state: state.view()),
        ("check", lambda state: state.check()),
        ("victory_flags", lambda state: state.scores),
        ("resample", lambda state: wargame.Bot(state.rules).choose(state)),
        ("turn_started", lambda state: wargame.Batch(state.rules, 4, threads=2)),
        ("picked", lambda state: wargame.match(state.rules, threads=2)),
        ("card_played", lambda state: state.odds(state.legal_actions()[0])),
        ("prepare", lambda state: state.rules.amended("facing")),
    ],
)
def test_an_exception_comes_through_every_kind_of_call(hook, ask):
    def faulty_hook(self, game, *args):
        if armed:
            raise SystemExit(3)

    armed = False
    variant = type("Faulty", (battle_cry.Variant,), {hook: faulty_hook})
    state = Rules("battle-cry", variants=[variant]).new_state(1)
    armed = True
    with pytest.raises(SystemExit):
        ask(state)


@pytest.mark.parametrize(
    "hook, method, kind, words",
    [
        ("base_dice", lambda self, game, attack, dice: -1, wargame.VariantError, "faulty"),
        ("base_dice", lambda self, game, attack, dice: 1.5, TypeError, "faulty.base_dice"),
        ("base_dice", lambda self, game, attack, dice: 2**32, wargame.ArgumentError, "from"),
        ("modifiers", lambda self, game, attack: 1, TypeError, "takes no answer"),
        ("targets", lambda self, game, unit, cells: {10**6}, wargame.ArgumentError, "from 0"),
        ("targets", lambda self, game, *_: setattr(self, "n", 1), wargame.VariantError, "change"),
        ("picked", lambda self, game, piece: setattr(self, "n", 2), wargame.VariantError, "range"),
        ("plan_move", lambda s, g, move: setattr(move, "pace", 1), wargame.VariantError, "pace"),
        ("plan_move", lambda s, g, move: setattr(move, "piece", -5), wargame.VariantError, "piece"),
        ("picked", lambda self, game, piece: game.push(Fog.fog, 0), wargame.ArgumentError, "step"),
        ("picked", lambda self, game, piece: Fog().visibility, wargame.UsageError, "own variant"),
        ("picked", lambda self, game, piece: game.fail("no", "X-1"), wargame.VariantError, "X-1"),
    ],
)
def test_a_faulty_answer_is_refused(hook, method, kind, words):
    variant = type("Faulty", (battle_cry.Variant,), {hook: method, "n": Field()})
    play_until_it_fails(Rules("battle-cry", variants=[variant]).new_state(1), kind, words)


def test_a_faulty_description_is_refused():
    with pytest.warns(UserWarning, match='did you mean "turn_started"'):
        type("Typo", (battle_cry.Variant,), {"turn_start": lambda self, game, player: None})
    with pytest.raises(TypeError, match='hook "strength"'):
        Rules("1776", variants=[type("Clash", (revolution.Variant,), {"strength": Field()})])
    with pytest.raises(wargame.VariantError, match="facing"):
        Rules("battle-cry", variants=[type("Facing", (battle_cry.Variant,), {})])
    with pytest.raises(TypeError, match="Variant of a game"):
        Rules("battle-cry", variants=[type("Vague", (wargame.Variant,), {})])
    with pytest.raises(TypeError, match="a spec names"):
        Rules("battle-cry", variants=["facing"])
    with pytest.raises(wargame.UsageError, match="hooks"):
        Fog().visibility = 2


def aiming(hexes, **declaration):
    class Aim(battle_cry.Variant):
        def declared(self, game, attack):
            game.push(self.aim, game.active, attack.attacker, hexes)

        @step("Say done.", always_ask=True, **declaration)
        def aim(self, game, pending):
            pass

        @aim.offer
        def offer_done(self, game, pending):
            game.offer_choice("done")

        @aim.check
        def check_hexes(self, game, pending):
            if pending.args[1] == 2:
                game.fail("two is unlucky")

    rules = Rules(DUEL, variants=[Aim])
    assert rules.has_callers_variant and not Rules(DUEL).has_callers_variant
    return rules.new_state(seed=1)


def test_a_step_that_is_as_it_declares_is_played():
    arguments = {"unit": "own-piece", "hexes": range(1, 4)}
    state = aiming(3, lies_on="dice", whose="active", on_top=True, args=arguments)
    rng = wargame.Rng(1)
    while state.view(REFEREE)["step"] != "aim/aim":
        state.apply(rng.choice(state.legal_actions()))
    state.check()


@pytest.mark.parametrize(
    ("hexes", "declaration", "cause"),
    [
        (1, {"lies_on": "move"}, "cannot lie on"),
        (1, {"whose": "waiting"}, "that player's"),
        (1, {"args": {"unit": "enemy-piece"}}, '"unit" cannot be'),
        (4, {"args": {"unit": "piece", "hex_count": range(1, 4)}}, '"hex-count" cannot be 4'),
        (2, {}, "two is unlucky"),
    ],
)
def test_a_step_that_is_not_as_it_declares_fails(hexes, declaration, cause):
    with pytest.raises(wargame.VariantError, match=cause):
        play(aiming(hexes, **declaration), 1000)


@pytest.mark.parametrize(
    "declaration",
    [
        {"whose": "mine"},
        {"args": {"unit": "unit"}},
        {"args": {"hexes": range(0)}},
        {"args": dict.fromkeys("abcd", "cell")},
    ],
)
def test_a_faulty_declaration_is_refused(declaration):
    with pytest.raises(ValueError):
        step(**declaration)


class SuddenDeath(battle_cry.Variant):
    rule_text = {
        "X-1": """The first card that is played
                 ends the game."""
    }

    def card_played(self, game, card):
        end = wargame.Effect(wargame.EffectType.END, player=game.active)
        assert game.can_cause(end)
        game.cause(end)

    def before(self, game, effect):
        if effect.type is wargame.EffectType.END:
            assert (effect.by_variant, effect.rule, effect.piece) == (True, "X-1", None)
            effect.player = None

    def rate_action(self, game, step, pending, rating):
        return 1000 + pending.value if step == "card" else None

    def evaluate(self, game, value):
        return 123


def test_a_variant_causes_and_amends_an_effect():
    state = Rules("battle-cry", variants=[SuddenDeath]).new_state(seed=1)
    state.apply(min(state.legal_actions()))  # not Counter-Attack, which here acts as no card
    assert state.ending is wargame.Ending.DRAWN


def test_a_variant_advises_bots():
    rules = Rules("battle-cry", variants=[SuddenDeath])
    state = rules.new_state(seed=1)
    assert (state.evaluate(0), state.evaluate(1)) == (123, -123)
    assert wargame.Bot(rules, "greedy").choose(state) == max(state.legal_actions())


def test_a_variant_brings_its_rule_text():
    text = "The first card that is played ends the game."
    assert wargame.rule_text("x-1", variants=[SuddenDeath]) == text
    assert Rules("battle-cry", variants=[SuddenDeath]).rule_text("X-1") == text
    with pytest.raises(wargame.SpecError):
        Rules("battle-cry").rule_text("X-1")


BATTLE_OF_1776 = (ROOT / "tests/cases/1776/base.txt").read_text() + (
    "replace phase combat british\nunit british 5,5 6 br 1 sup\nunit american 5,5 3 ca 3 rm 1 sup\n"
)


def test_a_variant_of_1776_amends_a_result_and_causes_a_loss():
    seen = []

    class Rout(revolution.Variant):
        rules = "X-1"

        def playable_cards(self, game, subject, cards):
            return {revolution.Card.RECON_IN_FORCE}

        def before(self, game, effect):
            if effect.type == wargame.EffectType.RESULT:
                seen.append((game.odds(0, effect.cell), game.phase, game.year, game.result(2, 5)))
                effect.result = int(revolution.Result(revolution.LOSE_ALL, 0))
            return effect

        def after(self, game, effect):
            if effect.type == wargame.EffectType.ATTACK:
                seen.append(revolution.Outcome(effect.result))
                units = int(revolution.MILITIA)
                loss = wargame.EffectType.LOSS
                game.cause(wargame.Effect(loss, 1, units=units, cell=effect.cell, kind=0, amount=2))
            elif effect.by_variant and effect.type == wargame.EffectType.LOSS:
                seen.append(game.count(effect.cell, revolution.Filter(effect.units)))

    state = Rules("1776", scenario=BATTLE_OF_1776, variants=[Rout]).new_state(1)
    for action in ("attack 5,5", "draw supply", "play recon-in-force", "play recon-in-force"):
        state.apply(action)
    at_the_roll = ((24, 24, 2, 0), revolution.Phase.COMBAT, 1777, (0, 1))
    assert seen == [at_the_roll, revolution.Outcome.DEFENDER_WON, 1]


def test_a_variant_of_1776_names_a_town_and_hears_it_fall_to_its_own_rule():
    seen = []

    class Plague(revolution.Variant):
        rules = "X-1"

        def set_up_ended(self, game, subject):
            loss, cause = wargame.EffectType.LOSS, revolution.Cause.VARIANT
            town = game.cell_named("new york")
            game.cause(wargame.Effect(loss, 0, cell=town, kind=cause, amount=1000))

        def after(self, game, effect):
            if effect.cell == game.cell_named("New York") and effect.rule in ("X-1", "AR-85"):
                seen.append((effect.type, effect.player, effect.kind))

    state = Rules("1776:saratoga", variants=[Plague]).new_state(1)
    while not seen:
        state.apply(state.legal_actions()[0])
    assert (wargame.EffectType.LOSS, 0, revolution.Cause.VARIANT) in seen
    assert (wargame.EffectType.CAPTURE, 1, revolution.Capture.TOWN) in seen


def test_a_variant_names_the_rule_that_refuses_a_misplaced_action():
    class Digging(battle_cry.Variant):
        rules = "X-1 X-2"
        choices = "dig fill"
        action_rules = {"fill": "X-2"}  # noqa: RUF012

    state = Rules("battle-cry", variants=[Digging]).new_state(seed=1)
    for action, rule in ("dig", "X-1"), ("fill", "X-2"):
        with pytest.raises(wargame.IllegalError) as caught:
            state.apply(action)
        assert caught.value.rule == rule


def test_a_variant_is_told_the_revision_that_a_game_began_under():
    class Dated(battle_cry.Variant):
        def evaluate(self, game, value):
            return game.revision

    rules = Rules("battle-cry", variants=[Dated])
    state = rules.new_state(seed=1)
    assert state.evaluate(0) == rules.revision > 1
    old = state.save().replace(f"\nrevision {rules.revision}\n", "\nrevision 1\n")
    assert wargame.State.load(old, rules).evaluate(0) == 1


class Herald(battle_cry.Variant):
    def describe(self, game, step, pending):
        if step == "card" and pending.value == battle_cry.Card.COUNTER_ATTACK:
            game.show("label", f"Reply for {game.side_name(pending.player)}")
            game.show("warning", "The herald objects.")


def test_a_variant_words_an_action():
    plain, worded = (
        Rules("battle-cry", variants=own).new_state(1).view(0)["legal"] for own in ([], [Herald])
    )
    (changed,) = [legal for legal in worded if legal not in plain]
    assert (changed["text"], changed["label"]) == ("play counter-attack", "Reply for Union")
    assert "The herald objects." in changed["warning"]


def test_a_variant_from_before_a_hook_may_use_its_name():
    class Older(waterloo.Variant):
        sight = 3
        allowance = Field(0, 9, 4)

        def describe(self):
            return "Its own helper."

    with pytest.warns(UserWarning, match=r"older.describe is no hook unless it takes \(game, step"):
        state = Rules("1815", variants=[Older]).new_state(1)
    assert state.view(0)["fields"] == {"allowance": 4}
    assert state.view(0)["legal"] == Rules("1815").new_state(1).view(0)["legal"]


def test_a_fence_shields_by_its_sides():
    class Gaps(battle_cry.Variant):
        def shields(self, game, origin, to, sides, does):
            asked.append(any(game.neighbour(to, side) == origin for side in sides))

        def start(self, game):
            attacker, target = (game.unit_at(game.cell_named(at)) for at in ("20,6", "21,3"))
            game.attack_dice(attacker, game.cell_named("20,4"), target, game.cell_of(target))

    asked = []
    Rules("battle-cry", variants=[Gaps])
    assert asked and all(asked)
