capitals.peru:
  concepts: [Capitals]
  prompt: Capital of Peru?
  text: Lima
capitals.mali:
  concepts: [Capitals]
  prompt: Of Mali?
  text: Bamako
