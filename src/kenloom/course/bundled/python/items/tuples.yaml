tuples-unpack:
  concepts: tuples
  difficulty: 0.15
  prompt: |
    What does this print?

    ```python
    point = (3, 8)
    x, y = point
    print(y - x)
    ```
  text: '5'
  form: cased
  hints:
    - The names are paired with the elements in order.
  solution: '`x` is 3 and `y` is 8.'

tuples-fixed:
  concepts: tuples
  difficulty: 0.35
  prompt: |
    Which error stops this program? Type its name.

    ```python
    size = (640, 480)
    size[0] = 800
    ```
  text: [TypeError, Type Error, 'TypeError:*']
  form: wildcard
  hints:
    - The index exists. But is this a type that can be changed?
  solution: A tuple does not support assigning to an element, which is a `TypeError`.

tuples-pair-up:
  concepts: tuples
  difficulty: 0.45
  prompt: |
    Put one word, number or operator in the blank, to give the output below.

    ```python
    for name, age in [[1]](["Al", "Bo"], [9, 7]):
        print(name, age)
    ```

    ```output
    Al 9
    Bo 7
    ```
  blanks:
    1: {text: zip, form: cased}
  hints:
    - Which function walks along two sequences side by side?
  solution: '`zip` makes a pair from the first of each, then from the second of each.'

tuples-enumerate:
  concepts: tuples
  difficulty: 0.5
  prompt: |
    What does this print?

    ```python
    for i, letter in enumerate("abc"):
        print(letter * i, end="")
    ```
  text: bcc
  form: cased
  bugs:
    counts-from-one: abbccc
  hints:
    - From what number does `enumerate` count?
  solution: The pairs are 0 and a, 1 and b, 2 and c. Zero copies of a is nothing.

tuples-at-once:
  concepts: tuples
  difficulty: 0.7
  prompt: |
    What does this print?

    ```python
    a, b = 1, 2
    for _ in range(3):
        a, b = b, a + b
    print(a, b)
    ```
  text: '5 8'
  form: cased
  hints:
    - The whole right side is worked out before either name moves.
  solution: The pair goes from 1, 2 to 2, 3, then 3, 5, and then 5, 8.

tuples-neighbours:
  concepts: tuples
  difficulty: 0.85
  prompt: |
    What does this print?

    ```python
    days = [3, 7, 4, 9]
    for before, after in zip(days, days[1:]):
        print(after - before, end=" ")
    ```
  text: '4 -3 5'
  form: cased
  hints:
    - 'Write out `days[1:]` underneath `days`.'
    - '`zip` stops with the shorter one.'
  solution: >-
    The pairs are (3, 7), (7, 4) and (4, 9), so it prints the change from each day to the next.

tuples-varied-unpack:
  concepts: tuples
  difficulty: 0.2
  vary:
    w: [Ada, Bo, Cy, Dev, Eli, Femi, Gus, Hana, Ivo, Mei]
    a: {from: 2, to: 30}
    b: {from: 2, to: 9}
  prompt: |
    What does this print?

    ```python
    entry = ("@{w}", @{a}, @{b})
    name, goals, games = entry
    print(goals + games, name)
    ```
  run: output
  hints:
    - The names take the values in order.
  solution: '`goals` is @{a}, and `games` is @{b}.'

tuples-varied-together:
  concepts: tuples
  difficulty: 0.5
  vary:
    a: {from: 1, to: 20}
    b: {from: 2, to: 9}
  prompt: |
    What does this print?

    ```python
    x, y = @{a}, @{b}
    x, y = y, x + y
    x, y = y, x + y
    print(x, y)
    ```
  run: output
  hints:
    - The whole right side is worked out before either name changes.
  solution: The pair becomes @{b} and @{a + b}, and then @{a + b} and @{a + 2 * b}.

tuples-varied-in-step:
  concepts: tuples
  difficulty: 0.7
  vary:
    a: {from: 2, to: 9}
    b: {from: 2, to: 9}
    c: {from: 2, to: 9}
    w: [cat, dog, sun, map, fox, jam, owl, pen, bus, ant]
  prompt: |
    What does this print?

    ```python
    for i, (letter, n) in enumerate(zip("@{w}", [@{a}, @{b}]), @{c}):
        print(letter, i * n, end=" ")
    ```
  run: output
  hints:
    - '`zip` stops with its shorter sequence, and `enumerate` starts where it is told.'
  solution: There are two pairs, numbered @{c} and @{c + 1}.

tuples-write-podium:
  concepts: tuples
  difficulty: 0.35
  prompt: |
    Print each runner with their place, counting from 1, as in `1 Ada`. Use `enumerate`.
  code:
    starter: |
      runners = input("Runners? ").split()  # a list of names
      # Write your code here.
    model: |
      runners = input("Runners? ").split()  # a list of names
      for place, name in enumerate(runners, 1):
          print(place, name)
    tests:
      - input: Ada Bo Cy
        prints: "1 Ada\n2 Bo\n3 Cy"
        bugs: {counts-from-one: "0 Ada\n1 Bo\n2 Cy"}
      - {input: Mei, prints: '1 Mei'}
      - {input: Al Al, prints: "1 Al\n2 Al", hidden: true}
  hints:
    - '`enumerate` gives pairs, and its second argument is where to start.'
  solution: The `for` line unpacks each pair into two names.

tuples-repair-rabbits:
  concepts: tuples
  difficulty: 0.6
  prompt: |
    Each Fibonacci number is the sum of the two before: 1, 1, 2, 3, 5, 8. This should print the
    first few, but soon starts doubling. Repair it, with one assignment in the loop in place of two.
  form: all-or-nothing
  code:
    starter: |
      count = int(input("How many? "))
      a, b = 1, 1
      for _ in range(count):
          print(a, end=" ")
          a = b
          b = a + b
    model: |
      count = int(input("How many? "))
      a, b = 1, 1
      for _ in range(count):
          print(a, end=" ")
          a, b = b, a + b
    tests:
      - {input: '6', prints: '1 1 2 3 5 8'}
      - {input: '1', prints: '1'}
      - {input: '11', prints: '1 1 2 3 5 8 13 21 34 55 89', hidden: true}
  hints:
    - By the time that `b` is worked out, the old `a` has gone.
  solution: With a tuple, the whole right side is worked out before either name changes.

tuples-write-mark-the-quiz:
  concepts: tuples
  difficulty: 0.75
  prompt: |
    Compare a pupil's answers with the key, which is just as long. Print a list with a tuple for
    each mistake: the question's number, counting from 1, what was given, and what was right.
  code:
    starter: |
      key = input("Key? ")
      answers = input("Answers? ")
      # Write your code here.
    model: |
      key = input("Key? ")
      answers = input("Answers? ")
      mistakes = []
      for number, (given, right) in enumerate(zip(answers, key), 1):
          if given != right:
              mistakes = mistakes + [(number, given, right)]
      print(mistakes)
    tests:
      - {input: "ABCD\nABDD", prints: "[(3, 'D', 'C')]", bugs: {counts-from-one: "[(2, 'D', 'C')]"}}
      - {input: "AB\nAB", prints: '[]'}
      - {input: "AAB\nBAA", prints: "[(1, 'B', 'A'), (3, 'A', 'B')]", hidden: true}
      - {input: "C\nD", prints: "[(1, 'D', 'C')]", hidden: true}
  hints:
    - '`zip` walks along both strings together, and `enumerate` can number its pairs.'
  solution: Each pass unpacks a number and a pair, and a mistake is packed into a new tuple.
