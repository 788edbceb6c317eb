"""How a dialect's package adds syntax that its definitions do not declare."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from mlir_lsp.catalog.dialect import Hook, OpNames, Table
from mlir_lsp.catalog.versions import Versions
from mlir_lsp.ir.attributes import DialectAttr
from mlir_lsp.ir.base import Attribute, Type
from mlir_lsp.ir.types import DialectType
from mlir_lsp.syntax.parser.op_parser import OpParser

OpSyntax = Callable[[OpParser], None]
TypeSyntax = Callable[[OpParser, str], Type | None]
AttributeSyntax = Callable[[OpParser, str], Attribute | None]
NodeCheck = Callable[[DialectType | DialectAttr], Iterable[str]]
Directive = Callable[..., None]
ResultInference = Callable[[OpParser], Sequence[Type] | None]
NewerUse = Callable[[OpParser], object]
D = TypeVar("D", bound=Directive)


class Heir(NamedTuple):
    """What stands in for an op that LLVM has removed or renamed."""

    op: str
    only_renamed: bool = True
    """Whether the new name alone makes the op valid again."""
    how: str = ""


OP_SYNTAX = Hook[OpSyntax]("syntax")
TYPE_SYNTAX = Hook[TypeSyntax]("syntax")
ATTRIBUTE_SYNTAX = Hook[AttributeSyntax]("syntax")
NODE_CHECK = Hook[NodeCheck]("syntax")
DIRECTIVE = Hook[Directive]("syntax")
RESULT_INFERENCE = Hook[ResultInference]("syntax")
HEIR = Hook[Heir]("syntax")
NEWER_KEYWORDS = Hook[Mapping[str, str]]("syntax")
NEWER_USE = Hook[NewerUse]("syntax")
NEWER_SIGN = Hook[str]("syntax")
BORROWER = Hook[tuple[str, str]]("syntax")


class Syntax(Table):
    def op(self, on: OpNames, llvm: Versions | None = None) -> Callable[[OpSyntax], OpSyntax]:
        """The parser of what follows these ops' names. It wins over a declared format."""
        return self.adder(OP_SYNTAX, on, llvm)

    def type(self, on: OpNames, llvm: Versions | None = None) -> Callable[[TypeSyntax], TypeSyntax]:
        """A parser for types such as "spirv.ptr".

        It gets the full name, with the cursor after it. Returning None keeps the type as text.
        """
        return self.adder(TYPE_SYNTAX, on, llvm)

    def attribute(
        self, on: OpNames, llvm: Versions | None = None
    ) -> Callable[[AttributeSyntax], AttributeSyntax]:
        """As `type`, for attributes."""
        return self.adder(ATTRIBUTE_SYNTAX, on, llvm)

    def check(self, on: OpNames, llvm: Versions | None = None) -> Callable[[NodeCheck], NodeCheck]:
        """What is wrong with a type or an attribute that has been read. The first fault counts.

        Its name starts with its sigil, as in "#nvvm.target".
        """
        return self.adder(NODE_CHECK, on, llvm)

    def directive(self, names: OpNames, llvm: Versions | None = None) -> Callable[[D], D]:
        """The parser of `custom<Name>` in the dialect's formats: see `declarative.directives`."""

        def add(function: D) -> D:
            self.adder(DIRECTIVE, names, llvm)(function)
            return function

        return add

    def result_types(
        self, on: OpNames, llvm: Versions | None = None
    ) -> Callable[[ResultInference], ResultInference]:
        """Finds all the result types of ops that infer them in C++, or None if it cannot tell.

        It runs once the op is read, so `p.groups` and `p.form.attributes` are filled in, though
        not yet verified.
        """
        return self.adder(RESULT_INFERENCE, on, llvm)

    def retired(self, heirs: Mapping[str, Heir], llvm: Versions | None = None) -> None:
        """By the full names of ops that the dialect no longer has."""
        for name, heir in heirs.items():
            self.add(HEIR, name, heir, llvm)

    def newer_keywords(self, on: OpNames, attributes: Mapping[str, str]) -> None:
        """The attribute of each clause that newer LLVM has and does not name after its attribute.

        `on` may also have the starts of names, such as a dialect's. An op with a hand-written
        syntax has clauses for the attributes of the reference only if it is named in full.
        """
        self.add(NEWER_KEYWORDS, on, attributes)

    def newer_sign(self, on: OpNames, pattern: str) -> None:
        """Is found, after an op's name, only in a newer syntax. Such an op is not checked.

        `on` is as in `newer_keywords`.
        """
        self.add(NEWER_SIGN, on, pattern)

    def newer_use(self, on: OpNames) -> Callable[[NewerUse], NewerUse]:
        """Whether an op, just read, is one that only a newer LLVM allows. It is then not checked.

        It runs when `result_types` does.
        """
        return self.adder(NEWER_USE, on)

    def borrowed(self, project: str, on: OpNames, sign: str = "") -> None:
        """Names that another project has in a dialect of this name. They get only a hint.

        Where both have an op, `sign` is text that only the other project's holds.
        """
        self.add(BORROWER, on, (project, sign))
