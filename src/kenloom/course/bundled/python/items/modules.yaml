modules-root:
  concepts: modules
  difficulty: 0.2
  prompt: |
    What does this print?

    ```python
    import math

    print(math.floor(7.8), math.ceil(7.2))
    ```
  text: '7 8'
  form: cased
  hints:
    - The floor is below you, and the ceiling above.
  solution: '`floor` rounds down and `ceil` rounds up, both to an int.'

modules-from:
  concepts: modules
  difficulty: 0.3
  prompt: |
    Put one word, number or operator in each blank, to give the output below.

    ```python
    [[1]] math [[2]] sqrt

    print(sqrt(25))
    ```

    ```output
    5.0
    ```
  blanks:
    1: {text: from, form: cased}
    2: {text: import, form: cased}
  hints:
    - This form brings in one name, to use without a dot.
  solution: '`from math import sqrt` makes `sqrt` itself available.'

modules-no-prefix:
  concepts: modules
  difficulty: 0.45
  prompt: |
    Which error stops this program? Type its name.

    ```python
    import math

    print(sqrt(16))
    ```
  text: [NameError, Name Error, 'NameError:*']
  form: wildcard
  hints:
    - Which name does `import math` give you?
  solution: It gives only `math`. The function is `math.sqrt`, and plain `sqrt` is unknown.

modules-forms:
  concepts: modules
  difficulty: 0.55
  prompt: |
    What goes in the gap, to give the output below?

    ```python
    ____

    print(m.floor(2.5))
    ```

    ```output
    2
    ```
  choices:
    - '`import m from math`'
    - '`import math`'
    - '`import math as m`'
    - '`from math import m`'
    - '`import m as math`'
  answer: '`import math as m`'
  hints:
    - The program needs the whole module, under a shorter name.
  solution: The module's real name follows `import`, and your name for it follows `as`.

modules-dice:
  concepts: modules
  difficulty: 0.6
  prompt: |
    This rolls so often that every possible value comes up. Tick everything that can go in the gap
    to give the output below.

    ```python
    import random

    seen = False
    for _ in range(500):
        if random.randint(2, 4) == ____:
            seen = True
    print(seen)
    ```

    ```output
    True
    ```
  choices:
    - '`1`'
    - '`2`'
    - '`2.5`'
    - '`3`'
    - '`4`'
    - '`5`'
  answer: ['`2`', '`3`', '`4`']
  hints:
    - '`randint` does not treat its second number as `range` does.'
  solution: It returns a whole number from 2 to 4, and both ends are possible.

modules-hidden:
  concepts: modules
  difficulty: 0.8
  prompt: |
    What does this print?

    ```python
    import math
    from math import floor


    def floor(x):
        return 0


    print(floor(9.5), math.floor(9.5))
    ```
  text: '0 9'
  form: cased
  hints:
    - An import and a `def` both assign a name. Which came last?
    - Does that affect what is inside the module?
  solution: >-
    The `def` moves this file's name `floor` to the new function. The module's own `floor` is
    unchanged.

modules-varied-round-both-ways:
  concepts: modules
  difficulty: 0.25
  vary:
    a: {from: 11, to: 60}
    b: {from: 3, to: 9}
  prompt: |
    What does this print?

    ```python
    import math

    print(math.floor(@{a} / @{b}), math.ceil(@{a} / @{b}))
    ```
  run: output
  hints:
    - The floor is below, and the ceiling above. A whole number is its own floor and ceiling.
  solution: The quotient is about @{a / b:.2f}. `floor` rounds it down, and `ceil` up.

modules-varied-renamed:
  concepts: modules
  difficulty: 0.45
  vary:
    a: {from: 2, to: 12}
    b: {from: 1, to: 20}
  prompt: |
    What does this print?

    ```python
    from math import sqrt as root

    print(root(@{a * a}) + @{b})
    ```
  run: output
  hints:
    - '`root` is another name for `sqrt`. What type does it give?'
  solution: The root is the float @{a}.0, so the sum is a float too.

modules-varied-days-between:
  concepts: modules
  difficulty: 0.65
  vary:
    m: {from: 3, to: 10}
    a: {from: 20, to: 28}
    b: {from: 1, to: 9}
  prompt: |
    What does this print?

    ```python
    from datetime import date

    start = date(2025, @{m}, @{a})
    end = date(2025, @{m + 1}, @{b})
    print((end - start).days)
    ```
  run: output
  hints:
    - The order is year, month, day. April, June and September have 30 days.
  solution: Count the days to the end of month @{m}, and then @{b} more.

modules-write-paint:
  concepts: modules
  difficulty: 0.35
  prompt: |
    A tin of paint covers 5 square metres. Write `tins(radius)`, which returns how many whole tins
    you must buy to paint a circle. Use `pi` and `ceil` from `math`.
  code:
    starter: |
      def tins(radius):
          ...
    model: |
      import math


      def tins(radius):
          return math.ceil(math.pi * radius**2 / 5)
    tests:
      - {call: tins(2), gives: '3'}
      - {call: tins(1), gives: '1'}
      - {call: tins(0), gives: '0', hidden: true}
      - {call: tins(100), gives: '6284', hidden: true}
  hints:
    - Put `import math` at the top. A circle's area is pi times the radius squared.
  solution: '`ceil` rounds up, since you cannot buy part of a tin.'

modules-repair-loaded-dice:
  concepts: modules
  difficulty: 0.55
  prompt: |
    `roll(count)` should return the total of that many dice, each thrown separately. It crashes, and
    behind that are two faults that a gambler would notice. Repair it.
  form: all-or-nothing
  code:
    starter: |
      import random


      def roll(count):
          return count * randint(1, 7)
    model: |
      import random


      def roll(count):
          total = 0
          for _ in range(count):
              total += random.randint(1, 6)
          return total
    tests:
      - name: One die gives 1 to 6
        call: sorted({roll(1) for _ in range(300)})
        gives: '[1, 2, 3, 4, 5, 6]'
      - name: Two dice give 2 to 12
        call: sorted({roll(2) for _ in range(1000)})
        gives: '[2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]'
      - {call: roll(0), gives: '0', hidden: true}
      - {call: '3200 < roll(1000) < 3800', gives: 'True', hidden: true}
  hints:
    - >-
      After `import random`, the function's name is `random.randint`. Unlike `range`, it includes
      both ends.
    - Doubling one die is not the same as throwing two.
  solution: Each die needs its own call of `randint(1, 6)`.

modules-write-friday-13th:
  concepts: modules
  difficulty: 0.8
  prompt: |
    Write `unlucky(year)`, which returns how many of that year's months have a Friday the 13th. In
    the `datetime` module, `date(year, month, day).weekday()` is 0 for a Monday.
  form: all-or-nothing
  code:
    starter: |
      def unlucky(year):
          ...
    model: |
      from datetime import date


      def unlucky(year):
          count = 0
          for month in range(1, 13):
              if date(year, month, 13).weekday() == 4:
                  count += 1
          return count
    tests:
      - {call: unlucky(2025), gives: '1'}
      - {call: unlucky(2024), gives: '2'}
      - {call: unlucky(2026), gives: '3', hidden: true}
      - {call: unlucky(2023), gives: '2', hidden: true}
  hints:
    - If Monday is 0, what is Friday? Try the 13th of each month, December included.
  solution: The module knows the calendar, so your part is only a count.
