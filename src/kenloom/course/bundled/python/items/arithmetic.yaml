arithmetic-times-first:
  concepts: arithmetic
  difficulty: 0.1
  prompt: |
    What does this print?

    ```python
    print(2 + 5 * 3)
    ```
  text: '17'
  form: cased
  hints:
    - Multiplying comes before adding.
  solution: '`5 * 3` is 15, and 2 more is 17.'

arithmetic-operators:
  concepts: arithmetic
  difficulty: 0.2
  prompt: |
    Match each expression to its value.
  matches:
    '`5 * 2`': '`10`'
    '`5 ** 2`': '`25`'
    '`2 ** 5`': '`32`'
    '`5 * 2.0`': '`10.0`'
  distractors: ['`7`', '`25.0`']
  hints:
    - Two stars make a power. A float anywhere makes the result a float.
  solution: >-
    `5 ** 2` is five squared, and `2 ** 5` is five twos multiplied together. `5 * 2.0` involves a
    float, so it keeps a decimal point.

arithmetic-left-to-right:
  concepts: arithmetic
  difficulty: 0.3
  prompt: |
    What does this print?

    ```python
    print(20 - 5 - 3, 20 - (5 - 3))
    ```
  text: '12 18'
  form: cased
  hints:
    - Without brackets, subtractions go from left to right.
  solution: The first is 15 − 3. In the second the brackets go first, leaving 20 − 2.

arithmetic-float-spreads:
  concepts: arithmetic
  difficulty: 0.45
  prompt: |
    What does this print?

    ```python
    print(2.5 * 4 + 1)
    ```
  text: '11.0'
  form: cased
  hints:
    - Is the result an int or a float? They are printed differently.
  solution: '`2.5 * 4` is the float `10.0`. Adding 1 to a float gives another float.'

arithmetic-missing-operator:
  concepts: arithmetic
  difficulty: 0.5
  prompt: |
    Put one word, number or operator in the blank, to give the output below.

    ```python
    print(1 + 3 [[1]] 4)
    ```

    ```output
    82
    ```
  blanks:
    1: {text: '**', form: cased}
  hints:
    - What must the 3 and the 4 make, before the 1 is added?
  solution: They must make 81, which is 3 × 3 × 3 × 3. The power operator is `**`.

arithmetic-minus-power:
  concepts: arithmetic
  difficulty: 0.75
  prompt: |
    What does this print?

    ```python
    print(-2**2 + 2 * 3**2)
    ```
  text: '14'
  form: cased
  hints:
    - Powers are done before everything else, even a minus sign in front.
    - The first power is `2**2`, not `(-2)**2`.
  solution: The powers give 4 and 9. That leaves −4 + 2 × 9, which is 14.

arithmetic-varied-precedence:
  concepts: arithmetic
  difficulty: 0.2
  vary:
    a: {from: 2, to: 20}
    b: {from: 2, to: 9}
    c: {from: 2, to: 9}
  prompt: |
    What does this print?

    ```python
    print(@{a} + @{b} * @{c})
    ```
  run: output
  hints:
    - Multiplying comes before adding.
  solution: The product is @{b * c}, and adding @{a} makes @{a + b * c}.

arithmetic-varied-brackets:
  concepts: arithmetic
  difficulty: 0.4
  vary:
    a: {from: 20, to: 50}
    b: {from: 5, to: 12}
    c: {from: 1, to: 4}
  prompt: |
    What does this print?

    ```python
    print(@{a} - @{b} - @{c}, @{a} - (@{b} - @{c}))
    ```
  run: output
  hints:
    - Without brackets, subtraction goes from left to right.
  solution: >-
    The first takes away @{b} and then @{c}. The second takes away only their difference, @{b - c}.

arithmetic-varied-power-and-float:
  concepts: arithmetic
  difficulty: 0.65
  vary:
    a: {from: 2, to: 9}
    b: {from: 2, to: 6}
    c: {from: 1, to: 9}
  prompt: |
    What does this print?

    ```python
    print(@{a} * @{b} ** 2 + @{c}.0)
    ```
  run: output
  hints:
    - Powers come first. Is the result an int or a float?
  solution: >-
    The square is @{b * b}, and the product @{a * b * b}. Adding a float makes the result a float.

arithmetic-write-legs:
  concepts: arithmetic
  difficulty: 0.3
  prompt: |
    A farmer counts heads, but the vet charges by the leg. Print how many legs the hens and the cows
    have between them.

    The first lines are written for you. Below them, `hens` and `cows` stand for what the user
    typed.
  code:
    starter: |
      hens = int(input("Hens? "))
      cows = int(input("Cows? "))
      # Write your code here.
    model: |
      hens = int(input("Hens? "))
      cows = int(input("Cows? "))
      print(2 * hens + 4 * cows)
    tests:
      - {input: "3\n2", prints: '14'}
      - {input: "10\n0", prints: '20'}
      - {input: "0\n7", prints: '28', hidden: true}
      - {input: "25\n12", prints: '98', hidden: true}
  hints:
    - Use `hens` and `cows` as you would use numbers. Python multiplies with `*`.
  solution: Multiplying comes before adding, so no brackets are needed.

arithmetic-repair-fence:
  concepts: arithmetic
  difficulty: 0.45
  prompt: |
    A fence goes all round a rectangular field, except for a gate 3 metres wide. It costs 12 a
    metre. This program's quotes are far too low. Repair it.
  form: all-or-nothing
  code:
    starter: |
      length = int(input("Length? "))
      width = int(input("Width? "))
      print(2 * length + width - 3 * 12)
    model: |
      length = int(input("Length? "))
      width = int(input("Width? "))
      print((2 * (length + width) - 3) * 12)
    tests:
      - {input: "10\n5", prints: '324'}
      - {input: "4\n4", prints: '156'}
      - {input: "100\n1", prints: '2388', hidden: true}
      - {input: "7\n20", prints: '612', hidden: true}
  hints:
    - Which parts does Python multiply first, as it stands?
    - You need two pairs of brackets.
  solution: >-
    Brackets make the two sides add before they are doubled, and the gate come off before the price
    goes on.

arithmetic-write-chessboard:
  concepts: arithmetic
  difficulty: 0.7
  prompt: |
    A king puts 1 grain of rice on the first square of a board, 2 on the second, 4 on the third, and
    so on, doubling each time. Print the grains on the given square and then, on the same line, the
    total up to and including it. The total is always one less than the grains on the *next* square.

    The first line is written for you. Below it, `square` stands for what the user typed.
  code:
    starter: |
      square = int(input("Square? "))
      # Write your code here.
    model: |
      square = int(input("Square? "))
      print(2 ** (square - 1), 2**square - 1)
    tests:
      - {input: '4', prints: '8 15'}
      - {input: '10', prints: '512 1023'}
      - {input: '1', prints: '1 1', hidden: true}
      - {input: '64', prints: '9223372036854775808 18446744073709551615', hidden: true}
  hints:
    - Square 4 has been doubled three times. Powers are written with `**`.
    - '`2 ** n - 1` and `2 ** (n - 1)` are different numbers.'
  solution: A power is worked out before a subtraction, so only the first number needs brackets.
