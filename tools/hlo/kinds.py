"""The kinds of value and attribute that the tables of ops name, and the dialects' own nodes."""

from typing import NamedTuple

from mlir_lsp.catalog.constraints.describe import listing
from mlir_lsp.catalog.constraints.tree import (
    SELF,
    Tree,
    all_of,
    any_of,
    is_a,
    is_integer,
    is_named,
    negate,
)
from mlir_lsp.catalog.ods.formats import compile_format
from mlir_lsp.catalog.pack import Json


class Kind(NamedTuple):
    noun: str
    test: Tree


def _width_in(subject: Tree, *widths: int) -> Tree:
    return ["in", ["width", subject], ["list", *widths]]


def _is_float(subject: Tree, *keywords: str) -> Tree:
    return any_of(*(["float", subject, keyword] for keyword in keywords))


_ELEMENT: Tree = ["element", SELF]
_SIZED = _width_in(_ELEMENT, 2, 4, 8, 16, 32, 64)
_SIGNLESS, _UNSIGNED = is_integer(_ELEMENT, "signless"), is_integer(_ELEMENT, "unsigned")
_STORAGE: Tree = ["parameter", _ELEMENT, "storagetype"]
_QUANTIZED = all_of(
    is_named(_ELEMENT, "quant.uniform"),
    _width_in(_STORAGE, 2, 4, 8, 16, 32),
    negate(is_integer(_STORAGE, "signed")),
)
_HAS_ONE_SCALE = ["==", ["size", ["parameter", _ELEMENT, "scaleshape"]], 0]

_ELEMENTS = {
    "bool": Kind("i1", is_integer(_ELEMENT, "signless", 1)),
    "i32": Kind("i32", is_integer(_ELEMENT, "signless", 32)),
    "ui32": Kind("ui32", is_integer(_ELEMENT, "unsigned", 32)),
    "index": Kind("index", is_a(_ELEMENT, "index")),
    "anyint": Kind("integers", is_integer(_ELEMENT)),
    "signed": Kind("integers (i2 to i64)", all_of(_SIGNLESS, _SIZED)),
    "int": Kind("integers (i2 to i64, ui2 to ui64)", all_of(any_of(_SIGNLESS, _UNSIGNED), _SIZED)),
    "float": Kind(
        "floats",
        all_of(is_a(_ELEMENT, "float"), negate(_is_float(_ELEMENT, "tf32", "f80", "f128"))),
    ),
    "wide": Kind("f32 or f64", _is_float(_ELEMENT, "f32", "f64")),
    "complex": Kind(
        "complex numbers (of f32 or f64)",
        all_of(is_a(_ELEMENT, "complex"), _is_float(["element", _ELEMENT], "f32", "f64")),
    ),
    "quant": Kind("values quantized per tensor", all_of(_QUANTIZED, _HAS_ONE_SCALE)),
    "anyquant": Kind("quantized values", _QUANTIZED),
}
_FAMILIES = {
    "every": "bool+int+float+complex+anyquant",
    "tensor": "bool+int+float+complex+quant",
    "number": "int+float+complex+quant",
    "inexact": "float+complex+quant",
}
_RANKED, _STATIC = is_a(SELF, "ranked tensor"), ["static", SELF]


def _of_rank(rank: int) -> Tree:
    return all_of(_RANKED, ["==", ["rank", SELF], rank])


_SHAPES = {
    "": Kind("a ranked tensor", _RANKED),
    "any": Kind("a tensor", is_a(SELF, "tensor")),
    "static": Kind("a tensor with a static shape", all_of(_RANKED, _STATIC)),
    "0d": Kind("a tensor of rank 0", _of_rank(0)),
    "1d": Kind("a tensor of rank 1", _of_rank(1)),
    "list": Kind("a tensor of rank 1 with a static size", all_of(_of_rank(1), _STATIC)),
    "table": Kind("a tensor of rank 2 with a static shape", all_of(_of_rank(2), _STATIC)),
}
_NON_TENSORS = {
    "value": Kind("any value", True),
    "token": Kind("a token", is_named(SELF, "stablehlo.token")),
    "future": Kind("a future", is_named(SELF, "stablehlo.future")),
    "tuple": Kind("a tuple", is_a(SELF, "tuple")),
    "buffer": Kind("a memref", is_a(SELF, "ranked memref")),
}


def _either(kinds: list[Kind]) -> Kind:
    return Kind(listing(kind.noun for kind in kinds), any_of(*(kind.test for kind in kinds)))


def _tensor(text: str) -> Kind:
    shape, _, elements = text.rpartition("/")
    held = _either([_ELEMENTS[name] for name in _FAMILIES.get(elements, elements).split("+")])
    return Kind(f"{_SHAPES[shape].noun} of {held.noun}", all_of(_SHAPES[shape].test, held.test))


def value_kind(text: str) -> Kind:
    """`token|0d/int+float` is a token, or a tensor of rank 0 that holds integers or floats."""
    return _either([_NON_TENSORS.get(each) or _tensor(each) for each in text.split("|")])


class AttributeKind(NamedTuple):
    kind: Kind
    spelling: list[str]
    enum: Json | None = None


def _integer(width: int, least: int | None = None) -> AttributeKind:
    test = all_of(is_a(SELF, "integer attribute"), is_integer(["type", SELF], "signless", width))
    kind = Kind(f"an i{width}", test)
    if least is not None:
        kind = Kind(f"{kind.noun} of {least} or more", all_of(test, [">=", SELF, least]))
    return AttributeKind(kind, ["attribute", "IntegerAttr", f"i{width}"])


def _plain(noun: str, test: Tree, cpp_class: str = "") -> AttributeKind:
    return AttributeKind(Kind(noun, test), ["attribute", cpp_class, ""])


def _list_of(noun: str, test: Tree) -> AttributeKind:
    return _plain(f"a list of {noun}", all_of(is_a(SELF, "array"), ["every", "#0", SELF, test]))


_ITEM: Tree = ["item", "#0"]
_DENSE = is_a(SELF, "dense integers")
_TABLE = all_of(_DENSE, is_integer(["element", ["type", SELF]], "signless", 64))

# Exports from before 2024 hold each list as `dense<...>`.
_ATTRIBUTES = {
    "ints": AttributeKind(
        Kind("an array<i64>", any_of(is_a(SELF, "i64 array"), _TABLE)), ["dense-array", "i64"]
    ),
    "bools": _plain("an array<i1>", any_of(is_a(SELF, "i1 array"), _DENSE)),
    "table": _plain("a dense literal of i64", _TABLE),
    "groups": _plain(
        "a dense literal of i64, or the axes of a mesh",
        any_of(_TABLE, is_named(SELF, "stablehlo.replica_group_mesh_axes")),
    ),
    "i64": _integer(64),
    "natural": _integer(64, 0),
    "positive": _integer(64, 1),
    "i32": _integer(32),
    "natural32": _integer(32, 0),
    "positive32": _integer(32, 1),
    "f32": _plain(
        "an f32", all_of(is_a(SELF, "float attribute"), _is_float(["type", SELF], "f32"))
    ),
    "bool": _plain("true or false", is_a(SELF, "bool")),
    "unit": _plain("a unit attribute", is_a(SELF, "unit"), "UnitAttr"),
    "string": AttributeKind(
        Kind("a string", is_a(SELF, "string")), ["attribute", "StringAttr", "none"]
    ),
    "symbol": _plain("a symbol", is_a(SELF, "flat symbol"), "SymbolRefAttr"),
    "symbols": _list_of("symbols", is_a(_ITEM, "flat symbol")),
    "layouts": _list_of("dense literals", is_a(_ITEM, "dense integers")),
    "aliases": _list_of("aliases", is_named(_ITEM, "stablehlo.output_operand_alias")),
    "list": _plain("a list", is_a(SELF, "array")),
    "dictionary": _plain("a dictionary", is_a(SELF, "dictionary")),
    "config": _plain("a string or a dictionary", is_a(SELF, "string", "dictionary")),
    "elements": _plain("a dense, sparse or resource literal", is_a(SELF, "elements")),
    "anything": _plain("any attribute", True),
    "typed": _plain("a typed attribute", is_a(SELF, "typed")),
}


def attribute_kind(dialect: str, name: str) -> AttributeKind:
    """One of the kinds above, `precisions`, or the mnemonic of one of the dialect's attributes."""
    if name == "precisions":
        return _list_of(f"#{dialect}<precision ...>", is_named(_ITEM, f"{dialect}.precision"))
    if name in _ATTRIBUTES:
        return _ATTRIBUTES[name]
    full_name = f"{dialect}.{name}"
    kind = Kind(f"a #{full_name}", is_named(SELF, full_name))
    return AttributeKind(kind, ["dialect-attribute", full_name], ENUMS[dialect].get(name))


def _enum(keywords: str) -> Json:
    return {"cases": {keyword: number for number, keyword in enumerate(keywords.split())}}


_COMMON_ENUMS = {
    "comparison_direction": _enum("EQ NE GE GT LE LT"),
    "comparison_type": _enum("NOTYPE FLOAT TOTALORDER SIGNED UNSIGNED"),
    "precision": _enum("DEFAULT HIGH HIGHEST"),
}
ENUMS = {
    "chlo": _COMMON_ENUMS,
    "stablehlo": _COMMON_ENUMS
    | {
        "fft_type": _enum("FFT IFFT RFFT IRFFT"),
        "result_accuracy_mode": _enum("DEFAULT HIGHEST TOLERANCE"),
        "rng_algorithm": _enum("DEFAULT THREE_FRY PHILOX"),
        "rng_distribution": _enum("UNIFORM NORMAL"),
        "transpose": _enum("TRANSPOSE_INVALID NO_TRANSPOSE TRANSPOSE ADJOINT"),
    },
}

_INTEGER: Json = {"spelling": ["integer", "i64"]}
_FIELDS: dict[str, Json] = {
    "": _INTEGER,
    "zero": _INTEGER | {"optional": True, "default": 0},
    "ints": {"spelling": ["list", ["integer", "i64"]], "optional": True, "default": None},
    "tolerance": {"spelling": ["float"], "optional": True, "default": 0.0},
    "bool": {"spelling": ["bool"]},
    "type": {"spelling": ["type"]},
    "types": {"spelling": ["list", ["type"]]},
    "mode": {"spelling": ["dialect-attribute", "stablehlo.result_accuracy_mode"]},
}
_STRUCT = "`<` struct(params) `>`"


def _node(fields: str = "", format_: str | None = None) -> Json:
    """Without a format, the dialect's package reads it, or it is kept as text."""
    pairs = [field.partition(":")[::2] for field in fields.split()]
    node: Json = {"parameters": [{"name": name, **_FIELDS[kind]} for name, kind in pairs]}
    if format_ is not None:
        node["format"] = compile_format(format_, {name: "param" for name, _ in pairs})
    return node


_DOT = """lhs_batching_dimensions:ints rhs_batching_dimensions:ints
    lhs_contracting_dimensions:ints rhs_contracting_dimensions:ints"""

TYPES = {
    "stablehlo": {"future": _node("types:types", "`<` $types `>`"), "token": _node("", "")},
}
ATTRIBUTES = {
    "chlo": {"ragged_dot": _node(f"{_DOT} lhs_ragged_dimensions:ints rhs_group_dimensions:ints")},
    "stablehlo": {
        "bounds": _node(),
        "type_extensions": _node(),
        "channel_handle": _node("handle type", _STRUCT),
        "conv": _node(
            """input_batch_dimension:zero input_feature_dimension:zero input_spatial_dimensions:ints
            kernel_input_feature_dimension:zero kernel_output_feature_dimension:zero
            kernel_spatial_dimensions:ints output_batch_dimension:zero
            output_feature_dimension:zero output_spatial_dimensions:ints"""
        ),
        "dot": _node(_DOT),
        "dot_algorithm": _node(
            """lhs_precision_type:type rhs_precision_type:type accumulation_type:type
            lhs_component_count rhs_component_count num_primitive_operations
            allow_imprecise_accumulation:bool""",
            _STRUCT,
        ),
        "gather": _node(
            """offset_dims:ints collapsed_slice_dims:ints operand_batching_dims:ints
            start_indices_batching_dims:ints start_index_map:ints index_vector_dim:zero"""
        ),
        "scatter": _node(
            """update_window_dims:ints inserted_window_dims:ints input_batching_dims:ints
            scatter_indices_batching_dims:ints scatter_dims_to_operand_dims:ints
            index_vector_dim:zero"""
        ),
        "output_operand_alias": _node(
            "output_tuple_indices:ints operand_index:zero operand_tuple_indices:ints"
        ),
        "result_accuracy": _node("atol:tolerance rtol:tolerance ulps:zero mode:mode", _STRUCT),
        **dict.fromkeys(
            ["axis_ref", "mesh", "mesh_axis", "replica_group_mesh_axes", "sub_axis_info"], _node()
        ),
    },
}
