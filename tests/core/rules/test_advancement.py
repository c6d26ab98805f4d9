import pytest
from msgspec.structs import astuple, replace
from tencount.core.errors import Illegal
from tencount.core.library import find_spell, saves_of
from tencount.core.model import Abilities, Creature, Member, Power
from tencount.core.rules import advancement
from tencount.core.rules.memory import SpellSlot, learnable, refilled, spell_slots


def fighter(level, hp=20, **more):
    return Member(
        1, Creature("Brian", "fighter", level, max_hp=20, abilities=Abilities(constitution=16), **more), hp
    )


@pytest.mark.parametrize(("level", "gain"), [(1, 8 + 2), (8, 8 + 2), (9, 2)])
def test_a_level_adds_its_die_or_its_fixed_points(level, gain):
    grown = advancement.levelled_up(fighter(level, hp=15), lambda: 0.99)
    assert (grown.creature.level, grown.creature.max_hp, grown.hp) == (level + 1, 20 + gain, 15 + gain)


def test_the_top_level_has_no_next():
    assert advancement.next_level_at(fighter(14).creature) is None
    with pytest.raises(Illegal, match="ends at level 14"):
        advancement.levelled_up(fighter(14), lambda: 0)


@pytest.mark.parametrize(
    ("experience", "own", "due"), [(1999, None, False), (2000, None, True), (500, 500, True)]
)
def test_who_is_due_a_level(experience, own, due):
    assert advancement.is_due_a_level(fighter(1, experience=experience, next_level=own).creature) == due


@pytest.mark.parametrize(("hp", "most", "after"), [(20, 25, 25), (12, 25, 12), (12, 9, 9), (0, 25, 0)])
def test_changing_the_most_hit_points_heals_nobody(hp, most, after):
    assert advancement.with_max_hp(fighter(1, hp), most).hp == after


def test_saves_not_set_by_hand_follow_the_level():
    before = advancement.with_save(fighter(1).creature, "breath", 5)
    after = advancement.with_saves_following(before, replace(before, level=4))
    assert astuple(saves_of(after)) == (10, 11, 12, 5, 14)
    assert advancement.with_save(after, "breath", None).saves is None


def test_slots_show_spent_empty_and_extra_spells():
    sleep, fly = find_spell("sleep"), find_spell("fly")
    elf = Creature("Ys", "elf", 3, spells=(fly, sleep), spent=(sleep,))
    assert spell_slots(elf) == [
        SpellSlot(1, sleep),
        SpellSlot(1, sleep, True),
        SpellSlot(2),
        SpellSlot(3, fly),
    ]
    assert refilled(elf, SpellSlot(1, sleep, True), SpellSlot(1)) == replace(elf, spent=())


def test_a_class_learns_its_own_list_and_the_campaigns():
    own = [Power("hex", lists=("cleric",)), Power("spark", lists=("magic-user",))]
    names = {spell.name for spell in learnable(Creature("Aldric", "cleric"), 1, own)}
    assert {"hex", "cure light wounds"} <= names
    assert not {"spark", "sleep", "bless"} & names
