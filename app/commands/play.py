from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated

from typer import Argument, Option

from .options import (
    BlockOption,
    ColumnOption,
    LanguageOption,
    LexiconOption,
    PackOption,
    WordsOption,
    read_block,
    read_deck,
    read_language,
)
from .saving import LoadOption, ResumeOption, SaveOption, SeedOption


def play(
    name: Annotated[str, Argument(metavar="GAME", help="codenames, duet or decrypto.")],
    variant: Annotated[
        str | None,
        Option(
            metavar="NAME",
            help="classic, co-op, single-team, pictures or family; "
            "standard, three-player or benchmark.",
        ),
    ] = None,
    seats: Annotated[
        list[str] | None,
        Option(
            "--seat",
            metavar="SEAT",
            help="Once for each person: spymaster, blue-guesser, white, interceptor, north "
            "and so on; or all.",
        ),
    ] = None,
    agent: Annotated[
        str | None, Option(metavar="SPEC", help="The bots, such as default,style=bold.")
    ] = None,
    opponent_level: Annotated[
        str | None,
        Option(
            "--level",
            "--opponent-level",
            metavar="LEVEL",
            help="Of the bots that oppose you: easy, normal (the default) or expert.",
        ),
    ] = None,
    partner_level: Annotated[
        str | None,
        Option(
            metavar="LEVEL", help="Of the bots on your side: easy, normal or expert (the default)."
        ),
    ] = None,
    options: Annotated[
        list[str] | None,
        Option("--option", metavar="NAME", help="A house option, such as no-repeats or tokens=10."),
    ] = None,
    resume: ResumeOption = False,
    save: SaveOption = None,
    load: LoadOption = None,
    seed: SeedOption = None,
    language: LanguageOption = None,
    words: WordsOption = None,
    column: ColumnOption = None,
    pack: PackOption = None,
    lexicon: LexiconOption = None,
    block: BlockOption = None,
) -> None:
    """Play Codenames, Duet or Decrypto in any seat, with bots in the rest."""
    from ...agents import Agent, make_agent
    from ...engine import Game, InputError, Options, Seat, deal
    from ...engine.languages import language_of
    from ...engine.options import RANGES
    from ...engine.rules import variant_of
    from ..terminal.loading import Loading
    from ..terminal.own_deck import draw_unseen, warn_of_unknown
    from ..terminal.per_game import play_of
    from ..terminal.play_game import TerminalHost
    from ..terminal.players import Players, read_saved_game
    from ..terminal.saves import SaveFile, SaveOptions
    from ..terminal.screen import Screen
    from ..terminal.seating import Seating

    name, screen, blocked = name.lower(), Screen(), read_block(block)
    chosen, spoken = variant_of(name, variant), read_language(language)
    saves = SaveFile(screen, f"play {name}", SaveOptions(save, resume, load, language))
    if game := saves.restore(lambda text: read_saved_game(text, name)):
        players = Players.of(game)
    else:
        house = replace(Options.parse(options or []), language=spoken)
        for option in RANGES:
            if getattr(house, option) is not None and option not in chosen.options:
                raise InputError(f"{name} has no option {option}")
        deck = read_deck(words, column, pack, chosen.cards)
        warn_of_unknown(screen, deck, lexicon, house.language)
        if seed is None:  # A seed must give its one deal, whatever was played before.
            deck = draw_unseen(deck or language_of(house.language).deck(chosen.deck), chosen.cards)
        dealt = deal(name, chosen.name, words=deck, options=house, seed=seed)
        game, players = Game.start(play_of(name).prepare(dealt, seats or [])), Players()
    setup = game.setup
    seating = Seating.parse(seats or players.seats, setup)
    if opponent_level and all(seating.plays_with_people(setup, seat) for seat in setup.seats):
        raise InputError("no bot opposes you in this game: --partner-level sets your partner's")
    players = players.changed(seating, agent, partner_level, opponent_level)

    def make_bots() -> Mapping[Seat, Agent]:
        specs = {seat: players.spec_for(setup, seat) for seat in setup.seats}
        made = {
            spec: make_agent(spec, lexicon=lexicon, block=blocked) for spec in {*specs.values()}
        }
        return {seat: made[spec] for seat, spec in specs.items()}

    with saves.leaving_cleanly():
        TerminalHost(screen, game, players, Loading(make_bots, lexicon), seed).run(saves)
