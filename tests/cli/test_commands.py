"""The `recess` command, run as a process."""

import json
import re
import subprocess
import sys

import pytest
from PIL import Image

from recess.cli.dev.commands import parse_seeds
from tests.support.command import recess

GAME = "math-apocalypse"


def test_list_gives_json_alone():
    game, logic, *_ = json.loads(recess("list", "--json").stdout)
    assert logic["modes"][:5] == ["3x3", "4x4", "5x5", "6x6", "campaign"]
    assert (game["id"], game["title"]) == (GAME, "Math Apocalypse")
    assert game["modes"] == ["adventure", "endless", "sprint", "practice"]
    assert GAME in recess("list").stdout


def test_sim_prints_a_line_a_run_and_its_records_verify_in_another_process(tmp_path):
    folder = tmp_path / "Zoë 学校" / "My Games"
    sim = ("dev", "sim", GAME, "--bot", "expert", "--seeds", "1-2,../é")
    run = recess(*sim, "--record", folder, PYTHONHASHSEED="1")
    lines = [json.loads(line) for line in run.stdout.splitlines()]
    keys = ["game", "mode", "bot", "seed", "outcome", "score", "ticks", "hash"]
    assert [list(line) for line in lines] == [keys] * 3
    outcomes = [(line["seed"], line["outcome"]) for line in lines]
    assert outcomes == [(1, "won"), (2, "won"), ("../é", "won")]

    first, *others = sorted(folder.iterdir())
    checked = recess(
        "dev", "verify", first, *others, PYTHONHASHSEED="2", PYTHONIOENCODING="ascii"
    )
    assert (checked.returncode, checked.stdout.count("verified")) == (0, 3)

    forged = json.loads(first.read_text())
    forged["result"]["score"] += 1
    first.write_text(json.dumps(forged))
    checked = recess("dev", "verify", first, *others)
    assert (checked.returncode, checked.stdout.count("differs")) == (1, 1)


def test_a_run_that_never_ends_times_out():
    run = recess("dev", "sim", GAME, "--mode", "practice", "--bot", "idle")
    assert json.loads(run.stdout)["outcome"] == "timeout"


def test_seeds_are_ranges_or_any_text():
    assert parse_seeds("1-3, 7,my seed") == ["1", "2", "3", "7", "my seed"]


def test_shot_draws_at_the_size_asked_for(tmp_path):
    run = recess("dev", "shot", GAME, "--size", "1024x768", "--out", tmp_path / "a.png")
    assert run.returncode == 0
    picture = Image.open(tmp_path / "a.png").convert("RGB")
    assert picture.size == (1024, 768)
    assert len(picture.crop((0, 0, 1024, 90)).getcolors()) == 1
    assert len(picture.getcolors(1 << 20)) > 5000


def test_balance_fails_when_a_target_is_missed(monkeypatch):
    from recess.cli.dev import balance, commands

    monkeypatch.setattr(
        balance, "sweep", lambda games, seeds: [{"game": GAME, "met": "NO"}]
    )
    assert commands.app(["balance"], standalone_mode=False) == 1


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("play chess", "no game called 'chess'"),
        (f"play {GAME} --mode hard", "no mode called 'hard'"),
        (f"play {GAME} --lesson latin", "no lesson called 'latin'"),
        ("play", "GAME"),
        ("web", "FOLDER"),
        ("web site --runtime nowhere", "--runtime"),
        ("dev verify a.json --runtime java", "pyodide"),
        ("dance", "dance"),
        ("list --colour", "--colour"),
        (f"dev sim {GAME} --bot wizard", "no bot called 'wizard'"),
        (f"dev sim {GAME} --bot idle --seeds 9-1", "backward"),
        (f"dev sim {GAME} --bot idle --seeds 1-99999999999", "at most 100,000"),
        (f"dev sim {GAME} --bot idle --speed 5", "--speed"),
        ("dev verify nowhere.json", "nowhere.json"),
        ("dev verify pyproject.toml", "not JSON"),
        ("dev shot attic --out a.png", "no game or screen called 'attic'"),
        ("dev shot hub --size big --out a.png", "--size"),
        ("dev shot hub --out pyproject.toml/a.png", "cannot be written"),
    ],
)
def test_bad_input_gets_a_line_that_names_the_cause(arguments, cause):
    run = recess(*arguments.split())
    assert (run.returncode, run.stdout) == (2, "")
    assert cause in run.stderr
    assert len(run.stderr.splitlines()) <= 2


def test_a_record_over_the_limit_is_refused(tmp_path):
    (tmp_path / "big.json").write_bytes(b" " * 10_000_001)
    assert "10 MB" in recess("dev", "verify", tmp_path / "big.json").stderr


@pytest.mark.skipif(
    sys.platform != "linux", reason="Only Linux can be without a display"
)
def test_with_no_display_it_says_so_and_names_the_browser(monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER"):
        monkeypatch.delenv(name, raising=False)
    run = recess()
    assert run.returncode == 2
    assert "no display" in run.stderr
    assert "recess web --serve" in run.stderr


def test_the_hub_opens_without_loading_any_games_rules_or_the_argument_parser():
    script = (
        "import sys\n"
        "from recess.cli import launch\n"
        "launch.Arcade(launch.FolderStore(launch.recess_home())).frame(0)\n"
        "print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "recess.app.screens.hub" in loaded
    slow_to_load = {"typer", "rich", "numpy", "charset_normalizer"}
    assert slow_to_load.intersection(loaded) == set()
    game_rules = re.compile(r"recess\.games\.\w+\.rules")
    assert list(filter(game_rules.match, loaded)) == []
