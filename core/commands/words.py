"""The words of one typed command, taken off as they are understood."""

import re

from .. import limits
from ..errors import Illegal, Malformed
from ..play.fight.state import Fight
from ..play.table.checks import Roll, parse_roll
from .names import names_in, who_is

_WORD = re.compile(r"""["“]([^"”]*)["”]|'([^']*)'(?=\s|$)|(#.*)|([^\s"“]+)|(["“])""")
_NUMBER = re.compile(r"[+-]?[0-9]{1,9}%?")


def split(line: str) -> list[tuple[str, bool]]:
    """Each word, and whether it was in quotes."""
    if len(line) > limits.LINE:
        raise Malformed(f"A command is at most {limits.LINE:,} characters.")
    words: list[tuple[str, bool]] = []
    for found in _WORD.finditer(line):
        if found[5]:
            raise Malformed("A quotation mark is not closed.")
        if not found[3]:
            words.append((found[4] or found[1] or found[2] or "", not found[4]))
    return words


class Words:
    def __init__(self, fight: Fight, words: list[tuple[str, bool]], usage: str) -> None:
        self.fight = fight
        self._words = words
        self._usage = usage

    def __bool__(self) -> bool:
        return bool(self._words)

    def clause(self, keyword: str) -> Words:
        """Split off a keyword and all that follows it. The first word is always a name, never a keyword."""
        for at, (word, quoted) in enumerate(self._words):
            if at and not quoted and word.casefold() == keyword:
                self._words, tail = self._words[:at], self._words[at + 1 :]
                if not tail:
                    raise self.incomplete()
                return Words(self.fight, tail, self._usage)
        return Words(self.fight, [], self._usage)

    def option(self, keyword: str) -> int | None:
        """Take off a keyword and the number after it, wherever they stand."""
        for at, word in enumerate(self._words[:-1]):
            if at and word[0].casefold() == keyword and not word[1]:
                number = self._as_number(self._words[at + 1][0], 0)
                del self._words[at : at + 2]
                return number
        return None

    def opens_with(self, keyword: str) -> bool:
        """Take off a first word, if it is this one."""
        found = bool(self._words) and self._words[0][0].casefold() == keyword
        del self._words[:found]
        return found

    def opens_like(self, pattern: re.Pattern[str]) -> bool:
        """Whether the first word has this shape and is nobody's name."""
        if not (self._words and pattern.match(self._words[0][0])):
            return False
        try:
            return not who_is(self.fight, self._words[0][0])
        except Malformed:
            return True

    def flag(self, keyword: str) -> bool:
        """Take off a last word that switches something on."""
        found = len(self._words) > 1 and self._words[-1][0].casefold() == keyword
        self._words = self._words[:-1] if found else self._words
        return found

    def word(self) -> str:
        if not self._words:
            raise self.incomplete()
        return self._words.pop(0)[0]

    def last_word(self) -> str:
        if not self._words:
            raise self.incomplete()
        return self._words.pop()[0]

    def rest(self) -> str:
        text = " ".join([self.word(), *(word for word, _ in self._words)])
        self._words = []
        if not text.strip():
            raise self.incomplete()
        return text

    def peek_rest(self) -> str:
        return " ".join(word for word, _ in self._words)

    def number(self, least: int = 0) -> int:
        return self._as_number(self.word(), least)

    def roll(self) -> Roll:
        """A die, with any bonus on it: 12+2."""
        return parse_roll(word := self.word()) or Roll(self._as_number(word, -1000))

    def last_number(self, least: int = 0) -> int:
        if len(self._words) < 2:
            raise self.incomplete()
        return self.final_number(least)

    def final_number(self, least: int = -1000) -> int:
        """The last word, which may be the only one."""
        return self._as_number(self.last_word(), least)

    def last_roll(self) -> Roll:
        roll = parse_roll(self._words[-1][0]) if self._words else None
        number = self.last_number(-1000)
        return roll or Roll(number)

    def last_feet(self, least: int = 0) -> int:
        """As 20', 20ft, 20 feet or 20."""
        if not self.flag("feet"):
            self.flag("ft")
        return self._as_number(re.sub(r"(['’′]|ft)$", "", self.last_word()), least)

    def are_numbers(self) -> bool:
        """Whether all that is left is bare numbers, which are then dice and not the numbers of a group."""
        return bool(self._words) and all(word.isdecimal() and not quoted for word, quoted in self._words)

    def ends_in_number(self) -> bool:
        return bool(self._words) and not self._words[-1][1] and _value_of(self._words[-1][0]) is not None

    def who(self) -> list[int]:
        """One name. The words that follow join it where that makes a whole name."""
        names = {name.casefold() for name in names_in(self.fight)}
        for length in range(min(len(self._words), 6), 1, -1):
            name = " ".join(word for word, _ in self._words[:length])
            if name.casefold() in names:
                self._words[:length] = [(name, True)]
                break
        return [combatant.id for combatant in who_is(self.fight, self.word().rstrip(","))]

    def one(self) -> int:
        word = self._words[0][0] if self._words else ""
        who = self.who()
        if len(who) > 1:
            raise Illegal(f'"{word}" is {len(who)} combatants: name one of them.')
        return who[0]

    def everyone(self) -> list[int]:
        """All the names that are left."""
        who: list[int] = []
        while self._words:
            who += self.who()
        return list(dict.fromkeys(who))

    def someone(self) -> list[int]:
        if not self._words:
            raise self.incomplete()
        return self.everyone()

    def finish(self) -> None:
        if self._words:
            raise Malformed(f'"{self._words[0][0][:40]}" is one word too many. Write: {self._usage}')

    def incomplete(self) -> Malformed:
        return Malformed(f"Something is missing. Write: {self._usage}")

    def _as_number(self, word: str, least: int) -> int:
        if (number := _value_of(word)) is None:
            raise Malformed(f'"{word[:40]}" is not a whole number. Write: {self._usage}')
        if not least <= number <= limits.NUMBER:
            raise Malformed(f"{number} is out of range: it must be from {least:,} to {limits.NUMBER:,}.")
        return number


def _value_of(word: str) -> int | None:
    if _NUMBER.fullmatch(word):
        return int(word.rstrip("%"))
    return summed.total if (summed := parse_roll(word)) else None
