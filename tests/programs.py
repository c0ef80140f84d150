"""A small course of programs. Only its hidden tests and its solutions hold 731 or 1462."""

RIGHT = "def double(n):\n    return 2 * n"
COURSE = """
concepts: [functions, loops, style, printing]
items:
  double:
    concepts: functions
    prompt: Write `double(n)`, which returns twice `n`.
    hints: [Multiply.]
    code:
      starter: |
        def double(n):
            pass
      model: |
        def double(n):
            return n + n  # Twice 731 is 1462.
      tests:
        - {call: double(2), gives: '4'}
        - {name: Nothing, call: double(0), gives: '0', setup: import math}
        - {call: double(731), gives: '1462', hidden: true}
        - {call: double(-731), gives: '-1462', hidden: true}
        - {call: double(0.5), gives: '1.0', hidden: true}
  sum:
    concepts: printing
    vary: {n: {from: 3, to: 9}}
    prompt: |
      What does this print?

      ```python
      print(sum(range(@{n})))
      ```
    run: output
projects:
  count:
    concepts: [loops, style]
    description: Read a number, and count down from it.
    code:
      model: |
        for n in range(int(input()), 0, -1):  # Even from 731.
            print(n)
      tests:
        - {name: From two, input: '2', prints: "2\\n1", concepts: loops}
        - {input: '-731', prints: '', hidden: true, concepts: loops}
"""
PAGE = """
```python
print("Hello,", input("Name? "))
```
```output
Hello, you
```

```python
def square(x):
    return x * x
```
"""


def write_course(parent):
    (pages := parent / "coding" / "pages").mkdir(parents=True)
    (pages.parent / "course.yaml").write_text(COURSE)
    (pages / "functions.md").write_text(PAGE)
    return pages.parent
