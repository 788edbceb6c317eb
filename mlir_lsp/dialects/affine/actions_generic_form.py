"""Subscripts in generic form, where a value that is mentioned twice is one input of the map."""

from collections import Counter

from mlir_lsp.ir.affine import AffineMap, Dim, Expr, Symbol, substitute
from mlir_lsp.rewrite.actions import Actions, Draft
from mlir_lsp.syntax.tree.form import Form, Operand

actions = Actions()

_WITH_SUBSCRIPTS = "load store vector_load vector_store prefetch dma_start dma_wait parallel"


@actions.completion(f"affine.{name}" for name in _WITH_SUBSCRIPTS.split())
def merge_inputs(form: Form, draft: Draft) -> None:
    for name, (start, end) in form.attribute_spans.items():
        map_ = form.attributes[name]
        inputs = [use for use in form.operands if start <= use.span[0] < end]
        if isinstance(map_, AffineMap) and inputs:
            draft.attributes[name] = _merged(map_, inputs, draft)


def _merged(map_: AffineMap, uses: list[Operand], draft: Draft) -> AffineMap:
    """A value's first mention makes it a dimension or a symbol; the others leave the draft."""
    names = [draft.operands[use] for use in uses]
    inputs: dict[str, Expr] = {}
    counts: Counter[type] = Counter()
    for number, use in sorted(enumerate(uses), key=lambda pair: pair[1].span):
        if names[number] in inputs:
            del draft.operands[use]
        else:
            kind = Dim if number < map_.dims else Symbol
            inputs[names[number]] = kind(counts[kind])
            counts[kind] += 1
    new = [inputs[name] for name in names]
    results = (substitute(result, new, new[map_.dims :]) for result in map_.results)
    return AffineMap(counts[Dim], counts[Symbol], tuple(results))
