"""Forms copied from that of nearly the same text, which saves parsing it.

In a dump with locations no two ops read alike, and the header of an op is read once before its
region and once after it.
"""

import re

from mlir_lsp.syntax.parser.plain_locations import ALIAS_NAME, PLAIN_LOCATION, aliases_in
from mlir_lsp.syntax.reader.unparsed import Unparsed, unparsed_like
from mlir_lsp.syntax.tree.form import ALIAS, Form
from mlir_lsp.text.lexical import WORD

_custom_name = re.compile(rf"(?>%[^=]*+= )?+({WORD})").match
_location = re.compile(f" {PLAIN_LOCATION}").fullmatch
location_alias = re.compile(f"({ALIAS_NAME}) = {PLAIN_LOCATION}").fullmatch


def alias_like(model: Form, text: str, label: str) -> Form:
    """The form of a text that `location_alias` matches, given that of another."""
    form = Form(text, model.catalog, model.attributes, model.attribute_spans, model.written_types)
    form.name, form.is_op, form.end = ALIAS, False, len(text)
    form.label, form.name_span = label, (0, len(label))
    form.model, form.plan = model, model.plan
    if text.find("#", 1) > 0:
        form.location_aliases = aliases_in(text, len(label) + len(" = "), len(text))
    return form


def name_in(header: str) -> str | None:
    """As it is written. None in generic form, where types always follow the regions."""
    match = _custom_name(header)
    return match and match[1]


def before_region(whole: Form, header: str) -> Form | None:
    """The unfinished form of a header that ends in `{`, given that with the region after it."""
    offset = len(header) - 1
    if not whole.parsed or all(region.offset != offset for region in whole.regions):
        return None
    form = Form(header, whole.catalog)
    form.opens, form.inner_dialect, form.aliases = offset, whole.inner_dialect, whole.aliases
    form.definition, form.name, form.name_span = whole.definition, whole.name, whole.name_span
    return form


def location_start(text: str) -> int | None:
    """Where a plain `loc(...)` starts that ends the text, after a space."""
    cut = text.rfind(" loc(")
    return cut + 1 if cut > 0 and _location(text, cut) else None


def with_location(bare: Form, text: str, start: int) -> Form | None:
    """The form of `text`, given that of the same text without the location at `start`."""
    if not (bare.parsed and bare.is_op and bare.end == len(bare.text)) or bare.location:
        return None
    form = unparsed_like(bare, text) if type(bare) is Unparsed else bare.copy()
    form.text, form.end, form.model = text, len(text), bare
    form.location = (start, len(text))
    if aliases := aliases_in(text, start, len(text)):
        form.location_aliases = (*bare.location_aliases, *aliases)
    return form
