"""The reader for ops whose syntax is unknown or broken: it finds mentions, regions and the end."""

import re

from mlir_lsp.ir.attributes import SymbolRefAttr
from mlir_lsp.ir.types import UNKNOWN_TYPE
from mlir_lsp.syntax.parser.boundaries import (
    BARE_WORD,
    CERTAIN_ITEM,
    GENERIC_NAME,
    ITEM,
    LABEL,
    NAMED_OP,
    RESULTS,
    is_bare_op,
    is_op_before_angle,
)
from mlir_lsp.syntax.parser.cursor import CLOSERS
from mlir_lsp.syntax.parser.op_parser import OpParser
from mlir_lsp.syntax.parser.parse_errors import too_deep
from mlir_lsp.syntax.tree.form import Binding, Operand, Reading, RegionForm, Successor
from mlir_lsp.syntax.tree.masking import QUOTED_PERCENT, REGION
from mlir_lsp.syntax.tree.nesting import MAX_NESTING
from mlir_lsp.syntax.tree.problem import Problem
from mlir_lsp.text.lexical import DIALECT, DOTTED, NAME, STRING, SYMBOL, WORD

MOST_RESULTS = 65_536
_MOST_OPEN_AT_LINE_END = 16

_landmark = re.compile(
    rf"{STRING}|%(?:#[0-9]{{1,9}})?|{SYMBOL}(?>::{SYMBOL})*+|\^(?:{NAME})"
    rf'|\n[ \t\n]*+|[][(){{}}"]'
).search
_symbol_names = re.compile(SYMBOL).findall
_named_op = re.compile(NAMED_OP).match
_item = re.compile(rf"(?!\^)(?:{ITEM})|{LABEL}|({BARE_WORD})").match
_certain_item = re.compile(CERTAIN_ITEM).match
region_start = re.compile(
    rf"\{{[ \t\n]*+(?:\^|{RESULTS}[A-Za-z_\"]|{GENERIC_NAME}|{DOTTED}(?![ \t\n]*+[=,:<}}])"
    rf"|{WORD}[ \t]++[%@{{])|\{{[ \t]*+\n[ \t\n]*+(?:{DOTTED}[ \t]*+[:\n]|return\b)"
).match
_first_keyword = re.compile(rf"\{{[ \t\n]*+({DIALECT})[ \t]").match
_lone_name = re.compile(rf"\{{[ \t\n]*+({DOTTED})[ \t\n]*+(?:\}}|\Z)").match


def read_tolerantly(p: OpParser, dialect: str, finds_regions: bool = True) -> None:
    """Fill in `p.form` from the cursor on. `dialect` is the default one around the op."""
    form, text = p.form, p.text
    mentions: list[Operand] = []
    offsets: list[int] = []
    opened: list[int] = []
    symbols: list[tuple[SymbolRefAttr, tuple[int, int]]] = []
    successors: list[Successor] = []
    faults: list[Problem] = []
    braces, pos, end = 0, p.last, len(text)
    while match := _landmark(text, pos):
        start, pos = match.span()
        char = text[start]
        if char == "\n":
            goes_on = bool(opened) or (not form.definition and text[start - 1] == ",")
            if not braces and _starts_item(p, pos, dialect, goes_on):
                end = start
                break
            if braces and finds_regions and _holds_op(p, opened[-1], pos):
                form.opens, form.infers_region = opened[-1], True
                return
        elif char == "%":
            if not opened and start and _named_op(text, start):
                end = start
                break
            number = int(match[0][2:] or 0)
            index = len(mentions)
            mentions.append(Operand(p.mention_at(start), number, (start, pos), index=index))
        elif char == "@":
            names = (name[1:].strip('"') for name in _symbol_names(match[0]))
            path = tuple(name.replace(QUOTED_PERCENT, "%") for name in names)
            symbols.append((SymbolRefAttr(path), (start, pos)))
        elif char == "^":
            successors.append(Successor(match[0][1:], (start, pos)))
        elif text.startswith(REGION, start):
            offsets.append(start)
            pos = start + len(REGION)
        elif char in CLOSERS:
            if char == "{" and finds_regions and starts_region(p, start):
                form.opens = start
                return
            braces += char == "{"
            opened.append(start)
            if len(opened) == MAX_NESTING:
                form.problems = [too_deep(start)]
        elif char == "}" and not braces:
            end = start
            break
        elif char != '"':
            braces -= char == "}"
            _close(text, opened, start, faults)
        elif pos - start == 1:
            faults.append(Problem((start, pos), "this string is never closed"))
    form.end = max(len(text[:end].rstrip(" \t\n")), 1)
    if end == len(text):
        form.open_braces = braces > 0
        if form.reading is Reading.TOLERANT:
            unfinished = bool(opened) or text.endswith(",")
            form.wants_more = unfinished and len(opened) < _MOST_OPEN_AT_LINE_END
    faults += [_unclosed(text, start) for start in opened[-1:]]
    # A dialect that we do not know may pair its brackets in any way.
    faults = [f for f in faults if form.definition or text[f.span[0]] == '"']
    if faults and not form.problems:
        form.problems, form.reading = faults[:1], Reading.DAMAGED
    arguments = [Binding(use.mention, use.span) for use in mentions if not use.number]
    form.operands, form.symbol_uses, form.successors = mentions, symbols, successors
    form.regions = [RegionForm(offset, arguments) for offset in offsets]
    form.result_types = [UNKNOWN_TYPE] * min(p.named_results, MOST_RESULTS)
    may_define = not form.definition or "sym_name" in form.definition.attributes
    if symbols and (may_define or form.has_trait("SymbolOpInterface")):
        form.symbol = symbols[0][0].path[0]


def starts_region(p: OpParser, brace: int) -> bool:
    if p.text[brace - 1 : brace] == "<" or not region_start(p.text, brace):
        return False
    form = p.form
    if form.definition and form.reading is Reading.TOLERANT:
        # The braces may be those of a directive, around keywords of its own.
        keyword = _first_keyword(p.text, brace)
        is_clause = keyword and not is_bare_op(keyword[1], form.inner_dialect, p.catalog)
        if is_clause or not form.definition.regions:
            return False
    # A name by itself may be a unit attribute, and is one if its dialect has no such op.
    lone = _lone_name(p.text, brace)
    return not (lone and p.catalog.dialect(lone[1].partition(".")[0]) and not p.catalog.op(lone[1]))


def _holds_op(p: OpParser, opener: int, line: int) -> bool:
    """Whether a line shows that a brace opens a region, whatever its first line looks like."""
    definition = p.form.definition
    if (
        p.text[opener] != "{"
        or p.text[opener - 1] == "<"
        or (definition and not definition.regions)
    ):
        return False
    return _named_op(p.text, line) is not None and REGION not in p.text[opener:line]


def _starts_item(p: OpParser, pos: int, dialect: str, goes_on: bool) -> bool:
    if p.form.problems and is_op_before_angle(p.text, pos, p.catalog):
        return True
    if goes_on:
        return _certain_item(p.text, pos) is not None
    match = _item(p.text, pos)
    return match is not None and (not match[1] or is_bare_op(match[1], dialect, p.catalog))


def _close(text: str, opened: list[int], closer: int, faults: list[Problem]) -> None:
    char = text[closer]
    while char == "}" and text[opened[-1]] != "{":
        faults.append(_unclosed(text, opened.pop()))
    if not opened or (char != "}" and text[opened[-1]] == "{"):
        faults.append(Problem((closer, closer + 1), f"this '{char}' closes nothing"))
    elif CLOSERS[text[opener := opened.pop()]] != char:
        faults.append(_unclosed(text, opener))


def _unclosed(text: str, offset: int) -> Problem:
    return Problem((offset, offset + 1), f"this '{text[offset]}' is never closed")
