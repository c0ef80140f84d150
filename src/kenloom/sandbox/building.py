"""CPython as a compiled WebAssembly component, built once and kept in the user's cache folder.

This runs as a process of its own, as it takes half a minute and much memory.
"""

import platform
import shutil
import sys
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock
from platformdirs import user_cache_path
from wasmtime import Config, Engine, WasmtimeError
from wasmtime.component import Component

from kenloom.files import replacing

GUEST = Path(__file__).with_name("guest")


def new_engine() -> Engine:
    config = Config()
    config.consume_fuel = True
    config.epoch_interruption = True
    config.max_wasm_stack = 1 << 20
    return Engine(config)


def cached_file() -> Path:
    """Its name changes with all that goes into it."""
    made_from = [version("componentize-py"), version("wasmtime"), platform.machine()]
    made_from += [file.read_text("utf-8") for file in _guest_files()]
    digest = sha256("\0".join(made_from).encode()).hexdigest()[:16]
    return user_cache_path("kenloom") / f"python-{digest}.cwasm"


def load(engine: Engine) -> Component | None:
    """None if it is not built yet, or is damaged, or was built for another processor."""
    try:
        return Component.deserialize_file(engine, str(cached_file()))
    except WasmtimeError:
        return None


def build() -> None:
    file, engine = cached_file(), new_engine()
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with FileLock(file.with_suffix(".lock")):
        if load(engine) is None:
            compiled = Component(engine, _componentize()).serialize()
            with replacing(file) as draft:
                draft.write_bytes(compiled)


def _guest_files() -> list[Path]:
    return sorted([*GUEST.glob("*.py"), *GUEST.glob("*.wit")])


def _componentize() -> bytes:
    import componentize_py  # type: ignore[import-untyped]

    with TemporaryDirectory() as folder:
        for file in _guest_files():
            shutil.copy(file, folder)
        world, built = Path(folder, "world.wit"), Path(folder, "python.wasm")
        # Its only interface is its command line.
        sys.argv = ["componentize-py", "-q", "-d", str(world), "-w", "sandbox", "componentize"]
        sys.argv += ["app", "-p", folder, "-o", str(built)]
        componentize_py.script()
        return built.read_bytes()


if __name__ == "__main__":
    build()
