"""Contrast, names for screen readers, and the way round by Tab."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget
from tencount.gui.widgets.theme import DARK, LIGHT

INKS = ("text", "muted", "accent_text", "party", "foes", "spell", "good", "bad")
PAIRS = [
    *((painter, fill) for painter in INKS for fill in ("panel", "raised")),
    *(
        (painter, fill)
        for painter in ("text", "muted", "accent_text")
        for fill in ("window", "field", "control")
    ),
    *(("text", fill) for fill in ("chosen", "hover")),
    *(("panel", fill) for fill in ("party", "foes", "spell")),
    ("on_accent", "accent"),
]
VIEWS = {
    "Table": lambda window: window.show_table(),
    **{
        page: lambda window, page=page: window.show_prep().show_page(page)
        for page in ("Encounters", "Party", "Library", "House rules")
    },
    **{
        question: lambda window, question=question: window.show_odds().ask(question)
        for question in ("outcome", "wear", "systems")
    },
}


def luminance(color):
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in color.getRgbF()[:3]]
    return sum(weight * c for weight, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


@pytest.mark.parametrize("colors", [LIGHT, DARK], ids=["light", "dark"])
def test_text_has_the_contrast_that_wcag_asks(colors):
    def contrast(pair):
        darker, lighter = sorted(luminance(getattr(colors, name)) + 0.05 for name in pair)
        return lighter / darker

    assert {pair: contrast(pair) for pair in PAIRS if contrast(pair) < 4.5} == {}


def tab_stops(window):
    stops = []
    while window.focusNextChild() and window.focusWidget() not in stops:
        stops.append(window.focusWidget())
    return stops


def name_of(widget):
    return widget.accessibleName() or (widget.text() if isinstance(widget, QAbstractButton) else "")


@pytest.mark.parametrize("view", VIEWS)
def test_tab_reaches_every_control_and_each_has_a_name(window, view):
    VIEWS[view](window)
    QApplication.processEvents()
    stops = tab_stops(window)
    controls = [
        each
        for each in window.findChildren(QWidget)
        if each.isVisible() and each.isEnabled() and each.focusPolicy() & Qt.FocusPolicy.TabFocus
    ]
    assert [type(stop).__name__ for stop in stops if not name_of(stop)] == []
    # Within a group of buttons, the arrow keys go from one to the next.
    groups = {getattr(stop, "group", lambda: None)() for stop in stops} - {None}
    missed = [
        c
        for c in controls
        if (c.focusProxy() or c) not in stops and getattr(c, "group", lambda: None)() not in groups
    ]
    assert list(map(name_of, missed)) == []
