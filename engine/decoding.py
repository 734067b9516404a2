"""Text files in the encodings that people's programs save them in."""

import re
from pathlib import Path

from .errors import InputError
from .messages import say

MAX_FILE_BYTES = 1_000_000

# One code page for each script. Those of other Latin alphabets are too like Windows-1252.
_ENCODINGS = (
    "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be",
    "cp1252",
)  # fmt: skip
# Only for a file with a whole word outside ASCII: the à of voilà is a Russian word in cp1251.
_OTHER_SCRIPTS = ("cp1251", "cp1253", "cp1255", "cp1256", "cp932", "cp949", "gb18030")
_FOREIGN_WORD = re.compile(rb"[\x80-\xff]{3}")
_BINARY_KINDS = {
    b"PK\x03\x04": say("a workbook, document or archive (such as .xlsx, .docx or .zip)"),
    b"\xd0\xcf\x11\xe0": say("an older Office file (.xls or .doc)"),
    b"%PDF-": say("a PDF"),
    b"{\\rtf": say("rich text (.rtf)"),
    b"\x1f\x8b": say("a compressed file (.gz)"),
    b"\x89PNG": say("a picture"),
    b"\xff\xd8\xff": say("a picture"),
}
_CONTROLS = frozenset(map(chr, range(32))) - frozenset("\t\n\r\v\f")


def decode_text(data: bytes) -> str:
    """The text, with no byte-order mark and with \\n for newlines."""
    import chardet

    for start, kind in _BINARY_KINDS.items():
        if data.startswith(start):
            raise InputError(
                say("This is {kind*}, not plain text. Save it as text or CSV.", kind=kind)
            )
    data = data.removesuffix(b"\x1a")  # the end-of-file mark of DOS
    pages = _ENCODINGS + _OTHER_SCRIPTS if _FOREIGN_WORD.search(data) else _ENCODINGS
    found = chardet.detect(
        data, include_encodings=pages, max_bytes=len(data) + 1, compat_names=False
    )
    try:
        text = data.decode(found["encoding"] or "utf-8").rstrip("\x1a\x00")
    except UnicodeDecodeError:
        raise InputError(say("This is not text, or it is damaged. Save it as UTF-8.")) from None
    if found["encoding"] == "cp1252":  # Lists are often pasted together from files of two kinds.
        text = "".join(map(_western_line, data.splitlines(keepends=True)))
    if not _CONTROLS.isdisjoint(text):
        raise InputError(
            say("This holds binary data, not plain text. Save it as UTF-8 text or CSV.")
        )
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")


def read_file(path: Path, *, limit: int = MAX_FILE_BYTES) -> bytes:
    if path.is_dir():
        raise InputError(f"{path} is a folder, not a file.")
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except FileNotFoundError:
        raise InputError(f"There is no file {path}.") from None
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}.") from None
    if len(data) > limit:
        raise InputError(f"{path} is too large: the limit is {limit:,} bytes.")
    return data


def read_text_file(path: Path, *, limit: int = MAX_FILE_BYTES) -> str:
    """The decoded text of a file of at most `limit` bytes."""
    data = read_file(path, limit=limit)
    try:
        return decode_text(data)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def _western_line(line: bytes) -> str:
    as_utf8 = line.decode(errors="replace")
    return line.decode("cp1252") if "\ufffd" in as_utf8 else as_utf8
