"""How a typed name is matched with a listed one."""

import re
import unicodedata
from functools import lru_cache

_AMERICAN = {
    "armour": "armor",
    "jewellery": "jewelry",
    "grey": "gray",
    "mould": "mold",
    "sabre": "saber",
    "spectre": "specter",
    "ax": "axe",
    "paralysation": "paralyzation",
    "paralysed": "paralyzed",
    "neutralise": "neutralize",
    "disc": "disk",
}
_IRREGULAR = {
    "staves": "staff",
    "knives": "knife",
    "cyclopes": "cyclops",
    "octopi": "octopus",
    "thieves": "thief",
}
_ENDINGS = (
    (re.compile(r"men$"), "man"),
    (re.compile(r"(?<=[lr])ves$"), "f"),
    (re.compile(r"(?<=..)(ies|ie|y)$"), "y"),
    (re.compile(r"(?<=ch|sh|ss|us|is)es$|(?<=..[^sui])s$"), ""),
)


@lru_cache(maxsize=32768)
def words(name: str) -> tuple[str, ...]:
    """A name's words, without case, accents or punctuation, in American spelling."""
    plain = re.sub("['’‘`\u0300-\u036f]", "", unicodedata.normalize("NFKD", name.casefold()))
    # An emoji counts as a word, since a name may have nothing else.
    found: list[str] = re.findall(r"[^\W_]+|[^\x00-\u2bff]", plain)
    return tuple(_AMERICAN.get(word, word) for word in found)


@lru_cache(maxsize=32768)
def stems(name: str) -> tuple[str, ...]:
    """A name's words, the same for singular and plural. They are for comparing, not for showing."""
    return tuple(map(_stem, words(name)))


def key(name: str) -> str:
    """Equal for "Fire Balls" and "fireball"."""
    return "".join(stems(name))


@lru_cache(maxsize=32768)
def _stem(word: str) -> str:
    if word.isdecimal():
        return word
    word = _IRREGULAR.get(word, word)
    for ending, singular in _ENDINGS:
        word = ending.sub(singular, word)
    return _AMERICAN.get(word, word)
