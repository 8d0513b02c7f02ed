pack: thranconia
about: Damage types against armor, weapon length and weight, type features, gentler ranges

conflicts:
  caldornean: each has its own range modifiers and its own ranges for a thrown spear
  percentile: each has its own range modifiers and its own table of weapons against armor

switches:
  damage types: on
  weapon length: on
  weapon weight: on
  heavy knockdowns: on
  type features: on
  still shooters: on
  hurled ranges: on
  knockdowns: off

tables:
  range_modifiers: [1, 0, -1, -10]
  hurled_range: [10, 20, 30]

weapons:
  # A quarrel gains the bonus against plate as well as the one against mail.
  hand crossbow: {type: P/B}
  light crossbow: {type: P/B}
  heavy crossbow: {type: P/B}
  repeating crossbow: {type: P/B}
  arbalest:
    {like: heavy crossbow, rate: 1/3, damage: 1d10+1, large: 1d12+1,
     notes: "a windlass crossbow, which takes two rounds to reload"}
