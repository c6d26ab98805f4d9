"""Each spell that matters in a fight, against the figures of the B/X rules."""

import pytest
from lineup import (
    ALWAYS,
    FOES_FIRST,
    NEVER,
    PARTY_FIRST,
    act,
    borne,
    cast,
    fight_of,
    foe,
    hero,
    log,
    mage,
    monster,
    quiet,
    rounds_left,
    strike_back,
    toml,
)
from table import Table
from tencount.core.describe.fights import lasting
from tencount.core.describe.powers import effects_text
from tencount.core.errors import Illegal, Refusal
from tencount.core.library import find_spell, spells
from tencount.core.play.fight import conditions, targeting

HAPLESS = foe(saves=NEVER)


def needs(table, attacker, target, strike="sword"):
    return table[attacker].profile.matchup(strike, table[target].profile).needs


@pytest.mark.parametrize("order", ["segments", "side"])
def test_every_spell_lands_and_does_or_says_something(order):
    for spell in spells():
        table = quiet(mage(spell.name, kind=spell.lists[0]), foe(saves=NEVER), initiative=order)
        table(f'{PARTY_FIRST}; cast Ann "{spell.name}"; round; round; round')
        assert spell.effects and len(table.events("cast_effect")) == 1, spell.name


@pytest.mark.parametrize(
    ("spell", "reach", "area"),
    [
        ("fire ball", 240, ("burst", 40)), ("lightning bolt", 180, ("line", 60)), ("web", 10, ("burst", 10)),
        ("confusion", 120, ("burst", 60)), ("magic missile", 150, ("", 0)), ("cure light wounds", 5, ("", 0)),
    ],
)  # fmt: skip
def test_range_and_area(spell, reach, area):
    found = find_spell(spell)
    assert (found.range, (found.area, found.length)) == (reach, area)


@pytest.mark.parametrize(
    ("spell", "text"),
    [("sleep", "for 4d4 turns"), ("fly", "for 1d6 turns + 1 for each level"), ("confusion", "for 12 rounds"),
     ("infravision", "for 1 day"), ("striking", "for 1 turn")],
)  # fmt: skip
def test_a_card_gives_the_duration_as_the_rules_do(spell, text):
    assert text in effects_text(find_spell(spell))


def test_the_table_gives_a_long_duration_in_turns():
    table = cast("shield")
    assert lasting(table.fight, table["Ann"].conditions[0]) == "shield, 2 turns left"


@pytest.mark.parametrize(("spell", "condition"), [("hold person", "held"), ("charm person", "charmed")])
def test_a_spell_for_persons_takes_any_level_but_no_big_monster(spell, condition):
    lord = "foes", {"name": "Lord", "class": "fighter", "level": 12, "hp": 60, "saves": NEVER}
    assert borne(cast(spell, lord, at="Lord"), "Lord") == [condition]
    brute = foe("Brute", hit_dice="5", tags=["person"], saves=NEVER)
    assert borne(cast(spell, brute, at="Brute"), "Brute") == []


def test_hold_person_takes_1d4_of_a_group():
    tables = [
        cast("hold person", foe(count=4, tags=["person"], saves=NEVER), seed=seed) for seed in range(16)
    ]
    assert {sum(bool(c.conditions) for c in table.fight.combatants) for table in tables} == {1, 2, 3, 4}


def test_charm_monster_takes_a_crowd_or_one_great_creature():
    for hit_dice, least, most in (("3", 3, 18), ("4", 1, 1)):
        table = cast("charm monster", foe(count=20, hit_dice=hit_dice, saves=NEVER))
        assert least <= len(table.fight.standing[0]) - 1 <= most


def test_the_charmed_fight_for_the_caster_until_it_ends():
    table = cast("charm person", foe(tags=["person"], saves=NEVER), foe("Imp"), at="Orc")
    assert targeting.enemies(table.fight, table["Orc"]) == [table["Imp"]]
    assert targeting.enemies(table.fight, table["Ann"]) == [table["Imp"]]
    table("end Orc charmed")
    assert targeting.enemies(table.fight, table["Orc"]) == [table["Ann"]]


def test_charming_the_last_foe_wins_the_fight():
    table = cast("charm person", foe(tags=["person"], saves=NEVER))
    assert table.fight.beaten == [1] and table("xp")["Ann"].creature.experience


def test_a_charmed_character_is_nobodys_enemy_in_the_next_fight():
    table = fight_of(hero(), hero("Bo"))("condition Bo charmed")
    assert table["Bo"].team == 1
    assert [(c.name, c.turns) for c in conditions.outlasting(table["Bo"].conditions)] == [("charmed", False)]


def test_each_attack_takes_one_of_1d4_images_even_if_it_misses():
    counts = set()
    for seed in range(16):
        table = cast("mirror image", seed=seed)
        counts.add(images := int(table["Ann"].conditions[0].images))
        for _ in range(images):
            strike_back(table, "attack Orc Ann", "1")
        assert borne(table, "Ann") == []
    assert counts == {1, 2, 3, 4}


@pytest.mark.parametrize("order", [("o1", "o2"), ("o2", "o1")])
def test_the_last_image_takes_the_same_blow_in_any_order_of_entry(order):
    spell = {"name": "mirror image", "condition": {"name": "mirror image", "images": "1"}}
    table = act(fight_of(mage(spell), foe(count=2)), "cast Ann mirror")(f"{FOES_FIRST}; attack orc Ann")
    for who in order:
        table(f"roll {who} 19 {3 if who == 'o1' else 5}")
    assert table("round")["Ann"].hp == 25


def test_the_invisible_are_not_targeted_until_they_cast():
    table = act(fight_of(mage("invisibility", "shield"), hero("Bo")), "cast Ann invisibility")
    assert targeting.open_targets(table.fight, table["Orc"]) == [table["Bo"]]
    assert borne(act(table, "cast Ann shield"), "Ann") == ["shield"]


def test_detect_invisible_finds_them():
    table = fight_of(mage("detect invisible", hands=["dagger"]))("condition Orc invisible")
    assert (targeting.in_sight(table.fight, table["Ann"]), needs(table, "Ann", "Orc", "dagger")) == ([], 12)
    act(table, "cast Ann detect")
    assert (len(targeting.in_sight(table.fight, table["Ann"])), needs(table, "Ann", "Orc", "dagger")) == (
        1,
        8,
    )


def test_silence_bars_spells_for_12_turns_or_until_the_target_walks_out():
    table = cast("silence 15' radius", foe(saves=NEVER, spells=["sleep"]), at="Orc")
    assert rounds_left(table, "Orc") == 720
    with pytest.raises(Illegal, match="silenced"):
        table("cast Orc sleep")
    assert rounds_left(cast("silence 15' radius", foe(saves=ALWAYS), at="Orc"), "Orc") == 1


@pytest.mark.parametrize(("size", "least", "most"), [("medium", 120, 480), ("large", 4, 4), ("giant", 2, 2)])
def test_a_web_holds_by_strength(size, least, most):
    assert least <= rounds_left(cast("web", foe(size=size)), "Orc") <= most


def test_striking_adds_1d6_and_makes_the_weapon_magic():
    strike = cast("striking", hero("Bo", hands=["sword"]), at="Bo")["Bo"].profile.strikes["sword"]
    assert (strike.dice.lowest, strike.dice.highest, "magic" in strike.kinds) == (2, 14, True)


@pytest.mark.parametrize(("alignment", "d20"), [("chaotic", 11), ("lawful", 10)])
def test_protection_from_evil_is_against_another_alignment(alignment, d20):
    assert (
        needs(cast("protection from evil", foe(alignment=alignment), alignment="lawful"), "Orc", "Ann") == d20
    )


def test_protection_from_evil_keeps_off_the_enchanted_until_they_are_struck():
    table = cast("protection from evil", foe(tags=["enchanted"]), hands=["dagger"])
    assert strike_back(table, "attack Orc Ann", "20 5")["Ann"].hp == 30
    act(table, "attack Ann Orc", "1")
    assert strike_back(table, "attack Orc Ann", "20 5")["Ann"].hp == 25
    assert needs(table, "Orc", "Ann") == 11


@pytest.mark.parametrize(("bow", "hp"), [("short bow", 30), ("short bow +1", 26)])
def test_protection_from_normal_missiles(bow, hp):
    table = cast("protection from normal missiles", foe(hands=[bow]), at="Ann")
    assert strike_back(table, "attack Orc Ann with short", "20 4")["Ann"].hp == hp


def test_light_lights_a_friend_and_blinds_a_foe_who_then_cannot_attack():
    assert borne(cast("light"), "Ann") == ["light"]
    table = cast("light", HAPLESS, at="Orc", level=3)
    assert (borne(table, "Orc"), rounds_left(table, "Orc")) == (["blinded"], 9 * 60)
    with pytest.raises(Illegal, match="blinded"):
        table("attack Orc Ann")


def test_the_confused_roll_each_round_and_only_the_strong_save():
    table = cast("confusion", foe(count=3, saves=ALWAYS), seed=2)
    seen = set()
    for _ in range(10):
        for orc in table.fight.standing[1]:
            (fit,) = set(borne(table, orc.name)) - {"confused"}
            seen.add(fit)
            sides = {enemy.side for enemy in targeting.enemies(table.fight, orc)}
            assert sides == {1 if fit == "turning on its own" else 0}
        table("round")
    assert seen == {"raging", "dazed", "turning on its own"}
    assert borne(cast("confusion", foe(hit_dice="2+1", saves=ALWAYS)), "Orc") == ["confused"]


def test_cloudkill_hurts_all_and_kills_those_under_5_hit_dice():
    foes = foe(hit_dice="4", saves=NEVER), foe("Big", hit_dice="5", saves=NEVER), monster("skeleton", hp=4)
    table = cast("cloudkill", *foes)("round; round; round")
    assert (table["Orc"].status, table["Big"].hp, table["Skeleton"].hp) == ("dead", 28, 4)


@pytest.mark.parametrize(("level", "left"), [(9, []), (29, ["shield"])])
def test_dispel_magic_fails_5_percent_for_each_level_above(level, left):
    rival = "foes", {"name": "Orc", "class": "magic-user", "level": level, "hp": 9, "spells": ["shield"]}
    table = strike_back(fight_of(mage("dispel magic"), rival), "cast Orc shield")("condition Orc diseased")
    act(table, "cast Ann dispel at Orc")
    assert borne(table, "Orc") == ["diseased", *left]


@pytest.mark.parametrize(("ward", "blast"), [("resist fire", "fire"), ("resist cold", "cold")])
def test_resistance_takes_1_off_each_die_and_adds_2_to_the_save(ward, blast):
    bolt = {
        "name": "bolt",
        "aim": "foe",
        "save": "spells",
        "effects": [{"do": "damage", "dice": "6d6", "kinds": [blast]}],
    }
    table = cast(ward, foe(spells=[bolt]), at="Ann", saves=dict.fromkeys(NEVER, 12))
    assert (
        table(f"{FOES_FIRST}; cast Orc bolt; roll Orc 20; roll Ann 10; round")["Ann"].hp == 30 - (20 - 6) // 2
    )


def test_the_raised_have_1_hit_point_and_two_weeks_of_weakness():
    table = fight_of(mage("raise dead", "cure light wounds", kind="cleric"), hero("Bo", hands=["sword"]))
    act(table("kill Bo; round"), "cast Ann raise at Bo")
    act(table, "cast Ann cure at Bo")
    assert (table["Bo"].status, table["Bo"].hp, table["Bo"].profile.movement) == ("standing", 1, 60)
    assert table["Bo"].profile.ranked == [] and rounds_left(table, "Bo") // 8640 == 14


def test_raise_dead_destroys_the_undead():
    assert cast("raise dead", monster("wight", saves=NEVER), at="Wight")["Wight"].status == "dead"


@pytest.mark.parametrize(("waited", "status"), [(8, "standing"), (10, "dead")])
def test_neutralize_poison_revives_within_ten_rounds(waited, status):
    table = fight_of(mage("neutralize poison"), hero("Bo", belt=["potion of poison"], saves=NEVER))
    act(table, "use Bo potion")(";".join(["round"] * waited))
    assert act(table, "cast Ann neutralize at Bo")["Bo"].status == status


@pytest.mark.parametrize(("weapon", "status"), [("dagger", "dead"), ("mace", "standing")])
def test_a_blade_kills_a_sleeper(weapon, status):
    table = cast("sleep", foe(), foe("Big", hit_dice="9"), hands=[weapon])
    assert act(table, "attack Ann Orc")["Orc"].status == status


def test_causing_wounds_needs_a_hit():
    hurt = [cast("cause light wounds", foe(ac=ac), rolled=5, seed=2)["Orc"].hp for ac in (-20, 29)]
    assert hurt == [30, 25]


def test_a_cleric_reverses_a_spell_in_casting_and_a_magic_user_cannot():
    table = act(fight_of(mage("light", kind="cleric")), "cast Ann darkness")
    assert (borne(table, "Ann"), table["Ann"].creature.spells) == (["darkness"], ())
    with pytest.raises(Refusal, match="darkness"):
        fight_of(mage("light"))("cast Ann darkness")


def test_remove_fear_gives_a_save_at_1_for_each_level():
    table = fight_of(mage("remove fear", level=5), hero("Bo", saves=dict.fromkeys(NEVER, 15)))(
        "condition Bo afraid"
    )
    assert borne(table(f"{PARTY_FIRST}; cast Ann remove at Bo; roll Ann; roll Bo 10; round"), "Bo") == []


@pytest.mark.parametrize(("saves", "status"), [(NEVER, "dead"), (ALWAYS | {"spells": -5}, "fled")])
def test_dispel_evil_destroys_or_routs(saves, status):
    table = cast("dispel evil", monster("wight", saves=saves), foe(saves=NEVER))
    assert (table["Wight"].status, table["Orc"].status) == (status, "standing")


def test_feeblemind_is_for_arcane_casters():
    casters = [("foes", {"name": kind, "class": kind, "hp": 5, "saves": NEVER}) for kind in ("elf", "cleric")]
    assert [bool(borne(cast("feeblemind", *casters, at=kind), kind)) for kind in ("elf", "cleric")] == [
        True,
        False,
    ]


def test_an_anti_magic_shell_stops_spells_both_ways():
    table = act(fight_of(mage("anti-magic shell", "sleep"), foe(spells=["magic missile"])), "cast Ann anti")
    assert strike_back(table, "cast Orc magic at Ann")["Ann"].hp == 30
    with pytest.raises(Illegal, match="anti-magic shell"):
        table("cast Ann sleep")


def test_an_anti_magic_shell_keeps_out_a_friends_spell_too():
    table = fight_of(mage("anti-magic shell"), hero("Bo", spells=["haste"]))
    assert borne(act(act(table, "cast Ann anti"), "cast Bo haste"), "Ann") == ["anti-magic shell"]


def test_a_blessing_is_for_friends_and_a_blight_for_foes():
    assert borne(cast("bless", at="Ann Orc"), "Orc") == []
    assert borne(cast("blight", at="Ann Orc", saves=NEVER), "Ann") == []


def test_snake_charm_takes_a_hit_die_for_each_level():
    table = cast("snake charm", foe(count=5, hit_dice="2", tags=["snake"]), level=6)
    assert sum(bool(c.conditions) for c in table.fight.combatants) == 3


@pytest.mark.parametrize(
    ("spell", "least", "most"),
    [("sticks to snakes", 2, 16), ("animate dead", 9, 9), ("conjure elemental", 1, 1)],
)
def test_the_conjured_join_the_caster(spell, least, most):
    assert least <= len(cast(spell).fight.standing[0]) - 1 <= most


def test_what_only_a_dm_can_judge_is_told_as_it_lands():
    table = cast("wall of fire")
    assert table.events("ask") and "Under 4 Hit Dice cannot cross" in log(table)


def on_a_line(feet, *entries, **settings):
    return Table(toml(*entries, distance=feet), suggest="none", morale=False, initiative="side", **settings)


def test_a_spell_is_refused_past_its_range():
    with pytest.raises(Illegal, match="120'"):
        on_a_line(130, mage("charm person"), HAPLESS)("cast Ann charm at Orc")


def test_a_fire_ball_in_melee_burns_the_casters_own_side():
    table = act(on_a_line(5, mage("fire ball", saves=NEVER), HAPLESS), "cast Ann fire at Orc", "20")
    assert (table["Ann"].hp, table["Orc"].hp) == (10, 10)


def test_the_enchanted_are_not_sent_against_a_barrier():
    table = fight_of(mage("protection from evil"), hero("Bo"), foe(tags=["enchanted"]), suggest="foes")
    act(table, "cast Ann protection")(FOES_FIRST)
    assert table["Orc"].plan.targets == (table["Bo"].id,)


def test_a_caused_disease_kills_in_2d12_days_and_its_cure_kills_green_slime():
    table = cast("cause disease", HAPLESS)
    assert table["Orc"].conditions[0].fatal and 2 <= rounds_left(table, "Orc") / 8640 <= 24
    assert cast("cure disease", monster("green slime"), at="Green")["Green Slime"].status == "dead"


@pytest.mark.parametrize(("hit_dice", "status"), [("2", "fled"), ("3", "standing")])
def test_insects_drive_off_up_to_2_hit_dice(hit_dice, status):
    assert cast("insect plague", foe(hit_dice=hit_dice))["Orc"].status == status


def test_teleport_allows_a_save_only_to_the_unwilling():
    assert cast("teleport", saves=ALWAYS)["Ann"].status == "fled"
    assert cast("teleport", foe(saves=ALWAYS), at="Orc")["Orc"].status == "standing"
