"""Edited rule tables: what is refused, and that whatever passes can be played, saved and loaded."""

from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace
from sheets import acs, ballast, person
from tencount.core.analysis.rule_examples import example
from tencount.core.analysis.simulation.playbook import Playbook
from tencount.core.analysis.simulation.referee import SimulatorReferee
from tencount.core.campaign import home
from tencount.core.campaign.campaign import Campaign
from tencount.core.describe import numbers as wording
from tencount.core.describe.grids import grid_of, with_figure, with_standard
from tencount.core.describe.handbook import SETTINGS, why_idle
from tencount.core.errors import Malformed
from tencount.core.formats.encounter.file import parse_encounter
from tencount.core.formats.encounter.rule_file import parse_rule_file, read_rule_file, write_rule_file
from tencount.core.model import Rules, standard_tables
from tencount.core.model.tables.checks import check_tables
from tencount.core.model.tables.places import TABLE_TITLES, column_of
from tencount.core.play.fight.count import run_to
from tencount.core.play.scene import Scene
from tencount.core.rules.profile import profile_of

STANDARD = standard_tables()
CELLS = [cell for table in TABLE_TITLES for row in grid_of(STANDARD, table).cells for cell in row]
GUARD_POST = home.sample_encounter()


def edited(*edits):
    rules = Rules()
    for path, typed in edits:
        rules = with_figure(rules, path, typed)
    return rules


@st.composite
def any_rules(draw):
    """Any settings, and as many edits as pass, with the ends of each range well represented."""
    rules = Rules(**{name: draw(st.sampled_from(values)) for name, values in Rules.choices().items()})
    chance = draw(st.randoms(use_true_random=True))
    for cell in chance.sample(CELLS, 30):
        column = column_of(cell.path)
        figures = cell.choices or (column.low, column.high, chance.randint(-1, 12))
        with suppress(Malformed):
            rules = with_figure(rules, cell.path, str(chance.choice([*figures, ""])))
    return rules


def test_the_standard_tables_pass_and_read_back_as_shown():
    check_tables(STANDARD)
    assert {with_figure(Rules(), cell.path, cell.text) for cell in CELLS if cell.text} == {Rules()}


@pytest.mark.parametrize(
    ("path", "typed", "message"),
    [
        (("bands", 1, "coins"), "400", "Load bands, 90', Coins: 400 overlaps the 120' band"),
        (
            ("bands", 0, "fifths"),
            "2.5",
            "Load bands, 90', Stone.*: 2 overlaps the 120' band, which runs up to 2.5",
        ),
        (("bands", 1, "coins"), "", "Load bands, 90', Coins: a blank here leaves a gap"),
        (("bands", 0, "coins"), "-5", "Load bands, 120', Coins: must be a whole number from 1"),
        (("speed", "sword"), "0", "Speed factors, Sword: must be a whole number from 1 to 9, not 0"),
        (("speed", "sword"), "10", "from 1 to 9, not 10"),
        (("speed", "sword"), "2.5", "whole number"),
        (("speed", "sword"), "", "Speed factors, Sword: this figure cannot be left blank"),
        (("speed", "sword"), "nan", '"nan" is not a number'),
        (("speed", "sword"), "-", '"-" is not a number'),
        (("speed", "sword"), ".", '"." is not a number'),
        (("armor", "jack", "bx_gp"), "1,5", '"1,5" is not a number'),
        (("penalties", 3, "missile"), "0", "Load penalties, 30', Missile AC: 0 is less than the 1 of 60'"),
        (("armor", "chain mail", "ac"), "14", "Armor, Chain mail, AC: must be .* to 9, not 14"),
        (("armor", "shield", "ac"), "-1", "Armor, Shield, AC: must be .* from 0"),
        (("armor", "shield", "category"), "light", "a shield has no category"),
        (("armor", "jack", "category"), "flimsy", "Armor, Jack, Category: must be one of light"),
        (("categories", "heavy", "thresholds", 1, "over"), "8", r"Heavy, Over Defense: \+8 overlaps"),
        (("categories", "heavy", "dr"), "2", "Heavy, DR left: 3 is more than the 2"),
        (("categories", "light", "thresholds", 1, "dr"), "1", "fill in the figure to its left"),
        (("fighter_bonus", 1, "level"), "7", "Fighter bonus, Step 2, From level: level 7 overlaps"),
        (("figures", "segments_per_spell_level"), "0", "Single figures, Segments to cast"),
    ],
)
def test_a_bad_figure_is_refused_by_its_place(path, typed, message):
    with pytest.raises(Malformed, match=message):
        edited((path, typed))


@given(st.sampled_from(CELLS), st.text() | st.text("0123456789+-.,e ", max_size=6))
def test_whatever_is_typed_makes_sound_tables_or_a_refusal(cell, typed):
    try:
        tables = edited((cell.path, typed)).tables
    except Malformed as refusal:
        assert str(refusal).startswith(TABLE_TITLES[cell.path[0]])
    else:
        check_tables(tables)


@pytest.mark.parametrize(
    "table", ["speed", "armor", "categories", "classic_dr", "dice_original", "dice_revised", "size_defense"]
)
def test_a_missing_row_is_refused_and_the_rules_in_force_stay(table):
    campaign, (_, *rest) = Campaign.in_memory(), getattr(STANDARD, table).items()
    message = f"{TABLE_TITLES[table]}, .*: this row is missing"
    with pytest.raises(Malformed, match=message), campaign.editing("Break") as edit:
        edit.set_rules(Rules(tables=replace(STANDARD, **{table: dict(rest)})))
    assert campaign.fight.rules == Rules()


@pytest.mark.parametrize("read", [parse_rule_file, parse_encounter])
@pytest.mark.parametrize(
    ("tables", "line", "message"),
    [
        ("bands = [{ movement = 90, fifths = 1, coins = 1 }]", 2, "Load bands: there is a gap at the top"),
        ("bands = [{ movement = 120, fifths = 1 }]", 2, "Load bands, 120', Coins: a blank"),
        ("bands = [\n{ movement = 120, fifths = 1, coins = 1 },\n{ movement = 120 }]", 4, "120': overlaps"),
        (
            "bands = [{ movement = 120, fifths = 1, coins = 1 }, { movement = 45 }]",
            1,
            "row for 45' is missing",
        ),
        (
            "penalties = [{ movement = 120, initiative = 0, missile = 0, melee = 0, flat = 0 }]",
            2,
            "90' is missing",
        ),
        ("speed.bow = 2\narmour.Chain_Mail.bx_cn = 1\narmour.Chain_Mail.AC = 12", 4, "Armor, Chain mail, AC"),
        ("figures.side_offset = 9", 2, "Single figures, Added to a side's die"),
        ('armor."" = {ac=1, firearms=0, campaign_gp=0, campaign_cn=9, bx_gp=0, bx_cn=0}', 2, "has no name"),
    ],
)
def test_a_file_names_the_line_too(read, tables, line, message):
    with pytest.raises(Malformed, match=f"^ours.toml, line {line}: .*{message}"):
        read(f"[rules.tables]\n{tables}", "ours.toml")


def test_edited_figures_reach_the_sheet():
    rules = edited(
        (("speed", "sword"), "3"),
        (("armor", "chain mail", "ac"), "4"),
        (("armor", "chain mail", "campaign_cn"), "1,000"),
        (("bands", 4, "fifths"), "5.5"),
        (("penalties", 4, "melee"), "0"),
        (("fighter_bonus", 2, "level"), "20"),
    )
    veteran = person("fighter", level=20, worn=["chain mail"], hands=["sword"], carried=[ballast(590)])
    profile = profile_of(veteran, rules)
    assert (profile.strikes["sword"].speed, profile.movement, acs(profile), profile.initiative) == (
        3,
        15,
        (4, 6),
        1,
    )


def test_thresholds_come_and_go_and_a_table_resets_alone():
    medium, heavy = ("categories", "medium", "thresholds"), ("categories", "heavy", "thresholds")
    rules = edited(
        ((*medium, 0, "dr"), "2"),
        ((*medium, 1, "over"), "+10"),
        ((*heavy, 0, "over"), ""),
        (("speed", "bow"), "1"),
    )
    sheets = (person(armor_category=category) for category in ("medium", "heavy"))
    lines = [wording.soak_line(profile_of(each, replace(rules, armor="dr-thresholds"))) for each in sheets]
    assert lines == ["DR 5 AC 15 (2); 20 (0)", "DR 9 AC 23 (0)"]
    assert with_standard(rules, "categories") == edited((("speed", "bow"), "1"))


def test_our_figures_are_marked_until_edited():
    def marked(rules, table):
        return [cell.path[1:] for row in grid_of(rules.tables, table).cells for cell in row if cell.ours]

    assert marked(Rules(), "penalties") == [
        (4, "flat"),
        (5, "initiative"),
        (5, "missile"),
        (5, "melee"),
        (5, "flat"),
    ]
    assert marked(Rules(), "bands") == marked(Rules(), "dice_original") == []
    assert ("sling",) in marked(Rules(), "speed") and ("sword",) not in marked(Rules(), "speed")
    assert ("sling",) not in marked(edited((("speed", "sling"), "2")), "speed")


@settings(max_examples=40)
@given(any_rules())
def test_tables_that_pass_can_be_played_explained_and_shared(rules):
    fight = Scene(replace(rules, suggest="all")).start(GUARD_POST, seed=1)
    fight.referee = SimulatorReferee(Playbook(), Random(1).random)
    for _ in range(4):
        run_to(fight, 0)
    assert fight.round == 5
    assert all(0 <= c.hp <= c.creature.max_hp and wording.explain_armor(c.profile) for c in fight.combatants)
    for party in ([], [entry.creature for entry in GUARD_POST.party[1:]]):
        assert all(example(name, rules, party) for name in SETTINGS if not why_idle(rules, name))
    assert parse_rule_file(write_rule_file(rules), "ours.toml") == rules


def test_a_rule_file_holds_only_what_differs(tmp_path):
    rules = replace(
        edited((("armor", "chain mail", "campaign_gp"), "75")), armor="dr-degrees", dr_per_degree=3
    )
    text = write_rule_file(rules)
    assert text[text.index("[rules]") :].splitlines() == [
        "[rules]",
        'preset = "delvers"',
        "dr_per_degree = 3",
        "",
        "[rules.tables]",
        'armor = { "chain mail" = { campaign_gp = 75 } }',
    ]
    (tmp_path / "ours.toml").write_text(text, encoding="utf-16", newline="\r\n")
    assert read_rule_file(tmp_path / "ours.toml") == rules


@pytest.mark.parametrize("text", ["", 'name = "Cave"', 'rules = "none"', 'load = "coins"'])
def test_a_file_without_rules_does_not_load_as_the_defaults(text):
    with pytest.raises(Malformed, match="no house rules in this file"):
        parse_rule_file(text, "ours.toml")
