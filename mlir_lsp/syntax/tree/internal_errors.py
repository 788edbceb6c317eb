"""Containing a fault of our own, so that it costs one warning and not the whole file."""

import os

from mlir_lsp.syntax.tree.finding import Finding, Span

STRICT_VARIABLE = "MLIR_LSP_STRICT"
"""When this is set in the environment, as in tests, faults are raised instead."""


def internal_error(culprit: str, span: Span, error: Exception) -> Finding:
    if os.environ.get(STRICT_VARIABLE):
        raise error
    import logging

    logging.getLogger("mlir_lsp").error("%s failed", culprit, exc_info=error)
    message = f"mlir-lsp has a fault: {culprit} raised {type(error).__name__}; the rest was checked"
    return Finding(span, message, code="internal-error")
