# What learners get wrong alike is offered to the teacher, under Class > Shared wrong answers.
title: Fractions and areas
credit: After ASSERT, by Baffes and Mooney. Model-written.
concepts: [adding, area]
items:
  halves:
    concepts: adding
    prompt: 'Work out $\frac12 + \frac13$.'
    number: 5/6
    bugs: {adds-across: 2/5}
  unit-fractions:
    concepts: adding
    vary: {a: {from: 2, to: 5}, b: {from: 6, to: 9}}
    prompt: 'Work out $\frac{1}{@{a}} + \frac{1}{@{b}}$.'
    number: '@{1 / a + 1 / b}'
    bugs: {adds-across: '@{2 / (a + b)}'}
  rectangle:
    concepts: area
    vary: {length: {from: 6, to: 15}, width: {from: 3, to: 9}}
    prompt: A rectangle is @{length} cm long and @{width} cm wide. What is its area, in cm²?
    number: '@{length * width}'
misconceptions:
  adds-across: {concepts: adding, feedback: Find a common denominator first.}
