"""Fits named settings of `default` to an objective, by trying each a step up and a step down.

python experiments/fit_settings.py OBJECTIVE SETTING... [--games N] [--data FILE] [--write]

The search sees one half of the games. The other half says whether it found anything, and `--write`
stores the values only if that half improves too.
"""

import argparse
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import fmean

from decrypto_losses import decoding_loss, interception_loss, readers_loss

from cluesmith.agents import Agent, make_agent, play_game
from cluesmith.agents.planning.agent import PlanningAgent
from cluesmith.engine import Game, deal
from cluesmith.eval.scoring.recorded import RecordedGame, read_recorded

MULTILINGUAL = "cosine,model=sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
STEPS = (1.4, 1.15)  # factors, coarse and then fine

Loss = Callable[[PlanningAgent, int], float]  # on the game of that number


@dataclass(frozen=True)
class Objective:
    settings: str  # the agent's field that holds them
    prepare: Callable[[argparse.Namespace], Loss]


def with_guesser(spymaster: Agent, guesser: Agent, game: str, variant: str, number: int) -> Game:
    setup = deal(game, variant, seed=f"fit {number}")
    seated = {seat: spymaster if seat.role == "spymaster" else guesser for seat in setup.seats}
    return play_game(setup, seated, seed=number)


def stranger(arguments: argparse.Namespace) -> Loss:
    """The single-team score with a guesser that shares no model with ours."""
    guesser = make_agent(MULTILINGUAL)
    return lambda agent, n: (
        with_guesser(agent, guesser, "codenames", "single-team", n).outcome.score
    )


def duet(arguments: argparse.Namespace) -> Loss:
    """Games of Duet lost, when a casual player guesses."""
    guesser = make_agent("default,level=easy")
    return lambda agent, n: 1 - with_guesser(agent, guesser, "duet", "duet", n).payoff("north")


def race(arguments: argparse.Namespace) -> Loss:
    """Classic games lost to the shipped settings, when casual players guess for both teams."""
    rival, guesser = make_agent("default"), make_agent("default,level=normal")

    def lost(agent: PlanningAgent, number: int) -> float:
        setup = deal("codenames", seed=f"fit {number}")
        givers = {"red": agent, "blue": rival}
        seated = {s: givers[s.team] if s.role == "spymaster" else guesser for s in setup.seats}
        return 1 - play_game(setup, seated, seed=number).payoff("red")

    return lost


def on_recorded_games(
    loss: Callable[[PlanningAgent, RecordedGame], float],
) -> Callable[[argparse.Namespace], Loss]:
    """On every Decrypto game in the files of `--data`."""

    def prepare(arguments: argparse.Namespace) -> Loss:
        rows = (row for name in arguments.data for row in read_recorded(Path(name)))
        games = [row for row in rows if isinstance(row, RecordedGame)]
        if len(games) < 2:
            raise SystemExit("this objective needs --data with at least two Decrypto games")
        arguments.games = len(games)
        return lambda agent, number: loss(agent, games[number])

    return prepare


OBJECTIVES = {
    "stranger": Objective("codenames", stranger),
    "duet": Objective("codenames", duet),
    "race": Objective("codenames", race),
    "decode": Objective("decrypto", on_recorded_games(decoding_loss)),
    "intercept": Objective("decrypto", on_recorded_games(interception_loss)),
    "readers": Objective("decrypto", on_recorded_games(readers_loss)),
}


def fit(
    agent: PlanningAgent, field: str, names: Sequence[str], loss: Loss, games: range
) -> PlanningAgent:
    least = fmean(loss(agent, number) for number in games)
    for step in STEPS:
        for name in names:
            for factor in (step, 1 / step):
                settings = getattr(agent, field)
                value = float(f"{getattr(settings, name) * factor:.3g}")
                tried = replace(agent, **{field: replace(settings, **{name: value})})
                result = fmean(loss(tried, number) for number in games)
                print(f"{name} {value}: {result:.4f} against {least:.4f}", flush=True)
                if result < least:
                    agent, least = tried, result
                    break
    return agent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("objective", choices=OBJECTIVES)
    parser.add_argument("names", nargs="+", metavar="setting")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--data", action="append", default=[], help="recorded games")
    parser.add_argument("--write", action="store_true")
    arguments = parser.parse_args()
    objective, shipped = OBJECTIVES[arguments.objective], make_agent("default")
    if unknown := set(arguments.names) - vars(getattr(shipped, objective.settings)).keys():
        parser.error(f"there is no setting {min(unknown)}")
    loss = objective.prepare(arguments)
    fitted = fit(shipped, objective.settings, arguments.names, loss, range(0, arguments.games, 2))
    before, after = (
        fmean(loss(agent, number) for number in range(1, arguments.games, 2))
        for agent in (shipped, fitted)
    )
    settings = getattr(fitted, objective.settings)
    print({name: getattr(settings, name) for name in arguments.names})
    print(f"On the other half of the games: {before:.4f} before, {after:.4f} after")
    if arguments.write and after < before:
        settings.store()
        print(f"Stored in {settings.file()}")


if __name__ == "__main__":
    main()
