"""A campaign of each released format opens whole. The files in tests/campaigns are never changed or removed.

format-1 sets every field. format-1-interleaved has 13 fights, of which the first three have shed their undo,
Ambush is deleted, Demo is from a file, and Crypt was paused and resumed. Lair is at the table, where Ann
has just failed a save against poison. Each JSON file is what that format's own program showed at each undo.
"""

import json
import lzma
import shutil
from pathlib import Path

import msgspec
import pytest
from campaigns.views import view
from msgspec.structs import replace
from stored import contents
from tencount.core.campaign.campaign import PLAY, PREP, Campaign
from tencount.core.campaign.parts import decode, encode, member_parts
from tencount.core.errors import Illegal
from tencount.core.library import catalogue, find_monster, find_spell, spells
from tencount.core.model import Creature, Encounter, Item, Power, Rules
from tencount.core.play.fight.records import CombatantRecord, FightRecord
from tencount.core.storage.migrations.format_2 import values

FOLDER = Path(__file__).parents[2] / "campaigns"
INTERLEAVED = FOLDER / "format-1-interleaved.tencount"
each_format = pytest.mark.parametrize(
    "file", sorted(FOLDER.glob("format-*.tencount")), ids=lambda file: file.stem
)
TROLL = """{ "name": "Troll", "hit_dice": "6+3", "stars": 1, "size": "large", "printed_ac": 4, "save_as": "F6",
"speed": 120, "morale": 10, "attacks": [ { "name": "talon", "damage": "1d6", "speed": "claw",
"harm": "cutting", "count": 2 }, { "name": "bite", "damage": "1d10", "speed": "bite",
"harm": "thrusting" } ], "specials": [ "Regeneration", "Fear of fire" ], "alignment": "chaotic",
"appearing": "1d8", "treasure": "D", "notes": "Morale 8 against fire." }"""
"""As format 1 stored it."""
SHAPES = {
    "encounter": Encounter,
    "monster": Creature,
    "item": Item,
    "spell": Power,
    "rules": Rules,
    "record": FightRecord,
    "who": CombatantRecord,
    "sheet": Creature,
}


def recorded(file):
    first, *others = json.loads(lzma.decompress(file.with_suffix(".json.xz").read_bytes()))
    return [first, *(first | other for other in others)]


def held(campaign):
    return msgspec.json.decode(msgspec.json.encode(contents(campaign)))


def retraced(campaign, file):
    """Each recorded state, once the campaign has been undone as far as that."""
    for state in recorded(file):
        if label := state.get("undone"):
            history = PREP if label == campaign.undo_label(PREP) else PLAY
            assert campaign.undo(history) == f"Undo: {label}"
        # Format 1 was recorded by resuming each fight in turn.
        while campaign.fight_id != state["fight"][0]:
            assert campaign.undo(PLAY).startswith(("Undo: Start ", "Undo: Resume "))
        yield state


def segments_left(campaign, who):
    (bearer,) = (c for c in campaign.fight.combatants if c.name == who)
    return {c.name: c.ends - campaign.clock for c in bearer.conditions}


def resume(campaign, name):
    campaign.resume(next(id_ for id_, card in campaign.fights.by_id.items() if card.name == name))


@each_format
def test_it_holds_all_that_it_did_at_every_step_of_its_undo(file, tmp_path, monkeypatch):
    """Copies of the library are left as they were here. Their renewal has tests of its own."""
    monkeypatch.setattr(values, "renewed", lambda shelf, old, converted: converted)
    version = int(file.stem.split("-")[1])
    campaign = Campaign.open(Path(shutil.copy(file, tmp_path)))
    cards, then = held(campaign)["fights"], recorded(file)[0]["fights"]
    assert {id_: {key: card[key] for key in then[id_]} for id_, card in cards.items()} == then
    for state in retraced(campaign, file):
        assert view(held(campaign), None) == view(state, version), state.get("undone")
    campaign.close()


@each_format
def test_every_part_is_stored_as_the_program_would_store_it(file):
    """Undo compares stored values, so a default that is written out would look like a change."""
    campaign, checked = Campaign.copy_of(file), set()
    for _ in retraced(campaign, file):
        parts = campaign.store.read("")
        for key, body in parts.items() - checked:
            if shape := next((SHAPES[word] for word in key.split("/") if word in SHAPES), None):
                assert decode(encode(decode(body, type=shape))) == decode(body), key
        checked |= parts.items()
        for member in campaign.party:
            written = member_parts(member)
            for key, body in campaign.store.read(f"member/{member.id}/").items():
                assert decode(body) == decode(written[key]), key


@each_format
def test_all_play_is_redone_after_it_has_been_undone(file):
    campaign, steps = Campaign.copy_of(file), 0
    present = held(campaign)
    while campaign.undo_label(PLAY) and campaign.undo_label(PLAY) != "Start Demo":
        campaign.undo(PLAY)
        steps += 1
    for _ in range(steps):
        campaign.redo(PLAY)
    assert steps > 20 and held(campaign) == present
    campaign.redo(PLAY)
    assert held(campaign) != present and not campaign.redo_label(PLAY)


@each_format
def test_each_of_its_fights_plays_on(file):
    campaign = Campaign.copy_of(file)
    for fight_id in list(campaign.fights.by_id)[1:]:
        campaign.resume(fight_id)
        tick = campaign.fight.tick
        for line in ("init", "wait all", "round"):
            campaign.enter(line)
        assert campaign.fight.tick > tick


def test_memorized_spells_are_still_those_of_the_library():
    memorized = {spell for member in Campaign.copy_of(INTERLEAVED).party for spell in member.creature.spells}
    assert len(memorized) >= 4 and memorized <= set(spells())


def test_a_library_monster_gains_its_powers_under_any_name_unless_it_was_changed():
    troll = json.loads(TROLL) | {"name": "Old Mossback", "max_hp": 31}
    assert msgspec.convert(values.creature(troll), Creature) == replace(
        find_monster("troll"), name="Old Mossback", max_hp=31
    )
    assert "traits" not in values.creature(troll | {"printed_ac": 0})


def test_a_library_item_gains_its_powers_and_keeps_its_count_unless_it_was_changed():
    oil = {"name": "oil", "weight": 10, "cost": 2, "plural": "flasks of oil", "count": 3, "id": 7}
    assert msgspec.convert(values.item(oil), Item) == replace(catalogue()["oil"], count=3, id=7)
    assert "weapon" not in values.item(oil | {"cost": 3})


def test_a_library_spell_gains_its_powers_unless_it_was_changed():
    dispel = {"name": "dispel magic", "level": 3, "lists": ["magic-user"]}
    assert msgspec.convert(values.power(dispel), Power) == find_spell("dispel magic")
    assert "effects" not in values.power(dispel | {"level": 2})


def test_a_paused_fights_foe_and_the_party_keep_the_time_that_they_had_left():
    campaign = Campaign.copy_of(INTERLEAVED)
    blessing = segments_left(campaign, "Ann")["blessed"]
    for name in ("Demo", "Crypt"):
        resume(campaign, name)
    # Seven rounds of sleep, of which a round and six segments had gone.
    assert segments_left(campaign, "Goblin 1") == {"asleep": 54}
    assert segments_left(campaign, "Ann")["blessed"] == blessing


def test_the_slain_are_not_healed_on_the_same_segment():
    campaign = Campaign.copy_of(INTERLEAVED)
    for line in ("heal Ann 20", "wait all", "round"):
        campaign.enter(line)
    assert campaign.fight.combatants[0].status == "dead"


def test_fights_without_undo_keep_their_logs():
    campaign = Campaign.copy_of(INTERLEAVED)
    for label in ("Rename", "Delete the fight Ambush"):
        assert campaign.undo(PREP) == f"Undo: {label}"
    for name in ("Room 2", "Ambush"):
        resume(campaign, name)
        assert {event.who for event in campaign.events} >= {"Ann", "Goblin"}


def test_undo_does_not_bring_a_deleted_fight_to_the_table():
    campaign = Campaign.copy_of(INTERLEAVED)
    campaign.forget(9)
    while campaign.undo_label(PLAY) != "Start Lair":
        campaign.undo(PLAY)
    with pytest.raises(Illegal, match="Delete the fight Crypt"):
        campaign.undo(PLAY)


def test_an_edit_in_prep_leaves_the_undo_of_play_from_before_the_migration():
    campaign = Campaign.copy_of(INTERLEAVED)
    with campaign.editing("Notes") as edit:
        for member in campaign.party:
            edit.put_member(replace(member, creature=replace(member.creature, notes="Owes the guild")))
    changes, _ = campaign.store.recorded(campaign.store.step_to_undo(PREP))
    assert {key.rpartition("/")[2] for key in changes} == {"notes"}
    while campaign.fight.name == "Lair":
        campaign.undo(PLAY)
    assert campaign.party[0].hp == 60
