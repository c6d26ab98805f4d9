"""The base of every stored value, and the bounded numbers they share."""

from typing import Annotated

from msgspec import Meta, Struct

from .. import limits

Count = Annotated[int, Meta(ge=0, le=limits.NUMBER)]
Amount = Annotated[float, Meta(ge=0, le=limits.NUMBER)]
Bonus = Annotated[int, Meta(ge=-100, le=100)]


class Value(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Defaults are left out of campaign files, so changing a field's default needs a migration."""
