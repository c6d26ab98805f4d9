from typing import get_args

import msgspec
import pytest
from forms import choose, pick_from_menu, type_into, words_on
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QPushButton, QWidget
from tencount.core.formats.typed.items import parse_item
from tencount.core.library import find_monster, find_spell
from tencount.core.library.attacks import POISON
from tencount.core.model import Condition, Creature, Effect, Power, Rules, Trait
from tencount.core.model.power import EFFECT_KEYS, Trigger
from tencount.core.rules.profile import profile_of
from tencount.gui.editors.controls import Context
from tencount.gui.editors.creature import CHARACTER, MONSTER, edit_creature
from tencount.gui.editors.effect import EFFECT_SORTS, EFFECTS
from tencount.gui.editors.form import Form
from tencount.gui.editors.item import ITEM, edit_item
from tencount.gui.editors.power import OWN_POWERS, SPELL
from tencount.gui.editors.trait import TRAIT_SORTS, TRAITS
from tencount.gui.widgets.theme import theme


@pytest.fixture
def parent(qtbot):
    theme.apply()
    qtbot.addWidget(widget := QWidget())
    return widget


@pytest.fixture
def form_of(qtbot, parent):
    def make(sections, value, rules=None):
        context = Context(rules or Rules())
        form = Form(sections, lambda new, _: form.display(new, context))
        form.display(value, context)
        qtbot.addWidget(form)
        with qtbot.waitActive(form):
            form.show()
            form.activateWindow()
        return form

    return make


@pytest.mark.parametrize(
    ("label", "typed", "message"),
    [
        ("Hit Dice", "3d", 'Hit Dice: "3d" is not Hit Dice'),
        ("Save as", "Q9", "Save as: Unknown class"),
        ("Appearing", "2d", 'Appearing: "2d" is not dice'),
        ("Morale", "13", 'Morale: "13" is not a whole number from 2 to 12'),
        ("Treasure", "lots", "is not a treasure type"),
        ("Name", " ", "Name: it cannot be empty"),
    ],
)
def test_bad_input_is_named_and_stores_nothing(form_of, qtbot, label, typed, message):
    form = form_of(MONSTER, find_monster("orc"))
    type_into(form, label, typed)
    assert form.value == find_monster("orc")
    assert message in words_on(form)
    assert form.control(label).text() == typed
    qtbot.keyClick(form.control(label), Qt.Key.Key_Escape)
    assert message not in words_on(form)


@pytest.mark.parametrize(
    ("sections", "value"),
    [
        (MONSTER, find_monster("ghoul")),
        (CHARACTER, Creature("Ys", "elf", 3, max_hp=9)),
        (ITEM, parse_item("crossbow")),
        (ITEM, parse_item("wand of cold")),
        (SPELL, find_spell("hold person")),
    ],
    ids=["monster", "character", "weapon", "wand", "spell"],
)
def test_whatever_a_field_takes_can_be_stored_and_played(form_of, sections, value):
    form = form_of(sections, value)
    for field in form.findChildren(QLineEdit):
        for typed in ("-101", "0", "1.5", "101", "2000000", "nan", "", "7") if field.isVisible() else ():
            field.selectAll()
            field.insert(typed)
            field.flush()
            assert msgspec.msgpack.decode(msgspec.msgpack.encode(form.value), type=type(value)) == form.value
    assert form.value != value
    if not isinstance(value, Power):
        wielder = Creature("Bob")
        played = (
            form.value
            if sections is not ITEM
            else replace(wielder, inventory=wielder.inventory.add(form.value, "hands"))
        )
        assert profile_of(played, Rules()).strikes


def test_ac_is_typed_as_the_dm_reads_it(form_of):
    form = form_of(CHARACTER, Creature("Bob", max_hp=4), Rules(ac_style="ascending"))
    assert form.control("Asc. AC").placeholderText() == "10"
    type_into(form, "Asc. AC", "16")
    assert form.value.ac == 3


def test_attacks_are_added_named_and_removed(form_of):
    form = form_of(MONSTER, find_monster("orc"))
    attacks, before = form.control("Attacks"), form.value.attacks
    attacks.add.click()
    type_into(attacks.form, "Attack", "bite")
    type_into(attacks.form, "Damage", "2-12")
    attacks.form.control("Poison or other effect").click()
    bite = form.value.attacks[-1]
    assert (bite.damage, bite.speed, bite.harm, bite.rider) == ("2d6", "bite", "thrusting", POISON)
    choose(attacks.form.control("Speed factor"), "7, its own")
    assert form.value.attacks[-1].speed == 7
    attacks.remove.click()
    assert form.value.attacks == before


def add(tabbed, title):
    tabbed.add.click()
    pick_from_menu(tabbed, title)


def test_effects_are_added_and_removed_and_each_shows_its_own_fields(form_of):
    form = form_of(SPELL, Power("pyre"))
    effects = form.control("Effects")
    add(effects, "Damage")
    type_into(effects.form, "Kinds", "Fire, holy")
    assert "For how long" not in words_on(form)
    add(effects, "Condition")
    assert "Kinds" not in words_on(form)
    choose(effects.form.control("Condition it leaves"), "Prone")
    type_into(effects.form, "Or a name of your own", "singed")
    add(effects.form.control("Traits"), "Resistance")
    type_into(effects.form, "For how long", "1d4", finish=None)
    add(effects, "Slay")
    singed = Condition("singed", ac=-2, attack=-2, traits=(Trait("resistance", ("fire",)),))
    burn = Effect("damage", "1d6", kinds=("fire", "holy"))
    assert form.value.effects == (burn, Effect("inflict", "1d4", condition=singed), Effect("slay"))
    effects.tabs.setCurrentIndex(1)
    effects.remove.click()
    assert form.value.effects == (burn, Effect("slay"))


def test_tab_goes_through_an_added_effect_and_on_down_the_form(form_of, qtbot):
    form = form_of(SPELL, Power("pyre"))
    add(form.control("Effects"), "Damage")
    visited = []
    for _ in range(5):
        qtbot.keyClick(form.focusWidget(), Qt.Key.Key_Tab)
        visited.append(form.focusWidget().accessibleName())
    assert visited == [
        "Kinds",
        "Plus, for each level",
        "Rolled for each level",
        "Rolled for each missile",
        "More about this effect",
    ]


def test_a_rider_and_an_items_spell_have_the_same_list_of_effects(form_of):
    monster, wand = form_of(MONSTER, find_monster("pit viper")), form_of(ITEM, parse_item("wand of cold"))
    add(monster.control("Attacks").form.control("Effects"), "Healing")
    add(wand.control("Effects"), "Healing")
    assert [effect.do for effect in monster.value.attacks[0].rider.effects] == ["slay", "heal"]
    assert [effect.do for effect in wand.value.spell.effects] == ["damage", "heal"]


@pytest.mark.parametrize(
    ("sections", "value"),
    [(MONSTER, find_monster("gnoll")), (CHARACTER, Creature("Ys", "elf")), (ITEM, parse_item("shield"))],
    ids=["monster", "character", "item"],
)
def test_traits_are_added_and_removed(form_of, sections, value):
    form = form_of(sections, value)
    traits = form.control("Traits")
    add(traits, "Immunity")
    type_into(traits.form, "Takes no damage from", "")
    assert "needs a kind of damage" in words_on(form)
    type_into(traits.form, "Takes no damage from", "Cold, acid")
    assert form.value.traits == (*value.traits, Trait("immunity", ("cold", "acid")))
    traits.remove.click()
    assert form.value == value


def test_every_effect_and_trait_can_be_made_with_every_field_that_a_file_may_give_it():
    edited = {
        sort.blank.do: {field.path.partition(".")[0] for field in sort.fields + sort.more}
        for sort in EFFECT_SORTS
    }
    assert edited == {do: {*needed, *optional} for do, (needed, optional) in EFFECT_KEYS.items()}
    assert {sort.blank.has for sort in TRAIT_SORTS} == set(get_args(Trait.__annotations__["has"]))


def test_an_item_changes_with_its_name_and_kind(form_of):
    form = form_of(ITEM, parse_item("sword"))
    type_into(form, "Name", "Orcrist")
    assert (form.value.weapon.name, form.value.plural) == ("Orcrist", "")
    choose(form.control("Kind"), "Armor")
    assert (form.value.weapon, form.value.armor) == (None, "leather")


def test_a_full_container_stays_one(form_of):
    form = form_of(ITEM, replace(parse_item("backpack"), contents=(parse_item("rope"),)))
    choose(form.control("Kind"), "Gear")
    assert form.control("Kind").currentText() == "Backpack"
    assert "Empty it first" in words_on(form)


def test_a_dialog_hands_back_what_is_still_being_typed(parent):
    done = []
    dialog = edit_item(parent, parse_item("6 torches"), Rules(), done.append)
    type_into(dialog.form, "Enchantment", "x", finish=None)
    dialog.accept()
    assert dialog.isVisible() and not done
    type_into(dialog.form, "Enchantment", "+2", finish=None)
    dialog.accept()
    assert done == [replace(parse_item("6 torches"), bonus=2)]


def test_a_combatant_keeps_some_hit_points_and_cancel_changes_nothing(parent):
    done = []
    dialog = edit_creature(parent, replace(find_monster("orc"), max_hp=5), Rules(), done.append)
    type_into(dialog.form, "THAC0", "3")
    type_into(dialog.form, "Hit points", "", finish=None)
    dialog.accept()
    assert "needs at least 1" in words_on(dialog)
    dialog.reject()
    assert not done


def test_every_field_of_a_power_has_its_row(qapp):
    def paths(sections):
        return {part for section in sections for field in section.fields for part in field.path.split(".")}

    effects = EFFECTS.control()
    rows = paths((*SPELL, *OWN_POWERS.control()._sections, *effects._sections, *TRAITS.control()._sections))
    fields = {
        name for shape in (Power, Trigger, Effect, Condition, Trait) for name in shape.__struct_fields__
    }
    # The sort is picked from a menu, and the rest is noted in play.
    assert fields - rows == {"do", "has", "rounds", "ends", "source"}


def test_a_monster_is_given_a_breath_that_it_can_use(form_of):
    form = form_of(MONSTER, find_monster("orc"))
    powers = form.control("Powers")
    powers.add.click()
    type_into(powers.form, "Power", "stench")
    type_into(powers.form, "Uses a day", "3")
    effects = powers.form.control("Effects")
    add(effects, "Condition")
    type_into(effects.form, "For how long", "1d4 turns")
    (power,) = form.value.powers
    assert (power.name, power.uses, power.is_action, power.effects[1].dice) == ("stench", 3, True, "1d4x60")
    assert effects.form.control("For how long").text() == "1d4 turns"


def test_rare_fields_are_folded_away_until_one_is_set(form_of):
    assert "Of the kinds" not in words_on(form_of(SPELL, Power("pyre")))
    assert "Of the kinds" in words_on(form_of(SPELL, Power("pyre", kinds=("poison",))))


def test_figures_are_typed_as_the_lists_print_them(parent):
    form = edit_creature(parent, find_monster("orc"), Rules(), print).form
    for label, typed in (
        ("Hit Dice", "3+1**"),
        ("AC", "5 [14]"),
        ("THAC0", "16 [+3]"),
        ("Speed, ft a turn", "90' (30')"),
    ):
        type_into(form, label, typed)
    orc = form.value
    assert (orc.hit_dice, orc.stars, orc.printed_ac, orc.thac0, orc.speed) == ("3+1", 2, 5, 16, 90)


def test_a_choice_made_by_hand_is_cleared_with_one_click(parent):
    form = edit_creature(parent, Creature("Bob", "fighter", max_hp=5), Rules(), print).form
    choose(size := form.control("Size"), "Large")
    assert (form.value.size, size.property("state")) == ("large", "own")
    size.parent().findChild(QPushButton).click()
    assert form.value.size is None
