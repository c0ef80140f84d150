list-methods-append:
  concepts: list-methods
  difficulty: 0.15
  prompt: |
    What does this print?

    ```python
    queue = [4, 8]
    queue.append(1)
    print(queue)
    ```
  text: '[4, 8, 1]'
  form: cased
  hints:
    - Where does `append` put the new element?
  solution: It goes on the end of the same list.

list-methods-pop:
  concepts: list-methods
  difficulty: 0.35
  prompt: |
    What does this print?

    ```python
    stack = [3, 6, 9]
    top = stack.pop()
    print(top, len(stack))
    ```
  text: '9 2'
  form: cased
  hints:
    - '`pop` does two things.'
  solution: It removes the last element and hands it back, leaving two.

list-methods-put-in-order:
  concepts: list-methods
  difficulty: 0.45
  prompt: |
    Put the lines in order, to make a program that gives this output.

    ```output
    [2, 4, 6]
    ```
  order:
    - '`evens = []`'
    - '`for n in range(1, 4):`'
    - "`\_\_\_\_evens.append(n * 2)`"
    - '`print(evens)`'
  hints:
    - The list must exist before anything is appended to it.
  solution: Start empty, append on each pass, and print the finished list.

list-methods-value-or-index:
  concepts: list-methods
  difficulty: 0.55
  prompt: |
    What does this print?

    ```python
    a = [3, 2, 1, 0, 2]
    a.remove(2)
    a.pop(0)
    print(a)
    ```
  text: '[1, 0, 2]'
  form: cased
  hints:
    - One method takes a value, and the other an index.
  solution: '`remove(2)` takes out the first 2. `pop(0)` then takes out what is at index 0, the 3.'

list-methods-lost-list:
  concepts: list-methods
  difficulty: 0.6
  prompt: |
    What does this print?

    ```python
    a = [2, 3, 1]
    b = a.sort()
    print(a, b)
    ```
  text: '[1, 2, 3] None'
  form: cased
  hints:
    - '`sort` works in place. What does it hand back?'
  solution: '`a` itself is sorted, and the method returns `None`.'

list-methods-append-a-list:
  concepts: list-methods
  difficulty: 0.8
  prompt: |
    What does this print?

    ```python
    a = [1]
    a.append([2, 3])
    a.extend([4, 5])
    a.insert(1, 9)
    print(len(a), a[2])
    ```
  text: '5 [2, 3]'
  form: cased
  hints:
    - '`append` adds exactly one element, whatever it is.'
    - '`insert` moves the later elements along.'
  solution: The list ends up as `[1, 9, [2, 3], 4, 5]`. The inner list counts as one element.

list-methods-varied-add:
  concepts: list-methods
  difficulty: 0.25
  vary:
    a: {from: 1, to: 9}
    b: {from: 10, to: 19}
    c: {from: 20, to: 29}
    i: {from: 0, to: 1}
  prompt: |
    What does this print?

    ```python
    queue = [@{a}, @{b}]
    queue.append(@{c})
    queue.insert(@{i}, 0)
    print(queue)
    ```
  run: output
  hints:
    - '`insert` takes the index first, and then the value.'
  solution: '@{c} goes on the end. Then 0 goes in at index @{i}, and the rest move along.'

list-methods-varied-take:
  concepts: list-methods
  difficulty: 0.5
  vary:
    a: {from: 3, to: 9}
    b: {from: 10, to: 19}
    c: {from: 20, to: 29}
  prompt: |
    What does this print?

    ```python
    cards = [@{a}, @{b}, @{a}, 1, @{c}]
    cards.remove(@{a})
    top = cards.pop(1)
    print(top, cards)
    ```
  run: output
  hints:
    - '`remove` takes a value, and `pop` an index.'
  solution: Only the first @{a} is removed. That leaves the other at index 1, which is popped.

list-methods-varied-in-place:
  concepts: list-methods
  difficulty: 0.7
  vary:
    a: {from: 1, to: 9}
    b: {from: 10, to: 19}
    c: {from: 20, to: 29}
  prompt: |
    What does this print?

    ```python
    times = [@{b}, @{c}, @{a}]
    ordered = sorted(times)
    result = times.reverse()
    print(ordered[0], times[1], result)
    ```
  run: output
  hints:
    - Which of the two makes a new list, and what does the other return?
  solution: '`sorted` leaves `times` alone. `reverse` changes it in place, and returns `None`.'

list-methods-repair-top-three:
  concepts: list-methods
  difficulty: 0.4
  prompt: |
    This should add a new score to the table, and print the best three, highest first. It crashes.
    Repair it.
  form: all-or-nothing
  code:
    starter: |
      scores = list(map(int, input("Scores? ").split()))  # a list of numbers
      new = int(input("New score? "))
      scores = scores.append(new)
      scores = scores.sort()
      scores.reverse()
      print(scores[:3])
    model: |
      scores = list(map(int, input("Scores? ").split()))  # a list of numbers
      new = int(input("New score? "))
      scores.append(new)
      scores.sort()
      scores.reverse()
      print(scores[:3])
    tests:
      - {input: "50 90 70\n80", prints: '[90, 80, 70]'}
      - {input: "5\n9", prints: '[9, 5]'}
      - {input: "30 20 30 40\n1", prints: '[40, 30, 30]', hidden: true}
  hints:
    - What do `append` and `sort` return?
  solution: They change the list and return `None`, so assigning their result throws the list away.

list-methods-write-undo:
  concepts: list-methods
  difficulty: 0.6
  prompt: |
    A dictation program hears a list of words. Each `oops` takes back the last word that is still
    there, if there is one. Print the list of words that are left.
  code:
    starter: |
      heard = input("Words? ").split()  # a list of words
      # Write your code here.
    model: |
      heard = input("Words? ").split()  # a list of words
      kept = []
      for word in heard:
          if word == "oops":
              if len(kept) > 0:
                  kept.pop()
          else:
              kept.append(word)
      print(kept)
    tests:
      - {input: I hate oops love soup, prints: "['I', 'love', 'soup']"}
      - {input: a b oops oops c, prints: "['c']"}
      - {input: oops hi, prints: "['hi']", hidden: true}
      - {input: a b a oops, prints: "['a', 'b']", hidden: true}
      - {input: no oops oops, prints: '[]', hidden: true}
  hints:
    - Build a new list. `append` adds to its end, and `pop` takes from there.
  solution: >-
    A list used from one end is called a stack. Popping an empty one is an error, so check first.

list-methods-write-last-one-in:
  concepts: list-methods
  difficulty: 0.85
  prompt: |
    Children stand in a ring. Counting from the first, every `k`th child is out, and the count
    starts again from the next. Print the name of the last one in.
  form: all-or-nothing
  code:
    starter: |
      ring = input("Children? ").split()  # a list of names
      k = int(input("Count? "))
      # Write your code here.
    model: |
      ring = input("Children? ").split()  # a list of names
      k = int(input("Count? "))
      for turn in range(len(ring) - 1):
          for beat in range(k - 1):
              ring.append(ring.pop(0))
          ring.pop(0)
      print(ring[0])
    tests:
      - {input: "Al Bo Cy Di Ed\n2", prints: Cy}
      - {input: "Al Bo Cy\n1", prints: Cy}
      - {input: "Al\n5", prints: Al, hidden: true}
      - {input: "A B C D E F G\n3", prints: D, hidden: true}
      - {input: "A B C\n7", prints: C, hidden: true}
  hints:
    - Treat the ring as a queue. A child who is counted past goes from the front to the back.
    - Move `k - 1` children, and remove the next. Repeat until one is left.
  solution: '`ring.append(ring.pop(0))` turns the ring by one place.'
