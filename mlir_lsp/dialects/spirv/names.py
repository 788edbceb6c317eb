"""Short lists of SPIR-V's ops."""


def ops(names: str) -> list[str]:
    return [f"spirv.{name}" for name in names.split()]
