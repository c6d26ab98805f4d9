import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tencount.core.errors import Malformed
from tencount.core.formats.encounter.file import parse_encounter, read_encounter, write_encounter
from tencount.core.model import Rules

ORC = '[[foes]]\nmonster = "orc"\n'


def read(text):
    return parse_encounter(text, "cave.toml")


def entry(keys):
    return read(ORC + keys).foes[0]


def held(item):
    return entry(f"hands = [{item}]").creature.inventory.hands[0]


def test_a_character():
    text = """[[Party]]
        NAME = "Brian"
        Class = "Magic User"
        level = "5"
        str = "18/00"
        Initiative-Bonus = 1
        ac = 4
        worn = "ring"
        backpack = ["6 torches", "2 torches"]
        spells = ["Hold Person", "hold person"]"""
    (brian,) = (each.creature for each in read(text).party)
    assert (brian.character_class, brian.level, brian.initiative_bonus, brian.ac) == ("magic-user", 5, 1, 4)
    assert (brian.abilities.strength, brian.abilities.percentile) == (18, 100)
    assert [(item.label, item.id) for item in brian.inventory.walk()] == [
        ("backpack", 2),
        ("8 torches", 3),
        ("ring", 1),
    ]
    assert [spell.level for spell in brian.spells] == [3, 3]


def test_a_file_gives_its_name_and_the_default_rules(tmp_path):
    path = tmp_path / "Deep cave.toml"
    path.write_text(ORC, "utf-16")
    encounter = read_encounter(path)
    assert (encounter.name, encounter.rules, encounter.foes[0].creature.name) == ("Deep cave", Rules(), "Orc")


def test_a_preset_applies_first():
    rules = read('[rules]\nload = "none"\nmorale = false\npreset = "bx"\ntables.speed.Dagger = 1').rules
    assert (rules.load, rules.initiative, rules.morale) == ("none", "side", False)
    assert (rules.tables.speed["dagger"], rules.tables.speed["sword"], Rules().tables.speed["dagger"]) == (
        1,
        4,
        2,
    )


def test_hit_points():
    assert entry('count = "2d4"\nhp = 5').creature.max_hp == 5
    assert (entry("hp = [3, 4]").count, entry("count = 2\nhp = [3, 4]").hp) == (2, (3, 4))
    assert entry("count = 2\nhp = 5\nmax_hp = 8").wounds == (3, 3)
    assert entry('hp = "Average"').average_hp
    (imps,) = read('[[foes]]\nname = "Imp"\nstats = "AC 7, HD 2, hp 9, 8, 11, #AT 1 claw, D 1-3"').foes
    assert (imps.count, imps.hp, imps.creature.printed_ac) == (3, (9, 8, 11), 7)


@pytest.mark.parametrize(
    ("contents", "sack"), [("200 gp", "small sack"), ("201 gp", "large sack"), ("chain mail", "large sack")]
)
def test_the_sack_fits_its_contents(contents, sack):
    assert entry(f'sack = ["{contents}"]').creature.inventory.carried[0].name == sack


def test_item_tables():
    mail, sting = held('{ name = "Chainmail", weight = 200 }'), held('{ name = "Sting", like = "dagger +1" }')
    assert (mail.name, mail.armor, mail.weight) == ("chain mail", "chain mail", 200)
    assert (sting.title, sting.weapon.name, sting.weapon.speed) == ("Sting +1", "Sting", "dagger")
    maul = held('{ name = "maul", damage = "2d4", speed = "Polearm", penetration = 2 }')
    assert (maul.kind, maul.weapon.damage, maul.weapon.speed, maul.weapon.penetration) == (
        "weapon",
        "2d4",
        "polearm",
        2,
    )
    assert held('{ name = "sword", damage = "1d12" }').weapon.harm == "cutting"
    assert held('{ name = "scale", armor = "chain mail" }').kind == "armor"
    assert held('{ name = "scroll of lost lore", weight = 2 }').weight == 2


def test_ids_that_no_longer_fit_are_ignored():
    belt = entry('belt = ["dagger", "rope"]\nitem_ids = [7]').creature.inventory.belt
    assert [item.id for item in belt] == [1, 2]


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("", 1, "empty"),
        ("wings = 2\nformat = 3", 2, "format 3 is too new"),
        ('name = "a"\nname = "b', 2, "Not valid TOML"),
        ("name = “Cave”", 1, "straight quotes"),
        ("format =\u00a01", 1, "no-break spaces"),
        ('[rules]\nlaod = "coins"', 2, '"laod". Did you mean "load"'),
        ('[rules]\n\nload = "coin"', 3, '"coin".*"coins"'),
        ("[rules.tables.speed]\nsword = 3\ndaggr = 1", 3, '"daggr".*"dagger"'),
        ("[rules.tables]\nspeed = { sword = 0 }", 2, "Sword: must be .* not 0"),
        ("[rules.tables]\nbands = []", 2, "Load bands: there is a gap"),
        ('[[foes]]\nname = "Goblin"', 1, "needs a class, a monster or stats"),
        ('[[foes]]\nmonster = "gobiln"', 2, '"gobiln".*"Goblin"'),
        ('[[foes]]\nname = "Imp"\nstats = "hello"', 3, "AC"),
        ('[[party]]\nclass = "paladin"', 2, "paladin"),
        ("party = 3", 1, "party must be a table"),
        (ORC + ORC + "hnads = []", 5, '"hnads". Did you mean "hands"'),
        (ORC + "hp = 3\nHP = 4", 4, "repeats"),
        (ORC + "hp = 0", 3, "hp must be"),
        (ORC + "hp = 2.5", 3, "not 2.5"),
        (ORC + "hp = true", 3, "not true"),
        (ORC + "count = 3\nhp = [1, 2]", 4, "hp lists 2, but count is 3"),
        (ORC + "count = 1000000000", 3, "count .* 500, not 1000000000"),
        (ORC + 'count = "100d6"', 3, "count .*100d6"),
        (ORC + 'count = "1000d6"', 3, "1000d6.* too many dice"),
        (ORC + "count = 300\n" + ORC + "count = 201", 4, "501"),
        (ORC + "str = 19", 3, "str must be .* 3 to 18"),
        (ORC + 'size = "lrage"', 3, 'Did you mean "large"'),
        (ORC + 'name = " "', 3, "empty"),
        (ORC + 'save_as = "X"', 3, "save_as"),
        (ORC + 'spells = ["slep"]', 3, '"slep".*"sleep"'),
        (ORC + 'notes = """\nbelt = [\n"""\nbelt = [ # "a", [\n"rope",\n\n"swrod"]', 9, '"swrod".*"sword"'),
        (ORC + 'belt = [\n{ name = "a" },\n{ name = "b", weight = -5 }]', 5, "weight .* not -5"),
        (ORC + '[[foes.belt]]\nname = "a"\n[[foes.belt]]\nname = "b"\n"weight" = nan', 7, "not nan"),
        (ORC + 'belt = [{ name = "a", cost = inf }]', 3, "not inf"),
        (ORC + 'belt = [{ name = "a", damage = "1d" }]', 3, '"1d" is not dice'),
        (ORC + 'belt = [{ name = "a", speed = "sowrd" }]', 3, '"sowrd".*"sword"'),
        (ORC + 'belt = [{ name = "a", armor = "chain" }]', 3, '"chain mail"'),
        (ORC + 'belt = [{ name = "sword", contents = ["gp"] }]', 3, "not a container"),
        (ORC + "belt = [" + '"gp", ' * 501 + "]", 3, "limit is 500"),
        (ORC + "belt = [" + '{ name = "sack", contents = [' * 20 + "]}" * 20 + "]", 3, "nest at most 8"),
        (ORC + "belt = " + "[" * 5000 + "]" * 5000, 3, "too deeply"),
        (ORC + "a." * 5000 + "a = 1", 3, "too deeply"),
        (ORC + "hp = " + "9" * 5000, 3, "too long"),
        (ORC + "hp = 0x" + "f" * 5000, 3, "so long"),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_a_refusal_names_the_line_and_the_cause(text, line, cause):
    with pytest.raises(Malformed, match=rf"^cave\.toml, line {line}: .*{cause}"):
        read(text)


KEYS = """name class monster stats count hp max_hp str size belt sack spells attacks saves item_ids weight
effects do dice traits has to
like contents damage speed weapon spell condition rider base_ac kind armor tables bands preset foes rules"""
SCALARS = [
    '"orc"',
    '"sword"',
    '"sleep"',
    '"elf"',
    '"none"',
    '"1d6"',
    '""',
    '"a\\nb"',
    "3",
    "0",
    "-1",
    "1e9",
    "nan",
    "true",
    "2020-01-01",
]
keys = st.sampled_from(KEYS.split())


def pairs(values, between):
    return st.dictionaries(keys, values, max_size=3).map(
        lambda t: between.join(f"{k} = {v}" for k, v in t.items())
    )


values = st.recursive(
    st.sampled_from(SCALARS),
    lambda inner: (
        st.lists(inner, max_size=3).map(",\n".join).map("[{}]".format)
        | pairs(inner, ", ").map("{{{}}}".format)
    ),
    max_leaves=5,
)


@settings(max_examples=300)
@given(st.sampled_from(["", "[rules]\n", ORC, ORC + '[[foes.belt]]\nname = "a"\n']), pairs(values, "\n"))
def test_any_file_is_refused_in_one_line_or_can_be_exported(start, body):
    try:
        encounter = read(start + body)
    except Malformed as refusal:
        assert re.fullmatch(r"cave\.toml, line \d+: .+", str(refusal))
    else:
        assert read(write_encounter(encounter)) == encounter


def test_hit_dice_may_be_starred_as_in_a_book():
    creature = entry('hit_dice = "3+1**"').creature
    assert (creature.hit_dice, creature.stars) == ("3+1", 2)
    with pytest.raises(Malformed, match="Hit Dice"):
        entry('hit_dice = "many*"')
