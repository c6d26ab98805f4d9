"""Every action of the window, once. The menus, the shortcuts and the cheat sheet are all made from this table."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtGui import QAction, qt_set_sequence_auto_mnemonic
from PySide6.QtWidgets import QMenu

from ...core.play.fight.actions.base import Command
from ...core.play.fight.records import FOES
from ...core.play.haul import experience, loot, packing
from ...core.play.rooms import company
from ...core.play.table import moving, planning, rolls, rulings
from ..table.chips import MORE_KEY
from ..table.exploring import SKILL_KEY, TIME_KEY
from ..table.offers import FINISH_KEY, PLAN_KEYS, WAIT_KEY
from ..widgets.keys import native, sequences
from ..widgets.theme import Mode, theme
from .window import Window
lazy from .cheat_sheet import CheatSheet

Run = Callable[[Window], object]


@dataclass(frozen=True)
class Action:
    label: str
    keys: str
    """Shortcuts, with a space between them."""
    run: Run
    ticked: Callable[[], bool] | None = None


def _play(command: Command) -> Run:
    return lambda w: w.session.play(command)


def _chosen(command: Callable[..., str], **fixed: object) -> Run:
    return lambda w: w.table.for_chosen(command, **fixed)


def _press(key: str) -> Run:
    return lambda w: w.table.now.press(key)


def _mode(label: str, mode: Mode) -> Action:
    return Action(label, "", lambda w: w.preferences.set_mode(mode), lambda: theme.mode == mode)


LINE = None
Entries = tuple[Action | None, ...]
ANYWHERE: dict[str, Entries] = {
    "File": (
        Action("New campaign…", "Ctrl+N", lambda w: w.campaigns.new()),
        Action("Open…", "Ctrl+O", lambda w: w.choose_file()),
        Action("Open a recent campaign…", "Ctrl+Shift+O", lambda w: w.campaigns.choose_recent()),
        Action("Save a copy…", "Ctrl+Shift+S", lambda w: w.campaigns.save_copy()),
        Action("Restore a &backup…", "", lambda w: w.campaigns.choose_backup()),
        LINE,
        Action("Import a file…", "Ctrl+I", lambda w: w.show_prep().import_file()),
        Action(
            "Paste rooms, stat blocks or characters…",
            "Ctrl+Shift+V",
            lambda w: w.show_prep().paste_stat_blocks(),
        ),
        Action("Export the encounter…", "Ctrl+E", lambda w: w.show_prep().export_encounter()),
        Action("E&xport the bestiary…", "", lambda w: w.prep.export_bestiary()),
        Action("Export the log…", "Ctrl+L", lambda w: w.table.export_log()),
        Action("Export the &journal…", "", lambda w: w.table.export_journal()),
        Action("Print or save as PDF…", "Ctrl+P", lambda w: w.prep.open_print_dialog()),
        LINE,
        Action("Quit", "Ctrl+Q", lambda w: w.close()),
    ),
    "Edit": (
        Action("Undo", "Ctrl+Z", lambda w: w.undo()),
        Action("Redo", "Ctrl+Y Ctrl+Shift+Z", lambda w: w.redo()),
        LINE,
        Action("Type a command", "/", lambda w: w.show_table().command_bar.begin()),
        Action("&House rules", "", lambda w: w.show_prep().show_page("House rules")),
    ),
    "View": (
        Action("Table", "Ctrl+1", lambda w: w.show_table()),
        Action("Prep", "Ctrl+2", lambda w: w.show_prep()),
        Action("Odds", "Ctrl+3", lambda w: w.show_odds()),
        Action("Player view", "F5", lambda w: w.toggle_player_view()),
        LINE,
        _mode("&Light", "light"),
        _mode("&Dark", "dark"),
        _mode("As the &system is", "system"),
        LINE,
        Action("Larger text", "Ctrl++ Ctrl+=", lambda w: w.preferences.step_text_size(1)),
        Action("Smaller text", "Ctrl+-", lambda w: w.preferences.step_text_size(-1)),
        Action("Usual text size", "Ctrl+0", lambda w: w.preferences.step_text_size(0)),
    ),
    "Help": (
        Action("Manual", "F1", lambda w: w.show_manual()),
        Action("Keys and commands", "?", lambda w: _show_cheat_sheet(w)),
        Action("&Learn the count on the sample fight", "", lambda w: w.learn_the_count()),
        Action("&About TenCount", "", lambda w: w.show_about()),
    ),
}
AT_THE_TABLE: dict[str, Entries] = {
    "Fight": (
        Action("Next thing due, or next turn", "Space", lambda w: w.table.go_on()),
        Action("Hit, or pass", "H", _press("H")),
        Action("Miss, or fail", "M", _press("M")),
        Action("Let the program roll", "R", _press("R")),
        Action("Close the round", "Ctrl+Return", _play(rolls.end_round)),
        LINE,
        Action("Roll the monsters' initiative", "I", _play(partial(rolls.roll_initiative, side=FOES))),
        Action("Surprise…", "Shift+U", lambda w: w.table.now.follow_up(w.table.now.questions.surprise())),
        Action("Roll a reaction", "Shift+R", lambda w: w.table.roll_reaction()),
        Action("Finish off helpless foes", FINISH_KEY, _play(rulings.finish_off)),
        Action("Engage: skip the approach", "Shift+G", _play(moving.engage)),
        Action("Fold or show the line", "Shift+L", lambda w: w.table.strip.toggle()),
        Action("Add foes…", "N", lambda w: w.table.command_bar.begin("add ")),
        Action("Add allies…", "Shift+N", lambda w: w.table.command_bar.begin("ally ")),
        Action("The room's key", "Shift+E", lambda w: w.table.key.toggle()),
        LINE,
        Action("&Loot the room", "", _play(loot.loot)),
        Action("&Pick up the party's gear", "", _play(loot.gather)),
        Action("&Take what we can carry", "", lambda w: w.table.steps.take()),
        Action("&Share out the coins", "", _play(packing.share_coins)),
        Action("Divide the e&xperience now", "", _play(experience.divide)),
        Action("A &new character…", "", lambda w: w.table.steps.choose_class()),
        Action("Hours, nights, days…", TIME_KEY, lambda w: w.table.now.exploring.choose_time()),
        Action("Go to a room, a fight or town…", "Ctrl+R", lambda w: w.table.choose_fight()),
    ),
    "Combatant": (
        Action("All that fits…", MORE_KEY, lambda w: w.table.now.chips.open_menu()),
        Action("Target…", "T", lambda w: w.table.choose_target()),
        Action("Wait", WAIT_KEY, _chosen(planning.wait)),
        Action("Move…", "Shift+W", lambda w: w.table.begin_command("move")),
        Action("Place…", "Shift+T", lambda w: w.table.begin_command("place")),
        Action("Stay back", "Shift+K", _chosen(moving.stay_back)),
        Action("Pursue", "Shift+Z", _chosen(moving.pursue)),
        Action("Hold a segment longer", "]", _chosen(planning.hold_longer, by=1)),
        Action("Hold a segment less", "[", _chosen(planning.hold_longer, by=-1)),
        LINE,
        Action("Damage…", "-", lambda w: w.table.hurt()),
        Action("Heal…", "+ =", lambda w: w.table.heal()),
        Action("Condition…", "C", lambda w: w.table.choose_condition()),
        Action("Saving throw…", "V", lambda w: w.table.choose_save()),
        Action("Doors and skills…", SKILL_KEY, lambda w: w.table.now.exploring.choose_skill()),
        Action("Check morale", "Shift+M", _chosen(rulings.check_morale)),
        LINE,
        Action("Surprised", "U", _chosen(rulings.toggle, name="surprised")),
        Action("Charging", "X", _chosen(rulings.toggle, name="charging")),
        Action("Flying", "Y", _chosen(rulings.toggle, name="flying")),
        Action("Hide from the players", "Shift+H", _chosen(rulings.set_presence, change="hide")),
        Action("Reveal, or bring in", "Shift+A", _chosen(rulings.set_presence, change="arrive")),
        Action("Name for the players…", "Shift+V", lambda w: w.table.name_for_players()),
        Action("Flee", "Shift+F", _chosen(rulings.set_presence, change="flee")),
        Action("Surrender", "Shift+S", _chosen(rulings.set_presence, change="surrender")),
        Action("Remove from the fight", "Del", _chosen(rulings.set_presence, change="remove")),
        Action("&Bury", "", _chosen(company.bury)),
        Action(
            "Remove from now on", "Shift+Del", _chosen(rulings.set_presence, change="remove", always=True)
        ),
        LINE,
        Action("Explain the numbers", "E", lambda w: w.table.explain()),
        Action("Set a number by hand…", "O", lambda w: w.table.choose_number()),
        Action("Edit the sheet…", "F2", lambda w: w.table.edit_sheet()),
        Action("Go to the inventory", "B", lambda w: w.table.go_to_inventory()),
        Action("Add an item…", "Shift+B", lambda w: w.table.inventory.catalogue.field.setFocus()),
    ),
    "Choosing": (
        Action("The row below", "Down", lambda w: w.table.timeline.step(1)),
        Action("The row above", "Up", lambda w: w.table.timeline.step(-1)),
        Action("Add the row below", "Shift+Down", lambda w: w.table.timeline.step(1, extend=True)),
        Action("Add the row above", "Shift+Up", lambda w: w.table.timeline.step(-1, extend=True)),
        Action("The whole side", "Ctrl+A", lambda w: w.table.choose_side()),
        Action("Unfold the group", "Right", lambda w: w.table.timeline.unfold(True)),
        Action("Fold the group", "Left", lambda w: w.table.timeline.unfold(False)),
        Action("Back to the table", "Esc", lambda w: w.table.cancel()),
    ),
}
_MENU_BAR = ("&File", "&Edit", "Fi&ght", "&Combatant", "&View", "&Help")


def _show_cheat_sheet(window: Window) -> None:
    keys = {
        name: [(native(a.keys.split()[0]), a.label) for a in entries if a and a.keys]
        for name, entries in (AT_THE_TABLE | ANYWHERE).items()
    }
    keys["Fight"][1:1] = [
        ("0–9", "The dice asked for, or a sum, then Enter"),
        (" ".join(PLAN_KEYS), "A choice from what fits"),
    ]
    CheatSheet(window, keys).open()


def install(window: Window) -> None:
    """Give the window its menus and shortcuts."""
    # Off by default on a Mac, where no key would then choose from a pop-up menu.
    qt_set_sequence_auto_mnemonic(True)
    menus = {title.replace("&", ""): window.header.menu_bar.addMenu(title) for title in _MENU_BAR}
    window.table.combatant_menu = menus["Combatant"]
    for name, entries in (ANYWHERE | AT_THE_TABLE).items():
        for entry in entries:
            _add(window, menus.get(name), entry, at_the_table=name in AT_THE_TABLE)
    for key in PLAN_KEYS:
        _add(window, None, Action(f"Choice {key}", key, _press(key)), at_the_table=True)


def _add(window: Window, menu: QMenu | None, entry: Action | None, at_the_table: bool) -> None:
    if entry is None:
        if menu:
            menu.addSeparator()
        return
    action = QAction(entry.label, window)
    action.setShortcuts(sequences(entry.keys))
    action.triggered.connect(lambda: _run(window, entry))
    window.register(action, at_the_table)
    if menu:
        menu.addAction(action)
    if menu and (ticked := entry.ticked):
        action.setCheckable(True)
        menu.aboutToShow.connect(lambda: action.setChecked(ticked()))


def _run(window: Window, entry: Action) -> None:
    with window.session.attempting():
        entry.run(window)
