"""The ways in which reading one op stops early."""

from mlir_lsp.codes.tool import NESTING_LIMIT
from mlir_lsp.syntax.tree.nesting import MAX_NESTING
from mlir_lsp.syntax.tree.problem import Problem


class ParseError(Exception):
    """The text is certainly not valid MLIR."""

    def __init__(self, problem: Problem, at_end: bool = False) -> None:
        self.problem = problem
        self.at_end = at_end
        """The text ran out, so more of it might complete the op."""


class Unreadable(Exception):
    """The text may be valid, but its syntax is not known here. Nothing is reported."""


class RegionAhead(Exception):
    """A region opens at `offset`. The reader takes its body out and has the op read again."""

    def __init__(self, offset: int) -> None:
        self.offset = offset


def too_deep(offset: int) -> Problem:
    message = f"nesting is deeper than the limit of {MAX_NESTING} levels"
    return Problem((offset, offset + 1), message, code=NESTING_LIMIT)
