"""Reads Zhaicai's moves from words in any order. Where it is unclear who does what to whom, it refuses."""

from collections.abc import Sequence
from typing import cast

from garden_print.engine.actions import Action
from garden_print.engine.seats import NOBODY
from garden_print.errors import Refusal
from garden_print.games.zhaicai.modes.table import Shelter
from garden_print.games.zhaicai.rules import moves
from garden_print.games.zhaicai.rules.definitions import Kind
from garden_print.games.zhaicai.rules.events import Ask
from garden_print.games.zhaicai.rules.fixes import FixPlot, FixWon
from garden_print.games.zhaicai.rules.legal import TOOLS, actor
from garden_print.games.zhaicai.rules.state import Pending, Plant, planted
from garden_print.games.zhaicai.ui.pointing import PLOT, Pointing, descriptions, keywords
from garden_print.games.zhaicai.ui.raid_phrases import check_cards, check_seed_is_the_moves, mine_on
from garden_print.terminal.reading import vocabulary
from garden_print.terminal.reading.forms import Aside, Said, Term, TooEarly, Unreadable, missing, one_too_many
from garden_print.terminal.reading.slots import Fit, is_among


class Phrases:
    def __init__(self, point: Pointing, *, scripted: bool = False) -> None:
        self.scripted = scripted
        self.point, self.words, self.state, self.turn = point, point.words, point.state, point.turn

    def end(self, said: Said) -> list[Action]:
        """«Дальше папа» ends one turn, not two, and so does "done, next"."""
        if said.words[1:] and is_among(said.words[-1].text, keywords("cards")) and said.words[-1].filler:  # «все карты»
            raise Unreadable("typing.no_command")
        if (
            said.verb
            and vocabulary.is_cue(said.verb.text, "negation")
            and said.words[said.words.index(said.verb) + 2 :]
        ):
            raise Unreadable("typing.no_command")  # "nothing to stop it with"
        adjective = said.lead.in_line and said.verb and said.verb.fit is Fit.INFLECTED and not said.verb.text.isascii()
        before = said.beside(said.verb, -1) if said.verb and not said.verb.after_break else None
        of_a_card = before and is_among(before.text, keywords("it")) and said.lead.in_line  # "so it does nothing"
        if adjective or of_a_card or said.mentions(keywords("planting")):  # «редиска готова», "skips the planting"
            raise Unreadable("typing.no_command")
        if self._just_ended(said) and not (said.of(self.words.players) and said.mentions(keywords("yields"))):
            return []
        if said.all(self.words.players)[-1:] == [self.point.following] and self._hands_over(said):
            return [moves.EndTurn(self.turn)]
        try:
            return [moves.EndTurn(self.point.actor(said))]
        except TooEarly as early:
            if said.mentions(keywords("yields")):
                raise
            raise Refusal(early.key, **early.values) from None

    def _just_ended(self, said: Said) -> bool:
        return said.lead.in_line and said.lead.subject not in (None, self.turn) and not self.point.has_played

    def _hands_over(self, said: Said) -> bool:
        """As in "that's all, so it comes round to me": the next player is named after the end."""
        *others, last = said.of(self.words.players)
        after = said.verb and said.verb.start < last.start and len(said.words) > len(said.terms)
        return bool(after) and all(one.value == self.turn for one in others) and said.words[-1] != said.verb

    def turn_of(self, said: Said) -> list[Action]:
        """To say that it is the next player's turn ends this one. To say whose it is changes nothing."""
        pointed = said.mentions(keywords("male", "female", "you")) and not said.of(self.words.players)
        if pointed and self._just_ended(said):
            return []
        named = said.all(self.words.players)
        said = said.without(said.of(self.words.players)[:1]) if named == [self.turn, self.point.following] else said
        players, seat = self.point.players, self.point.following if pointed else said.one(self.words.players)
        deed = said.has_a_deed and not said.of(keywords("unwilling"))
        if deed or said.mentions(keywords("cards")):  # «теперь он напускает на меня», 手牌全换了
            raise Unreadable("typing.no_command")
        if seat == self.turn and said.of(keywords("unwilling")):
            raise Unreadable("typing.no_command")
        if seat == self.turn and said.verb and not said.of(vocabulary.verbs("zhaicai_typing", "end")):
            if self.point.has_played:  # "my go", from whoever is next
                raise Aside("typing.as_it_is")
            return []
        if seat not in (self.state.after(self.turn), self.point.following):
            raise Unreadable("zhaicai_table.whose_turn", who=players[self.turn], other=players[self.point.following])
        return [moves.EndTurn(self.turn)]

    def sow(self, said: Said) -> list[Action]:
        """A seed that is named stays the player's secret."""
        if said.of(keywords("same")):
            return self._sow_alike(said)
        everyone, names = said.of(keywords("everyone")), said.of(self.words.players)
        if everyone and names and everyone[0].start < names[0].start:
            return self._sow_but_for(said, names[0])
        if everyone or (self.state.pending and self._names_lead(said)):
            seats = dict.fromkeys(said.all(self.words.players) or (ask.seat for ask in reversed(self.state.pending)))
            return [moves.Sow(seat, plot) for seat in seats for plot in self.point.plots(said, more=1)]
        state, named, numbers = self.state, said.maybe(self.words.players), said.of(vocabulary.numbers())
        if not said.verb and (said.of(self.words.seeds) or said.of(descriptions()) or not numbers):
            raise Unreadable("typing.no_command")
        first, *rest = (Said(clause, keywords()) for clause in said.clauses())
        if first.mentions(vocabulary.cues("pronoun")) and any(one.of(self.words.players) for one in rest):
            raise one_too_many(first.words[0])  # "she takes the top two, and I 1 and 3"
        later = Said(said.after_a_joint(), keywords())
        told = later.of(self.words.seeds) and not later.of(vocabulary.numbers())
        if told and later.words[2:] and not later.mentions(vocabulary.cues("copula")):  # "sows 1 and gets his peas"
            raise one_too_many(later.of(self.words.seeds)[0])
        seat = (actor(state) if named is None else named) if state.pending or state.ending else self.point.actor(said)
        if not numbers and said.verb and said.words[-1].filler and is_among(said.words[-1].text, keywords("cards")):
            raise Unreadable("typing.no_command")  # 补了一张牌
        if not numbers and (plot := self.point.free_plot(said, seat)) is not None:
            return [moves.Sow(seat, plot)]
        free = [term for term in numbers if cast(int, term.value) - 1 in state.free_plots(seat)]
        if not state.pending and len(free) == 1 == len({term.start for term in numbers}):  # "the empty top plot"
            said = said.without([term for term in numbers if term not in free])
        # Only seeds that were dealt together: the last one of the set-up must not run on into the first turn.
        dealt = state.pending.count(Pending(Ask.PLANT, seat))
        return [moves.Sow(seat, plot) for plot in self.point.plots(said, more=dealt - 1 if dealt else 1)]

    def _sow_but_for(self, said: Said, name: Term) -> list[Action]:
        """As in "everyone on 1 and 2, but Tom on 1 and 3"."""
        at, seat = said.words.index(name), said.one(self.words.players)
        usual, own = (self.point.plots(Said(part, keywords()), more=1) for part in (said.words[:at], said.words[at:]))
        seats = dict.fromkeys(ask.seat for ask in reversed(self.state.pending))
        return [moves.Sow(one, plot) for one in seats for plot in (own if one == seat else usual)]

    def _names_lead(self, said: Said) -> bool:
        """As in "Mum and Tom sow 1 and 2"."""
        names, numbers = said.of(self.words.players), said.of(vocabulary.numbers())
        return bool(names[1:] and numbers and said.terms[: len(names)] == names and not said.is_clipped)

    def _sow_alike(self, said: Said) -> list[Action]:
        """On the plots of the player who is named, or of the one before."""
        state, named = self.state, said.all(self.words.players)
        waiting = list(dict.fromkeys(ask.seat for ask in reversed(state.pending)))
        seats = [one for one in named if one in waiting] or (waiting if said.of(keywords("everyone")) else waiting[:1])
        model = next((one for one in named if one not in waiting), state.order(actor(state))[-1])
        if state.round or said.of(vocabulary.numbers()) or not planted(state.fields[model]):
            raise one_too_many(said.of(keywords("same"))[0])
        return [moves.Sow(seat, plot) for seat in dict.fromkeys(seats) for plot in planted(state.fields[model])]

    def harvest(self, said: Said) -> list[Action]:
        if not (said.verb or said.of(self.words.seeds)):
            raise Unreadable("typing.no_command")
        for card in said.of(keywords("defence")):  # a brick may pay for it
            if not said.verb or is_among(card.text, keywords("scarecrow")):
                raise one_too_many(card)
        check_cards(said, self.words.colours)
        digs = said.verb and is_among(said.verb.text, vocabulary.verbs("zhaicai_typing", "dig"))
        if digs and any(map(self.state.defs.is_mine, said.all(self.words.seeds))):
            raise Unreadable("typing.no_command")
        if not (said.verb or said.is_clipped) and self.state.defs.is_mine(seed := said.one(self.words.seeds)):
            if not said.mentions(vocabulary.cues("copula")) or said.has_a_deed:
                raise Refusal("zhaicai.refused.mine")
            seat = said.maybe(self.words.players)  # "3 is a mine"
            return [moves.Reveal(self.turn if seat is None else seat, self.point.plant(said, self.turn), seed)]
        seat, plot = self.point.actor(said), self.point.plant(said, self.turn, ripe=True)
        return [moves.Harvest(seat, plot, seed=self.point.seed(said, seat, plot))]

    def genie(self, said: Said) -> Action:
        seat, plot = self.point.actor(said), self.point.plant(said, self.turn, ripe=self.state.defs.genie_needs_ripe)
        return moves.Genie(seat, plot, seed=self.point.seed(said, seat, plot))

    def at_plant(self, said: Said, tool: type[moves.Yank | moves.Hail | moves.Look]) -> Action:
        if any(term.clipped for term in said.of(self.words.seeds)):  # in `y b 2`, b is a player
            raise one_too_many(said.of(self.words.seeds)[0])
        if said.words[-1].filler and said.mentions(keywords("cards", "deck")) and not said.of(vocabulary.numbers()):
            raise Unreadable("typing.no_command")  # «тянет карточку из колоды», "looks through his cards"
        target = self.point.target(said, hostile=tool is not moves.Yank)
        if tool is moves.Look and target == self.turn and not (self.scripted or said.of(vocabulary.numbers())):
            raise Unreadable("typing.no_command")  # 稻草人看着西瓜
        pulled_up = tool is moves.Yank and target == self.turn and not said.mentions(keywords("yank_card"))
        if pulled_up and said.of(self.words.seeds) and not self.point.known_plant(said):  # only a harvest shows it
            return self.harvest(said)[0]
        return tool(self.turn, target, self.point.plant(said, target))

    def fertilise(self, said: Said) -> Action:
        said = said.without([self.point.leaves(said)])  # "two more leaves on 1 and 3"
        check_seed_is_the_moves(said, self.words.seeds)
        for word in (word for word in said.of(descriptions()) if word.value == "richest" and "+" in word.text):
            raise one_too_many(word)  # as in "1 + 2"
        target = self.point.target(said, hostile=False)
        growing, known = (
            planted(self.state.fields[target]),
            self.point.known_plant(said.without(said.of(vocabulary.numbers()))),
        )
        plots = [known.plot] if known and known.seat == target else []
        if said.of(vocabulary.numbers()) or said.is_clipped:
            plots += self.point.plots(said, more=1)
            if (
                not plots[1:]
                and said.mentions(keywords("it_and"))
                and (last := self.point.last_plot_of(target)) is not None
            ):
                plots.append(last)
        elif said.mentions(keywords("it")) and (last := self.point.last_plot_of(target)) is not None:
            plots = [last]
        elif len(growing) in (1, 2):
            plots = growing
        elif not plots:
            plots = [self.point.plant(said, target)]
        plots = list(dict.fromkeys(plots))
        fed = (one for one in TOOLS[Kind.FERTILISER](self.state, self.turn, "") if isinstance(one, moves.Fertilise))
        fitting = [one for one in fed if one.target == target and {*plots} <= {one.plot, one.other}]
        if len(plots) == len(fitting) == 1 and not (said.is_clipped or self.scripted):  # its only neighbour is fed too
            return fitting[0]
        plot, other, *_ = [*plots, NOBODY]
        return moves.Fertilise(self.turn, target, plot, other)

    def fairy(self, said: Said) -> Action:
        """It swaps a hand, and nothing else."""
        for swaps in said.of(vocabulary.verbs("zhaicai_typing", "swap")):
            if swaps.shortened or not said.mentions(keywords("cards")):
                raise one_too_many(swaps)
        return moves.Fairy(self.turn, self.point.target(said, hostile=False))

    def swap(self, said: Said) -> Action:
        """Their plot is the number after their name, or else the second."""
        for cut in (term for term in said.of(self.words.seeds) if term.shortened):
            raise one_too_many(cut)
        numbers, other = said.of(vocabulary.numbers()), self.point.other(said)
        if other is None and len(numbers) == 1 and (spot := self.point.last_foreign) and said.mentions(keywords("it")):
            return moves.Swap(self.turn, spot.seat, spot.plot, self.point.plot(said))
        two = other is None and self.state.playing == 2  # "my 2 with her 3"
        target = (
            self.state.after(self.turn)
            if two
            else self.point.target(said.without(said.of(keywords("own"))), hostile=True)
        )
        name = next((term for term in said.of(self.words.players) if term.value == target), None)
        last = self.point.last_plot_of(self.turn)
        theirs_alone = len(numbers) == 1 and name and name.start < numbers[0].start
        if theirs_alone and last is not None and said.mentions(keywords("it")):
            return moves.Swap(self.turn, target, self.point.plot(said), last)
        if len(numbers) == 1 and said.mentions(keywords("mutual")):  # "we swap our third plots"
            return moves.Swap(self.turn, target, self.point.plot(said), self.point.plot(said))
        own, theirs = map(self.point.numbered, said.numbers(PLOT, PLOT))
        marks = [term for term in (*said.of(keywords("own")), *said.of(self.words.players)) if term.value != target]
        if name and name.start < numbers[0].start:
            if not any(numbers[0].start < term.start or name.start < term.start < numbers[0].start for term in marks):
                raise Unreadable("zhaicai.refused.whose_plot")
            if not any(name.start < term.start < numbers[0].start for term in marks):
                own, theirs = theirs, own
        elif not name and marks and all(numbers[0].start < term.start < numbers[1].start for term in marks):
            own, theirs = theirs, own
        return moves.Swap(self.turn, target, theirs, own)

    def greenhouse(self, said: Said, threats: Sequence[Pending]) -> Action:
        """It answers the first threat, unless a player or a plot names another."""
        seat, plots = said.maybe(self.words.players), said.numbers(more=1)
        for threat in threats:
            if seat in (None, threat.seat) and plots in ([], [threat.plot + 1]):
                return Shelter(threat.seat, threat.plot)
        raise Refusal("rules.over" if self.state.ending else "zhaicai.refused.no_threat")

    def dig(self, said: Said) -> Action:
        seat, defs = self.point.actor(said), self.state.defs
        if (seed := said.maybe(self.words.seeds)) and not (defs.is_mine(seed) or said.is_clipped):  # "digs up a yam"
            return self.harvest(said)[0]
        mines = [at for at in planted(self.state.fields[seat]) if defs.is_mine(self.state.plant(seat, at).seed)]
        mines = mines or planted(self.state.fields[seat]) * (not (said.is_clipped or self.scripted))
        plot = mines[0] if len(mines) == 1 and not said.of(vocabulary.numbers()) else self.point.plot(said)
        return moves.Dig(seat, plot, said.maybe(self.words.seeds) or mine_on(self.state, seat, plot))

    def reveal(self, said: Said) -> Action:
        seat, plot = said.one(self.words.players), self.point.plot(said)
        seed = self.point.seed(said, seat, plot)
        turns_it_up = said.verb and said.verb.text.lower() != said.verb.label and not (said.is_clipped or self.scripted)
        if turns_it_up and seat == self.turn and seed and not self.state.defs.is_mine(seed):
            return moves.Harvest(seat, plot, seed=seed)
        return moves.Reveal(seat, plot, seed)

    def fix(self, said: Said) -> list[Action]:
        counted = said.of(keywords("leaves")) and said.of(vocabulary.numbers())[1:]
        stated = counted or said.mentions(keywords("is_empty"))
        stated = stated and not said.has_a_deed
        if not (said.verb or (stated and said.of(self.words.players) and not said.is_clipped)):
            raise Unreadable("typing.no_command")
        seat, part = said.one(self.words.players), said.maybe(keywords("plot", "pile"))
        seeds, numbers = said.of(self.words.seeds), said.of(vocabulary.numbers())
        if part == "pile":
            if not seeds:
                raise missing(self.words.seeds)
            counts = said.numbers(*["typing.what.count"] * len(seeds))
            return [FixWon(seat, *pair) for pair in zip(said.all(self.words.seeds), counts, strict=True)]
        if bare := said.maybe(keywords("empty", "dug")):
            # Dug up in an earlier turn, it is closed for one more; in this turn, for two.
            return [FixPlot(seat, self.point.plot(said), None, 0 if bare == "empty" else 2 if seat == self.turn else 1)]
        plot, leaves = said.numbers(PLOT, "zhaicai_typing.what.leaves")
        unit = said.beside(numbers[0], 1)
        if unit and unit.slot is keywords("leaves") and said.beside(unit, 1) != numbers[1]:
            plot, leaves = leaves, plot
        old, yanked = self.state.fields[seat][self.point.numbered(plot)] or Plant(), bool(said.of(keywords("yanked")))
        seed = "" if said.of(keywords("hidden")) else said.maybe(self.words.seeds)
        plant = Plant(old.seed if seed is None else seed, leaves, yanked or (seed is None and old.yanked))
        return [FixPlot(seat, plot - 1, plant)]
