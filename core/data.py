"""Reads the data files in resources/."""

from importlib.resources import files

import msgspec


def resource(name: str) -> bytes:
    return files("tencount.resources").joinpath(name).read_bytes()


def load[T](name: str, shape: type[T]) -> T:
    decode = msgspec.toml.decode if name.endswith(".toml") else msgspec.json.decode
    return decode(resource(name), type=shape)
