"""Faults that other trackers shipped, each tried here through a stored campaign and typed commands."""

import pytest
from msgspec.structs import replace
from tencount.core.campaign import home
from tencount.core.campaign.campaign import PREP, Campaign
from tencount.core.campaign.intake import take_in
from tencount.core.errors import Refusal
from tencount.core.formats.encounter.file import parse_encounter, write_encounter
from tencount.core.formats.importing import import_file
from tencount.core.library import find_monster
from tencount.core.model import Encounter, Entry, Rules, total
from tencount.core.play.table import rulings

PARTY = """
[[party]]
name = "Brian"
class = "fighter"
hp = 30
hands = ["sword"]
backpack = ["300 gp", "rope"]

[[party]]
name = "Wren"
class = "thief"
hp = 6
"""
GOBLINS = Encounter("Guard post", foes=(Entry(find_monster("goblin"), 2, hp=(4, 5)),))
OGRE = Encounter("Larder", foes=(Entry(find_monster("ogre"), hp=(19,)),))


class Evening:
    def __init__(self, path):
        self.campaign = home.save_as(Campaign.in_memory(), path)
        with self.campaign.editing("Party") as edit:
            edit.set_rules(Rules(load="coins", suggest="none", morale=False))
            for entry in parse_encounter(PARTY, "party").party:
                edit.add_member(entry.creature)
        self.campaign.start(GOBLINS, seed=1)

    def __call__(self, script):
        for line in script.split(";"):
            self.campaign.enter(line)

    def __getitem__(self, name):
        return next(c for c in self.campaign.fight.combatants if c.name == name)

    def reopen(self):
        path = self.campaign.path
        self.campaign.close()
        self.campaign = Campaign.open(path)

    def carried(self, name):
        return [item.label for item in self[name].creature.inventory.walk()]

    def state(self):
        """Every part of the fight and of the party, as stored."""
        return (
            self.campaign.store.read("fight/"),
            self.campaign.store.read("member/"),
            self.campaign.events[:],
        )


@pytest.fixture
def table(tmp_path):
    evening = Evening(tmp_path / "evening.tencount")
    yield evening
    evening.campaign.close()


def test_starting_an_encounter_keeps_the_paused_fight(table):
    table("init brian 6; init wren 2; init goblin 3; attack brian g1; hurt g2 3; goto 4")
    paused, log = table.campaign.fight_id, table.campaign.events[:]
    table.campaign.start(OGRE)
    table("hurt ogre 5")
    table.reopen()
    table.campaign.resume(paused)
    assert (table.campaign.fight.segment, table["Goblin 2"].hp, table["Brian"].plan.lands) == (4, 2, 1)
    assert table.campaign.events == log


def test_loading_an_encounter_keeps_the_partys_wounds(table):
    table("hurt brian 7")
    table.campaign.start(OGRE)
    table.reopen()
    assert table["Brian"].hp == table.campaign.party[0].hp == 23


def test_saving_keeps_hidden_flags_and_custom_names(table):
    lurker = Entry(replace(find_monster("ghoul"), name="Old <b>Nan</b> 🐉"), hp=(9,), hidden=True, arrives=2)
    prepared = Encounter("Crypt", "Level 1", "O'Hara & Sons\n=1+1", (GOBLINS.foes[0],), (lurker,))
    with table.campaign.editing("Prepare") as edit:
        edit.add(table.campaign.encounters, prepared)
    table.campaign.start(prepared)
    table.reopen()
    assert list(table.campaign.encounters) == [prepared]
    assert (table[lurker.creature.name].hidden, table[lurker.creature.name].arrives) == (True, 2)
    assert parse_encounter(write_encounter(prepared), "file") == prepared


def test_a_fight_changes_neither_the_library_nor_the_prepared_encounter(table):
    imp = replace(find_monster("kobold"), name="Imp", max_hp=4)
    prepared = Encounter("Bog", foes=(Entry(imp),))
    with table.campaign.editing("Prepare") as edit:
        edit.add(table.campaign.monsters, imp)
        edit.add(table.campaign.encounters, prepared)
    table.campaign.start(prepared)
    table("hurt imp 3; set imp ac 0; gain imp sword; add imp")
    table.reopen()
    assert (list(table.campaign.monsters), list(table.campaign.encounters)) == ([imp], [prepared])
    newcomer = table.campaign.fight.combatants[-1]
    assert (newcomer.hp, newcomer.creature.ac, bool(newcomer.creature.inventory)) == (4, None, False)


def test_undo_restores_the_state_with_all_its_side_effects(table):
    table("init brian 6; init wren 2; init goblin 3; attack brian g1")
    before = table.state()
    table("hurt brian 50; next")
    assert (table["Brian"].status, table["Brian"].plan) == ("down", None)
    table("undo; undo")
    assert (table["Brian"].hp, table["Brian"].pi, table["Brian"].plan.lands) == (30, 5, 1)
    assert table.state() == before


def test_a_container_moves_with_its_contents_and_their_weight(table):
    together = table["Brian"].profile.load.cn
    table("give brian backpack to wren free")
    assert (table.carried("Brian"), table.carried("Wren")) == (["sword"], ["backpack", "300 gp", "rope"])
    assert (table["Brian"].profile.load.cn, table["Wren"].profile.load.cn) == (60, together - 60)


def test_a_bag_cannot_go_into_itself_and_a_deleted_one_spills(table):
    before = table.state()
    with pytest.raises(Refusal, match="inside itself"):
        table("stow brian backpack in backpack free")
    assert table.state() == before
    brian = table["Brian"]
    spilled = brian.creature.inventory.discard(brian.creature.inventory.carried[0].id)
    table.campaign.play(lambda fight: rulings.restock(fight, brian.id, spilled, "Delete the backpack"))
    assert table.carried("Brian") == ["sword", "300 gp", "rope"]


@pytest.mark.parametrize(
    ("load", "edges"),
    [
        ("coins", {400: (120, 90), 600: (90, 60), 800: (60, 30), 1600: (30, 0)}),
        ("stone", {300: (120, 90), 600: (90, 60), 900: (60, 30), 1200: (30, 15), 1500: (15, 0)}),
        ("shifts", {299: (120, 90), 599: (90, 60), 899: (60, 30), 1199: (30, 0)}),
    ],
)
def test_weight_bands_are_right_at_every_edge(table, load, edges):
    with table.campaign.editing("Load") as edit:
        edit.set_rules(Rules(load=load))
    for coins, (within, past) in edges.items():
        table(f"gain wren {coins} gp")
        assert table["Wren"].profile.movement == within
        table("gain wren 1 gp")
        assert table["Wren"].profile.movement == past
        table("undo; undo")


def test_a_shield_and_a_ring_stack(table):
    table(
        "gain wren shield +1; get wren shield free; gain wren ring of protection +1; stow wren ring in worn free"
    )
    ac = table["Wren"].profile.ac_melee
    assert (total(ac), [amount for amount, _ in ac]) == (6, [9, -1, -1, -1])


def test_a_die_entered_is_kept(table):
    table("init brian 1; init goblin 6; init; add ogre; init; goto 8")
    table.reopen()
    assert [table[name].die for name in ("Brian", "Goblin 1", "Goblin 2")] == [1, 6, 6]


def test_a_condition_ends_on_its_round_and_segment(table):
    table("init; goto 6; condition brian cursed 2; round; init; round; init; goto 7")
    table.reopen()
    assert table.campaign.fight.round == 3 and table["Brian"].profile.bears("cursed")
    table("goto 5")
    assert not table["Brian"].profile.bears("cursed")
    ended = [(e.round, e.segment) for e in table.campaign.events if e.kind == "condition_end"]
    assert ended == [(3, 6)]


def test_an_import_is_previewed_lists_what_it_skipped_and_is_one_step(table, tmp_path):
    sheet = tmp_path / "monsters.csv"
    sheet.write_text("Name,AC,HD\n")
    with pytest.raises(Refusal):
        import_file(sheet)
    sheet.write_text("Name,AC,HD\nImp,7,1\nSmudge,,\nTroll king,2,9\n")
    found = import_file(sheet)
    assert list(table.campaign.monsters) == []
    assert ["Smudge" in skipped.text for skipped in found.skipped] == [True]
    take_in(table.campaign, found)
    assert [monster.name for monster in table.campaign.monsters] == ["Imp", "Troll king"]
    table.campaign.undo(PREP)
    assert list(table.campaign.monsters) == [] and len(table.campaign.party) == 2
