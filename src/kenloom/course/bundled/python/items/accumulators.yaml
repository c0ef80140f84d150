accumulators-total:
  concepts: accumulators
  difficulty: 0.15
  prompt: |
    What does this print?

    ```python
    total = 0
    for n in [5, 1, 4]:
        total = total + n
    print(total)
    ```
  text: '10'
  form: cased
  hints:
    - Write down `total` after each pass.
  solution: It goes 5, 6, 10.

accumulators-count:
  concepts: accumulators
  difficulty: 0.35
  prompt: |
    What does this print?

    ```python
    count = 0
    for n in [8, 3, 12, 5, 7]:
        if n > 5:
            count += 1
    print(count)
    ```
  text: '3'
  form: cased
  hints:
    - Does it add `n`, or 1? And is 5 greater than 5?
  solution: It adds 1 for each of 8, 12 and 7.

accumulators-product:
  concepts: accumulators
  difficulty: 0.45
  prompt: |
    Put one word, number or operator in each blank, to give the output below.

    ```python
    product = [[1]]
    for n in [2, 3, 4]:
        product [[2]] n
    print(product)
    ```

    ```output
    24
    ```
  blanks:
    1: {text: '1', form: cased}
    2: {text: '*=', form: cased}
  hints:
    - Which starting value makes no difference when you multiply?
  solution: >-
    Start at 1, since starting at 0 would keep it 0 for ever. `*=` multiplies it by each number.

accumulators-put-in-order:
  concepts: accumulators
  difficulty: 0.5
  prompt: |
    Put the lines in order, to make a program that gives this output.

    ```output
    12
    ```
  order:
    - '`total = 0`'
    - '`for n in [3, 4, 5]:`'
    - "`\_\_\_\_total += n`"
    - '`print(total)`'
  hints:
    - Before, during, after.
  solution: The total starts before the loop, grows inside it, and is printed once it is over.

accumulators-reset:
  concepts: accumulators
  difficulty: 0.6
  prompt: |
    What does this print?

    ```python
    for n in [6, 2, 3]:
        total = 0
        total += n
    print(total)
    ```
  text: '3'
  form: cased
  hints:
    - How many times does `total = 0` run?
  solution: The total is wiped at the start of every pass, so only the last number survives.

accumulators-backwards:
  concepts: accumulators
  difficulty: 0.7
  prompt: |
    What does this print?

    ```python
    result = ""
    for letter in "stop":
        result = letter + result
    print(result)
    ```
  text: pots
  form: cased
  hints:
    - On which side is each new letter joined?
  solution: 'Each letter goes in front: `s`, `ts`, `ots`, `pots`.'

accumulators-longest-run:
  concepts: accumulators
  difficulty: 0.9
  prompt: |
    What does this print?

    ```python
    run = 0
    best = 0
    for toss in "HHTHHHTH":
        if toss == "H":
            run += 1
        else:
            run = 0
        if run > best:
            best = run
    print(run, best)
    ```
  text: '1 3'
  form: cased
  hints:
    - Make a table with a column for `run` and one for `best`.
    - A T resets only one of them.
  solution: '`run` goes 1, 2, 0, 1, 2, 3, 0, 1. `best` remembers the highest that it reached.'

accumulators-varied-running-total:
  concepts: accumulators
  difficulty: 0.25
  vary:
    s: {from: 0, to: 20, step: 5}
    a: {from: 1, to: 9}
    b: {from: 1, to: 9}
    c: {from: 1, to: 9}
  prompt: |
    What does this print?

    ```python
    total = @{s}
    for n in [@{a}, @{b}, @{c}]:
        total += n
        print(total, end=" ")
    ```
  run: output
  hints:
    - The `print` is inside the loop.
  solution: The total starts at @{s}, and is printed after each addition.

accumulators-varied-records:
  concepts: accumulators
  difficulty: 0.55
  vary:
    a: {from: 1, to: 20}
    b: {from: 1, to: 20}
    c: {from: 1, to: 20}
    d: {from: 1, to: 20}
  prompt: |
    What does this print?

    ```python
    best = 0
    records = 0
    for jump in [@{a}, @{b}, @{c}, @{d}]:
        if jump > best:
            best = jump
            records += 1
    print(best, records)
    ```
  run: output
  hints:
    - Keep a table of `best` and `records` after each pass.
  solution: A jump is counted only if it beats all those before it. The best is @{max(a, b, c, d)}.

accumulators-varied-reset:
  concepts: accumulators
  difficulty: 0.7
  vary:
    a: {from: 2, to: 9}
    b: {from: 2, to: 9}
    c: {from: 2, to: 9}
  prompt: |
    What does this print?

    ```python
    product = 1
    for n in [@{a}, @{b}, @{c}]:
        total = 0
        total += n
        product *= n
    print(total, product)
    ```
  run: output
  hints:
    - Where is each accumulator started?
  solution: >-
    `total` goes back to 0 on every pass, so it ends as the last number. `product` gathers all
    three.

accumulators-write-digit-sum:
  concepts: accumulators
  difficulty: 0.4
  prompt: |
    Print the sum of a number's digits. `number` is a string.
  code:
    starter: |
      number = input("Number? ")
      # Write your code here.
    model: |
      number = input("Number? ")
      total = 0
      for digit in number:
          total += int(digit)
      print(total)
    tests:
      - {input: '1984', prints: '22', bugs: {digits-are-numbers: TypeError}}
      - {input: '7', prints: '7'}
      - {input: '1000', prints: '1', hidden: true}
      - {input: '99999999999', prints: '99', hidden: true}
  hints:
    - Start a total before the loop, and print it after. Each digit is still text.
  solution: Start, update, use. `int` converts each character as it comes.

accumulators-repair-summer-lows:
  concepts: accumulators
  difficulty: 0.55
  prompt: |
    This should print the lowest temperature, and how many were above 20. Both answers come out
    wrong. Repair it. No temperature is above 100.
  form: all-or-nothing
  code:
    starter: |
      readings = list(map(int, input("Temperatures? ").split()))  # a list of numbers
      lowest = 0
      warm = 0
      for degrees in readings:
          if degrees < lowest:
              lowest = degrees
          if degrees > 20:
              warm = 1
      print(lowest, warm)
    model: |
      readings = list(map(int, input("Temperatures? ").split()))  # a list of numbers
      lowest = 100
      warm = 0
      for degrees in readings:
          if degrees < lowest:
              lowest = degrees
          if degrees > 20:
              warm += 1
      print(lowest, warm)
    tests:
      - {input: '18 25 14 22', prints: '14 2'}
      - {input: '-3 -8 5', prints: '-8 0'}
      - {input: '30 21 40', prints: '21 3', hidden: true}
      - {input: '20', prints: '20 0', hidden: true}
  hints:
    - Can any summer's day be lower than the value that `lowest` starts with?
    - Does `warm` ever get past 1?
  solution: >-
    A record must start at something that the data will beat, and a count must add to itself.

accumulators-write-winning-streak:
  concepts: accumulators
  difficulty: 0.8
  prompt: |
    A season is a string of results, where `W` is a win. Print the length of the longest run of
    wins.
  form: all-or-nothing
  code:
    starter: |
      results = input("Results? ")
      # Write your code here.
    model: |
      results = input("Results? ")
      run = 0
      best = 0
      for result in results:
          if result == "W":
              run += 1
          else:
              run = 0
          if run > best:
              best = run
      print(best)
    tests:
      - {input: WWLWWWLW, prints: '3'}
      - {input: LLD, prints: '0'}
      - {input: WLWWWW, prints: '4', hidden: true}
      - {input: WWDWW, prints: '2', hidden: true}
      - {input: WWWLW, prints: '3', hidden: true}
  hints:
    - 'Keep two numbers: the run that you are in, and the best so far.'
    - The longest run may be the one that the season ends on.
  solution: >-
    Anything but a win resets the run. Checking the record on every pass catches a run at the very
    end.
