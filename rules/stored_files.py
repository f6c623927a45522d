"""Opens a JSON file that one of our own commands wrote."""

from pathlib import Path
from typing import TypeVar

import msgspec

from terminology.errors import ConfigurationError

Stored = TypeVar("Stored")


def read_stored(path: Path, shape: type[Stored], *, kind: str, written_by: str) -> Stored:
    try:
        return msgspec.json.decode(path.read_bytes(), type=shape)
    except OSError as error:
        raise ConfigurationError(f"{path}: {error.strerror}") from None
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        message = f"{path}: not {kind} ({error}). Write one with {written_by}."
        raise ConfigurationError(message) from None
