"""A lexicon's folder: text, JSON and .npy arrays, never pickles."""

import json
import shutil
import tempfile
from dataclasses import asdict, dataclass, fields
from hashlib import sha256
from pathlib import Path
from typing import Any
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from ..engine.errors import InputError

LEXICON_VERSION = 2
MANIFEST = "lexicon.json"
DEFAULT_FOLDER = Path(__file__).parent / "default"
STAND_INS = 4  # entries for each rare word

Array = NDArray[Any]


@dataclass(frozen=True)
class Weights:
    """A link's strength, in log odds, is the weighted sum of these features."""

    cosine: float
    plain: float  # the cosine in the pretrained spaces alone, which only version 1 counts
    reach: float  # through the associate lists
    centrality: float  # these three are of the word alone: how near it is to everything
    crowding: float
    degree: float
    ceiling: float = 0  # The cosine levels off toward this. At 0, as in version 1, it does not.


@dataclass(frozen=True)
class Arrays:
    """One row a word, unless noted. The first `len(link_starts) - 1` words are the linked ones."""

    vectors: Array  # int8 directions in the space that the lists shaped
    plain: Array  # int8 directions in the pretrained spaces alone
    halo_words: Array  # the nearest linked words
    halo_cosines: Array  # uint8
    traits: Array  # centrality, crowding, degree
    frequencies: Array  # Zipf scale
    lemmas: Array  # the row whose links an inflected form uses
    link_starts: Array  # these three are a CSR matrix over the linked words
    link_words: Array
    link_weights: Array
    clues: Array  # the rows that bots may give as clues
    keywords: Array  # the rows that could be a Decrypto keyword
    rare: Array  # sorted checksums of real words that have no row
    stand_ins: Array  # for each of those, the rows nearest to it


@dataclass(frozen=True)
class Contents:
    words: list[str]
    senses: str  # the associate lists, in their source format
    arrays: Arrays
    weights: Weights
    sources: list[str]
    phrase_clues: list[str]  # names and short phrases that an encryptor may give
    checksum: str = ""  # of all but the weights

    @property
    def digest(self) -> str:
        # Run folders hold this, so a lexicon of version 1, which has no ceiling, keeps its digest.
        weights = str(self.weights).replace(", ceiling=0)", ")")
        return sha256(f"{self.checksum} {weights}".encode()).hexdigest()[:16]


def checksum_of(word: str) -> int:
    return crc32(word.encode())


def load(folder: Path) -> Contents:
    if not (folder / MANIFEST).is_file():
        raise InputError(f"{folder} is not a lexicon: it has no {MANIFEST}")
    try:
        manifest = json.loads((folder / MANIFEST).read_bytes())
        if manifest["version"] > LEXICON_VERSION:
            raise InputError(
                f"{folder} has version {manifest['version']}: update Cluesmith to read it"
            )
        # Version 1 read its rare words with a downloaded encoder, and gave no phrases.
        old = manifest["version"] == 1
        arrays = {
            f.name: np.zeros(0, np.uint32)
            if old and f.name in ("rare", "stand_ins")
            else np.asarray(np.load(folder / f"{f.name}.npy", mmap_mode="r"))
            for f in fields(Arrays)
        }
        contents = Contents(
            words=_lines(folder / "words.txt"),
            senses=(folder / "senses.txt").read_text("utf-8"),
            arrays=Arrays(**arrays),
            weights=Weights(**{name: float(w) for name, w in manifest["weights"].items()}),
            sources=manifest["sources"],
            phrase_clues=[] if old else _lines(folder / "phrase_clues.txt"),
            checksum=manifest["checksum"],
        )
        for name in (
            "vectors",
            "plain",
            "halo_words",
            "halo_cosines",
            "traits",
            "frequencies",
            "lemmas",
        ):
            if len(arrays[name]) != len(contents.words):
                raise ValueError(f"{name}.npy does not have one row for each line of words.txt")
        if len(arrays["rare"]) != len(arrays["stand_ins"]):
            raise ValueError("stand_ins.npy does not have one row for each of rare.npy")
    except InputError:
        raise
    except (OSError, ValueError, KeyError, TypeError, EOFError, AttributeError) as error:
        raise InputError(f"the lexicon in {folder} is damaged: {error}") from None
    return contents


def check_target(folder: Path) -> None:
    """Refuses a folder that holds anything but a lexicon, since saving replaces it."""
    ours = {MANIFEST, "words.txt", "senses.txt", "phrase_clues.txt", "bridge.npy"}
    ours |= {f"{f.name}.npy" for f in fields(Arrays)}
    if folder.exists():
        names = {path.name for path in folder.iterdir()} if folder.is_dir() else {folder.name}
        if names and not (MANIFEST in names and names <= ours):
            raise InputError(f"{folder} holds other files: choose a new or empty folder")


def save(contents: Contents, folder: Path) -> None:
    """The folder is replaced only once the new one is whole."""
    check_target(folder)
    folder = folder.resolve()
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent) as stage:
        new = Path(stage, "new")
        new.mkdir()
        for name, lines in (("words", contents.words), ("phrase_clues", contents.phrase_clues)):
            text = "".join(f"{line}\n" for line in lines)
            (new / f"{name}.txt").write_text(text, "utf-8", newline="\n")
        (new / "senses.txt").write_text(contents.senses, "utf-8", newline="\n")
        for field in fields(Arrays):
            np.save(new / f"{field.name}.npy", getattr(contents.arrays, field.name))
        checksum = sha256()
        for path in sorted(new.iterdir()):
            checksum.update(path.read_bytes())
        facts = {"sources": contents.sources, "checksum": checksum.hexdigest()}
        _write_manifest({"version": LEXICON_VERSION, **facts}, contents.weights, new)
        if folder.exists():
            shutil.move(folder, Path(stage, "old"))
        new.rename(folder)


def save_weights(weights: Weights, folder: Path) -> None:
    """The folder keeps its version."""
    _write_manifest(json.loads((folder / MANIFEST).read_bytes()), weights, folder)


def _write_manifest(facts: dict[str, Any], weights: Weights, folder: Path) -> None:
    staged = folder / f"{MANIFEST}.new"
    staged.write_text(json.dumps({**facts, "weights": asdict(weights)}, indent=2) + "\n", "utf-8")
    staged.replace(folder / MANIFEST)


def _lines(path: Path) -> list[str]:
    return path.read_text("utf-8").splitlines()
