dictionaries-lookup:
  concepts: dictionaries
  difficulty: 0.15
  prompt: |
    What does this print?

    ```python
    legs = {"bird": 2, "ant": 6, "cat": 4}
    print(legs["ant"] + legs["bird"])
    ```
  text: '8'
  form: cased
  hints:
    - Each key in square brackets stands for its value.
  solution: The values are 6 and 2.

dictionaries-overwrite:
  concepts: dictionaries
  difficulty: 0.35
  prompt: |
    What does this print?

    ```python
    stock = {"pen": 1}
    stock["ink"] = 4
    stock["pen"] = 7
    print(len(stock), stock["pen"])
    ```
  text: '2 7'
  form: cased
  hints:
    - Can a key appear twice?
  solution: '`ink` is a new entry, but `pen` only gets a new value.'

dictionaries-no-positions:
  concepts: dictionaries
  difficulty: 0.45
  prompt: |
    Which error stops this program? Type its name.

    ```python
    ages = {"Al": 0, "Bo": 1}
    print(ages[0])
    ```
  text: [KeyError, Key Error, 'KeyError:*']
  form: wildcard
  hints:
    - Is 0 one of the keys?
  solution: >-
    Square brackets look for a key, never a position or a value. A missing key is a `KeyError`.

dictionaries-asking:
  concepts: dictionaries
  difficulty: 0.5
  prompt: |
    Match each expression to its value, after this has run.

    ```python
    d = {"a": 1, "b": 2}
    ```
  matches:
    '`d.get("b", 0)`': '`2`'
    '`d.get("z", 0)`': '`0`'
    '`d.get("z")`': '`None`'
    '`"a" in d`': '`True`'
    '`1 in d`': '`False`'
  distractors: ['`1`']
  hints:
    - '`in` looks only at keys. The fallback of `get` is used only when the key is missing.'
  solution: >-
    `b` is present, so its value is used. `z` is not, so you get the fallback, or `None` if there is
    none. 1 is a value but not a key.

dictionaries-counting:
  concepts: dictionaries
  difficulty: 0.65
  prompt: |
    Put one word, number or operator in each blank, to give the output below.

    ```python
    counts = {}
    for letter in "noon":
        counts[letter] = counts.[[1]](letter, [[2]]) + 1
    print(counts)
    ```

    ```output
    {'n': 2, 'o': 2}
    ```
  blanks:
    1: {text: [get, setdefault], form: cased}
    2: {text: '0', form: cased}
  hints:
    - What should a letter's count so far be, the first time that you meet it?
  solution: '`counts.get(letter, 0)` is the count so far, or 0 for a new letter.'

dictionaries-inverted:
  concepts: dictionaries
  difficulty: 0.85
  prompt: |
    What does this print?

    ```python
    teams = {"Al": "red", "Bo": "blue", "Cy": "red"}
    captain = {}
    for name, team in teams.items():
        captain[team] = name
    for team in captain:
        print(captain[team], end=" ")
    ```
  text: Cy Bo
  form: cased
  hints:
    - What happens when `red` is assigned a second time?
    - A key keeps its place when its value changes.
  solution: >-
    `red` arrives first, and its value is later replaced by Cy. `blue` comes second, with Bo.

dictionaries-varied-restock:
  concepts: dictionaries
  difficulty: 0.25
  vary:
    a: {from: 1, to: 20}
    b: {from: 1, to: 20}
    c: {from: 2, to: 9}
  prompt: |
    What does this print?

    ```python
    stock = {"figs": @{a}, "limes": @{b}}
    stock["figs"] += @{c}
    stock["plums"] = @{c}
    print(stock["figs"], len(stock))
    ```
  run: output
  hints:
    - An old key gets a new value, and a new key is added.
  solution: The figs go up to @{a + c}, and plums make a third key.

dictionaries-varied-get-or-default:
  concepts: dictionaries
  difficulty: 0.45
  vary:
    a: {from: 1, to: 20}
    b: {from: 21, to: 40}
    w: [cat, dog, hen]
  prompt: |
    What does this print?

    ```python
    ages = {"cat": @{a}, "dog": @{b}}
    print(ages.get("@{w}", 0), @{a} in ages, len(ages))
    ```
  run: output
  hints:
    - Both `get` and `in` look at the keys.
  solution: '`get` gives 0 only for a missing key, and adds nothing. @{a} is a value, not a key.'

dictionaries-varied-tally:
  concepts: dictionaries
  difficulty: 0.7
  vary:
    a: {from: 1, to: 9}
    b: {from: 1, to: 9}
    c: {from: 1, to: 9}
    v: [red, blue]
    w: [red, blue, gold]
  prompt: |
    What does this print?

    ```python
    totals = {}
    for team, points in [("red", @{a}), ("@{v}", @{b}), ("@{w}", @{c})]:
        totals[team] = totals.get(team, 0) + points
    print(len(totals), totals["red"])
    ```
  run: output
  hints:
    - Write out the dictionary after each pass.
  solution: Each team has one key, however often it comes, and its points are added up there.

dictionaries-write-pirate:
  concepts: dictionaries
  difficulty: 0.4
  prompt: |
    Translate the words into pirate, on one line. A word that is not in the dictionary stays as it
    is.
  code:
    starter: |
      pirate = {"hello": "ahoy", "my": "me", "friend": "matey", "yes": "aye"}
      words = input("Say? ").split()  # a list of words
      # Write your code here.
    model: |
      pirate = {"hello": "ahoy", "my": "me", "friend": "matey", "yes": "aye"}
      words = input("Say? ").split()  # a list of words
      for word in words:
          print(pirate.get(word, word), end=" ")
    tests:
      - {input: hello my friend, prints: ahoy me matey}
      - {input: yes my parrot, prints: aye me parrot}
      - {input: ahoy there, prints: ahoy there, hidden: true}
      - {input: mystery friends, prints: mystery friends, hidden: true}
  hints:
    - The second argument of `get` is what to give when the key is missing.
  solution: '`get(word, word)` falls back on the word itself.'

dictionaries-write-election:
  concepts: dictionaries
  difficulty: 0.65
  prompt: |
    Count the votes. Print each candidate with their count, in the order in which they first got a
    vote. Then print `Winner:` and the one with the most. In a tie, the earlier of them wins.
  code:
    starter: |
      votes = input("Votes? ").split()  # a list of names
      # Write your code here.
    model: |
      votes = input("Votes? ").split()  # a list of names
      counts = {}
      for name in votes:
          counts[name] = counts.get(name, 0) + 1
      winner = votes[0]
      for name, count in counts.items():
          print(name, count)
          if count > counts[winner]:
              winner = name
      print("Winner:", winner)
    tests:
      - {input: Bo Al Al Cy Al, prints: "Bo 1\nAl 3\nCy 1\nWinner: Al"}
      - {input: Di, prints: "Di 1\nWinner: Di"}
      - {input: Cy Al Al Cy, prints: "Cy 2\nAl 2\nWinner: Cy", hidden: true}
      - {input: A B B C C C, prints: "A 1\nB 2\nC 3\nWinner: C", hidden: true}
  hints:
    - Count in one loop, and look for the winner in a second.
    - A dictionary keeps its keys in the order in which they were added.
  solution: '`get` starts each count at 0. Using `>` keeps the earlier candidate in a tie.'

dictionaries-write-letter-tiles:
  concepts: dictionaries
  difficulty: 0.8
  prompt: |
    Can the word be made from these letter tiles? Each tile can be used once. Print `Yes`, or else
    `Short of` and the first letter of the word that you run out of.
  form: all-or-nothing
  code:
    starter: |
      tiles = input("Tiles? ")
      word = input("Word? ")
      # Write your code here.
    model: |
      tiles = input("Tiles? ")
      word = input("Word? ")
      left = {}
      for tile in tiles:
          left[tile] = left.get(tile, 0) + 1
      result = "Yes"
      for letter in word:
          left[letter] = left.get(letter, 0) - 1
          if left[letter] < 0:
              if result == "Yes":
                  result = "Short of " + letter
      print(result)
    tests:
      - {input: "tacos\ncat", prints: 'Yes'}
      - {input: "bokx\nbook", prints: Short of o}
      - {input: "abc\nxyz", prints: Short of x, hidden: true}
      - {input: "oonnn\nnoon", prints: 'Yes', hidden: true}
      - {input: "ab\nabba", prints: Short of b, hidden: true}
  hints:
    - Count the tiles in a dictionary, and then spend them letter by letter.
  solution: A count below zero means that a tile was missing. Only the first such letter is kept.
