import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace
from tencount.core.analysis.warnings import die_needed, opening_profile, warnings
from tencount.core.campaign.campaign import Campaign
from tencount.core.formats.encounter.file import parse_encounter
from tencount.core.library import bestiary
from tencount.core.model import Encounter, Entry, Member, Rules
from tencount.core.play.fight.plans import time_for_blows

BRIAN = 'name = "Brian"\nclass = "fighter"\nhp = 8\nstr = 18\n'


def warned(foe, *characters, **settings):
    text = "".join(f"[[party]]\n{character}\n" for character in characters) + f"[[foes]]\n{foe}"
    encounter = parse_encounter(text, "test")
    members = [Member(n, entry.creature, 1) for n, entry in enumerate(encounter.party)]
    return warnings(replace(encounter, party=()), Rules(**settings), members)


@pytest.mark.parametrize(
    ("foe", "expected"),
    [
        ('monster = "goblin"', []),
        ('monster = "ogre"', ["The ogre has time for its club only on a 6."]),
        ('monster = "ogre"\nname = "Grukk"', ["Grukk has time for the club only on a 6."]),
        ('monster = "ogre"\nflying = true', []),
        ('monster = "ogre"\nhands = ["dagger"]', []),
        (
            'monster = "ogre"\nsize = "giant"',
            ["The ogre has time for its club only after resting, and then on a 5 or more."],
        ),
        (
            'monster = "ogre"\ninitiative_bonus = -3',
            ["The ogre never has time for its club, even after resting."],
        ),
    ],
)
def test_slow_monsters(foe, expected):
    assert warned(foe, size_initiative=True) == expected


def test_side_initiative_has_no_speed_factors():
    assert warned('monster = "ogre"', initiative="side") == []


def test_a_character_is_named_only_when_no_die_is_enough():
    halberdier = BRIAN + 'hands = ["halberd"]\n'
    assert warned('monster = "goblin"', halberdier) == []
    assert warned('monster = "goblin"', halberdier + "dex = 3") == [
        "Brian has time for the halberd only after resting, and then on a 6."
    ]


@given(st.sampled_from([m for m in bestiary() if m.attacks]), st.integers(1, 6))
def test_the_die_needed_is_what_the_table_plays(monster, face):
    campaign = Campaign.in_memory()
    campaign.start(Encounter("Test", foes=(Entry(replace(monster, name="It")),)))
    campaign.enter(f"init It {face}")
    profile = opening_profile(monster, campaign.rules)
    for strike in profile.ranked:
        assert (face >= die_needed(strike.speed, profile)) == (
            time_for_blows(campaign.fight.combatants[0]) > strike.speed
        )


@pytest.mark.parametrize(
    ("gear", "expected"),
    [
        ('hands = ["sword"]', ["Nobody can harm the wight: it takes silver or magic weapons."]),
        ('hands = ["sword +1"]', []),
        (
            'hands = ["sword"]\nbelt = ["silver dagger"]',
            [
                "No weapon in hand can harm the wight: it takes silver or magic weapons. "
                "That leaves Brian's silver dagger."
            ],
        ),
    ],
)
def test_harming_a_wight(gear, expected):
    assert warned('monster = "wight"', BRIAN + gear) == expected


@pytest.mark.parametrize(
    ("monster", "character", "expected"),
    [
        (
            "black pudding",
            BRIAN + 'hands = ["sword +1"]',
            "Nobody can harm the black pudding: it is harmed only by fire.",
        ),
        ("black pudding", BRIAN + 'belt = ["oil"]', "That leaves Brian's oil."),
        ("gargoyle", 'class = "magic-user"\nspells = ["sleep"]', "Nobody can harm the gargoyle"),
        ("gargoyle", 'name = "Mia"\nclass = "elf"\nspells = ["magic missile"]', "That leaves Mia's spells."),
        ("wight", 'name = "Al"\nclass = "cleric"\nlevel = 3', "That leaves Al's turning."),
    ],
)
def test_only_what_would_work_is_offered_in_place_of_weapons(monster, character, expected):
    assert expected in warned(f'monster = "{monster}"', character)[0]


def test_only_some_can_harm_it():
    wren = 'name = "Wren"\nclass = "thief"\nhands = ["silver dagger"]'
    assert warned('monster = "wight"', BRIAN, wren) == ["Only Wren can harm the wight with what is in hand."]


def test_dr_stops_every_blow_only_where_no_roll_gets_past_it():
    knight = BRIAN + 'worn = ["full plate"]\nhands = ["dagger"]'
    assert warned('monster = "kobold"', knight, armor="dr-flat") == [
        "No blow of the kobold gets through to Brian (DR 10)."
    ]
    assert warned('monster = "kobold"', knight, armor="classic") == []
    golem, thief = 'monster = "goblin"\narmor_category = "heavy"', 'class = "thief"\nhands = ["dagger"]'
    assert warned(golem, thief, armor="dr-flat") == ["Nobody can harm the goblin: no blow gets through DR 9."]
    assert warned(golem, thief, armor="dr-degrees") == ["Only a natural 20 harms the goblin."]


def test_the_absent_and_the_fallen_are_no_help():
    encounter = parse_encounter(
        f'[[party]]\n{BRIAN}hands = ["sword +1"]\n[[foes]]\nmonster = "wight"', "test"
    )
    armed = encounter.party[0].creature
    unarmed = Member(3, replace(armed, name="Pip", inventory=type(armed.inventory)()), 4)
    members = [Member(1, armed, 8, absent=True), Member(2, armed, 0), unarmed]
    assert warnings(replace(encounter, party=()), Rules(), members)[0].startswith("Nobody can harm")
