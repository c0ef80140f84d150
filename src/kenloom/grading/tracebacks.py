"""What went wrong in a run: the learner's own lines, and what it means in plain words."""

import re
from itertools import groupby

from kenloom.sandbox import MAIN, Failure, Program, Run
from kenloom.sandbox.programs import MAX_OUTPUT

_STOPS = {
    "time": "The program ran for too long and was stopped. Is there a loop that never ends?",
    "output": f"The program printed over {MAX_OUTPUT:,} characters and was stopped. "
    "Is there a loop that never ends?",
    "memory": "The program ran out of memory. Does a list or a string grow without end?",
    "forbidden": "The program was stopped, as it cannot use the network or the computer's system.",
}
# The first that matches "Name: message" is used.
_MEANINGS = {
    r"SyntaxError: expected ':'": "A line that starts a block, such as if or def, ends in a colon.",
    r"SyntaxError: unterminated": "A string has an opening quote but no closing one.",
    r"SyntaxError: .*(never closed|unmatched|does not match)": "The brackets do not pair up.",
    r"SyntaxError: .*'=='": "To compare two values, write ==. A single = gives a name a value.",
    r"SyntaxError: invalid character": "Python does not know this character. Type plain quotes "
    "and signs, not curly or pasted ones.",
    r"SyntaxError": "Python could not read this line. Look at it, and at the line before, for a "
    "missing bracket, quote, comma or colon.",
    r"IndentationError: expected an": "A line that ends in a colon needs an indented line next.",
    r"IndentationError|TabError": "The lines of one block must start with the same spaces.",
    r"UnboundLocalError": "The function assigns to this name, so the name is its own, and it is "
    "used before it has a value.",
    r"NameError": "This name has no value yet. Check its spelling and capitals, and that it is "
    "defined before it is used. Text needs quotes.",
    r"(Type|Attribute)Error: .*NoneType": "A value here is None. A function with no return gives "
    "None, and so do methods such as sort and append.",
    r"TypeError: .*(concatenate|'str' and '(int|float)'|'(int|float)' and 'str')": "Text is mixed "
    "with another type here. Convert one with int(), float() or str(). input() always gives text.",
    r"TypeError: .*(positional argument|keyword argument|takes no arg)": "The call's arguments do "
    "not match the function's parameters.",
    r"TypeError: .*not callable": "Round brackets follow something that is not a function.",
    r"TypeError: .*item assignment": "Strings and tuples cannot be changed. Build a new one.",
    r"TypeError: .*not iterable": "A single value cannot be looped over. To count, use range().",
    r"TypeError": "A value has the wrong type for what is done with it.",
    r"AttributeError": "This value has no method or attribute of that name.",
    r"IndexError": "There is no such position. Positions run from 0 to one less than the length.",
    r"KeyError": "That key is not there. Check first with in, or use a dictionary's get().",
    r"ValueError: (invalid literal|could not convert)": "This text is not that kind of number.",
    r"ValueError: .*to unpack": "There must be as many names on the left as there are values.",
    r"ZeroDivisionError": "Something was divided by zero. Could a count be 0, or a list empty?",
    r"RecursionError": "The calls never stop. Is there a base case, and does each call get nearer?",
    r"EOFError": "The program called input() more often than there were lines to read.",
    r"FileNotFoundError": "There is no file of that name. Only the task's own files are here.",
    r"ModuleNotFoundError": "Only the common standard modules can be imported here.",
    r"MemoryError": _STOPS["memory"],
    r"AssertionError": "The condition of an assert was false.",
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
        place = "Line" if file == MAIN else f"{file}, line"
        lines.append(f"{place} {number}" + ("" if function == "<module>" else f", in {function}"))
        written = sources.get(file, "").split("\n")[max(0, number - 1) : number]
        lines += [f"    {line.strip()[:200]}" for line in written if line.strip()]
    return "\n".join([*lines, last_line(run.failure)])
