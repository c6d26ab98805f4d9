import pytest
from forms import choose, pick_from_menu, type_into, words_on
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication
from tencount.core.campaign.campaign import PREP, Campaign
from tencount.core.formats.typed.items import parse_item
from tencount.core.formats.typed.sheets import PaperSheet
from tencount.core.library import experience_bonus
from tencount.core.model import Creature
from tencount.core.rules.shop import purse
from tencount.gui.inventory.dragging import DraggedItem


@pytest.fixture
def page(window):
    return window.show_prep().show_page("Party")


def names(page):
    return [member.creature.name for member in page.session.campaign.party]


def get(page, typed):
    page.inventory.drop(DraggedItem(parse_item(typed), None), page.member.id, "carried", free=True)


def test_a_name_ac_and_hit_points_make_a_character(open_window):
    window = open_window(Campaign.in_memory())
    page = window.show_prep().show_page("Party")
    assert "Who is at your table?" in words_on(page)
    page.newcomer.submit()
    assert window.messages == ["A character needs a name."]
    type_into(page.newcomer.form, "Name", "<b>Bob</b> & Sons")
    type_into(page.newcomer.form, "AC", "4")
    type_into(page.newcomer.form, "Hit points", "7", Qt.Key.Key_Return)
    type_into(page.newcomer.form, "Name", "Ys")
    choose(page.newcomer.form.control("Class"), "Elf")
    type_into(page.newcomer.form, "Level", "2")
    page.newcomer.submit()
    bob, ys = window.session.campaign.party
    assert (bob.creature.name, bob.creature.printed_ac, bob.hp) == ("<b>Bob</b> & Sons", 4, 7)
    assert ys.creature.character_class == "elf" and 2 <= ys.hp <= 12
    assert (bob.creature.experience, ys.creature.experience) == (0, 4000)


def test_a_figure_is_derived_until_it_is_typed_over(page):
    type_into(page.form, "Level", "4")
    assert (page.form.control("THAC0").text(), page.form.control("THAC0").placeholderText()) == ("", "17")
    for label, typed in (("THAC0", "12"), ("XP bonus, %", "-20"), ("Strength", "18/76")):
        type_into(page.form, label, typed)
    brian = page.member.creature
    assert (brian.thac0, experience_bonus(brian), brian.abilities.percentile) == (12, -20, 76)
    type_into(page.form, "THAC0", "")
    assert page.member.creature.thac0 is None


def test_undo_reaches_the_campaign_from_a_field(page, qtbot):
    type_into(page.form, "Name", "Bran", Qt.Key.Key_Return)
    assert names(page)[0] == "Bran"
    qtbot.keyClick(page.form.control("Name"), Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert names(page)[0] == page.form.control("Name").text() == "Brian"


def test_half_typed_text_goes_to_the_one_it_was_typed_for(page):
    type_into(page.form, "Name", "Bran", finish=None)
    page.session.changed.emit()
    page.roster.setCurrentRow(1)
    assert names(page)[:2] == ["Bran", "Bryony"]
    assert page.form.control("Name").text() == "Bryony"


def test_closing_the_window_stores_what_is_being_typed(page, window, qtbot):
    path = window.session.campaign.path
    page.form.control("Notes").setFocus()
    qtbot.keyClicks(page.form.control("Notes"), "Owes the guild")
    window.close()
    assert Campaign.copy_of(path).party[0].creature.notes == "Owes the guild"


def test_looking_at_everyone_writes_nothing(page):
    for seat in range(len(names(page))):
        page.roster.setCurrentRow(seat)
    assert page.session.campaign.undo_label(PREP) is None


def test_seats_absence_and_removal_by_key(page, window, qtbot):
    qtbot.keyClick(page.roster, Qt.Key.Key_Down, Qt.KeyboardModifier.AltModifier)
    assert names(page)[:2] == ["Bryony", "Brian"]
    qtbot.keyClick(page.roster, Qt.Key.Key_Space)
    assert [m.creature.name for m in page.session.campaign.party if m.absent] == ["Brian"]
    qtbot.keyClick(page.roster, Qt.Key.Key_Delete)
    assert "Brian" not in names(page)
    window.undo()
    assert names(page)[1] == "Brian"


def test_spells_are_cast_rested_and_changed(page):
    page.roster.setCurrentRow(1)
    spells = page.form.control("Memorized spells")
    first = spells.chips[0].accessibleName().partition(": ")[2].lower()
    spells.chips[0].click()
    pick_from_menu(spells, "Mark as cast")
    assert [spell.name for spell in page.member.creature.spent] == [first]
    page.rest.click()
    spells.chips[0].click()
    pick_from_menu(spells, "Charm person")
    known = [spell.name for spell in page.member.creature.spells]
    assert "charm person" in known and first not in known and not page.member.creature.spent


def test_the_shop_charges_only_while_it_is_on(page, window):
    had = purse(page.member.creature.inventory)
    get(page, "plate mail")
    page.pay.click()
    get(page, "12 gp")
    get(page, "mace")
    assert purse(page.member.creature.inventory) == had + 700
    before = page.member
    get(page, "full plate")
    assert page.member == before
    assert "cannot pay" in window.messages[-1]


def test_giving_is_one_step(page, window):
    before = page.session.campaign.party
    sword = page.member.creature.inventory.hands[0]
    page.roster.given.emit(DraggedItem(sword, page.member.id), 1)
    brian, bryony, *_ = (member.creature.inventory for member in page.session.campaign.party)
    assert not brian.has(sword.id) and bryony.carried[-1].name == "sword"
    window.undo()
    assert page.session.campaign.party == before


def test_input_budget_a_character_from_a_paper_sheet(open_window, qtbot):
    """A click or a key is one input, and so is each value typed, a list or a line of scores among them."""
    page = open_window(Campaign.in_memory()).show_prep().show_page("Party")
    page.start_adding()
    gear = "sword, chain mail, shield, short bow, 20 arrows, backpack, 6 torches, rope, iron key, 14 gp"
    values = ["Ysolde", "", "9", "e", "2", "4,310", "15 13 8 16 10 9", gear, "sleep, magic missile"]
    inputs = 1
    for nth, value in enumerate(values):
        qtbot.keyClicks(QApplication.focusWidget(), value)
        qtbot.keyClick(
            QApplication.focusWidget(), Qt.Key.Key_Tab if nth < len(values) - 1 else Qt.Key.Key_Return
        )
        inputs += 2 if value else 1
    assert inputs <= 25
    (member,) = page.session.campaign.party
    ys, held = member.creature, member.creature.inventory
    assert (ys.character_class, ys.level, ys.experience, member.hp, ys.abilities.dexterity) == (
        "elf",
        2,
        4310,
        9,
        16,
    )
    assert [item.name for item in (*held.hands, *held.worn)] == ["sword", "shield", "chain mail"]
    assert (len(list(held.walk())), [spell.name for spell in ys.spells]) == (10, ["sleep", "magic missile"])


def test_what_a_sheet_gets_wrong_is_told_and_kept(open_window):
    window = open_window(Campaign.in_memory())
    page = window.show_prep().show_page("Party")
    sheet = PaperSheet(Creature("Odo", "cleric", 2, printed_ac=2), "mace, leather, sword +999", "light, zap")
    page.newcomer.form.value = sheet
    page.newcomer.submit()
    odo = window.session.campaign.party[0].creature
    assert (odo.notes, odo.printed_ac, len(odo.spells)) == ("Not read: sword +999, zap", None, 1)
    assert "gear gives AC 7, which is used in place of the 2 typed" in window.messages[-1]


def test_the_shop_sells_a_kit_once_and_within_the_purse(open_window, qtbot):
    window = open_window(Campaign.in_memory())
    with window.session.editing("Add") as edit:
        edit.add_member(Creature("Odo", "fighter", max_hp=6, printed_ac=3))
    page = window.show_prep().show_page("Party")
    get(page, "100 gp")
    page.browse.click()
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Return, Qt.Key.Key_Return):
        qtbot.keyClick(page.shop.list, key)
    odo = page.member.creature
    # Chain mail is 150 gp. Sword 10, leather 5, shield 10, dagger 3, and 17 for the gear.
    assert [item.name for item in (*odo.inventory.hands, *odo.inventory.worn)] == [
        "sword",
        "shield",
        "leather armor",
    ]
    assert (purse(odo.inventory), odo.printed_ac) == (5500, None)


def test_a_list_is_bought_as_far_as_the_coins_go(page, qtbot):
    get(page, "20 gp")
    had, field = purse(page.member.creature.inventory), page.inventory.catalogue.field
    page.pay.click()
    qtbot.keyClicks(field, "mace, full plate, lucky tooth\r")
    assert (had - purse(page.member.creature.inventory), field.text()) == (500, "full plate")


def test_each_is_for_the_whole_party(page, qtbot):
    qtbot.keyClicks(page.inventory.catalogue.field, "candle, 2 bandages each\r")
    held = [
        [item.label for item in member.creature.inventory.walk()] for member in page.session.campaign.party
    ]
    assert all("2 bandages" in labels for labels in held) and sum("candle" in labels for labels in held) == 1


def test_a_suit_that_is_bought_is_put_on_and_none_for_sale_is_cursed(page, qtbot):
    page.browse.click()
    page.shop.shelves.setCurrentIndex(2)
    assert not page.shop.list.findItems("vulnerability", Qt.MatchFlag.MatchContains)
    page.shop.list.setCurrentItem(page.shop.list.findItems("Plate mail", Qt.MatchFlag.MatchExactly)[0])
    for coins, worn in (("1 gp", "chain mail"), ("400 gp", "plate mail")):
        get(page, coins)
        page.shop.buy.click()
        assert [item.name for item in page.member.creature.inventory.worn] == [worn]
