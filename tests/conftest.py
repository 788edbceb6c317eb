import os

import pytest

from mlir_lsp.syntax.tree.internal_errors import STRICT_VARIABLE
from tests.support.command import Folder
from tests.support.editor import Editor

os.environ[STRICT_VARIABLE] = "1"


@pytest.fixture
def folder(tmp_path):
    return Folder(tmp_path)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """In CI every tool is installed, so a skip means that something went untested."""
    report = yield
    if report.skipped and os.environ.get("CI") and not hasattr(report, "wasxfail"):
        report.outcome = "failed"
        report.longrepr = f"skipped in CI: {report.longrepr}"
    return report


@pytest.fixture
def editor(tmp_path):
    editor = Editor(tmp_path)
    with editor.process:
        yield editor
        editor.process.stdin.close()
        editor.process.wait(60)
