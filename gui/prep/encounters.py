"""The Encounters page."""

from ..widgets.view import View


class EncountersPage(View):
    chosen: int | None = None

    def redraw(self) -> None:
        pass
