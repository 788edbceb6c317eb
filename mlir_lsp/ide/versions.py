"""The versions of LLVM that are worth setting, judging by the ops at a place."""

from mlir_lsp.analysis.diagnostics import Diagnostic, newer_llvm_hint
from mlir_lsp.analysis.document import Document
from mlir_lsp.catalog.versions import NEWER
from mlir_lsp.codes.tool import NEWER_LLVM
from mlir_lsp.ide.actions import diagnostics_on, ops_in_range
from mlir_lsp.lint.linting import Sieve
from mlir_lsp.lint.other_versions import accepting_versions
from mlir_lsp.lint.settings import Settings


def versions_to_offer(
    document: Document, settings: Settings, start: int, end: int
) -> dict[int, Diagnostic]:
    """For each error, the nearest version that accepts it; and "newer" for the hint about that."""
    ops, current = ops_in_range(document, start, end), document.catalog.version
    offers: list[tuple[int, Diagnostic]] = []
    for found in (each for op in ops for each in diagnostics_on(document, op)):
        if versions := accepting_versions(document, found):
            offers.append((min(versions, key=lambda version: abs(version - current)), found))
        elif found.code == NEWER_LLVM.name and not document.catalog.chosen_version:
            offers.append((NEWER, found))
    if any(op.form.newer for op in ops) and (hint := newer_llvm_hint(document)) and hint.op in ops:
        offers.append((NEWER, hint))
    sieve = Sieve(document, settings) if offers else None
    return {version: shown for version, found in offers if sieve and (shown := sieve.shown(found))}
