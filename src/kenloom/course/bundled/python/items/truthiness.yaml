truthiness-empty:
  concepts: truthiness
  difficulty: 0.2
  prompt: |
    What does this print?

    ```python
    basket = ""
    if basket:
        print("full")
    else:
        print("empty")
    ```
  text: empty
  form: cased
  hints:
    - Does a string with no characters count as something, or nothing?
  solution: The empty string counts as false, so the `else` runs.

truthiness-which-true:
  concepts: truthiness
  difficulty: 0.4
  prompt: |
    Tick everything that can go in the gap to give the output below.

    ```python
    print(bool(____))
    ```

    ```output
    True
    ```
  choices:
    - '`"0"`'
    - '`0.0`'
    - '`-3`'
    - '`None`'
    - '`"False"`'
    - '`""`'
  answer: ['`"0"`', '`-3`', '`"False"`']
  hints:
    - Only zero, empty things and `None` count as false.
  solution: '`"0"` and `"False"` are strings with characters in them, and −3 is not zero.'

truthiness-weekend:
  concepts: truthiness
  difficulty: 0.45
  prompt: |
    What does this print?

    ```python
    day = 3
    if day == 6 or 7:
        print("rest")
    else:
        print("work")
    ```
  text: rest
  form: cased
  bugs:
    or-shares-the-comparison: work
  hints:
    - What exactly stands on the right of the `or`?
  solution: >-
    The two sides are `day == 6` and plain `7`. Seven counts as true, so the condition always holds.

truthiness-yes-or-y:
  concepts: truthiness
  difficulty: 0.5
  prompt: |
    What does this print?

    ```python
    reply = "no"
    files = 9
    if reply == "yes" or "y":
        files = 0
    print(files)
    ```
  text: '0'
  form: cased
  bugs:
    or-shares-the-comparison: '9'
  hints:
    - Cover the left of the `or`. Does what remains count as true?
  solution: >-
    `"y"` is not compared with anything. It is a non-empty string, so the block runs whatever the
    reply.

truthiness-fallback:
  concepts: truthiness
  difficulty: 0.55
  prompt: |
    What does this print?

    ```python
    print("" or "tea", 0 or 4, 2 or 4)
    ```
  text: tea 4 2
  form: cased
  hints:
    - '`or` gives its left side if that counts as true, and otherwise its right.'
  solution: >-
    `""` and `0` count as false, so their right sides are used. 2 counts as true, and is kept.

truthiness-vowel:
  concepts: truthiness
  difficulty: 0.6
  prompt: |
    Which conditions tell whether `c` is a or e, and so print the output below? Tick all that do.

    ```python
    c = "e"
    print(bool(____), end=" ")
    c = "x"
    print(bool(____))
    ```

    ```output
    True False
    ```
  choices:
    - '`c == "a" or "e"`'
    - '`c == "a" or c == "e"`'
    - '`c == ("a" or "e")`'
    - '`not (c != "a" and c != "e")`'
    - '`c == "a" and c == "e"`'
  answer: ['`c == "a" or c == "e"`', '`not (c != "a" and c != "e")`']
  hints:
    - Try each with `"e"` and then with `"x"`.
    - '`("a" or "e")` is worked out first, and is just `"a"`.'
  solution: >-
    Each side of `or` must be a whole comparison. "Not different from both" says the same thing. A
    bare `"e"` is always true, and no letter equals both.

truthiness-value-of-or:
  concepts: truthiness
  difficulty: 0.65
  prompt: |
    What does this print?

    ```python
    n = 5
    print(n == 1 or 2)
    ```
  text: '2'
  form: cased
  bugs:
    or-shares-the-comparison: 'False'
  hints:
    - The comparison is done first.
    - What does `False or 2` hand back?
  solution: '`n == 1` is `False`, so `or` gives its right side, which is the number 2.'

truthiness-prizes:
  concepts: truthiness
  difficulty: 0.7
  prompt: |
    What does this print?

    ```python
    roll = 4
    coins = 0
    if roll == 1 or 6:
        coins += 10
    if roll == 2 or roll == 4:
        coins += 1
    print(coins)
    ```
  text: '11'
  form: cased
  bugs:
    or-shares-the-comparison: '1'
  hints:
    - Only one of the two conditions is written as its author meant.
  solution: >-
    The first is always true, since 6 counts as true. The second is true because the roll is 4.

truthiness-zero-trap:
  concepts: truthiness
  difficulty: 0.8
  prompt: |
    What does this print?

    ```python
    n = 0
    if n == 1 or 0:
        print("bit")
    else:
        print("other")
    ```
  text: other
  form: cased
  bugs:
    or-shares-the-comparison: bit
  hints:
    - The `0` is not compared with `n`. How does it count on its own?
  solution: >-
    `n == 1` is false, and a bare `0` counts as false too. So the `else` runs, even though `n` is 0.

truthiness-negated:
  concepts: truthiness
  difficulty: 0.85
  prompt: |
    What does this print?

    ```python
    colour = "blue"
    print(not (colour == "red" or "green"), colour and 7)
    ```
  text: False 7
  form: cased
  bugs:
    or-shares-the-comparison: True 7
  hints:
    - 'Work out the brackets first: what value does `or` hand back?'
    - When its left side counts as true, `and` gives its right.
  solution: >-
    The brackets give `"green"`, which counts as true, so `not` gives `False`. `colour` is not
    empty, so `and` gives 7.

truthiness-varied-bools:
  concepts: truthiness
  difficulty: 0.25
  vary:
    n: {from: -3, to: 3}
    t: ['""', '" "', '"0"', '"False"', '"no"', '0.0']
    k: {from: 2, to: 9}
  prompt: |
    What does this print?

    ```python
    print(bool(@{n}), bool(@{t}), bool(@{k} % 2))
    ```
  run: output
  hints:
    - Only zero and empty values count as false.
  solution: Any number but zero is true. So is any string with a character in it, whatever it says.

truthiness-varied-fallback:
  concepts: truthiness
  difficulty: 0.55
  vary:
    n: [0, 0, 3, 7, 12]
    a: {from: 2, to: 30}
    w: [cat, dog, sun, map, fox, jam, owl, pen, bus, ant]
  prompt: |
    What does this print?

    ```python
    count = @{n}
    print(count or @{a}, count and @{a}, "" or "@{w}")
    ```
  run: output
  hints:
    - '`or` and `and` hand back one of their two sides.'
  solution: >-
    `or` gives its left side if that is true, and `and` gives its left side if that is false.
    Otherwise they give the right side.

truthiness-varied-bare-value:
  concepts: truthiness
  difficulty: 0.7
  vary:
    n: {from: 1, to: 9}
    a: {from: 10, to: 19}
    b: {from: 20, to: 31}
  prompt: |
    What does this print?

    ```python
    day = @{n}
    if day == @{a} or @{b}:
        print("party", day)
    else:
        print("work", day)
    ```
  run: output
  bugs:
    or-shares-the-comparison: work @{n}
  hints:
    - What are the two sides of the `or`?
  solution: The right side is just @{b}, which counts as true on any day.

truthiness-write-no-name:
  concepts: truthiness
  difficulty: 0.35
  prompt: |
    Print `Player: ` and the name. If the user just presses Enter, use the name `Anonymous`. Can you
    do it without `==`?
  code:
    starter: |
      name = input("Name? ")
      # Write your code here.
    model: |
      name = input("Name? ")
      print("Player:", name or "Anonymous")
    tests:
      - {input: Mei, prints: 'Player: Mei'}
      - {input: "\n", prints: 'Player: Anonymous'}
      - {input: '0', prints: 'Player: 0', hidden: true}
      - {input: 'False', prints: 'Player: False', hidden: true}
  hints:
    - An empty string counts as false, in an `if` or before an `or`.
  solution: '`or` gives its left side unless that is false, and only the empty string is.'

truthiness-repair-are-you-sure:
  concepts: truthiness
  difficulty: 0.55
  prompt: |
    This should delete only for `y` or `yes`. It deletes whatever you say. Repair it.
  form: all-or-nothing
  code:
    starter: |
      reply = input("Delete everything? ")
      if reply == "y" or "yes":
          print("Deleted")
      else:
          print("Kept")
    model: |
      reply = input("Delete everything? ")
      if reply == "y" or reply == "yes":
          print("Deleted")
      else:
          print("Kept")
    tests:
      - {input: 'no', prints: Kept, bugs: {or-shares-the-comparison: Deleted}}
      - {input: 'yes', prints: Deleted}
      - {input: y, prints: Deleted, hidden: true}
      - {input: "\n", prints: Kept, hidden: true}
      - {input: yesterday, prints: Kept, hidden: true}
  hints:
    - What is `bool("yes")`?
  solution: A string with anything in it is true, so each side of the `or` needs its own comparison.

truthiness-repair-mute:
  concepts: truthiness
  difficulty: 0.8
  prompt: |
    An empty reply should leave the volume at 5, and any number should set it. This program crashes
    on an empty reply, and nobody can turn the sound off. Repair it.
  form: all-or-nothing
  code:
    starter: |
      reply = input("Volume? ")
      volume = int(reply) or 5
      print("Volume", volume)
    model: |
      reply = input("Volume? ")
      volume = 5
      if reply:
          volume = int(reply)
      print("Volume", volume)
    tests:
      - {input: '0', prints: Volume 0}
      - {input: "\n", prints: Volume 5}
      - {input: '8', prints: Volume 8, hidden: true}
      - {input: '11', prints: Volume 11, hidden: true}
  hints:
    - The number 0 is false, but the string `"0"` is true.
  solution: >-
    Test the text before converting it. Then zero is a real answer, and only nothing is no answer.
