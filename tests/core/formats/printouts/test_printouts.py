import html
import re

from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace
from tencount.core.campaign import home
from tencount.core.describe.grids import with_figure
from tencount.core.formats.printouts.encounters import encounter_printout
from tencount.core.formats.printouts.party import party_printout
from tencount.core.formats.printouts.reference import reference_printout
from tencount.core.library import find_monster
from tencount.core.model import Encounter, Entry, Item, Member, Rules

HOSTILE = "<b>Bob</b> & <img src=x>"


def words(printout):
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", "".join(printout.blocks))).split())


def test_an_encounter_has_its_figures_and_a_box_for_every_hit_point():
    encounter = home.sample_encounter()
    printed = words(encounter_printout("Cave", [replace(encounter, party=())], Rules()))
    assert printed.count("☐") == 19 + 13 + 19
    for expected in (
        "#8 6 hp",
        "club 1d10 (takes 4 segments, needs initiative die 5+)",
        "short bow 1d6 (takes 3 segments",
        "600 sp",
        "165 XP",
        "barricade",
    ):
        assert expected in printed


def test_dice_are_the_same_on_every_print():
    encounters = [Encounter("Den", foes=(Entry(find_monster("orc"), "2d4"),))]
    assert encounter_printout("", encounters, Rules()) == encounter_printout("", encounters, Rules())


def test_the_party_sheet_has_loads_and_wounds():
    brian, *others = home.sample().party
    printed = words(party_printout([replace(brian, hp=9), *others], Rules(load="coins")))
    assert "Brian Fighter 2 9 of 14" in printed and "810 cn, 790 cn to spare" in printed
    assert printed.count("■") == 5
    assert "Once drawn dagger 1d4+1" in printed


def test_users_text_stays_text():
    creature = replace(find_monster("orc"), name=HOSTILE, notes=HOSTILE, specials=(HOSTILE,), max_hp=4)
    creature = replace(creature, inventory=creature.inventory.add(Item(HOSTILE), "belt"))
    encounter = Encounter(HOSTILE, HOSTILE, HOSTILE, foes=(Entry(creature, 2),), treasure=(Item(HOSTILE),))
    for printout in (
        encounter_printout(HOSTILE, [encounter, Encounter("")], Rules()),
        party_printout([Member(1, creature, 4)], Rules()),
    ):
        assert "<img" not in "".join(printout.blocks) and HOSTILE in words(printout)


def test_the_reference_follows_the_tables_and_marks_our_figures():
    assert "sling†" in words(reference_printout(Rules()))
    edited = with_figure(with_figure(Rules(), ("speed", "sling"), "7"), ("figures", "melee_hit"), "4")
    assert "7 sling Acting again" in (printed := words(reference_printout(edited)))
    assert "less 4 after a melee hit" in printed


@given(st.fixed_dictionaries({name: st.sampled_from(values) for name, values in Rules.choices().items()}))
def test_the_reference_has_only_the_rules_in_force(settings):
    rules = Rules(**settings)
    printed = words(reference_printout(rules))
    assert ("Speed factors" in printed) == (rules.initiative == "segments")
    assert ("Light reinforced" in printed) == rules.delvers
    assert ("Str 18" in printed) == (rules.load == "stone")
    assert "Simplifying Encumbrance" in printed
