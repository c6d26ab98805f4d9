from typing import get_args

import pytest
from msgspec.structs import replace
from tencount.core.errors import Malformed
from tencount.core.formats.encounter.file import parse_encounter, write_encounter
from tencount.core.library import conditions, find_spell
from tencount.core.model import Condition, Effect, Power, Trait
from tencount.core.model.power import EFFECT_KEYS, EffectName

ASLEEP = find_spell("sleep").effects[0].condition


def creature(keys):
    encounter = parse_encounter(f'[[foes]]\nname = "Hag"\nhit_dice = "4"\n{keys}', "cave")
    assert parse_encounter(write_encounter(encounter), "export") == encounter
    return encounter.foes[0].creature


def spell(keys):
    return creature(f"spells = [{{ {keys} }}]").spells[0]


def test_effects_keep_their_order():
    read = spell(
        'name = "pyre", effects = [{ do = "slay" }, { do = "damage", dice = "2d6", kinds = "Fire" }]'
    )
    assert read == Power("pyre", effects=(Effect("slay"), Effect("damage", "2d6", kinds=("fire",))))


def test_the_short_form_stands_for_effects():
    read = spell(
        'name = "all", condition = "blinded", duration = "1d4", duration_per_level = 2, kills = true, '
        'damage = "1d6", healing = "1d8", per_level = true, cures = "held"'
    )
    assert read.effects == (
        Effect("cure", name="held"),
        Effect("heal", "1d8", per_level=True),
        Effect("damage", "1d6", per_level=True),
        Effect("slay"),
        Effect("inflict", "1d4", plus_per_level=2, condition=conditions()["blinded"]),
    )


@pytest.mark.parametrize(
    ("name", "keys", "effects"),
    [
        ("fire ball", 'damage = "1d8"', [Effect("damage", "1d8", per_level=True, kinds=("fire",))]),
        ("fire ball", "per_level = false", [Effect("damage", "1d6", kinds=("fire",))]),
        ("fire ball", 'damage = "", healing = "1d4"', [Effect("heal", "1d4", per_level=True)]),
        ("fire ball", 'effects = [{ do = "slay" }]', [Effect("slay")]),
        ("fire ball", "effects = []", []),
        ("sleep", 'duration = "3"', [Effect("inflict", "3", condition=ASLEEP)]),
        (
            "sleep",
            'condition = { name = "dozy" }',
            [Effect("inflict", "4d4x60", condition=Condition("dozy"))],
        ),
        ("sleep", 'damage = "1"', [Effect("damage", "1"), Effect("inflict", "4d4x60", condition=ASLEEP)]),
        ("sleep", 'condition = "none"', []),
        ("disintegrate", "kills = false", []),
        ("cure light wounds", 'cures = ""', [Effect("heal", "1d6+1")]),
    ],
)
def test_a_table_amends_a_known_spell(name, keys, effects):
    assert spell(f'name = "{name}", {keys}') == replace(find_spell(name), effects=tuple(effects))


@pytest.mark.parametrize(
    ("keys", "save"),
    [
        ("kills = true", "death"),
        ('effects = [{ do = "slay" }]', "death"),
        ('kills = true, save = "none"', None),
        ('kills = true, save = "wands"', "wands"),
    ],
)
def test_a_rider_is_saved_against_as_poison_unless_it_says(keys, save):
    bite = creature(f'attacks = [{{ name = "bite", rider = {{ name = "sleep", {keys} }} }}]').attacks[0]
    assert bite.rider == Power("sleep", save=save, effects=(Effect("slay"),))


def test_creatures_items_and_conditions_have_traits():
    traits = 'traits = [{ has = "resistance", to = ["Fire", "cold"] }]'
    hag = creature(
        f'{traits}\nworn = [{{ name = "ring", {traits} }}]\n'
        f'spells = [{{ name = "ward", condition = {{ name = "warded", {traits} }} }}]'
    )
    owners = (hag, hag.inventory.worn[0], hag.spells[0].effects[0].condition)
    assert {owner.traits for owner in owners} == {(Trait("resistance", ("fire", "cold")),)}


@pytest.mark.parametrize(
    ("effect", "cause"),
    [
        ('do = "damge"', 'Did you mean "damage"'),
        ('dice = "1d6"', "needs do"),
        ('do = "damage"', '"damage" needs dice'),
        ('do = "heal", dice = "lots"', '"lots" is not dice'),
        ('do = "inflict", dice = "1d4"', '"inflict" needs condition'),
        ('do = "cure"', '"cure" needs name'),
        ('do = "slay", dice = "1d6"', '"slay" takes no dice'),
    ],
)
def test_a_faulty_effect_is_refused_with_its_line(effect, cause):
    with pytest.raises(Malformed, match=f"cave, line 4: .*{cause}"):
        spell(f'name = "hex", effects = [{{ {effect} }}]')


def test_every_effect_has_its_keys_listed():
    assert set(EFFECT_KEYS) == set(get_args(EffectName))
