"""Play two battles, with a GM's screen and a phone, in the browsers that the tests do not use.

Given a folder, it leaves pictures of both there.
"""

import sys
import time
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from engines import DOWN, ENGINES, ENTER, ESCAPE, Window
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
    shows(gm, "#said.done", "for 12 → 48")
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
    tap(phone, "#to-acts", "#end-turn")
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
    shows(gm, "#said", "Cancelled")
    gm.press("s")
    shows(gm, "#dialog[open]", "Bulba")
    gm.press(f"burned{ENTER}")
    shows(phone, "#table", "urned")
    gm.press("+3")
    shows(gm, ".chosen .preview", "42")

    left = {each.name: each.hp for each in map(campaign.creature, ("Pika", "Bulba", "Onix"))}
    if left != {"Pika": 40, "Bulba": 39, "Onix": 48}:
        sys.exit(f"The campaign holds other HP than the screens showed: {left}.")


def play_by_name(campaign: Campaign, gm: Window, phone: Window) -> None:
    """The keys of the lists, the offers, the book and a correction."""
    shows(gm, "#targets", "Pika")
    gm.press(f"/battle start{ENTER}")
    shows(gm, "#top .up", "Pika")
    gm.press(f"{ESCAPE}a")
    shows(gm, "#dialog[open] .picks", "Abomasnow")
    gm.press(f"ratt{DOWN}")
    shows(gm, ".picks [aria-selected=true]", "Rattata")
    gm.press(f"{ENTER}12")
    shows(gm, "#brings", "Bite")
    gm.press(ENTER)
    shows(gm, "#table", "Rattata")

    for key, outcome in (("z", "Pika uses Protect"), ("", "Pika uses Static")):
        campaign.do("use Rattata Bite Pika --roll 12 --roll 4")
        shows(gm, "#reminders", "Rattata's Bite hits Pika")
        shows(phone, "#offers", "Static")
        gm.press(key) if key else tap(phone, "#offers [data-do*=static]")
        shows(gm, "#entries .told", outcome)

    gm.press("b")
    shows(gm, "#dialog[open]", "The book")
    gm.press("leftov")
    shows(gm, "#found", "Leftovers")
    gm.press(ESCAPE)
    gm.press("s")
    shows(gm, "#dialog[open]", "Give a status")
    gm.press(f"confu{DOWN}{ENTER}{ENTER}")
    shows(gm, "#table [data-name=Pika]", "confused")

    hit = next(it for it in reversed(campaign.do("log").entries or []) if it.offers).number
    gm.click(f".entry[data-key='{hit}'] > summary")
    gm.click(f".entry[data-key='{hit}'] .correct")
    shows(gm, "#dialog[open]", "1d20 for Rattata's accuracy")
    gm.press(f"1{ENTER}")
    shows(gm, "#ask[open] #choices :enabled", "Drop entry")
    gm.press(ENTER)
    shows(gm, "#table [data-name=Pika] .hp", "90/90")
    gm.press("u")
    shows(gm, "#said.done", "Undid")


BATTLES = {
    "pte": (CAST, play),
    "ptu": (
        [
            "add Pika --hp 90 --speed 40 --trait static --move Protect",
            "add Ash --hp 50 --trainer",
            "set Pika --owner Ash",
        ],
        play_by_name,
    ),
}


def main(pictures: Path | None) -> None:
    for (name, window), (rules, (cast, battle)) in product(ENGINES.items(), BATTLES.items()):
        with TemporaryDirectory() as folder:
            with Campaign.create(path := Path(folder, "battle.scarbook"), rules) as new:
                for line in cast:
                    new.do(line)
            with (
                served(path) as (campaign, link),
                window((1366, 800)) as gm,
                window((390, 900)) as phone,
            ):
                gm.go(link)
                phone.go(campaign.do("invite Ash").url)
                battle(campaign, gm, phone)
                if pictures:
                    (pictures / f"{name}-{rules}-gm.png").write_bytes(gm.picture())
                    (pictures / f"{name}-{rules}-phone.png").write_bytes(phone.picture())
                campaign.do("revoke Ash")
                shows(phone, "body", "The GM has ended this link")
        print(f"{name}: the {rules} battle went as it should.")


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else None)
