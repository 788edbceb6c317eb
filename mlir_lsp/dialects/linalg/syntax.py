"""The custom syntax of linalg's structured ops."""

from mlir_lsp.catalog.versions import EVERY_VERSION
from mlir_lsp.codes.constraints import ATTRIBUTE_CONSTRAINT
from mlir_lsp.dialects.linalg.named import NAMES, takes_maps
from mlir_lsp.dialects.linalg.payload import PAYLOAD
from mlir_lsp.ir.attributes import (
    ArrayAttr,
    DenseArrayAttr,
    DialectAttr,
    DictionaryAttr,
    StringAttr,
)
from mlir_lsp.ir.base import Attribute, Type
from mlir_lsp.ir.types import I64, RankedTensorType
from mlir_lsp.syntax.declarative.nodes import stripped_attribute
from mlir_lsp.syntax.parser.hooks import Syntax
from mlir_lsp.syntax.parser.op_parser import OpParser
from mlir_lsp.syntax.tree.form import Operand

syntax = Syntax()

_ITERATORS: dict[Attribute, Attribute] = {
    StringAttr(word): DialectAttr("linalg.iterator_type", (("value", word),), f"<{word}>")
    for word in ("parallel", "reduction")
}


def _dictionary(p: OpParser) -> None:
    """Attributes in braces, or an alias for them."""
    if p.at("{"):
        p.attr_dict()
        return
    start = p.pos
    for name, value in p.attribute_of_kind(DictionaryAttr, "attributes in braces").entries:
        p.set_attribute(name, value, p.span_from(start))


def _typed_operands(p: OpParser, keyword: str) -> tuple[list[Operand], list[Type]]:
    if not p.accept_word(keyword):
        return [], []
    p.expect("(")
    operands, types = p.operands(), p.colon_types()
    p.expect(")")
    return operands, types


def _leading_attributes(p: OpParser) -> None:
    if p.accept("<"):
        _dictionary(p)
        p.expect(">")
    p.attr_dict()


def _implied_body(p: OpParser) -> None:
    """A region that is not written, yet has its one block."""
    p.absent_region().implicit_terminator = True


def _ins_and_outs(p: OpParser) -> None:
    _leading_attributes(p)
    p.add_operands("inputs", *_typed_operands(p, "ins"))
    p.add_operands("outputs", *_typed_operands(p, "outs"))


@syntax.op(NAMES, llvm=EVERY_VERSION)
def named(p: OpParser) -> None:
    _ins_and_outs(p)
    if not p.groups["outputs"]:
        p.expected("'outs'" if p.groups["inputs"] else "'ins' or 'outs'")
    p.attr_dict()
    p.add_results(p.optional_arrow_types())
    _implied_body(p)


@syntax.op("linalg.matmul linalg.batch_matmul linalg.batch_reduce_matmul linalg.contract")
def with_maps(p: OpParser) -> None:
    if takes_maps(p.form.definition) and p.accept_word("indexing_maps"):
        p.expect("=")
        p.named_attribute("indexing_maps")
    named(p)


@syntax.op("linalg.elementwise")
def elementwise(p: OpParser) -> None:
    start = p.pos
    if p.at("<") and p.catalog.admits_newer:
        kind = stripped_attribute(p, "linalg.elementwise_kind")
        p.set_attribute("kind", kind, p.span_from(start))
        p.note_newer(p.span_from(start))
    else:
        p.expect_word("kind")
        p.expect("=")
        p.named_attribute("kind")
    with_maps(p)


def _iterators(p: OpParser, written: ArrayAttr) -> ArrayAttr:
    """The custom form spells them as strings, and in no other way."""
    for item in written.items:
        if item not in _ITERATORS and item.understood:
            message = (
                f"""an iterator of 'linalg.generic' is "parallel" or "reduction", not {item}"""
            )
            p.fail(message, p.form.attribute_span("iterator_types"), ATTRIBUTE_CONSTRAINT)
    return ArrayAttr(tuple([_ITERATORS.get(item, item) for item in written.items]))


@syntax.op("linalg.generic")
def generic(p: OpParser) -> None:
    _dictionary(p)
    iterators = p.form.attributes.get("iterator_types")
    if isinstance(iterators, ArrayAttr):
        p.set_attribute("iterator_types", _iterators(p, iterators))
    _ins_and_outs(p)
    if p.accept_word("attrs"):
        p.expect("=")
        p.attr_dict()
    p.region().implicit_terminator = False
    p.add_results(p.optional_arrow_types())


@syntax.op("linalg.yield")
def yield_(p: OpParser) -> None:
    values = p.operands()
    p.attr_dict()
    p.add_operands("values", values, p.colon_types() if values else [])


def _destination_style(p: OpParser, numbers: str = "") -> None:
    """Operands, with a result for each tensor among the outputs, then a list of numbers."""
    _leading_attributes(p)
    # With no group named, the operands are split by their number, as LLVM does here.
    p.add_operands("", *_typed_operands(p, "ins"))
    operands, types = _typed_operands(p, "outs")
    p.add_operands("", operands, types)
    p.add_results([type_ for type_ in types if isinstance(type_, RankedTensorType)])
    if numbers:
        p.expect_word(numbers)
        p.expect("=")
        start = p.pos
        values = tuple(p.listed("[", p.integer))
        p.set_attribute(numbers, DenseArrayAttr(I64, values), p.span_from(start))
    p.attr_dict()


def _with_body(p: OpParser, numbers: str = "") -> None:
    """The body is one op in braces before the operands, or a region after them."""
    is_short = p.accept("{")
    if is_short:
        start = p.pos
        p.word("an op's name")
        if p.at("{"):
            p.dictionary()
        p.form.attribute_spans[PAYLOAD] = p.span_from(start)
        p.expect("}")
    _destination_style(p, numbers)
    if is_short:
        _implied_body(p)
        return
    arguments = p.listed("(", lambda: p.typed_argument(True)) if p.at("(") else []
    p.region(arguments).implicit_terminator = False


@syntax.op("linalg.map")
def map_(p: OpParser) -> None:
    _with_body(p)


@syntax.op("linalg.reduce")
def reduce(p: OpParser) -> None:
    _with_body(p, "dimensions")


@syntax.op("linalg.transpose")
def transpose(p: OpParser) -> None:
    _destination_style(p, "permutation")
    _implied_body(p)


@syntax.op("linalg.broadcast")
def broadcast(p: OpParser) -> None:
    _destination_style(p, "dimensions")
    _implied_body(p)
