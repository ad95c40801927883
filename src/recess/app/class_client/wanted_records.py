"""Sends the record of a round that is still being played, for its teacher to watch."""

from collections.abc import Collection

from recess.app.class_client.context import ClassContext
from recess.app.screens.play import PlayScreen
from recess.engine.simulation.record import RECORD
from recess.protocol.messages import RunUpload


def queue_if_wanted(context: ClassContext, round_ids: Collection[str]) -> bool:
    """Queue the open round's record so far, if it is one of these, and say if it was.

    A round that has ended needs nothing, since its whole record has been queued.
    """
    for scene in context.scenes.stack:
        if not isinstance(scene, PlayScreen) or scene.recorder.result:
            continue
        recorder = scene.recorder
        if recorder.id in round_ids:
            run = RunUpload(
                id=f"{recorder.id}t{scene.session.ticks}",
                assignment=recorder.assignment,
                record=RECORD.encode(scene.session.record()),
                open_round=recorder.id,
                live_game=recorder.live_game,
            )
            context.outbox.add_run(run)
            return True
    return False
