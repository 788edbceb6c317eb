"""The ways in which reading one op stops early."""

from mlir_lsp.syntax.tree.finding import Finding

MAX_NESTING = 500


class ParseError(Exception):
    """The text is certainly not valid MLIR."""

    def __init__(self, finding: Finding, at_end: bool = False) -> None:
        self.finding = finding
        self.at_end = at_end
        """The text ran out, so more of it might complete the op."""


class Unreadable(Exception):
    """The text may be valid, but its syntax is not known here. Nothing is reported."""


class RegionAhead(Exception):
    """A region opens at `offset`. The reader takes its body out and has the op read again."""

    def __init__(self, offset: int) -> None:
        self.offset = offset


def too_deep(offset: int) -> Finding:
    message = f"nesting is deeper than the limit of {MAX_NESTING} levels"
    return Finding((offset, offset + 1), message, code="nesting-limit")
