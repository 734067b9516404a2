"""`cluesmith practice`: the game."""

from ...agents.chances import percent
from ...engine import DecryptoView, Game, GuessCode, dump_record, load_record
from ...engine.codes import format_code, parse_code
from ..practice import (
    LEVELS,
    Coach,
    RoundReport,
    Settings,
    debrief,
    describe_goal,
    player_view,
    round_reports,
    shared_result,
)
from ..practice.results import keep_result, read_results
from ..practice.rounds import Reading
from .drawing import quoted
from .games.decrypto.clue_prompts import ask_transmission
from .games.decrypto.sheets import sheet
from .loading import Loading
from .own_deck import offer_notes
from .practice_reports import show_debrief, show_shared, show_suggestion
from .saves import SaveFile, data_folder, require_pack
from .screen import Screen, Undo
from .unread_clues import still_wanted

_ENCRYPTING = (
    "Give a clue for each digit of the code: a word, a name or a phrase. Your teammate knows the "
    "keywords; the interceptor knows only the earlier clues."
)
_INTERCEPTING = "Match each new clue to a slot of the note sheet, and type the code, such as 314."


def read_practice(text: str) -> Game:
    game = load_record(text)
    Settings.of(game)
    require_pack(game.setup.options.language)
    return game


def run_practice(
    screen: Screen, saves: SaveFile, game: Game, coach: Loading[Coach], seed: int | None
) -> None:
    settings = Settings.of(game)
    level = LEVELS[settings.level]
    screen.help = (
        describe_goal(game.setup.variant, settings.reverse),
        _INTERCEPTING if settings.reverse else _ENCRYPTING,
        level.about_reverse if settings.reverse else level.about,
    )
    screen.say(f"Decrypto practice, level {level.name}", "bold")
    if settings.daily:
        screen.say(f"This is the daily deal of {settings.daily.day}.", "bold")
    for line in screen.help:
        screen.say(line)
    screen.say("/help lists the commands. The game is saved as you go.", "dim")
    if notes := player_view(game).about:
        offer_notes(screen, lambda: notes)
    told = len(player_view(game).history)
    while True:
        saves.keep(dump_record(game))
        view = player_view(game)
        for report in round_reports(game)[told:]:
            _show_round(screen, report, settings.reverse)
        told = len(view.history)
        if game.outcome:
            break
        if view.seat in game.waiting:
            after = _take_turn(screen, game, view)
            if settings.reverse or still_wanted(screen, game, after.moves[-1], coach.get().agent()):
                game = after
        else:
            with screen.busy("The bots are thinking"):
                game = coach.get().advance(game, seed=seed)
    try:
        keep_result(game, data_folder() / "practice")
    except OSError as error:
        screen.say(f"The result could not be kept: {error}", "yellow")
    with screen.busy("Working out the debrief"):
        findings = debrief(game, coach.get())
    show_debrief(screen, findings)
    show_suggestion(screen, read_results(data_folder() / "practice")[0])
    if shared := shared_result(game):
        show_shared(screen, shared)
    saves.finish(archive=True)


def _take_turn(screen: Screen, game: Game, view: DecryptoView) -> Game:
    caught, fumbled = view.tokens["black"].interceptions, view.tokens["white"].miscommunications
    screen.heading(f"Round {view.round} of {view.rounds}: {caught} intercepted, {fumbled} misread")
    screen.show(sheet(view.history, view.keywords.get("white")), "")
    while True:
        try:
            if view.current is None:
                return game.play(view.seat, ask_transmission(screen, view, may_insist=False))
            screen.say(f"Their clues: {quoted(view.current.clues)}", "bold")
            return game.play(view.seat, GuessCode(screen.ask("Your interception:", parse_code)))
        except Undo:
            screen.say("In practice, a round that has been revealed stands.", "yellow", indent=2)


def _show_round(screen: Screen, report: RoundReport, reverse: bool) -> None:
    screen.say()
    if reverse:
        code = format_code(report.code)
        screen.say(f"Round {report.round}: {quoted(report.clues)} meant {code}.")
    decoder, spy = ("Their decoder", "You") if reverse else ("Your teammate", "The interceptor")
    mate, other = report.teammate, report.interceptor
    _show_reading(screen, decoder, mate, "decoded" if mate.right else "MISREAD", reverse)
    if other is None:
        screen.say("Nobody intercepts in round 1.", "dim")
    else:
        _show_reading(screen, spy, other, "INTERCEPTED" if other.right else "missed", not reverse)
    if mate.unknown:
        screen.say(f"{decoder} could make nothing of {quoted(mate.unknown)}.", "yellow")


def _show_reading(screen: Screen, who: str, read: Reading, fate: str, opposing: bool) -> None:
    sure = "" if read.sure is None else f", {percent(read.sure)} sure"
    line = f"{who} guessed {format_code(read.guess)}{sure}: {fate}."
    if not read.right and read.on_code is not None:
        hunch = " It played a hunch." if read.on_code > (read.sure or 0) else ""
        line += f" The true code got {percent(read.on_code)}.{hunch}"
    screen.say(line, "red" if read.right == opposing else "green")
