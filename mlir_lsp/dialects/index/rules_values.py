"""The index ops that known operands can leave without a value."""

from mlir_lsp.dialects.shared.value_warnings import warn_about

warn_about("index.", "divs divu ceildivs ceildivu floordivs rems remu shl shrs shru")
