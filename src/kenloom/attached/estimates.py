"""A model's mastery, with nodes' posteriors in its place for some concepts."""

import numpy as np

from kenloom.compiled import Floats
from kenloom.models.layout import Layout

NO_NODE = -1.0


def with_nodes(
    modelled: Floats, modelled_unfaded: Floats, posteriors: Floats, layout: Layout
) -> tuple[Floats, Floats]:
    """Mastery and unfaded mastery. `posteriors` is by concept, with NO_NODE for the others.

    A network does not forget, so a posterior fades in the same ratio as the model's mastery.
    """
    if not (has_node := posteriors != NO_NODE).any():
        return modelled, modelled_unfaded
    kept = (modelled / np.maximum(modelled_unfaded, 1e-12)).clip(max=1.0)
    mastery = np.where(has_node, posteriors * kept, modelled)
    unfaded = np.where(has_node, posteriors, modelled_unfaded)
    for whole in np.flatnonzero(np.diff(layout.parts.starts)).tolist():
        if has_node[parts := layout.parts.of(whole)].any():
            mastery[whole], unfaded[whole] = mastery[parts].mean(), unfaded[parts].mean()
            has_node[whole] = True
    return mastery, unfaded
