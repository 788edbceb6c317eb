"""Parsing one item, an op, a block label or an alias definition, from its masked text."""

import re
from collections.abc import Iterable

from mlir_lsp.catalog.catalog import Catalog
from mlir_lsp.catalog.model import OpDef
from mlir_lsp.catalog.newer import may_be_newer
from mlir_lsp.catalog.versions import REFERENCE
from mlir_lsp.codes.constraints import INVALID_PROPERTIES
from mlir_lsp.codes.parsing import RESULT_COUNT_MISMATCH, UNKNOWN_OP
from mlir_lsp.codes.tool import OTHER_RELEASE
from mlir_lsp.ir.attributes import UNKNOWN_ATTR, DictionaryAttr, StringAttr
from mlir_lsp.ir.types import UNKNOWN_TYPE
from mlir_lsp.syntax.declarative.item_parser import ItemParser
from mlir_lsp.syntax.declarative.ops import syntax_of
from mlir_lsp.syntax.parser.boundaries import ITEM, UNKNOWN_DIALECT, is_bare_op
from mlir_lsp.syntax.parser.dialect_parser import AliasLookup
from mlir_lsp.syntax.parser.op_parser import OpParser
from mlir_lsp.syntax.parser.other_releases import as_hint, other_op_spelling
from mlir_lsp.syntax.parser.parse_errors import ParseError, RegionAhead, Unreadable
from mlir_lsp.syntax.reader.newer_ops import (
    Clauses,
    clauses_ahead,
    newer_sign,
    note_newer_parts,
    read_new_syntax,
)
from mlir_lsp.syntax.reader.retired import heir_of
from mlir_lsp.syntax.recovery.salvage import salvage
from mlir_lsp.syntax.recovery.tolerant import MOST_RESULTS, read_tolerantly
from mlir_lsp.syntax.recovery.usual import read_as_usual
from mlir_lsp.syntax.tree.form import ALIAS, LABEL, METADATA, Binding, Form, Operand, Reading
from mlir_lsp.syntax.tree.internal_errors import internal_error
from mlir_lsp.syntax.tree.masking import REGION
from mlir_lsp.syntax.tree.problem import Problem
from mlir_lsp.syntax.tree.remedies import MissingResults, Misspelt
from mlir_lsp.syntax.tree.segments import split_groups
from mlir_lsp.text.lexical import DOTTED, NAME, STRING, WORD
from mlir_lsp.text.plurals import counted

_ONE_RESULT = (Binding(0, (0, 1)),)

_usual_head = re.compile(rf"% = ({WORD})").match
_alias_name = re.compile(rf"[#!](?:{NAME})").match
_may_follow = re.compile(rf"{ITEM}|\}}|%|{STRING}\(|({WORD})").match
_loose_results = re.compile(r"(?>%(?::[0-9]{1,9})?[ \t]*+,?[ \t]*+)*+=?[ \t]*+").match
_loose_result = re.compile(r"%(?::([0-9]+))?").finditer
_loose_name = re.compile(rf'"?({DOTTED})"?|({WORD})').match


def parse_item(
    text: str,
    dialect: str,
    catalog: Catalog,
    find_alias: AliasLookup,
    clauses: Clauses | None = None,
) -> Form:
    """The item that `text` starts with, where `dialect` is the default one. Never raises."""
    p = ItemParser(text, catalog, find_alias)
    form = p.form
    try:
        if clauses:
            clauses.take_out(p)
        if text[0] == "^":
            _label(p)
        elif text[0] in "#!":
            _alias(p)
        else:
            _op(p, dialect)
        form.end = max(p.last, clauses.spans[-1][1]) if clauses else p.last
        if p.char:
            _check_rest(p, dialect)
        else:
            is_whole = not (REGION in text or form.aliases or form.wants_more)
            form.is_plain = is_whole and form.name != ALIAS
        return form
    except RegionAhead as ahead:
        form.opens = ahead.offset
        return form
    except Unreadable:
        kept = [
            f for f in form.problems if isinstance(f.remedy, Misspelt) or f.code is OTHER_RELEASE
        ]
        return _fall_back(p, dialect, Reading.TOLERANT, kept)
    except ParseError as error:
        if sign := newer_sign(p, error):
            p.note_newer(sign)
            return _fall_back(p, dialect, Reading.TOLERANT, [])
        if more := clauses_ahead(p, clauses):
            return parse_item(text, dialect, catalog, find_alias, more)
        if hint := other_op_spelling(p, error):
            return _fall_back(p, dialect, Reading.TOLERANT, [hint])
        # A parser that got to the end has read each brace on its way as something else.
        damaged = _fall_back(p, dialect, Reading.DAMAGED, [error.problem], not error.at_end)
        damaged.wants_more = error.at_end
        return damaged
    except Exception as error:
        problem = internal_error(f"the parser of '{form.name}'", form.name_span, error)
        return _fall_back(p, dialect, Reading.TOLERANT, [problem])


def _label(p: OpParser) -> None:
    form = p.form
    form.name, form.is_op = LABEL, False
    form.label, form.name_span = p.block_name()
    if p.at("("):
        form.bindings = p.listed("(", p.typed_argument)
        form.result_types = [argument.type for argument in form.bindings]
    p.expect(":")


def _alias(p: OpParser) -> None:
    form = p.form
    match = _alias_name(p.text) or p.expected("an operation")
    p.advance(match.end())
    if not p.at("=") and ("." in match[0] or p.at((",", "<", ")", "]", ">"))):
        p.rewind(0)
        p.expected("an operation")
    form.name, form.is_op, form.label, form.name_span = ALIAS, False, match[0], match.span()
    if "." in form.label:
        p.fail("an alias's name cannot hold a dot: those are for dialects", form.name_span)
    p.expect("=")
    form.alias_value = p.attribute() if form.label[0] == "#" else p.type()
    # Printing each link of a chain of aliases now keeps a later print shallow.
    str(form.alias_value)


def _op(p: OpParser, dialect: str) -> None:
    form = p.form
    if head := _usual_head(p.text):
        start, generic, name = head.start(1), False, head[1]
        form.bindings = _ONE_RESULT
        p.advance(head.end())
    else:
        if p.char == "%":
            bindings = p.separated(lambda: _result_name(p))
            p.expect("=")
            form.bindings = bindings
        start, generic = p.pos, p.char == '"'
        name = p.string() if generic else p.word("an operation")
    form.name_span = (start, p.last)
    if name in (LABEL, ALIAS, METADATA):
        name = f'"{name}"'  # Or the op would pass for what has that name among forms.
    if not generic and "." not in name:
        name = f"{dialect}.{name}" if dialect and dialect != UNKNOWN_DIALECT else name
    definition = p.catalog.op(name)
    if name == "func.constant" and not generic and p.text[start] == "c" and not p.at(("@", "{")):
        definition = None  # This is the `constant` of the old standard dialect.
    form.name, form.definition = name, definition
    form.inner_dialect = _inner_dialect(definition, dialect, generic)
    if definition is None:
        _unknown_op(p, dialect, generic)
    if generic:
        form.reading = Reading.GENERIC
        _generic(p)
    elif definition and definition.generic_only:
        if not read_new_syntax(p, definition):
            p.fail(f"'{name}' has no custom syntax, so its name goes in quotes", form.name_span)
    else:
        if definition is None:
            raise Unreadable
        if syntax := syntax_of(p.catalog, definition):
            syntax(p)
        else:
            read_as_usual(p, definition)
    if definition:
        note_newer_parts(p, definition)
    if p.char:
        form.location = p.optional_location()
    _finish(p)


def _result_name(p: OpParser) -> Binding:
    binding = p.argument()
    if p.accept(":"):
        start = p.pos
        binding.count = p.integer()
        if not 0 < binding.count <= MOST_RESULTS:
            p.fail(f"a name stands for 1 to {MOST_RESULTS} results", p.span_from(start))
    return binding


def _inner_dialect(definition: OpDef | None, dialect: str, generic: bool) -> str:
    if generic:
        return dialect
    return definition.default_dialect if definition else UNKNOWN_DIALECT


def _unknown_op(p: OpParser, dialect: str, generic: bool) -> None:
    form = p.form
    written = p.text[form.name_span[0] : form.name_span[1]].strip('"')
    owner = p.catalog.dialect(form.dialect)
    if generic and not written:
        p.fail("an operation needs a name", form.name_span)
    heir = heir_of(written, p.catalog)
    if not heir and may_be_newer(p.catalog, "ops", written if "." in written else form.name):
        p.note_newer(form.name_span)
        return
    if heir and (owner or not generic) and "." in written:
        message = f"LLVM no longer has '{written}': use '{heir.op}' {heir.how}".rstrip()
    elif "." in written or generic:
        p.note_dialect(form.dialect)
        # No other project adds an op under a name that a later LLVM gives one.
        is_open = (
            owner
            and owner.extensible
            and not (owner.bundled and p.catalog.at(REFERENCE).op(written))
        )
        if owner is None or is_open or (generic and owner.allows_unknown_ops):
            return
        if "." not in written:
            return  # A generic name with no dot belongs to no dialect.
        message = f"the {form.dialect} dialect has no op '{written}'"
    elif dialect == UNKNOWN_DIALECT:
        return
    else:
        message = f"'{written}' is not an op here{f': use {heir.op!r}' if heir else ''}"
    remedy = Misspelt("op", written)
    problem = Problem(form.name_span, message, remedy=remedy, code=UNKNOWN_OP)
    p.report(as_hint(p.catalog, written, problem) or problem)


def _generic(p: OpParser) -> None:
    operands = p.operands("(")
    if p.at("["):
        p.expect("[")
        p.separated(p.successor)
        p.expect("]")
    form = p.form
    if p.accept("<"):
        if p.at("{"):
            p.attr_dict()
            form.properties = DictionaryAttr(tuple(sorted(form.attributes.items())))
        else:
            form.properties = p.attribute()
            if isinstance(form.properties, DictionaryAttr):
                form.attributes.update(form.properties.entries)
            elif form.definition and form.properties.understood:
                message = f"the properties of '{form.name}' must be a dictionary"
                p.fail(message, form.name_span, INVALID_PROPERTIES)
            elif form.definition:
                raise Unreadable
        p.expect(">")
    if p.accept("("):
        for region in p.separated(p.region):
            region.implicit_terminator = False
        p.expect(")")
    if p.at("{"):
        # A property holds against an attribute of its name.
        properties, spans = dict(form.attributes), dict(form.attribute_spans)
        p.attr_dict()
        if form.definition:
            form.attributes |= properties
            form.attribute_spans |= spans
    p.expect(":")
    signature = p.function_type()
    p.add_operands("", operands, signature.inputs)
    p.add_results(signature.results)


def _finish(p: OpParser) -> None:
    form, groups, definition = p.form, p.groups, p.form.definition
    is_grouped = definition is not None and "" not in groups
    names: Iterable[str] = groups
    if definition and is_grouped and len(groups) > 1 and tuple(groups) != definition.operand_names:
        names = dict.fromkeys([*definition.operand_names, *groups])
    operands: list[Operand] = []
    form.operands = operands
    for name in names:
        for operand in groups.get(name, ()):
            operand.index = len(operands)
            operands.append(operand)
    if definition:
        form.groups = (
            groups if is_grouped else split_groups(form, operands, definition.operands, "operand")
        )
        form.result_groups = split_groups(form, form.result_types, definition.results, "result")
    if isinstance(symbol := form.attributes.get("sym_name"), StringAttr):
        form.symbol = symbol.value
    named = 1 if form.bindings is _ONE_RESULT else len(form.bindings) and p.named_results
    if named and named != len(form.result_types):
        span = (form.bindings[0].span[0], form.bindings[-1].span[1])
        has = counted(len(form.result_types), "result")
        message = f"'{form.name}' has {has} here, but {named} named"
        remedy = None if form.result_types else MissingResults()
        p.fail(message, span, RESULT_COUNT_MISMATCH, remedy)


def _check_rest(p: OpParser, dialect: str) -> None:
    """Text that follows on the same line, and starts no item, belongs to this one."""
    if "\n" in p.text[p.last : p.pos]:
        return
    match = _may_follow(p.text, p.pos)
    word = match and match[1]
    if word and p.catalog.op(word):
        return
    if word and dialect == UNKNOWN_DIALECT:
        is_stray = clauses_ahead(p, None) is not None
    else:
        is_stray = not match or (bool(word) and not is_bare_op(word or "", dialect, p.catalog))
    if is_stray:
        p.expected(f"the end of '{p.form.name}'" if p.form.is_op else "the end of the line")


def _fall_back(
    failed: OpParser,
    dialect: str,
    reading: Reading,
    problems: list[Problem],
    finds_regions: bool = True,
) -> Form:
    old = failed.form
    p = ItemParser(old.text, failed.catalog, failed.find_alias)
    form = p.form
    form.reading, form.parsed, form.problems = reading, False, problems
    for field in _KEPT_FIELDS:
        setattr(form, field, getattr(old, field))
    if not form.is_op:
        p.advance(form.name_span[1])
    elif form.name:
        form.bindings = old.bindings
        p.advance(form.name_span[1])
    else:
        _guess_head(p, dialect)
    read_tolerantly(p, dialect, finds_regions)
    if form.definition and not form.definition.native and _is_only_unread(form):
        try:
            salvage(form, form.definition, p.find_alias)
        except Exception as error:
            form.problems = [internal_error(f"the format of '{form.name}'", form.name_span, error)]
    if form.name == LABEL:
        form.bindings = [Binding(use.mention, use.span) for use in form.operands]
        form.result_types = [UNKNOWN_TYPE] * len(form.bindings)
        form.operands = form.successors = ()
    elif form.name == ALIAS:
        form.alias_value = UNKNOWN_ATTR if form.label[0] == "#" else UNKNOWN_TYPE
    if not form.is_op:
        form.symbol = None
    elif "sym_name" in old.attributes:
        form.symbol = old.string("sym_name")
    return form


def _is_only_unread(form: Form) -> bool:
    """Whether the op is whole and has no fault."""
    return form.opens is None and not (form.problems or form.wants_more or form.open_braces)


_KEPT_FIELDS = (
    *("name", "name_span", "definition", "is_op", "label"),
    *("inner_dialect", "aliases", "unknown_dialects", "newer"),
)


def _guess_head(p: OpParser, dialect: str) -> None:
    """Find the results and the name of an op whose text is broken before its name."""
    form = p.form
    end = _loose_results(p.text).end()  # type: ignore[union-attr]
    form.bindings = [
        Binding(mention, (match.start(), match.start() + 1), count=_loose_count(match))
        for mention, match in enumerate(_loose_result(p.text, 0, end))
    ]
    form.inner_dialect = UNKNOWN_DIALECT
    p.last = end
    if match := _loose_name(p.text, end):
        form.name, form.name_span = match[1] or f"{dialect}.{match[2]}", match.span()
    elif p.text[0] == "}":
        p.last = 1


def _loose_count(match: re.Match[str]) -> int:
    return max(1, min(int(match[1] or 1), MOST_RESULTS))
