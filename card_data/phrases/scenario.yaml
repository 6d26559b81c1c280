# The numbers that a scenario's {n}, {others}, {needed}, {spare} and {too_many} print as.
number-1: one
number-2: two
number-3: three
number-4: four
