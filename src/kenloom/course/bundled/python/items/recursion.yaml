recursion-countdown:
  concepts: recursion
  difficulty: 0.25
  prompt: |
    What does this print?

    ```python
    def count(n):
        if n > 0:
            print(n, end=" ")
            count(n - 1)


    count(3)
    ```
  text: '3 2 1'
  form: cased
  hints:
    - Each call prints before it makes the next.
  solution: The calls with 3, 2 and 1 each print. The call with 0 does nothing, which ends it.

recursion-sum:
  concepts: recursion
  difficulty: 0.4
  prompt: |
    What does this print?

    ```python
    def total(n):
        if n == 0:
            return 0
        return n + total(n - 1)


    print(total(4))
    ```
  text: '10'
  form: cased
  hints:
    - Start from `total(0)`, and work upwards.
  solution: The answers for 0 to 4 are 0, 1, 3, 6 and 10.

recursion-base-case:
  concepts: recursion
  difficulty: 0.5
  prompt: |
    Put one word, number or operator in the blank, to give the output below.

    ```python
    def two_to_the(n):
        if n == 0:
            return [[1]]
        return 2 * two_to_the(n - 1)


    print(two_to_the(5))
    ```

    ```output
    32
    ```
  blanks:
    1: {text: '1', form: cased}
  hints:
    - The base value gets doubled five times.
  solution: Two to the power 0 is 1, and doubling that five times gives 32.

recursion-missed-base:
  concepts: recursion
  difficulty: 0.6
  prompt: |
    Which error stops this program? Type its name.

    ```python
    def down(n):
        if n == 0:
            return 0
        return down(n - 2)


    print(down(5))
    ```
  text: [RecursionError, Recursion Error, 'RecursionError:*']
  form: wildcard
  hints:
    - List the values of `n`. Is one of them 0?
  solution: It goes 5, 3, 1, −1 and steps right over the base case, until Python gives up.

recursion-way-back:
  concepts: recursion
  difficulty: 0.7
  prompt: |
    What does this print?

    ```python
    def show(n):
        if n > 0:
            show(n // 2)
            print(n % 2, end="")


    show(13)
    ```
  text: '1101'
  form: cased
  hints:
    - Nothing is printed until the deepest call has returned.
    - The calls have 13, 6, 3 and 1.
  solution: The remainders are printed on the way back, for 1, 3, 6 and 13. That is 13 in binary.

recursion-two-calls:
  concepts: recursion
  difficulty: 0.9
  prompt: |
    What does this print?

    ```python
    def walk(n):
        if n > 0:
            walk(n - 1)
            print(n, end="")
            walk(n - 1)


    walk(3)
    ```
  text: '1213121'
  form: cased
  hints:
    - What does `walk(1)` print? Use that for `walk(2)`.
  solution: >-
    `walk(1)` prints `1`, so `walk(2)` prints `121`. `walk(3)` puts a 3 between two of those.

recursion-varied-stack-up:
  concepts: recursion
  difficulty: 0.25
  vary:
    n: {from: 2, to: 5}
    k: {from: 2, to: 9}
    s: {from: 1, to: 9}
  prompt: |
    What does this print?

    ```python
    def height(n):
        if n == 0:
            return @{s}
        return @{k} + height(n - 1)


    print(height(@{n}))
    ```
  run: output
  hints:
    - Start from `height(0)`, and work upwards.
  solution: The base case gives @{s}, and each of the @{n} calls above it adds @{k}.

recursion-varied-on-the-way-back:
  concepts: recursion
  difficulty: 0.6
  vary:
    n: {from: 102, to: 987}
  prompt: |
    What does this print?

    ```python
    def spell(n):
        if n > 0:
            print(n % 10, end=" ")
            spell(n // 10)
            print(n, end=" ")


    spell(@{n})
    ```
  run: output
  hints:
    - One `print` runs on the way down, and the other on the way back.
  solution: >-
    Going down prints the digits from the right. Coming back, each call still has its own `n`,
    smallest first.

recursion-varied-two-calls:
  concepts: recursion
  difficulty: 0.8
  vary:
    n: {from: 3, to: 5}
    a: {from: 1, to: 5}
    k: {from: 2, to: 3}
  prompt: |
    What does this print?

    ```python
    def ways(n):
        if n < 2:
            return @{a}
        return ways(n - 1) + @{k} * ways(n - 2)


    print(ways(@{n}))
    ```
  run: output
  hints:
    - Make a table, from `ways(0)` upwards.
  solution: >-
    `ways(0)` and `ways(1)` are @{a}, so `ways(2)` is @{a + k * a}. Each later value comes from the
    two before it.

recursion-repair-cannonballs:
  concepts: recursion
  difficulty: 0.4
  prompt: |
    A square pyramid of cannonballs has 1 on top, then 4, then 9, and so on. This should count the
    balls in `n` layers, but never finishes. Repair it.
  form: all-or-nothing
  code:
    starter: |
      def pyramid(n):
          return n * n + pyramid(n - 1)
    model: |
      def pyramid(n):
          if n == 0:
              return 0
          return n * n + pyramid(n - 1)
    tests:
      - {call: pyramid(3), gives: '14'}
      - {call: pyramid(1), gives: '1'}
      - {call: pyramid(0), gives: '0', hidden: true}
      - {call: pyramid(24), gives: '4900', hidden: true}
  hints:
    - Which pyramid is so small that you know the answer without another call?
  solution: Every recursion needs a base case. No layers have no balls.

recursion-write-binary:
  concepts: recursion
  difficulty: 0.65
  prompt: |
    Write a recursive `binary(n)`, which returns a number's binary digits as a string. The last
    digit is `n % 2`, and those before it are the digits of `n // 2`.
  code:
    starter: |
      def binary(n):
          ...
    model: |
      def binary(n):
          if n < 2:
              return str(n)
          return binary(n // 2) + str(n % 2)
    tests:
      - {call: binary(6), gives: "'110'"}
      - {call: binary(1), gives: "'1'"}
      - {call: binary(0), gives: "'0'", hidden: true}
      - {call: binary(2), gives: "'10'", hidden: true}
      - {call: binary(77), gives: "'1001101'", hidden: true}
  hints:
    - '0 and 1 are their own digits.'
    - Trust the smaller call to give the front of the string, and add one digit.
  solution: Each call halves the number, so it soon reaches the base case.

recursion-write-hanoi:
  concepts: recursion
  difficulty: 0.9
  prompt: |
    A tower of discs must go from one peg to another, one disc at a time, never putting a larger on
    a smaller. Write `hanoi(n, start, end, spare)`, which returns the shortest list of moves. A move
    from peg A to peg C is `"AC"`.
  code:
    starter: |
      def hanoi(n, start, end, spare):
          ...
    model: |
      def hanoi(n, start, end, spare):
          if n == 0:
              return []
          clear = hanoi(n - 1, start, spare, end)
          rebuild = hanoi(n - 1, spare, end, start)
          return clear + [start + end] + rebuild
    tests:
      - {call: 'hanoi(1, "A", "C", "B")', gives: "['AC']"}
      - {call: 'hanoi(2, "A", "C", "B")', gives: "['AB', 'AC', 'BC']"}
      - call: hanoi(3, "X", "Y", "Z")
        gives: "['XY', 'XZ', 'YZ', 'XY', 'ZX', 'ZY', 'XY']"
        hidden: true
      - {call: 'len(hanoi(8, "A", "C", "B"))', gives: '255', hidden: true}
  hints:
    - Before the largest disc can move, where must all the others be?
    - Move `n - 1` discs to the spare peg, move one, and move the `n - 1` back on top.
  solution: Two smaller towers, with the pegs in different roles, surround one move.
