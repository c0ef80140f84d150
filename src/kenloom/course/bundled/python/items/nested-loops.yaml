nested-loops-count:
  concepts: nested-loops
  difficulty: 0.25
  prompt: |
    What does this print?

    ```python
    count = 0
    for row in range(3):
        for seat in range(4):
            count += 1
    print(count)
    ```
  text: '12'
  form: cased
  hints:
    - The inner loop runs in full for each row.
  solution: Three rows of four seats make 12 passes.

nested-loops-pairs:
  concepts: nested-loops
  difficulty: 0.35
  prompt: |
    What does this print?

    ```python
    for a in "xy":
        for b in "12":
            print(a + b, end=" ")
    ```
  text: x1 x2 y1 y2
  form: cased
  hints:
    - Which variable changes faster?
  solution: '`a` stays at x while `b` goes through both digits. Then the same happens for y.'

nested-loops-between:
  concepts: nested-loops
  difficulty: 0.5
  prompt: |
    What does this print?

    ```python
    for i in range(2):
        print("A", end="")
        for j in range(3):
            print("b", end="")
    print("C")
    ```
  text: AbbbAbbbC
  form: cased
  hints:
    - Use the indentation to see how often each `print` runs.
  solution: Each of the two outer passes prints one A and three b's. C comes once, at the end.

nested-loops-put-in-order:
  concepts: nested-loops
  difficulty: 0.6
  prompt: |
    Put the lines in order, to make a program that gives this output.

    ```output
    o
    oo
    ooo
    ```
  order:
    - '`for row in range(1, 4):`'
    - "`\_\_\_\_line = \"\"`"
    - "`\_\_\_\_for seat in range(row):`"
    - "`\_\_\_\_\_\_\_\_line += \"o\"`"
    - "`\_\_\_\_print(line)`"
  hints:
    - Each row needs a fresh, empty line, and is printed once it is complete.
  solution: Inside the outer loop, start the line, let the inner loop fill it, and then print it.

nested-loops-triangle:
  concepts: nested-loops
  difficulty: 0.7
  prompt: |
    What does this print?

    ```python
    total = 0
    for i in range(1, 4):
        for j in range(i):
            total += i
    print(total)
    ```
  text: '14'
  form: cased
  hints:
    - How many inner passes are there when `i` is 1, 2 and 3?
    - It adds `i`, not `j`.
  solution: 'It adds 1 once, 2 twice and 3 three times: 1 + 4 + 9.'

nested-loops-row-totals:
  concepts: nested-loops
  difficulty: 0.85
  prompt: |
    What does this print?

    ```python
    for i in range(2, 5):
        found = 0
        for j in range(1, i + 1):
            if i % j == 0:
                found += j
        print(found, end=" ")
    ```
  text: '3 4 7'
  form: cased
  hints:
    - '`found` starts again for each `i`.'
    - The inner loop adds up the numbers that divide `i`.
  solution: For 2 it is 1 + 2. For 3 it is 1 + 3. For 4 it is 1 + 2 + 4.

nested-loops-varied-count-passes:
  concepts: nested-loops
  difficulty: 0.25
  vary:
    a: {from: 2, to: 9}
    b: {from: 2, to: 9}
    s: {from: 0, to: 30, step: 10}
  prompt: |
    What does this print?

    ```python
    count = @{s}
    for row in range(@{a}):
        for seat in range(@{b}):
            count += 1
    print(count)
    ```
  run: output
  hints:
    - The inner loop runs in full for each pass of the outer one.
  solution: There are @{a} rows of @{b} passes, which add @{a * b}.

nested-loops-varied-table:
  concepts: nested-loops
  difficulty: 0.5
  vary:
    a: {from: 2, to: 9}
    b: {from: 2, to: 9}
  prompt: |
    What does this print?

    ```python
    for x in range(@{a}, @{a + 2}):
        for y in range(@{b}, @{b + 2}):
            print(x * y, end=" ")
    ```
  run: output
  hints:
    - '`y` changes fastest.'
  solution: '`x` stays at @{a} while `y` takes both its values. Then the same happens for @{a + 1}.'

nested-loops-varied-triangle:
  concepts: nested-loops
  difficulty: 0.75
  vary:
    n: {from: 3, to: 6}
    a: {from: 1, to: 9}
    b: {from: 10, to: 50, step: 10}
  prompt: |
    What does this print?

    ```python
    total = 0
    for i in range(@{n}):
        for j in range(i):
            total += @{a}
        total += @{b}
    print(total)
    ```
  run: output
  hints:
    - How many inner passes are there when `i` is 0? And when it is 1?
  solution: The inner line runs @{n * (n - 1) / 2} times in all, and the outer one @{n} times.

nested-loops-write-chessboard:
  concepts: nested-loops
  difficulty: 0.45
  prompt: |
    Draw a chessboard of `#` and `.` with the given numbers of rows and columns. The top left square
    is `#`.
  code:
    starter: |
      rows = int(input("Rows? "))
      columns = int(input("Columns? "))
      # Write your code here.
    model: |
      rows = int(input("Rows? "))
      columns = int(input("Columns? "))
      for row in range(rows):
          for column in range(columns):
              if (row + column) % 2 == 0:
                  print("#", end="")
              else:
                  print(".", end="")
          print()
    tests:
      - {input: "2\n4", prints: "#.#.\n.#.#"}
      - {input: "3\n3", prints: "#.#\n.#.\n#.#"}
      - {input: "1\n1", prints: '#', hidden: true}
      - {input: "4\n1", prints: "#\n.\n#\n.", hidden: true}
  hints:
    - Add a square's row and column. What do the `#` squares have in common?
    - A bare `print()` after the inner loop ends the row.
  solution: A square is dark when its row and column add up to an even number.

nested-loops-repair-fixtures:
  concepts: nested-loops
  difficulty: 0.6
  prompt: |
    Teams are numbered from 1, and each pair should meet once, with the lower number first. This
    list has teams playing themselves, and every match twice. Repair it.
  form: all-or-nothing
  code:
    starter: |
      teams = int(input("Teams? "))
      for home in range(1, teams + 1):
          for away in range(1, teams + 1):
              print(home, "v", away)
    model: |
      teams = int(input("Teams? "))
      for home in range(1, teams + 1):
          for away in range(home + 1, teams + 1):
              print(home, "v", away)
    tests:
      - {input: '3', prints: "1 v 2\n1 v 3\n2 v 3"}
      - {input: '2', prints: '1 v 2'}
      - {input: '1', prints: '', hidden: true}
      - {input: '4', prints: "1 v 2\n1 v 3\n1 v 4\n2 v 3\n2 v 4\n3 v 4", hidden: true}
  hints:
    - The inner range can depend on the outer variable.
  solution: Each team meets only those numbered above it.

nested-loops-write-primes:
  concepts: nested-loops
  difficulty: 0.85
  prompt: |
    Print the primes up to and including the limit, on one line. A prime is a number above 1 that
    divides only by 1 and itself.
  form: all-or-nothing
  code:
    starter: |
      limit = int(input("Limit? "))
      # Write your code here.
    model: |
      limit = int(input("Limit? "))
      for n in range(2, limit + 1):
          factors = 0
          for divisor in range(2, n):
              if n % divisor == 0:
                  factors += 1
          if factors == 0:
              print(n, end=" ")
    tests:
      - {input: '11', prints: '2 3 5 7 11', bugs: {stop-included: '2 3 5 7'}}
      - {input: '2', prints: '2'}
      - {input: '1', prints: '', hidden: true}
      - {input: '50', prints: '2 3 5 7 11 13 17 19 23 29 31 37 41 43 47', hidden: true}
  hints:
    - For each number, count what divides it between 2 and itself.
    - That count must start again for each number.
  solution: The count is reset inside the outer loop, and judged after the inner one.
