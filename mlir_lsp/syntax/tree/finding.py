"""What a check has to say about an op."""

from typing import NamedTuple

from mlir_lsp.catalog.versions import REFERENCE
from mlir_lsp.codes.model import Code
from mlir_lsp.codes.tool import NEWER_LLVM
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.syntax.tree.problem import Problem
from mlir_lsp.syntax.tree.spans import Span


class Note(NamedTuple):
    """A related location."""

    span: Span
    message: str
    op: Op | None = None
    """The op that `span` belongs to, when it is not the one that was checked."""


class Finding(NamedTuple):
    span: Span
    message: str
    related: tuple[Note, ...] = ()
    remedy: object = None
    """Data from which a fix is built on request. Ops that read alike share their findings, so it
    holds no document offset and no value's name."""
    code: Code | None = None
    """None takes the code of the rule that reports it."""
    op: Op | None = None
    """The op that `span` belongs to, when it is not the one that was checked."""

    @staticmethod
    def of(problem: Problem) -> "Finding":
        return Finding(problem.span, problem.message, (), problem.remedy, problem.code)


def only_newer(span: Span) -> Finding:
    """For what only an LLVM after the reference accepts. A file shows at most one of these."""
    message = (
        f"this looks like the IR of an LLVM newer than {REFERENCE}, and what is new in it"
        " is checked only in part; set 'llvm-version' to say which you use"
    )
    return Finding(span, message, code=NEWER_LLVM)
