"""The roots of types and attributes, and how to tell that two of them differ."""

from mlir_lsp.ir.interning import Node


class Type(Node):
    """Equal types are the same object. Before reporting a mismatch, ask `differ`."""


class Attribute(Node):
    """Equal attributes are the same object."""


class Uninterpreted(Node):
    """Marks a node that is kept as text, because its dialect's syntax is not known."""

    name: str
    understood = False

    @property
    def is_unknown(self) -> bool:
        return not self.name


def differ(left: Node | None, right: Node | None) -> bool:
    """Whether two types, or two attributes, are certainly not the same. None is unknown."""
    if left is right or left is None or right is None:
        return False
    return (left.understood and right.understood) or _differ(left, right, set())


def _differ(left: object, right: object, compared: set[tuple[int, int]]) -> bool:
    if isinstance(left, tuple) and isinstance(right, tuple):
        return len(left) != len(right) or any(
            _differ(a, b, compared) for a, b in zip(left, right, strict=True)
        )
    if not isinstance(left, Node) or not isinstance(right, Node):
        return left != right
    if left is right or (id(left), id(right)) in compared:
        return False
    compared.add((id(left), id(right)))
    if isinstance(left, Uninterpreted) or isinstance(right, Uninterpreted):
        # A dialect may spell one thing in several ways; a nameless node may be anything.
        dialects = {getattr(side, "name", "builtin").partition(".")[0] for side in (left, right)}
        return len(dialects) == 2 and "" not in dialects
    return type(left) is not type(right) or _differ(left.parts(), right.parts(), compared)
