"""What is known about an op, a type or an attribute from its definition."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from mlir_lsp.catalog.constraints.model import Constraint, Relation
from mlir_lsp.catalog.constraints.transforms import Transform
from mlir_lsp.catalog.dialect import Role
from mlir_lsp.catalog.elements import Format
from mlir_lsp.catalog.spellings import AnyAttribute, Plain, Spelling, Stripped
from mlir_lsp.catalog.versions import REFERENCE

Arity = Literal["single", "optional", "variadic", "nested"]
"""How many values a name stands for. "nested" is a variadic list of variadic lists."""

Section = Literal["types", "attributes"]
Completeness = Literal["certain", "likely"]


@dataclass(eq=False)
class ValueDef:
    """A named group of operands or results."""

    name: str
    arity: Arity = "single"
    constraint: Constraint | None = None
    """What the type of each value must satisfy."""
    segments: str = ""
    """For a nested group, the attribute that holds the length of each inner list."""
    dialect_type: str = ""
    """The one dialect type that the values have, which a format may spell without its name."""
    summary: str = ""
    own_syntax: bool = False
    """Whether the values' class may have a parser in C++ that reads them without their prefix."""


@dataclass(eq=False)
class EnumDef:
    cases: dict[str, int]
    """The value of each keyword."""
    is_flags: bool = False
    separator: str = "|"

    def keyword(self, value: int) -> str | None:
        return next((name for name, case in self.cases.items() if case == value), None)

    def flags(self, value: int) -> frozenset[str]:
        """The keyword of each bit that is set; a group such as `fast` stands for its members."""
        inside = {name: case for name, case in self.cases.items() if case and not case & ~value}
        return frozenset(
            name
            for name, case in inside.items()
            if not any(other != case and not other & ~case for other in inside.values())
        )


@dataclass(eq=False)
class AttributeDef:
    """An inherent attribute or property."""

    name: str
    required: bool = True
    enum: EnumDef | None = None
    constraint: Constraint | None = None
    spelling: Spelling = field(default_factory=AnyAttribute)
    optional: bool = False
    """Whether a format may leave it out anywhere. One that only has a default may not."""
    is_property: bool = False
    summary: str = ""

    @property
    def is_unit(self) -> bool:
        """Whether it says no more than that it is there."""
        spelling = self.spelling
        return spelling is Plain.UNIT or (
            isinstance(spelling, AnyAttribute) and spelling.cpp_class == "UnitAttr"
        )

    @property
    def dialect_attribute(self) -> str:
        """The one dialect attribute that it is, such as "arith.fastmath"; otherwise empty."""
        return self.spelling.name if isinstance(self.spelling, Stripped) else ""


@dataclass(eq=False)
class RegionDef:
    name: str
    variadic: bool = False
    constraint: Constraint | None = None


class Inference(NamedTuple):
    """How the type of an operand or result follows from something else."""

    target: str
    source: str
    """An operand, result or attribute; empty where the type is always the same."""
    transform: Transform | None
    """None where the types are equal."""


@dataclass(eq=False)
class OpDef:
    name: str
    operands: tuple[ValueDef, ...] = ()
    results: tuple[ValueDef, ...] = ()
    attributes: dict[str, AttributeDef] = field(default_factory=dict)
    regions: tuple[RegionDef, ...] = ()
    successors: tuple[RegionDef, ...] = ()
    traits: frozenset[str] = frozenset()
    """Traits and interfaces by their short C++ names, with all that they imply."""
    parents: tuple[str, ...] = ()
    """The ops of which one must be the direct parent; empty for any."""
    implicit_terminator: str | None = None
    """The op that must end each region, and that the custom syntax may leave out."""
    default_dialect: str = ""
    """The dialect whose ops may drop their prefix directly inside this op's regions."""
    is_pure: bool = False
    """Whether the op has no memory effects, so that it can go when its results are unused."""
    has_verifier: bool = False
    """Whether LLVM checks more than the definition declares."""
    native: bool = True
    """False where an imported pack defines it otherwise than the dialect's package expects."""
    version: int = REFERENCE
    """The LLVM whose entries in the dialect's package apply to it."""
    unsuited: frozenset[Role] = frozenset()
    """The roles in which it is too unlike the reference's op for entries that state no versions."""
    reference: "OpDef | None" = None
    """The reference's definition of an older op that gets its rules, which rely on it."""
    summary: str = ""
    description: str = ""
    relations: Sequence[Relation] = ()
    format: Format | None = None
    generic_only: bool = False
    """Whether the op has no custom syntax at all, declared or hand-written."""
    inferences: tuple[Inference, ...] = ()

    def __post_init__(self) -> None:
        self.dialect = self.name.partition(".")[0]
        self.operand_names = tuple([group.name for group in self.operands])


@dataclass(eq=False)
class ParameterDef:
    name: str
    spelling: Spelling
    enum: EnumDef | None = None
    optional: bool = False
    default: int | float | str | None = None
    """The value that an optional parameter has when left out; None for no value."""
    default_is_known: bool = True


@dataclass(eq=False)
class NodeDef:
    """A dialect's type or attribute."""

    name: str
    parameters: dict[str, ParameterDef] = field(default_factory=dict)
    format: Format | None = None
    """None where the syntax is hand-written."""
    summary: str = ""
    description: str = ""
    native: bool = True
    """False where an imported pack gives it another format than the bundled one has."""


@dataclass(eq=False)
class DialectDef:
    name: str
    allows_unknown_ops: bool = False
    extensible: bool = False
    """Whether other projects add ops to it, which may then have any syntax."""
    bundled: bool = True
    summary: str = ""
    complete: Mapping[Section, Completeness] = field(default_factory=dict)
    """How sure it is that we know all its types, or attributes. Absent where C++ defines more."""
    upstream: bool = False
    """Whether it is bundled as a part of LLVM, so that `llvm-version` tells its version."""
