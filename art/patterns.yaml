# The patterns that repeat. Each is one tile, drawn in a square of side 1 with SVG's M, L, C and Z.
#
# A tile has `lines`, `areas` or `dots`; a look gives the width of a line or a dot. `repeats` is how
# many usually go across a part, and `tall` is about a tile's height over its width. With no `tall`
# there is one row, as tall as the part. A tile with a `side` has that size, in points.
# Any that may be on a back has to look the same upside down.

dots: {repeats: 6, tall: 1, dots: M 0 0 M .5 .5}
rivets: {repeats: 6, dots: M .5 .5}
diamonds: {repeats: 12, tall: 1.5, areas: M .5 0 L 1 .5 L .5 1 L 0 .5 Z}
waves: {repeats: 6, tall: .5, lines: M 0 0 C .2 -.4 .3 -.4 .5 0 C .7 .4 .8 .4 1 0}
bars: {repeats: 6, lines: M .5 -1 L .5 2}
stripes: {side: 5, lines: M 0 1 L 1 0}
writing-lines: {side: 17, lines: M 0 1 L 1 1}

# Two courses
bricks:
  repeats: 3
  tall: .6
  lines: M 0 .25 L 1 .25  M 0 .75 L 1 .75  M 0 -.25 L 0 .25  M .5 .25 L .5 .75

# Four that make a flower
leaves:
  repeats: 6
  tall: 1
  areas: >-
    M 0 0 C .24 .04 .46 .26 .5 .5 C .26 .46 .04 .24 0 0 Z
    M 1 0 C .96 .24 .74 .46 .5 .5 C .54 .26 .76 .04 1 0 Z
    M .5 .5 C .46 .74 .24 .96 0 1 C .04 .76 .26 .54 .5 .5 Z
    M .5 .5 C .74 .54 .96 .76 1 1 C .76 .96 .54 .74 .5 .5 Z

# Six bars, of which those in the middle are forced apart
bent-bars:
  repeats: 1
  lines: >-
    M .083 -1 L .083 2
    M .25 -1 L .25 .115 C .25 .288 .145 .327 .145 .5 C .145 .673 .25 .712 .25 .885 L .25 2
    M .417 -1 L .417 .115 C .417 .288 .182 .327 .182 .5 C .182 .673 .417 .712 .417 .885 L .417 2
    M .583 -1 L .583 .115 C .583 .288 .818 .327 .818 .5 C .818 .673 .583 .712 .583 .885 L .583 2
    M .75 -1 L .75 .115 C .75 .288 .855 .327 .855 .5 C .855 .673 .75 .712 .75 .885 L .75 2
    M .917 -1 L .917 2
