elif-chains-middle:
  concepts: elif-chains
  difficulty: 0.15
  prompt: |
    What does this print?

    ```python
    size = 15
    if size < 10:
        print("small")
    elif size < 20:
        print("medium")
    else:
        print("large")
    ```
  text: medium
  form: cased
  hints:
    - Try the conditions from the top.
  solution: '15 is not below 10, but it is below 20.'

elif-chains-first-wins:
  concepts: elif-chains
  difficulty: 0.3
  prompt: |
    What does this print?

    ```python
    points = 95
    if points > 50:
        prize = "pen"
    elif points > 90:
        prize = "bike"
    print(prize)
    ```
  text: pen
  form: cased
  bugs:
    every-branch: bike
  hints:
    - What happens to the rest of a chain once one condition is true?
  solution: >-
    `points > 50` is true, so the `elif` is never tried. The harder test should have come first.

elif-chains-two-true:
  concepts: elif-chains
  difficulty: 0.4
  prompt: |
    What does this print?

    ```python
    n = 6
    if n % 2 == 0:
        print("two", end=" ")
    elif n % 3 == 0:
        print("three", end=" ")
    print("end")
    ```
  text: two end
  form: cased
  bugs:
    every-branch: two three end
  hints:
    - Both conditions are true. Are both asked?
  solution: The first branch runs, and Python jumps past the chain to the last line.

elif-chains-discount:
  concepts: elif-chains
  difficulty: 0.45
  prompt: |
    What does this print?

    ```python
    age = 70
    fare = 20
    if age >= 18:
        fare += 5
    elif age >= 65:
        fare -= 12
    print(fare)
    ```
  text: '25'
  form: cased
  bugs:
    every-branch: '13'
  hints:
    - Stop at the first true condition.
  solution: '70 is at least 18, so the fare rises by 5. Nobody can ever reach the second branch.'

elif-chains-both-wanted:
  concepts: elif-chains
  difficulty: 0.5
  prompt: |
    Put one word, number or operator in the blank, to give the output below.

    ```python
    n = 15
    if n % 3 == 0:
        print("Fizz", end="")
    [[1]] n % 5 == 0:
        print("Buzz", end="")
    ```

    ```output
    FizzBuzz
    ```
  blanks:
    1: {text: if, form: cased}
  hints:
    - Both blocks have to run.
  solution: A second `if` is asked whatever happened before. An `elif` would be skipped.

elif-chains-moving-target:
  concepts: elif-chains
  difficulty: 0.6
  prompt: |
    What does this print?

    ```python
    level = 1
    if level == 1:
        level = 2
    elif level == 2:
        level = 3
    elif level == 3:
        level = 4
    print(level)
    ```
  text: '2'
  form: cased
  bugs:
    every-branch: '4'
  hints:
    - After a branch has run, where does Python go?
  solution: >-
    The first branch sets `level` to 2 and ends the chain. The later conditions are not looked at.

elif-chains-two-chains:
  concepts: elif-chains
  difficulty: 0.75
  prompt: |
    What does this print?

    ```python
    x = 8
    total = 0
    if x > 2:
        total += 1
    elif x > 4:
        total += 10
    if x > 6:
        total += 100
    elif x > 7:
        total += 1000
    print(total)
    ```
  text: '101'
  form: cased
  bugs:
    every-branch: '1111'
  hints:
    - Each `if` starts a new chain. How many are there?
  solution: 'There are two chains, and only the first branch of each runs: 1 + 100.'

elif-chains-fizzbuzz:
  concepts: elif-chains
  difficulty: 0.85
  prompt: |
    What does this print?

    ```python
    n = 30
    if n % 5 == 0 and n % 4 == 0:
        print("A", end="")
    elif n % 5 == 0:
        print("B", end="")
    elif n % 3 == 0:
        print("C", end="")
    if n % 4 == 0:
        print("D", end="")
    else:
        print("E", end="")
    ```
  text: BE
  form: cased
  bugs:
    every-branch: BCE
  hints:
    - Find where the first chain ends.
    - '30 divides by 5 and by 3, but not by 4.'
  solution: >-
    In the first chain, B is the first true branch, so C is skipped. The second `if` is false, so
    its `else` prints E.

elif-chains-varied-band:
  concepts: elif-chains
  difficulty: 0.25
  vary:
    n: {from: 0, to: 40}
    a: {from: 5, to: 12}
    b: {from: 18, to: 28}
  prompt: |
    What does this print?

    ```python
    degrees = @{n}
    if degrees < @{a}:
        print("cold")
    elif degrees < @{b}:
        print("mild")
    else:
        print("hot")
    ```
  run: output
  hints:
    - Try the conditions from the top, and stop at the first true one.
  solution: >-
    The first true condition chooses the branch. If neither is true of @{n}, the `else` runs.

elif-chains-varied-bonus:
  concepts: elif-chains
  difficulty: 0.5
  vary:
    n: {from: 31, to: 90}
    a: {from: 2, to: 9}
    b: {from: 10, to: 30, step: 10}
  prompt: |
    What does this print?

    ```python
    points = @{n}
    bonus = 0
    if points > 10:
        bonus += @{a}
    elif points > 30:
        bonus += @{b}
    print(points + bonus)
    ```
  run: output
  bugs:
    every-branch: '@{n + a + b}'
  hints:
    - Both conditions are true. How many branches of a chain can run?
  solution: Only the first true branch runs, so the bonus is @{a}.

elif-chains-varied-two-chains:
  concepts: elif-chains
  difficulty: 0.7
  vary:
    n: {from: 6, to: 90, step: 3}
  prompt: |
    What does this print?

    ```python
    n = @{n}
    code = ""
    if n % 2 == 0:
        code += "a"
    elif n % 3 == 0:
        code += "b"
    if n % 5 == 0:
        code += "c"
    elif n > 5:
        code += "d"
    print(code)
    ```
  run: output
  bugs:
    every-branch: "@{'ab' if n % 2 == 0 else 'b'}@{'cd' if n % 5 == 0 else 'd'}"
  hints:
    - Each `if` starts a new chain.
  solution: There are two chains, and each adds one letter, from its first true branch.

elif-chains-write-thermostat:
  concepts: elif-chains
  difficulty: 0.35
  prompt: |
    Print `Heating` below 18 degrees, `Cooling` above 24, and `Off` for anything else.
  form: all-or-nothing
  code:
    starter: |
      degrees = int(input("Degrees? "))
      # Write your code here.
    model: |
      degrees = int(input("Degrees? "))
      if degrees < 18:
          print("Heating")
      elif degrees > 24:
          print("Cooling")
      else:
          print("Off")
    tests:
      - {input: '10', prints: Heating}
      - {input: '21', prints: 'Off'}
      - {input: '25', prints: Cooling, hidden: true}
      - {input: '18', prints: 'Off', hidden: true}
      - {input: '24', prints: 'Off', hidden: true}
      - {input: '17', prints: Heating, hidden: true}
  hints:
    - Three outcomes need `if`, `elif` and `else`.
  solution: A chain runs just one branch, and the `else` takes 18 to 24.

elif-chains-repair-fizz-buzz:
  concepts: elif-chains
  difficulty: 0.55
  prompt: |
    In this playground game you say `Fizz` for a multiple of 3, `Buzz` for a multiple of 5,
    `FizzBuzz` for a multiple of both, and otherwise the number. This program never says `FizzBuzz`.
    Repair it.
  form: all-or-nothing
  code:
    starter: |
      n = int(input("Number? "))
      if n % 3 == 0:
          print("Fizz")
      elif n % 5 == 0:
          print("Buzz")
      elif n % 3 == 0 and n % 5 == 0:
          print("FizzBuzz")
      else:
          print(n)
    model: |
      n = int(input("Number? "))
      if n % 3 == 0 and n % 5 == 0:
          print("FizzBuzz")
      elif n % 3 == 0:
          print("Fizz")
      elif n % 5 == 0:
          print("Buzz")
      else:
          print(n)
    tests:
      - {input: '15', prints: FizzBuzz, bugs: {every-branch: Fizz}}
      - {input: '9', prints: Fizz}
      - {input: '10', prints: Buzz, hidden: true}
      - {input: '7', prints: '7', hidden: true}
      - {input: '90', prints: FizzBuzz, hidden: true}
  hints:
    - Which is the first condition that is true of 15?
  solution: Only the first true branch runs, so the most particular case must come first.

elif-chains-write-rock-paper-scissors:
  concepts: elif-chains
  difficulty: 0.8
  prompt: |
    Each player types `rock`, `paper` or `scissors`. Rock beats scissors, scissors beat paper, and
    paper beats rock. Print `First wins`, `Second wins` or `Draw`.
  form: all-or-nothing
  code:
    starter: |
      first = input("First? ")
      second = input("Second? ")
      # Write your code here.
    model: |
      first = input("First? ")
      second = input("Second? ")
      if first == second:
          print("Draw")
      elif first == "rock" and second == "scissors":
          print("First wins")
      elif first == "scissors" and second == "paper":
          print("First wins")
      elif first == "paper" and second == "rock":
          print("First wins")
      else:
          print("Second wins")
    tests:
      - {input: "rock\nscissors", prints: First wins}
      - {input: "rock\npaper", prints: Second wins}
      - {input: "paper\npaper", prints: Draw, hidden: true}
      - {input: "scissors\npaper", prints: First wins, hidden: true}
      - {input: "paper\nrock", prints: First wins, hidden: true}
      - {input: "scissors\nrock", prints: Second wins, hidden: true}
      - {input: "paper\nscissors", prints: Second wins, hidden: true}
  hints:
    - Deal with the draw first. Then there are only three ways for the first player to win.
  solution: >-
    After the draw and the first player's three wins, all that is left is a win for the second.
