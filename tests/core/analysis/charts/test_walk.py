import pytest
from table import QUIET, Table
from tencount.core.analysis.charts.walk import walk_chart
from tencount.core.analysis.exact.walk import walk_of
from tencount.core.model import Creature, Rules
from tencount.core.play.clock import A_TURN
from tencount.core.play.expedition import lights, resting


def test_each_load_has_its_turns_torches_and_chance():
    """B/X: 120' up to 400 coins, 90' to 600, 60' to 800 and 30' to 1,600."""
    chart = walk_chart([Creature("Ann", "fighter"), Creature("Bo", "cleric")], 720, Rules(load="coins"))
    assert [row[:6] for row in chart.table] == [
        [120, 800, 7, 1, 2, 3],
        [90, 1200, 9, 1, 2, 4],
        [60, 1600, 14, 2, 3, 7],
        [30, 3200, 28, 4, 5, 14],
    ]
    assert [row[6] for row in chart.table] == pytest.approx([1 - (5 / 6) ** n for n in (3, 4, 7, 14)])


@pytest.mark.parametrize("feet", [120, 600, 720, 1200, 1440])
def test_the_table_takes_as_long_and_burns_as_much(feet):
    table = Table(f'{QUIET}[[party]]\nname = "Ann"\nclass = "thief"\nhp = 9\nbelt = ["9 torches"]')
    left = feet
    while left:
        if not lights.burning(table.fight):
            table("light ann")
        is_resting = resting.due_in(table.fight) == 0
        table("halt" if is_resting else "walk 120")
        left -= 0 if is_resting else 120
    walk = walk_of(feet, 120, table.fight.rules)
    assert (table.fight.now // A_TURN, len(table.events("light"))) == (walk.turns, walk.torches)
