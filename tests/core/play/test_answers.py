import pytest
from table import QUIET, Table
from tencount.core.errors import Illegal
from tencount.core.play.table import rolls

DUEL = (
    QUIET
    + """
[[party]]
name = "Ann"
class = "fighter"
hp = 20
hands = ["sword"]
[[party]]
name = "Mia"
class = "magic-user"
spells = ["sleep"]
[[foes]]
name = "Brute"
ac = 5
hp = 30
"""
)


def ann_is_up(toml=DUEL, **settings):
    """She needs 14."""
    return Table(toml, **settings)("init ann 6; init mia 1; init brute 1; attack ann brute; next")


def test_bare_numbers_answer_each_die_in_turn():
    table = Table(DUEL)("6; 1; 3+1; attack ann brute; next; 12 + 2; 4+2")
    assert [table[name].die for name in ("Ann", "Mia", "Brute")] == [6, 1, 3]
    assert (table["Brute"].pi, table["Brute"].hp) == (4, 24)


@pytest.mark.parametrize(
    ("said", "hits"),
    [("12+2", True), ("12+1", False), ("15-2", False), ("19+5", True), ("1+19", False), ("20-10", True)],
)
def test_the_first_number_of_a_sum_is_the_natural_die(said, hits):
    assert ann_is_up()(f"roll ann {said} 3+1")["Brute"].hp == (26 if hits else 30)


def test_a_bonus_counts_toward_degrees_and_makes_no_natural_20():
    """Defense 14: a total of 20 is one degree, and a natural 20 is maximum damage and two."""
    assert ann_is_up(armor="dr-degrees")("roll ann 17+3 2")["Brute"].hp == 30 - 3
    assert ann_is_up(armor="dr-degrees")("roll ann 20 2")["Brute"].hp == 30 - 10


@pytest.mark.parametrize("said", ["21-2", "0+15", "roll ann 25-10"])
def test_the_natural_die_must_be_on_the_die(said):
    with pytest.raises(Illegal, match="A d20 shows 1 to 20"):
        ann_is_up()(said)


def test_a_d20_entered_is_kept_when_the_program_rolls_the_rest():
    table = ann_is_up()("14+1; roll ann")
    assert "(14+1 against 14)" in table.campaign.events[-1].text and table["Brute"].hp < 30


def test_armor_dice_are_asked_for_last():
    armored = DUEL.replace("ac = 5", 'class = "fighter"\nworn = ["chain mail"]')
    assert ann_is_up(armored, armor="dice")("18; 6; 61")["Brute"].hp == 27


def test_with_no_die_asked_for_a_number_is_refused_and_a_range_is_rolled():
    table = Table(DUEL)("init ann 6; init mia 1; init brute 1; 1-6; 4d6dl1; (1d4+1)x10; 9+2d6")
    assert len(table.events("dice")) == 4
    with pytest.raises(Illegal, match="No die is asked for"):
        table("15")


def test_the_typed_next_passes_a_caster_for_whom_space_stops():
    typed, spaced = (Table(DUEL)("init ann 6; init mia 5; init brute 1; attack ann brute") for _ in range(2))
    spaced.campaign.play(rolls.go_on)
    assert (typed("next").now, spaced.now) == ((1, 2), (1, 5))


def test_the_log_accounts_for_healing_that_meets_a_later_wound_on_its_segment():
    table = ann_is_up()("hurt ann 1; heal ann 6; hurt ann 2")
    told = [event.text for event in table.campaign.events if event.kind == "heal"]
    assert told == ["Ann: healed 1 (of 6)", "Ann: healed 2 more, of a wound on the same segment"]
