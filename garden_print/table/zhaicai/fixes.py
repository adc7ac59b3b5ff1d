"""`fix` at a table of Zhaicai."""

from garden_print.games.zhaicai.fixes import fix_plot, fix_won
from garden_print.games.zhaicai.state import Plant
from garden_print.table.mode import Play
from garden_print.table.names import Names
from garden_print.table.words import Words, keyword_spellings, keywords


def fix(names: Names, play: Play, words: Words) -> None:
    seat = words.pick(names.seats)
    if words.at_number() or words.says("plot"):
        _fix_plot(names, play, words, seat)
        return
    words.says("pile")
    first = True
    while first or words:
        seed, count, first = words.pick(names.choices("seed", play.rules.defs.seeds)), words.number("count"), False
        play.fixed(fix_won(play.state, seat, seed, count), "fixed_won", seat, seed=seed, count=count)


def _fix_plot(names: Names, play: Play, words: Words, seat: int) -> None:
    plot = words.spot("plot", len(play.rules.defs.fertility))
    if bare := words.maybe(keywords("empty", "dug")):
        # Dug up in an earlier turn, it is closed for one more; in this turn, for two.
        dug = 0 if bare == "empty" else 2 if seat == play.state.turn else 1
        play.fixed(fix_plot(play.state, seat, plot, None, dug), f"fixed_{bare}", seat, plot=plot)
        return
    plant = (play.state.fields[seat][plot] or Plant())._replace(leaves=words.number("leaves"))
    if words:
        yanked = words.says("yanked")
        seeds = names.choices("seed", play.rules.defs.seeds).add("", *keyword_spellings("hidden"))
        seed = words.optional(seeds)
        yanked = yanked or words.maybe(keywords("yanked")) is not None
        plant = Plant(plant.seed if seed is None else seed, plant.leaves, yanked)
    state = fix_plot(play.state, seat, plot, plant)
    play.fixed(state, "fixed_plot", seat, plot=plot, leaves=plant.leaves)
