def test_ties_roll_in_the_order_added_across_all_ties(pte):
    pte("add A --hp 9 --speed 3", "add B --hp 9 --speed 7", "add C --hp 9 --speed 3")
    pte("add D --hp 9 --speed 7", "add E --hp 9 --speed 5", "damage C 9")
    pte("battle start E D C B A --roll 1 --roll 10 --roll 2 --roll 10")
    assert pte.battle["order"] == ["B", "D", "E", "C", "A"]


def test_one_kind_rolls_only_when_another_is_tied_with_it(pte):
    pte("add Rat --hp 9 --count 2", "add Cat --hp 9")
    assert pte("battle start rat1 rat2 --preview").rolls == ()
    pte("battle start --roll 1 --roll 20 --roll 10")
    assert pte.battle["order"] == ["Rat 2", "Cat", "Rat 1"]


def test_a_change_of_speed_counts_from_the_next_round_and_a_new_tie_keeps_its_order(pte):
    pte("add A --hp 9 --speed 9", "add B --hp 9 --speed 7", "add C --hp 9 --speed 5")
    pte("battle start", "set C --speed +5", "set A --speed 7")
    assert pte.turns(6) == ["1 B", "1 C", "2 C", "2 A", "2 B", "3 C"]


def test_a_latecomer_is_placed_by_the_old_values_after_equals(pte):
    pte("add A --hp 9 --speed 9", "add B --hp 9 --speed 7", "add C --hp 9 --speed 5")
    pte("battle start", "set C --speed 20", "add D --hp 9 --speed 7", "battle join D")
    assert pte.battle["order"] == ["A", "B", "D", "C"]


def test_league_battles_put_trainers_first_latecomers_too(pte):
    pte("add Ash --hp 9 --trainer --speed 2", "add Pika --hp 9 --speed 9", "battle start --league")
    pte("add Joey --hp 9 --trainer --speed 1", "battle join Joey")
    assert pte.battle["order"] == ["Ash", "Joey", "Pika"]
    assert pte.turns(3) == ["1 Joey", "1 Pika", "2 Ash"]


def test_only_trainers_catch_and_trainers_are_not_caught(pte):
    pte("add Ash --hp 9 --trainer", "add Joey --hp 9 --trainer --side foe", "add Rat --hp 9")
    pte.refuses("catch Joey --by Ash", "is a trainer")
    pte("add Cat --hp 9")
    pte.refuses("catch Rat --by Cat", "not a trainer")


def test_a_switch_after_a_standard_action_gives_no_second_turn(pte):
    pte("add A --hp 9 --speed 5", "add B --hp 9 --speed 1", "add Fast --hp 9 --speed 9")
    pte("battle start A B", "act A", "switch A Fast")
    assert pte.battle["turn"] == "B"


def test_the_tie_is_a_d20(pte):
    pte("add A --hp 9", "add B --hp 9")
    pte.refuses("battle start --roll 21", "1 to 20")
