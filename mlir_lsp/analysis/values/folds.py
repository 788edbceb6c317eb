"""How a dialect's package says what its ops compute."""

from collections.abc import Callable, Mapping, Sequence

from mlir_lsp.analysis.values.constants import CONSTANT_OP, ConstantOp
from mlir_lsp.analysis.values.model import Known, Shortcut, Variable
from mlir_lsp.catalog.dialect import Hook, OpNames, Table
from mlir_lsp.catalog.versions import Versions
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op

Folded = Known | Shortcut | None
Fold = Callable[[Form, Sequence[Known]], Folded | tuple[Folded, ...]]
"""Gives the result of a valid op from its operands, or a tuple for several. None is unknown."""

FOLD = Hook[Fold]("folds")
IS_CONSTANT = Hook[bool]("folds")
BodyCheck = Callable[[Op], bool]
ASSUMED_BODY = Hook[BodyCheck]("folds")


class Folds(Table):
    def op(self, on: OpNames, llvm: Versions | None = None) -> Callable[[Fold], Fold]:
        return self.adder(FOLD, on, llvm)

    def constant(self, on: OpNames, llvm: Versions | None = None) -> Callable[[Fold], Fold]:
        """As `op`, for ops that are already as folded as can be."""
        self.add(IS_CONSTANT, on, True, llvm)
        return self.op(on, llvm)

    def writes(self, dialect: str, op: ConstantOp) -> None:
        """What the dialect's ops become when they are folded."""
        self.add(CONSTANT_OP, dialect, op)

    def assumes_body(
        self, on: OpNames, llvm: Versions | None = None
    ) -> Callable[[BodyCheck], BodyCheck]:
        """Says whether an op's written regions do what its fold takes for granted."""
        return self.adder(ASSUMED_BODY, on, llvm)

    def each(self, prefix: str, by_name: Mapping[str, Fold], llvm: Versions | None = None) -> None:
        for name, fold in by_name.items():
            self.add(FOLD, prefix + name, fold, llvm)


def fold_for(form: Form) -> Fold | None:
    return form.catalog.supplied_for(FOLD, form.definition) if form.parsed else None


def is_constant_op(form: Form) -> bool:
    return bool(form.catalog.supplied_for(IS_CONSTANT, form.definition))


def maker_of(variable: Variable) -> Fold | None:
    """The fold of the op that defines it, which tells what that op does in any dialect."""
    return fold_for(variable.form) if variable.form else None
