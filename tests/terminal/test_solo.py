"""The solo menus, news and screen, over seeded games and built positions."""

import re
from itertools import islice

import pytest
from msgspec.structs import replace
from rich.cells import cell_len

from garden_print.companion.cast import YOU
from garden_print.companion.solo import Lesson
from garden_print.companion.story import Clause
from garden_print.engine.randomness import SeededRandom
from garden_print.engine.seats import NOBODY
from garden_print.games.ogorod.rules.state import Phase
from garden_print.games.ogorod.rules.view import sample as sample_ogorod
from garden_print.games.zhaicai.rules.events import Drew
from garden_print.games.zhaicai.rules.moves import Fairy, Fight, Raid
from garden_print.games.zhaicai.rules.view import sample as sample_zhaicai
from garden_print.language.messages import LANGUAGES, set_language
from garden_print.terminal.frames import frame
from garden_print.terminal.menus import MENU, fold
from garden_print.terminal.screen import WIDTH, Screen
from tests.games.scenario import Fields, Gardens, random_game
from tests.terminal.driver import refusal, sit_down, type_in

OGOROD_VARIANT = {"insect_takes": "one", "market_cap": "7", "gardener_needs": "five_kinds", "score_unharvested": "true"}
BIG_HAND = "pick_red pick_red pick_yellow pick_yellow pick_green pick_green ladder_red"
TOOLBOX = "genie_red fertiliser_yellow yank_green earth_god_yellow fairy_yellow scarecrow_green rabbit_red pick_red"


@pytest.fixture(autouse=True)
def english(own_home):
    """Quicker than asking the system at every message."""
    set_language("en")


def solo(game, seats=2, seed=0, **options):
    return sit_down(game, solo=True, bots=seats - 1, seed=seed, options=options, teach=True)


def at(session, state):
    """The session, moved to a built position."""
    game = session.companion
    game.begin_choice([])
    game.play.state = game.shown = state.copy()
    return session


def after(session, state, line):
    type_in(at(session, state), line)
    return session.companion.play.state


def screens(session, seed):
    """The game at each step, while the player types any number of each menu."""
    game, rng = session.companion, SeededRandom(seed)
    while not game.over:
        yield game
        session.handle(str(rng.choice(list(labels(session)))))


def every_menu(menu):
    yield menu
    for entry in menu.entries.values():
        if not entry.final:
            yield from every_menu(menu.open(entry))


def labels(session):
    return {number: entry.label for number, entry in session.prompt.menus(session.companion.play)[-1].entries.items()}


def text(lines):
    return "\n".join(getattr(line, "text", str(line)) for line in lines)


def assert_offers_just_the_legal_moves(rules, state, chains):
    assert {chain[0] for chain in chains} == set(rules.moves(state))
    for first in {chain[0] for chain in chains if chain[1:]}:
        later = [chain[1:] for chain in chains if chain[0] == first]
        assert_offers_just_the_legal_moves(rules, rules.apply(state, first)[0], later)


@pytest.mark.parametrize(
    ("game", "tables", "unlisted"),
    [
        ("ogorod", [(2, {}), (4, OGOROD_VARIANT)], {"DrawPest", "Grow", "Lose", "ShowTask"}),
        (
            "zhaicai",
            [(2, {}), (4, {"genie_needs_ripe": "false"}), (6, {})],
            {"Verdict", "Reveal", "OnlyMines", "Discard"},
        ),
    ],
)
def test_short_menus_reach_every_legal_move_and_no_other(game, tables, unlisted):
    reached = set()
    for seats, options in tables:
        session = solo(game, seats, **options)
        mode = session.companion.mode
        for seed in range(2 if seats > 2 else 1):
            for state, _, _ in islice(random_game(mode.rules, [True] * seats, seed), 300):
                if mode.rules.actor(state) == YOU:
                    menus = list(every_menu(fold(session.prompt.word_routes(state, mode.routes(state)))))
                    assert all(1 in menu.entries and len(menu.entries) <= MENU + 1 for menu in menus)
                    chains = [one.paths[0].moves for menu in menus for one in menu.entries.values() if one.final]
                    assert_offers_just_the_legal_moves(mode.rules, state, chains)
                    reached |= {type(move) for chain in chains for move in chain}
    assert {kind.__name__ for kind in set(mode.rules.move_types) - reached} <= unlisted


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize(("game", "seats"), [("ogorod", 4), ("zhaicai", 6)])
def test_a_first_game_fits_80_by_24_and_explains_each_phase_once(game, seats, lang):
    set_language(lang)
    session, screen, taught = solo(game, seats, seed=LANGUAGES.index(lang)), Screen(), []
    for played in islice(screens(session, LANGUAGES.index(lang)), 30):
        lines = frame(screen, session.prompt, session.shared.news(), 23)
        assert len(lines) <= 23
        assert all(cell_len(str(line).rstrip()) <= WIDTH for line in lines)
        lessons = [event for event in played.play.events if isinstance(event, Lesson) and not played.begun]
        assert "".join(text(played.mode.news(lessons)).split()) in "".join(text(lines).split())
        assert len(labels(session)) > 1
        taught += (event.topic for event in lessons)
    assert len(taught) == len(set(taught)) >= 4
    assert taught[:2] == ["aim", "set_up"]
    assert 10 < len(screen.wrapped(session.handle("explain all").lines)) <= 22


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_fullest_hand_fits_beside_five_bots(lang):
    set_language(lang)
    session, screen = solo("zhaicai", 6), Screen()
    fields = ["ginseng:10 chili:5 pineapple:6 watermelon:7", *["corn:10 corn:1 mine:2 yam:4"] * 5]
    for hand in (TOOLBOX, BIG_HAND):
        state = Fields(*fields, hands=[hand, *[""] * 5]).state
        entries = at(session, state).prompt.menus(session.companion.play)[0].entries
        for line in ["0", *(str(number) for number, entry in entries.items() if not entry.final)]:
            after(session, state, line)
            assert len(frame(screen, session.prompt, ["news"] * 9, 23)) <= 23


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize(("game", "options"), [("ogorod", OGOROD_VARIANT), ("zhaicai", {})])
def test_every_event_can_be_told_of_the_player_and_of_a_bot(game, options, lang):
    set_language(lang)
    mode = solo(game, 4, **options).companion.mode
    events = [event for _, _, news in islice(random_game(mode.rules, [True] * 4, 1), 400) for event in news]
    assert 0 < len(text(mode.news(events))) < len(text(mode.log(events)))


@pytest.mark.parametrize(("game", "sample"), [("ogorod", sample_ogorod), ("zhaicai", sample_zhaicai)])
def test_nothing_shown_rests_on_a_secret(game, sample):
    """Dealing all that is hidden anew, and wiping the bots' secrets, changes no screen, hint or line of the log."""
    session, twin, screen, secrets = solo(game, 3, seed=3), solo(game, 3), Screen(), 0
    for played in islice(screens(session, 3), 30):
        events = played.play.events
        wiped = [event if event.seat == YOU else event.seen_by(NOBODY) for event in events]
        secrets += wiped != events
        assert played.mode.log(wiped) == played.mode.log(events)
        assert [event for moment in played.frames for event in moment.events] == wiped
        if not played.begun:
            at(twin, sample(played.view(), SeededRandom(1)))
            shown = [(frame(screen, one.prompt, [], 23), type_in(one, "hint; score")) for one in (session, twin)]
            assert shown[0] == shown[1]
    assert secrets > 5


def test_a_bot_that_keeps_its_bricks_reads_like_one_without_any():
    mode, told = solo("zhaicai").companion.mode, set()
    for hand in ("brick_red", "pick_red"):
        raid = Fields("", "corn:1", hands=["pick_red", hand]).do(Raid(0, target=1, plot=0))
        told.add(text(mode.news(raid.do(Fight(0, ("pick_red",))).passes().events)))
    assert told == {"You raided Fox's plot 1; played picks (1:0); spoiled an unripe Corn."}


@pytest.mark.parametrize("game", ["ogorod", "zhaicai"])
def test_the_numbers_of_a_hint_make_its_move_from_any_menu(game):
    session, led_back = solo(game, seed=4), 0
    for _ in islice(screens(session, 4), 30):
        advice, reason = type_in(session, "hint").splitlines()
        title, numbers = re.fullmatch(r"Hint: (.+)\. Type ([\d ]+)", advice).groups()
        assert session.reader.read(numbers).meaning.title == title
        assert reason.endswith(".")
        led_back += numbers.startswith("0")
    assert led_back


def test_a_bed_is_chosen_by_its_own_number():
    session, state = solo("ogorod"), Gardens("beet:1 - beet:1", hands=["carrot tomato", ""]).state
    after(session, state, "1")
    assert labels(session) == {1: "Bed 2", 4: "Bed 4", 5: "Bed 5"}
    assert "There is no 3" in refusal(session, "3")
    for number, bed in ((1, 1), (2, 1), (4, 3)):
        assert after(session, state, f"1; {number}").beds[YOU][bed].vegetable == "carrot"


def test_the_last_free_bed_need_not_be_named_but_may_be():
    session, state = solo("ogorod"), Gardens("beet:1 beet:1 beet:1 - beet:1", hands=["carrot tomato", ""]).state
    assert "is a whole move" in refusal(at(session, state), "1 2")
    for line in ("1", "1 4", "plant carrots on bed 4"):
        assert session.reader.read(line).meaning.title == "Carrot"


def test_the_player_chooses_what_an_insect_eats_under_the_house_rule():
    session = solo("ogorod", insect_takes="one")
    state = Gardens("beet:1 - beet:4", hands=["", ""], insect_takes="one").next_round("insect_beet").passes().state
    assert labels(at(session, state)) == {1: "Bed 1 (beet at 1)", 3: "Bed 3 (beet at 4)"}
    assert [bed.position for bed in after(session, state, "3").beds[YOU]] == [2, 0, 0, 0, 0]


def test_a_long_menu_goes_on_behind_more():
    session, state = solo("ogorod"), Gardens(hands=["carrot tomato", ""]).state
    state.phase, state.market = Phase.TRADE, list(state.defs.seed_copies)
    assert [*labels(at(session, state)).values()][-2:] == ["More...", "No trade"]
    assert session.prompt.enter(session.companion.play) == "10"
    session.handle("9")
    assert [*labels(session).values()] == ["Sprayer", "Greenhouse", "Fertiliser"]


def test_one_menu_holds_a_whole_turn_unless_a_plant_would_wither():
    session = solo("zhaicai")
    state = Fields("corn:3", "yam:1", hands=["pick_red hail_yellow", ""], step="exchange").state
    first = ["Exchange a card", "Harvest Corn (plot 1): Hail (yellow)", "Raid: Fox, plot 1 (1 leaf), red (strength 1)"]
    assert [*labels(at(session, state)).values()] == [*first, "Hail (yellow)", "End the turn"]
    state.fields[YOU][0] = replace(state.plant(YOU, 0), yanked=True)
    assert [*labels(at(session, state)).values()] == [*first, "Go on to tools: plot 1 withers"]
    assert session.prompt.enter(session.companion.play) == ""


def test_finish_could_be_the_sowing_or_the_game():
    assert "ambiguous" in refusal(solo("ogorod"), "finish")


def test_a_bot_that_goes_round_in_circles_is_made_to_pass(monkeypatch):
    def replaying(level, state, rng):
        state.hands[1] = ["fairy_red"]
        return Fairy(1, target=1, card="fairy_red")

    state = Fields(hands=["", ""], step="tools").state
    state.turn = 1
    game = at(solo("zhaicai"), state).companion
    monkeypatch.setattr(game.mode.players, "decide", replaying)
    monkeypatch.setattr("garden_print.companion.solo.ROUND_DECISIONS", 20)
    game.mode.advance(game.play)
    assert (game.play.state.turn, game.play.state.round) == (YOU, 2)


def test_a_repeated_sentence_is_counted_before_its_full_stop():
    story = solo("zhaicai").companion.mode.narrator
    assert story.paragraph([Clause(NOBODY, "A rabbit bites.")] * 2).text == "A rabbit bites ×2."


def test_like_cards_in_the_news_are_counted():
    drew = Drew(YOU, 3, "fairy", ("pick_red", "hail_red", "pick_red"))
    assert text(solo("zhaicai").companion.mode.news([drew])) == "You drew Pick (red) ×2, Hail (red)."
