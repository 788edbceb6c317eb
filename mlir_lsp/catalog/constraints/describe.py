"""Say in words what a tree asks for."""

from collections.abc import Iterable

from mlir_lsp.catalog.constraints.kinds import KINDS
from mlir_lsp.catalog.constraints.tree import SELF, Tree, operator_of, replace, walk

_BOUNDS = {"==": "", "in": "", ">=": "at least ", "<=": "at most ", ">": "above ", "<": "below "}
_ADJECTIVES = {
    "static": "a static shape",
    "strided": "a strided layout",
    "sparse": "a sparse encoding",
    "sorted": "ascending entries",
}
_MEASURES = {
    "rank": "rank {}",
    "count": "{} elements",
    "size": "length {}",
    "shape": "shape {}",
    "width": "{} bits",
    "value": "value {}",
}
_ASPECTS = {
    "element": "element type",
    "element or self": "element type",
    "count": "number of elements",
    "class": "kind of type",
    "size": "length",
    "*": "size in bits",
    "if": "shape",
}
_WORDS = {
    "==": "equals",
    "!=": "differs from",
    "in": "is one of",
    "<": "is below",
    "<=": "is at most",
    ">": "is above",
    ">=": "is at least",
    "%": "modulo",
    "*": "times",
    "/": "divided by",
    "+": "plus",
    "-": "minus",
}


def listing(words: Iterable[str], conjunction: str = "or") -> str:
    *rest, last = list(dict.fromkeys(words)) or [""]
    comma = "," if any(" or " in word or "," in word for word in rest) else ""
    return f"{', '.join(rest)}{comma} {conjunction} {last}" if rest else last


def describe(tree: Tree) -> str:
    """A noun phrase for what satisfies `tree`."""
    return _phrase(tree, plural=False) or "another kind of value"


def _inflect(noun: str, plural: bool) -> str:
    if noun == "index" or noun == "none" or noun.startswith("array<"):
        return noun
    if plural:
        return noun.replace("y", "ie") + "s" if noun.endswith("ary") else f"{noun}s"
    return f"{'an' if noun[0] in 'aeiou' and not noun.startswith('unit') else 'a'} {noun}"


def _noun(tree: Tree, plural: bool) -> str | None:
    match tree:
        case ["is", ["self"], kind] if kind in KINDS:
            return _inflect(KINDS[kind].noun, plural)
        case ["float", ["self"], keyword]:
            return str(keyword)
        case ["integer", ["self"], "any", width]:
            noun = _inflect("integer", plural)
            return f"{noun} of {width} bit{'s' * (width != 1)}" if width else noun
        case ["integer", ["self"], signedness, 0]:
            return _inflect(f"{signedness} integer", plural)
        case ["integer", ["self"], signedness, width]:
            return {"signed": "si", "unsigned": "ui"}.get(signedness, "i") + str(width)
        case ["named", ["self"], name]:
            return str(name)
        case ["of dialect", ["self"], dialect]:
            return f"{_inflect('type', plural)} of the {dialect} dialect"
        case ["case", ["self"] | ["value", ["self"]], keyword, _]:
            return f"'{keyword}'"
    return None


def _phrase(tree: Tree, plural: bool) -> str:
    if operator_of(tree) == "may implement":
        return "kinds that a dialect provides for it" if plural else "a dialect's kind for it"
    if operator_of(tree) == "or":
        return _alternatives(tree[1:], plural)
    head, elements, details = _split(tree, plural)
    if elements:
        return f"{_with_details(head, details)} of {elements}"
    return (
        f"{head} with {listing(details, 'and')}" if head and details else head or ", ".join(details)
    )


def _with_details(head: str, details: list[str]) -> str:
    return f"{head} ({', '.join(details)})" if details else head


def _scalars(trees: list[Tree], plural: bool) -> list[str]:
    """One phrase for each, except that integers of several widths share theirs."""
    sized = [tree for tree in trees if tree[:3] == ["integer", SELF, "any"] and tree[3]]
    phrases = [_phrase(tree, plural) for tree in trees if tree not in sized or len(sized) == 1]
    if len(sized) > 1:
        widths = listing(str(tree[3]) for tree in sized)
        phrases.append(f"{_inflect('integer', plural)} of {widths} bits")
    return phrases


def _alternatives(trees: list[Tree], plural: bool) -> str:
    containers: dict[str, list[str]] = {}
    scalars: list[Tree] = []
    for tree in trees:
        head, elements, details = _split(tree, plural)
        if elements:
            containers.setdefault(elements, []).append(_with_details(head, details))
        elif head:
            scalars.append(tree)
    those = listing(_scalars(scalars, True))
    phrases = [listing(_scalars(scalars, plural))] if scalars else []
    for elements, heads in containers.items():
        phrases.append(f"{listing(heads)} of {'those' if elements == those else elements}")
    return ", or ".join(phrases)


def _about(tree: Tree, subject: Tree) -> Tree:
    """`tree` as a test of `subject`; None if it also looks at something else."""
    marked = replace(tree, subject, ["marker"])
    if marked == tree or SELF in walk(marked):
        return None
    return replace(marked, ["marker"], SELF)


def _split(tree: Tree, plural: bool) -> tuple[str, str, list[str]]:
    """The head noun, what its elements are, and what else is asked."""
    head, elements, rest = "", "", []
    for part in tree[1:] if operator_of(tree) == "and" else [tree]:
        if noun := _noun(part, plural):
            head = head if part == ["is", SELF, "shaped"] and head else noun
        elif operator_of(part) == "every" and part[2] == SELF:
            elements = _phrase(replace(part[3], ["item", part[1]], SELF), True)
        elif inner := _about(part, ["element", SELF]):
            elements = _phrase(inner, True) or elements
        elif qualifier := _qualifier(part):
            rest.append(qualifier)
        elif inner := _about(part, ["value", SELF]):
            head = _phrase(inner, plural) or head
        elif inner := _about(part, ["element", ["type", SELF]]):
            elements = _phrase(inner, True)
        elif inner := _about(part, ["type", SELF]):
            rest.append(f"type {_phrase(inner, False)}")
        elif operator_of(part) == "or" and part is not tree:
            head = _alternatives(part[1:], plural) or head
    if sum(detail.startswith(("rank", "shape")) or "elements" in detail for detail in rest) > 1:
        rest = [detail for detail in rest if detail != "rank at least 1"]
    return head, elements, rest


def _qualifier(tree: Tree) -> str | None:
    match tree:
        case [str(adjective), _] if adjective in _ADJECTIVES:
            return _ADJECTIVES[adjective]
        case ["power of two", _]:
            return "value a power of two"
        case ["not", ["case", _, keyword, _]]:
            return f"any case but '{keyword}'"
        case ["not", inner] if noun := _noun(inner, False):
            return f"no {noun}"
        case ["every", name, source, [test, ["item", item], int(bound)]] if item == name:
            what = "size" if source == ["shape", SELF] else "entry"
            if test == "!=":
                return f"no {what} of {bound}"
            return f"every {what} {_BOUNDS.get(test, '')}{bound}"
        case [">", ["rank", ["self"]], int(bound)]:
            return f"rank at least {bound + 1}"
        case [str(test), subject, bound] if test in _BOUNDS:
            amount = listing(map(term, bound[1:])) if test == "in" else term(bound)
            if subject == SELF:
                return _BOUNDS[test] + amount
            if subject[1:] in ([SELF], [["type", SELF]]) and subject[0] in _MEASURES:
                return _MEASURES[subject[0]].format(_BOUNDS[test] + amount)
            if subject[0] == "width":
                return f"{_BOUNDS[test]}{amount} bits"
            if subject[:2] == ["parameter", SELF]:
                return f"{subject[2]} {_BOUNDS[test]}{amount}"
            return statement(tree)
    return None


def aspect(tree: Tree) -> str:
    """What a "same" relation compares."""
    operator = operator_of(tree) or "self"
    return "type" if operator == "self" else _ASPECTS.get(operator, operator)


def term(tree: Tree) -> str:
    match tree:
        case ["self"]:
            return "it"
        case ["each", source]:
            return f"each of {term(source)}"
        case ["ref", name]:
            return f"'{name}'"
        case ["at", ["operands" | "results" as group], index]:
            return f"{group[:-1]} {index}"
        case ["operands" | "results" as group]:
            return f"the {group}"
        case ["type" | "value" | "items", inner]:
            return term(inner)
        case ["list", *members]:
            return f"[{', '.join(map(term, members))}]"
        case ["size", ["shape", inner]]:
            return term(["rank", inner])
        case ["parameter", inner, name]:
            return f"the {name} of {term(inner)}"
        case ["at", ["shape", inner], int(index)]:
            return f"size {index} of {term(inner)}"
        case ["at", ["shape", inner], ["-" | "+", _, int(back)]]:
            return f"the {'last size' if abs(back) == 1 else f'size {-abs(back)}'} of {term(inner)}"
        case [str(operator), left, right] if operator in _WORDS:
            return f"{term(left)} {_WORDS[operator]} {term(right)}"
        case [_, inner, *_]:
            return f"the {aspect(tree)} of {term(inner)}"
    return str(tree)


def statement(tree: Tree) -> str:
    """A clause that says what a relation's test asks."""
    subjects = [part for part in walk(tree) if part[0] == "ref" or part[1:2] in _GROUPS]
    if subjects and all(subject == subjects[0] for subject in subjects):
        inner = replace(replace(tree, ["type", subjects[0]], SELF), subjects[0], SELF)
        if _split(inner, False)[0]:
            return f"{term(subjects[0])} is {describe(inner)}"
    match tree:
        case ["and" | "or" as connective, *parts]:
            return listing([statement(part) for part in parts if part is not None], connective)
        case ["not", ["has", name]]:
            return f"'{name}' is absent"
        case ["has", name]:
            return f"'{name}' is given"
        case ["not", inner]:
            return f"it is not so that {statement(inner)}"
        case ["every", name, source, test]:
            return statement(replace(test, ["item", name], ["each", source]))
        case [operator, subject, *rest] if noun := _noun([operator, SELF, *rest], False):
            return f"{term(subject)} is {noun}"
    return term(tree)


_GROUPS = ([["operands"]], [["results"]])
