"""Remedies that only SPIR-V's rules attach."""

from typing import NamedTuple


class RemoveCast(NamedTuple):
    """The op changes nothing, so its users can take its operand."""
