input-greet:
  concepts: input
  difficulty: 0.1
  prompt: |
    The user types `Sam`. What does the last line print?

    ```python
    name = input("Name? ")
    print("Hello", name)
    ```
  text: Hello Sam
  form: cased
  hints:
    - The whole of `input(...)` stands for what the user typed.
  solution: '`name` becomes `"Sam"`, and `print` puts a space between its two arguments.'

input-double:
  concepts: input
  difficulty: 0.3
  prompt: |
    The user types `8`. What does the last line print?

    ```python
    n = input("Number? ")
    print(n * 2)
    ```
  text: '88'
  form: cased
  bugs:
    digits-are-numbers: '16'
  hints:
    - What type does `input` always give?
  solution: '`n` is the string `"8"`, and multiplying a string repeats it.'

input-measure:
  concepts: input
  difficulty: 0.4
  prompt: |
    Put one word, number or operator in the blank, to give the output below.

    ```python
    metres = [[1]](input("Height? "))
    print(metres * 100)
    ```

    ```output
    Height? 1.5
    150.0
    ```
  blanks:
    1: {text: float, form: cased}
  hints:
    - The user's answer has a decimal point.
  solution: '`float` can read `"1.5"`. `int` would stop with a `ValueError`.'

input-add-two:
  concepts: input
  difficulty: 0.45
  prompt: |
    The user types `10` and then `5`. What does the last line print?

    ```python
    a = input("First? ")
    b = input("Second? ")
    print(a + b)
    ```
  text: '105'
  form: cased
  bugs:
    digits-are-numbers: '15'
  hints:
    - Has anything been converted?
  solution: Both answers are strings, so `+` joins `"10"` and `"5"`.

input-put-in-order:
  concepts: input
  difficulty: 0.5
  prompt: |
    Put the lines in order, to make a program that gives this output.

    ```output
    Age? 11
    Next year: 12
    ```
  order:
    - '`text = input("Age? ")`'
    - '`age = int(text)`'
    - '`age += 1`'
    - '`print("Next year:", age)`'
  hints:
    - Read, convert, work out, print.
  solution: >-
    The text must be read before it is converted, and be a number before 1 is added. Printing comes
    last.

input-convert-late:
  concepts: input
  difficulty: 0.75
  prompt: |
    The user types `4`. What does the last line print?

    ```python
    n = int(input("Number? ") * 2)
    print(n + 1)
    ```
  text: '45'
  form: cased
  bugs:
    digits-are-numbers: '9'
  hints:
    - Look at where the bracket of `int` closes.
    - The `* 2` happens before the conversion.
  solution: '`"4" * 2` is `"44"`. Only then is it converted, and 44 + 1 is 45.'

input-varied-convert-first:
  concepts: input
  difficulty: 0.2
  vary:
    a: {from: 5, to: 70}
    b: {from: 2, to: 15}
  prompt: |
    The user types `@{a}`. What does the last line print?

    ```python
    age = int(input("Age? "))
    print("Soon", age + @{b})
    ```
  run: output
  input: '@{a}'
  hints:
    - Read line 1 from the inside out.
  solution: '`int` turns the typed text into the number @{a}, so `+` adds.'

input-varied-one-of-each:
  concepts: input
  difficulty: 0.5
  vary:
    a: {from: 2, to: 30}
    b: {from: 2, to: 9}
  prompt: |
    The user types `@{a}` and then `@{b}`. What does the last line print?

    ```python
    x = input("First? ")
    y = int(input("Second? "))
    print(x + x, y + y)
    ```
  run: output
  input: "@{a}\n@{b}"
  bugs:
    digits-are-numbers: '@{2 * a} @{2 * b}'
  hints:
    - Which of the two is converted?
  solution: '`x` is a string, and is joined to itself. `y` is a number, and is doubled.'

input-varied-join-then-convert:
  concepts: input
  difficulty: 0.7
  vary:
    a: {from: 1, to: 20}
    b: {from: 1, to: 8}
  prompt: |
    The user types `@{a}` and then `@{b}`. What does the last line print?

    ```python
    total = int(input("First? ") + input("Second? "))
    print(float(total + 1))
    ```
  run: output
  input: "@{a}\n@{b}"
  bugs:
    digits-are-numbers: '@{a + b + 1}.0'
  hints:
    - The `+` on line 1 happens before the conversion.
  solution: >-
    The strings join as `"@{a}@{b}"`. That is converted, 1 is added, and the result is made a float.

input-write-story:
  concepts: input
  difficulty: 0.3
  prompt: |
    Ask for an animal, and then for a place. Print a headline such as `Escaped llama seen in Leeds!`
  code:
    starter: |
      # Write your code here.
    model: |
      animal = input("Animal? ")
      place = input("Place? ")
      print("Escaped", animal, "seen in", place + "!")
    tests:
      - {input: "llama\nLeeds", prints: Escaped llama seen in Leeds!}
      - {input: "goat\nthe library", prints: Escaped goat seen in the library!}
      - {input: "sea lion\nOslo", prints: Escaped sea lion seen in Oslo!, hidden: true}
  hints:
    - Give each `input(...)` a name. The tests do not mind how you word the questions.
    - Use `+` for the `!`, so that no space comes before it.
  solution: Read both answers into variables, and then build the line.

input-write-thunder:
  concepts: input
  difficulty: 0.5
  prompt: |
    Sound travels 340 metres in a second. Ask how many seconds passed between the flash and the
    thunder, which may be a number like 2.5. Print the distance to the nearest metre, as in
    `850 metres away`.
  code:
    starter: |
      # Write your code here.
    model: |
      seconds = float(input("Seconds? "))
      print(round(seconds * 340), "metres away")
    tests:
      - {input: '2.5', prints: '850 metres away', bugs: {digits-are-numbers: TypeError}}
      - {input: '3', prints: '1020 metres away'}
      - {input: '0.02', prints: '7 metres away', hidden: true}
      - {input: '0', prints: '0 metres away', hidden: true}
  hints:
    - '`input` gives text. Which conversion allows a decimal point?'
  solution: '`float` reads the answer, and `round` makes a whole number of the distance.'

input-write-pancakes:
  concepts: input
  difficulty: 0.7
  prompt: |
    A recipe for 4 people takes 250 grams of flour. Ask how many people are coming, and then how
    many grams you have. Print `Need`, the grams needed, `Spare`, and what will be over, which may
    be below zero. Give both as floats.
  code:
    starter: |
      # Write your code here.
    model: |
      people = int(input("People? "))
      have = float(input("Grams? "))
      need = 250 * people / 4
      print("Need", need, "Spare", have - need)
    tests:
      - {input: "6\n500", prints: Need 375.0 Spare 125.0, bugs: {digits-are-numbers: TypeError}}
      - {input: "1\n50", prints: Need 62.5 Spare -12.5}
      - {input: "4\n250", prints: Need 250.0 Spare 0.0, hidden: true}
      - {input: "3\n200.5", prints: Need 187.5 Spare 13.0, hidden: true}
  hints:
    - Convert each answer as you read it. People are counted, and flour is measured.
  solution: Read, work out, print. `/` makes the result a float.
