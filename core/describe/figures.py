"""Figures as the charts and the difficulty put them."""

from ..analysis.simulation.tally import Rate


def percent(share: float, digits: int = 0) -> str:
    """Never 0% for what can happen, nor 100% for what can fail to."""
    step = 0.01 / 10**digits
    if 0 < share <= step / 2:
        return f"<{step:.{digits}%}"
    return f">{1 - step:.{digits}%}" if 1 - step / 2 <= share < 1 else f"{share:.{digits}%}"


def interval(rate: Rate) -> str:
    share, low, high = (percent(each, 1) for each in rate)
    return f"{share} (95% interval {low} to {high})"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def brief(name: str, longest: int = 32) -> str:
    """A user's name for something, short enough to leave room for the rest of a title."""
    name = " ".join(name.split())
    return name if len(name) <= longest else name[: longest - 1] + "…"
