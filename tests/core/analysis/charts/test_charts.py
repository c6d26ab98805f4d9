from math import isfinite

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace
from tencount.core.analysis.charts.fights import comparison_charts, fight_charts
from tencount.core.analysis.charts.gear import treasure_chart, wear_chart, wield_chart
from tencount.core.analysis.charts.sweep import sweep_chart
from tencount.core.analysis.charts.systems import systems_charts
from tencount.core.analysis.exact.pace import Manner
from tencount.core.analysis.roster import roster
from tencount.core.analysis.simulation.comparison import compare, rule_sets
from tencount.core.analysis.simulation.run import Playbook, Setup, simulate
from tencount.core.analysis.simulation.sweep import nearest_count, sweep, win_rates
from tencount.core.analysis.trial import Trial
from tencount.core.campaign import home
from tencount.core.describe.figures import percent
from tencount.core.errors import Illegal
from tencount.core.library import bestiary, catalogue, find_monster
from tencount.core.model import Creature, Encounter, Entry, Inventory, Rules
from tencount.core.rules.profile import profile_of

GOBLIN = find_monster("goblin")
PARTY = [entry.creature for entry in home.sample_encounter().party]


def fighter(*hands, **traits):
    inventory = Inventory().add_all((catalogue()[name] for name in hands), "hands")
    return Creature("Hero", "fighter", max_hp=8, inventory=inventory, **traits)


def trial(character, foe=GOBLIN, count=1, **settings):
    return Trial(character, ((foe, count),), Rules(**settings))


def table_of(chart):
    return {row[0]: dict(zip(chart.header, row, strict=True)) for row in chart.table}


def test_plate_protects_and_slows():
    chart = wear_chart(trial(fighter("sword"), count=3))
    rows = table_of(chart)
    # Goblins have time for a spear on two rolls in six. A sword, plate and a shield weigh 660 cn.
    assert list(rows["No armor (now)"].values())[1:-2] == pytest.approx(
        [120, 9, 9, 2 / 6, 2 / 6, 0.55 * 3.5, 2 / 6 * 0.4 * 4.5, 0]
    )
    assert list(rows["Plate mail, shield"].values())[1:-2] == pytest.approx(
        [60, 2, 3, 1 / 6, 1 / 6, 0.2 * 3.5, 1 / 6 * 0.4 * 4.5, 410]
    )
    assert rows["Plate mail +1, shield"]["AC against melee (descending)"] == 1
    assert rows["Plate mail +1, shield"]["Cost (gp)"] is None
    assert "is plate mail with a shield" in chart.title


def test_figures_set_by_hand_do_not_hide_the_armor():
    assert (
        wear_chart(trial(fighter("sword", ac=0, movement=30))).table
        == wear_chart(trial(fighter("sword"))).table
    )


def test_a_two_handed_weapon_rules_out_shields():
    assert not [name for name in table_of(wear_chart(trial(fighter("halberd")))) if "shield" in name]


@pytest.mark.parametrize(
    ("load", "bands"),
    [
        ("coins", [(0, 340, 120), (341, 540, 90), (541, 740, 60), (741, 1540, 30), (1541, None, 0)]),
        ("shifts", [(0, 299, 120), (300, 599, 90), (600, 899, 60), (900, 1199, 30), (1200, None, 0)]),
        (
            "stone",
            [
                (0, 240, 120),
                (241, 540, 90),
                (541, 840, 60),
                (841, 1140, 30),
                (1141, 1440, 15),
                (1441, None, 0),
            ],
        ),
    ],
)
def test_band_edges_follow_the_load_scheme(load, bands):
    chart = treasure_chart(trial(fighter("sword"), load=load))
    assert [tuple(row[1:4]) for row in chart.table if row[0] == "No armor (now)"] == bands
    assert f"{bands[0][1]} more coins before slowing to 90′" in chart.title


def test_treasure_is_no_question_without_load():
    with pytest.raises(Illegal, match="not counted"):
        treasure_chart(trial(fighter("sword"), load="none"))


def test_speed_wins_under_segments_and_size_under_sides():
    assert "is the dagger" in wield_chart(trial(fighter("sword"))).title
    rows = wield_chart(trial(fighter("sword"), initiative="side")).table
    assert rows[0][-1] == pytest.approx(0.4 * 5.5)


def test_only_silver_harms_a_wight():
    chart = wield_chart(trial(fighter("sword"), find_monster("wight")))
    assert [row[0] for row in chart.table if row[-1]] == ["Silver dagger"]


def test_an_attack_that_never_gets_through_is_said_so():
    knight = replace(fighter(), armor_category="heavy")
    _, felling = systems_charts(fighter("dagger"), "dagger", knight, 8, Rules())
    assert "for ever under Flat DR" in felling.title
    assert table_of(felling)["Flat DR"]["Attacks needed on average"] is None


@settings(max_examples=25)
@given(
    st.fixed_dictionaries({name: st.sampled_from(values) for name, values in Rules.choices().items()}),
    st.sampled_from(PARTY),
    st.sampled_from(bestiary()),
    st.builds(Manner, st.sampled_from([1, 4]), st.booleans()),
)
def test_every_exact_chart_can_be_drawn(chosen, character, foe, manner):
    asked = Trial(character, ((foe, 2),), Rules(**chosen), manner)
    charts = [
        wear_chart(asked),
        wield_chart(asked),
        *([treasure_chart(asked)] if chosen["load"] != "none" else []),
    ]
    for strike in list(profile_of(foe, asked.rules).strikes)[:1]:
        charts += systems_charts(foe, strike, character, character.max_hp, asked.rules)
    for chart in charts:
        assert all(len(row) == len(chart.header) for row in chart.table)
        for panel in chart.panels:
            assert isfinite(panel.x.high) and panel.x.low < panel.x.high
            along = panel.y if panel.kind == "columns" else panel.x
            assert all(along.low <= bar.value <= along.high for bar in panel.bars)


def duel(foes=1):
    twin = replace(fighter("sword"), name="Twin")
    encounter = Encounter("Duel", party=(Entry(fighter("sword"), 3),), foes=(Entry(twin, foes),))
    return Setup.of_encounter(encounter, Rules()), twin


def test_three_are_an_even_match_for_three_of_their_like():
    setup, twin = duel()
    *_, results = sweep(setup, twin, Playbook(), 150, seed=1, workers=0)
    assert nearest_count(results) == 3
    assert win_rates(results)[1] > 0.9 > 0.3 > win_rates(results)[4]
    assert "even fight is 3 × Twin" in sweep_chart("Twin", "", results).title


def test_a_sweep_stops_at_one_foe_that_is_too_much():
    dragon = find_monster("red dragon")
    *_, results = sweep(duel()[0], dragon, Playbook(morale=False), 30, seed=1, workers=0)
    assert list(results) == [1]
    assert sweep_chart("Dragon", "", results).title.startswith("Even 1 × Dragon is more than a match")


def test_the_charts_of_a_fight_hold_its_tally():
    *_, tally = simulate(duel(2)[0], Playbook(), 200, seed=1, workers=0)
    outcomes, lengths, characters = fight_charts("Duel", tally)
    assert [row[1] for row in outcomes.table] == [
        tally.party_wins,
        tally.retreats,
        tally.wipe_outs,
        tally.draws,
    ]
    assert sum(row[1] for row in lengths.table) == 200
    assert sum(row[1] for row in characters.table) == pytest.approx(tally.falls / 200)


def test_rules_are_called_harder_only_beyond_their_intervals():
    heavy = replace(fighter("two-handed sword"), initiative_bonus=-2)
    setup = Setup.of_encounter(Encounter("Slow", party=(Entry(heavy),), foes=(Entry(GOBLIN),)), Rules())
    sets = rule_sets(setup.rules)

    def title(*titles):
        *_, tallies = compare(setup, [sets[each] for each in titles], Playbook(), 300, seed=1, workers=0)
        return comparison_charts("Slow", titles, tallies)[0].title

    assert title("Plain B/X", "Your rules").startswith("“Your rules” is harder")
    assert title("Ten segments", "Your rules").startswith("Neither is clearly harder")


def test_the_roster_lists_each_kind_once_and_tells_variants_apart():
    campaign = home.sample()
    names = list(roster(campaign.party, campaign.monsters, campaign.encounters, campaign.fight))
    assert names[:6] == [creature.name for creature in PARTY]
    assert [name for name in names if name.startswith("Goblin")][:2] == ["Goblin", "Goblin with short bow"]
    own = set(names[6:]) - {monster.name for monster in bestiary()}
    assert {"Goblin with short bow", "Ogre (1. Goblin guard post)", "Snagtooth"} <= own
    assert [name for name in own if name.startswith("Goblin")] == ["Goblin with short bow"]


def test_the_unlikely_is_not_called_impossible():
    assert [percent(share) for share in (0, 0.001, 0.5, 0.999, 1)] == ["0%", "<1%", "50%", ">99%", "100%"]
    assert [percent(share, 1) for share in (0.0004, 0.004, 0.9996)] == ["<0.1%", "0.4%", ">99.9%"]
