"""A game's goal, its result, and what to play next, each in whole sentences."""

from ...engine import Game
from ...engine.games.decrypto.variants import VARIANTS
from ...engine.languages import language_of
from ...engine.messages import say
from .coach import Settings, player_seat, player_view
from .debrief import Debrief
from .results import Suggestion

# By whether the player intercepts, and whether the two kinds of token add up.
_GOALS = {
    (False, True): say(
        "Survive {rounds} rounds. The interceptor takes a token for each code that it"
        " intercepts, and for each that your teammate misreads. Two tokens, and you "
        "lose."
    ),
    (False, False): say(
        "Survive {rounds} rounds. You lose if two codes are intercepted, or if your "
        "teammate misreads two."
    ),
    (True, True): say(
        "Take two tokens within {rounds} rounds. You get one for each code that you "
        "intercept, and one for each that the bots misread."
    ),
    (True, False): say(
        "Intercept two codes within {rounds} rounds. You also win if the bots misread two."
    ),
}
# By whether the player intercepts, and the ending.
_ENDINGS = {
    (False, "survived"): say("Your team lasted all {rounds} rounds."),
    (False, "interceptions"): say("Two of your codes were intercepted."),
    (False, "miscommunications"): say("Your teammate misread two codes."),
    (False, "both"): say("Your codes were both misread and intercepted."),
    (True, "survived"): say("The bots lasted all {rounds} rounds."),
    (True, "interceptions"): say("You intercepted two codes."),
    (True, "miscommunications"): say("The bots misread two codes."),
    (True, "both"): say("The bots' codes were both misread and intercepted."),
}
_SUGGESTIONS = {
    "up": say("You have won twice lately at this level. Move up to {level*}."),
    "stay": say("Stay at {level*} until you win two games out of three."),
    "down": say("You have lost three games running at this level. Try {level*} for a while."),
    "other seat": say("You have won twice lately at the top level. Try the other seat."),
}
# By whether a round was misread, and whether it was intercepted.
_MARKS = {(False, False): "✅", (True, False): "❓", (False, True): "👀", (True, True): "💥"}


def describe_goal(variant: str, reverse: bool) -> str:
    facts = VARIANTS[variant]
    return say(_GOALS[reverse, facts.tokens_add_up], rounds=facts.rounds)


def describe_ending(reverse: bool, ending: str, rounds: int) -> str:
    return say(_ENDINGS.get((reverse, ending), say("A seat forfeited.")), rounds=rounds)


def describe_result(debrief: Debrief) -> str:
    verdict = say("You win.") if debrief.won else say("You lose.")
    return f"{verdict} {describe_ending(debrief.reverse, debrief.ending, len(debrief.rounds))}"


def describe_suggestion(suggestion: Suggestion) -> str:
    return say(_SUGGESTIONS[suggestion.step], level=suggestion.level)


def shared_result(game: Game) -> str | None:
    """A finished daily deal, with no keyword, code or clue in it."""
    settings, view = Settings.of(game), player_view(game)
    if not (daily := settings.daily) or not game.outcome:
        return None
    language = language_of(view.options.language).own_name
    deck = f"{language} #{daily.deck}" if daily.own_deck else language
    return "\n".join(
        (
            say(
                "Cluesmith {day} · {deck} · {level*}",
                day=daily.day,
                deck=deck,
                level=settings.level,
            ),
            "".join(_MARKS[sent.miscommunicated, sent.caught] for sent in view.history),
            say("I lasted all {rounds} rounds.", rounds=view.rounds)
            if game.outcome.winner == player_seat(game).team
            else say(
                "I lost in round {round} of {rounds}.", round=len(view.history), rounds=view.rounds
            ),
        )
    )
