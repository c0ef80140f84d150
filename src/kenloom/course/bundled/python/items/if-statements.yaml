if-statements-fork:
  concepts: if-statements
  difficulty: 0.1
  prompt: |
    What does this print?

    ```python
    coins = 3
    if coins >= 5:
        print("buy")
    else:
        print("save")
    ```
  text: save
  form: cased
  hints:
    - Is the condition true?
  solution: '3 is not at least 5, so the `else` block runs.'

if-statements-after-the-block:
  concepts: if-statements
  difficulty: 0.3
  prompt: |
    What does this print?

    ```python
    price = 40
    if price > 50:
        price = price - 10
        price = price - 5
    price = price + 2
    print(price)
    ```
  text: '42'
  form: cased
  hints:
    - Which lines are indented?
  solution: >-
    The condition is false, so both indented lines are skipped. The next line is outside the block,
    and runs anyway.

if-statements-otherwise:
  concepts: if-statements
  difficulty: 0.3
  prompt: |
    Put one word, number or operator in the blank, to give the output below.

    ```python
    stock = 0
    if stock > 0:
        print("In stock")
    [[1]]:
        print("Sold out")
    ```

    ```output
    Sold out
    ```
  blanks:
    1: {text: else, form: cased}
  hints:
    - Which word introduces the other way at a fork?
  solution: '`else` takes no condition. Its block runs whenever the `if`''s does not.'

if-statements-put-in-order:
  concepts: if-statements
  difficulty: 0.45
  prompt: |
    Put the lines in order, to make a program that gives this output.

    ```output
    Slow down
    ```
  order:
    - '`speed = 45`'
    - '`if speed > 30:`'
    - "`\_\_\_\_print(\"Slow down\")`"
    - '`else:`'
    - "`\_\_\_\_print(\"Thank you\")`"
  hints:
    - The variable comes first. Which message goes with a true condition?
  solution: >-
    45 is above 30, so the message that is printed must be in the `if` block. The other goes under
    `else`.

if-statements-asks-once:
  concepts: if-statements
  difficulty: 0.6
  prompt: |
    What does this print?

    ```python
    n = 12
    if n > 10:
        n = n - 10
    else:
        n = n * 100
    print(n)
    ```
  text: '2'
  form: cased
  hints:
    - How many times is the condition checked?
  solution: >-
    It is checked once, when `n` is 12. The `else` is then skipped, however small `n` becomes.

if-statements-whose-else:
  concepts: if-statements
  difficulty: 0.75
  prompt: |
    What does this print?

    ```python
    a = 2
    b = 9
    result = 0
    if a > 5:
        if b > 5:
            result += 1
        else:
            result += 10
    if b > 5:
        result += 100
    print(result)
    ```
  text: '100'
  form: cased
  hints:
    - An `else` belongs to the `if` that it lines up with.
  solution: >-
    `a > 5` is false, so everything inside is skipped, including the inner `else`. The last `if` is
    separate, and adds 100.

if-statements-varied-discount:
  concepts: if-statements
  difficulty: 0.2
  vary:
    p: {from: 10, to: 60}
    a: {from: 20, to: 50, step: 5}
    d: {from: 2, to: 9}
  prompt: |
    What does this print?

    ```python
    price = @{p}
    if price >= @{a}:
        price -= @{d}
    print(price + 1)
    ```
  run: output
  hints:
    - The indented line runs only if the condition is true. The last line always runs.
  solution: >-
    @{p} is @{'at least' if p >= a else 'below'} @{a}, so line 3
    @{'runs' if p >= a else 'is skipped'}.

if-statements-varied-halve-or-grow:
  concepts: if-statements
  difficulty: 0.4
  vary:
    n: {from: 5, to: 60}
  prompt: |
    What does this print?

    ```python
    n = @{n}
    if n % 2 == 0:
        n = n // 2
    else:
        n = 3 * n + 1
    print(n)
    ```
  run: output
  hints:
    - Just one of the two branches runs.
  solution: "@{n} is @{'even, so it is halved' if n % 2 == 0 else 'odd, so the else branch runs'}."

if-statements-varied-twice:
  concepts: if-statements
  difficulty: 0.65
  vary:
    n: {from: 8, to: 30}
    a: {from: 10, to: 20}
    d: {from: 4, to: 9}
  prompt: |
    What does this print?

    ```python
    fuel = @{n}
    if fuel > @{a}:
        fuel -= @{d}
    if fuel > @{a}:
        fuel -= 1
    else:
        fuel += 10
    print(fuel)
    ```
  run: output
  hints:
    - The second `if` sees the value that the first one left.
  solution: >-
    After the first `if`, `fuel` is @{n - d if n > a else n}. The `else` belongs to the second `if`
    alone.

if-statements-write-plural:
  concepts: if-statements
  difficulty: 0.3
  prompt: |
    Nobody likes "1 messages". Print `You have 1 message` for one, and `You have 3 messages`, and so
    on, for any other number.
  code:
    starter: |
      count = int(input("Messages? "))
      # Write your code here.
    model: |
      count = int(input("Messages? "))
      if count == 1:
          print("You have 1 message")
      else:
          print("You have", count, "messages")
    tests:
      - {input: '1', prints: You have 1 message}
      - {input: '3', prints: You have 3 messages}
      - {input: '0', prints: You have 0 messages, hidden: true}
      - {input: '21', prints: You have 21 messages, hidden: true}
  hints:
    - Start with `if count == 1:`, and indent the line below it.
  solution: One is the special case. `else` covers all the rest, including zero.

if-statements-repair-cash-machine:
  concepts: if-statements
  difficulty: 0.5
  prompt: |
    A cash machine should pay out if the balance covers the amount, and otherwise say `Refused`.
    Either way, it should then show the balance. This one has two faults. Repair it.
  form: all-or-nothing
  code:
    starter: |
      balance = int(input("Balance? "))
      amount = int(input("Amount? "))
      if amount < balance:
          balance -= amount
          print("Take your cash")
      else:
          print("Refused")
          print("Balance:", balance)
    model: |
      balance = int(input("Balance? "))
      amount = int(input("Amount? "))
      if amount <= balance:
          balance -= amount
          print("Take your cash")
      else:
          print("Refused")
      print("Balance:", balance)
    tests:
      - {input: "50\n20", prints: "Take your cash\nBalance: 30"}
      - {input: "50\n80", prints: "Refused\nBalance: 50"}
      - {input: "50\n50", prints: "Take your cash\nBalance: 0", hidden: true}
      - {input: "50\n51", prints: "Refused\nBalance: 50", hidden: true}
  hints:
    - Which lines belong to the `else`?
    - Try taking out all the money.
  solution: The last line must not be indented, and an amount equal to the balance is allowed.

if-statements-write-taxi:
  concepts: if-statements
  difficulty: 0.75
  prompt: |
    A taxi costs 3, plus 2 for each kilometre. At night, which is when the hour is below 6, that is
    doubled. But no ride ever costs more than 50. Print the fare.
  form: all-or-nothing
  code:
    starter: |
      km = int(input("Kilometres? "))
      hour = int(input("Hour? "))
      # Write your code here.
    model: |
      km = int(input("Kilometres? "))
      hour = int(input("Hour? "))
      fare = 3 + 2 * km
      if hour < 6:
          fare *= 2
      if fare > 50:
          fare = 50
      print(fare)
    tests:
      - {input: "5\n14", prints: '13'}
      - {input: "5\n2", prints: '26'}
      - {input: "5\n6", prints: '13', hidden: true}
      - {input: "15\n5", prints: '50', hidden: true}
      - {input: "40\n12", prints: '50', hidden: true}
      - {input: "23\n12", prints: '49', hidden: true}
  hints:
    - Work out the plain fare, and then let one `if` for each rule change it.
  solution: >-
    The two rules are separate, and the limit comes last so that it covers the night fare too.
