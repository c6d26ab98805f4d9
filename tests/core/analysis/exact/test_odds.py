"""Exact odds against icepool, which is given the rules as docs/house-rules.md states them, and against the engine."""

from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random

import icepool
import lined
import pytest
from hypothesis import given
from hypothesis import strategies as st
from table import QUIET, Table
from tencount.core.analysis.exact.felling import felled_by, mean_attacks
from tencount.core.analysis.exact.odds import break_chance, odds_of
from tencount.core.analysis.simulation.referee import SimulatorReferee
from tencount.core.analysis.simulation.run import Playbook, Setup, run_batch, wilson
from tencount.core.formats.encounter.file import parse_encounter
from tencount.core.model import Rules
from tencount.core.play.fight.actions import attack as attack_action
from tencount.core.play.fight.actions import blows

SYSTEMS = Rules.choices()["armor"]
SUITS = {"leather armor": (7, 1, 3), "chain mail": (5, 2, 5), "plate mail": (3, 3, 9)}
"""AC; armor dice, which is also classic DR; and Delvers DR."""
THRESHOLDS = {"leather armor": {3: 0}, "chain mail": {5: 0}, "plate mail": {8: 3, 13: 0}}


def duel(suit="chain mail", damage="1d8", thac0=19, **settings):
    return Table(
        f"""{QUIET}load = "none"
        [[party]]
        name = "Knight"
        class = "fighter"
        hp = 9000
        worn = ["{suit}"]
        [[foes]]
        name = "Beast"
        stats = "AC 7, HD 1, hp 4, #AT 1 slam, D {damage}, MV 90'"
        thac0 = {thac0}
        """,
        **settings,
    )


def matchup_in(table):
    beast = table["Beast"].profile
    return beast.matchup(next(iter(beast.strikes)), table["Knight"].profile)


def by_the_book(system, suit, dice, thac0):
    ac, weight, dr = SUITS[suit]
    par = thac0 - (7 if system.startswith("dr-") else 9 if system == "dice" else ac)

    def dealt(d20, rolled, successes):
        if d20 == 1 or d20 < min(par, 20):
            return 0
        if not system.startswith("dr-"):
            halved = (rolled, max(1, rolled // 2), 0, 0)[successes]
            return {"classic": rolled, "classic-dr": max(0, rolled - weight), "dice": halved}[system]
        degrees, left = max(0, d20 - par) // 5, dr
        if system == "dr-thresholds":
            left = min([dr, *(less for over, less in THRESHOLDS[suit].items() if d20 - par >= over)])
        if system == "dr-degrees":
            rolled, degrees = (dice.max_outcome(), degrees + 1) if d20 == 20 else (rolled, degrees)
            left = max(0, dr - 2 * degrees)
        return max(0, rolled + degrees - left)

    die = icepool.map(dealt, icepool.d20, dice, weight @ (icepool.d6 >= 5))
    return {amount: Fraction(ways, die.denominator()) for amount, ways in die.items() if ways}


@pytest.mark.parametrize(("system", "suit"), list(product(SYSTEMS, SUITS)))
def test_every_system_agrees_with_icepool(system, suit):
    for damage, dice, thac0 in [
        ("1d8", icepool.d8, 19),
        ("3d6+2", 3 @ icepool.d6 + 2, 7),
        ("1d4-2", (icepool.d4 - 2).clip(1), 30),
    ]:
        odds = odds_of(matchup_in(duel(suit, damage, thac0, armor=system)))
        assert odds.damage == by_the_book(system, suit, dice, thac0)


@given(
    st.fixed_dictionaries(
        {
            name: st.sampled_from(Rules.choices()[name])
            for name in ("armor", "dice_succeed_on", "dice_table", "dice_favor", "dr_per_degree")
        }
    ),
    st.sampled_from([*SUITS, "masterwork full plate"]),
    st.sampled_from(["1", "1d2", "1d4-3", "1d4+9", "1d3x5"]),
    st.integers(0, 30),
)
def test_grouping_like_rolls_changes_nothing(settings, suit, damage, thac0):
    matchup = matchup_in(duel(suit, damage, thac0, **settings))
    rolls = list(
        product(range(1, 21), matchup.strike.dice.ways(), product(range(1, 7), repeat=matchup.soak.dice))
    )
    counts = Counter(
        matchup.dealt(matchup.hit(d20, matchup.damage(rolled), faces)) if d20 >= matchup.needs else 0
        for d20, rolled, faces in rolls
    )
    assert odds_of(matchup).damage == {amount: Fraction(n, len(rolls)) for amount, n in counts.items()}


@pytest.mark.parametrize("system", SYSTEMS)
def test_attacks_rolled_by_the_engine_agree(system):
    table = duel(damage="1d10", thac0=12, armor=system)
    fight, knight, beast, trials = table.fight, table["Knight"], table["Beast"], 6000
    fight.referee = SimulatorReferee(Playbook(), Random(5).random)
    matchup, counts = matchup_in(table), Counter()
    for _ in range(trials):
        knight.hp = 100
        blows.settle(
            fight, beast, attack_action.plan(fight, beast, matchup.strike, (knight.id,)), blows.NO_ROLLS
        )
        counts[100 - knight.hp] += 1
    exact = odds_of(matchup).damage
    assert counts.keys() == exact.keys()
    for amount, chance in exact.items():
        assert counts[amount] / trials == pytest.approx(
            chance, abs=4 * (chance * (1 - chance) / trials) ** 0.5
        )


@pytest.mark.parametrize(("succeed_on", "halved", "cancelled"), [(5, "4/9", "1/9"), (6, "10/36", "1/36")])
def test_the_posts_figures_for_mail(succeed_on, halved, cancelled):
    odds = odds_of(matchup_in(duel(damage="4", armor="dice", dice_succeed_on=succeed_on)))
    assert odds.damage[2] / odds.hit == Fraction(halved)
    assert 1 - odds.injury / odds.hit == Fraction(cancelled)


def test_a_hundred_dice_are_counted_exactly():
    odds = odds_of(matchup_in(duel("plate mail", "100d20", armor="dice")))
    assert sum(odds.damage.values()) == 1
    assert odds.damage[2000] == Fraction(11, 20) * Fraction(2, 3) ** 3 / 20**100


def test_attacks_to_fell_agree_with_icepool():
    odds = odds_of(matchup_in(duel(thac0=10, armor="dr-degrees")))
    attack = icepool.Die({amount: int(chance * 160) for amount, chance in odds.damage.items()})
    felled = felled_by(odds, 7, 300)
    assert felled[:6] == pytest.approx([float((n @ attack >= 7).probability(True)) for n in range(6)])
    assert mean_attacks(odds, 7) == pytest.approx(sum(1 - chance for chance in felled))


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_simulated_duel_agrees_with_the_exact_odds(system):
    """Under side initiative each strikes once a round, so the winner is whoever needs fewer attacks."""
    encounter = parse_encounter(
        f"""format = 1
        name = "Duel"
        rules = {{ preset = "bx", armor = "{system}", morale = false }}
        party = [{{ name = "A", class = "fighter", hp = 7, str = 16, worn = ["leather armor"], hands = ["sword"] }}]
        foes = [{{ name = "B", class = "fighter", hp = 5, worn = ["chain mail"], hands = ["mace"] }}]
        """,
        "duel",
    )
    setup = Setup.of_encounter(encounter, encounter.rules)
    a, b = setup.largest().combatants
    b_down = felled_by(odds_of(a.profile.matchup("sword", b.profile)), 5, 100)
    a_down = felled_by(odds_of(b.profile.matchup("mace", a.profile)), 7, 100)
    # When both would fall in one round, the party's die is the higher 15 times in 36.
    wins = sum(
        (b_down[n] - b_down[n - 1]) * (1 - a_down[n] + (a_down[n] - a_down[n - 1]) * 15 / 36)
        for n in range(1, 101)
    )
    tally = run_batch(setup, Playbook(), seed=2, index=0, size=1500)
    rate = wilson(tally.party_wins, tally.fights)
    # Half as wide again as the 95% interval, or one of six systems would often fall outside it by chance.
    assert abs(wins - rate.share) < 1.5 * (rate.high - rate.low) / 2


CASTING = f"""{QUIET}
[[party]]
name = "Mage"
class = "magic-user"
hp = 9
spells = ["magic missile"]
[[foes]]
monster = "goblin"
count = 2
hands = ["dagger"]
[[foes]]
monster = "ghoul"
"""


def chance_in(table):
    return break_chance(table.fight, table["Mage"])


def test_only_attacks_that_land_before_the_effect_can_break_a_spell():
    table = Table(CASTING, load="none")("init Mage 5; init goblin 6; cast Mage magic at g1")
    assert chance_in(table) is None
    assert chance_in(table("attack g1 Mage on 3")) is None
    assert chance_in(table("attack g1 Mage")) == pytest.approx(0.55)
    assert chance_in(table("attack g2 Mage")) == pytest.approx(1 - 0.45**2)
    assert chance_in(table("goto 4; miss g1")) == pytest.approx(0.55)
    assert chance_in(table("undo; hit g1 1")) == 1


def test_a_hit_that_armor_stops_breaks_no_spell():
    armored = CASTING.replace("hp = 9", 'hp = 9\nworn = ["leather armor"]')
    table = Table(armored, load="none", armor="classic-dr")
    table("init Mage 5; init goblin 6; cast Mage magic at g1; attack g1 Mage")
    assert chance_in(table) == pytest.approx(0.45 * 3 / 4)


def test_a_whole_routine_threatens_under_side_initiative():
    table = Table(CASTING, preset="bx")("init party 2; init foes 5; cast Mage magic at g1; attack ghoul Mage")
    assert chance_in(table) == pytest.approx(1 - 0.4**3)


def test_the_chance_of_breaking_a_spell_counts_the_range():
    archer = lined.ORC + 'hands = ["short bow"]\n'
    t = lined.table(30, lined.MAGE + archer)(
        "init mage 3; init foe 5; cast mage sleep; attack foe mage; next"
    )
    # THAC0 19 against AC 9 needs 10, and 9 at short range.
    assert break_chance(t.fight, t["Mage"]) == pytest.approx(0.6)
