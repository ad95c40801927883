"""The static checks catch what they are meant to."""

import subprocess

import pytest

from tests.support.needs import need
from tools.lint import LINT_JAVASCRIPT


@pytest.mark.parametrize(
    ("source", "is_clean"),
    [("document.title = 'Recess';\n", True), ("documnet.title = 'Recess';\n", False)],
)
def test_a_new_javascript_file_is_linted(tmp_path, source, is_clean):
    need("npx", packages="npm")
    (tmp_path / "new.js").write_text(source)
    status = subprocess.call(LINT_JAVASCRIPT, cwd=tmp_path)
    assert (status == 0) == is_clean
