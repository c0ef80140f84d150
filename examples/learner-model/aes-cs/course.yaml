title: Multimedia
credit: After AES-CS. Model-written. Its style test only illustrates one, and has not been validated.
concepts:
  text:
  images: {requires: text}
  video: {requires: images}
stereotypes:
  field-dependent:
    title: Sees the whole first
    description: You get a sequence, with a map and your place in it.
    navigation: guided
  field-independent:
    title: Picks out the parts
    description: You get a menu, and choose your own order.
    navigation: free
# As in a test of embedded figures, each asks for a simple thing that a larger one hides.
questionnaire:
  animal:
    ask: Which animal is spelled out within “the magic owner sang”?
    options:
      owl: {text: Owl, suggests: &missed {field-dependent: 3}}
      cow: {text: Cow, suggests: &found {field-independent: 3}}
      hen: {text: Hen, suggests: *missed}
      unsure: {text: I cannot see one, suggests: *missed}
  shapes:
    ask: Which run of shapes is within ▲●■●▲■■●▲●●■▲?
    options:
      first: {text: ■▲●, suggests: *missed}
      second: {text: ●■■, suggests: *missed}
      third: {text: ▲■■, suggests: *found}
      unsure: {text: I cannot see one, suggests: *missed}
  digits:
    ask: Which number is within 7381837138713?
    options:
      first: {text: 8371, suggests: *found}
      second: {text: 3817, suggests: *missed}
      third: {text: 1378, suggests: *missed}
      unsure: {text: I cannot see one, suggests: *missed}
  way:
    ask: How do you like to work through a course?
    options:
      tested: Go by my answers above
      led: {text: Step by step, navigation: guided}
      alone: {text: In my own order, navigation: free}
items:
  bytes:
    concepts: text
    vary: {n: {from: 3, to: 40}}
    prompt: Each character takes 8 bits. How many bits do @{n} characters take?
    number: '@{8 * n}'
  points:
    concepts: images
    vary: {w: {from: 10, to: 90, step: 10}, h: {from: 3, to: 9}}
    prompt: An image is @{w} points wide and @{h} high. How many points has it?
    number: '@{w * h}'
  frames:
    concepts: video
    vary: {s: {from: 2, to: 12}}
    prompt: A video shows 25 images a second. How many does it show in @{s} seconds?
    number: '@{25 * s}'
feedback:
  - if: navigation == 'guided' and score < 1
    say: Take it step by step. Find how much there is in one, then how many there are, and multiply.
  - if: navigation == 'guided' and score == 1
    say: Well done. You found how much there is in one, and multiplied by how many there are.
  - if: navigation == 'free' and score < 1
    say: Which quantity did you leave out?
