files-round-trip:
  concepts: files
  difficulty: 0.2
  prompt: |
    What does this print?

    ```python
    with open("pet.txt", "w") as file:
        file.write("gold")
        file.write("fish")

    with open("pet.txt") as file:
        print(file.read())
    ```
  text: goldfish
  form: cased
  hints:
    - Does `write` add a space or a new line?
  solution: '`write` adds nothing of its own, so the two pieces run together.'

files-append:
  concepts: files
  difficulty: 0.35
  prompt: |
    Fill in the mode, to give the output below.

    ```python
    with open("log.txt", "w") as file:
        file.write("tick")
    with open("log.txt", "[[1]]") as file:
        file.write("tock")
    with open("log.txt") as file:
        print(file.read())
    ```

    ```output
    ticktock
    ```
  blanks:
    1: {text: [a, a+, at], form: cased}
  hints:
    - The second `open` must keep what is there, and add to the end.
  solution: Mode `"a"` appends. `"w"` would have emptied the file first.

files-emptied:
  concepts: files
  difficulty: 0.5
  prompt: |
    What does this print?

    ```python
    for word in ["red", "green", "blue"]:
        with open("colours.txt", "w") as file:
            file.write(word)

    with open("colours.txt") as file:
        print(file.read())
    ```
  text: blue
  form: cased
  hints:
    - How many times is the file opened, and in which mode?
  solution: Each `open` with `"w"` empties the file, so only the last word survives.

files-still-text:
  concepts: files
  difficulty: 0.55
  prompt: |
    What does this print?

    ```python
    with open("n.txt", "w") as file:
        file.write("20\n22\n")

    with open("n.txt") as file:
        a = file.readline().strip()
        b = file.readline().strip()
    print(a + b)
    ```
  text: '2022'
  form: cased
  bugs:
    digits-are-numbers: '42'
  hints:
    - What type do you get from a file?
  solution: Both lines are strings and neither is converted, so they are joined.

files-line-ends:
  concepts: files
  difficulty: 0.7
  prompt: |
    What does this print?

    ```python
    with open("words.txt", "w") as file:
        file.write("hi\nyou\nall")

    with open("words.txt") as file:
        for line in file:
            print(len(line), end=" ")
    ```
  text: '3 4 3'
  form: cased
  hints:
    - A line keeps its `\n`, if it has one.
  solution: The lines are `"hi\n"`, `"you\n"` and `"all"`. The last has no line end.

files-keeps-its-place:
  concepts: files
  difficulty: 0.85
  prompt: |
    What does this print?

    ```python
    with open("data.txt", "w") as file:
        file.write("5\n1\n2\n")

    with open("data.txt") as file:
        file.readline()
        total = 0
        for line in file:
            total += int(line)
        print(total, len(file.read()))
    ```
  text: '3 0'
  form: cased
  hints:
    - Every way of reading carries on from where the last one stopped.
  solution: >-
    `readline` uses up the 5. The loop adds 1 and 2 and reaches the end, so `read` finds nothing.

files-varied-no-gaps:
  concepts: files
  difficulty: 0.25
  vary:
    u: [cat, dog, sun, map, fox, jam, owl, pen, bus, ant]
    n: {from: 2, to: 99}
  prompt: |
    What does this print?

    ```python
    with open("note.txt", "w") as file:
        file.write("@{u}")
        file.write(str(@{n}))

    with open("note.txt") as file:
        print(file.read())
    ```
  run: output
  hints:
    - Does `write` add anything of its own?
  solution: '`write` adds no space and no new line.'

files-varied-modes:
  concepts: files
  difficulty: 0.5
  vary:
    u: [cat, dog, sun, map, fox, jam, owl, pen, bus, ant]
    v: [cat, dog, sun, map, fox, jam, owl, pen, bus, ant]
    m: [w, a]
    n: {from: 1, to: 9}
  where: u != v
  prompt: |
    What does this print?

    ```python
    for mode, text in [("w", "@{u}"), ("@{m}", "@{v}"), ("a", "@{n}")]:
        with open("log.txt", mode) as file:
            file.write(text)

    with open("log.txt") as file:
        print(file.read())
    ```
  run: output
  hints:
    - One mode empties the file first.
  solution: '`"w"` starts afresh, and `"a"` adds to the end.'

files-varied-keeps-its-place:
  concepts: files
  difficulty: 0.7
  vary:
    a: {from: 10, to: 999}
    b: {from: 1, to: 30}
    c: {from: 1, to: 30}
  prompt: |
    What does this print?

    ```python
    with open("data.txt", "w") as file:
        file.write("@{a}\n@{b}\n@{c}\n")

    total = 0
    with open("data.txt") as file:
        first = file.readline()
        for line in file:
            total += int(line)
    print(len(first), total)
    ```
  run: output
  hints:
    - A line keeps its `\n`, and the loop goes on from where `readline` stopped.
  solution: '`first` has the digits of @{a} and a line end. The loop adds only @{b} and @{c}.'

files-write-step-counter:
  concepts: files
  difficulty: 0.4
  prompt: |
    `steps.txt` has a number on each line, one for each day. Print how many days there are, and the
    total of the steps.
  code:
    files:
      steps.txt: "4000\n6500\n500\n"
    starter: |
      # Write your code here.
    model: |
      days = 0
      total = 0
      with open("steps.txt") as file:
          for line in file:
              days += 1
              total += int(line)
      print(days, total)
    tests:
      - {prints: '3 11000', bugs: {digits-are-numbers: TypeError}}
      - {name: A file whose only line is 12, files: {steps.txt: "12\n"}, prints: '1 12'}
      - {files: {steps.txt: ''}, prints: '0 0', hidden: true}
      - {files: {steps.txt: "1\n2\n3\n40"}, prints: '4 46', hidden: true}
  hints:
    - A `for` loop over an open file gives its lines, as text.
  solution: Count and add in one trip through the file.

files-repair-visitors-book:
  concepts: files
  difficulty: 0.6
  prompt: |
    This should add a name to the end of `visitors.txt`, on its own line, and then show the file.
    But it loses all the earlier visitors, and does not end the line. Repair it.
  form: all-or-nothing
  code:
    files:
      visitors.txt: "Ada\nBo\n"
    starter: |
      name = input("Name? ")
      with open("visitors.txt", "w") as file:
          file.write(name)

      with open("visitors.txt") as file:
          print(file.read() + "(end)")
    model: |
      name = input("Name? ")
      with open("visitors.txt", "a") as file:
          file.write(name + "\n")

      with open("visitors.txt") as file:
          print(file.read() + "(end)")
    tests:
      - {input: Cy, prints: "Ada\nBo\nCy\n(end)"}
      - name: The book is empty, and Di signs it
        files: {visitors.txt: ''}
        input: Di
        prints: "Di\n(end)"
      - {files: {visitors.txt: "Al\n"}, input: Al, prints: "Al\nAl\n(end)", hidden: true}
  hints:
    - What does the mode `"w"` do to a file that exists?
    - '`write` adds no line end of its own.'
  solution: Open it with `"a"` to append, and write the `"\n"` yourself.

files-write-long-jump:
  concepts: files
  difficulty: 0.8
  prompt: |
    `jumps.csv` has a heading, and then a name and a distance on each line. Some lines may be blank,
    but there is at least one jump. Print the name and distance of the longest, as in `Bo 10.2`. In
    a tie, the earlier one wins.
  code:
    files:
      jumps.csv: "name,metres\nAl,9.5\nBo,10.2\n\nCy,7.1\n"
    starter: |
      # Write your code here.
    model: |
      best_name, best = "", -1
      with open("jumps.csv") as file:
          file.readline()
          for line in file:
              if line.strip() != "":
                  name, metres = line.strip().split(",")
                  if float(metres) > best:
                      best_name, best = name, float(metres)
      print(best_name, best)
    tests:
      - {prints: Bo 10.2}
      - name: The only jump is 3.5 by Di
        files: {jumps.csv: "name,metres\nDi,3.5\n"}
        prints: Di 3.5
      - {files: {jumps.csv: "name,metres\nEd,6.5\nFlo,6.5\n\n"}, prints: Ed 6.5, hidden: true}
      - files: {jumps.csv: "name,metres\n\nGus,0.2\nHana Lee,0.4"}
        prints: Hana Lee 0.4
        hidden: true
  hints:
    - One `readline()` before the loop takes the heading. A blank line still has its `"\n"`.
    - As text, `"9.5"` is more than `"10.2"`.
  solution: Strip, skip, split and convert, and then keep the best so far.
