import pytest
from tencount.core.formats.statblock.parse import read_stat_block


def read(printed):
    reading = read_stat_block(f"Imp: AC 6, HD 1, {printed}, ML 7")
    told, routine = "", 0
    for attack in reading.creature.attacks:
        told += " | " if attack.routine != routine else ", " if told else ""
        told += f"{attack.count} {attack.name} {attack.damage} {attack.rider.name if attack.rider else ''}".strip()
        routine = attack.routine
    return told, reading.doubts.get("attacks", "")


@pytest.mark.parametrize(
    ("printed", "attacks"),
    [
        ("#AT 3, D 2 claws (d6), stinger (d4+poison)", "2 claw 1d6, 1 stinger 1d4 poison"),
        ("#AT 3, D bite (d8), 2 hooves (d4)", "1 bite 1d8, 2 hoof 1d4"),
        ("#AT 3, D 2 claws (d4) or stinger (poison)", "2 claw 1d4 | 1 stinger 0 poison"),
        ("#AT3 1d4/1d4/1d12", "2 attack 1d4, 1 attack 1d12"),
        ("#AT 2 1-6/2-8", "1 attack 1d6, 1 attack 2d4"),
        ("#AT 7, D 6x1-3/1-8", "6 attack 1d3, 1 attack 1d8"),
        ("#AT 9, D 8 x 1d4/2d6", "8 attack 1d4, 1 attack 2d6"),
        ("#AT 5, D 1-4 (x4)/1-10", "4 attack 1d4, 1 attack 1d10"),
        ("#AT 1 bite, D 1d6x10", "1 bite 1d6x10"),
        ("#AT 1 bite, D 1d4*10", "1 bite 1d4x10"),
        ("#AT 1 bite, D 1d8+1d6", "1 bite 1d8+1d6"),
        ("#AT 1 bite, D 1d3 + 15% chance of disease", "1 bite 1d3 disease"),
        ("#AT 1 bite, D 1d4 + 1 in 20 chance of disease", "1 bite 1d4 disease"),
        ("#AT 1 touch, D 1d6 + 1 level drain", "1 touch 1d6 energy drain"),
        ("#AT 1 touch, D 1-6 + drains 2 levels", "1 touch 1d6 energy drain"),
        ("#AT 1 bite, D 1d6 + paralysis for 2d4 turns", "1 bite 1d6 paralysis"),
        ("#AT 2 claws/1 bite, D 1d3/1d3/1d6, all plus paralysis", "2 claw 1d3 paralysis, 1 bite 1d6 paralysis"),
        ("#AT 2 claws/1 bite, D 1d3/1d3/1d6 + paralysis each", "2 claw 1d3 paralysis, 1 bite 1d6 paralysis"),
        ("#AT 1 bite/2 claws, D 1d6 + poison/1d3/1d3", "1 bite 1d6 poison, 2 claw 1d3"),
        ("#AT 1 bite/1 sting, D 2d8/2d8 + poison", "1 bite 2d8, 1 sting 2d8 poison"),
        ("#AT 2 claws/1 bite, D bite 1d8 + poison, claws 1d3", "2 claw 1d3, 1 bite 1d8 poison"),
        ("#AT 1 touch or 1 bite, Dam paralysis or 1d6", "1 touch 0 paralysis | 1 bite 1d6"),
        ("#AT 2, D bite (d6) and tail (paralysis)", "1 bite 1d6, 1 tail 0 paralysis"),
        ("#AT 3, D 2(1-4)/1-8", "2 attack 1d4, 1 attack 1d8"),
        ("#AT 1, D 1d6+1d4+2", "1 attack 1d6+1d4+2"),
        ("#AT 1 bite, D 1d4 + 1-in-6 disease", "1 bite 1d4 disease"),
        ("#AT 1 bite (or 1 weapon), D 2d4 bite, 1d6", "1 bite 2d4 | 1 weapon 1d6"),
        ("Attacks: Bite, 1-8", "1 bite 1d8"),
        ("Attacks: 3 fronds, 1d2 each", "3 frond 1d2"),
        ("Attacks: 2 claws, 1d4 each, bite, 1d8", "2 claw 1d4, 1 bite 1d8"),
        ("Attacks: two claws (1-4) and a bite (2-12)", "2 claw 1d4, 1 bite 2d6"),
        ("Attacks: claw/claw/bite (1d3/1d3/1d6)", "2 claw 1d3, 1 bite 1d6"),
        ("Attacks: claw 1d4 + 2 claws 1d6", "1 claw 1d4, 2 claw 1d6"),
        ("Attacks: 2 claws for 1d4 each", "2 claw 1d4"),
        ("Att 2×claw(1d4)+bite(1d8)", "2 claw 1d4, 1 bite 1d8"),
        ("Att 1 × tongue/bite (2d4)", "1 tongue/bite 2d4"),
        ("#AT 1 bite, 1 bump, or 1 kick, D 1d2 or 1d4 or 1d6", "1 bite 1d2 | 1 bump 1d4 | 1 kick 1d6"),
        ("Atk sting (1d2), Special: poison", "1 sting 1d2 poison"),
        ("Atk bite (1 hp) and 6 tentacles, Special: tentacles paralyze", "1 bite 1, 6 tentacle 0 paralysis"),
        ("Atk bite (1d6), Special: immune to poison", "1 bite 1d6"),
    ],
)  # fmt: skip
def test_what_is_plain_is_read_with_no_mark(printed, attacks):
    assert read(printed) == (attacks, "")


@pytest.mark.parametrize(
    ("printed", "attacks", "mark"),
    [
        ("#AT 5, D 4 tentacles (1d3), gaze (paralysis)", "4 tentacle 1d3, 1 gaze 0 paralysis", "gaze"),
        ("#AT 3, D 1-4/1-8", "2 attack 1d4, 1 attack 1d8", "damage is printed for 2"),
        ("#AT 1 bite, D 1d3/1d6", "1 bite 1d3", "damage is printed for 2"),
        ("#AT 2 claws/1 bite + breath, D 1d4/1d4/2d10", "2 claw 1d4, 1 bite 2d10, 1 breath 0", "breath"),
        ("#AT 1 bite, D 1d6 + swallow whole", "1 bite 1d6", "swallow whole"),
        ("#AT 1 bite, D 1d6 + 1d4/round", "1 bite 1d6", "1d4 per round"),
        ("#AT 1 bite, D 1d6 + 2 points of Strength", "1 bite 1d6", "2 points of Strength"),
        ("#AT 1 bite, D ld6", "1 bite 0", "No damage"),
        ("#AT 1 tongue or 1 bite, Dam hold or 1d6", "1 tongue 0 | 1 bite 1d6", "hold"),
        ("#AT 1 claw/1 bite, D 6-1/1-8", "1 claw 0, 1 bite 1d8", "6-1"),
        ("#AT 1 spit, Dam blindness", "1 spit 0", "blindness"),
        ("#AT 1 butt, D 1d6 + 10' knockback", "1 butt 1d6", "knockback"),
        ("#AT 1, D 1d3, 1d6 or 2d4", "1 attack 1d3, 1 attack 1d6 | 1 attack 2d4", "number of attacks is 1"),
        ("#AT 1-6 vines, D 1d4", "1 vine 1d4", "varies"),
        ("#AT 3, D 1-3/1-3/1-6 + paralysis", "2 attack 1d3, 1 attack 1d6 paralysis", "them all"),
        ("Atk 2 claws (1d3), bite (1d6), Special: poison", "2 claw 1d3, 1 bite 1d6 poison", "given to its bite"),
    ],
)  # fmt: skip
def test_what_disagrees_or_is_not_played_is_marked(printed, attacks, mark):
    told, doubt = read(printed)
    assert told == attacks
    assert mark in doubt


def rider(printed):
    return read_stat_block(f"Imp: AC 6, HD 1, {printed}").creature.attacks[0].rider


def test_a_rider_keeps_the_figures_printed_with_it():
    assert rider("D 1d3 + 15% chance of disease").chance == 15
    assert rider("Atk bite (1d6), Special: lethal poison, +2 save").bonus == 2
    assert rider("D 1d8 + 2 level drain").effects[0].dice == "2"
    assert rider("D 1d4 + paralysis for 1d6 turns").effects[0].dice == "1d6x60"


@pytest.mark.parametrize(
    "words", ["dancing poison", "sleep poison", "poison (2d6 damage)", "paralyzing poison"]
)
def test_a_poison_that_does_something_else_does_not_kill(words):
    assert "slay" not in [effect.do for effect in rider(f"Atk bite (1d6), Special: {words}").effects]
