"""The diagnostics that a user sees, in the editor and on the command line alike."""

from itertools import islice

from mlir_lsp.analysis.diagnostics import Diagnostic, diagnostics
from mlir_lsp.analysis.document import Document
from mlir_lsp.ide.settings import Settings

MOST_DIAGNOSTICS = 1_000


def lint(document: Document, settings: Settings) -> list[Diagnostic]:
    found = list(islice(diagnostics(document), MOST_DIAGNOSTICS))
    return sorted(found, key=lambda diagnostic: diagnostic[:5])
