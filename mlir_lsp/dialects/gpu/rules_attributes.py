"""The attributes that describe kernels, and the modules that hold them."""

import re

from mlir_lsp.catalog.versions import since
from mlir_lsp.codes.constraints import ATTRIBUTE_CONSTRAINT
from mlir_lsp.codes.gpu import GPU_KERNEL
from mlir_lsp.ir.attributes import (
    UNIT,
    ArrayAttr,
    DenseArrayAttr,
)
from mlir_lsp.ir.types import I32
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.verify.checks import has_type
from mlir_lsp.verify.rules import Findings, Rules
from mlir_lsp.verify.values import group, parameter
from mlir_lsp.verify.wording import attribute_must, needs

rules = Rules()


@rules.attribute(ATTRIBUTE_CONSTRAINT, on="gpu.known_block_size gpu.known_grid_size")
@rules.attribute(ATTRIBUTE_CONSTRAINT, on="gpu.known_cluster_size", llvm=since(22))
def known_sizes(form: Form, name: str) -> Findings:
    found = form.attributes[name]
    if not isinstance(found, DenseArrayAttr) or found.element is not I32 or len(found.values) != 3:
        yield attribute_must(form, name, "be an array<i32> of 3 sizes")


@rules.attribute(GPU_KERNEL, on="gpu.container_module")
def container(form: Form, name: str) -> Findings:
    if form.attributes[name] is UNIT and form.name != "builtin.module":
        yield Finding(form.attribute_span(name), f"'{name}' belongs on a 'builtin.module'")


@rules.local(GPU_KERNEL, on="gpu.launch")
def cluster_sizes(form: Form) -> Findings:
    if len({bool(form.group(f"clusterSize{axis}")) for axis in "XYZ"}) > 1:
        yield needs(form, "all three sizes of a cluster, or none")


@rules.local(GPU_KERNEL, on="gpu.launch_func", stepwise=True)
def cluster_types(form: Form) -> Findings:
    sizes = [size for axis in "XYZ" for size in group(form, f"clusterSize{axis}")]
    for size in sizes[1:] if len(sizes) == 3 else ():
        yield from has_type(size, sizes[0].type)


@rules.local(GPU_KERNEL, on="gpu.module", llvm=since(21))
def oldest_chip(form: Form) -> Findings:
    targets = form.attributes.get("targets")
    for target in targets.items if isinstance(targets, ArrayAttr) else ():
        is_verified = getattr(target, "name", "") == "nvvm.target" and parameter(
            target, "verifyTarget"
        )
        if is_verified and re.fullmatch(r"sm_1?[0-9][af]?", parameter(target, "chip")):
            yield Finding(form.attribute_span("targets"), "NVVM needs at least the chip 'sm_20'")


rules.partial("gpu.module", "that the chip of an NVVM target has each op in the module")
rules.partial("gpu.binary", "that each object has a target, and kernels of different names")
