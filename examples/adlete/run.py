"""A task observable is pooled into its competency, and the latent ones follow."""

from pathlib import Path

import kenloom

course = kenloom.load_course(Path(__file__).parent)
ada = kenloom.Learner(course)
ada.answer("sums", score=1.0, difficulty=0.9)
print(f"addition: {ada.belief('addition').value:.4f}")
for whole in ("additive", "arithmetic"):
    print(f"{whole}: {ada.belief(whole).value:.0%}")
print("Next:", ada.next_task().item)
