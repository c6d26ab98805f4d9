"""The treasure in a room's sentences: coins, things with a worth, and magic items."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from ... import limits
from ...dice import parse_dice
from ...errors import Malformed
from ...library import catalogue
from ...library.printed.kin import kin_of
from ...library.treasure import valued
from ...model import COIN_VALUES, Item
from ..statblock.names import singular
from ..statblock.sentences import HOW_MANY, NUMBERS, Mention, count_of, mentions
from ..typed.lists import listed_item

_METALS = {"gold": "gp", "silver": "sp", "copper": "cp", "electrum": "ep", "platinum": "pp"}
_SUM = re.compile(
    rf"(?<![\w.,/+-])(?P<amount>\d{{0,3}}d\d{{1,3}}(?:\+\d{{1,3}})?(?: ?[x×] ?[\d,]{{1,7}})?|\d{{1,4}}[-–]\d{{1,5}}"
    rf"|\d{{1,3}}(?:[,.]\d{{3}})+|\d{{1,9}}|{'|'.join(NUMBERS)}) ?(?:loose |old |ancient |tarnished )?"
    rf"(?:(?P<coin>[csegp])\.?p\b|(?P<metal>{'|'.join(_METALS)})(?: pieces?| coins?|(?= ?(?:[.,;)]|$|and |in |each))))",
    re.I | re.M,
)
_WORTH = re.compile(
    r"(?:[,(] ?)?(?:(?:is |are )?(?P<lot>each |together |in all |total )?(?:worth|valued? at|value(?: of)?:?"
    r"|(?:sells?|sold) for|fetch(?:es)?)(?: about| up to| some| a total of)? |\(| [—–-] )$",
    re.I,
)
_A_PRICE = re.compile(
    r"\b(?:reward|bounty|ransom|costs?|pays?|paid|brib\w+|toll|fee|offers?|offered|demands?|charges?|owes?"
    r"|price|sign|menu|wager|trades?|sells?|buys?)\b",
    re.I,
)
_EACH = re.compile(r"\.? ?(?:each|apiece|ea\b|per )", re.I)
_GEMS = re.compile(
    r"(?:gem(?:stone)?|jewel|agate|amber|amethyst|aquamarine|bloodstone|carnelian|citrine|diamond|emerald|garnet|jade"
    r"|jasper|moonstone|onyx|opal|pearl|peridot|quartz|ruby|sapphire|spinel|topaz|tourmaline|turquoise|zircon)$",
    re.I,
)
_JEWELRY = re.compile(
    r"(?:necklace|bracelet|brooch|circlet|crown|tiara|goblet|chalice|idol|statuette|torc)$", re.I
)
_PRICE = r"\d{1,5}(?:,\d{3})?"
_PRICED_IN_TURN = re.compile(
    rf"\b(?:{HOW_MANY}) ([a-z]+s) (?:\(|\(?worth )((?:{_PRICE}(?: ?gp)?(?:,? and |, )){{1,9}}{_PRICE} ?gp)\)?",
    re.I,
)
_SHORTHAND = {
    r"(?<=[\d ][csegp]p)/(?=\d)": ", ",
    r"(?<![\w,.])(\d{1,2}) (\d{3} ?[csegp]p)(?= ?(?:[.,;)]|$|(?:and|in|lie|are|is)\b))": r"\1,\2",
    r"(?<=\d) ?\n(?=[csegp]p\b)": " ",
    r"(?<![\w.])(\d{1,3})[x×] (?=[a-z])": r"\1 ",
    r"\b([a-z]+s) \((\d{1,3}) ?[@x×] ?([\d,]{1,9} ?[csegp]p)(?: each)?\)": r"\2 \1 (\3 each)",
    r" ?@ ?([\d,]{1,9} ?[csegp]p)(?: each)?": r" (\1 each)",
    r"(?:^|(?<=[:,;] ))([csegp]p):? (\d+(?:,\d{3})*)": r"\2 \1",
    r"\bpieces of (jewel)(?:le)?ry(?= \(?worth| \()": r"\1s",
}
_PRICES = re.compile(r"\b(?:worth|valued at) [\d,]{1,9},? (?:and |or )?\d", re.I)
_COIN = re.compile(rf"(?<![a-z])[csegp]ps?\b|\b(?:{'|'.join(_METALS)}) (?:pieces|coins)\b", re.I)
_HOLDERS = re.compile(r"\b(?:chest|sack|pouch|purse|coffer|bag|box|coin|pot|urn|barrel|jar)s?$", re.I)
_MAGIC = re.compile(
    rf"(?:(?P<count>{HOW_MANY}) )?(?:(?P<of>(?:potion|scroll|wand|staff|rod|ring|cloak|boots|gauntlets|amulet|helm|bag"
    r"|girdle|medallion)s? of(?: [a-z'’-]{2,20}){1,4}(?: \+\d)?)|(?P<sort>[a-z]+ (?:potion|scroll))s?\b(?! of| case)"
    r"|(?P<before>\+\d(?: [a-z-]{2,20}){1,2})|(?P<after>(?:[a-z-]{2,20} ){1,2}\+\d)\b(?! to| on|d))",
    re.I,
)
_SURELY_MAGIC = re.compile(r"potion|scroll|wand|rod", re.I)
_NAME_ENDS = re.compile(
    r" (?:and|or|is|are|in|on|at|with|that|which|lies?|sits?|under|hidden|rests?)\b.*", re.I
)


def treasure_in(text: str, carriers: int, doubts: list[str]) -> Iterator[Item]:
    """`carriers` is how many monsters there are, for "each has 2d6 sp"."""
    text = re.sub(r"(?<![.!?:\n])\n(?=[a-z\d(])(?!\d+ ?[csegp]p\n)", " ", text)
    # The dot that ends "g.p." ends a sentence only before a capital.
    text = re.sub(r"\b([csegp])\. ?p\b(?:\.(?! [A-Z]))?", r"\1p", re.sub(r"(?<=\d)(?=[csegp]\.p)", " ", text))
    for shorthand, sentence in _SHORTHAND.items():
        text = re.sub(shorthand, sentence, text, flags=re.I | re.M)
    text = _PRICED_IN_TURN.sub(_one_by_one, text)
    for sentence in re.split(r"[.!?](?: |$)|\n", text):
        yield from _sums(sentence, carriers, doubts)
        yield from _magic_items(sentence, doubts)
        if _COIN.search(_SUM.sub("", sentence)) or _PRICES.search(sentence):
            doubts.append(f'Check the treasure against "{sentence.strip()[:120]}".')


def _one_by_one(found: re.Match[str]) -> str:
    """Turn "2 gems (10 gp, 50 gp)" into "a gem (10 gp), a gem (50 gp)"."""
    return ", ".join(
        f"a {singular(found[1])} ({price} gp)" for price in re.findall(r"\d+(?:,\d{3})?", found[2])
    )


def _sums(sentence: str, carriers: int, doubts: list[str]) -> Iterator[Item]:
    start = 0
    for found in _SUM.finditer(sentence):
        before, after = (
            sentence[max(start, found.start() - 200) : found.start()],
            sentence[found.end() :][:80],
        )
        start = found.end()
        amount = _amount(found, doubts)
        coin = f"{found['coin'].lower()}p" if found["coin"] else _METALS[found["metal"].lower()]
        worth = _WORTH.search(before) or _listed_worth(before, after)
        if (not worth and _A_PRICE.search(before + after[:10])) or (
            re.search(r"\btotal(?: value)?:? $", before, re.I) and not worth
        ):
            doubts.append(f"{found[0]} is left out, as it seems to be a price or a total.")
        elif thing := _thing_before(before, worth) or _thing_after(before, after):
            is_each = bool(_EACH.match(after) or (worth and "each" in worth[0]))
            yield _valuable(thing, amount * COIN_VALUES[coin], is_each, after, doubts)
        else:
            is_each = _EACH.match(after) or re.search(
                r"\beach (?:\w+ ){0,2}(?:has|carr|holds|with)", sentence[:start][-200:], re.I
            )
            if is_each:
                doubts.append(f"{found[0]} each is counted {max(carriers, 1)} times.")
            yield replace(
                catalogue()[coin], count=_within_limit(amount * (max(carriers, 1) if is_each else 1))
            )


def _listed_worth(before: str, after: str) -> re.Match[str] | None:
    """The comma of "3 diamonds, 500 gp each" or "a gold necklace, 300 gp". Not that of "3 orcs, 5 gp each"."""
    last = singular(re.sub(r"(?:[,:]| at| of)? $", "", before).rpartition(" ")[2])
    if re.match(r" (?:in )?value\b", after):
        return re.search(r"(?: of)? $", before)
    if re.fullmatch(r"(?:[A-Za-z'’-]+ ){1,3}[a-z]+, ", before) and not after and not _HOLDERS.search(last):
        return re.search(", $", before)  # A line of a list.
    is_valuable = _GEMS.search(last) or (_JEWELRY.search(last) and not re.match(r",| and \d", after))
    return re.search(r"(?:[,:]| at| of)? $", before) if is_valuable else None


def _amount(found: re.Match[str], doubts: list[str]) -> int:
    printed = re.sub("[,.]", "", found["amount"])
    if (amount := count_of(printed)) is None:
        amount = round(parse_dice(printed.replace("–", "-")).mean)
        doubts.append(f"{found[0]} is taken at its average, {amount:,}.")
    return _within_limit(amount)


def _within_limit(amount: int) -> int:
    if amount > limits.NUMBER:
        raise Malformed(f"{amount:,} is too great a sum: the limit is {limits.NUMBER:,}.")
    return amount


def _thing_before(before: str, worth: re.Match[str] | None) -> tuple[str, str] | None:
    """The number and name in "3 garnets worth", or in "a silver comb set with pearls (". A chest's are its coins."""
    if not worth:
        return None
    phrase = re.split(
        r"[:;,)] (?!and )| and (?=an? |\d)|\b(?:holds?|contains?|wears?|is|are) ", before[: worth.start()]
    )[-1]
    phrase = phrase.strip(" ,").removeprefix("and ")
    phrase = re.split(r" (?:shaped|carved|made|inlaid|studded|like)\b", phrase)[0]
    found: list[Mention] = list(mentions(phrase))
    # A monster is not what has the worth, though the rest of the sentence only says what is beside it.
    found = [each for each in found if not kin_of(each.name)] or found
    thing = next((each for each in reversed(found) if not each.is_object), found[-1] if found else None)
    number, name = (thing.number, phrase[thing.start :]) if thing else ("", phrase)
    name = re.sub(
        rf"^(?:{re.escape(number) or 'an?|the|its|his|her|their|some'}) (?:[x×] )?", "", name, flags=re.I
    )
    name = re.split(
        r" (?:in|on|at|under|behind|that|which|lies?|sits?|hangs?|rests?|set|with|inside)\b", name
    )[0]
    if re.fullmatch(r"[( —–-]+", worth[0]) and _HOLDERS.search(name):
        return None
    return number, " ".join(name.split()[-5:]) or "valuables"


def _thing_after(before: str, after: str) -> tuple[str, str] | None:
    """As in "two 50 gp gems"."""
    number = re.search(rf"\b(?:an?|({HOW_MANY})(?: ?[x×])?) $", before, re.I)
    thing = next(mentions(f"a{after}"), None)
    if worth_of := re.match(r" worth of ([a-z]+(?: [a-z]+s)?)", after):
        return "", worth_of[1]
    return (number[1] or "", thing.name) if number and thing and not thing.start else None


def _valuable(thing: tuple[str, str], gp: float, is_each: bool, after: str, doubts: list[str]) -> Item:
    number, name = thing
    count = (
        _within_limit(count_of(number) or round(parse_dice(number.replace("–", "-")).mean) or 1)
        if number
        else 1
    )
    if count > 1 and not is_each and not after.startswith(f" {name}"):
        gp /= count
        if not re.match(r"\)? ?(?:in )?(?:total|all|together|the (?:pair|set|lot))", after):
            doubts.append(f"The worth of the {number} {name} is taken as that of them all.")
    one = singular(name) if count > 1 else name
    like = catalogue()["gem" if _GEMS.search(one) else "jewelry"]
    item = replace(
        like, name=one[:1].lower() + one[1:] if one[1:].islower() else one, plural=name if count > 1 else ""
    )
    return replace(valued(item, round(gp, 2) if gp % 1 else int(gp)), count=count)


def _magic_items(sentence: str, doubts: list[str]) -> Iterator[Item]:
    for found in _MAGIC.finditer(sentence) if re.search(r"(?i) of |\+\d|potion|scroll", sentence) else ():
        words = (
            _NAME_ENDS.sub("", found["of"] or found["sort"] or found["before"] or "").split()
            or found["after"].split()
        )
        spans = (words[at:] if found["after"] else words[: len(words) - at] for at in range(len(words) - 1))
        item = next(filter(None, (listed_item(" ".join(span)) for span in spans)), None)
        number = found["count"] or next((word for word in words[:1] if count_of(word)), "")
        times = re.search(r" [x×] ?(\d\d?)\b", sentence[found.start() : found.end() + 4])
        count = _within_limit(count_of(times[1] if times else number) or 1)
        if item and (item.bonus or not (found["before"] or found["after"])):
            yield replace(item, count=count)
        elif _SURELY_MAGIC.search(" ".join(words)) and (found["of"] or found["sort"]):
            name = " ".join(words).lower().removeprefix("a ").removeprefix("the ")
            doubts.append(f"The {name} is not in the library, and is listed with no powers.")
            yield Item(
                name, count=count, weight=catalogue()["potion of healing"].weight if "potion" in name else 1
            )
