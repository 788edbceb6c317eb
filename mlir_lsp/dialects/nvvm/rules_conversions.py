"""Conversions between float formats, and how each may round."""

from mlir_lsp.catalog.constraints.describe import listing
from mlir_lsp.codes.nvvm import NVVM_INTRINSIC
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.verify.checks import one_of, without
from mlir_lsp.verify.rules import Findings, Rules
from mlir_lsp.verify.wording import attribute_must

rules = Rules()

_F4, _F6, _F8 = ("f4E2M1FN",), ("f6E2M3FN", "f6E3M2FN"), ("f8E4M3FN", "f8E5M2")
_SCALE = "f8E8M0FNU"
_FORMATS = {
    f"nvvm.convert.{name}": formats
    for formats, names in (
        (_F4, "f32x2.to.f4x2 f32x4.to.f4x4 f4x2.to.f16x2"),
        (_F6, "f32x2.to.f6x2 f32x4.to.f6x4 f6x2.to.f16x2"),
        (_F8, "f16x2.to.f8x2 f32x4.to.f8x4 f8x2.to.f16x2"),
        ((*_F8, _SCALE), "f32x2.to.f8x2"),
        ((_SCALE,), "bf16x2.to.f8x2 f8x2.to.bf16x2"),
    )
    for name in names.split()
}
"""The narrow formats of each op."""


@rules.local(NVVM_INTRINSIC, on=list(_FORMATS), stepwise=True)
def narrow_format(form: Form) -> Findings:
    name = "dstTy" if "dstTy" in form.attributes else "srcType"
    found = str(form.attributes[name])
    is_lenient = form.catalog.admits_newer
    if found not in _FORMATS[form.name] and not (
        is_lenient and "bf16x2" in form.name and found in _F8
    ):
        yield attribute_must(form, name, f"be {listing(_FORMATS[form.name])}")
    if found == _SCALE and name == "dstTy":
        yield from one_of(form, "rnd", ("rz", "rp"), "none")
        yield from without(form, "relu", f"for '{found}'")
    elif form.name == "nvvm.convert.f32x2.to.f8x2":
        yield from one_of(form, "rnd", ("rn", "rz") if is_lenient else ("rn",), "none")
        yield from one_of(form, "sat", ("satfinite",), "none")


@rules.local(NVVM_INTRINSIC, on="nvvm.convert.float.to.tf32", stepwise=True)
def to_tensor_float(form: Form) -> Findings:
    yield from one_of(form, "rnd", ("rn", "rz", "rna"), "none")
    if form.keyword("rnd") == "rna":
        yield from without(form, "relu", "when it rounds with 'rna'")


@rules.local(NVVM_INTRINSIC, on="nvvm.convert.f32x2.to.f16x2 nvvm.convert.f32x2.to.bf16x2")
def to_half(form: Form) -> Findings:
    return one_of(form, "rnd", ("rs",) if form.group("random_bits") else ("rn", "rz"), "none")
