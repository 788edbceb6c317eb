"""Ops that combine elements: reductions, scans, contractions and outer products."""

from mlir_lsp.catalog.versions import EVERY_VERSION
from mlir_lsp.codes.vector import COMBINING_KIND, CONTRACTION_MISMATCH, REDUCTION_MISMATCH
from mlir_lsp.dialects.vector.contractions import indexing_maps, loop_sizes
from mlir_lsp.dialects.vector.shapes import (
    sizes_of,
    vector_of,
    vector_operand,
    vector_or_scalar,
    vector_result,
)
from mlir_lsp.ir.affine import AffineMap
from mlir_lsp.ir.attributes import ArrayAttr, DialectAttr
from mlir_lsp.ir.base import differ
from mlir_lsp.ir.types import (
    FloatType,
    IndexType,
    IntegerType,
    OpaqueType,
    VectorType,
    element_of,
)
from mlir_lsp.syntax.tree.finding import Finding, Note
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.text.plurals import counted
from mlir_lsp.verify.rules import Findings, Rules
from mlir_lsp.verify.values import result_of, span_of
from mlir_lsp.verify.wording import wrong_type

rules = Rules()

_ROLES = ("left operand", "right operand", "accumulator")


@rules.local(REDUCTION_MISMATCH, on="vector.multi_reduction", llvm=EVERY_VERSION)
def reduced_type(form: Form) -> Findings:
    source, dims = vector_operand(form, "source"), form.integers("reduction_dims") or ()
    kept = [size for dim, size in enumerate(sizes_of(source)) if dim not in dims]
    wanted = vector_or_scalar(kept, source.element)
    if differ(wanted, form.result_type):
        yield wrong_type(result_of(form), wanted, f", as it reduces the dimensions {list(dims)}")


@rules.local(REDUCTION_MISMATCH, on="vector.reduction")
def reduced_rank(form: Form) -> Findings:
    source = vector_operand(form, "vector")
    if source.rank > 1:
        message = f"'{form.name}' takes one dimension; '{source}' needs 'vector.multi_reduction'"
        yield Finding(span_of(form, source), message)


@rules.local(REDUCTION_MISMATCH, on="vector.scan")
def scanned_shape(form: Form) -> Findings:
    source, initial = vector_operand(form, "source"), vector_operand(form, "initial_value")
    axis = form.integer("reduction_dim") or 0
    kept = [size for dim, size in enumerate(sizes_of(source)) if dim != axis]
    wanted = vector_of(kept, initial.element)
    if axis >= source.rank:
        message = f"'{form.name}' runs along dimension {axis}, which '{source}' does not have"
        yield Finding(form.attribute_span("reduction_dim"), message)
    elif wanted.shape != initial.shape:
        message = f"the initial value of '{form.name}' must be '{wanted}', but is '{initial}'"
        yield Finding(span_of(form, initial), message)


@rules.local(CONTRACTION_MISMATCH, on="vector.contract")
def contraction(form: Form) -> Findings:
    maps, iterators = indexing_maps(form), form.attributes.get("iterator_types")
    lhs = vector_operand(form, "lhs")
    if isinstance(lhs.element, IntegerType) and lhs.element.sign:
        yield Finding(span_of(form, lhs), f"'{form.name}' needs signless integers, not '{lhs}'")
    elif maps is not None and isinstance(iterators, ArrayAttr):
        kinds = [item.get("value") for item in iterators.items if isinstance(item, DialectAttr)]
        if len(kinds) == len(iterators.items):
            fault = _map_fault(form, maps, len(kinds)) or _loop_fault(form, maps, kinds)
            if fault := fault or _size_fault(form, maps):
                yield fault


def _map_fault(form: Form, maps: list[AffineMap], loops: int) -> Finding | None:
    span = form.attribute_span("indexing_maps")
    if len(maps) != len(_ROLES):
        return Finding(span, f"'{form.name}' needs 3 maps, one for each operand, not {len(maps)}")
    for role, operand, found in zip(_ROLES, form.operands, maps, strict=True):
        rank = len(sizes_of(operand.type))
        if found.symbols or found.dims != loops:
            need = f"take {counted(loops, 'dimension')}, one for each iterator, and no symbols"
        elif len(found.results) != rank:
            need = f"have {counted(rank, 'result')} for '{operand.type}'"
        elif not found.is_projected_permutation():
            need = "have only dimensions as results, and none twice"
        else:
            continue
        return Finding(span, f"the map of the {role} of '{form.name}' must {need}, but is {found}")
    return None


def _loop_fault(form: Form, maps: list[AffineMap], kinds: list[object]) -> Finding | None:
    left, right, _ = (set(each.dim_positions or ()) for each in maps)
    reduced = {loop for loop in left & right if kinds[loop] == "reduction"}
    if not reduced:
        message = f"'{form.name}' needs a \"reduction\" loop along which both operands run"
        return Finding(form.attribute_span("iterator_types"), message)
    if unused := set(range(len(kinds))) - left - right:
        message = f"neither operand of '{form.name}' runs along the loop d{min(unused)}"
        return Finding(form.attribute_span("indexing_maps"), message)
    if isinstance(form.result_type, VectorType) != (len(reduced) < len(kinds)):
        wanted = "a vector" if len(reduced) < len(kinds) else "a scalar, as every loop is reduced"
        message = f"the result of '{form.name}' must be {wanted}, but is '{form.result_type}'"
        return Finding(form.result_span(), message)
    return None


def _size_fault(form: Form, maps: list[AffineMap]) -> Finding | None:
    lhs, rhs, acc = form.operands
    loops, result = loop_sizes(form, maps), form.result_type
    for loop, size in zip(maps[0].dim_positions or (), sizes_of(lhs.type), strict=True):
        if size.length != loops[loop].length:
            message = (
                f"the loop d{loop} of '{form.name}' has size {size} in '{lhs.type}', "
                f"but {loops[loop]} in '{rhs.type}'"
            )
            return Finding(form.type_span(rhs), message, (Note(form.type_span(lhs), "the other"),))
    if isinstance(result, VectorType):
        wanted = vector_of((loops[loop] for loop in maps[2].dim_positions or ()), result.element)
        if wanted.shape != result.shape:
            return wrong_type(result_of(form), wanted)
    if any(isinstance(each, VectorType) for each in (acc.type, result)) and differ(
        acc.type, result
    ):
        return wrong_type(result_of(form), acc.type, ", the type of its accumulator")
    return None


@rules.local(CONTRACTION_MISMATCH, on="vector.outerproduct")
def outer_product(form: Form) -> Findings:
    lhs, rhs, result = vector_operand(form, "lhs"), form.operand("rhs").type, vector_result(form)
    wanted, acc = (
        vector_of(sizes_of(lhs) + sizes_of(rhs), lhs.element),
        form.optional_operand("acc"),
    )
    if odd := next((t for t in (lhs, rhs) if isinstance(t, VectorType) and t.rank != 1), None):
        yield Finding(span_of(form, odd), f"'{form.name}' takes one dimension, but has '{odd}'")
    elif isinstance(rhs, VectorType) and lhs.scalable and not rhs.scalable:
        message = f"'{lhs}' is scalable, so the right operand of '{form.name}' must be too"
        yield Finding(span_of(form, rhs), message)
    elif wanted.shape != result.shape:
        yield wrong_type(result_of(form), wanted)
    elif acc and differ(acc.type, result):
        yield wrong_type(result_of(form), acc.type, ", the type of its accumulator")


@rules.local(COMBINING_KIND, on="vector.reduction vector.scan vector.contract vector.outerproduct")
def combining_kind(form: Form) -> Findings:
    kind = form.keyword("kind") if "kind" in form.attributes else "add"
    result = form.result_type
    unwraps = isinstance(result, VectorType) and form.name != "vector.reduction"
    element = element_of(result) if unwraps else result
    if kind is None or isinstance(element, OpaqueType):
        return
    is_float, is_integer = (
        isinstance(element, FloatType),
        isinstance(element, IntegerType | IndexType),
    )
    if kind in ("add", "mul"):
        fits, wanted = is_float or is_integer, "numbers"
    else:
        fits, wanted = (is_float, "floats") if kind.endswith("f") else (is_integer, "integers")
    if not fits:
        message = f"the kind '{kind}' of '{form.name}' combines {wanted}, not '{element}'"
        yield Finding(form.attribute_span("kind"), message)
