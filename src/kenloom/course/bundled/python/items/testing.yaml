testing-silent:
  concepts: testing
  difficulty: 0.2
  prompt: |
    What does this print?

    ```python
    assert 2 + 2 == 4
    assert len("tea") == 3
    print("ok")
    ```
  text: ok
  form: cased
  hints:
    - What does a true assertion show?
  solution: Both are true, so they do nothing, and the last line runs.

testing-fails:
  concepts: testing
  difficulty: 0.3
  prompt: |
    Which error stops this program? Type its name.

    ```python
    def double(n):
        return n + 2


    assert double(2) == 4
    assert double(3) == 6
    ```
  text: [AssertionError, Assertion Error, 'AssertionError:*']
  form: wildcard
  hints:
    - Work out each call. What happens when an asserted condition is false?
  solution: >-
    The first test passes by coincidence. `double(3)` is 5, so the second raises an
    `AssertionError`.

testing-boundary:
  concepts: testing
  difficulty: 0.45
  prompt: |
    Anyone aged 18 or over is an adult, so this function has a bug. Fill in the age that exposes it.

    ```python
    def is_adult(age):
        return age > 18


    age = [[1]]
    assert is_adult(age) == (age >= 18), "found it"
    ```

    ```output
    AssertionError: found it
    ```
  blanks:
    1: {text: '18', form: cased}
  hints:
    - For which age do `>` and `>=` disagree?
  solution: They differ only on the boundary itself. Every other age passes.

testing-exposes:
  concepts: testing
  difficulty: 0.6
  prompt: |
    `largest` has a bug. Tick every list that exposes it, by making this print the output below.

    ```python
    def largest(numbers):
        best = 0
        for n in numbers:
            if n > best:
                best = n
        return best


    numbers = ____
    print(largest(numbers) == max(numbers))
    ```

    ```output
    False
    ```
  choices:
    - '`[3, 9, 4]`'
    - '`[-5, -2]`'
    - '`[-1, 0]`'
    - '`[-7]`'
    - '`[-3, 8, -1]`'
    - '`[6, 6]`'
  answer: ['`[-5, -2]`', '`[-7]`']
  hints:
    - When is the starting value of `best` never replaced, and also wrong?
  solution: If every number is negative, the function returns 0, which is not in the list.

testing-count-failures:
  concepts: testing
  difficulty: 0.7
  prompt: |
    What does this print?

    ```python
    def middle(a, b):
        return a + b / 2


    failed = 0
    for a, b, expected in [(0, 8, 4), (2, 4, 3), (0, 0, 0), (6, 6, 6), (0, -2, -1)]:
        if middle(a, b) != expected:
            failed += 1
    print(failed)
    ```
  text: '2'
  form: cased
  hints:
    - The function is missing a pair of brackets.
    - For which value of `a` does that make no difference?
  solution: >-
    Only `b` is halved, which is harmless when `a` is 0. The two cases with another `a` fail.

testing-weak-test:
  concepts: testing
  difficulty: 0.85
  prompt: |
    These tests are meant for a function that gives a number's distance from zero, but they are too
    weak. Tick every body that passes them.

    ```python
    def distance(n):
        return ____


    assert distance(0) == 0
    assert distance(1) == 1
    assert distance(-1) == 1
    print("passed")
    ```

    ```output
    passed
    ```
  choices:
    - '`n * n`'
    - '`-n`'
    - '`n % 2`'
    - '`max(n, 0)`'
    - '`max(n, -n)`'
    - '`n // 2 + 1`'
  answer: ['`n * n`', '`n % 2`', '`max(n, -n)`']
  hints:
    - Try 0, 1 and −1 in each.
    - In Python, `-1 % 2` is 1.
  solution: >-
    Squaring and `n % 2` both agree with the right answer, `max(n, -n)`, on these three values. A
    test with −3 would tell them apart.

testing-varied-would-it-pass:
  concepts: testing
  difficulty: 0.25
  vary:
    a: {from: 2, to: 12}
    b: {from: 2, to: 3}
  prompt: |
    What does this print?

    ```python
    def square(n):
        return n * 2  # a bug


    print(square(@{a}) == @{a * a}, square(@{b}) == @{b * b})
    ```
  run: output
  hints:
    - Work out what the function really returns.
  solution: Doubling and squaring agree at 2, so a test with 2 passes in spite of the bug.

testing-varied-boundary:
  concepts: testing
  difficulty: 0.5
  vary:
    a: {from: 10, to: 70}
    d: [-1, 0, 1]
    e: [-5, 0, 5]
  prompt: |
    What does this print?

    ```python
    def old_enough(age):
        return age > @{a}  # should be >=


    for age in [@{a + d}, @{a + e}, @{a + 20}]:
        print(old_enough(age) == (age >= @{a}), end=" ")
    ```
  run: output
  hints:
    - For which age do `>` and `>=` differ?
  solution: Only a test on the boundary, @{a}, shows the bug by giving `False`.

testing-varied-count-failures:
  concepts: testing
  difficulty: 0.7
  vary:
    a: {from: -9, to: 9}
    b: {from: -9, to: -1}
    c: {from: -5, to: 5}
  prompt: |
    What does this print?

    ```python
    def largest(numbers):
        best = 0
        for n in numbers:
            best = max(best, n)
        return best


    for case in [[@{a}, @{b}], [@{c}], [@{b}, 4]]:
        print(largest(case) == max(case), end=" ")
    ```
  run: output
  hints:
    - What does the function give when every number is below zero?
  solution: Starting from 0 is a bug, which only a list of nothing but negative numbers shows.

testing-write-catch-the-boundary:
  concepts: testing
  difficulty: 0.45
  prompt: |
    Now you write the tests. `is_teen` should be true from 13 to 19. Add asserts to `test_is_teen`,
    so that it passes for this right version, but fails for any whose limits are out by one.
  form: all-or-nothing
  code:
    starter: |
      def is_teen(age):
          return 13 <= age <= 19


      def test_is_teen():
          assert is_teen(15)
    model: |
      def is_teen(age):
          return 13 <= age <= 19


      def test_is_teen():
          assert is_teen(15)
          assert is_teen(13) and is_teen(19)
          assert not is_teen(12) and not is_teen(20)
    tests:
      - {name: Passes for the right version, call: test_is_teen(), gives: 'None'}
      - name: Fails for a version that leaves out 13
        call: |
          def is_teen(age): return 13 < age <= 19
          test_is_teen()
        raises: AssertionError
      - call: |
          def is_teen(age): return 13 <= age < 19
          test_is_teen()
        raises: AssertionError
        hidden: true
      - call: |
          def is_teen(age): return 12 <= age <= 19
          test_is_teen()
        raises: AssertionError
        hidden: true
      - call: |
          def is_teen(age): return 13 <= age <= 20
          test_is_teen()
        raises: AssertionError
        hidden: true
  hints:
    - Try the ages on both sides of each limit. `assert not ...` checks that something is false.
  solution: Four ages pin down two boundaries. An age in the middle tells you nothing about them.

testing-repair-find-the-bug:
  concepts: testing
  difficulty: 0.6
  prompt: |
    `span` should return the gap between the largest and smallest of one or more numbers. Its one
    test passes, and yet it is wrong. Add asserts until you have found out when, and then repair it.
  form: all-or-nothing
  code:
    starter: |
      def span(numbers):
          low, high = 0, 0
          for n in numbers:
              if n < low:
                  low = n
              if n > high:
                  high = n
          return high - low


      assert span([-2, 5, 1]) == 7
    model: |
      def span(numbers):
          low, high = numbers[0], numbers[0]
          for n in numbers:
              if n < low:
                  low = n
              if n > high:
                  high = n
          return high - low


      assert span([-2, 5, 1]) == 7
    tests:
      - {call: 'span([-2, 5, 1])', gives: '7'}
      - {call: 'span([0, 4])', gives: '4'}
      - {call: 'span([3, 8, 5])', gives: '5', hidden: true}
      - {call: 'span([-9, -4])', gives: '5', hidden: true}
      - {call: 'span([6])', gives: '0', hidden: true}
      - {call: 'span([9, 5, 1])', gives: '8', hidden: true}
  hints:
    - The test has numbers on both sides of zero. Try a list that does not.
  solution: >-
    Starting from 0 puts a number in the data that was never there. Start from the first element.

testing-write-test-a-palindrome:
  concepts: testing
  difficulty: 0.85
  prompt: |
    `is_palindrome` should say whether text reads the same backwards. Add asserts to its test, so
    that it passes for this right version, but catches faulty ones: some look at too little of the
    text, and some go wrong at certain lengths.
  form: all-or-nothing
  code:
    starter: |
      def is_palindrome(text):
          return text == text[::-1]


      def test_is_palindrome():
          assert is_palindrome("level")
    model: |
      def is_palindrome(text):
          return text == text[::-1]


      def test_is_palindrome():
          assert is_palindrome("level")
          assert is_palindrome("noon")
          assert is_palindrome("")
          assert not is_palindrome("cat")
          assert not is_palindrome("test")
    tests:
      - {name: Passes for the right version, call: test_is_palindrome(), gives: 'None'}
      - name: Fails for a version that always says True
        call: |
          def is_palindrome(text): return True
          test_is_palindrome()
        raises: AssertionError
      - call: |
          def is_palindrome(text): return text[:1] == text[-1:]
          test_is_palindrome()
        raises: AssertionError
        hidden: true
      - call: |
          def is_palindrome(text): return len(text) % 2 == 1 and text == text[::-1]
          test_is_palindrome()
        raises: AssertionError
        hidden: true
      - call: |
          def is_palindrome(text): return text != "" and text == text[::-1]
          test_is_palindrome()
        raises: AssertionError
        hidden: true
  hints:
    - >-
      Test things that should be false too, such as a word whose ends match but whose middle does
      not.
    - Try an even length, and the shortest text there is.
  solution: Each assert is there for one plausible mistake.
