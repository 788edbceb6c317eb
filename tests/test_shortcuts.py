"""With every shortcut off, the probes read and check exactly as they do with all on."""

import re

import pytest

from mlir_lsp.analysis.diagnostics import diagnostics
from mlir_lsp.analysis.document import Document
from mlir_lsp.analysis.likenesses import likenesses
from mlir_lsp.analysis.lookahead import SHORTEST_STRETCH, Lookahead
from mlir_lsp.dialects import new_catalog
from mlir_lsp.syntax.reader.form_cache import FormCache
from tests.support.checks import document_of
from tests.support.samples import PROBES
from tests.support.snapshots import snapshot

ON, OFF = new_catalog(shortcuts=True), new_catalog(shortcuts=False)
LOCATIONS = (
    *("loc(unknown)", 'loc("a.mlir":1:2)', "loc(#nowhere)", 'loc("a.py":1:2 to :9)'),
    *('loc("name"(#here))', "loc(callsite(#here at #nowhere))", 'loc(fused[#here, "a":1:1])'),
    *('loc("50%":1:2)', 'loc("#1")'),
)
ALIASES = "".join(f"#l{n} = {each}\n" for n, each in enumerate(LOCATIONS)) + "#here = loc(#l0)\n"


def fields(form):
    def uses(operands):
        return [(use.mention, use.number, use.span, use.type, use.index) for use in operands]

    return (
        (form.end, form.label, form.alias_value, form.name_span),
        (form.location, list(form.location_aliases), list(form.symbol_uses)),
        (form.attributes, form.attribute_spans, [*form.written_types], sorted(dict(form.aliases))),
        (uses(form.operands), {name: uses(group) for name, group in (form.groups or {}).items()}),
        (list(form.result_types), [(each.mention, each.span, each.type) for each in form.bindings]),
    )


def everything(document):
    """The diagnostics come first, as asking for all of a form's fields has it parsed."""
    return (
        [repr(d.finding and d.finding.remedy) for d in diagnostics(document)],
        snapshot(document),
        [fields(op.form) for part in document.parts for op in part.root.walk()],
    )


def with_models(text):
    """They are the ops of a text whose numbers differ."""
    document = Document(text, ON)
    renumbered = re.sub(r"(?<=[ \[(])[0-9]\b", lambda m: str(int(m[0]) // 2), text)
    for answer in likenesses([renumbered, text], FormCache(ON)):
        document.parts[0].forms.likenesses |= answer
    return document


def parsed_ahead(text):
    document = Document(text, ON)
    Lookahead(document.parts[0].forms).prepare([text, " " * SHORTEST_STRETCH])
    return document


def located(text):
    """With a location after each op that ends in a type, as in a dump."""
    return ALIASES + re.sub(
        r"(?m)^( *%.* : .*[\w>])( +//.*)?$",
        lambda m: f"{m[1]}{' ' * (1 + len(m[1]) % 2)}{LOCATIONS[len(m[1]) % len(LOCATIONS)]}",
        text,
    )


@pytest.mark.parametrize("name", PROBES)
@pytest.mark.parametrize("variant", [str, located], ids=["plain", "located"])
def test_shortcuts_change_nothing(name, variant):
    text = variant(PROBES[name].read_text())
    plain = everything(document_of(text, OFF))
    assert everything(document_of(text, ON)) == plain
    assert everything(with_models(text)) == plain
    assert everything(parsed_ahead(text)) == plain


def test_the_switch_turns_sharing_off():
    text = "%a = index.constant 1\n%b = index.constant 1\n%c = index.constant 1 loc(unknown)\n"
    for catalog, is_shared in ((ON, True), (OFF, False)):
        first, second, located = (op.form for op in document_of(text, catalog).parts[0].root)
        assert (second is first, located.model is first) == (is_shared, is_shared)
