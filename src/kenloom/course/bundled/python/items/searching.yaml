searching-varied-steps-along:
  concepts: searching
  difficulty: 0.2
  vary:
    a: {from: 1, to: 9}
    b: {from: 10, to: 19}
    c: {from: 20, to: 29}
    d: {from: 30, to: 39}
    i: {from: 1, to: 4}
  prompt: |
    What does this print?

    ```python
    looks = 0
    for n in [@{c}, @{a}, @{d}, @{b}]:
        looks += 1
        if n == @{c if i == 1 else a if i == 2 else d if i == 3 else b}:
            break
    print(looks, n)
    ```
  run: output
  hints:
    - The search stops as soon as it finds a match.
  solution: The match is element number @{i}, so that is how many it looks at.

searching-varied-halvings:
  concepts: searching
  difficulty: 0.45
  vary:
    n: {from: 9, to: 200}
  prompt: |
    What does this print?

    ```python
    left = @{n}
    steps = 0
    while left > 1:
        left = left // 2
        steps += 1
    print(steps)
    ```
  run: output
  hints:
    - Halve it, rounding down, until you reach 1.
  solution: >-
    It goes to @{n // 2}, then @{n // 4}, and so on. Twice the size would take just one more step.

searching-varied-probes:
  concepts: searching
  difficulty: 0.75
  vary:
    a: {from: 1, to: 20}
    k: {from: 2, to: 5}
    i: {from: 0, to: 6}
  prompt: |
    What does this print?

    ```python
    values = list(range(@{a}, @{a + 7 * k}, @{k}))
    low, high = 0, len(values) - 1
    while low <= high:
        middle = (low + high) // 2
        print(values[middle], end=" ")
        if values[middle] == @{a + i * k}:
            break
        if values[middle] < @{a + i * k}:
            low = middle + 1
        else:
            high = middle - 1
    ```
  run: output
  hints:
    - Write out the seven values. The first look is at index 3.
  solution: >-
    It looks at @{a + 3 * k} first, and then at the middle of whichever side could hold
    @{a + i * k}, until it is found.

searching-not-there:
  concepts: searching
  difficulty: 0.15
  prompt: |
    What does this print?

    ```python
    looks = 0
    for name in ["Al", "Bo", "Cy"]:
        looks += 1
        if name == "Di":
            break
    print(looks)
    ```
  text: '3'
  form: cased
  hints:
    - When can the search be sure that Di is missing?
  solution: It has to look at all three.

searching-all-pairs:
  concepts: searching
  difficulty: 0.55
  prompt: |
    What does this print?

    ```python
    def pairs(size):
        count = 0
        for i in range(size):
            for j in range(size):
                count += 1
        return count


    print(pairs(20) // pairs(10))
    ```
  text: '4'
  form: cased
  hints:
    - How many passes are there for a size of 10?
  solution: >-
    There are 400 and 100. With a loop inside a loop, twice the data takes four times the work.

searching-unsorted:
  concepts: searching
  difficulty: 0.8
  prompt: |
    What does this print?

    ```python
    values = [9, 1, 5, 7, 8]
    low, high = 0, 4
    while low < high:
        middle = (low + high) // 2
        if values[middle] < 9:
            low = middle + 1
        else:
            high = middle
    print(values[low] == 9, low)
    ```
  text: False 4
  form: cased
  hints:
    - Follow the code, and not what it is meant to do. Is the list in order?
  solution: >-
    It sees 5 and then 7, and goes right both times. Binary search misses the 9, because the list is
    not sorted.

searching-write-first-frost:
  concepts: searching
  difficulty: 0.35
  prompt: |
    Write `first_frost(nights)`, which returns the index of the first temperature below zero, or -1
    if there is none.
  form: all-or-nothing
  code:
    starter: |
      def first_frost(nights):
          ...
    model: |
      def first_frost(nights):
          for i in range(len(nights)):
              if nights[i] < 0:
                  return i
          return -1
    tests:
      - {call: 'first_frost([4, 1, -2, -5])', gives: '2', bugs: {counts-from-one: '3'}}
      - {call: 'first_frost([3, 8])', gives: '-1'}
      - {call: 'first_frost([-1, 5])', gives: '0', hidden: true}
      - {call: 'first_frost([0, 2, -1])', gives: '2', hidden: true}
      - {call: 'first_frost([])', gives: '-1', hidden: true}
  hints:
    - You can say "found" inside the loop, but "not found" only after it.
  solution: This is a linear search, which stops at the first match.

searching-repair-lost-at-the-edge:
  concepts: searching
  difficulty: 0.65
  prompt: |
    This binary search should return the index of `wanted` in a sorted list, or -1. It misses some
    values, and for others it never ends. Repair it.
  form: all-or-nothing
  code:
    starter: |
      def position(values, wanted):
          low, high = 0, len(values) - 1
          while low < high:
              middle = (low + high) // 2
              if values[middle] == wanted:
                  return middle
              if values[middle] < wanted:
                  low = middle
              else:
                  high = middle - 1
          return -1
    model: |
      def position(values, wanted):
          low, high = 0, len(values) - 1
          while low <= high:
              middle = (low + high) // 2
              if values[middle] == wanted:
                  return middle
              if values[middle] < wanted:
                  low = middle + 1
              else:
                  high = middle - 1
          return -1
    tests:
      - {call: 'position([5], 5)', gives: '0'}
      - {call: 'position([2, 4, 6, 8], 8)', gives: '3'}
      - {call: 'position([2, 4, 6, 8], 2)', gives: '0', hidden: true}
      - {call: 'position([2, 4, 6, 8], 5)', gives: '-1', hidden: true}
      - {call: 'position([], 1)', gives: '-1', hidden: true}
      - {call: 'position(range(10**9), 999999998)', gives: '999999998', hidden: true}
  hints:
    - When `low` equals `high`, is there still something to look at?
    - With two values left, `middle` is `low`. Does the range always shrink?
  solution: One remaining value must still be looked at, and each look must rule out the middle.

searching-write-square-root:
  concepts: searching
  difficulty: 0.9
  prompt: |
    Write `root(n)`, which returns the largest whole number whose square is no more than `n`. It
    must cope with 40 digits, where floats are not exact and counting up would take for ever.
  form: all-or-nothing
  code:
    starter: |
      def root(n):
          ...
    model: |
      def root(n):
          low, high = 0, n
          while low < high:
              middle = (low + high + 1) // 2
              if middle * middle <= n:
                  low = middle
              else:
                  high = middle - 1
          return low
    tests:
      - {call: root(50), gives: '7'}
      - {call: root(10**40 - 1), gives: '99999999999999999999'}
      - {call: root(49), gives: '7', hidden: true}
      - {call: root(0), gives: '0', hidden: true}
      - {call: root(1), gives: '1', hidden: true}
      - {call: root(3), gives: '1', hidden: true}
      - {call: root(3**80), gives: '12157665459056928801', hidden: true}
  hints:
    - The answer is between 0 and `n`. Square the middle to see which half it is in.
    - Make sure that the range shrinks on every pass, even with two numbers left.
  solution: Binary search needs no list, only a question that tells you which half to keep.
