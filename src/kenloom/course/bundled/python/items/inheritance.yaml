inheritance-varied-override:
  concepts: inheritance
  difficulty: 0.25
  vary:
    a: {from: 2, to: 9}
    b: {from: 10, to: 30}
    c: {from: 31, to: 60}
  prompt: |
    What does this print?

    ```python
    class Ticket:
        def price(self):
            return @{b}

        def fee(self):
            return @{a}


    class FirstClass(Ticket):
        def price(self):
            return @{c}


    seat = FirstClass()
    print(seat.price(), seat.fee())
    ```
  run: output
  hints:
    - Python looks in the object's own class first, and then in its parent.
  solution: '`price` is overridden, and `fee` is inherited.'

inheritance-varied-super:
  concepts: inheritance
  difficulty: 0.5
  vary:
    a: {from: 2, to: 20}
    b: {from: 2, to: 9}
    k: {from: 2, to: 4}
  prompt: |
    What does this print?

    ```python
    class Monster:
        def __init__(self, power):
            self.power = power + @{b}


    class Boss(Monster):
        def __init__(self, power):
            super().__init__(power * @{k})
            self.power += 1


    print(Boss(@{a}).power)
    ```
  run: output
  hints:
    - "`super().__init__` runs the parent's set-up on the same object."
  solution: The parent gets @{a * k}, and stores @{a * k + b}. The child then adds 1.

inheritance-varied-which-self:
  concepts: inheritance
  difficulty: 0.75
  vary:
    a: {from: 2, to: 5}
    b: {from: 6, to: 9}
    n: {from: 2, to: 12}
  prompt: |
    What does this print?

    ```python
    class Worker:
        def rate(self):
            return @{a}

        def pay(self, hours):
            return hours * self.rate()


    class Expert(Worker):
        def rate(self):
            return @{b}


    print(Worker().pay(@{n}), Expert().pay(@{n}))
    ```
  run: output
  hints:
    - Inside `pay`, what kind of object is `self`?
  solution: "`self.rate()` is looked up from the object's own class, even in an inherited method."

inheritance-inherited:
  concepts: inheritance
  difficulty: 0.15
  prompt: |
    What does this print?

    ```python
    class Animal:
        def speak(self):
            return "hello"


    class Parrot(Animal):
        pass


    print(Parrot().speak())
    ```
  text: hello
  form: cased
  hints:
    - '`Parrot` has no methods of its own. Where does Python look next?'
  solution: It inherits `speak` from `Animal`.

inheritance-is-a:
  concepts: inheritance
  difficulty: 0.45
  prompt: |
    What does this print?

    ```python
    class Shape:
        pass


    class Circle(Shape):
        pass


    print(isinstance(Circle(), Shape), isinstance(Shape(), Circle))
    ```
  text: True False
  form: cased
  hints:
    - Is every circle a shape? Is every shape a circle?
  solution: An object belongs to its class and to that class's parents, but not to its children.

inheritance-no-super:
  concepts: inheritance
  difficulty: 0.8
  prompt: |
    What does this print?

    ```python
    class Pet:
        lives = 1

        def __init__(self):
            self.lives = 3


    class Cat(Pet):
        def __init__(self):
            self.naps = 12


    print(Cat().lives, Pet().lives)
    ```
  text: '1 3'
  form: cased
  hints:
    - Does the parent's `__init__` run for a cat?
  solution: >-
    `Cat` overrides `__init__` and never calls `super`, so a cat has only the class's value of
    `lives`.

inheritance-write-duck:
  concepts: inheritance
  difficulty: 0.35
  prompt: |
    Add a class `Duck` that inherits from `Animal`, and overrides only `noise`, to return `"quack"`.
  form: all-or-nothing
  code:
    starter: |
      class Animal:
          def __init__(self, name):
              self.name = name

          def noise(self):
              return "nothing"

          def speak(self):
              return self.name + " says " + self.noise()
    model: |
      class Animal:
          def __init__(self, name):
              self.name = name

          def noise(self):
              return "nothing"

          def speak(self):
              return self.name + " says " + self.noise()


      class Duck(Animal):
          def noise(self):
              return "quack"
    tests:
      - {call: Duck("Dora").speak(), gives: "'Dora says quack'"}
      - {call: Animal("Sid").speak(), gives: "'Sid says nothing'"}
      - {call: 'isinstance(Duck("Al"), Animal)', gives: 'True', hidden: true}
      - {call: Duck("Al").noise(), gives: "'quack'", hidden: true}
  hints:
    - Start with `class Duck(Animal):`. It needs no `__init__` of its own.
  solution: The inherited `speak` calls `self.noise()`, which for a duck is the new one.

inheritance-repair-knight:
  concepts: inheritance
  difficulty: 0.6
  prompt: |
    A knight is a player whose armour takes some damage off each hit, though a hit never heals. This
    one crashes, and once that is mended, crashes again. Repair `Knight`.
  form: all-or-nothing
  code:
    starter: |
      class Player:
          def __init__(self, name):
              self.name = name
              self.health = 20

          def hit(self, damage):
              self.health -= damage


      class Knight(Player):
          def __init__(self, name, armour):
              self.armour = armour

          def hit(self, damage):
              self.hit(max(0, damage - self.armour))
    model: |
      class Player:
          def __init__(self, name):
              self.name = name
              self.health = 20

          def hit(self, damage):
              self.health -= damage


      class Knight(Player):
          def __init__(self, name, armour):
              super().__init__(name)
              self.armour = armour

          def hit(self, damage):
              super().hit(max(0, damage - self.armour))
    tests:
      - call: |
          k = Knight("Kay", 2)
          k.name, k.health
        gives: "('Kay', 20)"
      - call: |
          k = Knight("Kay", 2)
          k.hit(7)
          k.health
        gives: '15'
      - call: |
          k = Knight("Bors", 5)
          k.hit(1)
          k.health
        gives: '20'
        hidden: true
      - call: |
          p = Player("Al")
          p.hit(7)
          p.health
        gives: '13'
        hidden: true
  hints:
    - Who sets up a knight's `name` and `health`?
    - Inside `Knight.hit`, which method is `self.hit`?
  solution: >-
    Both methods must reach the parent's through `super()`. With `self`, `hit` calls itself for
    ever.

inheritance-write-locked-door:
  concepts: inheritance
  difficulty: 0.85
  prompt: |
    Add `LockedDoor`, a kind of `Door` that is made with a colour and a code. Its `push` returns
    `"locked"` and does nothing, until `unlock` has been called with the right code. From then on it
    works as a `Door` does, whatever is tried later.
  code:
    starter: |
      class Door:
          def __init__(self, colour):
              self.colour = colour
              self.is_open = False

          def push(self):
              self.is_open = True
              return "the " + self.colour + " door opens"
    model: |
      class Door:
          def __init__(self, colour):
              self.colour = colour
              self.is_open = False

          def push(self):
              self.is_open = True
              return "the " + self.colour + " door opens"


      class LockedDoor(Door):
          def __init__(self, colour, code):
              super().__init__(colour)
              self.code = code
              self.locked = True

          def unlock(self, code):
              if code == self.code:
                  self.locked = False

          def push(self):
              if self.locked:
                  return "locked"
              return super().push()
    tests:
      - call: |
          d = LockedDoor("red", 42)
          d.push(), d.is_open
        gives: "('locked', False)"
      - call: |
          d = LockedDoor("red", 42)
          d.unlock(42)
          d.push(), d.is_open
        gives: "('the red door opens', True)"
      - call: |
          d = LockedDoor("blue", 7)
          d.unlock(42)
          d.push()
        gives: "'locked'"
        hidden: true
      - call: |
          d = LockedDoor("blue", 7)
          d.unlock(7)
          d.unlock(1)
          d.push(), isinstance(d, Door)
        gives: "('the blue door opens', True)"
        hidden: true
  hints:
    - Call `super().__init__` first, and then add the attributes that a lock needs.
    - When it is unlocked, return what the parent's `push` returns.
  solution: The child adds state and one method, and guards the parent's method without copying it.
