"""Whom and which plot the words of a move point to: by name and number, or as "it" and "the leafiest one"."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple, cast

from garden_print.engine.actions import Event
from garden_print.errors import Refusal
from garden_print.games.zhaicai.rules import moves
from garden_print.games.zhaicai.rules.events import Ask, Harvested, Raided, Sown, ToolPlayed
from garden_print.games.zhaicai.rules.state import Plant, State, Step, planted
from garden_print.language.messages import say
from garden_print.terminal.reading import vocabulary
from garden_print.terminal.reading.atoms import is_wide
from garden_print.terminal.reading.forms import Missing, Said, Term, TooEarly, Unreadable, one_too_many
from garden_print.terminal.reading.slots import Fit, Slot, is_among

VOCABULARY = "zhaicai_typing"
OUTCOME = "zhaicai_typing.what.outcome"
PLOT = "zhaicai_typing.what.plot"


def keywords(*names: str) -> Slot[str]:
    return vocabulary.keywords(VOCABULARY, *names)


def descriptions() -> Slot[str]:
    return keywords("leafiest", "barest", "richest", "ripe", "unripe", "leaves", "pulled")


def has_played(state: State) -> bool:
    """Whether the player whose turn it is has made a move."""
    return state.step not in (Step.DIG, Step.SOW) and not state.ending


def _is_about_plants(term: Term) -> bool:
    return term.slot is vocabulary.numbers() or term.slot is keywords("both")


class Words(NamedTuple):
    players: Slot[int]
    seeds: Slot[str]
    colours: Slot[str]


class Spot(NamedTuple):
    seat: int
    plot: int


class Pointing:
    def __init__(self, words: Words, players: Sequence[str], state: State, events: Sequence[Event]) -> None:
        """The events are the latest, which "it" points to."""
        self.words, self.players, self.state, self.turn = words, players, state, state.turn
        self._emptied = [Spot(event.owner, event.plot) for event in events if isinstance(event, Raided)]
        self._spots = [*filter(None, map(self._spot_of, reversed(events)))]
        self._last = next(iter(self._spots), None)

    def _spot_of(self, event: Event) -> Spot | None:
        match event:
            case _ if event.seat != self.turn:
                return None
            case Sown() | Harvested():
                return Spot(event.seat, event.plot)
            case Raided():
                return Spot(event.owner, event.plot)
            case ToolPlayed(move=moves.Yank() | moves.Hail() | moves.Look() as move):
                return Spot(move.target, move.plot)
        return None

    def actor(self, said: Said) -> int:
        """Whoever is named must be the one whose turn it is."""
        if said.maybe(self.words.players) not in (None, self.turn):
            raise self.out_of_turn(said)
        return self.turn

    @property
    def following(self) -> int:
        order = self.state.order(self.turn)[1:]
        return next((seat for seat in order if not self.state.blown_up[seat]), order[0])

    @property
    def has_played(self) -> bool:
        return has_played(self.state)

    def out_of_turn(self, said: Said) -> Refusal:
        """Once a player has done something, the next one's move says that their turn is over."""
        name = said.of(self.words.players)[0]
        state, seat = self.state, cast(int, name.value)
        names = {"who": self.players[self.turn], "other": self.players[seat]}
        if state.pending and state.pending[-1].kind is Ask.PLANT:
            return Refusal("zhaicai.refused.now.plant")
        if self.has_played and seat == self.following and name == said.terms[0] and name.fit is not Fit.INFLECTED:
            return TooEarly([moves.EndTurn(self.turn)], "zhaicai.refused.turn_of", **names)
        return Refusal("zhaicai.refused.turn_of", **names)

    def other(self, said: Said) -> int | None:
        """The player who is named besides the one whose turn it is."""
        named = said.of(self.words.players)
        if not (others := [term for term in named if term.value != self.turn]):
            return self._sibling() if said.of(keywords("sibling")) else None
        stray = [term for term in others if term.value != others[0].value]
        if (
            self._opens(said, others[0])
            and not self._suffers(said, others[0])
            and (stray or len(others) < len(named) or self._acts(said, others[0]))
        ):
            raise self.out_of_turn(said)
        if stray:
            raise one_too_many(stray[0])
        return cast(int, others[0].value)

    def _sibling(self) -> int:
        rivals = self.state.order(self.turn)[1:]
        if len(children := [seat for seat in rivals if not vocabulary.is_an_elder(self.players[seat])]) != 1:
            raise Missing("zhaicai_table.whose_plant", who=self.players[self.turn], others=self.others())
        return children[0]

    def target(self, said: Said, *, hostile: bool) -> int:
        """A `hostile` card is for another player, and the rest for one's own field, unless the words say otherwise."""
        if (other := self.other(said)) is not None:
            return other
        named, last, foreign = said.of(self.words.players), self._last, self.last_foreign
        if known := self.known_plant(said):
            return known.seat
        if last and self._is_about_the_last(said) and not (hostile and last.seat == self.turn):  # «его» may be "his"
            return last.seat
        crossed = said.mentions(keywords("male")) and said.mentions(keywords("female"))
        if crossed or (said.mentions(keywords("them")) and not any(map(_is_about_plants, said.words))):  # "on her"
            hostile, named = True, []
            if foreign:
                return foreign.seat
        aimed = named and not (len(named) == 1 and self._opens(said, named[0]) and self._acts(said, named[0]))
        if hostile and aimed and said.verb and named[0].start < said.verb.start and not (named[1:] or said.is_clipped):
            aimed = (
                named[0].fit is Fit.INFLECTED or not self._opens(said, named[0]) or said.words == said.terms
            )  # 爸爸往3号下雹子
        if aimed or not hostile or said.of(keywords("own")):
            return self.turn
        if self.state.playing == 2:
            return self.state.after(self.turn)
        if (rival := self.evident_rival(said)) is not None:
            return rival
        raise Missing("zhaicai_table.whose_plant", who=self.players[self.turn], others=self.others())

    def evident_rival(self, said: Said) -> int | None:
        """The "his" of the last move, or the only one with a plant on that plot."""
        later = Said([word for word in said.words if said.verb and word.start > said.verb.start], keywords())
        if (foreign := self.last_foreign) and (
            said.mentions(keywords("their")) or later.mentions(keywords("male", "female"))
        ):
            return foreign.seat
        plots = [number - 1 for number in said.all(vocabulary.numbers())]
        rivals = [one for one in self.state.order(self.turn)[1:] if {*plots} <= {*planted(self.state.fields[one])}]
        return rivals[0] if len(rivals) == 1 == len(plots) and said.verb and not said.is_clipped else None

    def others(self) -> list[str]:
        return [self.players[seat] for seat in self.state.order(self.turn)[1:]]

    def _opens(self, said: Said, name: Term) -> bool:
        before = said.beside(name, -1)
        led = before and (before.value == "doing" or vocabulary.is_cue(before.text, "leading"))
        return name == said.terms[0] and not led

    def _suffers(self, said: Said, name: Term) -> bool:
        """As in "Tom's 3 is hailed on by me" and "Tom fought off my raid"."""
        after, mover = said.beside(name, 1), [term for term in said.of(self.words.players) if term.value == self.turn]
        if not mover or name.shortened:
            return False
        if said.verb and mover[0].start < said.verb.start and self._acts(said, mover[0]):
            return True  # "sorry Tom, I'm sending hail"
        by = said.beside(mover[0], -1)
        held = after and (
            after.value == "held" or (is_wide(name.text) and after.slot is vocabulary.numbers())
        )  # 爸爸1号
        return bool(held or name.fit is Fit.INFLECTED or (by and is_among(by.text, keywords("by"))))

    def _acts(self, said: Said, name: Term) -> bool:
        """As in "Bob plays hail" and "Bob fertilises", but not in "Bob hail 2" or «Боре град»."""
        if any(term.start > name.start and is_among(term.text, keywords("himself")) for term in said.terms):
            return True
        after = said.beside(name, 1)
        while (
            after
            and after.filler
            and after.value not in ("doing", "article")
            and not vocabulary.is_cue(after.text, "owning")
        ):
            after = said.beside(after, 1)
        acting = after and (after.value == "doing" or (after == said.verb and after.text.lower() != after.label))
        acting = acting or (vocabulary.is_cue(name.text, "acting") and not name.shortened)
        return bool(acting) and name.fit is not Fit.INFLECTED

    def _is_about_the_last(self, said: Said) -> bool:
        """As in "sow 1 and yank it"."""
        return not said.of(vocabulary.numbers()) and said.mentions(keywords("it", "there"))

    def known_plant(self, said: Said) -> Spot | None:
        """The only one that has been turned up as the seed that is named."""
        seed, fields = said.maybe(self.words.seeds), enumerate(self.state.fields)
        spots = (Spot(seat, plot) for seat, plots in fields for plot in planted(plots))
        found = [spot for spot in spots if self.state.plant(*spot).seed == seed]
        return found[0] if len(found) == 1 and said.all(vocabulary.numbers()) in ([], [found[0].plot + 1]) else None

    def plots(self, said: Said, more: int = 0) -> list[int]:
        """Two plots may be typed with nothing between them."""
        numbers = said.numbers(PLOT, more=more)
        if more and len(numbers) == 1 and len(self.state.defs.fertility) < 10 < numbers[0] < 100:
            numbers = list(divmod(numbers[0], 10))
        return [self.numbered(number) for number in numbers]

    def plot(self, said: Said) -> int:
        return self.plots(said)[0]

    def numbered(self, number: int) -> int:
        if not 1 <= number <= len(self.state.defs.fertility):
            raise Unreadable("zhaicai.refused.no_plot", most=len(self.state.defs.fertility))
        return number - 1

    @property
    def last_foreign(self) -> Spot | None:
        """Another player's plant, if the last move was about one."""
        return self._last if self._last and self._last.seat != self.turn else None

    def last_plot_of(self, seat: int) -> int | None:
        return next((spot.plot for spot in self._spots if spot.seat == seat), None)

    def plant(self, said: Said, seat: int, *, ripe: bool = False) -> int:
        """Its plot, which need not be named if only one can be meant. `ripe` says that the move needs a ripe one."""
        numbers, leaves = said.of(vocabulary.numbers()), self.leaves(said)
        told = said.of(self.words.seeds) and any(
            word.slot.what == OUTCOME or word.value == "doing" for word in said.words
        )
        told = told or (said.of(self.words.seeds) and said.mentions(keywords("paying")))
        if len(numbers) > (leaves in numbers) or said.is_clipped or not (said.verb or told):
            return self.plot(said.without([leaves] if leaves else []))
        seed, words = said.maybe(self.words.seeds), said.all(descriptions())
        plants = {plot: self.state.plant(seat, plot) for plot in planted(self.state.fields[seat])}

        def keep(fits: Callable[[Plant], object]) -> dict[int, Plant]:
            return {plot: plant for plot, plant in plants.items() if fits(plant)}

        if seed:
            plants = keep(lambda plant: plant.seed == seed) or keep(lambda plant: not plant.seed)
        if leaves:
            plants = keep(lambda plant: plant.leaves == leaves.value)
        if "pulled" in words:
            plants = keep(lambda plant: plant.yanked)
        for word, pick in (("leafiest", max), ("barest", min)):
            if word in words and plants:
                best = pick(plant.leaves for plant in plants.values())
                plants = {plot: plant for plot, plant in plants.items() if plant.leaves == best}
        if seed and (ripe or "ripe" in words or "unripe" in words):
            wanted = "unripe" not in words
            plants = keep(lambda plant: self.state.defs.seeds[seed].ripe(plant.leaves) == wanted) or plants
        last = next((spot.plot for spot in self._spots if spot.seat == seat and spot.plot in plants), None)
        if last is not None and not (seed or words) and self._is_about_the_last(said):
            return last
        if len(plants) != 1:
            raise Missing("typing.missing", what=say(PLOT))
        return next(iter(plants))

    def is_a_comment(self, said: Said) -> bool:
        """As "the peas need one more leaf" is. After a raid, "not ripe" is a part of that."""
        about_a_raid = said.lead.in_line and self.last_foreign
        placed = any(term != self.leaves(said) for term in said.of(vocabulary.numbers()))
        described = said.of(descriptions()) and said.of(self.words.seeds) and not said.is_clipped
        return bool(described) and not (about_a_raid or placed)

    def leaves(self, said: Said) -> Term | None:
        """The number of "the one with 5 leaves"."""
        words = [word for word in said.words if word.text != "-"]  # "9-leaf"
        before = (one for one, word in pairwise(words) if word.slot is descriptions() and word.value == "leaves")
        return next((term for term in before if term.slot is vocabulary.numbers()), None)

    def free_plot(self, said: Said, seat: int) -> int | None:
        """For a sowing with no number."""
        free, fertility = self.state.free_plots(seat), self.state.defs.fertility
        if "richest" in said.all(descriptions()):
            free = [plot for plot in free if fertility[plot] == max(fertility[one] for one in free)]
        elif said.mentions(keywords("crater")):
            free = [plot for plot in free if Spot(seat, plot) in self._emptied] or free
        elif said.mentions(keywords("there")) and (last := self.last_plot_of(seat)) in free:
            return last
        return free[0] if len(free) == 1 and said.verb and not said.is_clipped else None

    def seed(self, said: Said, seat: int, plot: int) -> str:
        """A plant that has been turned up before need not be named again."""
        plant = self.state.fields[seat][plot]
        return said.one(self.words.seeds) if plant and not plant.seed else said.maybe(self.words.seeds) or ""
