"""Matrices in shared memory, and changes of layout."""

from mlir_lsp.catalog.versions import since
from mlir_lsp.codes.constraints import TYPE_RELATION
from mlir_lsp.ir.attributes import DenseArrayAttr
from mlir_lsp.ir.base import Attribute
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.verify.checks import without
from mlir_lsp.verify.rules import Findings, Rules
from mlir_lsp.verify.values import group, named, parameter, result_of, shape_of
from mlir_lsp.verify.wording import attribute_must, must, needs

rules = Rules()


def _sizes(layout: Attribute, name: str) -> tuple[int, ...] | None:
    found = parameter(layout, name)
    return found.values if isinstance(found, DenseArrayAttr) else None


@rules.local(TYPE_RELATION, on="xegpu.convert_layout", stepwise=True, llvm=since(22))
def converted_layout(form: Form) -> Findings:
    layouts = {name: form.attributes[name] for name in ("input_layout", "target_layout")}
    if any(
        getattr(each, "name", "") != "xegpu.layout" or not each.understood
        for each in layouts.values()
    ):
        return
    if len({_sizes(each, "sg_layout") is None for each in layouts.values()}) > 1:
        yield needs(form, "an 'sg_layout' in both layouts, or in neither")
    shape = shape_of(result_of(form)) or ()
    for name, layout in layouts.items():
        for part in ("sg_layout", "inst_data", "lane_layout"):
            if len(_sizes(layout, part) or shape) != len(shape):
                yield attribute_must(form, name, f"have the rank of '{form.result_type}'")


@rules.local(TYPE_RELATION, on="xegpu.load_matrix xegpu.store_matrix", stepwise=True)
def matrix_access(form: Form) -> Findings:
    data = result_of(form) if form.result_types else group(form, "data")[0]
    shape, (memory,) = shape_of(data), named(form, "mem_desc")
    if shape is None:
        yield from without(form, "subgroup_block_io", "for a scalar")
    elif (bounds := parameter(memory.type, "shape")) is not None:
        if len(bounds) != 2:
            yield must(memory, "have two dimensions")
        if len(shape) == 2 and any((a or 0) > b for a, b in zip(shape, bounds, strict=True)):
            yield must(data, f"fit into '{memory.type}'")


rules.partial("xegpu.convert_layout", "that its layouts divide the vector evenly")
rules.partial("xegpu.load_matrix xegpu.store_matrix", "layouts, as 'subgroup_block_io' needs them")
