"""What the llvm dialect's attributes must satisfy."""

import re
from collections.abc import Iterator

from mlir_lsp.catalog.versions import since
from mlir_lsp.ir.attributes import (
    UNIT,
    ArrayAttr,
    DialectAttr,
    DistinctAttr,
    IntegerAttr,
    StringAttr,
)
from mlir_lsp.ir.types import DialectType
from mlir_lsp.syntax.parser.hooks import Syntax

syntax = Syntax()


@syntax.check("#llvm.target_features")
def target_features(node: DialectType | DialectAttr) -> Iterator[str]:
    for feature in node.get("features") or ():
        if isinstance(feature, StringAttr) and not re.fullmatch(r"[+-][^,]*", feature.value):
            yield f"a feature starts with '+' or '-' and has no comma, unlike {feature}"


@syntax.check("#llvm.alias_scope")
def alias_scope(node: DialectType | DialectAttr) -> Iterator[str]:
    if not isinstance(node.get("id"), StringAttr | DistinctAttr):
        yield "'id' must be a string or a distinct attribute"


@syntax.check("#llvm.mlir.module_flag", llvm=since(21))
def module_flag(node: DialectType | DialectAttr) -> Iterator[str]:
    key, value = node.get("key"), node.get("value")
    if key is StringAttr("CG Profile"):
        entries = value.items if isinstance(value, ArrayAttr) else [UNIT]
        if not all(getattr(each, "name", "") == "llvm.cgprofile_entry" for each in entries):
            yield f"{key} takes a list of '#llvm.cgprofile_entry'"
    elif key is StringAttr("ProfileSummary"):
        if getattr(value, "name", "") != "llvm.profile_summary":
            yield f"{key} takes a '#llvm.profile_summary'"
    elif not isinstance(value, IntegerAttr | StringAttr | ArrayAttr | DialectAttr):
        yield f"{key} takes an integer or a string"
