printing-hello:
  concepts: printing
  difficulty: 0.05
  prompt: |
    What does this print?

    ```python
    print("Good", "morning")
    ```
  text: Good morning
  form: cased
  hints:
    - The quotes mark where each piece of text starts and ends. They are not printed.
  solution: '`print` shows each piece without its quotes, and puts one space between them.'

printing-quoted-sum:
  concepts: printing
  difficulty: 0.2
  prompt: |
    What does this print?

    ```python
    print("3 + 4", 3 + 4)
    ```
  text: '3 + 4 7'
  form: cased
  hints:
    - One of the two is in quotes.
    - Text in quotes is shown as it stands. The other is worked out.
  solution: >-
    The first argument is text, and appears unchanged. The second is a sum, so Python prints its
    value, 7.

printing-which-call:
  concepts: printing
  difficulty: 0.25
  prompt: |
    What goes in the gap, to give the output below?

    ```python
    ____
    ```

    ```output
    Hi there
    ```
  choices:
    - '`print(Hi there)`'
    - '`print("Hi", "there")`'
    - '`Print("Hi", "there")`'
    - '`print("Hi" "there")`'
  answer: '`print("Hi", "there")`'
  hints:
    - Look closely at capitals, quotes and commas.
  solution: >-
    `print` needs a small p, and text needs quotes. The comma is what produces the space: without
    it, the two words run together.

printing-comment:
  concepts: printing
  difficulty: 0.35
  prompt: |
    What does this print?

    ```python
    print("one", end=" ")
    # print("two", end=" ")
    print("three")  # and four
    ```
  text: one three
  form: cased
  hints:
    - What does Python do with the rest of a line after a hash?
  solution: >-
    The second line is all comment, and so is the end of the third. `end=" "` keeps the two
    remaining words on one line.

printing-separator:
  concepts: printing
  difficulty: 0.45
  prompt: |
    Put one word, number or operator in the blank, to give the output below.

    ```python
    print(9, 30, 15, [[1]]=":")
    ```

    ```output
    9:30:15
    ```
  blanks:
    1: {text: sep, form: cased}
  hints:
    - One option sets what goes between the arguments, and another what goes after them.
  solution: '`sep`, short for separator, replaces the usual space between arguments.'

printing-sep-and-end:
  concepts: printing
  difficulty: 0.65
  prompt: |
    What does this print?

    ```python
    print("a", "b", sep="x", end="y")
    print("c", "d", sep="")
    ```
  text: axbycd
  form: cased
  hints:
    - '`sep` goes only between arguments, and `end` takes the place of the new line.'
    - Each `print` has its own settings.
  solution: >-
    The first line prints `axb` and then `y`, with no new line. The second carries straight on with
    `c` and `d`, with nothing between them.

printing-varied-label:
  concepts: printing
  difficulty: 0.1
  vary:
    w: [Ada, Bo, Cy, Dev, Eli, Femi, Gus, Hana, Ivo, Mei]
    n: {from: 2, to: 99}
  prompt: |
    What does this print?

    ```python
    print("@{w}", "scored", @{n})
    ```
  run: output
  hints:
    - The quotes and the commas are not printed.
  solution: '`print` shows its three arguments in order, with one space between them.'

printing-varied-text-or-sum:
  concepts: printing
  difficulty: 0.3
  vary:
    a: {from: 2, to: 19}
    b: {from: 2, to: 9}
  prompt: |
    What does this print?

    ```python
    print(@{a} + @{b}, "@{a} + @{b}")  # @{b}
    ```
  run: output
  hints:
    - Only one of the two sums is in quotes. What follows a hash is a comment.
  solution: The first sum is worked out, as @{a + b}. The second is text, and appears as it is.

printing-varied-settings:
  concepts: printing
  difficulty: 0.55
  vary:
    a: {from: 1, to: 30}
    b: {from: 1, to: 12}
    w: [cat, dog, sun, map, fox, jam, owl, pen, bus, ant]
    s: [x, o, n, z]
  prompt: |
    What does this print?

    ```python
    print(@{a}, @{b}, sep="@{s}", end="")
    print("@{w}", @{b})
    ```
  run: output
  hints:
    - Each `print` has its own settings.
  solution: >-
    The first `print` puts @{s} between its numbers, and starts no new line. The second uses the
    usual space.

printing-repair-ticket:
  concepts: printing
  difficulty: 0.2
  prompt: |
    This should print a two-line cinema ticket, but Python cannot run it. Repair both lines, so that
    it prints `Screen 4` and, below that, `Enjoy the film!`
  form: all-or-nothing
  code:
    starter: |
      Print("Screen", 4)
      print(Enjoy the film!)
    model: |
      print("Screen", 4)
      print("Enjoy the film!")
    tests:
      - {prints: "Screen 4\nEnjoy the film!"}
  hints:
    - Press Run, and look at the line that Python points to. Text needs quotes.
    - Python cares about capital letters.
  solution: Text goes in quotes, and `print` has a small p.

printing-write-knock-knock:
  concepts: printing
  difficulty: 0.35
  prompt: |
    Tell a knock-knock joke about any name. For Lettuce, print `Knock, knock!`, then `Lettuce`, then
    `Lettuce who?`, each on its own line.

    The first line is written for you. Below it, `name` stands for what the user typed.
  code:
    starter: |
      name = input("Name? ")
      # Write your code here.
    model: |
      name = input("Name? ")
      print("Knock, knock!")
      print(name)
      print(name, "who?")
    tests:
      - {input: Lettuce, prints: "Knock, knock!\nLettuce\nLettuce who?"}
      - {input: Boo, prints: "Knock, knock!\nBoo\nBoo who?"}
      - {input: Ice cream, prints: "Knock, knock!\nIce cream\nIce cream who?", hidden: true}
  hints:
    - Write `name` without quotes to print what was typed.
    - A comma between two things in `print` puts a space between them.
  solution: Each `print` makes one line. Fixed text is in quotes, and `name` is not.

printing-write-date-stamp:
  concepts: printing
  difficulty: 0.55
  prompt: |
    Print a date stamp with slashes and no spaces in the date. For day 14, month 3 and year 2025, it
    is `Sent on 14/3/2025`, all on one line.

    The first lines are written for you. Below them, `day`, `month` and `year` stand for what the
    user typed.
  code:
    starter: |
      day = input("Day? ")
      month = input("Month? ")
      year = input("Year? ")
      # Write your code here.
    model: |
      day = input("Day? ")
      month = input("Month? ")
      year = input("Year? ")
      print("Sent on", end=" ")
      print(day, month, year, sep="/")
    tests:
      - {input: "14\n3\n2025", prints: Sent on 14/3/2025}
      - {input: "1\n12\n1999", prints: Sent on 1/12/1999}
      - {input: "31\n10\n2040", prints: Sent on 31/10/2040, hidden: true}
  hints:
    - '`sep="/"` goes between *all* the arguments of one `print`, so use two.'
    - '`end=" "` keeps the next `print` on the same line.'
  solution: >-
    The first `print` ends with a space in place of a new line. The second has its own separator.
