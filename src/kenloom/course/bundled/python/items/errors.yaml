errors-typo:
  concepts: errors
  difficulty: 0.15
  prompt: |
    Which error stops this program? Type its name.

    ```python
    colour = "red"
    print(color)
    ```
  text: [NameError, Name Error, 'NameError:*']
  form: wildcard
  hints:
    - Compare the spelling on the two lines.
  solution: '`colour` was assigned but `color` never was, and an unknown name is a `NameError`.'

errors-mixed:
  concepts: errors
  difficulty: 0.3
  prompt: |
    Which error stops this program? Type its name.

    ```python
    age = 9
    print("Age: " + age)
    ```
  text: [TypeError, Type Error, 'TypeError:*']
  form: wildcard
  hints:
    - What is on each side of the `+`?
  solution: >-
    A string and an int cannot be added. The types are wrong for the operator, so it is a
    `TypeError`.

errors-bad-text:
  concepts: errors
  difficulty: 0.45
  prompt: |
    Which error stops this program? Type its name.

    ```python
    price = "3.50"
    print(int(price))
    ```
  text: [ValueError, Value Error, 'ValueError:*']
  form: wildcard
  hints:
    - '`int` does accept strings. Does it accept this one?'
  solution: The type is fine, but this value does not spell a whole number. That is a `ValueError`.

errors-kinds:
  concepts: errors
  difficulty: 0.5
  prompt: |
    Match each expression to the error that it causes.
  matches:
    '`len(five)`': '`NameError`'
    '`len(5)`': '`TypeError`'
    '`float("five")`': '`ValueError`'
    '`5 % 0`': '`ZeroDivisionError`'
    '`5 + * 5`': '`SyntaxError`'
  hints:
    - For each, ask whether the trouble is the grammar, a name, a type or a value.
  solution: >-
    `five` is not defined, and a number has no length. `"five"` is text that `float` cannot read. A
    remainder needs a division, and `+ *` is not Python.

errors-which-first:
  concepts: errors
  difficulty: 0.65
  prompt: |
    Which error stops this program? Type its name.

    ```python
    count = "0"
    share = 10 / int(count)
    print("Each gets " + shar)
    ```
  text: [ZeroDivisionError, Zero Division Error, 'ZeroDivisionError:*']
  form: wildcard
  hints:
    - There is more than one mistake. Python stops at the first that it reaches.
  solution: >-
    Line 2 converts `"0"` without trouble and then divides by it. The typo on line 3 is never
    reached.

errors-grammar-first:
  concepts: errors
  difficulty: 0.85
  prompt: |
    Which error stops this program? Type its name.

    ```python
    print(1 / 0)
    print(total)
    print("done)
    ```
  text: [SyntaxError, Syntax Error, 'SyntaxError:*']
  form: wildcard
  hints:
    - Every line has a mistake.
    - What does Python do with the whole file before it runs line 1?
  solution: >-
    The missing quote on line 3 is found while Python reads the file, so no line runs at all.

errors-varied-name-it:
  concepts: errors
  difficulty: 0.25
  vary:
    n: {from: 2, to: 60}
    line:
      - 'total + "1"'
      - 'totl + 1'
      - 'total / 0'
      - 'int("ten") + total'
      - 'Total * 2'
      - 'len(total)'
      - 'total % 0'
      - 'float("1,5") * total'
  prompt: |
    Which error does this raise? Give its name.

    ```python
    total = @{n}
    print(@{line})
    ```
  run: error
  hints:
    - >-
      Is it a name that Python does not know, the wrong type, an unusable value, or a division by
      zero?
  solution: >-
    An unknown name is a `NameError`, and the wrong type a `TypeError`. Text that is no number is a
    `ValueError`, and `/` or `%` by zero a `ZeroDivisionError`.

errors-varied-depends-on-the-data:
  concepts: errors
  difficulty: 0.5
  vary:
    n: {from: 10, to: 90}
    t: ['0', '00', 'two', '2.5', '1,000', '3 people']
  prompt: |
    Which error does this raise? Give its name.

    ```python
    typed = "@{t}"
    people = int(typed)
    print(@{n} / people)
    ```
  run: error
  hints:
    - Can `int` read that text? If it can, go on to line 3.
  solution: >-
    `int` reads only whole numbers written in digits, and raises a `ValueError` for anything else.
    Zero is read, but cannot be divided by.

errors-varied-first-of-two:
  concepts: errors
  difficulty: 0.7
  vary:
    n: {from: 2, to: 60}
    x: ['size / 0', 'size + "cm"', 'int("1.5")', 'sise * 2']
    y: ['size // 0', '"cm" + size', 'float("big")', 'Size + 1']
  prompt: |
    Which error does this raise? Give its name.

    ```python
    size = @{n}
    first = @{x}
    second = @{y}
    print(first, second)
    ```
  run: error
  hints:
    - Two lines are faulty. How far does Python get?
  solution: Python stops at `@{x}` on line 2, and never meets the fault on line 3.

errors-repair-typos:
  concepts: errors
  difficulty: 0.3
  prompt: |
    This program has three slips of the finger. Run it, read the message, and mend one at a time,
    until it prints what the tickets cost.
  form: all-or-nothing
  code:
    starter: |
      tickets = int(input("Tickets? "))
      price = 8
      total = tickets * prise
      print("To pay:, Total)
    model: |
      tickets = int(input("Tickets? "))
      price = 8
      total = tickets * price
      print("To pay:", total)
    tests:
      - {input: '3', prints: 'To pay: 24'}
      - {input: '1', prints: 'To pay: 8'}
      - {input: '0', prints: 'To pay: 0', hidden: true}
  hints:
    - A `SyntaxError` is found before anything runs, so it comes first even from the last line.
    - A `NameError` names the word that Python does not know.
  solution: A closing quote was missing, and two names were not spelt as they were assigned.

errors-repair-race-time:
  concepts: errors
  difficulty: 0.55
  prompt: |
    This should print the time for a race of several laps, as in `Total: 187.5s`. It stops with one
    error after another. Repair it.
  form: all-or-nothing
  code:
    starter: |
      lap = input("Seconds a lap? ")
      laps = input("Laps? ")
      total = int(lap) * laps
      print("Total: " + total + "s")
    model: |
      lap = input("Seconds a lap? ")
      laps = input("Laps? ")
      total = float(lap) * int(laps)
      print("Total: " + str(total) + "s")
    tests:
      - {input: "62.5\n3", prints: 'Total: 187.5s'}
      - {input: "60\n2", prints: 'Total: 120.0s'}
      - {input: "0.25\n10", prints: 'Total: 2.5s', hidden: true}
  hints:
    - A `ValueError` means the right type, but a value that will not do. Can `int` read `"62.5"`?
    - Both answers start as strings, and only a string can be joined to a string.
  solution: The lap time needs `float`, the count needs `int`, and the total needs `str`.

errors-repair-wrong-line:
  concepts: errors
  difficulty: 0.75
  prompt: |
    This should share the sweets among the children who are not away. Python blames line 5 for the
    crash, but its cause is elsewhere. There is also a second fault, which gives no error at all.
    Repair both.
  form: all-or-nothing
  code:
    starter: |
      sweets = int(input("Sweets? "))
      children = int(input("Children? "))
      away = int(input("Away? "))
      here = children - children
      print(sweets // here, "each, and", sweets % children, "over")
    model: |
      sweets = int(input("Sweets? "))
      children = int(input("Children? "))
      away = int(input("Away? "))
      here = children - away
      print(sweets // here, "each, and", sweets % here, "over")
    tests:
      - {input: "20\n8\n2", prints: '3 each, and 2 over'}
      - {input: "9\n3\n0", prints: '3 each, and 0 over'}
      - {input: "7\n10\n9", prints: '7 each, and 0 over', hidden: true}
      - {input: "50\n12\n5", prints: '7 each, and 1 over', hidden: true}
  hints:
    - Which value is zero, and which line made it so?
    - When the error has gone, check the numbers on paper.
  solution: >-
    A traceback shows where a bad value was used, and not where it was made. A wrong answer has no
    traceback at all.
