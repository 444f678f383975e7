import httpx
import pytest

CAST = ("add Aria --hp 30 --initiative 5", "add Wolf --hp 30 --side foe")


def test_the_fights_stop_when_a_program_stops_waiting(serve, fights_over):
    table = serve("odyssey", *CAST)
    table.http.timeout = 1
    with pytest.raises(httpx.ReadTimeout):
        table.post("risk --fights 1000000")
    assert fights_over.acquire(timeout=30)


def test_it_is_for_the_gm_alone(serve):
    table = serve("odyssey", *CAST)
    token = table.invite("Aria")
    assert table.post("risk --fights 1", token).status_code == 403
    assert table.post("risk --fights 1", token, page={}).status_code == 403
    assert table.get("/risk?question=risk", token).status_code == 403
    assert table.get("/risk?question=undo").status_code == 400
    assert table.post("risk --fights 1").json()["risk"]["fights"] == 1
