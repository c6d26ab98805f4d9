"""Figures as the charts and the difficulty put them."""

from .simulation_tally import Rate


def percent(share: float) -> str:
    """Never 0% for what can happen, nor 100% for what can fail to."""
    if 0 < share < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= share < 1 else f"{share:.0%}"


def interval(rate: Rate) -> str:
    return f"{rate.share:.1%} (95% interval {rate.low:.1%} to {rate.high:.1%})"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def brief(name: str, longest: int = 32) -> str:
    """A user's name for something, short enough to leave room for the rest of a title."""
    name = " ".join(name.split())
    return name if len(name) <= longest else name[: longest - 1] + "…"
