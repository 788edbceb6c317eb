"""Works out how a format spells each attribute, property and parameter."""

import re
from typing import Any

from mlir_lsp.catalog.constraints.classes import plain
from mlir_lsp.catalog.encoded import Encoded
from mlir_lsp.catalog.ods.classes import ClassIndex, short_name
from mlir_lsp.catalog.ods.tablegen import Record, Records, follow, follow_all, is_a, text

Spelled = tuple[Encoded, dict[str, Any] | None]
"""A spelling, and the enum whose keywords it uses."""

UNKNOWN: Spelled = (["unknown"], None)

_DENSE_ARRAY = re.compile(r"Dense(Bool|[IF]\d+)ArrayAttr")
_INTEGER = re.compile(r"u?int(\d+)_t|(?:unsigned )?(?:int|long)|unsigned|size_t")
_TEMPLATE = re.compile(r"(?:[\w:]*::)?(ArrayRef|SmallVector|vector|optional)<(.*)>")
_PLAIN = {
    "bool": "bool",
    "float": "float",
    "double": "float",
    "StringRef": "string",
    "string": "string",
    "AffineMap": "affine-map",
}
_BUILTIN_TYPES = re.compile(
    r"(Integer|Float|Index|Function|Vector|(Ranked|Unranked)?Tensor|MemRef|Shaped|Tuple)?Type"
)
_BUILTIN_ATTRIBUTES = re.compile(
    r"Attribute|FusedLoc|(Array|Bool|Dictionary|Distinct|Float|Integer|String|Type|Typed|Unit"
    r"|AffineMap|IntegerSet|StridedLayout|DenseArray|Location|(Flat)?SymbolRef|\w*Elements)Attr"
)
_BUILT_SCALAR = re.compile(
    r"get(?:IntegerType\((?P<width>\d+)(?:, *(?:/\*.*?\*/)? *(?P<signed>true|false))?\)"
    r"|(?P<word>I\d+|B?F\d+|Index|None)Type\(\)|Type<(?:::mlir::)?NoneType>\(\))"
)


def enum_json(enum: Record, records: Records) -> dict[str, Any]:
    cases = follow_all(records, enum.get("enumerants"))
    made: dict[str, Any] = {"cases": {text(case, "str"): case["value"] for case in cases}}
    if "validBits" in enum:
        made["separator"] = text(enum, "separator").strip() or "|"
    return made


def scalar_type(record: Record | None) -> str:
    """The spelling of a type that is always the same scalar; otherwise empty."""
    found = _BUILT_SCALAR.search(text(record or {}, "builderCall"))
    if not found:
        return ""
    if found["width"]:
        return {None: "i", "true": "si", "false": "ui"}[found["signed"]] + found["width"]
    return (found["word"] or "none").lower()


def _bases(records: Records, record: Record | None, field: str) -> list[Record]:
    chain = []
    while record:
        chain.append(record)
        record = follow(records, record.get(field))
    return chain


def _dense_array(cpp_class: str) -> Encoded | None:
    found = _DENSE_ARRAY.fullmatch(short_name(cpp_class))
    return ["dense-array", found[1].lower().replace("bool", "i1")] if found else None


def of_attribute(records: Records, attribute: Record, index: ClassIndex, scope: str) -> Spelled:
    chain = _bases(records, attribute, "baseAttr")
    base = chain[-1]
    storage = text(attribute, "storageType").strip() or "Attribute"
    value_types = (follow(records, link.get("valueType")) for link in chain)
    value_type = scalar_type(next(filter(None, value_types), None))
    if is_a(base, "EnumAttrInfo"):
        return ["enum", value_type or "i64"], enum_json(base, records)
    if base["!name"] == "SymbolNameAttr":
        return ["symbol"], None
    if dense := _dense_array(storage):
        return dense, None
    if name := index.attributes.find(storage, scope):
        enum = follow(records, base.get("enum"))
        return ["dialect-attribute", name], enum_json(enum, records) if enum else None
    known = name is not None or index.interfaces.find(storage, scope)
    if known or _BUILTIN_ATTRIBUTES.fullmatch(short_name(storage)):
        return ["attribute", short_name(storage), value_type], None
    return ["foreign-attribute"], None


def of_property(records: Records, prop: Record, index: ClassIndex, scope: str) -> Spelled:
    for link in _bases(records, prop, "baseProperty"):
        if text(link, "parser") != text(prop, "parser"):
            break
        if "UnitProp" in link["!name"] or is_a(link, "_cls_UnitProp"):
            return ["unit"], None
        if enum := follow(records, link.get("enum")):
            spelling: Encoded = ["enum", f"i{enum.get('bitwidth', 32)}"]
            if keyword := text(link, "mnemonic"):
                spelling = ["named", keyword, spelling]
            return spelling, enum_json(enum, records)
        stock = ("IntProp", "_cls_BoolProp", "_cls_StringProp", "OptionalProp", "ArrayProp")
        if any(is_a(link, name) for name in stock) or link["!name"] in ("BoolProp", "StringProp"):
            return of_cpp_type(text(link, "interfaceType"), index, scope)
    return UNKNOWN


def of_parameter(records: Records, parameter: Record, index: ClassIndex, scope: str) -> Spelled:
    if text(parameter, "parser") and not is_a(parameter, "EnumParameter"):
        return UNKNOWN
    return of_cpp_type(text(parameter, "cppType"), index, scope)


def may_parse_itself(cpp: str, index: ClassIndex, scope: str) -> bool:
    """Whether a type's class may have a parser in C++, which a format then calls."""
    is_builtin = "::" not in plain(cpp) and (
        cpp.strip(": ").startswith("mlir") or _BUILTIN_TYPES.fullmatch(cpp)
    )
    known = index.unparsed_types.find(cpp, scope) or index.interfaces.find(cpp, scope)
    return bool(cpp) and not (is_builtin or known or "<" in cpp)


def of_cpp_type(cpp: str, index: ClassIndex, scope: str) -> Spelled:
    cpp = cpp.strip()
    short = short_name(cpp)
    if template := _TEMPLATE.fullmatch(cpp):
        inner, enum = of_cpp_type(template[2], index, scope)
        kind = "maybe" if template[1] == "optional" else "list"
        return UNKNOWN if inner == UNKNOWN[0] else ([kind, inner], enum)
    if integer := _INTEGER.fullmatch(short):
        return [
            "integer",
            f"i{integer[1] or (64 if 'long' in short or '_' in short else 32)}",
        ], None
    if short in _PLAIN:
        return [_PLAIN[short]], None
    if found := index.enums.find(cpp, scope):
        return ["enum", ""], enum_json(*found)
    for kind, classes in (("type", index.types), ("attribute", index.attributes)):
        if name := classes.find(cpp, scope):
            return [f"dialect-{kind}", name], None
    if dense := _dense_array(cpp):
        return dense, None
    interface = index.interfaces.find(cpp, scope)
    if interface == "type" or _BUILTIN_TYPES.fullmatch(short):
        return ["type"], None
    if interface == "attribute" or _BUILTIN_ATTRIBUTES.fullmatch(short):
        return ["attribute", short, ""], None
    return UNKNOWN
