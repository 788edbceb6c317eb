"""Read the C++ of a predicate or transformer into a tree. What is not understood is unknown."""

import inspect
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache
from typing import Any

from lark import Lark, LarkError

from mlir_lsp.catalog.constraints import idioms
from mlir_lsp.catalog.constraints.classes import Classes, float_keyword, plain
from mlir_lsp.catalog.constraints.tree import (
    SELF,
    Tree,
    all_of,
    any_of,
    apply,
    is_a,
    negate,
    operator_of,
)
from mlir_lsp.ir.attributes import DYNAMIC

Syntax = Any
"""A node of lark's parse tree."""

HOLE = "$_hole"
"""The name that stands for the predicate between a concatenation's prefix and suffix."""

_CONTEXT = ["context"]
_CONSTANTS = {"true": True, "false": False, "$_self": SELF, "ShapedType::kDynamic": DYNAMIC}
_OP_NAMES = ("$_op", "this")
_BUILDER_METHOD = re.compile(r"get(?:I(\d+)|(B?F\d+|TF32)|(\w+))Type")
_TYPE_ACCESSOR_SUFFIX = re.compile(r"(Vector|MemRef|Tensor)?Type$")
_CAST_TO_TYPE = re.compile(r"cast<.*Type>$")
_MNEMONIC_ARGUMENTS = ("pdl.range",)
"""Types that name a parameter type without its dialect."""


@cache
def _parser() -> Lark:
    return Lark.open("cpp.lark", rel_to=__file__, parser="lalr")


@lru_cache(maxsize=4096)
def _parse(cpp: str) -> Syntax:
    try:
        return _parser().parse(cpp).children[0]
    except LarkError:
        return None


def squash(name: str) -> str:
    """What a name and its accessor have in common."""
    return name.replace("_", "").lower()


def _split_template(name: str) -> tuple[str, list[str]]:
    base, _, arguments = plain(name).partition("<")
    return base, arguments.removesuffix(">").split(",") if arguments else []


def _is_equality(call: Syntax) -> bool:
    return any(plain(name.children[0]) == "equal_to<>" for name in call.find_data("name"))


def _is_cast_to_type(syntax: Syntax) -> bool:
    callee = syntax.children[0] if syntax.data == "call" else None
    name = getattr(callee, "children", [callee])[-1]
    return isinstance(name, str) and _CAST_TO_TYPE.search(plain(name)) is not None


def _invoke(idiom: idioms.Idiom | None, arguments: list[Tree]) -> Tree:
    if idiom is None:
        return None
    try:
        inspect.signature(idiom).bind(*arguments)
    except TypeError:
        return None
    return idiom(*arguments)


@dataclass(frozen=True)
class Translator:
    classes: Classes
    members: Mapping[str, str] = field(default_factory=dict)
    """The names of the op's operands, results and attributes, by their `squash`."""
    variables: Mapping[str, Tree] = field(default_factory=dict)
    hole: "Callable[[Translator], Tree] | None" = None

    def translate(self, cpp: str) -> Tree:
        syntax = _parse(cpp)
        return None if syntax is None else self._value(syntax)

    def _value(self, syntax: Syntax) -> Tree:
        parts = syntax.children
        match syntax.data:
            case "number":
                digits = parts[0].rstrip("uUlL")
                return int(digits, 16 if "x" in digits.lower() else 8 if digits[0] == "0" else 10)
            case "string":
                return str(parts[0][1:-1])
            case "name":
                return self._name(plain(parts[0]))
            case "braces":
                return apply("list", *map(self._value, parts))
            case "subscript":
                return apply("at", *map(self._value, parts))
            case "conditional":
                return apply("if", self._condition(parts[0]), *map(self._value, parts[1:]))
            case "unary":
                return self._unary(str(parts[0]), parts[1])
            case "binary":
                return self._binary(parts[0], str(parts[1]), parts[2])
            case "member" if self._value(parts[0]) == ["properties"]:
                return self._member(parts[1])
            case "call":
                return self._call(parts[0], parts[1].children)
        return None

    def _member(self, name: str) -> Tree:
        return apply("ref", self.members.get(squash(name)))

    def _name(self, name: str) -> Tree:
        if name == HOLE and self.hole:
            return self.hole(self)
        if name in self.variables:
            return self.variables[name]
        if name in ("$_ctxt", "$_ctx"):
            return _CONTEXT
        return (
            self._member(name[1:]) if name[0] == "$" and name != "$_self" else _CONSTANTS.get(name)
        )

    def _condition(self, syntax: Syntax) -> Tree:
        tree = self._value(syntax)
        operator = operator_of(tree)
        return ["has", tree[1]] if operator == "ref" else True if operator == "item" else tree

    def _unary(self, operator: str, operand: Syntax) -> Tree:
        if operator == "!":
            tree = self._condition(operand)
            return [">=", *tree[1:]] if operator_of(tree) == "<" else negate(tree)
        tree = self._value(operand)
        if operator == "*":
            return tree
        return (-tree if operator == "-" else ~tree) if type(tree) is int else None

    def _case_test(self, subject: Syntax, case: Syntax) -> Tree:
        found = self.classes.enum_case(plain(case.children[0])) if case.data == "name" else None
        return found and apply("case", self._value(subject), *found)

    def _binary(self, left: Syntax, operator: str, right: Syntax) -> Tree:
        if operator in ("&&", "||"):
            join = all_of if operator == "&&" else any_of
            return join(self._condition(left), self._condition(right))
        if operator in ("==", "!=") and (test := self._case_test(left, right)):
            return test if operator == "==" else negate(test)
        return apply(operator, self._value(left), self._value(right))

    def _call(self, callee: Syntax, arguments: list[Syntax]) -> Tree:
        if isinstance(callee, str):
            return self._function(callee, arguments)
        match callee.data:
            case "name":
                return self._function(callee.children[0], arguments)
            case "member":
                return self._method(callee.children[0], callee.children[1], arguments)
            case "closure":
                return self._enter(callee, self._values(arguments))
            case "call" if _is_equality(callee):
                return apply("==", *self._values(arguments)) if len(arguments) == 2 else None
        return None

    def _values(self, arguments: list[Syntax]) -> list[Tree]:
        return [tree for tree in map(self._value, arguments) if tree != _CONTEXT]

    def _function(self, full_name: str, arguments: list[Syntax]) -> Tree:
        name, templates = _split_template(full_name)
        if name in ("all_of", "any_of", "none_of") and len(arguments) == 2:
            return self._quantifier(name, *arguments)
        if name == "is_contained" and len(arguments) == 2 and arguments[0].data == "braces":
            tests = [self._case_test(arguments[1], case) for case in arguments[0].children]
            if all(tests):
                return any_of(*tests)
        if name == "bool" and len(arguments) == 1:
            return self._condition(arguments[0])
        values = self._values(arguments)
        if name in ("isa", "isa_and_nonnull", "isa_and_present") and len(values) == 1:
            return any_of(*(self.classes.test(cls, values[0]) for cls in templates))
        if name.endswith(("::get", "::getLiteral")):
            return self._build(name.rpartition("::")[0], values)
        if name in idioms.FUNCTIONS:
            return _invoke(idioms.FUNCTIONS[name], values)
        return self._op_method(name, values)

    def _op_method(self, name: str, values: list[Tree]) -> Tree:
        if name == "getProperties":
            return ["properties"]
        if values or not name.startswith("get"):
            return _invoke(idioms.OP_METHODS.get(name), values)
        typed = self._member(_TYPE_ACCESSOR_SUFFIX.sub("", name[3:]))
        found = self._member(name[3:]) or apply("type", typed)
        return found or _invoke(idioms.OP_METHODS.get(name), values)

    def _method(self, receiver: Syntax, full_name: str, arguments: list[Syntax]) -> Tree:
        name, templates = _split_template(full_name)
        values = self._values(arguments)
        owner = receiver.children[0] if receiver.data == "name" else None
        if name == "getContext":
            return _CONTEXT
        if owner in _OP_NAMES:
            return self._op_method(name, values)
        if owner == "$_builder":
            return self._builder_method(name, templates, values)
        subject = self._value(receiver)
        if name == "isa":
            return any_of(*(self.classes.test(cls, subject) for cls in templates))
        if name == "cast":
            return subject
        if name == "hasTrait":
            return is_a(subject, "value container") if templates == ["ValueSemantics"] else None
        if name == "getType" and _is_cast_to_type(receiver):
            return apply("parameter", subject, "type")
        if name in idioms.METHODS:
            return _invoke(idioms.METHODS[name], [subject, *values])
        is_getter = name.startswith("get") and not values
        return apply("parameter", subject, squash(name[3:])) if is_getter else None

    def _builder_method(self, name: str, templates: list[str], values: list[Tree]) -> Tree:
        if name == "getType" and templates:
            return self._build(templates[0], values)
        found = _BUILDER_METHOD.fullmatch(name)
        if not found:
            return None
        if found[3] == "Integer" and len(values) == 2 and isinstance(values[1], bool):
            return apply("make integer", values[0], "s" if values[1] else "u")
        if found[3]:
            return self._build(f"{found[3]}Type", values)
        return ["make integer", int(found[1])] if found[1] else ["make float", found[2].lower()]

    def _build(self, cls: str, values: list[Tree]) -> Tree:
        if keyword := float_keyword(cls):
            return ["make float", keyword]
        if cls in idioms.BUILTIN_TYPES:
            return _invoke(idioms.BUILTIN_TYPES[cls], values)
        name = self.classes.dialect_name(cls)
        if name is None or len(values) > 1 or None in values:
            return None
        if not values:
            return None if name in _MNEMONIC_ARGUMENTS else ["read", f"!{name}"]
        if name == "llvm.struct" and operator_of(values[0]) == "list":
            fields = [piece for member in values[0][1:] for piece in (", ", member)]
            return ["read", "!llvm.struct<(", *fields[1:], ")>"]
        if name in _MNEMONIC_ARGUMENTS:
            return ["read", f"!{name}<", ["mnemonic", values[0]], ">"]
        return ["read", f"!{name}<", values[0], ">"]

    def _quantifier(self, name: str, source: Syntax, closure: Syntax) -> Tree:
        if closure.data != "closure":
            return None
        variable = f"#{len(self.variables)}"
        test = self._enter(closure, [["item", variable]])
        tree = apply(
            "every", variable, self._value(source), test if name == "all_of" else negate(test)
        )
        return negate(tree) if name == "any_of" else tree

    def _enter(self, closure: Syntax, values: list[Tree]) -> Tree:
        parameters = closure.children[1]
        names = [str(each.children[-1]) for each in parameters.children] if parameters else []
        if len(names) != len(values):
            return None
        return self._bind(dict(zip(names, values, strict=True)))._run([closure.children[-1]])

    def _bind(self, variables: Mapping[str, Tree]) -> "Translator":
        return replace(self, variables={**self.variables, **variables})

    def _run(self, statements: list[Syntax]) -> Tree:
        if not statements:
            return None
        first, *rest = statements
        parts = first.children
        match first.data:
            case "result":
                return self._value(parts[0])
            case "binding":
                return self._bind({str(parts[0].children[-1]): self._value(parts[1])})._run(rest)
            case "guard":
                then = self._run([parts[1], *rest])
                return apply("if", self._condition(parts[0]), then, self._run(rest))
        return self._run([*parts, *rest])
