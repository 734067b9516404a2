"""The prompts of Codenames, worded from the variant's facts."""

from .....engine.games.codenames.variants import VARIANTS, CodenamesVariant
from .....engine.languages import language_of
from .....engine.text import tidy
from ....asides import EndRequest
from ....requests import ClueRequest, CoverRequest, GuessRequest, PastTurn, Revealed
from ..wording import Prompt, listed

BoardRequest = ClueRequest | CoverRequest | GuessRequest

_KEY = "own opponent bystander assassin history"
PLACEHOLDERS = {
    "codenames": "variant goal clue_rule cards identities misses off_limits details",
    "clue": _KEY,
    "cover": f"{_KEY} choices",
    "guess": "board clue number found most history",
}

_PICTURES = (
    "Each card is a picture of two things, and is written as their emoji and their names. "
    "The names stand for the card wherever a word is asked for."
)


def prompt(request: BoardRequest) -> Prompt:
    fields = board_fields(request) | _rules(VARIANTS[request.variant])
    fields["history"] = listed(map(_told, request.history), "\n")
    return Prompt("codenames", request.ask, fields)


def secrets(request: EndRequest) -> str:
    names = {"own": "Your team's", "opponent": "Opposing"}
    names |= {"bystander": "Bystanders", "assassin": "Assassin"}
    key = [
        f"{name}: {listed(card.word for card in request.key or () if card.was == side)}"
        for side, name in names.items()
    ]
    return "\n".join([*key, *(_told(t) for t in request.history if isinstance(t, PastTurn))])


def board_fields(request: BoardRequest) -> dict[str, object]:
    """The cards, the clue in play, and what a clue may be."""
    extras = {"multi_word": "a name or compound of several words", "hyphens": "a hyphenated word"}
    shapes = [
        f"one {language_of(request.language).name} word",
        *(extras[o] for o in request.options if o in extras),
    ]
    repeats = " A clue that was given before is illegal." * ("no_repeats" in request.options)
    fields: dict[str, object] = {"clue_rule": f"A clue is {', or '.join(shapes)}.{repeats}"}
    if isinstance(request, GuessRequest):
        return fields | {
            "board": listed(request.board),
            "clue": tidy(request.clue),
            "number": request.number,
            "found": listed(request.found),
            "most": request.most_guesses,
        }
    for name in ("own", "opponent", "bystander", "assassin", "choices"):
        fields[name] = listed(getattr(request, name, ()))
    return fields


def _rules(variant: CodenamesVariant) -> dict[str, str]:
    pictures, assassins = variant.deck == "pictures", variant.key.assassins
    if variant.has_rivals:
        goal = "The first team to find all its agents wins."
    elif variant.covers_each_turn:
        goal = "Find all your agents before the opposing ones run out: one goes after each turn."
    else:
        goal = "The other team never moves. Find all your agents in as few turns as you can."
    # These go with the goal, so that a user's own codenames.txt gets them too.
    notes = [*["This game has no assassin."] * (not assassins), *[_PICTURES] * pictures]
    assassin = "the assassin" if assassins == 1 else "an assassin"
    return {
        "goal": " ".join([goal, *notes]),
        "details": _details(variant),
        "cards": "Pictures" if pictures else "Words",
        "identities": "one of your team's agents, an opposing agent"
        + (f", a bystander or {assassin}" if assassins else " or a bystander"),
        "misses": "A bystander or an opposing agent ends the turn"
        + (f", and {assassin} loses the game." if assassins else "."),
        "off_limits": "It may name something that is pictured."
        if pictures
        else "It may not be a word on the table, a form of one, "
        "or a compound that shares a part with one.",
    }


def _details(variant: CodenamesVariant) -> str:
    key = variant.key
    text = (
        f"Of the {variant.cards} cards, {key.starting} are agents of the team that starts, "
        f"{key.second} are the other team's and {key.bystanders} are bystanders. "
        "A touched card is shown and leaves the table. The guesser makes at least one guess, and "
        "may then stop. After the number 0, or unlimited, there is no limit on guesses. "
    )
    if variant.has_rivals:
        return text + (
            "The teams take turns, and a team also wins if its rivals touch its last agent. "
            "After an illegal clue, the rival spymaster takes one of their own agents off the "
            f"table. After {variant.rounds} turns in all the game is a draw."
        )
    if variant.covers_each_turn:
        return text + (
            "Your team starts, and your spymaster chooses which opposing agent goes. A win scores "
            "the opposing agents that are left, and a loss scores 0. A higher score is better."
        )
    return text + (
        "Your team starts, and your score is the number of turns that it takes: lower is better. "
        f"You lose if you touch every opposing agent, or have not finished in {variant.rounds} "
        f"turns. Any loss scores {variant.rounds}."
    )


def _told(turn: PastTurn) -> str:
    team = "Your team" if turn.team == "own" else "The opponents"
    if turn.clue is None:
        word = turn.covered.word if isinstance(turn.covered, Revealed) else turn.covered
        return f"{team} covered {word or 'nothing'} without a guess."
    sides = {"own": "yours", "opponent": "opposing"}
    guesses = listed(f"{g.word} ({sides.get(g.was, g.was)})" for g in turn.guesses)
    result = "It was illegal." if turn.illegal else f"Guessed: {guesses}"
    return f"{team}: {turn.clue} {'' if turn.number is None else turn.number}. {result}"
