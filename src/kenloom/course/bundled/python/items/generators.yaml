generators-three:
  concepts: generators
  difficulty: 0.25
  prompt: |
    What does this print?

    ```python
    def steps():
        yield 2
        yield 5
        yield 1


    print(list(steps()))
    ```
  text: '[2, 5, 1]'
  form: cased
  hints:
    - '`yield` pauses the function, and does not end it.'
  solution: '`list` keeps asking until the function finishes, and collects all three values.'

generators-keyword:
  concepts: generators
  difficulty: 0.35
  prompt: |
    Put one word, number or operator in the blank, to give the output below.

    ```python
    def evens(limit):
        for n in range(0, limit, 2):
            [[1]] n


    print(list(evens(7)))
    ```

    ```output
    [0, 2, 4, 6]
    ```
  blanks:
    1: {text: yield, form: cased}
  hints:
    - '`return` would stop at the first number.'
  solution: '`yield` hands over each number, and carries on from there when the next is wanted.'

generators-next:
  concepts: generators
  difficulty: 0.5
  prompt: |
    What does this print?

    ```python
    def tens():
        n = 10
        while True:
            yield n
            n += 10


    a = tens()
    b = tens()
    print(next(a), next(a), next(b), next(a))
    ```
  text: '10 20 10 30'
  form: cased
  hints:
    - Each call of `tens` makes a generator with its own place and its own `n`.
  solution: '`a` gives 10, 20 and later 30. `b` starts from the beginning.'

generators-used-up:
  concepts: generators
  difficulty: 0.6
  prompt: |
    What does this print?

    ```python
    doubles = (n * 2 for n in [1, 2, 3])
    first = next(doubles)
    print(first, sum(doubles), sum(doubles))
    ```
  text: '2 10 0'
  form: cased
  hints:
    - Each value is delivered only once.
  solution: >-
    `next` takes the 2. The first `sum` takes 4 and 6, which leaves nothing for the second.

generators-lazy:
  concepts: generators
  difficulty: 0.75
  prompt: |
    What does this print?

    ```python
    def letters():
        print("A", end="")
        yield "B"
        print("C", end="")
        yield "D"


    source = letters()
    print("E", end="")
    print(next(source))
    ```
  text: EAB
  form: cased
  hints:
    - Does calling a generator function run any of its body?
    - One `next` runs only as far as one `yield`.
  solution: >-
    E comes first. `next` then runs the body, which prints A and yields B. Nobody asks for more, so
    C never appears.

generators-pipeline:
  concepts: generators
  difficulty: 0.9
  prompt: |
    What does this print?

    ```python
    def numbers():
        for n in range(1, 10):
            print(n, end="")
            yield n


    big = (n for n in numbers() if n % 3 == 0)
    print("x" * next(big), end="")
    next(big)
    ```
  text: '123xxx456'
  form: cased
  hints:
    - '`big` pulls from `numbers` only until it finds a value to pass on.'
  solution: >-
    The first `next` draws 1, 2 and 3, and gives 3, so three x's follow. The second draws 4, 5 and
    6.

generators-varied-take-two:
  concepts: generators
  difficulty: 0.25
  vary:
    a: {from: 1, to: 20}
    k: {from: 2, to: 9}
  prompt: |
    What does this print?

    ```python
    def count(n):
        while True:
            yield n
            n += @{k}


    numbers = count(@{a})
    next(numbers)
    print(next(numbers), next(numbers))
    ```
  run: output
  hints:
    - Each `next` goes on from the last `yield`, whether or not its value is printed.
  solution: The first value, @{a}, is taken and lost. The next two are printed.

generators-varied-used-up:
  concepts: generators
  difficulty: 0.55
  vary:
    a: {from: 1, to: 9}
    b: {from: 1, to: 9}
    c: {from: 1, to: 9}
    k: {from: 2, to: 3}
  prompt: |
    What does this print?

    ```python
    values = (n * @{k} for n in [@{a}, @{b}, @{c}])
    print(next(values), sum(values), sum(values))
    ```
  run: output
  hints:
    - Each value is delivered once.
  solution: >-
    `next` takes the first value, and `sum` the other two. Nothing is left for the second `sum`.

generators-varied-lazy:
  concepts: generators
  difficulty: 0.75
  vary:
    a: {from: 1, to: 9}
    b: {from: 10, to: 19}
    w: [cat, dog, sun, map, fox, jam, owl, pen, bus, ant]
  prompt: |
    What does this print?

    ```python
    def steps():
        print("@{w}", end=" ")
        yield @{a}
        print("more", end=" ")
        yield @{b}


    walk = steps()
    print("made", end=" ")
    print(next(walk))
    ```
  run: output
  hints:
    - Calling a generator function runs none of its body.
  solution: The body starts only at `next`, and pauses at the first `yield`.

generators-write-traffic-lights:
  concepts: generators
  difficulty: 0.4
  prompt: |
    Write a generator `cycle(values)`, which yields the values of a list in order, again and again
    for ever. The list is never empty.
  code:
    starter: |
      def cycle(values):
          ...
    model: |
      def cycle(values):
          while True:
              for value in values:
                  yield value
    tests:
      - call: |
          lights = cycle(["red", "green"])
          next(lights), next(lights), next(lights)
        gives: "('red', 'green', 'red')"
      - call: |
          ones = cycle([1])
          next(ones), next(ones)
        gives: '(1, 1)'
      - call: |
          beats = cycle([1, 2, 3])
          [next(beats) for _ in range(500)][-4:]
        gives: '[2, 3, 1, 2]'
        hidden: true
  hints:
    - An endless loop is safe in a generator, since it pauses at each `yield`.
  solution: A `for` inside `while True` starts the list again each time that it ends.

generators-repair-one-trip:
  concepts: generators
  difficulty: 0.65
  prompt: |
    `report` should return the total and the largest of the even numbers, of which there is at least
    one. It crashes, although each half works alone. Repair it.
  form: all-or-nothing
  code:
    starter: |
      def report(numbers):
          evens = (n for n in numbers if n % 2 == 0)
          return sum(evens), max(evens)
    model: |
      def report(numbers):
          evens = [n for n in numbers if n % 2 == 0]
          return sum(evens), max(evens)
    tests:
      - {call: 'report([1, 2, 8, 4])', gives: '(14, 8)'}
      - {call: 'report([6, 9])', gives: '(6, 6)'}
      - {call: report(n for n in range(7)), gives: '(12, 6)', hidden: true}
      - {call: 'report([-4, -2])', gives: '(-6, -2)', hidden: true}
  hints:
    - What is left in `evens` after `sum` has been through it?
  solution: A generator delivers each value once. Values that are needed twice go in a list.

generators-write-batches:
  concepts: generators
  difficulty: 0.9
  prompt: |
    Write a generator `batches(values, size)`, which yields lists of `size` values. The last may be
    shorter, but is never empty. `values` may itself be an endless generator, so you cannot slice or
    measure it.
  code:
    starter: |
      def batches(values, size):
          ...
    model: |
      def batches(values, size):
          batch = []
          for value in values:
              batch.append(value)
              if len(batch) == size:
                  yield batch
                  batch = []
          if len(batch) > 0:
              yield batch
    tests:
      - {call: 'list(batches([1, 2, 3, 4, 5], 2))', gives: '[[1, 2], [3, 4], [5]]'}
      - {call: 'next(batches((n for n in range(10**12)), 3))', gives: '[0, 1, 2]'}
      - {call: 'list(batches("abcd", 2))', gives: "[['a', 'b'], ['c', 'd']]", hidden: true}
      - {call: 'list(batches([], 3))', gives: '[]', hidden: true}
      - {call: 'list(batches([7, 8], 1))', gives: '[[7], [8]]', hidden: true}
  hints:
    - Fill a list, and yield it when it is full. Then start a *new* list.
    - After the loop, there may be some values still waiting.
  solution: Only one batch is held at a time, so the source can be as long as it likes.
