title: Angles
credit: After Arroyo and Woolf's model of attitudes. Model-written, and all numbers are made up.
concepts: [angles]
items:
  angle-1:
    concepts: angles
    vary: {a: {from: 25, to: 155}}
    prompt: Two angles make a straight line. One is @{a}°. How many degrees is the other?
    number: '@{180 - a}'
    hints: [A straight line is 180°., 'Take @{a} from 180.']
  angle-2:
    concepts: angles
    vary: {a: {from: 25, to: 80}, b: {from: 25, to: 80}}
    prompt: A triangle has angles of @{a}° and @{b}°. How many degrees is the third?
    number: '@{180 - a - b}'
    hints: [The three add up to 180°., 'The two that you know make @{a + b}°.']
networks:
  attitudes:
    nodes:
      # What is hidden.
      Serious: {states: &truth [yes, no], table: [0.6, 0.4]}  # tries to learn
      WantsHelp: {states: *truth, table: [0.5, 0.5]}
      FearsError: {states: *truth, table: [0.3, 0.7]}
      Hurries: {states: *truth, parents: Serious, table: [[0.1, 0.9], [0.7, 0.3]]}
      WantsChallenge: {states: *truth, parents: WantsHelp, table: [[0.2, 0.8], [0.7, 0.3]]}
      Liked:
        states: *truth
        parents: [Serious, WantsChallenge]
        table: [[0.9, 0.1], [0.7, 0.3], [0.5, 0.5], [0.2, 0.8]]
      Learned:
        states: *truth
        parents: [Serious, WantsHelp]
        table: [[0.85, 0.15], [0.7, 0.3], [0.3, 0.7], [0.2, 0.8]]
      # What the log shows.
      Hints:
        states: [few, some, all]  # of the two that each problem has
        parents: [Serious, WantsHelp]
        table: [[0.15, 0.7, 0.15], [0.9, 0.08, 0.02], [0.1, 0.3, 0.6], [0.6, 0.2, 0.2]]
      Problems: {states: [few, many], parents: Serious, table: [[0.2, 0.8], [0.7, 0.3]]}
      Seconds:
        states: [short, middling, long]
        parents: [Hurries, FearsError]
        table: [[0.6, 0.3, 0.1], [0.85, 0.1, 0.05], [0.05, 0.2, 0.75], [0.1, 0.75, 0.15]]
      Gap: {states: [short, long], parents: Hurries, table: [[0.85, 0.15], [0.15, 0.85]]}
      Tries:
        states: [few, many]
        parents: [Hurries, FearsError]
        table: [[0.5, 0.5], [0.2, 0.8], [0.95, 0.05], [0.7, 0.3]]
    evidence:
      Problems: {items: all, count: {few: 0, many: 3}}
      Hints: {items: all, mean: hints, window: 20, thresholds: {few: 0, some: 0.3, all: 1.5}}
      Seconds: {items: all, mean: seconds, window: 20, thresholds: {short: 0, middling: 15, long: 60}}
      Gap: {items: all, mean: gap, window: 20, thresholds: {short: 0, long: 6}}
      Tries: {items: all, mean: tries, window: 20, thresholds: {few: 0, many: 1.7}}
feedback:
  - if: score < 1 and chance('attitudes', 'Hurries', 'yes') > 0.7
    say: There is no rush. Work it out on paper before you try again.
  - if: score < 1 and chance('attitudes', 'FearsError', 'yes') > 0.6
    say: A wrong answer is part of learning. Have another go.
