"""A study's run folder. It is written whole from the database, so it never holds a game twice."""

import csv
import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ....engine.errors import InputError
from ....engine.files import staged, write_whole
from ....eval.record_files import GAMES_FILE, MANIFEST_FILE, read_records
from ....eval.report.csv_export import GAMES_CSV, TURNS_CSV, inert
from ....eval.report.writing import FIGURES_FOLDER, LATEX_FILE, REPORT_FILE
from ....eval.running.manifest import (
    changes,
    is_upgrade,
    make_manifest,
    read_manifest,
    resumed,
    write_json,
)
from ....eval.running.upgrades import obstacles
from .design import Design
from .progress import Participant, Stage

PRIVATE = "private"
ANSWERS_CSV, PARTICIPANTS_CSV = "answers.csv", "participants.csv"
_ANSWER_COLUMNS = ("participant", "position", "number", "partner")


@dataclass(frozen=True)
class Entry:
    """All that the folder holds of one participant."""

    person: Participant
    stage: Stage
    records: list[bytes]
    answer_rows: list[dict[str, Any]]


class StudyFolder:
    def __init__(self, path: Path, design: Design) -> None:
        if path.exists() and not path.is_dir():
            raise InputError(f"{path} is a file, and a study needs a folder")
        self.path, self.private, self._design = path, path / PRIVATE, design
        self._manifest = make_manifest([design.schedule]) | {"study": design.settings()}
        file = path / MANIFEST_FILE
        self._kept = read_manifest(file) if file.exists() else None
        if self._kept and not isinstance(self._kept.get("study"), dict):
            raise InputError(f"{path} holds a tournament: give the study another --out")
        self.private.mkdir(mode=0o700, parents=True, exist_ok=True)

    def claim(self, people: Sequence[Participant]) -> list[str]:
        """Refuses to go on under other settings, or to write over games that it cannot restore.

        Gives what an upgrade has changed. Then nobody may play, but people can still withdraw.
        """
        if self._pseudonyms_written() - {person.pseudonym for person in people}:
            raise InputError(
                f"{self.path / GAMES_FILE} holds games that {self.private} does not: "
                "put that folder back, or give another --out"
            )
        kept, wanted = self._kept, self._manifest
        if people and kept:
            differing = [
                f"{n} differs"
                for n, to in wanted["study"].items()
                if kept["study"].get(n, to) != to
            ]
            if not differing and is_upgrade(kept, wanted):
                specs = self._design.specs.values()
                if found := changes(kept, wanted) or obstacles(kept, wanted, specs):
                    return found
            elif differing := differing or changes(kept, wanted):
                raise InputError(
                    f"{self.path} holds a study with other settings: {'; '.join(differing[:3])}. "
                    "Go on with those that began it, or give another --out."
                )
            wanted = resumed(kept, wanted)
        write_json(self.path / MANIFEST_FILE, wanted)
        return []

    def entry(self, person: Participant, stage: Stage, records: Sequence[str]) -> Entry:
        lines, rows = [], []
        for record in map(json.loads, records):
            tag, about = record["info"]["tournament"], record["info"]["study"]
            answered = about["position"] <= len(person.answers)
            about["answers"] = person.answers[about["position"] - 1] if answered else None
            tag["games"] = self._design.schedule.games  # It grows with `participants`.
            lines.append(json.dumps(record, separators=(",", ":")).encode() + b"\n")
            cells = (person.pseudonym, about["position"], tag["game"] + 1, about["partner"])
            answers = {f"answer_{name}": given for name, given in (about["answers"] or {}).items()}
            rows.append(dict(zip(_ANSWER_COLUMNS, cells, strict=True)) | answers)
        return Entry(person, stage, lines, rows)

    def write(self, entries: Iterable[Entry]) -> None:
        ordered = sorted(entries, key=lambda e: (e.person.place is None, e.person.place))
        write_whole(self.path / GAMES_FILE, (line for each in ordered for line in each.records))
        asked = [f"answer_{question.name}" for question in self._design.file.questions]
        answers = (row for each in ordered for row in each.answer_rows)
        _write_csv(self.path / ANSWERS_CSV, (*_ANSWER_COLUMNS, *asked), answers)
        columns = ("participant", "stage", "games", "completion_code")
        people = (dict(zip(columns, self._cells(each), strict=True)) for each in ordered)
        _write_csv(self.private / PARTICIPANTS_CSV, columns, people)

    def drop_report(self) -> None:
        """It would still show the games of someone who has withdrawn."""
        for name in (REPORT_FILE, GAMES_CSV, TURNS_CSV, LATEX_FILE):
            (self.path / name).unlink(missing_ok=True)
        for figure in (self.path / FIGURES_FOLDER).glob("*.svg"):
            figure.unlink()

    def _cells(self, entry: Entry) -> tuple[object, ...]:
        code = self._design.file.completion_code or entry.person.code
        done = entry.stage == "done"
        stage = entry.stage if done or entry.stage == "withdrawn" else "begun"
        return entry.person.pseudonym, stage, len(entry.records), code if done else None

    def _pseudonyms_written(self) -> set[str | None]:
        file, found = self.path / GAMES_FILE, set[str | None]()
        for _, text in read_records(file) if file.exists() else ():
            try:
                found.add(json.loads(text)["info"]["study"]["participant"])
            except (ValueError, KeyError, TypeError):
                found.add(None)
        return found


def _write_csv(file: Path, columns: Sequence[str], rows: Iterable[dict[str, Any]]) -> None:
    with staged(file) as draft, draft.open("w", encoding="utf-8-sig", newline="") as stream:
        writer = csv.DictWriter(stream, columns)
        writer.writeheader()
        writer.writerows(map(inert, rows))
