"""Conditions, surprise, comings and goings, morale, overrides and the aftermath."""

from functools import partial

import pytest
from lineup import foe, hero, monster, quiet, toml
from msgspec.structs import replace
from table import Table
from tencount.core.errors import Illegal
from tencount.core.model import total
from tencount.core.play.table import rulings
from tencount.core.rules.shop import purse


def said(table):
    return table.campaign.events[-1].text


@pytest.mark.parametrize("onward", ["round; round; round", "; ".join(["next"] * 4)])
@pytest.mark.parametrize("segment", [10, 7, 1])
def test_a_condition_ends_on_its_round_and_segment(segment, onward):
    table = quiet(hero())(f"goto {segment}; condition Ann on fire 2; {onward}")
    assert (table.events("condition_end"), table["Ann"].conditions) == ([(3, segment, "Ann")], ())


def test_a_condition_changes_numbers_until_it_is_ended():
    table = quiet(hero())("init Ann 4; condition Ann slowed; condition Ann blind")
    assert (table["Ann"].pi, total(table["Ann"].profile.ac_melee)) == (2, 13)
    table("end Ann slow; end Ann blind")
    assert (table["Ann"].pi, total(table["Ann"].profile.ac_melee)) == (4, 9)


@pytest.mark.parametrize("onward", ["round", "next; next"])
def test_whoever_comes_round_joins_what_is_left_of_the_round(onward):
    table = quiet(hero(), foe(initiative_bonus=4), suggest="foes")
    table(f"init Orc 1; goto 8; condition Orc stunned; round; {onward}")
    assert {round_ for round_, _, _ in table.events("attack")} == {2}


def test_the_surprised_lose_the_round():
    table = quiet(hero(), suggest="foes")("surprise foes; init")
    with pytest.raises(Illegal, match="surprised"):
        table("attack Orc Ann")
    assert (table("round; init Orc 3").events("attack"), table["Orc"].pi) == ([], 3)


def test_surprise_comes_on_one_or_two():
    for seed in range(12):
        table = quiet(hero(), seed=seed)("surprise")
        faces = [int(e.text[-1]) for e in table.campaign.events if e.kind == "surprise"]
        assert [table[name].profile.stopped for name in ("Ann", "Orc")] == [face <= 2 for face in faces]


def test_reinforcements_arrive_in_their_round():
    table = quiet(hero(), foe(), foe("Ogre", arrives=2))
    with pytest.raises(Illegal, match="not arrived"):
        table("attack Ann Ogre")
    assert table("hurt Orc 30; round").events("arrives") == [(2, 10, "Ogre")]
    assert (table.fight.beaten, table("init Ogre 3")["Ogre"].pi) == ([], 3)


def test_foes_added_in_mid_round_join_their_group_and_its_die():
    table = quiet(hero(), monster("goblin", count=2))("init goblin 5; goto 7; 2 gob")
    assert [(c.name, c.pi) for c in table.fight.standing[1]] == [(f"Goblin {n}", 5) for n in (1, 2, 3, 4)]


def test_a_quick_combatant():
    chief = quiet(hero())("add Bandit chief ac 5 hp 12")["Bandit chief"]
    assert (chief.hp, total(chief.profile.ac_melee), chief.side) == (12, 5, 1)


def test_the_hidden_neither_strike_nor_are_struck_until_they_show_themselves():
    table = quiet(hero(hands=["dagger"]), foe(hidden=True), suggest="all")("init Ann 6; set Orc pi 10")
    assert (table["Ann"].plan, table["Orc"].plan) == (None, None)
    table("attack Orc Ann; next; miss Orc; next")
    assert (table["Orc"].hidden, table.now, table["Ann"].due) == (False, (1, 4), 4)


@pytest.mark.parametrize("leave", ["flee", "surrender", "remove"])
def test_whoever_leaves_strikes_no_more(leave):
    table = quiet(hero(), suggest="foes")(f"init Orc 6; goto 5; {leave} Orc; round")
    assert table.events("attack") == []
    assert table("arrive Orc")["Orc"].stands


def war_band(count=6, score=7):
    return quiet(hero(), foe(count=count, morale=score), morale=True)


def test_morale_is_asked_at_the_first_death_and_at_half_strength():
    table, asked = war_band(), []
    for n in range(1, 6):
        asked.append([prompt.cause for prompt in table(f"hurt o{n} 30; goto {10 - n}").fight.prompts])
        if table.fight.prompts:
            table("morale orc 7")
    assert asked == [["the first death"], [], ["half strength"], [], []]


def test_a_group_that_breaks_flees_together():
    table = war_band()("hurt o1 30; goto 9; morale orc 8")
    assert [c.status for c in table.fight.combatants[1:]] == ["down"] + ["fled"] * 5


def test_two_passes_end_the_checks():
    table = war_band()("morale orc 2; morale orc 2; hurt o1 30; goto 9")
    assert table.fight.prompts == ()


@pytest.mark.parametrize(("score", "rule"), [(12, True), (7, False)])
def test_who_never_checks(score, rule):
    table = quiet(hero(), foe(count=2, morale=score), morale=rule)("hurt o1 30; round")
    assert (table.fight.prompts, table.events("morale")) == ((), [])


def test_a_morale_of_two_always_breaks():
    assert war_band(score=2)("morale orc 2").fight.beaten == [1]


@pytest.mark.parametrize(
    ("line", "outcome"),
    [("reaction 2", "attacks"), ("reaction 8", "uncertain"), ("reaction Ann 10", "friendly")],
)
def test_reaction(line, outcome):
    assert said(quiet(hero(cha=18))(line)).endswith(outcome)


def test_numbers_set_by_hand_are_logged_and_given_back():
    table = quiet(hero(worn=["leather armor"]))("set Ann ac 2; set Ann thac0 15; set Ann movement 30")
    profile = table["Ann"].profile
    assert (total(profile.ac_melee), profile.thac0, profile.movement) == (2, 15, 30)
    assert len(table.events("override")) == 3
    assert total(table("set Ann ac auto")["Ann"].profile.ac_melee) == 7


def test_hit_points_set_by_hand_cost_no_initiative():
    table = quiet(hero())("init Ann 6; set Ann hp 3; goto 9")
    assert (table["Ann"].hp, table["Ann"].pi) == (3, 6)
    assert table("set Ann hp 0; goto 8")["Ann"].status == "down"
    assert table("set Ann hp 40")["Ann"].stands


@pytest.mark.parametrize("line", ["set Ann strength 19", "set Ann hp -1", "set Ann pi 11", "set Ann max 0"])
def test_a_number_that_makes_no_sense_is_refused(line):
    with pytest.raises(Illegal, match=line.split()[-1]):
        quiet(hero())(line)


def test_undo_restores_hit_points_and_does_not_invert_damage():
    table = quiet(hero())("hurt Ann 50; next; undo; undo")
    assert (table["Ann"].hp, table["Ann"].stands, table.campaign.events) == (30, True, [])


@pytest.mark.parametrize("line", ["2d6+1", "dice 2d6+1", "roll 2d6+1"])
def test_the_dice_roller(line):
    notation, rolled = said(quiet(hero())(line)).split(": ")
    assert (notation, 3 <= int(rolled) <= 13) == ("2d6+1", True)


@pytest.fixture
def won():
    party = (
        hero(backpack=["rope"]),
        hero("Bob", str=16),
        hero("Porter", retainer=True),
        hero("Dead", hp=0, max_hp=4),
    )
    orcs = monster("orc", count=2, hands=["sword"], belt=["3 gp"])
    return Table(toml(*party, orcs, treasure=["995 gp"]), suggest="none", morale=False)(
        "hurt foes 99; next; loot"
    )


def test_loot_is_laid_on_the_ground_once(won):
    assert [item.label for item in won.fight.ground.carried] == ["1,001 gp", "2 swords"]
    with pytest.raises(Illegal, match="nothing left"):
        won("loot")
    assert won("get Bob sword").items("Bob") == ["sword"]


def test_coins_are_shared_to_the_last_one_with_half_for_a_retainer(won):
    won("share")
    purses = [purse(won[name].creature.inventory) // 100 for name in ("Ann", "Bob", "Porter")]
    assert purses == [401, 400, 200]
    assert (won.items("Dead"), won["Ann"].profile.movement) == ([], 90)


def test_experience_is_awarded_once(won):
    won("kill dead; share; xp")
    assert [c.creature.experience for c in won.fight.combatants[:4]] == [340, 374, 170, 0]
    with pytest.raises(Illegal, match="No more experience"):
        won("xp")


def test_a_miss_corrected_into_a_hit_keeps_the_damage_typed():
    table = quiet(hero(hands=["sword"]), foe("Knight", ac=0), foe())
    table("init ann 6; attack ann knight; goto 2; roll ann 13 6; target ann orc")
    assert (table["Knight"].hp, table["Orc"].hp) == (30, 24)


def test_a_sheet_edited_to_fewer_hit_points_takes_wounds_from_there():
    table = quiet(hero())
    table.campaign.play(
        partial(rulings.revise, who=0, creature=replace(table["Ann"].creature, max_hp=10), what="edit")
    )
    assert table("hurt ann 3; goto 9")["Ann"].hp == 7
