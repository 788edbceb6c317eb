"""Constraints and relations as packs store them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

from mlir_lsp.catalog.constraints.describe import describe
from mlir_lsp.catalog.constraints.evaluate import SUBJECT, Evaluator, TypeReader, evaluator
from mlir_lsp.catalog.constraints.kinds import DIALECT_NODES, KINDS
from mlir_lsp.catalog.constraints.tree import Tree, on_types, walk
from mlir_lsp.ir.attributes import DenseArrayAttr, DialectAttr, IntegerAttr, TypeAttr
from mlir_lsp.ir.base import Attribute

_MOST_ANSWERS = 8_192
_SMALL = (DenseArrayAttr, DialectAttr, IntegerAttr, TypeAttr)


class Constraint:
    """A test of a type, an attribute, or a region's number of blocks."""

    def __init__(self, tree: Tree, read_type: TypeReader, summary: str = "") -> None:
        self.tree = tree
        self._read_type = read_type
        self._summary = summary
        self._answers: dict[object, bool | None] = {}
        self._classes: set[type] = set()
        """Those of which every instance satisfies it."""

    @staticmethod
    def load(data: Mapping[str, Any] | None, read_type: TypeReader) -> "Constraint":
        data = data or {"test": True}
        return Constraint(data.get("test"), read_type, data.get("summary", ""))

    def with_tree(self, tree: Tree) -> "Constraint":
        return Constraint(tree, self._read_type)

    @cached_property
    def _evaluate(self) -> Evaluator:
        return evaluator(self.tree, self._read_type)

    @cached_property
    def _asks_for_a_class(self) -> bool:
        match self.tree:
            case ["is", ["self"], str(name)] if name in KINDS:
                return KINDS[name].refinement is None
        return False

    def holds(self, node: object) -> bool | None:
        """None when it cannot be told."""
        if self.tree is True or type(node) in self._classes:
            return True
        if answer := self._answers.get(node):
            return answer
        found = self._evaluate({SUBJECT: node})
        answer = found if isinstance(found, bool) else None
        if answer and self._asks_for_a_class and not isinstance(node, DIALECT_NODES):
            self._classes.add(type(node))
        # Most attributes are met once, and some hold megabytes.
        if not isinstance(node, Attribute) or isinstance(node, _SMALL):
            if len(self._answers) > _MOST_ANSWERS:
                self._answers.clear()
            self._answers[node] = answer
        return answer

    @cached_property
    def excludes_builtins(self) -> bool:
        """Whether it asks for something, and for no builtin class."""
        operators = {part[0] for part in walk(self.tree)}
        return self.tree is not True and operators.isdisjoint(("is", "integer", "float"))

    @property
    def has_gaps(self) -> bool:
        """Whether a part of its C++ was not understood."""
        return self.tree is None or any(None in part for part in walk(self.tree))

    def describe(self) -> str:
        """What is wanted, as a noun phrase."""
        return self._summary or describe(self.tree)


@dataclass(eq=False)
class Relation:
    """A test of several of an op's operands, results and attributes together.

    "same":    `tree` gives one value for each of `names`.
    "derived": `tree` makes the type of the second name from that of the first.
    "test":    `tree` is true of the op, and mentions `names`.
    """

    kind: Literal["same", "derived", "test"]
    names: Sequence[str]
    tree: Tree
    read_type: TypeReader
    summary: str = ""

    @cached_property
    def evaluate(self) -> Evaluator:
        tree = on_types(self.tree) if self.kind == "derived" else self.tree
        return evaluator(tree, self.read_type)


def load_relations(
    data: Sequence[Mapping[str, Any]] | None, read_type: TypeReader
) -> tuple[Relation, ...]:
    return tuple(
        Relation(entry["kind"], entry["names"], entry["tree"], read_type, entry.get("summary", ""))
        for entry in data or ()
    )
