"""An .xlsx workbook's sheets, each as the CSV text that it would be saved as."""

import csv
import io
import warnings
from collections.abc import Iterable, Iterator
from typing import Any
from zipfile import ZipFile

from ..messages import say
from .reading import WordListError

MAX_UNPACKED_BYTES = 10_000_000
MAX_CELLS = 500_000


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04") and b"xl/workbook.xml" in data


def sheets_of(data: bytes) -> dict[str, str]:
    """The visible sheets that hold anything, by name."""
    import openpyxl

    cells = 0

    def rows_of(sheet: Any) -> Iterator[list[str]]:
        nonlocal cells
        sheet.reset_dimensions()  # Some programs state the size wrongly.
        for row in sheet.iter_rows(values_only=True):
            if (cells := cells + len(row) + 1) > MAX_CELLS:
                raise WordListError(
                    say("A workbook may span at most {most#} cells.", most=MAX_CELLS)
                )
            yield ["" if cell is None else str(cell).removesuffix(".0") for cell in row]

    try:
        if (
            sum(part.file_size for part in ZipFile(io.BytesIO(data)).infolist())
            > MAX_UNPACKED_BYTES
        ):
            raise WordListError(
                say("A workbook may unpack to at most {most#} bytes.", most=MAX_UNPACKED_BYTES)
            )
        with warnings.catch_warnings(action="ignore"):  # They are about styles and extensions.
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            shown = (sheet for sheet in book.worksheets if sheet.sheet_state == "visible")
            sheets = {sheet.title: as_csv(rows_of(sheet)) for sheet in shown}
    except WordListError:
        raise
    except Exception:  # openpyxl lets through whatever its zip and XML readers raise.
        raise WordListError(say("This workbook is damaged. Save it again, or as CSV.")) from None
    return {name: text for name, text in sheets.items() if text.strip(',"\n ')}


def as_csv(rows: Iterable[Iterable[str]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue()
