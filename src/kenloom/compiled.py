"""Numeric kernels: plain Python for small work, and machine code from numba for the rest.

Importing numba and compiling take seconds, so a process starts by running kernels as they are
written. Once that has taken a little time, each is compiled in the background. Large arguments,
`compile_first()` and much time spent in Python make the caller wait for the compiler instead.

Write kernels as plain loops: an array expression, a reduction or an assignment of one array to
another can each take numba seconds. numba refreshes its cache on disk only when a kernel's own
file changes. After editing one that other files call, delete theirs.
"""

import math
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from contextvars import ContextVar
from functools import cache, wraps
from importlib.util import find_spec
from threading import Lock, Thread, current_thread, main_thread
from time import thread_time
from typing import Any, TypeVar, cast

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Flags = NDArray[np.bool_]

Kernel = TypeVar("Kernel", bound=Callable[..., Any])

# Processor seconds that this process has spent in uncompiled kernels.
BACKGROUND_AFTER, WAIT_AFTER = 0.2, 1.0
# How many numbers the arrays of one uncompiled call may hold.
MOST_NUMBERS = 100_000

_OPTIONS = {"error_model": "numpy", "forceinline": True, "no_cfunc_wrapper": True}
_UNCOUNTED = {**_OPTIONS, "_nrt": False}
_NOTICE = "Kenloom is compiling its numeric code. This takes some seconds, the first time only."
_HAS_NUMBA = find_spec("numba") is not None
_unregistered: list[tuple[Callable[..., Any], Callable[..., Any], dict[str, Any]]] = []
_spent = math.inf if os.environ.get("KENLOOM_COMPILE_FIRST") else 0.0
_inside_kernel = ContextVar("inside_kernel", default=False)
_compiling = Lock()

if hasattr(os, "register_at_fork"):
    # A child that was forked in mid-compilation would inherit numba's locks, held for ever.
    os.register_at_fork(
        before=_compiling.acquire,
        after_in_parent=_compiling.release,
        after_in_child=_compiling.release,
    )


def compiled(function: Kernel) -> Kernel:
    """Make a kernel that Python can call."""
    return _callable(function, _OPTIONS)


def in_place(function: Kernel) -> Kernel:
    """`compiled`, for a kernel that neither makes an array nor returns one.

    It can do without counting references to its arrays, which is most of a small step's cost.
    """
    return _callable(function, _UNCOUNTED)


def inner(function: Kernel) -> Kernel:
    """An `in_place` step that is only compiled into other kernels. Python runs it as it is."""
    _unregistered.append((function, function, _UNCOUNTED))
    return function


def releasing_gil(function: Kernel) -> Kernel:
    """Put under `compiled` or `in_place`, to let other threads run during a long kernel.

    A short one keeps the GIL, since handing it to a server's other threads costs more than it does.
    """
    vars(function)["nogil"] = True
    return function


def compile_first() -> None:
    """From now on, compile each kernel before running it. For work that is known to be large."""
    global _spent
    _spent = math.inf


def compile_in_background() -> None:
    """From now on, start compiling each kernel at its first call. For a process that will last."""
    global _spent
    _spent = max(_spent, BACKGROUND_AFTER)


def _callable(function: Kernel, options: dict[str, Any]) -> Kernel:
    machine_code: Any = None
    queued, options = False, options | {"nogil": hasattr(function, "nogil")}

    @wraps(function)
    def kernel(*arguments: Any) -> Any:
        nonlocal queued
        if machine_code:
            return machine_code(*arguments)
        if _inside_kernel.get():
            return function(*arguments)
        arrays = list(_arrays_in(arguments))
        is_small = _spent < WAIT_AFTER and sum(array.size for array in arrays) <= MOST_NUMBERS
        if is_small or not _HAS_NUMBA:
            if _HAS_NUMBA and _spent >= BACKGROUND_AFTER and not queued:
                queued = True
                with suppress(RuntimeError):  # No thread can start once Python is shutting down.
                    Thread(target=compile_unawaited, args=[arguments], daemon=False).start()
            with suppress(_NeedsMachineCode):
                return _in_python(function, arguments, arrays)
        with _compiling:
            compile_for(arguments)
        return machine_code(*arguments)

    def compile_for(arguments: tuple[Any, ...]) -> None:
        nonlocal machine_code
        machine_code = machine_code or _jit(function, options, arguments)

    def compile_unawaited(arguments: tuple[Any, ...]) -> None:
        # A failure will come again, and be raised, when a caller waits for this kernel.
        with _compiling, suppress(Exception):
            # An ending program lets one kernel finish, so that its cache is written whole.
            if main_thread().is_alive():
                compile_for(arguments)

    _unregistered.append((kernel, function, options))
    return cast(Kernel, kernel)


class _NeedsMachineCode(Exception):
    """Python raised an error where machine code gives infinity or NaN, as for `math.log(0)`."""


def _in_python(function: Callable[..., Any], arguments: tuple[Any, ...], arrays: list[Any]) -> Any:
    """Give what the machine code would, or else leave the arrays as they were."""
    global _spent
    before = [(array, array.copy()) for array in arrays if _HAS_NUMBA and array.flags.writeable]
    began, token = thread_time(), _inside_kernel.set(True)
    try:
        with np.errstate(all="ignore"):
            return _without_numpy_scalars(function(*arguments))
    except (ArithmeticError, ValueError):
        if not _HAS_NUMBA:
            raise
        for array, copy in before:
            array[...] = copy
        raise _NeedsMachineCode from None
    finally:
        _inside_kernel.reset(token)
        _spent += thread_time() - began


def _arrays_in(values: tuple[Any, ...]) -> Iterator[NDArray[Any]]:
    for value in values:
        if isinstance(value, np.ndarray):
            yield value
        elif isinstance(value, tuple):
            yield from _arrays_in(value)


def _without_numpy_scalars(result: Any) -> Any:
    if type(result) is tuple:
        return tuple(map(_without_numpy_scalars, result))
    return result.item() if isinstance(result, np.generic) else result


def _jit(function: Callable[..., Any], options: dict[str, Any], arguments: tuple[Any, ...]) -> Any:
    from numba import config, njit, typeof
    from numba.extending import overload

    if config.DISABLE_JIT:  # type: ignore[attr-defined]
        return function
    _announce_compiling()
    while _unregistered:
        called, body, own = _unregistered.pop()
        overload(called, cast(Any, own), strict=False)(lambda *_, body=body: body)
    try:
        machine_code = njit(cache=True, **options)(function)
    except RuntimeError:  # There is no folder at all in which a cache can be kept.
        machine_code = njit(**options)(function)
    machine_code.compile(tuple(map(typeof, arguments)))
    return machine_code


@cache
def _announce_compiling() -> None:
    from numba.core import event

    class Announcer(event.Listener):
        said = False

        def on_start(self, _: object) -> None:
            if not self.said and current_thread() is main_thread():
                self.said = True
                if sys.stderr and sys.stderr.isatty():
                    print(_NOTICE, file=sys.stderr)

        def on_end(self, _: object) -> None:
            pass

    event.register("numba:compile", Announcer())  # type: ignore[no-untyped-call]
