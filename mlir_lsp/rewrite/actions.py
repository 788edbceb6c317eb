"""Registering code actions: fixes by the kind of their remedy, rewrites by op."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from mlir_lsp.analysis.document import Document
from mlir_lsp.rewrite.edits import TextEdit
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.ops import Op

QUICKFIX = "quickfix"
FIX_ALL = "source.fixAll"
FOLD = "refactor.rewrite.fold"
SPECIALIZE = "refactor.rewrite.specialize"
GENERALIZE = "refactor.rewrite.generalize"
FUSE_FILL = "refactor.rewrite.fuse-fill"

EVERY_OP = "*"


class Action(NamedTuple):
    title: str
    build: Callable[[], list[TextEdit]] = list
    """Makes the edits, only when they are asked for."""
    kind: str = QUICKFIX
    safe: bool = False
    """Whether a fix is known to keep the meaning, so that it can be applied unseen."""
    disabled: str | None = None
    """Why the action cannot be applied, for a near miss."""
    costly: bool = False
    """Whether building takes too long to do unasked, as editors do whenever the cursor moves."""
    preferred: bool = False
    """Set by the caller, on the first fix that a finding yields."""


Fixer = Callable[[Document, Op, Finding], Iterable[Action]]
Rewriter = Callable[[Document, Op], Iterable[Action]]
Annotator = Callable[[Document, Op], Iterable[str]]

FIXERS: defaultdict[type, list[Fixer]] = defaultdict(list)
REWRITERS: defaultdict[str, list[Rewriter]] = defaultdict(list)
ANNOTATORS: defaultdict[str, list[Annotator]] = defaultdict(list)


def _registrar(table: defaultdict[Any, list[Any]], keys: Iterable[object]) -> Any:
    def register(function: object) -> object:
        for key in keys:
            table[key].append(function)
        return function

    return register


def fix(remedy: type) -> Callable[[Fixer], Fixer]:
    """Yield the fixes, best first, for a checked op's finding with this kind of remedy."""
    return _registrar(FIXERS, [remedy])  # type: ignore[no-any-return]


def rewrite(*ops: str) -> Callable[[Rewriter], Rewriter]:
    """Yield the rewrites to offer on these ops, or on `EVERY_OP`. The op is fully parsed."""
    return _registrar(REWRITERS, ops)  # type: ignore[no-any-return]


def hover_notes(*ops: str) -> Callable[[Annotator], Annotator]:
    """Yield paragraphs of Markdown for the hover on these ops. The op is fully parsed."""
    return _registrar(ANNOTATORS, ops)  # type: ignore[no-any-return]
