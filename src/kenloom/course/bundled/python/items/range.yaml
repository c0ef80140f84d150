range-four:
  concepts: range
  difficulty: 0.15
  prompt: |
    What does this print?

    ```python
    for i in range(4):
        print(i, end=" ")
    ```
  text: '0 1 2 3'
  form: cased
  bugs:
    stop-included: '0 1 2 3 4'
    counts-from-one: ['1 2 3 4', '1 2 3']
  hints:
    - Where does a range start, if you do not say? How many numbers are there?
  solution: '`range(4)` is four numbers, starting from 0.'

range-from-to:
  concepts: range
  difficulty: 0.25
  prompt: |
    What does this print?

    ```python
    for i in range(3, 7):
        print(i, end=" ")
    ```
  text: '3 4 5 6'
  form: cased
  bugs:
    stop-included: '3 4 5 6 7'
  hints:
    - A range stops just before its second number.
  solution: It starts at 3, and 7 is left out.

range-one-to-five:
  concepts: range
  difficulty: 0.4
  prompt: |
    What goes in the gap, to give the output below?

    ```python
    for i in ____:
        print(i, end=" ")
    ```

    ```output
    1 2 3 4 5
    ```
  choices:
    - '`range(5)`'
    - '`range(1, 5)`'
    - '`range(0, 6)`'
    - '`range(1, 6)`'
    - '`range(6)`'
  answer: '`range(1, 6)`'
  bugs:
    stop-included: '`range(1, 5)`'
    counts-from-one: '`range(5)`'
  hints:
    - The start is included, and the stop is not.
  solution: Start at 1, and put the stop one beyond the last number that you want.

range-step:
  concepts: range
  difficulty: 0.5
  prompt: |
    What does this print?

    ```python
    for i in range(2, 11, 3):
        print(i, end=" ")
    ```
  text: '2 5 8'
  form: cased
  bugs:
    stop-included: '2 5 8 11'
  hints:
    - The third number is the step. Can the stop itself ever appear?
  solution: It counts 2, 5, 8. The next would be 11, which is the stop, and is left out.

range-countdown:
  concepts: range
  difficulty: 0.65
  prompt: |
    Put one word, number or operator in each blank, to give the output below.

    ```python
    for i in range(3, [[1]], [[2]]):
        print(i, end=" ")
    ```

    ```output
    3 2 1 0
    ```
  blanks:
    1: {text: '-1', form: cased}
    2: {text: '-1', form: cased}
  hints:
    - The step must go downwards.
    - The stop is one step beyond the last number printed.
  solution: The step is −1. To include 0, the stop must be one further down, at −1.

range-lengths:
  concepts: range
  difficulty: 0.8
  prompt: |
    What does this print?

    ```python
    print(len(range(5, 5)), len(range(10, 0, -2)), len(range(-2, 3)))
    ```
  text: '0 5 5'
  form: cased
  bugs:
    stop-included: '1 6 6'
  hints:
    - Write each range out, leaving off its stop.
  solution: The first is empty. The second is 10, 8, 6, 4, 2, and the third is −2, −1, 0, 1, 2.

range-varied-from-to:
  concepts: range
  difficulty: 0.25
  vary:
    a: {from: 2, to: 40}
    k: {from: 2, to: 4}
  prompt: |
    What does this print?

    ```python
    for n in range(@{a}, @{a + k}):
        print(n, end=" ")
    ```
  run: output
  hints:
    - The stop is left out.
  solution: It starts at @{a}, and ends at @{a + k - 1}.

range-varied-stride:
  concepts: range
  difficulty: 0.5
  vary:
    a: {from: 0, to: 20}
    k: {from: 2, to: 7}
  prompt: |
    What does this print?

    ```python
    for n in range(@{a}, @{a + 3 * k}, @{k}):
        print(n, end=" ")
    ```
  run: output
  bugs:
    stop-included: '@{a} @{a + k} @{a + 2 * k} @{a + 3 * k}'
  hints:
    - The third number is the step. Is the stop ever printed?
  solution: It goes up by @{k}. The next step would land on the stop, which is left out.

range-varied-downwards:
  concepts: range
  difficulty: 0.7
  vary:
    a: {from: 15, to: 40}
    k: {from: 2, to: 5}
  prompt: |
    What does this print?

    ```python
    for n in range(@{a}, @{a - 2 * k}, -@{k}):
        print(n, end=" ")
    print(len(range(@{a}, @{k})))
    ```
  run: output
  hints:
    - The stop is left out going down too. Which way does the second range try to go?
  solution: >-
    The loop gives @{a} and @{a - k}. With no step a range counts up, so the second is empty.

range-repair-times-table:
  concepts: range
  difficulty: 0.35
  prompt: |
    This should print a times table from 1 up to and including the last row asked for. Repair it.
  form: all-or-nothing
  code:
    starter: |
      table = int(input("Table? "))
      last = int(input("Up to? "))
      for n in range(1, last):
          print(n, "x", table, "=", n * table)
    model: |
      table = int(input("Table? "))
      last = int(input("Up to? "))
      for n in range(1, last + 1):
          print(n, "x", table, "=", n * table)
    tests:
      - input: "7\n3"
        prints: "1 x 7 = 7\n2 x 7 = 14\n3 x 7 = 21"
        bugs: {stop-included: "1 x 7 = 7\n2 x 7 = 14"}
      - {input: "9\n1", prints: '1 x 9 = 9'}
      - {input: "12\n2", prints: "1 x 12 = 12\n2 x 12 = 24", hidden: true}
  hints:
    - Does a range ever reach its stop?
  solution: To include `last`, stop at `last + 1`.

range-write-lift-off:
  concepts: range
  difficulty: 0.55
  prompt: |
    Count down from the number to 1, on one line with spaces between, and end with `Lift off!`
  code:
    starter: |
      start = int(input("From? "))
      # Write your code here.
    model: |
      start = int(input("From? "))
      for n in range(start, 0, -1):
          print(n, end=" ")
      print("Lift off!")
    tests:
      - {input: '3', prints: '3 2 1 Lift off!', bugs: {stop-included: '3 2 Lift off!'}}
      - {input: '1', prints: '1 Lift off!'}
      - {input: '0', prints: Lift off!, hidden: true}
      - {input: '10', prints: '10 9 8 7 6 5 4 3 2 1 Lift off!', hidden: true}
  hints:
    - The third number of a range is its step. The stop is left out going down too.
  solution: To end on 1, stop at 0.

range-write-tournaments:
  concepts: range
  difficulty: 0.8
  prompt: |
    A tournament is held in every year that leaves 2 when divided by 4. Print those from the first
    year to the last, both included, on one line.
  form: all-or-nothing
  code:
    starter: |
      first = int(input("First year? "))
      last = int(input("Last year? "))
      # Write your code here.
    model: |
      first = int(input("First year? "))
      last = int(input("Last year? "))
      for year in range(first, last + 1):
          if year % 4 == 2:
              print(year, end=" ")
    tests:
      - input: "2010\n2022"
        prints: '2010 2014 2018 2022'
        bugs: {stop-included: '2010 2014 2018'}
      - {input: "1999\n2008", prints: '2002 2006'}
      - {input: "2026\n2026", prints: '2026', hidden: true}
      - {input: "2023\n2025", prints: '', hidden: true}
      - {input: "1953\n1961", prints: '1954 1958', hidden: true}
  hints:
    - A step of 4 works only if you start on a tournament. It is simpler to try every year.
  solution: The range covers every year, and the `if` picks among them.
