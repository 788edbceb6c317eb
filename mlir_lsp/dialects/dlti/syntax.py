"""Data layout and target descriptions: lists of values by type or by name."""

from mlir_lsp.codes.parsing import INVALID_ATTRIBUTE
from mlir_lsp.ir.attributes import DialectAttr, StringAttr
from mlir_lsp.ir.base import Attribute, Type
from mlir_lsp.ir.interning import exact_list
from mlir_lsp.syntax.parser.hooks import Syntax
from mlir_lsp.syntax.parser.op_parser import OpParser
from mlir_lsp.syntax.parser.parse_errors import Unreadable

syntax = Syntax()

_ENTRY = "dlti.dl_entry"


def _pair(p: OpParser, separator: str) -> DialectAttr:
    start = p.pos
    key = StringAttr(p.string()) if p.at('"') else p.type()
    if key is StringAttr(""):
        p.fail("a key cannot be empty", p.span_from(start), INVALID_ATTRIBUTE)
    p.expect(separator)
    value = p.attribute()
    return DialectAttr(_ENTRY, (("key", key), ("value", value)), f"<{exact_list([key, value])}>")


@syntax.attribute(_ENTRY)
def entry(p: OpParser, name: str) -> Attribute:
    p.expect("<")
    found = _pair(p, ",")
    p.expect(">")
    return found


@syntax.attribute("dlti.dl_spec dlti.map dlti.target_device_spec dlti.target_system_spec")
def entries(p: OpParser, name: str) -> Attribute:
    keys: set[object] = set()

    def item() -> DialectAttr:
        start = p.pos
        found = p.attribute() if p.at("#") else _pair(p, "=")
        if not isinstance(found, DialectAttr) or found.name != _ENTRY:
            raise Unreadable
        key, value = found.get("key"), found.get("value")
        if key in keys:
            fault = f"the key {key} is given twice"
        elif isinstance(key, Type) and name.startswith("dlti.target"):
            fault = f"the keys of '#{name}' are strings, not types"
        elif name == "dlti.target_system_spec" and value.understood and not _is_device(value):
            fault = f"the values of '#{name}' are of '#dlti.target_device_spec'"
        else:
            keys.add(key)
            return found
        p.fail(fault, p.span_from(start), INVALID_ATTRIBUTE)

    found = tuple(p.listed("<", item))
    return DialectAttr(name, (("entries", found),), f"<{exact_list(found)}>")


def _is_device(value: Attribute) -> bool:
    return isinstance(value, DialectAttr) and value.name == "dlti.target_device_spec"
