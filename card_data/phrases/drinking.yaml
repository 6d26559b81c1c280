# The fixed words of the drinking game.
title: Keep Quiet or Snitch
ending-tokens: Agree on a number of rounds. Whoever has taken the fewest {units} wins.
safety-tokens: Anyone may pass at any time, no questions asked.
