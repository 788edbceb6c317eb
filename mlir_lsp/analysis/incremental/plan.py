"""Everything that can be decided from a form alone, worked out once for all ops that share it."""

from collections.abc import Iterable, Sequence
from itertools import combinations

from mlir_lsp.analysis.declared.attributes import dropped_attributes
from mlir_lsp.analysis.declared.check import check_declared
from mlir_lsp.analysis.declared.properties import dropped_properties
from mlir_lsp.analysis.declared.value_types import check_value_types
from mlir_lsp.analysis.incremental.rules import (
    REWORDING,
    ContextRule,
    check_dialect_attributes,
    has_error,
    rules_for,
    with_code,
)
from mlir_lsp.catalog.model import OpDef
from mlir_lsp.ir.base import differ
from mlir_lsp.ir.types import UNKNOWN_TYPE
from mlir_lsp.syntax.reader.form_cache import FormCache
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.internal_errors import internal_error
from mlir_lsp.syntax.tree.ops import Op

_MOST_COMPARED = 32


class Plan:
    __slots__ = (
        *("context_rules", "findings", "has_surroundings"),
        *("is_indexed", "is_simple", "sound", "uses"),
    )

    def __init__(self, form: Form) -> None:
        self.uses = [(use.mention, use.number, use.type) for use in form.operands]
        self.findings: Sequence[Finding] = (
            [*map(Finding.of, form.problems)] if form.problems else ()
        )
        self.context_rules: Sequence[ContextRule] = ()
        self.sound = False
        """Whether the op is known, fully read, and without an error of its own."""
        definition = form.definition
        if definition and form.parsed and not form.problems and form.is_checkable:
            self._check(form, definition)
        elif definition and not form.problems and not form.parsed:
            # Of the types that were read around its C++.
            self.findings = [*filter(None, check_value_types(form, definition)[:1])]
        if form.attributes and form.parsed and form.is_checkable:
            self._check_attributes(form)
        has_body = False
        for region in form.regions:
            has_body |= region.offset is not None
        mentions = form.aliases or form.unknown_dialects or form.distincts or form.newer
        self.is_indexed = bool(not form.is_op or form.symbol is not None or mentions)
        """Whether the item must be entered in a table besides those of values."""
        self.is_simple = len(form.bindings) == len(form.result_types) == 1 and not (
            has_body or self.is_indexed
        )
        """Whether the op defines one value and nothing else."""
        self.has_surroundings = bool(
            self.context_rules
            or not form.is_op
            or has_body
            or form.successors
            or form.distincts
            or form.symbol is not None
            or (definition and (definition.parents or "IsTerminator" in definition.traits))
        )
        """Whether there is more to check than its own text and the values that it uses."""

    def _check(self, form: Form, definition: OpDef) -> None:
        code = None
        try:
            self.findings, certain = check_declared(form)
            if self.findings and (reword := form.catalog.supplied_for(REWORDING, definition)):
                self.findings = [reword(form, finding) for finding in self.findings]
            if not certain or (form.loose_types and _has_ambiguous_types(form)):
                return
            local, contextual = rules_for(form.catalog, definition)
            for code, check, when in local:
                if (when is None or when(form)) and (found := [*check(form)]):
                    found = with_code(found, code)
                    self.findings = [*self.findings, *found]
                    if has_error(found):
                        return
            if contextual:
                self.context_rules = [r for r in contextual if r.when is None or r.when(form)]
            self.sound = True
        except Exception as error:
            culprit = f"the rule '{code.name}'" if code else "the check of declared constraints"
            crash = Finding.of(internal_error(culprit, form.name_span, error))
            self.findings = [*self.findings, crash]

    def _check_attributes(self, form: Form) -> None:
        try:
            found = check_dialect_attributes(form)
        except Exception as error:
            found = [Finding.of(internal_error("a rule on attributes", form.name_span, error))]
        if form.properties and form.definition:
            found += dropped_properties(form, form.definition)
        if not self.sound and form.definition:
            found += dropped_attributes(form, form.definition)
        if found:
            self.findings = [*self.findings, *found]


def plans_of(ops: Iterable[Op], forms: FormCache | None = None) -> list[Plan]:
    return [plan if type(plan := op.form.plan) is Plan else plan_of(op.form, forms) for op in ops]


def plan_of(form: Form, forms: FormCache | None = None) -> Plan:
    """`forms` may have learnt of a model since the form was parsed."""
    if not isinstance(form.plan, Plan):
        model = form.model or (forms and forms.model_of(form.text))
        form.plan = plan_of(model, forms) if model else Plan(form)
    return form.plan


def own_findings(form: Form) -> Sequence[Finding]:
    """What is wrong with an op's own text, wherever the op may stand."""
    return Plan(form).findings


def _has_ambiguous_types(form: Form) -> bool:
    """Whether two spellings may be one type, which would mislead a rule that compares them."""
    loose = {*form.loose_types}
    loose.discard(UNKNOWN_TYPE)
    if len(loose) < 2 or all(type_.understood for type_, _, _ in form.written_types):
        return False
    return len(loose) > _MOST_COMPARED or not all(differ(*pair) for pair in combinations(loose, 2))
