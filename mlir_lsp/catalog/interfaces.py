"""Which ops are plain functions, calls and returns, by their interfaces and their parts."""

from collections.abc import Sequence

from mlir_lsp.catalog.model import OpDef, ValueDef
from mlir_lsp.catalog.spellings import AnyAttribute


def is_function(op: OpDef) -> bool:
    has_one_body = len(op.regions) == 1 and not op.regions[0].variadic
    return "FunctionOpInterface" in op.traits and has_one_body and not (op.operands or op.results)


def callee_attribute(op: OpDef) -> str:
    """For a call whose operands and results are all its callee's; otherwise empty."""
    required = [each for each in op.attributes.values() if each.required]
    if "CallOpInterface" not in op.traits or len(required) != 1 or not _only_passes_values(op):
        return ""
    spelling = required[0].spelling
    is_symbol = isinstance(spelling, AnyAttribute) and spelling.cpp_class.endswith("SymbolRefAttr")
    return required[0].name if is_symbol and _is_one_list(op.results) else ""


def is_return(op: OpDef) -> bool:
    return "ReturnLike" in op.traits and _only_passes_values(op) and not op.results


def _only_passes_values(op: OpDef) -> bool:
    return _is_one_list(op.operands) and not (op.regions or op.successors)


def _is_one_list(values: Sequence[ValueDef]) -> bool:
    return len(values) == 1 and values[0].arity != "nested"
