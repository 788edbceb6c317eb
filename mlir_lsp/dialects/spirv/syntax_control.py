"""Branches and structured control flow."""

from mlir_lsp.catalog.versions import EVERY_VERSION
from mlir_lsp.dialects.spirv.keywords import bare_enum, enum_attribute
from mlir_lsp.ir.attributes import UNKNOWN_ATTR, ArrayAttr, DenseElementsAttr, IntegerAttr
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.types import I1, I32, IntegerType, VectorType, spell_list
from mlir_lsp.syntax.declarative.directives import Slot
from mlir_lsp.syntax.parser.hooks import Syntax
from mlir_lsp.syntax.parser.op_parser import OpParser
from mlir_lsp.syntax.tree.form import Operand

syntax = Syntax()


@syntax.op("spirv.BranchConditional")
def branch_conditional(p: OpParser) -> None:
    p.add_operands("condition", p.operand(), I1)
    start = p.pos
    if p.accept("["):
        if_true = p.attribute_of_kind(IntegerAttr, "a weight", I32)
        p.expect(",")
        if_false = p.attribute_of_kind(IntegerAttr, "a weight", I32)
        p.expect("]")
        p.set_attribute("branch_weights", ArrayAttr((if_true, if_false)), p.span_from(start))
    for group in ("trueTargetOperands", "falseTargetOperands"):
        p.expect(",")
        p.add_operands(group, *_target(p))


def _target(p: OpParser) -> tuple[list[Operand], list[Type]]:
    """`^bb1(%a, %b : i32, f32)`."""
    p.successor()
    if not p.accept("("):
        return [], []
    operands = p.operands()
    types = p.colon_types() if operands or p.at(":") else []
    p.expect(")")
    return operands, types


@syntax.directive("SwitchOpCases")
def switch_cases(
    p: OpParser,
    selector: Slot,
    default: Slot,
    default_operands: Slot,
    default_types: Slot,
    literals: Slot,
    targets: Slot,
    operands: Slot,
    types: Slot,
) -> None:
    p.expect_word("default")
    p.expect(":")
    passed = _target(p)
    default.set(p.form.successors[0])
    default_operands.set(passed[0])
    default_types.set(passed[1])
    values, cases, start = [], [], p.pos
    while p.accept(","):
        values.append(p.integer())
        p.expect(":")
        cases.append(_target(p))
    targets.set(list(p.form.successors[1:]))
    operands.set([case[0] for case in cases])
    types.set([case[1] for case in cases])
    if values and not isinstance(selector.type, IntegerType):
        literals.set(UNKNOWN_ATTR)
    elif values:
        shape = VectorType((len(values),), selector.type)
        literals.set(DenseElementsAttr(f"[{spell_list(values)}]", shape), p.span_from(start))


@syntax.op("spirv.mlir.loop spirv.mlir.selection", llvm=EVERY_VERSION)
def structured(p: OpParser) -> None:
    control = p.form.name.rpartition(".")[2] + "_control"
    if p.accept_word("control"):
        p.expect("(")
        bare_enum(p, control)
        p.expect(")")
    else:
        p.set_attribute(control, enum_attribute(p, control, 0))
    if p.catalog.version > 20 and p.accept("->"):
        p.add_results(p.types())
    p.region()
