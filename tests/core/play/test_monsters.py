"""Monsters against their B/X rules."""

import pytest
from table import QUIET, Table
from tencount.core import limits
from tencount.core.describe.abilities import abilities
from tencount.core.describe.notices import notices
from tencount.core.errors import Illegal
from tencount.core.library import bestiary, conditions, find_monster
from tencount.core.model import Creature, Encounter, Entry, Member, Rules
from tencount.core.play.fight import count, morale, tactics
from tencount.core.play.scene import Scene
from tencount.core.play.table import rulings


def saves(figure):
    return (
        "saves = { "
        + ", ".join(f"{s} = {figure}" for s in ("death", "wands", "paralysis", "breath", "spells"))
        + " }"
    )


NEVER, ALWAYS = saves(21), saves(1)
TORCH = '{ name = "brand", kind = "weapon", weapon = { name = "brand", damage = "1d8", kinds = ["fire"] } }'


def duel(monster, ann="", foe="", hands='"sword"', seed=1, top="", **settings):
    """Ann, a fighter of level 3 with 90 hit points, against Foe, who has 40."""
    party = f'[[party]]\nname = "Ann"\nclass = "fighter"\nlevel = 3\nhp = 90\nhands = [{hands}]\n{ann}\n'
    return Table(
        f'{top}\n{QUIET}{party}[[foes]]\nmonster = "{monster}"\nname = "Foe"\nhp = 40\n{foe}',
        seed,
        **settings,
    )


def strikes(table, who, whom, *rolls, weapon=""):
    """The blows of one action, and the rest of the round."""
    table(f"init; set {who} pi 10; attack {who} {whom} {weapon and 'with ' + weapon}")
    table(f"goto {table[who].due}")
    return table(";".join(f"roll {who} {roll}" for roll in rolls))("round")


def borne(table, name):
    return [condition.name for condition in table[name].conditions]


def log(table):
    return "\n".join(event.text for event in table.campaign.events)


def foes_have_acted(fight):
    return any(e.who != "Hero" and e.kind in ("attack", "cast_effect", "power", "ask") for e in fight.log)


@pytest.mark.parametrize("distance", [None, 30])
@pytest.mark.parametrize("order", ["segments", "side"])
def test_every_monster_fights(order, distance):
    hero = Creature("Hero", "fighter", level=6, max_hp=60)
    idle = []
    for seed, monster in enumerate(bestiary()):
        number = max([1, *(power.together for power in monster.powers)])
        fight = Scene(Rules(initiative=order, morale=False)).start(
            Encounter("", party=(Entry(hero),), foes=(Entry(monster, number, hp=(50,)),), distance=distance),
            seed,
        )
        while fight.round <= 4 or (fight.round <= 12 and not foes_have_acted(fight)):
            count.roll_out(fight, fight.everyone)
            count.run_to(fight, 0)
        if not foes_have_acted(fight):
            idle.append(monster.name)
    assert set(idle) <= {"Draft Horse", "Yellow Mould"}


def test_nearly_every_monster_is_played_whole_and_the_rest_say_what_is_left():
    left = [monster for monster in bestiary() if monster.specials]
    assert len(bestiary()) - len(left) == 220
    assert all(abilities(monster)[-1].name == "left to you" for monster in left)
    assert all(abilities(monster) for monster in bestiary() if monster.stars)


@pytest.mark.parametrize(
    ("monster", "weapon", "left", "reason"),
    [
        ("wraith", '"silver dagger"', 38, "half damage from silver"),
        ("wraith", '"sword +1"', 36, ""),
        ("gargoyle", '"silver dagger"', 40, "harmed only by magic"),
        ("mummy", TORCH, 38, "half damage"),
        ("black pudding", TORCH, 36, ""),
        ("grey ooze", TORCH, 40, "immune to fire"),
        ("red dragon", TORCH, 40, "immune to fire"),
        ("hellhound", TORCH, 40, "immune to fire"),
    ],
)
def test_what_harms_whom(monster, weapon, left, reason):
    table = strikes(duel(monster, hands=weapon), "Ann", "Foe", "20 4")
    assert table["Foe"].hp == left
    assert reason in log(table)


def test_a_troll_mends_from_the_third_round_but_not_its_burns():
    table = strikes(duel("troll", hands=TORCH)("hurt Foe 7"), "Ann", "Foe", "20 5")
    hit_points = [table["Foe"].hp] + [table("round")["Foe"].hp for _ in range(5)]
    assert hit_points == [28, 28, 31, 34, 35, 35]
    assert morale.morale_score(table.fight, table["Foe"]) == 8


@pytest.mark.parametrize(("weapon", "status"), [('"sword"', "standing"), (TORCH, "dead")])
def test_a_troll_rises_unless_fire_fells_it(weapon, status):
    table = strikes(duel("troll", hands=weapon, at_zero="dead")("set Foe hp 2"), "Ann", "Foe", "20 5")
    assert table["Foe"].is_fallen
    assert table("round;" * 12 + "round")["Foe"].status == status


def test_a_vampire_at_zero_turns_to_mist():
    assert duel("vampire")("hurt Foe 99; round")["Foe"].status == "fled"


@pytest.mark.parametrize(
    ("monster", "level", "experience"), [("wight", 2, 3000), ("wraith", 2, 2000), ("spectre", 1, 0)]
)
def test_energy_drain(monster, level, experience):
    ann = strikes(duel(monster, "experience = 4500"), "Foe", "Ann", "20")["Ann"].creature
    assert (ann.level, ann.experience, ann.max_hp) == (level, experience, 30 * level)


def test_the_last_level_drained_is_death():
    table = strikes(strikes(duel("spectre"), "Foe", "Ann", "20"), "Foe", "Ann", "20")
    assert table["Ann"].status == "dead"


def test_slow_poison_kills_after_a_turn_unless_it_is_ended():
    table = strikes(duel("black widow", NEVER), "Foe", "Ann", "20 2")("round;" * 58 + "round")
    assert table["Ann"].stands
    assert table("round")["Ann"].status == "dead"
    assert table("undo; end Ann poisoned; round; round")["Ann"].stands


def test_each_stirge_holds_on_and_drinks_until_it_is_killed():
    table = duel("stirge", foe="count = 2")("init; set Foe pi 10; attack Foe Ann")
    table(f"goto {table['Foe 1'].due}; roll f1 20 1; roll f2 20 1; round")
    assert borne(table, "Ann") == ["drained of blood"] * 2
    with pytest.raises(Illegal, match="holding on"):
        table("init; set f1 pi 10; attack f1 Ann")
    assert 88 - 6 <= table("round")["Ann"].hp <= 88 - 2
    assert borne(table("hurt f1 99; round"), "Ann") == ["drained of blood"]


@pytest.mark.parametrize(("d20", "swallowed"), [(18, []), (19, ["swallowed"])])
def test_a_caecilia_swallows_on_19(d20, swallowed):
    assert borne(strikes(duel("caecilia"), "Foe", "Ann", f"{d20} 1"), "Ann") == swallowed


def test_one_paw_is_no_hug():
    assert strikes(duel("owl bear"), "Foe", "Ann", "20 3", "1", "20 3")["Ann"].hp == 84


def test_a_hydra_loses_a_head_for_every_eight_points():
    table = duel("hydra (12 heads)")("hurt Foe 17; round; init Foe 6; attack Foe Ann; round")
    assert len(table.events("attack")) == 10


def test_ten_rats_bite_as_two_packs():
    table = duel("rat", foe="count = 10", suggest="foes")("init Foe 4; round")
    assert len(table.events("attack")) == 2


def test_a_pudding_sheds_a_small_one_that_does_not_divide():
    table = strikes(duel("black pudding"), "Ann", "Foe", "20 4")
    small = table.fight.combatants[-1]
    assert (small.stands, small.creature.hit_dice, small.creature.attacks[0].damage) == (True, "2", "1d8")
    assert len(strikes(table, "Ann", "Small", "20 4").fight.combatants) == 3


def test_summoning_stops_at_its_limit():
    call = (
        'powers = [{ name = "call", aim = "self", effects = [{ do = "summon", name = "rat", dice = "60" }] }]'
    )
    table = duel("orc", foe=call)("set Foe pi 10; use Foe call; round; set Foe pi 10; use Foe call; round")
    assert len(table.fight.combatants) == 2 + limits.SUMMONED


def test_rust_takes_the_blade_that_strikes_and_the_mail_that_is_touched():
    table = strikes(duel("rust monster", 'worn = ["chain mail"]'), "Ann", "Foe", "20 4")
    assert (table.items("Ann"), table["Foe"].hp) == (["chain mail"], 36)
    assert strikes(table, "Foe", "Ann", "20").items("Ann") == []


def test_a_gaze_reaches_those_who_do_not_avert_their_eyes():
    assert borne(duel("medusa", NEVER)("round"), "Ann") == ["petrified"]
    table = duel("medusa", NEVER)('condition Ann "averting eyes"; round')
    assert borne(table, "Ann") == ["averting eyes"]


def test_a_dragon_breathes_first_and_three_times_a_day():
    for seed in range(8):
        assert duel("white dragon", seed=seed, suggest="foes")("init Foe 6")["Foe"].plan.name == "breath"
    table = duel("white dragon", ALWAYS)("init Foe 6; use Foe breath; round;" * 3 + "init Foe 6")
    assert table["Ann"].hp == 30
    with pytest.raises(Illegal, match="no use of its breath left"):
        table("use Foe breath")


@pytest.mark.parametrize("order", ["hurt Foe 30; roll Foe", "roll Foe; hurt Foe 30"])
def test_a_breath_goes_by_the_hit_points_with_which_the_segment_opened(order):
    table = duel("red dragon", NEVER)(f"init Foe 6; use Foe breath; goto 3; {order}; round")
    assert table["Ann"].hp == 50


@pytest.mark.parametrize(
    ("monster", "pi"), [("pit viper", 6), ("zombie", 1), ("wood golem", 2), ("giant shrew", 6)]
)
def test_exceptions_to_initiative(monster, pi):
    assert duel(monster)("init Foe 3")["Foe"].pi == pi


def test_a_zombie_still_strikes_once_a_round():
    table = duel("zombie", suggest="foes")("round; round")
    assert table.events("attack") == [(1, 1, "Foe"), (2, 1, "Foe")]


def test_a_routine_comes_once_a_round_under_either_setting():
    for setting in ("whole", "single"):
        table = duel("troll", routines=setting, suggest="foes")("set Ann ac -20; set Foe pi 10; round")
        assert len(table.events("attack")) == 3
        assert len({segment for _, segment, _ in table.events("attack")}) == (1 if setting == "whole" else 3)


def test_a_routine_that_an_injury_cuts_short_keeps_what_fits():
    table = duel("troll")("init Foe 4; attack Foe Ann; hurt Foe 1; round")
    assert table.events("attack") == [(1, 1, "Foe")] * 2


def test_a_giant_rests_sooner_than_pummel():
    assert duel("hill giant", suggest="foes")("init Foe 4")["Foe"].plan is None


def test_no_attack_is_suggested_that_cannot_work():
    assert duel("gargoyle", suggest="all")("init Ann 6")["Ann"].plan is None
    table = duel("wight", hands='"sword", "silver dagger"')("init Ann 6")
    assert tactics.best_plan(table.fight, table["Ann"]).name.endswith("dagger")


def test_an_enemy_mage_casts_unprompted():
    table = duel("medium", foe='spells = ["magic missile"]', suggest="foes")("init Foe 6; round")
    assert table["Ann"].hp < 90
    assert not table["Foe"].creature.spells


@pytest.mark.parametrize("setting", ["down", "dead"])
def test_at_zero(setting):
    table = duel("orc", at_zero=setting)("hurt Ann 90; round")
    assert table["Ann"].status == setting
    assert table("heal Ann 5")["Ann"].stands


def test_only_the_helpless_are_finished_off():
    table = duel("orc", foe="count = 2")("condition f1 asleep")
    with pytest.raises(Illegal, match="still fight back"):
        table("finish")
    assert table("condition f2 held; finish").fight.beaten == [1]


def test_a_card_is_made_from_the_data():
    assert abilities(find_monster("owl bear"))[0].line == "Hug: on 2 claw hits in a round; damage 2d8"


def test_a_shadow_saps_a_point_a_touch_down_to_death():
    table = duel("shadow", "str = 4")
    for _ in range(3):
        strikes(table, "Foe", "Ann", "20 1")
    assert (table["Ann"].stands, borne(table, "Ann")) == (True, ["weakened"] * 3)
    assert strikes(table, "Foe", "Ann", "20 1")["Ann"].status == "dead"


def test_a_harpys_song_turns_its_hearer_until_the_last_harpy_falls():
    table = duel("harpy", NEVER, "count = 2")("init f1 6; use f1 song; round; hurt f1 99; round")
    assert borne(table, "Ann") == ["charmed"]
    assert borne(table("hurt f2 99; round"), "Ann") == []


def test_green_slime_consumes_in_seven_to_ten_rounds():
    table = strikes(duel("green slime"), "Foe", "Ann", "20")("round;" * 5 + "round")
    assert table["Ann"].stands
    assert table("round; round; round; round")["Ann"].status == "dead"


def test_a_chimeras_dragon_head_breathes_in_place_of_its_bite_alone():
    table = duel("chimera", ALWAYS)("set Ann hp 900")("init Foe 6; attack Foe Ann; round;" * 11 + "round")
    assert (len(table.events("cast_effect")), len(table.events("attack"))) == (3, 11 * 5 - 3)


def test_a_jelly_breaks_into_lesser_ones():
    table = strikes(duel("ochre jelly"), "Ann", "Foe", "20 4")
    parts = table.fight.standing[1]
    assert 2 <= len(parts) <= 5
    assert {(c.creature.hit_dice, c.creature.attacks[0].damage) for c in parts} == {("2", "1d6")}


def test_a_scorpions_claw_helps_the_sting_of_the_same_routine():
    for claw, needs in (("1", 7), ("20 1", 5)):
        table = strikes(duel("giant scorpion", ALWAYS), "Foe", "Ann", claw, "1", "2")
        assert f"sting (2 against {needs})" in log(table)


def test_a_charge_doubles_the_tusks():
    assert (
        strikes(duel("elephant")("condition Foe charging"), "Foe", "Ann", "20 5", weapon="tusk")["Ann"].hp
        == 80
    )


def test_the_dead_and_the_petrified_stay_out_of_the_next_fight():
    party = [
        Member(n, Creature(name, "fighter", max_hp=9), 9) for n, name in enumerate(("Ann", "Bo", "Cy"), 1)
    ]
    scene, orcs = Scene(Rules(), tuple(party)), Encounter("", foes=(Entry(find_monster("orc")),))
    fight = scene.start(orcs, 1)
    rulings.kill(fight, [0])
    rulings.impose(fight, [1], conditions()["petrified"])
    count.close(fight)
    after = Scene(Rules(), scene.party_after(fight))
    assert [member.takes_part for member in after.party] == [False, False, True]
    assert [c.name for c in after.start(orcs, 2).combatants] == ["Cy", "Orc"]


@pytest.mark.parametrize(("feet", "doubled"), [(60, True), (55, False)])
def test_a_gorgon_charges_from_twenty_yards(feet, doubled):
    table = duel("gorgon", "ac = 30", "powers = []", top=f"distance = {feet}", suggest="foes")
    while not table.events("attack"):
        table("round")
    assert ("doubled" in log(table)) == doubled
    assert "charging" not in borne(table, "Foe")


def test_a_medusa_gazes_from_afar():
    table = duel("medusa", NEVER, top="distance = 30", suggest="foes")("init Foe 4; round")
    assert borne(table, "Ann") == ["petrified"]


def test_a_swarm_closes_in():
    assert duel("insect swarm", top="distance = 20", suggest="foes")("round; round")["Ann"].hp == 86


def test_a_suggested_blow_goes_to_the_foe_whom_it_can_harm():
    table = duel("gargoyle", foe='[[foes]]\nmonster = "orc"', suggest="all")("init Ann 6")
    assert table["Ann"].plan.targets == (table["Orc"].id,)


def test_the_dm_is_reminded_of_a_gaze_and_of_a_fallen_troll():
    def shown(table):
        return " ".join(notices(table.fight, table.campaign.events))

    assert "averting eyes" in shown(duel("medusa"))
    assert shown(duel("medusa")('condition Ann "averting eyes"')) == ""
    table = duel("troll")("hurt Foe 99; round")
    assert "kill Foe" in shown(table)
    assert "kill Foe" not in shown(table("kill Foe"))
