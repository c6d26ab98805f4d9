"""The pictures of docs/house-rules.md."""

from tencount.core.describe.handbook import PRESET_TITLES


def _delvers(window):
    page = window.show_prep().show_page("House rules")
    page.presets.buttons[list(PRESET_TITLES).index("delvers")].click()
    return page


def _tables(window):
    page = _delvers(window)
    page.tabs.setCurrentWidget(page.tables)
    page.tables.show_table("categories")
    page.tables.grid.typed.emit(("categories", "medium", "dr"), "6")


SCENES = {
    "house-rules": lambda window: _delvers(window).tabs.setCurrentIndex(2),
    "rule-tables": _tables,
}
