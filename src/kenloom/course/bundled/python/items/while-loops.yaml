while-loops-countdown:
  concepts: while-loops
  difficulty: 0.2
  prompt: |
    What does this print?

    ```python
    n = 3
    while n > 0:
        print(n, end=" ")
        n -= 1
    ```
  text: '3 2 1'
  form: cased
  hints:
    - Check the condition before each pass.
  solution: It prints 3, 2 and 1. Then `n` is 0, and the check fails.

while-loops-change-first:
  concepts: while-loops
  difficulty: 0.35
  prompt: |
    What does this print?

    ```python
    n = 0
    while n < 3:
        n += 1
        print(n, end=" ")
    ```
  text: '1 2 3'
  form: cased
  bugs:
    while-stops-at-once: '1 2'
  hints:
    - When `n` becomes 3, is the pass over?
  solution: >-
    The last pass starts with `n` at 2. It becomes 3 and is printed, and only then is the condition
    checked.

while-loops-doubling:
  concepts: while-loops
  difficulty: 0.45
  prompt: |
    What does this print?

    ```python
    size = 1
    steps = 0
    while size < 10:
        size *= 2
        steps += 1
    print(size, steps)
    ```
  text: '16 4'
  form: cased
  bugs:
    while-stops-at-once: '16 3'
  hints:
    - Every pass that starts runs both lines.
  solution: The size goes 2, 4, 8, 16, and each of those four passes also counts a step.

while-loops-leave:
  concepts: while-loops
  difficulty: 0.45
  prompt: |
    Put one word, number or operator in the blank, to give the output below.

    ```python
    n = 20
    while True:
        n += 1
        if n % 7 == 0:
            [[1]]
    print(n)
    ```

    ```output
    21
    ```
  blanks:
    1: {text: break, form: cased}
  hints:
    - The condition will never end this loop, so something else must.
  solution: '`break` leaves the loop at the first multiple of 7.'

while-loops-spending:
  concepts: while-loops
  difficulty: 0.55
  prompt: |
    What does this print?

    ```python
    money = 10
    sweets = ""
    while money > 0:
        money -= 4
        sweets += "o"
    print(sweets, money)
    ```
  text: ooo -2
  form: cased
  bugs:
    while-stops-at-once: oo -2
  hints:
    - The third pass starts with 2 left. Does it finish?
  solution: The checks see 10, 6 and 2, so there are three whole passes. The money ends below zero.

while-loops-flag:
  concepts: while-loops
  difficulty: 0.6
  prompt: |
    What does this print?

    ```python
    going = True
    while going:
        print("A", end="")
        going = False
        print("B", end="")
    print("C")
    ```
  text: ABC
  form: cased
  bugs:
    while-stops-at-once: AC
  hints:
    - Setting `going` is not the same as `break`.
  solution: The block runs to its end, printing A and B. Then the check fails, and C follows.

while-loops-digits:
  concepts: while-loops
  difficulty: 0.7
  prompt: |
    What does this print?

    ```python
    n = 472
    digits = 0
    while n > 0:
        n = n // 10
        digits += 1
    print(digits)
    ```
  text: '3'
  form: cased
  bugs:
    while-stops-at-once: '2'
  hints:
    - '`// 10` drops the last digit.'
  solution: '`n` goes 47, 4, 0, and each of the three passes adds one, including the last.'

while-loops-dip:
  concepts: while-loops
  difficulty: 0.85
  prompt: |
    What does this print?

    ```python
    x = 5
    passes = 0
    while x < 8:
        x += 4
        passes += 1
        x -= 3
    print(x, passes)
    ```
  text: '8 3'
  form: cased
  bugs:
    while-stops-at-once: '9 0'
  hints:
    - Only the value at the top of the loop matters.
    - What does one whole pass do to `x`?
  solution: >-
    Each pass raises `x` by 1 overall, so the checks see 5, 6, 7 and 8. Going above 8 in the middle
    stops nothing.

while-loops-varied-climb:
  concepts: while-loops
  difficulty: 0.25
  vary:
    a: {from: 1, to: 20}
    k: {from: 2, to: 6}
  prompt: |
    What does this print?

    ```python
    n = @{a}
    while n < @{a + 3 * k}:
        print(n, end=" ")
        n += @{k}
    ```
  run: output
  hints:
    - Check the condition before each pass.
  solution: There are three passes. Then `n` is @{a + 3 * k}, and the check fails.

while-loops-varied-overshoot:
  concepts: while-loops
  difficulty: 0.5
  vary:
    k: {from: 3, to: 9}
    q: {from: 2, to: 4}
    r: {from: 1, to: 2}
  prompt: |
    What does this print?

    ```python
    water = @{k * q + r}
    cups = 0
    while water > 0:
        water -= @{k}
        cups += 1
    print(cups, water)
    ```
  run: output
  bugs:
    while-stops-at-once: '@{q} @{r - k}'
  hints:
    - A pass that has begun runs to the end.
  solution: After @{q} passes, @{r} is left. That is above 0, so one more whole pass runs.

while-loops-varied-skip-and-stop:
  concepts: while-loops
  difficulty: 0.75
  vary:
    a: {from: 1, to: 30}
    k: {from: 2, to: 3}
  prompt: |
    What does this print?

    ```python
    n = @{a}
    while True:
        n += 1
        if n % @{k} == 0:
            continue
        if n > @{a + 4}:
            break
        print(n, end=" ")
    print(n)
    ```
  run: output
  hints:
    - '`continue` goes back to the top, and so skips the check for `break`.'
  solution: >-
    Multiples of @{k} are skipped. The first other number above @{a + 4} ends the loop, and the last
    line prints it.

while-loops-write-are-we-there:
  concepts: while-loops
  difficulty: 0.35
  prompt: |
    Keep asking `Are we there yet?` with `input` until the reply is `yes`. Then print how many times
    you asked, as in `Asked 3`.
  code:
    starter: |
      # Write your code here.
    model: |
      asked = 1
      while input("Are we there yet? ") != "yes":
          asked += 1
      print("Asked", asked)
    tests:
      - {input: "no\nsoon\nyes", prints: Asked 3}
      - {input: 'yes', prints: Asked 1}
      - {input: "no\nno\nno\nno\nno\nyes", prints: Asked 6, hidden: true}
  hints:
    - The question must be asked again on every pass. `while True` with a `break` is one way.
  solution: The last question counts too, so the count starts at 1.

while-loops-repair-lift:
  concepts: while-loops
  difficulty: 0.6
  prompt: |
    People step into a lift one by one, and it holds 300 kg. This should print how many can ride,
    stopping at the first who would take it over the limit. It counts one too many. Repair it.
  form: all-or-nothing
  code:
    starter: |
      load = 0
      people = 0
      while load <= 300:
          load += int(input("Weight? "))
          people += 1
      print(people)
    model: |
      load = 0
      people = 0
      while True:
          load += int(input("Weight? "))
          if load > 300:
              break
          people += 1
      print(people)
    tests:
      - {input: "100\n150\n80", prints: '2', bugs: {while-stops-at-once: '3'}}
      - {input: '301', prints: '0'}
      - {input: "100\n100\n100\n1", prints: '3', hidden: true}
      - {input: "60\n60\n60\n60\n70", prints: '4', hidden: true}
  hints:
    - When the load goes over, does the rest of the pass still run?
  solution: The condition is checked only at the top. To leave in the middle of a pass, use `break`.

while-loops-write-hailstones:
  concepts: while-loops
  difficulty: 0.8
  prompt: |
    Take a number. If it is even, halve it, and if it is odd, triple it and add 1. Nobody has found
    a start that does not reach 1. Print how many steps it takes, and the highest number on the way,
    counting the start.
  code:
    starter: |
      n = int(input("Start? "))
      # Write your code here.
    model: |
      n = int(input("Start? "))
      steps = 0
      highest = n
      while n != 1:
          if n % 2 == 0:
              n = n // 2
          else:
              n = 3 * n + 1
          steps += 1
          if n > highest:
              highest = n
      print(steps, highest)
    tests:
      - {input: '6', prints: '8 16', bugs: {whole-division: '8 16.0'}}
      - {input: '1', prints: '0 1'}
      - {input: '27', prints: '111 9232', hidden: true}
      - {input: '32', prints: '5 32', hidden: true}
  hints:
    - Loop while `n` is not 1. Keep it an int when you halve it.
  solution: You cannot know the number of passes beforehand, which is what `while` is for.
