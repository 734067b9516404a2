import sys
from contextlib import suppress
from pathlib import Path
from threading import Thread
from typing import Annotated

from typer import Argument, Option

from .options import HostOption, PatienceOption, PortOption
from .serve import warm_up


def study(
    file: Annotated[Path, Argument(metavar="FILE", help="The study, as TOML.")],
    out: Annotated[
        Path | None,
        Option("--out", metavar="DIR", help="The run folder. Without it, runs/ and FILE's name."),
    ] = None,
    host: HostOption = "127.0.0.1",
    port: PortOption = 8000,
    url: Annotated[
        str | None,
        Option("--url", metavar="URL", help="The server's address in the links, behind a proxy."),
    ] = None,
    patience: PatienceOption = 120,
) -> None:
    """Serve a study in which people play with agents whose names they are not told."""
    from ...agents.making import make_agent
    from ...engine.errors import InputError
    from ...engine.files import write_whole
    from ..web.addresses import link_to, listen
    from ..web.bots import Bots
    from ..web.limits import STUDY_LIMITS
    from ..web.study.design import read_study
    from ..web.study.folder import StudyFolder
    from ..web.study.hub import StudyHub
    from ..web.study.routes import study_server

    if url and not url.startswith(("http://", "https://")):
        raise InputError("--url begins with https:// or http://")
    design = read_study(file)
    bots = Bots(make_agent, guests=design.guests(patience))
    with listen(host, port) as listener:
        folder = StudyFolder(out or Path("runs", file.stem), design)
        hub = StudyHub(design, folder, bots, STUDY_LIMITS)
        Thread(target=warm_up, args=(design.schedule.lexicon,), daemon=True).start()
        own, shared = link_to(listener)
        links = [f"{(url or own).rstrip('/')}/s/{link}" for link in hub.links]
        listed = folder.private / "links.txt"
        write_whole(listed, (f"{link}\n".encode() for link in links))
        if design.file.links == "open":
            print(f"The study is at {links[0]}")
        else:
            print(f"A link for each participant is in {listed}. The first is {links[0]}")
        if not shared and not url:
            print("Only this computer can reach it. To let others in, give --host 0.0.0.0.")
        if hub.closed_by:
            print(
                f"Another version of Cluesmith began it: {'; '.join(hub.closed_by[:3])}. "
                "Participants can see their codes and withdraw, but only that version plays on."
            )
        else:
            print(f"Finished games go to {folder.path}.")
        print("Ctrl-C stops it, and the same command goes on with it.", flush=True)
        sys.setswitchinterval(0.001)  # A thinking bot then adds less to the times of moves.
        with suppress(KeyboardInterrupt):
            study_server(hub).run([listener])
