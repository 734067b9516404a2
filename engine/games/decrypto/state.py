"""A game of Decrypto, and what each seat sees of it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import permutations
from typing import Literal, Self

from ... import actions as act
from ...cards import cards_named
from ...codes import checked_code
from ...decks import Notes, notes_for
from ...errors import GameOver, IllegalClue, OutOfTurn
from ...messages import say
from ...options import Options
from ...referee import Verdict, judge_decrypto_clue, same_word
from ...seats import CLOCK, HOST, Ending, Outcome, Seat, Team, opponent
from .rounds import Tokens, ending
from .setup import DecryptoSetup

Phase = Literal["encrypt", "guess", "challenge", "tiebreak", "over"]

# The referee's own reason can name a keyword, so other seats get this one.
PUBLIC_PENALTY_REASON = say("an illegal clue")


@dataclass(frozen=True, slots=True)
class Transmission:
    """In a view, a code or a guess that the seat may not know yet is None."""

    team: Team
    round: int
    clues: tuple[str, ...]
    code: act.Code | None
    interceptable: bool
    decoded: act.Code | None = None
    intercepted: act.Code | None = None
    illegal: str | None = None  # why it took the penalty
    insisted: bool = False
    challenged: bool = False
    timed_out: bool = False

    @property
    def miscommunicated(self) -> bool:
        """For a revealed transmission: whether it cost a token."""
        return self.illegal is not None or self.decoded != self.code

    @property
    def caught(self) -> bool:
        """For a revealed transmission: whether it gave the opponents a token."""
        return self.intercepted is not None and self.intercepted == self.code


@dataclass(frozen=True, slots=True)
class DecryptoView:
    seat: Seat
    variant: str
    options: Options
    phase: Phase
    round: int
    rounds: int
    waiting: tuple[Seat, ...]
    keywords: dict[Team, tuple[str, ...]]  # the seat's own; everyone's at the end
    code: act.Code | None  # for the encryptor, until it is revealed
    written: tuple[str, ...] | None  # the encryptor's clues, until they are revealed
    current: Transmission | None  # the clues being read
    history: tuple[Transmission, ...]
    tokens: dict[Team, Tokens]
    used: tuple[str, ...]  # clues that this seat's team may not repeat
    can_challenge: bool
    keyword_guesses: dict[Team, tuple[str, ...]]
    outcome: Outcome | None
    game: Literal["decrypto"] = "decrypto"
    about: Notes = field(default_factory=dict)  # of `keywords` alone


def judge_transmission(
    clues: Sequence[str], keywords: Sequence[str], used: Sequence[str], language: str
) -> list[Verdict]:
    """A verdict for each clue. A clue may not repeat an earlier one of the three either."""
    return [
        judge_decrypto_clue(clue, keywords, used=[*used, *clues[:at]], language=language)
        for at, clue in enumerate(clues)
    ]


def count_keywords(guesses: Sequence[str], keywords: Sequence[str], options: Options) -> int:
    """How many of the tiebreak's guesses are right. Each keyword, and each guess, counts once."""

    def right(guess: str, keyword: str) -> bool:
        if cards_named(guess, keywords) == [keyword]:
            return True
        if options.exact_keywords or not guess:
            return False
        return same_word(guess, keyword, options.language)

    orders = [tuple(guesses)] if options.keywords_in_slot else permutations(guesses)
    return max(sum(map(right, order, keywords)) for order in orders)


@dataclass(frozen=True, slots=True)
class DecryptoState:
    setup: DecryptoSetup
    phase: Phase = "encrypt"
    round: int = 1
    pending: tuple[Transmission, ...] = ()  # written but not revealed, White's first
    history: tuple[Transmission, ...] = ()
    keyword_guesses: tuple[tuple[Team, tuple[str, ...], int], ...] = ()  # and how many are right
    outcome: Outcome | None = None

    @property
    def waiting(self) -> tuple[Seat, ...]:
        """The seats that the game waits for, who may move in any order."""
        match self.phase:
            case "encrypt":
                done = {sent.team for sent in self.pending}
                return tuple(Seat(t, "encryptor") for t in self.setup.senders if t not in done)
            case "guess":
                sent = self.pending[0]
                seats = [] if sent.decoded else [Seat(sent.team, "decoder")]
                if sent.interceptable and not sent.intercepted:
                    seats.append(Seat(opponent(sent.team), "interceptor"))
                return tuple(seats)
            case "challenge":
                return (HOST,)
            case "tiebreak":
                done = {team for team, *_ in self.keyword_guesses}
                return tuple(Seat(t, "interceptor") for t in self.setup.teams if t not in done)
        return ()

    def tokens(self, team: Team) -> Tokens:
        return Tokens(
            interceptions=sum(sent.caught for sent in self.history if sent.team != team),
            miscommunications=sum(s.miscommunicated for s in self.history if s.team == team),
        )

    def view(self, seat: Seat) -> DecryptoView:
        setup, over = self.setup, self.phase == "over"
        team = seat.team if seat in setup.seats else None
        code = written = None
        if team and seat.role == "encryptor":
            written = next((sent.clues for sent in self.pending if sent.team == team), None)
            if written or self.phase == "encrypt":
                code = self._code(team)

        def discreet(sent: Transmission) -> Transmission:
            if sent.illegal and sent.team != team and not over:
                return replace(sent, illegal=PUBLIC_PENALTY_REASON)
            return sent

        current = None
        if self.phase in ("guess", "challenge"):
            sent = self.pending[0]
            current = replace(
                discreet(sent),
                code=code if sent.team == team else None,
                decoded=sent.decoded if sent.team == team else None,
                intercepted=sent.intercepted if opponent(sent.team) == team else None,
            )
        keywords = {t: self._keywords(t) for t in setup.senders if over or t == team}
        return DecryptoView(
            seat=seat,
            variant=setup.variant,
            options=setup.options,
            phase=self.phase,
            round=self.round,
            rounds=setup.rounds,
            waiting=self.waiting,
            keywords=keywords,
            code=code,
            written=written,
            current=current,
            history=tuple(map(discreet, self.history)),
            tokens={t: self.tokens(t) for t in setup.teams},
            used=self._used(team),
            can_challenge=team is not None and self._open_to_challenge,
            keyword_guesses={t: words for t, words, _ in self.keyword_guesses if over or t == team},
            outcome=self.outcome,
            about=notes_for((word for words in keywords.values() for word in words), setup.about),
        )

    def call(self, seat: Seat, action: act.Action) -> act.Call | None:
        """The referee's call, if the action needs one."""
        team = action.team if isinstance(action, act.Timeout) else seat.team
        match action:
            case act.Transmit(clues) | act.Timeout(_, clues) if team and self._writing(team):
                clues = act.checked_texts(clues, 3, "clues")
                verdicts = enumerate(
                    judge_transmission(
                        clues, self._keywords(team), self._used(team), self.setup.options.language
                    )
                )
                return act.Call(
                    tuple(
                        act.Refusal(at, v.reason, v.allowable) for at, v in verdicts if not v.legal
                    )
                )
            case act.GuessKeywords(words) if (
                team and self.phase == "tiebreak" and seat in self.waiting
            ):
                words = act.checked_texts(words, 4, "keywords")
                return act.Call(
                    right=count_keywords(words, self._keywords(opponent(team)), self.setup.options)
                )
        return None

    def step(self, seat: Seat, action: act.Action, call: act.Call | None = None) -> Self:
        """The state after an action. Raises an ActionError if it is refused."""
        if self.outcome:
            raise GameOver(say("the game is over"))
        call = call or self.call(seat, action) or act.Call()
        awaited = self.phase if seat in self.waiting else None
        team = seat.team if seat in self.setup.seats else None
        match action, awaited:
            case act.Transmit(clues, insist), "encrypt" if team:
                return self._transmit(self._draft(team, clues), insist, call)
            case act.GuessCode(code), "guess":
                return self._lock(seat, checked_code(code))
            case act.GuessKeywords(words), "tiebreak" if team:
                return self._guess_keywords(team, act.checked_texts(words, 4, "keywords"), call)
            case act.Challenge(), _ if team and self._open_to_challenge:
                return self._with_current(replace(self.pending[0], challenged=True), "challenge")
            case act.Ruling(upheld), "challenge":
                illegal = say("a challenge was upheld") if upheld else None
                return self._with_current(replace(self.pending[0], illegal=illegal), "guess")
            case act.Timeout(late, clues), _ if seat == CLOCK and late and self._writing(late):
                return self._time_out(self._draft(late, clues), call)
            case act.Forfeit(), _ if team:
                return self._finish(opponent(team), "forfeit")
        waiting = " and the ".join(map(str, self.waiting))
        raise OutOfTurn(f"the {seat} cannot do that now: waiting for the {waiting}")

    def _keywords(self, team: Team) -> tuple[str, ...]:
        return self.setup.keywords[self.setup.senders.index(team)]

    def _code(self, team: Team) -> act.Code:
        return self.setup.codes[self.setup.senders.index(team)][self.round - 1]

    def _used(self, team: Team | None) -> tuple[str, ...]:
        own_only = self.setup.options.own_repeats_only
        read = (sent for sent in self.history if sent.team == team or not own_only)
        return tuple(clue for sent in read for clue in sent.clues if clue)

    @property
    def _open_to_challenge(self) -> bool:
        if self.phase != "guess":
            return False
        sent = self.pending[0]
        return not (sent.decoded or sent.intercepted or sent.challenged or sent.illegal)

    def _with_current(self, sent: Transmission, phase: Phase) -> Self:
        return replace(self, pending=(sent, *self.pending[1:]), phase=phase)

    def _writing(self, team: Team) -> bool:
        return Seat(team, "encryptor") in self.waiting

    def _draft(self, team: Team, clues: Sequence[str]) -> Transmission:
        clues = act.checked_texts(clues, 3, "clues")
        interceptable = self.round >= self.setup.facts.first_intercepted_round
        return Transmission(team, self.round, clues, self._code(team), interceptable)

    def _transmit(self, sent: Transmission, insist: bool, call: act.Call) -> Self:
        refusals = sorted(call.refusals, key=lambda refusal: refusal.allowable)
        if not refusals:
            return self._send(sent)
        worst = refusals[0]
        if insist and worst.allowable:
            return self._send(replace(sent, insisted=True))
        if self.setup.options.policy == "refuse":
            raise IllegalClue(worst.reason, worst.allowable)
        return self._send(replace(sent, illegal=worst.reason))

    def _time_out(self, sent: Transmission, call: act.Call) -> Self:
        refused = {refusal.at for refusal in call.refusals}
        kept = tuple("" if at in refused else clue for at, clue in enumerate(sent.clues))
        return self._send(replace(sent, clues=kept, timed_out=True))

    def _send(self, sent: Transmission) -> Self:
        pending = (sent, *self.pending) if sent.team == "white" else (*self.pending, sent)
        ready = len(pending) == len(self.setup.senders)
        return replace(self, pending=pending, phase="guess" if ready else "encrypt")

    def _lock(self, seat: Seat, code: act.Code) -> Self:
        sent = self.pending[0]
        sent = (
            replace(sent, decoded=code)
            if seat.role == "decoder"
            else replace(sent, intercepted=code)
        )
        state = self._with_current(sent, "guess")
        if state.waiting:
            return state
        state = replace(state, pending=self.pending[1:], history=(*self.history, sent))
        return state if state.pending else state._end_round()

    def _end_round(self) -> Self:
        result = ending(self.setup.facts, self.round, self.tokens("white"), self.tokens("black"))
        if isinstance(result, Outcome):
            return replace(self, phase="over", outcome=result)
        if result == "tiebreak":
            return replace(self, phase="tiebreak")
        return replace(self, round=self.round + 1, phase="encrypt")

    def _guess_keywords(self, team: Team, words: tuple[str, ...], call: act.Call) -> Self:
        state = replace(self, keyword_guesses=(*self.keyword_guesses, (team, words, call.right)))
        if state.waiting:
            return state
        right = {team: count for team, _, count in state.keyword_guesses}
        if right["white"] == right["black"]:
            return state._finish(None, "shared")
        return state._finish(max(right, key=right.__getitem__), "tiebreak-keywords")

    def _finish(self, winner: Team | None, reason: Ending) -> Self:
        return replace(self, phase="over", outcome=Outcome(winner, reason))
