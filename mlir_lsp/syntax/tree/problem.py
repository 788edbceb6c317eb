"""What a parser has to say about the text that it reads."""

from typing import NamedTuple

from mlir_lsp.codes.model import Code
from mlir_lsp.codes.parsing import SYNTAX
from mlir_lsp.syntax.tree.spans import Span


class Problem(NamedTuple):
    span: Span
    message: str
    code: Code = SYNTAX
    remedy: object = None
    """As in `Finding`."""
