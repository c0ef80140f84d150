f-strings-fill:
  concepts: f-strings
  difficulty: 0.1
  prompt: |
    What does this print?

    ```python
    pet = "owl"
    print(f"My {pet} is asleep")
    ```
  text: My owl is asleep
  form: cased
  hints:
    - The braces are replaced by a value.
  solution: '`{pet}` is filled in with the variable''s text.'

f-strings-sum-inside:
  concepts: f-strings
  difficulty: 0.3
  prompt: |
    What does this print?

    ```python
    n = 6
    print(f"n + 1 is {n + 1}")
    ```
  text: n + 1 is 7
  form: cased
  hints:
    - Only what is inside braces is worked out.
  solution: The first `n + 1` is ordinary text. The second is in braces, and becomes 7.

f-strings-no-f:
  concepts: f-strings
  difficulty: 0.4
  prompt: |
    What does this print?

    ```python
    n = 3
    print("{n} cats")
    ```
  text: '{n} cats'
  form: cased
  hints:
    - Look just before the opening quote.
  solution: There is no `f`, so the braces are ordinary characters.

f-strings-places:
  concepts: f-strings
  difficulty: 0.5
  prompt: |
    Fill in the format that shows three decimal places.

    ```python
    print(f"{22 / 7:[[1]]}")
    ```

    ```output
    3.143
    ```
  blanks:
    1: {text: ['.3f', '0.3f', '1.3f', '4.3f', '5.3f'], form: cased}
  hints:
    - A format for decimal places is a point, a number and a letter.
  solution: '`.3f` rounds to three places after the point.'

f-strings-filled-once:
  concepts: f-strings
  difficulty: 0.55
  prompt: |
    What does this print?

    ```python
    score = 10
    message = f"Score {score}"
    score += 5
    print(message)
    ```
  text: Score 10
  form: cased
  bugs:
    live-formula: Score 15
  hints:
    - When are the braces filled in?
  solution: The f-string became plain text on line 2, while the score was 10.

f-strings-clock:
  concepts: f-strings
  difficulty: 0.75
  prompt: |
    What does this print?

    ```python
    seconds = 185
    print(f"{seconds // 60:02}:{seconds % 60:02} {seconds / 100:.0f}")
    ```
  text: '03:05 2'
  form: cased
  hints:
    - Work out the three values, and then format each.
    - '`02` pads to two digits, and `.0f` rounds to no decimal places.'
  solution: >-
    The values are 3, 5 and 1.85. The first two are padded with a zero, and the last rounds to 2.

f-strings-varied-fill-in:
  concepts: f-strings
  difficulty: 0.2
  vary:
    w: [Ada, Bo, Cy, Dev, Eli, Femi, Gus, Hana, Ivo, Mei]
    a: {from: 2, to: 12}
    b: {from: 2, to: 9}
  prompt: |
    What does this print?

    ```python
    name = "@{w}"
    laps = @{a}
    print(f"{name} ran {laps * @{b}} laps")
    ```
  run: output
  hints:
    - Only what is in braces is worked out.
  solution: >-
    The braces become @{w} and @{a * b}. The last word is outside them, so it stays as it is.

f-strings-varied-clock:
  concepts: f-strings
  difficulty: 0.45
  vary:
    a: {from: 1, to: 12}
    b: {from: 0, to: 15}
  prompt: |
    What does this print?

    ```python
    hour = @{a}
    minute = @{b}
    print(f"{hour:02}h{minute:02} {hour:.1f}")
    ```
  run: output
  hints:
    - '`02` pads with zeros to two digits, and `.1f` gives one decimal place.'
  solution: A number below 10 gets a zero in front. The hour is then shown again, as @{a}.0.

f-strings-varied-share:
  concepts: f-strings
  difficulty: 0.65
  vary:
    a: {from: 1, to: 19}
    b: [20, 25, 50]
  prompt: |
    What does this print?

    ```python
    part = @{a} / @{b}
    print(f"{part:.0%} {part:.3f}", "{part}")
    ```
  run: output
  hints:
    - '`%` multiplies by 100. Does the last string have an f?'
  solution: >-
    `part` is @{a / b}, shown as a percentage and then to three places. Without an f, braces are
    ordinary characters.

f-strings-write-price-tag:
  concepts: f-strings
  difficulty: 0.35
  prompt: |
    Print a receipt line such as `3 x tea = 7.50`, with the total to two decimal places.
  code:
    starter: |
      thing = input("Thing? ")
      count = int(input("How many? "))
      price = float(input("Price? "))
      # Write your code here.
    model: |
      thing = input("Thing? ")
      count = int(input("How many? "))
      price = float(input("Price? "))
      print(f"{count} x {thing} = {count * price:.2f}")
    tests:
      - {input: "tea\n3\n2.5", prints: '3 x tea = 7.50'}
      - {input: "bun\n1\n2", prints: '1 x bun = 2.00'}
      - {input: "mint\n3\n0.1", prints: '3 x mint = 0.30', hidden: true}
  hints:
    - Put `:.2f` after the value, inside the braces.
  solution: Braces can hold a calculation, and `.2f` always shows two places.

f-strings-repair-track-time:
  concepts: f-strings
  difficulty: 0.55
  prompt: |
    A music player should show 65 seconds of a 260-second track as `1:05 (25%)`. This one does not.
    Repair it.
  form: all-or-nothing
  code:
    starter: |
      played = int(input("Played? "))
      length = int(input("Length? "))
      print("{played // 60}:{played % 60} ({played / length}%)")
    model: |
      played = int(input("Played? "))
      length = int(input("Length? "))
      print(f"{played // 60}:{played % 60:02} ({played / length:.0%})")
    tests:
      - {input: "65\n260", prints: '1:05 (25%)'}
      - {input: "30\n90", prints: '0:30 (33%)'}
      - {input: "600\n600", prints: '10:00 (100%)', hidden: true}
      - {input: "0\n10", prints: '0:00 (0%)', hidden: true}
  hints:
    - Braces in the output mean that something is missing before the quote.
    - '`:02` pads with a zero, and `:.0%` makes a percentage.'
  solution: It needs its f, a width for the seconds, and a format for the share.

f-strings-write-league-table:
  concepts: f-strings
  difficulty: 0.75
  prompt: |
    Print a row of a league table. The team is on the left of 10 columns. The number of fans is on
    the right of the next 9, with commas for thousands. The share of games won is on the right of
    the last 5, as a whole percentage.
  code:
    starter: |
      team = input("Team? ")
      fans = int(input("Fans? "))
      won = int(input("Won? "))
      played = int(input("Played? "))
      # Write your code here.
    model: |
      team = input("Team? ")
      fans = int(input("Fans? "))
      won = int(input("Won? "))
      played = int(input("Played? "))
      print(f"{team:<10}{fans:>9,}{won / played:>5.0%}")
    tests:
      - {input: "Rovers\n12500\n3\n4", prints: 'Rovers       12,500  75%'}
      - {input: "City\n980\n2\n3", prints: City            980  67%}
      - {input: "Wanderers\n1200000\n5\n5", prints: 'Wanderers 1,200,000 100%', hidden: true}
      - {input: "A\n0\n0\n9", prints: A                 0   0%, hidden: true}
  hints:
    - '`<10` and `>9` set the side and the width. Put no spaces between the braces.'
    - The width comes first, and then the comma or `.0%`.
  solution: Each pair of braces fills its own columns, so the rows line up.
