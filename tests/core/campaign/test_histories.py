"""Undo, restarts, and the party that outlives fights."""

import random

import pytest
from msgspec.structs import replace
from stored import contents
from tencount.core.campaign import home
from tencount.core.campaign.campaign import PREP
from tencount.core.errors import Illegal
from tencount.core.model import Encounter
from tencount.core.play.expedition import resting
from tencount.core.storage.store import Store


@pytest.fixture
def campaign():
    return home.open_last()


def play(campaign, script):
    for line in script.split(";"):
        campaign.enter(line)
    return campaign


def restarted(campaign):
    campaign.close()
    return home.open_last()


def brian(campaign):
    return campaign.party[0]


def edit_brian(campaign, **fields):
    with campaign.editing("Edit Brian") as edit:
        member = brian(campaign)
        edit.put_member(
            replace(member, hp=fields.pop("hp", member.hp), creature=replace(member.creature, **fields))
        )


def test_a_restart_returns_to_the_very_moment(campaign):
    play(campaign, "init party 6; cast bryony fire at ogre; wait brian; next; hurt ogre 3")
    before = contents(campaign)
    assert contents(restarted(campaign)) == before


def test_undo_and_redo_reach_across_rounds_and_restarts(campaign):
    states, labels = [contents(campaign)], []
    for line in ("init party 5", "hurt brian 3", "round", "drop brian shield free", "round"):
        labels.append(campaign.enter(line))
        states.append(contents(campaign))
    for earlier, label in zip(states[-2::-1], labels[::-1], strict=True):
        campaign = restarted(campaign)
        assert (campaign.enter("undo"), contents(campaign)) == (f"Undo: {label}", earlier)
    for later in states[1:]:
        campaign = play(restarted(campaign), "redo")
        assert contents(campaign) == later


def test_a_new_command_ends_what_could_be_redone(campaign):
    play(campaign, "hurt brian 3; undo; hurt brian 1")
    with pytest.raises(Illegal, match="nothing to redo"):
        campaign.enter("redo")


def test_the_table_and_prep_each_undo_their_own(campaign):
    play(campaign, "hurt brian 3")
    edit_brian(campaign, name="Sir Brian")
    play(campaign, "undo")
    assert (brian(campaign).creature.name, brian(campaign).hp) == ("Sir Brian", 14)
    play(campaign, "redo").undo(PREP)
    assert (brian(campaign).creature.name, brian(campaign).hp) == ("Brian", 11)


def test_undo_never_overwrites_a_later_change_made_elsewhere(campaign):
    play(campaign, "hurt brian 3")
    edit_brian(campaign, hp=5)
    with pytest.raises(Illegal, match="changed in Prep"):
        campaign.enter("undo")
    assert brian(campaign).hp == 5


def test_a_paused_fight_keeps_its_foes_and_takes_the_party_as_it_now_is(campaign):
    paused = play(campaign, "init party 6; hurt ogre 4; goto 8").fight_id
    campaign.start(Encounter("Elsewhere"))
    play(campaign, "hurt brian 5").resume(paused)
    wounds = {c.name: c.hp for c in campaign.fight.combatants}
    assert (wounds["Ogre"], wounds["Brian"], campaign.fight.segment) == (15, 9, 8)


def test_a_fight_from_a_file_touches_nobody(campaign):
    party = campaign.party
    campaign.start(home.sample_encounter())
    assert play(campaign, "hurt brian 5; drop brian sword free").party == party


def test_a_fault_in_a_command_rolls_it_back(campaign):
    def faulty(fight):
        fight.combatants[0].hp = 1
        raise ZeroDivisionError

    before = contents(campaign)
    with pytest.raises(ZeroDivisionError):
        campaign.play(faulty)
    assert contents(campaign) == before == contents(restarted(campaign))


def test_a_fight_long_over_keeps_its_log_and_sheds_its_undo(campaign):
    old = play(campaign, "hurt ogre 4").fight_id
    log = campaign.events
    for _ in range(10):
        campaign.start(Encounter("Later"))
    campaign.resume(old)
    assert (campaign.events, campaign.fight.combatants[-1].hp, campaign.undo_label(old)) == (log, 15, None)


def test_the_room_that_shed_undo_leaves_is_used_again(tmp_path):
    store = Store.in_memory()
    change = random.Random(1).randbytes(1000)
    for _ in range(40):
        for _ in range(50):
            store.record(PREP, "Edit", {"part": (None, change)}, b"logged")
        store.shed(PREP, keep=50)
    store.save_copy(file := tmp_path / "long.tencount")
    assert file.stat().st_size < 40 * 50 * len(change) / 4
    assert Store.copy_of(file).all_events() == [b"logged"] * 2000


@pytest.mark.parametrize(("first", "seen", "second"), [("hurt", 0, "heal"), ("heal", 14, "hurt")])
def test_the_party_sees_hit_points_in_range_while_the_open_segment_nets_them(campaign, first, seen, second):
    campaign = restarted(play(campaign, f"{first} brian 20"))
    assert brian(campaign).hp == seen
    assert brian(play(campaign, f"{second} brian {17 if seen == 0 else 23}")).hp == 11


def borne(campaign):
    return {condition.name: condition.ends for condition in campaign.fight.combatants[0].conditions}


def test_conditions_go_on_to_the_next_fight_which_starts_on_the_next_turn(campaign):
    play(campaign, "condition brian diseased; condition brian blessed 150; condition brian stunned 59")
    play(campaign, "condition brian partial; wait all; round; surrender foes").start(Encounter("Next"))
    assert borne(restarted(campaign)) == {"blessed": 150 * 10, "diseased": None}
    assert campaign.fight.now == 60 * 10


def test_a_paused_fight_takes_the_partys_conditions_as_they_now_are(campaign):
    paused = play(campaign, "condition brian diseased; condition brian prone").fight_id
    campaign.start(Encounter("Next"))
    play(campaign, "end brian diseased; condition brian petrified").resume(paused)
    assert (set(borne(campaign)), campaign.fight.combatants[0].needs_die) == ({"petrified", "prone"}, False)


@pytest.mark.parametrize("in_prep", [False, True])
def test_a_night_ends_only_what_has_a_duration(campaign, in_prep):
    play(campaign, "condition brian diseased; condition brian blessed")
    if in_prep:
        with campaign.editing("Rest") as edit:
            edit.put_member(resting.rested(brian(campaign)))
    else:
        campaign.enter("rest")
    assert borne(campaign) == {"diseased": None}
