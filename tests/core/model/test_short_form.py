from tencount.core.model.short_form import expanded


def test_a_stored_rider_of_format_1_gains_effects_and_its_save():
    stored = {"name": "poison", "bonus": 2, "kills": True}
    assert expanded(stored, rider=True) == {
        "name": "poison",
        "save": "death",
        "bonus": 2,
        "effects": [{"do": "slay"}],
    }
    assert expanded({"name": "drain", "save": None}, rider=True) == {"name": "drain", "save": None}


def test_a_stored_spell_of_format_1_gains_effects_and_no_save():
    stored = {"name": "dart", "aim": "foe", "damage": "1d6+1", "missiles": True}
    darts = {"do": "damage", "dice": "1d6+1", "missiles": True}
    assert expanded(stored) == {"name": "dart", "aim": "foe", "effects": [darts]}


def test_what_it_is_given_is_left_alone():
    stored = {"name": "dart", "effects": [{"do": "damage", "dice": "1d4"}], "damage": "1d8"}
    assert expanded(stored)["effects"] == [{"do": "damage", "dice": "1d8"}]
    assert stored["effects"] == [{"do": "damage", "dice": "1d4"}]
