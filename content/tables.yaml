# The core tables. A row keyed by a number holds from that number up to the next key.

switches:
  knockdowns: on
  criticals: on
  critical events: on
  breakage: on
  arrow recovery: on
  morale: on
  opportunity attacks: on
  firing into melee: on
  bleeding: on

tables:
  size_phases: {T: very fast, S: very fast, M: fast, L: average, H: slow, G: very slow}
  move_phases: {0: 1, 7: 0, 18: -1}
  speed_phases: {0: fast, 5: average, 8: slow, 14: very slow}
  magic_phases: {0: 0, 2: -1, 4: -2}
  casting_phases: {0: fast, 4: average, 7: slow, 10: very slow}
  item_phases: {wand: fast, potion: average, scroll: very slow}

  encumbrance:
    none: {}
    light: {}
    moderate: {phases: 1, hit: -1}
    heavy: {phases: 2, hit: -2, ac: 1}
    severe: {phases: 3, hit: -4, ac: 3}

  # Saves are in the order death, wand, petrification, breath, spell.
  groups:
    warrior:
      classes: [fighter, paladin, ranger, warrior, barbarian, cavalier]
      points: 1
      levels: 1
      nonproficient: -2
      familiar: -1
      saves:
        0: [16, 18, 17, 20, 19]
        1: [14, 16, 15, 17, 17]
        3: [13, 15, 14, 16, 16]
        5: [11, 13, 12, 13, 14]
        7: [10, 12, 11, 12, 13]
        9: [8, 10, 9, 9, 11]
        11: [7, 9, 8, 8, 10]
        13: [5, 7, 6, 5, 8]
        15: [4, 6, 5, 4, 7]
        17: [3, 5, 4, 4, 6]
    priest:
      classes: [cleric, druid, priest, monk]
      points: 2
      levels: 3
      nonproficient: -3
      familiar: -2
      saves:
        1: [10, 14, 13, 16, 15]
        4: [9, 13, 12, 15, 14]
        7: [7, 11, 10, 13, 12]
        10: [6, 10, 9, 12, 11]
        13: [5, 9, 8, 11, 10]
        16: [4, 8, 7, 10, 9]
        19: [2, 6, 5, 8, 7]
    rogue:
      classes: [thief, bard, rogue, assassin]
      points: 1
      levels: 2
      nonproficient: -3
      familiar: -2
      saves:
        1: [13, 14, 12, 16, 15]
        5: [12, 12, 11, 15, 13]
        9: [11, 10, 10, 14, 11]
        13: [10, 8, 9, 13, 9]
        17: [9, 6, 8, 12, 7]
        21: [8, 4, 7, 11, 5]
    wizard:
      classes: [mage, wizard, magic-user, abjurer, conjurer, diviner, enchanter, illusionist,
                invoker, necromancer, transmuter]
      points: 1
      levels: 3
      nonproficient: -5
      familiar: -3
      saves:
        1: [14, 11, 13, 15, 12]
        6: [13, 9, 11, 13, 10]
        11: [11, 7, 9, 11, 8]
        16: [10, 5, 7, 9, 6]
        21: [8, 3, 5, 7, 4]
    none:  # they save as warriors
      classes: []
      points: 0
      levels: 1
      nonproficient: -4
      familiar: -2
      saves: {}

  races:
    human: {}
    half-elf: {aliases: [half elf, halfelf], resists: {asleep: 30, charmed: 30}}
    elf:
      aliases: [elven, high elf, wood elf, grey elf, gray elf, sylvan elf, drow]
      weapons: {bow: 1, long sword: 1, short sword: 1}
      resists: {asleep: 90, charmed: 90}
      fires_moving: yes
    dwarf:
      aliases: [dwarven, hill dwarf, mountain dwarf]
      move: 6
      foes: {orc: 1, goblin: 1, hobgoblin: 1}
      dodges: {ogre: -4, troll: -4, giant: -4}
      hardy: [wand, spell, poison]
    gnome:
      size: S
      move: 6
      foes: {kobold: 1, goblin: 1}
      dodges: {ogre: -4, troll: -4, giant: -4, gnoll: -4, bugbear: -4}
      hardy: [wand, spell]
    halfling:
      size: S
      move: 6
      weapons: {sling: 1, hurled: 1, rock: 3}
      hardy: [wand, spell, poison]

  strength:
    1: {hit: -5, damage: -4}
    2: {hit: -3, damage: -2}
    3: {hit: -3, damage: -1}
    4: {hit: -2, damage: -1}
    6: {hit: -1}
    8: {}
    16: {damage: 1}
    17: {hit: 1, damage: 1}
    18: {hit: 1, damage: 2}
    18/01: {hit: 1, damage: 3}
    18/51: {hit: 2, damage: 3}
    18/76: {hit: 2, damage: 4}
    18/91: {hit: 2, damage: 5}
    18/00: {hit: 3, damage: 6}
    19: {hit: 3, damage: 7}
    20: {hit: 3, damage: 8}
    21: {hit: 4, damage: 9}
    22: {hit: 4, damage: 10}
    23: {hit: 5, damage: 11}
    24: {hit: 6, damage: 12}
    25: {hit: 7, damage: 14}

  bend_bars:
    {1: 0, 8: 1, 10: 2, 12: 4, 14: 7, 16: 10, 17: 13, 18: 16, 18/01: 20, 18/51: 25, 18/76: 30,
     18/91: 35, 18/00: 40, 19: 50, 20: 60, 21: 70, 22: 80, 23: 90, 24: 95, 25: 99}

  dexterity:
    1: {missile: -6, ac: 5}
    2: {missile: -4, ac: 5}
    3: {missile: -3, ac: 4}
    4: {missile: -2, ac: 3}
    5: {missile: -1, ac: 2}
    6: {ac: 1}
    7: {}
    15: {ac: -1}
    16: {missile: 1, ac: -2}
    17: {missile: 2, ac: -3}
    18: {missile: 2, ac: -4}
    19: {missile: 3, ac: -4}
    21: {missile: 4, ac: -5}
    24: {missile: 5, ac: -6}

  # Bonuses to saves: a hardy race's by Constitution, anyone's by Wisdom against magic that attacks
  # the mind, and a class's against everything.
  constitution_saves: {0: 0, 4: 1, 7: 2, 11: 3, 14: 4, 18: 5}
  wisdom_failure:
    {0: 80, 2: 60, 3: 50, 4: 45, 5: 40, 6: 35, 7: 30, 8: 25, 9: 20, 10: 15, 11: 10, 12: 5, 13: 0}
  wisdom_saves: {0: -6, 2: -4, 3: -3, 4: -2, 5: -1, 8: 0, 15: 1, 16: 2, 17: 3, 18: 4}
  class_saves: {paladin: 2}

  skills:
    specialist: {melee: {hit: 1, damage: 2}, missile: {hit: 1}, point_blank: {hit: 1, damage: 2}}
    master: {melee: {hit: 3, damage: 3}, missile: {hit: 2}, point_blank: {hit: 3, damage: 3}}
    high master: {melee: {hit: 3, damage: 3}, missile: {hit: 2}, point_blank: {hit: 3, damage: 3}}
    grand master: {melee: {hit: 3, damage: 3}, missile: {hit: 2}, point_blank: {hit: 3, damage: 3}}

  rate_steps: [1/4, 1/2, 1, 3/2, 2, 5/2, 3, 4, 5, 6]
  warrior_rates: {1: 1, 7: 3/2, 13: 2}
  specialist_rates:
    melee: {1: 3/2, 7: 2, 13: 5/2}
    thrown: {1: 1, 7: 3/2, 13: 2}
    blowgun: {1: 2, 7: 5/2, 13: 3}
    bolas: {1: 1, 7: 3/2, 13: 2}
    bow: {1: 2, 7: 3, 13: 4}
    hand crossbow: {1: 1, 7: 3/2, 13: 2}
    light crossbow: {1: 1, 7: 3/2, 13: 2}
    heavy crossbow: {1: 1/2, 7: 1, 13: 3/2}
    stonebow: {1: 1, 7: 3/2, 13: 2}
    repeating crossbow: {1: 2, 7: 5/2, 13: 3}
    dagger: {1: 3, 7: 4, 13: 5}
    dart: {1: 4, 7: 5, 13: 6}
    javelin: {1: 3/2, 7: 2, 13: 5/2}
    sling: {1: 3/2, 7: 2, 13: 5/2}
    staff sling: {1: 1, 7: 3/2, 13: 2}
    shuriken: {1: 3, 7: 4, 13: 5}

  band_names: [short, medium, long, extreme]
  range_modifiers: [0, -2, -5, -10]
  cover: {0: 0, 25: -2, 50: -4, 75: -7, 90: -10}
  concealment: {0: 0, 25: -1, 50: -2, 75: -3, 90: -4}
  figure_weights: {T: 1/2, S: 1/2, M: 1, L: 2, H: 4, G: 6}
  knockdown: {T: 3, S: 5, M: 7, L: 9, H: 11}
  backstab: {1: 2, 5: 3, 9: 4, 13: 5}
  quick_draw: [0, -2, -4, -8, -16]
  hasted_quick_draw: [0, 0, -2, -2, -4, -4, -8, -16]

  modifiers:
    rear: 2
    flank: 1
    backstab: 4
    charge: 2
    called shot: -4
    covering: 2
    subdue: -4
    main hand: -2
    off hand: -4
    half-move: -2  # in the saddle
    full-move: -4
    rider: 1
    against rider: -1
    double: -1
    foot shot: -1
    hanging shot: -3
    one-handed: -2
    astral: -2
    stand: 1
    rear rank: -2
    no chopper: -4

  armor:
    none: {ac: 10, kind: none, aliases: [unarmored, unarmoured, no, robes, clothing]}
    padded: {ac: 8, kind: padded}
    leather: {ac: 8, kind: leather, aliases: [soft leather]}
    studded leather: {ac: 7, kind: leather, wrestling: -1, hindrance: 1}
    boiled leather: {ac: 7, kind: leather, hindrance: 1, aliases: [cuirbolli]}
    ring mail: {ac: 7, kind: mail, wrestling: -2, hindrance: 1}
    hide: {ac: 6, kind: leather, hindrance: 2, pieces: yes}
    brigandine: {ac: 6, kind: scale, hindrance: 2}
    scale mail: {ac: 6, kind: scale, wrestling: -2, hindrance: 2}
    chain mail: {ac: 5, kind: mail, wrestling: -2, hindrance: 3, aliases: [mail, elven chain]}
    splint mail: {ac: 4, kind: mail, wrestling: -5, hindrance: 4, pieces: yes}
    banded mail: {ac: 4, kind: mail, wrestling: -5, hindrance: 4, pieces: yes}
    bronze plate mail: {ac: 4, kind: plate, wrestling: -5, hindrance: 5, pieces: yes}
    plate mail: {ac: 3, kind: plate, wrestling: -5, hindrance: 5, pieces: yes}
    field plate: {ac: 2, kind: plate, wrestling: -8, hindrance: 6, pieces: yes}
    full plate: {ac: 1, kind: plate, wrestling: -10, hindrance: 7, pieces: yes}
  armor_pierced: [99, 5, 2]

  item_saves:
    thin wood: {crushing: 13, normal: 6}
    thick wood: {crushing: 10, normal: 3}
    glass: {crushing: 20, normal: 15}
    pottery: {crushing: 18, normal: 12}
    crystal: {crushing: 17, normal: 14}
    bone: {crushing: 16, normal: 10}
    metal: {crushing: 7, normal: 2}

  scatter: [1d6, 1d10, 2d10]
  scatter_directions:
    {1: short, 2: left, 3: right, 4: long and left, 5: long and right, 6: long and left,
     7: long and right, 8: long}
  object_range: [10, 20, 30]
  vessels: {small: skillet, medium: saucepan, large: kettle}

  critical_events:
    1: someone's shield or helmet comes loose, for AC 1 worse until a round is spent on it
    3: part of the scenery breaks
    5: the fight shifts 1d6 squares
    6: someone in melee ends up grappling with a foe
    7: something that someone carries is damaged
    8: someone drops an item, but not a weapon in hand
    9: someone in melee is knocked prone, unless they save against death
    12: someone gains 4 to AC and saves this round
    13: someone gains +4 to hit this round
    14: someone mounted is thrown, unless they save against death
    16: reinforcements arrive
    17: one side is driven back
    18: someone slips, falls prone and loses the round
    19: someone in melee is disarmed, unless they save against death

  morale:
    {animal: 3, predator: 7, commoner: 7, mob: 9, militia: 10, green: 11, regulars: 12, elite: 14,
     henchman: 15, mindless: 18}

  experience:
    {0: 7, 1: 15, 2: 35, 3: 65, 4: 120, 5: 175, 6: 270, 7: 420, 8: 650, 9: 975, 10: 1400,
     11: 2000, 13: 3000, 14: 4000, 15: 5000, 16: 6000, 17: 7000, 18: 8000, 19: 9000, 20: 10000}

  classes:
    fighter:
      prime: [strength]
      hit_die: 10
      dice: 9
      fixed: 3
      experience:
        [2000, 4000, 8000, 16000, 32000, 64000, 125000, 250000, 500000, 750000, 1000000, 1250000,
         1500000, 1750000, 2000000, 2250000, 2500000, 2750000, 3000000]
    paladin:
      prime: [strength, charisma]
      hit_die: 10
      dice: 9
      fixed: 3
      experience:
        [2250, 4500, 9000, 18000, 36000, 75000, 150000, 300000, 600000, 900000, 1200000, 1500000,
         1800000, 2100000, 2400000, 2700000, 3000000, 3300000, 3600000]
      spells: priest
      casts_below: 8
      turns_below: 2
      powers: [lay on hands, divine health]
      slots:
        {0: [], 9: [1], 10: [2], 11: [2, 1], 12: [2, 2], 13: [2, 2, 1], 14: [3, 2, 1],
         15: [3, 2, 1, 1], 16: [3, 3, 2, 1], 17: [3, 3, 3, 1], 19: [3, 3, 3, 2],
         20: [3, 3, 3, 3]}
    ranger:
      prime: [strength, dexterity, wisdom]
      hit_die: 10
      dice: 9
      fixed: 3
      experience:
        [2250, 4500, 9000, 18000, 36000, 75000, 150000, 300000, 600000, 900000, 1200000, 1500000,
         1800000, 2100000, 2400000, 2700000, 3000000, 3300000, 3600000]
      spells: priest
      casts_below: 7
      slots:
        {0: [], 8: [1], 9: [2], 10: [2, 1], 11: [2, 2], 12: [2, 2, 1], 13: [3, 2, 1],
         14: [3, 2, 2], 15: [3, 3, 2], 16: [3, 3, 3]}
    mage:
      prime: [intelligence]
      hit_die: 4
      dice: 10
      fixed: 1
      experience:
        [2500, 5000, 10000, 20000, 40000, 60000, 90000, 135000, 250000, 375000, 750000, 1125000,
         1500000, 1875000, 2250000, 2625000, 3000000, 3375000, 3750000]
      spells: wizard
      slots:
        {0: [], 1: [1], 2: [2], 3: [2, 1], 4: [3, 2], 5: [4, 2, 1], 6: [4, 2, 2],
         7: [4, 3, 2, 1], 8: [4, 3, 3, 2], 9: [4, 3, 3, 2, 1], 10: [4, 4, 3, 2, 2],
         11: [4, 4, 4, 3, 3], 12: [4, 4, 4, 4, 4, 1], 13: [5, 5, 5, 4, 4, 2],
         14: [5, 5, 5, 4, 4, 2, 1], 15: [5, 5, 5, 5, 5, 2, 1], 16: [5, 5, 5, 5, 5, 3, 2, 1],
         17: [5, 5, 5, 5, 5, 3, 3, 2], 18: [5, 5, 5, 5, 5, 3, 3, 2, 1],
         19: [5, 5, 5, 5, 5, 3, 3, 3, 1], 20: [5, 5, 5, 5, 5, 4, 3, 3, 2]}
    cleric:
      prime: [wisdom]
      hit_die: 8
      dice: 9
      fixed: 2
      experience:
        [1500, 3000, 6000, 13000, 27500, 55000, 110000, 225000, 450000, 675000, 900000, 1125000,
         1350000, 1575000, 1800000, 2025000, 2250000, 2475000, 2700000]
      spells: priest
      turns_below: 0
      slots:
        {0: [], 1: [1], 2: [2], 3: [2, 1], 4: [3, 2], 5: [3, 3, 1], 6: [3, 3, 2],
         7: [3, 3, 2, 1], 8: [3, 3, 3, 2], 9: [4, 4, 3, 2, 1], 10: [4, 4, 3, 3, 2],
         11: [5, 4, 4, 3, 2, 1], 12: [6, 5, 5, 3, 2, 2], 13: [6, 6, 6, 4, 2, 2],
         14: [6, 6, 6, 5, 3, 2, 1], 15: [6, 6, 6, 6, 4, 2, 1], 16: [7, 7, 7, 6, 4, 3, 1],
         17: [7, 7, 7, 7, 5, 3, 2], 18: [8, 8, 8, 8, 6, 4, 2], 19: [9, 9, 8, 8, 6, 4, 2],
         20: [9, 9, 9, 8, 7, 5, 2]}
    druid:
      prime: [wisdom, charisma]
      powers: [druid's ward]
      hit_die: 8
      dice: 9
      fixed: 2
      experience:
        [2000, 4000, 7500, 12500, 20000, 35000, 60000, 90000, 125000, 200000, 300000, 750000,
         1500000, 3000000, 3500000]
      spells: priest
      slots:
        {0: [], 1: [1], 2: [2], 3: [2, 1], 4: [3, 2], 5: [3, 3, 1], 6: [3, 3, 2],
         7: [3, 3, 2, 1], 8: [3, 3, 3, 2], 9: [4, 4, 3, 2, 1], 10: [4, 4, 3, 3, 2],
         11: [5, 4, 4, 3, 2, 1], 12: [6, 5, 5, 3, 2, 2], 13: [6, 6, 6, 4, 2, 2],
         14: [6, 6, 6, 5, 3, 2, 1], 15: [6, 6, 6, 6, 4, 2, 1], 16: [7, 7, 7, 6, 4, 3, 1],
         17: [7, 7, 7, 7, 5, 3, 2], 18: [8, 8, 8, 8, 6, 4, 2], 19: [9, 9, 8, 8, 6, 4, 2],
         20: [9, 9, 9, 8, 7, 5, 2]}
    thief:
      prime: [dexterity]
      hit_die: 6
      dice: 10
      fixed: 2
      experience:
        [1250, 2500, 5000, 10000, 20000, 40000, 70000, 110000, 160000, 220000, 440000, 660000,
         880000, 1100000, 1320000, 1540000, 1760000, 1980000, 2200000]
    bard:
      prime: [dexterity, charisma]
      powers: [song of attack, song of resistance, song of courage]
      hit_die: 6
      dice: 10
      fixed: 2
      experience:
        [1250, 2500, 5000, 10000, 20000, 40000, 70000, 110000, 160000, 220000, 440000, 660000,
         880000, 1100000, 1320000, 1540000, 1760000, 1980000, 2200000]
      spells: wizard
      slots:
        {0: [], 2: [1], 3: [2], 4: [2, 1], 5: [3, 1], 6: [3, 2], 7: [3, 2, 1], 8: [3, 3, 1],
         9: [3, 3, 2], 10: [3, 3, 2, 1], 11: [3, 3, 3, 1], 12: [3, 3, 3, 2],
         13: [3, 3, 3, 2, 1], 14: [3, 3, 3, 3, 1], 15: [3, 3, 3, 3, 2], 16: [4, 3, 3, 3, 2, 1],
         17: [4, 4, 3, 3, 3, 1], 18: [4, 4, 4, 3, 3, 2], 19: [4, 4, 4, 4, 3, 2],
         20: [4, 4, 4, 4, 4, 3]}
  class_like:
    {warrior: fighter, barbarian: fighter, cavalier: fighter, priest: cleric, monk: cleric,
     rogue: thief, assassin: thief, wizard: mage, magic-user: mage, abjurer: mage,
     conjurer: mage, diviner: mage, enchanter: mage, illusionist: mage, invoker: mage,
     necromancer: mage, transmuter: mage}
  specialist_wizards:
    abjurer: {school: abjuration, opposed: [alteration, illusion]}
    conjurer: {school: conjuration, opposed: [divination, evocation]}
    diviner: {school: divination, opposed: [conjuration]}
    enchanter: {school: enchantment, opposed: [evocation, necromancy]}
    illusionist: {school: illusion, opposed: [abjuration, evocation, necromancy]}
    invoker: {school: evocation, opposed: [conjuration, enchantment]}
    necromancer: {school: necromancy, opposed: [enchantment, illusion]}
    transmuter: {school: alteration, opposed: [abjuration, necromancy]}
  wisdom_slots:
    {0: [], 13: [1], 14: [2], 15: [2, 1], 16: [2, 2], 17: [2, 2, 1], 18: [2, 2, 1, 1],
     19: [3, 2, 2, 1], 20: [3, 3, 2, 2], 21: [3, 3, 3, 2, 1], 22: [3, 3, 3, 3, 2],
     23: [4, 3, 3, 3, 2, 1], 24: [4, 3, 3, 3, 3, 2], 25: [4, 3, 3, 3, 3, 3, 1]}
  # For each Hit Die. The second figure is a warrior's.
  constitution_hp:
    {1: [-3, -3], 2: [-2, -2], 4: [-1, -1], 7: [0, 0], 15: [1, 1], 16: [2, 2], 17: [2, 3],
     18: [2, 4], 19: [2, 5], 21: [2, 6], 24: [2, 7]}
  # The percent chance to survive being raised, by Constitution.
  resurrection:
    {1: 30, 2: 35, 3: 40, 4: 45, 5: 50, 6: 55, 7: 60, 8: 65, 9: 70, 10: 75, 11: 80, 12: 85, 13: 90,
     14: 92, 15: 94, 16: 96, 17: 98, 18: 100}

  # The d20 needed. T is turned without a roll, D is destroyed, and D* destroys 2d4 more.
  turning:
    skeleton: [10, 7, 4, T, T, D, D, D*, D*, D*, D*, D*]
    zombie: [13, 10, 7, 4, T, T, D, D, D*, D*, D*, D*]
    ghoul: [16, 13, 10, 7, 4, T, T, D, D, D*, D*, D*]
    shadow: [19, 16, 13, 10, 7, 4, T, T, D, D, D*, D*]
    wight: [20, 19, 16, 13, 10, 7, 4, T, T, D, D, D*]
    ghast: ['-', 20, 19, 16, 13, 10, 7, 4, T, T, D, D]
    wraith: ['-', '-', 20, 19, 16, 13, 10, 7, 4, T, T, D]
    mummy: ['-', '-', '-', 20, 19, 16, 13, 10, 7, 4, T, T]
    spectre: ['-', '-', '-', '-', 20, 19, 16, 13, 10, 7, 4, T]
    vampire: ['-', '-', '-', '-', '-', 20, 19, 16, 13, 10, 7, 4]
    ghost: ['-', '-', '-', '-', '-', '-', 20, 19, 16, 13, 10, 7]
    lich: ['-', '-', '-', '-', '-', '-', '-', 20, 19, 16, 13, 10]
    special: ['-', '-', '-', '-', '-', '-', '-', '-', 20, 19, 16, 13]
  turning_columns: {1: 0, 2: 1, 3: 2, 4: 3, 5: 4, 6: 5, 7: 6, 8: 7, 9: 8, 10: 9, 12: 10, 14: 11}
  turning_rows:
    {0: skeleton, 2: ghoul, 3: shadow, 5: wight, 6: wraith, 7: mummy, 8: spectre, 9: vampire,
     10: ghost, 11: lich}

  # An onset is in rounds, one for each minute.
  poisons:
    a: {type: poison, save: death, onset: 1d21+9, damage: 15}
    b: {type: poison, save: death, onset: 2d6, damage: 20,
        saved: [{type: poison, onset: 2d6, damage: 1d3}]}
    c: {type: poison, save: death, onset: 1d4+1, damage: 25,
        saved: [{type: poison, onset: 1d4+1, damage: 2d4}]}
    d: {type: poison, save: death, onset: 1d2, damage: 30,
        saved: [{type: poison, onset: 1d2, damage: 2d6}]}
    e: {type: poison, save: death, status: dead,
        saved: [{type: poison, damage: 20}]}
    f: {type: poison, save: death, status: dead}
    g: {type: poison, save: death, onset: 1d601+119, damage: 20,
        saved: [{type: poison, onset: 1d601+119, damage: 10}]}
    h: {type: poison, save: death, onset: 1d181+59, damage: 20,
        saved: [{type: poison, onset: 1d181+59, damage: 10}]}
    i: {type: poison, save: death, onset: 2d6, damage: 30,
        saved: [{type: poison, onset: 2d6, damage: 15}]}
    j: {type: poison, save: death, onset: 1d4, status: dead,
        saved: [{type: poison, onset: 1d4, damage: 20}]}
    k: {type: poison, save: death, onset: 2d4, damage: 5}
    l: {type: poison, save: death, onset: 2d4, damage: 10}
    m: {type: poison, save: death, onset: 1d4, damage: 20,
        saved: [{type: poison, onset: 1d4, damage: 5}]}
    n: {type: poison, save: death, onset: 1, status: dead,
        saved: [{type: poison, onset: 1, damage: 25}]}
    o: {type: poison, save: death, onset: 2d12, status: paralyzed}
    p: {type: poison, save: death, onset: 1d121+59, status: debilitated}

  unarmed:
    0: {punch: haymaker, damage: 2, knockout: 25, wrestle: bear hug, hold: yes}
    1: {punch: wild swing, damage: 0, knockout: 2, wrestle: leg twist}
    2: {punch: uppercut, damage: 2, knockout: 15, wrestle: headlock, hold: yes}
    3: {punch: hook, damage: 2, knockout: 12, wrestle: gouge}
    4: {punch: rabbit punch, damage: 2, knockout: 5, wrestle: arm lock, hold: yes}
    5: {punch: glancing blow, damage: 1, knockout: 3, wrestle: kick}
    6: {punch: jab, damage: 2, knockout: 8, wrestle: gouge}
    7: {punch: combination, damage: 2, knockout: 10, wrestle: throw}
    8: {punch: uppercut, damage: 1, knockout: 9, wrestle: headlock, hold: yes}
    9: {punch: combination, damage: 1, knockout: 10, wrestle: leg lock, hold: yes}
    10: {punch: glancing blow, damage: 1, knockout: 3, wrestle: elbow smash}
    11: {punch: hook, damage: 2, knockout: 10, wrestle: gouge}
    12: {punch: kidney punch, damage: 1, knockout: 5, wrestle: throw}
    13: {punch: hook, damage: 2, knockout: 9, wrestle: leg lock}
    14: {punch: uppercut, damage: 1, knockout: 8, wrestle: leg twist}
    15: {punch: jab, damage: 2, knockout: 6, wrestle: arm lock, hold: yes}
    16: {punch: glancing blow, damage: 1, knockout: 2, wrestle: elbow smash}
    17: {punch: kidney punch, damage: 1, knockout: 5, wrestle: trip}
    18: {punch: rabbit punch, damage: 1, knockout: 3, wrestle: kick}
    19: {punch: wild swing, damage: 0, knockout: 1, wrestle: arm twist}
    20: {punch: haymaker, damage: 2, knockout: 10, wrestle: bear hug, hold: yes}

  # How the tracker plans. A percentage weighs that kind of action against a blow in melee.
  tactics:
    mindless: {goes_for: nearest, healing: 0}
    brute: {missiles: 70, charges: yes}
    archer: {missiles: 200}
    caster: {missiles: 300, magic: 200}
    healer: {healing: 200, magic: 120}
    coward: {missiles: 300, healing: 30, flees_under: 50}
