"""How a format spells an attribute, a property or a parameter."""

from dataclasses import dataclass
from enum import Enum
from typing import Literal, TypeAlias


class Plain(Enum):
    TYPE = "type"
    BOOL = "bool"
    FLOAT = "float"
    STRING = "string"
    SYMBOL = "symbol"
    UNIT = "unit"
    AFFINE_MAP = "affine-map"
    FOREIGN_ATTRIBUTE = "foreign-attribute"
    """Of a class whose own syntax is defined in C++ alone."""
    UNKNOWN = "unknown"


@dataclass(frozen=True)
class AnyAttribute:
    cpp_class: str = ""
    type: str = ""
    """The type that a literal takes, if there is one."""


@dataclass(frozen=True)
class Stripped:
    """A dialect's type or attribute, which may leave out its `!name` or `#name`."""

    kind: Literal["type", "attribute"]
    name: str


@dataclass(frozen=True)
class DenseArray:
    """`[1, 2]`."""

    element: str


@dataclass(frozen=True)
class Keywords:
    """An enum's keywords. An op holds them as an integer of `type`."""

    type: str


@dataclass(frozen=True)
class Integer:
    type: str


@dataclass(frozen=True)
class Named:
    """`keyword<...>`."""

    keyword: str
    inner: "Spelling"


@dataclass(frozen=True)
class ListOf:
    item: "Spelling"


@dataclass(frozen=True)
class Maybe:
    inner: "Spelling"


Spelling: TypeAlias = (
    Plain | AnyAttribute | Stripped | DenseArray | Keywords | Integer | Named | ListOf | Maybe
)
