string-methods-upper:
  concepts: string-methods
  difficulty: 0.1
  prompt: |
    What does this print?

    ```python
    print("Quiet".upper())
    ```
  text: QUIET
  form: cased
  hints:
    - '`upper` affects every letter.'
  solution: It returns the same text, all in capitals.

string-methods-unkept:
  concepts: string-methods
  difficulty: 0.3
  prompt: |
    What does this print?

    ```python
    city = "oslo"
    city.upper()
    print(city)
    ```
  text: oslo
  form: cased
  bugs:
    strings-change: OSLO
  hints:
    - Is the result of line 2 kept anywhere?
  solution: '`upper` makes a new string, which is dropped. `city` is as it was.'

string-methods-both:
  concepts: string-methods
  difficulty: 0.35
  prompt: |
    What does this print?

    ```python
    old = "cat"
    new = old.replace("c", "b")
    print(old, new)
    ```
  text: cat bat
  form: cased
  bugs:
    strings-change: bat bat
  hints:
    - Can a method change a string?
  solution: '`replace` returns a new string for `new`, and leaves `old` alone.'

string-methods-toolbox:
  concepts: string-methods
  difficulty: 0.4
  prompt: |
    Match each expression to its value, after this has run.

    ```python
    s = "pepper"
    ```
  matches:
    '`s.count("p")`': '`3`'
    '`s.find("e")`': '`1`'
    '`s.find("z")`': '`-1`'
    '`len(s.replace("pp", ""))`': '`4`'
  distractors: ['`2`', '`0`']
  hints:
    - '`find` gives the first index, or a special value when there is no match.'
  solution: >-
    There are three p's. The first e is at index 1, and a missing letter gives −1. Removing `pp`
    leaves `peer`.

string-methods-padded:
  concepts: string-methods
  difficulty: 0.5
  prompt: |
    What does this print?

    ```python
    code = "  ab "
    code.strip()
    print(len(code))
    ```
  text: '5'
  form: cased
  bugs:
    strings-change: '2'
  hints:
    - Look for an `=` on line 2.
  solution: >-
    The stripped string is thrown away, so `code` still has its two letters and three spaces.

string-methods-split-join:
  concepts: string-methods
  difficulty: 0.55
  prompt: |
    Put one word, number or operator in each blank, to give the output below.

    ```python
    parts = "2025/03/14".[[1]]("/")
    print("-".[[2]](parts))
    ```

    ```output
    2025-03-14
    ```
  blanks:
    1: {text: [split, rsplit], form: cased}
    2: {text: join, form: cased}
  hints:
    - First take the text apart, and then put it together with new glue.
  solution: '`split("/")` cuts at each slash, and `"-".join` glues the pieces with hyphens.'

string-methods-one-kept:
  concepts: string-methods
  difficulty: 0.6
  prompt: |
    What does this print?

    ```python
    s = "Moon"
    s.replace("M", "N")
    s = s.upper()
    s.replace("O", "0")
    print(s)
    ```
  text: MOON
  form: cased
  bugs:
    strings-change: N00N
  hints:
    - Only one of the three calls has its result assigned.
  solution: Both results of `replace` are dropped. Only `upper` is kept.

string-methods-check-after:
  concepts: string-methods
  difficulty: 0.7
  prompt: |
    What does this print?

    ```python
    name = "Ada"
    if name.lower() == "ada":
        print(name, name.count("a"))
    ```
  text: Ada 1
  form: cased
  bugs:
    strings-change: ada 2
  hints:
    - Does using `lower` in a condition alter `name`?
    - '`count` treats A and a as different.'
  solution: >-
    The lower-case copy is used only for the comparison. `name` keeps its capital, so it has one
    small a.

string-methods-chained:
  concepts: string-methods
  difficulty: 0.85
  prompt: |
    What does this print?

    ```python
    s = "banana"
    t = s.replace("an", "o").upper()
    print(t, s.count("a"), t.count("a"))
    ```
  text: BOOA 3 0
  form: cased
  bugs:
    strings-change: [BOOA 0 0, BOOA 1 0]
  hints:
    - '`replace` swaps every match.'
    - '`s` itself never changes.'
  solution: >-
    b-an-an-a becomes `booa`, and then `BOOA`. `s` still has three a's, while `t` has no small
    letters at all.

string-methods-varied-swap-letters:
  concepts: string-methods
  difficulty: 0.25
  vary:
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
    c: [a, e, n, r]
  prompt: |
    What does this print?

    ```python
    word = "@{w}"
    print(word.replace("@{c}", "x").upper(), word.count("@{c}"))
    ```
  run: output
  hints:
    - '`replace` changes every match, if there is any, and `upper` works on its result.'
  solution: >-
    Each @{c} becomes an x in a new string, which is put in capitals. `word` is unchanged, so
    `count` sees the original.

string-methods-varied-kept-or-lost:
  concepts: string-methods
  difficulty: 0.5
  vary:
    v: [cat, dog, sun, map, fox, jam, owl, pen, bus, ant]
    w: [cat, dog, sun, map, fox, jam, owl, pen, bus, ant]
  where: v != w
  prompt: |
    What does this print?

    ```python
    first = "@{v}"
    second = "@{w}"
    first.upper()
    second = second.upper()
    print(first, second)
    ```
  run: output
  hints:
    - Which of the two results is assigned?
  solution: Line 3 makes a new string and loses it. Line 4 keeps its result.

string-methods-varied-split-and-find:
  concepts: string-methods
  difficulty: 0.7
  vary:
    u: [cat, dog, sun, map, fox, jam, owl, pen, bus, ant]
    v:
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
    w: [cat, dog, sun, map, fox, jam, owl, pen, bus, ant]
    c: [a, e, n, t]
  prompt: |
    What does this print?

    ```python
    parts = "@{u},@{v},@{w}".split(",")
    print(len(parts), parts[1].find("@{c}"), "x".join(parts[0]))
    ```
  run: output
  hints:
    - '`find` gives the first index, or -1. `join` goes between the characters of a string too.'
  solution: >-
    There are three parts. `find` looks in `"@{v}"`, and `join` puts an x between the letters of
    `"@{u}"`.

string-methods-repair-password:
  concepts: string-methods
  difficulty: 0.4
  prompt: |
    The door should open for `open sesame`, whatever the capitals, and whatever spaces come before
    or after. This program tidies the reply, and still stays shut. Repair it.
  form: all-or-nothing
  code:
    starter: |
      reply = input("Password? ")
      reply.strip()
      reply.lower()
      if reply == "open sesame":
          print("Creak")
      else:
          print("Silence")
    model: |
      reply = input("Password? ")
      reply = reply.strip()
      reply = reply.lower()
      if reply == "open sesame":
          print("Creak")
      else:
          print("Silence")
    tests:
      - {input: Open Sesame, prints: Creak, bugs: {strings-change: Silence}}
      - {input: open barley, prints: Silence}
      - {input: '  OPEN SESAME ', prints: Creak, hidden: true}
      - {input: opensesame, prints: Silence, hidden: true}
  hints:
    - A method cannot change its string. Where does its result go?
  solution: Each method returns a new string, which must be assigned.

string-methods-write-web-address:
  concepts: string-methods
  difficulty: 0.55
  prompt: |
    Turn a headline into a web address: all in small letters, with no `!` or `?`, and with one
    hyphen between words, however many spaces there were.
  code:
    starter: |
      headline = input("Headline? ")
      # Write your code here.
    model: |
      headline = input("Headline? ")
      plain = headline.lower().replace("!", "").replace("?", "")
      print("-".join(plain.split()))
    tests:
      - {input: Cat Wins Prize!, prints: cat-wins-prize}
      - {input: 'Is   Tea Good?', prints: is-tea-good}
      - {input: ' What?! No Way ', prints: what-no-way, hidden: true}
      - {input: Hi, prints: hi, hidden: true}
  hints:
    - To remove something, replace it with `""`.
    - '`split()` copes with any number of spaces, and `join` puts the words together again.'
  solution: Splitting and joining tidies the spaces, where replacing each with a hyphen would not.

string-methods-write-email:
  concepts: string-methods
  difficulty: 0.8
  prompt: |
    Check an email address. It must have exactly one `@`, which is not its first character, and a
    `.` somewhere after that. Print the part after the `@` in small letters, or else `Invalid`.
  form: all-or-nothing
  code:
    starter: |
      address = input("Email? ")
      # Write your code here.
    model: |
      address = input("Email? ")
      result = "Invalid"
      if address.count("@") == 1:
          parts = address.split("@")
          if parts[0] != "":
              if "." in parts[1]:
                  result = parts[1].lower()
      print(result)
    tests:
      - {input: ada@Example.org, prints: example.org}
      - {input: ada.example.org, prints: Invalid}
      - {input: '@example.org', prints: Invalid, hidden: true}
      - {input: a.b@example, prints: Invalid, hidden: true}
      - {input: a@b.c@example.org, prints: Invalid, hidden: true}
      - {input: x@MAIL.example.com, prints: mail.example.com, hidden: true}
  hints:
    - '`count` the `@` first. If there is one, `split` gives the two sides.'
  solution: The dot is looked for only in the second part, since a name may have one too.
