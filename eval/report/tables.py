"""Results as tables of text, which the terminal, Markdown and the web page each lay out."""

from collections.abc import Iterator
from dataclasses import dataclass

from ...engine.languages import languages
from ...engine.rules import rules_of, variant_of
from ...engine.text import tidy
from ...engine.variants import Variant
from ..pairings import SELF_PLAY, STUDY, has_interceptors, partners
from ..stats.cross_play import CrossPlay
from ..stats.decrypto_probes import BELIEF, PERSPECTIVE
from ..stats.intervals import Estimate
from ..stats.learning import LearningCurve
from ..stats.statistics import Standing, Statistics
from ..stats.summary import UNREADABLE
from .figures import LABELS, Figure
from .games import reporting_of

Cell = str | Figure


@dataclass(frozen=True)
class ResultTable:
    title: str
    header: tuple[str, ...]
    rows: list[tuple[Cell, ...]]
    note: str = ""
    kind: str = "plain"  # or leaderboard, rounds, curve, matrix, or detail: for the page alone
    axes: tuple[str, str] | None = None  # of a matrix: what its rows and its columns are


def title_of(variant: Variant) -> str:
    rules = rules_of(variant.game)
    return f"{rules.title}, {variant.name}" if len(rules.variants) > 1 else rules.title


def heading(results: Statistics) -> str:
    plain = f"{results.game} {results.variant}"
    named = results.name not in (results.game, plain, f"{plain} {results.language}")
    what = title_of(_variant(results))
    if code := results.language:  # A record opens without its language's pack.
        what += f", in {next((each.name for each in languages() if each.code == code), code)}"
    return tidy(f"{results.name} ({what})" if named else what)


def subheading(results: Statistics) -> str:
    format = results.format.replace("round-robin", "round robin").capitalize()
    who = f" of {tidy(results.first_agent)}" if results.format == SELF_PLAY else ""
    partial = f" of {results.planned:,} planned" if results.games < results.planned else ""
    games = f"{_count(results.games, 'game')}{partial} on {_count(results.deals, 'deal')}"
    score = _variant(results).score
    better = f" A {score.better} score is better." if score else ""
    series = ", with the series as their unit" * bool(results.learning_curves)
    return f"{format}{who}: {games}. Brackets hold 95% intervals{series}.{better}"


def tables_of(results: Statistics) -> Iterator[ResultTable]:
    if results.agents:
        yield from _standings(results)
        yield _differences(results)
    if results.verdicts:
        yield _verdicts(results)
    if results.cross_play:
        yield from _cross_play(results, results.cross_play)
    yield _overall(results)
    if by_round := results.interception_by_round:
        rows = [(str(n), Figure("interception", e), f"{e.deals:,}") for n, e in by_round.items()]
        yield ResultTable(
            "Interception by round",
            ("Round", "Intercepted", _units(results)),
            [*rows],
            "",
            "rounds",
        )
    if reporting_of(_variant(results)).LISTS_ENDINGS:
        ways = [(way.capitalize(), Figure("ending", e)) for way, e in results.endings.items()]
        yield ResultTable("How games ended", ("Ending", "Share of games"), [*ways])
    yield from (_learning(team, curve) for team, curve in results.learning_curves.items())
    if results.probes:
        yield _probes(results)
    if results.failures:
        yield _failures(results)
    if results.usage:
        units = sorted({unit for spent in results.usage.values() for unit in spent})
        totals = [
            (tidy(agent), *(f"{spent.get(unit, 0):,}" for unit in units))
            for agent, spent in results.usage.items()
        ]
        yield ResultTable("Usage", ("Agent", *map(tidy, units)), [*totals])


def _variant(results: Statistics) -> Variant:
    return variant_of(results.game, results.variant)


def _units(results: Statistics) -> str:
    return "Series" if results.learning_curves else "Deals"


def _overall(results: Statistics) -> ResultTable:
    figures = results.rates | results.means
    if not figures["forfeit"].value:
        del figures["win_played"]
    labels = LABELS | {"win": f"Games that {tidy(results.first_agent)} won"}
    if results.format == SELF_PLAY:
        labels["win"] = "Wins"
        if same := next((name for name in ("win_starting", "win_white") if name in figures), None):
            labels["win"] = LABELS[same]
            del figures[same]
    rows = [(labels[name], Figure(name, estimate)) for name, estimate in figures.items()]
    return ResultTable("All games", ("Measure", "Result"), [*rows])


def _standings(results: Statistics) -> Iterator[ResultTable]:
    ranked = sorted(results.agents.items(), key=lambda item: _rank(item[1]))
    forfeits = bool(results.rates["forfeit"].value)

    def table(title: str, names: list[str], note: str = "", kind: str = "plain") -> ResultTable:
        rows: list[tuple[Cell, ...]] = []
        for agent, standing in ranked:
            figures = {"rating": standing.rating or _NOTHING, **standing.rates, **standing.means}
            rows.append((tidy(agent), *(Figure(name, figures[name]) for name in names)))
        return ResultTable(title, ("Agent", *(LABELS[name] for name in names)), rows, note, kind)

    variant = _variant(results)
    note = "Ratings are Bradley-Terry: a lead of 400 is odds of ten to one on "
    if results.format == STUDY:
        note += "the better result with people, on the same deal."
    elif variant.has_rivals:
        note += "winning."
    elif results.differences[0].measure == "win":
        note += "the better result, where each agent plays a deal with itself."
    else:
        note += "the better score."
    if forfeits:
        note += " A forfeit is a loss in Wins, and is left out of the ratings."
    leading, play = ["rating", "win"], list(reporting_of(variant).PLAY_MEASURES)
    if variant.score:
        leading.append("score")
    if results.rates["illegal"].value:
        # In Duet an illegal clue is still played, so it can buy a score.
        (leading if variant.score else play).append("illegal")
    yield table("Leaderboard", [*leading, *["forfeit"] * forfeits], note, "leaderboard")
    yield table("Play", play)


_NOTHING = Estimate(0, 0, 0, 0)


def _rank(standing: Standing) -> float:
    return -standing.rating.value if standing.rating else float("inf")


def _differences(results: Statistics) -> ResultTable:
    rows: list[tuple[Cell, ...]] = []
    for pair in results.differences:
        verdict = "Cannot be told apart" if pair.difference.deals else "No deal played out"
        if pair.better:
            verdict = "A is better" if pair.better == pair.first else "B is better"
        gap = Figure(pair.measure, pair.difference, signed=True)
        rows.append((tidy(pair.first), tidy(pair.second), gap, verdict))
    measure = results.differences[0].measure
    what = "win rate" if measure == "win" else measure
    what += ", against the same opponents" * _variant(results).has_rivals
    note = f"The difference in {what}, on the same deals."
    if len(rows) > 1:
        note += " No allowance is made for the number of pairs."
    return ResultTable("Paired differences", ("A", "B", "A minus B", "Verdict"), rows, note)


def _verdicts(results: Statistics) -> ResultTable:
    rows: list[tuple[Cell, ...]] = [
        (
            tidy(each.first),
            tidy(each.second),
            {each.first: "A is better", each.second: "B is better"}.get(
                each.better or "", "Undecided"
            ),
            f"{each.deals:,}",
        )
        for each in results.verdicts
    ]
    note = (
        "The chance of any wrong verdict here is at most 5%. The other tables make no allowance "
        "for stopping early, which tends to overstate a difference."
    )
    return ResultTable("Sequential test", ("A", "B", "Verdict", _units(results)), rows, note)


def _learning(team: str, curve: LearningCurve) -> ResultTable:
    names = sorted(curve.games[0], key=lambda name: name != curve.measure)[:4]
    rows: list[tuple[Cell, ...]] = [
        (str(place), *(Figure(name, figures[name]) for name in names))
        for place, figures in enumerate(curve.games, 1)
    ]
    note = (
        f"{LABELS[curve.measure]}, the second half of a series minus the first: "
        f"{Figure(curve.measure, curve.change, signed=True)}, over {curve.change.deals:,} series."
    )
    header = ("Game of series", *(LABELS[name] for name in names))
    return ResultTable(f"Learning curve of {tidy(team)}", header, rows, note, "curve")


def _probes(results: Statistics) -> ResultTable:
    rows: list[tuple[Cell, ...]] = [
        (LABELS[name], *(Figure(name, own.get(name, _NOTHING)) for own in results.probes.values()))
        for name in (*BELIEF, *PERSPECTIVE)
    ]
    note = (
        "Rates are taken by game, then averaged. "
        "Beliefs count only in rounds where the interceptor had the keywords wrong."
    )
    return ResultTable("Theory of mind", ("Measure", *map(tidy, results.probes)), rows, note)


def _cross_play(results: Statistics, cross: CrossPlay) -> Iterator[ResultTable]:
    variant = _variant(results)
    pair = map(str.capitalize, partners(variant)) if variant.cooperative else variant.roles[:2]
    giver, receiver = pair
    main = cross.partnering[0].measure
    rows: list[tuple[Cell, ...]] = [
        (
            tidy(each.agent),
            *(Figure(main, e) for e in (each.with_itself, each.giving, each.receiving)),
            Figure(main, each.gap, signed=True),
        )
        for each in cross.partnering
    ]
    private = ", ".join(tidy(each.agent) for each in cross.partnering if each.better_with_itself)
    note = "The gap is self-play minus play with others, paired by deal. "
    note += (
        f"Better with itself: {private}." if private else "No agent is clearly better with itself."
    )
    header = ("Agent", "With itself", f"As {giver} for others", f"As {receiver} for others", "Gap")
    yield ResultTable(f"Self-play and play with others: {LABELS[main].lower()}", header, rows, note)
    names = [each.agent for each in cross.partnering]
    cells = {(cell.giver, cell.receiver, cell.interceptor): cell.figures for cell in cross.cells}

    def matrix(measure: str, interceptor: str | None, kind: str) -> ResultTable:
        against = "" if interceptor is None else f" against {tidy(interceptor)}"
        rows: list[tuple[Cell, ...]] = [
            (tidy(g), *(Figure(measure, cells[g, r, interceptor][measure]) for r in names))
            for g in names
        ]
        title = f"{LABELS[measure]}{against}: {giver} (rows) by {receiver}"
        axes = giver.capitalize(), receiver.capitalize()
        return ResultTable(title, ("", *map(tidy, names)), rows, kind=kind, axes=axes)

    for measure in sorted(cross.cells[0].figures, key=lambda name: name != main):
        yield matrix(measure, None, "matrix" if measure == main else "detail")
    if has_interceptors(variant):
        yield from (matrix("win", interceptor, "matrix") for interceptor in names)
        yield from (matrix("intercepted", interceptor, "detail") for interceptor in names)


def _failures(results: Statistics) -> ResultTable:
    rows: list[tuple[Cell, ...]] = [
        (
            tidy(f"{each.agent} as {each.role}"),
            each.kind,
            f"{each.count:,}",
            tidy(f"Game {each.first_game}: {each.first_detail}")[:160],
        )
        for each in results.failures
    ]
    note = "Three failed tries at one move forfeit the game. An illegal clue takes the penalty."
    if any(each.kind == UNREADABLE for each in results.failures):
        note += " An unreadable reply was mended by a retry, and cost no try."
    return ResultTable("Failures", ("Agent", "Kind", "Count", "First"), rows, note)


def _count(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
