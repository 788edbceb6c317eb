"""IRDL's lists from before their entries had names."""

import re

from mlir_lsp.ir.attributes import (
    ArrayAttr,
    StringAttr,
)
from mlir_lsp.rewrite.upgrading.migrations import Migrations
from mlir_lsp.rewrite.upgrading.upgrade import Upgrade

actions = Migrations()

_entry = re.compile(r"(?:(?:single|optional|variadic)\s+)?%")


@actions.to(20, "irdl.operands irdl.results irdl.parameters irdl.regions")
def names(up: Upgrade) -> None:
    stem = up.name.removeprefix("irdl.").removesuffix("s")
    made = [f"{stem}{n}" for n in range(len(up.operands["args"]))]
    up.set("names", ArrayAttr(tuple(map(StringAttr, made))))
    if not up.is_generic:
        unused = iter(made)
        up.text = _entry.sub(
            lambda entry: f"{next(unused)}: {entry[0]}", up.written_with(), len(made)
        )
