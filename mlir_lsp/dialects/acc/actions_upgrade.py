"""OpenACC as older versions of LLVM had it."""

from mlir_lsp.ir.attributes import ArrayAttr, TypeAttr
from mlir_lsp.ir.types import MemRefType, element_of
from mlir_lsp.rewrite.upgrading.migrations import Migrations
from mlir_lsp.rewrite.upgrading.upgrade import NoUpgrade, Upgrade, needed
from mlir_lsp.syntax.tree.form import Reading
from mlir_lsp.syntax.tree.ops import Op

actions = Migrations()

_RECIPES = {
    "privatizationRecipes": ("privateOperands", "acc.private"),
    "firstprivatizationRecipes": ("firstprivateOperands", "acc.firstprivate"),
    "reductionRecipes": ("reductionOperands", "acc.reduction"),
}
"""The operands that each list was about, and the op that now names the recipe of one."""

actions.renamed(
    20,
    "acc.parallel acc.serial",
    gangPrivateOperands="privateOperands",
    gangFirstPrivateOperands="firstprivateOperands",
)
actions.renamed(
    21,
    "acc.loop acc.parallel acc.serial",
    privatizations="privatizationRecipes",
    firstprivatizations="firstprivatizationRecipes",
)
actions.renamed(21, "acc.update", **{"async": "asyncOnly"})


@actions.to(20, "acc")
def variable_type(up: Upgrade) -> None:
    if up.operands.get("varPtr"):
        pointer = up.operand("varPtr").type
        has_pointee = isinstance(pointer, MemRefType)
        up.set("varType", TypeAttr(element_of(pointer) if has_pointee else pointer))


@actions.to(22, "acc.loop acc.parallel acc.serial")
def recipes_on_data(up: Upgrade) -> None:
    for attribute, (group, maker) in _RECIPES.items():
        if not (recipes := up.take(attribute)):
            continue
        for use, recipe in zip(up.operands[group], needed(recipes, ArrayAttr).items, strict=False):
            data = needed(use.value and use.value.op, Op)
            if data.name != maker or not data.form.parsed:
                raise NoUpgrade
            if data.form.attributes.get("recipe") is not recipe:
                _name_recipe(up, data, recipe.exact_text)


def _name_recipe(up: Upgrade, data: Op, recipe: str) -> None:
    form = data.form
    if form.reading is Reading.CUSTOM:
        at, text = form.text.rindex("->", 0, form.result_span()[0]), f"recipe({recipe}) "
    else:
        # The sizes of its groups of operands are always there.
        at, text = form.text.index("{") + 1, f"recipe = {recipe}, "
    up.rewrite.replace(data, (at, at), text)
