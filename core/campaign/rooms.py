"""Going from room to room, and home to town. A room's latest fight is its memory, and the town's holds the stash."""

import time
import zlib
from collections.abc import Container
from random import getrandbits
from typing import TYPE_CHECKING

from ..describe.keys import number_of
from ..errors import Ambiguous, Illegal, unknown
from ..model import Encounter
from ..play.expedition import lights, party
from ..play.fight import joining
from ..play.fight.initiative import roll_missing
from ..play.fight.records import FOES, TOWN
from ..play.fight.state import Fight
from ..play.haul import experience
from ..play.rooms import visits
from ..play.rooms.company import the_dead
from ..play.rooms.visits import Visit
from .cards import FightCard
from .parts import encode

if TYPE_CHECKING:
    from ..commands.haul import Journey
    from .campaign import Campaign


def visited(campaign: Campaign) -> dict[int, int]:
    """The id of each visited room's fight."""
    return {card.room: id_ for id_, card in campaign.fights.by_id.items() if card.room}


def visits_by_room(campaign: Campaign) -> dict[int, Visit]:
    cards = campaign.fights.by_id
    found = {room: visit for room, id_ in visited(campaign).items() if (visit := cards[id_].visit)}
    return found | ({campaign.fight.room: visits.visit_of(campaign.fight)} if campaign.fight.room else {})


def paused(campaign: Campaign) -> list[int]:
    """The fights to resume, the latest first. A room with no fight going on is entered instead."""
    cards = campaign.fights.by_id
    ids = (id_ for id_, card in cards.items() if not card.visit or card.visit.state == "fight paused")
    return sorted((id_ for id_ in ids if id_ != campaign.fight_id), key=lambda id_: -cards[id_].played)


def numbered(campaign: Campaign, number: str, level: str) -> int | None:
    """The room of that number on this level, or else the only one on any."""
    rooms = campaign.encounters.by_id
    found = [id_ for id_, room in rooms.items() if number_of(room.name) == number]
    near = [id_ for id_ in found if rooms[id_].folder == level]
    return near[0] if near else found[0] if len(found) == 1 else None


def named(campaign: Campaign, typed: str) -> int:
    """By its number or a part of its name. The party's own level is looked at first."""
    rooms, level = campaign.encounters.by_id, campaign.expedition.level
    number = number_of(typed) if len(typed.split()) == 1 or typed.lower().startswith("room ") else ""
    if number and (found := numbered(campaign, number, level)):
        return found
    words = typed.casefold().split()
    fitting = [room for room in rooms.values() if all(word in room.name.casefold() for word in words)]
    fitting = [room for room in fitting if number_of(room.name) == number] if number else fitting
    whole = [room for room in fitting if room.name.casefold() == typed.casefold()] or fitting
    matches = [room for room in whole if room.folder == level] or whole
    if not matches:
        raise unknown("room", typed, (room.name for room in rooms.values()))
    if len(matches) > 1:
        raise Ambiguous(
            f'"{typed[:40]}" could be {matches[0].name} or {matches[1].name}. Say more of the name.'
        )
    return next(id_ for id_, room in rooms.items() if room is matches[0])


def make(campaign: Campaign, journey: Journey) -> str:
    if journey.to == "town" or journey == ("room", "town"):
        return return_to_town(campaign)
    room = named(campaign, journey.room) if journey.room else campaign.fight.room
    if journey.to == "room" and room == campaign.fight.room and party.is_fighting(campaign.fight):
        raise Illegal("The party is there already, and fighting.")
    return reset(campaign, [room]) if journey.to == "reset" else enter(campaign, room)


def enter(campaign: Campaign, room: int, fighting: bool = False, seed: int | None = None) -> str:
    """As the party left it. With `fighting`, the monsters' dice are rolled at once."""
    encounter, last = campaign.encounters.by_id[room], visited(campaign).get(room)
    left = campaign.fight_of(last) if last else None
    if last and left and party.is_fighting(left):
        campaign.resume(last)
        return f"Resume {encounter.name}"
    if last and left and _is_untouched(left) and campaign.fights.by_id[last].stock != stock_of(encounter):
        left = None
    fight = _fight_in(campaign, encounter, left, seed)
    return _arrive(campaign, room, fight, fighting, f"{'Start' if fighting else 'Enter'} {encounter.name}")


def reset(campaign: Campaign, ids: list[int]) -> str:
    """As they were prepared. The room that the party is in is reset at the table, and any other in Prep."""
    prepared, here = campaign.encounters.by_id, campaign.fight.room
    fights = {room: id_ for room, id_ in visited(campaign).items() if room in ids and room in prepared}
    if not fights:
        raise Illegal("Only a prepared room that has been visited can be reset.")
    label = f"Reset {prepared[next(iter(fights))].name}" if len(fights) == 1 else f"Reset {len(fights)} rooms"
    with campaign.editing(label) as edit:
        for room in fights.keys() - {here}:
            edit.remove(campaign.fights, fights[room])
    if here in fights:
        _arrive(campaign, here, _fight_in(campaign, prepared[here], None), False, label)
    return label


def return_to_town(campaign: Campaign) -> str:
    """The lights are put out, and the tally is divided."""
    if campaign.from_file:
        raise Illegal("A fight from a file has no town. Use xp to divide the experience.")
    if campaign.fight.is_town:
        raise Illegal("The party is in town.")
    if party.is_fighting(campaign.fight):
        raise Illegal("The party is in a fight. It must win or flee first.")
    last = visited(campaign).get(TOWN)
    fight = _fight_in(campaign, Encounter("Town"), campaign.fight_of(last) if last else None)
    fight.room = TOWN
    _lay_out(campaign, fight, {m.id for m in campaign.party} - {c.member for c in fight.combatants})
    fight.tell("enter", "", "The party returns to town")
    lights.douse(fight, lights.burning(fight))
    if experience.tally(fight).total and experience.awards(fight):
        experience.divide(fight)
    campaign.turn_to("Return to town", FightCard(fight.name, time.time(), room=TOWN), fight)
    return "Return to town"


def stock_of(encounter: Encounter) -> int:
    """It changes when the DM restocks the room."""
    return zlib.crc32(encode((encounter.party, encounter.foes, encounter.treasure)))


def _fight_in(campaign: Campaign, encounter: Encounter, left: Fight | None, seed: int | None = None) -> Fight:
    if not party.is_fighting(campaign.fight):
        party.check_saves_are_made(campaign.fight)
    fight = campaign.trial(visits.emptied(encounter) if left else encounter, seed or getrandbits(48))
    fight.between_fights = True
    if left:
        visits.come_back(fight, left)
        # As it was stored, since whoever has died elsewhere since is dead in every fight that is loaded.
        then = (record for record, _ in campaign.saved(visited(campaign)[left.room]).combatants)
        fallen = (each for each in then if each.status == "dead" or any(c.inert for c in each.conditions))
        _lay_out(campaign, fight, {each.member for each in fallen})
    return fight


def _lay_out(campaign: Campaign, fight: Fight, ids: Container[int | None]) -> None:
    """The dead and the petrified join no fight, but can be found again, to be raised or buried."""
    for member in campaign.party:
        if member.id in ids and not (member.takes_part or member.absent):
            joining.seat(fight, member)


def _arrive(campaign: Campaign, room: int, fight: Fight, fighting: bool, label: str) -> str:
    encounter, last = campaign.encounters.by_id[room], visited(campaign).get(room)
    fight.room, fight.at_peace = room, not fighting
    if room != campaign.fight.room:
        fight.tell("enter", "", f"The party {'comes back to' if last else 'enters'} {encounter.name}")
    fight.between_fights = False
    if fighting:
        roll_missing(fight, FOES)
    campaign.turn_to(
        label, FightCard(encounter.name, time.time(), room=room, stock=stock_of(encounter)), fight
    )
    return label


def _is_untouched(fight: Fight) -> bool:
    """Whether nothing would be lost if the room were made afresh from what is now prepared."""
    others = (c for c in fight.combatants if c.member is None)
    unhurt = all(c.status in ("standing", "coming") and c.hp == c.creature.max_hp for c in others)
    return unhurt and not (fight.looted or fight.ground or fight.sprung or fight.awarded or the_dead(fight))
