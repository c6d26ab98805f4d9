"""What is offered between fights for the room, its haul and the party, and the choices that follow."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtWidgets import QMenu

from ....core.describe import haul as wording
from ....core.describe.fights import sentence
from ....core.library import classes
from ....core.play.fight.actions.base import Command
from ....core.play.fight.state import Combatant
from ....core.play.haul import experience, loot, packing
from ....core.play.rooms import company, traps, visits
from ....core.play.table import rulings
from ....core.rules.advancement import hit_die_gained
from ...app.session import Session
from ...widgets.basics import choice, tip
from ..chips import Offer
from ..menus import keyed
from ..questions import Question, Reply

GO_KEY = "G"


class Steps:
    def __init__(
        self,
        session: Session,
        follow_up: Callable[[Question], None],
        open_menu: Callable[[Callable[[QMenu], None]], None],
        begin_command: Callable[[str], None],
        find_room: Callable[[], None],
    ) -> None:
        self._session = session
        self._follow_up = follow_up
        self._open_menu = open_menu
        self._begin_command = begin_command
        self._find_room = find_room

    def offers(self, remedies: list[Offer]) -> list[Offer]:
        """The haul and the way on have keys of their own, always the same."""
        seldom = list(self._seldom())
        first, rest = seldom[:1], [*seldom[1:], *remedies]
        return [*_keyed(first, "F"), *self._haul(), *self._ways_on(), *_keyed(rest, "K")]

    def take(self) -> None:
        """At once if it can all be had at the present pace. Otherwise the DM picks the pace."""
        fight = self._session.fight
        hauls = packing.choices(fight) if loot.holds_the_field(fight) else []
        if hauls and (hauls[0].left or hauls[0].pace < packing.present_pace(fight)):
            self._open_menu(partial(self._add_paces, hauls=hauls))
        else:
            self._session.play(packing.take)

    def choose_class(self) -> None:
        def fill(menu: QMenu) -> None:
            for label, name in zip(keyed(map(sentence, classes())), classes(), strict=True):
                choice(menu, label, partial(self._ask_name, name))
            menu.addSeparator()
            choice(menu, "A mule\t&0", partial(self._session.enter, "recruit mule"))

        self._open_menu(fill)

    def _offer(self, label: str, command: Command, hint: str = "", key: str = "") -> Offer:
        return Offer(label, key, partial(self._session.play, command), hint)

    def _haul(self) -> Iterator[Offer]:
        fight = self._session.fight
        if fight.is_town or visits.in_sight(fight) or not loot.holds_the_field(fight):
            return
        if loot.spoils(fight):
            yield self._offer("Loot", loot.loot, "Lay the treasure and the foes' gear on the ground", "A")
        if packing.anything_to_take(fight):
            yield Offer("Take what we can carry", "S", self.take, "The best worth for its weight first")
        slowed = packing.slowed_by_shares(fight, packing.sharers(fight))
        if packing.coins_on_the_ground(fight) and all(slowed.values()):
            yield self._offer("Share the coins", packing.share_coins, wording.slowing(slowed), "D")

    def _ways_on(self) -> Iterator[Offer]:
        session, fight = self._session, self._session.fight
        yield Offer("Go to…", GO_KEY, self._find_room, "Any room, the town, or a paused fight")
        total, hint = experience.tally(fight).total, wording.division(fight)
        if not (fight.is_town or session.campaign.from_file):
            label = f"To town: {total:,} XP" if total else "To town"
            yield Offer(label, "J", partial(session.enter, "town"), hint)
        elif total:
            yield self._offer(f"Divide {total:,} XP", experience.divide, hint, "J")

    def _seldom(self) -> Iterator[Offer]:
        fight, holds = self._session.fight, loot.holds_the_field(self._session.fight)
        if holds and visits.is_waiting(fight):
            yield self._offer("Fight", visits.begin, "Roll the monsters' initiative, and start the count")
        if holds and (set_ := traps.armed(fight)):
            label = f"{sentence(set_[0].name)}…" if len(set_) == 1 else "Traps…"
            yield Offer(label, "", partial(self._open_menu, self._add_traps), "Spring or disarm")
        if holds and (dead := company.the_dead(fight)):
            label = f"Bury {fight.named([c.id for c in dead])}"
            yield self._offer(
                label, company.bury, "They leave the party, and their gear is laid on the ground"
            )
        if holds and (lying := ", ".join(each.title for each in loot.left_lying(fight))):
            yield self._offer("Pick up our gear", loot.gather, f"Dropped or thrown in the fight: {lying}")
        for c in experience.due_a_level(fight)[:1]:
            yield Offer(f"{c.name}: level {c.creature.level + 1}", "", partial(self._ask_hit_die, c))
        if company.wants_replacement(fight):
            yield Offer("A new character…", "", self.choose_class, "Rolled, with gold and a kit")
        campaign, room = self._session.campaign, fight.expedition.room
        if not (fight.room or campaign.from_file) and room in campaign.encounters.by_id:
            yield Offer(
                "Back to the room",
                "",
                partial(self._session.go_to, room),
                campaign.encounters.by_id[room].name,
            )

    def _add_paces(self, menu: QMenu, hauls: list[packing.Haul]) -> None:
        for nth, haul in enumerate(hauls, 1):
            take = partial(self._session.play, partial(packing.take, pace=haul.pace))
            choice(menu, f"&{nth}  {wording.choice(haul)}", take).setToolTip(tip(wording.left_behind(haul)))

    def _add_traps(self, menu: QMenu) -> None:
        session, fight = self._session, self._session.fight
        entries: dict[str, Command] = {}
        for trap in traps.armed(fight):
            who = [] if traps.takes_everyone(trap) else session.selection
            spring = partial(traps.spring, trap=trap, who=who)
            entries[f"Spring the {trap.name} on {fight.named(who) or 'everyone'}"] = spring
            entries[f"Disarm the {trap.name}"] = partial(traps.disarm, trap=trap)
        entries["Roll whether it springs: 2 in 6"] = partial(rulings.roll_chance, chance=2, sides=6)
        for label, command in zip(keyed(entries), entries.values(), strict=True):
            choice(menu, label, partial(session.play, command))

    def _ask_name(self, calling: str) -> None:
        self._begin_command(f"recruit {calling} ")
        self._session.say(f"Type the {calling}'s name, then Enter.")

    def _ask_hit_die(self, c: Combatant) -> None:
        def submit(rolled: int | None) -> None:
            self._session.play(partial(experience.gain_level, who=c.id, rolled=rolled))

        if not (dice := hit_die_gained(c.creature)):
            submit(None)
            return
        self._follow_up(
            Question(
                f"{c.name} reaches level {c.creature.level + 1}",
                "Type the new Hit Die. Constitution is added",
                box=f"d{dice.sides}",
                submit=submit,
                replies=(Reply("Roll", "R", partial(submit, None)),),
                one_digit=dice.sides < 10,
            )
        )


def _keyed(offers: list[Offer], key: str) -> list[Offer]:
    """The first takes the key."""
    return [*(offer._replace(key=key) for offer in offers[:1]), *offers[1:]]
