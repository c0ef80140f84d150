"""Where a sentence has its capitals and punctuation, for constraints to compare."""

import re

MARKS = ("first-capital", "capital", *".,?!:;'\"-")
_WORD = re.compile(r"\w+(?:'\w+)*")
_STRAIGHT = str.maketrans("‘’“”", "''\"\"")


def places(mark: str, sentence: str) -> list[int]:
    """The numbers of the words that have the mark, or that it follows. Spelling plays no part."""
    sentence = sentence.translate(_STRAIGHT)
    words = list(_WORD.finditer(sentence))
    if mark.endswith("capital"):
        capitals = [number for number, word in enumerate(words) if word[0][0].isupper()]
        return [number for number in capitals if (number == 0) == (mark == "first-capital")]
    starts = [0, *(word.start() for word in words), len(sentence)]
    return [n for n in range(len(starts) - 1) if mark in sentence[starts[n] : starts[n + 1]]]
