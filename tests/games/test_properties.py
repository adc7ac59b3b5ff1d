import json
from collections import Counter

import pytest

from garden_print.engine.chance import Chance
from garden_print.engine.events import NOBODY
from garden_print.engine.protocol import Move
from garden_print.errors import Refusal
from garden_print.games import restore
from garden_print.language.messages import explain
from tests.games.scenario import random_game, rules_of

TABLES = [("ogorod", n) for n in (2, 3, 4)] + [("zhaicai", n) for n in (2, 3, 4, 5, 6)]
every_table = pytest.mark.parametrize(("game", "players"), TABLES)


def places(game, state):
    """Where the cards of a dealt game are, and what there should be."""
    defs, dealt = state.defs, [seat for seat, hand in enumerate(state.hands) if hand is not None]
    cards = state.deck + state.discards + [card for seat in dealt for card in state.hands[seat]]
    if game == "ogorod":
        cards += state.market + state.pests + state.pest_discards
        for seat in dealt:
            cards += state.cellars[seat] + [bed.vegetable for bed in state.beds[seat]]
            cards += ["greenhouse" for bed in state.beds[seat] if bed.greenhouse]
        return Counter(filter(None, cards)), Counter(defs.seed_copies | defs.pest_copies)
    cards += state.scarecrows + [rabbit.card for rabbit in state.rabbits] + state.seeds
    cards += [seed for seeds in state.won + state.drawn for seed in seeds]
    cards += [plant.seed for plots in state.fields for plant in plots if plant]
    return Counter(filter(None, cards)), Counter(defs.card_copies | defs.seed_copies)


@every_table
@pytest.mark.parametrize("handless", [0, 1])
def test_a_random_game_ends_with_every_card_in_one_place(game, players, handless):
    rules = rules_of(game)
    for seed in range(2):
        for state, _, events in random_game(rules, [seat >= handless for seat in range(players)], seed):
            found, expected = places(game, state)
            assert found == expected
            json.dumps(events)
        assert state.ending != "cut_off" and rules.winners(state) and not rules.moves(state)


@every_table
def test_every_step_survives_saving_and_checking(game, players):
    rules = rules_of(game)
    loaded = restore(json.loads(json.dumps(rules.describe())))
    assert loaded.defs == rules.defs
    twin, _ = loaded.start([True] * players, 5, first=0)
    for state, move, events in random_game(rules, [True] * players, 5):
        twin, twin_events = loaded.apply(twin, move)
        twin = loaded.load(json.loads(json.dumps(loaded.dump(twin))))
        assert (twin, twin_events) == (state, events)


@every_table
@pytest.mark.parametrize("handless", [0, 1])
def test_reshuffling_what_a_seat_cannot_see_changes_neither_its_view_nor_its_moves(game, players, handless):
    rules, chance = rules_of(game), Chance(0)
    for step, (state, _, _) in enumerate(random_game(rules, [seat >= handless for seat in range(players)], 7)):
        if step % 3 or state.ending:
            continue
        seat = rules.actor(state)
        seen = rules.view(state, seat)
        other = rules.sample(seen, chance)
        assert rules.view(other, seat) == seen
        assert other.deck != state.deck or len(state.deck) < 10
        assert rules.view(other, NOBODY) == rules.view(state, NOBODY)
        assert rules.moves(other) == rules.moves(state)
        found, expected = places(game, other)
        assert found == expected


def ogorod_entries(kind, seat, facts):
    match kind:
        case "sown":
            yield Move("sow", seat, facts["vegetable"], facts["bed"], cards=("fertiliser",) * facts["fertilised"])
        case "covered":
            yield Move("greenhouse", seat, spot=facts["bed"])
        case "pest":
            yield Move("pest", card=facts["card"])
        case "defended":
            yield Move("defend", seat)


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("seed", range(3))
def test_ogorod_public_moves_give_the_table_the_same_gardens(players, seed):
    rules = rules_of("ogorod")
    table, _ = rules.start([False] * players, 99, first=0)
    for state, _, events in random_game(rules, [True] * players, seed):
        for kind, seat, facts, _ in events:
            if kind in ("drew", "last_round") and table.phase in ("defend", "grow"):
                table, _ = rules.apply(table, Move("grow"))
            for entry in ogorod_entries(kind, seat, facts):
                table, _ = rules.apply(table, entry)
        assert (table.beds, table.cellars, table.first) == (state.beds, state.cellars, state.first)
    for seat, tasks in enumerate(state.tasks):
        for card in tasks:
            table, _ = rules.apply(table, Move("task", seat, card))
    assert table.ending == "goal" and rules.scores(table) == rules.scores(state)


def zhaicai_entries(move, events):
    if move.kind == "end":
        yield move
    for kind, seat, facts, _ in events:
        plot, seed = facts.get("plot"), facts.get("seed")
        match kind:
            case "sown":
                yield Move("sow", seat, spot=plot)
            case "dug" | "capped":
                yield Move("dig" if kind == "dug" else "show", seat, spot=plot, seed=seed)
            case "harvested":
                yield Move("genie" if facts["genie"] else "harvest", seat, spot=plot, seed=seed)
            case "raid":
                yield Move("raid", seat, spot=plot, target=facts["owner"])
            case "raided":
                yield Move("won" if facts["won"] else "lost", seat, seed=seed)
            case "tool":
                yield Move(facts["tool"], seat, "", plot, facts["target"], facts["other"])
            case "blocked":
                yield Move("greenhouse", seat)
            case "looked" | "leaves" if facts.get("cause", "hail") in ("hail", "rabbit") and move.kind == "pass":
                yield move


@pytest.mark.parametrize("players", [2, 3, 4, 5, 6])
@pytest.mark.parametrize("seed", range(4))
def test_zhaicai_public_moves_give_the_table_the_same_fields(players, seed):
    def public(state):
        seen = rules.view(state, NOBODY)
        rabbits, scarecrows = [rabbit[:3] for rabbit in seen.rabbits], [card is None for card in seen.scarecrows]
        return seen.fields, seen.won, seen.dug, seen.blown_up, seen.turn, seen.seeds_left, rabbits, scarecrows

    rules = rules_of("zhaicai")
    table, _ = rules.start([False] * players, 99)
    for state, move, events in random_game(rules, [True] * players, seed):
        for entry in zhaicai_entries(move, events):
            table, _ = rules.apply(table, entry)
        if move.kind == "end" and not state.ending:
            assert public(table) == public(state)
    if not table.ending:
        table, _ = rules.apply(table, Move("mines"))
    assert table.ending == state.ending and rules.scores(table) == rules.scores(state)


KINDS = """pass sow greenhouse discard trade pest defend grow lose task dig seeds exchange harvest genie raid fight won
lost end show mines fertiliser yank hail look swap fairy scarecrow rabbit"""


@pytest.mark.parametrize("game", ["ogorod", "zhaicai"])
@pytest.mark.parametrize("dealt", [(False, False, False), (True, False, True)])
def test_any_move_is_made_or_refused_in_words(game, dealt):
    rules, chance, made = rules_of(game), Chance(3), 0
    state, _ = rules.start(dealt, 3)
    names = ["", "nonsense", *rules.defs.seed_copies]
    for _ in range(4000):
        listed = rules.whole_moves(state) or [Move("pass")]
        parts = {"kind": chance.choice(KINDS.split()), "card": chance.choice(names), "seed": chance.choice(names)}
        parts |= {part: chance.below(7) - 2 for part in ("seat", "spot", "target", "other", "strength")}
        changed = {part: value for part, value in parts.items() if not chance.below(6)}
        before = state.copy()
        try:
            state, _ = rules.apply(state, chance.choice(listed)._replace(**changed))
            made += 1
        except Refusal as refusal:
            assert explain(refusal) and state == before
        if state.ending:
            state, _ = rules.start(dealt, made)
    assert made > 500


@pytest.mark.parametrize("damage", [{"round": "3"}, {"hands": 5}, {"chance": {}}, {"draft": ["sow"]}])
def test_a_damaged_state_is_refused(damage):
    rules = rules_of("ogorod")
    with pytest.raises(Refusal, match="damaged"):
        rules.load(rules.dump(rules.start([True, True], 1)[0]) | damage)
