"""Tensor descriptors and their encodings, with the defaults filled in."""

from typing import Any

from mlir_lsp.codes.parsing import INVALID_TYPE
from mlir_lsp.dialects.xegpu.descriptors import descriptor_fault
from mlir_lsp.ir.attributes import DialectAttr, IntegerAttr
from mlir_lsp.ir.base import Attribute, Type
from mlir_lsp.ir.types import I1, I64, DialectType
from mlir_lsp.syntax.declarative.directives import Slot
from mlir_lsp.syntax.declarative.index_lists import dynamic_index_list
from mlir_lsp.syntax.parser.hooks import Syntax
from mlir_lsp.syntax.parser.op_parser import OpParser

syntax = Syntax()

_BLOCK = "xegpu.block_tdesc_attr"
_DEFAULTS: dict[str, dict[str, Any]] = {
    _BLOCK: {"memory_space": "global", "array_length": 1, "boundary_check": "true"},
    "xegpu.scatter_tdesc_attr": {"memory_space": "global", "chunk_size": 1},
}


@syntax.attribute(_DEFAULTS)
def encoding(p: OpParser, name: str) -> Attribute | None:
    defaults = _DEFAULTS[name]
    given: dict[str, Any] = {}

    def setting() -> None:
        key = p.one_of(defaults.keys() - given.keys())
        p.expect("=")
        value: Any = p.accept_one_of(("global", "slm")) or p.attribute()
        if isinstance(value, IntegerAttr) and value.type in (I1, I64):
            value = value.exact_text if value.type is I1 else value.value
        given[key] = value

    p.listed("<", setting)
    if any(type(value) is not type(defaults[key]) for key, value in given.items()):
        return None
    settings = defaults | given
    changed = [f"{key} = {value}" for key, value in settings.items() if value != defaults[key]]
    return DialectAttr(name, tuple(settings.items()), f"<{', '.join(changed)}>")


@syntax.type("xegpu.tensor_desc")
def tensor_descriptor(p: OpParser, name: str) -> Type | None:
    start = p.pos
    p.expect("<")
    shape, element = p.dimensions(), p.type()
    extras = p.separated(p.attribute) if p.accept(",") else []
    p.expect(">")
    known = {
        each.name: each for each in extras if isinstance(each, DialectAttr) and each.understood
    }
    layout = known.pop("xegpu.layout", None)
    given = next((known[kind] for kind in _DEFAULTS if kind in known), None)
    if not element.understood or len(extras) != bool(layout) + bool(given):
        return None
    default = DialectAttr(_BLOCK, tuple(_DEFAULTS[_BLOCK].items()), "<>")
    parts = ["".join(f"{'?' if size is None else size}x" for size in shape) + element.exact_text]
    parts += [each.exact_text for each in (given, layout) if each and each is not default]
    params = {
        "shape": shape,
        "elementType": element,
        "encoding": given or default,
        "layout": layout,
    }
    found = DialectType(name, tuple(params.items()), f"<{', '.join(parts)}>")
    if fault := descriptor_fault(found):
        p.fail(fault, p.span_from(start), INVALID_TYPE)
    return found


@syntax.directive("OptionalDynamicIndexList")
def optional_dynamic_index_list(p: OpParser, values: Slot, entries: Slot) -> None:
    if p.at("["):
        dynamic_index_list(p, values, entries)


@syntax.type("xegpu.mem_desc")
def memory_descriptor(p: OpParser, name: str) -> Type | None:
    """One with a layout stays text."""
    p.expect("<")
    shape, element = p.dimensions(), p.type()
    if not p.accept(">") or not element.understood or None in shape:
        return None
    body = "".join(f"{size}x" for size in shape) + element.exact_text
    return DialectType(name, (("shape", shape), ("elementType", element)), f"<{body}>")
