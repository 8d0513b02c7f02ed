pack: percentile
about: Attacks on d100, with damage from the margin of the roll, and hit locations

switches:
  percentile: on
  criticals: off

tables:
  percentile:
    margins:
      10: [1, 2, 3, 4, 5, 6]
      15: [2, 3, 5, 6, 8, 8]
      20: [2, 4, 6, 8, 10, 12]
      25: [3, 5, 8, 10, 13, 15]
      30: [3, 6, 9, 12, 15, 18]
      35: [4, 7, 11, 14, 18, 22]
      40: [4, 8, 12, 16, 20, 24]
      45: [5, 9, 14, 18, 23, 28]
      50: [5, 10, 15, 20, 25, 30]
      55: [6, 11, 17, 22, 28, 34]
      60: [6, 12, 19, 24, 30, 36]
      65: [7, 13, 20, 26, 33, 40]
      70: [7, 14, 21, 28, 35, 42]
      75: [8, 15, 23, 30, 38, 46]
      80: [8, 16, 24, 32, 40, 48]
      85: [9, 17, 26, 34, 43, 52]
      90: [9, 18, 27, 36, 45, 54]
      95: [10, 19, 29, 38, 48, 58]
      100: [10, 20, 30, 40, 50, 60]
      105: [11, 21, 32, 42, 53, 64]
      110: [11, 22, 33, 44, 55, 66]
      115: [12, 23, 35, 46, 58, 70]
      120: [12, 24, 36, 48, 60, 72]
      125: [13, 25, 39, 50, 63, 76]
    locations: {1: head, 16: torso, 51: right leg, 66: left leg, 81: right arm, 91: left arm}
    modifiers:
      higher ground: 5
      charge: 10
      off balance: 10
      stunned: 20
      prone: 20
      helpless: 90
      surprised: 5
      opportunity: 10
      rear: 15
      flank: 10
      attacker moving: -10
      called shot: -30
      called strike: -20
      invisible: -30
      target moving: -10
      moonlight: -5
      starlight: -15
      darkness: -30
    against_armor:
      cut: {none: 5, leather: 5, mail: -5, plate: -5}
      chop: {}
      thrust: {mail: 5, scale: 5, plate: -5}
      impact: {mail: 5, plate: 5, padded: -5}
    classes: {1: 1d2, 2: 1d4, 3: 1d6, 4: 1d8, 5: 1d10}

weapons:
  fist: {margin_class: 1}
  rock: {margin_class: 1}
  small rock: {margin_class: 1}
  medium rock: {margin_class: 1}
  large rock: {margin_class: 1, thrown_as: {margin_class: 1}}
  very large rock: {margin_class: 1, thrown_as: {margin_class: 1}}
  dart: {margin_class: 1}
  sling:
    ammo:
      sling stone: {margin_class: 1, range: &B 30/60/90/120 yd}
      sling bullet: {margin_class: 2, range: &C 60/120/180/240 yd}

  kick: {like: fist, damage: 1d4, margin_class: 2}
  dagger: {margin_class: 2, range: &A 15/30/45/50 yd}
  club: {margin_class: 2, range: *A}
  short bow: {margin_class: 2, range: *C}
  composite short bow: {margin_class: 2, range: &D 120/180/270/360 yd}

  short sword: {margin_class: 3}
  rapier: {margin_class: 3}
  cutlass: {like: short sword, type: S}
  hand axe: {margin_class: 3, range: *A}
  horseman's mace: {margin_class: 3}
  quarterstaff: {margin_class: 3}
  spear: {margin_class: 3, range: *B}
  javelin: {margin_class: 3, range: *B}
  long bow: {margin_class: 3, range: *D}
  composite long bow: {margin_class: 3, range: *D}
  light crossbow: {margin_class: 3, range: *D}

  broadsword: {margin_class: 4}
  long sword: {margin_class: 4}
  scimitar: {margin_class: 4}
  battle axe: {margin_class: 4}
  warhammer: {margin_class: 4, range: *A}
  footman's flail: {margin_class: 4}
  horseman's flail: {margin_class: 4}
  fauchard: {margin_class: 4}
  glaive: {margin_class: 4}
  heavy crossbow: {margin_class: 4, range: 180/240/300/360 yd}

  bastard sword: {margin_class: 4, two_handed: {margin_class: 5}}
  two-handed axe: {margin_class: 5}
  two-handed sword: {margin_class: 5}
  halberd: {margin_class: 5}
