"""Forms copied from that of nearly the same text, which saves parsing it.

In a dump with locations no two ops read alike, and the header of an op is read once before its
region and once after it.
"""

import re

from mlir_lsp.ir.attributes import LocationAttr
from mlir_lsp.ir.interning import Node
from mlir_lsp.syntax.parser.plain_locations import ALIAS_NAME, PLAIN_LOCATION, aliases_in
from mlir_lsp.syntax.tree.form import ALIAS, Form

_location = re.compile(f" {PLAIN_LOCATION}").fullmatch
location_alias = re.compile(f"({ALIAS_NAME}) = {PLAIN_LOCATION}").fullmatch


class LocationAlias(Form):
    """The form of a text that `location_alias` matches. There are many, and few are looked up."""

    __slots__ = ()

    def __init__(self, text: str, label: str, model: Form) -> None:
        super().__init__(
            text, model.catalog, model.attributes, model.attribute_spans, model.written_types
        )
        self.name, self.is_op, self.model, self.end = ALIAS, False, model, len(text)
        self.label, self.name_span = label, (0, len(label))
        if text.find("#", 1) > 0:
            self.location_aliases = aliases_in(text, len(label) + len(" = "), len(text))

    @property
    def alias_value(self) -> Node | None:
        return LocationAttr(self.text[len(self.label) + len(" = loc(") : -1])

    @alias_value.setter
    def alias_value(self, _: Node | None) -> None:
        """Its text decides."""


def before_region(whole: Form, header: str) -> Form | None:
    """The unfinished form of a header that ends in `{`, given that with the region after it."""
    offset = len(header) - 1
    if not whole.parsed or all(region.offset != offset for region in whole.regions):
        return None
    form = Form(header, whole.catalog)
    form.opens, form.inner_dialect, form.aliases = offset, whole.inner_dialect, whole.aliases
    form.definition = whole.definition
    return form


def location_start(text: str) -> int | None:
    """Where a plain `loc(...)` starts that ends the text, after a space."""
    cut = text.rfind(" loc(")
    return cut + 1 if cut > 0 and _location(text, cut) else None


def with_location(bare: Form, text: str, start: int) -> Form | None:
    """The form of `text`, given that of the same text without the location at `start`."""
    if not (bare.parsed and bare.is_op and bare.end == len(bare.text)) or bare.location:
        return None
    form = bare.copy()
    form.text, form.end, form.model = text, len(text), bare
    form.location = (start, len(text))
    if aliases := aliases_in(text, start, len(text)):
        form.location_aliases = (*bare.location_aliases, *aliases)
    return form
