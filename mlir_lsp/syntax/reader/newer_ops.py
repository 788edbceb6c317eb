"""An op that the reference refuses may be written as a newer LLVM writes it.

All this is asked only of text that has failed, so the reference's syntax pays nothing for it.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from mlir_lsp.catalog.catalog import Catalog, per_catalog
from mlir_lsp.catalog.model import OpDef
from mlir_lsp.catalog.newer import follows_newer, gains_of
from mlir_lsp.syntax.declarative.item_parser import ItemParser
from mlir_lsp.syntax.declarative.newer_clauses import ClauseReader, supplied_above
from mlir_lsp.syntax.parser.hooks import NEWER_SIGN, NEWER_USE, NewerUse
from mlir_lsp.syntax.parser.op_parser import OpParser
from mlir_lsp.syntax.parser.parse_errors import ParseError, Unreadable
from mlir_lsp.syntax.tree.form import Form, Reading
from mlir_lsp.syntax.tree.spans import Span
from mlir_lsp.text.lexical import STRING

_brackets = re.compile(rf"{STRING}|->|([(\[<{{])|([)\]>}}])").finditer


class Clauses(NamedTuple):
    """Where an op has its own attributes in the newer way."""

    definition: OpDef
    spans: Sequence[Span]

    def take_out(self, p: OpParser) -> None:
        """Gives the form their attributes, and leaves `p` the text without them."""
        reader, text = ClauseReader(p, self.definition), p.text
        for start, end in self.spans:
            reader.run(start)
            text = f"{text[:start]}{' ' * (end - start)}{text[end:]}"
        p.text, p.form.newer = text, self.spans[0]
        p.rewind(0)


def clauses_ahead(p: OpParser, found: Clauses | None) -> Clauses | None:
    """Those found so far, and any that stand where `p` has stopped."""
    definition = p.form.definition
    if (
        not definition
        or p.form.reading is not Reading.CUSTOM
        or p.at_end
        or not p.catalog.admits_newer
    ):
        return None
    start = p.last - 1 if p.text[p.last - 1] == "," else p.pos
    trial = ItemParser(p.text, p.catalog, p.find_alias)
    trial.form.attributes = dict(p.form.attributes)
    end = ClauseReader(trial, definition).run(start)
    if end is None or _is_in_brackets(p.text[:start]):
        return None
    return Clauses(definition, [*(found.spans if found else ()), (start, end)])


def _is_in_brackets(before: str) -> bool:
    return sum(bool(each[1]) - bool(each[2]) for each in _brackets(before)) > 0


def newer_sign(p: OpParser, error: ParseError) -> Span | None:
    """What shows that an op is in a newer syntax which we cannot read."""
    form = p.form
    if form.reading is not Reading.CUSTOM or not follows_newer(p.catalog, form.dialect):
        return None
    start, end = error.problem.span
    if not p.depth and p.text[start:end].strip('"') in gains_of(p.catalog, form.dialect).keywords:
        return start, end
    for sign in supplied_above(p.catalog, NEWER_SIGN, form.name):
        if re.search(sign, form.text[form.name_span[1] :], re.DOTALL):
            return form.name_span
    return None


def read_new_syntax(p: OpParser, definition: OpDef) -> bool:
    """Reads an op that had only the generic form, and may since have got the plainest syntax."""
    if definition.name not in gains_of(p.catalog, definition.dialect).custom:
        return False
    p.note_newer(p.form.name_span)
    operands = p.operands("(" if definition.operands else "")
    p.attr_dict()
    p.expect(":")
    signature = p.function_type()
    p.add_operands("", operands, signature.inputs)
    p.add_results(signature.results)
    return True


def note_newer_parts(p: OpParser, definition: OpDef) -> None:
    """Leaves an op unchecked if it has the properties, operands or types of a newer one."""
    for test in _tests_for_newer(p.catalog, definition):
        if test(p):
            p.note_newer(p.form.name_span)
            if p.form.reading is Reading.CUSTOM:
                raise Unreadable  # The reference's syntax may have given its values wrong types.
            p.form.is_checkable = False


@per_catalog
def _tests_for_newer(catalog: Catalog, definition: OpDef) -> Sequence[NewerUse]:
    if not follows_newer(catalog, definition.dialect):
        return ()
    gains, name = gains_of(catalog, definition.dialect), definition.name
    tests = [*catalog.supplied_on(NEWER_USE, definition, name)]
    if name in gains.properties:
        keys = gains.properties[name]
        tests.append(lambda p: bool(p.form.properties) and any(map(p.form.is_property, keys)))
    if name in gains.segments:
        tests.append(lambda p: _segments(p.form) == gains.segments[name])
    if name in gains.operands:
        tests.append(lambda p: len(p.groups.get("", ())) == gains.operands[name])
    if name in gains.results:
        tests.append(lambda p: (p.named_results or len(p.form.result_types)) == gains.results[name])
    return tests


def _segments(form: Form) -> int | None:
    sizes = form.integers("operandSegmentSizes") if form.reading is Reading.GENERIC else None
    return len(sizes) if sizes else None
