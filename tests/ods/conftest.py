from pathlib import Path

import pytest

from tests.support.llvm import tool


@pytest.fixture(scope="session")
def include():
    found = Path(tool("llvm-tblgen-22")).resolve().parents[1] / "include"
    if not (found / "mlir").is_dir():
        pytest.skip("libmlir-22-dev is not installed")
    return found
