title: Programming in Python
description: From your first line of code to classes and generators, whether or not you have programmed before.
language: en
credit: >-
  Model-written: a language model wrote this course's pages, pictures, questions, programs, tests
  and projects. Its code samples, answer keys and model answers are checked by running them in
  Python. Its difficulties are the model's estimates, and have not been measured on a class.

concepts:
  first-steps:
    description: Values, names, and programs that run straight from top to bottom.
  printing:
    description: Showing text and numbers on the screen.
    part_of: first-steps
  arithmetic:
    description: Calculating with ints and floats.
    part_of: first-steps
    requires: [printing]
  division:
    description: Exact shares, whole shares and remainders.
    part_of: first-steps
    requires: [arithmetic]
  variables:
    description: Giving names to values.
    part_of: first-steps
    requires: [arithmetic]
  strings:
    description: Joining, repeating and measuring text.
    part_of: first-steps
    requires: [variables]
  types:
    description: Telling text from numbers, and converting between them.
    part_of: first-steps
    requires: [strings, division]
  input:
    description: Asking the user a question.
    part_of: first-steps
    requires: [types]
  errors:
    title: Error messages
    description: Finding out what went wrong, and where.
    part_of: first-steps
    requires: [types]

  decisions:
    description: Programs that choose what to do.
  comparisons:
    description: Questions whose answer is True or False.
    part_of: decisions
    requires: [types]
  logic:
    title: And, or, not
    description: Combining conditions.
    part_of: decisions
    requires: [comparisons]
  if-statements:
    description: Running lines only when a condition holds.
    part_of: decisions
    requires: [comparisons]
  elif-chains:
    description: Choosing one of many ways.
    part_of: decisions
    requires: [if-statements, logic]
  truthiness:
    description: How any value can act as a condition.
    part_of: decisions
    requires: [if-statements, logic]

  text:
    title: Working with text
    description: Taking strings apart, tidying them and laying them out.
  indexing:
    description: Picking out a character by its position.
    part_of: text
    requires: [types]
  slicing:
    description: Cutting out a stretch of a sequence.
    part_of: text
    requires: [indexing]
  string-methods:
    description: Searching, replacing, splitting and joining.
    part_of: text
    requires: [indexing, if-statements]
  f-strings:
    title: F-strings
    description: Putting values into text, neatly.
    part_of: text
    requires: [types]

  loops:
    description: Doing things again and again.
  for-loops:
    description: Running a block for each value in a sequence.
    part_of: loops
    requires: [if-statements]
  range:
    title: Ranges
    description: Counting up, down and in steps.
    part_of: loops
    requires: [for-loops]
  accumulators:
    description: Building up a total, a count or a record.
    part_of: loops
    requires: [for-loops]
  while-loops:
    description: Repeating for as long as a condition holds.
    part_of: loops
    requires: [for-loops, input]
  nested-loops:
    description: Rows, columns and pairs.
    part_of: loops
    requires: [range, accumulators]

  collections:
    description: Keeping many values together.
  lists:
    description: Values in order, under one name.
    part_of: collections
    requires: [slicing, for-loops]
  list-methods:
    description: Adding, removing and sorting in place.
    part_of: collections
    requires: [lists, range]
  aliasing:
    title: Names and objects
    description: When two names share one list, and how to copy it.
    part_of: collections
    requires: [list-methods]
  tuples:
    description: Fixed bundles of values, and unpacking them.
    part_of: collections
    requires: [lists, range, errors]
  dictionaries:
    description: Looking up a value by its key.
    part_of: collections
    requires: [tuples, accumulators]
  sets:
    description: Values without repeats, and what two groups share.
    part_of: collections
    requires: [list-methods, errors]
  comprehensions:
    description: Transforming and filtering in one line.
    part_of: collections
    requires: [list-methods, dictionaries]
  nested-data:
    description: Tables of records, and values in groups.
    part_of: collections
    requires: [aliasing, dictionaries]

  functions:
    description: Naming a piece of work, so that you can use it again.
  defining-functions:
    description: Parameters, arguments and calls.
    part_of: functions
    requires: [strings]
  return-values:
    description: Handing an answer back to the caller.
    part_of: functions
    requires: [defining-functions, accumulators]
  scope:
    description: Which names a function can see and change.
    part_of: functions
    requires: [return-values, aliasing, errors]
  default-arguments:
    description: Arguments that can be left out, or passed by name.
    part_of: functions
    requires: [scope]
  recursion:
    description: Functions that call themselves.
    part_of: functions
    requires: [scope]
  sorting:
    title: Sorting with a key
    description: Ordering by any measure, by passing a function.
    part_of: functions
    requires: [return-values, list-methods, tuples, string-methods]
  searching:
    description: Finding things quickly, and counting a program's steps.
    part_of: functions
    requires: [return-values, while-loops, nested-loops, tuples]

  programs:
    title: Larger programs
    description: What it takes to write something that lasts.
  modules:
    description: Using the standard library, and your own files.
    part_of: programs
    requires: [return-values, range, errors]
  exceptions:
    description: Raising errors, and recovering from them.
    part_of: programs
    requires: [return-values, errors]
  files:
    description: Keeping data after the program ends.
    part_of: programs
    requires: [string-methods, accumulators, tuples]
  testing:
    description: Checks that find bugs, and keep them away.
    part_of: programs
    requires: [return-values, tuples, logic]
  classes:
    description: Types of your own, with data and methods.
    part_of: programs
    requires: [scope]
  special-methods:
    description: Objects that can be printed, added and compared.
    part_of: programs
    requires: [classes, f-strings, string-methods]
  inheritance:
    description: Building one class on another.
    part_of: programs
    requires: [classes]
  generators:
    description: Making values one at a time, on demand.
    part_of: programs
    requires: [comprehensions, return-values, while-loops]

goals:
  first-programs:
    title: Write my first programs
    description: Ask a question, work something out, and choose a reply.
    concepts: [first-steps, if-statements]
    prior: 3
  games:
    title: Make games
    description: From a guessing game to a world of your own.
    subgoals: [guessing-games, game-worlds]
    prior: 2
  guessing-games:
    title: Make a guessing game
    description: Take turns, keep score and roll dice.
    concepts: [while-loops, elif-chains, modules]
  game-worlds:
    title: Build a game world
    description: Boards, rooms, and players with things in their pockets.
    concepts: [nested-loops, dictionaries, classes]
  data:
    title: Work with data
    description: Turn a messy file into an answer.
    subgoals: [tidy-text, summarise]
    prior: 2
  tidy-text:
    title: Tidy up text and files
    description: Read a file, clean each line, and survive the bad ones.
    concepts: [text, files, exceptions]
  summarise:
    title: Count, group and rank
    description: Find the totals, the top ten and the odd one out.
    concepts: [dictionaries, sets, sorting, comprehensions, nested-data]
  fluency:
    title: Become fluent in Python
    description: Go beyond translating from another language.
    subgoals: [surprises, idioms]
  surprises:
    title: Avoid Python's surprises
    description: The places where Python does not do what other languages do.
    concepts: [truthiness, aliasing, scope, default-arguments]
  idioms:
    title: Write it the Python way
    description: Unpacking, comprehensions, key functions, special methods and generators.
    concepts: [tuples, comprehensions, sorting, special-methods, generators]
  software:
    title: Build programs that last
    description: Organise code, test it, and take on harder problems.
    concepts: [modules, exceptions, testing, classes, inheritance, recursion, searching]

stereotypes:
  newcomer:
    title: New to programming
    description: You start at the very beginning, with every explanation open.
    prior: 4
    likes: {printing: 0.5, input: 0.5}
    goal: first-programs
  dabbler:
    title: Has tried a little
    description: You have met variables and decisions, in blocks, spreadsheets or a first lesson.
    prior: 3
    knows: {printing: 0.9, arithmetic: 0.9, variables: 0.8, strings: 0.6, if-statements: 0.4}
    likes: {loops: 0.5}
  programmer:
    title: Programs in another language
    description: You know the ideas, so you can go straight to what Python does differently.
    prior: 2
    knows:
      first-steps: 0.95
      decisions: 0.95
      truthiness: 0.3
      text: 0.9
      loops: 0.95
      lists: 0.95
      list-methods: 0.9
      aliasing: 0.5
      tuples: 0.5
      defining-functions: 0.95
      return-values: 0.95
      modules: 0.9
      exceptions: 0.9
      scope: 0.5
      recursion: 0.6
      testing: 0.6
    likes: [comprehensions, generators, aliasing]
    goal: fluency
  python-user:
    title: Already writes some Python
    description: You have written scripts, and want to fill the gaps and build larger things.
    knows:
      first-steps: 0.95
      decisions: 0.95
      text: 0.95
      loops: 0.95
      collections: 0.9
      return-values: 0.95
      scope: 0.9
      sorting: 0.6
      modules: 0.9
      files: 0.9
    likes: [testing, classes]
    goal: software

questionnaire:
  experience:
    ask: Have you programmed before?
    options:
      never: {text: Never, suggests: {newcomer: 100, dabbler: 5}}
      a-little:
        text: A little, perhaps in Scratch, spreadsheets or a few lessons
        suggests: {dabbler: 60, newcomer: 6}
      another-language: {text: 'Yes, in another language', suggests: {programmer: 200}}
      python: {text: 'Yes, in Python', suggests: {python-user: 300, dabbler: 3}}
  largest:
    ask: What is the largest program that you have written?
    options:
      nothing: {text: None yet, suggests: {newcomer: 20, dabbler: 4}}
      lines: {text: A few lines, suggests: {dabbler: 10, newcomer: 2, python-user: 2}}
      pages: {text: A few pages, suggests: {programmer: 10, python-user: 10, dabbler: 3}}
      more: {text: Something that other people rely on, suggests: [programmer, python-user]}
  wish:
    ask: What would you most like to do?
    options:
      quizzes:
        text: Make quizzes and guessing games
        likes: [while-loops, elif-chains]
        goal: guessing-games
      worlds: {text: Build a game world, likes: [nested-loops, classes], goal: game-worlds}
      data: {text: Make sense of data, likes: [dictionaries, sorting, files], goal: data}
      software: {text: Build tools and apps, likes: [testing, modules, recursion], goal: software}
      unsure: I would like to look around first
  route:
    ask: How would you like to find your way?
    options:
      guided: {text: 'Lead me, one page after another', navigation: guided}
      free: {text: Let me choose for myself, navigation: free}

misconceptions:
  live-formula:
    title: A variable keeps up with its formula
    concepts: [variables]
    feedback: >-
      That would be right in a spreadsheet. Python works a value out **once**, when its line runs,
      and does not update it when other variables change.
    page: assignment-happens-once
    prior: 0.15
  digits-are-numbers:
    title: Text made of digits acts as a number
    concepts: [types, strings, input]
    feedback: >-
      You treated a string as a number. Digits in quotes, from `input` or from a file are **text**
      until `int` or `float` converts them.
    page: text-is-not-a-number
    prior: 0.2
  whole-division:
    title: Dividing whole numbers gives a whole number
    concepts: [division]
    feedback: A single `/` **always** gives a float, such as `3.5` or `4.0`. It is `//` that rounds down.
    page: slash-keeps-the-fraction
    prior: 0.2
  or-shares-the-comparison:
    title: One comparison covers both sides of an or
    concepts: [truthiness, logic]
    feedback: >-
      Python does not read `x == 1 or 2` as "x is 1 or 2". Each side of `or` stands **alone**, and a
      bare value counts as true unless it is zero or empty.
    page: or-joins-whole-questions
    prior: 0.2
  every-branch:
    title: Every true branch of a chain runs
    concepts: [elif-chains]
    feedback: Only the **first** true branch runs. Python then skips the rest of that chain.
    page: only-one-branch-runs
  counts-from-one:
    title: Positions start at 1
    concepts: [indexing, lists, range]
    feedback: It looks as though you counted from 1. Python counts from **0**, so index 1 is the second.
    page: counting-from-zero
    prior: 0.15
  stop-included:
    title: A range or slice includes its stop
    concepts: [range, slicing]
    feedback: Ranges and slices end **just before** their stop, which is never included.
    page: the-stop-is-left-out
    prior: 0.2
  strings-change:
    title: A method changes its string
    concepts: [string-methods]
    feedback: >-
      A string never changes. Its methods return a **new** string, which is lost unless you assign
      it.
    page: strings-never-change
    prior: 0.15
  while-stops-at-once:
    title: A while loop stops the moment its condition fails
    concepts: [while-loops]
    feedback: >-
      The condition is checked only at the **top** of each pass. A pass that has begun runs to the
      end of the block.
    page: while-checks-at-the-top
  assignment-copies:
    title: Assignment makes a copy
    concepts: [aliasing]
    feedback: >-
      Assigning an object, or passing it to a function, makes **no copy**. Both names refer to the
      same object, so both see a change.
    page: assignment-never-copies
    prior: 0.25
  print-returns:
    title: Printing and returning are the same
    concepts: [return-values]
    feedback: >-
      `print` only **shows** a value, and `return` only **hands it back**. A call that reaches no
      `return` is worth `None`.
    page: printing-is-not-returning
    prior: 0.2
  locals-leak:
    title: Assigning inside a function changes the variable outside
    concepts: [scope]
    feedback: >-
      A name that is assigned inside a function is **local** to that call. Anything outside with the
      same name keeps its value.
    page: each-call-has-its-own-names
    prior: 0.15
