"""The load schemes and what load costs. Every expected figure is typed from the written rules."""

import pytest
from sheets import acs, ballast, matchup, monster, person, rules, sheet
from tencount.core.formats.typed.items import parse_item
from tencount.core.model import Item, total
from tencount.core.rules.load.schemes import cost_of, encounter_speed, is_overfull, weight_of

AT_RATE = {120: 0, 90: 301, 60: 601, 30: 901, 15: 1201, 0: 1501}
"""Coins that bring Strength 10 to each rate, under stone."""


def movement(load, **given):
    return sheet(person(**given), load=load).movement


def steps(table="odnd", **given):
    return total(sheet(person(**given), load="shifts", strength_shifts=table).load.steps)


@pytest.mark.parametrize(
    ("strength", "edges"),
    [(3, (90, 180, 270, 360, 450)), (10, (300, 600, 900, 1200, 1500)), (18, (540, 1080, 1620, 2160, 2700))],
)
def test_every_edge_of_stone(strength, edges):
    """The last edges are the post's 45, 150 and 270 lb."""
    at, over = (
        [movement("stone", strength=strength, carried=[ballast(e + d)]) for e in edges] for d in (0, 1)
    )
    assert (at, over) == ([120, 90, 60, 30, 15], [90, 60, 30, 15, 0])


@pytest.mark.parametrize("strength", [3, 18])
def test_every_edge_of_coins(strength):
    loads = (0, 400, 401, 600, 601, 800, 801, 1600, 1601)
    rates = [movement("coins", strength=strength, carried=[ballast(cn)]) for cn in loads]
    assert rates == [120, 120, 90, 90, 60, 60, 30, 30, 0]


@pytest.mark.parametrize(
    ("carried", "dragged", "rate"),
    [
        (1500, 750, 15),
        (1500, 751, 0),
        (0, 2250, 15),
        (0, 2251, 0),
        (1501, 100, 0),
        (200, 100, 120),
        (200, 101, 90),
    ],
)
def test_half_as_much_again_can_be_dragged(carried, dragged, rate):
    assert movement("stone", carried=[ballast(carried)], dragged=[ballast(dragged)]) == rate


def test_dragging_earns_nothing_under_coins():
    assert movement("coins", dragged=[ballast(1601)]) == 0


def test_fractions_of_a_coin_do_not_tip_an_edge():
    thirds = [Item(f"bead {n}", weight=0.1) for n in range(30)]
    assert movement("coins", carried=[ballast(397), *thirds]) == 120


def test_no_scheme_slows_nobody():
    profile = sheet(person(carried=[ballast(9000)]), load="none")
    assert (profile.movement, profile.initiative, acs(profile)) == (120, 0, (9, 9))


def test_encounter_speed_is_a_third():
    assert [encounter_speed(rate) for rate in (120, 90, 60, 30, 15, 0)] == [40, 30, 20, 10, 5, 0]


@pytest.mark.parametrize("load", ["stone", "coins", "shifts"])
def test_a_slow_monster_is_not_encumbered(load):
    profile = sheet(monster(speed=30), load=load)
    assert (profile.movement, profile.initiative, acs(profile)) == (30, 0, (6, 6))


def test_a_load_slows_a_monster_in_proportion():
    profile = sheet(monster(speed=60, carried=[ballast(601)]))
    assert (profile.movement, profile.initiative, acs(profile)) == (30, -1, (6, 7))


def test_everything_carried_weighs_and_only_what_is_worn_protects():
    profile = sheet(person(carried=["plate mail", "shield"]), load_penalty="none")
    assert (profile.load.cn, acs(profile)) == (600, (9, 9))


@pytest.mark.parametrize(("name", "capacity"), [("backpack", 400), ("small sack", 200), ("large sack", 600)])
def test_an_overfull_container_is_flagged_and_not_refused(name, capacity):
    inventory = person(carried=[name]).inventory.add(ballast(capacity), 1)
    assert not is_overfull(inventory.find(1), rules())
    assert is_overfull(inventory.add(ballast(1), 1).find(1), rules())


@pytest.mark.parametrize(
    ("name", "campaign", "bx"),
    [
        ("leather armor", (5, 150), (20, 200)),
        ("jack", (5, 150), (20, 200)),
        ("gambeson", (5, 150), (20, 200)),
        ("chain mail", (150, 300), (40, 400)),
        ("plate mail", (400, 450), (60, 500)),
        ("shield", (10, 150), (10, 100)),
    ],
)
def test_both_price_lists(name, campaign, bx):
    item, lists = parse_item(name), (rules(), rules(price_list="bx"))
    assert [(cost_of(item, each), weight_of(item, each)) for each in lists] == [campaign, bx]


def test_elven_chain_and_enchanted_chain_weigh_half_and_cursed_chain_the_same():
    weights = [
        weight_of(parse_item(name), rules(price_list=prices))
        for name in ("elven chain mail", "chain mail +1", "chain mail -1")
        for prices in ("campaign", "bx")
    ]
    assert weights == [150, 200, 150, 200, 300, 400]


@pytest.mark.parametrize(
    ("worn", "expected"),
    [
        ((), 0),
        (["leather armor"], 1),
        (["chain mail"], 1),
        (["plate mail"], 2),
        (["gambeson", "plate mail"], 2),
    ],
)
def test_shifts_for_armor_with_a_free_shield(worn, expected):
    assert steps(worn=worn, hands=["shield"]) == expected


@pytest.mark.parametrize(
    "name", ["polearm", "halberd", "pike", "two-handed sword", "morning star", "flail", "battle axe"]
)
def test_each_heavy_weapon_is_a_shift(name):
    assert (steps(hands=[name]), steps(hands=[name], carried=[name])) == (1, 2)


def test_each_full_three_light_weapons_are_a_shift():
    assert [steps(belt=[f"{n} daggers"]) for n in (2, 3, 5, 6)] == [0, 1, 1, 2]
    assert steps(hands=["spear"], belt=["mace"], carried=["short bow"]) == 1


def test_torches_and_flasks_are_not_weapons_to_carry():
    assert steps(hands=["mace"], belt=["3 holy water", "2 burning oil", "6 torches"]) == 0


@pytest.mark.parametrize(
    ("coins", "expected"),
    [
        (["299 gp"], 0),
        (["300 cp"], 1),
        (["200 gp", "399 sp"], 1),
        (["200 gp", "400 sp"], 2),
        (["small sack of coins", "249 gp"], 0),
        (["small sack of coins", "250 gp"], 1),
        (["large sack of coins", "149 gp"], 0),
        (["large sack of coins", "150 gp"], 1),
    ],
)
def test_each_full_300_coins_are_a_shift(coins, expected):
    assert steps(carried=coins) == expected


@pytest.mark.parametrize(
    ("twelve", "one_more"),
    [
        ("12 crowbars", "crowbar"),
        ("72 torches", "torch"),
        ("60 days iron rations", "iron ration"),
        ("240 arrows", "arrow"),
        ("6 tents", "candle"),
        ("24 candles", "candle"),
    ],
)
def test_more_than_twelve_items_are_one_shift(twelve, one_more):
    assert steps(carried=[twelve]) == 0
    assert steps(carried=[twelve], belt=[one_more]) == 1
    assert steps(carried=[twelve, twelve, twelve]) == 1


def test_a_split_bundle_is_still_one_item():
    assert steps(carried=["11 crowbars", "3 torches"], belt=["3 torches"]) == 0


@pytest.mark.parametrize(("strength", "back"), [(3, 0), (13, 0), (14, 1), (16, 1), (17, 2), (18, 3)])
def test_odnd_strength(strength, back):
    assert steps("odnd", strength=strength, percentile=100 * (strength == 18)) == -back


@pytest.mark.parametrize(
    ("strength", "percentile", "back"),
    [(15, 0, 0), (16, 0, 1), (17, 0, 1), (17, 99, 1), (18, 0, 2), (18, 1, 3), (18, 75, 3), (18, 76, 4),
     (18, 90, 4), (18, 91, 5), (18, 99, 5), (18, 100, 6)],
)  # fmt: skip
def test_adnd_strength(strength, percentile, back):
    assert steps("adnd", strength=strength, percentile=percentile) == -back


def test_the_track_and_the_dms_own_shift():
    assert [movement("shifts", load_shift=n) for n in range(-1, 6)] == [120, 120, 90, 60, 30, 0, 0]


def test_steps_are_added_up_before_the_clamp():
    assert movement("shifts", strength=18, worn=["plate mail"], carried=["1200 gp"]) == 30


@pytest.mark.parametrize(
    ("strength", "rates"), [(10, [90, 90, 60, 30]), (16, [120, 120, 90, 60]), (18, [120, 120, 120, 120])]
)
def test_kujo(strength, rates):
    pack = ["backpack", "bedroll", "6 torches", "crowbar", "10 days iron rations"]
    finds = ["short bow", "12 arrows", "halberd", "300 gp"]
    kit = {"strength": strength, "worn": ["chain mail"], "hands": ["sword", "shield"]}
    assert [movement("shifts", carried=pack + finds[:n], **kit) for n in (0, 2, 3, 4)] == rates


def test_each_scheme_speaks_its_own_language():
    laden = person(worn=["chain mail"], carried=["450 gp"])
    assert [sheet(laden, load=load).load.summary for load in ("stone", "coins", "shifts")] == [
        "5.0 stone (750 cn), 150 cn to spare",
        "750 cn, 50 cn to spare",
        '2 steps: 6"',
    ]


@pytest.mark.parametrize(
    ("rate", "initiative", "missile", "melee", "flat"),
    [
        (120, 0, 0, 0, 0),
        (90, -1, 0, 0, 1),
        (60, -1, 1, 0, 2),
        (30, -2, 1, 0, 3),
        (15, -2, 2, 1, 3),
        (0, -2, 2, 1, 3),
    ],
)
def test_what_each_rate_costs(rate, initiative, missile, melee, flat):
    laden = person(carried=[ballast(AT_RATE[rate])])
    profiles = [sheet(laden, load_penalty=name) for name in ("initiative", "flat", "none")]
    assert [(p.movement, p.initiative, acs(p)) for p in profiles] == [
        (rate, initiative, (9 + melee, 9 + missile)),
        (rate, 0, (9 + flat, 9 + flat)),
        (rate, 0, (9, 9)),
    ]


@pytest.mark.parametrize(
    ("worn", "ac", "bonus"),
    [([], 9, 0), (["leather armor"], 7, 0), (["chain mail"], 5, 1), (["breastplate", "helmet"], 5, 1),
     (["plate mail"], 3, 2), (["full plate"], 2, 3)],
)  # fmt: skip
def test_firearms_under_both_models(worn, ac, bonus):
    target = person(worn=worn, movement=15)

    def met(weapon, model):
        return total(matchup(person(hands=[weapon]), target, load="stone", firearms=model).ac)

    assert (met("musket", "load"), met("musket", "armor")) == (ac + 2, ac + bonus)
    assert (met("crossbow", "armor"), met("sword", "armor")) == (ac + 2, ac + 1)


@pytest.mark.parametrize("name", ["musket", "pistol"])
def test_a_firearm_loads_like_a_crossbow(name):
    strike = sheet(person(hands=[name])).strikes[name]
    assert (strike.missile, strike.attack.reloads, strike.speed) == (True, True, 2)
