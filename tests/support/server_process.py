"""`recess class` in a process of its own, with a stand-in for the arcade's site so that it starts quickly."""

import re
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.support.needs import eventually
from tests.support.xvfb import running

PROGRAM = """
import recess.cli, recess.cli.web
recess.cli.web.make_site = lambda: {"index.html": b"arcade"}
recess.cli.main()
"""


class ServerProcess:
    def __init__(self, process, output):
        self.process = process
        self._output = output
        self.port = int(
            self.wait_for(r"Your pages are at http://127\.0\.0\.1:(\d+)/teacher")[1]
        )
        self.link = f"http://127.0.0.1:{self.port}"

    def printed(self):
        return self._output.read_text()

    def wait_for(self, pattern):
        def find():
            assert self.process.poll() is None, self.printed()
            return re.search(pattern, self.printed())

        return eventually(find, f"the server to print {pattern}", seconds=30)


@contextmanager
def serving(*arguments, prelude=""):
    """Start the server, after running the Python in `prelude`."""
    command = (
        sys.executable,
        "-c",
        prelude + PROGRAM,
        "class",
        "--no-open",
        *arguments,
    )
    with (
        tempfile.NamedTemporaryFile() as output,
        running(*command, stdout=output, stderr=subprocess.STDOUT) as process,
    ):
        yield ServerProcess(process, Path(output.name))


def submit(client, path, **fields):
    """Post a form as a browser does, with the token that the sign-in page holds."""
    page = client.get("/sign-in", follow_redirects=True)
    token = re.search(r'name="token" value="(.*?)"', page.text)[1]
    origin = {"Origin": str(client.base_url).rstrip("/")}
    return client.post(
        path, data={"token": token, **fields}, headers=origin, follow_redirects=True
    )
