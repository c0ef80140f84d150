"""The most that one request may bring or ask for. The manual states each."""

BODY_BYTES = 2_000_000
BATCH = 1000
PAGE = 1000
TASKS = 100
ID_LENGTH = 512
TEXT_LENGTH = 10_000
LIST_LENGTH = 5000
RESPONSE_LENGTH = 1000
"""Of what Kenloom is to grade."""
PROGRAM_LENGTH = 20_000
RESPONSE_PARTS = 100
SECONDS_AHEAD = 24 * 3600
TOKEN_SECONDS = 12 * 3600
CLOCK_ERROR = 60
"""By how many seconds a browser's clock may differ from the server's."""
