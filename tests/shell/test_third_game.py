from scarbook import Campaign


def test_a_third_game_works_in_the_shell_untouched(joust, shell):
    shell("new", "x.scarbook", "--rules", "joust")
    script = b"add Kay --hp 10 --armour 2\nbattle start\nd kay 1d6 --roll 6\n"
    script += b"amend 3 d kay 5\nexport r.csv\ncheck"
    assert shell("run", "-", stdin=script)[0] == 0
    assert "7/10  1 injury · armour 2" in shell("show")[1]
    assert "--armour" in shell("add", "--help")[1]
    assert "is a dent" in shell("rules", "dents")[1]


def test_a_third_game_has_triggers_and_offers_of_its_own(joust):
    with Campaign.in_memory("joust") as lists:
        lists.do("define text \"trait.wary.trigger = { when = 'hit', does = 'block' }\"")
        for line in ("Kay --armour 1", "Bors --trait spiked", "Tor --trait wary"):
            lists.do(f"add {line} --hp 10")
        lists.do("damage Bors Tor 4 --by Kay")
        assert [it["hp"] for it in lists.view()["creatures"]] == [8, 6, 10]


def test_an_installed_package_adds_a_game_through_an_entry_point(shell, tmp_path, monkeypatch):
    (info := tmp_path / "jousting-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: jousting\nVersion: 1\n")
    points = "[scarbook.games]\njoust = third_game:GAME\nbroken = no_such_module:GAME\n"
    (info / "entry_points.txt").write_text(points)
    monkeypatch.syspath_prepend(tmp_path)
    assert shell("new", "a.scarbook", "--rules", "joust")[0] == 0
    assert "Kay joins" in shell("add", "Kay", "--hp", "9")[1]
    status, _, errors = shell("new", "b.scarbook", "--rules", "broken")
    assert (status, "no_such_module" in errors) == (1, True)
