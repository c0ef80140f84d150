"""What goes into the sandbox, what comes out, and the limits between."""

from dataclasses import dataclass
from typing import Any, Literal

MAIN = "main.py"
MAX_OUTPUT = 20_000
MAX_MEMORY = 128_000_000
FUEL = 4_000_000_000
"""WebAssembly instructions. Counting these, and not time, gives the same verdict under any load."""
BRIEF_FUEL = FUEL // 50

Stop = Literal["", "time", "output", "memory", "input", "forbidden"]


@dataclass(frozen=True, slots=True)
class Program:
    source: str
    input: str = ""
    """The lines that `input()` reads."""
    files: tuple[tuple[str, str], ...] = ()
    """Each one's name and text. The program can open them, and import those that end in .py."""
    setup: str = ""
    """Code to run first, in a namespace of its own."""
    call: str = ""
    """Code to run afterwards, among the program's names. It gives its last line's value."""
    seed: int = 0
    """For the `random` module."""
    interactive: bool = False
    """Whether to stop when `input` runs out, so that it can be run again with a line more."""


@dataclass(frozen=True, slots=True)
class Failure:
    """An exception that nothing caught."""

    name: str
    message: str = ""
    frames: tuple[tuple[str, int, str], ...] = ()
    """The file, line and function of each call in the program's own files, outermost first."""
    bases: tuple[str, ...] = ()
    """The names of the classes that it inherits from."""


@dataclass(frozen=True, slots=True)
class Run:
    screen: str = ""
    """All that a terminal would show, with the prompts of `input()` and what was typed."""
    printed: str = ""
    """Without those. Where there is a call, only what the call printed."""
    value: str | None = None
    """The `repr` of what the call gave."""
    called: bool = False
    """Whether the program got as far as the call."""
    failure: Failure | None = None
    stopped: Stop = ""
    """The limit that ended it, "input" if it waits for a line, or "forbidden"."""


def run_from(fields: dict[str, Any]) -> Run:
    """The inverse of `asdict`, by way of JSON."""
    failure = fields.pop("failure")
    return Run(**fields, failure=failure and failure_from(failure))


def failure_from(fields: dict[str, Any]) -> Failure:
    frames = tuple(
        (storable(file), int(line), storable(name)) for file, line, name in fields["frames"]
    )
    bases = tuple(map(storable, fields["bases"]))
    return Failure(storable(fields["name"]), storable(fields["message"]), frames, bases)


def storable(text: object) -> str:
    """Without the NULs and lone surrogates that a database or a page would refuse."""
    return str(text).encode(errors="replace").decode().replace("\0", "\N{REPLACEMENT CHARACTER}")
