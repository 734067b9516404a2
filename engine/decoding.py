"""Text files in the encodings that people's programs save them in."""

import codecs
from pathlib import Path

from .errors import InputError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_BINARY_KINDS = {
    b"PK\x03\x04": "a workbook, document or archive (such as .xlsx, .docx or .zip)",
    b"\xd0\xcf\x11\xe0": "an older Office file (.xls or .doc)",
    b"%PDF-": "a PDF",
    b"{\\rtf": "rich text (.rtf)",
    b"\x1f\x8b": "a compressed file (.gz)",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
}
_CONTROLS = frozenset(map(chr, range(32))) - frozenset("\t\n\r\v\f")


def decode_text(data: bytes) -> str:
    """UTF-8, UTF-16 or Windows-1252 bytes as text, with no byte-order mark and \\n for newlines."""
    for start, kind in _BINARY_KINDS.items():
        if data.startswith(start):
            raise InputError(f"This is {kind}, not plain text. Save it as text or CSV.")
    text = _decode(data).rstrip("\x1a\x00")
    if not _CONTROLS.isdisjoint(text):
        raise InputError("This holds binary data, not plain text. Save it as UTF-8 text or CSV.")
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")


def read_text_file(path: Path, *, limit: int = 1_000_000) -> str:
    """The decoded text of a file of at most `limit` bytes."""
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
    try:
        return decode_text(data)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def _decode(data: bytes) -> str:
    wide = next((name for mark, name in _MARKS if data.startswith(mark)), _unmarked_utf16(data))
    if wide:
        try:
            return data.decode(wide)
        except UnicodeDecodeError:
            raise InputError(f"This {wide.upper()} text is damaged. Save it again.") from None
    # Line by line, since lists are often pasted together from files of both kinds.
    return "".join(map(_decode_line, data.removeprefix(codecs.BOM_UTF8).splitlines(keepends=True)))


def _unmarked_utf16(data: bytes) -> str | None:
    even, odd = data[::2].count(0), data[1::2].count(0)
    if max(even, odd) * 8 < len(data) or min(even, odd) * 4 >= max(even, odd):
        return None
    return "utf-16-le" if odd > even else "utf-16-be"


def _decode_line(line: bytes) -> str:
    for encoding in ("utf-8", "cp1252"):
        try:
            return line.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise InputError("This is not UTF-8, UTF-16 or Windows-1252 text. Save it as UTF-8.")
