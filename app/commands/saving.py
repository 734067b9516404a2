"""Options of the commands that a person plays."""

from pathlib import Path
from typing import Annotated

from typer import Option

ResumeOption = Annotated[bool, Option("--resume", help="Go on with the latest unfinished game.")]
SaveOption = Annotated[
    Path | None, Option("--save", metavar="FILE", help="Save here, not in the data folder.")
]
LoadOption = Annotated[
    Path | None, Option("--load", metavar="FILE", help="Go on with the game in this file.")
]
SeedOption = Annotated[
    int | None, Option("--seed", metavar="N", help="The same deal and bots' moves each time.")
]
