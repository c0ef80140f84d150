title: Capitals and full stops
credit: After CAPIT, by Mayo and Mitrovic. Model-written, and all numbers are made up.
concepts: [punctuation]
misconceptions:
  capital:
    title: Names need no capital
    concepts: punctuation
    relevant: needs('capital')
    satisfied: placed('capital')
    feedback: The name of a person or a place starts with a capital letter. Other words do not.
  stop:
    title: A sentence needs no full stop
    concepts: punctuation
    relevant: needs('.')
    satisfied: placed('.')
    feedback: Put a full stop at the end of each sentence, and nowhere else.
  comma:
    title: A list needs no commas
    concepts: punctuation
    relevant: needs(',')
    satisfied: placed(',')
    feedback: Put a comma between the things in a list, but not before *and*.
items:
  names: &label
    concepts: punctuation
    prompt: 'Type this label with its capitals and punctuation: **@{plain}**'
    text: ['@{right}', '@{right}.']
    form: [cased, punctuated]
    rows:
      - {plain: A present for tom, right: A present for Tom}
      - {plain: The train to leeds, right: The train to Leeds}
      - {plain: Photos of mia in spain, right: Photos of Mia in Spain}
  lists:
    <<: *label
    rows:
      - {plain: Pens rulers and glue, right: 'Pens, rulers and glue'}
      - {plain: Eggs milk flour and salt, right: 'Eggs, milk, flour and salt'}
      - {plain: Hats gloves and scarves, right: 'Hats, gloves and scarves'}
  sentences: &sentence
    <<: *label
    prompt: 'Type this sentence with its capitals and punctuation: **@{plain}**'
    text: '@{right}'
    rows:
      - {plain: The dog ran home, right: The dog ran home.}
      - {plain: It rained all day, right: It rained all day.}
      - {plain: We missed the bus, right: We missed the bus.}
  stories:
    <<: *sentence
    rows:
      - {plain: Last week omar flew to rome, right: Last week Omar flew to Rome.}
      - {plain: My cat is called felix, right: My cat is called Felix.}
  invitations:
    <<: *sentence
    rows:
      - {plain: We asked ana ben and kim, right: 'We asked Ana, Ben and Kim.'}
      - {plain: Bring joe cake nuts and juice, right: 'Bring Joe cake, nuts and juice.'}
adaptation:
  scorers: {utility: 100}
networks:
  constraints:
    nodes:
      LastCapital: &last
        states: [satisfied, violated, violated-with-feedback, not-relevant]
        table: [0.25, 0.15, 0.1, 0.5]
      LastStop: *last
      LastComma: *last
      # Actions that are items steer next_task.
      Problem: {actions: [names, sentences, lists, stories, invitations]}
      # For each problem: a line for each last outcome of the constraint, and in it a row for each
      # last outcome of the constraint that it is linked to.
      NextCapital:
        states: &next [satisfied, violated, not-relevant]
        parents: [Problem, LastCapital, LastStop]
        table:
          - &relevant
            - [[0.9, 0.1, 0], [0.8, 0.2, 0], [0.85, 0.15, 0], [0.9, 0.1, 0]]
            - [[0.25, 0.75, 0], [0.15, 0.85, 0], [0.2, 0.8, 0], [0.25, 0.75, 0]]
            - [[0.4, 0.6, 0], [0.3, 0.7, 0], [0.35, 0.65, 0], [0.4, 0.6, 0]]
            - [[0.6, 0.4, 0], [0.45, 0.55, 0], [0.5, 0.5, 0], [0.55, 0.45, 0]]
          - &irrelevant [&line [&row [0, 0, 1], *row, *row, *row], *line, *line, *line]
          - *irrelevant
          - *relevant
          - *relevant
      NextStop:
        states: *next
        parents: [Problem, LastStop, LastComma]
        table: [*irrelevant, *relevant, *irrelevant, *relevant, *relevant]
      NextComma:
        states: *next
        parents: [Problem, LastComma, LastStop]
        table: [*irrelevant, *irrelevant, *relevant, *irrelevant, *relevant]
      # One violation is a chance to learn. None wastes time, and two at once discourage.
      CapitalGain: {parents: NextCapital, utility: &gain [-0.1, 1, 0]}
      StopGain: {parents: NextStop, utility: *gain}
      CommaGain: {parents: NextComma, utility: *gain}
      CapitalAndStop: {parents: [NextCapital, NextStop], utility: &both [0, 0, 0, 0, -1.8, 0, 0, 0, 0]}
      CapitalAndComma: {parents: [NextCapital, NextComma], utility: *both}
      StopAndComma: {parents: [NextStop, NextComma], utility: *both}
      # Actions that are constraints choose which broken one is explained. Each utility is the
      # chance that the explanation mends a constraint: its own, or a linked one.
      Feedback: {actions: [capital, stop, comma]}
      CapitalMended:
        parents: [Feedback, LastCapital]
        utility: [[0, 0.5, 0.3, 0], [0, 0.05, 0, 0], [0, 0, 0, 0]]
      StopMended:
        parents: [Feedback, LastStop]
        utility: [[0, 0, 0, 0], [0, 0.4, 0.2, 0], [0, 0.1, 0, 0]]
      CommaMended:
        parents: [Feedback, LastComma]
        utility: [[0, 0, 0, 0], [0, 0.2, 0, 0], [0, 0.3, 0.2, 0]]
    evidence:
      LastCapital: {items: all, constraint: capital}
      LastStop: {items: all, constraint: stop}
      LastComma: {items: all, constraint: comma}
