"""A lexicon's folder: text, JSON and .npy arrays, never pickles."""

import json
import shutil
import tempfile
from dataclasses import asdict, dataclass, fields, replace
from hashlib import sha256
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..engine.errors import InputError

LEXICON_VERSION = 1
MANIFEST = "lexicon.json"
DEFAULT_FOLDER = Path(__file__).parent / "default"

Array = NDArray[Any]


@dataclass(frozen=True)
class Weights:
    """A link's strength, in log odds, is the weighted sum of these features."""

    cosine: float
    plain: float  # the cosine in the pretrained spaces alone
    reach: float  # through the associate lists
    centrality: float  # the last three are of the word alone: how near it is to everything
    crowding: float
    degree: float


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
    bridge: Array  # from the light encoder's space, and a constant, to `vectors` and `plain`
    rare: Array  # sorted checksums of real words that have no row


@dataclass(frozen=True)
class Contents:
    words: list[str]
    senses: str  # the associate lists, in their source format
    arrays: Arrays
    weights: Weights
    sources: list[str]
    checksum: str = ""  # of all but the weights

    @property
    def digest(self) -> str:
        return sha256(f"{self.checksum} {self.weights}".encode()).hexdigest()[:16]


def load(folder: Path) -> Contents:
    if not (folder / MANIFEST).is_file():
        raise InputError(f"{folder} is not a lexicon: it has no {MANIFEST}")
    try:
        manifest = json.loads((folder / MANIFEST).read_bytes())
        if manifest["version"] > LEXICON_VERSION:
            raise InputError(
                f"{folder} has version {manifest['version']}: update Cluesmith to read it"
            )
        arrays = {
            f.name: np.asarray(np.load(folder / f"{f.name}.npy", mmap_mode="r"))
            for f in fields(Arrays)
        }
        contents = Contents(
            words=(folder / "words.txt").read_text("utf-8").splitlines(),
            senses=(folder / "senses.txt").read_text("utf-8"),
            arrays=Arrays(**arrays),
            weights=Weights(**{name: float(w) for name, w in manifest["weights"].items()}),
            sources=manifest["sources"],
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
    except InputError:
        raise
    except (OSError, ValueError, KeyError, TypeError, EOFError, AttributeError) as error:
        raise InputError(f"the lexicon in {folder} is damaged: {error}") from None
    return contents


def check_target(folder: Path) -> None:
    """Refuses a folder that holds anything but a lexicon, since saving replaces it."""
    ours = {MANIFEST, "words.txt", "senses.txt", *(f"{f.name}.npy" for f in fields(Arrays))}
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
        (new / "words.txt").write_text("\n".join(contents.words) + "\n", "utf-8", newline="\n")
        (new / "senses.txt").write_text(contents.senses, "utf-8", newline="\n")
        for field in fields(Arrays):
            np.save(new / f"{field.name}.npy", getattr(contents.arrays, field.name))
        checksum = sha256()
        for path in sorted(new.iterdir()):
            checksum.update(path.read_bytes())
        save_manifest(replace(contents, checksum=checksum.hexdigest()), new)
        if folder.exists():
            shutil.move(folder, Path(stage, "old"))
        new.rename(folder)


def save_manifest(contents: Contents, folder: Path) -> None:
    manifest = {
        "version": LEXICON_VERSION,
        "sources": contents.sources,
        "checksum": contents.checksum,
        "weights": asdict(contents.weights),
    }
    staged = folder / f"{MANIFEST}.new"
    staged.write_text(json.dumps(manifest, indent=2) + "\n", "utf-8")
    staged.replace(folder / MANIFEST)
