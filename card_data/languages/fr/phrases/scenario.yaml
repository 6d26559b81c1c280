# The numbers that a scenario's {n}, {others}, {needed}, {spare} and {too_many} print as.
number-1: {other: un, feminine: une}
number-2: deux
number-3: trois
number-4: quatre
