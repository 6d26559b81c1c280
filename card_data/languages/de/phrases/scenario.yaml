# The numbers that a scenario's {n}, {others}, {needed}, {spare} and {too_many} print as.
# Only "one" is inflected, and each of its forms is named after itself: {spare.einen}.
number-1: {other: eins, ein: ein, einen: einen, einem: einem}
number-2: zwei
number-3: drei
number-4: vier
