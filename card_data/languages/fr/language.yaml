name: Français
plural-rules: {one: "i = 0,1"}   # from CLDR, less its form for whole millions

plural-endings: {"": s, s: s, x: x, z: z, au: aux, eu: eux, al: aux}
plural-before: [de, d’, d', à, au]
singular-endings: [as, is, us]
