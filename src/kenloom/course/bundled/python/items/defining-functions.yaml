defining-functions-twice:
  concepts: defining-functions
  difficulty: 0.15
  prompt: |
    What does this print?

    ```python
    def knock():
        print("tap", end=" ")


    knock()
    knock()
    ```
  text: tap tap
  form: cased
  hints:
    - The body runs once for each call. Does `def` run it?
  solution: Defining prints nothing. The two calls print one word each.

defining-functions-keyword:
  concepts: defining-functions
  difficulty: 0.2
  prompt: |
    Put one word, number or operator in the blank, to give the output below.

    ```python
    [[1]] greet(name):
        print("Hi", name)


    greet("Jo")
    ```

    ```output
    Hi Jo
    ```
  blanks:
    1: {text: def, form: cased}
  hints:
    - It is short for "define".
  solution: '`def` starts a function''s definition.'

defining-functions-when:
  concepts: defining-functions
  difficulty: 0.35
  prompt: |
    What does this print?

    ```python
    def middle():
        print("B", end="")


    print("A", end="")
    middle()
    print("C")
    ```
  text: ABC
  form: cased
  hints:
    - A body runs when it is called, not where it is written.
  solution: Python notes the definition, prints A, makes the call, and comes back to print C.

defining-functions-put-in-order:
  concepts: defining-functions
  difficulty: 0.4
  prompt: |
    Put the lines in order, to make a program that gives this output.

    ```output
    Hey!
    ```
  order:
    - '`def shout(word):`'
    - "`\_\_\_\_loud = word + \"!\"`"
    - "`\_\_\_\_print(loud)`"
    - '`shout("Hey")`'
  hints:
    - A function must be defined before it is called.
  solution: >-
    The `def` comes first, then its body, which makes `loud` before it prints it. The call is last.

defining-functions-by-position:
  concepts: defining-functions
  difficulty: 0.6
  prompt: |
    What does this print?

    ```python
    def gap(a, b):
        print(a - b)


    a = 2
    b = 9
    gap(b, a)
    ```
  text: '7'
  form: cased
  hints:
    - Arguments are paired with parameters by position, not by name.
  solution: The call is `gap(9, 2)`, so inside the function `a` is 9 and `b` is 2.

defining-functions-calls-in-calls:
  concepts: defining-functions
  difficulty: 0.8
  prompt: |
    What does this print?

    ```python
    def inner(x):
        print(x, end="")


    def outer(x):
        inner(x + 1)
        print(x, end="")
        inner(x * 2)


    outer(3)
    inner(0)
    ```
  text: '4360'
  form: cased
  hints:
    - After each call, Python comes back to where it left off.
    - '`outer`''s own `x` stays 3.'
  solution: >-
    `outer(3)` has `inner` print 4, prints 3 itself, and has `inner` print 6. The last line adds 0.

defining-functions-varied-call-twice:
  concepts: defining-functions
  difficulty: 0.2
  vary:
    a: {from: 2, to: 20}
    b: {from: 2, to: 20}
    k: {from: 2, to: 5}
  prompt: |
    What does this print?

    ```python
    def show(n):
        print(n * @{k}, end=" ")


    show(@{a})
    show(@{b})
    ```
  run: output
  hints:
    - The body runs once for each call.
  solution: '`n` is @{a} in the first call, and @{b} in the second.'

defining-functions-varied-by-position:
  concepts: defining-functions
  difficulty: 0.5
  vary:
    a: {from: 11, to: 40}
    b: {from: 2, to: 9}
  prompt: |
    What does this print?

    ```python
    def gap(x, y):
        print(x - y)


    y = @{a}
    x = @{b}
    gap(y, x)
    ```
  run: output
  hints:
    - Arguments are matched by position, whatever their names.
  solution: The first argument is @{a}, so that is `x` inside the function.

defining-functions-varied-call-order:
  concepts: defining-functions
  difficulty: 0.65
  vary:
    u: [cat, dog, sun, map, fox, jam, owl, pen, bus, ant]
    v: [Ada, Bo, Cy, Dev, Eli, Femi, Gus, Hana, Ivo, Mei]
    n: {from: 2, to: 99}
  prompt: |
    What does this print?

    ```python
    def inner(word):
        print(word, end=" ")


    def outer(word):
        inner("@{u}")
        print(word, end=" ")


    inner(@{n})
    outer("@{v}")
    ```
  run: output
  hints:
    - A `def` runs nothing. Start at the first line that is not indented and is no `def`.
  solution: >-
    `inner` prints @{n}. Then `outer` calls `inner`, waits for it, and prints its own word.

defining-functions-write-birthday:
  concepts: defining-functions
  difficulty: 0.3
  prompt: |
    Define `sing(name)`, which prints two lines: `Happy birthday to you`, and then
    `Happy birthday, dear` and the name. The tests will call it.
  code:
    starter: |
      # Define sing here.
    model: |
      def sing(name):
          print("Happy birthday to you")
          print("Happy birthday, dear", name)
    tests:
      - {call: sing("Ada"), prints: "Happy birthday to you\nHappy birthday, dear Ada"}
      - {call: sing("Bo"), prints: "Happy birthday to you\nHappy birthday, dear Bo"}
      - call: sing("Great Aunt Mei")
        prints: "Happy birthday to you\nHappy birthday, dear Great Aunt Mei"
        hidden: true
  hints:
    - Start with `def sing(name):`, and indent both lines under it.
  solution: '`name` gets its value from each call, so the function asks for no input.'

defining-functions-write-progress-bar:
  concepts: defining-functions
  difficulty: 0.55
  prompt: |
    Define `bar(done, total)`, which prints a progress bar in square brackets, with a `#` for each
    step that is done and a `.` for each still to do.
  code:
    starter: |
      # Define bar here.
    model: |
      def bar(done, total):
          print("[" + "#" * done + "." * (total - done) + "]")
    tests:
      - {call: 'bar(3, 5)', prints: '[###..]'}
      - {call: 'bar(0, 4)', prints: '[....]'}
      - {call: 'bar(6, 6)', prints: '[######]', hidden: true}
      - {call: 'bar(1, 10)', prints: '[#.........]', hidden: true}
  hints:
    - Two parameters are separated by a comma. How many steps are still to do?
  solution: The arguments fill the parameters in order.

defining-functions-repair-old-macdonald:
  concepts: defining-functions
  difficulty: 0.75
  prompt: |
    `verse("cow", "moo")` should print `A cow says moo moo`, and then the chorus, `E-I-E-I-O`. There
    are three faults. Repair them.
  form: all-or-nothing
  code:
    starter: |
      def chorus():
          print("E-I-E-I-O")


      def verse(noise, animal):
          print("A", animal, "says", noise, "noise")
          chorus
    model: |
      def chorus():
          print("E-I-E-I-O")


      def verse(animal, noise):
          print("A", animal, "says", noise, noise)
          chorus()
    tests:
      - {call: 'verse("cow", "moo")', prints: "A cow says moo moo\nE-I-E-I-O"}
      - {call: chorus(), prints: E-I-E-I-O}
      - {call: 'verse("duck", "quack")', prints: "A duck says quack quack\nE-I-E-I-O", hidden: true}
  hints:
    - Arguments are matched to parameters by position.
    - A function's name alone does nothing. What makes it a call?
  solution: >-
    The parameters were the wrong way round, one name was in quotes, and the call had no brackets.
