"""Types that follow from another type, or from nothing."""

from collections.abc import Callable
from functools import lru_cache

from mlir_lsp.catalog.constraints.evaluate import SUBJECT, TypeReader, evaluator
from mlir_lsp.catalog.constraints.tree import Tree
from mlir_lsp.ir.base import Type

Types = Type | tuple[Type, ...] | None
Transform = Callable[[Types], Types]
"""Gives None where it cannot tell."""


def transform(tree: Tree, read_type: TypeReader) -> Transform:
    evaluate = evaluator(tree, read_type)

    @lru_cache(maxsize=32)
    def apply(source: Types) -> Types:
        found = evaluate({SUBJECT: source})
        members = found if isinstance(found, tuple) else (found,)
        return found if all(isinstance(member, Type) for member in members) else None

    return apply
