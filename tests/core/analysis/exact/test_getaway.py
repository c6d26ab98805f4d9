import pytest
from lined import ORC, table, who
from tencount.core.analysis.exact.getaway import getaway


def chase(movement, seed=1):
    return table('"2d6x10"', who("Ann", movement=movement, belt='["50 gp"]') + ORC, seed=seed, suggest="foes")


def chance(movement, **more):
    t = chase(movement)
    return getaway(t["Ann"].profile, [t["Foe"].profile], **more)


def test_speed_decides_unless_something_is_dropped():
    assert (chance(120), chance(90, baits=False), chance(0)) == (1, 0, 0)
    # Gaining 60' a round, orcs need a second round from 70' on, which is 21 rolls in 36.
    assert chance(60) == pytest.approx((15 * 0.5 + 21 * 0.75) / 36)


def test_the_table_plays_the_same_chase():
    def escapes(seed):
        t = chase(90, seed)("flee Ann")
        while t["Ann"].flight:
            t("drop Ann 1 gp; round")
        return t["Ann"].status == "fled"

    assert sum(map(escapes, range(100))) / 100 == pytest.approx(chance(90), abs=0.1)
