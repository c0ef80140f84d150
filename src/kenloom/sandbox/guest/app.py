"""What runs inside the sandbox. A program can change any of it, so the host trusts none of it."""

import ast
import builtins
import contextlib
import importlib
import json
import random
import sys
import time
import traceback
import types

import memory_files
import wit_world
from screen import Errors, Keyboard, Screen

# There is no file system to import from later.
MODULES = """
    __future__ abc array bisect calendar cmath collections collections.abc contextlib copy csv
    dataclasses datetime decimal difflib enum fractions functools heapq io itertools json keyword
    math numbers operator os pathlib pprint random re statistics string struct textwrap time typing
    unicodedata unittest warnings
    _colorize _pylong _strptime _suggestions argparse codeop locale shutil tokenize
    encodings.ascii encodings.cp1252 encodings.latin_1 encodings.unicode_escape encodings.utf_16
    encodings.utf_8_sig
"""
for name in MODULES.split():
    importlib.import_module(name)

# Before each run the runtime calls `random.seed()`, which would take half of the run's time.
seed, random.seed = random.seed, lambda: None

MAIN = "main.py"
LONGEST_VALUE, LONGEST_MESSAGE, MOST_FRAMES = 20_001, 1000, 8


class WitWorld(wit_world.WitWorld):
    def run(self, request):
        asked = json.loads(request)
        screen = Screen(wit_world.report)
        keyboard = Keyboard(asked["input"], screen)
        sys.stdin, sys.stdout, sys.stderr = keyboard, screen, Errors(screen)
        builtins.input, builtins.exit, builtins.quit = keyboard.ask, sys.exit, sys.exit
        sys.argv, time.sleep = [MAIN], lambda seconds: None
        memory_files.install(asked["files"])
        random.seed = seed
        random.seed(asked["seed"])
        try:
            with contextlib.suppress(SystemExit):
                execute(asked, screen)
        except BaseException as error:
            screen.tell("error", json.dumps(describe(error, {MAIN, *asked["files"]})))
        screen.send()


def execute(asked, screen):
    # For a call, the program is imported, so what is under `if __name__ == "__main__"` stays idle.
    module = types.ModuleType("main" if asked["call"] else "__main__")
    sys.modules[module.__name__], names = module, vars(module)
    exec(compile(asked["setup"], "<test>", "exec"), {})
    exec(compile(asked["source"], MAIN, "exec"), names)
    if asked["call"]:
        screen.tell("calling", "")
        call = ast.parse(asked["call"], "<test>")
        last = call.body.pop().value if isinstance(call.body[-1], ast.Expr) else None
        exec(compile(call, "<test>", "exec"), names)
        value = last and eval(compile(ast.Expression(last), "<test>", "eval"), names)
        screen.tell("value", repr(plain(value))[:LONGEST_VALUE])


def plain(value):
    """A Counter as a dict, a named tuple as a tuple, and so on, which a literal can then equal."""
    if isinstance(value, dict):
        return {plain(key): plain(each) for key, each in value.items()}
    for kind in (list, tuple):
        if isinstance(value, kind):
            return kind(map(plain, value))
    return value


def describe(error, own_files):
    frames = [
        (frame.f_code.co_filename, line or 0, frame.f_code.co_name)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_code.co_filename in own_files
    ]
    name, message = type(error).__name__, str(error)
    if isinstance(error, SyntaxError):
        message = error.msg
        if error.filename in own_files:
            frames.append((error.filename, error.lineno or 0, "<module>"))
    elif isinstance(error, NameError | AttributeError):
        # This adds "Did you mean ...?".
        told = traceback.TracebackException.from_exception(error, limit=0)
        message = str(told)
    return {
        "name": name,
        "bases": [kind.__name__ for kind in type(error).__mro__[1:]],
        "message": str(message)[:LONGEST_MESSAGE],
        "frames": frames[-MOST_FRAMES:],
    }
