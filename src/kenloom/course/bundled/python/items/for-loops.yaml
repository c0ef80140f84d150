for-loops-letters:
  concepts: for-loops
  difficulty: 0.15
  prompt: |
    What does this print?

    ```python
    for letter in "abc":
        print(letter * 2, end="")
    ```
  text: aabbcc
  form: cased
  hints:
    - The block runs once for each letter.
  solution: Each letter in turn is doubled, and `end=""` keeps them all together.

for-loops-keywords:
  concepts: for-loops
  difficulty: 0.2
  prompt: |
    Put one word, number or operator in each blank, to give the output below.

    ```python
    [[1]] n [[2]] [3, 2, 1]:
        print(n, end=" ")
    ```

    ```output
    3 2 1
    ```
  blanks:
    1: {text: for, form: cased}
    2: {text: in, form: cased}
  hints:
    - 'Say it aloud: "… each n … this list".'
  solution: A loop's first line is `for`, a name, `in`, and a sequence.

for-loops-outside:
  concepts: for-loops
  difficulty: 0.35
  prompt: |
    What does this print?

    ```python
    for n in [1, 2]:
        print("hip", end=" ")
    print("hooray")
    ```
  text: hip hip hooray
  form: cased
  hints:
    - Which `print` is inside the loop?
  solution: The indented line runs twice. The last runs once, after the loop.

for-loops-two-lines:
  concepts: for-loops
  difficulty: 0.45
  prompt: |
    What does this print?

    ```python
    for n in [2, 5]:
        print(n, end=" ")
        print(n * 10, end=" ")
    ```
  text: '2 20 5 50'
  form: cased
  hints:
    - The whole block finishes before the next value is fetched.
  solution: Both lines run with 2, and then both run with 5.

for-loops-put-in-order:
  concepts: for-loops
  difficulty: 0.55
  prompt: |
    Put the lines in order, to make a program that gives this output.

    ```output
    9 6 end
    ```
  order:
    - '`for n in [4, 9, 6]:`'
    - "`\_\_\_\_if n > 5:`"
    - "`\_\_\_\_\_\_\_\_print(n, end=\" \")`"
    - '`print("end")`'
  hints:
    - The indentation shows what is inside what.
  solution: >-
    The loop holds the `if`, which holds the `print`. `end` appears last, so it follows the loop.

for-loops-reassigned:
  concepts: for-loops
  difficulty: 0.8
  prompt: |
    What does this print?

    ```python
    for n in [1, 2, 3]:
        n = n * 10
        if n > 15:
            print(n, end=" ")
    print(n + 1)
    ```
  text: '20 30 31'
  form: cased
  hints:
    - Each pass starts by giving `n` the next value from the list.
    - '`n` still exists after the loop.'
  solution: >-
    `n` becomes 10, 20 and 30 in turn, and the last two are printed. It is still 30 when the loop
    ends.

for-loops-varied-each:
  concepts: for-loops
  difficulty: 0.2
  vary:
    a: {from: 1, to: 9}
    b: {from: 1, to: 9}
    c: {from: 1, to: 9}
    k: {from: 2, to: 5}
  prompt: |
    What does this print?

    ```python
    for n in [@{a}, @{b}, @{c}]:
        print(n * @{k}, end=" ")
    print("done")
    ```
  run: output
  hints:
    - The indented line runs once for each number.
  solution: >-
    Each number is multiplied by @{k} in turn. The last line is outside the loop, so it runs once.

for-loops-varied-filter:
  concepts: for-loops
  difficulty: 0.45
  vary:
    a: {from: 1, to: 20}
    b: {from: 1, to: 20}
    c: {from: 1, to: 20}
    d: {from: 1, to: 20}
    k: {from: 6, to: 14}
  prompt: |
    What does this print?

    ```python
    for n in [@{a}, @{b}, @{c}, @{d}]:
        if n > @{k}:
            print(n, end=" ")
        else:
            print("x", end=" ")
    ```
  run: output
  hints:
    - The `if` is decided afresh on each pass.
  solution: A number above @{k} is printed, and any other becomes an x.

for-loops-varied-previous:
  concepts: for-loops
  difficulty: 0.7
  vary:
    a: {from: 1, to: 9}
    b: {from: 10, to: 19}
    c: {from: 20, to: 29}
  prompt: |
    What does this print?

    ```python
    last = 0
    for n in [@{a}, @{b}, @{c}]:
        print(n - last, end=" ")
        last = n
    print(n)
    ```
  run: output
  hints:
    - '`last` holds the number from the pass before.'
  solution: >-
    Each pass prints the gap from the number before. After the loop, `n` keeps its last value.

for-loops-write-cheerleader:
  concepts: for-loops
  difficulty: 0.3
  prompt: |
    For each letter of the word, print a line such as `Give me G!`. Then print the whole word once,
    with a `!`.
  code:
    starter: |
      word = input("Word? ")
      # Write your code here.
    model: |
      word = input("Word? ")
      for letter in word:
          print("Give me", letter + "!")
      print(word + "!")
    tests:
      - {input: GO, prints: "Give me G!\nGive me O!\nGO!"}
      - {input: WIN, prints: "Give me W!\nGive me I!\nGive me N!\nWIN!"}
      - {input: X, prints: "Give me X!\nX!", hidden: true}
  hints:
    - Indent the line that is repeated, and not the one that comes after.
  solution: The loop runs its block once for each letter.

for-loops-write-hangman:
  concepts: for-loops
  difficulty: 0.55
  prompt: |
    Show a word in a game of hangman, on one line. The guessed letter appears wherever it occurs,
    and every other letter is a `-`.
  code:
    starter: |
      word = input("Word? ")
      guess = input("Guess? ")
      # Write your code here.
    model: |
      word = input("Word? ")
      guess = input("Guess? ")
      for letter in word:
          if letter == guess:
              print(letter, end="")
          else:
              print("-", end="")
    tests:
      - {input: "banana\na", prints: '-a-a-a'}
      - {input: "python\np", prints: p-----}
      - {input: "sky\ne", prints: '---', hidden: true}
      - {input: "noon\nn", prints: n--n, hidden: true}
  hints:
    - Put an `if` inside the loop. `end=""` keeps the output on one line.
  solution: Each pass prints exactly one character.

for-loops-repair-sticky-keys:
  concepts: for-loops
  difficulty: 0.75
  prompt: |
    A sticky keyboard repeats letters. This should print the text with each run of the same
    character cut down to one, but it changes nothing. Repair it.
  form: all-or-nothing
  code:
    starter: |
      text = input("Text? ")
      for letter in text:
          previous = ""
          if letter != previous:
              print(letter, end="")
      previous = letter
    model: |
      text = input("Text? ")
      previous = ""
      for letter in text:
          if letter != previous:
              print(letter, end="")
          previous = letter
    tests:
      - {input: heeelp, prints: help}
      - {input: bbannanaa, prints: banana}
      - {input: aaaa, prints: a, hidden: true}
      - {input: no  wayyy, prints: no way, hidden: true}
  hints:
    - What is `previous` each time that the `if` is reached?
    - One line should run once, and another on every pass.
  solution: '`previous` is started before the loop, and updated at the end of each pass.'
