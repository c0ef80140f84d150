sorting-reverse:
  concepts: sorting
  difficulty: 0.2
  prompt: |
    What does this print?

    ```python
    print(sorted([4, 9, 2], reverse=True))
    ```
  text: '[9, 4, 2]'
  form: cased
  hints:
    - '`reverse=True` puts the largest first.'
  solution: The numbers are sorted from high to low.

sorting-by-length:
  concepts: sorting
  difficulty: 0.35
  prompt: |
    Put one word, number or operator in each blank, to give the output below.

    ```python
    print(sorted(["three", "to", "four"], [[1]]=[[2]]))
    ```

    ```output
    ['to', 'four', 'three']
    ```
  blanks:
    1: {text: key, form: cased}
    2: {text: len, form: cased}
  hints:
    - By what measure are the words in order?
    - Pass the function itself, with no brackets.
  solution: '`key=len` orders them by their lengths: 2, 4 and 5.'

sorting-not-the-key:
  concepts: sorting
  difficulty: 0.45
  prompt: |
    What does this print?

    ```python
    print(sorted([-7, 2, -1, 5], key=lambda n: n * n))
    ```
  text: '[-1, 2, 5, -7]'
  form: cased
  hints:
    - The squares decide the order, but the original numbers are returned.
  solution: The keys are 49, 4, 1 and 25, so −1 comes first and −7 last.

sorting-best:
  concepts: sorting
  difficulty: 0.55
  prompt: |
    What does this print?

    ```python
    pets = [("Rex", 3), ("Bo", 11), ("Tia", 7)]
    print(max(pets)[0], max(pets, key=lambda pet: pet[1])[0])
    ```
  text: Tia Bo
  form: cased
  hints:
    - With no key, tuples are compared by their first parts.
  solution: Tia is last in the alphabet, and Bo has the largest number.

sorting-stable:
  concepts: sorting
  difficulty: 0.7
  prompt: |
    What does this print?

    ```python
    words = ["pear", "fig", "kiwi", "ant"]
    print(" ".join(sorted(words, key=len)))
    ```
  text: fig ant pear kiwi
  form: cased
  hints:
    - What happens to elements whose keys are equal?
  solution: The sort is stable. `fig` was before `ant`, and `pear` before `kiwi`, and they stay so.

sorting-league:
  concepts: sorting
  difficulty: 0.85
  prompt: |
    What goes in the gap, to give the output below?

    ```python
    table = [("C", 2), ("B", 5), ("A", 2), ("D", 5)]
    for name, _ in sorted(table, key=____):
        print(name, end="")
    ```

    ```output
    BDAC
    ```
  choices:
    - '`lambda t: (t[1], t[0])`'
    - '`lambda t: (t[0], -t[1])`'
    - '`lambda t: (-t[1], t[0])`'
    - '`lambda t: (-t[1], -t[0])`'
    - '`lambda t: -t[1]`'
  answer: '`lambda t: (-t[1], t[0])`'
  hints:
    - The output has high scores first, and ties in alphabetical order.
  solution: >-
    Negating the score puts high ones first, and the name breaks ties. The score alone would leave C
    before A, and a string cannot be negated.

sorting-varied-longest:
  concepts: sorting
  difficulty: 0.25
  vary:
    u: [cat, dog, sun, map, fox, jam, owl, pen, bus, ant]
    v:
      - planet
      - garden
      - rocket
      - silver
      - monkey
      - candle
      - winter
      - orange
      - lantern
      - dolphin
      - harvest
      - blanket
    w: [cat, dog, sun, map, fox, jam, owl, pen, bus, ant]
  where: u != w
  prompt: |
    What does this print?

    ```python
    words = ["@{u}", "@{v}", "@{w}"]
    print(max(words, key=len), min(words))
    ```
  run: output
  hints:
    - Without a key, strings are compared alphabetically.
  solution: '`max` gives the longest word itself, and `min` the first in the alphabet.'

sorting-varied-last-digit:
  concepts: sorting
  difficulty: 0.5
  vary:
    a: {from: 11, to: 39}
    b: {from: 41, to: 69}
    c: {from: 71, to: 99}
  prompt: |
    What does this print?

    ```python
    print(sorted([@{b}, @{c}, @{a}], key=lambda n: n % 10))
    ```
  run: output
  hints:
    - Write each number's key under it. Ties keep their order.
  solution: >-
    The keys are @{b % 10}, @{c % 10} and @{a % 10}. The numbers themselves are returned, in that
    order of size.

sorting-varied-tie-break:
  concepts: sorting
  difficulty: 0.75
  vary:
    a: {from: 1, to: 4}
    b: {from: 1, to: 4}
    c: {from: 1, to: 4}
    u: [Mia, Ned, Ola]
    v: [Ann, Ben, Cat]
    w: [Tom, Uma, Val]
  prompt: |
    What does this print?

    ```python
    results = [("@{u}", @{a}), ("@{w}", @{b}), ("@{v}", @{c})]
    for name, score in sorted(results, key=lambda pair: (-pair[1], pair[0])):
        print(name, end=" ")
    ```
  run: output
  hints:
    - Tuples are compared by their first parts, and then by their second.
  solution: The minus puts the highest score first. Equal scores go in the order of their names.

sorting-write-guest-list:
  concepts: sorting
  difficulty: 0.4
  prompt: |
    Write `alphabetical(names)`, which returns a new list in alphabetical order, whatever the
    capitals. The names keep their spelling.
  form: all-or-nothing
  code:
    starter: |
      def alphabetical(names):
          ...
    model: |
      def alphabetical(names):
          return sorted(names, key=lambda name: name.lower())
    tests:
      - {call: 'alphabetical(["Zoe", "de Vries", "Adam"])', gives: "['Adam', 'de Vries', 'Zoe']"}
      - {call: 'alphabetical([])', gives: '[]'}
      - {call: 'alphabetical(["b", "C", "a", "D"])', gives: "['a', 'b', 'C', 'D']", hidden: true}
      - call: |
          names = ["b", "a"]
          alphabetical(names)
          names
        gives: "['b', 'a']"
        hidden: true
  hints:
    - The key decides the order, but does not change what is returned.
  solution: Comparing the names in small letters stops capitals from coming first.

sorting-write-newest-version:
  concepts: sorting
  difficulty: 0.65
  prompt: |
    Write `newest(versions)`, which returns the latest of some version numbers such as `"3.9"`.
    Their parts are compared as numbers, from the left, so 3.10 is later than 3.9.
  code:
    starter: |
      def newest(versions):
          ...
    model: |
      def parts(version):
          numbers = []
          for part in version.split("."):
              numbers.append(int(part))
          return numbers


      def newest(versions):
          return max(versions, key=parts)
    tests:
      - call: newest(["3.9", "3.10", "2.7"])
        gives: "'3.10'"
        bugs: {digits-are-numbers: "'3.9'"}
      - {call: 'newest(["1.0"])', gives: "'1.0'"}
      - {call: 'newest(["9.5", "10.0"])', gives: "'10.0'", hidden: true}
      - {call: 'newest(["1.2.10", "1.2", "1.2.3"])', gives: "'1.2.10'", hidden: true}
  hints:
    - Write a key function that turns `"3.10"` into `[3, 10]`.
  solution: Lists are compared element by element, so a list of ints is just the key that is needed.

sorting-write-medal-table:
  concepts: sorting
  difficulty: 0.85
  prompt: |
    Each row is a tuple of a country, its golds and its silvers. Write `ranking(rows)`, which
    returns just the countries: most golds first, then most silvers, and then in alphabetical order.
  code:
    starter: |
      def ranking(rows):
          ...
    model: |
      def ranking(rows):
          countries = []
          for row in sorted(rows, key=lambda row: (-row[1], -row[2], row[0])):
              countries.append(row[0])
          return countries
    tests:
      - {call: 'ranking([("Peru", 1, 9), ("Kenya", 3, 0)])', gives: "['Kenya', 'Peru']"}
      - {call: 'ranking([("Chad", 2, 1), ("Fiji", 2, 4)])', gives: "['Fiji', 'Chad']"}
      - call: ranking([("Oman", 1, 1), ("Cuba", 1, 1), ("Mali", 1, 1)])
        gives: "['Cuba', 'Mali', 'Oman']"
        hidden: true
      - {call: 'ranking([])', gives: '[]', hidden: true}
  hints:
    - A key can be a tuple, whose later parts break ties.
    - '`reverse=True` would reverse the names too. Put a minus on the numbers.'
  solution: Negating the counts makes the largest come first, while the names still go from A to Z.
