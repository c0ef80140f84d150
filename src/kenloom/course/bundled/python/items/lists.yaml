lists-index:
  concepts: lists
  difficulty: 0.15
  prompt: |
    What does this print?

    ```python
    heights = [12, 30, 18, 25]
    print(heights[2])
    ```
  text: '18'
  form: cased
  bugs:
    counts-from-one: '30'
  hints:
    - The first element is at index 0.
  solution: Index 2 skips two elements, and lands on the third.

lists-replace:
  concepts: lists
  difficulty: 0.3
  prompt: |
    What does this print?

    ```python
    row = [5, 6, 7]
    row[1] = 0
    print(row)
    ```
  text: '[5, 0, 7]'
  form: cased
  bugs:
    counts-from-one: '[0, 6, 7]'
  hints:
    - Which element is at index 1? A list is printed with its brackets and commas.
  solution: The second element is replaced, and the others stay.

lists-operators:
  concepts: lists
  difficulty: 0.35
  prompt: |
    Match each expression to its value, after this has run.

    ```python
    a = [4, 1, 3]
    ```
  matches:
    '`len(a)`': '`3`'
    '`sum(a)`': '`8`'
    '`a[:1]`': '`[4]`'
    '`a[0]`': '`4`'
    '`len(a * 2)`': '`6`'
  distractors: ['`[4, 1]`', '`16`']
  hints:
    - An index gives an element, while a slice gives a list.
  solution: >-
    There are three elements, which add up to 8. `a[0]` is the number 4 and `a[:1]` is a list that
    holds it. `a * 2` repeats the list.

lists-joined:
  concepts: lists
  difficulty: 0.45
  prompt: |
    What does this print?

    ```python
    a = [1, 2]
    b = [10, 20]
    print(a + b)
    ```
  text: '[1, 2, 10, 20]'
  form: cased
  hints:
    - '`+` treats lists as it treats strings.'
  solution: The lists are joined end to end. Their elements are not added up.

lists-grid:
  concepts: lists
  difficulty: 0.6
  prompt: |
    What does this print?

    ```python
    grid = [[1, 2, 3], [4, 5, 6], [7, 8, 9]]
    print(grid[1][2], len(grid))
    ```
  text: '6 3'
  form: cased
  bugs:
    counts-from-one: '2 3'
  hints:
    - Work out `grid[1]` first. It is a list.
  solution: >-
    `grid[1]` is the second row, and index 2 of that is 6. The outer list has three elements, its
    rows.

lists-index-of-index:
  concepts: lists
  difficulty: 0.8
  prompt: |
    What does this print?

    ```python
    a = [2, 0, 3, 1]
    a[a[0]] = a[a[3]]
    print(a)
    ```
  text: '[2, 0, 0, 1]'
  form: cased
  hints:
    - Replace the inner `a[0]` and `a[3]` by their values first.
  solution: The line becomes `a[2] = a[1]`, so the 3 is replaced by 0.

lists-varied-look-up:
  concepts: lists
  difficulty: 0.2
  vary:
    a: {from: 1, to: 9}
    b: {from: 10, to: 19}
    c: {from: 20, to: 29}
    d: {from: 30, to: 39}
    i: {from: 1, to: 3}
  prompt: |
    What does this print?

    ```python
    values = [@{b}, @{d}, @{a}, @{c}]
    print(values[@{i}], len(values))
    ```
  run: output
  bugs:
    counts-from-one: '@{b if i == 1 else d if i == 2 else a} 4'
  hints:
    - Indexes start at 0.
  solution: Index @{i} is element number @{i + 1}, of four.

lists-varied-overwrite:
  concepts: lists
  difficulty: 0.5
  vary:
    a: {from: 1, to: 9}
    b: {from: 1, to: 9}
    c: {from: 1, to: 9}
    d: {from: 1, to: 9}
  prompt: |
    What does this print?

    ```python
    values = [@{a}, @{b}, @{c}, @{d}]
    values[1] = values[0] + values[-1]
    print(values[1:3], sum(values[:2]))
    ```
  run: output
  hints:
    - Write out the list after line 2.
  solution: >-
    The second element becomes @{a + d}. Each slice has two elements, since its stop is left out.

lists-varied-grid:
  concepts: lists
  difficulty: 0.7
  vary:
    a: {from: 1, to: 9}
    b: {from: 10, to: 19}
    c: {from: 20, to: 29}
    r: {from: 0, to: 1}
    k: {from: 0, to: 2}
  prompt: |
    What does this print?

    ```python
    grid = [[@{a}, @{b}, @{c}], [@{c + 10}, @{a + 40}, @{b + 40}]]
    print(grid[@{r}][@{k}], len(grid), len(grid[0] + grid[1]))
    ```
  run: output
  hints:
    - The first index picks a row, and the second picks from that row.
  solution: '`grid` has two elements, each of them a list. Joining the rows makes one list of six.'

lists-write-diving:
  concepts: lists
  difficulty: 0.35
  prompt: |
    In diving, the highest and the lowest mark are dropped, and the rest are added. Print the
    diver's score.
  code:
    starter: |
      marks = list(map(int, input("Marks? ").split()))  # a list of numbers
      # Write your code here.
    model: |
      marks = list(map(int, input("Marks? ").split()))  # a list of numbers
      print(sum(marks) - max(marks) - min(marks))
    tests:
      - {input: '7 9 4 8 6', prints: '21'}
      - {input: '5 5 5', prints: '5'}
      - {input: '10 10 2 2', prints: '12', hidden: true}
  hints:
    - 'You need no loop: `sum`, `max` and `min` all take a list.'
  solution: Subtracting drops just one mark at each end, even when there is a tie.

lists-write-overtake:
  concepts: lists
  difficulty: 0.6
  prompt: |
    The runner in the given place overtakes the one in front. Places count from 1, and the leader
    has nobody to overtake. Change the list, and print it.
  code:
    starter: |
      runners = input("Runners? ").split()  # a list of names
      place = int(input("Place? "))
      # Write your code here.
    model: |
      runners = input("Runners? ").split()  # a list of names
      place = int(input("Place? "))
      if place > 1:
          passed = runners[place - 2]
          runners[place - 2] = runners[place - 1]
          runners[place - 1] = passed
      print(runners)
    tests:
      - input: "Al Bo Cy Di\n2"
        prints: "['Bo', 'Al', 'Cy', 'Di']"
        bugs: {counts-from-one: "['Al', 'Cy', 'Bo', 'Di']"}
      - {input: "Al Bo Cy\n3", prints: "['Al', 'Cy', 'Bo']"}
      - {input: "Al Bo Cy\n1", prints: "['Al', 'Bo', 'Cy']", hidden: true}
      - {input: "V W X Y Z\n4", prints: "['V', 'W', 'Y', 'X', 'Z']", hidden: true}
  hints:
    - Place 2 is index 1. Keep one name aside while you move the other.
    - What would index -1 do to the leader?
  solution: Swap two neighbours. The leader needs an `if`, since index -1 is the back of the field.

lists-write-cut-the-deck:
  concepts: lists
  difficulty: 0.75
  prompt: |
    Cut a deck: print the list with its second half moved to the front. If there is an odd card in
    the middle, it stays in the middle.
  code:
    starter: |
      cards = input("Cards? ").split()  # a list of strings
      # Write your code here.
    model: |
      cards = input("Cards? ").split()  # a list of strings
      half = len(cards) // 2
      end = len(cards) - half
      print(cards[end:] + cards[half:end] + cards[:half])
    tests:
      - {input: A K Q J, prints: "['Q', 'J', 'A', 'K']", bugs: {whole-division: TypeError}}
      - {input: '1 2 3 4 5', prints: "['4', '5', '3', '1', '2']"}
      - {input: A, prints: "['A']", hidden: true}
      - {input: A K, prints: "['K', 'A']", hidden: true}
  hints:
    - 'Make three slices: the front, the middle and the back. The middle may be empty.'
  solution: The front and the back each have `len(cards) // 2` cards, and `+` joins the slices.
