"""Code actions, and how a dialect's package adds them and its other aids to editing."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from mlir_lsp.analysis.document import Document
from mlir_lsp.catalog.dialect import Hook, OpNames, Table
from mlir_lsp.catalog.versions import Versions
from mlir_lsp.ir.base import Attribute, Type
from mlir_lsp.rewrite.casts import CAST_OPS, CastOps, Step
from mlir_lsp.rewrite.edits import Rewrite, TextEdit
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form, Operand
from mlir_lsp.syntax.tree.ops import Op, Region

T = TypeVar("T")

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
    """Makes the edits, sorted. That of a costly action must hold no op: see `rewrite.gate`."""
    kind: str = QUICKFIX
    safe: bool = False
    """Whether a fix is known to keep the meaning, so that it can be applied unseen."""
    disabled: str | None = None
    """Why the action cannot be applied, for a near miss."""
    costly: bool = False
    """Whether building takes too long to do unasked, as editors do whenever the cursor moves."""
    preferred: bool = False
    """Set by the caller, on a finding's first fix that mends it and brings no error."""
    risky: bool = False
    """Whether a fix assumes what only its user can know, so that it is never preferred."""
    uncovers: bool = False
    """Whether its op was read by the wrong version, which may have hidden errors around it."""
    leaves_finding: bool = False
    """Whether it only answers its finding, as a comment that expects the error does."""
    otherwise: Sequence[Callable[[], list[TextEdit]]] = ()
    """Other ways to do the same, tried in turn when the gate objects to `build`."""


class Draft(NamedTuple):
    """An op on its way to generic form."""

    attributes: dict[str, Attribute]
    operands: dict[Operand, str]
    """With the name of each."""
    regions: list[str]


Fixer = Callable[[Document, Op, Finding], Iterable[Action]]
Rewriter = Callable[[Document, Op], Iterable[Action]]
Annotator = Callable[[Document, Op], Iterable[str]]
AfterCast = Callable[[Rewrite, Op, list[Step]], None]
Completion = Callable[[Form, Draft], None]
ImpliedBody = Callable[[Form, Callable[[], str]], list[str]]
Awaited = Callable[[Op, Region], Sequence[Type] | None]


FIXER = Hook[Fixer]("actions")
REWRITER = Hook[Rewriter]("actions")
ANNOTATOR = Hook[Annotator]("actions")
COMPLETION = Hook[Completion]("actions")
IMPLIED_BODY = Hook[ImpliedBody]("actions")
AFTER_CAST = Hook[AfterCast]("actions")
TEMPLATE = Hook[str]("actions")
DIRECTIVE_TEMPLATE = Hook[str]("actions")
VARIANTS = Hook[Mapping[str, str]]("actions")
AWAITED = Hook[Awaited]("actions")


class Actions(Table):
    def fix(self, remedy: type, llvm: Versions | None = None) -> Callable[[Fixer], Fixer]:
        """Yields the fixes, best first, for a checked op's finding with this kind of remedy."""
        return self.adder(FIXER, [remedy], llvm)

    def rewrite(self, on: OpNames, llvm: Versions | None = None) -> Callable[[Rewriter], Rewriter]:
        """Yields the rewrites to offer on these ops, or on `EVERY_OP`. The op is fully parsed."""
        return self.adder(REWRITER, on, llvm)

    def hover_notes(
        self, on: OpNames, llvm: Versions | None = None
    ) -> Callable[[Annotator], Annotator]:
        """Yields paragraphs of Markdown for the hover on these ops. The op is fully parsed."""
        return self.adder(ANNOTATOR, on, llvm)

    def after_cast(self, on: OpNames) -> Callable[[AfterCast], AfterCast]:
        """Adds what else must change in these ops when a fix casts an operand by these steps."""
        return self.adder(AFTER_CAST, on)

    def completion(
        self, on: OpNames, llvm: Versions | None = None
    ) -> Callable[[Completion], Completion]:
        """Changes a draft where the generic form says more than the custom one, or less."""
        return self.adder(COMPLETION, on, llvm)

    def implied_body(
        self, on: OpNames, llvm: Versions | None = None
    ) -> Callable[[ImpliedBody], ImpliedBody]:
        """Gives the lines of a region that is not written, with names from its second argument."""
        return self.adder(IMPLIED_BODY, on, llvm)

    def templates(self, by_op: Mapping[str, str], llvm: Versions | None = None) -> None:
        """What follows each op's name, where no format declares it: see `rewrite.templates`."""
        for name, template in by_op.items():
            self.add(TEMPLATE, name, template, llvm)

    def directive_templates(self, by_name: Mapping[str, str]) -> None:
        """What each `custom<Name>` of a format reads. `$0` stands for its first argument."""
        for name, template in by_name.items():
            self.add(DIRECTIVE_TEMPLATE, name, template)

    def variants(
        self, on: OpNames, by_note: Mapping[str, str], llvm: Versions | None = None
    ) -> None:
        """The templates that completion offers in place of the op's own, the commonest first."""
        self.add(VARIANTS, on, by_note, llvm)

    def awaited(self, on: OpNames, llvm: Versions | None = None) -> Callable[[Awaited], Awaited]:
        """Gives the types that these terminators hand on, from a parsed parent and its region."""
        return self.adder(AWAITED, on, llvm)

    def casts(self, dialect: str, casts: CastOps, llvm: Versions | None = None) -> None:
        """The dialect's own ops for converting a value, which fixes use in its code."""
        self.add(CAST_OPS, dialect, casts, llvm)


def supplied_to(op: Op, hook: Hook[T], key: str | type) -> list[T]:
    """What builtin, which serves every op, and the op's own dialect supply."""
    catalog, definition = op.form.catalog, op.form.definition
    if definition and key == definition.name:
        return [*catalog.supplied_on(hook, definition, key)]
    dialects = dict.fromkeys(["builtin", op.form.dialect])
    return [each for name in dialects for each in catalog.supplied(hook, name, key)]
