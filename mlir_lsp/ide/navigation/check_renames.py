"""Carrying the new name of a symbol or a value into the CHECK lines that spell it out."""

import re

from mlir_lsp.analysis.document import Document
from mlir_lsp.ide.navigation.references import SymbolName, ValueName, name_at
from mlir_lsp.ir.attributes import spell_name
from mlir_lsp.lint.lit.directives import placed_directives
from mlir_lsp.lint.lit.updating import directives_for
from mlir_lsp.rewrite.edits import TextEdit
from mlir_lsp.syntax.tree.ops import Value
from mlir_lsp.text.lexical import NAME_CHAR, WORD_CHAR

_is_generated = re.compile(r"(?:(?:arg|c-?)?\d+|cst|true|false|in|out|init)(?:_\w+)?").fullmatch


def renames_in_checks(document: Document, offset: int, renames: list[TextEdit]) -> list[TextEdit]:
    """`renames` are the edits of the IR, for the name at `offset`."""
    named = name_at(document, offset)
    match named.entity if named else None:
        case SymbolName(op):
            part = document.part_at(op.start)
            old, goes_on = f"@{spell_name(op.form.symbol or '')}", WORD_CHAR
            every = placed_directives(document.store)
            directives = [each for each in every if part.start <= each.start < part.end]
        case ValueName(value) if not _may_be_the_printers(value):
            function = value.op
            while function.form.symbol is None and function.parent:
                function = function.parent
            old, goes_on = f"%{value.name}", NAME_CHAR
            directives = directives_for(document, function)
        case _:
            return []
    new = next((edit.text for edit in renames if edit.text.startswith(old[0])), old)
    mentions = re.compile(rf"{re.escape(old)}(?!{goes_on})").finditer
    return [
        TextEdit(each.text_start + mention.start(), each.text_start + mention.end(), new)
        for each in directives
        if not each.hidden_by
        for mention in mentions(each.text)
    ]


def _may_be_the_printers(value: Value) -> bool:
    """MLIR prints such a name whatever the input calls the value, so its checks must stay."""
    stem = re.sub(r"_\d+$", "", value.name)
    return bool(_is_generated(value.name)) or (len(stem) > 2 and stem[:4] in value.op.name)
