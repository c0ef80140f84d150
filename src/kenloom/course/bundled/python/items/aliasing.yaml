aliasing-append:
  concepts: aliasing
  difficulty: 0.25
  prompt: |
    What does this print?

    ```python
    a = [5]
    b = a
    b.append(6)
    print(a)
    ```
  text: '[5, 6]'
  form: cased
  bugs:
    assignment-copies: '[5]'
  hints:
    - How many lists does this program make?
  solution: There is one list with two names, so a change through `b` shows through `a`.

aliasing-backup:
  concepts: aliasing
  difficulty: 0.35
  prompt: |
    What does this print?

    ```python
    marks = [7, 8, 9]
    backup = marks
    marks[0] = 1
    print(sum(backup))
    ```
  text: '18'
  form: cased
  bugs:
    assignment-copies: '24'
  hints:
    - Does line 2 copy anything?
  solution: '`backup` is the same list, which is now `[1, 8, 9]`.'

aliasing-real-copy:
  concepts: aliasing
  difficulty: 0.45
  prompt: |
    Tick everything that can go in the gap to give the output below.

    ```python
    a = [1, 2]
    b = ____
    b.append(3)
    print(a)
    ```

    ```output
    [1, 2]
    ```
  choices:
    - '`a`'
    - '`a[:]`'
    - '`list(a)`'
    - '`(a)`'
    - '`a + []`'
    - '`a.copy`'
  answer: ['`a[:]`', '`list(a)`', '`a + []`']
  hints:
    - Which of these build a new list? Look carefully at the brackets.
  solution: >-
    A slice, `list` and `+` each build a new list. `a` and `(a)` are the same list, and `a.copy`
    without brackets is never called.

aliasing-copy-and-alias:
  concepts: aliasing
  difficulty: 0.5
  prompt: |
    What does this print?

    ```python
    a = [1]
    b = a
    c = a.copy()
    a.append(2)
    print(len(b), len(c))
    ```
  text: '2 1'
  form: cased
  bugs:
    assignment-copies: '1 1'
  hints:
    - Draw the lists, and an arrow from each name.
  solution: '`b` shares the list that grew. `c` is a separate list, made before it did.'

aliasing-same-or-equal:
  concepts: aliasing
  difficulty: 0.6
  prompt: |
    What does this print?

    ```python
    x = [0]
    y = [0]
    z = x
    print(x == y, x is y, x is z)
    ```
  text: True False True
  form: cased
  bugs:
    assignment-copies: True False False
  hints:
    - '`==` compares contents, and `is` asks whether there is just one object.'
  solution: '`x` and `y` are two lists that look alike. `z` is another name for `x`''s list.'

aliasing-moved-name:
  concepts: aliasing
  difficulty: 0.65
  prompt: |
    What does this print?

    ```python
    a = [1]
    b = a
    b.append(2)
    b = b + [3]
    b.append(4)
    print(a)
    ```
  text: '[1, 2]'
  form: cased
  bugs:
    assignment-copies: '[1]'
  hints:
    - Which lines change a list, and which moves a name?
    - '`+` builds a new list.'
  solution: >-
    The 2 goes into the shared list. Then `b` moves to a new one, so the 3 and 4 never reach `a`.

aliasing-shallow:
  concepts: aliasing
  difficulty: 0.9
  prompt: |
    What does this print?

    ```python
    row = [0, 0]
    grid = [row, row]
    other = grid.copy()
    other[0][1] = 5
    print(grid)
    ```
  text: '[[0, 5], [0, 5]]'
  form: cased
  bugs:
    assignment-copies: '[[0, 0], [0, 0]]'
  hints:
    - How many inner lists are ever made?
    - '`copy` makes a new outer list that holds the same things.'
  solution: There is just one inner list. Both places in `grid`, and both in `other`, point to it.

aliasing-varied-shared:
  concepts: aliasing
  difficulty: 0.25
  vary:
    a: {from: 1, to: 9}
    b: {from: 10, to: 19}
    c: {from: 20, to: 29}
  prompt: |
    What does this print?

    ```python
    mine = [@{a}, @{b}]
    yours = mine
    yours[0] = @{c}
    print(mine)
    ```
  run: output
  bugs:
    assignment-copies: '[@{a}, @{b}]'
  hints:
    - How many lists are made?
  solution: There is one list with two names.

aliasing-varied-one-copy:
  concepts: aliasing
  difficulty: 0.5
  vary:
    a: {from: 1, to: 9}
    b: {from: 1, to: 9}
    c: {from: 1, to: 9}
  prompt: |
    What does this print?

    ```python
    x = [@{a}]
    y = x
    z = x.copy()
    y.append(@{b})
    z.append(@{c + 10})
    print(sum(x), sum(z))
    ```
  run: output
  bugs:
    assignment-copies: '@{a} @{a + c + 10}'
  hints:
    - Draw the lists, with an arrow from each name.
  solution: '`x` and `y` share a list, which gains @{b}. `z` was copied before that.'

aliasing-varied-parting:
  concepts: aliasing
  difficulty: 0.75
  vary:
    a: {from: 1, to: 9}
    b: {from: 10, to: 19}
    c: {from: 20, to: 29}
  prompt: |
    What does this print?

    ```python
    x = [@{a}]
    y = x
    y.append(@{b})
    y = y + [@{c}]
    y[0] = 0
    print(x)
    ```
  run: output
  bugs:
    assignment-copies: '[@{a}]'
  hints:
    - '`append` changes a list, and `+` makes a new one.'
  solution: The append reaches `x`. Line 4 moves `y` to a new list, so later changes do not.

aliasing-repair-before-and-after:
  concepts: aliasing
  difficulty: 0.35
  prompt: |
    This should show a playlist before and after it is sorted, but the two lines are the same.
    Repair it.
  form: all-or-nothing
  code:
    starter: |
      songs = input("Songs? ").split()  # a list of titles
      before = songs
      songs.sort()
      print(before)
      print(songs)
    model: |
      songs = input("Songs? ").split()  # a list of titles
      before = songs.copy()
      songs.sort()
      print(before)
      print(songs)
    tests:
      - input: Yes Help Angie
        prints: "['Yes', 'Help', 'Angie']\n['Angie', 'Help', 'Yes']"
        bugs: {assignment-copies: "['Angie', 'Help', 'Yes']\n['Angie', 'Help', 'Yes']"}
      - {input: B A, prints: "['B', 'A']\n['A', 'B']"}
      - {input: C A C B, prints: "['C', 'A', 'C', 'B']\n['A', 'B', 'C', 'C']", hidden: true}
  hints:
    - How many lists are there?
  solution: Assignment only adds a name. `copy` makes a second list.

aliasing-repair-shared-list:
  concepts: aliasing
  difficulty: 0.6
  prompt: |
    Two flatmates share one shopping list, under two names. When Bo adds something, Al should see
    it, but does not. Repair the line that parts them.
  form: all-or-nothing
  code:
    starter: |
      al = input("List? ").split()  # a list of things
      thing = input("Bo adds? ")
      bo = al
      bo = bo + [thing]
      print(al, al is bo)
    model: |
      al = input("List? ").split()  # a list of things
      thing = input("Bo adds? ")
      bo = al
      bo.append(thing)
      print(al, al is bo)
    tests:
      - {input: "milk\njam", prints: "['milk', 'jam'] True"}
      - {input: "tea rice\ntea", prints: "['tea', 'rice', 'tea'] True"}
      - {input: "\nfigs", prints: "['figs'] True", hidden: true}
  hints:
    - Does `+` change a list, or make a new one?
  solution: >-
    `+` makes a new list, and moves only `bo` to it. `append` changes the one that they share.

aliasing-repair-battleships:
  concepts: aliasing
  difficulty: 0.85
  prompt: |
    One shot should mark one square of the sea, but here it hits every row. Repair the way that the
    sea is built.
  form: all-or-nothing
  code:
    starter: |
      size = int(input("Size? "))
      row = int(input("Row? "))
      column = int(input("Column? "))
      sea = [[0] * size] * size
      sea[row][column] = 1
      print(sea)
    model: |
      size = int(input("Size? "))
      row = int(input("Row? "))
      column = int(input("Column? "))
      sea = []
      for _ in range(size):
          sea.append([0] * size)
      sea[row][column] = 1
      print(sea)
    tests:
      - input: "2\n0\n1"
        prints: '[[0, 1], [0, 0]]'
        bugs: {assignment-copies: '[[0, 1], [0, 1]]'}
      - {input: "3\n2\n0", prints: '[[0, 0, 0], [0, 0, 0], [1, 0, 0]]'}
      - {input: "1\n0\n0", prints: '[[1]]', hidden: true}
      - {input: "3\n1\n1", prints: '[[0, 0, 0], [0, 1, 0], [0, 0, 0]]', hidden: true}
  hints:
    - '`* size` repeats the same row. It does not copy it.'
    - Make a new row on each pass of a loop.
  solution: Each pass works out `[0] * size` afresh, so each row is a list of its own.
