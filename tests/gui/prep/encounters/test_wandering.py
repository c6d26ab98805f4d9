from tencount.core.campaign import home
from tencount.core.campaign.levels import table_of, table_text
from tencount.gui.prep.encounters.wandering import WanderingTable


def test_a_levels_table_is_checked_as_it_is_typed_and_kept_for_the_whole_level(open_window):
    window = open_window(home.sample())
    prep = window.show_prep()
    editor = prep.show_page("Encounters").editor
    table = WanderingTable(editor, prep)
    table.text.setPlainText("1d6 goblins\n2 zzzqqq")
    assert (table.reading.text().startswith("Line 2"), table.keep.isEnabled()) == (True, False)
    table.text.setPlainText("1-2. Goblin (2d4)\n1 ogre")
    table.keep.click()
    campaign = window.session.campaign
    assert table_text(campaign.wandering.lines) == "2d4 Goblin\n2d4 Goblin\n1 Ogre"
    assert table_of("Another level", campaign.encounters).lines == ()
