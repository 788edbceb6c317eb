"""Declaring rules."""

from collections.abc import Callable, Iterator
from itertools import islice

from mlir_lsp.analysis.declared.dropped import REFUSES_ATTRIBUTES
from mlir_lsp.analysis.incremental.rules import (
    ATTRIBUTE_RULE,
    CONTEXT_RULE,
    LOCAL_RULE,
    NEEDS_NO_RULE,
    REWORDING,
    UNCHECKED,
    AttributeCheck,
    AttributeRule,
    Condition,
    ContextCheck,
    ContextRule,
    LocalCheck,
    LocalRule,
    Rewording,
)
from mlir_lsp.catalog.dialect import OpNames, Table
from mlir_lsp.catalog.versions import EVERY_VERSION, Versions
from mlir_lsp.codes.model import Code
from mlir_lsp.ir.types import element_of
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form

Findings = Iterator[Finding]


class Rules(Table):
    """A rule is on ops of its own dialect, by their names or their traits.

    An op's rules run only if it keeps its declared constraints, and then in order until one reports
    an error. `when` spares the forms that cannot fail. A `stepwise` rule ends at its first finding,
    so that each of its steps may rely on those before it.
    """

    def local(
        self,
        code: Code,
        on: OpNames,
        when: Condition | None = None,
        stepwise: bool = False,
        llvm: Versions | None = None,
    ) -> Callable[[LocalCheck], LocalCheck]:
        """A check of one op's own text. It runs once for all the ops that read alike."""

        def add(check: LocalCheck) -> LocalCheck:
            run: LocalCheck = (lambda form: islice(check(form), 1)) if stepwise else check
            self.add(LOCAL_RULE, on, LocalRule(code, run, when), llvm)
            return check

        return add

    def contextual(
        self,
        code: Code,
        on: OpNames,
        when: Condition | None = None,
        stepwise: bool = False,
        llvm: Versions | None = None,
    ) -> Callable[[ContextCheck], ContextCheck]:
        """A check that looks at an op's regions or, through the `Context`, at other ops.

        It runs for each op, after the local rules have passed.
        """

        def add(check: ContextCheck) -> ContextCheck:
            run: ContextCheck = (lambda op, ctx: islice(check(op, ctx), 1)) if stepwise else check
            self.add(CONTEXT_RULE, on, ContextRule(code, run, when), llvm)
            return check

        return add

    def attribute(
        self, code: Code, on: OpNames, llvm: Versions | None = None
    ) -> Callable[[AttributeCheck], AttributeCheck]:
        """A check of an attribute with the dialect's prefix, on any op. It also gets the name."""

        def add(check: AttributeCheck) -> AttributeCheck:
            self.add(ATTRIBUTE_RULE, on, AttributeRule(code, check), llvm)
            return check

        return add

    def partial(self, on: OpNames, unchecked: str, llvm: Versions | None = None) -> None:
        """Says what LLVM verifies of these ops and their rules do not, for the coverage table."""
        self.add(UNCHECKED, on, unchecked, llvm)

    def needless(self, on: OpNames) -> None:
        """Says that these ops' C++ verifiers add nothing to what their definitions declare."""
        self.add(NEEDS_NO_RULE, on, True)

    def refuses_attributes(
        self, on: OpNames, which: Callable[[Form, str], bool] = lambda *_: True
    ) -> None:
        """Says that these ops' hand-written parsers do not drop an attribute of the wrong kind."""
        self.add(REFUSES_ATTRIBUTES, on, which, EVERY_VERSION)

    def rewording(
        self, on: OpNames, llvm: Versions | None = None
    ) -> Callable[[Rewording], Rewording]:
        """Says in the op's own terms that it breaks a declared constraint."""
        return self.adder(REWORDING, on, llvm)


def has_known_elements(form: Form) -> bool:
    """A `when` for rules that look into the element type of every operand and result."""
    return all(element_of(type_).understood for type_ in (*form.operand_types, *form.result_types))
