# The powers of classes and monsters; docs/sources.md says where the figures come from. A sheet names
# one, with any fields that differ. `level` is the monster's Hit Dice unless the sheet gives another.

powers:
  lay on hands:
    aliases: [laying on of hands]
    range: touch
    helps: yes
    uses: 1
    effects: [{heal: 2 * level}]
  divine health:
    about: no disease touches it, though a mummy's rot does
    always: {immune: [diseased]}
  druid's ward:
    about: fire and lightning are easier to save against
    always: {modifiers: [{save: 2, when: fire}, {save: 2, when: lightning}]}
  song of attack:
    aliases: [inspire, bard song]
    about: three rounds of song or verse before the fight give the bard's friends +1 to hit
    casting_time: 3 rounds
    area: {radius: 10 * level}
    affects: allies
    helps: yes
    effects: [{status: inspired, rounds: level, grants: {hit: 1}}]
  song of resistance:
    like: song of attack
    aliases: []
    about: three rounds of song or verse before the fight give the bard's friends +1 to saves
    effects: [{status: inspired, rounds: level, grants: {save: 1}}]
  song of courage:
    like: song of attack
    aliases: []
    about: three rounds of song or verse before the fight give the bard's friends +2 to morale
    effects: [{status: inspired, rounds: level, grants: {morale: 2}}]
  take off:
    helps: yes
    only: {lacks: flying}
    effects: [{status: flying}]
  land:
    helps: yes
    only: {has: flying}
    effects: [{ends: flying}]

  # Dragons. For these, `level` is the age: 1 for a hatchling, 6 for an adult, 12 for a great wyrm.
  black dragon breath:
    every: 3
    area: {line: 60, width: 5}
    effects: [{damage: (2 * level)d4 + level, type: acid, save: breath, saved: half}]
  blue dragon breath:
    every: 3
    area: {line: 100, width: 5}
    effects: [{damage: (2 * level)d8 + level, type: lightning, save: breath, saved: half}]
  green dragon breath:
    every: 3
    area: {line: 50, width: 40}
    effects: [{damage: (2 * level)d6 + level, type: poison, save: breath, saved: half}]
  red dragon breath:
    every: 3
    area: {cone: 90, width: 30}
    effects: [{damage: (2 * level)d10 + level, type: fire, save: breath, saved: half}]
  white dragon breath:
    every: 3
    area: {cone: 70, width: 25}
    effects: [{damage: (level)d6 + level, type: cold, save: breath, saved: half}]
  brass dragon breath:
    every: 3
    area: {line: 50, width: 40}
    effects: [{damage: (2 * level)d4 + level, type: fire, save: breath, saved: half}]
  bronze dragon breath: {like: blue dragon breath}
  copper dragon breath:
    every: 3
    area: {line: 70, width: 5}
    effects: [{damage: (2 * level)d6 + level, type: acid, save: breath, saved: half}]
  gold dragon breath:
    every: 3
    area: {cone: 90, width: 30}
    effects: [{damage: (2 * level)d12 + level, type: fire, save: breath, saved: half}]
  silver dragon breath:
    every: 3
    area: {cone: 80, width: 30}
    effects: [{damage: (2 * level)d10 + level, type: cold, save: breath, saved: half}]
  sleep gas:
    spent_as: breath
    every: 3
    area: {cone: 70, width: 20}
    effects: [{status: asleep, rounds: 10 * level, save: breath}]
  repulsion gas:
    spent_as: breath
    every: 3
    area: {line: 20, width: 30}
    effects: [{status: afraid, shown_as: repelled, rounds: 2 * level + 1d6, save: breath}]
  slowing gas:
    spent_as: breath
    every: 3
    area: {line: 30, width: 20}
    effects: [{status: slowed, rounds: 3 * level, save: breath}]
  chlorine gas:
    spent_as: breath
    every: 3
    area: {line: 50, width: 40}
    effects: [{damage: (2 * level)d12 + level, type: poison, save: breath, saved: half}]
  paralyzing gas:
    spent_as: breath
    every: 3
    area: {line: 50, width: 40}
    effects: [{status: paralyzed, rounds: 1d8 + level, save: breath}]
  dragon fear:
    aura: yes
    area: {radius: 15 * (level - 2)}
    effects:
      - status: shaken
        save: petrification
        modifier: 8 - level
        only: [{hd_from: 1}, {hp_from: 8}]
      - {status: afraid, rounds: 4d6, only: {hd_under: 1, hp_under: 8}}
  kick:
    range: 10
    attack: melee
    effects:
      - {damage: 1d8 + level, type: bludgeoning}
      - {status: prone, dex_check: yes, save: petrification, modifier: 0 - level}
  light kick:
    like: kick
    effects:
      - {damage: 1d6 + level, type: bludgeoning}
      - {status: prone, dex_check: yes, save: petrification, modifier: 0 - level}
  heavy kick:
    like: kick
    effects:
      - {damage: 1d10 + level, type: bludgeoning}
      - {status: prone, dex_check: yes, save: petrification, modifier: 0 - level}
  wing buffet:
    range: 15
    most: 2
    attack: melee
    effects:
      - {damage: 1d8 + level, type: bludgeoning}
      - {status: prone, dex_check: yes}
  light wing buffet:
    like: wing buffet
    effects:
      - {damage: 1d6 + level, type: bludgeoning}
      - {status: prone, dex_check: yes}
  heavy wing buffet:
    like: wing buffet
    effects:
      - {damage: 1d10 + level, type: bludgeoning}
      - {status: prone, dex_check: yes}
  tail slap:
    range: 20
    most: level
    attack: melee
    effects:
      - {damage: 2d8 + 2 * level, type: bludgeoning}
      - {status: stunned, rounds: 1d4+1, save: petrification, modifier: 0 - level}
  light tail slap:
    like: tail slap
    effects:
      - {damage: 2d6 + 2 * level, type: bludgeoning}
      - {status: stunned, rounds: 1d4+1, save: petrification, modifier: 0 - level}
  heavy tail slap:
    like: tail slap
    effects:
      - {damage: 2d10 + 2 * level, type: bludgeoning}
      - {status: stunned, rounds: 1d4+1, save: petrification, modifier: 0 - level}

  # Gazes, songs and cries
  petrifying gaze:
    range: 30
    through: gaze
    effects: [{status: petrified, save: petrification}]
  death gaze:
    range: 30
    through: gaze
    only: {is: living}
    effects: [{status: dead, save: petrification}]
  charming gaze:
    range: 30
    through: gaze
    only: {is: person, not: undead}
    effects: [{status: charmed, save: spell}]
  confusing gaze:
    range: 30
    through: gaze
    only: {int_from: 1}
    effects: [{status: confused, rounds: 2 + level, save: spell}]
  song:
    area: {radius: 300}
    affects: foes
    through: sound
    only: {is: person, not: undead, lacks: entranced}
    effects: [{status: entranced, save: spell}]
  wail:
    uses: 1
    area: {radius: 30}
    through: sound
    only: {is: living}
    effects: [{status: dead, save: death}]
  baying:
    area: {radius: 90}
    affects: foes
    through: sound
    only: {lacks: afraid}
    effects: [{status: afraid, rounds: 2d4, save: spell}]
  mind blast:
    area: {cone: 60, width: 20}
    only: {int_from: 1}
    effects: [{status: stunned, rounds: 3d4, save: wand, grants: {mind: yes}}]

  # Auras, which each foe faces once
  fear aura:
    aura: yes
    area: {radius: 30}
    effects: [{status: afraid, rounds: 1d6, save: spell}]
  devil's fear:
    aura: yes
    area: {radius: 5}
    effects: [{status: afraid, rounds: 1d6, save: wand}]
  despair:
    about: the sight of it freezes with fright; humans save at +2
    aura: yes
    area: {radius: 60}
    only: {is: living}
    effects:
      - status: paralyzed
        rounds: 1d4
        save: spell
        modifier: 2
        only: {is: person, not: [elf, half-elf, dwarf, gnome, halfling]}
      - status: paralyzed
        rounds: 1d4
        save: spell
        only: [{not: person}, {is: [elf, half-elf, dwarf, gnome, halfling]}]
  carrion stench:
    aura: yes
    area: {radius: 10}
    only: {is: living}
    effects: [{status: sickened, save: death, type: poison, grants: {ends_on: [source falls]}}]
  musk:
    aura: yes
    area: {radius: 30}
    only: {is: person, not: undead}
    effects: [{status: sapped, number: 1d6 - 7, rounds: 10, save: death, type: poison}]

  # Others
  webbing:
    about: it holds for a round for each point of Strength under 19
    range: 10
    attack: missile
    only: {str_under: 19, size_under: H, lacks: webbed}
    effects:
      - {status: webbed, rounds: 10, only: {str_under: 10}}
      - {status: webbed, rounds: 9, only: {str_from: 10, str_under: 11}}
      - {status: webbed, rounds: 8, only: {str_from: 11, str_under: 12}}
      - {status: webbed, rounds: 7, only: {str_from: 12, str_under: 13}}
      - {status: webbed, rounds: 6, only: {str_from: 13, str_under: 14}}
      - {status: webbed, rounds: 5, only: {str_from: 14, str_under: 15}}
      - {status: webbed, rounds: 4, only: {str_from: 15, str_under: 16}}
      - {status: webbed, rounds: 3, only: {str_from: 16, str_under: 17}}
      - {status: webbed, rounds: 2, only: {str_from: 17, str_under: 18}}
      - {status: webbed, rounds: 1, only: {str_from: 18, str_under: 19}}
  great strength:
    about: +2 to damage
    always: {damage: 2}
  battle fury:
    about: +2 to hit
    always: {hit: 2}
  dreads fire:
    about: -2 to saves against fire
    always: {modifiers: [{save: -2, when: fire}]}
  used to fire:
    about: ordinary fire does it no harm, and each die of a magical one does 1 less
    always: {immune: [ordinary fire], softens: [fire]}
  many heads:
    about: it loses a head, and a bite, with each Hit Die's hit points
    always: {many_heads: yes}
  shambling:
    about: it strikes last in every round
    always: {strikes_last: yes}
  slow to die:
    about: it fights on for 1d4 rounds past 0 hit points, or until -9
    always: {dies_at: 9, fights_for: 1d4}
  slips lightning:
    about: a save against lightning is for no damage
    always: {evades: [lightning]}
  corrosion:
    about: it ruins a metal weapon that hits it
    when_struck: [{status: rusted}]
  phase out:
    helps: yes
    only: {lacks: phased}
    effects: [{status: phased}]
