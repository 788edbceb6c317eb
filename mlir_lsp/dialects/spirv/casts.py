"""Converting a value with SPIR-V's own ops."""

from mlir_lsp.ir.base import Type
from mlir_lsp.ir.types import F32, I1, FloatType, IntegerType, VectorType, element_of, with_element
from mlir_lsp.rewrite.actions import Actions
from mlir_lsp.rewrite.casts import CastOps, CastPlan, NoCast, require

actions = Actions()


def _convert(plan: CastPlan, source: Type, target: Type) -> None:
    a, b = element_of(source), element_of(target)
    require(with_element(source, b) is target and (source is a or isinstance(source, VectorType)))
    for side in (b, a):
        if isinstance(side, IntegerType) and side.sign:
            plan.signed = side.sign == "s"
    value = 0
    match a, b:
        case IntegerType(width=1), IntegerType() | FloatType():
            one = f"{'-' * plan.signed}1{'.0' * isinstance(b, FloatType)}"
            literals = (one, "0.0" if isinstance(b, FloatType) else "0")
            texts = [text if b is target else f"dense<{text}>" for text in literals]
            choices = [plan.add("spirv.Constant", target, literal=text) for text in texts]
            plan.add("spirv.Select", target, 0, *choices, types="{source}, {result}")
            return
        case _ if b is I1:
            raise NoCast
        case IntegerType(), IntegerType() if a.width == b.width:
            op = "spirv.Bitcast"
        case IntegerType(), IntegerType():
            op = plan.either("spirv.SConvert", "spirv.UConvert")
        case IntegerType(), FloatType():
            op = plan.either("spirv.ConvertSToF", "spirv.ConvertUToF")
        case FloatType(), IntegerType():
            op = plan.either("spirv.ConvertFToS", "spirv.ConvertFToU")
        case FloatType(), FloatType():
            op = "spirv.FConvert"
            if a.width == b.width:
                value = plan.to_element(op, value, F32)
        case _:
            raise NoCast
    plan.add(op, target, value)


actions.casts("spirv", CastOps(_convert, lambda source, target: "spirv.Bitcast"))
