# Missiles that burst. `damage` is a direct hit, and `material` is the vessel's.

weapons:
  oil flask:
    {aliases: [oil, flask of oil, burning oil, flaming oil], kind: grenade, size: S, type: fire,
     speed: 15, rate: 1/2, range: 30/45/60, damage: 2d6, material: pottery,
     burst: {area: 3, splash: 1d3, burns: [1d6], ground: 1d6}, notes: lit before it is thrown}
  unlit oil:
    {kind: grenade, size: S, speed: 15, rate: 1/2, range: 30/45/60, material: pottery,
     burst: {area: 3}, traits: [fuel]}

  vial:
    {kind: grenade, size: S, speed: 2, range: 30/45/60, material: glass, burst: {area: 1},
     notes: the DM says what its contents do}
  acid:
    {aliases: [vial of acid, acid vial], kind: grenade, size: S, type: acid, speed: 2,
     range: 30/45/60, damage: 2d4, material: glass, burst: {area: 1, splash: 1}}
  holy water:
    {aliases: [vial of holy water], kind: grenade, size: S, type: holy, speed: 2, range: 30/45/60,
     damage: 1d6+1, material: glass, burst: {area: 1, splash: 2}, harms: [undead, fiend]}
  unholy water:
    {aliases: [vial of unholy water], kind: grenade, size: S, type: holy, speed: 2, range: 30/45/60,
     damage: 1d6+1, material: glass, burst: {area: 1, splash: 2}, harms: [paladin, celestial]}
  poison vial:
    {aliases: [vial of poison, contact poison], kind: grenade, size: S, speed: 2, range: 30/45/60,
     material: glass, burst: {area: 1}, effect: {status: poisoned, save: death}}

  # Made up on the spot, and thrown as a rock is.
  burning alcohol:
    {aliases: [alcohol, burning brandy], kind: grenade, size: S, type: fire, speed: 2, rate: 2,
     range: 30/60/90, damage: 1d4+1, material: glass, burst: {area: 3, ground: 1}}
  burning lamp oil:
    {aliases: [lamp oil, ordinary oil], kind: grenade, size: S, type: fire, speed: 2, rate: 2,
     range: 30/60/90, damage: 1d6, material: pottery, burst: {area: 3, burns: [1d2], ground: 1d2}}
  burning pitch:
    {aliases: [pitch], kind: grenade, size: S, type: fire, speed: 2, rate: 2,
     range: 30/60/90, damage: 1d4, material: pottery, burst: {area: 0, burns: [1d4], ground: 1d4}}
  weak corrosive:
    {kind: grenade, size: S, type: acid, speed: 2, rate: 2,
     range: 30/60/90, damage: 1d2, material: glass, burst: {area: 1}}
  strong corrosive:
    {kind: grenade, size: S, type: acid, speed: 2, rate: 2,
     range: 30/60/90, damage: 1d4, material: glass, burst: {area: 1}}
  very strong corrosive:
    {aliases: [jar of lye], kind: grenade, size: S, type: acid, speed: 2, rate: 2,
     range: 30/60/90, damage: 2d4, material: glass, burst: {area: 1, splash: 1}}
