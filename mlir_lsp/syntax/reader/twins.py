"""Forms that stand on that of nearly the same text, which saves parsing it and holding it twice.

In a dump with locations no two ops read alike, and the header of an op is read once before its
region and once after it.
"""

import re
from collections.abc import Sequence
from dataclasses import fields
from operator import attrgetter

from mlir_lsp.ir.attributes import LocationAttr
from mlir_lsp.syntax.parser.plain_locations import ALIAS_NAME, PLAIN_LOCATION, aliases_in
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.spans import Span
from mlir_lsp.text.lexical import WORD

_custom_name = re.compile(rf"(?>%[^=]*+= )?+({WORD})").match
_location = re.compile(f" {PLAIN_LOCATION}").fullmatch
location_alias = re.compile(f"({ALIAS_NAME}) = {PLAIN_LOCATION}").fullmatch


class _Twin:
    """Passes for a `Form` in a sixth of the memory, by reading most fields from its model."""

    __slots__ = ("__weakref__", "model", "plan")
    model: Form


for _name in {each.name for each in fields(Form)} - {*vars(_Twin)}:
    setattr(_Twin, _name, property(attrgetter(f"model.{_name}")))
for _name in {*vars(Form)} - {*vars(_Twin)}:
    if not _name.startswith("__"):
        setattr(_Twin, _name, vars(Form)[_name])


class _LocatedOp(_Twin):
    __slots__ = ("_ending",)

    def __init__(self, bare: Form, ending: str) -> None:
        self.model, self.plan, self._ending = bare, bare.plan, ending

    @property
    def text(self) -> str:
        return self.model.text + self._ending

    @property
    def end(self) -> int:
        return self.model.end + len(self._ending)

    @property
    def location(self) -> Span:
        return self.model.end + self._ending.index("loc("), self.end

    @property
    def location_aliases(self) -> Sequence[tuple[str, Span]]:
        bare, ending = self.model, self._ending
        own = aliases_in(ending, ending.index("loc("), len(ending), bare.end)
        return [*bare.location_aliases, *own] if bare.location_aliases else own


class _LocationAlias(_Twin):
    __slots__ = ("label", "text")

    def __init__(self, model: Form, text: str, label: str) -> None:
        self.model, self.plan, self.text, self.label = model, model.plan, text, label

    @property
    def end(self) -> int:
        return len(self.text)

    @property
    def name_span(self) -> Span:
        return 0, len(self.label)

    @property
    def alias_value(self) -> LocationAttr:
        return LocationAttr(self.text[len(self.label) + len(" = loc(") : -1])

    @property
    def location_aliases(self) -> Sequence[tuple[str, Span]]:
        text = self.text
        return aliases_in(text, len(self.label) + len(" = "), len(text)) if text.rfind("#") else ()


def alias_like(model: Form, text: str, label: str) -> Form:
    """The form of a text that `location_alias` matches, given that of another."""
    return _LocationAlias(model, text, label)  # type: ignore[return-value]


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


def without_location(text: str) -> str | None:
    """None unless it ends in a plain `loc(...)`, after a space."""
    cut = text.rfind(" loc(")
    return text[:cut].rstrip(" \t\n") if cut > 0 and _location(text, cut) else None


def with_location(bare: Form, text: str) -> Form | None:
    """The form of `text`, given that of the same text `without_location`."""
    if not (bare.parsed and bare.is_op and bare.end == len(bare.text)) or bare.location:
        return None
    return _LocatedOp(bare, text[bare.end :])  # type: ignore[return-value]
