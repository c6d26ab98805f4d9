"""The players' one-page reference, made from the settings and tables in force."""

from collections import defaultdict
from collections.abc import Iterable

from msgspec.structs import replace

from ...describe.grids import Cell, grid_of
from ...describe.handbook import OURS, PRESET_TITLES, SETTINGS, setting_lines, why_idle
from ...model import Item, Rules
from ...rules.armor.outfit import ac_of
from ...rules.load.schemes import STONE, cost_of, weight_of
from .html import Printout, paragraph, side_by_side, table, text, title

_CREDIT = (
    "From the blog posts “Should encumbrance reduce armor class?”, “Simplifying Encumbrance”, "
    "“Armor Class VS Weapon” and “Dungeons & Delvers 2nd Edition: Will This Be The Last Armor Tweak?”. "
    f"{OURS} marks a figure or ruling of TenCount's own, where they give none. The rest is B/X."
)
_STRENGTHS = (6, 9, 12, 15, 18)
_FOR_THE_DM = ("suggest", "ac_style", "price_list")
_SHIFTS = (
    ("Leather or chain; plate", "+1; +2"),
    ("Each heavy weapon", "+1"),
    ("Each full three light weapons", "+1"),
    ("Each full 300 coins", "+1"),
    (f"More than 12 other items (bulky 2{OURS}, small ½{OURS})", "+1"),
)


def reference_printout(rules: Rules, own_items: Iterable[Item] = ()) -> Printout:
    rules = _with_own_armor(rules, own_items)
    preset = PRESET_TITLES.get(rules.preset or "", "This table's own mix")
    left, right = _initiative(rules), _load(rules) + _armor(rules)
    page = (
        title("House rules", f"{preset}: a reference for players")
        + side_by_side(left, right)
        + f'<p class="small" style="margin-top: 10px">{text(_CREDIT)}</p>'
    )
    return Printout("House rules", (page,), one_page=True)


def _with_own_armor(rules: Rules, own_items: Iterable[Item]) -> Rules:
    """The campaign's own suits and shields, as more rows of the armor list. Magic ones are not the players' to know."""
    rows = dict(rules.tables.armor)
    for item in own_items:
        if item.armor in rules.tables.armor and not (item.bonus or item.traits):
            one = replace(item, count=1)
            gp, cn = cost_of(one, rules), weight_of(one, rules)
            own = replace(rules.tables.armor[item.armor], campaign_gp=gp, campaign_cn=cn, bx_gp=gp, bx_cn=cn)
            rows[item.title.casefold()] = replace(own, ac=ac_of(item, rules))
    return replace(rules, tables=replace(rules.tables, armor=rows))


def _section(name: str, body: str) -> str:
    return f"<h3>{text(name)}</h3>{body}" if body else ""


def _said(rules: Rules, topic: str) -> str:
    """The settings of a topic that a player needs."""
    titles = {
        guide.title for name, guide in SETTINGS.items() if guide.topic == topic and name not in _FOR_THE_DM
    }
    return paragraph(" ".join(sentence for name, sentence in setting_lines(rules) if name in titles))


def _marked(cell: Cell) -> str:
    return (cell.text or "–") + (OURS if cell.ours else "")


def _figure(rules: Rules, *path: str | int) -> str:
    cells = (cell for row in grid_of(rules.tables, str(path[0])).cells for cell in row)
    return next(_marked(cell) for cell in cells if cell.path == path)


def _grid(rules: Rules, name: str, corner: str, columns: dict[int, str] | None = None) -> str:
    """A table in force, or some of its columns under other titles. Nothing, when it has no effect."""
    if why_idle(rules, name):
        return ""
    grid = grid_of(rules.tables, name)
    shown = columns or dict(enumerate(grid.columns))
    rows = (
        [row, *(_marked(cells[nth]) for nth in shown)]
        for row, cells in zip(grid.rows, grid.cells, strict=True)
    )
    return table([corner, *shown.values()], rows)


def _initiative(rules: Rules) -> str:
    morale = _section("Morale", _said(rules, "At the table"))
    if rules.initiative == "side":
        offset = _figure(rules, "figures", "side_offset")
        acting = (
            f"A side acts on segment die + {offset}, and ties are simultaneous. "
            "A caster hurt earlier in the round loses the spell."
        )
        return (
            _section("Initiative", _said(rules, "Initiative") + paragraph(acting)) + _armory(rules) + morale
        )
    figures = rules.tables.figures
    steps = (f"+{row.bonus} from level {row.level}" for row in rules.tables.fighter_bonus)
    ours = (
        OURS if any(cell.ours for row in grid_of(rules.tables, "fighter_bonus").cells for cell in row) else ""
    )
    bonuses = (
        f"Halfling +1. Flying +1. Charging +2, without Dexterity's bonus to AC. Rested +{figures.rest}, after a round "
        "with no action and no injury. "
        + (f"Fighters {', '.join(steps)}{ours}. " if rules.tables.fighter_bonus else "")
        + "Initiative is at most 10."
    )
    count = (
        "The round counts down from segment 10 to 1, and everything on one segment is simultaneous. "
        "Below 1 there is no time. You may make, change or hold a plan at any time."
    )
    again = (
        f"Your initiative becomes the segment you acted on, less {figures.melee_hit} after a melee hit or "
        f"{figures.melee_miss} after a melee miss. With any left, act again. A crossbow takes a whole round to reload."
    )
    spells = (
        f"Casting takes {figures.segments_per_spell_level} segments per spell level from your initiative, once a round. "
        f"It may run into the next round, which it then takes whole{OURS}. An injury earlier in the round bars casting; "
        "one while you cast loses the spell."
    )
    return (
        _section("Initiative", _said(rules, "Initiative") + paragraph(bonuses, "Bonuses"))
        + _section("The count", paragraph(count) + _speeds(rules) + paragraph(again, "Acting again"))
        + _section("Spells", paragraph(spells))
        + morale
    )


def _speeds(rules: Rules) -> str:
    grid, actions = grid_of(rules.tables, "speed"), defaultdict[int, list[str]](list)
    for name, (cell,) in zip(grid.rows, grid.cells, strict=True):
        actions[int(cell.text)].append(name[0].lower() + name[1:] + (OURS if cell.ours else ""))
    return table(
        ["Segments", "Speed factors"],
        ((speed, "; ".join(actions[speed])) for speed in sorted(actions)),
        range(1),
    )


def _load(rules: Rules) -> str:
    bands = ""
    if rules.load == "stone":
        limits = [(band.movement, band.fifths) for band in rules.tables.bands if band.fifths]
        rows = (
            [
                f"{rate}'",
                f"Str × {fifths * STONE / 5:,g}",
                *(f"{fifths * score * STONE / 5:,g}" for score in _STRENGTHS),
            ]
            for rate, fifths in limits
        )
        bands = table(["Moves", "Most coins", *(f"Str {score}" for score in _STRENGTHS)], rows)
    elif rules.load == "coins":
        bands = table(
            ["Moves", "Most coins"],
            ((f"{b.movement}'", f"{b.coins:,}") for b in rules.tables.bands if b.coins),
        )
    elif rules.load == "shifts":
        bands = table(['Along 12" 9" 6" 3" 0"', "Shifts"], _SHIFTS)
    columns = (
        {0: "Initiative", 1: "AC, missiles", 2: "AC, melee"}
        if rules.load_penalty == "initiative"
        else {3: "AC"}
    )
    if rules.initiative == "side":
        columns.pop(0, None)
    return _section("Load", _said(rules, "Load") + bands + _grid(rules, "penalties", "Penalty at", columns))


def _armory(rules: Rules) -> str:
    """Only the columns that count under these rules."""
    price = 5 if rules.price_list == "bx" else 3
    columns = {0: "AC"} if rules.armor.startswith("classic") else {}
    columns |= {1: "Category"} if rules.armor != "classic" else {}
    columns |= {2: "Firearms"} if rules.firearms == "armor" else {}
    columns |= {price: "gp"} | ({price + 1: "cn"} if rules.load in ("stone", "coins") else {})
    shield = paragraph("A shield's AC is how much better it makes yours.") if 0 in columns else ""
    return _section("Armor list", _grid(rules, "armor", "Armor", columns) + shield)


def _favors(rules: Rules, name: str) -> str:
    """Turned on its side to fit the column, without the blows that change nothing."""
    grid = grid_of(rules.tables, name)
    blows = zip(grid.columns, zip(*grid.cells, strict=True), strict=True)
    rows = ([blow, *map(_marked, cells)] for blow, cells in blows if any(cell.text for cell in cells))
    return "" if why_idle(rules, name) else table(["Added to each die", *grid.rows], rows)


def _armor(rules: Rules) -> str:
    body = _said(rules, "Armor and damage")
    if rules.delvers:
        fighter, shield = (_figure(rules, "figures", name) for name in ("fighter_defense", "shield_defense"))
        small = _figure(rules, "size_defense", "small")
        body += paragraph(
            f"10 + Dexterity + magic, less load; fighter +{fighter}, shield +{shield}, small {small}.",
            "Defense",
        )
    thresholds = None if rules.armor == "dr-thresholds" else {0: "DR"}
    body += _grid(rules, "categories", "Armor", thresholds) + _grid(rules, "classic_dr", "Armor")
    body += _favors(rules, "dice_original") + _favors(rules, "dice_revised")
    return _section("Armor and damage", body) + (_armory(rules) if rules.initiative == "segments" else "")
