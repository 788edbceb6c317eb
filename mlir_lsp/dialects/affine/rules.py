"""Affine maps against the operands and memrefs that they are applied to."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.analysis.remedies import Cast
from mlir_lsp.catalog.versions import EVERY_VERSION, since
from mlir_lsp.codes.affine import AFFINE_INPUT, AFFINE_MAP_MISMATCH, INDEX_BASIS
from mlir_lsp.codes.constraints import TYPE_CONSTRAINT, TYPE_RELATION, WRONG_COUNT
from mlir_lsp.codes.parsing import SYNTAX
from mlir_lsp.dialects.affine.validity import Scope
from mlir_lsp.ir.affine import AffineMap, IntegerSet
from mlir_lsp.ir.attributes import DYNAMIC
from mlir_lsp.ir.base import differ
from mlir_lsp.ir.types import INDEX, MemRefType, element_of
from mlir_lsp.syntax.tree.finding import Finding, Note, only_newer
from mlir_lsp.syntax.tree.form import Form, Operand, Reading
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.text.plurals import counted
from mlir_lsp.verify.rules import Rules

rules = Rules()

_ACCESSES = "affine.load affine.store affine.vector_load affine.vector_store affine.prefetch"
_SCOPED = f"{_ACCESSES} affine.for affine.if affine.parallel affine.dma_start affine.dma_wait"
_DMA_MAPS = {"affine.dma_start": ("src_map", "dst_map", "tag_map"), "affine.dma_wait": ("tag_map",)}


class Application(NamedTuple):
    attribute: str
    applied: AffineMap | IntegerSet
    inputs: Sequence[Operand]


def _arity(form: Form, attribute: str) -> int:
    found = form.attributes.get(attribute)
    return found.dims + found.symbols if isinstance(found, AffineMap) else 0


def _inputs_by_attribute(form: Form) -> dict[str, Sequence[Operand]]:
    operands = form.operands
    if form.name == "affine.for":
        return {f"{n}Map": form.group(f"{n}Operands") for n in ("lowerBound", "upperBound")}
    if form.name == "affine.parallel":
        split = _arity(form, "lowerBoundsMap")
        return {"lowerBoundsMap": operands[:split], "upperBoundsMap": operands[split:]}
    if form.name in _DMA_MAPS:
        found, start = {}, 1
        for name in _DMA_MAPS[form.name]:
            found[name] = operands[start : start + _arity(form, name)]
            start += len(found[name]) + 1
        return found
    if form.name == "affine.if":
        return {"condition": operands}
    return {"map": form.group("indices") if form.group("memref") else operands}


def _applications(form: Form) -> Iterator[Application]:
    for name, inputs in _inputs_by_attribute(form).items():
        if isinstance(applied := form.attributes.get(name), AffineMap | IntegerSet):
            yield Application(name, applied, inputs)


@rules.local(
    AFFINE_MAP_MISMATCH, on=f"{_SCOPED} affine.apply affine.min affine.max", llvm=EVERY_VERSION
)
def map_inputs(form: Form) -> Iterator[Finding]:
    for name, applied, inputs in _applications(form):
        if len(inputs) != applied.dims + applied.symbols and form.name != "affine.parallel":
            takes = counted(applied.dims + applied.symbols, "input")
            message = f"'{applied}' takes {takes}, but '{form.name}' gives it {len(inputs)}"
            yield Finding(form.attribute_span(name), message)
        for use in inputs:
            if differ(use.type, INDEX):
                message = f"an affine input of '{form.name}' must be 'index', not '{use.type}'"
                yield Finding(use.span, message, (), Cast(use, INDEX), TYPE_CONSTRAINT)


@rules.local(AFFINE_MAP_MISMATCH, on="affine.apply affine.min affine.max affine.for")
def map_results(form: Form) -> Iterator[Finding]:
    single = form.name == "affine.apply"
    for name, applied, _ in _applications(form):
        count = len(applied.results) if isinstance(applied, AffineMap) else 1
        since_when = 21 if form.name == "affine.for" else 20
        if count != 1 if single else not count and form.catalog.version >= since_when:
            wanted = "exactly" if single else "at least"
            message = f"'{form.name}' needs a map with {wanted} one result, not {count}"
            yield Finding(form.attribute_span(name), message)


@rules.local(AFFINE_MAP_MISMATCH, on=_ACCESSES)
def subscript_count(form: Form) -> Iterator[Finding]:
    memref, found = form.operand("memref").type, form.attributes.get("map")
    if not isinstance(memref, MemRefType) or not isinstance(found, AffineMap):
        return
    if len(found.results) != memref.rank:
        wanted = counted(memref.rank, "subscript")
        message = f"'{memref}' takes {wanted}, but '{form.name}' has {len(found.results)}"
        yield Finding(form.attribute_span("map"), message)


@rules.local(TYPE_RELATION, on="affine.load affine.store affine.vector_load affine.vector_store")
def element_type(form: Form) -> Iterator[Finding]:
    memref, stored = form.operand("memref").type, form.optional_operand("value")
    moved = stored.type if stored else form.result_type
    by_vector = "vector" in form.name
    if isinstance(memref, MemRefType) and differ(
        memref.element, element_of(moved) if by_vector else moved
    ):
        message = f"'{form.name}' moves '{moved}', but '{memref}' holds '{memref.element}'"
        remedy = Cast(stored, memref.element) if stored and not by_vector else None
        span = form.type_span(stored) if stored else form.result_span()
        yield Finding(span, message, remedy=remedy)


@rules.local(WRONG_COUNT, on=_DMA_MAPS)
def dma_operands(form: Form) -> Iterator[Finding]:
    position = 0
    for name in _DMA_MAPS[form.name]:
        if not isinstance(form.attributes.get(name), AffineMap):
            return
        buffer = form.operands[position] if position < len(form.operands) else None
        if buffer and buffer.type.understood and not isinstance(buffer.type, MemRefType):
            message = f"'{form.name}' needs a memref here, not '{buffer.type}'"
            yield Finding(buffer.span, message, code=TYPE_CONSTRAINT)
        position += 1 + _arity(form, name)
    if form.name == "affine.dma_start" and len(form.operands) - position not in (1, 3):
        message = (
            "'affine.dma_start' takes a length after its buffers, then no stride or two values"
        )
        yield Finding(form.name_span, message)


def _invalid_input(op: Op, use: Operand, role: str) -> Finding:
    value = op.operands[use.index]
    assert value is not None
    reason = {
        "dimension": "an affine loop's counter, a symbol, or an affine function of those",
        "symbol": "a value that stays the same throughout the enclosing function or affine scope",
    }[role]
    message = f"'{op.name}' uses '{value.spelling}' as a {role}, which must be {reason}"
    return Finding(use.span, message, (Note(value.binding.span, "defined here", value.op),))


@rules.contextual(
    AFFINE_INPUT, on=_SCOPED, when=lambda form: len(form.operands) > 0, llvm=EVERY_VERSION
)
def valid_inputs(op: Op, ctx: Context) -> Iterator[Finding]:
    scope = Scope(ctx)
    for _, applied, inputs in _applications(op.form):
        # Before LLVM 21, an access could also use a dimension as a symbol.
        is_lax = op.form.catalog.version < 21 and op.name in _ACCESSES.split()
        dims = len(inputs) if is_lax or op.name in _DMA_MAPS else applied.dims
        for n, use in enumerate(inputs):
            value = ctx.value(use)
            if value is None or value.type is not INDEX:
                continue
            if (scope.is_dimension(value) if n < dims else scope.is_symbol(value)) is False:
                yield _invalid_input(op, use, "dimension" if n < dims else "symbol")
                return


@rules.contextual(
    AFFINE_INPUT,
    on="affine.apply",
    when=lambda f: getattr(f.attributes["map"], "symbols", 0),
    llvm=since(21),
)
def applied_symbols(op: Op, ctx: Context) -> Iterator[Finding]:
    scope = Scope(ctx)
    for _, applied, inputs in _applications(op.form):
        for use in inputs[applied.dims :]:
            value = op.operands[use.index]
            if scope.is_symbol(value) is False and scope.is_dimension(value):
                yield _invalid_input(op, use, "symbol")
                return


@rules.local(INDEX_BASIS, on="affine.delinearize_index affine.linearize_index")
def basis(form: Form) -> Iterator[Finding]:
    sizes, span = form.integers("static_basis") or (), form.attribute_span("static_basis")
    splits = form.name == "affine.delinearize_index"
    parts = len(form.result_types if splits else form.group("multi_index"))
    if parts - len(sizes) not in (0, 1):
        message = (
            f"a basis of {counted(len(sizes), 'size')} serves {len(sizes)} or {len(sizes) + 1} "
            f"indices, but '{form.name}' has {parts}"
        )
        yield Finding(span, message)
    elif (dynamic := sizes.count(DYNAMIC)) != (given := len(form.group("dynamic_basis"))):
        yield Finding(span, f"the basis has {counted(dynamic, 'dynamic size')}, but {given} given")
    elif splits and any(DYNAMIC < size <= 0 for size in sizes):
        yield Finding(span, f"each size in the basis of '{form.name}' must be positive")


class SecondOfGroup(NamedTuple):
    """The remedy for a subscript whose group of results an earlier subscript has named."""


def _has_numbered_subscript(form: Form) -> bool:
    numbered = (use.span[1] > use.span[0] + 1 for use in form.group("indices")[1:])
    return form.reading is Reading.CUSTOM and any(numbered)


@rules.contextual(SYNTAX, on=_ACCESSES, when=_has_numbered_subscript, llvm=EVERY_VERSION)
def one_mention_of_each_group(op: Op, _: Context) -> Iterator[Finding]:
    """MLIR prints `[%r#0, %r#1]`, but takes the second `%r` for the first and stops at its `#`."""
    seen = set()
    for use in sorted(op.form.group("indices"), key=lambda use: use.span):
        name = op.names[use.mention]
        if name in seen and use.span[1] > use.span[0] + 1:
            if op.form.catalog.admits_newer:
                yield only_newer(use.span)._replace(remedy=SecondOfGroup())
                return
            message = f"MLIR cannot read a second '%{name}#' among subscripts"
            message += "; give each result a name of its own"
            yield Finding(use.span, message, remedy=SecondOfGroup())
            return
        seen.add(name)
