"""The other versions of LLVM that accept an op in which the chosen one finds an error.

Only that op is read and checked again, by each other version's catalog.
"""

from collections.abc import Iterable, Sequence
from copy import copy

from mlir_lsp.analysis.declared.check import check_declared
from mlir_lsp.analysis.diagnostics import ABOUT_A_TOKEN, Diagnostic
from mlir_lsp.analysis.document import Document
from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.analysis.incremental.plan import Plan, plan_of
from mlir_lsp.analysis.incremental.rules import has_error, with_code
from mlir_lsp.analysis.incremental.watchers import Watchers
from mlir_lsp.analysis.queries import alias_lookup
from mlir_lsp.analysis.ranges.queries import Answers
from mlir_lsp.analysis.values.evaluator import Evaluator
from mlir_lsp.catalog.catalog import Catalog, per_catalog
from mlir_lsp.catalog.constraints.describe import listing
from mlir_lsp.catalog.versions import EVERY_VERSION, NEWER, OLDEST, REFERENCE, RELEASES
from mlir_lsp.codes import parsing
from mlir_lsp.codes.constraints import MISSING_ATTRIBUTE, WRONG_COUNT
from mlir_lsp.syntax.reader.form_cache import FormCache
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import ALIAS, Form
from mlir_lsp.syntax.tree.ops import Op

_LONGEST_OP = 20_000
_ABOUT_SPELLING = {code.name for code in (*parsing.GROUP.codes, MISSING_ATTRIBUTE, WRONG_COUNT)}


@per_catalog
def _forms(catalog: Catalog) -> FormCache:
    """An error stays while the user types elsewhere, and is then not worked out again."""
    forms = FormCache(catalog)
    forms.is_editing = True
    return forms


def with_version_notes(document: Document, found: Iterable[Diagnostic]) -> list[Diagnostic]:
    def noted(diagnostic: Diagnostic) -> Diagnostic:
        if not (versions := accepting_versions(document, diagnostic)):
            return diagnostic
        is_spelling = diagnostic.code in _ABOUT_SPELLING
        who, what = _note(versions, document.catalog.version, is_spelling)
        if f"; {who} " in diagnostic.message:
            return diagnostic  # Its rule tells what those versions did.
        return diagnostic._replace(message=f"{diagnostic.message} ({who} {what})")

    return [noted(each) for each in found]


def _note(versions: Sequence[int], current: int, is_spelling: bool) -> tuple[str, str]:
    first, last = versions[0], versions[-1]
    does, did = (
        ("write it this way", "wrote it this way")
        if is_spelling
        else ("allow this", "allowed this")
    )
    if first == NEWER:
        return f"an LLVM newer than {REFERENCE}", f"may {does}"
    is_unbroken = len(versions) == last - first + 1
    if is_unbroken and first == OLDEST < last:
        names = f"{last} and older"
    elif is_unbroken and last == NEWER:
        names = f"{first} and newer"
    else:
        names = listing((str(each) for each in versions if each != NEWER), "and")
    return f"LLVM {names}", does if first > current and last == NEWER else did


def accepting_versions(document: Document, diagnostic: Diagnostic) -> list[int]:
    """In order. Empty for all but errors, and wherever we cannot tell."""
    op, finding, catalog = diagnostic.op, diagnostic.finding, document.catalog
    if not (op and finding and has_error([finding])) or len(op.form.text) > _LONGEST_OP:
        return []
    if not (op.form.is_op or op.form.name == ALIAS):
        return []
    if not _is_of_the_op(document, op, finding):
        return []
    others = RELEASES if catalog.admits_newer else EVERY_VERSION
    return [
        version
        for version in others
        if version != min(catalog.version, REFERENCE)
        and _accepts(catalog.at(version), document, op, finding)
    ]


def _is_of_the_op(document: Document, op: Op, finding: Finding) -> bool:
    """Whether it comes from the op's syntax, definition or rules, which differ by version."""
    plan = plan_of(op.form)
    if any(each.span == finding.span and each.code is finding.code for each in plan.findings):
        return True
    is_worth_asking = finding.code not in ABOUT_A_TOKEN and op.length <= _LONGEST_OP
    return is_worth_asking and _fails_in_place(document, op, op.form, plan)


def _accepts(catalog: Catalog, document: Document, op: Op, finding: Finding) -> bool:
    ours = op.form
    form = _forms(catalog).form(ours.text, op.region.dialect, alias_lookup(document, op))
    plan = plan_of(form)
    if form.opens is not None or has_error(plan.findings):
        return False
    if form.newer:
        return True
    if not {*ours.unknown_dialects} >= {*form.unknown_dialects}:
        return False
    if ours.is_op and not ours.definition and ours.name:
        return form.definition is not None
    if not (form.parsed and _is_understood(form)):
        return False
    if ours.problems:
        return not ours.is_op or (form.definition is not None and form.end >= finding.span[0])
    return _passes_rules(document, op, finding, form, plan)


def _is_understood(form: Form) -> bool:
    """What a version keeps as text, it has not accepted."""
    types = (type_ for type_, _, _ in form.written_types)
    nodes = (*types, *form.attributes.values(), *filter(None, [form.alias_value]))
    return all(node.understood for node in nodes)


def _passes_rules(document: Document, op: Op, finding: Finding, form: Form, plan: Plan) -> bool:
    """That we have no rules for a version's verifier does not mean that it would pass."""
    definition = form.definition
    if definition is None:
        return False
    if check_declared(op.form)[0]:
        # An attribute that is at fault must pass for certain.
        return all(
            declared.constraint.holds(form.attributes[name])
            for name, declared in definition.attributes.items()
            if declared.constraint and form.attribute_spans.get(name) == finding.span
        )
    lacks_rules = "rules" in definition.unsuited and definition.has_verifier
    return plan.sound and not lacks_rules and not _fails_in_place(document, op, form, plan)


def _fails_in_place(document: Document, op: Op, form: Form, plan: Plan) -> bool:
    """Runs the rules that look around, on a stand-in, so that the document's records stay."""
    if not plan.context_rules:
        return False
    if [use.mention for use in form.operands] != [use.mention for use in op.form.operands]:
        return True
    stand_in, watchers = copy(op), Watchers()
    stand_in.form, stand_in.watching = form, None
    is_fragment = document.part_at(op.start).dump_title is not None
    context = Context(watchers, Evaluator(Answers(watchers.memo).comparison), is_fragment)
    context.op = stand_in
    try:
        return any(
            has_error(with_code(rule.check(stand_in, context), rule.code))
            for rule in plan.context_rules
        )
    except Exception:  # The op's regions were read for another definition.
        return True
