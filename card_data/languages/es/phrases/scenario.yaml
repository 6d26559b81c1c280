# The numbers that a scenario's {n}, {others}, {needed}, {spare} and {too_many} print as.
# Only "one" is inflected, and each of its forms is named after itself: {spare.una}.
number-1: {other: uno, un: un, una: una}
number-2: dos
number-3: tres
number-4: cuatro
