"""Shipped variants, written again in Python, so that C can say how they should play."""

from wargame import ActionKind, FieldArray, Per, Side, battle_cry, revolution, step, travelbattle
from wargame.revolution import AMERICAN, IN_FIELD, MILITIA, REGULARS
from wargame.travelbattle import Arm


class Exchange(battle_cry.Variant):
    """mulligan"""

    choices = "mulligan"
    mulligans = FieldArray(0, 250, per=Per.SIDE)

    def start(self, game):
        for piece in game.pieces():
            if game.arm_of(piece) is battle_cry.Arm.GENERAL:
                self.mulligans[game.side_of(piece)] += 1

    @step("A side has one mulligan for each general that it began with.", joins="card")
    def take(self, game, pending):
        self.mulligans[pending.player] -= 1
        game.emit(
            "mulligan",
            "The {side} side takes a mulligan, and has {left} left.",
            rules="BC-S1 BC-S2",
            side=Side(pending.player),
            left=self.mulligans[pending.player],
        )
        game.pass_turn()
        game.push(self.discard, pending.player)

    @take.offer
    def _offer_mulligan(self, game, pending):
        if self.mulligans[pending.player] > 0:
            game.offer_choice("mulligan")

    @take.rate
    def _rate_mulligan(self, game, pending):
        return 180

    @step("Discard one card or more.", verb="discard", always_ask=True)
    def discard(self, game, pending):
        if pending.choice != "done":
            game.discard(pending.value, "BC-S1")
            if game.hand(pending.player) > 0:
                game.push(self.discard, pending.player, 1)

    @discard.offer
    def _offer_cards(self, game, pending):
        game.offer_hand(pending.player)
        if pending.args[0] > 0:
            game.offer_choice("done")

    @discard.rate
    def _rate_discard(self, game, pending):
        return 0 if pending.choice else 180 - game.rate_card(pending.value)


class Attrition(battle_cry.Variant):
    """strength-loss"""

    def base_dice(self, game, attack, dice):
        lost = game.figures_lost(attack.attacker)
        if not lost or not dice:
            return None
        is_artillery = game.arm_of(attack.attacker) is battle_cry.Arm.ARTILLERY
        if is_artillery and game.figures(attack.attacker) == 1:
            game.cite("BC-S14", "one gun left")
            return 2
        game.cite("BC-S13", "figures lost")
        return max(dice - lost, 1)


class HorseGuns(travelbattle.Variant):
    """horse-artillery"""

    def configure(self, game):
        game.define("kind horse-artillery arm artillery move 2 rally 5 range 4")

    def prepare(self, game):
        game.config["horse"] = game.kind_named("horse-artillery")

    def mustered(self, game, player):
        game.push(self.convert, player)

    def foot_guns(self, game, player):
        return game.pieces(side=player, arm=Arm.ARTILLERY) - game.pieces(kind=game.config["horse"])

    def brigades_for(self, game, gun):
        def units(brigade):
            pieces = game.pieces(side=game.side_of(gun), brigade=brigade)
            return pieces - game.pieces(arm=Arm.BRIGADIER)

        if game.brigade_of(gun) and units(game.brigade_of(gun)) == {gun}:
            return []
        arms = {brigade: {game.arm_of(unit) for unit in units(brigade)} for brigade in range(1, 7)}
        return [brigade for brigade in arms if arms[brigade] - {Arm.ARTILLERY} == {Arm.CAVALRY}]

    @step("Make a gun horse artillery, or stop.", verb="convert")
    def convert(self, game, pending):
        if pending.kind is ActionKind.PIECE:
            game.push(self.attach, pending.player, pending.value)

    @convert.offer
    def _offer_guns(self, game, pending):
        for gun in self.foot_guns(game, pending.player):
            if self.brigades_for(game, gun):
                game.offer(ActionKind.PIECE, gun)
                game.offer_choice("done")

    @convert.rate
    def _rate_gun(self, game, pending):
        if pending.choice:
            return 0
        return 50 if len(self.foot_guns(game, pending.player)) > 1 else -50

    @step("Choose the cavalry brigade that the gun joins.", verb="join")
    def attach(self, game, pending):
        gun = pending.args[0]
        game.refit(gun, game.config["horse"], pending.value)
        game.emit(
            "converted",
            "A {side} gun becomes horse artillery, in brigade {brigade}.",
            rules="TB-H1 TB-H2",
            side=Side(pending.player),
            piece=gun,
            brigade=pending.value,
        )
        game.push(self.convert, pending.player)

    @attach.offer
    def _offer_brigades(self, game, pending):
        for brigade in self.brigades_for(game, pending.args[0]):
            game.offer(ActionKind.NUMBER, brigade)

    def plan_fire(self, game, fire):
        if game.kind_of(fire.gun) == game.config["horse"]:
            fire.after_moving = True
            game.cite("TB-H5", "that is beyond the shorter range of horse artillery")

    def aim(self, game, shot):
        if game.kind_of(shot.gun) == game.config["horse"]:
            shot.highest = 4
            game.cite("TB-H6", "horse artillery misses on a 5 or a 6")


class Amateurs(revolution.Variant):
    """militia-stay-home+entrenched-no-block+militia-stiffening+group-markers=standard"""

    def areas(self, game, subject, areas):
        game.cite("AR-E1", "militia may not leave their home area")
        return areas if subject.area is None else areas & {subject.area}

    def blockers(self, game, subject, units):
        return units & IN_FIELD

    def militia_penalty(self, game, subject, suffers):
        game.cite("AR-E3", "the force has more militia than regulars")
        if subject.side != AMERICAN:
            return suffers
        militia = game.count(subject.cell, subject.units & MILITIA)
        return militia > game.count(subject.cell, subject.units & REGULARS)

    def sign(self, game, subject, sign):
        classes = [(0, 3, None), (4, 8, "A"), (9, 14, "B"), (15, 2000, "C")]
        sign.fewest, sign.most, sign.name = next(c for c in classes if subject.count <= c[1])
