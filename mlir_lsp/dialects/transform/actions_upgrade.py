"""Transform ops as older versions of LLVM had them."""

import re

from mlir_lsp.dialects.shared.upgrades import choose_winograd
from mlir_lsp.ir.attributes import (
    DenseArrayAttr,
    StringAttr,
    quote,
)
from mlir_lsp.ir.types import (
    I64,
)
from mlir_lsp.rewrite.upgrading.migrations import Migrations
from mlir_lsp.rewrite.upgrading.upgrade import NoUpgrade, Upgrade, needed

actions = Migrations()

_plain_option = re.compile(r"([\w-]+)(?:=([\w.,-]+))?").fullmatch

actions.renamed(20, "transform.structured.pad", pack_paddings="nofold_flags")
actions.to(21, "transform.structured.winograd_conv2d")(choose_winograd)

_OLD_STRATEGY = r'(?<![\w.])(lowering_strategy\s*=\s*"?)(?:matmulintrinsics|flat_transpose)\b'
actions.respelt(22, "transform", _OLD_STRATEGY, r"\1llvmintr")


@actions.to(21, "transform.apply_registered_pass")
def option_dictionary(up: Upgrade) -> None:
    if not (options := up.take("options")):
        return
    entries = []
    for word in needed(options, StringAttr).value.split():
        key, value = needed(_plain_option(word), re.Match).groups("true")
        entries.append(f"{quote(key)} = {quote(value)}")
    up.phrases["ApplyRegisteredPassOptions"] = f"{{{', '.join(entries)}}}"
    up.set("options", up.phrases["ApplyRegisteredPassOptions"])


@actions.to(22, "transform.structured.fuse")
def mixed_sizes(up: Upgrade) -> None:
    for name in ("tile_sizes", "tile_interchange"):
        if name in up.attributes:
            numbers = needed(up.source.integers(name), tuple)
            up.set(f"static_{name}", DenseArrayAttr(I64, numbers), instead_of=name)


@actions.to(20, "transform.structured.split")
def one_list_of_parts(up: Upgrade) -> None:
    """The op itself becomes the `split_handle` that parts the list again."""
    if up.is_generic or "multiway" in up.attributes:
        raise NoUpgrade
    parts = up.define("parts", f"{up.name}{up.written_with()}", up.results[0])
    up.name, up.operands, up.attributes = "transform.split_handle", {"handle": [parts]}, {}
    up.doubt = "right only for a handle to one op"
