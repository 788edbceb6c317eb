"""A form that is parsed when something first asks for more than it shares with its model."""

from collections.abc import Hashable
from dataclasses import fields

from mlir_lsp.syntax.reader.items import parse_item
from mlir_lsp.syntax.tree.form import Form

_SHARED = (
    *("catalog", "name", "definition", "reading", "parsed", "is_op", "is_plain", "plan"),
    *("bindings", "result_types", "regions", "aliases", "location", "location_aliases"),
)
_UNKNOWN = {each.name for each in fields(Form)} - {*_SHARED, "text", "end", "model"}


def shared_by_likes(form: Form) -> Hashable:
    """One op may be another's model if this is equal, and their plans are. None if it cannot."""
    if not (form.is_plain and form.is_op) or form.regions or form.location or form.location_aliases:
        return None
    bindings = tuple((each.mention, each.span, each.count) for each in form.bindings)
    return form.definition, form.reading, bindings, tuple(form.result_types)


def unparsed_like(model: Form, text: str) -> Form:
    form = object.__new__(Form)
    for name in _SHARED:
        setattr(form, name, getattr(model, name))
    form.text, form.end, form.model = text, len(text), model
    form.__class__ = Unparsed
    return form


class Unparsed(Form):
    """A class of its own, so that the forms which have been parsed pay nothing."""

    __slots__ = ()


def _on_asking(name: str) -> property:
    def get(form: Form) -> object:
        parsed = parse_item(form.text, "", form.catalog, lambda _: None)
        form.__class__ = Form
        for each in _UNKNOWN:
            setattr(form, each, getattr(parsed, each))
        return getattr(form, name)

    return property(get)


for _name in _UNKNOWN:
    setattr(Unparsed, _name, _on_asking(_name))
