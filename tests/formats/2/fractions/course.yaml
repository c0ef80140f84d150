title: Fractions
adaptation: {target_success: 0.75, scorers: {challenge: 2}}
concepts:
  basics: {title: The basics}
  halves: {part_of: basics}
  quarters: {part_of: basics, requires: [halves]}
goals:
  share: {title: Share a cake, concepts: [quarters]}
stereotypes:
  baker: {title: Bakes, knows: [halves]}
questionnaire:
  bakes:
    ask: Do you bake?
    options: {often: {text: Often, suggests: baker}, never: Never}
misconceptions:
  doubles: {concepts: [halves], feedback: A half is smaller., page: halves}
items:
  half: {concepts: halves, prompt: 'What is half of eight?', number: 4, bugs: {doubles: 16}, hints: [Split it in two.]}
  quarter: {concepts: quarters, prompt: "A quarter of $8x$?", expression: 2x, difficulty: 0.6}
  larger: {concepts: quarters, prompt: "Which is larger?", choices: [a half, a quarter], answer: a half}
  cutting: {concepts: [halves, quarters]}
