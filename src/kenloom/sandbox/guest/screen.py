"""A program's standard input and output."""

import io

# Each report is slow beside a print, so after this many, lines are sent in blocks.
SINGLE_LINES, BLOCK = 100, 2000


class Screen(io.TextIOBase):
    encoding = "utf-8"

    def __init__(self, report):
        self.report, self.waiting, self.reports = report, "", 0

    def write(self, text):
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        self.waiting += text
        if len(self.waiting) >= BLOCK or ("\n" in text and self.reports < SINGLE_LINES):
            self.send()
        return len(text)

    def send(self):
        if self.waiting:
            text, self.waiting = self.waiting, ""
            self.tell("printed", text)

    def tell(self, kind, text):
        self.send()
        self.reports += 1
        self.report(kind, text[:100_000].encode(errors="replace").decode())


class Errors(io.TextIOBase):
    def __init__(self, screen):
        self.screen = screen

    def write(self, text):
        self.screen.tell("shown", text)
        return len(text)


class Keyboard(io.StringIO):
    def __init__(self, typed, screen):
        super().__init__(typed)
        self.screen = screen

    def ask(self, prompt=""):
        """As `input`. The prompt and the reply are on the screen, but do not count as printed."""
        if not (line := self.readline()):
            self.screen.tell("shown", str(prompt))
            self.screen.tell("waiting", "")
            raise EOFError("EOF when reading a line")
        line = line.removesuffix("\n")
        self.screen.tell("shown", f"{prompt}{line}\n")
        return line
