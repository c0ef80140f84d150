title: Arithmetic trainer
credit: After the adlete framework's sample trainer. Model-written, and all numbers are made up.
concepts:
  arithmetic:
  additive: {title: Adding and taking away, part_of: arithmetic}
  multiplicative: {title: Multiplying and dividing, part_of: arithmetic}
  addition: {part_of: additive}
  subtraction: {part_of: additive}
  multiplication: {part_of: multiplicative}
  division: {part_of: multiplicative}
items:
  sums: {concepts: addition, generator: arithmetic.addition}
  differences: {concepts: subtraction, generator: arithmetic.subtraction}
  products: {concepts: multiplication, generator: arithmetic.multiplication}
  quotients: {concepts: division, generator: arithmetic.division}
model:
  name: pooling
  effect: 0.2
  complexity: {products: 1.5, quotients: 1.5}
  # A row gives the chances of novice, beginner, advanced and expert for one pair of the parts'
  # grades. Here a whole is seldom better than its weaker part. `arithmetic` takes the mean.
  tables:
    additive:
      parents: [addition, subtraction]
      rows: &weaker-part-counts [
        [1, 0, 0, 0],     [0.9, 0.1, 0, 0], [0.8, 0.2, 0, 0], [0.7, 0.3, 0, 0],
        [0.9, 0.1, 0, 0], [0, 1, 0, 0],     [0, 0.9, 0.1, 0], [0, 0.8, 0.2, 0],
        [0.8, 0.2, 0, 0], [0, 0.9, 0.1, 0], [0, 0, 1, 0],     [0, 0, 0.8, 0.2],
        [0.7, 0.3, 0, 0], [0, 0.8, 0.2, 0], [0, 0, 0.8, 0.2], [0, 0, 0, 1]]
    multiplicative: {parents: [multiplication, division], rows: *weaker-part-counts}
adaptation:
  scorer_set: adlete
