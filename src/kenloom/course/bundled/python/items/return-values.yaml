return-values-use:
  concepts: return-values
  difficulty: 0.15
  prompt: |
    What does this print?

    ```python
    def triple(n):
        return n * 3


    print(triple(4) + 1)
    ```
  text: '13'
  form: cased
  hints:
    - Replace the call by what it returns.
  solution: '`triple(4)` is 12, and one more is 13.'

return-values-no-return:
  concepts: return-values
  difficulty: 0.35
  prompt: |
    What does this print?

    ```python
    def add(a, b):
        print(a + b, end=" ")


    total = add(2, 3)
    print(total)
    ```
  text: '5 None'
  form: cased
  bugs:
    print-returns: '5 5'
  hints:
    - What does a function give back if it has no `return`?
  solution: The call prints 5, but returns `None`, and that is what `total` gets.

return-values-unseen:
  concepts: return-values
  difficulty: 0.4
  prompt: |
    What does this print?

    ```python
    def square(n):
        return n * n


    square(3)
    print(square(4))
    ```
  text: '16'
  form: cased
  bugs:
    print-returns: '9 16'
  hints:
    - Does returning a value show it?
  solution: >-
    The first call returns 9, and nothing is done with it. Only the second result is printed.

return-values-which-body:
  concepts: return-values
  difficulty: 0.45
  prompt: |
    What goes in the gap, to give the output below?

    ```python
    def half(n):
        ____


    print(half(10) + 1)
    ```

    ```output
    6
    ```
  choices:
    - '`print(n // 2)`'
    - '`n = n // 2`'
    - '`return n // 2`'
    - '`return print(n // 2)`'
    - '`n // 2`'
  answer: '`return n // 2`'
  bugs:
    print-returns: ['`print(n // 2)`', '`return print(n // 2)`']
  hints:
    - The caller needs a number to add 1 to.
  solution: >-
    Only `return n // 2` hands the number back. With each of the others the call is worth `None`.

return-values-print-the-call:
  concepts: return-values
  difficulty: 0.5
  prompt: |
    What does this print?

    ```python
    def hello():
        print("hi", end=" ")


    print(hello())
    ```
  text: hi None
  form: cased
  bugs:
    print-returns: [hi hi, hi]
  hints:
    - There are two calls to `print`. What is the outer one given?
  solution: The function prints `hi` and returns `None`, which the outer `print` then shows.

return-values-compare:
  concepts: return-values
  difficulty: 0.6
  prompt: |
    What does this print?

    ```python
    def seven():
        print(7, end=" ")


    if seven() == 7:
        print("lucky")
    else:
        print("unlucky")
    ```
  text: '7 unlucky'
  form: cased
  bugs:
    print-returns: ['7 lucky', lucky]
  hints:
    - The call runs first, and prints. What value is then compared with 7?
  solution: '`seven()` shows a 7 but is worth `None`, which does not equal 7.'

return-values-too-soon:
  concepts: return-values
  difficulty: 0.7
  prompt: |
    What does this print?

    ```python
    def total(numbers):
        result = 0
        for n in numbers:
            result += n
            return result


    print(total([4, 5, 6]))
    ```
  text: '4'
  form: cased
  hints:
    - Look at the indentation of the `return`.
  solution: It is inside the loop, so the function ends on the first pass.

return-values-one-path:
  concepts: return-values
  difficulty: 0.85
  prompt: |
    What does this print?

    ```python
    def size(n):
        if n > 9:
            return "big"
        print("small", end=" ")


    a = size(20)
    b = size(2)
    print(a, b)
    ```
  text: small big None
  form: cased
  bugs:
    print-returns: [small big small, big small big small]
  hints:
    - Follow each call separately, noting what it prints and what it returns.
    - The last line runs after both calls.
  solution: >-
    The first call returns `"big"` silently. The second prints `small` and returns `None`. Then both
    results are printed.

return-values-varied-nest:
  concepts: return-values
  difficulty: 0.25
  vary:
    a: {from: 1, to: 9}
    k: {from: 2, to: 4}
    b: {from: 1, to: 9}
  prompt: |
    What does this print?

    ```python
    def grow(n):
        return n * @{k} + @{b}


    print(grow(grow(@{a})))
    ```
  run: output
  hints:
    - Replace the inner call with its value first.
  solution: The inner call gives @{a * k + b}, which goes into the outer one.

return-values-varied-no-return:
  concepts: return-values
  difficulty: 0.5
  vary:
    a: {from: 2, to: 30}
    k: {from: 2, to: 9}
  prompt: |
    What does this print?

    ```python
    def add(n):
        print(n + @{k}, end=" ")


    result = add(@{a})
    print(result)
    ```
  run: output
  bugs:
    print-returns: '@{a + k} @{a + k}'
  hints:
    - Does the function return anything?
  solution: It prints @{a + k}, and returns `None`.

return-values-varied-early-exit:
  concepts: return-values
  difficulty: 0.7
  vary:
    a: {from: 1, to: 9}
    b: {from: 5, to: 15}
    c: {from: 10, to: 20}
    k: {from: 4, to: 12}
  prompt: |
    What does this print?

    ```python
    def gather(numbers):
        total = 0
        for n in numbers:
            total += n
            if n > @{k}:
                return total
        return -1


    print(gather([@{a}, @{b}, @{c}]))
    ```
  run: output
  hints:
    - '`return` ends the whole call, loop and all.'
  solution: >-
    The total stops growing at the first number above @{k}. Only if there is none does the last line
    run.

return-values-repair-postage:
  concepts: return-values
  difficulty: 0.35
  prompt: |
    `postage` shows the right number, and yet `total` crashes. Repair `postage`, so that its callers
    can use its answer.
  form: all-or-nothing
  code:
    starter: |
      def postage(kilos):
          print(3 + 2 * kilos)


      def total(price, kilos):
          return price + postage(kilos)
    model: |
      def postage(kilos):
          return 3 + 2 * kilos


      def total(price, kilos):
          return price + postage(kilos)
    tests:
      - {call: postage(2), gives: '7', bugs: {print-returns: 'None'}}
      - {call: 'total(20, 1)', gives: '25'}
      - {call: postage(0), gives: '3', hidden: true}
      - {call: 'total(5, 10)', gives: '28', hidden: true}
  hints:
    - What is a call worth if it reaches no `return`?
  solution: '`print` shows a value to a person. `return` hands it to the caller.'

return-values-write-league-points:
  concepts: return-values
  difficulty: 0.55
  prompt: |
    Write `points(results)`, which returns a team's points from a string of results. A `W` is worth
    3, a `D` is worth 1, and an `L` nothing.
  form: all-or-nothing
  code:
    starter: |
      def points(results):
          ...
    model: |
      def points(results):
          total = 0
          for result in results:
              if result == "W":
                  total += 3
              if result == "D":
                  total += 1
          return total
    tests:
      - {call: points("WWDL"), gives: '7', bugs: {print-returns: 'None'}}
      - {call: points("LL"), gives: '0'}
      - {call: points(""), gives: '0', hidden: true}
      - {call: points("DDDW"), gives: '6', hidden: true}
  hints:
    - Build up a total, and return it after the loop.
  solution: A `return` inside the loop would end the call at the first result.

return-values-write-brackets:
  concepts: return-values
  difficulty: 0.8
  prompt: |
    Write `balanced(text)`, which returns whether every `(` is closed by a later `)`, and every `)`
    closes something. Other characters do not matter.
  form: all-or-nothing
  code:
    starter: |
      def balanced(text):
          ...
    model: |
      def balanced(text):
          depth = 0
          for character in text:
              if character == "(":
                  depth += 1
              if character == ")":
                  depth -= 1
              if depth < 0:
                  return False
          return depth == 0
    tests:
      - {call: balanced("(1 + (2 * 3))"), gives: 'True', bugs: {print-returns: 'None'}}
      - {call: balanced("(()"), gives: 'False'}
      - {call: balanced(")("), gives: 'False', hidden: true}
      - {call: balanced(""), gives: 'True', hidden: true}
      - {call: balanced("()()"), gives: 'True', hidden: true}
      - {call: balanced("())(()"), gives: 'False', hidden: true}
  hints:
    - Count how many brackets are open as you go.
    - You can return `False` as soon as that count is below zero, but `True` only at the end.
  solution: An early `return` deals with a stray `)`, and the last line with one that is missing.
