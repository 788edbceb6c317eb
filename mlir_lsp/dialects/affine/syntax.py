"""The custom syntax of the affine dialect."""

import re

from mlir_lsp.catalog.versions import EVERY_VERSION
from mlir_lsp.codes.affine import AFFINE_MAP_MISMATCH
from mlir_lsp.codes.constraints import ATTRIBUTE_CONSTRAINT
from mlir_lsp.codes.control_flow import LOOP_BOUNDS
from mlir_lsp.dialects.shared.loop_syntax import carry, conditional_regions, induction_variable
from mlir_lsp.dialects.shared.prefetch import prefetch_hints
from mlir_lsp.ir.affine import AffineMap, IntegerSet, Symbol
from mlir_lsp.ir.attributes import (
    ArrayAttr,
    DenseElementsAttr,
    IntegerAttr,
    integer_attr,
)
from mlir_lsp.ir.base import Attribute
from mlir_lsp.ir.types import I32, I64, INDEX, MemRefType, RankedTensorType, VectorType
from mlir_lsp.syntax.parser.hooks import Syntax
from mlir_lsp.syntax.parser.op_parser import OpParser
from mlir_lsp.syntax.parser.parse_errors import Unreadable
from mlir_lsp.syntax.tree.form import Operand
from mlir_lsp.text.plurals import counted

syntax = Syntax()

_punctuation = re.compile(r"[(),]").finditer


def _inputs(p: OpParser, applied: AffineMap | IntegerSet) -> list[Operand]:
    """`(dimensions)[symbols]`, as many of each as the map or set has."""
    start = p.pos
    dims, symbols = p.operands("("), p.optional_operands("[")
    if (len(dims), len(symbols)) != (applied.dims, applied.symbols):
        message = (
            f"'{applied}' takes {counted(applied.dims, 'dimension')} and "
            f"{counted(applied.symbols, 'symbol')}, "
            f"but '{p.form.name}' gives it {len(dims)} and {len(symbols)}"
        )
        p.fail(message, p.span_from(start), AFFINE_MAP_MISMATCH)
    return dims + symbols


def _map(p: OpParser, name: str) -> AffineMap:
    start = p.pos
    found = p.attribute_of_kind(AffineMap, "an affine map")
    p.set_attribute(name, found, p.span_from(start))
    return found


def _subscripts(p: OpParser, name: str = "map") -> list[Operand]:
    start = p.pos
    found, inputs = p.subscripts()
    p.set_attribute(name, found, p.span_from(start))
    return inputs


def _memref_type(p: OpParser) -> MemRefType:
    return p.type_of_kind(MemRefType, "a ranked memref")


@syntax.op("affine.apply")
def apply(p: OpParser) -> None:
    p.add_operands("mapOperands", _inputs(p, _map(p, "map")), INDEX)
    p.attr_dict()
    p.add_results(INDEX)


@syntax.op("affine.min affine.max")
def extremum(p: OpParser) -> None:
    _map(p, "map")
    p.add_operands("operands", p.operands("(") + p.optional_operands("["), INDEX)
    p.attr_dict()
    p.add_results(INDEX)


@syntax.op("affine.load affine.store affine.vector_load affine.vector_store")
def access(p: OpParser) -> None:
    value = None
    if p.form.name.endswith("store"):
        value = p.operand()
        p.expect(",")
    memref = p.operand()
    p.add_operands("indices", _subscripts(p), INDEX)
    p.attr_dict()
    p.expect(":")
    memref_type = _memref_type(p)
    p.add_operands("memref", memref, memref_type)
    moved = memref_type.element
    if "vector" in p.form.name:
        p.expect(",")
        moved = p.type_of_kind(VectorType, "a vector")
    if value:
        p.add_operands("value", value, moved)
    else:
        p.add_results(moved)


@syntax.op("affine.prefetch")
def prefetch(p: OpParser) -> None:
    memref = p.operand()
    p.add_operands("indices", _subscripts(p), INDEX)
    prefetch_hints(p)
    p.attr_dict()
    p.expect(":")
    p.add_operands("memref", memref, _memref_type(p))


@syntax.op("affine.dma_start affine.dma_wait")
def dma(p: OpParser) -> None:
    starts = p.form.name == "affine.dma_start"
    buffers = []
    for name in ("src_map", "dst_map", "tag_map") if starts else ("tag_map",):
        buffers.append((p.operand(), _subscripts(p, name)))
        p.expect(",")
    counts = [p.operand()]
    if starts and p.accept(",") and p.at_operand():
        counts.append(p.operand())
        p.expect(",")
        counts.append(p.operand())
    for n, (memref, inputs) in enumerate(buffers):
        p.expect("," if n else ":")
        p.add_operands("operands", memref, _memref_type(p))
        p.add_operands("operands", inputs, INDEX)
    p.add_operands("operands", counts, INDEX)


def _bound(p: OpParser, name: str, combiner: str) -> None:
    combined = p.accept_word(combiner)
    start = p.pos
    inputs: list[Operand] = []
    if p.at_operand():
        found, inputs = AffineMap(0, 1, (Symbol(0),)), [p.operand()]
    elif p.at_integer():
        found = AffineMap(0, 0, (p.attribute_of_kind(IntegerAttr, "an integer", INDEX).value,))
    else:
        written = p.attribute(INDEX)
        if isinstance(written, IntegerAttr):
            found = AffineMap(0, 0, (written.value,))
        else:
            p.rewind(start)
            found = p.attribute_of_kind(AffineMap, "a value, an integer or an affine map")
            inputs = _inputs(p, found)
    if len(found.results) > 1 and not combined:
        p.fail(f"a bound with several results needs '{combiner}' before it", p.span_from(start))
    p.set_attribute(f"{name}Map", found, p.span_from(start))
    p.add_operands(f"{name}Operands", inputs, INDEX)


@syntax.op("affine.for")
def for_loop(p: OpParser) -> None:
    counter = induction_variable(p)
    p.expect("=")
    _bound(p, "lowerBound", "max")
    p.expect_word("to")
    _bound(p, "upperBound", "min")
    step = IntegerAttr(1, INDEX)
    if p.accept_word("step"):
        start = p.pos
        step = p.attribute_of_kind(IntegerAttr, "an integer", INDEX)
        if step.value < 0:
            p.fail("the step of 'affine.for' cannot be negative", p.span_from(start), LOOP_BOUNDS)
    p.set_attribute("step", step)
    p.region([counter, *carry(p, "iter_args", "inits")])
    p.attr_dict()


@syntax.op("affine.if", llvm=EVERY_VERSION)
def conditional(p: OpParser) -> None:
    start = p.pos
    condition = p.attribute_of_kind(IntegerSet, "an affine set")
    p.set_attribute("condition", condition, p.span_from(start))
    p.add_operands("operand#0", _inputs(p, condition), INDEX)
    conditional_regions(p)


def _flatten_bounds(text: str, combiner: str) -> tuple[str, list[int]]:
    """`(a, max(b, c))` as `(a,     b, c )`, and how many expressions each bound has."""
    flat, sizes, depth, grouped = list(text), [1], 0, False
    for match in _punctuation(text):
        at = match.start()
        if match[0] == "(":
            depth += 1
            head = text[:at].rstrip() if depth == 2 else ""
            if head.endswith(combiner) and head[: -len(combiner)].rstrip()[-1] in "(,":
                grouped = True
                first = len(head) - len(combiner)
                flat[first : at + 1] = " " * (at + 1 - first)
        elif match[0] == ")":
            depth -= 1
            if grouped and depth == 1:
                grouped, flat[at] = False, " "
        elif depth == 1:
            sizes.append(1)
        else:
            sizes[-1] += 1
    return "".join(flat), sizes if text[1:-1].strip() else []


def _parallel_bounds(p: OpParser, name: str, combiner: str) -> None:
    if not p.at("("):
        p.expected("'('")
    text, start, end = p.text, p.pos, p.group_end(p.pos, angles=False)
    flat, sizes = _flatten_bounds(text[start:end], combiner)
    p.switch_to(text[:start] + flat + text[end:])
    try:
        found, inputs = p.subscripts("(")
    finally:
        p.switch_to(text)
    groups = DenseElementsAttr(str(sizes) if sizes else "", RankedTensorType((len(sizes),), I32))
    p.set_attribute(f"{name}Map", found, (start, end))
    p.set_attribute(f"{name}Groups", groups, (start, end))
    p.add_operands("mapOperands", inputs, INDEX)


def _reduction(p: OpParser) -> Attribute:
    atomic = p.catalog.op("memref.atomic_rmw")
    kinds = atomic.attributes["kind"].enum if atomic and atomic.native else None
    if kinds is None:
        raise Unreadable
    start = p.pos
    kind = p.string()
    if kind not in kinds.cases:
        p.fail(f"'{kind}' is no kind of reduction", p.span_from(start), ATTRIBUTE_CONSTRAINT)
    return IntegerAttr(kinds.cases[kind])


@syntax.op("affine.parallel")
def parallel(p: OpParser) -> None:
    counters = p.listed("(", lambda: induction_variable(p))
    p.expect("=")
    _parallel_bounds(p, "lowerBounds", "max")
    p.expect_word("to")
    _parallel_bounds(p, "upperBounds", "min")
    start, steps = p.pos, [1] * len(counters)
    if p.accept_word("step"):
        written = p.subscripts("(")[0].results
        steps = [step for step in written if isinstance(step, int)]
        if len(steps) < len(written):
            p.fail("the steps of 'affine.parallel' are constants", p.span_from(start), LOOP_BOUNDS)
    p.set_attribute("steps", ArrayAttr(tuple(integer_attr(step, I64) for step in steps)))
    reductions = p.listed("(", lambda: _reduction(p)) if p.accept_word("reduce") else []
    p.set_attribute("reductions", ArrayAttr(tuple(reductions)))
    p.add_results(p.optional_arrow_types())
    p.region(counters)
    p.attr_dict()
