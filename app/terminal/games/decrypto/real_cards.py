"""The prompts for Decrypto with real cards."""

from random import SystemRandom

from .....agents import Agent, CodeAnswer
from .....agents.chances import percent
from .....engine import ActionError, InputError
from .....engine.actions import Code, checked_text
from .....engine.codes import CODES, format_code, parse_code
from .....engine.variants import Variant
from ....companion import parse_cards
from ....companion.games.decrypto import DecryptoCompanion
from ...drawing import quoted
from ...hints import scored
from ...loading import Loading
from ...per_game import RealCards
from ...screen import Screen, Undo
from .sheets import sheet

_HELP = (
    "intercept: type the other team's clues, and the bot guesses their code.",
    "decode: type your own team's clues, and the bot guesses your code.",
    "encrypt: the bot gives your team's clues.",
    "/correct 2 = WORD mends the keyword in slot 2.",
    "notes shows the note sheets, and keywords the bot's guess at theirs.",
)
_VERDICTS = {
    "won": "Your team wins.",
    "lost": "The other team wins.",
    "tiebreak": "Tokens are level, so each team now guesses the other's keywords.",
    None: "",
}


class DecryptoRealCards(RealCards[DecryptoCompanion]):
    jobs = ("decrypto",)
    ends_with_secrets = False

    def set_up(self, screen: Screen, job: str, variant: Variant) -> DecryptoCompanion:
        screen.say(
            "Type your four keywords in slot order, with commas. To only intercept, press Enter."
        )
        screen.holds_secrets = True

        def read(line: str) -> DecryptoCompanion:
            words = parse_cards(line)
            return DecryptoCompanion.start(words[0].split() if len(words) == 1 else words)

        companion = screen.ask("Keywords:", read, free_text=True, secret=True)
        screen.holds_secrets = companion.keywords is not None
        screen.hide_secrets()
        return companion

    def cards(self, companion: DecryptoCompanion) -> tuple[str, ...]:
        return companion.keywords or ()

    def help(self, companion: DecryptoCompanion) -> tuple[str, ...]:
        return _HELP

    def step(
        self, screen: Screen, companion: DecryptoCompanion, bot: Loading[Agent]
    ) -> DecryptoCompanion:
        own, other = companion.tokens.own, companion.tokens.opponent
        screen.heading(f"Codes so far: ours {len(companion.ours)}, theirs {len(companion.theirs)}")
        screen.say(
            f"Interceptions: us {own.interceptions}, them {other.interceptions}. "
            f"Miscommunications: us {own.miscommunications}, them {other.miscommunications}.",
            "dim",
        )
        job = next(iter(screen.drafts.get("job")), None) or _ask_job(screen, companion)
        screen.drafts.put("job", [job] if job not in ("notes", "keywords") else [])
        try:
            match job:
                case "intercept":
                    return _intercept(screen, companion, bot)
                case "decode":
                    return _decode(screen, companion, bot)
                case "encrypt":
                    return _encrypt(screen, companion, bot)
                case "keywords":
                    _show_keywords(screen, companion, bot)
                case _:
                    for name, history in (("Theirs", companion.theirs), ("Ours", companion.ours)):
                        screen.say(f"{name}:" if history else f"{name}: nothing yet.", "bold")
                        screen.show(*[sheet(history, None)] * bool(history))
        except Undo:
            clues = screen.drafts.get("clues")
            screen.drafts.put("clues", clues[:-1])
            screen.drafts.put("job", [job] if clues else [])
            screen.say(f"Clue {len(clues)} is taken back." if clues else "Taken back.", "yellow")
        except (ActionError, InputError):
            screen.drafts.put("job", [])
            screen.drafts.put("clues", [])
            raise
        return companion

    def correct(
        self, screen: Screen, companion: DecryptoCompanion, card: str, right: str
    ) -> DecryptoCompanion:
        screen.holds_secrets = True
        screen.hide_secrets()
        return companion.correct(card, right)

    def say_result(self, screen: Screen, companion: DecryptoCompanion) -> None:
        screen.say(_VERDICTS[companion.verdict], "bold")
        if not (companion.ours and companion.theirs):
            screen.say("That counts one team's codes only, since the bot followed no others.")

    def show_secrets(
        self, screen: Screen, companion: DecryptoCompanion, bot: Loading[Agent]
    ) -> None:
        if companion.theirs:
            _show_keywords(screen, companion, bot)
        if companion.verdict == "tiebreak" and screen.interactive:
            own, other = (
                int(screen.choose(f"How many keywords did {team} name?", list("01234")))
                for team in ("your team", "they")
            )
            verdict = "won" if own > other else "lost"
            screen.say("The teams share the win." if own == other else _VERDICTS[verdict], "bold")


def _ask_job(screen: Screen, companion: DecryptoCompanion) -> str:
    """Within a round, it says whose code is due, and questions the other team's."""
    jobs = [
        "intercept",
        *(("decode", "encrypt") if companion.keywords else ()),
        "notes",
        "keywords",
    ]
    due = companion.due if companion.keywords else None
    if due:
        screen.say("Your team's code is next." if due == "own" else "Their code is next.", "bold")
    while True:
        job = screen.choose(f"{', '.join(jobs[:-1]).capitalize()} or {jobs[-1]}?", jobs)
        sender = {"intercept": "opponent", "decode": "own", "encrypt": "own"}.get(job)
        early = screen.interactive and due and sender and sender != due
        if not early or screen.confirm("That team has sent this round's code. Go on anyway?"):
            return job


def _show_keywords(screen: Screen, companion: DecryptoCompanion, bot: Loading[Agent]) -> None:
    with screen.busy("The bot is thinking"):
        answer = companion.their_keywords(bot.get())
    screen.say("The bot's guess at their keywords:", "bold")
    for at, word in enumerate(answer.keywords):
        heard = any(at + 1 in past.code for past in companion.theirs)
        held = answer.beliefs[at] if answer.beliefs else ()
        guess = scored([s for s in held if s.word == word]) or word.upper()
        if others := [s for s in held if s.word != word][:2]:
            guess += f" (or {scored(others)})"
        screen.say(f"{at + 1} {guess if heard else '(no clue yet)'}", indent=2)


def _intercept(
    screen: Screen, companion: DecryptoCompanion, bot: Loading[Agent]
) -> DecryptoCompanion:
    companion.require_room("opponent")
    clues, guess = _ask_clues(screen, "Their"), None
    if companion.interceptable("opponent"):
        with screen.busy("The bot is thinking"):
            answer = companion.intercept(bot.get(), clues)
        guess = _announce(screen, "intercepts", answer, clues)
    else:
        screen.say("Nobody intercepts in round 1.", "dim")
    code = screen.ask("The code was:", parse_code)
    decoded = _ask_code(screen, "Their own guess (Enter if right):") or code
    if guess:
        guess = _ask_code(screen, "Your team's guess (Enter if the bot's):") or guess
    return companion.reveal("opponent", clues, code, decoded=decoded, intercepted=guess)


def _decode(screen: Screen, companion: DecryptoCompanion, bot: Loading[Agent]) -> DecryptoCompanion:
    companion.require_room("own")
    clues = _ask_clues(screen, "Our")
    with screen.busy("The bot is thinking"):
        answer = companion.decode(bot.get(), clues)
    guess = _announce(screen, "decodes", answer, clues)
    code = screen.ask("The code was:", parse_code)
    guess = _ask_code(screen, "Your team's guess (Enter if the bot's):") or guess
    return _file_ours(screen, companion, clues, code, guess)


def _encrypt(
    screen: Screen, companion: DecryptoCompanion, bot: Loading[Agent]
) -> DecryptoCompanion:
    companion.require_room("own")
    if not screen.drafts.get("encrypted"):  # Its clues may have been read out already.
        screen.drafts.put("encrypted", _write_clues(screen, companion, bot))
    digits, *written = screen.drafts.get("encrypted")
    code, clues = parse_code(digits), tuple(written)
    screen.say(f"Clues: {quoted(clues)}", "bold green")
    guess = screen.ask("Your team's guess, once both teams have locked theirs:", parse_code)
    screen.say(f"The code was {format_code(code)}.", "bold")
    return _file_ours(screen, companion, clues, code, guess)


def _write_clues(screen: Screen, companion: DecryptoCompanion, bot: Loading[Agent]) -> list[str]:
    """The code, and then its clues."""
    rng = SystemRandom()
    screen.holds_secrets = True
    try:
        typed = _ask_code(screen, "The code card (Enter: the bot draws in secret):", secret=True)
        screen.holds_secrets = typed is not None
    finally:
        screen.hide_secrets()
    code = typed or rng.choice(CODES)
    with screen.busy("The bot is thinking"):
        return [format_code(code), *companion.encrypt(bot.get(), code, rng.getrandbits(48)).clues]


def _file_ours(
    screen: Screen, companion: DecryptoCompanion, clues: tuple[str, ...], code: Code, decoded: Code
) -> DecryptoCompanion:
    prompt = "Their interception (Enter if wrong):"
    theirs = _ask_code(screen, prompt) if companion.interceptable("own") else None
    return companion.reveal("own", clues, code, decoded=decoded, intercepted=theirs)


def _ask_clues(screen: Screen, whose: str) -> tuple[str, ...]:
    def clue(line: str) -> str:
        if not line:
            raise InputError("Type the clue as it was read, or - if it was left blank.")
        return "" if line == "-" else checked_text(line)

    clues = screen.drafts.get("clues")
    for at, earlier in enumerate(clues, 1):
        screen.say(f"{whose} clue {at} of 3: {earlier}")
    while len(clues) < 3:
        typed = screen.ask(f"{whose} clue {len(clues) + 1} of 3:", clue, free_text=True)
        parts = [part.strip() for part in typed.split(";" if ";" in typed else ",")]
        # One clue may have commas of its own, as "red, white, and blue" has.
        three = not clues and len(parts) == 3 and all(parts)
        clues += (
            map(clue, parts) if three and screen.confirm("Is that all three clues?") else [typed]
        )
        screen.drafts.put("clues", clues)
    return tuple(clues)


def _ask_code(screen: Screen, prompt: str, secret: bool = False) -> Code | None:
    return screen.ask(prompt, lambda line: parse_code(line) if line else None, secret=secret)


def _announce(screen: Screen, verb: str, answer: CodeAnswer, clues: tuple[str, ...]) -> Code:
    screen.say(f"The bot {verb} {format_code(answer.code)}.", "bold green")
    if best := (answer.ranking or ())[:3]:
        chances = ", ".join(f"{format_code(c.code)} {percent(c.p)}" for c in best)
        screen.say(f"Likeliest: {chances}", "dim")
    # The rest of what it does not know may be our keywords, and the other team may be looking.
    if unread := [text for text in answer.unknown or () if text in " ".join(clues)]:
        screen.say(f"It could make nothing of {quoted(unread)}.", "yellow")
    return answer.code
