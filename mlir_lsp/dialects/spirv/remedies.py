"""Remedies that only SPIR-V's rules attach."""


class RemoveCast:
    """The op changes nothing, so its users can take its operand."""
