"""What "Now" asks for, and the command that each answer makes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from ...core.describe import numbers as wording
from ...core.dice import Dice
from ...core.fight import aftermath, count, effects, morale, orders, phrases, rolls, rulings
from ...core.fight.agenda import Ask, wanting_dice
from ...core.fight.attacks import Rolls, lacks_damage, target_of
from ...core.fight.command import Command, Ids, check_roll, named
from ...core.fight.initiative import shared_name
from ...core.fight.saves import save_needs
from ...core.fight.state import FOES, PARTY, Blow, Combatant, Prompt
from ...core.model import explain
from ...core.rules.matchup import Matchup
from ..app.session import Session
from ..widgets.painter import feet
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
    submit: Callable[[int | None], object] = lambda typed: None
    """None is Enter with nothing typed."""
    replies: tuple[Reply, ...] = ()
    one_digit: bool = False
    """The digit is taken without Enter."""
    signed: bool = False


class Questions:
    def __init__(self, session: Session, follow_up: Callable[[Question], None]) -> None:
        """`follow_up` shows a further question, until it is answered or anything changes."""
        self._session = session
        self._follow_up = follow_up

    def about(self, ask: Ask) -> Question:
        if ask.prompt:
            return (
                self._save(ask.who[0], ask.prompt)
                if ask.prompt.save
                else self._morale(ask.who[0], ask.prompt)
            )
        if ask.kind == "initiative":
            return self._initiative(ask.who)
        if ask.kind == "attack":
            return self._attack(ask.who)
        if ask.kind == "effect":
            return self._effect(ask.who[0])
        return self._aftermath() if ask.kind == "over" else self._lull()

    def hurt(self, who: Ids) -> Question:
        return self._amount(
            f"Damage to {named(self._session.fight, who)}", "damage", partial(rulings.hurt, who=who)
        )

    def heal(self, who: Ids) -> Question:
        return self._amount(
            f"Healing for {named(self._session.fight, who)}", "amount", partial(rulings.heal, who=who)
        )

    def set_number(self, who: Ids, number: str) -> Question:
        def submit(value: int | None) -> None:
            self._session.play(partial(rulings.set_number, who=who, number=number, value=value))

        title = f"Set {rulings.NUMBERS[number]} for {named(self._session.fight, who)}"
        detail = "Descending. " * (number == "ac") + "Enter alone gives it back to the rules" * (
            number in rulings.DERIVED
        )
        return Question(title, detail or "Type it, then Enter", box="number", submit=submit, signed=True)

    def correct(self, blow: Blow, target: Combatant) -> None:
        """A player's miss that becomes a hit still needs its damage."""

        def submit(damage: int | None) -> None:
            self._session.play(partial(orders.correct, blow=blow, target=target.id, damage=damage))

        attacker, matchup = (
            self._session.fight.combatants[blow.who],
            lacks_damage(self._session.fight, blow, target),
        )
        if matchup and attacker.side == PARTY:
            self._follow_up(_damage_question(attacker, target, matchup, submit))
        else:
            submit(None)

    def _amount(self, title: str, name: str, command: Callable[..., str]) -> Question:
        def submit(amount: int | None) -> None:
            self._session.play(partial(command, **{name: amount})) if amount else self._session.changed.emit()

        return Question(title, "Type it, then Enter. Escape cancels.", box="hp", submit=submit)

    def _reply(self, label: str, key: str, command: Command) -> Reply:
        return Reply(label, key, partial(self._session.play, command))

    def _initiative(self, sharing: Sequence[Combatant]) -> Question:
        fight, first = self._session.fight, sharing[0]
        later = wanting_dice(fight, self._session.campaign.seated)[1:]
        roll = partial(rolls.roll_initiative, who=[c.id for c in sharing])

        def submit(face: int | None) -> None:
            self._session.play(
                roll if face is None else partial(rolls.enter_die, who=[c.id for c in sharing], face=face)
            )

        modifier = first.profile.initiative + fight.rules.tables.figures.rest * first.rested
        details = (
            []
            if fight.by_side
            else [f"{modifier:+}" + ", rested" * first.rested if modifier or first.rested else "No modifier"]
        )
        details += (
            ["then " + ", ".join(shared_name(fight, list(each)) for each in later[:6])] if later else []
        )
        replies = [self._reply("Roll", "R", roll)]
        if any(each[0].side == FOES for each in (sharing, *later)):
            replies.append(self._reply("Monsters", "I", partial(rolls.roll_initiative, side=FOES)))
        title = f"Initiative for {shared_name(fight, list(sharing))}"
        return Question(
            title,
            " · ".join(details),
            wording.explain_initiative(first.profile),
            "d6",
            submit,
            tuple(replies),
            True,
        )

    def _attack(self, due: Sequence[Combatant]) -> Question:
        fight, attacker = self._session.fight, due[0]
        roll = partial(rolls.roll_due, who=[c.id for c in due if c is attacker or c.side == FOES])
        target = attacker.plan and target_of(fight, attacker, attacker.plan)
        if not attacker.plan or not target:
            return Question(f"{attacker.name} has no target", replies=(self._reply("Go on", "R", roll),))
        matchup = attacker.profile.matchup(attacker.plan.name, target.profile)
        blow = _Blow(self._session, self._follow_up, attacker, target, matchup)
        needs = "no roll needed" if matchup.needs == 1 else f"needs {matchup.needs} · {matchup.chance:.0%}"
        harm = (
            "cannot harm it"
            if matchup.harmless
            else "a touch"
            if matchup.touch
            else matchup.strike.damage_text
        )
        detail = f"{needs} · {harm}"
        many = len(due) > 1 and attacker.side == FOES
        replies = (
            Reply("Hit", "H", partial(blow.ask_damage, Rolls(hit=True))),
            Reply("Miss", "M", partial(blow.settle, Rolls(hit=False))),
            self._reply(f"Roll {len(due)}" if many else "Roll", "R", roll),
        )
        title = f"{attacker.name}: {matchup.strike.name} → {target.name}"
        return Question(
            title, detail, wording.explain_matchup(matchup, fight.rules), "d20", blow.take_d20, replies
        )

    def _effect(self, caster: Combatant) -> Question:
        fight, plan = self._session.fight, caster.plan
        assert plan

        def submit(rolled: int | None) -> None:
            self._session.play(partial(rolls.take_effect, who=caster.id, rolled=rolled))

        dice = effects.dice_of(caster, plan)
        title = f"{caster.name}: {plan_bar(fight, [caster], plan, 'plan').label}"
        detail = (f"Type the total of {dice}. " if dice else "") + "T changes its targets."
        replies = (Reply("Roll" if dice else "Done", "R", partial(submit, None)),)
        return Question(
            title, detail, plan.spell.notes if plan.spell else "", "total" if dice else "", submit, replies
        )

    def _save(self, victim: Combatant, prompt: Prompt) -> Question:
        stakes = "death" if prompt.kills else prompt.condition.name if prompt.condition else ""
        stakes = f"{prompt.damage} damage, or half" if prompt.damage else stakes and f"or else {stakes}"
        detail = " · ".join(filter(None, (f"needs {save_needs(self._session.fight, prompt)}", stakes)))
        reasons = explain(victim.profile.save(prompt.save or "spells"))
        return self._prompt(
            prompt, f"{victim.name} saves against {prompt.cause}", detail, reasons, "d20", ("Saves", "Fails")
        )

    def _morale(self, leader: Combatant, prompt: Prompt) -> Question:
        detail = f"At {prompt.cause}: holds on {morale.morale_score(leader)} or less"
        return self._prompt(
            prompt, f"Morale for {leader.group or leader.name}", detail, "", "2d6", ("Holds", "Breaks")
        )

    def _prompt(
        self, prompt: Prompt, title: str, detail: str, reasons: str, box: str, outcomes: tuple[str, str]
    ) -> Question:
        answer = partial(rolls.answer, prompt=prompt)
        replies = (
            self._reply(outcomes[0], "H", partial(answer, passed=True)),
            self._reply(outcomes[1], "M", partial(answer, passed=False)),
            self._reply("Roll", "R", answer),
        )
        return Question(
            title,
            detail,
            reasons,
            box,
            lambda rolled: self._session.play(partial(answer, rolled=rolled)),
            replies,
        )

    def _aftermath(self) -> Question:
        fight = self._session.fight
        title = "The party is beaten" if PARTY in fight.beaten else "The party has won"
        slowest = aftermath.slowest(fight)
        pace = (
            f"The party moves at {feet(slowest.profile.movement)}, {slowest.name}'s pace" if slowest else ""
        )
        return Question(title, pace)

    def _lull(self) -> Question:
        fight = self._session.fight
        if not fight.combatants:
            return Question(
                "The table is empty", "Make a party in Prep, or press / and type: ally Brian ac 4 hp 8"
            )
        due = count.due_now(fight)
        if due and (plan := due[0].plan):
            doing = (
                f"starts {plan.name}" if plan.kind == "cast" else f"finishes: {phrases.action(plan).lower()}"
            )
            return Question(f"{due[0].name} {doing}", "Space goes on")
        return Question(
            f"Nothing {'more ' * bool(fight.blows)}on segment {fight.segment}",
            "Space goes to the next thing due",
        )


def _damage_question(
    attacker: Combatant, target: Combatant, matchup: Matchup, submit: Callable[[int | None], None]
) -> Question:
    detail = f"Type the total of {matchup.strike.damage_text}" + ", undoubled" * matchup.doubled
    roll = Reply("Roll", "R", partial(submit, None))
    return Question(f"{attacker.name} hits {target.name}", detail, "", "damage", submit, (roll,))


class _Blow:
    """The dice of one attack, asked for in the order they are rolled. The program rolls any left blank."""

    def __init__(
        self,
        session: Session,
        follow_up: Callable[[Question], None],
        attacker: Combatant,
        target: Combatant,
        matchup: Matchup,
    ) -> None:
        self._session = session
        self._follow_up = follow_up
        self._attacker, self._target, self._matchup = attacker, target, matchup

    def take_d20(self, d20: int | None) -> None:
        with self._session.attempting():
            check_roll(d20, Dice(1, 20), "A d20")
            if d20 is None:
                self._ask_armor(Rolls())
            elif d20 >= self._matchup.needs:
                self.ask_damage(Rolls(d20))
            else:
                self.settle(Rolls(d20))

    def ask_damage(self, so_far: Rolls) -> None:
        def submit(damage: int | None) -> None:
            self._ask_armor(replace(so_far, damage=damage))

        if self._matchup.touch:
            self.settle(so_far)
            return
        self._follow_up(_damage_question(self._attacker, self._target, self._matchup, submit))

    def settle(self, so_far: Rolls) -> None:
        self._session.play(partial(rolls.settle, who=self._attacker.id, rolls=so_far))

    def _ask_armor(self, so_far: Rolls) -> None:
        def submit(faces: int | None) -> None:
            self.settle(replace(so_far, armor_dice=tuple(map(int, str(faces or "")))))

        if self._matchup.touch or not (dice := self._matchup.soak.dice):
            self.settle(so_far)
            return
        detail = f"Type the {dice}d6 as rolled, such as {'536'[:dice]}"
        self._follow_up(
            Question(
                f"{self._target.name}'s armor dice",
                detail,
                "",
                "dice",
                submit,
                (Reply("Roll", "R", partial(submit, None)),),
            )
        )
