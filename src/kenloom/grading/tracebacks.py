"""What went wrong in a run: the learner's own lines, and what it means in plain words."""

import re
from itertools import groupby

from kenloom.language import sentences, tr
from kenloom.sandbox import MAIN, Failure, Program, Run
from kenloom.sandbox.programs import MAX_OUTPUT

_STOPS = {
    "time": tr("The program ran for too long and was stopped. Is there a loop that never ends?"),
    "output": tr(
        "The program printed over {most:,} characters and was stopped. Is there a loop "
        "that never ends?",
        most=MAX_OUTPUT,
    ),
    "memory": tr("The program ran out of memory. Does a list or a string grow without end?"),
    "forbidden": tr(
        "The program was stopped, as it cannot use the network or the computer's system."
    ),
}
# The first that matches "Name: message" is used.
_MEANINGS = {
    r"SyntaxError: expected ':'": tr(
        "A line that starts a block, such as if or def, ends in a colon."
    ),
    r"SyntaxError: unterminated": tr("A string has an opening quote but no closing one."),
    r"SyntaxError: .*(never closed|unmatched|does not match)": tr("The brackets do not pair up."),
    r"SyntaxError: .*'=='": tr("To compare two values, write ==. A single = gives a name a value."),
    r"SyntaxError: invalid character": tr(
        "Python does not know this character. Type plain quotes and signs, not curly or"
        " pasted ones."
    ),
    r"SyntaxError": tr(
        "Python could not read this line. Look at it, and at the line before, for a "
        "missing bracket, quote, comma or colon."
    ),
    r"IndentationError: expected an": tr(
        "A line that ends in a colon needs an indented line next."
    ),
    r"IndentationError|TabError": tr("The lines of one block must start with the same spaces."),
    r"UnboundLocalError": tr(
        "The function assigns to this name, so the name is its own, and it is used "
        "before it has a value."
    ),
    r"NameError": tr(
        "This name has no value yet. Check its spelling and capitals, and that it is "
        "defined before it is used. Text needs quotes."
    ),
    r"(Type|Attribute)Error: .*NoneType": tr(
        "A value here is None. A function with no return gives None, and so do methods "
        "such as sort and append."
    ),
    r"TypeError: .*(concatenate|'str' and '(int|float)'|'(int|float)' and 'str')": tr(
        "Text is mixed with another type here. Convert one with int(), float() or "
        "str(). input() always gives text."
    ),
    r"TypeError: .*(positional argument|keyword argument|takes no arg)": tr(
        "The call's arguments do not match the function's parameters."
    ),
    r"TypeError: .*not callable": tr("Round brackets follow something that is not a function."),
    r"TypeError: .*item assignment": tr("Strings and tuples cannot be changed. Build a new one."),
    r"TypeError: .*not iterable": tr(
        "A single value cannot be looped over. To count, use range()."
    ),
    r"TypeError": tr("A value has the wrong type for what is done with it."),
    r"AttributeError": tr("This value has no method or attribute of that name."),
    r"IndexError": tr(
        "There is no such position. Positions run from 0 to one less than the length."
    ),
    r"KeyError": tr("That key is not there. Check first with in, or use a dictionary's get()."),
    r"ValueError: (invalid literal|could not convert)": tr("This text is not that kind of number."),
    r"ValueError: .*to unpack": tr("There must be as many names on the left as there are values."),
    r"ZeroDivisionError": tr("Something was divided by zero. Could a count be 0, or a list empty?"),
    r"RecursionError": tr(
        "The calls never stop. Is there a base case, and does each call get nearer?"
    ),
    r"EOFError": tr("The program called input() more often than there were lines to read."),
    r"FileNotFoundError": tr("There is no file of that name. Only the task's own files are here."),
    r"ModuleNotFoundError": tr("Only the common standard modules can be imported here."),
    r"MemoryError": _STOPS["memory"],
    r"AssertionError": tr("The condition of an assert was false."),
}


def explanation(run: Run) -> str:
    if run.stopped or not run.failure:
        return _STOPS.get(run.stopped, "")
    said = last_line(run.failure)
    return next((text for pattern, text in _MEANINGS.items() if re.match(pattern, said)), "")


def last_line(failure: Failure) -> str:
    return f"{failure.name}: {failure.message}" if failure.message else failure.name


def traceback(program: Program, run: Run) -> str:
    if run.failure is None:
        return ""
    sources, lines = dict(program.files) | {MAIN: program.source}, []
    for (file, number, function), _ in groupby(run.failure.frames):
        lines.append(_place(file, number, function))
        written = sources.get(file, "").split("\n")[max(0, number - 1) : number]
        lines += [f"    {line.strip()[:200]}" for line in written if line.strip()]
    return sentences(*lines, last_line(run.failure), between="\n")


def _place(file: str, number: int, function: str) -> str:
    if file == MAIN:
        line = tr("Line {number}", number=number)
    else:
        line = tr("{file}, line {number}", file=file, number=number)
    if function == "<module>":
        return line
    return tr("{line}, in {function}", line=line, function=function)
