"""Whole games of Duet between `default` and a partner who sees only its own side, several at once.

python experiments/blind_duet.py deal FILE SEED COUNT
python experiments/blind_duet.py play FILE     reads moves, and prints where the games then stand
python experiments/blind_duet.py mark FILE...

FILE holds the records, with both sides of each key: the partner must not open it. A move is a line:
`3: clue ocean 2`, `3: guess whale, ship` (touched in order while they are right) or `3: pass`.
"""

import sys
from collections import Counter
from pathlib import Path

from cluesmith.agents import make_agent
from cluesmith.agents.driver import lets_partner_go_first, next_move
from cluesmith.engine import (
    SPECTATOR,
    ActionError,
    EndTurn,
    Game,
    GiveClue,
    Guess,
    Pass,
    Seat,
    deal,
    dump_record,
    load_record,
)
from cluesmith.eval.stats.intervals import rate

GIVES, GUESSES = Seat("north", "spymaster"), Seat("north", "guesser")


def bot_moves(game: Game) -> Game:
    bot = make_agent("default")
    while game.waiting and game.waiting[-1].team == "south":
        move = next_move(game, game.waiting[-1], bot, seed=0)
        if lets_partner_go_first(game, move):
            break
        game = game.apply(move)
    return game


def partner_moves(game: Game, line: str) -> Game:
    verb, _, rest = line.strip().partition(" ")
    if verb == "pass":
        return game.play(GIVES, Pass())
    if verb == "clue":
        clue, _, number = rest.strip().rpartition(" ")
        return game.play(GIVES, GiveClue(clue, int(number)))
    for word in rest.split(","):
        phase, game = game.state.phase, game.play(GUESSES, Guess(word))
        if GUESSES not in game.waiting or game.state.phase != phase:
            return game
    return game.play(GUESSES, EndTurn()) if game.state.phase == "guess" else game


def shown(game: Game) -> str:
    view = game.view(GUESSES)
    if view.outcome:
        return f"over: {'won' if game.payoff('north') else 'lost'}"
    lines = [f"{view.tokens} tokens, {view.agents_left} agents left in all"]
    for turn in view.history:
        guesses = ", ".join(f"{touch.word} ({touch.identity})" for touch in turn.guesses)
        giver = "You" if turn.team == "north" else "Partner"
        lines.append(f"{giver}: {turn.clue.upper()} {turn.number} -> {guesses}")
    lines += (f"Sudden death: {touch.word} was found" for touch in view.last_guesses)
    for label, teams in (("Passed", view.passed), ("No agent left on the side of", view.finished)):
        lines += (f"{label}: {'you' if team == 'north' else 'partner'}" for team in teams)
    giving = GIVES in view.waiting
    for identity in ("agent", "assassin", "bystander"):
        cards = [
            card.word + " (closed)" * (("south" if giving else "north") in card.closed_to)
            for card in view.cards
            if card.identity == identity and not card.covered
        ]
        lines.append(f"On your side, {identity}s: {', '.join(sorted(cards))}")
    task = "GIVE A CLUE" if giving else "SUDDEN DEATH: GUESS" if view.sudden_death else "GUESS"
    return "\n  ".join([*lines, f"=> {task}"])


def store(file: str, games: list[Game]) -> None:
    Path(file).write_text("".join(dump_record(game) + "\n" for game in games))


def load(file: str) -> list[Game]:
    return [load_record(line) for line in Path(file).read_text().splitlines()]


def deal_games(file: str, seed: str, count: str) -> None:
    deals = (deal("duet", seed=f"blind duet {seed} {number}") for number in range(int(count)))
    store(file, [bot_moves(Game.start(setup)) for setup in deals])


def play(file: str) -> None:
    games = load(file)
    for line in filter(str.strip, sys.stdin):
        number, _, move = line.partition(":")
        try:
            games[int(number)] = bot_moves(partner_moves(games[int(number)], move))
        except (ActionError, ValueError) as error:
            print(f"REFUSED, and nothing changed: {line.strip()}: {error}")
    store(file, games)
    for number, game in enumerate(games):
        print(f"Game {number}: {shown(game)}")


def mark(*files: str) -> None:
    games = [game for file in files for game in load(file)]
    won = rate(range(len(games)), [game.payoff("north") == 1 for game in games])
    print(f"{len(games)} games, won {won.value:.3f} ({won.low:.3f} to {won.high:.3f})")
    print(Counter(g.outcome and (g.outcome.reason, g.moves[-1].seat.team) for g in games))
    for giver, name in (("south", "The bot's"), ("north", "The partner's")):
        turns = [t for g in games for t in g.view(SPECTATOR).history if t.team == giver]
        found = sum(touch.identity == "agent" for turn in turns for touch in turn.guesses)
        numbers = sum(turn.number for turn in turns)
        print(f"{name} clues: number {numbers / len(turns):.2f}, found {found / len(turns):.2f}")


if __name__ == "__main__":
    commands = {"deal": deal_games, "play": play, "mark": mark}
    if len(sys.argv) < 3 or sys.argv[1] not in commands:
        raise SystemExit(__doc__)
    commands[sys.argv[1]](*sys.argv[2:])
