"""`table --bots`: people with real cards, and paper opponents whose cards the companion turns."""

import re
import shutil
from contextlib import suppress

import pytest
from rich.cells import cell_len

from garden_print.engine.randomness import SeededRandom
from garden_print.games.zhaicai.rules.legal import unnamed_seeds
from garden_print.language.messages import set_language
from garden_print.terminal.frames import frame
from garden_print.terminal.screen import Screen
from garden_print.terminal.session import Refused
from tests.games.scenario import shipped
from tests.terminal.driver import SAMPLES, Table, sit_down


@pytest.fixture
def table(tmp_path):
    return Table(tmp_path / "game.json")


def edited(tmp_path, game, pattern, replacement):
    folder = shutil.copytree(shipped(game).path.parent, tmp_path / game)
    solo = folder / "solo.yaml"
    solo.write_text(re.sub(pattern, replacement, solo.read_text("utf-8")), "utf-8")
    return folder


@pytest.fixture
def against(table, tmp_path):
    """Starts a game in which all the opponent's cards are alike."""

    def start(game, card, script="", players="Ann", bots=1):
        folder = edited(tmp_path, game, r"(kind: \w+), .*\}", rf"\1, {card}}}")
        table.start(folder, script, "--bots", bots, "--lang", "en", players=players)
        shutil.rmtree(folder)  # the save holds her cards too
        return table

    return start


@pytest.mark.parametrize(
    ("flags", "reason"),
    [
        ("ogorod --players Ann --bots 4", "room for 1 to 3 paper opponents, not 4"),
        ("zhaicai --players Ann,Boris --bots -1", "room for 0 to 4 paper opponents, not -1"),
        ("ogorod --bots 9", "room for 1 to 3"),
        ("ogorod --players , --bots 2", "at least one person"),
        ("ogorod --players Ann,Boris --level hard", "Add --bots 1"),
        ("zhaicai --players monkey --bots 1", "Two players are called"),
    ],
)
def test_impossible_tables_are_refused(run, table, flags, reason):
    result = run("table", *flags.split(), "--save", table.path, input="")
    assert result.exit_code == 1
    assert reason in result.stderr
    assert not table.path.exists()


@pytest.mark.parametrize(
    ("pattern", "replacement", "reason"),
    [
        (r"sows: \[tomato\]", "sows: [tomatoe]", r"solo.yaml:\d+.*tomato”\?"),
        (r"normal: \{first: \d+", "normal: {first: 99", r"solo.yaml:\d+.*needs at least 4"),
        (r"normal:", "usual:", r"solo.yaml:\d+.*normal"),
    ],
)
def test_a_mistake_in_her_file_is_named_with_its_line(run, tmp_path, pattern, replacement, reason):
    result = run("table", edited(tmp_path, "ogorod", pattern, replacement), "--players", "Ann", "--bots", 1, input="")
    assert result.exit_code == 1, result.stderr
    assert re.search(reason, result.stderr), result.stderr


def test_the_level_picks_the_cards_and_one_name_is_enough_when_asked(run, table):
    result = run("table", "ogorod", "--bots", 1, "--level", "hard", "--save", table.path, input="Ann\n")
    assert result.exit_code == 0
    assert table.each("name") == ["Ann", "Neighbour"]
    assert table.gardens()[1].count(":1") == int(shipped("ogorod").solo.rules["levels"]["hard"]["opening"])


def test_the_neighbour_defends_sows_and_renews_the_market(against):
    table = against("ogorod", "sows: [beet], extra: fertiliser, market: true, tool: mole_trap", "Ann 1 carrot")
    table.play("pest mole 1; grow")
    assert table.gardens() == ["- - - - -", "beet:2 beet:2 beet:2 beet:2 -"]
    assert "keeps the mole off her beds" in table.said
    assert "renews the market" in table.screen
    assert "sows beet on bed 4 with fertiliser" in table.screen
    assert "safe from the mole" in table.screen
    table.refuses("sow Neighbour 1 carrot")


def test_people_are_asked_for_their_tasks_and_she_is_not(against):
    table = against("ogorod", "sows: [heart]", "pest warm; grow; fix Neighbour cellar beet 10; pest warm; grow")
    assert "Ann, show your tasks" in table.screen
    table.play("carrot ragout")
    assert "Neighbour's tasks" in table.screen
    assert table.shown()["winners"] == ["Neighbour"]


@pytest.mark.parametrize(("game", "script", "last"), [("ogorod", "pest", "grow"), ("zhaicai", "1 2", "end")])
def test_undo_puts_the_opponents_cards_back(table, game, script, last):
    table.start(game, f"{script}; {last}", "--bots", 1, "--seed", 3, players="Ann")
    first, position = table.screen, table.shown()
    assert table.play("undo").shown() != position
    assert (table.play(last).screen, table.shown()) == (first, position)


def test_a_raid_on_the_monkey_is_fought_play_by_play(against):
    table = against("zhaicai", "rival: next, answer: 2", "1 2; fix Monkey 1 5; Monkey 1 red green")
    assert "2 against 2" in table.screen
    assert "picks of strength 1 or more" in table.screen
    assert "waiting for an answer" in table.refuses("end")
    table.play("red red")
    assert "answers with 2, and it takes 3" in table.screen
    assert "Turn up Monkey's tile on plot 1" in table.screen
    assert "The raid is over: 5 against 2." in table.screen
    assert "“carrot” is not a word" in table.refuses("carrot")
    assert table.play("peas").each("won") == [{"peas": 1}, {}]


def test_the_monkey_harvests_raids_and_waits_for_each_answer(against):
    card = "rival: next, harvest: 4, raid: 2, tool: hail, answer: 0"
    table = against("zhaicai", card, "1 2; fix Ann 1 4; fix Monkey 2 4; end")
    assert "Turn up Monkey's tile on plot 2" in table.screen
    assert "waiting for an answer" in table.refuses("harvest 2 corn")
    table.play("yam")
    assert "bricks of strength 2 or more" in table.screen
    assert "Monkey draws" not in table.screen
    assert "at least 2" in table.refuses("1")
    table.play("2; ginseng")
    assert "1[6 Ginseng" in table.screen
    assert "hail is coming to your plot 1" in table.screen
    assert table.play("greenhouse").fields() == ["6 1 - -", "2 - 1 -"]
    assert table.play("undo; next").fields() == ["3 1 - -", "2 - 1 -"]
    assert table.each("won") == [{}, {"yam": 1}]


def test_people_raid_each_other_as_usual_and_monkeys_play_one_at_a_time(against):
    table = against("zhaicai", "rival: next", "1 2; 1 2; fix Boris 1 3; Boris 1 won corn; end; end", "Ann,Boris", 2)
    assert table.each("won")[0] == {"corn": 1}
    assert "Enter: Monkey B plays." in table.screen
    assert table.fields()[2:] == ["2 1 1 -", "0 0 - -"]
    assert table.play("next").fields()[3] == "2 1 1 -"


def test_the_saved_sample_goes_on(table):
    shutil.copy(SAMPLES / "paper.json", table.path)
    assert (table.shown()["mode"], table.each("name")) == ("paper", ["Ann", "Monkey"])
    assert "bricks of strength" in table.play("next").said
    assert "Turn up Ann's tile" in table.screen
    assert table.play("corn").each("won") == [{}, {"corn": 1}]


def ogorod_line(game, rng):
    if game.play.state.phase == "tasks":
        return "carrot fair"
    return rng.choice(["", f"p1 {rng.below(5) + 1} beet", "defend p1"])


def zhaicai_line(game, rng):
    question, plot, other = game.mode.question(game.play), rng.below(4) + 1, f"p{rng.choice(game.mode.bots) + 1}"
    if question == "tile":
        return f"reveal {rng.choice(unnamed_seeds(game.play.state))}"
    if question:
        return rng.choice(["", "", "fight 3", "greenhouse"])
    tools = [f"{tool} {other} {plot}" for tool in ("raid", "raid", "hail", "look", "yank", "swap 1")]
    return rng.choice(["", "", str(plot), str(plot), f"rabbit {plot}", f"fairy {other}", *tools])


@pytest.mark.parametrize(
    ("game", "lang", "bots"),
    [("ogorod", "ru", 3), ("ogorod", "zh", 1), ("zhaicai", "zh", 5), ("zhaicai", "ru", 1)],
)
def test_a_whole_game_fits_the_screen(game, lang, bots):
    set_language(lang)
    rng, screen, line = SeededRandom(bots), Screen(), ogorod_line if game == "ogorod" else zhaicai_line
    session = sit_down(game, "Ann", bots=bots, level="hard", seed=bots)
    with session.companion as played:
        for _ in range(2000):
            if played.over:
                break
            with suppress(Refused):
                news = session.handle(line(played, rng)).lines
                lines = screen.wrapped(frame(screen, session.prompt, news, 23))
                assert len(lines) <= 23
                assert max(cell_len(one.plain) for one in lines) < 80
        deck = played.play.memory.deck
        assert sorted(filter(None, [*deck.pile, *deck.discards, *deck.before])) == sorted(
            played.mode.opponent.plan.pile
        )
        assert played.shown.ending not in (None, "cut_off")


def test_nobody_is_asked_for_a_tool_when_only_the_neighbour_is_at_risk(run):
    def screen(lines):
        output = run("table", "ogorod", "--players", "Ann", "--bots", 1, "--seed", 2, input=lines).output
        return output.rpartition("> pest")[2]

    assert "Beds at risk: Neighbour 1. Nobody else defends." in screen("pest mole_1\n")
    assert "Who discards a mole trap?" in screen("sow Ann 1 beet\npest mole_1\n")
