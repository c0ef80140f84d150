logic-and-or:
  concepts: logic
  difficulty: 0.15
  prompt: |
    What does this print?

    ```python
    print(True and False, True or False)
    ```
  text: False True
  form: cased
  hints:
    - One of these needs both sides to be true.
  solution: '`and` needs both, while `or` is content with one.'

logic-teenager:
  concepts: logic
  difficulty: 0.3
  prompt: |
    What does this print?

    ```python
    age = 20
    print(age >= 13 and age <= 19, not age < 13)
    ```
  text: False True
  form: cased
  hints:
    - Replace each comparison by `True` or `False` first.
  solution: The first is `True and False`. The second is `not False`.

logic-weekend:
  concepts: logic
  difficulty: 0.4
  prompt: |
    Put one word, number or operator in the blank, to give the output below.

    ```python
    day = "Sun"
    print(day == "Sat" [[1]] day == "Sun")
    ```

    ```output
    True
    ```
  blanks:
    1: {text: or, form: cased}
  hints:
    - Can one day be both?
  solution: Only the second comparison is true, and `or` needs only one.

logic-outside:
  concepts: logic
  difficulty: 0.55
  prompt: |
    Which condition tells whether `n` is outside the range 1 to 10, and so prints the output below?

    ```python
    n = 0
    print(____, end=" ")
    n = 5
    print(____, end=" ")
    n = 11
    print(____)
    ```

    ```output
    True False True
    ```
  choices:
    - '`n < 1 and n > 10`'
    - '`n > 1 or n < 10`'
    - '`n < 1 or n > 10`'
    - '`not n < 1 or n > 10`'
  answer: '`n < 1 or n > 10`'
  hints:
    - Try each option with 0, then 5, then 11.
  solution: >-
    A number is outside if it is too small *or* too large. No number is both, so `and` would always
    be false.

logic-precedence:
  concepts: logic
  difficulty: 0.7
  prompt: |
    What does this print?

    ```python
    a = True
    b = False
    print(a or b and b, (a or b) and b, not b and b)
    ```
  text: True False False
  form: cased
  hints:
    - '`not` is done first, then `and`, then `or`.'
  solution: >-
    The first is `a or (b and b)`, which is true because `a` is. The second is `True and False`. The
    third is `(not b) and b`, which is `True and False` again.

logic-short-circuit:
  concepts: logic
  difficulty: 0.8
  prompt: |
    What goes in the gap, to give the output below?

    ```python
    n = 0
    print(____)
    ```

    ```output
    False
    ```
  choices:
    - '`10 / n > 1 and n != 0`'
    - '`n != 0 and 10 / n > 1`'
    - '`n != 0 or 10 / n > 1`'
    - '`n == 0 or 10 / n > 1`'
  answer: '`n != 0 and 10 / n > 1`'
  hints:
    - Dividing by zero is an error, unless Python never gets that far.
    - '`and` stops at a false left side, and `or` at a true one.'
  solution: >-
    With `n != 0` first, `and` already knows that the answer is `False`, and skips the division.
    `n == 0 or …` is safe too, but prints `True`. The other two divide by zero.

logic-varied-both-or-either:
  concepts: logic
  difficulty: 0.25
  vary:
    n: {from: 1, to: 30}
    a: {from: 5, to: 25}
  prompt: |
    What does this print?

    ```python
    n = @{n}
    big = n > @{a}
    even = n % 2 == 0
    print(big and even, big or even)
    ```
  run: output
  hints:
    - Work out `big` and `even` first.
  solution: '`and` needs both to be true, and `or` needs at least one.'

logic-varied-negate:
  concepts: logic
  difficulty: 0.5
  vary:
    n: {from: 1, to: 20}
    a: {from: 3, to: 9}
    b: {from: 11, to: 17}
  prompt: |
    What does this print?

    ```python
    n = @{n}
    print(not n < @{a} and n < @{b}, not (n < @{a} and n < @{b}))
    ```
  run: output
  hints:
    - Without brackets, `not` covers only the comparison after it.
  solution: >-
    The first asks whether `n` is at least @{a} and below @{b}. The second turns the whole `and`
    round.

logic-varied-and-first:
  concepts: logic
  difficulty: 0.7
  vary:
    n: {from: 1, to: 20}
    a: {from: 4, to: 16}
    k: {from: 2, to: 3}
  prompt: |
    What does this print?

    ```python
    n = @{n}
    print(n > @{a} or n % @{k} == 0 and n < 0, (n > @{a} or n % @{k} == 0) and n < 10)
    ```
  run: output
  hints:
    - '`and` is done before `or`, unless brackets say otherwise.'
  solution: >-
    In the first, the `and` is false, so only `n > @{a}` matters. In the second, `n < 10` must hold
    as well.

logic-repair-lie-in:
  concepts: logic
  difficulty: 0.4
  prompt: |
    Days are numbered 1 to 7, and you may sleep late on days 6 and 7. This program should print
    `True` or `False`, but does not. Repair it.
  form: all-or-nothing
  code:
    starter: |
      day = int(input("Day? "))
      print(day == 6 or 7)
    model: |
      day = int(input("Day? "))
      print(day == 6 or day == 7)
    tests:
      - {input: '3', prints: 'False', bugs: {or-shares-the-comparison: '7'}}
      - {input: '7', prints: 'True'}
      - {input: '6', prints: 'True', hidden: true}
      - {input: '5', prints: 'False', hidden: true}
  hints:
    - Each side of `or` must be a whole question.
  solution: '`7` alone compares nothing. Write `day == 7`.'

logic-write-launch:
  concepts: logic
  difficulty: 0.55
  prompt: |
    A rocket may launch if the wind is below 30, the temperature is from 2 to 35 inclusive, and the
    sky is not `storm`. Print `True` or `False`.
  form: all-or-nothing
  code:
    starter: |
      wind = int(input("Wind? "))
      degrees = int(input("Temperature? "))
      sky = input("Sky? ")
      # Write your code here.
    model: |
      wind = int(input("Wind? "))
      degrees = int(input("Temperature? "))
      sky = input("Sky? ")
      print(wind < 30 and 2 <= degrees <= 35 and sky != "storm")
    tests:
      - {input: "10\n20\nclear", prints: 'True'}
      - {input: "10\n20\nstorm", prints: 'False'}
      - {input: "30\n20\nclear", prints: 'False', hidden: true}
      - {input: "29\n2\ncloudy", prints: 'True', hidden: true}
      - {input: "0\n35\nclear", prints: 'True', hidden: true}
      - {input: "0\n36\nclear", prints: 'False', hidden: true}
      - {input: "0\n1\nclear", prints: 'False', hidden: true}
  hints:
    - All three must hold. Take care over which limits are allowed.
  solution: '`and` joins the three conditions, and a chain covers both ends of the temperature.'

logic-write-leap-year:
  concepts: logic
  difficulty: 0.8
  prompt: |
    A year is a leap year if it divides by 4, except that one that divides by 100 must also divide
    by 400. Print `True` or `False`.
  form: all-or-nothing
  code:
    starter: |
      year = int(input("Year? "))
      # Write your code here.
    model: |
      year = int(input("Year? "))
      print(year % 4 == 0 and (year % 100 != 0 or year % 400 == 0))
    tests:
      - {input: '2024', prints: 'True'}
      - {input: '1900', prints: 'False'}
      - {input: '2000', prints: 'True', hidden: true}
      - {input: '2023', prints: 'False', hidden: true}
      - {input: '2100', prints: 'False', hidden: true}
      - {input: '2022', prints: 'False', hidden: true}
  hints:
    - '"Divides by 4" is `year % 4 == 0`.'
    - It must divide by 4, and either not be a century or divide by 400.
  solution: The brackets hold the two ways to pass the rule for centuries.
