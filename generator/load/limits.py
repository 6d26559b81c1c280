"""How much a file may ask for. docs/file-format.md states each of these."""

FORMAT = 1  # the newest `format` that this release reads
MOST_CARDS = 20_000  # counting copies; tiles have the same limit
MOST_MEGABYTES = 20  # of a file; unpacked, for XLSX
MOST_BYTES = MOST_MEGABYTES * 1024 * 1024
DEEPEST_NESTING = 50
MOST_VALUES = 1_500_000  # keys, values or cells, with every alias written out
MOST_MEGAPIXELS = 50
LONGEST_TEXT = 5_000  # characters
MOST_POINTS = 99
MOST_JOBS = 50
MOST_TWISTS = 6  # on one card
MOST_ERRORS = 500  # reading stops here
