"""The expression tree that packs store, and constructors that keep it small.

A tree is JSON: null is unknown; a boolean, integer or string is itself; and a list is an operator
followed by its arguments. `evaluate` and `functions` give the operators their meaning. An
operator that this version does not know evaluates to unknown.
"""

from collections.abc import Iterator
from typing import Any

Tree = Any

SELF: Tree = ["self"]


def operator_of(tree: Tree) -> str | None:
    return tree[0] if isinstance(tree, list) else None


def walk(tree: Tree) -> Iterator[list[Any]]:
    if isinstance(tree, list):
        yield tree
        for part in tree[1:]:
            yield from walk(part)


def replace(tree: Tree, old: Tree, new: Tree) -> Tree:
    if tree == old:
        return new
    return [replace(part, old, new) for part in tree] if isinstance(tree, list) else tree


def on_types(tree: Tree) -> Tree:
    """For a tree whose subject is a type: there, `getType()` gives a parameter of that name."""
    return replace(tree, ["type", SELF], ["parameter", SELF, "type"])


def apply(operator: str, *arguments: Tree) -> Tree:
    """A function of the arguments, which is unknown if one of them is."""
    return None if any(part is None for part in arguments) else [operator, *arguments]


def _join(operator: str, parts: tuple[Tree, ...], decisive: bool) -> Tree:
    kept: list[Tree] = []
    for part in parts:
        if part is decisive:
            return decisive
        for member in part[1:] if operator_of(part) == operator else [part]:
            if member is not (not decisive) and member not in kept:
                kept.append(member)
    return [operator, *kept] if len(kept) > 1 else kept[0] if kept else not decisive


def all_of(*parts: Tree) -> Tree:
    return _join("and", parts, False)


def _factored(alternatives: list[Tree]) -> tuple[Tree, ...]:
    """Neighbours that differ in their last condition alone become one."""
    kept: list[Tree] = []
    for part in alternatives:
        if kept and operator_of(part) == "and" == operator_of(kept[-1]):
            *shared, last = kept[-1][1:]
            if shared == part[1:-1]:
                kept[-1] = all_of(*shared, any_of(last, part[-1]))
                continue
        kept.append(part)
    return tuple(kept)


def _choices(tree: Tree, subject: Tree) -> list[int] | None:
    """The integers, one of which `tree` wants `subject` to be."""
    match tree:
        case ["==", left, int(number)] if left == subject:
            return [number]
        case ["in", left, ["list", *numbers]] if left == subject:
            return numbers
    return None


def any_of(*parts: Tree) -> Tree:
    tree = _join("or", parts, True)
    if operator_of(tree) == "or":
        tree = _join("or", _factored(tree[1:]), True)
    if operator_of(tree) == "or" and operator_of(tree[1]) in ("==", "in"):
        choices = [_choices(part, tree[1][1]) for part in tree[1:]]
        if all(choices):
            numbers = [number for some in choices for number in some or ()]
            return ["in", tree[1][1], ["list", *numbers]]
    return tree


def negate(tree: Tree) -> Tree:
    if isinstance(tree, bool):
        return not tree
    return tree[1] if operator_of(tree) == "not" else apply("not", tree)


def is_a(subject: Tree, *kinds: str) -> Tree:
    """Whether `subject` is of one of the builtin kinds in `kinds.KINDS`."""
    return any_of(*(apply("is", subject, kind) for kind in kinds))


def is_named(subject: Tree, *names: str) -> Tree:
    """Whether `subject` is one of these dialect types or attributes."""
    return any_of(*(apply("named", subject, name) for name in names))


def is_integer(subject: Tree, signedness: str = "any", width: Tree = 0) -> Tree:
    """Signedness is "signless", "signed", "unsigned" or "any"; width 0 is any width."""
    return apply("integer", subject, signedness, width)
