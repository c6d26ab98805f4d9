"""Writes the campaign of the present format, and all that it holds. Run once for a format, when it is released:

PYTHONPATH=tests uv run python tests/campaigns/record.py
"""

import lzma
from contextlib import suppress
from pathlib import Path
from random import Random

import msgspec
from lines import LINES, MELEE, filled
from msgspec import Struct
from msgspec.structs import fields, replace
from stored import history
from tencount.core.campaign.campaign import Campaign
from tencount.core.errors import Refusal
from tencount.core.formats.encounter.file import parse_encounter
from tencount.core.library import bestiary, equipment, spells
from tencount.core.model import (
    PRESETS,
    Attack,
    Creature,
    Effect,
    Encounter,
    Entry,
    Inventory,
    Item,
    Power,
    Rules,
    Saves,
)
from tencount.core.play.fight.records import CombatantRecord, FightRecord
from tencount.core.storage.migrations import FORMAT

RARITIES = (
    "init party 6; init foes 1; wait foes; wait dee; attack ann g1 with sword; set cy pi 3; cast cy haste; throw bob g2;"
    "goto 3; roll party; next; roll party; wait ann; wait bob; round"
)
VENOM = Power("venom", save="death", bonus=2, effects=(Effect("slay"),))
ODD_ATTACK = Attack("sting", "1d4", 6, bonus=1, penetration=2, unloaded=True, rider=VENOM)
STINGER = Creature("Stinger", hit_dice="9", thac0=-20, attacks=(Attack("sting", "0", rider=VENOM),))
IN_THE_LAIR = (
    "heal ann 20; set ann ac 1; remove bob; init; wait party; target stinger ann; next; next;"
    "save ann death 1; wait cy"
)
ODD_ITEM = Item(
    "<b>Hauberk</b> & co", "armor", armor="chain mail", elven=True, masterwork=True, armor_damage=1
)
ODD_ONE = Creature(
    "Zoë O'Hara 🐉", "elf", 3, max_hp=11, ac=2, thac0=15, armor_category="heavy", saves=Saves(9, 10, 11, 12, 13),
    movement=90, initiative_bonus=1, load_shift=1, slots=(3, 1), experience=9000, next_level=20_000,
    experience_bonus=5, retainer=True, attacks=(ODD_ATTACK,), inventory=Inventory().add(ODD_ITEM, "dragged"),
)  # fmt: skip


def prepare(campaign, melee):
    with campaign.editing("Party") as edit:
        for creature in (*(entry.creature for entry in melee.party), ODD_ONE):
            edit.add_member(
                replace(creature, abilities=replace(creature.abilities, strength=18, percentile=76))
            )
    with campaign.editing("Absent") as edit:
        edit.put_member(replace(campaign.party[-1], absent=True))
    with campaign.editing("Library") as edit:
        for kept, things in (
            (campaign.monsters, bestiary),
            (campaign.items, equipment),
            (campaign.spells, spells),
        ):
            for thing in with_a_new_field(things()):
                edit.add(kept, thing)
    with campaign.editing("Encounters") as edit:
        ally = Entry(ODD_ONE, "1d2", hp=(7,), average_hp=True, wounds=(2,))
        edit.add(campaign.encounters, replace(melee, folder="Caves/A", notes="=1+1\nDamp", party=(ally,)))
    with campaign.editing("Tables") as edit:
        figures = replace(campaign.rules.tables.figures, rest=3)
        edit.set_rules(replace(campaign.rules, tables=replace(campaign.rules.tables, figures=figures)))


def with_a_new_field(things):
    seen = set()
    for thing in things:
        if used(thing) - seen:
            seen |= used(thing)
            yield thing


def used(value):
    """Each field, of this and all within it, that is not at its default."""
    if isinstance(value, Struct):
        set_ = {f.name: got for f in fields(value) if (got := getattr(value, f.name)) != f.default}
        return {(type(value).__name__, name) for name in set_} | used(list(set_.values()))
    return set().union(*map(used, value)) if isinstance(value, list | tuple) else set()


def play(campaign, lines):
    """Returns the fields that were set on the way."""
    seen = set()
    for line in lines:
        with suppress(Refusal):
            campaign.enter(line)
        seen |= used([campaign.fight.record(), *(c.record() for c in campaign.fight.combatants)])
    return seen


def with_every_field(melee):
    campaign, chance, seen = Campaign.in_memory(), Random(0), set()
    prepare(campaign, melee)
    from_files = [replace(melee, rules=Rules().with_preset(preset)) for preset in PRESETS]
    for encounter in (*from_files, replace(melee, party=(), rules=None, notes="Damp")):
        campaign.start(encounter, seed=0)
        at_random = (filled(chance.choice(LINES), chance) for _ in range(45))
        seen |= play(campaign, (*RARITIES.split(";"), *at_random))
    campaign.start(Encounter("Lair", foes=(Entry(STINGER),)), seed=0)
    with campaign.editing("Leaving") as edit:
        edit.remove_member(campaign.party[3].id)
    seen |= play(campaign, IN_THE_LAIR.split(";"))
    campaign.enter("undo")
    wanted = {(shape.__name__, f.name) for shape in (FightRecord, CombatantRecord) for f in fields(shape)}
    assert wanted <= seen, f"Add commands that set {wanted - seen}."
    return campaign


if __name__ == "__main__":
    path = Path(__file__).with_name(f"format-{FORMAT}.tencount")
    assert not path.exists(), "A released format's campaign is never replaced."
    with_every_field(parse_encounter(MELEE, "Melee")).store.save_copy(path)
    path.with_suffix(".json.xz").write_bytes(
        lzma.compress(msgspec.json.encode(history(Campaign.copy_of(path))))
    )
