"""The hover on a float literal, which shows the value that is really stored."""

import re
from decimal import Decimal, InvalidOperation

from mlir_lsp.analysis.document import Document
from mlir_lsp.analysis.values.display import shorten
from mlir_lsp.ide.markdown import code, fenced
from mlir_lsp.ir.attributes import DenseArrayAttr, type_of
from mlir_lsp.ir.base import Attribute
from mlir_lsp.ir.types import F64, ComplexType, FloatType, element_of
from mlir_lsp.numeric import encoding, floats
from mlir_lsp.numeric.decimals import exact_decimal
from mlir_lsp.numeric.formats import FORMATS, FloatFormat
from mlir_lsp.numeric.literals import format_bits, parse_float
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.text.lexical import COMMENT, FLOAT, HEX, NAME_CHAR, STRING, WORD

_REACH = 2_000
"""How far to look on each side, since one line may hold megabytes."""

_TOKEN = re.compile(
    rf'{STRING}|".*|{COMMENT}|[%@#!^]{NAME_CHAR}*|{WORD}'
    rf"|(?P<number>-?{FLOAT}|{HEX}\b)|\w+"
)
_OWN_TYPE = re.compile(r"\s*:\s*(\w+)")
_ELEMENT_TYPE = re.compile(
    r'[^<>":]*>\s*:\s*(?:tensor|vector|memref)<[\d\sx\[\]]*(?:complex<)?(\w+)'
)


def literal_hover(document: Document, offset: int) -> tuple[int, int, str] | None:
    """The extent of the float literal at `offset`, and Markdown about it."""
    store, op = document.store, document.op_at(offset)
    if op is None:
        return None
    line = store.line_of(offset)
    base = max(store.line_start(line), offset - _REACH)
    tokens = _TOKEN.finditer(store.slice(base, min(store.line_end(line), offset + _REACH)))
    token = next((t for t in tokens if t["number"] and t.start() <= offset - base <= t.end()), None)
    if token is None:
        return None
    start, end, text = base + token.start(), base + token.end(), token[0]
    fmt = _format_at(op, start, store.slice(end, min(len(store), end + _REACH)))
    if fmt is None:
        return None
    bits = int(text, 16) if "x" in text else parse_float(text, fmt)
    return None if bits >> fmt.width else (start, end, _describe(text, bits, fmt))


def _format_at(op: Op, offset: int, following: str) -> FloatFormat | None:
    written = _OWN_TYPE.match(following) or _ELEMENT_TYPE.match(following)
    if written:
        return FORMATS.get(written[1])
    form = op.form
    for name, span in form.attribute_spans.items():
        start, end = op.locate(span)
        if start <= offset < end and (fmt := _format_in(form.attributes.get(name))):
            return fmt
    return _format_in(form.alias_value) if isinstance(form.alias_value, Attribute) else None


def _format_in(attribute: Attribute | None) -> FloatFormat | None:
    type_ = attribute.element if isinstance(attribute, DenseArrayAttr) else type_of(attribute)
    element = element_of(type_) if type_ else None
    element = element.element if isinstance(element, ComplexType) else element
    return element.format if isinstance(element, FloatType) else None


def _describe(text: str, bits: int, fmt: FloatFormat) -> str:
    paragraphs = [
        fenced(f"{shorten(text, 100)} : {fmt.name}"),
        f"- stored: {code(exact_decimal(bits, fmt))}\n- bits: {code(format_bits(bits, fmt.width))}",
    ]
    if "x" not in text:
        paragraphs.append(_verdict(text, bits, fmt))
    return "\n\n".join(paragraphs)


def _verdict(text: str, bits: int, fmt: FloatFormat) -> str:
    if _is_exact(text, bits, fmt):
        return "The literal is exact."
    what = "rounded" if encoding.is_finite(bits, fmt) else "out of range"
    limit = " MLIR reads every decimal as an f64 first." if fmt.width > F64.width else ""
    return f"The literal is {what}.{limit}"


def _is_exact(text: str, bits: int, fmt: FloatFormat) -> bool:
    try:
        return encoding.is_finite(bits, fmt) and Decimal(text) == floats.to_fraction(bits, fmt)
    except InvalidOperation:
        return False  # The exponent is beyond what any format holds.
