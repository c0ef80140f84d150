classes-attribute:
  concepts: classes
  difficulty: 0.2
  prompt: |
    What does this print?

    ```python
    class Dog:
        def __init__(self, name):
            self.name = name


    pet = Dog("Rex")
    print(pet.name)
    ```
  text: Rex
  form: cased
  hints:
    - '`__init__` runs when the object is made, with `pet`''s object as `self`.'
  solution: The argument `"Rex"` is stored as the attribute `name`.

classes-set-up:
  concepts: classes
  difficulty: 0.35
  prompt: |
    Put one word, number or operator in each blank, to give the output below.

    ```python
    class Lamp:
        def [[1]](self, watts):
            [[2]].watts = watts


    print(Lamp(40).watts)
    ```

    ```output
    40
    ```
  blanks:
    1: {text: '__init__', form: cased}
    2: {text: self, form: cased}
  hints:
    - Which method runs when an object is made? Mind its underscores.
  solution: '`__init__` sets up the new object, which it knows as `self`.'

classes-two-objects:
  concepts: classes
  difficulty: 0.45
  prompt: |
    What does this print?

    ```python
    class Counter:
        def __init__(self):
            self.n = 0

        def click(self):
            self.n += 1


    a = Counter()
    b = Counter()
    a.click()
    a.click()
    b.click()
    print(a.n, b.n)
    ```
  text: '2 1'
  form: cased
  hints:
    - Each object has its own attributes.
  solution: '`a` was clicked twice and `b` once.'

classes-alias:
  concepts: classes
  difficulty: 0.6
  prompt: |
    What does this print?

    ```python
    class Account:
        def __init__(self, balance):
            self.balance = balance


    mine = Account(50)
    yours = mine
    yours.balance -= 20
    print(mine.balance)
    ```
  text: '30'
  form: cased
  bugs:
    assignment-copies: '50'
  hints:
    - How many times is the class called?
  solution: There is one account with two names.

classes-forgot-self:
  concepts: classes
  difficulty: 0.7
  prompt: |
    What does this print?

    ```python
    class Tank:
        def __init__(self):
            self.fuel = 10

        def burn(self, amount):
            fuel = self.fuel - amount
            return fuel


    tank = Tank()
    print(tank.burn(3), tank.burn(4), tank.fuel)
    ```
  text: '7 6 10'
  form: cased
  bugs:
    locals-leak: '7 3 3'
  hints:
    - Is `self.fuel` ever assigned in `burn`?
  solution: Plain `fuel` is a local variable. The attribute stays 10, so each call starts from 10.

classes-shared:
  concepts: classes
  difficulty: 0.9
  prompt: |
    What does this print?

    ```python
    class Team:
        members = []

        def __init__(self):
            self.size = 0

        def add(self, name):
            self.members.append(name)
            self.size += 1


    red = Team()
    blue = Team()
    red.add("Al")
    red.add("Bo")
    blue.add("Cy")
    print(blue.size, len(blue.members))
    ```
  text: '1 3'
  form: cased
  hints:
    - One attribute is made for each object, and the other once, for the class.
  solution: >-
    Each team has its own `size`. But there is a single `members` list, and all three names went
    into it.

classes-varied-method:
  concepts: classes
  difficulty: 0.25
  vary:
    a: {from: 2, to: 12}
    b: {from: 2, to: 12}
  prompt: |
    What does this print?

    ```python
    class Rug:
        def __init__(self, width, length):
            self.width = width
            self.length = length

        def area(self):
            return self.width * self.length


    rug = Rug(@{a}, @{b})
    rug.width += 1
    print(rug.area())
    ```
  run: output
  hints:
    - The method reads the attributes as they are when it is called.
  solution: The width is @{a + 1} by then.

classes-varied-three-names:
  concepts: classes
  difficulty: 0.55
  vary:
    a: {from: 1, to: 20}
    b: {from: 2, to: 9}
    c: {from: 10, to: 30, step: 10}
  prompt: |
    What does this print?

    ```python
    class Jar:
        def __init__(self, coins):
            self.coins = coins

        def add(self, n):
            self.coins += n


    x = Jar(@{a})
    y = Jar(@{a})
    z = x
    z.add(@{b})
    y.add(@{c})
    print(x.coins, y.coins)
    ```
  run: output
  bugs:
    assignment-copies: '@{a} @{a + c}'
  hints:
    - How many jars are made?
  solution: There are two. `z` is another name for `x`.

classes-varied-self-or-local:
  concepts: classes
  difficulty: 0.7
  vary:
    a: {from: 20, to: 60}
    b: {from: 2, to: 9}
  prompt: |
    What does this print?

    ```python
    class Hero:
        def __init__(self):
            self.health = @{a}
            self.hits = 0

        def hurt(self, n):
            health = self.health - n
            self.hits += 1


    hero = Hero()
    hero.hurt(@{b})
    print(hero.health, hero.hits)
    ```
  run: output
  bugs:
    locals-leak: '@{a - b} 1'
  hints:
    - Which assignment has `self.` on its left?
  solution: Plain `health` is a local variable, so only `hits` changes.

classes-write-piggy-bank:
  concepts: classes
  difficulty: 0.4
  prompt: |
    Finish `PiggyBank`. A new one has `coins` of 0. `add(n)` puts more in. `smash()` returns all
    that was in it, and leaves it empty.
  code:
    starter: |
      class PiggyBank:
          def __init__(self):
              ...

          def add(self, n):
              ...

          def smash(self):
              ...
    model: |
      class PiggyBank:
          def __init__(self):
              self.coins = 0

          def add(self, n):
              self.coins += n

          def smash(self):
              saved = self.coins
              self.coins = 0
              return saved
    tests:
      - call: |
          pig = PiggyBank()
          pig.add(5)
          pig.add(2)
          pig.coins
        gives: '7'
      - call: |
          pig = PiggyBank()
          pig.add(4)
          pig.smash(), pig.coins
        gives: '(4, 0)'
        bugs: {locals-leak: '(4, 4)'}
      - call: |
          a, b = PiggyBank(), PiggyBank()
          a.add(9)
          b.coins
        gives: '0'
        hidden: true
      - call: |
          pig = PiggyBank()
          pig.add(3)
          pig.smash()
          pig.add(1)
          pig.smash()
        gives: '1'
        hidden: true
  hints:
    - Whatever must be remembered between calls goes in `self.coins`.
    - In `smash`, keep the amount in a local name before you empty the bank.
  solution: The attribute lasts as long as the object, and the local name for one call.

classes-repair-hungry-pets:
  concepts: classes
  difficulty: 0.65
  prompt: |
    Feeding a pet should lower its hunger by 3, but never below 0, and record the food in its own
    list of meals. These pets stay hungry, and remember each other's meals. Repair the class.
  form: all-or-nothing
  code:
    starter: |
      class Pet:
          meals = []

          def __init__(self, hunger):
              self.hunger = hunger

          def feed(self, food):
              hunger = max(0, self.hunger - 3)
              self.meals.append(food)
    model: |
      class Pet:
          def __init__(self, hunger):
              self.hunger = hunger
              self.meals = []

          def feed(self, food):
              self.hunger = max(0, self.hunger - 3)
              self.meals.append(food)
    tests:
      - call: |
          rex = Pet(5)
          rex.feed("egg")
          rex.hunger
        gives: '2'
        bugs: {locals-leak: '5'}
      - call: |
          rex, tib = Pet(5), Pet(5)
          rex.feed("egg")
          rex.meals, tib.meals
        gives: "(['egg'], [])"
      - call: |
          rex = Pet(4)
          rex.feed("a")
          rex.feed("b")
          rex.hunger, rex.meals
        gives: "(0, ['a', 'b'])"
        hidden: true
  hints:
    - Which assignment has no `self.`?
    - A list that is made in the class body is made once, for all pets.
  solution: >-
    Both attributes must be assigned through `self`, and the list must be made in `__init__`.

classes-write-browser:
  concepts: classes
  difficulty: 0.9
  prompt: |
    Finish `Browser`, whose `page` is the one that it is showing. `visit` goes to a new page. `back`
    and `forward` move through the history, and do nothing at its ends. A visit forgets all the
    pages that were ahead.
  code:
    starter: |
      class Browser:
          def __init__(self, page):
              ...

          def visit(self, page):
              ...

          def back(self):
              ...

          def forward(self):
              ...
    model: |
      class Browser:
          def __init__(self, page):
              self.page = page
              self.behind = []
              self.ahead = []

          def visit(self, page):
              self.behind.append(self.page)
              self.page = page
              self.ahead = []

          def back(self):
              if len(self.behind) > 0:
                  self.ahead.append(self.page)
                  self.page = self.behind.pop()

          def forward(self):
              if len(self.ahead) > 0:
                  self.behind.append(self.page)
                  self.page = self.ahead.pop()
    tests:
      - call: |
          b = Browser("home")
          b.visit("news")
          b.back()
          b.page
        gives: "'home'"
      - call: |
          b = Browser("home")
          b.visit("news")
          b.back()
          b.forward()
          b.page
        gives: "'news'"
      - call: |
          b = Browser("a")
          b.back()
          b.forward()
          b.page
        gives: "'a'"
        hidden: true
      - call: |
          b = Browser("a")
          b.visit("b")
          b.back()
          b.visit("c")
          b.forward()
          b.page
        gives: "'c'"
        hidden: true
      - call: |
          b = Browser("a")
          b.visit("b")
          b.visit("c")
          b.back()
          b.back()
          b.forward()
          b.forward()
          b.back()
          b.page
        gives: "'b'"
        hidden: true
  hints:
    - 'Keep two lists: the pages behind you, and the pages ahead.'
    - Going back puts the present page on one list, and pops the new one from the other.
  solution: The two lists are stacks, and `back` and `forward` mirror each other.
