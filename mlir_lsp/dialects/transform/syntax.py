"""The custom syntax of the transform dialect and its extensions."""

from mlir_lsp.catalog.versions import EVERY_VERSION
from mlir_lsp.codes.parsing import TYPE_COUNT_MISMATCH
from mlir_lsp.ir.attributes import (
    DYNAMIC,
    UNIT,
    ArrayAttr,
    DenseArrayAttr,
    DictionaryAttr,
    IntegerAttr,
    OpaqueAttr,
    SymbolRefAttr,
)
from mlir_lsp.ir.base import Attribute
from mlir_lsp.ir.types import I64
from mlir_lsp.syntax.declarative.directives import Slot
from mlir_lsp.syntax.declarative.index_lists import int64
from mlir_lsp.syntax.parser.functions import function
from mlir_lsp.syntax.parser.hooks import Syntax
from mlir_lsp.syntax.parser.op_parser import OpParser
from mlir_lsp.syntax.tree.form import Operand

syntax = Syntax()

syntax.op("transform.named_sequence")(function)


@syntax.directive("SemiFunctionType")
def semi_function_type(p: OpParser, operand: Slot, results: Slot, optional: str = "true") -> None:
    """`(type) -> types`, or the bare type where the op may have no result."""
    if optional == "true" and not p.at("("):
        operand.set(p.type())
        return
    p.expect("(")
    operand.set(p.type())
    p.expect(")")
    p.expect("->")
    results.set(p.result_types() if results.name == "outputs" else p.type())


@syntax.directive("SequenceOpOperands")
def sequence_operands(p: OpParser, root: Slot, root_type: Slot, extra: Slot, types: Slot) -> None:
    if not p.at_operand():
        return
    first, *rest = p.operands()
    root.set(first)
    extra.set(rest)
    p.expect(":")
    bracketed = p.accept("(")
    first_type, *other_types = p.types()
    root_type.set(first_type)
    types.set(other_types)
    if bracketed:
        p.expect(")")


@syntax.directive("TransformMatchDims")
def positions(p: OpParser, listed: Slot, inverted: Slot, every: Slot) -> None:
    start = p.pos
    numbers: list[int] = []
    if p.accept_word("all"):
        every.set(UNIT)
    elif p.accept_word("except"):
        inverted.set(UNIT)
        numbers = p.listed("(", lambda: int64(p))
    else:
        numbers = p.separated(lambda: int64(p))
    listed.set(DenseArrayAttr(I64, tuple(numbers)), p.span_from(start))


@syntax.directive("ForeachMatchSymbols")
def match_symbols(p: OpParser, matchers: Slot, actions: Slot) -> None:
    def pair() -> tuple[SymbolRefAttr, SymbolRefAttr]:
        matcher = p.symbol_ref()
        p.expect("->")
        return matcher, p.symbol_ref()

    start = p.pos
    pairs = p.separated(pair)
    matchers.set(ArrayAttr(tuple(matcher for matcher, _ in pairs)), p.span_from(start))
    actions.set(ArrayAttr(tuple(action for _, action in pairs)), p.span_from(start))


@syntax.directive("ApplyRegisteredPassOptions")
def pass_options(p: OpParser, options: Slot, dynamic: Slot) -> None:
    operands: list[Operand] = []
    entries: dict[str, Attribute] = {}

    def value() -> Attribute:
        if p.at_operand():
            operands.append(p.operand())
            return OpaqueAttr("transform.param_operand", f"<index = {len(operands) - 1}>")
        if not p.at("["):
            return p.attribute()
        p.descend()
        items = p.listed("[", value)
        p.depth -= 1
        return ArrayAttr(tuple(items))

    def entry() -> None:
        start = p.pos
        key = p.word_or_string("an option's name")
        if key in entries:
            p.fail(f"the option '{key}' is given twice", p.span_from(start))
        p.expect("=")
        entries[key] = value()

    p.listed("{", entry)
    options.set(DictionaryAttr(tuple((key, entries[key]) for key in sorted(entries))))
    dynamic.set(operands)


@syntax.directive("ContinuousTileSizeTypes MultitileSizesTypes")
def size_types(p: OpParser, target: Slot, *results: Slot) -> None:
    start = p.pos
    found = p.function_type()
    if len(found.inputs) != 1 or len(found.results) != 1:
        message = "expected the type of the target, and one type for all the results"
        p.fail(message, p.span_from(start), TYPE_COUNT_MISMATCH)
    target.set(found.inputs)
    for result in results:
        result.set(found.results)


@syntax.directive("AlternativesOpSelectedRegion")
def selected_region(p: OpParser, number: Slot, parameter: Slot) -> None:
    if p.at_operand():
        parameter.set(p.operand())
    else:
        number.set(IntegerAttr(int64(p)))


@syntax.op("transform.structured.split", llvm=EVERY_VERSION)
def split(p: OpParser) -> None:
    target = p.operand()
    p.expect_word("after")
    dynamic = p.operand() if p.at_operand() else None
    p.set_attribute("static_chunk_sizes", IntegerAttr(DYNAMIC if dynamic else int64(p)))
    p.attr_dict()
    type_ = p.colon_type()
    p.add_operands("target", target, type_)
    if dynamic:
        p.expect(",")
        p.add_operands("dynamic_chunk_sizes", dynamic, p.type())
    p.add_results([type_] * (2 if p.catalog.version == 19 else 1))
