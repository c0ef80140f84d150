comprehensions-transform:
  concepts: comprehensions
  difficulty: 0.2
  prompt: |
    What does this print?

    ```python
    print([n + 1 for n in [5, 0, 2]])
    ```
  text: '[6, 1, 3]'
  form: cased
  hints:
    - The expression at the front is worked out for each element.
  solution: Each number goes up by one, and the order is kept.

comprehensions-filter:
  concepts: comprehensions
  difficulty: 0.35
  prompt: |
    What does this print?

    ```python
    print([n for n in [8, 3, 6, 1] if n > 3])
    ```
  text: '[8, 6]'
  form: cased
  hints:
    - The `if` decides which elements are kept.
  solution: Only 8 and 6 are greater than 3.

comprehensions-keywords:
  concepts: comprehensions
  difficulty: 0.4
  prompt: |
    Put one word, number or operator in each blank, to give the output below.

    ```python
    words = ["a", "tall", "oak"]
    print([len(w) [[1]] w in words [[2]] w != "a"])
    ```

    ```output
    [4, 3]
    ```
  blanks:
    1: {text: for, form: cased}
    2: {text: if, form: cased}
  hints:
    - They are the same two words that the loop version would use.
  solution: '`for` takes each word in turn, and `if` leaves out `"a"`.'

comprehensions-both:
  concepts: comprehensions
  difficulty: 0.55
  prompt: |
    What does this print?

    ```python
    print([n * 3 for n in range(6) if n % 2 == 1])
    ```
  text: '[3, 9, 15]'
  form: cased
  hints:
    - Filter first, and then transform.
  solution: The odd numbers below 6 are 1, 3 and 5, and each is tripled.

comprehensions-dictionary:
  concepts: comprehensions
  difficulty: 0.7
  prompt: |
    What does this print?

    ```python
    by_length = {len(w): w for w in ["ox", "cat", "bee", "mole"]}
    print(len(by_length), by_length[3])
    ```
  text: '3 bee'
  form: cased
  hints:
    - The lengths are the keys. What happens when one comes up twice?
  solution: The keys are 2, 3 and 4. `bee` comes later than `cat`, and replaces it.

comprehensions-flatten:
  concepts: comprehensions
  difficulty: 0.9
  prompt: |
    What does this print?

    ```python
    rows = [[1, -2], [0, 4]]
    print([n if n > 0 else -n for row in rows for n in row if n != 0])
    ```
  text: '[1, 2, 4]'
  form: cased
  hints:
    - The `for`s nest from left to right.
    - The last `if` drops elements. The first chooses what to put in for those that are left.
  solution: It visits 1, −2, 0 and 4, and drops the 0. The negative number is turned positive.

comprehensions-varied-map:
  concepts: comprehensions
  difficulty: 0.25
  vary:
    a: {from: 1, to: 9}
    b: {from: 1, to: 9}
    c: {from: 1, to: 9}
    k: {from: 2, to: 6}
  prompt: |
    What does this print?

    ```python
    print([n * @{k} for n in [@{a}, @{b}, @{c}]])
    ```
  run: output
  hints:
    - The part before `for` is worked out for each value.
  solution: Each number is multiplied by @{k}, and the order is kept.

comprehensions-varied-keep:
  concepts: comprehensions
  difficulty: 0.5
  vary:
    a: {from: 1, to: 25}
    k: {from: 2, to: 3}
    d: {from: 1, to: 9}
  prompt: |
    What does this print?

    ```python
    print([n + @{d} for n in range(@{a}, @{a + 6}) if n % @{k} == 0])
    ```
  run: output
  hints:
    - The `if` looks at `n` before anything is added.
  solution: The multiples of @{k} from @{a} to @{a + 5} are kept, and then each gains @{d}.

comprehensions-varied-clash:
  concepts: comprehensions
  difficulty: 0.75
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
  where: u != w
  prompt: |
    What does this print?

    ```python
    by_length = {len(word): word for word in ["@{u}", "@{v}", "@{w}"]}
    print(len(by_length), by_length[3])
    ```
  run: output
  hints:
    - What happens when two words give the same key?
  solution: '`"@{w}"` takes the place of `"@{u}"`, since both have the key 3.'

comprehensions-write-fahrenheit:
  concepts: comprehensions
  difficulty: 0.35
  prompt: |
    Use a comprehension to print the list of temperatures in Fahrenheit. Multiply each by 9, divide
    by 5, and add 32.
  code:
    starter: |
      celsius = list(map(int, input("Celsius? ").split()))  # a list of numbers
      # Write your code here.
    model: |
      celsius = list(map(int, input("Celsius? ").split()))  # a list of numbers
      print([degrees * 9 / 5 + 32 for degrees in celsius])
    tests:
      - {input: '0 100', prints: '[32.0, 212.0]'}
      - {input: '-40', prints: '[-40.0]'}
      - {input: '5 20 5', prints: '[41.0, 68.0, 41.0]', hidden: true}
      - {input: "\n", prints: '[]', hidden: true}
  hints:
    - The shape is `[result for name in values]`.
  solution: The expression before `for` is worked out for each value.

comprehensions-write-crossword:
  concepts: comprehensions
  difficulty: 0.6
  prompt: |
    You need a word of a given length that starts with a given letter. Use a comprehension to print
    the list of those that fit.
  code:
    starter: |
      words = input("Words? ").split()  # a list of words
      length = int(input("Length? "))
      start = input("Starts with? ")
      # Write your code here.
    model: |
      words = input("Words? ").split()  # a list of words
      length = int(input("Length? "))
      start = input("Starts with? ")
      print([word for word in words if len(word) == length if word[0] == start])
    tests:
      - {input: "cat cart cot dog\n3\nc", prints: "['cat', 'cot']"}
      - {input: "ant bee\n4\na", prints: '[]'}
      - {input: "toe ate tea to\n3\nt", prints: "['toe', 'tea']", hidden: true}
      - {input: "a I an\n1\na", prints: "['a']", hidden: true}
  hints:
    - An `if` at the end of a comprehension chooses which values to keep.
  solution: Each word is kept unchanged if it passes both conditions.

comprehensions-write-secret-code:
  concepts: comprehensions
  difficulty: 0.8
  prompt: |
    `code` gives the symbol for each letter. Use a comprehension to turn it round into a dictionary
    from symbols to letters. Use another to print the message as a list of letters, leaving out any
    symbol that is not in the code.
  form: all-or-nothing
  code:
    starter: |
      code = dict(zip(input("Letters? "), input("Symbols? ")))  # such as {"a": "1", "b": "2"}
      message = input("Message? ")
      # Write your code here.
    model: |
      code = dict(zip(input("Letters? "), input("Symbols? ")))  # such as {"a": "1", "b": "2"}
      message = input("Message? ")
      letters = {symbol: letter for letter, symbol in code.items()}
      print([letters[symbol] for symbol in message if symbol in letters])
    tests:
      - {input: "abc\n123\n312", prints: "['c', 'a', 'b']"}
      - {input: "no\n+=\n+?==", prints: "['n', 'o', 'o']"}
      - {input: "abc\nbca\nabc", prints: "['c', 'a', 'b']", hidden: true}
      - {input: "x\n1\nxx", prints: '[]', hidden: true}
  hints:
    - Loop over `code.items()`, and write each pair the other way round.
  solution: Swapping keys and values makes the reverse look-up, and the `if` avoids a `KeyError`.
