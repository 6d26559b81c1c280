"""What both games print: the rulebook, the tuck box, pictures of cards, and small print."""
