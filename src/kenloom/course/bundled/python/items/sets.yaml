sets-distinct:
  concepts: sets
  difficulty: 0.2
  prompt: |
    What does this print?

    ```python
    print(len(set([4, 1, 4, 4, 2, 1])))
    ```
  text: '3'
  form: cased
  hints:
    - A set holds each value once.
  solution: The different values are 1, 2 and 4.

sets-add:
  concepts: sets
  difficulty: 0.3
  prompt: |
    What does this print?

    ```python
    seen = {5, 2}
    seen.add(5)
    seen.add(3)
    print(sorted(seen))
    ```
  text: '[2, 3, 5]'
  form: cased
  hints:
    - What does adding a value that is already there do? `sorted` gives a list.
  solution: The second 5 changes nothing. `sorted` lists the three values in order.

sets-in-common:
  concepts: sets
  difficulty: 0.4
  prompt: |
    Put one word, number or operator in the blank, to give the output below.

    ```python
    mine = {"jazz", "folk", "pop"}
    yours = {"rock", "folk"}
    print(mine [[1]] yours)
    ```

    ```output
    {'folk'}
    ```
  blanks:
    1: {text: '&', form: cased}
  hints:
    - You want what is in one *and* the other. It is a single symbol.
  solution: '`&` gives the intersection: the values that are in both sets.'

sets-operators:
  concepts: sets
  difficulty: 0.5
  prompt: |
    Match each expression to its value, after this has run.

    ```python
    a = {1, 2, 3}
    b = {2, 3, 4}
    ```
  matches:
    '`a - b`': '`{1}`'
    '`b - a`': '`{4}`'
    '`a & b`': '`{2, 3}`'
    '`a ^ b`': '`{1, 4}`'
  distractors: ['`{1, 2, 3, 4}`', '`set()`']
  hints:
    - '`-` keeps what is only in the left one. `^` keeps what is in exactly one.'
  solution: '2 and 3 are shared. Only `a` has 1, and only `b` has 4.'

sets-no-index:
  concepts: sets
  difficulty: 0.55
  prompt: |
    Which error stops this program? Type its name.

    ```python
    colours = {"red", "blue"}
    print(colours[0])
    ```
  text: [TypeError, Type Error, 'TypeError:*']
  form: wildcard
  hints:
    - Does a set have a first element?
  solution: Sets have no positions, so the type does not support square brackets at all.

sets-repeats:
  concepts: sets
  difficulty: 0.8
  prompt: |
    What does this print?

    ```python
    seen = set()
    for letter in "abracadabra":
        if letter in seen:
            print(letter, end="")
        seen.add(letter)
    ```
  text: aaabra
  form: cased
  hints:
    - A letter is printed only if it has come up before.
    - Cross out the first a, b, r, c and d.
  solution: Without each letter's first appearance, what remains is a, a, a, b, r, a.

sets-varied-distinct:
  concepts: sets
  difficulty: 0.25
  vary:
    a: {from: 1, to: 5}
    b: {from: 1, to: 5}
    c: {from: 1, to: 6}
    d: {from: 3, to: 8}
  prompt: |
    What does this print?

    ```python
    seen = set([@{a}, @{b}, @{a}, @{c}])
    seen.add(@{d})
    print(sorted(seen))
    ```
  run: output
  hints:
    - A set keeps each value once.
  solution: The repeats vanish, and `sorted` makes a list of the rest.

sets-varied-overlap:
  concepts: sets
  difficulty: 0.5
  vary:
    a: {from: 1, to: 20}
    d: {from: 1, to: 2}
    k: {from: 3, to: 6}
  prompt: |
    What does this print?

    ```python
    x = set(range(@{a}, @{a + 3}))
    y = set([@{a + d}, @{a + k}])
    print(sorted(x & y), sorted(x - y))
    ```
  run: output
  hints:
    - '`&` keeps what is in both. `-` keeps what is only in the left one.'
  solution: '`x` has @{a} to @{a + 2}, and shares only @{a + d} with `y`.'

sets-varied-letters:
  concepts: sets
  difficulty: 0.7
  vary:
    v: [cat, dog, sun, map, fox, jam, owl, pen, bus, ant]
    w: [cat, dog, sun, map, fox, jam, owl, pen, bus, ant]
  where: v != w
  prompt: |
    What does this print?

    ```python
    x = set("@{v}" * 2)
    y = set("@{w}")
    print(len(x), len(x | y), len(x ^ y))
    ```
  run: output
  hints:
    - '`|` is what is in either, and `^` what is in just one.'
  solution: >-
    Repeating the word adds no new letters. A shared letter counts once in `|`, and not at all in
    `^`.

sets-write-no-repeats:
  concepts: sets
  difficulty: 0.35
  prompt: |
    Print how many different letters the word has, and then `True` if no letter comes twice, or
    `False` if one does.
  form: all-or-nothing
  code:
    starter: |
      word = input("Word? ")
      # Write your code here.
    model: |
      word = input("Word? ")
      letters = set(word)
      print(len(letters), len(letters) == len(word))
    tests:
      - {input: python, prints: '6 True'}
      - {input: banana, prints: '3 False'}
      - {input: a, prints: '1 True', hidden: true}
      - {input: level, prints: '3 False', hidden: true}
  hints:
    - '`set(word)` has each letter once.'
  solution: If the set is as long as the word, nothing was dropped.

sets-write-film-night:
  concepts: sets
  difficulty: 0.55
  prompt: |
    Two friends list the films that they have seen. Print two sorted lists with no repeats: the
    films that both have seen, and then those that just one has.
  code:
    starter: |
      mine = input("Mine? ").split()  # a list of titles
      yours = input("Yours? ").split()
      # Write your code here.
    model: |
      mine = input("Mine? ").split()  # a list of titles
      yours = input("Yours? ").split()
      print(sorted(set(mine) & set(yours)))
      print(sorted(set(mine) ^ set(yours)))
    tests:
      - {input: "Up Jaws Cars\nJaws Big", prints: "['Jaws']\n['Big', 'Cars', 'Up']"}
      - {input: "Up\nUp", prints: "['Up']\n[]"}
      - {input: "Up Up Big\nElf", prints: "[]\n['Big', 'Elf', 'Up']", hidden: true}
      - {input: "C B A\nA B C C", prints: "['A', 'B', 'C']\n[]", hidden: true}
  hints:
    - Make two sets. One operator gives what they share, and another what they do not.
  solution: '`&` and `^` do the work, and `sorted` gives the results an order.'

sets-write-gatecrashers:
  concepts: sets
  difficulty: 0.8
  prompt: |
    Ticket numbers are scanned at a gate. Print a list of those that were used more than once, each
    listed once, in the order in which they were first caught.
  code:
    starter: |
      scans = input("Tickets? ").split()  # a list of strings
      # Write your code here.
    model: |
      scans = input("Tickets? ").split()  # a list of strings
      seen = set()
      caught = []
      for ticket in scans:
          if ticket in seen:
              if ticket not in caught:
                  caught.append(ticket)
          seen.add(ticket)
      print(caught)
    tests:
      - {input: '7 3 7 9', prints: "['7']"}
      - {input: '1 2 3', prints: '[]'}
      - {input: '4 8 8 4 8', prints: "['8', '4']", hidden: true}
      - {input: '5 5 5 5', prints: "['5']", hidden: true}
  hints:
    - Keep a set of what you have seen so far. An empty one is `set()`.
    - A set has no order, so keep the result in a list.
  solution: Check each ticket before adding it to the set.
