from scarbook.analysis.risk import workers
from scarbook.cli.streams import ForgivingStream

CAST = b"add Aria --hp 9\nadd Wolf --hp 9 --side foe\n"


def test_the_sentence_leads_and_the_charts_the_tactics_and_the_replay_follow(shell):
    shell("new", "a.scarbook", "--rules", "odyssey")
    shell("run", "-", stdin=CAST)
    status, printed, errors = shell("risk", "--fights", 20, "--replay")
    parts = (
        "The party wins",
        "Who is down",
        "When the fighting",
        "Tactics",
        "\n\n> battle start\n",
    )
    places = [printed.index(part) for part in parts]
    assert (status, errors, places[0], places) == (0, "", 0, sorted(places))


def test_a_terminal_is_shown_the_progress_which_is_then_wiped(shell, monkeypatch):
    shell("new", "a.scarbook", "--rules", "odyssey")
    shell("run", "-", stdin=CAST)
    monkeypatch.setattr(workers, "_FIRST_LOOK", 0)
    monkeypatch.setattr(ForgivingStream, "isatty", lambda _: True, raising=False)
    *_, last, wipe, after = shell("risk", "--fights", 20)[2].split("\r")
    assert " of 20 fights: the party wins" in last
    assert (wipe, after) == (" " * len(last), "")
