"""AC typed for a character, and armor that the DM has made."""

import pytest
from msgspec.structs import replace
from tencount.core.analysis import outfits
from tencount.core.describe.grids import grid_of, with_figure
from tencount.core.errors import Refusal
from tencount.core.formats.printouts.reference import reference_printout
from tencount.core.formats.typed.items import parse_item
from tencount.core.library import find_monster
from tencount.core.library.equipment import with_table_armor
from tencount.core.model import Creature, Inventory, Item, Rules, standard_tables, total
from tencount.core.model.tables.rows import with_row, without_row
from tencount.core.rules.armor.outfit import with_inventory
from tencount.core.rules.profile import profile_of
from tencount.core.rules.stowing import stowed

RULES = Rules(load="none")
BOB = Creature("Bob", "fighter", printed_ac=2)
SCALE = Item("scale mail", "armor", armor="chain mail", ac=6, cost=77)
TOWER = Item("tower shield", "shield", armor="shield", ac=2)


def ac(creature, rules=RULES):
    return total(profile_of(creature, rules).ac_melee)


def dressed(creature, *items):
    return with_inventory(creature, stowed(Inventory(), items))


def test_a_typed_ac_ends_once_armor_is_worn():
    armored = dressed(BOB, parse_item("leather"))
    assert [ac(each) for each in (dressed(BOB, parse_item("rope")), armored, dressed(armored))] == [2, 7, 9]


def test_one_stored_under_armor_does_not_come_back():
    stored = replace(BOB, inventory=Inventory().add(parse_item("leather"), "worn"))
    assert ac(dressed(stored)) == ac(outfits.wearing(stored, outfits.Outfit(None, None))) == 9


def test_a_monster_keeps_its_hide():
    assert ac(dressed(dressed(find_monster("ogre"), parse_item("plate")))) == 5


def test_armor_and_shields_have_their_own_ac():
    assert ac(dressed(BOB, SCALE, TOWER)) == 4
    # Defense 10, +2 for a fighter, and one more than a shield's +2.
    assert 19 - ac(dressed(BOB, SCALE, TOWER), replace(RULES, armor="dr-flat")) == 15


def test_own_armor_is_in_the_charts_and_the_handout():
    rules = replace(RULES, tables=with_row(RULES.tables, "armor", "Ring Mail")[0])
    names = [outfit.name for outfit in outfits.outfits(BOB, rules, extra=[SCALE, TOWER])]
    assert {"scale mail, tower shield", "ring mail"} <= set(names)
    (page,) = reference_printout(rules, [SCALE, replace(SCALE, name="dragon mail", bonus=2)]).blocks
    assert "Scale mail" in page and ">77<" in page and "Ring mail" in page and "ragon" not in page


def test_an_added_armor_row_can_be_typed_and_worn():
    rules = replace(RULES, tables=with_row(RULES.tables, "armor", "banded mail")[0])
    rules = with_figure(rules, ("armor", "banded mail", "ac"), "4")
    assert ac(dressed(BOB, parse_item("banded mail +1", with_table_armor((), rules))), rules) == 3


def test_an_added_movement_rate_is_played_and_removed():
    tables, at = with_row(standard_tables(), "bands", "45'")
    rules = Rules(load="coins", tables=tables)
    paces = [profile_of(outfits.laden(BOB, cn), rules).movement for cn in (800, 801, 1200, 1201)]
    assert (at, paces) == (3, [60, 45, 45, 30])
    edited = [
        nth for nth, cells in enumerate(grid_of(tables, "bands").cells) if any(cell.edited for cell in cells)
    ]
    assert edited == [at]
    assert without_row(tables, "penalties", at) == standard_tables()


@pytest.mark.parametrize(
    ("table", "typed"), [("armor", ""), ("armor", "Shield"), ("bands", "90"), ("bands", "150")]
)
def test_a_row_that_makes_no_sense_is_refused(table, typed):
    with pytest.raises(Refusal):
        with_row(standard_tables(), table, typed)
