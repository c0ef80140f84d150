variables-reassign:
  concepts: variables
  difficulty: 0.1
  prompt: |
    What does this print?

    ```python
    lives = 3
    lives = lives - 1
    print(lives)
    ```
  text: '2'
  form: cased
  hints:
    - Work out the right side first, with the value that `lives` has now.
  solution: The right side is 3 − 1, and `lives` then names the result.

variables-copy-then-change:
  concepts: variables
  difficulty: 0.25
  prompt: |
    What does this print?

    ```python
    a = 4
    b = a
    a = 9
    print(b)
    ```
  text: '4'
  form: cased
  bugs:
    live-formula: '9'
  hints:
    - Which lines have `b` on the left?
  solution: Line 2 gives `b` the value 4. Line 3 moves only `a`.

variables-stale-total:
  concepts: variables
  difficulty: 0.35
  prompt: |
    What does this print?

    ```python
    width = 3
    area = width * 5
    width = 10
    print(area)
    ```
  text: '15'
  form: cased
  bugs:
    live-formula: '50'
  hints:
    - What was `width` when line 2 ran?
  solution: >-
    `area` was worked out once, as 3 × 5. Changing `width` later does not repeat that calculation.

variables-put-in-order:
  concepts: variables
  difficulty: 0.4
  prompt: |
    Put the lines in order, to make a program that gives this output.

    ```output
    7
    ```
  order:
    - '`cups = 2`'
    - '`cost = cups * 3`'
    - '`cost += 1`'
    - '`print(cost)`'
  hints:
    - A name must be assigned before it is used.
  solution: >-
    `cost` needs `cups`, so that comes first. The cost starts as 6, goes up to 7, and is printed
    last.

variables-short-forms:
  concepts: variables
  difficulty: 0.45
  prompt: |
    What does this print?

    ```python
    score = 5
    bonus = score + 1
    score *= 2
    score -= 3
    print(score, bonus)
    ```
  text: '7 6'
  form: cased
  bugs:
    live-formula: '7 8'
  hints:
    - '`score *= 2` means `score = score * 2`.'
    - Keep a column for each name, and change only one on each line.
  solution: '`bonus` becomes 6 and is never assigned again. `score` goes from 5 to 10 to 7.'

variables-chain:
  concepts: variables
  difficulty: 0.55
  prompt: |
    What does this print?

    ```python
    x = 1
    y = x + 1
    z = y * 10
    x = 5
    print(x + z)
    ```
  text: '25'
  form: cased
  bugs:
    live-formula: '65'
  hints:
    - Write down all three values after line 3. Which of them does line 4 change?
  solution: '`y` is 2 and `z` is 20. Only `x` then changes, so the sum is 5 + 20.'

variables-failed-swap:
  concepts: variables
  difficulty: 0.65
  prompt: |
    What does this print?

    ```python
    a = 3
    b = 8
    a = b
    b = a
    print(a, b)
    ```
  text: '8 8'
  form: cased
  hints:
    - What is `a` by the time that line 4 runs?
  solution: >-
    Line 3 makes `a` 8, and the 3 is lost. Line 4 gives `b` that same 8. A swap needs to save the 3
    first.

variables-before-and-after:
  concepts: variables
  difficulty: 0.7
  prompt: |
    What does this print?

    ```python
    n = 2
    before = n * n
    n += 1
    after = n * n
    print(after - before)
    ```
  text: '5'
  form: cased
  bugs:
    live-formula: '0'
  hints:
    - The two formulas look the same, but they run at different moments.
  solution: '`before` is 2 × 2 and stays 4. `after` is 3 × 3. The difference is 5.'

variables-varied-update:
  concepts: variables
  difficulty: 0.2
  vary:
    a: {from: 3, to: 20}
    b: {from: 2, to: 9}
    c: {from: 2, to: 4}
  prompt: |
    What does this print?

    ```python
    score = @{a}
    score = score + @{b}
    score *= @{c}
    print(score)
    ```
  run: output
  hints:
    - Write down the value of `score` after each line.
  solution: '`score` is @{a}, then @{a + b}, and then @{(a + b) * c}.'

variables-varied-stale:
  concepts: variables
  difficulty: 0.45
  vary:
    a: {from: 2, to: 9}
    b: {from: 2, to: 9}
    c: {from: 10, to: 12}
  prompt: |
    What does this print?

    ```python
    price = @{a}
    total = price * @{b}
    price = @{c}
    print(price, total)
    ```
  run: output
  bugs:
    live-formula: '@{c} @{c * b}'
  hints:
    - What was `price` when `total` was worked out?
  solution: '`total` became @{a * b} on line 2, and no later line assigns to it.'

variables-varied-leapfrog:
  concepts: variables
  difficulty: 0.7
  vary:
    a: {from: 2, to: 15}
    b: {from: 2, to: 15}
  where: a != b
  prompt: |
    What does this print?

    ```python
    x = @{a}
    y = @{b}
    x = x + y
    y = x - y
    x = x * 2
    print(x, y)
    ```
  run: output
  hints:
    - Each line uses the values that the line before left.
  solution: '`x` becomes @{a + b}, so `y` becomes @{a}. Doubling `x` afterwards does not touch `y`.'

variables-write-pocket-money:
  concepts: variables
  difficulty: 0.3
  prompt: |
    Follow a purse through a day. Take 4 from `money` for the bus. Then double it, thanks to a
    generous aunt. Then take 7 for lunch. Print `money` after each of the three steps.
  code:
    starter: |
      money = int(input("Money? "))
      # Write your code here.
    model: |
      money = int(input("Money? "))
      money -= 4
      print(money)
      money *= 2
      print(money)
      money -= 7
      print(money)
    tests:
      - {input: '10', prints: "6\n12\n5"}
      - {input: '20', prints: "16\n32\n25"}
      - {input: '4', prints: "0\n0\n-7", hidden: true}
  hints:
    - '`money - 4` works out a number and forgets it. `money = money - 4` keeps it.'
  solution: Each assignment starts from the value that the one before left.

variables-repair-late-guests:
  concepts: variables
  difficulty: 0.45
  prompt: |
    More guests turn up, but this program orders no more slices for them. Repair it, so that
    everyone gets three.
  form: all-or-nothing
  code:
    starter: |
      guests = int(input("Guests? "))
      extra = int(input("Extra guests? "))
      slices = guests * 3
      guests += extra
      print(guests, "guests need", slices, "slices")
    model: |
      guests = int(input("Guests? "))
      extra = int(input("Extra guests? "))
      guests += extra
      slices = guests * 3
      print(guests, "guests need", slices, "slices")
    tests:
      - input: "4\n2"
        prints: '6 guests need 18 slices'
        bugs: {live-formula: '6 guests need 12 slices'}
      - {input: "5\n0", prints: '5 guests need 15 slices'}
      - {input: "1\n9", prints: '10 guests need 30 slices', hidden: true}
  hints:
    - How many guests are there when `slices` is worked out?
  solution: >-
    An assignment happens once, so `slices` must be worked out after the last change to `guests`.

variables-repair-pass-the-parcel:
  concepts: variables
  difficulty: 0.7
  prompt: |
    Three children each pass their parcel on: Ann's goes to Ben, Ben's to Cat, and Cat's to Ann.
    This program ends with three of the same. Repair it, leaving the last line as it is.
  form: all-or-nothing
  code:
    starter: |
      ann = input("Ann has? ")
      ben = input("Ben has? ")
      cat = input("Cat has? ")
      ben = ann
      cat = ben
      ann = cat
      print(ann, ben, cat)
    model: |
      ann = input("Ann has? ")
      ben = input("Ben has? ")
      cat = input("Cat has? ")
      spare = cat
      cat = ben
      ben = ann
      ann = spare
      print(ann, ben, cat)
    tests:
      - {input: "kite\ndrum\nyoyo", prints: yoyo kite drum}
      - {input: "1\n2\n3", prints: '3 1 2'}
      - {input: "hat\nhat\nsock", prints: sock hat hat, hidden: true}
  hints:
    - After `ben = ann`, where is Ben's parcel?
    - Keep one parcel in a fourth variable, and fill the place that it leaves.
  solution: Assigning overwrites, so one value is put aside before the others move.
