# Word problems and choices, with fresh numbers each time.
two-classes:
  concepts: [addition]
  rows:
    - {one: Class A, other: Class B, things: cans}
    - {one: Mia, other: Omar, things: stickers}
    - {one: The red team, other: the blue team, things: points}
  vary:
    a: {from: 11 + 100 * difficulty, to: 40 + 500 * difficulty}
    b: {from: 11, to: 30 + 400 * difficulty}
  prompt: '@{one} collects @{a} @{things}, and @{other} collects @{b}. How many is that in all?'
  number: '@{a + b}'
  hints: ['"In all" means add. Start with the ones.']
  solution: '$@{a} + @{b} = @{a + b}$'

change-due:
  concepts: [subtraction, multiplication]
  difficulty: 0.6
  vary: {n: {from: 2, to: 6}, price: {from: 4, to: 19}, paid: [20, 50, 100], cost: n * price}
  rows: [{things: cinema tickets}, {things: books}, {things: pizzas}]
  where: paid / 3 < cost < paid
  prompt: You buy @{n} @{things} at €@{price} each and pay with €@{paid}. How many euros is your change?
  number: '@{paid - cost}'
  hints:
    - {title: The cost, text: 'How many euros do the @{n} @{things} cost?', number: '@{cost}'}
  solution: 'They cost $@{n} \times @{price} = @{cost}$, and $@{paid} - @{cost} = @{paid - cost}$.'

enough-room:
  concepts: [division]
  difficulty: 0.6
  rows:
    - {one: minibus, many: minibuses, things: passengers}
    - {one: box, many: boxes, things: eggs}
    - {one: table, many: tables, things: guests}
  vary: {size: {from: 6, to: 12}, full: {from: 3, to: 11}, left: {from: 2, to: size - 1}, n: size * full + left}
  prompt: A @{one} takes @{size} @{things}. How many @{many} do @{n} @{things} need?
  number: '@{full + 1}'
  hints:
    - {title: Full ones, text: 'How many @{many} can they fill completely?', number: '@{full}'}
    - Those that are left over need room too.
  solution: '@{full} @{many} take $@{full} \times @{size} = @{full * size}$. The last @{left} need one more.'

which-place:
  concepts: [place-value]
  difficulty: 0.3
  rows: [{place: ones, worth: 1}, {place: tens, worth: 10}, {place: hundreds, worth: 100}, {place: thousands, worth: 1000}]
  vary: {a: {from: 1, to: 9}, b: {from: 0, to: 9}, c: {from: 0, to: 9}, d: {from: 0, to: 9}, n: 1000 * a + 100 * b + 10 * c + d}
  where: a not in (b, c, d) and b not in (c, d) and c != d
  prompt: 'In $@{n}$, which place is the @{n // worth % 10} in?'
  choices: [ones, tens, hundreds, thousands]
  answer: '@{place}'
  hints: [Each place is worth ten times the one on its right.]
  solution: 'From the right, the places are ones (@{d}), tens (@{c}), hundreds (@{b}) and thousands (@{a}).'

coldest-first:
  concepts: [negative-numbers]
  difficulty: 0.3
  vary: {a: {from: -19, to: -6}, b: {from: a + 1, to: -1}, c: {from: 0, to: 5}, d: {from: c + 1, to: 15}}
  prompt: Put these temperatures in order, with the coldest first.
  order: ['@{a} °C', '@{b} °C', '@{c} °C', '@{d} °C']
  form: all-or-nothing
  hints: [The coldest is furthest to the left on a number line.]
  solution: 'In order, they are $@{a} < @{b} < @{c} < @{d}$.'

tiles-left:
  concepts: [powers]
  difficulty: 0.6
  vary: {side: {from: 4, to: 12}, spare: {from: 3, to: 30}}
  prompt: You have @{side^2 + spare} tiles, and lay a square with @{side} along each side. How many tiles are left?
  number: '@{spare}'
  hints:
    - {title: The square, text: 'What is $@{side}^2$?', number: '@{side^2}'}
  solution: 'The square takes $@{side}^2 = @{side^2}$, and $@{side^2 + spare} - @{side^2} = @{spare}$.'

with-and-without-brackets:
  concepts: [order-of-operations]
  difficulty: 0.5
  vary: {a: {from: 2, to: 9}, b: {from: 2, to: 9}, c: {from: 2, to: 9}}
  prompt: '$@{a} + @{b} \times @{c}$ makes [[without]], and $(@{a} + @{b}) \times @{c}$ makes [[with]].'
  blanks:
    without: {number: '@{a + b * c}'}
    with: {number: '@{(a + b) * c}'}
  hints: ['Multiply before you add, unless brackets say otherwise.']
  solution: 'The first is $@{a} + @{b * c} = @{a + b * c}$, and the second is $@{a + b} \times @{c} = @{(a + b) * c}$.'

slices-left:
  concepts: [adding-fractions]
  difficulty: 0.7
  vary: {a: [2, 3, 4, 5], b: [3, 4, 5, 6, 8], n: 'lcm(a, b)', eaten: n / a + n / b}
  where: a != b
  prompt: 'Ana eats $\frac{1}{@{a}}$ of a pizza and Ben eats $\frac{1}{@{b}}$ of it. What fraction is left?'
  number: '@{1 - eaten / n:frac}'
  hints:
    - {title: Equal slices, text: 'Cut it into @{n} equal slices. How many do they eat together?', number: '@{eaten}'}
  solution: 'They eat $\frac{@{n / a}}{@{n}} + \frac{@{n / b}}{@{n}} = \frac{@{eaten}}{@{n}}$, which leaves $@{1 - eaten / n:frac}$.'

same-amount:
  concepts: [fractions, decimals]
  difficulty: 0.6
  vary: {bottom: [4, 5, 20, 25], top: {from: 1, to: bottom - 1}, k: {from: 2, to: 4}}
  where: gcd(top, bottom) == 1
  prompt: 'Pick everything that equals $\frac{@{top}}{@{bottom}}$.'
  choices: ['$\frac{@{k * top}}{@{k * bottom}}$', '$@{top}.@{bottom}$', '$@{top / bottom}$', '$\frac{@{top + k}}{@{bottom + k}}$']
  answer: ['$\frac{@{k * top}}{@{k * bottom}}$', '$@{top / bottom}$']
  hints: ['Multiply the top and the bottom by @{k}, and then try @{100 / bottom}.']
  solution: '$\frac{@{top}}{@{bottom}} = \frac{@{k * top}}{@{k * bottom}} = \frac{@{100 * top / bottom}}{100} = @{top / bottom}$'

cut-the-ribbon:
  concepts: [decimals, division]
  difficulty: 0.7
  vary: {length: {from: 4, to: 25}, n: [3, 6, 7, 9], each: 'round(length / n, 2)'}
  where: each * n != length
  prompt: A ribbon of @{length} m is cut into @{n} equal pieces. How many metres is each, to two decimal places?
  number: '@{each:.2f}'
  hints: ['Divide as far as three decimal places, and then round.']
  solution: '$@{length} \div @{n} = @{floor(1000 * length / n) / 1000:.3f}\ldots$, which rounds to $@{each:.2f}$.'

sale-price:
  concepts: [percentages]
  difficulty: 0.7
  rows: [{thing: coat}, {thing: bike}, {thing: tent}]
  vary: {price: {from: 40, to: 300, step: 20}, cut: [5, 10, 15, 20, 25, 30, 40], saved: price * cut / 100}
  prompt: A @{thing} costs €@{price}. In a sale it is @{cut}% cheaper. How many euros is it then?
  number: '@{price - saved}'
  hints:
    - {title: The saving, text: 'What is @{cut}% of @{price}?', number: '@{saved}'}
  solution: '@{cut}% of @{price} is @{saved}, and $@{price} - @{saved} = @{price - saved}$.'
