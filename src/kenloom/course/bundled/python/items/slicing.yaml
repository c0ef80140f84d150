slicing-start:
  concepts: slicing
  difficulty: 0.15
  prompt: |
    What does this print?

    ```python
    word = "carpet"
    print(word[0:3])
    ```
  text: car
  form: cased
  bugs:
    stop-included: carp
  hints:
    - A slice ends just before its second number.
  solution: It takes the letters at 0, 1 and 2.

slicing-middle:
  concepts: slicing
  difficulty: 0.35
  prompt: |
    What does this print?

    ```python
    word = "teacher"
    print(word[1:5])
    ```
  text: each
  form: cased
  bugs:
    stop-included: eache
    counts-from-one: teac
    counts-from-one + stop-included: teach
  hints:
    - There should be 5 − 1 letters.
  solution: It starts at index 1, the e, and takes four letters.

slicing-shapes:
  concepts: slicing
  difficulty: 0.4
  prompt: |
    Match each expression to its value, after this has run.

    ```python
    word = "stable"
    ```
  matches:
    '`word[:2]`': '`''st''`'
    '`word[2:]`': '`''able''`'
    '`word[-2:]`': '`''le''`'
    '`word[:-2]`': '`''stab''`'
  distractors: ['`''sta''`', '`''table''`', '`''stabl''`']
  hints:
    - A missing number means "all the way to that end".
  solution: >-
    Cutting at 2 gives `st` and `able`. Cutting at −2, two from the end, gives `stab` and `le`.

slicing-cut-out:
  concepts: slicing
  difficulty: 0.5
  prompt: |
    Put one word, number or operator in each blank, to give the output below.

    ```python
    word = "shelter"
    print(word[ [[1]] : [[2]] ])
    ```

    ```output
    he
    ```
  blanks:
    1: {text: ['1', '-6'], form: cased}
    2: {text: ['3', '-4'], form: cased}
  hints:
    - The start is the index of the h. The stop is one past the e.
  solution: The h is at 1 and the e at 2, so the slice must stop at 3.

slicing-drop-one:
  concepts: slicing
  difficulty: 0.6
  prompt: |
    What does this print?

    ```python
    word = "planet"
    print(word[:1] + word[2:4])
    ```
  text: pan
  form: cased
  bugs:
    stop-included: plane
  hints:
    - Work out each slice on its own, leaving out its stop.
  solution: '`word[:1]` is just `p`, and `word[2:4]` is `an`.'

slicing-steps:
  concepts: slicing
  difficulty: 0.85
  prompt: |
    What does this print?

    ```python
    s = "abcdefgh"
    print(s[1:7:3], s[5:2:-1])
    ```
  text: be fed
  form: cased
  bugs:
    stop-included: beh fedc
  hints:
    - List the indexes that each slice visits.
    - The stop is left out going backwards too.
  solution: The first visits 1 and 4, and stops short of 7. The second visits 5, 4 and 3.

slicing-varied-middle:
  concepts: slicing
  difficulty: 0.25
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
    b: {from: 4, to: 5}
  prompt: |
    What does this print?

    ```python
    print("@{w}"[@{a}:@{b}])
    ```
  run: output
  hints:
    - A slice stops just before its second number.
  solution: It takes @{b - a} characters, from index @{a} to index @{b - 1}.

slicing-varied-rotate:
  concepts: slicing
  difficulty: 0.5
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
    a: {from: 1, to: 4}
  prompt: |
    What does this print?

    ```python
    word = "@{w}"
    print(word[@{a}:] + word[:@{a}])
    ```
  run: output
  hints:
    - Both slices cut at the same place.
  solution: The first @{a} of the characters move to the end. None is lost or doubled.

slicing-varied-steps:
  concepts: slicing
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
    a: {from: 0, to: 1}
    k: {from: 2, to: 3}
    b: {from: 2, to: 4}
  prompt: |
    What does this print?

    ```python
    word = "@{w}"
    print(word[@{a}::@{k}], word[-@{b}:][::-1])
    ```
  run: output
  hints:
    - A third number is the step. Do the last two slices one after the other.
  solution: >-
    The first goes from index @{a} in steps of @{k}. The second takes the last @{b} characters, and
    reverses them.

slicing-write-date-parts:
  concepts: slicing
  difficulty: 0.35
  prompt: |
    A date comes as eight digits: year, month, day. Print `20250314` as `14/03/2025`.
  code:
    starter: |
      date = input("Date? ")
      # Write your code here.
    model: |
      date = input("Date? ")
      print(date[6:] + "/" + date[4:6] + "/" + date[:4])
    tests:
      - {input: '20250314', prints: '14/03/2025', bugs: {stop-included: '14/0/202'}}
      - {input: '19991231', prints: '31/12/1999'}
      - {input: '10661014', prints: '14/10/1066', hidden: true}
  hints:
    - The year is the indexes 0 to 3, so its slice stops at 4.
  solution: The cuts are at 4 and 6. One slice's stop is the next one's start.

slicing-write-hide-the-card:
  concepts: slicing
  difficulty: 0.55
  prompt: |
    Print a card number with a `*` in place of each digit but the last four. It has at least four
    digits.
  code:
    starter: |
      card = input("Card? ")
      # Write your code here.
    model: |
      card = input("Card? ")
      print("*" * (len(card) - 4) + card[-4:])
    tests:
      - {input: '12345678', prints: '****5678'}
      - {input: '4000123412349876', prints: '************9876'}
      - {input: '2468', prints: '2468', hidden: true}
      - {input: '11111', prints: '*1111', hidden: true}
  hints:
    - A slice can count from the end. How many stars are needed?
  solution: '`card[-4:]` is the last four, however long the number is.'

slicing-write-scramble:
  concepts: slicing
  difficulty: 0.8
  prompt: |
    People can raed a wrod if its ends stay put. Print the word with its first and last letters in
    place, and all those between them reversed. It has at least two letters.
  code:
    starter: |
      word = input("Word? ")
      # Write your code here.
    model: |
      word = input("Word? ")
      middle = word[1:-1]
      print(word[0] + middle[::-1] + word[-1])
    tests:
      - {input: python, prints: pohtyn, bugs: {stop-included: phtyn}}
      - {input: read, prints: raed}
      - {input: at, prints: at, hidden: true}
      - {input: scramble, prints: slbmarce, hidden: true}
      - {input: cat, prints: cat, hidden: true}
  hints:
    - Cut out the middle first, and give it a name.
    - A step of -1 reverses.
  solution: '`word[1:-1]` leaves out both ends. Two simple slices are easier than one clever one.'
