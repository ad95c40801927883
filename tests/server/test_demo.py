"""`recess class demo`, in a process of its own."""

import os
import re
import subprocess
import sys

import httpx2
import psutil
import pytest

from tests.support.classroom import page_text, table_rows
from tests.support.command import recess
from tests.support.live import Stream
from tests.support.server_process import PROGRAM, STAND_IN
from tests.support.xvfb import running

pytestmark = pytest.mark.process


def test_the_first_link_signs_in_to_a_class_with_a_term_and_nothing_is_kept(tmp_path):
    options = ("--pupils=3", "--assignments=2", "--port=0", "--no-open")
    command = (sys.executable, "-c", STAND_IN + PROGRAM, "class", "demo", *options)
    environment = os.environ | {"TMPDIR": str(tmp_path)}
    with (
        running(*command, env=environment, stdout=subprocess.PIPE, text=True) as demo,
        httpx2.Client(follow_redirects=True, trust_env=False) as browser,
    ):
        link = re.search(r"http://127\.0\.0\.1:\S+", demo.stdout.readline())[0]
        assert browser.get(link + "x").status_code == 404
        board = browser.get(link)
        assert "This class is made up" in page_text(board)
        assert re.search(r"\d+ right", page_text(board))
        listed = browser.get(f"{board.url}/assignments").text
        assignment_ids = set(re.findall(r"/assignments/([0-9a-f]{16})", listed))
        assert len(assignment_ids) == 2
        for assignment_id in assignment_ids:
            results = browser.get(f"{board.url}/results?of={assignment_id}")
            assert len(table_rows(results, "marks")) == 1 + 3
        assert len(list(tmp_path.iterdir())) == 1
        demo.terminate()
        demo.wait()
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("option", ["--pupils=301", "--assignments=0"])
def test_a_size_outside_the_limits_is_refused(option):
    refusal = recess("class", "demo", option)
    assert refusal.returncode == 2
    assert option.partition("=")[0] in refusal.stderr


def test_the_live_demos_first_link_opens_a_raid_that_starts_by_itself(tmp_path):
    options = ("--live", "--pupils=3", "--port=0", "--no-open")
    command = (sys.executable, "-c", STAND_IN + PROGRAM, "class", "demo", *options)
    environment = os.environ | {"TMPDIR": str(tmp_path)}
    with (
        running(*command, env=environment, stdout=subprocess.PIPE, text=True) as demo,
        httpx2.Client(follow_redirects=True, trust_env=False) as browser,
    ):
        link = re.search(r"http://127\.0\.0\.1:\S+", demo.stdout.readline())[0]
        projector = browser.get(link)
        assert 'data-phase="lobby"' in projector.text
        stream = Stream(browser, f"{projector.url}/events")
        hit = stream.wait_for(lambda update: sum(each.hits for each in update.players))
        assert (len(hit.players), hit.game.minutes) == (3, 3)
        bots = psutil.Process(demo.pid).children()
        demo.terminate()
        demo.wait()
    assert psutil.wait_procs(bots, timeout=30)[1] == []
    assert list(tmp_path.iterdir()) == []


def test_a_live_demo_holds_no_more_pupils_than_a_live_game():
    refusal = recess("class", "demo", "--live", "--pupils=61")
    assert (refusal.returncode, "up to 60 pupils" in refusal.stderr) == (2, True)
