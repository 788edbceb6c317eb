"""The `<{...}>` of an op in generic form."""

from mlir_lsp.catalog.catalog import Catalog, per_catalog
from mlir_lsp.catalog.model import OpDef
from mlir_lsp.catalog.newer import gains_of
from mlir_lsp.catalog.versions import RELEASES
from mlir_lsp.codes.constraints import INVALID_PROPERTIES, UNKNOWN_PROPERTY
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form


@per_catalog
def _keys_of(catalog: Catalog, definition: OpDef) -> frozenset[str] | None:
    """None where the version of the op's dialect is not known."""
    dialect = catalog.dialect(definition.dialect)
    if not dialect or not dialect.upstream:
        return None
    keys = set(definition.attributes)
    for kind in ("operand", "result"):
        if f"AttrSized{kind.title()}Segments" in definition.traits:
            keys |= {f"{kind}SegmentSizes", f"{kind}_segment_sizes"}
    gains = gains_of(catalog, dialect.name)
    is_unknown = catalog.admits_newer and not gains.was_tried
    may_have_gained = is_unknown or definition.name in gains.properties
    return None if not keys and may_have_gained else frozenset(keys)


def check_has_properties(form: Form, definition: OpDef) -> Finding | None:
    if form.properties and _keys_of(form.catalog, definition) == frozenset():
        message = f"'{form.name}' has no properties; other attributes go in a plain '{{...}}'"
        return Finding(form.name_span, message, code=INVALID_PROPERTIES)
    return None


def _letters(name: str) -> str:
    return name.replace("_", "").lower()


def dropped_properties(form: Form, definition: OpDef) -> list[Finding]:
    keys = _keys_of(form.catalog, definition) if form.properties else None
    if not keys or form.attributes.keys() <= keys:
        return []
    found = []
    for name in form.attributes:
        if name in keys or not form.is_property(name):
            continue
        meant = min((key for key in keys if _letters(key) == _letters(name)), default=None)
        if meant or form.catalog.chosen_version in RELEASES:
            message = f"'{form.name}' has no property '{name}', so MLIR drops it"
            message += f"; did you mean '{meant}'?" if meant else ""
            found.append(Finding(form.attribute_span(name), message, code=UNKNOWN_PROPERTY))
    return found
