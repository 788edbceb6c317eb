"""Snippets for the scf ops whose syntax no format declares in full."""

from collections.abc import Sequence

from mlir_lsp.catalog.versions import EVERY_VERSION
from mlir_lsp.ir.base import Type
from mlir_lsp.rewrite.actions import Actions
from mlir_lsp.rewrite.templates import BODY, yielding
from mlir_lsp.syntax.tree.ops import Op, Region

actions = Actions()

_RESULTS = "⟦ -> (⟪$result_type⟫)⟧"
_THEN = f"%$condition{_RESULTS} {yielding('scf.yield', body='then')}"
_ELSE = f" else {yielding('scf.yield', body='else')}"


def _ending(terminator: str, body: str, types: str = "result_type") -> str:
    """A region whose terminator must be written even if it hands on nothing."""
    return f"{{\n\t${body}\n\t{terminator}⟦ ⟪%${body}_value⟫ : ⟪${types}⟫⟧\n}}"


actions.templates(
    {
        "scf.execute_region": f"{_RESULTS} {_ending('scf.yield', 'body')}",
        "scf.for": "%!$index = %$lowerBound to %$upperBound step %$step"
        "⟦ iter_args(⟪%!$carried = %$initial⟫) -> (⟪$initial_type⟫)⟧ "
        + yielding("scf.yield", "initial_type"),
        "scf.forall": " (%!$index) in ($upperBound)"
        f"⟦ shared_outs(⟪%!$shared = %$initial⟫) -> (⟪$initial_type⟫)⟧ {BODY}",
        "scf.forall.in_parallel": BODY,
        "scf.if": f"{_THEN}⟦{_ELSE}⟧",
        "scf.index_switch": f"%$arg⟦ -> ⟪$result_type⟫⟧ case $value {_ending('scf.yield', 'case')}"
        f" default {_ending('scf.yield', 'default')}",
        "scf.parallel": " (%!$index) = (%$lowerBound) to (%$upperBound) step (%$step)"
        "⟦ init (⟪%$initial⟫) -> (⟪$initial_type⟫)⟧ {\n\t$body"
        "⟦\n\tscf.reduce(⟪%$value⟫ : ⟪$initial_type⟫) ⟪{\n\t^bb0(%!$lhs: $initial_type,"
        " %!$rhs: $initial_type):\n\t\t$combine\n\t\tscf.reduce.return %$combined : $initial_type"
        "\n\t}⟫⟧\n}",
        "scf.reduce": "⟦(⟪%$value⟫ : ⟪$value_type⟫)"
        " ⟪{\n^bb0(%!$lhs: $value_type, %!$rhs: $value_type):"
        "\n\t$combine\n\tscf.reduce.return %$combined : $value_type\n}⟫⟧",
        "scf.while": "⟦ (⟪%!$carried = %$initial⟫)⟧ : (⟪$initial_type⟫) -> (⟪$initial_type⟫) "
        + _ending("scf.condition(%$goes_on)", "before", "initial_type")
        + " do {⟦\n^bb0(⟪%!$current: $initial_type⟫):⟧"
        + _ending("scf.yield", "after", "initial_type").removeprefix("{"),
    },
    llvm=EVERY_VERSION,
)
actions.variants(
    "scf.if",
    {
        "": f"{_THEN}⟦{_ELSE}⟧",
        "with else": f"%$condition {BODY} else {BODY.replace('body', 'else')}",
    },
    llvm=EVERY_VERSION,
)


@actions.awaited("scf.yield scf.condition scf.reduce", llvm=EVERY_VERSION)
def results_of_parent(parent: Op, region: Region) -> Sequence[Type]:
    """The body of a `while` goes back to the start instead."""
    goes_back = parent.name == "scf.while" and region is parent.regions[-1]
    return parent.form.operand_types if goes_back else parent.form.result_types
