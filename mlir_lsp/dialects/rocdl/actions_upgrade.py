"""ROCDL ops whose constant operands became attributes."""

from mlir_lsp.ir.types import I1, I32
from mlir_lsp.rewrite.upgrading.migrations import Migrations
from mlir_lsp.rewrite.upgrading.upgrade import NoUpgrade, Upgrade

actions = Migrations()

_WMMA = "rocdl.wmma.{0}.16x16x16.{1}"
_PLAIN = ("f16", "bf16", "bf8_bf8", "bf8_fp8", "fp8_bf8", "fp8_fp8")
_WMMA_OPERANDS = {
    **{_WMMA.format("f32", kind): "a b c" for kind in _PLAIN},
    **{_WMMA.format(kind, kind): "a b c opsel" for kind in ("f16", "bf16")},
    **dict.fromkeys(
        [_WMMA.format("i32", "iu4"), _WMMA.format("i32", "iu8"), "rocdl.wmma.i32.16x16x32.iu4"],
        "signA a signB b c clamp",
    ),
}

actions.renamed(22, "rocdl.s.wait.dscnt", id="count")


@actions.to(
    21, [f"rocdl.cvt.{name}" for name in ("f32.bf8", "f32.fp8", "sr.bf8.f32", "sr.fp8.f32")]
)
def byte_selector(up: Upgrade) -> None:
    up.make_attribute("byteSel", I32)


@actions.to(21, "rocdl.cvt.pk.bf8.f32 rocdl.cvt.pk.fp8.f32")
def word_selector(up: Upgrade) -> None:
    up.make_attribute("wordSel", I1)


@actions.to(21, "rocdl.global.load.lds")
def transfer_options(up: Upgrade) -> None:
    for name in ("size", "offset", "aux"):
        up.make_attribute(name, I32)


@actions.to(22, _WMMA_OPERANDS)
def named_operands(up: Upgrade) -> None:
    names, uses = _WMMA_OPERANDS[up.name].split(), up.operands["args"]
    if len(names) != len(uses):
        raise NoUpgrade
    up.operands = {name: [use] for name, use in zip(names, uses, strict=True)}
    for name in names:
        if name not in ("a", "b", "c"):
            up.make_attribute(name, I1)
