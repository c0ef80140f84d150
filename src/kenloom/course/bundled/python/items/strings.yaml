strings-join:
  concepts: strings
  difficulty: 0.1
  prompt: |
    What does this print?

    ```python
    print("rain" + "bow")
    ```
  text: rainbow
  form: cased
  hints:
    - Does `+` add anything between the two strings?
  solution: '`+` joins strings exactly as they are, with no space.'

strings-name-or-text:
  concepts: strings
  difficulty: 0.25
  prompt: |
    What does this print?

    ```python
    fruit = "plum"
    print("fruit", fruit)
    ```
  text: fruit plum
  form: cased
  hints:
    - Only one of the two is a variable.
  solution: In quotes, `"fruit"` is just those letters. Without them, Python looks up the variable.

strings-digits:
  concepts: strings
  difficulty: 0.3
  prompt: |
    What does this print?

    ```python
    print("4" + "5")
    ```
  text: '45'
  form: cased
  bugs:
    digits-are-numbers: '9'
  hints:
    - Notice the quotes.
  solution: Both are strings, so `+` joins them end to end.

strings-repeat:
  concepts: strings
  difficulty: 0.4
  prompt: |
    Put one word, number or operator in the blank, to give the output below.

    ```python
    print("ba" + "na" * [[1]])
    ```

    ```output
    bananana
    ```
  blanks:
    1: {text: '3', form: cased}
  hints:
    - '`*` is done before `+`, just as with numbers.'
  solution: Only `"na"` is repeated, and it appears three times after the `ba`.

strings-kept-greeting:
  concepts: strings
  difficulty: 0.45
  prompt: |
    What does this print?

    ```python
    name = "Al"
    greeting = "Hi " + name
    name = "Bea"
    print(greeting)
    ```
  text: Hi Al
  form: cased
  bugs:
    live-formula: Hi Bea
  hints:
    - When was the greeting put together?
  solution: >-
    Line 2 built a string from the name as it was then. Moving `name` afterwards does not rebuild
    it.

strings-digit-times:
  concepts: strings
  difficulty: 0.5
  prompt: |
    What does this print?

    ```python
    n = "3"
    print(n * 2 + n)
    ```
  text: '333'
  form: cased
  bugs:
    digits-are-numbers: '9'
  hints:
    - What type is `n`? What would happen if it were `"a"`?
  solution: '`n * 2` repeats the text to make `"33"`, and one more `"3"` is joined on.'

strings-length:
  concepts: strings
  difficulty: 0.7
  prompt: |
    What does this print?

    ```python
    print(len("a b\nc" + ""))
    ```
  text: '5'
  form: cased
  hints:
    - A space is a character.
    - How many characters is `\n`?
  solution: They are `a`, a space, `b`, one new line and `c`. The empty string adds nothing.

strings-varied-glue:
  concepts: strings
  difficulty: 0.2
  vary:
    v: [cat, dog, sun, map, fox, jam, owl, pen, bus, ant]
    w: [cat, dog, sun, map, fox, jam, owl, pen, bus, ant]
    n: {from: 2, to: 3}
  where: v != w
  prompt: |
    What does this print?

    ```python
    print("@{v}" + "@{w}" * @{n})
    ```
  run: output
  hints:
    - As with numbers, `*` comes before `+`. Neither adds a space.
  solution: Only `"@{w}"` is repeated, and `"@{v}"` is joined to the front.

strings-varied-measure:
  concepts: strings
  difficulty: 0.4
  vary:
    v: [Ada, Bo, Cy, Dev, Eli, Femi, Gus, Hana, Ivo, Mei]
    w:
      - planet
      - garden
      - rocket
      - silver
      - monkey
      - candle
      - winter
      - orange
      - lantern
      - dolphin
      - harvest
      - blanket
  prompt: |
    What does this print?

    ```python
    name = "@{v}"
    thing = "@{w}"
    print(len(name + " " + thing), len("name"))
    ```
  run: output
  hints:
    - A space is a character. And is `"name"` the variable?
  solution: >-
    The first length counts both words and the space. The second counts the four letters n, a, m and
    e.

strings-varied-digits:
  concepts: strings
  difficulty: 0.55
  vary:
    a: {from: 2, to: 40}
    b: {from: 2, to: 9}
  prompt: |
    What does this print?

    ```python
    x = "@{a}"
    y = "@{b}"
    print(x + y, y * 2)
    ```
  run: output
  bugs:
    digits-are-numbers: '@{a + b} @{b * 2}'
  hints:
    - Both values are in quotes.
  solution: They are strings, so `+` joins them and `*` repeats.

strings-write-underline:
  concepts: strings
  difficulty: 0.3
  prompt: |
    Print the title, and under it a row of `=` of exactly the same length.
  code:
    starter: |
      title = input("Title? ")
      # Write your code here.
    model: |
      title = input("Title? ")
      print(title)
      print("=" * len(title))
    tests:
      - {input: Soup, prints: "Soup\n===="}
      - {input: My diary, prints: "My diary\n========"}
      - {input: I, prints: "I\n=", hidden: true}
  hints:
    - '`len` measures a string, and `*` repeats one.'
  solution: '`len` counts spaces too, so the line fits any title.'

strings-write-goal:
  concepts: strings
  difficulty: 0.5
  prompt: |
    A commentator's shout grows with the score. Print `G`, then three `O`s for each goal, then `AL`,
    then one `!` for each goal, with no spaces.
  code:
    starter: |
      goals = int(input("Goals? "))
      # Write your code here.
    model: |
      goals = int(input("Goals? "))
      print("G" + "OOO" * goals + "AL" + "!" * goals)
    tests:
      - {input: '1', prints: GOOOAL!}
      - {input: '2', prints: GOOOOOOAL!!}
      - {input: '4', prints: GOOOOOOOOOOOOAL!!!!, hidden: true}
  hints:
    - '`+` joins strings without the space that a comma would add.'
  solution: Each `*` is done before the `+` around it, so only those two pieces repeat.

strings-write-contents-page:
  concepts: strings
  difficulty: 0.7
  prompt: |
    Print a line of a contents page that is exactly 20 characters wide: the chapter, then dots, then
    the page number.
  code:
    starter: |
      chapter = input("Chapter? ")
      page = input("Page? ")
      # Write your code here.
    model: |
      chapter = input("Chapter? ")
      page = input("Page? ")
      dots = "." * (20 - len(chapter) - len(page))
      print(chapter + dots + page)
    tests:
      - {input: "Loops\n7", prints: Loops..............7}
      - {input: "Text files\n42", prints: Text files........42}
      - {input: "Index\n1024", prints: Index...........1024, hidden: true}
      - {input: "Larger programs!!\n100", prints: Larger programs!!100, hidden: true}
  hints:
    - '`page` is a string here, so it has a length too.'
    - The dots fill what the other two leave of 20.
  solution: Work out the number of dots first. It needs brackets, since `*` comes before `-`.
