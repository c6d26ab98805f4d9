"""What "Now" asks for, and the command that each answer makes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from ...core.describe import fights
from ...core.describe import numbers as wording
from ...core.dice import Dice
from ...core.model import explain
from ...core.play.by_hand import DERIVED, NUMBERS
from ...core.play.fight import count, morale
from ...core.play.fight.actions.base import Command
from ...core.play.fight.actions.blows import Rolls, lacks_damage
from ...core.play.fight.powers import saves
from ...core.play.fight.records import FOES, PARTY, Blow, Prompt
from ...core.play.fight.state import Combatant, Ids
from ...core.play.table import answers, planning, rolls, rulings
from ...core.play.table.asking import Ask, rolled_together, wanting_dice
from ...core.rules.matchup import Matchup
from ..app.session import Session
from .timeline.rows import plan_bar


class Reply(NamedTuple):
    label: str
    key: str
    run: Callable[[], object]


@dataclass(frozen=True)
class Question:
    title: str
    detail: str = ""
    reasons: str = ""
    box: str = ""
    """What to type, if anything."""
    submit: Callable[[int | None], object] | None = None
    """It takes the total, or None for Enter alone. Without it, the number is the die that the fight asks for."""
    replies: tuple[Reply, ...] = ()
    one_digit: bool = False
    """The digit is taken without Enter."""
    signed: bool = False
    dice: Dice | None = None
    """For the dice pad."""


class Questions:
    def __init__(self, session: Session, follow_up: Callable[[Question], None]) -> None:
        """`follow_up` shows a further question, until it is answered or anything changes."""
        self._session = session
        self._follow_up = follow_up

    def about(self, ask: Ask) -> Question:
        question, wanted = self._worded(ask), answers.wanted(self._session.fight, ask)
        return replace(question, box=wanted.name, dice=wanted.dice) if wanted else question

    def surprise(self) -> Question:
        def submit(face: int | None) -> None:
            self._session.play(partial(rulings.roll_surprise, party=face))

        detail = "The party's die. The program rolls for the foes"
        roll = Reply("Roll", "R", partial(submit, None))
        return Question("Surprise", detail, "", "d6", submit, (roll,), one_digit=True, dice=answers.D6)

    def _worded(self, ask: Ask) -> Question:
        if ask.prompt:
            return (
                self._save(ask.who[0], ask.prompt)
                if ask.prompt.save
                else self._morale(ask.who[0], ask.prompt)
            )
        if ask.kind == "initiative":
            return self._initiative(ask.who)
        if ask.kind == "attack":
            return self._attack(ask)
        if ask.kind == "spell":
            return Question(f"{ask.who[0].name} could start a spell", "Pick it from what fits. Space goes on")
        if ask.kind == "effect":
            return self._effect(ask.who[0])
        return self._lull()

    def hurt(self, who: Ids) -> Question:
        return self._amount(f"Damage to {self._session.fight.named(who)}", partial(rulings.hurt, who=who))

    def heal(self, who: Ids) -> Question:
        return self._amount(f"Healing for {self._session.fight.named(who)}", partial(rulings.heal, who=who))

    def set_number(self, who: Ids, number: str, always: bool = False) -> Question:
        def submit(value: int | None) -> None:
            self._session.play(
                partial(rulings.set_number, who=who, number=number, value=value, always=always)
            )

        fight = self._session.fight
        title = f"Set {NUMBERS[number]} for {fight.named(who)}"
        scope, replies = "", ()
        if number not in ("pi", "hp") and any(c.member is not None for c in fight.chosen(who)):
            scope = "From now on." if always else "For this fight."
            other = partial(self._follow_up_number, who, number, not always)
            replies = (Reply("This fight" if always else "Always", "A", other),)
        how = "Enter alone gives it back to the rules" if number in DERIVED else "Type it, then Enter"
        detail = " ".join(filter(None, (scope, "Descending." if number == "ac" else "", how)))
        return Question(title, detail, "", "number", submit, replies, signed=True)

    def _follow_up_number(self, who: Ids, number: str, always: bool) -> None:
        self._follow_up(self.set_number(who, number, always))

    def correct(self, blow: Blow, target: Combatant) -> None:
        """A player's miss that becomes a hit still needs its damage."""

        def submit(damage: int | None) -> None:
            self._session.play(partial(planning.correct, blow=blow, target=target.id, damage=damage))

        attacker, matchup = (
            self._session.fight.combatants[blow.who],
            lacks_damage(self._session.fight, blow, target),
        )
        if matchup and attacker.side == PARTY:
            roll = Reply("Roll", "R", partial(submit, None))
            self._follow_up(
                replace(_damage_question(attacker, target, matchup), submit=submit, replies=(roll,))
            )
        else:
            submit(None)

    def _amount(self, title: str, command: Callable[..., str]) -> Question:
        def submit(amount: int | None) -> None:
            if amount and amount > 0:
                self._session.play(partial(command, amount=amount))
            else:
                self._session.changed.emit()

        return Question(title, "Type it, then Enter. Escape cancels.", box="hp", submit=submit)

    def _reply(self, label: str, key: str, command: Command) -> Reply:
        return Reply(label, key, partial(self._session.play, command))

    def _initiative(self, sharing: Sequence[Combatant]) -> Question:
        fight, first = self._session.fight, sharing[0]
        later = wanting_dice(fight, self._session.campaign.seated)[1:]
        roll = partial(rolls.roll_initiative, who=[c.id for c in sharing])
        modifier, rested = fight.order.coming_modifier(fight, first), ", rested" if first.rested else ""
        details = (
            [] if modifier is None else [f"{modifier:+}{rested}" if modifier or rested else "No modifier"]
        )
        details += (
            ["then " + ", ".join(fight.order.shared_name(list(each)) for each in later[:6])] if later else []
        )
        replies = [self._reply("Roll", "R", roll)]
        if any(each[0].side == FOES for each in (sharing, *later)):
            replies.append(self._reply("Monsters", "I", partial(rolls.roll_initiative, side=FOES)))
        title = f"Initiative for {fight.order.shared_name(list(sharing))}"
        reasons = wording.explain_initiative(first.profile)
        return Question(title, " · ".join(details), reasons, replies=tuple(replies), one_digit=True)

    def _attack(self, ask: Ask) -> Question:
        fight, attacker = self._session.fight, ask.who[0]
        together = [c.id for c in rolled_together(fight, ask)]
        label = f"Roll {len(together)}" if len(together) > 1 else "Roll"
        roll = self._reply(label, "R", partial(rolls.roll_due, who=together))
        if not (blow := answers.coming_blow(fight, attacker)):
            return Question(f"{attacker.name} has no target", replies=(roll._replace(label="Go on"),))
        (target, matchup), wanted = blow, answers.wanted(fight, ask)
        title = f"{attacker.name}: {matchup.strike.name} → {target.name}"
        reasons = wording.explain_matchup(matchup, fight.rules)
        if wanted is None:
            detail = "No roll needed" if matchup.needs == 1 else "The d20 is rolled"
            return Question(title, detail, reasons, replies=(roll._replace(label="Go on"),))
        if wanted.name == "dice":
            detail = f"Type the {matchup.soak.dice}d6 as rolled, such as {'536'[: matchup.soak.dice]}"
            return Question(f"{target.name}'s armor dice", detail, replies=(roll,))
        if wanted.name == "damage":
            if len(together) == 1:
                roll = self._reply("Roll", "R", answers.answer(fight, ask, None))
            return replace(_damage_question(attacker, target, matchup), reasons=reasons, replies=(roll,))
        replies = (
            self._reply("Hit", "H", partial(answers.call_hit, who=attacker.id)),
            self._reply("Miss", "M", partial(rolls.settle, who=attacker.id, rolls=Rolls(hit=False))),
            roll,
        )
        return Question(
            title,
            f"needs {matchup.needs} · {matchup.chance:.0%} · {_harm(matchup)}",
            reasons,
            replies=replies,
        )

    def _effect(self, caster: Combatant) -> Question:
        fight, plan = self._session.fight, caster.plan
        assert plan
        dice = plan.action.dice(caster, plan)
        title = f"{caster.name}: {plan_bar(fight, [caster], plan, 'plan').label}"
        is_touch = plan.power and plan.power.touch and not plan.so_far
        asked = "Type the d20 to touch. " if is_touch else f"Type the total of {dice}. " if dice else ""
        detail = f"{asked}T changes its targets."
        if stakes := plan.action.stakes(fight, caster, plan):
            detail = f"{dice}: {stakes}"
        replies = (self._reply("Roll" if dice else "Done", "R", partial(rolls.take_effect, who=caster.id)),)
        return Question(title, detail, plan.power.notes if plan.power else "", replies=replies)

    def _save(self, victim: Combatant, prompt: Prompt) -> Question:
        detail = " · ".join(
            filter(None, (f"needs {saves.needs(self._session.fight, prompt)}", saves.stakes(prompt)))
        )
        reasons = explain(victim.profile.save(prompt.save or "spells"))
        return self._prompt(
            prompt, f"{victim.name} saves against {prompt.cause}", detail, reasons, ("Saves", "Fails")
        )

    def _morale(self, leader: Combatant, prompt: Prompt) -> Question:
        detail = f"At {prompt.cause}: holds on {morale.morale_score(self._session.fight, leader)} or less"
        return self._prompt(
            prompt, f"Morale for {leader.group or leader.name}", detail, "", ("Holds", "Breaks")
        )

    def _prompt(
        self, prompt: Prompt, title: str, detail: str, reasons: str, outcomes: tuple[str, str]
    ) -> Question:
        answer = partial(rolls.answer, prompt=prompt)
        replies = (
            self._reply(outcomes[0], "H", partial(answer, passed=True)),
            self._reply(outcomes[1], "M", partial(answer, passed=False)),
            self._reply("Roll", "R", answer),
        )
        return Question(title, detail, reasons, replies=replies)

    def _lull(self) -> Question:
        fight = self._session.fight
        due = count.due_now(fight)
        if due and (plan := due[0].plan):
            doing = f"starts {plan.name}" if plan.action.casts else f"finishes: {fights.action(plan).lower()}"
            return Question(f"{due[0].name} {doing}", "Space goes on")
        return Question(
            f"Nothing {'more ' if fight.blows else ''}on segment {fight.segment}",
            "Space goes to the next thing due",
        )


def _damage_question(attacker: Combatant, target: Combatant, matchup: Matchup) -> Question:
    detail = f"Type the total of {matchup.strike.damage_text}{', undoubled' if matchup.doubled else ''}"
    if matchup.needs == 1:
        detail = f"No roll to hit. {detail}"
    dice = matchup.strike.dice.plus(matchup.bonus)
    return Question(f"{attacker.name} hits {target.name}", detail, box="damage", dice=dice)


def _harm(matchup: Matchup) -> str:
    if matchup.harmless:
        return "cannot harm it"
    return "a touch" if matchup.touch else matchup.strike.damage_text
