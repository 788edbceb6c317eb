"""Reading, writing, sampling and measuring images."""

from collections.abc import Iterator, Sequence

from mlir_lsp.codes.spirv import SPIRV_IMAGE
from mlir_lsp.dialects.spirv import types
from mlir_lsp.dialects.spirv.names import ops
from mlir_lsp.ir.types import DialectType, FloatType, element_of
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form, Operand
from mlir_lsp.text.plurals import counted
from mlir_lsp.verify.rules import Rules
from mlir_lsp.verify.values import result_of, value_of
from mlir_lsp.verify.wording import must

rules = Rules()

_ACCESSES = ops(
    "ImageDrefGather ImageFetch ImageRead ImageWrite ImageSampleExplicitLod"
    " ImageSampleImplicitLod ImageSampleProjDrefImplicitLod"
)
_MIPMAPPED = ("Dim1D", "Dim2D", "Dim3D", "Cube")
_SIZE_COMPONENTS = {"Dim1D": 1, "Buffer": 1, "Dim2D": 2, "Cube": 2, "Rect": 2, "Dim3D": 3}
_ARGUMENT_COUNTS = {"Bias": 1, "Lod": 1, "Grad": 2}


def _image(form: Form) -> DialectType:
    image = form.operands[0].type
    assert isinstance(image, DialectType)
    return image.get("image_type") or image


@rules.local(SPIRV_IMAGE, on="spirv.ImageQuerySize")
def query_size(form: Form) -> Iterator[Finding]:
    operand = form.operands[0]
    if not operand.type.understood:
        return
    image = _image(form)
    dim = image.get("dim")
    has_levels = image.get("sampling_info") != "MultiSampled" and dim in _MIPMAPPED
    if dim not in _SIZE_COMPONENTS:
        yield must(value_of(form, operand, "image"), f"be of another dimension than '{dim}'")
    elif has_levels and image.get("sampler_use_info") == "NeedSampler":
        yield must(value_of(form, operand, "image"), "be multisampled, or in no need of a sampler")
    else:
        count = _SIZE_COMPONENTS[dim] + (image.get("arrayed_info") == "Arrayed")
        if types.lanes(form.result_type) != count:
            yield must(result_of(form), f"be {counted(count, 'integer')} for this image")


@rules.local(SPIRV_IMAGE, on=_ACCESSES)
def image_operands(form: Form) -> Iterator[Finding]:
    flags, arguments = form.keywords("image_operands"), form.group("operand_arguments")
    span, explicit = form.attribute_span("image_operands"), form.has_trait("ExplicitLodOpInterface")
    if explicit and flags is not None and flags.isdisjoint(("Lod", "Grad")):
        yield Finding(span, f"'{form.name}' needs the image operand 'Lod' or 'Grad'")
        return
    # LLVM 22 gives up on the other image operands, so there is no verdict to agree with.
    if flags is None or not flags <= _ARGUMENT_COUNTS.keys():
        return
    wanted = sum(_ARGUMENT_COUNTS[flag] for flag in flags)
    allowed = {
        "Bias": form.has_trait("ImplicitLodOpInterface"),
        "Lod": explicit,
        "Grad": explicit,
    }
    if {"Lod", "Grad"} <= flags:
        yield Finding(span, f"'{form.name}' takes 'Lod' or 'Grad', but not both")
    elif banned := sorted(flag for flag in flags if not allowed[flag]):
        yield Finding(span, f"'{form.name}' cannot have the image operand '{banned[0]}'")
    elif len(arguments) != wanted:
        message = (
            f"the image operands of '{form.name}' take {counted(wanted, 'argument')}, "
            f"but get {len(arguments)}"
        )
        yield Finding(span, message)
    elif flags and form.operands[0].type.understood:
        yield from _level_of_detail(form, min(flags), arguments)


def _level_of_detail(form: Form, flag: str, arguments: Sequence[Operand]) -> Iterator[Finding]:
    image, role = _image(form), f"'{flag}' argument"
    if image.get("sampling_info") != "SingleSampled":
        yield must(value_of(form, form.operands[0], "image"), f"be single-sampled for '{flag}'")
    elif flag == "Grad":
        count = types.lanes(form.operands[1].type) - (image.get("arrayed_info") == "Arrayed")
        for argument in arguments:
            is_float = isinstance(element_of(argument.type), FloatType)
            if not is_float or types.lanes(argument.type) != count:
                yield must(value_of(form, argument, role), "be " + (counted(count, "float")))
    elif image.get("dim") not in _MIPMAPPED:
        yield must(
            value_of(form, form.operands[0], "image"), f"be 1D, 2D, 3D or a cube for '{flag}'"
        )
    elif not isinstance(arguments[0].type, FloatType):
        yield must(value_of(form, arguments[0], role), "be a float")
