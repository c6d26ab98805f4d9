"""The pictures of docs/party-and-library.md."""

from tencount.gui.prep.importing.sources import paste_stat_blocks

_PAGE = """3 Ash rats (AC 7, HD 1/2, hp 2, 3, 3, #AT 1 bite, D 1-3 + disease, MV 120' (40'), Save F1, ML 8)

Marsh troll
Armor Class: 15
Hit Dice: 5+1
No. of Attacks: 2 claws/1 bite
Damage: 1d6/1d6/1d10
Movement: 40'
Save As: Fighter: 5
Morale: 10
"""


def _party(window):
    window.show_prep().show_page("Party").choose(1)


def _library(window):
    page = window.show_prep().show_page("Library")
    page.list.search.setText("dragon")
    page.list.table.selectRow(2)


def _import(window):
    """Returns the dialog, which is a window of its own."""
    prep = window.show_prep()
    preview = paste_stat_blocks(window.session, prep, prep.encounters.chosen)
    preview.text.setPlainText(_PAGE)
    preview.read()
    return preview


SCENES = {"party": _party, "library": _library, "import": _import}
