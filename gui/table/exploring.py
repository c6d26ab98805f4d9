"""What "Now" asks and offers while no fight is on."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QMenu

from ...core.describe import expedition as wording
from ...core.describe.fights import sentence
from ...core.dice import Dice
from ...core.library.skills import skills_of
from ...core.play.expedition import lights, party, passing, skills, wandering
from ...core.play.fight.records import PARTY
from ...core.play.fight.state import Combatant, Fight
from ...core.play.rooms import visits
from ...core.play.table import rulings
from ..app.session import Session
from ..widgets.basics import choice, literal
from ..widgets.painter import feet
from .chips import Offer
from .menus import keyed
from .questions import Question, Reply
from .rooms.steps import GO_KEY

TIME_KEY, SKILL_KEY = "P", "Q"
_LIGHT_KEY = "L"
_WAITS = (
    ("&Turn", "pass"),
    ("H&our", "pass 1 hour"),
    ("&Halt for a turn", "halt"),
    ("Rest the &night", "rest"),
    ("A &day's rest", "pass 1 day"),
    ("A &week's rest", "pass 7 days"),
)


class Step(NamedTuple):
    label: str
    line: str


def next_step(fight: Fight) -> Step:
    """What Space does for a party that is in no fight."""
    if visits.is_confronted(fight):
        return Step("Fight", "fight")
    return Step("Rest the night", "rest") if fight.expedition.in_town else Step("Pass a turn", "pass")


class Exploring:
    def __init__(
        self,
        session: Session,
        follow_up: Callable[[Question], None],
        open_menu: Callable[[Callable[[QMenu], None]], None],
    ) -> None:
        self._session = session
        self._follow_up = follow_up
        self._open_menu = open_menu

    def question(self) -> Question:
        session, fight = self._session, self._session.fight
        if meeting := fight.expedition.meeting:
            title = f"Wandering: {wandering.who_comes(meeting)}, {feet(meeting.feet)} away"
            return Question(
                title,
                wandering.account(fight),
                box="d6",
                submit=self._surprise,
                one_digit=True,
                dice=Dice(1, 6),
            )
        if party.is_empty(fight):
            return Question(
                "The table is empty", "Start with the party: a name, AC and hit points are enough"
            )
        if not party.living(fight):
            return Question(wording.headline(fight))
        if fight.expedition.in_town and not visits.is_confronted(fight):
            return Question(
                wording.headline(fight), "Space rests the night. The shop is in Prep, under Party"
            )
        return Question(
            wording.headline(fight),
            "Space starts the fight" if visits.is_confronted(fight) else wording.pace_line(fight),
            "To walk, type the feet and then Enter.",
            box="feet",
            submit=lambda typed: typed and session.enter(f"walk {typed}"),
            replies=(Reply("Halt", "H", partial(session.enter, "halt")),),
        )

    def also(self) -> str:
        fight = self._session.fight
        if fight.expedition.meeting:
            return wording.surprise_dice(fight)
        return wording.outlook(fight, self._session.campaign.wandering) if party.living(fight) else ""

    def offers(self, others: list[Offer]) -> list[Offer]:
        """Those of the clock, around the `others` of the room and the haul."""
        session, fight = self._session, self._session.fight
        speaker = self._speaker()
        reaction = Offer(f"{speaker.name} speaks…" if speaker else "Reaction…", "R", self._ask_reaction)
        if fight.expedition.meeting:
            return [
                Offer("Fight", "F", partial(session.enter, "fight")),
                Offer("No fight", "M", partial(session.play, wandering.avoid)),
                reaction,
            ]
        if party.is_empty(fight):
            return [
                Offer("Make a party", "A", self._session.party_wanted.emit),
                *(offer for offer in others if offer.key == GO_KEY),
            ]
        if not party.living(fight):
            return others
        bearer = None if fight.expedition.in_town else lights.next_bearer(fight, session.selected)
        return [
            *([self._light(bearer)] if bearer else []),
            *others[:1],
            *([reaction] if visits.is_confronted(fight) else []),
            *others[1:],
            Offer("Hours, nights, days…", TIME_KEY, self.choose_time),
            Offer("Doors and skills…", SKILL_KEY, self.choose_skill),
        ]

    def go_on(self) -> None:
        self._session.enter(next_step(self._session.fight).line)

    def choose_time(self) -> None:
        self._open_menu(self._add_times)

    def choose_skill(self) -> None:
        self._open_menu(self._add_skills)

    def _light(self, bearer: Combatant) -> Offer:
        item = lights.kindling(bearer.creature.inventory)[0]
        label = f"{bearer.name}: {'the next' if item.lit else 'light'} {item.name}"
        return Offer(label, _LIGHT_KEY, partial(self._session.play, partial(passing.light, who=bearer.id)))

    def _add_times(self, menu: QMenu) -> None:
        session, who = self._session, self._session.selected
        for label, line in _WAITS:
            choice(menu, label, partial(session.enter, line))
        menu.addSeparator()
        if who and lights.burning(session.fight, [who.id]):
            douse = partial(passing.douse, who=[who.id])
            choice(menu, f"&Put out {literal(who.name)}'s light", partial(session.play, douse))
        elif who and (found := lights.kindling(who.creature.inventory)):
            label = f"&Light {literal(who.name)}'s {literal(found[0].name)}"
            choice(menu, label, partial(session.play, partial(passing.light, who=who.id)))
        choice(menu, "Wandering &monsters now", partial(session.enter, "wander"))

    def _add_skills(self, menu: QMenu) -> None:
        fight, who = self._session.fight, self._session.selection
        odds: dict[str, list[str]] = {}
        for skill in (skill for c in fight.chosen(who) for skill in skills_of(c.creature)):
            odds.setdefault(skill.name, []).append(skill.odds)
        labels = [f"{sentence(name)}, {' or '.join(dict.fromkeys(each))}" for name, each in odds.items()]
        for label, name in zip(keyed(labels), odds, strict=True):
            choice(menu, label, partial(self._ask_skill, name))

    def _ask_skill(self, name: str) -> None:
        """One character may roll a real die. For several, the program rolls."""
        session, who = self._session, self._session.selection

        def submit(rolled: int | None) -> None:
            session.play(partial(skills.attempt, who=who, name=name, rolled=rolled))

        if len(who) > 1:
            submit(None)
            return
        c = session.fight.combatants[who[0]]
        skill = next(skill for skill in skills_of(c.creature) if skill.name == name)
        self._follow_up(
            Question(
                f"{c.name} tries to {name}",
                f"{skill.odds}: needs {min(skill.chance, skill.die - 1)} or less",
                box=f"d{skill.die}",
                submit=submit,
                replies=(Reply("Roll", "R", partial(submit, None)),),
                one_digit=skill.die < 10,
                dice=Dice(1, skill.die),
            )
        )

    def _surprise(self, face: int | None) -> None:
        if face is not None:
            self._session.play(partial(wandering.enter_surprise, ours=face))

    def _speaker(self) -> Combatant | None:
        chosen = self._session.selected
        return chosen if chosen in party.walking(self._session.fight) and chosen.side == PARTY else None

    def _ask_reaction(self) -> None:
        speaker = self._speaker()

        def submit(rolled: int | None) -> None:
            self._session.play(partial(rulings.roll_reaction, speaker=speaker and speaker.id, rolled=rolled))

        title = f"Reaction to {speaker.name}" if speaker else "Reaction"
        roll = Reply("Roll", "R", partial(submit, None))
        self._follow_up(
            Question(
                title,
                "Type the 2d6. Charisma is added",
                box="2d6",
                submit=submit,
                replies=(roll,),
                dice=Dice(2, 6),
            )
        )
