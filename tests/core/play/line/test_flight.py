"""Flight and pursuit, by B/X's rates: a retreat at a third of movement, and then a run at all of it."""

from lined import ANN, ORC, orcs, places, table, who


def chase(movement, distance=30, seed=1, **keys):
    return table(distance, who("Ann", movement=movement, **keys) + ORC, seed=seed, suggest="foes")("flee Ann")


def test_with_no_pursuer_they_are_gone_at_the_end_of_the_round():
    t = table(5, ANN + ORC)("morale Foe 12")
    assert t["Foe"].stands
    assert (t("round")["Foe"].status, t["Foe"].at) == ("fled", 45)


def test_a_slow_party_is_run_down():
    t = chase(60, 100)("round")
    assert places(t) == {"Ann": -60, "Foe": -20}
    assert not any(c.needs_die for c in t.fight.everyone)
    assert places(t("round")) == {"Ann": -120, "Foe": -115}
    assert t.events("caught") and all(c.needs_die for c in t.fight.everyone)


def test_the_faster_gets_away_at_a_lead_of_120_feet():
    t = chase(150)("round; round")
    assert t["Ann"].stands
    assert t("round")["Ann"].status == "fled"


def test_pursuers_who_do_not_gain_give_up_after_30_rounds():
    t = chase(120)(";".join(["round"] * 29))
    assert t["Ann"].stands
    assert t("round")["Ann"].status == "fled"


def test_nobody_pursues_past_a_rear_guard():
    t = table(5, ANN + who("Bo", movement=30) + ORC, suggest="foes")("flee Bo; pursue Foe; round")
    assert t["Bo"].status == "fled"


def test_the_party_pursues_when_told_to():
    t = table(30, ANN + '[[foes]]\nmonster = "goblin"\n')("flee Goblin; pursue Ann; round")
    assert places(t) == {"Ann": 85, "Goblin": 90} and t.events("caught")


def test_the_cornered_cannot_flee():
    t = table(5, ANN + ORC + orcs(1) + "at = -5\n")("flee Ann; round")
    assert t["Ann"].stands and not t["Ann"].flight


def test_treasure_stops_orcs_on_three_in_six_and_food_does_not():
    def escapes(item):
        fights = [
            chase(60, seed=seed, carried=f'["{item}"]')(f"drop Ann {item}; round") for seed in range(40)
        ]
        return sum(t["Ann"].status == "fled" for t in fights)

    assert 12 <= escapes("100 gp") <= 28
    assert escapes("iron rations") == 0


def test_a_second_flee_takes_them_out_at_once():
    assert chase(60)("flee Ann")["Ann"].status == "fled"
