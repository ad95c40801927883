"""Compares a pupil's folder with the server's index, to find what either side lacks."""

from collections.abc import Iterable

from recess.protocol.messages import WorkIndex
from recess.storage.documents import Checkpoint
from recess.storage.outbox import Outbox, item_name
from recess.storage.pupil_folders import PupilFolder

_IN_EACH_ATTEMPT = b'"verdict":'


def _path(folder: PupilFolder, name: str) -> str:
    return f"players/{folder.pupil}/{name}.json"


def _ids(folder: PupilFolder, kind: str) -> set[str]:
    names = folder.names(f"players/{folder.pupil}/{kind}")
    return {name.removesuffix(".json") for name in names if name.endswith(".json")}


def _attempt_count(data: bytes | None) -> int:
    """It does not parse the log, which would take seconds over a year's work."""
    return data.count(_IN_EACH_ATTEMPT) if data else 0


def checkpoint_name(saved: Checkpoint) -> str:
    return f"checkpoints/{saved.game}.{saved.mode}"


def queue(folder: PupilFolder, names: Iterable[str]) -> None:
    """Puts documents, such as `results/ID`, in the outbox, unless they have been refused."""
    outbox = Outbox(folder)
    refused = outbox.refused()
    for name in names:
        item = item_name(f"{name}.json")
        if item not in refused and (data := folder.read(_path(folder, name))):
            outbox.add(item, data)


def reconcile(folder: PupilFolder, index: WorkIndex) -> list[str]:
    """Queues what the server lacks. Returns the names of what the folder lacks, newest first."""
    results = _ids(folder, "results")
    counts = {
        id: _attempt_count(folder.read(_path(folder, f"attempts/{id}")))
        for id in _ids(folder, "attempts")
    }
    queue(folder, (f"results/{id}" for id in results.difference(index.results)))
    queue(
        folder,
        (
            f"attempts/{id}"
            for id, count in counts.items()
            if count > index.attempts.get(id, 0)
        ),
    )
    Outbox(folder).add_sent_runs(but=index.runs)
    lacking = [(id, "results") for id in index.results if id not in results]
    lacking += [
        (id, "attempts")
        for id, count in index.attempts.items()
        if count > counts.get(id, 0)
    ]
    return [f"{kind}/{id}" for id, kind in sorted(lacking, reverse=True)]


def keep_fetched(folder: PupilFolder, name: str, data: bytes) -> None:
    """Stores a document from the server, unless the folder's own has got as far in the meantime."""
    own = folder.read(_path(folder, name))
    if own is None or _attempt_count(own) < _attempt_count(data):
        folder.write(_path(folder, name), data)
