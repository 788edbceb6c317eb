"""What LLVM has gained since the reference, as `tools/generate_newer.py` found it in one build.

We know only the names of these things. Text that has one is accepted, and not checked.
"""

from collections.abc import Collection, Mapping
from difflib import get_close_matches
from functools import cache
from typing import Literal, NamedTuple

from mlir_lsp.catalog.bundled import BUNDLED, bundled_data, bundled_names
from mlir_lsp.catalog.catalog import Catalog, per_catalog
from mlir_lsp.catalog.model import Section
from mlir_lsp.catalog.pack import Json, read_pack
from mlir_lsp.catalog.versions import NEWER, RELEASES
from mlir_lsp.text.slips import one_edit_from

GAINS_PATH = BUNDLED / "newer" / "gains.json"

_SLIP_LIKENESS = 0.8
_LONGEST_NAME = 80


class Gains(NamedTuple):
    """Of one dialect. Ops, types and attributes go by their full names."""

    ops: Collection[str] = ()
    types: Collection[str] = ()
    attributes: Collection[str] = ()
    keywords: Collection[str] = ()
    """New cases of its enums."""
    parameters: Mapping[str, Collection[str]] = {}
    """For each type and attribute, the new keys."""
    properties: Mapping[str, Collection[str]] = {}
    """For each op, the new attributes of its own."""
    segments: Mapping[str, int] = {}
    """How many groups of operands an op now gives sizes for, where that has changed."""
    operands: Mapping[str, int] = {}
    """The least number of operands that an op now has, where that has changed."""
    results: Mapping[str, int] = {}
    custom: Collection[str] = ()
    """The ops that had only the generic form, and now have a syntax of their own."""
    dropped: Collection[str] = ()
    """The reference's ops that the build lacks. Some version in between may have them."""
    was_tried: bool = False
    """Whether the build has the dialect at all."""


NO_GAINS = Gains()


@cache
def _by_dialect() -> Json:
    return read_pack(GAINS_PATH, bundled=True)


@per_catalog
def gains_of(catalog: Catalog, dialect: str) -> Gains:
    """Nothing where a release is set, or where a pack tells what the dialect really has."""
    if not follows_newer(catalog, dialect) or dialect not in _by_dialect():
        return NO_GAINS
    return Gains(**_by_dialect()[dialect], was_tried=True)


def may_be_newer(catalog: Catalog, section: Section | Literal["ops"], name: str) -> bool:
    """Whether an op, a type or an attribute that the catalog lacks may be one of a newer LLVM.

    In a dialect that we could not try, any name may, unless it is an old one or close to one.
    """
    dialect, _, own_name = name.partition(".")
    gains = gains_of(catalog, dialect)
    if gains.was_tried or not own_name or not follows_newer(catalog, dialect):
        return name in getattr(gains, section)
    releases = (release for release in RELEASES if dialect in bundled_names(release))
    known = {each for release in releases for each in bundled_data(dialect, release)[section]}
    if len(own_name) > _LONGEST_NAME or any(each.startswith(own_name) for each in known):
        return False
    as_long = [each for each in known if abs(len(each) - len(own_name)) < 2]
    is_slip = get_close_matches(own_name, as_long, 1, _SLIP_LIKENESS)
    return not is_slip and known.isdisjoint(one_edit_from(own_name))


def may_be_gone(catalog: Catalog, op: str) -> bool:
    """Whether "newer" is set and some such LLVM lacks the op. We accept it, but never write it."""
    return catalog.version == NEWER and op in gains_of(catalog, op.partition(".")[0]).dropped


def follows_newer(catalog: Catalog, dialect: str) -> bool:
    """Whether a dialect may be that of an LLVM after the reference."""
    definition = catalog.dialect(dialect) if catalog.admits_newer else None
    return definition is not None and definition.upstream
