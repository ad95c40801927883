"""`python -m tools.class_load [PUPILS]` has one class play a round against a real server on loopback.

Each pupil joins, streams a bot's answers for half a minute, and uploads its record."""

import asyncio
import os
import re
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import httpx2

from recess.app.context import Context
from recess.app.host import MemoryHost
from recess.app.services.attempt_recorder import AttemptRecorder
from recess.engine.simulation.record import RECORD
from recess.engine.simulation.session import Session
from recess.games import catalogue
from recess.protocol.messages import (
    SYNC_REQUEST,
    SYNC_RESPONSE,
    SYNC_SECONDS,
    AssignmentStep,
    RunUpload,
    SyncRequest,
)
from recess.server.database.connection import FILE_NAME
from recess.storage import documents as docs
from recess.storage.store import MemoryStore

GAME = "math-apocalypse"
MODE = "sprint"
LESSON = "grade-3"
SEED = "load"
USUAL_PUPILS = 300
MOST_PUPILS = 600
JOINING_SECONDS = 10
SYNCS = 10
PATIENCE_SECONDS = 240


class Round:
    """What one bot did, for every pupil to send as their own."""

    def __init__(self, bot: str) -> None:
        game = catalogue.load(GAME)
        context = Context(MemoryStore(), MemoryHost())
        session = Session(
            game.ruleset,
            game.setup(MODE, SEED, lesson=game.required_course().find(LESSON)),
        )
        logbook = AttemptRecorder(context, session, LESSON)
        act = catalogue.load_bots(game.id).start(bot, session.setup)
        while not session.rules.outcome:
            logbook.note(session.step(act(session.rules)), session.setup.speed)
        self.result = logbook.close()
        self.record = RECORD.encode(session.record())
        (self.log,) = context.saves.attempt_logs(context.player.id)

    def parcel(self, pupil: str, assignment: str, sync: int) -> SyncRequest:
        log = replace(
            self.log,
            player=pupil,
            assignment=assignment,
            attempts=self.log.attempts[: len(self.log.attempts) * sync // SYNCS],
        )
        parcel = SyncRequest(
            pupil,
            assignment,
            AssignmentStep.PLAYING,
            sync * SYNC_SECONDS,
            attempts=(docs.ATTEMPTS.encode(log),),
        )
        if sync < SYNCS:
            return parcel
        result = docs.RESULT.encode(replace(self.result, player=pupil))
        run = RunUpload(log.id, assignment, self.record)
        return replace(parcel, step=AssignmentStep.DONE, results=(result,), runs=(run,))


async def post(client: httpx2.AsyncClient, path: str, **fields: str) -> httpx2.Response:
    response = await client.post(
        path,
        data={"token": client.cookies["recess-form"], **fields},
        follow_redirects=True,
    )
    return response.raise_for_status()


async def set_up(teacher: httpx2.AsyncClient, count: int) -> tuple[str, str]:
    """Gives the board's path, and the class's code."""
    await teacher.get("/sign-in")
    await post(teacher, "/sign-in", password="load test", again="load test")
    people = ",".join(
        f'{{"name":"Pupil {n}","id":null,"email":null}}' for n in range(count)
    )
    form = (
        await post(
            teacher, "/teacher/enrol", name="Load", people=f'{{"people":[{people}]}}'
        )
    ).url.path
    board = await post(
        teacher, form, game=GAME, mode=MODE, lesson=LESSON, minutes="3", seed=SEED
    )
    return board.url.path, re.findall(r"with <strong>(\w+)", board.text)[0]


async def play(
    link: str, code: str, number: int, delay: float, round_: Round, waits: list[float]
) -> None:
    await asyncio.sleep(delay)
    async with httpx2.AsyncClient(
        base_url=link, timeout=60, verify=False, trust_env=False
    ) as client:
        pupil = re.findall(
            r'name="pupil" value="(\w+)"', (await client.get(f"/join?code={code}")).text
        )[number]
        await post(client, "/join", code=code, pupil=pupil)
        (await client.get("/api/account")).raise_for_status()
        parcel = SyncRequest(pupil)
        for sync in range(1, SYNCS + 2):
            started = time.perf_counter()
            response = await client.post(
                "/api/sync",
                content=SYNC_REQUEST.dump(parcel),
                headers={"X-Recess": "1"},
            )
            waits.append(time.perf_counter() - started)
            if sync <= SYNCS and (
                assignment := SYNC_RESPONSE.load(
                    response.raise_for_status().content
                ).assignment
            ):
                parcel = round_.parcel(pupil, assignment.id, sync)
                await asyncio.sleep(SYNC_SECONDS)
        response.raise_for_status()


def percentiles(seconds: list[float]) -> str:
    ranked = sorted(seconds)
    return ", ".join(
        f"p{share} {1000 * ranked[len(ranked) * share // 100]:.0f} ms"
        for share in (50, 95)
    )


async def lesson(link: str, count: int, rounds: list[Round]) -> None:
    async with httpx2.AsyncClient(
        base_url=link, timeout=60, trust_env=False
    ) as teacher:
        (board, code) = await set_up(teacher, count)
        syncs = list[float]()
        looks = []
        started = time.perf_counter()
        pupils = asyncio.gather(
            *(
                play(
                    link,
                    code,
                    n,
                    JOINING_SECONDS * n / count,
                    rounds[n % len(rounds)],
                    syncs,
                )
                for n in range(count)
            )
        )
        while not pupils.done():
            asked = time.perf_counter()
            (await teacher.get(board)).raise_for_status()
            looks.append(time.perf_counter() - asked)
            await asyncio.sleep(0.3)
        await pupils
    print(
        f"{count} pupils joined, played and finished in {time.perf_counter() - started:.0f} s."
    )
    print(
        f"The board: {percentiles(looks)}, of {len(looks)}. Parcels: {percentiles(syncs)}, of {len(syncs)}."
    )


def audit(file: Path, count: int, rounds: list[Round]) -> bool:
    sent = sum(len(rounds[n % len(rounds)].log.attempts) for n in range(count))
    started = time.perf_counter()
    with closing(sqlite3.connect(file)) as db:

        def rows(where: str) -> int:
            return int(db.execute(f"SELECT count(*) FROM {where}").fetchone()[0])

        while (
            rows("runs WHERE status = 'waiting'")
            and time.perf_counter() - started < PATIENCE_SECONDS
        ):
            time.sleep(0.5)
        kept = rows("answers")
        verified = rows("runs WHERE status = 'verified'")
    print(f"{kept} of {sent} answers were stored.")
    print(
        f"{verified} records were verified, the last {time.perf_counter() - started:.0f} s later."
    )
    return (kept, verified) == (sent, count)


def main() -> int:
    count = min(MOST_PUPILS, int(sys.argv[1]) if sys.argv[1:] else USUAL_PUPILS)
    rounds = [Round(bot) for bot in ("novice", "average", "expert", "random")]
    command = sys.executable, "-m", "recess", "class", "--port", "0", "--no-open"
    with (
        tempfile.TemporaryDirectory() as home,
        subprocess.Popen(
            command,
            env=os.environ | {"RECESS_HOME": home},
            stdout=subprocess.PIPE,
            text=True,
        ) as server,
    ):
        try:
            link = re.findall(
                r"http://127\.0\.0\.1:\d+",
                server.stdout.readline() if server.stdout else "",
            )[0]
            asyncio.run(lesson(link, count, rounds))
            return 0 if audit(Path(home) / FILE_NAME, count, rounds) else 1
        finally:
            server.terminate()


if __name__ == "__main__":
    sys.exit(main())
