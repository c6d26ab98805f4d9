"""Every action of the window, once. The menus, the shortcuts and the cheat sheet are all made from this table."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .window import Window


@dataclass(frozen=True)
class Action:
    label: str
    keys: str
    """Shortcuts, with a space between them."""
    run: Callable[["Window"], object]


LINE = None
MENUS: dict[str, tuple[Action | None, ...]] = {
    "File": (
        Action("Import a file…", "Ctrl+I", lambda w: w.prep.import_file()),
        Action("Paste stat blocks…", "Ctrl+Shift+V", lambda w: w.prep.paste_stat_blocks()),
        Action("Export the encounter…", "Ctrl+E", lambda w: w.prep.export_encounter()),
        Action("Export the bestiary…", "", lambda w: w.prep.export_bestiary()),
        Action("Print or save as PDF…", "Ctrl+P", lambda w: w.prep.print_sheets()),
    ),
}
