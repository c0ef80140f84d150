"""Files that live in memory for one run, which a program can open and import."""

import builtins
import errno
import importlib.util
import io
import os
import sys

FILES = {}


class File(io.BytesIO):
    def __init__(self, name, mode):
        super().__init__(FILES[name])
        self.name, self.mode = name, mode
        if "a" in mode:
            self.seek(0, os.SEEK_END)

    def readable(self):
        return "r" in self.mode or "+" in self.mode

    def writable(self):
        return "r" not in self.mode or "+" in self.mode

    def write(self, content):
        if not self.writable():
            raise io.UnsupportedOperation("not writable")
        return super().write(content)

    def flush(self):
        if self.writable():
            FILES[self.name] = self.getvalue()

    def close(self):
        if not self.closed:
            self.flush()
        super().close()


def open_file(file, mode="r", buffering=-1, encoding=None, errors=None, newline=None):
    if not set(mode) <= set("rwaxbt+") or len(set(mode) & set("rwax")) != 1:
        raise ValueError(f"invalid mode: {mode!r}")
    name = existing(file) if "r" in mode else name_of(file)
    if "x" in mode and name in FILES:
        raise FileExistsError(errno.EEXIST, "File exists", os.fspath(file))
    if "w" in mode or name not in FILES:
        FILES[name] = b""
    if "b" in mode:
        return File(name, mode)
    encoding = "utf-8" if encoding in (None, "locale") else encoding
    text = io.TextIOWrapper(File(name, mode), encoding, errors, newline)
    text.mode = mode
    return text


def name_of(path):
    return os.path.normpath(os.fspath(path))


def existing(path):
    if (name := name_of(path)) not in FILES:
        raise FileNotFoundError(errno.ENOENT, "No such file or directory", os.fspath(path))
    return name


def remove(path):
    del FILES[existing(path)]


class Importer:
    def find_spec(self, name, path, target=None):
        return importlib.util.spec_from_loader(name, self) if f"{name}.py" in FILES else None

    def create_module(self, spec):
        return None

    def exec_module(self, module):
        name = f"{module.__name__}.py"
        exec(compile(FILES[name], name, "exec"), vars(module))


def install(files):
    FILES.update({name: text.encode(errors="replace") for name, text in files.items()})
    builtins.open = io.open = open_file
    os.path.exists = os.path.isfile = lambda path: name_of(path) in FILES
    os.listdir = lambda path=".": sorted(FILES)
    os.remove = os.unlink = remove
    sys.path.clear()
    sys.meta_path.insert(0, Importer())
