"""SPIR-V's types."""

from typing import Any, NoReturn

from mlir_lsp.catalog.versions import until
from mlir_lsp.codes.parsing import INVALID_TYPE
from mlir_lsp.dialects.shared.dialect_types import as_kind, only_if_understood
from mlir_lsp.dialects.spirv import types
from mlir_lsp.dialects.spirv.keywords import bare_keyword
from mlir_lsp.ir.base import Attribute, Type
from mlir_lsp.ir.interning import exact_list
from mlir_lsp.ir.types import (
    DialectType,
    FloatType,
    IntegerType,
    VectorType,
    element_of,
    spell_list,
)
from mlir_lsp.syntax.parser.hooks import Syntax
from mlir_lsp.syntax.parser.op_parser import OpParser

syntax = Syntax()

Decoration = tuple[str, Attribute | None]

_IMAGE_KEYWORDS = {
    "dim": "dim",
    "depth_info": "image_depth_info",
    "arrayed_info": "image_arrayed_info",
    "sampling_info": "image_sampling_info",
    "sampler_use_info": "image_sampler_use_info",
    "image_format": "image_format",
}


def _invalid(p: OpParser, start: int, message: str) -> NoReturn:
    p.fail(message, p.span_from(start), INVALID_TYPE)


def _build(name: str, body: str, **params: Any) -> DialectType:
    return DialectType(name, tuple(params.items()), f"<{body}>")


def _element(p: OpParser) -> Type:
    """A type that SPIR-V's own types can be made of."""
    start = p.pos
    found = p.type()
    if isinstance(found, IntegerType):
        if found.width not in types.INTEGER_WIDTHS:
            _invalid(p, start, f"a SPIR-V integer has 1, 8, 16, 32 or 64 bits, found '{found}'")
    elif isinstance(found, VectorType):
        if found.rank != 1 or found.shape[0] > 4:
            message = f"a vector in a SPIR-V type has one dimension of 4 at most, found '{found}'"
            _invalid(p, start, message)
    elif not isinstance(found, FloatType) and types.is_foreign(found):
        _invalid(p, start, f"a SPIR-V type cannot be made of '{found}'")
    return found


def _sizes(p: OpParser, name: str, example: str) -> tuple[int, ...]:
    start = p.pos
    found = p.dimensions()
    sizes = tuple(size for size in found if size is not None)
    if not len(found) == len(sizes) == example.count("x"):
        p.rewind(start)
        p.fail(f"'!{name}' begins with its fixed size, such as '{example}'", code=INVALID_TYPE)
    return sizes


def _stride(p: OpParser) -> int:
    if not p.accept(","):
        return 0
    p.expect_word("stride")
    p.expect("=")
    start = p.pos
    stride = p.integer()
    if not stride:
        _invalid(p, start, "an array's stride cannot be 0")
    return stride


def _spell_stride(stride: int) -> str:
    return f", stride={stride}" if stride else ""


def _comma_keyword(p: OpParser, mnemonic: str) -> str:
    p.expect(",")
    return bare_keyword(p, mnemonic)


@syntax.type(types.POINTER)
@only_if_understood
def pointer(p: OpParser, name: str) -> Type:
    p.expect("<")
    found = types.pointer_to(_element(p), _comma_keyword(p, "storage_class"))
    p.expect(">")
    return found


@syntax.type(types.ARRAY)
@only_if_understood
def array(p: OpParser, name: str) -> Type:
    p.expect("<")
    start = p.pos
    (count,) = _sizes(p, name, "4 x")
    if not count:
        _invalid(p, start, "a SPIR-V array needs at least one element")
    element, stride = _element(p), _stride(p)
    p.expect(">")
    body = f"{count} x {element.exact_text}{_spell_stride(stride)}"
    return _build(name, body, count=count, element=element, stride=stride)


@syntax.type(types.RUNTIME_ARRAY)
@only_if_understood
def runtime_array(p: OpParser, name: str) -> Type:
    p.expect("<")
    element, stride = _element(p), _stride(p)
    p.expect(">")
    body = element.exact_text + _spell_stride(stride)
    return _build(name, body, element=element, stride=stride)


@syntax.type(types.MATRIX)
@only_if_understood
def matrix(p: OpParser, name: str) -> Type | None:
    p.expect("<")
    start = p.pos
    (count,) = _sizes(p, name, "4 x")
    if not 2 <= count <= 4:
        _invalid(p, start, f"a matrix has 2, 3 or 4 columns, found {count}")
    start = p.pos
    column = _element(p)
    if not column.understood:
        return None
    is_floats = isinstance(element_of(column), FloatType)
    if not isinstance(column, VectorType) or not is_floats or column.shape[0] < 2:
        _invalid(p, start, f"a matrix's column is a vector of 2 to 4 floats, found '{column}'")
    p.expect(">")
    return types.matrix_of(count, column)


@syntax.type(types.COOPERATIVE_MATRIX)
@only_if_understood
def cooperative_matrix(p: OpParser, name: str) -> Type:
    p.expect("<")
    shape = _sizes(p, name, "8x16x")
    element = _element(p)
    scope, use = _comma_keyword(p, "scope"), _comma_keyword(p, "coop_matrix_use_khr")
    p.expect(">")
    body = f"{shape[0]}x{shape[1]}x{element.exact_text}, {scope}, {use}"
    return _build(name, body, shape=shape, element=element, scope=scope, use=use)


@syntax.type("spirv.jointmatrix", until(19))
def removed_type(p: OpParser, name: str) -> None:
    """Kept as text."""


@syntax.type(types.IMAGE)
@only_if_understood
def image(p: OpParser, name: str) -> Type:
    p.expect("<")
    element = _element(p)
    keywords = {key: _comma_keyword(p, enum) for key, enum in _IMAGE_KEYWORDS.items()}
    p.expect(">")
    return _build(name, exact_list([element, *keywords.values()]), element=element, **keywords)


@syntax.type(types.SAMPLED_IMAGE)
@only_if_understood
def sampled_image(p: OpParser, name: str) -> Type | None:
    p.expect("<")
    start = p.pos
    found = p.type()
    if not found.understood:
        return None
    inner = as_kind(found, types.IMAGE)
    if inner is None:
        _invalid(p, start, f"a sampled image is made of a '!spirv.image', found '{found}'")
    if inner.get("dim") in ("SubpassData", "Buffer") and p.catalog.version >= 22:
        _invalid(p, start, f"an image whose dimension is '{inner.get('dim')}' cannot be sampled")
    p.expect(">")
    return _build(name, inner.exact_text, image_type=inner)


@syntax.type(types.ARM_TENSOR)
@only_if_understood
def arm_tensor(p: OpParser, name: str) -> Type:
    p.expect("<")
    start, shape = p.pos, None
    if p.accept("*"):
        p.expect("x")
    else:
        shape = p.dimensions()
        if not shape or 0 in shape:
            _invalid(p, start, f"'!{name}' needs at least one dimension, and none of size 0")
        if None in shape and any(shape):
            _invalid(p, start, f"the sizes of '!{name}' are either all dynamic or all static")
    element = _element(p)
    p.expect(">")
    sizes = "".join(f"{size or '?'}x" for size in shape) if shape else "*x"
    return _build(name, f"{sizes}{element.exact_text}", shape=shape, element=element)


def _decoration(p: OpParser) -> Decoration:
    return bare_keyword(p, "decoration"), p.attribute() if p.accept("=") else None


def _sorted(decorations: list[Decoration]) -> tuple[Decoration, ...]:
    return tuple(sorted(decorations, key=lambda decoration: decoration[0]))


def _spell_decorations(decorations: tuple[Decoration, ...]) -> list[str]:
    return [f"{word}={value.exact_text}" if value else word for word, value in decorations]


def _member(p: OpParser) -> tuple[Type, int | None, tuple[Decoration, ...]]:
    """`f32 [4, NonWritable]`."""
    type_, offset = p.type(), None
    decorations: list[Decoration] = []
    if p.accept("["):
        offset = p.integer() if p.at_integer() else None
        if not p.at("]"):
            if offset is not None:
                p.expect(",")
            decorations = p.separated(lambda: _decoration(p))
        p.expect("]")
    return type_, offset, _sorted(decorations)


@syntax.type(types.STRUCT)
@only_if_understood
def struct(p: OpParser, name: str) -> Type | None:
    p.expect("<")
    identifier = p.word() if p.peek_word() else ""
    if identifier:
        if p.at(">"):
            return None  # A struct's mention of itself has no finite spelling.
        p.expect(",")
    start = p.pos
    members = p.listed("(", lambda: _member(p))
    if len({offset is None for _, offset, _ in members}) > 1:
        _invalid(p, start, "either every member of a struct has an offset, or none has")
    own = _sorted(p.separated(lambda: _decoration(p)) if p.accept(",") else [])
    p.expect(">")
    spelt = []
    for type_, offset, decorations in members:
        notes = [str(offset)] * (offset is not None) + _spell_decorations(decorations)
        spelt.append(type_.exact_text + (f" [{spell_list(notes)}]" if notes else ""))
    body = [*filter(None, [identifier]), f"({spell_list(spelt)})", *_spell_decorations(own)]
    return _build(
        name,
        spell_list(body),
        identifier=identifier,
        members=tuple(member[0] for member in members),
        layout=tuple(member[1:] for member in members),
        decorations=own,
    )
