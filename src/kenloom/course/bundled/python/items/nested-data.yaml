nested-data-varied-record:
  concepts: nested-data
  difficulty: 0.2
  vary:
    v: [Ada, Bo, Cy, Dev, Eli, Femi, Gus, Hana, Ivo, Mei]
    w: [Ada, Bo, Cy, Dev, Eli, Femi, Gus, Hana, Ivo, Mei]
    a: {from: 5, to: 20}
    b: {from: 21, to: 60}
    i: {from: 0, to: 1}
  where: v != w
  prompt: |
    What does this print?

    ```python
    people = [{"name": "@{v}", "age": @{a}}, {"name": "@{w}", "age": @{b}}]
    print(people[@{i}]["age"], people[-1]["name"])
    ```
  run: output
  hints:
    - Take the brackets one at a time, from the left.
  solution: The index picks a dictionary from the list, and the key picks a value from that.

nested-data-varied-marks:
  concepts: nested-data
  difficulty: 0.45
  vary:
    a: {from: 1, to: 9}
    b: {from: 1, to: 9}
    c: {from: 1, to: 9}
    d: {from: 1, to: 9}
  prompt: |
    What does this print?

    ```python
    marks = {"art": [@{a}, @{b}], "maths": [@{c}]}
    marks["maths"].append(@{d})
    print(len(marks), sum(marks["maths"]), marks["art"][-1])
    ```
  run: output
  hints:
    - '`marks["maths"]` is an ordinary list.'
  solution: The list under maths gains @{d}. The dictionary still has two keys.

nested-data-varied-reach-in:
  concepts: nested-data
  difficulty: 0.7
  vary:
    a: {from: 1, to: 20}
    b: {from: 1, to: 20}
    k: {from: 2, to: 9}
  prompt: |
    What does this print?

    ```python
    shelf = [{"left": @{a}}, {"left": @{b}}]
    first = shelf[0]
    first["left"] += @{k}
    print(shelf[0]["left"] + shelf[1]["left"])
    ```
  run: output
  bugs:
    assignment-copies: '@{a + b}'
  hints:
    - Does line 2 copy the dictionary?
  solution: '`first` is the very dictionary that is in the list, so the list sees the change.'

nested-data-two-steps:
  concepts: nested-data
  difficulty: 0.15
  prompt: |
    What does this print?

    ```python
    book = {"title": "Emma", "tags": ["old", "funny"]}
    print(book["tags"][1])
    ```
  text: funny
  form: cased
  bugs:
    counts-from-one: old
  hints:
    - What is `book["tags"]`?
  solution: The key gives the list, and index 1 is its second element.

nested-data-grouping:
  concepts: nested-data
  difficulty: 0.55
  prompt: |
    What does this print?

    ```python
    groups = {}
    for word in ["ant", "bee", "ape"]:
        if word[0] not in groups:
            groups[word[0]] = []
        groups[word[0]].append(word)
    print(len(groups), groups["a"][-1])
    ```
  text: '2 ape'
  form: cased
  hints:
    - A new list is made only for a letter that has none yet.
  solution: Ant and ape share the list under a, and bee has its own.

nested-data-one-list-twice:
  concepts: nested-data
  difficulty: 0.8
  prompt: |
    What does this print?

    ```python
    empty = []
    teams = {"red": empty, "blue": empty}
    teams["red"].append("Al")
    print(len(teams["blue"]))
    ```
  text: '1'
  form: cased
  bugs:
    assignment-copies: '0'
  hints:
    - How many lists are made?
  solution: Both keys lead to one list.

nested-data-write-menu:
  concepts: nested-data
  difficulty: 0.35
  prompt: |
    Print the name of each dish that costs no more than the budget, on its own line.
  form: all-or-nothing
  code:
    starter: |
      menu = [
          {"name": "soup", "price": 5},
          {"name": "curry", "price": 11},
          {"name": "salad", "price": 8},
      ]
      budget = int(input("Budget? "))
      # Write your code here.
    model: |
      menu = [
          {"name": "soup", "price": 5},
          {"name": "curry", "price": 11},
          {"name": "salad", "price": 8},
      ]
      budget = int(input("Budget? "))
      for dish in menu:
          if dish["price"] <= budget:
              print(dish["name"])
    tests:
      - {input: '9', prints: "soup\nsalad"}
      - {input: '20', prints: "soup\ncurry\nsalad"}
      - {input: '5', prints: soup, hidden: true}
      - {input: '4', prints: '', hidden: true}
  hints:
    - Each pass of a loop over `menu` gives you one dictionary.
  solution: Loop over the records, and look up the fields of each.

nested-data-repair-pick-teams:
  concepts: nested-data
  difficulty: 0.6
  prompt: |
    Players should be dealt in turn to the red and blue teams, but everyone ends up in both. Repair
    it.
  form: all-or-nothing
  code:
    starter: |
      players = input("Players? ").split()  # a list of names
      colours = ["red", "blue"]
      nobody = []
      teams = {}
      for colour in colours:
          teams[colour] = nobody
      for i, player in enumerate(players):
          teams[colours[i % 2]].append(player)
      print(teams)
    model: |
      players = input("Players? ").split()  # a list of names
      colours = ["red", "blue"]
      teams = {}
      for colour in colours:
          teams[colour] = []
      for i, player in enumerate(players):
          teams[colours[i % 2]].append(player)
      print(teams)
    tests:
      - input: Al Bo Cy
        prints: "{'red': ['Al', 'Cy'], 'blue': ['Bo']}"
        bugs: {assignment-copies: "{'red': ['Al', 'Bo', 'Cy'], 'blue': ['Al', 'Bo', 'Cy']}"}
      - {input: Di, prints: "{'red': ['Di'], 'blue': []}"}
      - {input: A B C D, prints: "{'red': ['A', 'C'], 'blue': ['B', 'D']}", hidden: true}
  hints:
    - How many empty lists are made?
  solution: Each key needs a new list of its own.

nested-data-write-book-index:
  concepts: nested-data
  difficulty: 0.85
  prompt: |
    Make the index of a book. Each page is a list of words, and pages count from 1. Print a
    dictionary from each word, in order of first appearance, to the list of its pages, with no page
    twice.
  code:
    starter: |
      pages = [page.split() for page in input("Pages? ").split("/")]  # a list of lists
      # Write your code here.
    model: |
      pages = [page.split() for page in input("Pages? ").split("/")]  # a list of lists
      index = {}
      for number, page in enumerate(pages, 1):
          for word in page:
              if word not in index:
                  index[word] = []
              if number not in index[word]:
                  index[word].append(number)
      print(index)
    tests:
      - input: owl cat / cat
        prints: "{'owl': [1], 'cat': [1, 2]}"
        bugs: {counts-from-one: "{'owl': [0], 'cat': [0, 1]}"}
      - {input: ant ant / bee / ant, prints: "{'ant': [1, 3], 'bee': [2]}"}
      - {input: '/ fox', prints: "{'fox': [2]}", hidden: true}
      - {input: b a b / a b, prints: "{'b': [1, 2], 'a': [1, 2]}", hidden: true}
  hints:
    - Loop over the pages with their numbers, and then over each page's words.
    - A word needs an empty list the first time that you meet it.
  solution: This is grouping, with one more check to keep a page from being listed twice.
