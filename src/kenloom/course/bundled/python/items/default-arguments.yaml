default-arguments-left-out:
  concepts: default-arguments
  difficulty: 0.2
  prompt: |
    What does this print?

    ```python
    def power(base, exponent=2):
        return base**exponent


    print(power(3), power(2, 3))
    ```
  text: '9 8'
  form: cased
  hints:
    - The default is used only when the argument is left out.
  solution: The first call is 3 squared. The second supplies its own exponent, and is 2 cubed.

default-arguments-by-name:
  concepts: default-arguments
  difficulty: 0.35
  prompt: |
    What does this print?

    ```python
    def minus(a, b):
        return a - b


    print(minus(b=1, a=10))
    ```
  text: '9'
  form: cased
  hints:
    - Keyword arguments go by name, whatever their order.
  solution: '`a` is 10 and `b` is 1.'

default-arguments-skip-one:
  concepts: default-arguments
  difficulty: 0.45
  prompt: |
    Put one word, number or operator in the blank, to give the output below.

    ```python
    def box(width=1, height=2, depth=3):
        print(width, height, depth)


    box(5, [[1]]=9)
    ```

    ```output
    5 2 9
    ```
  blanks:
    1: {text: depth, form: cased}
  hints:
    - Which parameter ended up as 9?
  solution: Naming `depth` lets the call skip `height`, which keeps its default.

default-arguments-valid-calls:
  concepts: default-arguments
  difficulty: 0.6
  prompt: |
    Tick everything that can go in the gap to give the output below.

    ```python
    def add(a, b=2, c=3):
        return a + b + c


    print(____)
    ```

    ```output
    6
    ```
  choices:
    - '`add(1)`'
    - '`add(b=1, c=5)`'
    - '`add(c=1, a=3)`'
    - '`add(1, a=1)`'
    - '`add(0, 3)`'
    - '`add(a=1, 2)`'
  answer: ['`add(1)`', '`add(c=1, a=3)`', '`add(0, 3)`']
  hints:
    - Every parameter needs exactly one value, and plain arguments must come first.
  solution: >-
    The sums are 1 + 2 + 3, 3 + 2 + 1 and 0 + 3 + 3. Of the rest, one gives `a` no value, one gives
    it two, and one puts a keyword first.

default-arguments-made-once:
  concepts: default-arguments
  difficulty: 0.75
  prompt: |
    What does this print?

    ```python
    rate = 2


    def cost(n, each=rate):
        return n * each


    rate = 10
    print(cost(3))
    ```
  text: '6'
  form: cased
  bugs:
    live-formula: '30'
  hints:
    - When is a default worked out?
  solution: The default was fixed at 2 when the `def` ran.

default-arguments-shared-default:
  concepts: default-arguments
  difficulty: 0.9
  prompt: |
    What does this print?

    ```python
    def collect(x, bag=[]):
        bag.append(x)
        return len(bag)


    print(collect(1), collect(2), collect(3, []), collect(4))
    ```
  text: '1 2 1 3'
  form: cased
  hints:
    - There is only one default list.
    - Which call does not use it?
  solution: >-
    The first, second and fourth calls all append to the same default list. The third brings a fresh
    one.

default-arguments-varied-left-out:
  concepts: default-arguments
  difficulty: 0.25
  vary:
    a: {from: 2, to: 12}
    k: {from: 2, to: 5}
    b: {from: 6, to: 10}
  prompt: |
    What does this print?

    ```python
    def scale(n, by=@{k}):
        return n * by


    print(scale(@{a}), scale(@{a}, @{b}))
    ```
  run: output
  hints:
    - The default is used only when the argument is left out.
  solution: '`by` is @{k} in the first call, and @{b} in the second.'

default-arguments-varied-by-name:
  concepts: default-arguments
  difficulty: 0.5
  vary:
    a: {from: 1, to: 9}
    b: {from: 1, to: 9}
    c: {from: 1, to: 9}
    d: {from: 1, to: 9}
  where: c != d
  prompt: |
    What does this print?

    ```python
    def code(x, y=@{a}, z=@{b}):
        return 100 * x + 10 * y + z


    print(code(@{c}, z=@{d}), code(y=@{c}, x=@{d}))
    ```
  run: output
  hints:
    - A named argument goes to that parameter, wherever it stands.
  solution: The first call leaves `y` at @{a}, and the second leaves `z` at @{b}.

default-arguments-varied-lingering:
  concepts: default-arguments
  difficulty: 0.8
  vary:
    a: {from: 1, to: 9}
    b: {from: 10, to: 19}
    c: {from: 20, to: 29}
  prompt: |
    What does this print?

    ```python
    def total(n, seen=[]):
        seen.append(n)
        return sum(seen)


    print(total(@{a}), total(@{b}, []), total(@{c}))
    ```
  run: output
  hints:
    - The default list is made once.
  solution: The first and third calls share the default list. The second brings its own.

default-arguments-write-greeting:
  concepts: default-arguments
  difficulty: 0.35
  prompt: |
    Write `greet`, which takes a `name`, a `greeting` that is `"Hello"` unless given, and a `mark`
    that is `"!"` unless given. It returns text such as `Hello, Ada!`
  code:
    starter: |
      def greet(name):
          ...
    model: |
      def greet(name, greeting="Hello", mark="!"):
          return greeting + ", " + name + mark
    tests:
      - {call: greet("Ada"), gives: "'Hello, Ada!'", bugs: {print-returns: 'None'}}
      - {call: 'greet("Bo", mark="?")', gives: "'Hello, Bo?'"}
      - {call: 'greet("Cy", "Hi")', gives: "'Hi, Cy!'", hidden: true}
      - {call: 'greet(mark="", greeting="Bye", name="Di")', gives: "'Bye, Di'", hidden: true}
  hints:
    - A default goes in the `def` line, as `parameter=value`.
  solution: A caller can leave out either default, or name just the one that they want.

default-arguments-write-shorten:
  concepts: default-arguments
  difficulty: 0.6
  prompt: |
    Write `shorten`, which takes `text`, a `width` of 10 by default, and an `ending` of `"..."` by
    default. Text that fits the width is returned whole. Longer text is cut so that, with the
    ending, it is exactly that wide.
  form: all-or-nothing
  code:
    starter: |
      def shorten(text):
          ...
    model: |
      def shorten(text, width=10, ending="..."):
          if len(text) <= width:
              return text
          return text[: width - len(ending)] + ending
    tests:
      - {call: shorten("Once upon a time"), gives: "'Once up...'"}
      - {call: shorten("Tiny"), gives: "'Tiny'"}
      - {call: shorten("0123456789"), gives: "'0123456789'", hidden: true}
      - {call: 'shorten("abcdefgh", 5)', gives: "'ab...'", hidden: true}
      - {call: 'shorten("abcdefgh", ending="~", width=4)', gives: "'abc~'", hidden: true}
      - {call: 'shorten("0123456789x", ending="")', gives: "'0123456789'", hidden: true}
  hints:
    - The ending takes up some of the width, and is not always three characters long.
  solution: Deal with text that fits first. Then slice, leaving room for the ending.

default-arguments-repair-pizza:
  concepts: default-arguments
  difficulty: 0.85
  prompt: |
    Each new pizza should start plain, but customers keep getting other people's toppings. Repair
    it. When a list is passed, the topping should still be added to that very list.
  form: all-or-nothing
  code:
    starter: |
      def add_topping(topping, pizza=[]):
          pizza.append(topping)
          return pizza
    model: |
      def add_topping(topping, pizza=None):
          if pizza is None:
              pizza = []
          pizza.append(topping)
          return pizza
    tests:
      - call: |
          add_topping("ham")
          add_topping("egg")
        gives: "['egg']"
      - {call: 'add_topping("egg", ["ham"])', gives: "['ham', 'egg']"}
      - call: |
          mine = []
          add_topping("corn", mine)
          mine
        gives: "['corn']"
        hidden: true
      - {call: 'add_topping("a"), add_topping("b")', gives: "(['a'], ['b'])", hidden: true}
  hints:
    - A default is made once, when the `def` runs.
    - Use `None` as the default. An empty list that was passed in is not the same as none.
  solution: >-
    Testing `is None` makes a fresh list for each call, and respects an empty one from the caller.
