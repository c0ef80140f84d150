division-half:
  concepts: division
  difficulty: 0.1
  prompt: |
    What does this print?

    ```python
    print(9 / 2)
    ```
  text: '4.5'
  form: cased
  bugs:
    whole-division: '4'
  hints:
    - One slash is ordinary division.
  solution: '`/` keeps the fraction, even when both numbers are whole.'

division-exact:
  concepts: division
  difficulty: 0.3
  prompt: |
    What does this print?

    ```python
    print(12 / 4)
    ```
  text: '3.0'
  form: cased
  bugs:
    whole-division: '3'
  hints:
    - What type does a single slash always give?
  solution: '`/` always gives a float, and a float is printed with its decimal point.'

division-three-operators:
  concepts: division
  difficulty: 0.3
  prompt: |
    Match each expression to its value.
  matches:
    '`14 / 4`': '`3.5`'
    '`14 // 4`': '`3`'
    '`14 % 4`': '`2`'
    '`4 % 14`': '`4`'
  distractors: ['`0`', '`3.0`']
  hints:
    - '`//` counts whole times, and `%` is what is left over.'
  solution: >-
    Four goes into 14 three times, with 2 left. Fourteen does not go into 4 at all, so the whole 4
    is left.

division-both-slashes:
  concepts: division
  difficulty: 0.35
  prompt: |
    What does this print?

    ```python
    print(15 / 2, 15 // 2)
    ```
  text: '7.5 7'
  form: cased
  bugs:
    whole-division: '7 7'
  hints:
    - Only one of the two throws the fraction away.
  solution: '`/` gives the exact answer as a float. `//` rounds down to a whole number.'

division-days:
  concepts: division
  difficulty: 0.45
  prompt: |
    Put one word, number or operator in each blank, to give the output below.

    ```python
    print(45 [[1]] 7, "weeks and", 45 [[2]] 7, "days")
    ```

    ```output
    6 weeks and 3 days
    ```
  blanks:
    1: {text: '//', form: cased}
    2: {text: '%', form: cased}
  hints:
    - First, how many whole sevens fit into 45? Then, what is left?
  solution: '`45 // 7` is 6 whole weeks, which use 42 days. `45 % 7` is the 3 that remain.'

division-there-and-back:
  concepts: division
  difficulty: 0.55
  prompt: |
    What does this print?

    ```python
    print(7 / 2 * 2)
    ```
  text: '7.0'
  form: cased
  bugs:
    whole-division: ['6', '7']
  hints:
    - Go from left to right, and keep track of the type.
  solution: '`7 / 2` is `3.5`. Twice that is seven, and it is still a float.'

division-mixed:
  concepts: division
  difficulty: 0.6
  prompt: |
    What does this print?

    ```python
    print(10 / 5 + 10 % 4)
    ```
  text: '4.0'
  form: cased
  bugs:
    whole-division: '4'
  hints:
    - Both `/` and `%` come before `+`.
    - Is either half a float?
  solution: '`10 / 5` is `2.0` and `10 % 4` is `2`. A float plus an int is a float.'

division-digits:
  concepts: division
  difficulty: 0.7
  prompt: |
    What does this print?

    ```python
    print(4729 // 100 % 10 / 2)
    ```
  text: '3.5'
  form: cased
  bugs:
    whole-division: '3'
  hints:
    - Work from left to right. `// 100` drops two digits, and `% 10` keeps the last.
  solution: >-
    `4729 // 100` is 47, whose last digit is 7. One slash keeps the fraction, so half of that is
    `3.5`.

division-below-zero:
  concepts: division
  difficulty: 0.9
  prompt: |
    What does this print?

    ```python
    print(-9 // 4, -9 % 4)
    ```
  text: '-3 3'
  form: cased
  hints:
    - '`//` rounds down, which for a negative number is away from zero.'
    - Four times the first answer, plus the second, must come to −9.
  solution: '−2.25 rounds down to −3. Then 4 × −3 is −12, and it takes 3 more to reach −9.'

division-varied-share-out:
  concepts: division
  difficulty: 0.25
  vary:
    b: {from: 3, to: 9}
    a: {from: 11, to: 70}
  prompt: |
    What does this print?

    ```python
    print(@{a} // @{b}, @{a} % @{b})
    ```
  run: output
  hints:
    - How many whole times does @{b} go into @{a}, and what is left?
  solution: It goes @{a // b} times, which uses up @{a - a % b} and leaves @{a % b}.

division-varied-exact:
  concepts: division
  difficulty: 0.4
  vary:
    b: {from: 2, to: 12}
    q: {from: 2, to: 12}
  prompt: |
    What does this print?

    ```python
    print(@{b * q} / @{b}, @{b * q} // @{b})
    ```
  run: output
  bugs:
    whole-division: '@{q} @{q}'
  hints:
    - Which of the two operators always gives a float?
  solution: >-
    One slash gives a float, even when nothing is left over. Two slashes keep two ints an int.

division-varied-digit:
  concepts: division
  difficulty: 0.65
  vary:
    n: {from: 1023, to: 9876}
    p: [10, 100]
  prompt: |
    What does this print?

    ```python
    print(@{n} // @{p} % 10, @{n} % @{p})
    ```
  run: output
  hints:
    - Work from left to right. `// 10` drops a digit, and `% 10` keeps only the last.
  solution: >-
    `@{n} // @{p}` is @{n // p}, whose last digit is @{n // p % 10}. The remainder is what was
    dropped.

division-write-egg-boxes:
  concepts: division
  difficulty: 0.35
  prompt: |
    Eggs are packed six to a box. Print how many boxes can be filled, and how many eggs are left, as
    in `3 boxes, 2 left`.

    The first line is written for you. Below it, `eggs` stands for what the user typed.
  code:
    starter: |
      eggs = int(input("Eggs? "))
      # Write your code here.
    model: |
      eggs = int(input("Eggs? "))
      print(eggs // 6, "boxes,", eggs % 6, "left")
    tests:
      - input: '20'
        prints: '3 boxes, 2 left'
        bugs: {whole-division: '3.3333333333333335 boxes, 2 left'}
      - {input: '12', prints: '2 boxes, 0 left'}
      - {input: '5', prints: '0 boxes, 5 left', hidden: true}
      - {input: '605', prints: '100 boxes, 5 left', hidden: true}
  hints:
    - '`//` gives the whole times, and `%` the remainder.'
  solution: '`/` would give a fraction of a box, and a float even when it goes exactly.'

division-repair-night-train:
  concepts: division
  difficulty: 0.55
  prompt: |
    This should print the hour at which a night train arrives, on a 24-hour clock, and then how many
    midnights it passes. It says that a train can arrive at 27 o'clock. Repair both lines.
  form: all-or-nothing
  code:
    starter: |
      start = int(input("Leaves at? "))
      hours = int(input("Hours? "))
      print("Arrives at", start + hours % 24)
      print("Midnights:", (start + hours) / 24)
    model: |
      start = int(input("Leaves at? "))
      hours = int(input("Hours? "))
      print("Arrives at", (start + hours) % 24)
      print("Midnights:", (start + hours) // 24)
    tests:
      - input: "22\n5"
        prints: "Arrives at 3\nMidnights: 1"
        bugs: {whole-division: "Arrives at 3\nMidnights: 1.125"}
      - {input: "8\n3", prints: "Arrives at 11\nMidnights: 0"}
      - {input: "20\n4", prints: "Arrives at 0\nMidnights: 1", hidden: true}
      - {input: "23\n146", prints: "Arrives at 1\nMidnights: 7", hidden: true}
  hints:
    - '`%` is done before `+`, just as `*` is.'
    - Which division gives a whole number?
  solution: >-
    The whole sum is divided by 24. The remainder is the hour, and the quotient counts the days.

division-write-stopwatch:
  concepts: division
  difficulty: 0.75
  prompt: |
    A stopwatch counts only seconds. Print its reading in hours, minutes and seconds: 3725 is
    `1 h 2 min 5 s`.

    The first line is written for you. Below it, `seconds` stands for what the user typed.
  code:
    starter: |
      seconds = int(input("Seconds? "))
      # Write your code here.
    model: |
      seconds = int(input("Seconds? "))
      print(seconds // 3600, "h", seconds % 3600 // 60, "min", seconds % 60, "s")
    tests:
      - input: '3725'
        prints: '1 h 2 min 5 s'
        bugs: {whole-division: '1.0347222222222223 h 2.0833333333333335 min 5 s'}
      - {input: '59', prints: '0 h 0 min 59 s'}
      - {input: '3600', prints: '1 h 0 min 0 s', hidden: true}
      - {input: '93599', prints: '25 h 59 min 59 s', hidden: true}
  hints:
    - An hour is 3600 seconds. The minutes come from what is left after the hours.
  solution: '`% 3600` drops the whole hours, and `// 60` counts the minutes in the rest.'
