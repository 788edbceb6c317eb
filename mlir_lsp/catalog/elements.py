"""The elements that a declared format is made of."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum
from typing import Literal, TypeAlias

ALL_OPERANDS = "*operands"
ALL_RESULTS = "*results"

VariableKind = Literal["operand", "result", "attr", "region", "successor", "param"]


class Word(Enum):
    """A directive that takes no arguments."""

    OPERANDS = "operands"
    RESULTS = "results"
    REGIONS = "regions"
    SUCCESSORS = "successors"
    PARAMS = "params"
    ATTR_DICT = "attr-dict"
    ATTR_DICT_WITH_KEYWORD = "attr-dict-with-keyword"
    PROP_DICT = "prop-dict"


@dataclass(frozen=True)
class Token:
    """A keyword or punctuation."""

    text: str


@dataclass(frozen=True)
class Variable:
    kind: VariableKind
    name: str
    qualified: bool = False
    """Whether the form without the dialect's prefix is forbidden."""


@dataclass(frozen=True)
class TypeOf:
    group: str
    """An operand or result, `ALL_OPERANDS` or `ALL_RESULTS`."""
    qualified: bool = False


@dataclass(frozen=True)
class FunctionalType:
    inputs: str
    results: str


@dataclass(frozen=True)
class OptionalGroup:
    then: "Format"
    otherwise: "Format"
    anchor: "Element"
    anchor_is_in_else: bool


@dataclass(frozen=True)
class Clauses:
    """An `oilist`. Each clause starts with a `Token`."""

    clauses: tuple["Format", ...]


@dataclass(frozen=True)
class Struct:
    """Parameters as `name = value`, in any order."""

    members: "Format"


@dataclass(frozen=True)
class Ref:
    """What was read earlier, as an argument of a `Custom`."""

    target: "Element"


@dataclass(frozen=True)
class Custom:
    """A directive in C++. An argument that is a string is a C++ expression."""

    name: str
    arguments: tuple["Element | Ref | str", ...]

    @property
    def outputs(self) -> "Format":
        """The arguments that it reads."""
        return tuple(each for each in self.arguments if not isinstance(each, Ref | str))


Element: TypeAlias = (
    Word | Token | Variable | TypeOf | FunctionalType | OptionalGroup | Clauses | Struct | Custom
)
Format: TypeAlias = tuple[Element, ...]


def walk(elements: Format) -> Iterator[Element]:
    """Every element of a format, with those inside groups and directives."""
    for element in elements:
        yield element
        match element:
            case OptionalGroup(then, otherwise):
                yield from walk(then + otherwise)
            case Clauses(clauses):
                for clause in clauses:
                    yield from walk(clause)
            case Struct(members):
                yield from walk(members)
            case Custom():
                yield from walk(element.outputs)


def typed_groups(elements: Format) -> set[str]:
    """The groups whose types the format has a place for."""
    groups: set[str] = set()
    for element in walk(elements):
        match element:
            case TypeOf(group):
                groups.add(group)
            case FunctionalType(inputs, results):
                groups |= {inputs, results}
    return groups
