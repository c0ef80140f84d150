types-convert:
  concepts: types
  difficulty: 0.15
  prompt: |
    What does this print?

    ```python
    print(int("20") + 5)
    ```
  text: '25'
  form: cased
  hints:
    - What does `int` make of the text?
  solution: '`int("20")` is the number 20, so `+` adds.'

types-conversions:
  concepts: types
  difficulty: 0.3
  prompt: |
    Match each expression to its value.
  matches:
    '`int(4.8)`': '`4`'
    '`round(4.8)`': '`5`'
    '`float("4")`': '`4.0`'
    '`str(4)`': '`''4''`'
  distractors: ['`4.8`', '`5.0`']
  hints:
    - One of these chops, and one goes to the nearest whole number.
  solution: >-
    `int` drops the fraction, while `round` goes to the nearest int. `float` adds a point, and `str`
    makes text, shown here in quotes.

types-to-text:
  concepts: types
  difficulty: 0.35
  prompt: |
    What does this print?

    ```python
    print(str(6) + str(1))
    ```
  text: '61'
  form: cased
  bugs:
    digits-are-numbers: '7'
  hints:
    - What type are the two things by the time that `+` sees them?
  solution: Both have been turned into strings, so they are joined.

types-label:
  concepts: types
  difficulty: 0.4
  prompt: |
    Put one word, number or operator in the blank, to give the output below.

    ```python
    floor = 3
    print("Level" + [[1]](floor))
    ```

    ```output
    Level3
    ```
  blanks:
    1: {text: [str, repr, format], form: cased}
  hints:
    - '`+` can join a string only to another string.'
  solution: '`str(floor)` makes the text `"3"`, which can be joined on.'

types-thrown-away:
  concepts: types
  difficulty: 0.6
  prompt: |
    What does this print?

    ```python
    size = "5"
    int(size)
    print(size * 3)
    ```
  text: '555'
  form: cased
  bugs:
    digits-are-numbers: '15'
  hints:
    - Does line 2 assign anything?
  solution: Line 2 makes the number 5 and drops it. `size` is still a string, so it is repeated.

types-which-work:
  concepts: types
  difficulty: 0.7
  prompt: |
    Tick everything that can go in the gap to give the output below.

    ```python
    print(____)
    ```

    ```output
    12
    ```
  choices:
    - '`int("1" + "2")`'
    - '`"10" + 2`'
    - '`int(12.9)`'
    - '`float("12")`'
    - '`int("12.0")`'
    - '`"1" + str(2)`'
  answer: ['`int("1" + "2")`', '`int(12.9)`', '`"1" + str(2)`']
  hints:
    - Some of these stop with an error, and one prints a decimal point.
  solution: >-
    Joining `"1"` and `"2"` prints as 12 whether or not it is converted, and `int` chops 12.9. A
    string cannot be added to a number, `float` prints `12.0`, and `int` refuses text with a point.

types-round-trip:
  concepts: types
  difficulty: 0.8
  prompt: |
    What does this print?

    ```python
    n = int(str(2) * 2) / 2
    print(n)
    ```
  text: '11.0'
  form: cased
  bugs:
    digits-are-numbers: '2.0'
    whole-division: '11'
  hints:
    - Start with the innermost brackets, and note the type at each step.
  solution: '`str(2) * 2` is `"22"`, which `int` makes 22. Dividing with one slash gives a float.'

types-varied-convert:
  concepts: types
  difficulty: 0.25
  vary:
    a: {from: 2, to: 40}
    b: {from: 2, to: 9}
  prompt: |
    What does this print?

    ```python
    print(int("@{a}") + @{b}, "@{a}" + str(@{b}))
    ```
  run: output
  bugs:
    digits-are-numbers: '@{a + b} @{a + b}'
  hints:
    - Decide first whether each `+` has two numbers or two strings.
  solution: The first adds two ints. The second joins two strings.

types-varied-chop:
  concepts: types
  difficulty: 0.45
  vary:
    a: {from: 2, to: 40}
    d: {from: 6, to: 9}
  prompt: |
    What does this print?

    ```python
    x = @{a}.@{d}
    print(int(x), round(x), float(int(x)))
    ```
  run: output
  hints:
    - '`int` does not round.'
  solution: >-
    `int` drops the fraction, and `round` goes to the nearest. `float` cannot bring the fraction
    back.

types-varied-thrown-away:
  concepts: types
  difficulty: 0.65
  vary:
    a: {from: 11, to: 49}
    n: {from: 2, to: 3}
  prompt: |
    What does this print?

    ```python
    count = "@{a}"
    int(count)
    print(count * @{n}, int(count) * @{n})
    ```
  run: output
  bugs:
    digits-are-numbers: '@{a * n} @{a * n}'
  hints:
    - Does line 2 assign anything?
  solution: Line 2 makes a number and loses it, so `count` is still a string.

types-repair-score-line:
  concepts: types
  difficulty: 0.35
  prompt: |
    `home` and `away` are strings, so this says that a 2–1 match had 21 goals. Repair it.
  form: all-or-nothing
  code:
    starter: |
      home = input("Home? ")
      away = input("Away? ")
      goals = home + away
      print(home + "-" + away, "makes", goals)
    model: |
      home = input("Home? ")
      away = input("Away? ")
      goals = int(home) + int(away)
      print(home + "-" + away, "makes", goals)
    tests:
      - {input: "2\n1", prints: '2-1 makes 3', bugs: {digits-are-numbers: '2-1 makes 21'}}
      - {input: "0\n0", prints: '0-0 makes 0'}
      - {input: "10\n12", prints: '10-12 makes 22', hidden: true}
  hints:
    - '`+` joins strings. `int` makes a number from one.'
  solution: Convert each string before adding. The score line still wants them as text.

types-write-parcel:
  concepts: types
  difficulty: 0.55
  prompt: |
    `weight` is a string, such as `"2.7"`. Print the whole kilos in it, and then the nearest kilo,
    each with `kg` straight after: `2kg 3kg`.
  code:
    starter: |
      weight = input("Weight? ")
      # Write your code here.
    model: |
      weight = input("Weight? ")
      kilos = float(weight)
      print(str(int(kilos)) + "kg", str(round(kilos)) + "kg")
    tests:
      - {input: '2.7', prints: '2kg 3kg'}
      - {input: '5.2', prints: '5kg 5kg'}
      - {input: '0.9', prints: '0kg 1kg', hidden: true}
      - {input: '12', prints: '12kg 12kg', hidden: true}
  hints:
    - '`int` cannot read `"2.7"`, but `float` can.'
    - To join a number to `"kg"`, turn it back into text with `str`.
  solution: '`int` chops a float and `round` rounds it. `str` lets the result be joined.'

types-write-big-power:
  concepts: types
  difficulty: 0.75
  prompt: |
    How long is a really big number? `base` and `power` are strings. Print how many digits `base` to
    that power has.
  code:
    starter: |
      base = input("Base? ")
      power = input("Power? ")
      # Write your code here.
    model: |
      base = input("Base? ")
      power = input("Power? ")
      number = int(base) ** int(power)
      print(len(str(number)))
    tests:
      - {input: "2\n10", prints: '4'}
      - {input: "2\n100", prints: '31'}
      - {input: "7\n0", prints: '1', hidden: true}
      - {input: "10\n400", prints: '401', hidden: true}
  hints:
    - A number has no `len`, but its text has.
  solution: Convert to ints for the arithmetic, and back to a string to count the characters.
