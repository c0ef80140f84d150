"""Two learners solve twenty problems. Averages from the log tell their attitudes apart."""

from pathlib import Path

import kenloom

course = kenloom.load_course(Path(__file__).parent)
for name, hints, seconds, misses in [("Ada", 1, 40, 0), ("Bo", 0, 3, 2)]:
    learner = kenloom.Learner(course)
    for _ in range(20):
        for tried, score in enumerate([0.0] * misses + [1.0]):
            learner.answer("angle-1", score, retry=tried > 0, hints=hints, seconds=seconds)
    attitudes = learner.network("attitudes")
    likely = [node for node in ("WantsHelp", "Hurries") if attitudes[node]["yes"] > 0.5]
    print(f"{name}: {', '.join(likely)}; P(learned) = {attitudes['Learned']['yes']:.0%}")
