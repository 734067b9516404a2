"""Finds the object that `module:Name` or `file.py:Name` names."""

import sys
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType
from typing import Any

from ...engine.errors import InputError


def find(target: str) -> Any:
    where, _, name = target.rpartition(":")
    found = module = _module(where)
    for part in name.split("."):
        if not hasattr(found, part):
            raise InputError(f"{getattr(module, '__file__', None) or where} has no '{name}'")
        found = getattr(found, part)
    return found


def import_file(file: Path, name: str) -> ModuleType:
    spec = spec_from_file_location(name, file)
    if not file.is_file() or not spec or not spec.loader:
        raise InputError(f"there is no Python file {file}")
    module = sys.modules[name] = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _module(where: str) -> ModuleType:
    if where.endswith(".py"):
        file = Path(where).expanduser().absolute()
        sys.path.insert(0, str(file.parent))
        return import_file(file, file.stem + "_" * (file.stem in sys.modules))
    try:
        return import_module(where)
    except ModuleNotFoundError as error:
        if f"{where}.".startswith(f"{error.name}."):
            raise InputError(f"no module '{where}' is installed, or in {Path.cwd()}") from None
        raise
