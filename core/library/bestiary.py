"""The B/X monsters. Their sizes, usual weapons, speed factors and kinds of harm are model-labelled."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

from .. import data
from ..errors import unknown
from ..model import Creature
from .names import key, stems
from .search import search

_FILLER = {"hd", "head", "headed", "normal", "monster", "lesser"}


@cache
def bestiary() -> tuple[Creature, ...]:
    """THAC0, saves and XP are stored only where the printed figure is not the derived one."""
    return data.load("bestiary.json", tuple[Creature, ...])


@cache
def conjured() -> tuple[Creature, ...]:
    """Those that only a spell makes."""
    return data.load("conjured.json", tuple[Creature, ...])


def find_monster(name: str, extra: Iterable[Creature] = ()) -> Creature:
    """A campaign's own monsters, `extra`, come first. "Hydra" alone is the weakest hydra."""
    own = tuple(extra)
    found = _named(name, own)
    if not found:
        raise unknown("monster", name, (monster.name for monster in own + bestiary()))
    return found


def monster_named(name: str, extra: tuple[Creature, ...] = ()) -> Creature | None:
    return _named(name, extra) if key(name) else None


def guess_monster(text: str, extra: Iterable[Creature] = ()) -> list[Creature]:
    """What a few letters may mean, best first."""
    own = tuple(extra)
    if not key(text):
        return []
    named, found = _named(text, own), search(own + bestiary(), text)
    return [named, *(monster for monster in found if monster is not named)] if named else found


def _named(name: str, own: tuple[Creature, ...]) -> Creature | None:
    exact = next((monster for monster in own if monster.name == name), None)
    shelves = [(stored, _index(tuple(monster.name for monster in stored))) for stored in (own, bestiary())]
    found = (stored[index[form]] for form in _forms(name) for stored, index in shelves if form in index)
    return exact or next(found, None)


def _forms(name: str) -> Iterator[str]:
    """Ways to write a name, the strictest first. Word order is free, for lists that print "Rat, Giant"."""
    yield key(name)
    yield " ".join(sorted(stems(name)))
    yield " ".join(sorted(stem for stem in stems(name) if stem not in _FILLER))


@lru_cache(maxsize=4)
def _index(names: tuple[str, ...]) -> dict[str, int]:
    """The place of the first monster that each form may mean. Kept, since every key typed asks for it."""
    last_first = list(enumerate(names))[::-1]
    families = {form: at for at, name in last_first for form in _forms(name.partition(" (")[0])}
    whole = {form: at for at, name in last_first for form in _forms(name)}
    return {form: at for form, at in (families | whole).items() if form}
