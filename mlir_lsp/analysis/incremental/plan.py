"""Everything that can be decided from a form alone, worked out once."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

from mlir_lsp.analysis.declared.check import check_declared
from mlir_lsp.analysis.rules import REWORDINGS, RULES, Rule, severity_of
from mlir_lsp.catalog.model import OpDef
from mlir_lsp.ir.base import differ
from mlir_lsp.ir.types import UNKNOWN_TYPE
from mlir_lsp.syntax.parser.hooks import load_dialect
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.internal_errors import internal_error
from mlir_lsp.syntax.tree.ops import Op

_MOST_COMPARED = 32


class Plan:
    __slots__ = (
        "context_rules",
        "defines_one_value",
        "findings",
        "indexed",
        "meets_declared",
        "placed",
        "sound",
        "uses",
    )

    def __init__(self, form: Form) -> None:
        self.uses = [(use.mention, use.number, use.type) for use in form.operands]
        self.findings: Sequence[Finding] = form.problems
        self.context_rules: Sequence[Rule] = ()
        self.meets_declared = self.sound = False
        """Whether the op is known, fully read, and without an error of its own."""
        definition = form.definition
        if definition and form.parsed and not form.problems:
            self._check(form, definition)
        self.indexed = bool(
            not form.is_op or form.symbol is not None or form.aliases or form.unknown_dialects
        )
        """Whether the op must be entered in a table besides those of values."""
        self.defines_one_value = len(form.bindings) == len(form.result_types) == 1 and not (
            self.indexed or any(region.offset is not None for region in form.regions)
        )
        self.placed = bool(
            self.context_rules
            or not form.is_op
            or (form.regions and any(region.offset is not None for region in form.regions))
            or form.successors
            or form.symbol is not None
            or (definition and (definition.parents or "IsTerminator" in definition.traits))
        )
        """Whether its surroundings need checking, beyond the values that it uses and defines."""

    def _check(self, form: Form, definition: OpDef) -> None:
        culprit = "the check of declared constraints"
        try:
            model = form.declared_like
            certain = self.meets_declared = model is not None and plan_of(model).meets_declared
            if not certain:
                self.findings, certain = check_declared(form)
                self.meets_declared = certain
            local, contextual = _rules_for(definition)
            if self.findings and definition.native and (reword := REWORDINGS.get(form.name)):
                self.findings = [reword(form, finding) for finding in self.findings]
            if not certain or _has_ambiguous_types(form):
                return
            for rule in local:
                culprit = f"the rule '{rule.code}'"
                if found := list(rule.check(form)):
                    found = with_code(found, rule)
                    self.findings = [*self.findings, *found]
                    if has_error(found):
                        return
            if contextual:
                self.context_rules = [r for r in contextual if r.when is None or r.when(form)]
            self.sound = True
        except Exception as error:
            self.findings = [*self.findings, internal_error(culprit, form.name_span, error)]


def plan_of(form: Form) -> Plan:
    if form.plan is None:
        form.plan = plan_of(form.twin) if form.twin else Plan(form)
    plan: Plan = form.plan
    return plan


def is_sound(op: Op) -> bool:
    """Whether an op has the shape that its definition and its local rules promise."""
    return plan_of(op.form).sound


def with_code(findings: list[Finding], rule: Rule) -> list[Finding]:
    return [found if found.code else found._replace(code=rule.code) for found in findings]


def has_error(findings: Sequence[Finding]) -> bool:
    return any(severity_of(found.code) == "error" for found in findings)


@lru_cache(maxsize=4096)
def _rules_for(definition: OpDef) -> tuple[list[Rule], list[Rule]]:
    load_dialect("builtin", "rules")
    rules = [rule for trait in sorted(definition.traits) for rule in RULES.get(trait, ())]
    if definition.native:
        load_dialect(definition.name.partition(".")[0], "rules")
        rules += RULES.get(definition.name, ())
    return [r for r in rules if not r.needs_context], [r for r in rules if r.needs_context]


def _has_ambiguous_types(form: Form) -> bool:
    """Whether two spellings may be one type, which would mislead a rule that compares them."""
    for type_, _, _ in form.written_types:
        if not type_.exact:
            break
    else:
        return False
    loose = {type_ for type_ in (*form.operand_types, *form.result_types) if not type_.exact}
    loose.discard(UNKNOWN_TYPE)
    if len(loose) < 2:
        return False
    return len(loose) > _MOST_COMPARED or not all(differ(*pair) for pair in combinations(loose, 2))
