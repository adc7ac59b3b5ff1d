SOWN = "sow Ann 1 carrot; sow Boris 3 beet fert; sow Ann 2 potato; sow Ann 3 carrot"


def test_a_round_with_a_card_from_the_real_deck(table):
    table.start("ogorod", f"{SOWN}; pest mole_3; defend Boris; grow")
    assert table.each("beds")[0] == [
        {"vegetable": "carrot", "position": 2},
        {"vegetable": "potato", "position": 2},
        None,
        None,
        None,
    ]
    assert table.gardens()[1] == "- - beet:3 - -"
    assert "Mole: Ann loses the carrot on bed 3." in table.screen
    assert "turn up a pest card and type it" in table.screen
    table.play("pest frost; grow")
    assert "Frost: Ann loses the carrot on bed 1, the potato on bed 2." in table.screen
    assert table.gardens() == ["- - - - -", "- - beet:4 - -"]


def test_a_vegetable_is_named_once_for_all_its_beds(table):
    table.start("ogorod", f"{SOWN}; pest insect_carrot; grow")
    assert "Insect: Ann loses the carrot on beds 1 and 3." in table.screen
    table.play("fix Boris 1 beet 5; fix Boris 3 beet 5; pest warm; grow")
    assert "Boris harvests the beet from beds 1 and 3. Cellar: 2." in table.screen


def test_a_greenhouse_counts_in_steps_and_goes_with_its_harvest(table):
    table.start("ogorod", f"{SOWN}; greenhouse Ann 5; pest weed_beet; grow; greenhouse Boris 3; sow Ann 5 tomato fert")
    assert table.gardens() == ["carrot:2 potato:2 carrot:2 - tomato:2", "- - beet:1 - -"]
    table.play("pest frost; grow; pest hail; grow")
    assert table.gardens() == ["- - - - -", "- - beet:3 - -"]
    assert (table.each("cellar"), table.each("greenhouses")) == ([{"tomato": 1}, {}], [[], [3]])


def test_the_owner_chooses_when_the_insect_takes_one(table):
    table.start("ogorod", f"{SOWN}; pest insect_carrot; grow", "--option", "insect_takes=one")
    assert "Ann 1, 3" in table.refuses("lose Ann 2")
    assert table.play("lose Ann 3").gardens()[0] == "carrot:2 potato:2 - - -"


def test_short_forms(table):
    table.start("ogorod", "a 1 car+ 2 p; b3b; p m3; b; gro")
    assert table.gardens() == ["carrot:3 potato:2 - - -", "- - beet:2 - -"]


def test_illegal_commands_say_why(table):
    table.start("ogorod", f"{SOWN}; pest warm; grow; sow Ann 4 beet")
    for line, cause in {
        "sow Boris 3 carrot": "already grows on bed 3",
        "sow Boris 6 carrot": "1 to 5",
        "sow Ann 5 beet fert": "at most 2 cards",
        "sow Boris 1 beet 2 beet 4 beet": "at most 2 cards",
        "grow": "time to sow",
        "defend Ann": "time to sow",
        "task Ann carrot ragout": "secret",
        "fix Ann 1 carrot 4 greenhouse": "1 to 3",
    }.items():
        assert cause in table.refuses(line)
    table.play("pest drought")
    assert "No tool stops" in table.refuses("defend Ann")
    assert "Enter: grow" in table.refuses("sow Boris 1 carrot")


def test_fix_sets_any_bed_or_cellar(table):
    fixes = "fix Ann 1 empty; fix Ann 2 5; fix Boris 5 tomato 3 greenhouse; fix Ann cellar beet 2 carrot 1"
    table.start("ogorod", f"{SOWN}; {fixes}")
    assert table.gardens() == ["- potato:5 carrot:1 - -", "- - beet:2 - tomato:3"]
    assert table.play("pest warm; grow").each("cellar") == [{"beet": 2, "carrot": 1, "potato": 1}, {"tomato": 1}]


def test_tasks_are_asked_for_at_the_end_and_a_tie_is_settled(table):
    table.start("ogorod", "fix Ann cellar beet 9; fix Boris cellar carrot 4; fix Ann 1 beet 5; pest warm; grow")
    assert "Ann, show your tasks" in table.screen
    assert not table.shown()["finished"]
    assert "only the secret tasks" in table.refuses("pest")
    table.play("task Boris carrot shchi")
    assert "no two players" in table.refuses("carrot ragout")
    assert table.play("fix Boris cellar potato 2; tomato ragout").each("total") == [10 + 4, 6 + 8]
    assert "Favourite: Carrot 4 × 2 = 8" in " ".join(table.screen.split())
    assert "A tie at 14 points: Ann wins with the fuller Cellar!" in table.screen
    table.play("fix Boris cellar carrot 2 potato 4 beet 4; task Boris cucumber shchi")
    assert "The win is shared: Ann, Boris!" in table.screen
    assert table.shown()["winners"] == ["Ann", "Boris"]
