title: Forces and motion
credit: After Andes, by Conati, Gertner and VanLehn. Model-written, and all numbers are made up.
concepts:
  acceleration:
  second-law: {title: Newton's second law}
  energy: {title: Work and energy}
items:
  mass:
    concepts: second-law
    prompt: A 50 kg crate speeds up at 4 m/s². What is its mass, in kg?
    number: 50
  first-step:
    concepts: [acceleration, energy]
    prompt: >-
      A 50 kg crate is pushed from rest to 4 m/s, in 1 s and over 2 m. You want the force on it.
      Start as you like: give its acceleration in m/s², or its final energy in J, as a bare number.
    text: [4, 400]
    solution: Either $a = 4 / 1 = 4$ or $E = \frac12 \times 50 \times 4^2 = 400$.
  force:
    concepts: second-law
    prompt: >-
      A 50 kg crate is pushed from rest to 4 m/s, in 1 s and over 2 m. What is the net force on it,
      in newtons?
    number: 200
    solution: Either $F = ma = 50 \times 4$, or $F = E / d = 400 / 2$.
  train:
    concepts: acceleration
    vary: {a: {from: 2, to: 5}, t: {from: 6, to: 12}}
    prompt: A train reaches @{a * t} m/s from rest in @{t} s. What is its acceleration, in m/s²?
    number: '@{a}'
  cyclist-acceleration:
    concepts: acceleration
    prompt: A cyclist goes from 2 m/s to 8 m/s in 3 s. What is her acceleration, in m/s²?
    number: 2
  cyclist-force:
    concepts: [acceleration, second-law]
    prompt: >-
      A cyclist and her bicycle, 70 kg together, go from 2 m/s to 8 m/s in 3 s. What is the net
      force, in newtons?
    number: 140
    hints: [Find the acceleration first., Then use $F = ma$.]
  trolley:
    concepts: second-law
    vary: {m: {from: 3, to: 12}, a: {from: 2, to: 6}}
    prompt: A @{m} kg trolley speeds up at @{a} m/s². What is the net force, in newtons?
    number: '@{m * a}'
  sledge:
    concepts: second-law
    vary: {m: {from: 11, to: 30}, a: {from: 2, to: 4}}
    prompt: A net force of @{m * a} N speeds a sledge up at @{a} m/s². What is its mass, in kg?
    number: '@{m}'
  ball:
    concepts: energy
    vary: {m: [2, 4, 6], v: {from: 3, to: 9}}
    prompt: A @{m} kg ball rolls at @{v} m/s. What is its energy of motion, in joules?
    number: '@{m * v * v / 2}'
  brake:
    concepts: energy
    vary: {f: {from: 20, to: 90, step: 10}, d: {from: 2, to: 9}}
    prompt: A cart with @{f * d} J of energy stops in @{d} m. What is the braking force, in newtons?
    number: '@{f}'
networks:
  solution:
    # The problems share these nodes, so what one shows of a rule carries to the next.
    nodes:
      Rule: &rule {states: [no, yes], table: [0.5, 0.5]}  # F = ma
      AccelerationRule: *rule
      EnergyRule: *rule
      Strategy: {states: [energy, newton], table: [0.3, 0.7]}
    problems:
      crate:
        given: [Fact, Goal]  # m = 50 kg; find the force
        steps:
          FindAcceleration:
            {rule: AccelerationRule, needs: Goal, strategy: {Strategy: newton}, gives: Acceleration}
          Application:
            rule: Rule
            context: ContextRule
            needs: [Fact, Goal, Acceleration]
            strategy: {Strategy: newton}
            gives: NewFact  # F = 200 N
          FindEnergy:
            {rule: EnergyRule, needs: [Fact, Goal], strategy: {Strategy: energy}, gives: Energy}
          FindWork:
            {rule: EnergyRule, needs: [Goal, Energy], strategy: {Strategy: energy}, gives: NewFact}
      cyclist:
        given: [CyclistGoal, CyclistMass]
        steps:
          CyclistSpeedsUp: {rule: AccelerationRule, needs: CyclistGoal, gives: CyclistAcceleration}
          CyclistLaw:
            {rule: Rule, needs: [CyclistGoal, CyclistMass, CyclistAcceleration], gives: CyclistForce}
      # These are varied, so each draw is a new context, and only the rule itself will do.
      train: {transfer: 0, steps: {TrainSpeedsUp: {rule: AccelerationRule, gives: TrainAcceleration}}}
      trolley: {transfer: 0, steps: {TrolleyLaw: {rule: Rule, gives: TrolleyForce}}}
      sledge: {transfer: 0, steps: {SledgeLaw: {rule: Rule, gives: SledgeMass}}}
      ball: {transfer: 0, steps: {BallMoves: {rule: EnergyRule, gives: BallEnergy}}}
      brake: {transfer: 0, steps: {BrakeWorks: {rule: EnergyRule, gives: BrakeForce}}}
    evidence:
      Fact: {items: mass, score: {no: 0, yes: 1}}
      Acceleration: {items: first-step, response: {yes: 4, no: '*'}}
      Energy: {items: first-step, response: {yes: 400, no: '*'}}
      # Only the latest five count, so that early misses can be made good.
      NewFact: &entry {items: force, score: {no: 0, yes: 1}, each: true, window: 5}
      CyclistAcceleration: {<<: *entry, items: cyclist-acceleration}
      CyclistForce: {<<: *entry, items: cyclist-force}
      TrainAcceleration: {<<: *entry, items: train}
      TrolleyForce: {<<: *entry, items: trolley}
      SledgeMass: {<<: *entry, items: sledge}
      BallEnergy: {<<: *entry, items: ball}
      BrakeForce: {<<: *entry, items: brake}
    concepts:
      second-law: {Rule: yes}
      acceleration: {AccelerationRule: yes}
      energy: {EnergyRule: yes}
