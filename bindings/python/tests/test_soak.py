"""wargame.soak finds flaws in variants that are written in Python."""

import dataclasses
import pickle

import pytest
import wargame
from support import DUEL, command_json
from wargame import Field, FieldArray, Per, Roll, battle_cry, step


class Plans(battle_cry.Variant):
    """Each turn a player draws a secret plan, and each card asks the other player to nod."""

    plan = FieldArray(0, 1, per=Per.SIDE, secret=True)
    note = Field(0, 99)

    def resample(self, game, viewer, rng):
        self.plan[1 - viewer] = rng.below(2)

    def turn_started(self, game, player):
        game.push(self.draw, player)

    def card_played(self, game, card):
        game.push(self.nod, 1 - game.active)

    @step("A plan is drawn.")
    def draw(self, game, pending):
        self.plan[pending.player] = pending.value

    @draw.roll
    def toss(self, game, pending):
        return Roll([1, 1], seen_by=[pending.player, wargame.REFEREE])

    @step("Nod.", always_ask=True)
    def nod(self, game, pending):
        self.nodded(game, pending)

    @nod.offer
    def offer_done(self, game, pending):
        game.offer_choice("done")

    def nodded(self, game, pending):
        pass


class Shown(Plans):
    def view(self, game, viewer):
        game.show("Plan", self.plan[1])


class Told(Plans):
    def card_played(self, game, card):
        game.emit("rumour", "The plan is {plan}.", plan=self.plan[1 - game.active])


class AskedIfPlanned(Plans):
    def card_played(self, game, card):
        if self.plan[1 - game.active]:
            super().card_played(game, card)


class Counting(Plans):
    calls = iter(range(10**9))

    def nodded(self, game, pending):
        self.note = next(self.calls) % 100


class Stuck(Plans):
    def nodded(self, game, pending):
        game.fail("there is no way on")


class Endless(Plans):
    def nodded(self, game, pending):
        game.push(self.nod, pending.player)


def rules_with(variant):
    return wargame.Rules("battle-cry+turn-cap=6", variants=[variant])


def test_sound_rules_pass_as_in_the_command():
    told = []
    with pytest.warns(UserWarning, match="plans: no event cited its rules"):
        assert wargame.soak(rules_with(Plans), 4, progress=told.append).cut_short == 4
    assert told == [1, 2, 3, 4]
    result = dataclasses.asdict(wargame.soak(DUEL, seed=3))
    assert {**result, "seed": "3", "failure": None} == command_json("soak", DUEL, "--seed", 3)


@pytest.mark.filterwarnings("error")
def test_the_events_that_cite_a_variant_are_counted():
    class Bugle(battle_cry.Variant):
        name = "x-bugle"
        rules = ("X-1",)

        def card_played(self, game, card):
            game.emit("bugle", "A bugle sounds.", rules="X-1")

    assert wargame.soak(rules_with(Bugle), 2).cited == {"x-bugle": 12}


@pytest.mark.parametrize(
    "variant, promise, words",
    [
        (Shown, "secrecy", '"name":"Plan"'),
        (Told, "secrecy", "The plan is 1."),
        (AskedIfPlanned, "secrecy", "Nod."),
        (Counting, "repeating", "outside the fields"),
        (Stuck, "progress", "there is no way on"),
        (Endless, "ending", "Nod."),
    ],
)
def test_a_flaw_is_found(variant, promise, words):
    with pytest.raises(wargame.SoakError) as caught:
        wargame.soak(rules_with(variant))
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.promise, error.spec) == (promise, rules_with(variant).spec)
    assert words in error.detail
    assert f"seed {error.seed}, step {error.step}" in str(error)


def test_a_hooks_exception_is_the_cause():
    class Dividing(Plans):
        def nodded(self, game, pending):
            self.note = 1 // self.note

    with pytest.raises(wargame.SoakError) as caught:
        wargame.soak(rules_with(Dividing))
    assert isinstance(caught.value.__cause__, ZeroDivisionError)


def test_bad_input_and_stopping():
    with pytest.raises(wargame.ArgumentError, match="games"):
        wargame.soak(DUEL, 0)
    with pytest.raises(ZeroDivisionError):
        wargame.soak(DUEL, progress=lambda played: 1 // 0)
