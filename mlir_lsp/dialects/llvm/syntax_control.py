"""Calls, exceptions and branches."""

from collections.abc import Sequence

from mlir_lsp.catalog.versions import EVERY_VERSION
from mlir_lsp.codes.constraints import TYPE_CONSTRAINT
from mlir_lsp.dialects.llvm import keywords, types
from mlir_lsp.dialects.shared.loop_syntax import branch_operands
from mlir_lsp.ir.attributes import ArrayAttr, DenseElementsAttr, StringAttr, integer_attr
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.types import IntegerType, VectorType
from mlir_lsp.syntax.declarative.directives import Slot, segment_sizes
from mlir_lsp.syntax.parser import functions
from mlir_lsp.syntax.parser.hooks import Syntax
from mlir_lsp.syntax.parser.op_parser import OpParser
from mlir_lsp.syntax.tree.form import Operand

syntax = Syntax()

Passed = tuple[list[Operand], list[Type]]


def _bundles(p: OpParser) -> list[Passed]:
    """An optional `["tag"(%a : i32), "other"()]`. Sets the tags."""
    tags: list[StringAttr] = []

    def bundle() -> Passed:
        tags.append(StringAttr(p.string()))
        start = p.pos
        p.expect("(")
        if p.accept(")"):
            return [], []
        p.rewind(start)
        return branch_operands(p)

    bundles = p.listed("[", bundle) if p.at("[") else []
    if tags:
        p.set_attribute("op_bundle_tags", ArrayAttr(tuple(tags)))
    return bundles


def _fill(operands: Slot, operand_types: Slot, lists: Sequence[Passed]) -> None:
    operands.set([each[0] for each in lists])
    operand_types.set([each[1] for each in lists])


@syntax.directive("OpBundles")
def bundles(p: OpParser, operands: Slot, operand_types: Slot, _: Slot) -> None:
    _fill(operands, operand_types, _bundles(p))


def _callee(p: OpParser) -> list[Operand]:
    """The pointer of an indirect call, if it is one."""
    if p.at_operand():
        return [p.operand()]
    if not p.at(("@", "#")):
        p.expected("a function such as '@name', or a pointer to one")
    p.named_attribute("callee")
    return []


def _variadic_type(p: OpParser) -> None:
    if p.accept_word("vararg"):
        p.expect("(")
        p.named_attribute("var_callee_type")
        p.expect(")")


def _call_tail(p: OpParser, group: str, pointer: list[Operand], arguments: list[Operand]) -> None:
    """Bundles, attributes, then `: !llvm.ptr, (i32 {attrs}) -> f32`."""
    has_bundles = p.catalog.version > 19
    passed = _bundles(p) if has_bundles else []
    p.attr_dict()
    p.expect(":")
    if pointer:
        p.add_operands(group, pointer, p.type())
        p.expect(",")
    start = p.pos
    signature = functions.signature(p)
    if signature.arguments:
        p.fail("a call's type lists types without names", signature.arguments[0].span)
    if types.VOID in signature.type.results:
        p.fail("a call that gives nothing is written '-> ()'", p.span_from(start), TYPE_CONSTRAINT)
    p.add_operands(group, arguments, signature.type.inputs)
    p.add_results(signature.type.results)
    for operands, operand_types in passed:
        p.add_operands("op_bundle_operands", operands, operand_types)
    if has_bundles:
        p.set_attribute("op_bundle_sizes", segment_sizes([each[0] for each in passed]))


@syntax.op("llvm.call", llvm=EVERY_VERSION)
def call(p: OpParser) -> None:
    keywords.calling_convention(p)
    keywords.tail_call_kind(p)
    pointer, arguments = _callee(p), p.operands("(")
    _variadic_type(p)
    _call_tail(p, "callee_operands", pointer, arguments)


@syntax.op("llvm.invoke", llvm=EVERY_VERSION)
def invoke(p: OpParser) -> None:
    keywords.calling_convention(p)
    pointer, arguments = _callee(p), p.operands("(")
    for word, group in (("to", "normalDestOperands"), ("unwind", "unwindDestOperands")):
        p.expect_word(word)
        p.successor()
        p.add_operands(group, *branch_operands(p))
    _variadic_type(p)
    _call_tail(p, "callee_operands", pointer, arguments)


@syntax.op("llvm.call_intrinsic")
def call_intrinsic(p: OpParser) -> None:
    start = p.pos
    p.set_attribute("intrin", StringAttr(p.string()), p.span_from(start))
    _call_tail(p, "args", [], p.operands("("))


@syntax.op("llvm.landingpad")
def landing_pad(p: OpParser) -> None:
    assert p.form.definition is not None
    keywords.flag(p, "cleanup")
    while p.accept("("):
        p.one_of(("catch", "filter"))
        p.add_operands(p.form.definition.operands[0].name, p.operand(), p.colon_type())
        p.expect(")")
    p.add_results(p.colon_type())


@syntax.directive("SwitchOpCases")
def switch_cases(
    p: OpParser, flag: Slot, values: Slot, targets: Slot, operands: Slot, operand_types: Slot
) -> None:
    numbers, successors = [], []

    def case() -> Passed:
        numbers.append(p.integer())
        p.expect(":")
        successors.append(p.successor())
        return branch_operands(p)

    _fill(operands, operand_types, p.listed("[", case))
    targets.set(successors)
    if numbers and isinstance(flag.type, IntegerType):
        wrapped = [integer_attr(number, flag.type).value for number in numbers]
        values.set(DenseElementsAttr(str(wrapped), VectorType((len(numbers),), flag.type)))


@syntax.directive("IndirectBrOpSucessors")
def indirect_targets(
    p: OpParser, _: Slot, targets: Slot, operands: Slot, operand_types: Slot
) -> None:
    successors = []

    def target() -> Passed:
        successors.append(p.successor())
        return branch_operands(p)

    _fill(operands, operand_types, p.listed("[", target))
    targets.set(successors)
