"""The attributes that describe a SPIR-V target and a shader's interface."""

from mlir_lsp.codes.parsing import INVALID_ATTRIBUTE
from mlir_lsp.dialects.spirv.keywords import bare_keyword
from mlir_lsp.ir.attributes import DialectAttr
from mlir_lsp.ir.base import Attribute
from mlir_lsp.ir.interning import exact_list
from mlir_lsp.ir.types import spell_list
from mlir_lsp.syntax.parser.hooks import Syntax
from mlir_lsp.syntax.parser.op_parser import OpParser

syntax = Syntax()


def _keywords(p: OpParser, mnemonic: str) -> tuple[str, ...]:
    p.expect(",")
    return tuple(p.listed("[", lambda: bare_keyword(p, mnemonic)))


def _nested(p: OpParser, name: str) -> Attribute:
    start = p.pos
    found = p.attribute()
    if getattr(found, "name", None) not in (name, ""):
        p.fail(f"expected a '#{name}', found '{found}'", p.span_from(start), INVALID_ATTRIBUTE)
    return found


@syntax.attribute("spirv.vce")
def version_capabilities_extensions(p: OpParser, name: str) -> Attribute:
    p.expect("<")
    version = bare_keyword(p, "version")
    capabilities, extensions = _keywords(p, "capability"), _keywords(p, "ext")
    p.expect(">")
    params = (("version", version), ("capabilities", capabilities), ("extensions", extensions))
    body = f"<{version}, [{spell_list(capabilities)}], [{spell_list(extensions)}]>"
    return DialectAttr(name, params, body)


@syntax.attribute("spirv.target_env")
def target_environment(p: OpParser, name: str) -> Attribute:
    """`<#spirv.vce<...>, api=Vulkan, AMD:DiscreteGPU:42, #spirv.resource_limits<...>>`."""
    p.expect("<")
    triple = _nested(p, "spirv.vce")
    p.expect(",")
    api, device = "Unknown", ["Unknown"]
    if p.accept_word("api"):
        p.expect("=")
        api = bare_keyword(p, "client_api")
        p.expect(",")
    if p.peek_word():
        device = [bare_keyword(p, "vendor")]
        if p.accept(":"):
            device.append(bare_keyword(p, "device_type"))
            if p.accept(":"):
                device.append(str(p.integer()))
        p.expect(",")
    limits = _nested(p, "spirv.resource_limits")
    p.expect(">")
    if device[1:] == ["Unknown"]:
        device.pop()
    spelt = ":".join(device)
    params = (("triple", triple), ("client_api", api), ("device", spelt), ("limits", limits))
    return DialectAttr(name, params, f"<{exact_list([triple, f'api={api}', spelt, limits])}>")


@syntax.attribute("spirv.interface_var_abi")
def interface_variable(p: OpParser, name: str) -> Attribute:
    p.expect("<")
    p.expect("(")
    descriptor_set = p.integer()
    p.expect(",")
    binding = p.integer()
    p.expect(")")
    storage = bare_keyword(p, "storage_class") if p.accept(",") else None
    p.expect(">")
    params = (("descriptor_set", descriptor_set), ("binding", binding), ("storage_class", storage))
    body = f"<({descriptor_set}, {binding}){f', {storage}' if storage else ''}>"
    return DialectAttr(name, params, body)
