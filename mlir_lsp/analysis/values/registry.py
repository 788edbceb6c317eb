"""Where each dialect's `folds*.py` says what its ops compute."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from mlir_lsp.analysis.values.model import Known, Shortcut
from mlir_lsp.syntax.parser.hooks import load_dialect
from mlir_lsp.syntax.tree.form import Form

Folded = Known | Shortcut | None
Fold = Callable[[Form, Sequence[Known]], Folded | tuple[Folded, ...]]
"""Gives the result of a valid op from its operands, or a tuple for several. None is unknown."""

F = TypeVar("F", bound=Fold)

FOLDS: dict[str, Fold] = {}
CONSTANT_OPS: set[str] = set()
"""Ops that are as folded as can be."""


def fold(*names: str, is_constant: bool = False) -> Callable[[F], F]:
    def register(function: F) -> F:
        FOLDS.update(dict.fromkeys(names, function))
        if is_constant:
            CONSTANT_OPS.update(names)
        return function

    return register


def register_folds(prefix: str, folds: Mapping[str, Fold]) -> None:
    FOLDS.update({prefix + name: function for name, function in folds.items()})


def fold_for(form: Form) -> Fold | None:
    if not form.parsed or form.definition is None or not form.definition.native:
        return None
    load_dialect(form.dialect, "folds")
    return FOLDS.get(form.name)
