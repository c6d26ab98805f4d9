"""What Prep keeps, and the edits that change it."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from random import getrandbits

import msgspec

from ..errors import Malformed
from ..model import Creature, Member, Rules
from ..model.tables.checks import check_tables
from ..storage.store import Store
from .parts import MEMBERS, SEATING, decode, encode, member_parts


class StoredById[T]:
    """Values of one kind, each with an id, oldest first. They are read from the file on first use."""

    def __init__(
        self, store: Store, name: str, shape: type[T], remembered: Callable[[], Iterable[int]] = tuple
    ) -> None:
        """`remembered` are ids that something still refers to, and that no new value may take."""
        self.remembered = remembered
        self.prefix = f"{name}/"
        self.shape = shape
        self._store = store
        self._by_id: dict[int, T] | None = None

    def __iter__(self) -> Iterator[T]:
        return iter(self.by_id.values())

    @property
    def by_id(self) -> dict[int, T]:
        if self._by_id is None:
            self._by_id = {}
            try:
                self.follow(self._store.read(self.prefix))
            except BaseException:
                self._by_id = None
                raise
        return self._by_id

    def follow(self, written: Mapping[str, bytes | None]) -> None:
        """Take in parts that have just been stored."""
        mine = {
            int(key.removeprefix(self.prefix)): body
            for key, body in written.items()
            if key.startswith(self.prefix)
        }
        if self._by_id is None or not mine:
            return
        with self._store.decoding():
            new = {id_: decode(body, type=self.shape) for id_, body in mine.items() if body}
        kept = {id_: value for id_, value in self._by_id.items() if id_ not in mine}
        self._by_id = dict(sorted((kept | new).items(), key=lambda pair: pair[0]))


class Edit:
    """Any number of changes in Prep, stored together as one step to undo."""

    def __init__(self, store: Store, party: Sequence[Member], rules_key: str) -> None:
        self.parts: dict[str, bytes | None] = {}
        self._store = store
        self._party = {member.id: member for member in party}
        self._seating = list(self._party)
        self._rules_key = rules_key
        self._last_ids: dict[str, int] = {}

    def add[T](self, stored: StoredById[T], value: T) -> int:
        last = self._last_ids.get(stored.prefix) or max((0, *stored.by_id, *stored.remembered()))
        self._last_ids[stored.prefix] = last + 1
        self.put(stored, last + 1, value)
        return last + 1

    def put[T](self, stored: StoredById[T], id_: int, value: T) -> None:
        self.parts[f"{stored.prefix}{id_}"] = _readable(value, stored.shape)

    def remove[T](self, stored: StoredById[T], id_: int) -> None:
        self.parts[f"{stored.prefix}{id_}"] = None

    def add_member(self, creature: Creature, hp: int | None = None) -> int:
        """At the last seat. An id is never used twice, since old fights remember it."""
        id_ = getrandbits(48)
        self.put_member(Member(id_, creature, creature.max_hp if hp is None else hp))
        self.seat([*self._seating, id_])
        return id_

    def put_member(self, member: Member) -> None:
        _readable(member, Member)
        if member.creature.max_hp < 1:
            raise Malformed(f"{member.creature.name} needs at least 1 hit point.")
        self.parts |= member_parts(member, self._party.get(member.id))
        self._party[member.id] = member

    def remove_member(self, id_: int) -> None:
        self.parts |= dict.fromkeys(self._store.read(f"{MEMBERS}{id_}/"))
        self.seat([seated for seated in self._seating if seated != id_])

    def seat(self, order: Sequence[int]) -> None:
        self._seating = list(order)
        self.parts[SEATING] = encode(self._seating)

    def set_rules(self, rules: Rules) -> None:
        """The rules in force: the campaign's, or those of a fight that came from a file."""
        check_tables(rules.tables)
        self.parts[self._rules_key] = _readable(rules, Rules)


def _readable[T](value: T, shape: type[T]) -> bytes:
    """Nothing is stored that could not be read back."""
    body = encode(value)
    try:
        decode(body, type=shape)
    except msgspec.ValidationError as error:
        raise Malformed(f"A value is out of range: {error}.") from error
    return body
