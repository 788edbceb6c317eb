"""Remedies that rules of any dialect may attach to a finding."""

from typing import NamedTuple

from mlir_lsp.ir.base import Type
from mlir_lsp.syntax.tree.form import Operand
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.syntax.tree.spans import Span


class Cast(NamedTuple):
    """The value of `operand` should have the type `wanted`."""

    operand: Operand
    wanted: Type
    safe: bool = False
    """Whether the signed cast is what the program always meant."""


class WrongCast(NamedTuple):
    """A cast op cannot go from its operand's type to its result's."""


class Retype(NamedTuple):
    """The result type that is written at `span` should be another."""

    span: Span
    wanted: Type


class Respell(NamedTuple):
    """Write `text` in place of `span` in another op, which changes what the program does."""

    op: Op
    span: Span
    text: str
    title: str
    safe: bool = False


class RemoveOp(NamedTuple):
    """The op that was checked should go."""

    title: str
    safe: bool = False


class NamesOldOp(NamedTuple):
    """A string names an op that LLVM no longer has."""

    name: str
