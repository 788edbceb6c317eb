"""How a dialect's package says what its ops compute."""

from collections.abc import Callable, Mapping, Sequence

from mlir_lsp.analysis.values.constants import CONSTANT_OP, ConstantOp
from mlir_lsp.analysis.values.model import Known, Shortcut, Variable, View
from mlir_lsp.catalog.dialect import Hook, OpNames, Table
from mlir_lsp.catalog.versions import Versions
from mlir_lsp.syntax.tree.form import Form, Operand
from mlir_lsp.syntax.tree.ops import Op

Folded = Known | Shortcut | View | None
Fold = Callable[[Form, Sequence[Known]], Folded | tuple[Folded, ...]]
"""Gives the result of a valid op from its operands, or a tuple for several. None is unknown."""

FOLD = Hook[Fold]("folds")
IS_CONSTANT = Hook[bool]("folds")
BodyCheck = Callable[[Op], bool]
ASSUMED_BODY = Hook[BodyCheck]("folds")
PICKS = Hook[bool]("folds")
LITTLE_ENDIAN = Hook[bool]("folds")
Sizer = Callable[[Form, Sequence[Known]], Sequence[Known | None]]
"""Gives the size of each dimension of an op's one result from its operands."""
SIZES = Hook[Sizer]("folds")
Outputs = Callable[[Form], Sequence[Operand]]
OUTPUTS = Hook[Outputs]("folds")
Needs = Callable[[Form], Sequence[Operand] | None]
NEEDS = Hook[Needs]("folds")


class Folds(Table):
    def op(self, on: OpNames, llvm: Versions | None = None) -> Callable[[Fold], Fold]:
        return self.adder(FOLD, on, llvm)

    def constant(self, on: OpNames, llvm: Versions | None = None) -> Callable[[Fold], Fold]:
        """As `op`, for ops that are already as folded as can be."""
        self.add(IS_CONSTANT, on, True, llvm)
        return self.op(on, llvm)

    def pick(self, on: OpNames, llvm: Versions | None = None) -> Callable[[Fold], Fold]:
        """As `op`, for ops that look at one element, however large their operand is."""
        self.add(PICKS, on, True, llvm)
        return self.op(on, llvm)

    def little_endian(self, on: OpNames, llvm: Versions | None = None) -> Callable[[Fold], Fold]:
        """As `op`, for casts whose fold puts lower lanes in lower bits."""
        self.add(LITTLE_ENDIAN, on, True, llvm)
        return self.op(on, llvm)

    def needs(self, on: OpNames, needs: Needs, llvm: Versions | None = None) -> None:
        """The operands that must be constants for the op to have a value; None if it never has.

        The others are not looked at until these are, which keeps long chains of ops unread.
        """
        self.add(NEEDS, on, needs, llvm)

    def sizes(self, on: OpNames, sizer: Sizer, llvm: Versions | None = None) -> None:
        self.add(SIZES, on, sizer, llvm)

    def outputs(self, on: OpNames, outputs: Outputs, llvm: Versions | None = None) -> None:
        """For each result, the operand whose sizes and buffer it takes over."""
        self.add(OUTPUTS, on, outputs, llvm)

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
