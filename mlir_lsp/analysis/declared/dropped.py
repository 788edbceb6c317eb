"""Attributes of the wrong kind that MLIR drops without a word, where it would else refuse them."""

import re
from collections.abc import Callable, Iterator

from mlir_lsp.catalog.constraints.tree import Tree, operator_of
from mlir_lsp.catalog.dialect import Hook
from mlir_lsp.catalog.model import AttributeDef
from mlir_lsp.ir.base import Attribute
from mlir_lsp.syntax.tree.form import Form, Reading

REFUSES_ATTRIBUTES = Hook[Callable[[Form, str], bool]]("rules")
"""Whether the op's hand-written parser checks the kind of an attribute, as a format does."""

_assigned = re.compile(r"=\s*$").search


def dropped_names(form: Form) -> Iterator[str]:
    for name, value in form.attributes.items():
        declared = form.definition and form.definition.attributes.get(name)
        is_wrong = declared and declared.constraint and declared.constraint.holds(value) is False
        if declared and is_wrong and is_dropped(form, declared, value):
            yield name


def is_dropped(form: Form, declared: AttributeDef, value: Attribute) -> bool:
    """For an attribute that breaks its constraint.

    A hand-written parser passes the dictionary on unchecked. Each entry is then cast to the class
    that stores it, and one of another class is lost before the verifier runs.
    """
    definition, constraint = form.definition, declared.constraint
    if not definition or definition.format or form.reading is not Reading.CUSTOM:
        return False
    dialect = form.catalog.dialect(definition.dialect)
    refuses = form.catalog.supplied_for(REFUSES_ATTRIBUTES, definition)
    # Outside LLVM, an op that we read by hand may really have a format, unless its package says.
    if not (dialect and (dialect.upstream or refuses) and constraint) or declared.required:
        return False
    # The symbol's own verifier reads this one from the dictionary.
    if declared.name == "sym_visibility" or not _is_in_dictionary(form, declared.name):
        return False
    test = _class_test(constraint.tree)
    is_lost = test is not None and constraint.with_tree(test).holds(value) is False
    return is_lost and not (refuses and refuses(form, declared.name))


def _class_test(tree: Tree) -> Tree:
    while operator_of(tree) == "and":
        tree = tree[1]
    return tree if operator_of(tree) in ("is", "named") else None


def _is_in_dictionary(form: Form, name: str) -> bool:
    start, end = form.attribute_span(name)
    is_unit = form.text[start:end].strip('"') == name
    return is_unit or bool(_assigned(form.text, max(start - 100, 0), start))
