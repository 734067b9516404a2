"""Reads a user's TOML file, and names the file in whatever is wrong with it."""

import tomllib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ValidationError

from ..engine.errors import InputError, explain
from ..engine.words import read_text_file

_CURLY_QUOTES = "“”‘’"
_Read = TypeVar("_Read")


def read_toml(path: Path, interpret: Callable[[dict[str, Any]], _Read]) -> _Read:
    text = read_text_file(path)
    try:
        return interpret(tomllib.loads(text))
    except tomllib.TOMLDecodeError as error:
        hint = ' Use straight quotes (").' if set(_CURLY_QUOTES) & set(text) else ""
        raise InputError(f"{path} is not valid TOML: {error}.{hint}") from None
    except RecursionError:
        raise InputError(f"{path} is nested too deeply") from None
    except ValidationError as error:
        raise InputError(f"{path}: {explain(error)}") from None
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
