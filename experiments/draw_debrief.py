"""Plays one game of practice with model-written clues, and draws its debrief for the docs."""

import re
from pathlib import Path

from rich.console import Console
from rich.terminal_theme import MONOKAI

from cluesmith.app.practice import Coach, debrief, player_view, start_practice
from cluesmith.app.terminal.practice_reports import show_debrief
from cluesmith.app.terminal.screen import Screen

PICTURE = Path(__file__).parents[1] / "docs" / "images" / "debrief.svg"
SEED = 1
CLUES = {
    "whale": ["Moby Dick", "blubber", "harpoon", "ocean giant", "plankton"],
    "piano": ["Chopin", "ivory", "88 keys", "recital", "grand"],
    "moon": ["Apollo 11", "tide", "crater", "werewolf", "eclipse"],
    "bridge": ["Golden Gate", "troll", "river crossing", "card game", "toll"],
}

coach = Coach()
game = start_practice(words=list(CLUES), seed=SEED)
unused = {keyword: iter(clues) for keyword, clues in CLUES.items()}
while not game.outcome:
    view = player_view(game)
    keywords = view.keywords["white"]
    game = coach.send(game, [next(unused[keywords[slot - 1]]) for slot in view.code], seed=SEED)

console = Console(record=True, width=80)
show_debrief(Screen(console), debrief(game, coach))
svg = console.export_svg(title="cluesmith practice", theme=MONOKAI, unique_id="debrief")
# Rich links to a web font. The picture must load nothing, so it takes the reader's own.
svg = re.sub(r"@font-face \{.*?\}|<!--.*?-->", "", svg, flags=re.DOTALL)
svg = svg.replace("Fira Code", "DejaVu Sans Mono, Menlo, Consolas")
PICTURE.write_text(svg, encoding="utf-8")
