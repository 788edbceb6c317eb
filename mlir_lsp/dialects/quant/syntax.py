"""Quantized types. Each has one canonical spelling, so that equal types are one object."""

import re
import struct
from typing import Any, NoReturn

from mlir_lsp.codes.parsing import INVALID_TYPE
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.types import DialectType, FloatType, IntegerType, spell_list
from mlir_lsp.syntax.parser.hooks import Syntax
from mlir_lsp.syntax.parser.op_parser import OpParser
from mlir_lsp.syntax.parser.parse_errors import Unreadable
from mlir_lsp.text.lexical import FLOAT, HEX_DIGIT

syntax = Syntax()

_float = re.compile(rf"-?{FLOAT}|0x{HEX_DIGIT}{{1,16}}\b").match
_unsigned = re.compile(r"u([0-9]{1,9})").fullmatch
_WIDEST_STORAGE = 32
_SCALE_RANGES = {
    "f16": (2.0**-24, 65504.0),
    "bf16": (2.0**-133, (2 - 2.0**-7) * 2.0**127),
    "f32": (2.0**-149, (2 - 2.0**-23) * 2.0**127),
    "f64": (2.0**-1074, (2 - 2.0**-52) * 2.0**1023),
}

Parameters = dict[str, Any]


def _refuse(p: OpParser, start: int, message: str) -> NoReturn:
    p.fail(message, p.span_from(start), INVALID_TYPE)


def _number(p: OpParser) -> float:
    match = _float(p.text, p.pos) or p.expected("a float, with a decimal point")
    p.advance(match.end())
    if match[0].startswith("0x"):
        return float(struct.unpack(">d", int(match[0], 16).to_bytes(8))[0])
    return float(match[0])


def _spell(number: float) -> str:
    digits, e, exponent = repr(number).partition("e")
    return f"{digits}{'' if '.' in digits else '.0'}{e}{exponent}"


def _storage(p: OpParser) -> tuple[Parameters, str]:
    """`i8`, `u8` or `i8<-127:127>`."""
    start = p.pos
    if short := _unsigned(p.peek_word()):
        p.word()
        type_: Type = IntegerType(int(short[1]))
    else:
        type_ = p.type()
    if (isinstance(type_, FloatType) and type_.width <= 8) or not type_.understood:
        raise Unreadable  # Later versions of MLIR store in small floats too.
    if not isinstance(type_, IntegerType) or not 0 < type_.width <= _WIDEST_STORAGE:
        _refuse(
            p, start, f"a quantized type is stored in an integer of 1 to {_WIDEST_STORAGE} bits"
        )
    signed = not short and type_.sign != "u"
    text = f"u{type_.width}" if short else type_.exact_text
    least = -(1 << type_.width - 1) if signed else 0
    whole = bounds = (least, least + (1 << type_.width) - 1)
    if p.accept("<"):
        low = p.integer()
        p.expect(":")
        bounds = low, p.integer()
        p.expect(">")
        if not whole[0] <= bounds[0] < bounds[1] <= whole[1]:
            _refuse(p, start, f"the range of '{text}' must rise, within {whole[0]}:{whole[1]}")
    text += f"<{bounds[0]}:{bounds[1]}>" if bounds != whole else ""
    return {"storageType": type_, "signed": signed, "bounds": bounds}, text


def _expressed(p: OpParser) -> FloatType:
    start = p.pos
    type_ = p.type()
    if not type_.understood:
        raise Unreadable
    if not isinstance(type_, FloatType):
        _refuse(p, start, f"a quantized type expresses a float type, but this is '{type_}'")
    return type_


def _scale(p: OpParser, expressed: FloatType) -> tuple[float, int]:
    """A scale and its zero point."""
    start = p.pos
    scale = _number(p)
    if scale != scale:
        raise Unreadable  # NaN is not even equal to itself.
    least, most = _SCALE_RANGES.get(expressed.keyword, (0.0, float("inf")))
    if not least <= scale <= most:
        _refuse(p, start, f"a scale must be a positive number that '{expressed}' can hold")
    return scale, p.integer() if p.accept(":") else 0


def _scale_table(p: OpParser, expressed: FloatType) -> tuple[tuple[int, ...], list[Any], str]:
    """Nested braces of scales: their shape, the scales in order, and their spelling."""
    if not p.at("{"):
        scale, zero = _scale(p, expressed)
        return (), [(scale, zero)], f"{_spell(scale)}{f':{zero}' if zero else ''}"
    start = p.pos
    p.descend()
    p.expect("{")
    rows = p.separated(lambda: _scale_table(p, expressed))
    p.expect("}")
    p.depth -= 1
    if len({shape for shape, _, _ in rows}) > 1:
        _refuse(p, start, "the rows of a table of scales must have one shape")
    scales = [scale for _, some, _ in rows for scale in some]
    return (len(rows), *rows[0][0]), scales, f"{{{spell_list(text for _, _, text in rows)}}}"


def _at_least(p: OpParser, least: int, what: str) -> int:
    start = p.pos
    found = p.integer()
    if found < least:
        _refuse(p, start, f"{what} must be at least {least}, but is {found}")
    return found


def _layout(p: OpParser) -> tuple[int | tuple[tuple[int, int], ...], str]:
    """The axis that scales run along, or the size of a block on each of several axes."""
    if not p.at("{"):
        axis = _at_least(p, 0, "a quantized dimension")
        return axis, f":{axis}"

    def block() -> tuple[int, int]:
        axis = _at_least(p, 0, "a quantized dimension")
        p.expect(":")
        return axis, _at_least(p, 1, "a block size")

    blocks = tuple(p.listed("{", block))
    return blocks, f":{{{spell_list(f'{axis}:{size}' for axis, size in blocks)}}}"


@syntax.type("quant.uniform")
def uniform(p: OpParser, name: str) -> Type:
    """`<i8:f32, 0.5:3>`, `<i8:f32:1, {0.5, 2.0}>` or `<i8:f32:{0:2}, {{0.5}, {2.0}}>`."""
    p.expect("<")
    parameters, storage = _storage(p)
    p.expect(":")
    expressed = _expressed(p)
    layout, layout_text = _layout(p) if p.accept(":") else (None, "")
    p.expect(",")
    start = p.pos
    shape, scales, scales_text = _scale_table(p, expressed)
    rank = 0 if layout is None else 1 if isinstance(layout, int) else max(len(shape), 1)
    if len(shape) != rank:
        wanted = "one scale" if layout is None else "a list of scales, in braces"
        _refuse(p, start, f"this quantized type needs {wanted}")
    p.expect(">")
    parameters |= {"expressedType": expressed, "layout": layout}
    parameters |= {"scaleShape": shape, "scales": tuple(scales)}
    body = f"<{storage}:{expressed.exact_text}{layout_text}, {scales_text}>"
    return DialectType(name, tuple(parameters.items()), body)


@syntax.type("quant.any")
def unspecified(p: OpParser, name: str) -> Type:
    p.expect("<")
    parameters, text = _storage(p)
    if p.accept(":"):
        parameters["expressedType"] = _expressed(p)
        text += f":{parameters['expressedType'].exact_text}"
    p.expect(">")
    return DialectType(name, tuple(parameters.items()), f"<{text}>")


@syntax.type("quant.calibrated")
def calibrated(p: OpParser, name: str) -> Type:
    p.expect("<")
    expressed = _expressed(p)
    start = p.pos
    p.expect("<")
    low = _number(p)
    p.expect(":")
    high = _number(p)
    p.expect(">")
    if high <= low:
        _refuse(p, start, "a calibrated range must rise")
    p.expect(">")
    parameters = (("expressedType", expressed), ("bounds", (low, high)))
    return DialectType(name, parameters, f"<{expressed.exact_text}<{_spell(low)}:{_spell(high)}>>")
