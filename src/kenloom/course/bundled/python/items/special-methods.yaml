special-methods-varied-printed-form:
  concepts: special-methods
  difficulty: 0.25
  vary:
    w: [Ada, Bo, Cy, Dev, Eli, Femi, Gus, Hana, Ivo, Mei]
    n: {from: 2, to: 99}
  prompt: |
    What does this print?

    ```python
    class Player:
        def __init__(self, name, number):
            self.name = name
            self.number = number

        def __str__(self):
            return f"{self.number} {self.name.upper()}"


    print(Player("@{w}", @{n}))
    ```
  run: output
  hints:
    - "`print` asks the object's `__str__` what to show."
  solution: '`__str__` returns the number, and then the name in capitals.'

special-methods-varied-add-up:
  concepts: special-methods
  difficulty: 0.5
  vary:
    a: {from: 20, to: 59}
    b: {from: 20, to: 59}
  prompt: |
    What does this print?

    ```python
    class Time:
        def __init__(self, minutes):
            self.minutes = minutes

        def __add__(self, other):
            return Time((self.minutes + other.minutes) % 60)


    start = Time(@{a})
    end = start + Time(@{b})
    print(start.minutes, end.minutes)
    ```
  run: output
  hints:
    - '`x + y` calls `x.__add__(y)`.'
  solution: The method makes a new object from the remainder of @{a + b}, and leaves `start` alone.

special-methods-varied-equal-enough:
  concepts: special-methods
  difficulty: 0.7
  vary:
    a: {from: 10, to: 49}
    d: {from: 1, to: 9}
  prompt: |
    What does this print?

    ```python
    class Age:
        def __init__(self, years):
            self.years = years

        def __eq__(self, other):
            return self.years // 10 == other.years // 10


    x = Age(@{a})
    print(x == Age(@{a + d}), x == Age(@{a}), x is Age(@{a}))
    ```
  run: output
  hints:
    - '`==` means whatever `__eq__` says. `is` cannot be changed.'
  solution: >-
    Two of these are equal if they are in the same decade. A new object is never the same object.

special-methods-length:
  concepts: special-methods
  difficulty: 0.2
  prompt: |
    What does this print?

    ```python
    class Train:
        def __len__(self):
            return 8


    print(len(Train()) + 1)
    ```
  text: '9'
  form: cased
  hints:
    - '`len` asks the object.'
  solution: '`len` calls `__len__`, which returns 8.'

special-methods-no-eq:
  concepts: special-methods
  difficulty: 0.5
  prompt: |
    What does this print?

    ```python
    class Point:
        def __init__(self, x):
            self.x = x


    p = Point(1)
    print(p == Point(1), p == p)
    ```
  text: False True
  form: cased
  hints:
    - This class has no `__eq__`.
  solution: Without `__eq__`, an object equals only itself.

special-methods-less-than:
  concepts: special-methods
  difficulty: 0.75
  prompt: |
    What does this print?

    ```python
    class Runner:
        def __init__(self, seconds):
            self.seconds = seconds

        def __lt__(self, other):
            return self.seconds > other.seconds


    print(sorted([Runner(61), Runner(58), Runner(70)])[0].seconds)
    ```
  text: '70'
  form: cased
  hints:
    - '`sorted` puts first whatever `<` says is least.'
  solution: Here a runner is "less" for taking longer, so the slowest comes first.

special-methods-write-playing-card:
  concepts: special-methods
  difficulty: 0.35
  prompt: |
    Printing a card shows something like `<main.Card object at 0x10>`. Add a special method, so that
    it shows `7 of hearts`.
  code:
    starter: |
      class Card:
          def __init__(self, rank, suit):
              self.rank = rank
              self.suit = suit
    model: |
      class Card:
          def __init__(self, rank, suit):
              self.rank = rank
              self.suit = suit

          def __str__(self):
              return f"{self.rank} of {self.suit}"
    tests:
      - {call: 'print(Card(7, "hearts"))', prints: '7 of hearts', bugs: {print-returns: TypeError}}
      - {call: 'str(Card("queen", "clubs"))', gives: "'queen of clubs'"}
      - {call: 'f"the {Card(10, ''spades'')}!"', gives: "'the 10 of spades!'", hidden: true}
  hints:
    - '`__str__` takes only `self`, and returns the text.'
  solution: '`print`, `str` and f-strings all call `__str__`.'

special-methods-repair-moves:
  concepts: special-methods
  difficulty: 0.6
  prompt: |
    Adding two moves should give a new `Move`, and leave both as they were. Here it changes the
    first one. And two moves with the same `x` and `y` should be equal. Repair the class.
  form: all-or-nothing
  code:
    starter: |
      class Move:
          def __init__(self, x, y):
              self.x = x
              self.y = y

          def __add__(self, other):
              result = self
              result.x += other.x
              result.y += other.y
              return result
    model: |
      class Move:
          def __init__(self, x, y):
              self.x = x
              self.y = y

          def __add__(self, other):
              return Move(self.x + other.x, self.y + other.y)

          def __eq__(self, other):
              return [self.x, self.y] == [other.x, other.y]
    tests:
      - call: |
          a = Move(1, 2)
          b = a + Move(3, 4)
          a.x, b.x, b.y
        gives: '(1, 4, 6)'
        bugs: {assignment-copies: '(4, 4, 6)'}
      - {call: 'Move(1, 2) == Move(1, 2)', gives: 'True'}
      - call: Move(1, 2) == Move(1, 3), Move(0, 2) == Move(1, 2), Move(1, 2) == Move(2, 1)
        gives: '(False, False, False)'
        hidden: true
      - call: |
          a = Move(1, 5)
          a + a + a == Move(3, 15)
        gives: 'True'
        hidden: true
  hints:
    - '`result = self` makes no new object. Call the class to make one.'
    - '`==` calls `__eq__(self, other)`.'
  solution: '`__add__` builds a new object, and `__eq__` compares both attributes.'

special-methods-write-ratios:
  concepts: special-methods
  difficulty: 0.85
  prompt: |
    Give `Ratio` three special methods. `*` gives a new `Ratio`. `==` and `<` compare values
    exactly, so that 1/2 equals 2/4. The bottom is always above zero.
  form: all-or-nothing
  code:
    starter: |
      class Ratio:
          def __init__(self, top, bottom):
              self.top = top
              self.bottom = bottom
    model: |
      class Ratio:
          def __init__(self, top, bottom):
              self.top = top
              self.bottom = bottom

          def __mul__(self, other):
              return Ratio(self.top * other.top, self.bottom * other.bottom)

          def __eq__(self, other):
              return self.top * other.bottom == other.top * self.bottom

          def __lt__(self, other):
              return self.top * other.bottom < other.top * self.bottom
    tests:
      - {call: 'Ratio(1, 2) == Ratio(2, 4), Ratio(1, 2) == Ratio(1, 3)', gives: '(True, False)'}
      - {call: 'Ratio(1, 3) < Ratio(1, 2), Ratio(1, 2) < Ratio(2, 4)', gives: '(True, False)'}
      - call: Ratio(2, 3) * Ratio(3, 4) == Ratio(1, 2), Ratio(2, 3) * Ratio(3, 4) == Ratio(1, 3)
        gives: '(True, False)'
        hidden: true
      - call: '[r.top for r in sorted([Ratio(3, 4), Ratio(5, 9), Ratio(2, 3)])]'
        gives: '[5, 2, 3]'
        hidden: true
      - {call: 'Ratio(10**20 + 1, 10**20) == Ratio(1, 1)', gives: 'False', hidden: true}
  hints:
    - The names are `__mul__`, `__eq__` and `__lt__`.
    - Dividing gives floats, which are not exact. Multiply each top by the other's bottom.
  solution: Cross-multiplying keeps to ints. With `__lt__`, `sorted` works too.
