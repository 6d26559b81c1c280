name: Español
plural-rules: {one: n = 1}   # from CLDR, less its form for whole millions

plural-endings:
  {"": s, l: les, r: res, n: nes, d: des, j: jes, y: yes, z: ces, s: s, án: anes, én: enes,
   ín: ines, ón: ones, ún: unes}
plural-before: [de, con, al]
