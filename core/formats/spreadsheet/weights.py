"""Checks a list's weights against the catalogue's, since a list seldom names its unit."""

from statistics import median

from msgspec.structs import replace

from ... import limits
from ...model import Item, Rules
from ...rules.load.schemes import weight_of
from ..found import Finding, ItemReading
from ..imported_items import listed_item

_COINS_IN_A_POUND = 10


def with_checked_weights(found: list[Finding]) -> list[Finding]:
    """A list whose known things weigh about a tenth of the usual is in pounds. Far less than that is slots."""
    items = [each for each in found if isinstance(each, ItemReading)]
    ratios = [ratio for each in items if each.has_unit is False and (ratio := _ratio(each.item))]
    typical = median(ratios) if ratios else 1
    return [_converted(each, typical) if isinstance(each, ItemReading) else each for each in found]


def odd_weight(item: Item) -> str:
    ratio = _ratio(item)
    # Editions differ severalfold on a torch, which matters to nobody.
    if not ratio or 1 / 4 < ratio < 4 or abs((weight := item.weight or 0) - weight / ratio) < 25:
        return ""
    return f"It weighs {weight:g} cn here, and {weight / ratio:g} cn in the catalogue."


def _converted(reading: ItemReading, typical: float) -> ItemReading:
    item = reading.item
    if typical > 0.3 or reading.has_unit is not False or not item.weight:
        doubt = odd_weight(item)
    elif typical > 0.035:
        item = replace(item, weight=min(round(item.weight * _COINS_IN_A_POUND, 4), limits.NUMBER))
        doubt = f"The weights are taken as pounds: {reading.item.weight:g} lb is {item.weight:g} cn."
    else:
        listed = listed_item(item.name)
        item = replace(item, weight=listed.weight if listed else None)
        doubt = f"The weights are in neither coins nor pounds, so its {reading.item.weight:g} is left out."
    return reading._replace(item=item, doubt=" ".join(filter(None, [reading.doubt, doubt])))


def _ratio(item: Item) -> float:
    """Of its weight to that of the catalogue's namesake, or 0."""
    listed = listed_item(item.name) if item.weight else None
    usual = weight_of(listed, Rules()) if listed and listed.bundle == 1 and listed.kind == item.kind else 0
    return (item.weight or 0) / usual if usual else 0
