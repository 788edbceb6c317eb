"""Expressions from before they were isolated from above."""

from mlir_lsp.rewrite.upgrading.formats import function_type, joined
from mlir_lsp.rewrite.upgrading.migrations import Migrations
from mlir_lsp.rewrite.upgrading.older import own_text
from mlir_lsp.rewrite.upgrading.upgrade import NoUpgrade, Upgrade, Use
from mlir_lsp.syntax.tree.masking import REGION
from mlir_lsp.syntax.tree.ops import Op

actions = Migrations()


def _captured(body_owner: Op) -> list[Use]:
    """By name, since the body of a broken op may not be bound to its values."""
    items = [*body_owner.regions[0].walk()]
    own = {item.names[each.mention] for item in items for each in item.form.bindings}
    found: dict[str, Use] = {}
    for item in items:
        for use in item.form.operands:
            if item.names[use.mention] not in own:
                text = own_text(item, use.span)
                if "#" in text or not item.form.parsed:
                    raise NoUpgrade  # No argument can take that name.
                found.setdefault(text, Use(text, use.type))
    return [*found.values()]


@actions.to(22, "emitc.expression")
def captured_operands(up: Upgrade) -> None:
    """In custom form, each operand's name also stands for an argument of the body."""
    if up.is_generic or not up.op.regions or up.attributes.keys() - {"do_not_inline"}:
        raise NoUpgrade
    uses = _captured(up.op)
    signature = function_type(up, [use.type for use in uses], up.results)
    flag = "noinline" if up.attributes else ""
    up.text = joined([", ".join(use.text for use in uses), flag, f": {signature}", REGION])
