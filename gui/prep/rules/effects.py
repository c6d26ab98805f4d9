"""The panel that says what the rules, or a change of them, do to those at the table."""

from collections.abc import Sequence
from html import escape

from PySide6.QtWidgets import QFrame, QTextEdit

from ....core.campaign.rule_change import Effect
from ...widgets.basics import Label, column
from ...widgets.theme import theme

_TIMING = (
    "A change reaches AC, movement, damage and speed factors at once. Initiative already rolled stays "
    "until the next roll, and the log is never rewritten."
)


def _unbroken(text: str) -> str:
    """As markup that keeps the figures on both sides of an arrow or a slash on one line."""
    return escape(text).replace(" → ", "&nbsp;→&nbsp;").replace(" / ", "&nbsp;/&#8288;&nbsp;")


class EffectsPanel(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self.heading, self.meaning = Label(role="accent", wrap=True), Label(wrap=True)
        self.lines = QTextEdit(readOnly=True, tabChangesFocus=True)
        self.lines.setProperty("role", "plain")
        self.lines.setAccessibleName("What the rules do at the table")
        self.lines.document().setDocumentMargin(0)
        self._markup = ""
        self.setLayout(
            column(self.heading, self.meaning, self.lines, Label(_TIMING, "small", wrap=True), margin=12)
        )
        self._fit()
        theme.changed.connect(self._fit)

    def tell(self, heading: str, meaning: str, effects: Sequence[Effect], nothing: str) -> None:
        self.heading.setText(heading.upper())
        self.meaning.setText(meaning)
        self.meaning.setVisible(bool(meaning))
        lines = [f"<b>{escape(who[:60])}:</b> {_unbroken(what)}" for who, what in effects] or [
            escape(nothing)
        ]
        markup = "".join(f'<p style="margin: 0 0 6px 0">{line}</p>' for line in lines)
        if markup != self._markup:
            self._markup = markup
            self.lines.setHtml(markup)

    def _fit(self) -> None:
        self.setFixedWidth(min(theme.px(310), 340))
