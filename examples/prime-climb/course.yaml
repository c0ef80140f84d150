title: Prime Climb
credit: After Conati and others' game and its model of affect. Model-written, and all numbers are made up.
concepts: [factors]
items:
  move:
    concepts: factors
    rows:
      - {n: 12, a: 9, b: 35, c: 10, safe: 35}
      - {n: 15, a: 14, b: 21, c: 25, safe: 14}
      - {n: 21, a: 28, b: 18, c: 20, safe: 20}
      - {n: 22, a: 33, b: 27, c: 16, safe: 27}
      - {n: 35, a: 24, b: 49, c: 30, safe: 24}
      - {n: 26, a: 39, b: 40, c: 45, safe: 45}
    prompt: Your partner stands on @{n}. Climb to a number that shares no factor with it, or you fall.
    choices: ['@{a}', '@{b}', '@{c}']
    answer: '@{safe}'
    hints: ['Write @{n} as a product of primes. Does any of them divide your number?']
networks:
  affect:
    nodes:
      Goal: {states: [learn-maths, have-fun, beat-partner], table: [0.35, 0.4, 0.25]}
      # The player's and the agent's actions. How a player goes about a move shows their goal.
      Move: {states: [climbs, falls], table: [0.5, 0.5]}
      Help: {states: [none, given], parents: Goal, table: [[0.6, 0.4], [0.85, 0.15], [0.9, 0.1]]}
      Pace:
        states: [quick, steady, slow]
        parents: Goal
        table: [[0.15, 0.35, 0.5], [0.3, 0.5, 0.2], [0.65, 0.25, 0.1]]
      Satisfied:
        states: [yes, no]
        parents: [Goal, Help, Move]
        table:
          - [[[0.8, 0.2], [0.4, 0.6]], [[0.9, 0.1], [0.8, 0.2]]]
          - [[[0.9, 0.1], [0.1, 0.9]], [[0.6, 0.4], [0.1, 0.9]]]
          - [[[0.95, 0.05], [0.05, 0.95]], [[0.3, 0.7], [0.05, 0.95]]]
      # Each emotion lingers from the move before. That for the game follows any outcome.
      Before: {states: &game [joy, distress], table: [0.5, 0.5]}
      Emotion:
        states: *game
        parents: [Before, Satisfied]
        table: &moved [[[0.9, 0.1], [0.5, 0.5]], [[0.6, 0.4], [0.1, 0.9]]]
      # The other two go to whoever brought the outcome about, and otherwise fade.
      ForSelfBefore: {states: &self [pride, shame], table: [0.5, 0.5]}
      ForSelf:
        states: *self
        parents: [Help, ForSelfBefore, Satisfied]
        table: [*moved, &fades [[[0.95, 0.05], [0.95, 0.05]], [[0.05, 0.95], [0.05, 0.95]]]]
      ForAgentBefore: {states: &agent [admiration, reproach], table: [0.5, 0.5]}
      ForAgent: {states: *agent, parents: [Help, ForAgentBefore, Satisfied], table: [*fades, *moved]}
      Agent: {actions: [wait, hint]}
      Benefit: {parents: [Emotion, Agent], utility: [[1, 0.4], [0, 0.7]]}
      Welcome: {parents: [ForAgent, Agent], utility: [[0, 0.2], [0, -0.2]]}
    evidence:
      Move: {items: move, score: {falls: 0, climbs: 1}, after_hints: true}
      Help: {items: move, hinted: {none: no, given: yes}}
      Pace: {items: move, mean: seconds, window: 1, thresholds: {quick: 0, steady: 5, slow: 15}}
    carry: {Goal: Goal, Before: Emotion, ForSelfBefore: ForSelf, ForAgentBefore: ForAgent}
feedback:
  - if: score < 1 and best_action('affect', 'Agent') == 'hint'
    say: Falls happen. Try 2, 3, 5 and 7 on both numbers, and see if one divides them both.
  - if: score == 1 and chance('affect', 'ForSelf', 'pride') > 0.75
    say: You are climbing well!
