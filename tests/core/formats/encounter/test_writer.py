import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import inspect
from msgspec.structs import replace
from tencount.core import library
from tencount.core.errors import Illegal
from tencount.core.formats.encounter.file import parse_encounter, write_encounter
from tencount.core.model import (
    SLOTS,
    Attack,
    Creature,
    Effect,
    Encounter,
    Entry,
    Inventory,
    Item,
    Power,
    Rules,
    standard_tables,
)
from tencount.core.model.power import EFFECT_KEYS

names = st.sampled_from(
    ["sword", "Swords", "Goblin", "sleep", "none", "6 torches", 'O\'Hara & "Sons"\n🐉\x7f']
)
dice = st.sampled_from(["1d6", "2-9", "0"])
BY_NAME = {
    "delay": dice,
    "harm": dice,
    "targets_dice": st.sampled_from(["", "1d4"]),
    "images": st.sampled_from(["", "1d4"]),
    "name": names,
    "damage": dice,
    "dice": dice,
    "appearing": dice,
    "hit_dice": st.sampled_from(["", "3+1"]),
    "character_class": st.sampled_from(["", *library.classes()]),
    "save_as": st.sampled_from(["", "NM", "C2"]),
    "armor": st.sampled_from(["", "leather", "shield"]),
    "speed": st.sampled_from(["claw", 7]),
    "count": st.sampled_from([1, 2, 9, "2d4"]),
    "contents": st.just(()),
}
LISTED = {Item: library.equipment, Power: library.spells, Creature: library.bestiary}


def any_value(kind):
    """Made from the model's own types, so that a new field is tested without being listed."""
    match kind:
        case inspect.StructType(cls=shape) if shape is Effect:
            return st.one_of([any_effect(kind, do) for do in EFFECT_KEYS])
        case inspect.StructType(cls=shape):
            return inventories() if shape is Inventory else any_struct(kind)
        case inspect.UnionType(types=kinds):
            return st.one_of([any_value(each) for each in kinds])
        case inspect.VarTupleType(item_type=each):
            return st.lists(any_value(each), max_size=2).map(tuple)
        case inspect.TupleType(item_types=kinds):
            return st.tuples(*map(any_value, kinds))
        case inspect.LiteralType(values=values):
            return st.sampled_from(values)
        case inspect.IntType():
            return st.integers(kind.ge or 0, kind.le or 20)
    scalars = {
        inspect.FloatType: st.floats(0, 1e6),
        inspect.BoolType: st.booleans(),
        inspect.NoneType: st.none(),
    }
    return scalars.get(type(kind), st.text(max_size=5))


def any_effect(kind, do):
    fields = {field.name: any_field(field) for field in kind.fields}
    needed, optional = EFFECT_KEYS[do]
    given = {name: fields[name] for name in optional} | {name: fields[name].filter(bool) for name in needed}
    given |= {"damage": {"dice": dice}, "summon": {"name": st.sampled_from(["", "Wolf"])}}.get(do, {})
    return st.builds(Effect, st.just(do), **given)


def any_field(field):
    if field.name == "ranges":
        return st.sampled_from([None, (10, 20, 30), (0, 40, 40)])
    if field.name in ("kinds", "to", "by"):
        return st.sampled_from([("fire",), ("cold", "holy water")])
    kinds = getattr(field.type, "types", [field.type])
    special = field.name == "contents" or any(isinstance(kind, inspect.StrType) for kind in kinds)
    return BY_NAME[field.name] if special and field.name in BY_NAME else any_value(field.type)


def any_struct(kind):
    fields = {field.name: any_field(field) for field in kind.fields}
    base = st.builds(kind.cls, **{field.name: fields[field.name] for field in kind.fields if field.required})
    if kind.cls in LISTED:
        base |= st.sampled_from(LISTED[kind.cls]())
    edits = st.lists(st.sampled_from(list(fields)), max_size=8, unique=True)
    changes = edits.flatmap(lambda chosen: st.fixed_dictionaries({name: fields[name] for name in chosen}))
    return st.builds(lambda value, changed: replace(value, **changed), base, changes)


items = any_value(inspect.type_info(Item))


@st.composite
def inventories(draw):
    inventory = Inventory()
    containers = st.sampled_from([item for item in library.equipment() if item.is_container])
    for item in draw(st.lists(items | containers, max_size=5)):
        places = ["carried", *SLOTS, *(held.id for held in inventory.walk() if held.is_container)]
        inventory = inventory.add(item, draw(st.sampled_from(places)))
    return inventory


entries = any_value(inspect.type_info(Entry))
rules = st.builds(Rules, **{name: st.sampled_from(values) for name, values in Rules.choices().items()})


def assert_reads_back(encounter):
    assert parse_encounter(write_encounter(encounter), "export") == encounter


@given(entries, rules | st.none(), st.text())
def test_any_entry_reads_back(entry, in_force, notes):
    assert_reads_back(Encounter("Cave", "Level 1", notes, party=(entry,), foes=(entry,), rules=in_force))


@given(inventories())
def test_any_inventory_reads_back(inventory):
    assert_reads_back(Encounter("Cave", foes=(Entry(Creature("Mule", inventory=inventory)),)))


@given(items)
def test_any_treasure_reads_back(item):
    assert_reads_back(Encounter("Cave", treasure=(item,)))


def test_the_whole_library_reads_back_under_other_names():
    def renamed(entries):
        return tuple(replace(each, name=f"Old {each.name}") for each in entries)

    monsters = [*library.bestiary(), *(replace(each, tags=("old",)) for each in renamed(library.bestiary()))]
    caster = Creature("Sage", "cleric", spells=library.spells(), spent=renamed(library.spells()))
    hoard = library.equipment() + renamed(library.equipment())
    assert_reads_back(
        Encounter("Zoo", party=(Entry(caster),), foes=tuple(map(Entry, monsters)), treasure=hoard)
    )


def test_edited_tables_travel():
    tables = standard_tables()
    edited = replace(
        tables,
        speed=tables.speed | {"dagger": 1},
        bands=tables.bands[:-1],
        armor=tables.armor
        | {
            "Scale": replace(tables.armor["jack"], ac=6),
            "jack": replace(tables.armor["jack"], category=None),
        },
        dice_revised=tables.dice_revised | {"light": {"axe": -1}},
        figures=replace(tables.figures, rest=0),
    )
    assert_reads_back(Encounter("Cave", rules=Rules(tables=edited), treasure=(Item("scale", armor="Scale"),)))


def test_an_export_is_as_short_as_a_file_written_by_hand():
    text = """format = 2
name = "Guard post"

[rules]
preset = "bx"

[[party]]
name = "Brian"
class = "fighter"
str = "18/76"
hp = 8
worn = ["chain mail +1"]
backpack = ["6 torches", "300 gp"]
carried = [{ name = "jade idol", weight = 120 }]

[[foes]]
name = "Guard"
monster = "goblin"
count = 3
hp = [3, 4, 2]
"""
    assert write_encounter(parse_encounter(text, "post")) == text


def test_what_could_not_be_read_back_is_not_exported():
    beast = Creature("Beast", hit_dice="1", attacks=(Attack("bite", "lots"),))
    with pytest.raises(Illegal, match=r'Cave cannot be exported: .*"lots" is not dice'):
        write_encounter(Encounter("Cave", foes=(Entry(beast),)))
