import pytest
from msgspec.structs import replace
from tencount.core.describe.powers import effects_text, power_text
from tencount.core.describe.traits import trait_text
from tencount.core.library import bestiary, equipment, find_monster, spells
from tencount.core.model import PRESETS, Item, Rules, Trait
from tencount.gui.prep.library.cards import item_card, monster_card, spell_card
from tencount.gui.prep.library.sections import SECTIONS


def words_of(card):
    return "\n".join([card.subtitle, *card.tiles.values(), *card.lines.values()])


@pytest.mark.parametrize("preset", PRESETS)
def test_no_card_prints_a_missing_value(preset):
    rules = Rules().with_preset(preset)
    for section in SECTIONS:
        for entry in section.standard():
            said = words_of(section.card(entry, rules)).splitlines()
            # A monster with no attack has the word on a line of its own.
            assert [line for line in said if "None" in line and line != "None"] == []


def test_only_a_spell_with_no_effect_is_left_to_the_dm():
    for spell in spells():
        said = words_of(spell_card(spell, Rules()))
        assert ("you rule on" in said) == (not spell.effects), spell.name
        assert effects_text(spell) in said


def test_every_rider_and_every_items_spell_is_told_as_it_is_played():
    for monster in bestiary():
        said = words_of(monster_card(monster, Rules()))
        assert all(power_text(attack.rider) in said for attack in monster.attacks if attack.rider)
    for item in equipment():
        assert not item.spell or power_text(item.spell) in words_of(item_card(item, Rules()))


def test_traits_are_on_the_card():
    trait = Trait("immunity", ("fire",))
    assert (
        monster_card(replace(find_monster("orc"), traits=(trait,)), Rules()).lines["Powers"]
        == "Immune to fire."
    )
    assert item_card(Item("ring", traits=(trait,)), Rules()).lines["Traits"] == trait_text(trait)
