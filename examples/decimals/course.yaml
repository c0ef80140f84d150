title: Which decimal is larger?
credit: After Stacey and others' decimal comparison test. Model-written, and all numbers are made up.
concepts:
  comparing: {title: Comparing decimals}
misconceptions:
  whole-number:
    title: The decimal part is a whole number
    concepts: comparing
    feedback: More digits need not mean more. Compare the tenths first, and then the hundredths.
  zero-makes-small:
    title: Longer is larger, unless it starts with a zero
    concepts: comparing
    feedback: Not only a zero makes a decimal small. Any smaller digit in the tenths does.
  denominator:
    title: Tenths always beat hundredths
    concepts: comparing
    feedback: Hundredths are smaller pieces, but there may be more of them. 0.5 is 0.50.
  reciprocal:
    title: Larger digits make a smaller number
    concepts: comparing
    feedback: 0.4 is four tenths, not a quarter, so it is more than 0.3.
  money:
    title: Only two places count
    concepts: comparing
    feedback: Places go on after the hundredths, and each adds a little more.
# Six kinds of pair, with four of each.
items:
  short-wins:
    {concepts: comparing, prompt: 'Which is larger, 4.8 or 4.63?', number: 4.8,
     bugs: {whole-number: 4.63, zero-makes-small: 4.63}}
  extended:
    {concepts: comparing, prompt: 'Which is larger, 4.45 or 4.4502?', number: 4.4502,
     bugs: {denominator: 4.45, reciprocal: 4.45, money: 4.45}}
  long-wins:
    {concepts: comparing, prompt: 'Which is larger, 5.736 or 5.62?', number: 5.736,
     bugs: {denominator: 5.62, reciprocal: 5.62}}
  zero:
    {concepts: comparing, prompt: 'Which is larger, 4.08 or 4.7?', number: 4.7,
     bugs: {whole-number: 4.08}}
  tenths:
    {concepts: comparing, prompt: 'Which is larger, 0.3 or 0.4?', number: 0.4,
     bugs: {reciprocal: 0.3}}
  hundredths:
    {concepts: comparing, prompt: 'Which is larger, 0.42 or 0.35?', number: 0.42,
     bugs: {reciprocal: 0.35}}
  short-wins-2:
    {concepts: comparing, prompt: 'Which is larger, 0.36 or 0.5?', number: 0.5,
     bugs: {whole-number: 0.36, zero-makes-small: 0.36}}
  extended-2:
    {concepts: comparing, prompt: 'Which is larger, 17.353 or 17.35?', number: 17.353,
     bugs: {denominator: 17.35, reciprocal: 17.35, money: 17.35}}
  long-wins-2:
    {concepts: comparing, prompt: 'Which is larger, 0.75 or 0.5?', number: 0.75,
     bugs: {denominator: 0.5, reciprocal: 0.5}}
  zero-2:
    {concepts: comparing, prompt: 'Which is larger, 3.073 or 3.72?', number: 3.72,
     bugs: {whole-number: 3.073}}
  tenths-2:
    {concepts: comparing, prompt: 'Which is larger, 1.5 or 1.8?', number: 1.8,
     bugs: {reciprocal: 1.5}}
  hundredths-2:
    {concepts: comparing, prompt: 'Which is larger, 2.86 or 2.17?', number: 2.86,
     bugs: {reciprocal: 2.17}}
  short-wins-3:
    {concepts: comparing, prompt: 'Which is larger, 2.7 or 2.125?', number: 2.7,
     bugs: {whole-number: 2.125, zero-makes-small: 2.125}}
  extended-3:
    {concepts: comparing, prompt: 'Which is larger, 8.24 or 8.2461?', number: 8.2461,
     bugs: {denominator: 8.24, reciprocal: 8.24, money: 8.24}}
  long-wins-3:
    {concepts: comparing, prompt: 'Which is larger, 2.3 or 2.516?', number: 2.516,
     bugs: {denominator: 2.3, reciprocal: 2.3}}
  zero-3:
    {concepts: comparing, prompt: 'Which is larger, 8.5 or 8.052?', number: 8.5,
     bugs: {whole-number: 8.052}}
  tenths-3:
    {concepts: comparing, prompt: 'Which is larger, 6.7 or 6.2?', number: 6.7,
     bugs: {reciprocal: 6.2}}
  hundredths-3:
    {concepts: comparing, prompt: 'Which is larger, 5.48 or 5.64?', number: 5.64,
     bugs: {reciprocal: 5.48}}
  short-wins-4:
    {concepts: comparing, prompt: 'Which is larger, 6.29 or 6.4?', number: 6.4,
     bugs: {whole-number: 6.29, zero-makes-small: 6.29}}
  extended-4:
    {concepts: comparing, prompt: 'Which is larger, 3.2618 or 3.26?', number: 3.2618,
     bugs: {denominator: 3.26, reciprocal: 3.26, money: 3.26}}
  long-wins-4:
    {concepts: comparing, prompt: 'Which is larger, 7.94 or 7.6?', number: 7.94,
     bugs: {denominator: 7.6, reciprocal: 7.6}}
  zero-4:
    {concepts: comparing, prompt: 'Which is larger, 1.09 or 1.6?', number: 1.6,
     bugs: {whole-number: 1.09}}
  tenths-4:
    {concepts: comparing, prompt: 'Which is larger, 9.1 or 9.9?', number: 9.9,
     bugs: {reciprocal: 9.1}}
  hundredths-4:
    {concepts: comparing, prompt: 'Which is larger, 7.31 or 7.29?', number: 7.31,
     bugs: {reciprocal: 7.29}}
networks:
  misconception:
    nodes:
      Fine:
        states: [expert, whole-number, zero-makes-small, denominator, reciprocal, money]
        table: [0.4, 0.2, 0.1, 0.12, 0.1, 0.08]
      Coarse:
        states: [expert, longer-is-larger, shorter-is-larger]
        parents: Fine  # One who thinks of money gets most pairs right, and so looks like an expert.
        table: [[1, 0, 0], [0, 1, 0], [0, 1, 0], [0, 0, 1], [0, 0, 1], [1, 0, 0]]
      # Which of the pair each fine class picks.
      ShortWins:
        states: &pick [shorter, longer]
        parents: Fine
        table: [&short [0.9, 0.1], &long [0.1, 0.9], *long, *short, *short, *short]
      Zero: {states: *pick, parents: Fine, table: [*short, *long, *short, *short, *short, *short]}
      LongWins: {states: *pick, parents: Fine, table: [*long, *long, *long, *short, *short, *long]}
      Extended: {states: *pick, parents: Fine, table: [*long, *long, *long, *short, *short, *short]}
      Tenths: &same-length
        states: [right, wrong]
        parents: Fine
        table: [&right [0.9, 0.1], *right, *right, *right, [0.1, 0.9], *right]
      Hundredths: *same-length
    evidence:
      ShortWins:
        items: [short-wins, short-wins-2, short-wins-3, short-wins-4]
        score: {longer: 0, shorter: 1}
        each: true
        window: 4
      Extended:
        items: [extended, extended-2, extended-3, extended-4]
        score: {shorter: 0, longer: 1}
        each: true
        window: 4
      LongWins:
        items: [long-wins, long-wins-2, long-wins-3, long-wins-4]
        score: {shorter: 0, longer: 1}
        each: true
        window: 4
      Zero:
        items: [zero, zero-2, zero-3, zero-4]
        score: {longer: 0, shorter: 1}
        each: true
        window: 4
      Tenths:
        items: [tenths, tenths-2, tenths-3, tenths-4]
        score: {wrong: 0, right: 1}
        each: true
        window: 4
      Hundredths:
        items: [hundredths, hundredths-2, hundredths-3, hundredths-4]
        score: {wrong: 0, right: 1}
        each: true
        window: 4
    concepts:
      comparing: {Fine: expert}
    misconceptions:
      whole-number: {Fine: whole-number}
      zero-makes-small: {Fine: zero-makes-small}
      denominator: {Fine: denominator}
      reciprocal: {Fine: reciprocal}
      money: {Fine: money}
