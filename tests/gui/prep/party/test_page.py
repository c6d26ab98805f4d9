import pytest
from forms import choose, pick_from_menu, type_into, words_on
from PySide6.QtCore import Qt
from tencount.core.campaign.campaign import PREP, Campaign
from tencount.core.formats.typed.items import parse_item
from tencount.core.library import experience_bonus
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
    page.shop.click()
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
