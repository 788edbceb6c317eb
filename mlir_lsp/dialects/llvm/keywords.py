"""The keywords that may stand before the name of a function, a global or a callee."""

from collections.abc import Collection
from functools import cache

from mlir_lsp.ir.attributes import UNIT, DialectAttr, IntegerAttr
from mlir_lsp.syntax.parser.op_parser import OpParser
from mlir_lsp.syntax.tree.form import Form

# The catalog has no cases for these two attributes, whose parameters are C++ types.
CALLING_CONVENTIONS = frozenset(
    [
        "ccc",
        "fastcc",
        "coldcc",
        "cc_10",
        "cc_11",
        "anyregcc",
        "preserve_mostcc",
        "preserve_allcc",
        "swiftcc",
        "cxx_fast_tlscc",
        "tailcc",
        "cfguard_checkcc",
        "swifttailcc",
        "x86_stdcallcc",
        "x86_fastcallcc",
        "arm_apcscc",
        "arm_aapcscc",
        "arm_aapcs_vfpcc",
        "msp430_intrcc",
        "x86_thiscallcc",
        "ptx_kernelcc",
        "ptx_devicecc",
        "spir_funccc",
        "spir_kernelcc",
        "intel_ocl_bicc",
        "x86_64_sysvcc",
        "win64cc",
        "x86_vectorcallcc",
        "hhvmcc",
        "hhvm_ccc",
        "x86_intrcc",
        "avr_intrcc",
        "avr_signalcc",
        "avr_builtincc",
        "amdgpu_vscc",
        "amdgpu_gscc",
        "amdgpu_pscc",
        "amdgpu_cscc",
        "amdgpu_kernelcc",
        "x86_regcallcc",
        "amdgpu_hscc",
        "msp430_builtincc",
        "amdgpu_lscc",
        "amdgpu_escc",
        "aarch64_vectorcallcc",
        "aarch64_sve_vectorcallcc",
        "wasm_emscripten_invokecc",
        "amdgpu_gfxcc",
        "m68k_intrcc",
    ]
)
TAIL_CALL_KINDS = ("none", "tail", "musttail", "notail")

PARAMETERS = {
    "llvm.linkage": "linkage",
    "llvm.cconv": "CallingConv",
    "llvm.tailcallkind": "tailCallKind",
}


@cache
def keyword_attribute(kind: str, word: str) -> DialectAttr:
    return DialectAttr(kind, ((PARAMETERS[kind], word),), f"<{word}>")


def keyword_of(form: Form, name: str) -> str | None:
    """The linkage, calling convention or tail call kind in an attribute."""
    found = form.attributes.get(name)
    return found.get(PARAMETERS.get(found.name, "")) if isinstance(found, DialectAttr) else None


def _optional(p: OpParser, name: str, kind: str, words: Collection[str], default: str) -> None:
    start = p.pos
    word = p.accept_one_of(words)
    p.set_attribute(
        name, keyword_attribute(kind, word or default), p.span_from(start) if word else None
    )


def linkage(p: OpParser) -> None:
    definition = p.catalog.attribute("llvm.linkage")
    enum = definition.parameters["linkage"].enum if definition else None
    _optional(p, "linkage", "llvm.linkage", enum.cases if enum else (), "external")


def calling_convention(p: OpParser) -> None:
    _optional(p, "CConv", "llvm.cconv", CALLING_CONVENTIONS, "ccc")


def tail_call_kind(p: OpParser) -> None:
    _optional(p, "TailCallKind", "llvm.tailcallkind", TAIL_CALL_KINDS, "none")


def optional_enum(p: OpParser, name: str) -> None:
    """A keyword of one of the op's integer enums. Without one, the attribute is 0."""
    assert p.form.definition is not None
    enum, start = p.form.definition.attributes[name].enum, p.pos
    if enum and (word := p.accept_one_of(enum.cases)):
        p.set_attribute(name, IntegerAttr(enum.cases[word]), p.span_from(start))
    else:
        p.set_attribute(name, IntegerAttr(0))


def flag(p: OpParser, word: str, name: str = "") -> None:
    start = p.pos
    if p.accept_word(word):
        p.set_attribute(name or word, UNIT, p.span_from(start))
