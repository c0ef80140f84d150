comparisons-bigger:
  concepts: comparisons
  difficulty: 0.1
  prompt: |
    What does this print?

    ```python
    print(7 > 10)
    ```
  text: 'False'
  form: cased
  hints:
    - A comparison gives one of two values. Both start with a capital.
  solution: Seven is not greater than ten.

comparisons-boundary:
  concepts: comparisons
  difficulty: 0.25
  prompt: |
    What does this print?

    ```python
    age = 18
    print(age > 18, age >= 18, age != 18)
    ```
  text: False True False
  form: cased
  hints:
    - Is a number greater than itself?
  solution: '18 is equal to 18, so only the comparison that allows "equal" is true.'

comparisons-ask-not-tell:
  concepts: comparisons
  difficulty: 0.4
  prompt: |
    What does this print?

    ```python
    x = 3
    x == 4
    print(x, x == 3)
    ```
  text: '3 True'
  form: cased
  hints:
    - Count the equals signs on line 2.
  solution: Line 2 only asks a question, and drops the answer. `x` is still 3.

comparisons-which-operator:
  concepts: comparisons
  difficulty: 0.45
  prompt: |
    What goes in the gap, to give the output below?

    ```python
    print(4 ____ 5, 5 ____ 5, 6 ____ 5)
    ```

    ```output
    True True False
    ```
  choices:
    - '`<`'
    - '`==`'
    - '`<=`'
    - '`!=`'
    - '`>=`'
    - '`=<`'
  answer: '`<=`'
  hints:
    - The same operator goes in all three gaps. It must accept both 4 and 5.
  solution: '`<=` means "less than or equal to". The equals sign always comes second.'

comparisons-stored-answer:
  concepts: comparisons
  difficulty: 0.5
  prompt: |
    What does this print?

    ```python
    fuel = 8
    low = fuel < 5
    fuel = 2
    print(low, fuel < 5)
    ```
  text: False True
  form: cased
  bugs:
    live-formula: True True
  hints:
    - '`low` holds an answer, not a question.'
  solution: >-
    When line 2 ran, 8 was not below 5, so `low` is `False` for good. The new comparison uses the
    new value.

comparisons-which-true:
  concepts: comparisons
  difficulty: 0.6
  prompt: |
    Tick everything that can go in the gap to give the output below.

    ```python
    print(____)
    ```

    ```output
    True
    ```
  choices:
    - '`"5" == 5`'
    - '`5 == 5.0`'
    - '`"Tea" == "tea"`'
    - '`1 < 5 <= 5`'
    - '`"cat" < "cow"`'
    - '`2 + 3 != 5`'
  answer: ['`5 == 5.0`', '`1 < 5 <= 5`', '`"cat" < "cow"`']
  hints:
    - Ints and floats compare by value. Text compares one character at a time, and capitals count.
  solution: >-
    5 equals 5.0, both halves of the chain hold, and a comes before o. But text never equals a
    number, T is not t, and 2 + 3 is not different from 5.

comparisons-text-order:
  concepts: comparisons
  difficulty: 0.8
  prompt: |
    What does this print?

    ```python
    print("100" < "20", 100 < 20, "Z" < "a")
    ```
  text: True False True
  form: cased
  bugs:
    digits-are-numbers: False False True
  hints:
    - Strings are compared by their first differing character.
    - Where do capitals come?
  solution: >-
    As text, `"1"` comes before `"2"`, and that settles it. As numbers, 100 is larger. Capitals come
    before small letters.

comparisons-varied-edge:
  concepts: comparisons
  difficulty: 0.2
  vary:
    a: {from: 3, to: 40}
    d: [-1, 0, 0, 1]
    op: ['<', '<=', '>', '>=']
  prompt: |
    What does this print?

    ```python
    level = @{a}
    print(level @{op} @{a + d}, level != @{a + d})
    ```
  run: output
  hints:
    - '`<=` and `>=` allow the two sides to be equal. `<` and `>` do not.'
  solution: >-
    The questions are `@{a} @{op} @{a + d}` and `@{a} != @{a + d}`. Each gives `True` or `False`.

comparisons-varied-chain:
  concepts: comparisons
  difficulty: 0.45
  vary:
    a: {from: 2, to: 20}
    d: [0, 1, 4, 5, 6]
  prompt: |
    What does this print?

    ```python
    n = @{a + d}
    print(@{a} < n <= @{a + 5}, n % 2 == 0)
    ```
  run: output
  hints:
    - A chain is true only if both of its comparisons are.
  solution: >-
    `n` must be above @{a}, and no more than @{a + 5}. The second question is whether @{a + d} is
    even.

comparisons-varied-text-order:
  concepts: comparisons
  difficulty: 0.7
  vary:
    a: {from: 2, to: 9}
    b: {from: 10, to: 99}
  prompt: |
    What does this print?

    ```python
    print(@{a} < @{b}, "@{a}" < "@{b}", "@{a}" == @{a})
    ```
  run: output
  hints:
    - Strings are compared character by character, as in a dictionary.
  solution: >-
    As text, `"@{a}"` is compared with the first character, `"@{b // 10}"`, and comes first if they
    tie. A string never equals a number.

comparisons-write-roller-coaster:
  concepts: comparisons
  difficulty: 0.3
  prompt: |
    Riders must be at least 120 cm tall. Print `True` if this one may ride, and `False` if not.
  form: all-or-nothing
  code:
    starter: |
      height = int(input("Height? "))
      # Write your code here.
    model: |
      height = int(input("Height? "))
      print(height >= 120)
    tests:
      - {input: '150', prints: 'True'}
      - {input: '100', prints: 'False'}
      - {input: '120', prints: 'True', hidden: true}
      - {input: '119', prints: 'False', hidden: true}
  hints:
    - A comparison is a value, so you can print it. Is exactly 120 enough?
  solution: '"At least" is `>=`.'

comparisons-repair-high-score:
  concepts: comparisons
  difficulty: 0.55
  prompt: |
    This should say whether a new score beats the record. It thinks that 9 beats 10, and that a tie
    is a win. Repair it.
  form: all-or-nothing
  code:
    starter: |
      score = input("Score? ")
      record = input("Record? ")
      print(score >= record)
    model: |
      score = input("Score? ")
      record = input("Record? ")
      print(int(score) > int(record))
    tests:
      - {input: "9\n10", prints: 'False'}
      - {input: "100\n25", prints: 'True'}
      - {input: "40\n40", prints: 'False', hidden: true}
      - {input: "41\n40", prints: 'True', hidden: true}
  hints:
    - Both values are strings. How are strings put in order?
  solution: >-
    As text, `"9"` comes after `"10"`. Convert first, and use `>` so that a tie does not count.

comparisons-write-triangle:
  concepts: comparisons
  difficulty: 0.75
  prompt: |
    Three sticks are given, shortest first. Print three answers on a line: whether they make a
    triangle (the two shorter ones together are longer than the third), whether they make a right
    angle (their squares add up to its square), and whether all three are equal.
  form: all-or-nothing
  code:
    starter: |
      a = int(input("Shortest? "))
      b = int(input("Middle? "))
      c = int(input("Longest? "))
      # Write your code here.
    model: |
      a = int(input("Shortest? "))
      b = int(input("Middle? "))
      c = int(input("Longest? "))
      print(a + b > c, a**2 + b**2 == c**2, a == b == c)
    tests:
      - {input: "3\n4\n5", prints: True True False}
      - {input: "2\n2\n2", prints: True False True}
      - {input: "1\n2\n3", prints: False False False, hidden: true}
      - {input: "4\n4\n7", prints: True False False, hidden: true}
      - {input: "5\n12\n13", prints: True True False, hidden: true}
      - {input: "1\n6\n6", prints: True False False, hidden: true}
  hints:
    - Arithmetic is done before comparing. To ask whether two things are equal, use `==`.
    - Comparisons can be chained, as in `x == y == z`.
  solution: Each answer is one comparison. Sticks of 1, 2 and 3 lie flat, so the first needs `>`.
