"""The Monkey: Zhaicai's paper opponent. Its page is in cards/zhaicai/solo/."""

from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from garden_print.bots.paper.opponent import Deck, Opponent
from garden_print.engine.chance import Chance
from garden_print.engine.events import NOBODY
from garden_print.engine.protocol import Move
from garden_print.engine.table import Table
from garden_print.games.zhaicai.raids import needed
from garden_print.games.zhaicai.state import Field, Pending, State, planted
from garden_print.games.zhaicai.view import View

TOOLS = ("fertiliser", "hail", "earth_god", "fairy", "scarecrow", "rabbit")
RIVALS = ("next", "previous")


class Card(NamedTuple):
    number: int
    rival: str
    harvest: int
    """The leaves from which it turns up a plant; 0 for no harvest."""
    raid: int
    """The strength of its first picks; 0 for no raid."""
    tool: str
    answer: int
    greenhouse: bool


@dataclass(frozen=True)
class Plan:
    pile: tuple[str, ...]
    raid_leaves: int
    answers: int
    rabbit_plot: int
    cards: dict[str, Card]


@dataclass
class MonkeyDeck(Deck):
    turn_laid: list[int]
    """The round and the seat of the last turn that had its card."""
    to_do: list[str]
    """What is left of that card's harvest, raid and tool."""
    checking: int
    """The plot that it is turning up for a harvest."""
    answered: list[int]
    """A seat for each card turned in this raid."""


class Monkey(Opponent[Plan, MonkeyDeck]):
    plan_type = Plan
    deck_type = MonkeyDeck

    def begin(self, state: State, chance: Chance) -> MonkeyDeck:
        return MonkeyDeck(chance.shuffled(self.plan.pile), [], [""] * len(state.fields), chance, [], [], NOBODY, [])

    def to_turn_up(self, state: State, deck: MonkeyDeck) -> tuple[int, int] | None:
        if state.ending:
            return None
        fields = self.rules.view(state, NOBODY).fields
        if state.raid and state.pending[-1].kind == "verdict" and not state.plant(*state.raid[:2]).seed:
            return state.raid[:2]
        for seat in self.seats:
            for plot, plant in enumerate(fields[seat]):
                checked = (seat, plot) == (state.turn, deck.checking)
                # Nobody could take the extra leaves off a mine that nobody has seen.
                if plant and not plant.seed and (checked or plant.leaves > state.defs.mine_leaves):
                    return seat, plot
        return None

    def step(self, table: Table, deck: MonkeyDeck) -> bool:
        seen: View = self.rules.view(table.state, NOBODY)
        self._tidy(seen, deck)
        # Seeds that are dealt together are sown at once, so the Monkey need not wait for anyone.
        dealt = [pending for pending in seen.pending if pending.kind == "plant" and pending.seat in self.seats]
        waiting, seat, _ = (dealt or seen.pending or [Pending(seen.step, seen.turn)])[-1]
        if seen.ending or (seat not in self.seats and waiting != "verdict") or self.to_turn_up(table.state, deck):
            return False
        deck.checking = NOBODY
        if waiting == "verdict":
            table.move(self.rules.moves(table.state)[0])
        elif waiting in ("plant", "sow"):
            table.move(Move("sow", seat, spot=table.state.free_plots(seat)[0]))
        elif waiting == "dig":
            mines = [plot for plot, plant in enumerate(seen.fields[seat]) if plant and seen.defs.is_mine(plant.seed)]
            table.move(Move("dig", seat, spot=mines[0]) if mines else Move("pass", seat))
        elif seen.pending:
            self._answer(table, deck, seen, seat)
        elif deck.turn_laid != [seen.round, seat]:
            deck.turn_laid, deck.to_do = [seen.round, seat], ["check", "harvest", "raid", "wither", "tool"]
            table.tell("paper_card", seat, card=deck.lay(seat), number=self.plan.cards[deck.before[seat]].number)
        elif deck.to_do:
            self._follow_card(table, deck, seen, deck.to_do.pop(0))
        else:
            table.move(Move("end", seat))
        return True

    def _tidy(self, seen: View, deck: MonkeyDeck) -> None:
        """A card is discarded when its turn ends, or with the scarecrow that it shows."""
        if not seen.raid:
            deck.answered = []
        for seat in self.seats:
            playing = seat == seen.turn and deck.turn_laid == [seen.round, seat]
            if not playing and seen.scarecrows[seat] is None:
                deck.clear(seat)

    def _answer(self, table: Table, deck: MonkeyDeck, seen: View, seat: int) -> None:
        if seen.raid and deck.answered.count(seat) >= self.plan.answers:
            table.tell("paper_spent", seat, n=self.plan.answers)
            table.move(Move("pass", seat))
            return
        card = self.plan.cards[deck.turn_and_discard()]
        if not seen.raid:
            table.tell("paper_threat", seat, number=card.number, greenhouse=card.greenhouse)
            table.move(Move("greenhouse" if card.greenhouse else "pass", seat))
            return
        deck.answered.append(seat)
        if card.answer >= needed(seen.raid):
            table.move(Move("fight", seat, strength=card.answer))
        else:
            table.tell("paper_short", seat, number=card.number, strength=card.answer, n=needed(seen.raid))
            table.move(Move("pass", seat))

    def _follow_card(self, table: Table, deck: MonkeyDeck, seen: View, part: str) -> None:
        seat, seeds = seen.turn, seen.defs.seeds
        card, field = self.plan.cards[deck.before[seat]], seen.fields[seat]
        rival = seen.after(seat) if card.rival == "next" else seen.order(seat)[-1]
        plants = [(plot, plant) for plot, plant in enumerate(field) if plant]
        ripe = {plot: seeds[one.seed].points for plot, one in plants if one.seed and seeds[one.seed].ripe(one.leaves)}
        no_mines = [None if plant and seen.defs.is_mine(plant.seed) else plant for plant in seen.fields[rival]]
        if part == "check" and card.harvest and not ripe:
            deck.checking = _leafiest([None if plant and plant.seed else plant for plant in field], card.harvest)
        elif part == "harvest" and card.harvest and ripe:
            table.move(Move("harvest", seat, spot=max(ripe, key=ripe.__getitem__)))
        elif part == "raid" and card.raid and (plot := _leafiest(no_mines, self.plan.raid_leaves)) != NOBODY:
            table.move(Move("raid", seat, spot=plot, target=rival))
            table.move(Move("fight", seat, strength=card.raid))
        elif part == "wither":
            table.move(Move("pass", seat))
        elif part == "tool" and (move := self._tool(seen, card.tool, rival)):
            table.move(move)

    def _tool(self, seen: View, tool: str, rival: int) -> Move | None:
        """None if the card has no tool, or the tool has no target."""
        seat, field = seen.turn, seen.fields[seen.turn]
        own, theirs = planted(field), _leafiest(seen.fields[rival])
        if tool == "fertiliser" and own:
            pairs = (pair for pair in combinations(own, 2) if seen.defs.adjacent(*pair))
            plot, other = next(pairs, (own[0], NOBODY))
            return Move(tool, seat, spot=plot, target=seat, other=other)
        if tool == "hail" and theirs != NOBODY:
            return Move(tool, seat, spot=theirs, target=rival)
        if tool == "earth_god" and own and theirs != NOBODY:
            barest = min((plant.leaves, plot) for plot, plant in enumerate(field) if plant)[1]
            return Move("swap", seat, spot=theirs, target=rival, other=barest)
        plain = {
            "fairy": Move(tool, seat, target=rival),
            "scarecrow": Move(tool, seat),
            "rabbit": Move(tool, seat, spot=self.plan.rabbit_plot),
        }
        return plain.get(tool)


def _leafiest(field: Field, least: int = 0) -> int:
    """The plot with the most leaves, the first among equals; NOBODY if no plant has so many."""
    leaves = {plot: plant.leaves for plot, plant in enumerate(field) if plant and plant.leaves >= least}
    return max(leaves, key=leaves.__getitem__, default=NOBODY)
