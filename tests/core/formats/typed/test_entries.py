import re
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace
from tencount.core.campaign.stocking import split, treasure_of_foes
from tencount.core.describe.encounters import experience_line, rolled, stat_line, treasure_gp
from tencount.core.errors import Refusal
from tencount.core.formats.typed import entries as typed
from tencount.core.formats.typed.lists import read_items
from tencount.core.library import bestiary, find_monster
from tencount.core.library.lots import rolled_items
from tencount.core.model import Encounter, Entry, Rules
from tencount.core.rules.profile import profile_of

GOBLINS = Entry(find_monster("goblin"), 3)


def line(text, own=()):
    return typed.meanings(text, own, ())[0]


def treasure(text):
    return rolled_items(read_items(text).lots, Random(1).random)


@pytest.mark.parametrize(
    ("text", "count", "name", "hands"),
    [
        ("6 gob", 6, "Goblin", ""),
        ("2d4 orcs", "2d4", "Orc", ""),
        ("3 GOB With short bow", 3, "Goblin", "short bow"),
        ("hobgob with sword +1 and shield", 1, "Hobgoblin", "sword +1, shield"),
        ("Bandit chief ac 5 hp 12 with dagger", 1, "Bandit chief", "dagger"),
    ],
)
def test_lines(text, count, name, hands):
    entry = line(text)
    assert (entry.count, entry.creature.name, typed.arms_text(entry)) == (count, name, hands)


@pytest.mark.parametrize("lead", ["3 ", ""])
def test_a_line_copied_from_a_module_keeps_each_ones_hit_points(lead):
    entry = line(f"{lead}Crypt gnawers (AC 6, HD 2*, hp 9, 8, 11, #AT 1 bite, D 1-3, ML 9)")
    assert (entry.count, entry.creature.name, entry.hp) == (3, "Crypt gnawer", (9, 8, 11))


def test_typed_figures_are_never_traded_for_a_match():
    (entry,) = typed.meanings("goblin ac 2 hp 9", (), ())
    assert (entry.creature.printed_ac, entry.creature.max_hp) == (2, 9)


@pytest.mark.parametrize("text", ["", "6", "2d4 ", "1-6"])
def test_a_count_alone_means_nothing_yet(text):
    assert typed.meanings(text, (), ()) == []


def test_a_name_may_have_with_in_it():
    own = replace(find_monster("bandit"), name="Man with no name")
    assert line("2 man with no name", [own]) == Entry(own, 2)


@pytest.mark.parametrize("who", ["ogre", "Chief ac 5 hp 12"])
def test_a_weapon_takes_the_place_of_the_printed_one(who):
    stats = stat_line(line(f"{who} with dagger").creature, Rules())
    assert "dagger 1d4 (takes 2 segments" in stats
    assert "club" not in stats and "attack" not in stats


@pytest.mark.parametrize("text", ["", "average", "5", "3, 4", "3, 4, 2"])
def test_hit_points_read_back_as_typed(text):
    assert typed.hp_text(typed.with_hp(typed.with_hp(GOBLINS, "7"), text)) == text


@pytest.mark.parametrize("text", ["0", "-3", "3 4 2 5", "many", ",", "9" * 5000])
def test_bad_hit_points_are_refused(text):
    with pytest.raises(Refusal):
        typed.with_hp(GOBLINS, text)


@pytest.mark.parametrize("text", ["", "0", "501", "six", "6 gob", "-2"])
def test_bad_counts_are_refused(text):
    with pytest.raises(Refusal):
        typed.with_count(GOBLINS, text)


@given(st.integers(2, 30), st.integers(0, 99))
def test_a_split_keeps_everyone_and_their_hit_points(count, seed):
    entry = rolled(replace(GOBLINS, count=count), Random(seed).random)
    first, second = split(entry)
    assert (first.count + second.count, first.hp + second.hp) == (count, entry.hp)
    assert len(first.hp) == first.count


@pytest.mark.parametrize(
    ("text", "labels", "gp"),
    [
        ("1,200 gp, 300 sp; sword +1", ["1,200 gp", "300 sp", "sword +1"], 1230),
        ("jade idol 500 gp", ["jade idol (500 gp)"], 500),
        ("cup and saucer worth 15 sp", ["cup and saucer (1.5 gp)"], 1),
        ("3 gems (50 gp) and 20 gp", ["3 gems (50 gp each)", "20 gp"], 170),
        ("2 tapestries worth 1,000 gp each", ["2 tapestries (1,000 gp each)"], 2000),
        ("flint and steel", ["tinder box"], 0),
    ],
)
def test_typed_treasure(text, labels, gp):
    found = treasure(text)
    assert ([item.label for item in found], treasure_gp(Encounter("", treasure=found))) == (labels, gp)


def test_a_letter_rolls_that_type():
    (coins,) = treasure("type P")
    assert coins.name == "cp" and 3 <= coins.count <= 24


def test_two_lines_of_ogres_share_one_hoard():
    ogres = Encounter("", foes=(Entry(find_monster("ogre")),) * 2)
    found = treasure_of_foes(ogres, lambda: 0.999, lair=True)
    assert [item.label for item in found] == ["1,000 gp"]


def test_experience_gives_a_range_for_dice():
    encounter = Encounter("", foes=(GOBLINS, line("2d4 orcs")), treasure=treasure("300 sp"))
    assert experience_line(encounter) == "35 to 95 XP, and 30 for the treasure"


def test_every_monster_has_a_stat_line():
    assert all(f"HD {monster.hit_dice}" in stat_line(monster, Rules()) for monster in bestiary())


@given(
    st.lists(
        st.sampled_from([*"06d-,;(x ", " with ", "gob", " gp", "sword", " ac ", "+1", "C", "٣", "🐉"])
    ).map("".join)
)
def test_any_text_is_read_or_refused(text):
    readers = (typed.with_count, typed.with_hp, lambda entry, text: typed.with_arms(entry, text, ()))
    for read in readers:
        with suppress(Refusal):
            assert read(GOBLINS, text).creature.name == "Goblin"
    with suppress(Refusal):
        assert all(entry.count for entry in typed.meanings(text, (), ()))
    with suppress(Refusal):
        assert all(item.name for item in treasure(text))


def test_the_manuals_examples():
    def examples(page):
        manual = (Path(__file__).parents[4] / "docs" / page).read_text(encoding="utf-8")
        return re.findall(r"^\| `(.+?)` \|", manual.partition("## Treasure")[0], re.MULTILINE)

    foes = examples("preparing.md")
    assert [line(text).creature.name for text in foes] == [
        "Goblin",
        "Orc",
        "Goblin",
        "Evil priest",
        "Bandit chief",
        "Ash rat",
    ]
    valuables = ["1,200 gp", "jade idol 500 gp", "tapestry 900 gp 300 cn", "3 gems worth 50 gp each"]
    found = [treasure(text) for text in valuables]
    assert [treasure_gp(Encounter("", treasure=items)) for items in found] == [1200, 500, 900, 150]
    assert found[2][0].weight == 300


def test_only_those_with_hands_have_fists():
    punchers = [m for m in bestiary() if "fist" in profile_of(m, Rules()).strikes and not m.attacks]
    assert all(monster.is_a("person") for monster in punchers)
    assert "fist" not in stat_line(find_monster("shrieker"), Rules())


def test_nothing_is_offered_for_a_name_that_is_like_none():
    with pytest.raises(Refusal, match=r'"pit trap"\.$'):
        line("pit trap")
    with pytest.raises(Refusal, match='Did you mean "Goblin"'):
        find_monster("gobiln")
