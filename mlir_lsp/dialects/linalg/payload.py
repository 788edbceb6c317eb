"""The one op in braces that may stand for the body of a `linalg.map` or `linalg.reduce`."""

import re

from mlir_lsp.dialects.linalg.loops import scalar_of
from mlir_lsp.ir.interning import Unspellable
from mlir_lsp.ir.types import FunctionType
from mlir_lsp.syntax.reader.items import parse_item
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.text.lexical import WORD

PAYLOAD = "<payload>"
"""The key in `Form.attribute_spans` of that op's name and attributes."""

_name_and_attributes = re.compile(rf"({WORD})\s*(.*)", re.S).match


def payload_arguments(form: Form) -> list[int]:
    """The operands whose elements the op takes. A reduction passes its accumulator first."""
    *inputs, output = range(len(form.operands))
    return inputs if form.name == "linalg.map" else [output, *inputs]


def split_payload(text: str) -> tuple[str, str]:
    match = _name_and_attributes(text)
    assert match
    return match[1], match[2]


def payload_form(form: Form) -> Form | None:
    """The op as it stands in the body. None if that cannot be told."""
    name, attributes = split_payload(form.text[slice(*form.attribute_span(PAYLOAD))])
    types = [scalar_of(use.type) for use in form.operands]
    taken = tuple(types[number] for number in payload_arguments(form))
    try:
        signature = FunctionType(taken, (types[-1],)).exact_text
    except Unspellable:
        return None
    text = f'"{name}"({", ".join("%" * len(taken))}) {attributes} : {signature}'
    return parse_item(text, "", form.catalog, dict(form.aliases).get) if "." in name else None
