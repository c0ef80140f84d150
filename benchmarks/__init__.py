import os

# Time the machine code, here and in child processes. `doors starts` unsets this.
os.environ.setdefault("KENLOOM_COMPILE_FIRST", "1")
