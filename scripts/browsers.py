"""Play a battle, with a GM's screen and a phone, in the browsers that the tests do not use.

Given a folder, it leaves pictures of both there.
"""

import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from engines import ENGINES, ENTER, Window
from tables import served

from scarbook import Campaign

CAST = [
    "add Ash --hp 50 --trainer --speed 5",
    "add Pika --hp 40 --owner Ash --speed 9",
    "add Bulba --hp 44 --owner Ash --speed 3",
    "add Onix --hp 60 --side foe --speed 7 --fearless",
    "learn Onix Bite --dice 4",
]
PATIENCE = 15


def shows(window: Window, selector: str, words: str) -> None:
    give_up = time.monotonic() + PATIENCE
    while words not in (shown := window.text(selector)):
        if time.monotonic() > give_up:
            sys.exit(f"{selector} should show {words!r}, and shows {shown!r}.")
        time.sleep(0.1)


def tap(phone: Window, *keys: str) -> None:
    for key in keys:
        phone.click(f"[data-digit='{key}']" if key.isdigit() else key)
        time.sleep(0.5)  # Or it could be the second half of a double tap.


def play(campaign: Campaign, gm: Window, phone: Window) -> None:
    """Up to the picture, with a hit being previewed."""
    shows(gm, "#targets", "Ash")
    gm.press(f"/battle start{ENTER}")
    shows(phone, "#top", "Your turn: Pika")
    gm.click("#table .row[data-name=Onix] .name")
    gm.press("12")
    shows(gm, ".chosen .preview", "48")
    gm.press(ENTER)
    shows(gm, "#said.done", "60 → 48")
    gm.press("n")
    shows(phone, "#top", "You're next: Ash")

    tap(phone, "7", "#damage")
    shows(gm, "#table [data-name=Pika]", "33")
    tap(phone, ".pad [data-do*=undo]")
    shows(phone, "#said.done", "Undid “Pika takes 7")
    tap(phone, "#switch", "#dialog [data-do]")
    shows(gm, "#entries", "Bulba joins the battle")
    phone.driver.refresh()
    shows(phone, "#members :checked + span", "Bulba")
    tap(phone, "5", "#damage")
    shows(phone, "#said.done", "44 → 39")

    gm.click("#table .row[data-name=Ash] .name")
    gm.press("1")
    shows(gm, ".chosen .attempt", "100% to hit · 4 damage")
    gm.press(f"{ENTER}n")
    shows(phone, "#top", "Your turn: Ash")
    tap(phone, "#to-acts", "#acts [data-do*=next]")
    shows(gm, "#top .up", "Bulba")
    gm.press("e")
    shows(gm, "#dialog[open]", "Edit Ash")
    gm.click("#dialog [data-words*=hidden]")
    gm.click("#dialog .strong")
    shows(gm, "#table [data-name=Ash]", "hidden")
    gm.press("u")
    shows(gm, "#said.done", "Undid")

    gm.click("#table .row[data-name=Bulba] .name")
    gm.press(f"999{ENTER}")
    shows(gm, "#ask[open] #choices :enabled", "Cancel")
    gm.click("#choices :last-child")
    shows(gm, "#said", "Not done")
    gm.press("s")
    shows(gm, "#dialog[open]", "Bulba")
    gm.press(f"burned{ENTER}")
    shows(phone, "#table", "urned")
    gm.press("+3")
    shows(gm, ".chosen .preview", "42")

    left = {each.name: each.hp for each in map(campaign.creature, ("Pika", "Bulba", "Onix"))}
    if left != {"Pika": 40, "Bulba": 39, "Onix": 48}:
        sys.exit(f"The campaign holds other HP than the screens showed: {left}.")


def main(pictures: Path | None) -> None:
    for name, window in ENGINES.items():
        with TemporaryDirectory() as folder:
            with Campaign.create(path := Path(folder, "battle.scarbook"), "pte") as new:
                for line in CAST:
                    new.do(line)
            with (
                served(path) as (campaign, link),
                window((1366, 800)) as gm,
                window((390, 900)) as phone,
            ):
                gm.go(link)
                phone.go(campaign.do("invite Ash").url)
                play(campaign, gm, phone)
                if pictures:
                    (pictures / f"{name}-gm.png").write_bytes(gm.picture())
                    (pictures / f"{name}-phone.png").write_bytes(phone.picture())
                campaign.do("revoke Ash")
                shows(phone, "body", "The GM has ended this link")
        print(f"{name}: the battle went as it should.")


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else None)
