"""The lab at work on one class: refitting its course's model, and simulating it."""
