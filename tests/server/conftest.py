import pytest

from tests.support.editor import Editor


@pytest.fixture
def editor(tmp_path):
    editor = Editor(tmp_path)
    with editor.process:
        yield editor
        editor.process.stdin.close()
        editor.process.wait(60)
