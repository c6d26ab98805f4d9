"""The rows of the tables that describe a form."""

import dataclasses
from collections.abc import Callable, Iterable
from operator import attrgetter
from typing import Any, NamedTuple, TypedDict, Unpack

from msgspec.structs import replace

from ...core.formats.typed.figures import Notation
from ...core.model import Rules
from .controls import Context, Control, DropDown, LineInput, Notes, Options, Press, Reading, Tick

COLUMNS = 6
Ask = Callable[[Any, Rules], Any]
Put = Callable[[Any, Any], Any]


@dataclasses.dataclass(frozen=True)
class FormField:
    label: str
    path: str
    """The attribute that it edits, such as "abilities.wisdom"."""
    control: Callable[[], Control]
    span: int = 1
    when: Ask | None = None
    """Whether it applies to this value."""
    derived: Ask | None = None
    """What holds while the field is empty."""
    hint: str = ""
    get: Callable[[Any], Any] | None = None
    put: Put | None = None
    """In place of plain reading and setting."""

    def applies(self, whole: Any, rules: Rules) -> bool:
        return self.when is None or bool(self.when(whole, rules))

    def read(self, whole: Any) -> Any:
        return (self.get or attrgetter(self.path))(whole)

    def written(self, whole: Any, value: Any) -> Any:
        return self.put(whole, value) if self.put else _set(whole, self.path, value)


class Details(TypedDict, total=False):
    when: Ask
    derived: Ask
    hint: str
    get: Callable[[Any], Any]
    put: Put


class Section(NamedTuple):
    title: str
    fields: tuple[FormField, ...]
    folded: bool = False
    """It stays shut until it is asked for, or until one of its fields is set."""


def line(label: str, path: str, notation: Notation, span: int = 1, **more: Unpack[Details]) -> FormField:
    return FormField(label, path, lambda: LineInput(notation), span, **more)


def pick(
    label: str,
    path: str,
    options: Options | Callable[[Context], Options],
    span: int = 2,
    **more: Unpack[Details],
) -> FormField:
    return FormField(label, path, lambda: DropDown(options), span, **more)


def tick(label: str, path: str, span: int = 2, **more: Unpack[Details]) -> FormField:
    return FormField(label, path, Tick, span, **more)


def press(
    label: str, glyph: str, does: Callable[[Any], Any], when: Ask | None = None, hint: str = ""
) -> FormField:
    return FormField(
        label, "", lambda: Press(glyph), when=when, hint=hint, get=bool, put=lambda whole, _: does(whole)
    )


def reading(label: str, words: Callable[[Any], str]) -> FormField:
    """It shows while it has anything to say."""
    return FormField(label, "", Reading, COLUMNS, lambda whole, _: words(whole), get=words)


def member_of(label: str, path: str, word: str, span: int = 2, hint: str = "") -> FormField:
    """A tick for whether a tuple of words has this one."""

    def put(whole: Any, wanted: bool) -> Any:
        others = tuple(each for each in getattr(whole, path) if each != word)
        return _set(whole, path, others + ((word,) if wanted else ()))

    return tick(label, path, span, get=lambda whole: word in getattr(whole, path), put=put, hint=hint)


def capitalized(values: Iterable[str]) -> dict[Any, str]:
    return {value: value.capitalize() for value in values}


def only_when(wanted: Ask, fields: Iterable[FormField]) -> tuple[FormField, ...]:
    """The fields, with one more condition on each."""

    def narrow(field: FormField) -> FormField:
        def applies(whole: Any, rules: Rules) -> bool:
            return wanted(whole, rules) and field.applies(whole, rules)

        return dataclasses.replace(field, when=applies)

    return tuple(map(narrow, fields))


def inside(path: str, fields: Iterable[FormField]) -> tuple[FormField, ...]:
    """The fields of a part, as fields of the whole. They apply while it has that part."""
    part = attrgetter(path)

    def lift(field: FormField) -> FormField:
        derived = field.derived
        return FormField(
            field.label,
            f"{path}.{field.path}",
            field.control,
            field.span,
            hint=field.hint,
            when=lambda whole, rules: part(whole) is not None and field.applies(part(whole), rules),
            derived=(lambda whole, rules: derived(part(whole), rules)) if derived else None,
            get=lambda whole: field.read(part(whole)),
            put=lambda whole, value: _set(whole, path, field.written(part(whole), value)),
        )

    return tuple(map(lift, fields))


def sections_inside(path: str, sections: Iterable[Section]) -> tuple[Section, ...]:
    return tuple(section._replace(fields=inside(path, section.fields)) for section in sections)


def _set(whole: Any, path: str, value: Any) -> Any:
    first, _, rest = path.partition(".")
    return replace(whole, **{first: _set(getattr(whole, first), rest, value) if rest else value})


NOTES = FormField("Notes", "notes", Notes, COLUMNS)
