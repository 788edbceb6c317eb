"""Everything observable about a document, for comparing an edited one with a fresh one."""

from mlir_lsp.analysis.diagnostics import diagnostics
from tests.support.checks import document_of


def _value(value):
    return value and (value.spelling, value.op.start, value.index, str(value.type))


def _item(op):
    return (
        op.start,
        op.length,
        op.name,
        op.form.reading.name,
        list(op.names),
        [(region.start, region.length, region.closed) for region in op.regions if region.length],
        [_value(value) for value in op.operands],
        [(_value(value), sorted(user.start for user in value.users)) for value in op.results],
        (op.prev and op.prev.start, op.next and op.next.start),
    )


def shown(document):
    return [found[:6] for found in diagnostics(document)]


def snapshot(document):
    rows = [("part", part.start, part.end) for part in document.parts]
    rows += [_item(op) for part in document.parts for op in part.root.walk()]
    return rows + sorted(shown(document))


def assert_equals_fresh(document):
    assert snapshot(document) == snapshot(document_of(document.store.text, document.catalog))
