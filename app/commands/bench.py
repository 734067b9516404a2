import json
from typing import Annotated

from typer import Option

from .options import AgentOption, JsonOption, LanguageOption, LexiconOption, read_language


def bench(
    agent: AgentOption = "default",
    boards: Annotated[int, Option(min=1, metavar="N", help="Fresh boards to time.")] = 40,
    games: Annotated[
        int, Option(min=0, metavar="N", help="Games on one worker and on two; 0 leaves that out.")
    ] = 400,
    lexicon: LexiconOption = None,
    language: LanguageOption = None,
    as_json: JsonOption = False,
) -> None:
    """Time every role against a matrix product, with start-up, memory and two workers' gain."""
    from ...eval import speed

    code = read_language(language)
    figures = speed.move_times(agent, lexicon, boards, code) | speed.start_up(agent, lexicon, code)
    if games:
        figures["workers"] = speed.worker_speed_up(agent, lexicon, games, code)
    if as_json:
        print(json.dumps(figures, indent=2))
        return
    shape = " x ".join(f"{side:,}" for side in speed.YARDSTICK)
    print(f"Yardstick, one float32 product of {shape}: {figures['yardstick_ms']:.1f} ms")
    for section in dict.fromkeys(stretch.section for stretch in speed.STRETCHES):
        for role, move in figures.get(section, {}).items():
            name = (section.removesuffix("moves") + role).replace("_", " ")
            print(f"  {name:25}{move['ms']:6.1f} ms {move['ratio']:5.1f} times the yardstick")
    print(f"Start to first clue: {figures['start_seconds']:.2f} s")
    if figures["peak_mb"]:
        print(f"Peak memory: {figures['peak_mb']:.0f} MB")
    if workers := figures.get("workers"):
        print(
            f"{games:,} games: {workers['one_seconds']:.1f} s on one worker, "
            f"{workers['two_seconds']:.1f} s on two, {workers['speed_up']:.2f} times as fast"
        )
