from tests.support.live import *
from tests.support.teaching import ANA
def test_smoke(room):
    game=open_game(room); ana=room.join(ANA)
    assert report(ana,game).me.name==ANA
    start(room,game)
    assert report(ana,game,"rr").me.hits==2
    assert on_projector(room,game).players[0].hits==2
    assert first_event(ana,f"/api/live/{game.id}/events").me.hits==2
