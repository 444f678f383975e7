def test_a_third_game_works_in_the_shell_untouched(joust, shell):
    shell("new", "x.scarbook", "--rules", "joust")
    script = b"add Kay --hp 10 --armour 2\nbattle start\nd kay 1d6 --roll 6\n"
    script += b"amend 3 d kay 5\nexport r.csv\ncheck"
    assert shell("run", "-", stdin=script)[0] == 0
    assert "7/10  1 injury · armour 2" in shell("show")[1]
    assert "--armour" in shell("add", "--help")[1]
    assert "is a dent" in shell("rules", "dents")[1]
