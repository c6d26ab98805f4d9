"""Play and Prep share one party. Whatever is done in either, nothing is created, lost or stored wrong."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest
from dungeon import a_line, attempt, dungeon
from lines import HANDLING, LINES, MELEE, filled
from lineup import Delve, borne, foe, hero, monster, room
from msgspec.structs import replace
from stored import contents
from tencount.core.campaign.campaign import PLAY, PREP, Campaign
from tencount.core.errors import Illegal, Refusal
from tencount.core.formats.encounter.file import parse_encounter
from tencount.core.formats.typed.items import parse_item
from tencount.core.library import find_monster
from tencount.core.model import PRESETS, Encounter, Entry, Rules, total

PARTY = """
[[party]]
name = "Brian"
class = "fighter"
hp = 8
hands = ["sword", "shield"]
belt = ["dagger"]

[[party]]
name = "Mage"
class = "magic-user"
level = 5
hp = 12
spells = ["fire ball"]

[[party]]
name = "Pip"
class = "thief"
hp = 6
hands = ["short bow"]
backpack = ["20 arrows"]
"""
GOBLINS = Encounter("Goblins", foes=(Entry(find_monster("goblin"), 4, hp=(4, 4, 4, 4)),))
OGRE = Encounter("Ogre", foes=(Entry(find_monster("ogre"), hp=(60,)),))


def with_party(text, rules):
    campaign = Campaign.in_memory()
    with campaign.editing("Party") as edit:
        edit.set_rules(rules)
        for entry in parse_encounter(text, "party").party:
            edit.add_member(entry.creature)
    campaign.store.shed(PREP)
    return campaign


@pytest.fixture
def campaign():
    campaign = with_party(PARTY, Rules(suggest="none"))
    campaign.start(GOBLINS, seed=1)
    return campaign


def play(campaign, script):
    for line in script.split(";"):
        campaign.enter(line)
        assert contents(Campaign(campaign.store)) == contents(campaign)
    return campaign


def member(campaign, name):
    return next(each for each in campaign.party if each.creature.name == name)


def at_table(campaign, name):
    return next(c for c in campaign.fight.combatants if c.name == name)


def edit(campaign, label, name, hp=None, **fields):
    was = member(campaign, name)
    with campaign.editing(label) as changes:
        changes.put_member(
            replace(was, creature=replace(was.creature, **fields), hp=was.hp if hp is None else hp)
        )


def give(campaign, name, item, place="carried"):
    edit(
        campaign,
        f"{name} gets {item}",
        name,
        inventory=member(campaign, name).creature.inventory.add(parse_item(item), place),
    )


def items(campaign, name):
    return sorted(item.label for item in member(campaign, name).creature.inventory.walk())


def test_before_any_dice_a_typed_drop_is_as_free_as_a_drag(campaign):
    assert "shield" not in items(play(campaign, "drop brian shield"), "Brian")
    assert "sword" in items(play(campaign, "init brian 6; drop brian sword"), "Brian")


@pytest.mark.parametrize("setting", ["surrender foes", "remove foes"])
def test_with_no_count_running_a_wound_takes_hold_at_once(campaign, setting):
    play(campaign, f"{setting}; hurt brian 12")
    assert at_table(campaign, "Brian").status == "down"
    assert member(play(campaign, "heal brian 3"), "Brian").hp == 3
    assert member(play(campaign, "heal brian 20; hurt brian 3"), "Brian").hp == 5


def test_a_spell_cast_elsewhere_is_no_longer_planned_in_a_paused_fight(campaign):
    first = play(campaign, "init party 6; set mage pi 10; cast mage fire").fight_id
    campaign.start(OGRE, seed=1)
    play(campaign, "init party 6; set mage pi 10; cast mage fire; round").resume(first)
    assert at_table(campaign, "Mage").plan is None
    assert [c.hp for c in play(campaign, "round").fight.standing[1]] == [4, 4, 4, 4]


def test_arriving_with_a_mortal_wound_does_not_skip_the_fall(campaign):
    play(campaign, "init; attack g1 brian with fist on 1; hurt g1 9; arrive g1; next")
    assert [event.who for event in campaign.events if event.kind == "down"] == ["Goblin 1"]
    assert [prompt.cause for prompt in campaign.fight.prompts] == ["the first death"]


def test_undoing_a_raised_maximum_leaves_no_hit_points_above_it(campaign):
    play(campaign, "hurt brian 3; surrender foes")
    edit(campaign, "Raise", "Brian", max_hp=18)
    play(campaign, "heal brian 13").undo(PREP)
    assert (member(campaign, "Brian").hp, member(campaign, "Brian").creature.max_hp) == (8, 8)
    assert member(play(campaign, "hurt brian 7"), "Brian").hp == 1


@pytest.mark.parametrize(
    ("gift", "after"),
    [
        ("rope", ["20 arrows", "backpack", "rope", "short bow"]),
        ("5 arrows", ["25 arrows", "backpack", "short bow"]),
    ],
)
def test_a_gift_in_prep_does_not_block_undoing_a_shot(campaign, gift, after):
    play(campaign, "init party 6; attack pip g1; next; miss pip")
    give(campaign, "Pip", gift, member(campaign, "Pip").creature.inventory.carried[0].id)
    assert items(play(campaign, "undo"), "Pip") == after
    play(campaign, "redo").undo(PREP)
    assert items(campaign, "Pip") == ["19 arrows", "backpack", "short bow"]


def test_an_item_comes_back_though_its_id_has_been_used_again(campaign):
    play(campaign, "drop brian dagger")
    give(campaign, "Brian", "rope")
    assert items(play(campaign, "undo"), "Brian") == ["dagger", "rope", "shield", "sword"]
    assert items(play(campaign, "redo"), "Brian") == ["rope", "shield", "sword"]


def test_a_refusal_names_the_character_and_the_later_change(campaign):
    play(campaign, "hurt brian 3")
    edit(campaign, "Set Brian's hit points", "Brian", hp=2)
    with pytest.raises(Illegal, match='Brian has since been changed in Prep, by "Set Brian\'s hit points"'):
        campaign.enter("undo")


@pytest.mark.parametrize(("scope", "ac", "comes"), [("", 8, True), (" always", 3, False)])
def test_a_ruling_lasts_for_the_fight_unless_the_dm_says_otherwise(campaign, scope, ac, comes):
    first = play(campaign, f"set brian ac 3{scope}; remove pip{scope}").fight_id
    campaign.start(OGRE, seed=1)
    assert total(at_table(campaign, "Brian").profile.ac_melee) == ac
    assert any(c.name == "Pip" for c in campaign.fight.everyone) == comes
    campaign.resume(first)
    assert (total(at_table(campaign, "Brian").profile.ac_melee), at_table(campaign, "Pip").status) == (
        3,
        "absent",
    )


def test_hit_points_set_above_the_most_go_back_down_for_the_next_fight(campaign):
    assert at_table(play(campaign, "set brian hp 30; round; hurt brian 5; round"), "Brian").hp == 25
    campaign.start(OGRE, seed=1)
    assert (at_table(campaign, "Brian").hp, at_table(campaign, "Brian").creature.max_hp) == (8, 8)


def test_nothing_is_given_to_someone_who_has_left_the_party(campaign):
    play(campaign, "init party 6; give brian dagger to pip")
    with campaign.editing("Pip leaves") as changes:
        changes.remove_member(member(campaign, "Pip").id)
    assert "dagger" in items(play(campaign, "round"), "Brian")
    for line in (
        'give brian dagger to "{}" free',
        'gain "{}" rope',
        'arrive "{}"',
        'xp "{}" 50',
        'flee "{}"',
    ):
        with pytest.raises(Illegal, match="left the party"):
            campaign.enter(line.format("Someone who left the party"))


def test_nobody_goes_on_planning_to_attack_someone_who_has_left(campaign):
    play(campaign, "engage; init foes 6; attack g1 brian")
    with campaign.editing("Brian leaves") as changes:
        changes.remove_member(member(campaign, "Brian").id)
    assert at_table(campaign, "Goblin 1").plan is None


def test_an_armor_row_that_someone_wears_cannot_be_removed(campaign):
    usual = campaign.rules
    armor = usual.tables.armor | {"scale": usual.tables.armor["chain mail"]}
    with campaign.editing("Scale") as changes:
        changes.set_rules(replace(usual, tables=replace(usual.tables, armor=armor)))
    suit = replace(parse_item("chain mail"), armor="scale")
    edit(campaign, "Dress", "Pip", inventory=member(campaign, "Pip").creature.inventory.add(suit, "worn"))
    with pytest.raises(Illegal, match=r"Pip's chain mail.*scale"), campaign.editing("Back") as changes:
        changes.set_rules(usual)


def test_undo_goes_back_through_the_start_of_a_fight(campaign):
    before = contents(play(campaign, "hurt g1 2; condition brian blessed; round"))
    campaign.start(OGRE, seed=1)
    play(campaign, "hurt brian 3; undo")
    assert (campaign.enter("undo"), contents(campaign)) == ("Undo: Start Ogre", before)


def test_time_spent_elsewhere_wakes_the_foes_of_a_paused_fight(campaign):
    first = play(campaign, "condition g1 asleep 2; condition g2 asleep 9").fight_id
    campaign.start(OGRE, seed=1)
    play(campaign, "round; round; round").resume(first)
    assert [bool(at_table(campaign, name).conditions) for name in ("Goblin 1", "Goblin 2")] == [False, True]


def stock(campaign):
    """Every item of the party and of each fight. The fights are visited in a copy."""
    found = [member.creature.inventory for member in campaign.party]
    copy = Campaign.in_memory()
    copy.store.write(campaign.store.read(""))
    copy = Campaign(copy.store)
    for fight_id in list(copy.fights.by_id):
        copy.resume(fight_id)
        found += [
            copy.fight.ground,
            *(c.creature.inventory for c in copy.fight.combatants if c.member is None),
        ]
    return sum((Counter({item.name: item.count}) for held in found for item in held.walk()), Counter())


def in_prep(campaign, chance):
    who = chance.choice(campaign.party)
    name, choice = who.creature.name, chance.randrange(5)
    if choice == 0:
        give(campaign, name, "1 cp")
    elif choice == 1:
        most = chance.randint(1, 20)
        edit(campaign, "Most", name, hp=min(who.hp, most), max_hp=most)
    elif choice == 2:
        edit(campaign, "Hit points", name, hp=chance.randint(0, who.creature.max_hp))
    else:
        with campaign.editing("Other") as changes:
            if choice == 3:
                changes.put_member(replace(who, absent=not who.absent))
            else:
                changes.set_rules(Rules().with_preset(chance.choice(list(PRESETS))))


def anything(campaign, chance, lines):
    roll = chance.random()
    if roll < 0.12 and campaign.party:
        in_prep(campaign, chance)
    elif roll < 0.15:
        campaign.start(replace(parse_encounter(MELEE, "Melee"), party=(), rules=None), chance.randrange(99))
    elif roll < 0.19:
        campaign.resume(chance.choice(list(campaign.fights.by_id)))
    elif roll < 0.37:
        chance.choice([campaign.undo, campaign.undo, campaign.redo])(chance.choice([PLAY, PREP]))
    else:
        campaign.enter(filled(chance.choice(lines), chance))


@pytest.mark.parametrize("seed", range(6))
def test_memory_always_equals_the_file(seed):
    campaign, chance = with_party(MELEE, Rules()), Random(seed)
    for _ in range(150):
        with suppress(Refusal):
            anything(campaign, chance, LINES)
        assert contents(Campaign(campaign.store)) == contents(campaign)
        assert all(0 <= member.hp <= member.creature.max_hp for member in campaign.party)


@pytest.mark.parametrize("seed", range(4))
def test_nothing_is_created_or_lost(seed):
    campaign, chance = with_party(MELEE, Rules(suggest="none")), Random(seed)
    own, lines = (
        stock(campaign),
        [line.replace("WHO", name, 1) for line in HANDLING for name in ("Ann", "Bob", "Dee")],
    )
    for step in range(200):
        with suppress(Refusal):
            anything(campaign, chance, [*lines, "init", "round"])
        if step % 20 == 19:
            assert {name: count for name, count in stock(campaign).items() if name != "cp"} == own


def test_a_refusal_blames_prep_only_for_a_step_of_prep(campaign):
    play(campaign, "hurt brian 3")
    edit(campaign, "Set Brian's hit points", "Brian", hp=2)
    campaign.store.shed(PREP)
    with pytest.raises(Illegal, match=r"Brian has since been changed\.$"):
        campaign.enter("undo")


def test_a_night_in_prep_ends_weariness_and_leaves_play_to_be_undone():
    delve = Delve(resting=True)("pass 7; note Tired")
    assert borne(delve, "Ann") == ["weary"]
    with delve.campaign.editing("Everyone rests") as changes:
        delve.campaign.rest_in(changes)
    assert borne(delve("undo; pass 5"), "Ann") == []
    assert borne(delve("pass"), "Ann") == ["weary"]
    delve("undo; undo; hurt Ann 1").campaign.undo(PREP)
    assert (borne(delve, "Ann"), delve.fight.expedition.unrested) == (["weary"], 7)


def test_the_rest_of_a_turn_is_lived_through_before_a_paused_fight_goes_on():
    ringed = hero(worn=["ring of regeneration"])
    delve = Delve(room("1. Den", foe()), room("2. Hall", foe()), party=[ringed])
    delve("enter 1; fight; round; enter 2; fight; hurt Ann 20; kill foes; round")
    assert delve["Ann"].hp < 15
    assert delve("enter 1")["Ann"].hp == 30


@pytest.mark.parametrize(
    "wound", ["hurt troll 20; round", "hurt troll 99; round", "hurt troll 20; round; flee party"]
)
def test_a_troll_left_behind_goes_on_regenerating(wound):
    delve = Delve(room("1. Den", monster("troll", hp=30)), room("2. Hall"), positions="none")
    delve(f"enter 1; fight; round; {wound}; enter 2; pass 3; enter 1")
    assert (delve["Troll"].hp, delve["Troll"].status) == (30, "standing")


def anything_in_a_dungeon(campaign, chance):
    roll = chance.random()
    if roll < 0.08 and campaign.party:
        in_prep(campaign, chance)
    elif roll < 0.1:
        chance.choice([campaign.resume, campaign.resume, campaign.forget])(
            chance.choice(list(campaign.fights.by_id))
        )
    elif roll < 0.14:
        name, values = chance.choice(list(Rules.choices().items()))
        with campaign.editing("Other") as changes:
            chance.choice([
                lambda: campaign.rest_in(changes),
                lambda: changes.set_rules(campaign.rules.with_setting(name, chance.choice(values))),
                lambda: changes.remove(campaign.encounters, chance.randint(1, 8)),
                lambda: [changes.remove_member(member.id) for member in campaign.party[3:4]],
            ])()  # fmt: skip
    elif roll < 0.3:
        chance.choice([campaign.undo, campaign.undo, campaign.redo])(chance.choice([PLAY, PREP]))
    else:
        attempt(campaign, a_line(campaign, chance))


@pytest.mark.parametrize("seed", range(3))
def test_memory_equals_the_file_from_room_to_room(seed):
    campaign, chance = dungeon(seed)
    for step in range(200):
        with suppress(Refusal):
            anything_in_a_dungeon(campaign, chance)
        if step % 4 == 3:
            assert contents(Campaign(campaign.store)) == contents(campaign)


def test_a_new_turn_order_is_taken_up_when_the_count_stops(campaign):
    play(campaign, "init; kill foes; goto 9")
    with campaign.editing("Side initiative") as changes:
        changes.set_rules(campaign.rules.with_setting("initiative", "side"))
    assert play(campaign, "halt").fight.turn_order == "side"


def test_a_routine_follows_initiative_set_by_hand():
    delve = Delve(room("1. Den", monster("ghoul")), suggest="all", positions="none")
    play(delve.campaign, "enter 1; fight; init ghoul 6; set ghoul pi 2; set ghoul pi 6")
    assert delve["Ghoul"].plan.routine == ("claw", "bite")
