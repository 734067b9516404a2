"""A running study: its links, a room for each participant, and the folder kept up to date."""

import asyncio
import hmac
import logging
from contextlib import suppress

from ....engine.errors import InputError
from ....engine.files import write_whole
from ....engine.messages import say
from ..bots import Bots
from ..limits import Limits, Refused
from ..rooms.hub import Hub
from ..rooms.live import LiveRoom
from ..rooms.room import Room, fingerprint, new_secret
from ..store import Store
from . import progress
from .design import Design
from .folder import Entry, StudyFolder
from .live import StudyRoom
from .progress import Participant

NO_LINK = say("This link does not belong to the study. Check that you have the whole of it.")
_RETRY_SECONDS = 5
_log = logging.getLogger(__name__)


def room_key(token: str) -> str:
    return fingerprint(f"room {token}")[:32]


class StudyHub(Hub):
    """Raises InputError if the folder is in use, or holds something else."""

    def __init__(self, design: Design, folder: StudyFolder, bots: Bots, limits: Limits) -> None:
        super().__init__(Store(folder.private), bots, (), limits)
        self.design, self._folder = design, folder
        self.closed_by: list[str] = []  # what an upgrade has changed, so that nobody may play
        self._places: dict[str, int | None] = {}  # by room
        self._entries: dict[str, Entry] = {}
        self._marks: dict[str, object] = {}
        self._unwritten: dict[str, Room] = {}
        self._due, self._writing, self._joining = asyncio.Event(), asyncio.Lock(), asyncio.Lock()
        try:
            asyncio.run(self._recover())
            self.links = self._make_links()
        except BaseException:
            self.close()
            raise

    def token_for(self, link: str, browsers_token: str) -> str:
        """Who has come. Behind the open link, that is whoever their browser says."""
        if link in self.links and self.design.file.links == "open":
            return browsers_token
        if link in self.links or self.has_joined(link):
            return link
        raise Refused(NO_LINK, 404)

    def has_joined(self, token: str) -> bool:
        return room_key(token) in self._places

    @property
    def free_place(self) -> int | None:
        if self.closed_by:
            return None
        taken = set(self._places.values())
        return next((at for at in range(self.design.file.participants) if at not in taken), None)

    async def enrol(self, token: str, address: str) -> None:
        """Nothing is stored of anyone until they agree. Agreeing twice changes nothing."""
        async with self._joining:
            if self.has_joined(token):
                return
            if (place := self.free_place) is None:
                raise Refused("This study has all the participants that it needs.")
            self.allow_new_game(address)
            room = progress.new_room(self.design, room_key(token), token, place)
            await self.store.add("room", room.id, room.to_json(), None, self.limits.rooms)
            self._note(room)

    async def room_of(self, token: str) -> LiveRoom:
        if not self.has_joined(token):
            raise Refused(NO_LINK, 404)
        return await self.open(room_key(token))

    async def withdraw(self, token: str) -> None:
        await (await self.room_of(token)).change(progress.withdraw)
        await self.write_folder()

    async def write_folder(self) -> None:
        """What it cannot write is safe in the database, and `sweep` tries again."""
        async with self._writing:
            try:
                await self._write()
            except (OSError, Refused) as error:
                _log.error("The run folder could not be written, and will be later: %s", error)

    async def sweep(self) -> None:
        """No participant expires."""
        while True:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._due.wait(), _RETRY_SECONDS)
            self._due.clear()
            await self.write_folder()

    def _bring_to_life(self, room: Room) -> LiveRoom:
        return StudyRoom(
            room, self.store, self.bots, self.design, self._note, lambda: bool(self.closed_by)
        )

    def _note(self, room: Room) -> None:
        person = Participant.of(room)
        mark = (person.place, len(room.past), len(person.answers))
        if self._marks.get(room.id) != mark:
            self._marks[room.id], self._places[room.id] = mark, person.place
            self._unwritten[room.id] = room
            self._due.set()

    async def _write(self) -> None:
        rooms = dict(self._unwritten)
        for key, room in rooms.items():
            person = Participant.of(room)
            records = await self.store.past_records(key)
            if person.place is None and (records or key in self._entries):
                self._folder.drop_report()
                await self.store.erase_past(key)
                records = []
            stage = progress.stage_of(self.design, room)
            self._entries[key] = self._folder.entry(person, stage, records)
        if rooms:
            await asyncio.to_thread(self._folder.write, list(self._entries.values()))
        self._unwritten = {k: r for k, r in self._unwritten.items() if rooms.get(k) is not r}

    async def _recover(self) -> None:
        rooms = [(await self.open(key)).room for key in await self.store.keys("room")]
        self.closed_by = self._folder.claim([Participant.of(room) for room in rooms])
        for room in rooms:
            self._note(room)
        if any(place and place >= self.design.file.participants for place in self._places.values()):
            raise InputError("participants: more than that have joined already")
        await self._write()

    def _make_links(self) -> list[str]:
        """They follow from one secret, so they stay the same when `participants` grows."""
        file = self._folder.private / "secret"
        if not file.exists():
            write_whole(file, [new_secret().encode()])
        secret, study = file.read_bytes(), self.design.file
        names = ["open"] if study.links == "open" else map(str, range(study.participants))
        return [hmac.digest(secret, name.encode(), "sha256").hex()[:32] for name in names]
