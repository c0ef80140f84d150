title: Loops, your way
credit: After García and others' model of learning styles. Model-written, and all numbers are made up.
concepts: [loops]
items:
  exercise:
    concepts: loops
    vary: {a: {from: 1, to: 9}, n: {from: 3, to: 9}}
    prompt: How many times does `for i in range(@{a}, @{a + n})` go round?
    number: '@{n}'
  total:
    concepts: loops
    vary: {n: {from: 3, to: 8}}
    prompt: A loop adds up every number in `range(@{n})`. What is the total?
    number: '@{n * (n - 1) / 2}'
networks:
  # The arcs lead from behaviour to style, as in the paper.
  style:
    nodes:
      # Kenloom has no forum, chat or mail, so a host application reports these three.
      Forum: {states: [posts, reads, absent], table: [0.3, 0.4, 0.3]}
      Chat: {states: [talks, silent], table: [0.4, 0.6]}
      Mail: {states: [used, unused], table: [0.5, 0.5]}
      Processing:
        states: [active, reflective]
        parents: [Forum, Chat, Mail]
        table:
          - [[[0.99, 0.01], [0.91, 0.09]], [[0.75, 0.25], [0.65, 0.35]]]
          - [[[0.65, 0.35], [0.55, 0.45]], [[0.25, 0.75], [0.15, 0.85]]]
          - [[[0.55, 0.45], [0.45, 0.55]], [[0.15, 0.85], [0.05, 0.95]]]
      Examples: {states: [few, many], table: [0.7, 0.3]}
      Time: {states: [short, long], table: [0.5, 0.5]}
      Revisions: {states: [few, many], table: [0.5, 0.5]}
      Perception:
        states: [sensory, intuitive]
        parents: [Examples, Time, Revisions]
        table:
          - [[[0.05, 0.95], [0.2, 0.8]], [[0.35, 0.65], [0.55, 0.45]]]
          - [[[0.5, 0.5], [0.65, 0.35]], [[0.85, 0.15], [0.95, 0.05]]]
      Access: {states: [in-order, jumps], table: [0.8, 0.2]}
      Results: {states: [low, high], table: [0.5, 0.5]}
      Understanding:
        states: [sequential, global]
        parents: [Access, Results]
        table: [[0.6, 0.4], [0.9, 0.1], [0.45, 0.55], [0.1, 0.9]]
    evidence:
      Examples: {pages: [counting, summing], count: {few: 0, many: 2}}
      Time: {items: all, mean: seconds, window: 10, thresholds: {short: 0, long: 30}}
      Revisions: {items: all, mean: tries, window: 10, thresholds: {few: 0, many: 1.3}}
      Access: {pages: overview, count: {jumps: 1}}
      Results: {items: all, mean: score, window: 10, thresholds: {low: 0, high: 0.6}}
