exceptions-caught:
  concepts: exceptions
  difficulty: 0.2
  prompt: |
    What does this print?

    ```python
    try:
        print(int("six"))
    except ValueError:
        print("oops")
    ```
  text: oops
  form: cased
  hints:
    - Can `int` read that text?
  solution: '`int` raises a `ValueError` before anything is printed, and the `except` block runs.'

exceptions-abandoned:
  concepts: exceptions
  difficulty: 0.4
  prompt: |
    What does this print?

    ```python
    try:
        print("A", end="")
        n = 1 / 0
        print("B", end="")
    except ZeroDivisionError:
        print("C", end="")
    print("D")
    ```
  text: ACD
  form: cased
  hints:
    - After the `except` block, does Python go back into the `try`?
  solution: >-
    The division fails, so B is skipped. The handler prints C, and the program carries on with D.

exceptions-raise:
  concepts: exceptions
  difficulty: 0.45
  prompt: |
    Put one word, number or operator in each blank, to give the output below.

    ```python
    try:
        [[1]] ValueError("too cold")
    [[2]] ValueError as error:
        print(error)
    ```

    ```output
    too cold
    ```
  blanks:
    1: {text: raise, form: cased}
    2: {text: except, form: cased}
  hints:
    - One word sets an exception off, and another catches it.
  solution: '`raise` starts the exception, and `except` catches it and names it `error`.'

exceptions-wrong-net:
  concepts: exceptions
  difficulty: 0.55
  prompt: |
    Which error stops this program? Type its name.

    ```python
    try:
        total = "5" + 5
    except ValueError:
        total = 0
    print(totl)
    ```
  text: [TypeError, Type Error, 'TypeError:*']
  form: wildcard
  hints:
    - Which error does line 2 raise? Is that the kind that is caught?
  solution: >-
    Adding text to a number is a `TypeError`. Only `ValueError` is caught, so the program stops
    there.

exceptions-skip-bad:
  concepts: exceptions
  difficulty: 0.65
  prompt: |
    What does this print?

    ```python
    total = 0
    for text in ["4", "x", "2.5", "10"]:
        try:
            total += int(text)
        except ValueError:
            total -= 1
    print(total)
    ```
  text: '12'
  form: cased
  hints:
    - The `try` is inside the loop, so the loop goes on.
    - Can `int` read `"2.5"`?
  solution: '4 and 10 are added. Both `"x"` and `"2.5"` fail, and each costs 1.'

exceptions-through-a-call:
  concepts: exceptions
  difficulty: 0.9
  prompt: |
    What does this print?

    ```python
    def share(n):
        try:
            return 6 // n
        finally:
            print("F", end="")


    try:
        print(share(3), end="")
        print(share(0), end="")
    except ZeroDivisionError:
        print("X", end="")
    else:
        print("E", end="")
    ```
  text: F2FX
  form: cased
  hints:
    - '`finally` runs as the call ends, before the caller can print the result.'
    - '`else` runs only if nothing went wrong.'
  solution: >-
    The first call prints F and returns 2. The second prints F as its exception passes through, and
    the outer handler prints X.

exceptions-varied-caught-or-not:
  concepts: exceptions
  difficulty: 0.25
  vary:
    t: ['7', '12', '40', 'ten', '2.5', 'six']
    k: {from: 2, to: 30}
  prompt: |
    What does this print?

    ```python
    try:
        n = int("@{t}")
        print("ok", end=" ")
    except ValueError:
        n = 0
    print(n + @{k})
    ```
  run: output
  hints:
    - If a line fails, the rest of the `try` block is skipped.
  solution: >-
    `int` reads only whole numbers in digits. For anything else, ok is not printed and `n` becomes
    0.

exceptions-varied-which-handler:
  concepts: exceptions
  difficulty: 0.55
  vary:
    t: ['0', '2', '5', 'x']
    a: {from: 10, to: 90, step: 10}
  prompt: |
    What does this print?

    ```python
    try:
        print(@{a} // int("@{t}"), end=" ")
    except ValueError:
        print("text", end=" ")
    except ZeroDivisionError:
        print("zero", end=" ")
    else:
        print("fine", end=" ")
    finally:
        print("end")
    ```
  run: output
  hints:
    - At most one `except` runs. `else` runs only if none was needed.
  solution: >-
    Either the division works and `else` runs, or the matching `except` does. `finally` runs in
    every case.

exceptions-varied-outwards:
  concepts: exceptions
  difficulty: 0.75
  vary:
    a: {from: 1, to: 9}
    b: {from: 5, to: 15}
    c: {from: 1, to: 9}
    k: {from: 9, to: 12}
  prompt: |
    What does this print?

    ```python
    def check(n):
        if n > @{k}:
            raise ValueError("too big")
        return n


    total = 0
    try:
        for n in [@{a}, @{b}, 20, @{c}]:
            total += check(n)
    except ValueError:
        total += 100
    print(total)
    ```
  run: output
  hints:
    - The `try` is outside the loop.
  solution: >-
    The first number above @{k} ends the call and the whole loop. What was added before it stays.

exceptions-write-forgiving:
  concepts: exceptions
  difficulty: 0.35
  prompt: |
    Write `to_number(text, fallback)`, which returns the text as a float, or `fallback` if it cannot
    be read as one.
  form: all-or-nothing
  code:
    starter: |
      def to_number(text, fallback):
          ...
    model: |
      def to_number(text, fallback):
          try:
              return float(text)
          except ValueError:
              return fallback
    tests:
      - {call: 'to_number("2.5", 0)', gives: '2.5'}
      - {call: 'to_number("lots", 0)', gives: '0'}
      - {call: 'to_number("-3", 1)', gives: '-3.0', hidden: true}
      - {call: 'to_number("", None)', gives: 'None', hidden: true}
      - {call: 'to_number("1.2.3", 9)', gives: '9', hidden: true}
  hints:
    - Just try `float`, and catch the error that it raises.
  solution: Trying is simpler than checking every way in which text can be a number.

exceptions-write-book-seats:
  concepts: exceptions
  difficulty: 0.6
  prompt: |
    Write `book(free, wanted)`, which returns how many seats are free after a booking. It raises a
    `ValueError` if fewer than 1 are wanted, or more than are free.
  form: all-or-nothing
  code:
    starter: |
      def book(free, wanted):
          ...
    model: |
      def book(free, wanted):
          if wanted < 1:
              raise ValueError("book at least one seat")
          if wanted > free:
              raise ValueError("not enough seats")
          return free - wanted
    tests:
      - {call: 'book(10, 3)', gives: '7'}
      - {call: 'book(2, 5)', raises: ValueError}
      - {call: 'book(4, 4)', gives: '0', hidden: true}
      - {call: 'book(4, 0)', raises: ValueError, hidden: true}
      - {call: 'book(4, -2)', raises: ValueError, hidden: true}
      - {call: 'book(4, 1)', gives: '3', hidden: true}
  hints:
    - Check first, with `raise ValueError("why")`, and do the work afterwards.
  solution: Raising leaves the caller to decide what to do, which printing a message would not.

exceptions-repair-rain-gauge:
  concepts: exceptions
  difficulty: 0.8
  prompt: |
    `mean` should average the readings that are numbers, pass over the rest, and return `None` if
    there are no numbers. It gives up at the first bad reading, and crashes if there is no good one.
    Repair it.
  form: all-or-nothing
  code:
    starter: |
      def mean(readings):
          total = 0
          count = 0
          try:
              for reading in readings:
                  total += float(reading)
                  count += 1
          except ValueError:
              pass
          return total / count
    model: |
      def mean(readings):
          total = 0
          count = 0
          for reading in readings:
              try:
                  total += float(reading)
                  count += 1
              except ValueError:
                  pass
          if count == 0:
              return None
          return total / count
    tests:
      - {call: 'mean(["2", "n/a", "4"])', gives: '3.0'}
      - {call: 'mean(["?"])', gives: 'None'}
      - {call: 'mean([])', gives: 'None', hidden: true}
      - {call: 'mean(["", "2.5", "x", "0", "3.5"])', gives: '2.0', hidden: true}
      - {call: 'mean(["0"])', gives: '0.0', hidden: true}
  hints:
    - An exception abandons the whole `try` block. What is in that block now?
  solution: With the `try` inside the loop, a bad reading costs only its own pass.
