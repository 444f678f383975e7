from datetime import date

import pytest

MONTHS = "January February March April May June July August September October November December"
CAST = (
    "add Luca --hp 50 --speed 9 --special-attack 20",
    'learn Luca "Aura Sphere" --dice 30 --special --ac 2',
    "add Onix --hp 100 --side foe --special-defense 5",
    "battle start",
)


def latest(sitting, *flags):
    return sitting.campaign.do(" ".join(["log --last 1", *flags])).entries[0]


def test_a_hit_leads_with_what_came_of_it(ptu):
    ptu(*CAST, "damage Onix 40")
    # 30 + 20 − 5 takes it past half of its 100.
    reply = ptu('use Luca "Aura Sphere" Onix --roll 10')
    assert reply.outcome == "Luca's Aura Sphere hits Onix for 45 → 15, injured."
    assert latest(ptu).outcome == reply.outcome
    assert "+20 Special Attack" in reply.text
    assert ptu('use Luca "Aura Sphere" Onix --roll 1').outcome == "Luca's Aura Sphere misses Onix."


def test_every_wound_of_one_blow_is_in_its_sentence(ptu):
    # Massive damage, and the markers at 50% and 0%.
    ptu("add Onix --hp 100")
    assert ptu("damage Onix 100").outcome == "Onix takes 100: 100 → 0, injured 3 times, down."


def test_a_shell_is_told_as_a_shell(odyssey):
    odyssey("add Aria --hp 20 --physical-attack 4", "add Wolf --hp 30 --shell 10 --side foe")
    assert (
        odyssey("strike Aria Wolf --roll 3").outcome == "Aria's strike hits Wolf for 7 → Shell 3."
    )


def test_players_read_no_number_or_real_name_of_a_foe(ptu):
    ptu(*CAST, "damage Onix 40", 'use Luca "Aura Sphere" Onix --roll 10')
    seen = latest(ptu, "--as player").outcome
    assert seen == "Luca's Aura Sphere hits Onix. Onix takes damage, and is bloodied."
    ptu('set Onix --alias "Rock snake"')
    entries = ptu("log --as player").entries
    assert not any("Onix" in it.outcome + it.offers for it in entries)
    assert any("hits Rock snake" in it.outcome for it in entries)


def test_the_numbers_of_one_who_became_a_foe_leave_the_outcome_too(ptu):
    ptu("add A --hp 90", "add B --hp 90", "damage B 17 --by A")
    assert latest(ptu, "--as player").outcome == "A hits B for 17 → 73."
    ptu("set B --side foe")
    assert not any("73" in it.outcome for it in ptu("log --as player").entries)


def test_what_is_left_to_the_gm_or_does_nothing_stays_in_the_outcome(ptu):
    ptu(*CAST, 'learn Luca Shove --dice 3 --left-to-gm "it falls off the bridge"')
    assert "falls off the bridge" in ptu("use Luca Shove Onix").outcome
    assert "only a label" in ptu("status Onix grumpy").outcome
    assert ptu("status Onix burned").outcome == "Onix is burned (persistent)."


def test_offers_stand_apart_from_the_outcome(ptu):
    ptu("add Pika --hp 90 --trait static", "add Rat --hp 40 --side foe --move Bite", "battle start")
    ptu("use Rat Bite Pika --roll 12")
    assert latest(ptu).offers == "Pika may use Static."
    assert "Static" not in latest(ptu).outcome


def test_a_day_of_the_game_can_be_searched_for(pte):
    pte("add A --hp 90", "damage A 2", "wait 24h", "damage A 7", "note A sulks")
    assert [it.words for it in pte('log --find "Day 2"').entries][-2:] == [
        "damage A 7",
        "note A sulks",
    ]
    assert "damage A 2" not in [it.words for it in pte.last.entries]
    assert [it.words for it in pte('log --find "sulks day 2"').entries] == ["note A sulks"]
    assert pte('log --find "sulks day 1"').entries == []


@pytest.mark.parametrize(
    "form", ["{d} {month}", "{month} {d}th, {y}", "{y}-{m:02}-{d:02}", "{d}.{m}.{y}", "{month} {y}"]
)
def test_a_date_can_be_searched_for(pte, form):
    pte("add A --hp 90")
    today = date.today()
    for month, count in ((today.month, 1), (today.month % 12 + 1, 0)):
        typed = form.format(d=today.day, m=month, y=today.year, month=MONTHS.split()[month - 1])
        assert len(pte(["log", "--find", typed]).entries) == count


def test_hp_that_an_injury_takes_away_are_in_the_outcome(ptu):
    ptu("add A --hp 100")
    assert "100 → 90" in ptu("injure A").outcome


def test_copies_and_an_encounters_start_are_told_once(ptu):
    ptu("add A --hp 9 --speed 9")
    added = ptu("add Rat --hp 20 --count 3 --encounter Cellar").outcome
    assert added == "3 × Rat join Cellar, with 20 HP each."
    assert ptu("battle start --encounter Cellar").outcome.count("Rat 2") == 1
    ptu("add Bat --hp 20 --count 2 --side foe")
    assert latest(ptu, "--as player").outcome == "Bat 1 appears. Bat 2 appears."


def test_a_hit_comes_before_what_it_does_on_the_map(ptu):
    ptu("add A --hp 90 --move Tackle", "add B --hp 90")
    assert ptu("use A Tackle B --roll 12").outcome.startswith("A's Tackle hits B for")
    assert "pushes" in ptu.last.outcome
