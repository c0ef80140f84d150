scope-same-name:
  concepts: scope
  difficulty: 0.25
  prompt: |
    What does this print?

    ```python
    def reset():
        score = 0


    score = 50
    reset()
    print(score)
    ```
  text: '50'
  form: cased
  bugs:
    locals-leak: '0'
  hints:
    - Is the `score` inside the function the same variable as the one outside?
  solution: Assigning inside the function makes a local `score`. The global one is untouched.

scope-parameter:
  concepts: scope
  difficulty: 0.35
  prompt: |
    What does this print?

    ```python
    def grow(n):
        n = n + 1
        print(n, end=" ")


    n = 7
    grow(n)
    print(n)
    ```
  text: '8 7'
  form: cased
  bugs:
    locals-leak: '8 8'
  hints:
    - A parameter is a local variable.
  solution: The call's own `n` becomes 8. The caller's is still 7.

scope-gone:
  concepts: scope
  difficulty: 0.4
  prompt: |
    Which error stops this program? Type its name.

    ```python
    def measure():
        length = 12


    measure()
    print(length)
    ```
  text: [NameError, Name Error, 'NameError:*']
  form: wildcard
  hints:
    - How long does a local variable last?
  solution: '`length` vanished when the call ended, so outside there is no such name.'

scope-dropped-result:
  concepts: scope
  difficulty: 0.5
  prompt: |
    What does this print?

    ```python
    def double(x):
        x = x * 2
        return x


    x = 3
    double(x)
    y = double(x)
    print(x, y)
    ```
  text: '3 6'
  form: cased
  bugs:
    locals-leak: '12 12'
  hints:
    - Is the global `x` ever assigned again?
  solution: >-
    Both calls are given 3 and return 6. The first result is dropped, and the second becomes `y`.

scope-fresh-frame:
  concepts: scope
  difficulty: 0.55
  prompt: |
    What does this print?

    ```python
    def visit(count):
        count += 1
        return count


    count = 0
    print(visit(count), visit(count), count)
    ```
  text: '1 1 0'
  form: cased
  bugs:
    locals-leak: '1 2 2'
  hints:
    - What argument does the second call get?
  solution: Each call starts from the global 0, and adds to its own local. The global never changes.

scope-shared-list:
  concepts: scope
  difficulty: 0.65
  prompt: |
    What does this print?

    ```python
    def add_one(values):
        values.append(1)


    data = [9]
    add_one(data)
    print(data)
    ```
  text: '[9, 1]'
  form: cased
  bugs:
    assignment-copies: '[9]'
  hints:
    - Is the function moving a name, or changing an object?
  solution: '`values` is another name for the caller''s list, and `append` changes that list.'

scope-two-frames:
  concepts: scope
  difficulty: 0.7
  prompt: |
    What does this print?

    ```python
    def inner():
        x = 1


    def outer():
        x = 2
        inner()
        return x


    x = 3
    print(outer(), x)
    ```
  text: '2 3'
  form: cased
  bugs:
    locals-leak: '1 1'
  hints:
    - There are three variables called `x`.
  solution: Each function assigns only its own `x`. `outer` returns its 2, and the global stays 3.

scope-change-then-move:
  concepts: scope
  difficulty: 0.85
  prompt: |
    What does this print?

    ```python
    def update(items, n):
        items.append(n)
        n = 0
        items = [n]


    items = [1]
    n = 2
    update(items, n)
    print(items, n)
    ```
  text: '[1, 2] 2'
  form: cased
  bugs:
    locals-leak: '[0] 0'
    assignment-copies: '[1] 2'
  hints:
    - One line changes a shared object. The other two only move local names.
  solution: >-
    `append` puts 2 into the caller's list. The two assignments affect only the call's frame.

scope-varied-own-copy:
  concepts: scope
  difficulty: 0.25
  vary:
    a: {from: 10, to: 50}
    k: {from: 2, to: 9}
  prompt: |
    What does this print?

    ```python
    def spend(coins):
        coins -= @{k}
        return coins


    coins = @{a}
    print(spend(coins), coins)
    ```
  run: output
  bugs:
    locals-leak: '@{a - k} @{a - k}'
  hints:
    - There are two variables called `coins`.
  solution: The function changes only its own.

scope-varied-read-late:
  concepts: scope
  difficulty: 0.55
  vary:
    a: {from: 2, to: 5}
    b: {from: 6, to: 9}
    n: {from: 2, to: 12}
  prompt: |
    What does this print?

    ```python
    rate = @{a}


    def cost(n):
        return n * rate


    rate = @{b}
    print(cost(@{n}))
    ```
  run: output
  hints:
    - When does the function look `rate` up?
  solution: It reads the global when it is called, and by then that is @{b}.

scope-varied-change-or-assign:
  concepts: scope
  difficulty: 0.75
  vary:
    a: {from: 1, to: 9}
    b: {from: 10, to: 19}
    c: {from: 20, to: 29}
  prompt: |
    What does this print?

    ```python
    def pack(bag):
        bag.append(@{b})
        bag = [@{c}]


    bag = [@{a}]
    pack(bag)
    print(bag)
    ```
  run: output
  bugs:
    locals-leak: '[@{c}]'
    assignment-copies: '[@{a}]'
  hints:
    - One line changes the list, and the other moves a local name.
  solution: The append reaches the caller's list. The assignment does not.

scope-repair-level-up:
  concepts: scope
  difficulty: 0.4
  prompt: |
    `play` should return the level after two wins, but the player never gets anywhere. Repair it,
    without `global`.
  form: all-or-nothing
  code:
    starter: |
      def level_up(level):
          level = level + 1


      def play(level):
          level_up(level)
          level_up(level)
          return level
    model: |
      def level_up(level):
          return level + 1


      def play(level):
          level = level_up(level)
          level = level_up(level)
          return level
    tests:
      - {call: play(1), gives: '3', bugs: {locals-leak: '1'}}
      - {call: level_up(7), gives: '8'}
      - {call: play(40), gives: '42', hidden: true}
      - {call: level_up(0), gives: '1', hidden: true}
  hints:
    - Each function has its own `level`. How can a value get from one to the other?
  solution: The new value goes out by `return`, and the caller assigns it.

scope-repair-empty-the-basket:
  concepts: scope
  difficulty: 0.65
  prompt: |
    `checkout` should return the total, and leave the caller's basket empty. The total is right, but
    the basket stays full. Repair it.
  form: all-or-nothing
  code:
    starter: |
      def checkout(basket):
          total = sum(basket)
          basket = []
          return total
    model: |
      def checkout(basket):
          total = 0
          for _ in range(len(basket)):
              total += basket.pop()
          return total
    tests:
      - call: |
          mine = [3, 4]
          checkout(mine)
          mine
        gives: '[]'
        bugs: {locals-leak: '[3, 4]'}
      - {call: 'checkout([3, 4])', gives: '7'}
      - call: |
          mine = [1, 2, 3, 9]
          checkout(mine), mine
        gives: '(15, [])'
        hidden: true
      - {call: 'checkout([])', gives: '0', hidden: true}
  hints:
    - '`basket = []` moves a local name. You need to change the list itself.'
  solution: A method such as `pop` or `clear` changes the list that the caller has too.

scope-write-median:
  concepts: scope
  difficulty: 0.8
  prompt: |
    Write `median(times)`, which returns the middle value in order of size, or the mean of the
    middle two. The caller's list must be left as it was.
  form: all-or-nothing
  code:
    starter: |
      def median(times):
          ...
    model: |
      def median(times):
          ordered = sorted(times)
          middle = len(ordered) // 2
          if len(ordered) % 2 == 1:
              return ordered[middle]
          return (ordered[middle - 1] + ordered[middle]) / 2
    tests:
      - {call: 'median([9, 1, 4])', gives: '4.0'}
      - call: |
          laps = [9, 1, 4]
          median(laps)
          laps
        gives: '[9, 1, 4]'
        bugs: {assignment-copies: '[1, 4, 9]'}
      - {call: 'median([8, 1, 2, 5])', gives: '3.5', hidden: true}
      - {call: 'median([7])', gives: '7.0', hidden: true}
      - {call: 'median([30, 10])', gives: '20.0', hidden: true}
  hints:
    - The parameter is the caller's own list, so `sort` would change it.
    - With an even length, the middle two are at `len // 2` and just before.
  solution: '`sorted` makes a new list, which is local to the call.'
