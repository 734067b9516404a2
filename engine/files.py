"""Files that appear whole or not at all."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def staged(file: Path) -> Iterator[Path]:
    """A path to write to. It takes the file's place only if the block ends well."""
    draft = file.with_name(f".{file.name}.part")
    try:
        yield draft
        draft.replace(file)
    except OSError as error:
        if error.errno and error.filename in (None, str(draft)):  # The user knows no draft.
            raise OSError(error.errno, error.strerror, str(file)) from None
        raise
    finally:
        draft.unlink(missing_ok=True)


def write_whole(file: Path, chunks: Iterable[bytes]) -> None:
    with staged(file) as draft, draft.open("wb") as stream:
        stream.writelines(chunks)
        stream.flush()
        os.fsync(stream.fileno())
