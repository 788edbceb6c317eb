"""The level of parallelism of an OpenACC routine."""

from mlir_lsp.codes.acc import ACC_CONSTRUCT
from mlir_lsp.ir.attributes import ArrayAttr
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.verify.rules import Findings, Rules
from mlir_lsp.verify.values import parameter
from mlir_lsp.verify.wording import needs

rules = Rules()

_LEVELS = {"gang": "gang gangDimDeviceType", "worker": "worker", "vector": "vector", "seq": "seq"}


def _devices(form: Form, names: str) -> set[str]:
    lists = (form.attributes.get(name) for name in names.split())
    return {
        parameter(d, "value") for each in lists if isinstance(each, ArrayAttr) for d in each.items
    }


@rules.local(ACC_CONSTRUCT, on="acc.routine")
def one_level(form: Form) -> Findings:
    """A level for no device in particular holds for each."""
    levels = [_devices(form, names) for names in _LEVELS.values()]
    general = sum("none" in devices for devices in levels)
    named_devices = set().union(*levels) - {"none", "radeon"}
    counts = [sum(device in devices for devices in levels) for device in named_devices]
    if general + max(counts, default=0) > 1:
        yield needs(form, "at most one of 'gang', 'worker', 'vector' and 'seq' for a device")
