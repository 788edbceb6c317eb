"""Named lists of constraints, and bodies that may be left out."""

from collections.abc import Iterable

from mlir_lsp.catalog.versions import until
from mlir_lsp.dialects.pdl.syntax_directives import named_values
from mlir_lsp.ir.attributes import ArrayAttr, OpaqueAttr, StringAttr
from mlir_lsp.ir.base import Attribute
from mlir_lsp.syntax.declarative.directives import Slot
from mlir_lsp.syntax.parser.hooks import Syntax
from mlir_lsp.syntax.parser.op_parser import OpParser
from mlir_lsp.syntax.tree.form import Operand

syntax = Syntax()

_ARITIES = ("single", "optional", "variadic")

syntax.directive("AttributesOp")(named_values)


@syntax.directive("SingleBlockRegion")
def body(p: OpParser, slot: Slot) -> None:
    region = p.optional_region()
    region.implicit_terminator = True  # It has a block even when none is written.
    slot.set(region)


@syntax.directive("NamedValueList NamedValueListWithVariadicity")
def named_list(p: OpParser, values: Slot, names: Slot, arities: Slot | None = None) -> None:
    """`(name: optional %constraint, ...)`."""

    def entry() -> tuple[Attribute, str, Operand]:
        name = StringAttr(p.word("a name"))
        p.expect(":")
        arity = arities and p.accept_one_of(_ARITIES)
        return name, arity or "single", p.operand()

    entries = p.listed("(", entry)
    names.set(ArrayAttr(tuple(name for name, _, _ in entries)))
    values.set([value for _, _, value in entries])
    if arities:
        arities.set(_arity_list(arity for _, arity, _ in entries))


def _arity_list(arities: Iterable[str]) -> Attribute:
    return OpaqueAttr("irdl.variadicity_array", f"[{', '.join(arities)}]")


@syntax.directive("ValuesWithVariadicity", llvm=until(19))
def unnamed_list(p: OpParser, values: Slot, arities: Slot) -> None:
    """`(optional %constraint, ...)`."""
    entries = p.listed("(", lambda: (p.accept_one_of(_ARITIES) or "single", p.operand()))
    values.set([value for _, value in entries])
    arities.set(_arity_list(arity for arity, _ in entries))
