"""What a short test says about every concept of a course, and what it should ask next."""
