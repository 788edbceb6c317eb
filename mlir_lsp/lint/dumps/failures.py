"""The errors that a capture holds for a failed pass, each on its op in that pass's dump."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from mlir_lsp.analysis.diagnostics import Diagnostic, Related
from mlir_lsp.analysis.document import Document
from mlir_lsp.analysis.locations import SourcePlace, source_places
from mlir_lsp.codes.tool import PASS_FAILURE
from mlir_lsp.lint.dumps.titles import title_of
from mlir_lsp.syntax.cutting.captures import Capture
from mlir_lsp.syntax.reader.part import Part
from mlir_lsp.syntax.tree.form import Reading
from mlir_lsp.syntax.tree.masking import lexable
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.text.lexical import DOTTED

_MOST_ERRORS = 20
_LONGEST_OUTPUT = 200_000

_errors = re.compile(r"(?m)^(?:(\S.*?):(\d+)(?::(\d+))?: |loc\(.*?\): )?error: (.*)").finditer
_current_op = re.compile(
    rf'see current operation: \s*(?:%(\w+)(?::\d+)? = )?"({DOTTED})"(.*)'
).search
_named_op = re.compile(rf"(?:^|operation )'({DOTTED})'").search
_signature = re.compile(r".* : (\(.*?\) -> .*?)(?: loc\(.*)?$").match


class _Error(NamedTuple):
    line: int
    message: str
    place: SourcePlace | None
    op: str | None
    result: str | None
    types: str
    """Both as the generic form has them."""


_Candidate = tuple[Part, Op]


def failure_diagnostics(document: Document) -> Iterator[Diagnostic]:
    """Errors come just before the dump, or with threads after the dumps of all functions."""
    parts, waiting, done = document.parts, list[Part](), 0
    if not any(" Failed" in (part.dump_title or "") for part in parts):
        return
    for part in [*(part for part in parts if part.dump_title is not None), None]:
        failed = part is not None and title_of(part.dump_title or "").failed
        if failed or waiting:
            errors = _errors_in(document, done, part.start if part else len(document.store))
            # In one thread, these are the next dump's own.
            owners = waiting or ([part] if part else [])
            yield from (_diagnostic(document, error, owners) for error in errors)
            if errors:
                failed, waiting = failed and bool(waiting), []
        if part:
            waiting += [part] * failed
            done = part.end


def _errors_in(document: Document, start: int, end: int) -> list[_Error]:
    store = document.store
    text = lexable(store.slice(start, min(end, start + _LONGEST_OUTPUT)))
    text = Capture(has_colours=True, has_pretty_locations=False).stripped(text)
    matches, errors = list(_errors(text))[: _MOST_ERRORS + 1], []
    ends = [match.start() for match in matches[1:]] + [len(text)]
    for match, notes_end in zip(matches[:_MOST_ERRORS], ends, strict=False):
        line = store.line_of(start) + text.count("\n", 0, match.start())
        place = SourcePlace(match[1], int(match[2]), int(match[3])) if match[3] else None
        current, named = _current_op(text, match.end(), notes_end), _named_op(match[4])
        result, op, rest = current.groups() if current else (None, named and named[1], "")
        types = _signature(rest.rstrip())
        errors.append(_Error(line, match[4].strip(), place, op, result, types[1] if types else ""))
    return errors


def _diagnostic(document: Document, error: _Error, owners: list[Part]) -> Diagnostic:
    """On the header, unless only one op can be meant."""
    store, found = document.store, _ops_for(error, owners)
    part, op = found[0] if len(found) == 1 else (owners[0], None)
    header = store.line_start(store.line_of(part.start)), part.start
    span = op.locate(op.form.name_span) if op else header
    message = f"{title_of(part.dump_title or '').name} failed: {error.message}"
    said = Related(store.line_start(error.line), store.line_end(error.line), "as it was reported")
    return Diagnostic.of(PASS_FAILURE, *span, message)._replace(related=(said,))


def _ops_for(error: _Error, parts: list[Part]) -> list[_Candidate]:
    def is_there(part: Part, op: Op) -> bool:
        return any(place == error.place for place in source_places(part, op))

    def may_be_there(part: Part, op: Op) -> bool:
        return not (error.place and any(source_places(part, op))) or is_there(part, op)

    def has_the_types(_: Part, op: Op) -> bool:
        operands, results = op.form.operand_types, op.form.result_types
        spelt = (", ".join(map(str, types)) for types in (operands, results))
        return not op.form.parsed or error.types in _signatures(*spelt)

    def has_the_name(_: Part, op: Op) -> bool:
        # The note numbers values as the generic form does.
        is_generic = op.region.owner and op.region.owner.form.reading is Reading.GENERIC
        return bool(is_generic and op.results and op.results[0].name == error.result)

    ops = ((part, op) for part in parts for op in part.root.walk())
    if error.op is None:
        return [each for each in ops if error.place and each[1].form.is_op and is_there(*each)]
    found = [each for each in ops if each[1].form.name == error.op and may_be_there(*each)]
    tests: tuple[Callable[[Part, Op], bool], ...] = has_the_types, has_the_name
    for test in tests:
        if len(found) > 1:
            found = [each for each in found if test(*each)] or found
    return found


def _signatures(operands: str, results: str) -> tuple[str, str]:
    return f"({operands}) -> {results}", f"({operands}) -> ({results})"
