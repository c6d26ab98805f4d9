"""What "Now" asks for, and the command that each answer makes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from ...core.describe import fights
from ...core.describe import numbers as wording
from ...core.dice import Dice
from ...core.model import explain
from ...core.play import loot
from ...core.play.by_hand import DERIVED, NUMBERS
from ...core.play.fight import count, morale, targeting
from ...core.play.fight.actions.base import Command
from ...core.play.fight.actions.blows import Rolls, lacks_damage
from ...core.play.fight.powers import saves
from ...core.play.fight.records import FOES, PARTY, Blow, Prompt
from ...core.play.fight.state import Combatant, Ids
from ...core.play.fight.targeting import target_of
from ...core.play.table import planning, rolls, rulings
from ...core.play.table.asking import Ask, wanting_dice
from ...core.play.table.checks import check_roll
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
            self._follow_up(_damage_question(attacker, target, matchup, submit))
        else:
            submit(None)

    def _amount(self, title: str, command: Callable[..., str]) -> Question:
        def submit(amount: int | None) -> None:
            self._session.play(partial(command, amount=amount)) if amount else self._session.changed.emit()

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
        matchup = targeting.matchup(fight, attacker, attacker.plan.name, target)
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

        dice = plan.action.dice(caster, plan)
        title = f"{caster.name}: {plan_bar(fight, [caster], plan, 'plan').label}"
        detail = (f"Type the total of {dice}. " if dice else "") + "T changes its targets."
        replies = (Reply("Roll" if dice else "Done", "R", partial(submit, None)),)
        return Question(
            title, detail, plan.power.notes if plan.power else "", "total" if dice else "", submit, replies
        )

    def _save(self, victim: Combatant, prompt: Prompt) -> Question:
        detail = " · ".join(
            filter(None, (f"needs {saves.needs(self._session.fight, prompt)}", saves.stakes(prompt)))
        )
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
        slowest = loot.slowest(fight)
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
            doing = f"starts {plan.name}" if plan.action.casts else f"finishes: {fights.action(plan).lower()}"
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
            elif self._matchup.hits(d20):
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
