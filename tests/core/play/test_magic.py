"""What spells, magic items, riders and turning do."""

import pytest
from lineup import foe, hero, monster, quiet
from tencount.core.errors import Illegal
from tencount.core.model import Rules, total

NEVER_SAVES = dict.fromkeys(("death", "wands", "paralysis", "breath", "spells"), 30)
ALWAYS_SAVES = dict.fromkeys(NEVER_SAVES, 1)


def cast(spell, *others, at="", rolled="", level=5):
    """Under side initiative, where a spell lands at once. The segment is closed afterwards."""
    table = quiet(hero(kind="magic-user", level=level, spells=[spell]), *others, initiative="side")
    return table(f"init party 6; init foes 1; cast Ann {spell} {at and 'at'} {at}; roll Ann {rolled}; goto 9")


def borne(table):
    return {c.name: c.conditions[0].name for c in table.fight.combatants if c.conditions}


def foes_hp(table):
    return [c.hp for c in table.fight.combatants if c.side]


@pytest.mark.parametrize(
    ("level", "at", "rolled", "hp"),
    [(5, "o2", 7, [30, 23]), (5, "orc", 7, [23, 30]), (6, "o1", 21, [9, 30]), (6, "orc", 12, [22, 26])],
)
def test_magic_missiles_go_whole_to_their_targets(level, at, rolled, hp):
    assert foes_hp(cast("magic missile", foe(count=2), at=at, rolled=rolled, level=level)) == hp


def test_a_total_that_the_dice_cannot_show_is_refused():
    with pytest.raises(Illegal, match="2 to 7, not 8"):
        cast("magic missile", rolled=8)


@pytest.mark.parametrize("spell", ["fire ball", "lightning bolt"])
def test_a_save_halves_a_blast(spell):
    foes = foe(saves=NEVER_SAVES), foe("Imp", saves=ALWAYS_SAVES)
    assert foes_hp(cast(spell, *foes, at="foes", rolled=29)) == [1, 16]


@pytest.mark.parametrize(("spell", "hurt"), [("fire ball", 2), ("lightning bolt", 1)])
def test_with_nobody_named_a_ball_takes_all_and_a_bolt_one(spell, hurt):
    assert sum(hp < 30 for hp in foes_hp(cast(spell, foe(), foe("Imp"), rolled=10))) == hurt


def test_sleep_takes_the_weakest_first_and_never_the_undead():
    table = cast("sleep", monster("bugbear"), monster("skeleton"), monster("goblin", count=2), rolled=4)
    assert borne(table) == {"Goblin 1": "asleep", "Goblin 2": "asleep"}


def test_sleep_takes_one_ogre_and_no_troll():
    assert borne(cast("sleep", monster("ogre", count=2), monster("troll"), rolled=2)) == {"Ogre 1": "asleep"}


def test_sleep_takes_hold_when_the_segment_closes():
    table = quiet(hero(kind="magic-user", spells=["sleep"]))(
        "init Ann 4; init Orc 6; cast Ann sleep; attack Orc Ann"
    )
    table("goto 2; roll Ann; round")
    assert (table.events("attack"), borne(table)) == ([(1, 2, "Orc")], {"Orc": "asleep"})


def test_the_helpless_are_hit_without_a_roll():
    table = quiet(hero(hands=["sword"]))("condition Orc held; init Ann 6; attack Ann Orc; next; roll Ann 1 4")
    assert table["Orc"].hp == 26


def test_cures_stop_at_full_and_find_the_worst_hurt():
    table = cast("cure light wounds", hero("Bob", hp=27, max_hp=30), hero("Cy", hp=29, max_hp=30), rolled=7)
    assert (table["Bob"].hp, table["Cy"].hp) == (30, 29)


def test_only_healing_reaches_the_fallen():
    fallen = hero("Bob", hp=0, max_hp=8)
    assert cast("cure light wounds", fallen, at="Bob", rolled=3)["Bob"].stands
    with pytest.raises(Illegal, match="Bob is down"):
        cast("magic missile", fallen, at="Bob")


def test_shield():
    profile = cast("shield")["Ann"].profile
    assert (total(profile.ac_melee), total(profile.ac_missile)) == (4, 2)


def test_bless_helps_the_whole_side():
    table = cast("bless", hero("Bob", hands=["sword"]))
    strike = table["Bob"].profile.strikes["sword"]
    assert (total(strike.to_hit), total(strike.damage), list(borne(table))) == (1, 1, ["Ann", "Bob"])


def test_haste_brings_a_plan_forward():
    table = quiet(hero(hands=["sword"]))("init Ann 6; attack Ann Orc; condition Ann hasted")
    assert (table["Ann"].plan.lands, table["Ann"].profile.movement) == (4, 240)
    assert borne(cast("haste")) == {"Ann": "hasted"}


def test_hold_person_holds_only_persons_and_at_most_four():
    wolf, goblins = monster("wolf", saves=NEVER_SAVES), monster("goblin", count=5, saves=NEVER_SAVES)
    assert list(borne(cast("hold person", wolf, goblins))) == [f"Goblin {n}" for n in (1, 2, 3, 4)]
    assert 1 <= len(borne(cast("hold person", goblins, at="goblin"))) <= 4


def test_a_spell_for_one_refuses_a_group():
    with pytest.raises(Illegal, match="at most 1"):
        cast("charm person", monster("goblin", count=5), at="goblin")


def test_a_web_stops_its_victims():
    with pytest.raises(Illegal, match="webbed"):
        cast("web")("attack Orc Ann")


@pytest.mark.parametrize("spell", ["death spell", "disintegrate", "finger of death"])
@pytest.mark.parametrize(("saves", "status"), [(NEVER_SAVES, "dead"), (ALWAYS_SAVES, "standing")])
def test_spells_that_slay(spell, saves, status):
    table = cast(spell, foe(saves=saves))
    assert (table["Orc"].status, borne(table)) == (status, {})


def slain(table):
    return [event.text for event in table.campaign.events if "slain" in event.text]


@pytest.mark.parametrize(("d20", "status"), [(11, "dead"), (12, "standing")])
def test_a_player_saves_against_slaying_and_no_cure_on_that_segment_undoes_it(d20, status):
    priest = "foes", hero("Priest", "cleric", spells=["finger of death"])[1]
    table = quiet(hero(), priest, initiative="side")("init foes 6; cast Priest finger at Ann; roll Priest")
    table(f"save Ann death {d20}; heal Ann 500; goto 9")
    assert (table["Ann"].status, table["Ann"].hp) == (status, 30 * (status == "standing"))
    assert len(slain(table)) == (status == "dead")


def test_a_spell_may_slay_with_no_save():
    doom = {"name": "doom", "level": 1, "aim": "foe", "kills": True}
    table = quiet(hero(kind="magic-user", spells=[doom]), foe(saves=ALWAYS_SAVES))
    table("init Ann 6; cast Ann doom at Orc; round")
    assert (table.events("down"), slain(table)) == ([(1, 4, "Orc")], ["Orc is slain by doom"])


@pytest.mark.parametrize("armor", Rules.choices()["armor"])
def test_a_touch_that_slays_with_no_save_passes_any_armor(armor):
    touch = {"name": "touch", "damage": "0", "rider": {"name": "withering", "save": "none", "kills": True}}
    table = quiet(hero(worn=["plate mail"]), foe(attacks=[touch]), armor=armor)
    table("init all 6; attack Orc Ann with touch; next; roll Orc 20")
    assert (table.fight.prompts, table["Ann"].status) == ((), "standing")
    assert (table("next")["Ann"].status, slain(table)) == ("dead", ["Ann is slain by withering"])
    assert not [event for event in table.campaign.events if "damage" in event.text]
    assert table("undo; undo")["Ann"].hp == 30


def test_a_potion_is_drunk_and_gone():
    table = quiet(hero(hp=10, max_hp=30, belt=["potion of healing"]))("init Ann 6; use Ann potion; next")
    assert (table("roll Ann 5; next")["Ann"].hp, table.items("Ann")) == (15, [])


def test_a_wand_spends_charges_and_an_injury_only_delays_it():
    wand = {"name": "wand of magic missiles", "charges": 1}
    table = quiet(hero(hands=[wand]))("init Ann 6; use Ann wand at Orc; hurt Ann 1; round")
    assert (table.events("cast_effect"), table["Orc"].hp < 30) == ([(1, 2, "Ann")], True)
    with pytest.raises(Illegal, match="no charges"):
        table("use Ann wand")


def test_a_scroll_is_cast_at_its_own_level_and_can_be_lost():
    scribe = hero(kind="magic-user", belt=[{"name": "scroll of fire ball", "caster_level": 9}])
    table = quiet(scribe, foe(hp=99, saves=NEVER_SAVES))("set Ann pi 8; use Ann scroll; goto 2; roll Ann 54")
    assert (table["Orc"].hp, table.items("Ann")) == (45, [])
    table = quiet(scribe)("init Ann 6; use Ann scroll; goto 4; hurt Ann 1; round")
    assert (table.events("spell_lost"), table.items("Ann")) == ([(1, 4, "Ann")], [])


def bitten(by, weapon):
    return quiet(hero(), monster(by, name="Beast"))(
        f"init all 6; attack Beast Ann with {weapon}; next; hit Beast 1"
    )


@pytest.mark.parametrize("answer", ["save Ann poison", "roll Ann"])
@pytest.mark.parametrize(("d20", "status"), [(11, "dead"), (12, "standing")])
def test_a_rider_asks_the_player_for_a_save(answer, d20, status):
    table = bitten("pit viper", "bite")
    assert [prompt.cause for prompt in table.fight.prompts] == ["poison"]
    table(f"{answer} {d20}")
    assert (table.fight.prompts, table("next")["Ann"].status) == ((), status)


def test_a_save_left_unanswered_is_rolled():
    assert len(bitten("ghoul", "claw")("round").events("save")) == 1


def test_a_rider_with_no_save_takes_hold_unasked():
    table = bitten("wight", "touch")
    assert table.fight.prompts == ()
    assert (table("next")["Ann"].status, table.events("save")) == ("dead", [])


def test_a_save_called_for_halves_damage():
    table = quiet(hero(), hero("Bob"))("save Ann breath 15 damage 9; save Bob breath 14 damage 9")
    assert (table["Ann"].hp, table["Bob"].hp) == (26, 21)


@pytest.mark.parametrize(("weapon", "hp"), [("sword", 9), ("silver dagger", 6), ("sword +1", 6)])
def test_some_monsters_need_silver_or_magic(weapon, hp):
    table = quiet(hero(hands=[weapon]), monster("wight", hp=9))(
        "init Ann 6; attack Ann Wight; next; hit Ann 3"
    )
    assert table["Wight"].hp == hp


@pytest.mark.parametrize(
    ("level", "rolled", "outcome"),
    [(1, 6, ("standing", {})), (1, 7, ("fled", {})), (4, 2, ("dead", {}))],
)
def test_turning(level, rolled, outcome):
    table = quiet(hero(kind="cleric", level=level), monster("skeleton"), foe())
    table(f"init Ann 6; turn Ann; next; roll Ann {rolled}; next")
    assert (table["Skeleton"].status, borne(table)) == outcome


def test_only_a_cleric_turns():
    with pytest.raises(Illegal, match="not a cleric"):
        quiet(hero(), monster("skeleton"))("turn Ann")
