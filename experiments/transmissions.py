"""One encryptor's clues over five whole rounds, read by several decoders and interceptors."""

from collections import defaultdict
from collections.abc import Mapping

from cluesmith.agents.requests import DecodeRequest, EncryptRequest, InterceptRequest, PastRound
from cluesmith.agents.roles import Agent, ask
from cluesmith.engine.games.decrypto.setup import DecryptoSetup
from cluesmith.engine.rules import deal
from cluesmith.eval.stats.intervals import Estimate, rate


def sent_by(
    encryptor: Agent, seed: str, count: int = 5, language: str = "en"
) -> tuple[tuple[str, ...], tuple[PastRound, ...]]:
    """Keywords and rounds. No token ends the game, so that late rounds count as much as early."""
    setup = deal("decrypto", "three-player", seed=seed, language=language)
    assert isinstance(setup, DecryptoSetup)
    rounds: tuple[PastRound, ...] = ()
    for code in setup.codes[0][:count]:
        request = EncryptRequest(
            keywords=setup.keywords[0],
            code=code,
            history=rounds,
            seed=f"{seed} {len(rounds)}",
            language=language,
        )
        rounds += (PastRound(code=code, clues=ask(encryptor, request).clues),)
    return setup.keywords[0], rounds


def read_by(
    encryptor: Agent,
    decoders: Mapping[str, Agent],
    interceptors: Mapping[str, Agent],
    games: int,
    seed: int,
) -> dict[str, Estimate]:
    """The share of whole codes that each reader gets. Nobody intercepts in round 1."""
    marks: dict[str, list[tuple[int, bool]]] = defaultdict(list)
    for game in range(games):
        keywords, rounds = sent_by(encryptor, f"{seed} {game}")
        for at, past in enumerate(rounds):
            decode = DecodeRequest(keywords=keywords, clues=past.clues, history=rounds[:at])
            intercept = InterceptRequest(clues=past.clues, history=rounds[:at])
            for name, agent in decoders.items():
                marks[f"decoded by {name}"].append((game, ask(agent, decode).code == past.code))
            for name, agent in interceptors.items() if at else ():
                marks[f"intercepted by {name}"].append(
                    (game, ask(agent, intercept).code == past.code)
                )
    return {name: rate(*zip(*pairs, strict=True)) for name, pairs in marks.items()}
