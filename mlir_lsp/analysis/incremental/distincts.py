"""One id of a `distinct` attribute stands for one value."""

from collections.abc import Iterator

from mlir_lsp.analysis.incremental.definitions import Definitions
from mlir_lsp.codes.parsing import INVALID_ATTRIBUTE
from mlir_lsp.ir.base import Attribute, differ
from mlir_lsp.ir.interning import Unspellable
from mlir_lsp.syntax.tree.finding import Finding, Note
from mlir_lsp.syntax.tree.ops import Op

_KEPT_AS_WRITTEN = ("dense<", "sparse<", "loc(", "affine_")
"""Attributes that may be equal though they are spelt differently."""


def _certainly_differ(left: Attribute, right: Attribute) -> bool:
    try:
        return differ(left, right) and not any(
            word in left.exact_text and word in right.exact_text for word in _KEPT_AS_WRITTEN
        )
    except Unspellable:
        return False


def check_distincts(op: Op, definitions: Definitions) -> Iterator[Finding]:
    for written, span in op.form.distincts:
        writers = definitions.distincts[written.number]
        if len(writers) == 1:
            continue
        first = min((each for ops in writers.values() for each in ops), key=lambda each: each.start)
        model, there = next(
            each for each in first.form.distincts if each[0].number == written.number
        )
        if _certainly_differ(model.value, written.value):
            message = f"'{written}' has the id of '{model}', but another value"
            yield Finding(
                span, message, (Note(there, "first given here", first),), code=INVALID_ATTRIBUTE
            )
