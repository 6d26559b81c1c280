name: Deutsch
plural-rules: {one: i = 1 and v = 0}   # from CLDR

# Few German plurals can be guessed. A user is asked for any other.
plural-endings:
  {e: en, chen: chen, lein: lein, er: er, en: en, ung: ungen, a: as, i: is, o: os, urzer: urze}
singular-endings: [en]   # Kuchen, Tropfen
