"""Containing a fault of our own, so that it costs one warning and not the whole file."""

import os

from mlir_lsp.codes.tool import INTERNAL_ERROR
from mlir_lsp.syntax.tree.problem import Problem
from mlir_lsp.syntax.tree.spans import Span

STRICT_VARIABLE = "MLIR_LSP_STRICT"
"""When this is set in the environment, as in tests, faults are raised instead."""


def internal_error(culprit: str, span: Span, error: Exception) -> Problem:
    if os.environ.get(STRICT_VARIABLE):
        raise error
    import logging

    logging.getLogger("mlir_lsp").error("%s failed", culprit, exc_info=error)
    message = f"mlir-lsp has a fault: {culprit} raised {type(error).__name__}; the rest was checked"
    return Problem(span, message, code=INTERNAL_ERROR)
