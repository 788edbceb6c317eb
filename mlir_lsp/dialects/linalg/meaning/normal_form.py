"""One spelling for bodies that compute the same bits: cast chains merged, operands in order."""

from mlir_lsp.catalog.catalog import Catalog
from mlir_lsp.dialects.linalg.meaning.terms import Term
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.types import I1, INDEX, FloatType, bit_width

_EXTENSIONS = ("arith.extsi", "arith.extui")
_TO_FLOAT = ("arith.sitofp", "arith.uitofp")
_FROM_FLOAT = ("arith.fptosi", "arith.fptoui")
_NARROWEST_INDEX = 32


def _is_commutative(name: str, catalog: Catalog) -> bool:
    definition = catalog.op(name)
    return definition is not None and "IsCommutative" in definition.traits


def normalize(term: Term, catalog: Catalog) -> Term:
    operands = tuple(normalize(operand, catalog) for operand in term.operands)
    if term.detail is None and len(operands) == 1:
        return _cast(term.op, operands[0], term.type)
    name = "arith.andi" if term.op == "arith.muli" and term.type is I1 else term.op
    if len(operands) == 2 and _is_commutative(name, catalog):
        operands = tuple(sorted(operands, key=_order))
    return Term(name, term.type, operands, term.detail)


def _order(term: Term) -> list[tuple[str, str]]:
    # Leaves first, so that a cast on one side does not change the order.
    nodes = sorted(term.walk(), key=lambda node: bool(node.operands))
    return [(node.op, f"{node.detail} {node.type}") for node in nodes]


def _cast(name: str, source: Term, target: Type) -> Term:
    """Any unary op, merged with the cast that gives its operand where that loses nothing."""
    if name == "arith.bitcast" and source.type is target:
        return source
    narrows_index = source.type is INDEX and (bit_width(target) or 64) <= _NARROWEST_INDEX
    if name == "arith.index_castui" and narrows_index:
        name = "arith.index_cast"
    if len(source.operands) == 1 and source.detail is None:
        origin = source.operands[0]
        merged = _merged(name, source.op, origin.type, source.type, target)
        if merged is not None:
            return origin if origin.type is target else _cast(merged, origin, target)
    return Term(name, target, (source,))


def _merged(outer: str, inner: str, origin: Type, middle: Type, target: Type) -> str | None:
    """The one cast from `origin` to `target` that equals the two."""
    if outer == inner and outer in ("arith.bitcast", "arith.trunci", *_EXTENSIONS):
        return outer
    start, end = bit_width(origin), bit_width(target)
    if not start or not end:
        return None
    if inner in _EXTENSIONS:
        if outer == "arith.trunci":
            return inner if end > start else outer
        is_signed = inner == "arith.extsi"
        if outer == "arith.sitofp" or (outer == "arith.uitofp" and not is_signed):
            return _TO_FLOAT[not is_signed]
        return inner if outer == "arith.extsi" else None
    if not isinstance(middle, FloatType):
        return None
    resizes = outer in ("arith.extf", "arith.truncf")
    if inner == "arith.extf" and isinstance(origin, FloatType) and _holds(middle, origin):
        if resizes and (start != end or origin is target):
            return "arith.extf" if end > start else "arith.truncf"
        return outer if outer in _FROM_FLOAT else None
    if inner in _TO_FLOAT and resizes and _is_ieee(middle) and _is_ieee(target):
        is_exact = start - (inner == "arith.sitofp") <= middle.format.precision
        return inner if is_exact and start <= middle.format.bias else None
    return None


def _is_ieee(type_: Type) -> bool:
    return isinstance(type_, FloatType) and type_.format.has_infinity


def _holds(wide: FloatType, narrow: FloatType) -> bool:
    """Whether every value of one type is one of the other."""
    a, b = wide.format, narrow.format
    covers = a.exponent_bits > b.exponent_bits or (
        a.exponent_bits == b.exponent_bits and b.has_infinity
    )
    return a.has_infinity and b.has_zero and covers and a.precision >= b.precision
