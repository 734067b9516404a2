import gc
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path
from threading import Thread
from typing import Annotated

from typer import Option

from .options import (
    BlockOption,
    ColumnOption,
    HostOption,
    LanguageOption,
    LexiconOption,
    PackOption,
    PatienceOption,
    PortOption,
    WordsOption,
    read_block,
    read_deck,
    read_language,
)


def serve(
    host: HostOption = "127.0.0.1",
    port: PortOption = 8000,
    data: Annotated[
        Path | None,
        Option("--data", metavar="DIR", help="Where rooms are kept. Without it, your data folder."),
    ] = None,
    words: WordsOption = None,
    column: ColumnOption = None,
    pack: PackOption = None,
    language: LanguageOption = None,
    lexicon: LexiconOption = None,
    block: BlockOption = None,
    agents: Annotated[
        list[str] | None,
        Option("--agent", metavar="[NAME=]SPEC", help="Seat this agent. Give it once for each."),
    ] = None,
    patience: PatienceOption = 120,
) -> None:
    """Host rooms in the browser, where bots fill the empty seats."""
    from platformdirs import user_data_path

    from ...agents.making import make_agent
    from ...embeddings.coverage import other_language
    from ...engine.rules import all_variants
    from ..practice import Coach
    from ..terminal.own_deck import warn_of_unknown
    from ..terminal.screen import Screen
    from ..web.addresses import link_to, listen
    from ..web.bots import Bots
    from ..web.guests import Guests, named_specs
    from ..web.limits import Limits
    from ..web.rooms.hub import Hub
    from ..web.server import make_server
    from ..web.store import Store

    largest = max(variant.cards for variant in all_variants().values() if variant.deck == "words")
    own = read_deck(words, column, pack, largest)
    plainly = other_language(own) if own and language is None else None
    code = plainly.code if plainly else read_language(language)
    warn_of_unknown(Screen(), own, lexicon, code)
    coach = Coach(lexicon, read_block(block))
    make = partial(make_agent, lexicon=lexicon, block=coach.block)
    guests = Guests(named_specs(agents or ()), make, patience)
    bots = Bots(coach.agent, lexicon=lexicon, guests=guests)
    bots.agent("default,style=balanced")  # A bad --lexicon fails now, not in the first game.
    with listen(host, port) as listener:
        store = Store(data or user_data_path("cluesmith", appauthor=False) / "web")
        link, shared = link_to(listener)
        hub = Hub(store, bots, own or (), Limits(), code if own or language else None)
        server = make_server(hub, coach, shared)
        Thread(target=warm_up, args=(lexicon,), daemon=True).start()
        _invite(link, shared)
        sys.setswitchinterval(0.001)  # A thinking bot gives way to the rooms' messages sooner.
        with suppress(KeyboardInterrupt):
            server.run([listener])


def warm_up(lexicon: Path | None) -> None:
    from ...embeddings import load_lexicon
    from ...engine import judge_codenames_clue

    judge_codenames_clue("mice", ["mouse"])  # The referee loads its table of word forms.
    load_lexicon(lexicon).warm_up()
    gc.freeze()  # All this stays for good, and sweeping it would pause every room.


def _invite(link: str, shared: list[str]) -> None:
    import segno

    print(f"Cluesmith is at {link}")
    with suppress(UnicodeEncodeError):
        segno.make_qr(link).terminal(compact=True, border=2)
    for other in shared[1:]:
        print(f"If phones cannot open that, try {other}")
    if not shared:
        print("Only this computer can reach it. To let phones in, start it with --host 0.0.0.0.")
    print("Ctrl-C stops it. Rooms are kept.", flush=True)
