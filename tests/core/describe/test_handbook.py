"""The rules in a DM's words, their live examples, and what a change does to a fight."""

from itertools import product
from pathlib import Path

import pytest
from sheets import person, rules
from table import QUIET, Table
from tencount.core.analysis.rule_examples import example
from tencount.core.campaign.campaign import PREP
from tencount.core.campaign.rule_change import effects
from tencount.core.describe.grids import with_figure
from tencount.core.describe.handbook import PRESET_TITLES, SETTINGS, TABLE_SENTENCES, setting_lines, why_idle
from tencount.core.formats.encounter.rule_file import parse_rule_file
from tencount.core.model import PRESETS, Rules, Tables

BRIAN = person(
    "fighter", name="Brian", strength=16, dexterity=16, worn=["chain mail"], hands=["sword", "shield"]
)
DUEL = """
[[party]]
name = "Brian"
class = "fighter"
hp = 20
str = 18
worn = ["chain mail"]
hands = ["sword", "shield"]
[[foes]]
monster = "goblin"
count = 3
"""


def change(table, new):
    """Puts the rules in force, and checks that what was foreseen is what happened."""
    before, log = table.fight, list(table.campaign.events)
    foreseen = effects(before, table.campaign.fight_under(new))
    with table.campaign.editing("Change") as edit:
        edit.set_rules(new)
    assert (effects(before, table.fight), table.campaign.events) == (foreseen, log)
    return [str(effect) for effect in foreseen]


def test_every_setting_choice_preset_and_table_has_words():
    assert {
        name: tuple(c.value for c in guide.choices) for name, guide in SETTINGS.items()
    } == Rules.choices()
    assert (set(PRESET_TITLES), set(TABLE_SENTENCES)) == (set(PRESETS), set(Tables.__struct_fields__))


def test_the_lines_leave_out_what_has_no_effect_and_follow_the_figures():
    assert "Injuries" not in dict(setting_lines(rules(preset="bx")))
    lines = dict(setting_lines(with_figure(rules(armor="dice"), ("figures", "injury"), "3")))
    assert lines["Injuries"].startswith("Every injury costs 3 initiative")
    assert "An armor die succeeds on" in lines and "Favored armor" not in lines


@pytest.mark.parametrize("name", SETTINGS)
def test_each_choice_has_an_example_of_its_own(name):
    laden = person(
        "fighter", name="Kujo", strength=18, percentile=76, worn=["plate mail"], carried=["700 gp"]
    )
    bases = [rules(preset=preset) for preset in ("segments", "quick-load", "armor-dice", "delvers")]
    base = next(each for each in bases if not why_idle(each, name))
    examples = {
        example(name, base.with_setting(name, value), [BRIAN, laden]) for value in Rules.choices()[name]
    }
    assert len(examples) == len(Rules.choices()[name])


def test_examples_are_worked_on_the_party():
    assert example("initiative", rules(), [BRIAN]) == (
        "Brian rolls 5, for initiative 5: sword on 1, shield on 3, pummel on 3."
    )
    assert example("dice_succeed_on", rules(armor="dice"), [BRIAN]) == (
        "Brian's armor halves 44% of a mace's hits and cancels 11%."
    )
    assert example("ac_style", rules(), []).startswith("A fighter has AC 2 against melee: chain mail 5")


def test_a_setting_without_effect_changes_nobody():
    for preset, name in product(PRESETS, SETTINGS):
        base = rules(preset=preset)
        if why_idle(base, name):
            table = Table(QUIET + DUEL, preset=preset)
            others = (base.with_setting(name, value) for value in Rules.choices()[name])
            assert not any(effects(table.fight, table.campaign.fight_under(other)) for other in others)


def test_a_change_names_whose_numbers_differ():
    table = Table(QUIET + DUEL)
    assert change(table, rules(preset="armor-dice")) == [
        "Brian: AC 4 → 8, gains armor dice 2d6, sword 1d8+3 → 1d6+3"
    ]
    assert change(table, rules(armor="dr-flat", damage="abstract")) == [
        "Brian: AC 8 → Defense 14, armor dice 2d6 → DR 5",
        "Goblin ×3: AC 6 → Defense 13",
    ]


def test_initiative_already_rolled_stays_until_the_next_roll():
    table = Table(QUIET + DUEL)("init brian 6; attack brian g1")
    assert change(table, rules(load="coins", suggest="none")) == [
        "Brian: move 120' → 90', initiative +0 → -1 from the next roll"
    ]
    assert table["Brian"].pi == 6
    assert table("goto 2; miss brian; round; init brian 6")["Brian"].pi == 5


def test_a_speed_factor_moves_a_plan_at_once_and_undo_moves_it_back():
    table = Table(QUIET + DUEL)("init brian 5; attack brian g1")
    quicker, slower = (with_figure(table.fight.rules, ("speed", "sword"), speed) for speed in "35")
    assert change(table, quicker) == ["Brian: sword speed factor 4 → 3, the sword lands on 1 → 2"]
    assert change(table, slower) == ["Brian: sword speed factor 3 → 5, no time for the sword"]
    table.campaign.undo(PREP)
    table.campaign.undo(PREP)
    assert table["Brian"].plan.lands == 1


def test_side_initiative_waits_for_the_next_round_once_dice_are_in():
    table = Table(QUIET + DUEL)
    assert change(table, rules(initiative="side")) == ["Initiative: by side, in this round too"]
    table("init party 3; init foes 1")
    assert change(table, rules(suggest="none")) == [
        "Initiative: by segments from round 2, since this round's dice are in"
    ]
    assert (table.fight.turn_order, table["Brian"].pi) == ("side", 7)
    assert table("wait brian; round").fight.turn_order == "segments"


def test_the_manual_lists_every_setting_and_its_rule_file_loads():
    page = (Path(__file__).parents[3] / "docs" / "house-rules.md").read_text(encoding="utf-8")
    for name, values in Rules.choices().items():
        listed = ", ".join(f"`{str(value).lower()}`" for value in values)
        assert f"| {SETTINGS[name].title} | `{name}` | {listed} |" in page
    shared = parse_rule_file(page.split("```toml")[1].split("```")[0], "manual")
    assert (shared.armor, shared.tables.armor["chain mail"].campaign_gp) == ("dr-degrees", 75)
