"""Types that follow from another type, or from nothing."""

import json
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from mlir_lsp.catalog.constraints.evaluate import SUBJECT, Evaluator, evaluator
from mlir_lsp.catalog.constraints.tree import Tree
from mlir_lsp.ir.base import Type


def compile_transform(cpp: str, records: Mapping[str, Any] | None = None) -> Tree:
    """A transformer or builder call as a tree, or None. `records` resolves dialects' classes."""
    # Only an import needs the compiler and its grammar.
    from mlir_lsp.catalog.constraints.compile import compile_expression

    return compile_expression(cpp, records or {})


@lru_cache(maxsize=1024)
def _evaluator(serialized: str) -> Evaluator:
    return evaluator(json.loads(serialized))


def apply_transform(tree: Tree, node: object = None) -> Type | tuple[Type, ...] | None:
    """What `tree` makes of a type, a tuple of types or a typed attribute's type."""
    found = _evaluator(json.dumps(tree))({SUBJECT: node})
    members = found if isinstance(found, tuple) else (found,)
    return found if all(isinstance(member, Type) for member in members) else None
