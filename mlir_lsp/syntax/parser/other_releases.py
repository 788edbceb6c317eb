"""Text that we cannot read, in a dialect that changes with each release, may be another release's.

It gets a hint instead of an error, and is kept as text. See `Dialect.release`.
"""

from collections.abc import Callable
from difflib import get_close_matches
from typing import TypeVar

from mlir_lsp.catalog.catalog import Catalog
from mlir_lsp.catalog.newer import gains_of
from mlir_lsp.codes.parsing import SYNTAX, TYPE_COUNT_MISMATCH, UNKNOWN_OP
from mlir_lsp.codes.tool import OTHER_RELEASE
from mlir_lsp.syntax.parser.hooks import BORROWER
from mlir_lsp.syntax.parser.op_parser import OpParser
from mlir_lsp.syntax.parser.parse_errors import ParseError
from mlir_lsp.syntax.tree.form import Reading
from mlir_lsp.syntax.tree.problem import Problem
from mlir_lsp.text.slips import one_edit_from

T = TypeVar("T")

_CLAUSE_STARTS = (",", "(", "[", "<", "->")
_SLIP_LIKENESS = 0.8
_LONGEST_NAME = 100


def _hint(problem: Problem, why: str) -> Problem:
    return problem._replace(message=f"{problem.message} ({why})", code=OTHER_RELEASE)


def as_hint(catalog: Catalog, name: str, problem: Problem, text: str = "") -> Problem | None:
    """The hint to give instead of a problem with the op, type or attribute `name`, if any."""
    dialect = name.partition(".")[0]
    for project, sign in catalog.supplied(BORROWER, dialect, name):
        if sign in text:
            return _hint(problem._replace(remedy=None), f"not checked: {project} has one")
    package = catalog.package(dialect)
    if not package or not package.release:
        return None
    if package.only_grows and not (problem.code is UNKNOWN_OP and _may_be_new(catalog, name)):
        return None
    return _hint(problem, f"not checked: we know only {package.release}")


def _may_be_new(catalog: Catalog, op: str) -> bool:
    """A slip or an abbreviation of a known name is not, nor what the user's own pack lacks."""
    dialect, _, name = op.partition(".")
    if not (owner := catalog.dialect(dialect)) or not owner.bundled:
        return False
    known = [each.partition(".")[2] for each in catalog.op_names(dialect)]
    if any(each.startswith(name) for each in known):
        return False
    is_slip = get_close_matches(name, known, 1, _SLIP_LIKENESS)
    return not is_slip and set(known).isdisjoint(one_edit_from(name[:_LONGEST_NAME]))


def other_op_spelling(p: OpParser, error: ParseError) -> Problem | None:
    """The hint for an op whose text has a keyword or a clause that our syntax lacks.

    Text that lacks something, or is broken inside a type or an attribute, stays an error.
    """
    form, definition = p.form, p.form.definition
    if not definition or form.reading is not Reading.CUSTOM or error.at_end or p.depth:
        return None
    hint = as_hint(p.catalog, form.name, error.problem, p.text)
    if not hint or (p.named_results and not definition.results):
        return None
    mentions = p.text.count("%", form.name_span[1])
    if mentions < sum(group.arity == "single" for group in definition.operands):
        return None
    if error.problem.code is TYPE_COUNT_MISMATCH:
        return hint if hint.span == form.name_span else None  # A type with no operand.
    p.rewind(hint.span[0])
    has_more = p.at(_CLAUSE_STARTS) or (p.peek_word() and not p.at_type())
    return hint if error.problem.code is SYNTAX and has_more else None


def _is_newer_keyword(p: OpParser, name: str, problem: Problem) -> bool:
    gains = gains_of(p.catalog, name.partition(".")[0])
    word = p.text[slice(*problem.span)]
    return word in gains.keywords or word in gains.parameters.get(name, ())


def read_leniently(p: OpParser, name: str, read: Callable[[OpParser, str], T | None]) -> T | None:
    """Reads a dialect's type or attribute, from after its name. None keeps it as text."""
    depth = p.depth
    try:
        return read(p, name)
    except ParseError as error:
        is_own = error.problem.code is SYNTAX and p.depth == depth and not error.at_end
        if _is_newer_keyword(p, name, error.problem):
            p.note_newer(error.problem.span)
            return None
        if not is_own or not (hint := as_hint(p.catalog, name, error.problem)):
            raise
    p.report(hint)
    return None
