"""Turn a tree into a closure."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from mlir_lsp.catalog.constraints.functions import FUNCTIONS, items
from mlir_lsp.catalog.constraints.tree import Tree
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.interning import Unspellable, exact_list

Scope = Mapping[str, Any]
"""What a tree's variables stand for.

A constraint has SUBJECT. A relation has OPERANDS, RESULTS and, by name, each attribute, the type of
each single value and a tuple of types for each variadic group; what is absent is left out.
"""
Evaluator = Callable[[Scope], Any]
TypeReader = Callable[[str], Type | None]
"""Parses a type. Only a dialect's syntax knows the canonical form of its types."""

SUBJECT, OPERANDS, RESULTS = "$self", "$operands", "$results"
_VARIABLES = {"self": SUBJECT, "operands": OPERANDS, "results": RESULTS}


def evaluator(tree: Tree, read_type: TypeReader) -> Evaluator:
    if not isinstance(tree, list):
        return lambda _: tree
    operator, *arguments = tree
    if operator in _VARIABLES or operator in ("ref", "item"):
        name = _VARIABLES.get(operator) or arguments[0]
        return lambda scope: scope.get(name)
    if operator == "has":
        return lambda scope: arguments[0] in scope
    parts = [evaluator(argument, read_type) for argument in arguments]
    if operator in ("and", "or"):
        return _connective(parts, decisive=operator == "or")
    if operator == "if":
        return _conditional(*parts)
    if operator == "every":
        return _every(arguments[0], parts[1], parts[2])
    if operator == "read":
        return _application(partial(_read, read_type), parts)
    function = FUNCTIONS.get(operator)
    if function is None or None in arguments:
        return lambda _: None
    if arguments and not any(isinstance(argument, list) for argument in arguments[1:]):
        return _with_constants(function, parts[0], arguments[1:])
    return _application(function, parts)


def _connective(parts: list[Evaluator], decisive: bool) -> Evaluator:
    def run(scope: Scope) -> Any:
        answer: bool | None = not decisive
        for part in parts:
            found = part(scope)
            if found is decisive:
                return decisive
            if found is not (not decisive):
                answer = None
        return answer

    return run


def _conditional(condition: Evaluator, then: Evaluator, otherwise: Evaluator) -> Evaluator:
    def run(scope: Scope) -> Any:
        answer = condition(scope)
        return then(scope) if answer is True else otherwise(scope) if answer is False else None

    return run


def _every(variable: str, source: Evaluator, test: Evaluator) -> Evaluator:
    def run(scope: Scope) -> bool | None:
        members = items(source(scope))
        if members is None:
            return None
        answers = [test({**scope, variable: member}) for member in dict.fromkeys(members)]
        if any(answer is False for answer in answers):
            return False
        return all(answer is True for answer in answers) or None

    return run


def _application(function: Callable[..., Any], parts: list[Evaluator]) -> Evaluator:
    def run(scope: Scope) -> Any:
        arguments = [part(scope) for part in parts]
        return None if None in arguments else function(*arguments)

    return run


def _with_constants(function: Callable[..., Any], first: Evaluator, rest: list[Tree]) -> Evaluator:
    def run(scope: Scope) -> Any:
        subject = first(scope)
        return None if subject is None else function(subject, *rest)

    return run


def _read(read_type: TypeReader, *pieces: object) -> Type | None:
    try:
        return read_type("".join(exact_list([piece]) for piece in pieces))
    except Unspellable:
        return None
