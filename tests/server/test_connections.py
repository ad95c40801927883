"""The server goes on answering when connections are many, idle or broken."""

import signal
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import pytest

from tests.support.server_process import serving

pytestmark = pytest.mark.process

PUPILS = 300
PATIENCE_SECONDS = 20
"""Less than the 30 seconds after which the server closes any idle connection."""


def with_descriptors(soft, hard):
    """Return Python that limits how many files and sockets its process may open."""
    limits = (soft, hard)
    return f"import resource; resource.setrlimit(resource.RLIMIT_NOFILE, {limits})"


def connect(laptop):
    return closing(HTTPConnection("127.0.0.1", laptop.port, timeout=PATIENCE_SECONDS))


def status(connection, path="/play/"):
    connection.request("GET", path)
    response = connection.getresponse()
    response.read()
    return response.status


def test_300_connections_stay_open_under_the_limit_that_macos_starts_with():
    with (
        serving("--port", "0", prelude=with_descriptors(256, 1024)) as laptop,
        ExitStack() as stack,
    ):
        connections = [stack.enter_context(connect(laptop)) for _ in range(PUPILS)]
        for _turn in range(2):
            assert [status(each) for each in connections] == [200] * PUPILS


@pytest.mark.parametrize("has_spoken", [True, False])
def test_idle_connections_make_way_when_the_limit_cannot_be_raised(has_spoken):
    with (
        serving("--port", "0", prelude=with_descriptors(256, 256)) as laptop,
        ExitStack() as stack,
    ):
        for _pupil in range(PUPILS):
            idle = stack.enter_context(connect(laptop))
            idle.connect()
            if has_spoken:
                assert status(idle) == 200
        with connect(laptop) as latecomer:
            assert status(latecomer, "/join") == 200


def test_a_failed_accept_on_windows_does_not_close_the_port():
    as_on_windows = "from tests.support import proactor; proactor.install()"
    with serving("--port", "0", prelude=as_on_windows) as laptop:
        with connect(laptop) as dropped, pytest.raises(ConnectionError):
            status(dropped)
        with connect(laptop) as next_pupil:
            assert status(next_pupil, "/join") == 200


def test_ctrl_c_stops_the_server_quietly_with_connections_open():
    as_in_a_terminal = (
        "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)"
    )
    with (
        serving("--port", "0", prelude=as_in_a_terminal) as laptop,
        connect(laptop) as connection,
    ):
        assert status(connection) == 200
        printed = laptop.printed()
        laptop.process.send_signal(signal.SIGINT)
        assert laptop.process.wait(PATIENCE_SECONDS) == 130
        assert laptop.printed() == printed
