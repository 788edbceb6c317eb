"""Named lists of constraints, and bodies that may be left out."""

from mlir_lsp.dialects.pdl.syntax_directives import named_values
from mlir_lsp.ir.attributes import ArrayAttr, OpaqueAttr, StringAttr
from mlir_lsp.ir.base import Attribute
from mlir_lsp.syntax.declarative.directives import Slot
from mlir_lsp.syntax.parser.hooks import Syntax
from mlir_lsp.syntax.parser.op_parser import OpParser
from mlir_lsp.syntax.tree.form import Operand

syntax = Syntax()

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
        arity = arities and p.accept_one_of(("single", "optional", "variadic"))
        return name, arity or "single", p.operand()

    entries = p.listed("(", entry)
    names.set(ArrayAttr(tuple(name for name, _, _ in entries)))
    values.set([value for _, _, value in entries])
    if arities:
        listed = ", ".join(arity for _, arity, _ in entries)
        arities.set(OpaqueAttr("irdl.variadicity_array", f"[{listed}]"))
