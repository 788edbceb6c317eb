"""Names that a misspelt one may have been meant as."""

from collections.abc import Collection, Iterable
from difflib import get_close_matches

from mlir_lsp.analysis.names.scopes import is_above
from mlir_lsp.analysis.names.symbols import is_table
from mlir_lsp.ir.base import differ
from mlir_lsp.syntax.parser.unknown_nodes import node_names
from mlir_lsp.syntax.reader.part import Part
from mlir_lsp.syntax.reader.retired import heir_of
from mlir_lsp.syntax.tree.ops import Op, Value
from mlir_lsp.syntax.tree.remedies import Misspelt
from mlir_lsp.text.slips import one_edit_from

SIGILS = {
    "value": "%",
    "symbol": "@",
    "block": "^",
    "alias": "",
    "op": "",
    "type": "!",
    "attribute": "#",
}

_MOST_COMPARED = 400
_LONGEST_NAME = 80


def suggestions(slip: Misspelt, op: Op, part: Part) -> list[str]:
    """At most three, best first, without sigils."""
    kind, name = slip
    if len(name) > _LONGEST_NAME:
        return []
    if kind == "op":
        return _ops(name, op, part)
    if kind in ("type", "attribute"):
        return _nodes(slip, part)
    if kind == "value":
        return _values(name, op)
    if kind == "block":
        found = _near(name, op.region.labels or ())
    elif kind == "alias":
        found = [alias for alias in _near(name, part.aliases) if alias[0] == name[0]]
    else:
        region = op.region
        while region.owner and not is_table(region):
            region = region.owner.region
        found = _near(name, region.symbols or ())
    return _closest(name, [other for other in found if other != name])


def _closest(name: str, candidates: Iterable[str], most: int = 3) -> list[str]:
    # Any two numbers are alike, so one number never suggests another.
    others = {other for other in candidates if not (name.isdigit() and other.isdigit())}
    return get_close_matches(name, sorted(others), most, 0.7)


def _near(name: str, names: Collection[str]) -> list[str]:
    """The names worth comparing: all of a few, and of many those one keystroke away."""
    if len(names) <= _MOST_COMPARED:
        return list(names)
    return [other for other in one_edit_from(name) if other in names]


def _values(name: str, op: Op) -> list[str]:
    """Those of the type that the op wants come first."""
    found: dict[str, Value] = {}
    item: Op | None = op
    while item:
        values = item.region.values
        near = (values[other] for other in _near(name, values) if other != name)
        found = {value.name: value for value in near if is_above(value, item)} | found
        item = None if item.region.sealed else item.region.owner
    uses = [use for use in op.form.operands if op.names[use.mention] == name]

    def misfits(other: str) -> bool:
        return any(differ(found[other].type, use.type) for use in uses if not use.number)

    return sorted(_closest(name, found, _MOST_COMPARED), key=misfits)[:3]


def _ops(written: str, op: Op, part: Part) -> list[str]:
    catalog = part.forms.catalog
    if heir_of(written, catalog):
        return []
    dialect, _, mnemonic = (
        written.partition(".") if "." in written else (op.region.dialect, "", written)
    )
    names = [name.partition(".")[2] for name in catalog.op_names(dialect)] if dialect else []
    prefix = f"{dialect}." if "." in written else ""
    spelt_out = [name for name in names if len(mnemonic) > 2 and name.startswith(mnemonic)]
    return [prefix + name for name in _closest(mnemonic, names) or sorted(spelt_out, key=len)[:3]]


def _nodes(slip: Misspelt, part: Part) -> list[str]:
    dialect, _, mnemonic = slip.name.partition(".")
    known = node_names(
        part.forms.catalog, "types" if slip.kind == "type" else "attributes", dialect
    )
    names = [name.partition(".")[2] for name in known]
    found = _closest(mnemonic, names) or sorted({*one_edit_from(mnemonic)} & {*names})[:3]
    return [f"{dialect}.{name}" for name in found]
