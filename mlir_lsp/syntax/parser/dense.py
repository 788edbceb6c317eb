"""Checks the literal of a `dense<...>` or `sparse<...>` attribute against its type, in bulk.

One pattern runs over the elements that are plainly right, and only the others are looked at one
by one. The nesting is what is left when the elements are deleted, and is compared as a string.
"""

import re
from functools import lru_cache
from itertools import cycle
from math import prod

from mlir_lsp.ir.attributes import DenseElementsAttr
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.elements import (
    MOST_ELEMENTS,
    blank_comments,
    decode,
    element_width,
    integers,
    stored_bytes,
)
from mlir_lsp.ir.types import (
    I64,
    ComplexType,
    DialectType,
    FloatType,
    IndexType,
    IntegerType,
    OpaqueType,
    RankedTensorType,
    RankedType,
    ShapedType,
)
from mlir_lsp.numeric.literals import integer_fits, parse_integer
from mlir_lsp.syntax.tree.nesting import MAX_NESTING
from mlir_lsp.text.lexical import FLOAT, HEX_DIGIT, INTEGER, STRING

LiteralFault = tuple[int, int, str]
"""A start and an end in the literal, and a message."""

Sizes = tuple[int, ...]

_NUMBER = re.compile(rf"(-\s*)?(?:({FLOAT})|({INTEGER}))")
_STRING = re.compile(STRING)
_ITEM = re.compile(rf"[\s\[(]*({STRING}|(?:-\s*)?[^\s,()\[\]]*)[\s\])]*")
_SPACE = re.compile(r"\s*")
_OPENERS = re.compile(r"[\s\[]*")
_NO_ELEMENTS = re.compile(r"[\s\[\],]*")
_NOT_HEX = re.compile(rf"(?!{HEX_DIGIT}).", re.DOTALL)
_hex_string = re.compile(rf'\s*"0x({HEX_DIGIT}*+)"\s*').fullmatch
_HEX_DIGITS = b"0123456789abcdefABCDEF"
_NOT_NESTING = bytes(set(range(256)) - set(b"[](),"))
_PAIR = b"(,)"
_CHUNK = 1 << 18
_LONGEST_RANGE = 80


class _Fault(Exception):
    def __init__(self, start: int, end: int, message: str) -> None:
        self.found = (start, end, message)


def _fault_in_whole(text: str, message: str) -> _Fault:
    """Marks the literal, or just the start of a long one."""
    start = _skip(_SPACE, text, 0)
    return _Fault(start, start + len(text[start : start + _LONGEST_RANGE].rstrip()), message)


def _skip(pattern: re.Pattern[str], text: str, position: int) -> int:
    found = pattern.match(text, position)
    return found.end() if found else position


def check_dense(literal: str, type_: Type) -> LiteralFault | None:
    """What is wrong with `dense<literal> : type_`, if anything."""
    try:
        text = blank_comments(literal)
        if (sizes := _static_sizes(text, type_)) is not None:
            assert isinstance(type_, RankedType)
            _check_literal(text, sizes, type_.element, str(type_))
    except _Fault as fault:
        return fault.found
    return None


def has_byte_per_boolean(literal: str, type_: Type) -> bool:
    """Whether it is hex data of `i1` as newer LLVM has it. The reference packs eight a byte."""
    if not (isinstance(type_, RankedType) and isinstance(type_.element, IntegerType)):
        return False
    digits = _hex_string(literal) if type_.element.width == 1 else None
    return digits is not None and len(digits[1]) / 2 in (1, type_.element_count)


def check_sparse(literal: str, type_: Type) -> LiteralFault | None:
    """What is wrong with `sparse<literal> : type_`, if anything."""
    try:
        text = blank_comments(literal)
        if (sizes := _static_sizes(text, type_)) is not None and text.strip():
            assert isinstance(type_, RankedType)
            comma = _end_of_indices(text)
            count = _check_indices(text[:comma], sizes)
            # Padding keeps the offsets those of the whole literal.
            values = text[comma + 1 :].rjust(len(text))
            if not values.strip():
                raise _Fault(comma, comma + 1, "expected the values after the indices")
            _check_literal(values, (count,), type_.element, f"a list of {count} indices")
    except _Fault as fault:
        return fault.found
    return None


def sparse_entries(literal: str, type_: RankedType) -> dict[tuple[int, ...], int] | None:
    """The bits at each index of a checked literal. None if there are too many, or one repeats."""
    text, rank = blank_comments(literal), type_.rank
    try:
        comma = _end_of_indices(text)
        written = _written_sizes(text[:comma], I64, ()) or (1, rank)
    except _Fault:
        return None
    subscripts = integers(DenseElementsAttr(text[:comma], RankedTensorType(written, I64)))
    values_type = RankedTensorType(written[:1], type_.element)
    values = decode(DenseElementsAttr(text[comma + 1 :], values_type))
    if not subscripts or not values or not rank:
        return None
    indices = [subscripts[at : at + rank] for at in range(0, len(subscripts), rank)]
    entries = dict(zip(indices, cycle(values)))
    return entries if len(entries) == len(indices) else None


def _static_sizes(text: str, type_: Type) -> Sizes | None:
    """None where the type or its elements are a dialect's, which may take anything."""
    if isinstance(type_, DialectType | OpaqueType):
        return None
    if not isinstance(type_, ShapedType):
        raise _fault_in_whole(text, f"elements need a tensor, vector or memref type, not '{type_}'")
    if not isinstance(type_, RankedType) or type_.element_count is None:
        raise _fault_in_whole(text, f"elements need a type with a static shape, not '{type_}'")
    if isinstance(_scalar_type(type_.element), DialectType | OpaqueType):
        return None
    return tuple(size or 0 for size in type_.shape)


def _scalar_type(element: Type) -> Type:
    return element.element if isinstance(element, ComplexType) else element


def _check_literal(text: str, sizes: Sizes, element: Type, holder: str) -> None:
    start, count = _skip(_SPACE, text, 0), prod(sizes)
    if start == len(text):
        if count:
            raise _Fault(0, len(text), f"no elements are given, but {holder} needs {count}")
        return
    if text[start] == '"' and element_width(element) is not None:
        _check_hex(text, start, count, element, holder)
        return
    written = _written_sizes(text, element, sizes)
    if written and written != sizes:
        needed = _spell_sizes(sizes) if sizes else "one element without brackets"
        message = f"the elements have shape {_spell_sizes(written)}, but {holder} needs {needed}"
        raise _fault_in_whole(text, message)


def _spell_sizes(sizes: Sizes) -> str:
    return "x".join(map(str, sizes[:20])) + "x…" * (len(sizes) > 20)


def _check_hex(text: str, quote: int, count: int, element: Type, holder: str) -> None:
    start, end = quote + 3, text.find('"', quote + 1)
    if not text.startswith('"0x', quote) or end < 0:
        message = f"a string of '{element}' elements must hold hex digits after '0x'"
        raise _fault_in_whole(text, message)
    for at in range(start, end, _CHUNK):
        chunk = text[at : min(at + _CHUNK, end)]
        if chunk.encode("ascii", "replace").translate(None, _HEX_DIGITS):
            stray = _NOT_HEX.search(text, at)
            assert stray
            raise _Fault(*stray.span(), f"{stray[0]!r} is not a hex digit")
    if (after := _skip(_SPACE, text, end + 1)) < len(text):
        raise _Fault(after, after + 1, "expected '>' after the hex string")
    given, odd = divmod(end - start, 2)
    if odd:
        raise _fault_in_whole(text, "the hex string has an odd number of digits")
    if isinstance(element, IntegerType) and element.width == 1:
        needed = (count + 7) // 8
        splat = given == 1 and text[start:end].upper() in ("00", "FF")
    else:
        needed = count * stored_bytes(element)
        splat = given == stored_bytes(element)
    if given != needed and not splat:
        message = (
            f"the hex string holds {given} byte{'s' * (given != 1)}, but {holder} needs {needed}"
        )
        raise _fault_in_whole(text, message)


def _written_sizes(text: str, element: Type, likely: Sizes) -> Sizes:
    """Check the elements, and give the shape of their lists: none for a splat."""
    empty = _skip(_NO_ELEMENTS, text, 0) == len(text) and "[" in text
    if not empty:
        _check_scalars(text, _scalar_type(element))
    nesting = (_STRING.sub("", text) if '"' in text else text).encode("ascii", "replace")
    nesting = nesting.translate(None, _NOT_NESTING)
    scalars = nesting.count(b",") + 1
    # MLIR takes a pair for one element of any type, and its two halves may be pairs again.
    for _ in range(MAX_NESTING):
        if _PAIR not in nesting:
            break
        nesting = nesting.replace(_PAIR, b"")
    is_complex = isinstance(element, ComplexType) and not empty and (scalars > 1 or 0 not in likely)
    if is_complex and scalars != 2 * (nesting.count(b",") + 1):
        raise _fault_in_whole(text, f"each '{element}' element is written (real, imaginary)")
    if b"(" in nesting or b")" in nesting:
        raise _fault_in_whole(text, "parentheses hold exactly two elements")
    sizes = _sizes_of(nesting)
    if sizes is None:
        if nesting.count(b"[") != nesting.count(b"]") or not nesting.startswith(b"["):
            raise _fault_in_whole(text, "the brackets do not enclose the elements in one list")
        raise _fault_in_whole(text, "the lists of elements differ in length or depth")
    return (*sizes[:-1], 0) if empty else sizes


def _sizes_of(nesting: bytes) -> Sizes | None:
    """The shape of evenly nested brackets and commas, found from the innermost list outward."""
    rank = len(nesting) - len(nesting.lstrip(b"["))
    sizes = []
    inner = 0
    for start in reversed(range(rank)):
        # The first list of this depth starts with the first list of the next, which is sound.
        first_end = start + 1 + inner
        end = first_end
        if nesting.startswith(b",", first_end):
            depth = rank - start
            end = nesting.find(b"]" * depth, first_end) + depth - 1
            repeats = (end - first_end) // (inner + 1)
            if (
                repeats < 1
                or nesting[first_end:end] != (b"," + nesting[start + 1 : first_end]) * repeats
            ):
                return None
        if not nesting.startswith(b"]", end):
            return None
        sizes.append((end - start) // (inner + 1))
        inner = end + 1 - start
    return tuple(reversed(sizes)) if inner == len(nesting) else None


def _check_scalars(text: str, type_: Type) -> None:
    """Check that one literal of the type stands between each two commas."""
    plain = _plain_items(type_)
    position = 0
    while True:
        while found := plain.match(text, position):
            position = found.end()
        item = _ITEM.match(text, position)
        assert item
        if message := _scalar_problem(item[1], type_):
            start, end = item.span(1)
            raise _Fault(start, min(max(end, start + 1), len(text)), message)
        position = item.end()
        if position == len(text):
            return
        if text[position] != ",":
            raise _Fault(position, position + 1, "expected ',' between elements")
        position += 1


@lru_cache(maxsize=256)
def _plain_items(type_: Type) -> re.Pattern[str]:
    """Matches a run of elements that are surely right, each with its brackets and its comma."""
    if isinstance(type_, FloatType):
        plain = rf"-?{FLOAT}|0x{HEX_DIGIT}{{1,{type_.width // 4}}}"
    elif isinstance(type_, IntegerType | IndexType) and element_width(type_):
        width, sign = _width_and_sign(type_)
        half = 1 << min(width, 64) - 1
        plain = _decimals_up_to(half - 1 if sign in ("s", "index") else 2 * half - 1)
        if sign != "u":
            plain += f"|-(?!0)(?:{_decimals_up_to(half)})"
        if width == 1:
            plain += "|true|false"
    else:
        plain = "0" if isinstance(type_, IntegerType) else STRING
    # The bound keeps the matcher's stack small.
    return re.compile(rf"(?:[\s\[(]*(?:{plain})[\s\])]*,){{1,1000}}")


def _decimals_up_to(limit: int) -> str:
    digits = str(limit)
    choices = [f"[0-9]{{1,{len(digits) - 1}}}"] if len(digits) > 1 else []
    for at, digit in enumerate(digits):
        if digit != "0":
            choices.append(f"{digits[:at]}[0-{int(digit) - 1}][0-9]{{{len(digits) - at - 1}}}")
    return "|".join([*choices, digits])


def _width_and_sign(type_: IntegerType | IndexType) -> tuple[int, str]:
    return (type_.width, type_.sign) if isinstance(type_, IntegerType) else (64, "index")


def _scalar_problem(text: str, type_: Type) -> str | None:
    shown = text if len(text) <= 40 else text[:40] + "…"
    expected = f"expected an element of type '{type_}'" + (f", not {shown}" if text else "")
    if not isinstance(type_, FloatType | IntegerType | IndexType):
        return None if _STRING.fullmatch(text) else f"elements of type '{type_}' must be strings"
    if text in ("true", "false"):
        return None if isinstance(type_, IntegerType) and type_.width == 1 else expected
    number = _NUMBER.fullmatch(text)
    if not number:
        return expected
    minus, fraction, integer = number.groups()
    if not isinstance(type_, FloatType):
        if fraction:
            return f"{shown} is a float, but the elements are '{type_}'"
        fits = integer_fits(parse_integer(integer), bool(minus), *_width_and_sign(type_))
        return None if fits else f"{shown} is out of range for '{type_}'"
    if fraction:
        return None
    if "x" not in integer:
        return f"{shown} is an integer, but the elements are '{type_}': write {shown}.0"
    if minus:
        return "a hex float is a bit pattern and takes no minus"
    return f"{shown} has more bits than '{type_}'" if int(integer, 16) >> type_.width else None


def _end_of_indices(text: str) -> int:
    """Where the comma between a sparse literal's indices and values is."""
    depth = text.count("[", 0, _skip(_OPENERS, text, 0))
    found = re.compile(rf"(?:\]\s*){{{depth}}},").search(text)
    if not found:
        raise _fault_in_whole(text, "expected indices, a comma and values")
    return found.end() - 1


def _check_indices(text: str, sizes: Sizes) -> int:
    """Check a sparse literal's indices, and count them."""
    rank = len(sizes)
    written = _written_sizes(text, I64, ()) or (1, rank)
    if written[1:] != (rank,) and not len(written) == rank == 1:
        raise _fault_in_whole(text, f"each index must be a list of {rank} subscripts")
    if prod(written) <= MOST_ELEMENTS:
        subscripts = integers(DenseElementsAttr(text, RankedTensorType(written, I64))) or ()
        for at, subscript in enumerate(subscripts):
            if not 0 <= subscript < sizes[at % rank]:
                first = at - at % rank
                index = list(subscripts[first : first + rank])
                raise _fault_in_whole(text, f"index {index} is outside shape {_spell_sizes(sizes)}")
    return written[0]
