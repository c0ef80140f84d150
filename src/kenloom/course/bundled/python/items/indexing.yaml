indexing-second:
  concepts: indexing
  difficulty: 0.1
  prompt: |
    What does this print?

    ```python
    word = "planet"
    print(word[1])
    ```
  text: l
  form: cased
  bugs:
    counts-from-one: p
  hints:
    - What is the index of the first letter?
  solution: '`p` is at 0, so index 1 is the second letter.'

indexing-ends:
  concepts: indexing
  difficulty: 0.25
  prompt: |
    What does this print?

    ```python
    word = "garden"
    print(word[0] + word[-1])
    ```
  text: gn
  form: cased
  hints:
    - Negative indexes count back from the end.
  solution: Index 0 is the first letter, and −1 is the last.

indexing-pick:
  concepts: indexing
  difficulty: 0.35
  prompt: |
    What goes in the gap, to give the output below?

    ```python
    word = "monkey"
    print(____)
    ```

    ```output
    k
    ```
  choices:
    - '`word[2]`'
    - '`word[3]`'
    - '`word[4]`'
    - '`word[-2]`'
    - '`word[-4]`'
  answer: '`word[3]`'
  bugs:
    counts-from-one: '`word[4]`'
  hints:
    - How many letters must you skip to reach the k?
  solution: Three letters come before the k, so its index is 3.

indexing-spell:
  concepts: indexing
  difficulty: 0.45
  prompt: |
    What does this print?

    ```python
    s = "stream"
    print(s[2] + s[4] + s[1])
    ```
  text: rat
  form: cased
  bugs:
    counts-from-one: tes
  hints:
    - Write 0 to 5 above the letters.
  solution: The letters at 2, 4 and 1 are r, a and t.

indexing-past-the-end:
  concepts: indexing
  difficulty: 0.55
  prompt: |
    Which error stops this program? Type its name.

    ```python
    word = "cat"
    print(word[len(word)])
    ```
  text: [IndexError, Index Error, 'IndexError:*']
  form: wildcard
  hints:
    - What is the length, and what is the largest index?
  solution: The length is 3, but the indexes are 0, 1 and 2. Going past the end is an `IndexError`.

indexing-computed:
  concepts: indexing
  difficulty: 0.75
  prompt: |
    What does this print?

    ```python
    s = "keyboard"
    i = len(s) // 2
    print(s[i] + s[i - 1] + s[-i + 1])
    ```
  text: oba
  form: cased
  bugs:
    counts-from-one: bya
  hints:
    - Work out the three indexes as numbers first.
  solution: >-
    `i` is 4, so the indexes are 4, 3 and −3. Those are o, b, and the third from the end, a.

indexing-varied-pick:
  concepts: indexing
  difficulty: 0.2
  vary:
    w:
      - planet
      - garden
      - rocket
      - silver
      - monkey
      - candle
      - winter
      - orange
      - lantern
      - dolphin
      - harvest
      - blanket
    i: {from: 1, to: 4}
  prompt: |
    What does this print?

    ```python
    word = "@{w}"
    print(word[@{i}] + word[0])
    ```
  run: output
  hints:
    - The first character has index 0.
  solution: Index @{i} is character number @{i + 1}, and index 0 is the first.

indexing-varied-from-the-end:
  concepts: indexing
  difficulty: 0.45
  vary:
    w:
      - planet
      - garden
      - rocket
      - silver
      - monkey
      - candle
      - winter
      - orange
      - lantern
      - dolphin
      - harvest
      - blanket
    i: {from: 1, to: 4}
    j: {from: 2, to: 4}
  prompt: |
    What does this print?

    ```python
    word = "@{w}"
    print(word[-@{i}] + word[len(word) - @{j}])
    ```
  run: output
  hints:
    - Index -1 is the last character, and so is `len(word) - 1`.
  solution: 'Both count back from the end: @{i} for the first, and @{j} for the second.'

indexing-varied-digit-as-index:
  concepts: indexing
  difficulty: 0.7
  vary:
    w:
      - planet
      - garden
      - rocket
      - silver
      - monkey
      - candle
      - winter
      - orange
      - lantern
      - dolphin
      - harvest
      - blanket
    a: {from: 0, to: 2}
    b: {from: 3, to: 5}
    c: {from: 0, to: 5}
  prompt: |
    What does this print?

    ```python
    word = "@{w}"
    code = "@{a}@{b}@{c}"
    print(word[int(code[1])] + code[-1])
    ```
  run: output
  hints:
    - Work from the inside out, starting with `code[1]`.
  solution: >-
    `code[1]` is `"@{b}"`, so the letter is `word[@{b}]`. The last character of `code` is joined to
    it.

indexing-write-initials:
  concepts: indexing
  difficulty: 0.3
  prompt: |
    Print a person's initials, each with a full stop: Grace Hopper is `G.H.`
  code:
    starter: |
      first = input("First name? ")
      last = input("Last name? ")
      # Write your code here.
    model: |
      first = input("First name? ")
      last = input("Last name? ")
      print(first[0] + "." + last[0] + ".")
    tests:
      - {input: "Grace\nHopper", prints: G.H., bugs: {counts-from-one: r.o.}}
      - {input: "Alan\nTuring", prints: A.T.}
      - {input: "Malcolm\nX", prints: M.X., hidden: true}
  hints:
    - The first character has index 0.
  solution: Index each name, and join the four pieces with `+`.

indexing-repair-word-chain:
  concepts: indexing
  difficulty: 0.5
  prompt: |
    In a word chain, each word starts with the last letter of the one before. This should print that
    last letter and the new word's first, as in `r then r`. Repair it.
  form: all-or-nothing
  code:
    starter: |
      old = input("Last word? ")
      new = input("Your word? ")
      print(old[len(old)], "then", new[1])
    model: |
      old = input("Last word? ")
      new = input("Your word? ")
      print(old[-1], "then", new[0])
    tests:
      - {input: "tiger\nrabbit", prints: r then r, bugs: {counts-from-one: r then a}}
      - {input: "cat\ndog", prints: t then d}
      - {input: "a\nI", prints: a then I, hidden: true}
  hints:
    - A word of five letters has the indexes 0 to 4.
  solution: The first index is 0, and the last is `len(old) - 1`, or just -1.

indexing-write-eeny-meeny:
  concepts: indexing
  difficulty: 0.75
  prompt: |
    Children stand in a ring, with one letter each. A rhyme counts 1 at the first child, 2 at the
    second, and so on round and round. Print the letter of the child on whom the last beat lands.
  code:
    starter: |
      ring = input("Children? ")
      beats = int(input("Beats? "))
      # Write your code here.
    model: |
      ring = input("Children? ")
      beats = int(input("Beats? "))
      print(ring[(beats - 1) % len(ring)])
    tests:
      - {input: "ABCDE\n2", prints: B, bugs: {counts-from-one: C}}
      - {input: "ABCDE\n8", prints: C}
      - {input: "ABCDE\n5", prints: E, hidden: true}
      - {input: "XYZ\n16", prints: X, hidden: true}
      - {input: "Q\n7", prints: Q, hidden: true}
  hints:
    - Beat 1 is index 0.
    - '`%` with the length wraps a position round.'
  solution: Take 1 off to get an index, and then the remainder to go round the ring.
