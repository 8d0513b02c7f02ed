# Figures for AD&D 2nd edition. docs/sources.md credits them, and docs/monsters.md has the rulings.
#
# A few names and figures remain from an earlier list that was drawn from OSRIC. Phase Tracker is an
# independent product published under the OSRIC 3.0 Third-Party License and is not affiliated with
# Mythmere Games LLC.
#
# Each monster is parsed only when it is used, so long as this file has one section and no anchors.

monsters:
  # People
  acolyte:
    class: cleric
    level: 1
    hp: 1d8
    ac: 5
    size: M
    move: 9
    int: 10
    alignment: lawful neutral
    morale: 12
    xp: 65
    weapons: [footman's mace]
    memorized: [cure light wounds]
  archer:
    hd: 1d6
    ac: 7
    size: M
    move: 12
    int: 10
    alignment: neutral
    morale: 10
    xp: 15
    weapons: [long bow, short sword]
  bandit:
    hd: 1d6
    ac: 7
    size: M
    move: 12
    int: 10
    alignment: chaotic evil
    morale: 9
    xp: 15
    weapons: [long sword, short bow]
  bandit leader:
    class: fighter
    level: 4
    hp: 4d10
    ac: 4
    size: M
    move: 12
    int: 11
    alignment: chaotic evil
    morale: 13
    xp: 175
    weapons: [long sword, short bow]
  berserker:
    hd: 1d6
    ac: 7
    size: M
    move: 12
    int: 9
    alignment: neutral
    morale: 20
    xp: 15
    weapons: [battle axe]
    powers: [battle fury]
  caveman:
    hd: 2
    ac: 8
    size: M
    move: 12
    int: 7
    alignment: neutral
    morale: 9
    xp: 35
    weapons: [club]
  commoner:
    hd: 1d6
    ac: 10
    size: M
    move: 12
    int: 10
    alignment: neutral
    morale: 9
    xp: 15
    weapons: [club]
  evil priest:
    class: cleric
    level: 5
    hp: 5d8
    ac: 3
    size: M
    move: 9
    int: 12
    alignment: lawful evil
    morale: 14
    xp: 650
    weapons: [footman's mace]
    memorized: [command, cause fear, cure light wounds, hold person x2, silence, prayer]
  footman:
    hd: 1d6
    ac: 7
    size: M
    move: 12
    int: 10
    alignment: neutral
    morale: 10
    xp: 15
    weapons: [long sword]
  guard:
    hd: 1d6
    ac: 5
    size: M
    move: 9
    int: 10
    alignment: lawful neutral
    morale: 12
    xp: 15
    weapons: [spear, short sword]
  hedge wizard:
    class: mage
    level: 5
    hp: 5d4
    ac: 9
    size: M
    move: 12
    int: 16
    alignment: neutral
    morale: 10
    xp: 650
    weapons: [dagger]
    memorized: [magic missile x2, shield, sleep, mirror image, web, fireball]
  knight:
    class: fighter
    level: 5
    hp: 5d10
    ac: 2
    size: M
    move: 6
    int: 11
    alignment: lawful good
    morale: 16
    xp: 270
    weapons: [long sword, heavy lance]
  pilgrim:
    hd: 1d6
    ac: 8
    size: M
    move: 12
    int: 10
    alignment: lawful good
    morale: 9
    xp: 15
    weapons: [quarterstaff]
  pirate:
    hd: 1d6
    ac: 8
    size: M
    move: 12
    int: 10
    alignment: chaotic evil
    morale: 9
    xp: 15
    weapons: [scimitar]
  tribal warrior:
    hd: 1d6
    ac: 8
    size: M
    move: 12
    int: 10
    alignment: neutral
    morale: 9
    xp: 15
    weapons: [spear]
  dwarf:
    race: dwarf
    hd: 1
    ac: 4
    thac0: 20
    size: M
    move: 6
    int: 11
    alignment: lawful good
    morale: 13
    xp: 175
    weapons: [battle axe, light crossbow]
  mountain dwarf:
    race: dwarf
    hd: 1+1
    ac: 4
    size: M
    move: 6
    int: 11
    alignment: lawful good
    morale: 13
    xp: 270
    weapons: [battle axe, light crossbow]
  duergar:
    race: dwarf
    hd: 1+2
    ac: 4
    size: S
    move: 6
    int: 11
    alignment: lawful evil
    morale: 13
    xp: 420
    weapons: [warhammer, light crossbow]
    immune: [poison, paralyzed]
    casts_as: 2
    powers:
      - {name: enlarge, uses: 1}
      - {name: invisibility, uses: 1, only: {side: self}}
      - name: magic ward
        about: +4 to saves against magic
        always: {modifiers: [{save: 4, when: magical}]}
  elf:
    race: elf
    hd: 1+1
    ac: 5
    size: M
    move: 12
    int: 14
    alignment: chaotic good
    morale: 13
    xp: 420
    weapons: [long sword, long bow]
  drow:
    race: elf
    hd: 2
    ac: 4
    size: M
    move: 12
    int: 14
    alignment: chaotic evil
    morale: 14
    xp: 650
    weapons:
      - short sword +1
      - weapon: hand crossbow
        effect: {status: unconscious, type: poison, against: poison, save: death, modifier: -4}
    resistance: 54
    powers:
      - {name: darkness, uses: 1}
      - {name: faerie fire, uses: 1}
      - name: magic ward
        about: +2 to saves against magic
        always: {modifiers: [{save: 2, when: magical}]}
  gnome:
    race: gnome
    hd: 1
    ac: 6
    size: S
    move: 6
    int: 11
    alignment: neutral good
    morale: 12
    xp: 65
    weapons: [short sword, sling]
  halfling:
    race: halfling
    hd: 1d6
    ac: 7
    size: S
    move: 6
    int: 11
    alignment: lawful good
    morale: 11
    xp: 35
    weapons: [short sword, sling]
    powers:
      - name: keen aim
        about: +2 to hit with missiles, besides its race's +1
        always: {modifiers: [{hit: 2, when: missile}]}

  # Humanoids
  bugbear:
    hd: 3+1
    ac: 5
    size: L
    move: 9
    int: 7
    alignment: chaotic evil
    morale: 12
    xp: 120
    weapons: [morningstar]
    powers: [great strength]
  bullywug:
    hd: 1
    ac: 6
    size: M
    move: 3
    int: 7
    alignment: chaotic evil
    morale: 10
    xp: 65
    tags: [wet-skinned]
    weapons: [spear]
    notes: Swims 15.
  flind:
    hd: 2+3
    ac: 5
    size: M
    move: 12
    int: 9
    alignment: lawful evil
    morale: 12
    xp: 120
    attacks:
      - {name: club, damage: 1d6, type: bludgeoning}
    powers: [{name: great strength, about: +1 to hit, always: {hit: 1}}]
  gnoll:
    hd: 2
    ac: 5
    size: L
    move: 9
    int: 6
    alignment: chaotic evil
    morale: 11
    xp: 35
    tags: [person]
    weapons: [broadsword]
  goblin:
    hd: 1-1
    ac: 6
    size: S
    move: 6
    int: 8
    alignment: lawful evil
    morale: 10
    xp: 15
    tactics: coward
    weapons: [short sword]
  grimlock:
    hd: 2
    ac: 5
    size: M
    move: 12
    int: 9
    alignment: neutral evil
    morale: 11
    xp: 35
    weapons: [battle axe]
    save_bonus: 3
    immune: [blinded, sightless, struck blind, in darkness]
  hobgoblin:
    hd: 1+1
    ac: 5
    size: M
    move: 9
    int: 9
    alignment: lawful evil
    morale: 11
    xp: 35
    weapons: [long sword]
  kobold:
    hd: 1/2
    ac: 7
    size: S
    move: 6
    int: 9
    alignment: lawful evil
    morale: 9
    xp: 7
    tactics: coward
    tags: [scaly]
    weapons: [short sword]
  kuo-toa:
    hd: 2
    ac: 4
    size: M
    move: 9
    int: 13
    alignment: neutral evil
    morale: 13
    xp: 175
    tags: [monster, wet-skinned, no eyelids, scaly]
    weapons: [spear, dagger]
    immune: [poison, paralyzed, held]
    half: [lightning]
    powers:
      - {name: great strength, about: +1 to hit and damage, always: {hit: 1, damage: 1}}
      - slips lightning
      - dreads fire
    notes: Swims 18.
  lizard man:
    hd: 2+1
    ac: 5
    size: M
    move: 6
    int: 6
    alignment: neutral
    morale: 14
    xp: 65
    tags: [scaly]
    attacks:
      - {name: claw, damage: 1d2, number: 2, type: slashing}
      - {name: bite, damage: 1d6, type: piercing}
    notes: Swims 12.
  lizard king:
    hd: 8
    ac: 3
    size: L
    move: 9
    int: 9
    alignment: chaotic evil
    morale: 16
    xp: 975
    tags: [scaly]
    attacks:
      - name: trident
        damage: 3d6+2
        type: piercing
        effect: {on_margin: 5, damage: 3d6+2, type: piercing}
    notes: Swims 15.
  locathah:
    hd: 2
    ac: 6
    size: M
    move: 1
    int: 11
    alignment: neutral
    morale: 9
    xp: 35
    tags: [wet-skinned, no eyelids, scaly]
    weapons: [spear]
    notes: Swims 12.
  merman:
    hd: 1+1
    ac: 7
    size: M
    move: 1
    int: 10
    alignment: neutral
    morale: 10
    xp: 65
    tags: [wet-skinned]
    weapons: [trident]
    double: [fire]
    notes: Swims 18.
  minotaur:
    hd: 6+3
    ac: 6
    size: L
    move: 12
    int: 6
    alignment: chaotic evil
    morale: 16
    xp: 1400
    tags: [monster]
    attacks:
      - {name: gore, damage: 2d4, type: piercing}
      - {name: axe, damage: 2d4, type: slashing}
  ogre:
    hd: 4+1
    ac: 5
    size: L
    move: 9
    int: 8
    alignment: chaotic evil
    morale: 11
    xp: 270
    attacks:
      - {name: club, damage: 1d10, type: bludgeoning}
  ogre mage:
    hd: 5+2
    ac: 4
    size: L
    move: 9
    fly: 15
    int: 13
    alignment: lawful evil
    morale: 13
    xp: 650
    tags: [ogre]
    attacks:
      - {name: blade, damage: 1d12, type: slashing}
    regenerates: 1
    powers:
      - {name: invisibility, only: {side: self}}
      - {name: darkness, area: {radius: 10}}
      - {name: charm person, uses: 1}
      - {name: sleep, uses: 1}
      - name: cone of cold
        casts: cone of cold
        uses: 1
        area: {cone: 60, width: 20}
        effects: [{damage: 8d8, type: cold, save: spell, saved: half}]
  orc:
    hd: 1
    ac: 6
    size: M
    move: 9
    int: 8
    alignment: lawful evil
    morale: 11
    xp: 15
    weapons: [long sword]
  orog:
    hd: 3
    ac: 4
    size: M
    move: 6
    int: 11
    alignment: lawful evil
    morale: 13
    xp: 65
    tags: [orc]
    weapons: [halberd]
    powers: [{name: great strength, about: +1 to damage, always: {damage: 1}}]
  sahuagin:
    hd: 2+2
    ac: 5
    size: M
    move: 12
    int: 13
    alignment: lawful evil
    morale: 12
    xp: 175
    tags: [wet-skinned, no eyelids, scaly]
    weapons: [trident]
    powers: [dreads fire]
    notes: Swims 24.
  triton:
    hd: 3
    ac: 5
    size: M
    move: 15
    int: 13
    alignment: neutral
    morale: 13
    xp: 270
    tags: [wet-skinned]
    weapons: [trident]
    resistance: 90
    notes: Swims 15.
  troglodyte:
    hd: 2
    ac: 5
    size: M
    move: 12
    int: 6
    alignment: chaotic evil
    morale: 11
    xp: 120
    tags: [scaly]
    attacks:
      - {name: claw, damage: 1d2, number: 2, type: slashing}
      - {name: bite, damage: 1d4+1, type: piercing}
    powers: [{name: stench, like: musk}]
  troll:
    hd: 6+6
    ac: 4
    size: L
    move: 12
    int: 6
    alignment: chaotic evil
    morale: 14
    xp: 1400
    tags: [monster]
    attacks:
      - {name: claw, damage: 1d4+4, number: 2, type: slashing}
      - {name: bite, damage: 1d8+4, type: piercing}
    regenerates: 3
  giant troll:
    hd: 8
    ac: 4
    size: L
    move: 12
    int: 6
    alignment: chaotic evil
    morale: 17
    xp: 1400
    tags: [monster]
    attacks:
      - {name: club, damage: 2d6+7, type: bludgeoning}
      - {name: boulder, damage: 2d8, type: bludgeoning, range: 200/400/600, boulder: yes}
    regenerates: 2
  ice troll:
    hd: 2
    ac: 8
    size: L
    move: 9
    int: 9
    alignment: chaotic evil
    morale: 11
    xp: 175
    tags: [monster, cold]
    attacks:
      - {name: claw, damage: 1d8, number: 2, type: slashing}
    plus_to_hit: 1
    regenerates: 2
    immune: [cold]
    double: [fire]
    notes: It regenerates only in water.
  yeti:
    hd: 4+4
    ac: 6
    size: L
    move: 15
    int: 9
    alignment: neutral
    morale: 13
    xp: 420
    tags: [monster, cold]
    attacks:
      - name: claw
        damage: 1d6
        number: 2
        type: slashing
        effect: {on_roll: 20, damage: 2d8, type: cold}
    powers:
      - name: gaze
        like: petrifying gaze
        uses: 1
        effects: [{status: paralyzed, rounds: 3, save: death}]
    notes: Its gaze freezes only the surprised. Heat does half as much again.

  # Giants
  cloud giant:
    hd: 16+2
    ac: 0
    size: H
    move: 15
    int: 10
    alignment: neutral
    morale: 17
    xp: 10000
    tags: [giant]
    attacks:
      - {name: club, damage: 6d4+11, type: bludgeoning}
      - {name: boulder, damage: 2d12, type: bludgeoning, range: 240/480/720, boulder: yes}
  cyclops:
    hd: 13
    ac: 2
    size: H
    move: 15
    int: 6
    alignment: chaotic evil
    morale: 16
    xp: 4000
    tags: [giant]
    attacks:
      - {name: club, damage: 6d6, type: bludgeoning}
      - {name: boulder, damage: 4d10, type: bludgeoning, range: 150/300/450, boulder: yes}
  ettin:
    hd: 10
    ac: 3
    size: H
    move: 12
    int: 6
    alignment: chaotic evil
    morale: 14
    xp: 3000
    tags: [giant]
    attacks:
      - {name: left club, damage: 2d8, type: bludgeoning}
      - {name: right club, damage: 3d6, type: bludgeoning}
  fire giant:
    hd: 15+2
    ac: -1
    size: H
    move: 12
    int: 8
    alignment: lawful evil
    morale: 15
    xp: 8000
    tags: [giant, hot]
    attacks:
      - {name: sword, damage: 2d10+10, type: slashing}
      - {name: boulder, damage: 2d10, type: bludgeoning, range: 200/400/600, boulder: yes}
    powers: [used to fire]
  frost giant:
    hd: 14+1
    ac: 0
    size: H
    move: 12
    int: 7
    alignment: chaotic evil
    morale: 13
    xp: 7000
    tags: [giant, cold]
    attacks:
      - {name: axe, damage: 2d8+9, type: slashing}
      - {name: boulder, damage: 2d10, type: bludgeoning, range: 200/400/600, boulder: yes}
    immune: [cold]
  hill giant:
    hd: 12+1
    ac: 3
    size: H
    move: 12
    int: 6
    alignment: chaotic evil
    morale: 13
    xp: 3000
    tags: [giant]
    attacks:
      - {name: club, damage: 2d6+7, type: bludgeoning}
      - {name: boulder, damage: 2d8, type: bludgeoning, range: 200/400/600, boulder: yes}
  stone giant:
    hd: 14+1
    ac: 0
    size: H
    move: 12
    int: 9
    alignment: neutral
    morale: 16
    xp: 7000
    tags: [giant]
    attacks:
      - {name: club, damage: 2d6+8, type: bludgeoning}
      - {name: boulder, damage: 3d10, type: bludgeoning, range: 300/600/900, boulder: yes}
  storm giant:
    hd: 19+2
    ac: -6
    thac0: 3
    size: G
    move: 15
    int: 15
    alignment: chaotic good
    morale: 17
    xp: 14000
    tags: [giant]
    attacks:
      - {name: sword, damage: 3d10+12, type: slashing}
      - {name: arrow, damage: 3d6, type: piercing, range: 300/600/900}
    immune: [lightning]
    casts_as: 15
    powers:
      - name: call lightning
        casts: call lightning
        uses: 3
        effects: [{damage: 15d8, type: lightning, save: spell, saved: half}]
      - name: lightning bolt
        casts: lightning bolt
        uses: 1
        effects: [{damage: 15d6, type: lightning, save: spell, saved: half}]
    notes: Swims 15.

  # Undead
  banshee:
    hd: 7
    ac: 0
    size: M
    move: 15
    int: 15
    alignment: chaotic evil
    morale: 13
    xp: 4000
    tags: [undead, incorporeal, special]
    attacks:
      - {name: touch, damage: 1d8}
    plus_to_hit: 1
    resistance: 50
    immune: [cold, lightning, poison, asleep, charmed, held, paralyzed]
    powers:
      - wail
      - name: fear
        like: fear aura
        area: {radius: 60}
        effects: [{status: afraid, rounds: 10, save: spell}]
  ghast:
    hd: 4
    ac: 4
    size: M
    move: 15
    int: 11
    alignment: chaotic evil
    morale: 13
    xp: 650
    tags: [undead]
    attacks:
      - name: claw
        damage: 1d4
        number: 2
        type: slashing
        effect: {status: paralyzed, rounds: 1d6+4, save: death}
      - name: bite
        damage: 1d8
        type: piercing
        effect: {status: paralyzed, rounds: 1d6+4, save: death}
    immune: [poison, asleep, charmed, held, paralyzed]
    powers:
      - {name: stench, like: carrion stench}
      - name: dreads iron
        about: cold iron does it double damage
        always: {doubled_by: [cold iron]}
  ghost:
    hd: 10
    ac: 0
    size: M
    move: 9
    int: 13
    alignment: lawful evil
    morale: 20
    xp: 7000
    tags: [undead, incorporeal]
    attacks:
      - {name: touch, effect: {one_of: [{ages: 10}, {ages: 20}, {ages: 30}, {ages: 40}]}}
    plus_to_hit: 1
    hurt_by: [silver]
    immune: [magic, poison, asleep, charmed, held, paralyzed]
    half: [nonmagical]
    powers:
      - name: fear
        like: fear aura
        area: {radius: 60}
        only: [{is: person, not: cleric}, {is: cleric, hd_under: 7}]
        effects:
          - status: afraid
            save: spell
            only: {hd_under: 9}
            ages: 10
          - status: afraid
            save: spell
            modifier: 2
            only: {hd_from: 9}
            ages: 10
  ghoul:
    hd: 2
    ac: 6
    size: M
    move: 9
    int: 6
    alignment: chaotic evil
    morale: 11
    xp: 175
    tags: [undead]
    attacks:
      - name: claw
        damage: 1d3
        number: 2
        type: slashing
        effect: {status: paralyzed, rounds: 1d6+2, save: death, spares: [elf]}
      - name: bite
        damage: 1d6
        type: piercing
        effect: {status: paralyzed, rounds: 1d6+2, save: death, spares: [elf]}
    immune: [poison, asleep, charmed, held, paralyzed]
  lacedon:
    like: ghoul
    tags: [undead, ghoul]
    notes: Swims 9.
  juju zombie:
    hd: 3+12
    ac: 6
    thac0: 15
    size: M
    move: 9
    int: 6
    alignment: neutral evil
    morale: 20
    xp: 975
    tags: [undead, spectre]
    attacks:
      - {name: strike, damage: 3d4, type: bludgeoning}
    plus_to_hit: 1
    immune: [cold, lightning, magic missile, mind, poison, asleep, charmed, held, paralyzed]
    half: [bludgeoning, piercing, fire]
  lich:
    hd: 11
    ac: 0
    size: M
    move: 6
    int: 19
    alignment: neutral evil
    morale: 17
    xp: 8000
    tags: [undead]
    attacks:
      - {name: touch, damage: 1d10, type: cold, effect: {status: paralyzed, save: death}}
    plus_to_hit: 1
    immune: [cold, lightning, poison, asleep, charmed, held, paralyzed, ray of enfeeblement,
      polymorph other, power word kill]
    casts_as: 18
    powers:
      - name: fear
        like: fear aura
        area: {radius: 60}
        only: {hd_under: 5}
        effects: [{status: afraid, rounds: 5d4, save: spell}]
    memorized: [magic missile x3, shield, charm person, mirror image x2, web, acid arrow, blur,
      fireball x2, lightning bolt, dispel magic, slow, stoneskin, fire shield, confusion,
      enervation, ice storm, cone of cold x2, cloudkill, hold monster, feeblemind, chain lightning,
      disintegrate, globe of invulnerability, finger of death, power word stun,
      delayed blast fireball, power word blind x2, power word kill]
  monster skeleton:
    hd: 6
    ac: 6
    size: L
    move: 12
    int: 0
    alignment: neutral
    morale: 20
    xp: 650
    tags: [undead, mindless]
    attacks:
      - {name: strike, damage: 2d6, type: bludgeoning}
    immune: [cold, blinded, afraid, poison, asleep, charmed, held, paralyzed]
    half: [piercing, slashing]
  monster zombie:
    hd: 6
    ac: 6
    size: L
    move: 9
    int: 0
    alignment: neutral
    morale: 20
    xp: 650
    tags: [undead, mindless, ghast]
    attacks:
      - {name: strike, damage: 4d4, type: bludgeoning}
    immune: [cold, poison, asleep, charmed, held, paralyzed]
    powers: [shambling]
  mummy:
    hd: 6+3
    ac: 3
    size: M
    move: 6
    int: 6
    alignment: lawful evil
    morale: 15
    xp: 3000
    tags: [undead, flammable]
    attacks:
      - name: strike
        damage: 1d12
        type: bludgeoning
        effect:
          status: diseased
          despite_immunity: yes
          grants: {about: rots to death in 1d6 months, no_cures: yes}
    plus_to_hit: 1
    immune: [cold, poison, asleep, charmed, held, paralyzed]
    half: [bludgeoning, piercing, slashing]
    powers:
      - despair
      - {name: burns well, about: each die of a fire does 1 more, always: {worsens: [fire]}}
  sea zombie:
    hd: 5
    ac: 7
    size: M
    move: 6
    int: 6
    alignment: chaotic evil
    morale: 19
    xp: 420
    tags: [undead, wet-skinned]
    attacks:
      - name: sword
        damage: 1d10
        type: slashing
        effect: {chance: 10, status: diseased}
    immune: [turned, mind, poison, asleep, charmed, held, paralyzed]
    half: [fire]
    double: [cold, lightning]
    powers:
      - name: stench
        like: carrion stench
        area: {radius: 20}
        effects:
          - {status: sickened, rounds: 2d4, save: death, type: poison, grants: {hit: -1, ac: -1}}
    notes: Swims 12.
  shadow:
    hd: 3+3
    ac: 7
    size: M
    move: 12
    int: 6
    alignment: chaotic evil
    morale: 20
    xp: 420
    tags: [undead, incorporeal]
    attacks:
      - name: touch
        damage: 1d4+1
        type: cold
        effect:
          only: {is: living}
          effects: [{status: dead, only: {str_under: 2}}, {status: sapped, number: -1}]
    plus_to_hit: 1
    immune: [cold, poison, asleep, charmed, held, paralyzed]
  skeleton:
    hd: 1
    ac: 7
    size: M
    move: 12
    int: 0
    alignment: neutral
    morale: 20
    xp: 65
    tags: [undead, mindless]
    attacks:
      - {name: weapon, damage: 1d6, type: slashing}
    immune: [cold, blinded, afraid, poison, asleep, charmed, held, paralyzed]
    half: [piercing, slashing]
  spectre:
    hd: 7+3
    ac: 2
    size: M
    move: 15
    fly: 30
    int: 13
    alignment: lawful evil
    morale: 15
    xp: 3000
    tags: [undead, incorporeal]
    attacks:
      - {name: touch, damage: 1d8, effect: {drain: 2}}
    plus_to_hit: 1
    immune: [cold, poison, asleep, charmed, held, paralyzed]
  vampire:
    hd: 8+3
    ac: 1
    size: M
    move: 12
    fly: 18
    int: 15
    alignment: chaotic evil
    morale: 16
    xp: 8000
    tags: [undead]
    attacks:
      - {name: strike, damage: 1d6+4, type: bludgeoning, effect: {drain: 2}}
    plus_to_hit: 1
    regenerates: 3
    immune: [poison, asleep, charmed, held, paralyzed]
    half: [cold, lightning]
    powers:
      - {name: great strength, about: +2 to hit, always: {hit: 2}}
      - {name: gaze, like: charming gaze, effects: [{status: charmed, save: spell, modifier: -2}]}
      - {name: call wolves, helps: yes, uses: 1, effects: [{summon: [wolf], number: 3d6}]}
  wight:
    hd: 4+3
    ac: 5
    size: M
    move: 12
    int: 9
    alignment: lawful evil
    morale: 14
    xp: 1400
    tags: [undead]
    attacks:
      - {name: claw, damage: 1d4, type: slashing, effect: {drain: 1}}
    plus_to_hit: 1
    hurt_by: [silver]
    immune: [cold, poison, asleep, charmed, held, paralyzed]
  wraith:
    hd: 5+3
    ac: 4
    size: M
    move: 12
    fly: 24
    int: 11
    alignment: lawful evil
    morale: 15
    xp: 2000
    tags: [undead, incorporeal]
    attacks:
      - {name: touch, damage: 1d6, effect: {drain: 1}}
    plus_to_hit: 1
    hurt_by: [silver]
    immune: [cold, poison, asleep, charmed, held, paralyzed]
    half: [nonmagical]
  zombie:
    hd: 2
    ac: 8
    size: M
    move: 6
    int: 0
    alignment: neutral
    morale: 20
    xp: 65
    tags: [undead, mindless]
    attacks:
      - {name: strike, damage: 1d8, type: bludgeoning}
    immune: [cold, poison, asleep, charmed, held, paralyzed]
    powers: [shambling]

  # Lycanthropes
  werebear:
    hd: 7+3
    ac: 2
    size: L
    move: 9
    int: 12
    alignment: chaotic good
    morale: 13
    xp: 1400
    tags: [lycanthrope]
    attacks:
      - name: claw
        damage: 1d3
        number: 2
        type: slashing
        effect: {on_hits: 2, damage: 2d8, type: bludgeoning, against: the hug}
      - name: bite
        damage: 2d4
        type: piercing
        effect: {status: infected, only: {is: person, lacks: infected}}
    plus_to_hit: 1
    hurt_by: [silver]
  wereboar:
    hd: 5+2
    ac: 4
    size: M
    move: 12
    int: 9
    alignment: neutral
    morale: 13
    xp: 650
    tags: [lycanthrope]
    attacks:
      - name: tusks
        damage: 2d6
        type: slashing
        effect: {status: infected, only: {is: person, lacks: infected}}
    plus_to_hit: 1
    hurt_by: [silver]
  wererat:
    hd: 3+1
    ac: 6
    size: M
    move: 12
    int: 11
    alignment: lawful evil
    morale: 11
    xp: 270
    tags: [lycanthrope]
    attacks:
      - name: sword
        damage: 1d6
        type: slashing
        effect: {status: infected, only: {is: person, lacks: infected}}
    plus_to_hit: 1
    hurt_by: [silver]
    powers: [{name: call rats, helps: yes, uses: 1, effects: [{summon: [giant rat], number: 2d6}]}]
  weretiger:
    hd: 6+2
    ac: 3
    size: M
    move: 12
    int: 9
    alignment: neutral
    morale: 13
    xp: 975
    tags: [lycanthrope]
    attacks:
      - name: claw
        damage: 1d4
        number: 2
        type: slashing
        effect: {on_hits: 2, damage: 2d4+2, type: slashing, against: the rake}
      - name: bite
        damage: 1d12
        type: piercing
        effect: {status: infected, only: {is: person, lacks: infected}}
    plus_to_hit: 1
    hurt_by: [silver]
  werewolf:
    hd: 4+3
    ac: 5
    size: M
    move: 15
    int: 9
    alignment: chaotic evil
    morale: 12
    xp: 420
    tags: [lycanthrope]
    attacks:
      - name: bite
        damage: 2d4
        type: piercing
        effect: {status: infected, only: {is: person, lacks: infected}}
    plus_to_hit: 1
    hurt_by: [silver]

  # Animals
  baboon:
    hd: 1+1
    ac: 7
    size: S
    move: 12
    int: 6
    alignment: neutral
    morale: 5
    xp: 35
    tags: [animal, mammal]
    attacks:
      - {name: bite, damage: 1d4, type: piercing}
  badger:
    hd: 1+2
    ac: 4
    size: S
    move: 6
    int: 2
    alignment: neutral
    morale: 8
    xp: 35
    tags: [animal, mammal, four-legged]
    attacks:
      - {name: claw, damage: 1d2, number: 2, type: slashing}
      - {name: bite, damage: 1d3, type: piercing}
    notes: Burrows 3.
  giant badger:
    hd: 3
    ac: 4
    size: M
    move: 6
    int: 2
    alignment: neutral
    morale: 8
    xp: 65
    tags: [animal, mammal, four-legged]
    attacks:
      - {name: claw, damage: 1d3, number: 2, type: slashing}
      - {name: bite, damage: 1d6, type: piercing}
    notes: Burrows 3.
  bat:
    hd: 1/4
    ac: 8
    size: T
    move: 1
    fly: 24
    int: 1
    alignment: neutral
    morale: 6
    xp: 15
    tags: [animal, mammal]
    attacks:
      - {name: bite, damage: 1, type: piercing}
  giant bat:
    hd: 1
    ac: 8
    size: M
    move: 3
    fly: 18
    int: 1
    alignment: neutral
    morale: 6
    xp: 35
    tags: [animal, mammal]
    attacks:
      - {name: bite, damage: 1d4, type: piercing}
  black bear:
    hd: 3+3
    ac: 7
    size: M
    move: 12
    int: 3
    alignment: neutral
    morale: 9
    xp: 175
    tags: [animal, mammal, four-legged]
    attacks:
      - name: claw
        damage: 1d3
        number: 2
        type: slashing
        effect: {on_roll: 18, damage: 2d4, type: bludgeoning, against: the hug}
      - {name: bite, damage: 1d6, type: piercing}
  brown bear:
    hd: 5+5
    ac: 6
    size: L
    move: 12
    int: 3
    alignment: neutral
    morale: 9
    xp: 420
    tags: [animal, mammal, four-legged]
    attacks:
      - name: claw
        damage: 1d6
        number: 2
        type: slashing
        effect: {on_roll: 18, damage: 2d6, type: bludgeoning, against: the hug}
      - {name: bite, damage: 1d8, type: piercing}
    powers: [slow to die]
  cave bear:
    hd: 6+6
    ac: 6
    size: H
    move: 12
    int: 3
    alignment: neutral
    morale: 9
    xp: 650
    tags: [animal, mammal, four-legged]
    attacks:
      - name: claw
        damage: 1d8
        number: 2
        type: slashing
        effect: {on_roll: 18, damage: 2d8, type: bludgeoning, against: the hug}
      - {name: bite, damage: 1d12, type: piercing}
    powers: [slow to die]
  polar bear:
    hd: 8+8
    ac: 6
    size: H
    move: 12
    int: 3
    alignment: neutral
    morale: 9
    xp: 1400
    tags: [animal, mammal, four-legged]
    attacks:
      - name: claw
        damage: 1d10
        number: 2
        type: slashing
        effect: {on_roll: 18, damage: 3d6, type: bludgeoning, against: the hug}
      - {name: bite, damage: 2d6, type: piercing}
    powers:
      - name: slow to die
        about: it fights on for 1d4+1 rounds past 0 hit points, or until -13
        always: {dies_at: 13, fights_for: 1d4+1}
    notes: Swims 9.
  boar:
    hd: 3+3
    ac: 7
    size: S
    move: 15
    int: 3
    alignment: neutral
    morale: 9
    xp: 175
    tags: [animal, mammal, four-legged]
    attacks:
      - {name: tusks, damage: 3d4, type: slashing}
    powers:
      - name: tenacious
        about: it fights on until -7 hit points
        always: {dies_at: 7}
  giant boar:
    hd: 7
    ac: 6
    size: M
    move: 12
    int: 1
    alignment: neutral
    morale: 9
    xp: 650
    tags: [animal, mammal, four-legged]
    attacks:
      - {name: tusks, damage: 3d6, type: slashing}
    powers:
      - name: slow to die
        about: it fights on for 1d4 rounds past 0 hit points, or until -11
        always: {dies_at: 11, fights_for: 1d4}
  bull:
    hd: 4
    ac: 7
    size: L
    move: 15
    int: 1
    alignment: neutral
    morale: 9
    xp: 120
    tags: [animal, mammal, four-legged]
    attacks:
      - {name: horn, damage: 1d6, number: 2, type: piercing}
  camel:
    hd: 3
    ac: 7
    size: L
    move: 21
    int: 1
    alignment: neutral
    morale: 3
    xp: 65
    tags: [animal, mammal, four-legged]
    attacks:
      - {name: bite, damage: 1d4, type: piercing}
    powers: [{name: spit, range: 10, effects: [{chance: 25, status: blinded, rounds: 1d3}]}]
  cheetah:
    hd: 3
    ac: 5
    size: M
    move: 15
    int: 1
    alignment: neutral
    morale: 9
    xp: 175
    tags: [animal, mammal, four-legged]
    attacks:
      - name: claw
        damage: 1d2
        number: 2
        type: slashing
        effect: {on_hits: 2, damage: 2d2, type: slashing, against: the rake}
      - {name: bite, damage: 1d8, type: piercing}
  crocodile:
    hd: 3
    ac: 5
    size: L
    move: 6
    int: 1
    alignment: neutral
    morale: 9
    xp: 65
    tags: [animal, reptile, four-legged, scaly]
    attacks:
      - {name: bite, damage: 2d4, type: piercing}
      - {name: tail, damage: 1d12, type: bludgeoning}
    notes: Swims 12.
  giant crocodile:
    hd: 7
    ac: 4
    size: H
    move: 6
    int: 1
    alignment: neutral
    morale: 11
    xp: 1400
    tags: [animal, reptile, four-legged, scaly]
    attacks:
      - {name: bite, damage: 3d6, type: piercing}
      - {name: tail, damage: 2d10, type: bludgeoning}
    notes: Swims 12.
  dire wolf:
    hd: 4+4
    ac: 6
    size: L
    move: 18
    int: 3
    alignment: neutral
    morale: 10
    xp: 175
    tags: [animal, mammal, four-legged]
    attacks:
      - {name: bite, damage: 2d4, type: piercing}
  eagle:
    hd: 1+3
    ac: 6
    thac0: 18
    size: S
    move: 1
    fly: 30
    int: 1
    alignment: neutral
    morale: 9
    xp: 175
    tags: [animal, bird]
    attacks:
      - {name: talon, damage: 1d2, number: 2, type: slashing}
      - {name: beak, damage: 1d2, type: piercing}
  giant eagle:
    hd: 4
    ac: 7
    thac0: 15
    size: L
    move: 3
    fly: 48
    int: 9
    alignment: neutral
    morale: 13
    xp: 420
    tags: [animal, bird]
    attacks:
      - {name: talon, damage: 1d6, number: 2, type: slashing}
      - {name: beak, damage: 2d6, type: piercing}
  elephant:
    hd: 11
    ac: 6
    size: L
    move: 15
    int: 3
    alignment: neutral
    morale: 7
    xp: 4000
    tags: [animal, mammal, four-legged]
    attacks:
      - {name: tusks, damage: 2d8, number: 2, type: slashing}
      - {name: trunk, damage: 2d6, type: bludgeoning}
      - {name: foot, damage: 2d6, number: 2, type: bludgeoning}
  gorilla:
    hd: 4+1
    ac: 6
    size: M
    move: 12
    int: 5
    alignment: neutral
    morale: 9
    xp: 175
    tags: [animal, mammal]
    attacks:
      - {name: fist, damage: 1d3, number: 2, type: bludgeoning}
      - {name: bite, damage: 1d6, type: piercing}
  carnivorous ape:
    hd: 5
    ac: 6
    size: L
    move: 12
    int: 7
    alignment: neutral
    morale: 11
    xp: 175
    tags: [animal, mammal]
    attacks:
      - name: fist
        damage: 1d4
        number: 2
        type: bludgeoning
        effect: {on_hits: 2, damage: 1d8, type: slashing}
      - {name: bite, damage: 1d8, type: piercing}
  hawk:
    hd: 1
    ac: 6
    size: S
    move: 1
    fly: 33
    int: 1
    alignment: neutral
    morale: 9
    xp: 65
    tags: [animal, bird]
    attacks:
      - {name: talon, damage: 1d2, number: 2, type: slashing}
      - {name: beak, damage: 1, type: piercing}
  heavy horse:
    hd: 3+3
    ac: 7
    size: L
    move: 15
    int: 1
    alignment: neutral
    morale: 6
    xp: 120
    tags: [animal, mammal, four-legged]
    attacks:
      - {name: hoof, damage: 1d8, number: 2, type: bludgeoning}
  light horse:
    hd: 2
    ac: 7
    size: L
    move: 24
    int: 1
    alignment: neutral
    morale: 6
    xp: 35
    tags: [animal, mammal, four-legged]
    attacks:
      - {name: hoof, damage: 1d4, number: 2, type: bludgeoning}
  hyena:
    hd: 3
    ac: 7
    size: S
    move: 12
    int: 1
    alignment: neutral
    morale: 6
    xp: 65
    tags: [animal, mammal, four-legged]
    attacks:
      - {name: bite, damage: 2d4, type: piercing}
  leopard:
    hd: 3+2
    ac: 6
    size: M
    move: 15
    int: 3
    alignment: neutral
    morale: 9
    xp: 270
    tags: [animal, mammal, four-legged]
    attacks:
      - name: claw
        damage: 1d3
        number: 2
        type: slashing
        effect: {on_hits: 2, damage: 2d4, type: slashing, against: the rake}
      - {name: bite, damage: 1d6, type: piercing}
  lion:
    hd: 5+2
    ac: 5
    size: M
    move: 12
    int: 3
    alignment: neutral
    morale: 9
    xp: 650
    tags: [animal, mammal, four-legged]
    attacks:
      - name: claw
        damage: 1d4
        number: 2
        type: slashing
        effect: {on_hits: 2, damage: 2d6+2, type: slashing, against: the rake}
      - {name: bite, damage: 1d10, type: piercing}
  mountain lion:
    hd: 3+1
    ac: 6
    size: M
    move: 12
    int: 3
    alignment: neutral
    morale: 9
    xp: 270
    tags: [animal, mammal, four-legged]
    attacks:
      - name: claw
        damage: 1d3
        number: 2
        type: slashing
        effect: {on_hits: 2, damage: 2d4, type: slashing, against: the rake}
      - {name: bite, damage: 1d6, type: piercing}
  mule:
    hd: 3
    ac: 7
    size: M
    move: 12
    int: 1
    alignment: neutral
    morale: 6
    xp: 65
    tags: [animal, mammal, four-legged]
    attacks:
      - {name: bite, damage: 1d2, type: piercing}
      - {name: kick, damage: 1d6, type: bludgeoning}
  giant owl:
    hd: 4
    ac: 6
    size: M
    move: 3
    fly: 18
    int: 11
    alignment: neutral
    morale: 11
    xp: 270
    tags: [animal, bird]
    attacks:
      - {name: talon, damage: 2d4, number: 2, type: slashing}
      - {name: beak, damage: 1d4+1, type: piercing}
  rat:
    hd: 1/4
    ac: 7
    size: T
    move: 15
    int: 1
    alignment: neutral
    morale: 3
    xp: 7
    tags: [animal, mammal, four-legged]
    attacks:
      - {name: bite, damage: 1, type: piercing, effect: {chance: 5, status: diseased, save: death}}
  giant rat:
    hd: 1/2
    ac: 7
    size: T
    move: 12
    int: 3
    alignment: neutral evil
    morale: 6
    xp: 15
    tags: [animal, mammal, four-legged]
    attacks:
      - name: bite
        damage: 1d3
        type: piercing
        effect: {chance: 5, status: diseased, save: death}
    notes: Swims 6.
  shark:
    hd: 3
    ac: 6
    size: M
    move: 24
    int: 0
    alignment: neutral
    morale: 10
    xp: 65
    tags: [animal, fish, wet-skinned, no eyelids]
    attacks:
      - {name: bite, damage: 1d4+1, type: piercing}
    notes: Swims 24.
  tiger:
    hd: 5+5
    ac: 6
    size: L
    move: 12
    int: 3
    alignment: neutral
    morale: 9
    xp: 650
    tags: [animal, mammal, four-legged]
    attacks:
      - name: claw
        damage: 1d4+1
        number: 2
        type: slashing
        effect: {on_hits: 2, damage: 4d4, type: slashing, against: the rake}
      - {name: bite, damage: 1d10, type: piercing}
  war dog:
    hd: 2+2
    ac: 6
    size: M
    move: 12
    int: 3
    alignment: neutral
    morale: 9
    xp: 65
    tags: [animal, mammal, four-legged]
    attacks:
      - {name: bite, damage: 2d4, type: piercing}
  giant weasel:
    hd: 3+3
    ac: 6
    size: M
    move: 15
    int: 1
    alignment: neutral
    morale: 10
    xp: 175
    tags: [animal, mammal, four-legged]
    attacks:
      - name: bite
        damage: 2d6
        type: piercing
        effect: {status: latched, from_next: yes, each_round: [{damage: 2d6}], only: {is: living}}
  wild dog:
    hd: 1+1
    ac: 7
    size: S
    move: 15
    int: 3
    alignment: neutral
    morale: 6
    xp: 35
    tags: [animal, mammal, four-legged]
    attacks:
      - {name: bite, damage: 1d4, type: piercing}
  wolf:
    hd: 3
    ac: 7
    thac0: 18
    size: S
    move: 18
    int: 3
    alignment: neutral
    morale: 10
    xp: 65
    tags: [animal, mammal, four-legged]
    attacks:
      - {name: bite, damage: 1d4+1, type: piercing}
  worg:
    hd: 3+3
    ac: 6
    size: M
    move: 18
    int: 6
    alignment: neutral evil
    morale: 11
    xp: 120
    tags: [animal, mammal, four-legged]
    attacks:
      - {name: bite, damage: 2d4, type: piercing}
  constrictor snake:
    hd: 3+2
    ac: 6
    size: M
    move: 9
    int: 1
    alignment: neutral
    morale: 8
    xp: 175
    tags: [animal, reptile, scaly, no eyelids]
    attacks:
      - {name: bite, damage: 1, type: piercing}
      - name: coils
        damage: 1d3
        type: bludgeoning
        effect:
          status: constricted
          from_next: yes
          each_round: [{damage: 1d3, type: bludgeoning}]
          grants: {holds_source: yes}
  giant constrictor:
    hd: 6+1
    ac: 5
    size: L
    move: 9
    int: 1
    alignment: neutral
    morale: 9
    xp: 650
    tags: [animal, reptile, scaly, no eyelids]
    attacks:
      - {name: bite, damage: 1d4, type: piercing}
      - name: coils
        damage: 2d4
        type: bludgeoning
        effect:
          status: constricted
          from_next: yes
          each_round: [{damage: 2d4, type: bludgeoning}]
          grants: {holds_source: yes}
  poisonous snake:
    hd: 2+1
    ac: 6
    size: S
    move: 15
    int: 1
    alignment: neutral
    morale: 8
    xp: 175
    tags: [animal, reptile, scaly, no eyelids]
    attacks:
      - name: bite
        damage: 1
        type: piercing
        effect:
          one_of:
            - chance: 20
              type: poison
              save: death
              modifier: 3
              onset: 1d31+9
              status: debilitated
            - {chance: 10, type: poison, save: death, modifier: 2, onset: 1d4+1, status: dead}
            - {chance: 25, type: poison, save: death, modifier: 1, onset: 2d6, damage: 2d4}
            - {chance: 15, type: poison, save: death, onset: 1d6, damage: 3d4}
            - {chance: 15, type: poison, save: death, modifier: -1, onset: 2d4, status: debilitated}
            - {chance: 10, type: poison, save: death, modifier: -2, onset: 1d4, status: debilitated}
            - {chance: 5, type: poison, save: death, modifier: -3, onset: 1, status: dead}
  giant snake:
    hd: 4+2
    ac: 5
    size: M
    move: 15
    int: 1
    alignment: neutral
    morale: 9
    xp: 420
    tags: [animal, reptile, scaly, no eyelids]
    attacks:
      - {name: bite, damage: 1d3, type: piercing, effect: {poison: F}}
  deinonychus:
    hd: 4+1
    ac: 4
    size: L
    move: 21
    int: 1
    alignment: neutral
    morale: 11
    xp: 270
    tags: [animal, reptile, scaly]
    attacks:
      - name: claw
        damage: 1d3
        number: 2
        type: slashing
        effect: {on_hits: 2, damage: 2d6, type: slashing, against: the rake}
      - {name: bite, damage: 2d4, type: piercing}
  triceratops:
    hd: 16
    ac: 2
    size: H
    move: 9
    int: 1
    alignment: neutral
    morale: 13
    xp: 8000
    tags: [animal, reptile, four-legged, scaly]
    attacks:
      - {name: beak, damage: 1d8, type: piercing}
      - {name: horn, damage: 1d12, number: 2, type: piercing}
  tyrannosaurus:
    hd: 18
    ac: 5
    thac0: 5
    size: G
    move: 15
    int: 1
    alignment: neutral
    morale: 12
    xp: 12000
    tags: [animal, reptile, scaly]
    attacks:
      - {name: claw, damage: 1d6, number: 2, type: slashing}
      - name: bite
        damage: 5d8
        type: piercing
        effect:
          on_roll: 18
          only: {size_under: L}
          status: swallowed
          from_next: yes
          each_round: [{damage: 2d8, type: acid}]

  # Vermin and other giant creatures
  ankheg:
    hd: 3
    ac: 2
    size: L
    move: 12
    int: 0
    alignment: neutral
    morale: 9
    xp: 175
    tags: [monster, six-legged, plated, no eyelids]
    attacks:
      - name: bite
        damage: 3d6
        type: piercing
        effect:
          damage: 1d4
          type: acid
          effects:
            - status: gripped
              from_next: yes
              each_round: [{damage: 3d6, type: bludgeoning}, {damage: 1d4, type: acid}]
              grants: {holds_source: yes}
    powers:
      - name: acid
        uses: 1
        range: 30
        effects: [{damage: 8d4, type: acid, save: death, saved: half}]
    notes: Burrows 6.
  bombardier beetle:
    hd: 2+2
    ac: 4
    size: S
    move: 9
    int: 0
    alignment: neutral
    morale: 13
    xp: 120
    tags: [animal, insect, six-legged, no eyelids, plated]
    attacks:
      - {name: bite, damage: 2d6, type: piercing}
    powers:
      - name: acid cloud
        uses: 2
        every: 3
        area: {line: 10, width: 10}
        effects:
          - {damage: 3d4, type: acid}
          - {chance: 20, status: stunned, rounds: 2d4}
          - {chance: 20, status: deafened, rounds: 2d6}
  fire beetle:
    hd: 1+2
    ac: 4
    size: S
    move: 12
    int: 0
    alignment: neutral
    morale: 12
    xp: 35
    tags: [animal, insect, six-legged, no eyelids, plated]
    attacks:
      - {name: bite, damage: 2d4, type: piercing}
  stag beetle:
    hd: 7
    ac: 3
    size: L
    move: 6
    int: 0
    alignment: neutral
    morale: 13
    xp: 975
    tags: [animal, insect, six-legged, no eyelids, plated]
    attacks:
      - {name: bite, damage: 4d4, type: piercing}
      - {name: horn, damage: 1d10, number: 2, type: piercing}
  giant ant:
    hd: 2
    ac: 3
    thac0: 16
    size: T
    move: 18
    int: 1
    alignment: neutral
    morale: 9
    xp: 35
    tags: [animal, insect, six-legged, no eyelids, plated]
    attacks:
      - {name: bite, damage: 1d6, type: piercing}
  giant warrior ant:
    hd: 3
    ac: 3
    thac0: 16
    size: T
    move: 18
    int: 1
    alignment: neutral
    morale: 9
    xp: 175
    tags: [animal, insect, six-legged, no eyelids, plated]
    attacks:
      - {name: bite, damage: 2d4, type: piercing}
      - name: sting
        effect: {damage: 3d4, type: poison, save: death, saved: [{damage: 1d4, type: poison}]}
  giant centipede:
    hd: 1/4
    hp: 2
    ac: 9
    size: T
    move: 15
    int: 0
    alignment: neutral
    morale: 6
    xp: 35
    tags: [animal, vermin, no eyelids]
    attacks:
      - name: bite
        effect: {status: paralyzed, save: death, type: poison, against: poison, modifier: 4}
    save_bonus: -1
  giant crab:
    hd: 3
    ac: 3
    size: L
    move: 9
    int: 0
    alignment: neutral
    morale: 13
    xp: 65
    tags: [animal, vermin, eight-legged, plated, no eyelids]
    attacks:
      - {name: claw, damage: 2d4, number: 2, type: slashing}
  giant frog:
    hd: 2
    ac: 7
    thac0: 16
    size: S
    move: 3
    int: 0
    alignment: neutral
    morale: 8
    xp: 175
    tags: [animal, four-legged, wet-skinned]
    attacks:
      - name: bite
        damage: 1d6
        type: piercing
        effect:
          on_roll: 20
          only: {size_under: M}
          status: swallowed
          rounds: 3
          then: [{status: dead}]
    notes: Swims 9.
  giant leech:
    hd: 2
    ac: 9
    size: M
    move: 3
    int: 0
    alignment: neutral
    morale: 7
    xp: 120
    tags: [animal, vermin, wet-skinned, no eyelids]
    attacks:
      - name: bite
        damage: 1d4
        type: piercing
        effect:
          effects:
            - {status: latched, from_next: yes, each_round: [{damage: 2}], only: {is: living}}
            - {chance: 50, status: diseased}
  giant lizard:
    hd: 3+1
    ac: 5
    size: H
    move: 15
    int: 0
    alignment: neutral
    morale: 9
    xp: 175
    tags: [animal, reptile, four-legged, scaly]
    attacks:
      - name: bite
        damage: 1d8
        type: piercing
        effect:
          on_roll: 20
          damage: 1d8
          type: piercing
          status: gripped
          from_next: yes
          each_round: [{damage: 2d8, type: piercing}]
          grants: {holds_source: yes}
  giant octopus:
    hd: 8
    ac: 7
    size: L
    move: 3
    int: 1
    alignment: neutral
    morale: 13
    xp: 2000
    tags: [animal, wet-skinned]
    attacks:
      - name: tentacle
        damage: 1d4
        number: 6
        type: bludgeoning
        effect:
          status: constricted
          from_next: yes
          each_round: [{damage: 2d4, type: bludgeoning}]
      - {name: bite, damage: 2d6, type: piercing}
    powers:
      - name: ink
        uses: 1
        area: {radius: 30}
        affects: foes
        effects: [{status: sightless, rounds: 1d4}]
    notes: Swims 12.
  large scorpion:
    hd: 2+2
    ac: 5
    size: S
    move: 9
    int: 0
    alignment: neutral
    morale: 8
    xp: 175
    tags: [animal, vermin, eight-legged, no eyelids, plated]
    attacks:
      - {name: claw, damage: 1d4, number: 2, type: slashing}
      - {name: sting, damage: 1, type: piercing, effect: {poison: A, modifier: 2}}
  huge scorpion:
    hd: 4+4
    ac: 4
    size: M
    move: 12
    int: 0
    alignment: neutral
    morale: 10
    xp: 420
    tags: [animal, vermin, eight-legged, no eyelids, plated]
    attacks:
      - name: claw
        damage: 1d8
        number: 2
        type: slashing
        effect: {status: gripped, from_next: yes, each_round: [{damage: 1d8, type: bludgeoning}]}
      - {name: sting, damage: 1d3, type: piercing, effect: {poison: F}}
  giant scorpion:
    hd: 5+5
    ac: 3
    size: M
    move: 15
    int: 0
    alignment: neutral
    morale: 11
    xp: 650
    tags: [animal, vermin, eight-legged, no eyelids, plated]
    attacks:
      - name: claw
        damage: 1d10
        number: 2
        type: slashing
        effect: {status: gripped, from_next: yes, each_round: [{damage: 1d10, type: bludgeoning}]}
      - {name: sting, damage: 1d4, type: piercing, effect: {poison: F}}
  giant slug:
    hd: 12
    ac: 8
    size: H
    move: 6
    int: 0
    alignment: neutral
    morale: 12
    xp: 5000
    tags: [animal, vermin, wet-skinned, no eyelids]
    attacks:
      - {name: bite, damage: 1d12, type: piercing}
      - name: spit
        range: 90/180/270
        effect: {damage: 4d8, type: acid, save: breath, saved: half}
    immune: [bludgeoning]
  large spider:
    hd: 1+1
    ac: 8
    size: S
    move: 6
    int: 0
    alignment: neutral
    morale: 7
    xp: 175
    tags: [animal, vermin, eight-legged, no eyelids]
    attacks:
      - {name: bite, damage: 1, type: piercing, effect: {poison: A, modifier: 2}}
    powers: [webbing]
  huge spider:
    hd: 2+2
    ac: 6
    size: M
    move: 18
    int: 1
    alignment: neutral
    morale: 8
    xp: 270
    tags: [animal, vermin, eight-legged, no eyelids]
    attacks:
      - {name: bite, damage: 1d6, type: piercing, effect: {poison: A, modifier: 1}}
  giant spider:
    hd: 3+3
    ac: 4
    size: L
    move: 3
    int: 6
    alignment: chaotic evil
    morale: 13
    xp: 420
    tags: [animal, vermin, eight-legged, no eyelids]
    attacks:
      - {name: bite, damage: 1d8, type: piercing, effect: {poison: F}}
    powers: [webbing]
  giant water spider:
    hd: 3+3
    ac: 4
    size: L
    move: 15
    int: 3
    alignment: chaotic evil
    morale: 13
    xp: 420
    tags: [animal, vermin, eight-legged, no eyelids]
    attacks:
      - {name: bite, damage: 1d4, type: piercing, effect: {poison: F}}
  gargantuan spider:
    hd: 8+8
    ac: 4
    size: G
    move: 9
    int: 6
    alignment: chaotic evil
    morale: 14
    xp: 3000
    tags: [animal, vermin, eight-legged, no eyelids]
    attacks:
      - name: bite
        damage: 2d6
        type: piercing
        effect: {status: unconscious, type: poison, against: poison, save: death, modifier: -2}
    powers: [webbing]
  phase spider:
    hd: 5+5
    ac: 7
    size: H
    move: 6
    int: 6
    alignment: neutral
    morale: 15
    xp: 1400
    tags: [monster, eight-legged, no eyelids]
    attacks:
      - {name: bite, damage: 1d6, type: piercing, effect: {poison: F, modifier: -2}}
    powers: [phase out, webbing]
  giant tick:
    hd: 3
    ac: 3
    size: S
    move: 3
    int: 0
    alignment: neutral
    morale: 9
    xp: 65
    tags: [animal, vermin, eight-legged, no eyelids, plated]
    attacks:
      - name: bite
        damage: 1d4
        type: piercing
        effect:
          effects:
            - status: latched
              rounds: 4
              from_next: yes
              each_round: [{damage: 1d6}]
              only: {is: living}
            - {chance: 50, status: diseased}
  giant toad:
    hd: 2+4
    ac: 6
    size: M
    move: 6
    int: 1
    alignment: neutral
    morale: 7
    xp: 120
    tags: [animal, four-legged, wet-skinned]
    attacks:
      - {name: bite, damage: 2d4, type: piercing}
  giant wasp:
    hd: 4
    ac: 4
    size: M
    move: 6
    fly: 21
    int: 0
    alignment: neutral
    morale: 9
    xp: 420
    tags: [animal, insect, six-legged, no eyelids]
    attacks:
      - {name: bite, damage: 2d4, type: piercing}
      - name: sting
        damage: 1d4
        type: piercing
        effect: {status: paralyzed, damage: 5d6, type: poison, against: poison, save: death}
  purple worm:
    hd: 15
    ac: 6
    size: G
    move: 9
    int: 0
    alignment: neutral
    morale: 12
    xp: 13000
    tags: [monster, wet-skinned, no eyelids]
    attacks:
      - name: bite
        damage: 2d12
        type: piercing
        effect:
          on_margin: 4
          only: {size_under: H}
          status: swallowed
          rounds: 6
          then: [{status: dead}]
      - {name: sting, damage: 2d4, type: piercing, effect: {poison: F}}
    notes: Burrows 9.
  stirge:
    hd: 1+1
    ac: 8
    thac0: 17
    size: S
    move: 3
    fly: 18
    int: 1
    alignment: neutral
    morale: 8
    xp: 175
    tags: [animal]
    attacks:
      - name: proboscis
        damage: 1d3
        type: piercing
        effect:
          status: latched
          rounds: 5
          from_next: yes
          each_round: [{damage: 1d4}]
          only: {is: living}

  # Oozes and plants
  black pudding:
    hd: 10
    ac: 6
    size: L
    move: 6
    int: 0
    alignment: neutral
    morale: 20
    xp: 2000
    tags: [ooze, mindless, wet-skinned]
    attacks:
      - {name: pseudopod, damage: 3d8, type: acid, effect: {status: rusted}}
    immune: [acid, cold, poison, lightning, bludgeoning, piercing, slashing,
      blinded, asleep, charmed]
    powers:
      - name: splitting
        about: a blow or lightning splits it, and each half attacks as the whole did
        always: {split_by: [bludgeoning, piercing, slashing, lightning]}
  gelatinous cube:
    hd: 4
    ac: 8
    size: L
    move: 6
    int: 0
    alignment: neutral
    morale: 10
    xp: 650
    tags: [ooze, mindless, wet-skinned]
    attacks:
      - name: touch
        damage: 2d4
        type: acid
        effect: {status: paralyzed, rounds: 5d4, save: death}
    immune: [lightning, paralyzed, asleep, held, afraid, polymorph other, blinded]
  green slime:
    hd: 2
    ac: 9
    size: S
    move: 0
    int: 0
    alignment: neutral
    morale: 10
    xp: 65
    tags: [ooze, mindless, wet-skinned]
    attacks:
      - name: drip
        effect:
          status: slimed
          rounds: 1d4
          then: [{status: dead}]
          grants: {about: scrape it off with `free` before its time is up, freed: yes}
    immune: [bludgeoning, piercing, slashing, lightning, acid, poison, magic missile,
      blinded, asleep, charmed]
    notes: Only fire, cold and cure disease harm it.
  grey ooze:
    hd: 3+3
    ac: 8
    size: M
    move: 1
    int: 1
    alignment: neutral
    morale: 10
    xp: 270
    tags: [ooze, mindless, wet-skinned]
    attacks:
      - {name: pseudopod, damage: 2d8, type: acid, effect: {status: rusted}}
    immune: [fire, cold, magic missile, mind, slowed, blinded, asleep, charmed, held]
    powers: [corrosion]
    notes: No spell affects it but lightning.
  gray ooze: {like: grey ooze}
  ochre jelly:
    hd: 6
    ac: 8
    size: M
    move: 3
    int: 0
    alignment: neutral
    morale: 10
    xp: 270
    tags: [ooze, mindless, wet-skinned]
    attacks:
      - {name: pseudopod, damage: 3d4, type: acid}
    immune: [lightning, blinded, asleep, charmed]
    powers:
      - name: splitting
        about: lightning splits it, and each half does half damage
        always: {split_by: [lightning], split_weakens: yes}
  shambling mound:
    hd: 8
    ac: 0
    size: L
    move: 6
    int: 6
    alignment: neutral
    morale: 17
    xp: 6000
    tags: [plant, wet-skinned]
    attacks:
      - name: strike
        damage: 2d8
        number: 2
        type: bludgeoning
        effect: {on_hits: 2, status: gripped, rounds: 2d4, then: [{status: dead}]}
    immune: [fire, lightning, bludgeoning]
    half: [cold, piercing, slashing]
    powers: [{name: damp, about: a save against cold is for no damage, always: {evades: [cold]}}]
  shrieker:
    hd: 3
    ac: 7
    size: M
    move: 1
    int: 0
    alignment: neutral
    morale: 12
    xp: 120
    tags: [fungus, mindless]
    powers: [{name: shriek, helps: yes, left: whether something hears it and comes at 50% a round}]
  violet fungus:
    hd: 3
    ac: 7
    size: M
    move: 1
    int: 0
    alignment: neutral
    morale: 12
    xp: 175
    tags: [fungus, mindless]
    attacks:
      - name: branch
        number: 3
        effect: {status: diseased, save: death, type: poison, against: poison}
  treant:
    hd: 7
    ac: 0
    size: H
    move: 12
    int: 11
    alignment: chaotic good
    morale: 15
    xp: 2000
    tags: [plant, flammable]
    attacks:
      - {name: fist, damage: 2d8, number: 2, type: bludgeoning}
    powers:
      - {name: animate trees, helps: yes, uses: 1, effects: [{summon: [animated tree], number: 2}]}
      - name: dreads fire
        about: -4 to saves against fire, each die of which does 1 more
        always: {worsens: [fire], modifiers: [{save: -4, when: fire}]}
  animated tree:
    hd: 12
    ac: 0
    size: H
    move: 3
    int: 0
    alignment: neutral
    morale: 20
    xp: 2000
    tags: [plant, mindless, flammable]
    attacks:
      - {name: branch, damage: 4d6, number: 2, type: bludgeoning}

  # Monsters
  aboleth:
    hd: 8
    ac: 4
    size: H
    move: 3
    int: 14
    alignment: lawful evil
    morale: 13
    xp: 5000
    tags: [monster, wet-skinned]
    attacks:
      - name: tentacle
        damage: 1d6
        number: 4
        type: bludgeoning
        effect: {status: diseased, save: spell}
    powers:
      - name: enslave
        uses: 3
        range: 30
        only: {is: living}
        effects: [{status: charmed, save: spell}]
      - phantasmal force
    notes: Swims 18.
  basilisk:
    hd: 6+1
    ac: 4
    size: M
    move: 6
    int: 1
    alignment: neutral
    morale: 12
    xp: 1400
    tags: [monster, reptile, eight-legged, scaly]
    attacks:
      - {name: bite, damage: 1d10, type: piercing}
    powers: [{name: gaze, like: petrifying gaze}]
  greater basilisk:
    hd: 10
    ac: 2
    size: L
    move: 6
    int: 6
    alignment: neutral
    morale: 16
    xp: 7000
    tags: [monster, reptile, eight-legged, scaly]
    attacks:
      - {name: claw, damage: 1d6, number: 2, type: slashing, effect: {poison: K, modifier: 4}}
      - {name: bite, damage: 2d8, type: piercing}
    powers:
      - {name: gaze, like: petrifying gaze, range: 50}
      - {name: breath, area: {radius: 5}, effects: [{poison: F, modifier: 2}]}
  behir:
    hd: 12
    ac: 4
    size: G
    move: 15
    int: 6
    alignment: neutral evil
    morale: 15
    xp: 7000
    tags: [monster, reptile, scaly]
    attacks:
      - name: bite
        damage: 2d4
        type: piercing
        effect:
          on_roll: 20
          only: {size_under: L}
          status: swallowed
          rounds: 6
          then: [{status: dead}]
      - name: coils
        damage: 1d4+1
        type: bludgeoning
        effect: {status: constricted, from_next: yes, each_round: [{damage: 6d6, type: slashing}]}
    immune: [lightning, poison]
    powers:
      - name: breath
        every: 10
        area: {line: 20, width: 5}
        effects: [{damage: 24, type: lightning, save: breath, saved: half}]
  beholder:
    hd: 12
    hp: 1d31+44
    ac: 0
    size: M
    move: 3
    fly: 3
    int: 16
    alignment: lawful evil
    morale: 18
    xp: 14000
    tags: [monster]
    attacks:
      - {name: bite, damage: 2d4, type: piercing}
    powers:
      - name: eye rays
        range: 60
        most: 1d4
        magical: yes
        effects:
          - one_of:
              - {status: charmed, save: spell}
              - {status: asleep, only: {hd_under: 4+3}}
              - {status: petrified, save: petrification}
              - {status: dead, save: spell, against: disintegration}
              - {status: afraid, rounds: 6, save: wand}
              - {status: slowed, rounds: 15, save: spell, modifier: -4}
              - {damage: 2d8+1, type: magic}
              - {status: dead, only: {is: living, hd_under: 8+4}}
      - name: central eye
        area: {cone: 420, width: 420}
        effects: [{status: unmagicked, rounds: 1, grants: {no_spells: yes, stops_spells: 9}}]
      - charm monster
      - flesh to stone
      - disintegrate
      - fear
      - slow
  blink dog:
    hd: 4
    ac: 5
    size: M
    move: 12
    int: 9
    alignment: lawful good
    morale: 11
    xp: 270
    tags: [monster, mammal, four-legged]
    attacks:
      - {name: bite, damage: 1d6, type: piercing}
    powers: [blink, teleport]
  bulette:
    hd: 9
    ac: -2
    size: L
    move: 14
    int: 1
    alignment: neutral
    morale: 11
    xp: 4000
    tags: [monster, four-legged, plated]
    attacks:
      - {name: claw, damage: 3d6, number: 2, type: slashing}
      - {name: bite, damage: 4d12, type: piercing}
    powers:
      - name: leap
        range: 10
        attack: melee
        missiles: 4
        effects: [{damage: 3d6, type: slashing}]
    notes: Burrows 3.
  carcass creeper:
    hd: 3+1
    ac: 3
    size: L
    move: 12
    int: 0
    alignment: neutral
    morale: 20
    xp: 420
    tags: [monster, no eyelids]
    attacks:
      - {name: tentacle, number: 8, effect: {status: paralyzed, rounds: 20d6, save: death}}
    notes: Its body is AC 7.
  carrion crawler: {like: carcass creeper}
  centaur:
    hd: 4
    ac: 5
    size: L
    move: 18
    int: 8
    alignment: neutral
    morale: 13
    xp: 175
    tags: [monster, four-legged]
    attacks:
      - {name: hoof, damage: 1d6, number: 2, type: bludgeoning}
      - {name: club, damage: 2d4, type: bludgeoning}
  chimera:
    hd: 9
    ac: 6
    size: L
    move: 9
    fly: 18
    int: 3
    alignment: chaotic evil
    morale: 13
    xp: 5000
    tags: [monster, four-legged]
    attacks:
      - {name: claw, damage: 1d3, number: 2, type: slashing}
      - {name: horn, damage: 1d4, number: 2, type: piercing}
      - {name: lion bite, damage: 2d4, type: piercing}
      - {name: dragon bite, damage: 3d4, type: piercing}
    powers:
      - name: breath
        uses: 6
        area: {cone: 15, width: 10}
        effects: [{damage: 3d8, type: fire, save: breath, saved: half}]
  choker:
    hd: 3
    ac: 4
    size: S
    move: 9
    int: 4
    alignment: chaotic evil
    morale: 7
    xp: 120
    tags: [monster]
    attacks:
      - name: tentacle
        damage: 1d4
        type: bludgeoning
        effect:
          status: gripped
          from_next: yes
          each_round: [{damage: 1d8, type: bludgeoning}]
          grants: {holds_source: yes}
    notes: Burrows 3.
  cloaker:
    hd: 6
    ac: 3
    size: L
    move: 1
    fly: 15
    int: 13
    alignment: chaotic neutral
    morale: 13
    xp: 1400
    tags: [monster]
    attacks:
      - {name: tail, damage: 1d6, number: 2, type: bludgeoning}
    powers:
      - name: engulf
        range: touch
        attack: melee
        only: {size_under: L}
        effects:
          - status: gripped
            each_round: [{damage: 1d4, type: piercing}]
            grants: {no_attacks: yes}
      - name: moan
        like: baying
        area: {radius: 30}
        effects: [{status: afraid, rounds: 2, save: spell}]
      - mirror image
  cockatrice:
    hd: 5
    ac: 6
    size: S
    move: 6
    fly: 18
    int: 1
    alignment: neutral
    morale: 11
    xp: 650
    tags: [monster, bird]
    attacks:
      - {name: bite, damage: 1d3, type: piercing, effect: {status: petrified, save: petrification}}
  displacer beast:
    hd: 6
    ac: 4
    size: L
    move: 15
    int: 3
    alignment: lawful evil
    morale: 13
    xp: 975
    tags: [monster, six-legged]
    attacks:
      - {name: tentacle, damage: 2d4, number: 2, type: bludgeoning}
    save_bonus: 6
    powers: [{name: displacement, about: it is 2 harder to hit, always: {ac: 2}}]
  doppelganger:
    hd: 4
    ac: 5
    size: M
    move: 9
    int: 11
    alignment: neutral
    morale: 13
    xp: 420
    tags: [monster]
    attacks:
      - {name: strike, damage: 1d12, type: bludgeoning}
    save_bonus: 5
    immune: [asleep, charmed]
  dragon turtle:
    hd: 12
    ac: 0
    size: G
    move: 3
    int: 11
    alignment: neutral
    morale: 17
    xp: 10000
    tags: [dragon, plated]
    attacks:
      - {name: claw, damage: 2d6, number: 2, type: slashing}
      - {name: bite, damage: 4d8, type: piercing}
    powers:
      - name: breath
        uses: 3
        area: {line: 60, width: 40}
        effects: [{damage: 20d6, type: fire, save: breath, saved: half}]
    notes: Swims 9.
  dragonne:
    hd: 9
    ac: 2
    size: M
    move: 15
    fly: 9
    int: 6
    alignment: neutral
    morale: 15
    xp: 2000
    tags: [monster, four-legged, scaly]
    attacks:
      - {name: claw, damage: 1d8, number: 2, type: slashing}
      - {name: bite, damage: 3d6, type: piercing}
    powers:
      - name: roar
        area: {radius: 120}
        affects: foes
        through: sound
        only: {lacks: sapped}
        effects:
          - {status: sapped, number: -5, rounds: 2d6, save: death}
          - {status: deafened, rounds: 2d6}
  drider:
    hd: 6+6
    ac: 3
    size: L
    move: 12
    int: 13
    alignment: chaotic evil
    morale: 14
    xp: 3000
    tags: [monster, eight-legged]
    attacks:
      - name: bite
        damage: 1d4
        type: piercing
        effect: {status: paralyzed, save: death, type: poison, against: poison, modifier: -2}
    resistance: 15
    casts_as: 7
    powers: [{name: darkness, uses: 1}, {name: faerie fire, uses: 1}]
    memorized: [cause fear, command, cure light wounds, hold person x2, silence, dispel magic,
      prayer, cure serious wounds]
  dryad:
    hd: 2
    ac: 9
    size: M
    move: 12
    int: 13
    alignment: neutral
    morale: 12
    xp: 975
    weapons: [knife]
    resistance: 50
    powers:
      - name: charm person
        casts: charm person
        uses: 3
        effects: [{status: charmed, save: spell, modifier: -3}]
      - dimension door
  ettercap:
    hd: 5
    ac: 6
    size: M
    move: 12
    int: 6
    alignment: neutral evil
    morale: 13
    xp: 650
    tags: [monster]
    attacks:
      - {name: claw, damage: 1d3, number: 2, type: slashing}
      - name: bite
        damage: 1d8
        type: piercing
        effect: {type: poison, save: death, onset: 1d31+9, status: dead}
    powers: [webbing]
  gargoyle:
    hd: 4+4
    ac: 5
    size: M
    move: 9
    fly: 15
    int: 6
    alignment: chaotic evil
    morale: 11
    xp: 420
    tags: [monster]
    attacks:
      - {name: claw, damage: 1d3, number: 2, type: slashing}
      - {name: bite, damage: 1d6, type: piercing}
      - {name: horn, damage: 1d4, type: piercing}
    plus_to_hit: 1
  gibbering mouther:
    hd: 4+3
    ac: 1
    thac0: 17
    size: M
    move: 3
    int: 3
    alignment: neutral
    morale: 13
    xp: 975
    tags: [monster, wet-skinned]
    attacks:
      - name: bite
        damage: 1
        number: 6
        type: piercing
        effect: {on_margin: 2, status: gripped, from_next: yes, each_round: [{damage: 1}]}
    powers:
      - name: gibbering
        area: {radius: 60}
        affects: foes
        only: {lacks: deafened}
        effects: [{status: confused, rounds: 1, save: spell}]
      - {name: spit, range: 30, effects: [{status: sightless, rounds: 1d3, save: petrification}]}
    notes: Swims 6.
  gorgon:
    hd: 8
    ac: 2
    size: L
    move: 12
    int: 1
    alignment: neutral
    morale: 9
    xp: 1400
    tags: [monster, four-legged, plated]
    attacks:
      - {name: gore, damage: 2d6, type: piercing}
    powers:
      - name: breath
        uses: 4
        area: {cone: 60, width: 20}
        effects: [{status: petrified, save: petrification}]
  green hag:
    hd: 9
    ac: -2
    size: M
    move: 12
    int: 12
    alignment: neutral evil
    morale: 17
    xp: 4000
    tags: [monster]
    attacks:
      - {name: claw, damage: 1d2+6, number: 2, type: slashing}
    resistance: 35
    powers:
      - {name: invisibility, only: {side: self}}
      - {name: weakness, casts: ray of enfeeblement}
      - {name: great strength, about: +3 to hit, always: {hit: 3}}
    notes: Swims 12.
  sea hag:
    hd: 3
    ac: 7
    size: M
    move: 15
    int: 9
    alignment: chaotic evil
    morale: 11
    xp: 1400
    tags: [monster, wet-skinned]
    attacks:
      - {name: dagger, damage: 1d4+6, type: piercing}
    resistance: 50
    powers:
      - name: ghastly looks
        aura: yes
        area: {radius: 30}
        effects: [{status: sapped, number: -5, save: spell}]
      - name: gaze
        like: death gaze
        uses: 3
        effects: [{save: death, one_of: [{chance: 25, status: dead}, {status: paralyzed}]}]
      - {name: great strength, about: +3 to hit, always: {hit: 3}}
    notes: Swims 15.
  griffon:
    hd: 7
    ac: 3
    size: L
    move: 12
    fly: 30
    int: 3
    alignment: neutral
    morale: 11
    xp: 650
    tags: [monster, four-legged]
    attacks:
      - {name: claw, damage: 1d4, number: 2, type: slashing}
      - {name: bite, damage: 2d8, type: piercing}
  harpy:
    hd: 7
    ac: 7
    size: M
    move: 6
    fly: 15
    int: 6
    alignment: chaotic evil
    morale: 13
    xp: 975
    tags: [monster]
    attacks:
      - name: claw
        damage: 1d3
        number: 2
        type: slashing
        effect: {status: charmed, save: spell, only: {has: entranced, lacks: charmed}}
      - {name: club, damage: 1d6, type: bludgeoning}
    powers: [song]
  hell hound:
    hd: 4
    ac: 4
    size: M
    move: 12
    int: 6
    alignment: lawful evil
    morale: 13
    xp: 420
    tags: [monster, extraplanar, four-legged, hot]
    attacks:
      - {name: bite, damage: 1d10, type: piercing, effect: {on_roll: 20, damage: level, type: fire}}
    immune: [fire]
    powers:
      - {name: breath, range: 30, effects: [{damage: level, type: fire, save: breath, saved: half}]}
  hippogriff:
    hd: 3+3
    ac: 5
    size: L
    move: 18
    fly: 36
    int: 3
    alignment: neutral
    morale: 9
    xp: 175
    tags: [monster, four-legged]
    attacks:
      - {name: claw, damage: 1d6, number: 2, type: slashing}
      - {name: bite, damage: 1d10, type: piercing}
  hook horror:
    hd: 5
    ac: 3
    size: L
    move: 9
    int: 6
    alignment: neutral
    morale: 11
    xp: 175
    tags: [monster, plated]
    attacks:
      - name: hook
        damage: 1d8
        number: 2
        type: slashing
        effect:
          on_hits: 2
          damage: 2d6
          type: piercing
          status: gripped
          from_next: yes
          each_round: [{damage: 2d6, type: piercing}]
          grants: {holds_source: yes}
    immune: [blinded, sightless, struck blind, in darkness]
  hydra:
    hd: 5
    hp: 40
    ac: 5
    size: G
    move: 9
    int: 3
    alignment: neutral
    morale: 9
    xp: 2000
    tags: [monster, reptile, four-legged, scaly]
    attacks:
      - {name: bite, damage: 1d6, number: 5, type: piercing}
    powers: [many heads]
  eight-headed hydra:
    like: hydra
    hd: 8
    hp: 64
    thac0: 12
    xp: 2000
    attacks:
      - {name: bite, damage: 1d8, number: 8, type: piercing}
  cryohydra:
    like: hydra
    xp: 3000
    powers:
      - many heads
      - name: breath
        uses: 10
        area: {line: 20, width: 10}
        effects: [{damage: 8, type: cold, save: breath, saved: half}]
  pyrohydra:
    like: hydra
    hd: 7
    hp: 56
    xp: 3000
    attacks:
      - {name: bite, damage: 1d8, number: 7, type: piercing}
    powers:
      - many heads
      - name: breath
        uses: 14
        area: {line: 20, width: 5}
        effects: [{damage: 8, type: fire, save: breath, saved: half}]
  lamia:
    hd: 9
    ac: 3
    size: M
    move: 24
    int: 13
    alignment: chaotic evil
    morale: 14
    xp: 3000
    tags: [monster, four-legged]
    attacks:
      - {name: dagger, damage: 1d4, type: piercing}
      - name: touch
        effect:
          status: befuddled
          number: 1
          grants: {about: a point of Wisdom lost for each of its count, counts: times, lasting: yes}
    powers:
      - {name: charm person, uses: 1}
      - {name: mirror image, uses: 1}
      - {name: suggestion, uses: 1}
  manticore:
    hd: 6+3
    ac: 4
    size: H
    move: 12
    fly: 18
    int: 6
    alignment: lawful evil
    morale: 13
    xp: 975
    tags: [monster, four-legged]
    attacks:
      - {name: claw, damage: 1d3, number: 2, type: slashing}
      - {name: bite, damage: 1d8, type: piercing}
      - {name: spikes, damage: 1d6, number: 6, type: piercing, range: 180/360/540, count: 24}
  medusa:
    hd: 6
    ac: 5
    size: M
    move: 9
    int: 11
    alignment: lawful evil
    morale: 13
    xp: 2000
    tags: [monster]
    attacks:
      - {name: snakes, damage: 1d4, type: piercing, effect: {poison: F}}
    powers: [{name: gaze, like: petrifying gaze}]
  mimic:
    hd: 7
    ac: 7
    size: L
    move: 3
    int: 9
    alignment: neutral
    morale: 15
    xp: 975
    tags: [monster]
    attacks:
      - {name: smash, damage: 3d4, type: bludgeoning, effect: {status: gripped}}
    immune: [acid]
    powers: [{name: glue, about: a weapon that hits it sticks, when_struck: [{status: disarmed}]}]
  mind flayer:
    hd: 8+4
    ac: 5
    size: M
    move: 12
    int: 18
    alignment: lawful evil
    morale: 15
    xp: 9000
    tags: [monster, wet-skinned]
    attacks:
      - name: tentacle
        damage: 2
        number: 4
        type: bludgeoning
        effect: {on_hits: 4, status: gripped, rounds: 1, then: [{status: dead}]}
    resistance: 90
    casts_as: 7
    powers:
      - mind blast
      - name: charm person
        casts: charm person
        effects: [{status: charmed, save: spell, modifier: -4}]
      - name: charm monster
        casts: charm monster
        effects: [{status: charmed, save: spell, modifier: -4}]
      - name: suggestion
        casts: suggestion
        effects: [{status: persuaded, save: spell, modifier: -4, grants: {mind: yes, secret: yes}}]
  guardian naga:
    hd: 11
    ac: 3
    size: H
    move: 15
    int: 16
    alignment: lawful good
    morale: 15
    xp: 7000
    tags: [monster, scaly]
    attacks:
      - {name: bite, damage: 1d6, type: piercing, effect: {poison: F}}
      - {name: coils, damage: 2d4, type: bludgeoning}
    casts_as: 6
    powers: [{name: spit, range: 30, attack: missile, effects: [{poison: F}]}]
    memorized: [bless, command, cure light wounds, hold person x2, silence, dispel magic, prayer]
  spirit naga:
    hd: 9
    ac: 4
    size: H
    move: 12
    int: 13
    alignment: chaotic evil
    morale: 14
    xp: 5000
    tags: [monster, scaly]
    attacks:
      - {name: bite, damage: 1d3, type: piercing, effect: {poison: F}}
    casts_as: 5
    powers: [{name: gaze, like: charming gaze, effects: [{status: charmed, save: death}]}]
    memorized: [magic missile x2, shield, sleep, mirror image, web, lightning bolt, command,
      cause fear, cure light wounds, hold person, silence]
  water naga:
    hd: 7
    ac: 5
    size: L
    move: 9
    int: 11
    alignment: neutral
    morale: 11
    xp: 3000
    tags: [monster, scaly]
    attacks:
      - {name: bite, damage: 1d4, type: piercing, effect: {poison: F}}
    casts_as: 5
    memorized: [magic missile x2, shield, sleep, mirror image, blur, slow]
    notes: Swims 18.
  nymph:
    hd: 3
    ac: 9
    size: M
    move: 12
    int: 16
    alignment: neutral
    morale: 7
    xp: 1400
    resistance: 50
    casts_as: 7
    powers:
      - name: beauty
        aura: yes
        area: {radius: 30}
        only: {is: person}
        effects: [{status: struck blind, save: spell}]
      - {name: dimension door, uses: 1}
    memorized: [entangle, faerie fire, cure light wounds, barkskin, heat metal,
      charm person or mammal, call lightning, summon insects, cure serious wounds]
  otyugh:
    hd: 6
    ac: 3
    size: L
    move: 6
    int: 7
    alignment: neutral
    morale: 14
    xp: 650
    tags: [monster]
    attacks:
      - name: tentacle
        damage: 1d8
        number: 2
        type: bludgeoning
        effect: {status: gripped, from_next: yes, each_round: [{damage: 1d3+1, type: bludgeoning}]}
      - {name: bite, damage: 1d4+1, type: piercing, effect: {chance: 90, status: diseased}}
  owlbear:
    hd: 5+2
    ac: 5
    size: L
    move: 12
    int: 6
    alignment: neutral
    morale: 20
    xp: 420
    tags: [monster]
    attacks:
      - name: claw
        damage: 1d6
        number: 2
        type: slashing
        effect: {on_roll: 18, status: hugged, each_round: [{damage: 2d8, type: bludgeoning}]}
      - {name: bite, damage: 2d6, type: piercing}
  pegasus:
    hd: 4
    ac: 6
    size: L
    move: 24
    fly: 48
    int: 9
    alignment: chaotic good
    morale: 11
    xp: 175
    tags: [monster, four-legged]
    attacks:
      - {name: hoof, damage: 1d8, number: 2, type: bludgeoning}
      - {name: bite, damage: 1d3, type: piercing}
  pixie:
    hd: 1/2
    ac: 5
    size: S
    move: 6
    fly: 12
    int: 15
    alignment: neutral
    morale: 11
    xp: 650
    attacks:
      - {name: sword, damage: 1d4, type: slashing}
      - {name: arrow, damage: 1d4+1, type: piercing, range: 75/150/225}
      - name: sleep arrow
        range: 75/150/225
        effect: {status: asleep, type: poison, against: poison, save: death}
    resistance: 25
    statuses: [invisible]
    casts_as: 8
    powers:
      - {name: confusion, uses: 1, range: touch, attack: melee, magical: yes,
         effects: [{status: confused, save: spell}]}
      - {name: dispel magic, uses: 1}
      - name: keen aim
        about: +4 to hit with its arrows
        always: {modifiers: [{hit: 4, when: missile}]}
  pseudodragon:
    hd: 2
    ac: 2
    size: T
    move: 6
    fly: 24
    int: 9
    alignment: neutral
    morale: 15
    xp: 420
    tags: [dragon, four-legged, scaly]
    attacks:
      - {name: bite, damage: 1d3, type: piercing}
      - {name: sting, effect: {status: unconscious, type: poison, against: poison, save: death}}
    resistance: 35
  remorhaz:
    hd: 7
    ac: 0
    size: G
    move: 12
    int: 1
    alignment: neutral
    morale: 13
    xp: 5000
    tags: [monster, plated, hot]
    attacks:
      - name: bite
        damage: 4d6
        type: piercing
        effect: {on_roll: 20, only: {size_under: L}, status: swallowed, effects: [{status: dead}]}
    resistance: 75
    powers:
      - {name: heat, about: its back melts an ordinary weapon, when_struck: [{status: rusted}]}
  roc:
    hd: 18
    ac: 4
    size: G
    move: 3
    fly: 30
    int: 1
    alignment: neutral
    morale: 11
    xp: 10000
    tags: [animal, bird]
    attacks:
      - {name: talon, damage: 3d6, number: 2, type: slashing, effect: {on_hits: 2, status: gripped}}
  roper:
    hd: 10
    ac: 0
    size: L
    move: 3
    int: 15
    alignment: chaotic evil
    morale: 15
    xp: 10000
    tags: [monster]
    attacks:
      - {name: bite, damage: 5d4, type: piercing}
    resistance: 80
    immune: [lightning]
    half: [cold]
    powers:
      - name: strand
        uses: 6
        range: 50
        attack: missile
        effects:
          - {status: gripped}
          - {status: sapped, number: -5, save: death, type: poison, against: poison}
      - name: dreads fire
        about: -4 to saves against fire, each die of which does 1 more
        always: {worsens: [fire], modifiers: [{save: -4, when: fire}]}
  rust monster:
    hd: 5
    ac: 2
    size: M
    move: 18
    int: 1
    alignment: neutral
    morale: 9
    xp: 270
    tags: [monster, four-legged, plated]
    attacks:
      - {name: antenna, number: 2, effect: {status: rusted}}
    powers: [corrosion]
  satyr:
    hd: 5
    ac: 5
    size: M
    move: 18
    int: 11
    alignment: neutral
    morale: 13
    xp: 975
    attacks:
      - {name: butt, damage: 2d4, type: bludgeoning}
    resistance: 50
    powers:
      - {name: lullaby, like: song, area: {radius: 60}, effects: [{status: asleep, save: spell}]}
      - name: charming tune
        like: song
        area: {radius: 60}
        effects: [{status: charmed, save: spell}]
      - {name: dirge, like: baying, area: {radius: 60}}
  androsphinx:
    hd: 12
    ac: -2
    size: L
    move: 18
    fly: 30
    int: 16
    alignment: chaotic good
    morale: 17
    xp: 7000
    tags: [monster, four-legged]
    attacks:
      - {name: claw, damage: 2d6, number: 2, type: slashing}
    casts_as: 6
    powers:
      - name: first roar
        through: sound
        uses: 1
        area: {radius: 1080}
        affects: foes
        effects: [{status: afraid, save: wand}]
      - name: second roar
        through: sound
        uses: 1
        area: {radius: 600}
        affects: foes
        effects: [{status: paralyzed, rounds: 1d4, save: petrification}]
      - name: third roar
        through: sound
        uses: 1
        area: {radius: 720}
        affects: foes
        effects: [{status: sapped, number: 2d4 - 10, rounds: 2d4, save: spell}]
    memorized: [bless, command, cure light wounds, hold person x2, silence, dispel magic, prayer]
  hieracosphinx:
    hd: 9
    ac: 1
    size: L
    move: 9
    fly: 36
    int: 6
    alignment: chaotic evil
    morale: 13
    xp: 1400
    tags: [monster, four-legged]
    attacks:
      - {name: claw, damage: 2d4, number: 2, type: slashing}
      - {name: beak, damage: 1d10, type: piercing}
  umber hulk:
    hd: 8+8
    ac: 2
    size: L
    move: 6
    int: 9
    alignment: chaotic evil
    morale: 13
    xp: 4000
    tags: [monster, plated]
    attacks:
      - {name: claw, damage: 3d4, number: 2, type: slashing}
      - {name: bite, damage: 1d10, type: piercing}
    powers: [{name: gaze, like: confusing gaze}]
    notes: Burrows 6.
  unicorn:
    hd: 4+4
    ac: 2
    size: L
    move: 24
    int: 9
    alignment: chaotic good
    morale: 14
    xp: 650
    tags: [monster, four-legged]
    attacks:
      - {name: hoof, damage: 1d6, number: 2, type: bludgeoning}
      - {name: horn, damage: 1d12, type: piercing}
    immune: [poison, charmed, held, death spell]
    powers:
      - {name: teleport, uses: 1}
      - name: magic ward
        about: +6 to saves against magic
        always: {modifiers: [{save: 6, when: magical}]}
  will-o'-wisp:
    hd: 9
    ac: -8
    size: S
    move: 18
    fly: 18
    int: 15
    alignment: chaotic evil
    morale: 17
    xp: 3000
    tags: [monster]
    attacks:
      - {name: shock, damage: 2d8, type: lightning}
    immune: [fire, cold, lightning, acid, poison, mind, slowed, asleep, charmed, held]
    powers: [{name: invisibility, only: {side: self}}]
    notes: No spell affects it but magic missile, maze and protection from evil.
  winter wolf:
    hd: 6
    ac: 5
    size: L
    move: 18
    int: 9
    alignment: neutral evil
    morale: 13
    xp: 975
    tags: [monster, mammal, four-legged, cold]
    attacks:
      - {name: bite, damage: 2d4, type: piercing}
    immune: [cold]
    powers:
      - name: breath
        every: 10
        area: {cone: 10, width: 10}
        effects: [{damage: 6d4, type: cold, save: breath, saved: half}]
  wyvern:
    hd: 7+7
    ac: 3
    size: G
    move: 6
    fly: 24
    int: 6
    alignment: neutral
    morale: 14
    xp: 1400
    tags: [dragon, scaly]
    attacks:
      - {name: bite, damage: 2d8, type: piercing}
      - {name: sting, damage: 1d6, type: piercing, effect: {poison: F}}
  xorn:
    hd: 7+7
    ac: -2
    size: M
    move: 9
    int: 9
    alignment: neutral
    morale: 16
    xp: 4000
    tags: [elemental, extraplanar, plated]
    attacks:
      - {name: claw, damage: 1d3, number: 3, type: slashing}
      - {name: bite, damage: 6d4, type: piercing}
    immune: [fire, cold]
    half: [lightning, slashing]
    powers: [phase out, slips lightning]
    notes: Burrows 9.

  # Golems
  clay golem:
    hd: 11
    hp: 50
    ac: 7
    size: L
    move: 7
    int: 0
    alignment: neutral
    morale: 19
    xp: 5000
    tags: [golem, construct, mindless]
    attacks:
      - {name: fist, damage: 3d10, type: bludgeoning}
    plus_to_hit: 1
    immune: [magic, piercing, slashing, poison, asleep, charmed, held, paralyzed, afraid]
    powers: [{name: quicken, helps: yes, uses: 1, effects: [{status: hasted, rounds: 3}]}]
  flesh golem:
    hd: 9
    hp: 40
    ac: 9
    size: L
    move: 8
    int: 3
    alignment: neutral
    morale: 19
    xp: 2000
    tags: [golem, construct, mindless]
    attacks:
      - {name: fist, damage: 2d8, number: 2, type: bludgeoning}
    plus_to_hit: 1
    immune: [magic, poison, asleep, charmed, held, paralyzed, afraid]
    powers:
      - name: made flesh
        about: a fire or cold spell slows it, and lightning mends it
        always: {slowed_by: [fire, cold], slowed_for: 2d6, mended_by: [lightning]}
  iron golem:
    hd: 18
    hp: 80
    ac: 3
    size: L
    move: 6
    int: 0
    alignment: neutral
    morale: 19
    xp: 13000
    tags: [golem, construct, mindless, plated]
    attacks:
      - {name: fist, damage: 4d10, type: bludgeoning}
    plus_to_hit: 3
    immune: [magic, poison, asleep, charmed, held, paralyzed, afraid]
    powers:
      - {name: breath, every: 7, area: {line: 10, width: 10}, effects: [{poison: F}]}
      - name: made of iron
        about: a lightning spell slows it, and fire mends it
        always: {slowed_by: [lightning], mended_by: [fire]}
  stone golem:
    hd: 14
    hp: 60
    ac: 5
    size: L
    move: 6
    int: 0
    alignment: neutral
    morale: 19
    xp: 8000
    tags: [golem, construct, mindless]
    attacks:
      - {name: fist, damage: 3d8, type: bludgeoning}
    plus_to_hit: 2
    immune: [magic, poison, asleep, charmed, held, paralyzed, afraid]
    powers: [{name: slow, every: 2, range: 10}]
  homunculus:
    hd: 2
    ac: 6
    size: T
    move: 6
    fly: 18
    int: 10
    alignment: neutral
    morale: 13
    xp: 270
    tags: [construct]
    attacks:
      - name: bite
        damage: 1d3
        type: piercing
        effect: {status: asleep, rounds: 5d6, type: poison, against: poison, save: death}

  # Elementals and genies
  air elemental:
    hd: 8
    ac: 2
    size: L
    move: 36
    fly: 36
    int: 6
    alignment: neutral
    morale: 15
    xp: 3000
    tags: [elemental, extraplanar]
    attacks:
      - {name: strike, damage: 2d10, type: bludgeoning}
    plus_to_hit: 2
    powers:
      - name: whirlwind
        every: 10
        area: {radius: 15}
        affects: foes
        effects:
          - {status: dead, only: {hd_under: 3, hp_under: 25}}
          - {damage: 2d8, type: bludgeoning, only: {lacks: dead}}
  earth elemental:
    hd: 8
    ac: 2
    size: L
    move: 6
    int: 6
    alignment: neutral
    morale: 15
    xp: 2000
    tags: [elemental, extraplanar]
    attacks:
      - {name: strike, damage: 4d8, type: bludgeoning}
    plus_to_hit: 2
  fire elemental:
    hd: 8
    ac: 2
    size: L
    move: 12
    int: 6
    alignment: neutral
    morale: 15
    xp: 2000
    tags: [elemental, extraplanar, hot]
    attacks:
      - {name: strike, damage: 3d8, type: fire}
    plus_to_hit: 2
    immune: [fire]
  water elemental:
    hd: 8
    ac: 2
    thac0: 12
    size: L
    move: 6
    int: 6
    alignment: neutral
    morale: 15
    xp: 2000
    tags: [elemental, extraplanar]
    attacks:
      - {name: strike, damage: 5d6, type: bludgeoning}
    plus_to_hit: 2
    notes: Swims 18.
  azer:
    hd: 2+1
    ac: 2
    size: M
    move: 12
    int: 11
    alignment: lawful neutral
    morale: 13
    xp: 420
    tags: [extraplanar, hot]
    attacks:
      - {name: hammer, damage: 1d6+2, type: bludgeoning, effect: {damage: 1, type: fire}}
    resistance: 5
    immune: [fire]
    double: [cold]
    powers: [{name: great strength, about: +1 to hit, always: {hit: 1}}]
  djinni:
    hd: 7+3
    ac: 4
    size: L
    move: 9
    fly: 24
    int: 12
    alignment: chaotic good
    morale: 13
    xp: 5000
    tags: [extraplanar]
    attacks:
      - {name: slap, damage: 2d8, type: bludgeoning}
    powers:
      - {name: invisibility, uses: 1, only: {side: self}}
      - name: whirlwind
        uses: 1
        area: {radius: 15}
        affects: foes
        effects:
          - {damage: 2d6, type: bludgeoning}
          - {status: dead, save: breath, only: {hd_under: 2, hp_under: 17}}
  efreeti:
    hd: 10
    ac: 2
    size: L
    move: 9
    fly: 24
    int: 12
    alignment: lawful evil
    morale: 15
    xp: 8000
    tags: [extraplanar, hot]
    attacks:
      - {name: fist, damage: 3d8, type: bludgeoning}
    casts_as: 15
    powers:
      - {name: invisibility, uses: 1, only: {side: self}}
      - {name: wall of fire, uses: 1}
      - {name: enlarge, uses: 1}
      - produce flame
      - used to fire
  fire mephit:
    hd: 3+1
    ac: 5
    size: M
    move: 12
    fly: 24
    int: 9
    alignment: neutral
    morale: 9
    xp: 420
    tags: [extraplanar, hot]
    attacks:
      - {name: claw, damage: 1d3, number: 2, type: slashing, effect: {damage: 1, type: fire}}
    immune: [fire]
    powers:
      - name: breath
        uses: 3
        range: 15
        effects: [{damage: 1d8+1, type: fire, save: breath, saved: half}]
      - {name: magic missile, uses: 1}
      - {name: heat metal, uses: 1}
  ice mephit:
    hd: 3
    ac: 5
    size: M
    move: 12
    fly: 24
    int: 9
    alignment: neutral
    morale: 9
    xp: 420
    tags: [extraplanar, cold]
    attacks:
      - name: claw
        damage: 1d2
        number: 2
        type: slashing
        effect: {status: chilled, number: 1, grants: {hit: -1, counts: times}}
    immune: [cold]
    powers:
      - name: breath
        uses: 3
        every: 2
        range: 15
        effects: [{damage: 1d6, type: cold, save: breath, saved: half}]
  invisible stalker:
    hd: 8
    ac: 3
    size: L
    move: 12
    fly: 12
    int: 13
    alignment: neutral
    morale: 13
    xp: 3000
    tags: [elemental, extraplanar]
    attacks:
      - {name: strike, damage: 4d4, type: bludgeoning}
    resistance: 30
    statuses: [invisible]
  salamander:
    hd: 7+7
    ac: 5
    size: M
    move: 9
    int: 13
    alignment: chaotic evil
    morale: 13
    xp: 2000
    tags: [extraplanar, hot, scaly]
    attacks:
      - {name: spear, damage: 1d6, type: piercing, effect: {damage: 1d6, type: fire}}
      - {name: tail, damage: 2d6, type: bludgeoning, effect: {damage: 1d6, type: fire}}
    plus_to_hit: 1
    immune: [fire, asleep, charmed, held]

  # From other planes
  barbed devil:
    hd: 7
    ac: 1
    size: M
    move: 12
    int: 11
    alignment: lawful evil
    morale: 19
    xp: 6000
    tags: [fiend, extraplanar]
    attacks:
      - name: claw
        damage: 2d4
        number: 2
        type: slashing
        effect:
          on_hits: 2
          damage: 2d4
          type: piercing
          status: hugged
          from_next: yes
          each_round: [{damage: 2d4, type: piercing}]
      - {name: bite, damage: 3d4, type: piercing}
    plus_to_hit: 1
    hurt_by: [silver]
    resistance: 30
    immune: [fire, poison]
    half: [cold]
    powers:
      - {name: fear, like: devil's fear}
      - hold person
      - produce flame
      - charm person
      - suggestion
      - teleport
  bearded devil:
    hd: 6+6
    ac: 3
    size: M
    move: 15
    int: 6
    alignment: lawful evil
    morale: 11
    xp: 6000
    tags: [fiend, extraplanar]
    attacks:
      - name: glaive
        damage: 2d6
        type: slashing
        effect: {status: gashed, from_next: yes, each_round: [{damage: 2}]}
    plus_to_hit: 1
    hurt_by: [silver]
    resistance: 30
    immune: [fire, poison]
    half: [cold]
    powers: [command, produce flame, cause fear, teleport]
  bone devil:
    hd: 5
    ac: 3
    size: L
    move: 12
    int: 11
    alignment: lawful evil
    morale: 11
    xp: 7000
    tags: [fiend, extraplanar]
    attacks:
      - {name: claw, damage: 1d4, number: 2, type: slashing}
      - {name: bite, damage: 1d8, type: piercing}
      - name: sting
        damage: 3d4
        type: piercing
        effect:
          status: sapped
          number: 1d4 - 5
          rounds: 1d10
          type: poison
          against: poison
          save: death
          modifier: -3
    plus_to_hit: 1
    hurt_by: [silver]
    resistance: 30
    immune: [fire, poison]
    half: [cold]
    powers:
      - {name: fear, like: devil's fear}
      - {name: invisibility, only: {side: self}}
      - wall of ice
      - charm person
      - teleport
  erinyes:
    hd: 6+6
    ac: 2
    size: M
    move: 12
    fly: 21
    int: 13
    alignment: lawful evil
    morale: 11
    xp: 7000
    tags: [fiend, extraplanar]
    weapons: [long sword]
    plus_to_hit: 1
    hurt_by: [silver]
    resistance: 30
    immune: [fire, poison]
    half: [cold]
    powers:
      - {name: gaze, like: charming gaze, range: 60}
      - {name: rope, range: 30, attack: missile, effects: [{status: entangled}]}
      - {name: fear, like: devil's fear, area: {radius: 60}}
      - {name: invisibility, only: {side: self}}
      - produce flame
      - teleport
  horned devil:
    hd: 10
    ac: -2
    size: L
    move: 9
    fly: 18
    int: 16
    alignment: lawful evil
    morale: 13
    xp: 10000
    tags: [fiend, extraplanar]
    attacks:
      - {name: claw, damage: 1d4, number: 2, type: slashing}
      - {name: bite, damage: 1d4+1, type: piercing}
      - name: tail
        damage: 1d3
        type: bludgeoning
        effect: {status: gashed, from_next: yes, each_round: [{damage: 1}]}
    plus_to_hit: 2
    hurt_by: [silver]
    resistance: 50
    regenerates: 2
    immune: [fire, poison]
    half: [cold, nonmagical]
    powers:
      - {name: fear, like: devil's fear}
      - name: whip
        range: 10
        attack: melee
        effects: [{damage: 1d6+6, type: slashing}, {status: stunned, rounds: 1d4, save: death}]
      - {name: lightning bolt, uses: 3}
      - {name: wall of fire, uses: 1}
      - teleport
  ice devil:
    hd: 11
    ac: -3
    size: H
    move: 15
    int: 18
    alignment: lawful evil
    morale: 15
    xp: 19000
    tags: [fiend, extraplanar, cold]
    attacks:
      - {name: claw, damage: 1d4+4, number: 2, type: slashing}
      - {name: bite, damage: 2d4+4, type: piercing}
      - name: tail
        damage: 3d4+4
        type: bludgeoning
        effect: {status: paralyzed, rounds: 1d6, save: death}
    plus_to_hit: 2
    hurt_by: [silver]
    resistance: 50
    regenerates: 2
    immune: [cold, poison]
    half: [fire, nonmagical]
    powers:
      - {name: fear, like: devil's fear, area: {radius: 10}}
      - wall of ice
      - charm person
      - teleport
  pit fiend:
    hd: 13
    ac: -5
    size: L
    move: 15
    fly: 24
    int: 18
    alignment: lawful evil
    morale: 19
    xp: 21000
    tags: [fiend, extraplanar]
    attacks:
      - {name: wing, damage: 1d4, number: 2, type: bludgeoning}
      - {name: claw, damage: 1d6, number: 2, type: slashing}
      - name: bite
        damage: 2d6
        type: piercing
        effect:
          effects: [{status: diseased}, {type: poison, save: death, onset: 1d4, status: dead}]
      - name: tail
        damage: 2d4
        type: bludgeoning
        effect:
          status: constricted
          from_next: yes
          each_round: [{damage: 2d4, type: bludgeoning}]
    plus_to_hit: 3
    hurt_by: [silver]
    resistance: 50
    regenerates: 2
    immune: [fire, poison]
    half: [cold, nonmagical]
    powers:
      - name: fear
        like: fear aura
        area: {radius: 20}
        effects: [{status: afraid, rounds: 1d10, save: wand, modifier: -3}]
      - fireball
      - hold person
      - improved invisibility
      - wall of fire
      - teleport
  lemure:
    hd: 2
    ac: 7
    size: M
    move: 3
    int: 3
    alignment: lawful evil
    morale: 20
    xp: 120
    tags: [fiend, extraplanar, mindless]
    attacks:
      - {name: claw, damage: 1d3, type: slashing}
    regenerates: 1
    immune: [fire, poison, mind]
    half: [cold]
  imp:
    hd: 2+2
    ac: 2
    size: T
    move: 6
    fly: 18
    int: 9
    alignment: lawful evil
    morale: 9
    xp: 1400
    tags: [fiend, extraplanar]
    attacks:
      - {name: tail, damage: 1d4, type: bludgeoning, effect: {poison: F}}
    plus_to_hit: 1
    hurt_by: [silver]
    resistance: 25
    regenerates: 1
    immune: [fire, cold, lightning]
    powers:
      - {name: invisibility, only: {side: self}}
      - {name: suggestion, uses: 1}
      - name: magic ward
        about: +3 to saves against magic
        always: {modifiers: [{save: 3, when: magical}]}
  quasit:
    hd: 3
    ac: 2
    size: T
    move: 15
    int: 6
    alignment: chaotic evil
    morale: 9
    xp: 2000
    tags: [fiend, extraplanar]
    attacks:
      - name: claw
        damage: 1d2
        number: 2
        type: slashing
        effect:
          status: itching
          number: 1
          rounds: 2d6
          type: poison
          against: poison
          save: death
          grants: {about: a point of Dexterity lost for each of its count, counts: times}
      - {name: bite, damage: 1d4, type: piercing}
    plus_to_hit: 1
    hurt_by: [cold iron]
    resistance: 25
    regenerates: 1
    save_bonus: 3
    immune: [fire, cold, lightning]
    powers: [{name: invisibility, only: {side: self}}, {name: fear, uses: 1, area: {radius: 30}}]
  dretch:
    hd: 2
    ac: 4
    size: S
    move: 9
    int: 6
    alignment: chaotic evil
    morale: 11
    xp: 1400
    tags: [fiend, extraplanar]
    attacks:
      - {name: claw, damage: 1d4, number: 2, type: slashing}
      - {name: bite, damage: 1d4+1, type: piercing}
    resistance: 10
    immune: [lightning, poison]
    half: [cold, fire]
    powers: [darkness, scare, {name: stinking cloud, uses: 1}]
  succubus:
    hd: 6
    ac: 0
    size: M
    move: 12
    fly: 18
    int: 16
    alignment: chaotic evil
    morale: 13
    xp: 11000
    tags: [fiend, extraplanar]
    attacks:
      - {name: claw, damage: 1d3, number: 2, type: slashing}
    plus_to_hit: 2
    hurt_by: [cold iron]
    resistance: 30
    immune: [fire, lightning, poison]
    half: [cold]
    powers:
      - {name: kiss, range: touch, attack: melee, effects: [{drain: 1}]}
      - charm person
      - suggestion
      - darkness
      - teleport
  vrock:
    hd: 8
    ac: -5
    size: L
    move: 12
    fly: 18
    int: 13
    alignment: chaotic evil
    morale: 17
    xp: 19000
    tags: [fiend, extraplanar]
    attacks:
      - {name: talon, damage: 1d4, number: 2, type: slashing}
      - {name: claw, damage: 1d8, number: 2, type: slashing}
      - {name: bite, damage: 1d6, type: piercing}
    plus_to_hit: 2
    hurt_by: [cold iron]
    resistance: 70
    immune: [lightning, poison]
    half: [cold, fire]
    casts_as: 10
    powers:
      - name: screech
        uses: 1
        area: {radius: 30}
        affects: foes
        effects: [{status: stunned, rounds: 1, save: death}]
      - name: spores
        every: 3
        area: {radius: 5}
        affects: foes
        effects:
          - damage: 1d8
            status: overgrown
            grants: {about: vines sprout from its skin}
            rounds: 10
            from_next: yes
            each_round: [{damage: 1d2}]
      - mirror image
      - dispel magic
      - darkness
      - teleport
  hezrou:
    hd: 9
    ac: -6
    size: L
    move: 12
    int: 9
    alignment: chaotic evil
    morale: 17
    xp: 14000
    tags: [fiend, extraplanar, wet-skinned]
    attacks:
      - name: claw
        damage: 1d6
        number: 2
        type: slashing
        effect: {on_hits: 2, status: hugged, each_round: [{damage: 2d4, type: bludgeoning}]}
      - {name: bite, damage: 4d4, type: piercing}
    plus_to_hit: 2
    hurt_by: [cold iron]
    resistance: 70
    immune: [lightning, poison]
    half: [cold, fire]
    powers:
      - name: stench
        like: carrion stench
        effects:
          - status: overcome
            save: death
            grants: {about: lies gagging, no_act: yes, helpless: yes, ends_on: [source falls]}
            saved: [{status: sickened, grants: {ends_on: [source falls]}}]
      - blink
      - produce flame
      - wall of fire
      - darkness
      - teleport
  glabrezu:
    hd: 10
    ac: -7
    size: H
    move: 15
    int: 16
    alignment: chaotic evil
    morale: 17
    xp: 12000
    tags: [fiend, extraplanar]
    attacks:
      - name: pincer
        damage: 2d6
        number: 2
        type: bludgeoning
        effect: {status: gripped, only: {size_under: L}}
      - {name: claw, damage: 1d3, number: 2, type: slashing}
      - {name: bite, damage: 1d4+1, type: piercing}
    plus_to_hit: 2
    hurt_by: [cold iron]
    resistance: 50
    immune: [lightning, poison]
    half: [cold, fire]
    powers:
      - burning hands
      - charm person
      - confusion
      - dispel magic
      - mirror image
      - {name: power word stun, uses: 7}
      - teleport
  marilith:
    hd: 12
    ac: -9
    size: L
    move: 15
    int: 18
    alignment: chaotic evil
    morale: 17
    xp: 23000
    tags: [fiend, extraplanar, scaly]
    attacks:
      - {name: sword, damage: 1d8, number: 6, type: slashing}
      - name: tail
        damage: 4d6
        type: bludgeoning
        effect:
          status: constricted
          from_next: yes
          each_round: [{damage: 4d6, type: bludgeoning}]
    plus_to_hit: 2
    hurt_by: [cold iron]
    resistance: 70
    immune: [lightning, poison, mind]
    half: [cold, fire]
    powers: [cloudkill, curse, cause serious wounds, darkness, teleport]
  balor:
    hd: 13
    ac: -8
    size: L
    move: 15
    fly: 36
    int: 20
    alignment: chaotic evil
    morale: 19
    xp: 26000
    tags: [fiend, extraplanar, hot]
    attacks:
      - name: sword
        damage: 1d12
        type: slashing
        effect: {on_roll: 20, only: {is: living}, leaves: 0}
      - {name: whip, damage: 1d4, type: slashing, effect: {damage: 4d6, type: fire}}
    plus_to_hit: 3
    resistance: 70
    immune: [lightning, poison]
    half: [cold, fire]
    casts_as: 20
    powers:
      - name: terror
        range: touch
        attack: melee
        effects:
          - {damage: 2d6, type: bludgeoning}
          - {status: afraid, rounds: 10d6, save: spell, modifier: -6}
      - name: flames
        about: they burn whoever hits it in melee
        when_struck: [{damage: 4d6, type: fire}]
      - dispel magic
      - suggestion
      - fear
      - darkness
      - teleport
  bodak:
    hd: 9+9
    ac: 5
    size: M
    move: 6
    int: 6
    alignment: chaotic evil
    morale: 11
    xp: 5000
    tags: [extraplanar]
    weapons: [club]
    plus_to_hit: 1
    hurt_by: [cold iron]
    immune: [lightning, poison, asleep, charmed, held, slowed]
    half: [cold, fire]
    powers: [{name: gaze, like: death gaze}]
  couatl:
    hd: 9
    ac: 5
    size: L
    move: 6
    fly: 18
    int: 18
    alignment: lawful good
    morale: 13
    xp: 6000
    tags: [monster, celestial, scaly]
    attacks:
      - {name: bite, damage: 1d3, type: piercing, effect: {poison: F}}
      - name: coils
        damage: 2d4
        type: bludgeoning
        effect:
          status: constricted
          from_next: yes
          each_round: [{damage: 2d4, type: bludgeoning}]
    casts_as: 7
    powers: [{name: invisibility, only: {side: self}}, phase out]
    memorized: [magic missile x2, shield, mirror image, lightning bolt, bless, cure light wounds x2,
      hold person, dispel magic, cure serious wounds]
  hound archon:
    hd: 6
    ac: 1
    size: M
    move: 15
    int: 9
    alignment: lawful good
    morale: 18
    xp: 2000
    tags: [celestial, extraplanar]
    attacks:
      - {name: fist, damage: 1d4, number: 2, type: bludgeoning}
      - {name: bite, damage: 1d8, type: piercing}
    plus_to_hit: 1
    powers: [aid, teleport]
  lammasu:
    hd: 7+7
    ac: 6
    size: L
    move: 12
    fly: 24
    int: 18
    alignment: lawful good
    morale: 14
    xp: 4000
    tags: [monster, celestial, four-legged]
    attacks:
      - {name: claw, damage: 1d6, number: 2, type: slashing}
    resistance: 30
    casts_as: 7
    powers: [{name: invisibility, only: {side: self}}, dimension door, protection from evil 10 ft]
    memorized: [bless, cure light wounds x3, hold person x2, silence, dispel magic, prayer,
      cure serious wounds]
  night hag:
    hd: 8
    ac: 0
    size: M
    move: 9
    int: 16
    alignment: neutral evil
    morale: 9
    xp: 12000
    tags: [fiend, extraplanar]
    attacks:
      - {name: bite, damage: 2d6, type: piercing, effect: {status: diseased, save: death}}
    plus_to_hit: 3
    hurt_by: [silver, cold iron]
    resistance: 65
    immune: [fire, cold, asleep, charmed, afraid]
    powers: [{name: magic missile, uses: 5}, {name: ray of enfeeblement, uses: 3}, sleep, phase out]
  nightmare:
    hd: 6+6
    ac: -4
    thac0: 15
    size: L
    move: 15
    fly: 36
    int: 11
    alignment: neutral evil
    morale: 13
    xp: 2000
    tags: [fiend, extraplanar, four-legged, hot]
    attacks:
      - {name: hoof, damage: 2d4+2, number: 2, type: bludgeoning}
      - {name: bite, damage: 2d4, type: piercing}
    powers:
      - name: smoke
        aura: yes
        area: {radius: 10}
        effects: [{status: sickened, rounds: 1d6, save: death, grants: {damage: -2}}]
  rakshasa:
    hd: 7
    ac: -4
    size: M
    move: 15
    int: 12
    alignment: lawful evil
    morale: 15
    xp: 3000
    tags: [fiend, extraplanar]
    attacks:
      - {name: claw, damage: 1d3, number: 2, type: slashing}
      - {name: bite, damage: 1d4+1, type: piercing}
    plus_to_hit: 1
    powers:
      - name: tough hide
        about: a weapon under +3 does it half damage
        always: {half_under: 3}
      - name: spell immunity
        about: no spell below the 8th level touches it
        always: {stops_spells: 7}
    memorized: [magic missile x2, charm person, shield, mirror image, invisibility, web, fireball,
      suggestion, command, cure light wounds x2]
  shadow mastiff:
    hd: 4
    ac: 6
    size: M
    move: 18
    int: 4
    alignment: neutral evil
    morale: 17
    xp: 420
    tags: [extraplanar, four-legged]
    attacks:
      - {name: bite, damage: 2d4, type: piercing}
    powers:
      - name: baying
        like: baying
        area: {radius: 360}
        effects: [{status: afraid, rounds: 2d4, save: spell, modifier: 4}]
  yeth hound:
    hd: 3+3
    ac: 0
    size: M
    move: 15
    fly: 27
    int: 6
    alignment: neutral evil
    morale: 19
    xp: 975
    tags: [monster, four-legged]
    attacks:
      - {name: bite, damage: 2d4, type: piercing}
    plus_to_hit: 1
    hurt_by: [silver]
    resistance: 10
    powers: [{name: baying, like: baying, effects: [{status: afraid, save: spell}]}]
    notes: A silver weapon does it 1 point, and a magic one only its plus.

  # Dragons. A color alone is the adult.
  black dragon:
    hd: 14
    ac: -1
    size: G
    move: 12
    fly: 30
    int: 9
    alignment: chaotic evil
    morale: 17
    xp: 13000
    tags: [dragon, four-legged, scaly]
    attacks:
      - {name: claw, damage: 1d6+6, number: 2, type: slashing}
      - {name: bite, damage: 3d6+6, type: piercing}
    resistance: 15
    immune: [acid]
    casts_as: 11
    powers:
      - {name: breath, like: black dragon breath, level: 6}
      - {name: dragon fear, level: 6, only: {hd_under: 14}}
      - {name: tail slap, like: light tail slap, level: 6}
      - {name: darkness, uses: 3}
      - {name: kick, like: light kick, level: 6}
      - {name: wing buffet, like: light wing buffet, level: 6}
    memorized: [magic missile x2, shield]
  hatchling black dragon:
    like: black dragon
    hd: 6
    ac: 4
    size: M
    xp: 4000
    attacks:
      - {name: claw, damage: 1d6+1, number: 2, type: slashing}
      - {name: bite, damage: 3d6+1, type: piercing}
    resistance: 0
    casts_as: 6
    powers:
      - {name: breath, like: black dragon breath, level: 1}
      - {name: kick, like: light kick, level: 1}
    memorized: []
  very young black dragon:
    like: black dragon
    hd: 8
    ac: 3
    size: L
    xp: 5000
    attacks:
      - {name: claw, damage: 1d6+2, number: 2, type: slashing}
      - {name: bite, damage: 3d6+2, type: piercing}
    resistance: 0
    casts_as: 7
    powers:
      - {name: breath, like: black dragon breath, level: 2}
      - {name: kick, like: light kick, level: 2}
    memorized: []
  young black dragon:
    like: black dragon
    hd: 10
    ac: 2
    size: H
    xp: 7000
    attacks:
      - {name: claw, damage: 1d6+3, number: 2, type: slashing}
      - {name: bite, damage: 3d6+3, type: piercing}
    resistance: 0
    casts_as: 8
    powers:
      - {name: breath, like: black dragon breath, level: 3}
      - {name: kick, like: light kick, level: 3}
    memorized: []
  juvenile black dragon:
    like: black dragon
    hd: 12
    ac: 1
    xp: 10000
    attacks:
      - {name: claw, damage: 1d6+4, number: 2, type: slashing}
      - {name: bite, damage: 3d6+4, type: piercing}
    resistance: 0
    casts_as: 9
    powers:
      - {name: breath, like: black dragon breath, level: 4}
      - {name: darkness, uses: 3}
      - {name: kick, like: light kick, level: 4}
    memorized: [magic missile]
  young adult black dragon:
    like: black dragon
    hd: 13
    ac: 0
    xp: 12000
    attacks:
      - {name: claw, damage: 1d6+5, number: 2, type: slashing}
      - {name: bite, damage: 3d6+5, type: piercing}
    resistance: 10
    casts_as: 10
    powers:
      - {name: breath, like: black dragon breath, level: 5}
      - {name: dragon fear, level: 5, only: {hd_under: 13}}
      - {name: darkness, uses: 3}
      - {name: kick, like: light kick, level: 5}
      - {name: wing buffet, like: light wing buffet, level: 5}
    memorized: [magic missile, shield]
  adult black dragon: {like: black dragon}
  mature adult black dragon:
    like: black dragon
    hd: 15
    ac: -2
    xp: 14000
    attacks:
      - {name: claw, damage: 1d6+7, number: 2, type: slashing}
      - {name: bite, damage: 3d6+7, type: piercing}
    resistance: 20
    casts_as: 12
    powers:
      - {name: breath, like: black dragon breath, level: 7}
      - {name: dragon fear, level: 7, only: {hd_under: 15}}
      - {name: tail slap, like: light tail slap, level: 7}
      - {name: darkness, uses: 3}
      - {name: kick, like: light kick, level: 7}
      - {name: wing buffet, like: light wing buffet, level: 7}
    memorized: [magic missile x2, shield, charm person]
  old black dragon:
    like: black dragon
    hd: 16
    ac: -3
    xp: 15000
    attacks:
      - {name: claw, damage: 1d6+8, number: 2, type: slashing}
      - {name: bite, damage: 3d6+8, type: piercing}
    resistance: 25
    immune: [acid, missiles]
    casts_as: 13
    powers:
      - {name: breath, like: black dragon breath, level: 8}
      - {name: dragon fear, level: 8, only: {hd_under: 16}}
      - {name: tail slap, like: light tail slap, level: 8}
      - {name: darkness, uses: 3}
      - {name: kick, like: light kick, level: 8}
      - {name: wing buffet, like: light wing buffet, level: 8}
    memorized: [magic missile x3, shield, charm person]
  very old black dragon:
    like: black dragon
    hd: 17
    ac: -4
    xp: 17000
    attacks:
      - {name: claw, damage: 1d6+9, number: 2, type: slashing}
      - {name: bite, damage: 3d6+9, type: piercing}
    resistance: 30
    immune: [acid, missiles]
    casts_as: 14
    powers:
      - {name: breath, like: black dragon breath, level: 9}
      - {name: dragon fear, level: 9, only: {hd_under: 17}}
      - {name: tail slap, like: light tail slap, level: 9}
      - {name: darkness, uses: 3}
      - {name: kick, like: light kick, level: 9}
      - {name: wing buffet, like: light wing buffet, level: 9}
    memorized: [magic missile x3, shield, charm person, color spray]
  venerable black dragon:
    like: black dragon
    hd: 18
    ac: -5
    xp: 18000
    attacks:
      - {name: claw, damage: 1d6+10, number: 2, type: slashing}
      - {name: bite, damage: 3d6+10, type: piercing}
    resistance: 35
    immune: [acid, missiles]
    casts_as: 15
    powers:
      - {name: breath, like: black dragon breath, level: 10}
      - {name: dragon fear, level: 10, only: {hd_under: 18}}
      - {name: tail slap, like: light tail slap, level: 10}
      - {name: darkness, uses: 3}
      - {name: summon insects, uses: 1}
      - {name: kick, like: light kick, level: 10}
      - {name: wing buffet, like: light wing buffet, level: 10}
    memorized: [magic missile x3, shield, charm person, color spray, sleep]
  wyrm black dragon:
    like: black dragon
    hd: 19
    ac: -6
    xp: 19000
    attacks:
      - {name: claw, damage: 1d6+11, number: 2, type: slashing}
      - {name: bite, damage: 3d6+11, type: piercing}
    resistance: 40
    immune: [acid, missiles]
    casts_as: 16
    powers:
      - {name: breath, like: black dragon breath, level: 11}
      - {name: dragon fear, level: 11, only: {hd_under: 19}}
      - {name: tail slap, like: light tail slap, level: 11}
      - {name: darkness, uses: 3}
      - {name: summon insects, uses: 1}
      - {name: kick, like: light kick, level: 11}
      - {name: wing buffet, like: light wing buffet, level: 11}
    memorized: [magic missile x4, shield, charm person, color spray, sleep]
  great wyrm black dragon:
    like: black dragon
    hd: 20
    ac: -7
    xp: 20000
    attacks:
      - {name: claw, damage: 1d6+12, number: 2, type: slashing}
      - {name: bite, damage: 3d6+12, type: piercing}
    resistance: 45
    immune: [acid, missiles]
    casts_as: 17
    powers:
      - {name: breath, like: black dragon breath, level: 12}
      - {name: dragon fear, level: 12, only: {hd_under: 20}}
      - {name: tail slap, like: light tail slap, level: 12}
      - {name: darkness, uses: 3}
      - {name: summon insects, uses: 1}
      - {name: kick, like: light kick, level: 12}
      - {name: wing buffet, like: light wing buffet, level: 12}
    memorized: [magic missile x4, shield, charm person, color spray, sleep, grease]
  blue dragon:
    hd: 16
    ac: -2
    size: G
    move: 9
    fly: 30
    int: 11
    alignment: lawful evil
    morale: 17
    xp: 16000
    tags: [dragon, four-legged, scaly]
    attacks:
      - {name: claw, damage: 1d8+6, number: 2, type: slashing}
      - {name: bite, damage: 3d8+6, type: piercing}
    resistance: 25
    immune: [lightning]
    casts_as: 13
    powers:
      - {name: breath, like: blue dragon breath, level: 6}
      - {name: dragon fear, level: 6, only: {hd_under: 16}}
      - {name: tail slap, level: 6}
      - {name: kick, level: 6}
      - {name: wing buffet, level: 6}
    memorized: [magic missile x2, shield]
  hatchling blue dragon:
    like: blue dragon
    hd: 8
    ac: 3
    size: M
    xp: 6000
    attacks:
      - {name: claw, damage: 1d8+1, number: 2, type: slashing}
      - {name: bite, damage: 3d8+1, type: piercing}
    resistance: 0
    casts_as: 8
    powers:
      - {name: breath, like: blue dragon breath, level: 1}
      - {name: kick, level: 1}
    memorized: []
  very young blue dragon:
    like: blue dragon
    hd: 10
    ac: 2
    size: H
    xp: 8000
    attacks:
      - {name: claw, damage: 1d8+2, number: 2, type: slashing}
      - {name: bite, damage: 3d8+2, type: piercing}
    resistance: 0
    casts_as: 9
    powers:
      - {name: breath, like: blue dragon breath, level: 2}
      - {name: kick, level: 2}
    memorized: []
  young blue dragon:
    like: blue dragon
    hd: 12
    ac: 1
    xp: 10000
    attacks:
      - {name: claw, damage: 1d8+3, number: 2, type: slashing}
      - {name: bite, damage: 3d8+3, type: piercing}
    resistance: 0
    casts_as: 10
    powers:
      - {name: breath, like: blue dragon breath, level: 3}
      - {name: kick, level: 3}
    memorized: []
  juvenile blue dragon:
    like: blue dragon
    hd: 14
    ac: 0
    xp: 13000
    attacks:
      - {name: claw, damage: 1d8+4, number: 2, type: slashing}
      - {name: bite, damage: 3d8+4, type: piercing}
    resistance: 0
    casts_as: 11
    powers:
      - {name: breath, like: blue dragon breath, level: 4}
      - {name: kick, level: 4}
    memorized: [magic missile]
  young adult blue dragon:
    like: blue dragon
    hd: 15
    ac: -1
    xp: 15000
    attacks:
      - {name: claw, damage: 1d8+5, number: 2, type: slashing}
      - {name: bite, damage: 3d8+5, type: piercing}
    resistance: 20
    casts_as: 12
    powers:
      - {name: breath, like: blue dragon breath, level: 5}
      - {name: dragon fear, level: 5, only: {hd_under: 15}}
      - {name: kick, level: 5}
      - {name: wing buffet, level: 5}
    memorized: [magic missile, shield]
  adult blue dragon: {like: blue dragon}
  mature adult blue dragon:
    like: blue dragon
    hd: 17
    ac: -3
    xp: 17000
    attacks:
      - {name: claw, damage: 1d8+7, number: 2, type: slashing}
      - {name: bite, damage: 3d8+7, type: piercing}
    resistance: 30
    casts_as: 14
    powers:
      - {name: breath, like: blue dragon breath, level: 7}
      - {name: dragon fear, level: 7, only: {hd_under: 17}}
      - {name: tail slap, level: 7}
      - {name: kick, level: 7}
      - {name: wing buffet, level: 7}
    memorized: [magic missile x2, shield, mirror image]
  old blue dragon:
    like: blue dragon
    hd: 18
    ac: -4
    xp: 18000
    attacks:
      - {name: claw, damage: 1d8+8, number: 2, type: slashing}
      - {name: bite, damage: 3d8+8, type: piercing}
    resistance: 35
    immune: [lightning, missiles]
    casts_as: 15
    powers:
      - {name: breath, like: blue dragon breath, level: 8}
      - {name: dragon fear, level: 8, only: {hd_under: 18}}
      - {name: tail slap, level: 8}
      - {name: kick, level: 8}
      - {name: wing buffet, level: 8}
    memorized: [magic missile x2, shield, mirror image, web]
  very old blue dragon:
    like: blue dragon
    hd: 19
    ac: -5
    xp: 20000
    attacks:
      - {name: claw, damage: 1d8+9, number: 2, type: slashing}
      - {name: bite, damage: 3d8+9, type: piercing}
    resistance: 40
    immune: [lightning, missiles]
    casts_as: 16
    powers:
      - {name: breath, like: blue dragon breath, level: 9}
      - {name: dragon fear, level: 9, only: {hd_under: 19}}
      - {name: tail slap, level: 9}
      - {name: kick, level: 9}
      - {name: wing buffet, level: 9}
    memorized: [magic missile x2, shield, mirror image, web, stinking cloud]
  venerable blue dragon:
    like: blue dragon
    hd: 20
    ac: -6
    xp: 21000
    attacks:
      - {name: claw, damage: 1d8+10, number: 2, type: slashing}
      - {name: bite, damage: 3d8+10, type: piercing}
    resistance: 45
    immune: [lightning, missiles]
    casts_as: 17
    powers:
      - {name: breath, like: blue dragon breath, level: 10}
      - {name: dragon fear, level: 10, only: {hd_under: 20}}
      - {name: tail slap, level: 10}
      - {name: kick, level: 10}
      - {name: wing buffet, level: 10}
    memorized: [magic missile x2, shield, mirror image, web, stinking cloud, slow,
      cure light wounds]
  wyrm blue dragon:
    like: blue dragon
    hd: 21
    ac: -7
    xp: 22000
    attacks:
      - {name: claw, damage: 1d8+11, number: 2, type: slashing}
      - {name: bite, damage: 3d8+11, type: piercing}
    resistance: 50
    immune: [lightning, missiles]
    casts_as: 18
    powers:
      - {name: breath, like: blue dragon breath, level: 11}
      - {name: dragon fear, level: 11, only: {hd_under: 21}}
      - {name: tail slap, level: 11}
      - {name: kick, level: 11}
      - {name: wing buffet, level: 11}
    memorized: [magic missile x2, shield, mirror image, web, stinking cloud, slow, dispel magic,
      cure light wounds, command]
  great wyrm blue dragon:
    like: blue dragon
    hd: 22
    ac: -8
    xp: 23000
    attacks:
      - {name: claw, damage: 1d8+12, number: 2, type: slashing}
      - {name: bite, damage: 3d8+12, type: piercing}
    resistance: 55
    immune: [lightning, missiles]
    casts_as: 19
    powers:
      - {name: breath, like: blue dragon breath, level: 12}
      - {name: dragon fear, level: 12, only: {hd_under: 22}}
      - {name: tail slap, level: 12}
      - {name: kick, level: 12}
      - {name: wing buffet, level: 12}
    memorized: [magic missile x2, shield, mirror image, web, stinking cloud, slow, dispel magic,
      lightning bolt, cure light wounds, command, bless]
  green dragon:
    hd: 15
    ac: -2
    size: G
    move: 9
    fly: 30
    int: 11
    alignment: lawful evil
    morale: 15
    xp: 14000
    tags: [dragon, four-legged, scaly]
    attacks:
      - {name: claw, damage: 1d8+6, number: 2, type: slashing}
      - {name: bite, damage: 2d10+6, type: piercing}
    resistance: 20
    immune: [poison]
    casts_as: 12
    powers:
      - {name: breath, like: green dragon breath, level: 6}
      - {name: dragon fear, level: 6, only: {hd_under: 15}}
      - {name: tail slap, level: 6}
      - {name: suggestion, uses: 1}
      - {name: kick, level: 6}
      - {name: wing buffet, level: 6}
    memorized: [magic missile x2, shield]
  hatchling green dragon:
    like: green dragon
    hd: 7
    ac: 3
    size: M
    xp: 5000
    attacks:
      - {name: claw, damage: 1d8+1, number: 2, type: slashing}
      - {name: bite, damage: 2d10+1, type: piercing}
    resistance: 0
    casts_as: 7
    powers:
      - {name: breath, like: green dragon breath, level: 1}
      - {name: kick, level: 1}
    memorized: []
  very young green dragon:
    like: green dragon
    hd: 9
    ac: 2
    size: L
    xp: 7000
    attacks:
      - {name: claw, damage: 1d8+2, number: 2, type: slashing}
      - {name: bite, damage: 2d10+2, type: piercing}
    resistance: 0
    casts_as: 8
    powers:
      - {name: breath, like: green dragon breath, level: 2}
      - {name: kick, level: 2}
    memorized: []
  young green dragon:
    like: green dragon
    hd: 11
    ac: 1
    xp: 8000
    attacks:
      - {name: claw, damage: 1d8+3, number: 2, type: slashing}
      - {name: bite, damage: 2d10+3, type: piercing}
    resistance: 0
    casts_as: 9
    powers:
      - {name: breath, like: green dragon breath, level: 3}
      - {name: kick, level: 3}
    memorized: []
  juvenile green dragon:
    like: green dragon
    hd: 13
    ac: 0
    xp: 11000
    attacks:
      - {name: claw, damage: 1d8+4, number: 2, type: slashing}
      - {name: bite, damage: 2d10+4, type: piercing}
    resistance: 0
    casts_as: 10
    powers:
      - {name: breath, like: green dragon breath, level: 4}
      - {name: kick, level: 4}
    memorized: [magic missile]
  young adult green dragon:
    like: green dragon
    hd: 14
    ac: -1
    xp: 13000
    attacks:
      - {name: claw, damage: 1d8+5, number: 2, type: slashing}
      - {name: bite, damage: 2d10+5, type: piercing}
    resistance: 15
    casts_as: 11
    powers:
      - {name: breath, like: green dragon breath, level: 5}
      - {name: dragon fear, level: 5, only: {hd_under: 14}}
      - {name: kick, level: 5}
      - {name: wing buffet, level: 5}
    memorized: [magic missile, shield]
  adult green dragon: {like: green dragon}
  mature adult green dragon:
    like: green dragon
    hd: 16
    ac: -3
    xp: 15000
    attacks:
      - {name: claw, damage: 1d8+7, number: 2, type: slashing}
      - {name: bite, damage: 2d10+7, type: piercing}
    resistance: 25
    casts_as: 13
    powers:
      - {name: breath, like: green dragon breath, level: 7}
      - {name: dragon fear, level: 7, only: {hd_under: 16}}
      - {name: tail slap, level: 7}
      - {name: suggestion, uses: 1}
      - {name: kick, level: 7}
      - {name: wing buffet, level: 7}
    memorized: [magic missile x2, shield, charm person]
  old green dragon:
    like: green dragon
    hd: 17
    ac: -4
    xp: 16000
    attacks:
      - {name: claw, damage: 1d8+8, number: 2, type: slashing}
      - {name: bite, damage: 2d10+8, type: piercing}
    resistance: 30
    immune: [poison, missiles]
    casts_as: 14
    powers:
      - {name: breath, like: green dragon breath, level: 8}
      - {name: dragon fear, level: 8, only: {hd_under: 17}}
      - {name: tail slap, level: 8}
      - {name: suggestion, uses: 1}
      - {name: kick, level: 8}
      - {name: wing buffet, level: 8}
    memorized: [magic missile x2, shield, charm person, mirror image]
  very old green dragon:
    like: green dragon
    hd: 18
    ac: -5
    xp: 18000
    attacks:
      - {name: claw, damage: 1d8+9, number: 2, type: slashing}
      - {name: bite, damage: 2d10+9, type: piercing}
    resistance: 40
    immune: [poison, missiles]
    casts_as: 15
    powers:
      - {name: breath, like: green dragon breath, level: 9}
      - {name: dragon fear, level: 9, only: {hd_under: 18}}
      - {name: tail slap, level: 9}
      - {name: suggestion, uses: 1}
      - {name: entangle, uses: 1}
      - {name: kick, level: 9}
      - {name: wing buffet, level: 9}
    memorized: [magic missile x2, shield, charm person, mirror image, web]
  venerable green dragon:
    like: green dragon
    hd: 19
    ac: -6
    xp: 19000
    attacks:
      - {name: claw, damage: 1d8+10, number: 2, type: slashing}
      - {name: bite, damage: 2d10+10, type: piercing}
    resistance: 45
    immune: [poison, missiles]
    casts_as: 16
    powers:
      - {name: breath, like: green dragon breath, level: 10}
      - {name: dragon fear, level: 10, only: {hd_under: 19}}
      - {name: tail slap, level: 10}
      - {name: suggestion, uses: 1}
      - {name: entangle, uses: 1}
      - {name: kick, level: 10}
      - {name: wing buffet, level: 10}
    memorized: [magic missile x2, shield, charm person, mirror image, web, stinking cloud]
  wyrm green dragon:
    like: green dragon
    hd: 20
    ac: -7
    xp: 21000
    attacks:
      - {name: claw, damage: 1d8+11, number: 2, type: slashing}
      - {name: bite, damage: 2d10+11, type: piercing}
    resistance: 50
    immune: [poison, missiles]
    casts_as: 17
    powers:
      - {name: breath, like: green dragon breath, level: 11}
      - {name: dragon fear, level: 11, only: {hd_under: 20}}
      - {name: tail slap, level: 11}
      - {name: suggestion, uses: 1}
      - {name: entangle, uses: 1}
      - {name: kick, level: 11}
      - {name: wing buffet, level: 11}
    memorized: [magic missile x2, shield, charm person, mirror image, web, stinking cloud, blur]
  great wyrm green dragon:
    like: green dragon
    hd: 21
    ac: -8
    xp: 22000
    attacks:
      - {name: claw, damage: 1d8+12, number: 2, type: slashing}
      - {name: bite, damage: 2d10+12, type: piercing}
    resistance: 55
    immune: [poison, missiles]
    casts_as: 18
    powers:
      - {name: breath, like: green dragon breath, level: 12}
      - {name: dragon fear, level: 12, only: {hd_under: 21}}
      - {name: tail slap, level: 12}
      - {name: suggestion, uses: 1}
      - {name: entangle, uses: 1}
      - {name: kick, level: 12}
      - {name: wing buffet, level: 12}
    memorized: [magic missile x3, shield, charm person, mirror image, web, stinking cloud, blur]
  red dragon:
    hd: 17
    ac: -5
    size: G
    move: 9
    fly: 30
    int: 15
    alignment: chaotic evil
    morale: 17
    xp: 15000
    tags: [dragon, four-legged, scaly, hot]
    attacks:
      - {name: claw, damage: 1d10+6, number: 2, type: slashing}
      - {name: bite, damage: 3d10+6, type: piercing}
    resistance: 35
    immune: [fire]
    casts_as: 15
    powers:
      - {name: breath, like: red dragon breath, level: 6}
      - {name: dragon fear, level: 6, only: {hd_under: 17}}
      - {name: tail slap, like: heavy tail slap, level: 6}
      - {name: heat metal, uses: 1}
      - {name: kick, like: heavy kick, level: 6}
      - {name: wing buffet, like: heavy wing buffet, level: 6}
    memorized: [magic missile, shield, mirror image]
  hatchling red dragon:
    like: red dragon
    hd: 9
    ac: 0
    size: M
    xp: 7000
    attacks:
      - {name: claw, damage: 1d10+1, number: 2, type: slashing}
      - {name: bite, damage: 3d10+1, type: piercing}
    resistance: 0
    casts_as: 10
    powers:
      - {name: breath, like: red dragon breath, level: 1}
      - {name: kick, like: heavy kick, level: 1}
    memorized: []
  very young red dragon:
    like: red dragon
    hd: 11
    ac: -1
    size: H
    xp: 8000
    attacks:
      - {name: claw, damage: 1d10+2, number: 2, type: slashing}
      - {name: bite, damage: 3d10+2, type: piercing}
    resistance: 0
    casts_as: 11
    powers:
      - {name: breath, like: red dragon breath, level: 2}
      - {name: kick, like: heavy kick, level: 2}
    memorized: []
  young red dragon:
    like: red dragon
    hd: 13
    ac: -2
    xp: 10000
    attacks:
      - {name: claw, damage: 1d10+3, number: 2, type: slashing}
      - {name: bite, damage: 3d10+3, type: piercing}
    resistance: 0
    casts_as: 12
    powers:
      - {name: breath, like: red dragon breath, level: 3}
      - {name: kick, like: heavy kick, level: 3}
    memorized: []
  juvenile red dragon:
    like: red dragon
    hd: 15
    ac: -3
    xp: 12000
    attacks:
      - {name: claw, damage: 1d10+4, number: 2, type: slashing}
      - {name: bite, damage: 3d10+4, type: piercing}
    resistance: 0
    casts_as: 13
    powers:
      - {name: breath, like: red dragon breath, level: 4}
      - {name: kick, like: heavy kick, level: 4}
    memorized: [magic missile]
  young adult red dragon:
    like: red dragon
    hd: 16
    ac: -4
    xp: 14000
    attacks:
      - {name: claw, damage: 1d10+5, number: 2, type: slashing}
      - {name: bite, damage: 3d10+5, type: piercing}
    resistance: 30
    casts_as: 14
    powers:
      - {name: breath, like: red dragon breath, level: 5}
      - {name: dragon fear, level: 5, only: {hd_under: 16}}
      - {name: kick, like: heavy kick, level: 5}
      - {name: wing buffet, like: heavy wing buffet, level: 5}
    memorized: [magic missile, shield]
  adult red dragon: {like: red dragon}
  mature adult red dragon:
    like: red dragon
    hd: 18
    ac: -6
    xp: 16000
    attacks:
      - {name: claw, damage: 1d10+7, number: 2, type: slashing}
      - {name: bite, damage: 3d10+7, type: piercing}
    resistance: 40
    casts_as: 16
    powers:
      - {name: breath, like: red dragon breath, level: 7}
      - {name: dragon fear, level: 7, only: {hd_under: 18}}
      - {name: tail slap, like: heavy tail slap, level: 7}
      - {name: heat metal, uses: 1}
      - {name: kick, like: heavy kick, level: 7}
      - {name: wing buffet, like: heavy wing buffet, level: 7}
    memorized: [magic missile, shield, mirror image, web]
  old red dragon:
    like: red dragon
    hd: 19
    ac: -7
    xp: 19000
    attacks:
      - {name: claw, damage: 1d10+8, number: 2, type: slashing}
      - {name: bite, damage: 3d10+8, type: piercing}
    resistance: 45
    immune: [fire, missiles]
    casts_as: 17
    powers:
      - {name: breath, like: red dragon breath, level: 8}
      - {name: dragon fear, level: 8, only: {hd_under: 19}}
      - {name: tail slap, like: heavy tail slap, level: 8}
      - {name: heat metal, uses: 1}
      - {name: suggestion, uses: 1}
      - {name: kick, like: heavy kick, level: 8}
      - {name: wing buffet, like: heavy wing buffet, level: 8}
    memorized: [magic missile, shield, mirror image, web, slow]
  very old red dragon:
    like: red dragon
    hd: 20
    ac: -8
    xp: 21000
    attacks:
      - {name: claw, damage: 1d10+9, number: 2, type: slashing}
      - {name: bite, damage: 3d10+9, type: piercing}
    resistance: 50
    immune: [fire, missiles]
    casts_as: 18
    powers:
      - {name: breath, like: red dragon breath, level: 9}
      - {name: dragon fear, level: 9, only: {hd_under: 20}}
      - {name: tail slap, like: heavy tail slap, level: 9}
      - {name: heat metal, uses: 1}
      - {name: suggestion, uses: 1}
      - {name: kick, like: heavy kick, level: 9}
      - {name: wing buffet, like: heavy wing buffet, level: 9}
    memorized: [magic missile, shield, mirror image, web, slow, dispel magic]
  venerable red dragon:
    like: red dragon
    hd: 21
    ac: -9
    xp: 22000
    attacks:
      - {name: claw, damage: 1d10+10, number: 2, type: slashing}
      - {name: bite, damage: 3d10+10, type: piercing}
    resistance: 55
    immune: [fire, missiles]
    casts_as: 19
    powers:
      - {name: breath, like: red dragon breath, level: 10}
      - {name: dragon fear, level: 10, only: {hd_under: 21}}
      - {name: tail slap, like: heavy tail slap, level: 10}
      - {name: heat metal, uses: 1}
      - {name: suggestion, uses: 1}
      - {name: kick, like: heavy kick, level: 10}
      - {name: wing buffet, like: heavy wing buffet, level: 10}
    memorized: [magic missile, shield, mirror image, web, slow, dispel magic, cure light wounds]
  wyrm red dragon:
    like: red dragon
    hd: 22
    ac: -10
    xp: 23000
    attacks:
      - {name: claw, damage: 1d10+11, number: 2, type: slashing}
      - {name: bite, damage: 3d10+11, type: piercing}
    resistance: 60
    immune: [fire, missiles]
    casts_as: 20
    powers:
      - {name: breath, like: red dragon breath, level: 11}
      - {name: dragon fear, level: 11, only: {hd_under: 22}}
      - {name: tail slap, like: heavy tail slap, level: 11}
      - {name: heat metal, uses: 1}
      - {name: suggestion, uses: 1}
      - {name: kick, like: heavy kick, level: 11}
      - {name: wing buffet, like: heavy wing buffet, level: 11}
    memorized: [magic missile, shield, mirror image, web, slow, dispel magic, stoneskin, confusion,
      cure light wounds, command]
  great wyrm red dragon:
    like: red dragon
    hd: 23
    ac: -11
    xp: 24000
    attacks:
      - {name: claw, damage: 1d10+12, number: 2, type: slashing}
      - {name: bite, damage: 3d10+12, type: piercing}
    resistance: 65
    immune: [fire, missiles]
    casts_as: 21
    powers:
      - {name: breath, like: red dragon breath, level: 12}
      - {name: dragon fear, level: 12, only: {hd_under: 23}}
      - {name: tail slap, like: heavy tail slap, level: 12}
      - {name: heat metal, uses: 1}
      - {name: suggestion, uses: 1}
      - {name: kick, like: heavy kick, level: 12}
      - {name: wing buffet, like: heavy wing buffet, level: 12}
    memorized: [magic missile, shield, mirror image, web, slow, dispel magic, stoneskin, confusion,
      cure light wounds, command, silence]
  white dragon:
    hd: 13
    ac: -1
    size: G
    move: 12
    fly: 40
    int: 6
    alignment: chaotic evil
    morale: 15
    xp: 12000
    tags: [dragon, four-legged, scaly, cold]
    attacks:
      - {name: claw, damage: 1d6+6, number: 2, type: slashing}
      - {name: bite, damage: 2d8+6, type: piercing}
    resistance: 10
    immune: [cold]
    casts_as: 11
    powers:
      - {name: breath, like: white dragon breath, level: 6}
      - {name: dragon fear, level: 6, only: {hd_under: 13}}
      - {name: tail slap, like: light tail slap, level: 6}
      - {name: kick, like: light kick, level: 6}
      - {name: wing buffet, like: light wing buffet, level: 6}
    memorized: [magic missile]
  hatchling white dragon:
    like: white dragon
    hd: 5
    ac: 4
    size: S
    xp: 3000
    attacks:
      - {name: claw, damage: 1d6+1, number: 2, type: slashing}
      - {name: bite, damage: 2d8+1, type: piercing}
    resistance: 0
    casts_as: 6
    powers:
      - {name: breath, like: white dragon breath, level: 1}
      - {name: kick, like: light kick, level: 1}
    memorized: []
  very young white dragon:
    like: white dragon
    hd: 7
    ac: 3
    size: L
    xp: 4000
    attacks:
      - {name: claw, damage: 1d6+2, number: 2, type: slashing}
      - {name: bite, damage: 2d8+2, type: piercing}
    resistance: 0
    casts_as: 7
    powers:
      - {name: breath, like: white dragon breath, level: 2}
      - {name: kick, like: light kick, level: 2}
    memorized: []
  young white dragon:
    like: white dragon
    hd: 9
    ac: 2
    size: H
    xp: 6000
    attacks:
      - {name: claw, damage: 1d6+3, number: 2, type: slashing}
      - {name: bite, damage: 2d8+3, type: piercing}
    resistance: 0
    casts_as: 8
    powers:
      - {name: breath, like: white dragon breath, level: 3}
      - {name: kick, like: light kick, level: 3}
    memorized: []
  juvenile white dragon:
    like: white dragon
    hd: 11
    ac: 1
    size: H
    xp: 8000
    attacks:
      - {name: claw, damage: 1d6+4, number: 2, type: slashing}
      - {name: bite, damage: 2d8+4, type: piercing}
    resistance: 0
    casts_as: 9
    powers:
      - {name: breath, like: white dragon breath, level: 4}
      - {name: kick, like: light kick, level: 4}
    memorized: []
  young adult white dragon:
    like: white dragon
    hd: 12
    ac: 0
    xp: 10000
    attacks:
      - {name: claw, damage: 1d6+5, number: 2, type: slashing}
      - {name: bite, damage: 2d8+5, type: piercing}
    resistance: 5
    casts_as: 10
    powers:
      - {name: breath, like: white dragon breath, level: 5}
      - {name: dragon fear, level: 5, only: {hd_under: 12}}
      - {name: kick, like: light kick, level: 5}
      - {name: wing buffet, like: light wing buffet, level: 5}
    memorized: []
  adult white dragon: {like: white dragon}
  mature adult white dragon:
    like: white dragon
    hd: 14
    ac: -2
    xp: 13000
    attacks:
      - {name: claw, damage: 1d6+7, number: 2, type: slashing}
      - {name: bite, damage: 2d8+7, type: piercing}
    resistance: 15
    casts_as: 12
    powers:
      - {name: breath, like: white dragon breath, level: 7}
      - {name: dragon fear, level: 7, only: {hd_under: 14}}
      - {name: tail slap, like: light tail slap, level: 7}
      - {name: kick, like: light kick, level: 7}
      - {name: wing buffet, like: light wing buffet, level: 7}
  old white dragon:
    like: white dragon
    hd: 15
    ac: -3
    xp: 14000
    attacks:
      - {name: claw, damage: 1d6+8, number: 2, type: slashing}
      - {name: bite, damage: 2d8+8, type: piercing}
    resistance: 20
    immune: [cold, missiles]
    casts_as: 13
    powers:
      - {name: breath, like: white dragon breath, level: 8}
      - {name: dragon fear, level: 8, only: {hd_under: 15}}
      - {name: tail slap, like: light tail slap, level: 8}
      - {name: kick, like: light kick, level: 8}
      - {name: wing buffet, like: light wing buffet, level: 8}
    memorized: [magic missile, shield]
  very old white dragon:
    like: white dragon
    hd: 16
    ac: -4
    xp: 16000
    attacks:
      - {name: claw, damage: 1d6+9, number: 2, type: slashing}
      - {name: bite, damage: 2d8+9, type: piercing}
    resistance: 25
    immune: [cold, missiles]
    casts_as: 14
    powers:
      - {name: breath, like: white dragon breath, level: 9}
      - {name: dragon fear, level: 9, only: {hd_under: 16}}
      - {name: tail slap, like: light tail slap, level: 9}
      - {name: wall of fog, uses: 3}
      - {name: kick, like: light kick, level: 9}
      - {name: wing buffet, like: light wing buffet, level: 9}
    memorized: [magic missile, shield]
  venerable white dragon:
    like: white dragon
    hd: 17
    ac: -5
    xp: 17000
    attacks:
      - {name: claw, damage: 1d6+10, number: 2, type: slashing}
      - {name: bite, damage: 2d8+10, type: piercing}
    resistance: 30
    immune: [cold, missiles]
    casts_as: 15
    powers:
      - {name: breath, like: white dragon breath, level: 10}
      - {name: dragon fear, level: 10, only: {hd_under: 17}}
      - {name: tail slap, like: light tail slap, level: 10}
      - {name: wall of fog, uses: 3}
      - {name: kick, like: light kick, level: 10}
      - {name: wing buffet, like: light wing buffet, level: 10}
    memorized: [magic missile x2, shield]
  wyrm white dragon:
    like: white dragon
    hd: 18
    ac: -6
    xp: 18000
    attacks:
      - {name: claw, damage: 1d6+11, number: 2, type: slashing}
      - {name: bite, damage: 2d8+11, type: piercing}
    resistance: 35
    immune: [cold, missiles]
    casts_as: 16
    powers:
      - {name: breath, like: white dragon breath, level: 11}
      - {name: dragon fear, level: 11, only: {hd_under: 18}}
      - {name: tail slap, like: light tail slap, level: 11}
      - {name: wall of fog, uses: 3}
      - {name: kick, like: light kick, level: 11}
      - {name: wing buffet, like: light wing buffet, level: 11}
    memorized: [magic missile x2, shield]
  great wyrm white dragon:
    like: white dragon
    hd: 19
    ac: -7
    xp: 19000
    attacks:
      - {name: claw, damage: 1d6+12, number: 2, type: slashing}
      - {name: bite, damage: 2d8+12, type: piercing}
    resistance: 40
    immune: [cold, missiles]
    casts_as: 17
    powers:
      - {name: breath, like: white dragon breath, level: 12}
      - {name: dragon fear, level: 12, only: {hd_under: 19}}
      - {name: tail slap, like: light tail slap, level: 12}
      - {name: wall of fog, uses: 3}
      - {name: kick, like: light kick, level: 12}
      - {name: wing buffet, like: light wing buffet, level: 12}
    memorized: [magic missile x2, shield, charm person]
  brass dragon:
    hd: 14
    ac: -2
    size: G
    move: 12
    fly: 30
    int: 13
    alignment: chaotic good
    morale: 17
    xp: 14000
    tags: [dragon, four-legged, scaly, hot]
    attacks:
      - {name: claw, damage: 1d6+6, number: 2, type: slashing}
      - {name: bite, damage: 4d4+6, type: piercing}
    resistance: 20
    immune: [fire]
    casts_as: 12
    powers:
      - {name: breath, like: brass dragon breath, level: 6}
      - {name: sleep gas, level: 6}
      - {name: dragon fear, level: 6, only: {hd_under: 14}}
      - {name: tail slap, like: light tail slap, level: 6}
      - {name: suggestion, uses: 1}
      - {name: kick, like: light kick, level: 6}
      - {name: wing buffet, like: light wing buffet, level: 6}
    memorized: [magic missile, shield, mirror image]
  hatchling brass dragon:
    like: brass dragon
    hd: 6
    ac: 3
    size: M
    xp: 4000
    attacks:
      - {name: claw, damage: 1d6+1, number: 2, type: slashing}
      - {name: bite, damage: 4d4+1, type: piercing}
    resistance: 0
    casts_as: 7
    powers:
      - {name: breath, like: brass dragon breath, level: 1}
      - {name: sleep gas, level: 1}
      - {name: kick, like: light kick, level: 1}
    memorized: []
  very young brass dragon:
    like: brass dragon
    hd: 8
    ac: 2
    size: L
    xp: 6000
    attacks:
      - {name: claw, damage: 1d6+2, number: 2, type: slashing}
      - {name: bite, damage: 4d4+2, type: piercing}
    resistance: 0
    casts_as: 8
    powers:
      - {name: breath, like: brass dragon breath, level: 2}
      - {name: sleep gas, level: 2}
      - {name: kick, like: light kick, level: 2}
    memorized: []
  young brass dragon:
    like: brass dragon
    hd: 10
    ac: 1
    size: H
    xp: 8000
    attacks:
      - {name: claw, damage: 1d6+3, number: 2, type: slashing}
      - {name: bite, damage: 4d4+3, type: piercing}
    resistance: 0
    casts_as: 9
    powers:
      - {name: breath, like: brass dragon breath, level: 3}
      - {name: sleep gas, level: 3}
      - {name: kick, like: light kick, level: 3}
    memorized: []
  juvenile brass dragon:
    like: brass dragon
    hd: 12
    ac: 0
    xp: 11000
    attacks:
      - {name: claw, damage: 1d6+4, number: 2, type: slashing}
      - {name: bite, damage: 4d4+4, type: piercing}
    resistance: 0
    casts_as: 10
    powers:
      - {name: breath, like: brass dragon breath, level: 4}
      - {name: sleep gas, level: 4}
      - {name: kick, like: light kick, level: 4}
    memorized: [magic missile]
  young adult brass dragon:
    like: brass dragon
    hd: 13
    ac: -1
    xp: 13000
    attacks:
      - {name: claw, damage: 1d6+5, number: 2, type: slashing}
      - {name: bite, damage: 4d4+5, type: piercing}
    resistance: 15
    casts_as: 11
    powers:
      - {name: breath, like: brass dragon breath, level: 5}
      - {name: sleep gas, level: 5}
      - {name: dragon fear, level: 5, only: {hd_under: 13}}
      - {name: kick, like: light kick, level: 5}
      - {name: wing buffet, like: light wing buffet, level: 5}
    memorized: [magic missile, mirror image]
  adult brass dragon: {like: brass dragon}
  mature adult brass dragon:
    like: brass dragon
    hd: 15
    ac: -3
    xp: 15000
    attacks:
      - {name: claw, damage: 1d6+7, number: 2, type: slashing}
      - {name: bite, damage: 4d4+7, type: piercing}
    resistance: 25
    casts_as: 13
    powers:
      - {name: breath, like: brass dragon breath, level: 7}
      - {name: sleep gas, level: 7}
      - {name: dragon fear, level: 7, only: {hd_under: 15}}
      - {name: tail slap, like: light tail slap, level: 7}
      - {name: suggestion, uses: 1}
      - {name: kick, like: light kick, level: 7}
      - {name: wing buffet, like: light wing buffet, level: 7}
    memorized: [magic missile, shield, mirror image, web]
  old brass dragon:
    like: brass dragon
    hd: 16
    ac: -4
    xp: 17000
    attacks:
      - {name: claw, damage: 1d6+8, number: 2, type: slashing}
      - {name: bite, damage: 4d4+8, type: piercing}
    resistance: 30
    immune: [fire, missiles]
    casts_as: 14
    powers:
      - {name: breath, like: brass dragon breath, level: 8}
      - {name: sleep gas, level: 8}
      - {name: dragon fear, level: 8, only: {hd_under: 16}}
      - {name: tail slap, like: light tail slap, level: 8}
      - {name: suggestion, uses: 1}
      - {name: kick, like: light kick, level: 8}
      - {name: wing buffet, like: light wing buffet, level: 8}
    memorized: [magic missile x2, shield, mirror image, web, cure light wounds]
  very old brass dragon:
    like: brass dragon
    hd: 17
    ac: -5
    xp: 18000
    attacks:
      - {name: claw, damage: 1d6+9, number: 2, type: slashing}
      - {name: bite, damage: 4d4+9, type: piercing}
    resistance: 35
    immune: [fire, missiles]
    casts_as: 15
    powers:
      - {name: breath, like: brass dragon breath, level: 9}
      - {name: sleep gas, level: 9}
      - {name: dragon fear, level: 9, only: {hd_under: 17}}
      - {name: tail slap, like: light tail slap, level: 9}
      - {name: suggestion, uses: 1}
      - {name: kick, like: light kick, level: 9}
      - {name: wing buffet, like: light wing buffet, level: 9}
    memorized: [magic missile x2, shield, mirror image, web, stinking cloud, cure light wounds,
      silence]
  venerable brass dragon:
    like: brass dragon
    hd: 18
    ac: -6
    xp: 19000
    attacks:
      - {name: claw, damage: 1d6+10, number: 2, type: slashing}
      - {name: bite, damage: 4d4+10, type: piercing}
    resistance: 40
    immune: [fire, missiles]
    casts_as: 16
    powers:
      - {name: breath, like: brass dragon breath, level: 10}
      - {name: sleep gas, level: 10}
      - {name: dragon fear, level: 10, only: {hd_under: 18}}
      - {name: tail slap, like: light tail slap, level: 10}
      - {name: suggestion, uses: 1}
      - {name: kick, like: light kick, level: 10}
      - {name: wing buffet, like: light wing buffet, level: 10}
    memorized: [magic missile x2, shield, charm person, mirror image, web, stinking cloud,
      cure light wounds, command, silence]
  wyrm brass dragon:
    like: brass dragon
    hd: 19
    ac: -7
    xp: 20000
    attacks:
      - {name: claw, damage: 1d6+11, number: 2, type: slashing}
      - {name: bite, damage: 4d4+11, type: piercing}
    resistance: 45
    immune: [fire, missiles]
    casts_as: 17
    powers:
      - {name: breath, like: brass dragon breath, level: 11}
      - {name: sleep gas, level: 11}
      - {name: dragon fear, level: 11, only: {hd_under: 19}}
      - {name: tail slap, like: light tail slap, level: 11}
      - {name: suggestion, uses: 1}
      - {name: kick, like: light kick, level: 11}
      - {name: wing buffet, like: light wing buffet, level: 11}
    memorized: [magic missile x2, shield, charm person, mirror image, web, stinking cloud, blur,
      cure light wounds, command, silence, hold person]
  great wyrm brass dragon:
    like: brass dragon
    hd: 20
    ac: -8
    xp: 21000
    attacks:
      - {name: claw, damage: 1d6+12, number: 2, type: slashing}
      - {name: bite, damage: 4d4+12, type: piercing}
    resistance: 50
    immune: [fire, missiles]
    casts_as: 18
    powers:
      - {name: breath, like: brass dragon breath, level: 12}
      - {name: sleep gas, level: 12}
      - {name: dragon fear, level: 12, only: {hd_under: 20}}
      - {name: tail slap, like: light tail slap, level: 12}
      - {name: suggestion, uses: 1}
      - {name: kick, like: light kick, level: 12}
      - {name: wing buffet, like: light wing buffet, level: 12}
    memorized: [magic missile x3, shield, charm person, mirror image, web, stinking cloud, blur,
      cure light wounds, command, bless, silence, hold person]
  bronze dragon:
    hd: 16
    ac: -4
    size: G
    move: 9
    fly: 30
    int: 15
    alignment: lawful good
    morale: 17
    xp: 15000
    tags: [dragon, four-legged, scaly]
    attacks:
      - {name: claw, damage: 1d8+6, number: 2, type: slashing}
      - {name: bite, damage: 4d6+6, type: piercing}
    resistance: 25
    immune: [lightning]
    casts_as: 14
    powers:
      - {name: breath, like: bronze dragon breath, level: 6}
      - {name: repulsion gas, level: 6}
      - {name: dragon fear, level: 6, only: {hd_under: 16}}
      - {name: tail slap, level: 6}
      - {name: wall of fog, uses: 1}
      - {name: kick, level: 6}
      - {name: wing buffet, level: 6}
    memorized: [magic missile, shield, mirror image]
  hatchling bronze dragon:
    like: bronze dragon
    hd: 8
    ac: 1
    size: L
    xp: 6000
    attacks:
      - {name: claw, damage: 1d8+1, number: 2, type: slashing}
      - {name: bite, damage: 4d6+1, type: piercing}
    resistance: 0
    casts_as: 9
    powers:
      - {name: breath, like: bronze dragon breath, level: 1}
      - {name: repulsion gas, level: 1}
      - {name: kick, level: 1}
    memorized: []
  very young bronze dragon:
    like: bronze dragon
    hd: 10
    ac: 0
    size: H
    xp: 8000
    attacks:
      - {name: claw, damage: 1d8+2, number: 2, type: slashing}
      - {name: bite, damage: 4d6+2, type: piercing}
    resistance: 0
    casts_as: 10
    powers:
      - {name: breath, like: bronze dragon breath, level: 2}
      - {name: repulsion gas, level: 2}
      - {name: kick, level: 2}
    memorized: []
  young bronze dragon:
    like: bronze dragon
    hd: 12
    ac: -1
    xp: 10000
    attacks:
      - {name: claw, damage: 1d8+3, number: 2, type: slashing}
      - {name: bite, damage: 4d6+3, type: piercing}
    resistance: 0
    casts_as: 11
    powers:
      - {name: breath, like: bronze dragon breath, level: 3}
      - {name: repulsion gas, level: 3}
      - {name: kick, level: 3}
    memorized: []
  juvenile bronze dragon:
    like: bronze dragon
    hd: 14
    ac: -2
    xp: 12000
    attacks:
      - {name: claw, damage: 1d8+4, number: 2, type: slashing}
      - {name: bite, damage: 4d6+4, type: piercing}
    resistance: 0
    casts_as: 12
    powers:
      - {name: breath, like: bronze dragon breath, level: 4}
      - {name: repulsion gas, level: 4}
      - {name: wall of fog, uses: 1}
      - {name: kick, level: 4}
    memorized: [magic missile]
  young adult bronze dragon:
    like: bronze dragon
    hd: 15
    ac: -3
    xp: 14000
    attacks:
      - {name: claw, damage: 1d8+5, number: 2, type: slashing}
      - {name: bite, damage: 4d6+5, type: piercing}
    resistance: 20
    casts_as: 13
    powers:
      - {name: breath, like: bronze dragon breath, level: 5}
      - {name: repulsion gas, level: 5}
      - {name: dragon fear, level: 5, only: {hd_under: 15}}
      - {name: wall of fog, uses: 1}
      - {name: kick, level: 5}
      - {name: wing buffet, level: 5}
    memorized: [magic missile, mirror image]
  adult bronze dragon: {like: bronze dragon}
  mature adult bronze dragon:
    like: bronze dragon
    hd: 17
    ac: -5
    xp: 16000
    attacks:
      - {name: claw, damage: 1d8+7, number: 2, type: slashing}
      - {name: bite, damage: 4d6+7, type: piercing}
    resistance: 30
    casts_as: 15
    powers:
      - {name: breath, like: bronze dragon breath, level: 7}
      - {name: repulsion gas, level: 7}
      - {name: dragon fear, level: 7, only: {hd_under: 17}}
      - {name: tail slap, level: 7}
      - {name: wall of fog, uses: 1}
      - {name: kick, level: 7}
      - {name: wing buffet, level: 7}
    memorized: [magic missile, shield, mirror image, web]
  old bronze dragon:
    like: bronze dragon
    hd: 18
    ac: -6
    xp: 20000
    attacks:
      - {name: claw, damage: 1d8+8, number: 2, type: slashing}
      - {name: bite, damage: 4d6+8, type: piercing}
    resistance: 35
    immune: [lightning, missiles]
    casts_as: 16
    powers:
      - {name: breath, like: bronze dragon breath, level: 8}
      - {name: repulsion gas, level: 8}
      - {name: dragon fear, level: 8, only: {hd_under: 18}}
      - {name: tail slap, level: 8}
      - {name: wall of fog, uses: 1}
      - {name: kick, level: 8}
      - {name: wing buffet, level: 8}
    memorized: [magic missile, shield, mirror image, web, slow, cure light wounds]
  very old bronze dragon:
    like: bronze dragon
    hd: 19
    ac: -7
    xp: 22000
    attacks:
      - {name: claw, damage: 1d8+9, number: 2, type: slashing}
      - {name: bite, damage: 4d6+9, type: piercing}
    resistance: 40
    immune: [lightning, missiles]
    casts_as: 17
    powers:
      - {name: breath, like: bronze dragon breath, level: 9}
      - {name: repulsion gas, level: 9}
      - {name: dragon fear, level: 9, only: {hd_under: 19}}
      - {name: tail slap, level: 9}
      - {name: wall of fog, uses: 1}
      - {name: kick, level: 9}
      - {name: wing buffet, level: 9}
    memorized: [magic missile, shield, mirror image, web, slow, dispel magic, cure light wounds,
      silence]
  venerable bronze dragon:
    like: bronze dragon
    hd: 20
    ac: -8
    xp: 23000
    attacks:
      - {name: claw, damage: 1d8+10, number: 2, type: slashing}
      - {name: bite, damage: 4d6+10, type: piercing}
    resistance: 45
    immune: [lightning, missiles]
    casts_as: 18
    powers:
      - {name: breath, like: bronze dragon breath, level: 10}
      - {name: repulsion gas, level: 10}
      - {name: dragon fear, level: 10, only: {hd_under: 20}}
      - {name: tail slap, level: 10}
      - {name: wall of fog, uses: 1}
      - {name: kick, level: 10}
      - {name: wing buffet, level: 10}
    memorized: [magic missile, shield, mirror image, web, slow, dispel magic, stoneskin,
      cure light wounds, command, silence]
  wyrm bronze dragon:
    like: bronze dragon
    hd: 21
    ac: -9
    xp: 24000
    attacks:
      - {name: claw, damage: 1d8+11, number: 2, type: slashing}
      - {name: bite, damage: 4d6+11, type: piercing}
    resistance: 50
    immune: [lightning, missiles]
    casts_as: 19
    powers:
      - {name: breath, like: bronze dragon breath, level: 11}
      - {name: repulsion gas, level: 11}
      - {name: dragon fear, level: 11, only: {hd_under: 21}}
      - {name: tail slap, level: 11}
      - {name: wall of fog, uses: 1}
      - {name: kick, level: 11}
      - {name: wing buffet, level: 11}
    memorized: [magic missile, shield, mirror image, web, slow, dispel magic, stoneskin, confusion,
      cure light wounds, command, silence, hold person]
  great wyrm bronze dragon:
    like: bronze dragon
    hd: 22
    ac: -10
    xp: 25000
    attacks:
      - {name: claw, damage: 1d8+12, number: 2, type: slashing}
      - {name: bite, damage: 4d6+12, type: piercing}
    resistance: 55
    immune: [lightning, missiles]
    casts_as: 20
    powers:
      - {name: breath, like: bronze dragon breath, level: 12}
      - {name: repulsion gas, level: 12}
      - {name: dragon fear, level: 12, only: {hd_under: 22}}
      - {name: tail slap, level: 12}
      - {name: wall of fog, uses: 1}
      - {name: kick, level: 12}
      - {name: wing buffet, level: 12}
    memorized: [magic missile, shield, mirror image, web, slow, dispel magic, stoneskin, confusion,
      hold monster, cure light wounds, command, silence, hold person, prayer]
  copper dragon:
    hd: 15
    ac: -3
    size: G
    move: 9
    fly: 30
    int: 13
    alignment: chaotic good
    morale: 16
    xp: 15000
    tags: [dragon, four-legged, scaly]
    attacks:
      - {name: claw, damage: 1d6+6, number: 2, type: slashing}
      - {name: bite, damage: 5d4+6, type: piercing}
    resistance: 15
    immune: [acid]
    casts_as: 13
    powers:
      - {name: breath, like: copper dragon breath, level: 6}
      - {name: slowing gas, level: 6}
      - {name: dragon fear, level: 6, only: {hd_under: 15}}
      - {name: tail slap, like: light tail slap, level: 6}
      - {name: neutralize poison, uses: 3}
      - {name: kick, like: light kick, level: 6}
      - {name: wing buffet, like: light wing buffet, level: 6}
    memorized: [magic missile x2, shield]
  hatchling copper dragon:
    like: copper dragon
    hd: 7
    ac: 2
    size: M
    xp: 5000
    attacks:
      - {name: claw, damage: 1d6+1, number: 2, type: slashing}
      - {name: bite, damage: 5d4+1, type: piercing}
    resistance: 0
    casts_as: 8
    powers:
      - {name: breath, like: copper dragon breath, level: 1}
      - {name: slowing gas, level: 1}
      - {name: kick, like: light kick, level: 1}
    memorized: []
  very young copper dragon:
    like: copper dragon
    hd: 9
    ac: 1
    size: L
    xp: 7000
    attacks:
      - {name: claw, damage: 1d6+2, number: 2, type: slashing}
      - {name: bite, damage: 5d4+2, type: piercing}
    resistance: 0
    casts_as: 9
    powers:
      - {name: breath, like: copper dragon breath, level: 2}
      - {name: slowing gas, level: 2}
      - {name: kick, like: light kick, level: 2}
    memorized: []
  young copper dragon:
    like: copper dragon
    hd: 11
    ac: 0
    size: H
    xp: 9000
    attacks:
      - {name: claw, damage: 1d6+3, number: 2, type: slashing}
      - {name: bite, damage: 5d4+3, type: piercing}
    resistance: 0
    casts_as: 10
    powers:
      - {name: breath, like: copper dragon breath, level: 3}
      - {name: slowing gas, level: 3}
      - {name: neutralize poison, uses: 3}
      - {name: kick, like: light kick, level: 3}
    memorized: []
  juvenile copper dragon:
    like: copper dragon
    hd: 13
    ac: -1
    xp: 11000
    attacks:
      - {name: claw, damage: 1d6+4, number: 2, type: slashing}
      - {name: bite, damage: 5d4+4, type: piercing}
    resistance: 0
    casts_as: 11
    powers:
      - {name: breath, like: copper dragon breath, level: 4}
      - {name: slowing gas, level: 4}
      - {name: neutralize poison, uses: 3}
      - {name: kick, like: light kick, level: 4}
    memorized: [magic missile]
  young adult copper dragon:
    like: copper dragon
    hd: 14
    ac: -2
    xp: 14000
    attacks:
      - {name: claw, damage: 1d6+5, number: 2, type: slashing}
      - {name: bite, damage: 5d4+5, type: piercing}
    resistance: 10
    casts_as: 12
    powers:
      - {name: breath, like: copper dragon breath, level: 5}
      - {name: slowing gas, level: 5}
      - {name: dragon fear, level: 5, only: {hd_under: 14}}
      - {name: neutralize poison, uses: 3}
      - {name: kick, like: light kick, level: 5}
      - {name: wing buffet, like: light wing buffet, level: 5}
    memorized: [magic missile, shield]
  adult copper dragon: {like: copper dragon}
  mature adult copper dragon:
    like: copper dragon
    hd: 16
    ac: -4
    xp: 16000
    attacks:
      - {name: claw, damage: 1d6+7, number: 2, type: slashing}
      - {name: bite, damage: 5d4+7, type: piercing}
    resistance: 20
    casts_as: 14
    powers:
      - {name: breath, like: copper dragon breath, level: 7}
      - {name: slowing gas, level: 7}
      - {name: dragon fear, level: 7, only: {hd_under: 16}}
      - {name: tail slap, like: light tail slap, level: 7}
      - {name: neutralize poison, uses: 3}
      - {name: kick, like: light kick, level: 7}
      - {name: wing buffet, like: light wing buffet, level: 7}
    memorized: [magic missile x2, shield, mirror image]
  old copper dragon:
    like: copper dragon
    hd: 17
    ac: -5
    xp: 17000
    attacks:
      - {name: claw, damage: 1d6+8, number: 2, type: slashing}
      - {name: bite, damage: 5d4+8, type: piercing}
    resistance: 25
    immune: [acid, missiles]
    casts_as: 15
    powers:
      - {name: breath, like: copper dragon breath, level: 8}
      - {name: slowing gas, level: 8}
      - {name: dragon fear, level: 8, only: {hd_under: 17}}
      - {name: tail slap, like: light tail slap, level: 8}
      - {name: neutralize poison, uses: 3}
      - {name: kick, like: light kick, level: 8}
      - {name: wing buffet, like: light wing buffet, level: 8}
    memorized: [magic missile x2, shield, mirror image, web, cure light wounds]
  very old copper dragon:
    like: copper dragon
    hd: 18
    ac: -6
    xp: 19000
    attacks:
      - {name: claw, damage: 1d6+9, number: 2, type: slashing}
      - {name: bite, damage: 5d4+9, type: piercing}
    resistance: 30
    immune: [acid, missiles]
    casts_as: 16
    powers:
      - {name: breath, like: copper dragon breath, level: 9}
      - {name: slowing gas, level: 9}
      - {name: dragon fear, level: 9, only: {hd_under: 18}}
      - {name: tail slap, like: light tail slap, level: 9}
      - {name: neutralize poison, uses: 3}
      - {name: kick, like: light kick, level: 9}
      - {name: wing buffet, like: light wing buffet, level: 9}
    memorized: [magic missile x2, shield, mirror image, web, stinking cloud, cure light wounds,
      command]
  venerable copper dragon:
    like: copper dragon
    hd: 19
    ac: -7
    xp: 21000
    attacks:
      - {name: claw, damage: 1d6+10, number: 2, type: slashing}
      - {name: bite, damage: 5d4+10, type: piercing}
    resistance: 35
    immune: [acid, missiles]
    casts_as: 17
    powers:
      - {name: breath, like: copper dragon breath, level: 10}
      - {name: slowing gas, level: 10}
      - {name: dragon fear, level: 10, only: {hd_under: 19}}
      - {name: tail slap, like: light tail slap, level: 10}
      - {name: neutralize poison, uses: 3}
      - {name: kick, like: light kick, level: 10}
      - {name: wing buffet, like: light wing buffet, level: 10}
    memorized: [magic missile x2, shield, mirror image, web, stinking cloud, slow,
      cure light wounds, command, bless]
  wyrm copper dragon:
    like: copper dragon
    hd: 20
    ac: -8
    xp: 22000
    attacks:
      - {name: claw, damage: 1d6+11, number: 2, type: slashing}
      - {name: bite, damage: 5d4+11, type: piercing}
    resistance: 40
    immune: [acid, missiles]
    casts_as: 18
    powers:
      - {name: breath, like: copper dragon breath, level: 11}
      - {name: slowing gas, level: 11}
      - {name: dragon fear, level: 11, only: {hd_under: 20}}
      - {name: tail slap, like: light tail slap, level: 11}
      - {name: neutralize poison, uses: 3}
      - {name: kick, like: light kick, level: 11}
      - {name: wing buffet, like: light wing buffet, level: 11}
    memorized: [magic missile x2, shield, mirror image, web, stinking cloud, slow, dispel magic,
      cure light wounds, command, bless, silence, hold person]
  great wyrm copper dragon:
    like: copper dragon
    hd: 21
    ac: -9
    xp: 23000
    attacks:
      - {name: claw, damage: 1d6+12, number: 2, type: slashing}
      - {name: bite, damage: 5d4+12, type: piercing}
    resistance: 45
    immune: [acid, missiles]
    casts_as: 19
    powers:
      - {name: breath, like: copper dragon breath, level: 12}
      - {name: slowing gas, level: 12}
      - {name: dragon fear, level: 12, only: {hd_under: 21}}
      - {name: tail slap, like: light tail slap, level: 12}
      - {name: neutralize poison, uses: 3}
      - {name: kick, like: light kick, level: 12}
      - {name: wing buffet, like: light wing buffet, level: 12}
    memorized: [magic missile x2, shield, mirror image, web, stinking cloud, slow, dispel magic,
      stoneskin, cure light wounds, command, bless, silence, hold person, aid]
  gold dragon:
    hd: 18
    ac: -6
    size: G
    move: 12
    fly: 40
    int: 17
    alignment: lawful good
    morale: 17
    xp: 18000
    tags: [dragon, four-legged, scaly, hot]
    attacks:
      - {name: claw, damage: 1d10+6, number: 2, type: slashing}
      - {name: bite, damage: 6d6+6, type: piercing}
    resistance: 40
    immune: [fire, poison]
    casts_as: 17
    powers:
      - {name: breath, like: gold dragon breath, level: 6}
      - {name: chlorine gas, level: 6}
      - {name: dragon fear, level: 6, only: {hd_under: 18}}
      - {name: tail slap, like: heavy tail slap, level: 6}
      - {name: bless, uses: 3}
      - {name: kick, like: heavy kick, level: 6}
      - {name: wing buffet, like: heavy wing buffet, level: 6}
    memorized: [magic missile, shield, mirror image, web]
  hatchling gold dragon:
    like: gold dragon
    hd: 10
    ac: -1
    size: H
    xp: 8000
    attacks:
      - {name: claw, damage: 1d10+1, number: 2, type: slashing}
      - {name: bite, damage: 6d6+1, type: piercing}
    resistance: 0
    casts_as: 12
    powers:
      - {name: breath, like: gold dragon breath, level: 1}
      - {name: chlorine gas, level: 1}
      - {name: kick, like: heavy kick, level: 1}
    memorized: []
  very young gold dragon:
    like: gold dragon
    hd: 12
    ac: -2
    size: H
    xp: 9000
    attacks:
      - {name: claw, damage: 1d10+2, number: 2, type: slashing}
      - {name: bite, damage: 6d6+2, type: piercing}
    resistance: 0
    casts_as: 13
    powers:
      - {name: breath, like: gold dragon breath, level: 2}
      - {name: chlorine gas, level: 2}
      - {name: kick, like: heavy kick, level: 2}
    memorized: []
  young gold dragon:
    like: gold dragon
    hd: 14
    ac: -3
    xp: 11000
    attacks:
      - {name: claw, damage: 1d10+3, number: 2, type: slashing}
      - {name: bite, damage: 6d6+3, type: piercing}
    resistance: 0
    casts_as: 14
    powers:
      - {name: breath, like: gold dragon breath, level: 3}
      - {name: chlorine gas, level: 3}
      - {name: bless, uses: 3}
      - {name: kick, like: heavy kick, level: 3}
    memorized: []
  juvenile gold dragon:
    like: gold dragon
    hd: 16
    ac: -4
    xp: 13000
    attacks:
      - {name: claw, damage: 1d10+4, number: 2, type: slashing}
      - {name: bite, damage: 6d6+4, type: piercing}
    resistance: 0
    casts_as: 15
    powers:
      - {name: breath, like: gold dragon breath, level: 4}
      - {name: chlorine gas, level: 4}
      - {name: bless, uses: 3}
      - {name: kick, like: heavy kick, level: 4}
    memorized: [magic missile]
  young adult gold dragon:
    like: gold dragon
    hd: 17
    ac: -5
    xp: 15000
    attacks:
      - {name: claw, damage: 1d10+5, number: 2, type: slashing}
      - {name: bite, damage: 6d6+5, type: piercing}
    resistance: 35
    casts_as: 16
    powers:
      - {name: breath, like: gold dragon breath, level: 5}
      - {name: chlorine gas, level: 5}
      - {name: dragon fear, level: 5, only: {hd_under: 17}}
      - {name: bless, uses: 3}
      - {name: kick, like: heavy kick, level: 5}
      - {name: wing buffet, like: heavy wing buffet, level: 5}
    memorized: [magic missile, shield]
  adult gold dragon: {like: gold dragon}
  mature adult gold dragon:
    like: gold dragon
    hd: 19
    ac: -7
    xp: 19000
    attacks:
      - {name: claw, damage: 1d10+7, number: 2, type: slashing}
      - {name: bite, damage: 6d6+7, type: piercing}
    resistance: 45
    casts_as: 18
    powers:
      - {name: breath, like: gold dragon breath, level: 7}
      - {name: chlorine gas, level: 7}
      - {name: dragon fear, level: 7, only: {hd_under: 19}}
      - {name: tail slap, like: heavy tail slap, level: 7}
      - {name: bless, uses: 3}
      - {name: kick, like: heavy kick, level: 7}
      - {name: wing buffet, like: heavy wing buffet, level: 7}
    memorized: [magic missile, shield, mirror image, web, slow, dispel magic]
  old gold dragon:
    like: gold dragon
    hd: 20
    ac: -8
    xp: 20000
    attacks:
      - {name: claw, damage: 1d10+8, number: 2, type: slashing}
      - {name: bite, damage: 6d6+8, type: piercing}
    resistance: 50
    immune: [fire, poison, missiles]
    casts_as: 19
    powers:
      - {name: breath, like: gold dragon breath, level: 8}
      - {name: chlorine gas, level: 8}
      - {name: dragon fear, level: 8, only: {hd_under: 20}}
      - {name: tail slap, like: heavy tail slap, level: 8}
      - {name: bless, uses: 3}
      - {name: kick, like: heavy kick, level: 8}
      - {name: wing buffet, like: heavy wing buffet, level: 8}
    memorized: [magic missile, shield, mirror image, web, slow, dispel magic, stoneskin, confusion,
      cure light wounds]
  very old gold dragon:
    like: gold dragon
    hd: 21
    ac: -9
    xp: 22000
    attacks:
      - {name: claw, damage: 1d10+9, number: 2, type: slashing}
      - {name: bite, damage: 6d6+9, type: piercing}
    resistance: 55
    immune: [fire, poison, missiles]
    casts_as: 20
    powers:
      - {name: breath, like: gold dragon breath, level: 9}
      - {name: chlorine gas, level: 9}
      - {name: dragon fear, level: 9, only: {hd_under: 21}}
      - {name: tail slap, like: heavy tail slap, level: 9}
      - {name: bless, uses: 3}
      - {name: kick, like: heavy kick, level: 9}
      - {name: wing buffet, like: heavy wing buffet, level: 9}
    memorized: [magic missile, shield, mirror image, web, slow, dispel magic, stoneskin, confusion,
      hold monster, cloudkill, cure light wounds, command]
  venerable gold dragon:
    like: gold dragon
    hd: 22
    ac: -10
    xp: 23000
    attacks:
      - {name: claw, damage: 1d10+10, number: 2, type: slashing}
      - {name: bite, damage: 6d6+10, type: piercing}
    resistance: 60
    immune: [fire, poison, missiles]
    casts_as: 21
    powers:
      - {name: breath, like: gold dragon breath, level: 10}
      - {name: chlorine gas, level: 10}
      - {name: dragon fear, level: 10, only: {hd_under: 22}}
      - {name: tail slap, like: heavy tail slap, level: 10}
      - {name: bless, uses: 3}
      - {name: kick, like: heavy kick, level: 10}
      - {name: wing buffet, like: heavy wing buffet, level: 10}
    memorized: [magic missile, shield, mirror image, web, slow, dispel magic, stoneskin, confusion,
      hold monster, cloudkill, cure light wounds, command, silence, hold person]
  wyrm gold dragon:
    like: gold dragon
    hd: 23
    ac: -11
    xp: 24000
    attacks:
      - {name: claw, damage: 1d10+11, number: 2, type: slashing}
      - {name: bite, damage: 6d6+11, type: piercing}
    resistance: 65
    immune: [fire, poison, missiles]
    casts_as: 22
    powers:
      - {name: breath, like: gold dragon breath, level: 11}
      - {name: chlorine gas, level: 11}
      - {name: dragon fear, level: 11, only: {hd_under: 23}}
      - {name: tail slap, like: heavy tail slap, level: 11}
      - {name: bless, uses: 3}
      - {name: kick, like: heavy kick, level: 11}
      - {name: wing buffet, like: heavy wing buffet, level: 11}
    memorized: [magic missile, shield, mirror image, web, slow, dispel magic, stoneskin, confusion,
      hold monster, cloudkill, globe of invulnerability, chain lightning, cure light wounds,
      command, silence, hold person, prayer, protection from fire]
  great wyrm gold dragon:
    like: gold dragon
    hd: 24
    ac: -12
    xp: 25000
    attacks:
      - {name: claw, damage: 1d10+12, number: 2, type: slashing}
      - {name: bite, damage: 6d6+12, type: piercing}
    resistance: 70
    immune: [fire, poison, missiles]
    casts_as: 23
    powers:
      - {name: breath, like: gold dragon breath, level: 12}
      - {name: chlorine gas, level: 12}
      - {name: dragon fear, level: 12, only: {hd_under: 24}}
      - {name: tail slap, like: heavy tail slap, level: 12}
      - {name: bless, uses: 3}
      - {name: kick, like: heavy kick, level: 12}
      - {name: wing buffet, like: heavy wing buffet, level: 12}
    memorized: [magic missile, shield, mirror image, web, slow, dispel magic, stoneskin, confusion,
      hold monster, cloudkill, globe of invulnerability, chain lightning, delayed blast fireball,
      cure light wounds, command, silence, hold person, prayer, protection from fire,
      cure serious wounds, free action]
  silver dragon:
    hd: 17
    ac: -5
    size: G
    move: 9
    fly: 30
    int: 15
    alignment: lawful good
    morale: 17
    xp: 17000
    tags: [dragon, four-legged, scaly, cold]
    attacks:
      - {name: claw, damage: 1d8+6, number: 2, type: slashing}
      - {name: bite, damage: 5d6+6, type: piercing}
    resistance: 30
    immune: [cold]
    casts_as: 12
    powers:
      - {name: breath, like: silver dragon breath, level: 6}
      - {name: paralyzing gas, level: 6}
      - {name: dragon fear, level: 6, only: {hd_under: 17}}
      - {name: tail slap, level: 6}
      - {name: wall of fog, uses: 1}
      - {name: kick, level: 6}
      - {name: wing buffet, level: 6}
    memorized: [magic missile, shield, mirror image, web, slow]
  hatchling silver dragon:
    like: silver dragon
    hd: 9
    ac: 0
    size: H
    xp: 7000
    attacks:
      - {name: claw, damage: 1d8+1, number: 2, type: slashing}
      - {name: bite, damage: 5d6+1, type: piercing}
    resistance: 0
    casts_as: 7
    powers:
      - {name: breath, like: silver dragon breath, level: 1}
      - {name: paralyzing gas, level: 1}
      - {name: kick, level: 1}
    memorized: []
  very young silver dragon:
    like: silver dragon
    hd: 11
    ac: -1
    size: H
    xp: 8000
    attacks:
      - {name: claw, damage: 1d8+2, number: 2, type: slashing}
      - {name: bite, damage: 5d6+2, type: piercing}
    resistance: 0
    casts_as: 8
    powers:
      - {name: breath, like: silver dragon breath, level: 2}
      - {name: paralyzing gas, level: 2}
      - {name: kick, level: 2}
    memorized: []
  young silver dragon:
    like: silver dragon
    hd: 13
    ac: -2
    xp: 10000
    attacks:
      - {name: claw, damage: 1d8+3, number: 2, type: slashing}
      - {name: bite, damage: 5d6+3, type: piercing}
    resistance: 0
    casts_as: 9
    powers:
      - {name: breath, like: silver dragon breath, level: 3}
      - {name: paralyzing gas, level: 3}
      - {name: kick, level: 3}
    memorized: []
  juvenile silver dragon:
    like: silver dragon
    hd: 15
    ac: -3
    xp: 12000
    attacks:
      - {name: claw, damage: 1d8+4, number: 2, type: slashing}
      - {name: bite, damage: 5d6+4, type: piercing}
    resistance: 0
    casts_as: 10
    powers:
      - {name: breath, like: silver dragon breath, level: 4}
      - {name: paralyzing gas, level: 4}
      - {name: wall of fog, uses: 1}
      - {name: kick, level: 4}
    memorized: [magic missile, shield]
  young adult silver dragon:
    like: silver dragon
    hd: 16
    ac: -4
    xp: 14000
    attacks:
      - {name: claw, damage: 1d8+5, number: 2, type: slashing}
      - {name: bite, damage: 5d6+5, type: piercing}
    resistance: 25
    casts_as: 11
    powers:
      - {name: breath, like: silver dragon breath, level: 5}
      - {name: paralyzing gas, level: 5}
      - {name: dragon fear, level: 5, only: {hd_under: 16}}
      - {name: wall of fog, uses: 1}
      - {name: kick, level: 5}
      - {name: wing buffet, level: 5}
    memorized: [magic missile, shield, mirror image, web]
  adult silver dragon: {like: silver dragon}
  mature adult silver dragon:
    like: silver dragon
    hd: 18
    ac: -6
    xp: 18000
    attacks:
      - {name: claw, damage: 1d8+7, number: 2, type: slashing}
      - {name: bite, damage: 5d6+7, type: piercing}
    resistance: 35
    casts_as: 13
    powers:
      - {name: breath, like: silver dragon breath, level: 7}
      - {name: paralyzing gas, level: 7}
      - {name: dragon fear, level: 7, only: {hd_under: 18}}
      - {name: tail slap, level: 7}
      - {name: wall of fog, uses: 1}
      - {name: kick, level: 7}
      - {name: wing buffet, level: 7}
    memorized: [magic missile, shield, mirror image, web, slow, dispel magic]
  old silver dragon:
    like: silver dragon
    hd: 19
    ac: -7
    xp: 19000
    attacks:
      - {name: claw, damage: 1d8+8, number: 2, type: slashing}
      - {name: bite, damage: 5d6+8, type: piercing}
    resistance: 40
    immune: [cold, missiles]
    casts_as: 14
    powers:
      - {name: breath, like: silver dragon breath, level: 8}
      - {name: paralyzing gas, level: 8}
      - {name: dragon fear, level: 8, only: {hd_under: 19}}
      - {name: tail slap, level: 8}
      - {name: wall of fog, uses: 1}
      - {name: kick, level: 8}
      - {name: wing buffet, level: 8}
    memorized: [magic missile, shield, mirror image, web, slow, dispel magic, stoneskin,
      cure light wounds, command]
  very old silver dragon:
    like: silver dragon
    hd: 20
    ac: -8
    xp: 21000
    attacks:
      - {name: claw, damage: 1d8+9, number: 2, type: slashing}
      - {name: bite, damage: 5d6+9, type: piercing}
    resistance: 45
    immune: [cold, missiles]
    casts_as: 15
    powers:
      - {name: breath, like: silver dragon breath, level: 9}
      - {name: paralyzing gas, level: 9}
      - {name: dragon fear, level: 9, only: {hd_under: 20}}
      - {name: tail slap, level: 9}
      - {name: wall of fog, uses: 1}
      - {name: kick, level: 9}
      - {name: wing buffet, level: 9}
    memorized: [magic missile, shield, mirror image, web, slow, dispel magic, stoneskin, confusion,
      cure light wounds, command]
  venerable silver dragon:
    like: silver dragon
    hd: 21
    ac: -9
    xp: 22000
    attacks:
      - {name: claw, damage: 1d8+10, number: 2, type: slashing}
      - {name: bite, damage: 5d6+10, type: piercing}
    resistance: 50
    immune: [cold, missiles]
    casts_as: 16
    powers:
      - {name: breath, like: silver dragon breath, level: 10}
      - {name: paralyzing gas, level: 10}
      - {name: dragon fear, level: 10, only: {hd_under: 21}}
      - {name: tail slap, level: 10}
      - {name: wall of fog, uses: 1}
      - {name: kick, level: 10}
      - {name: wing buffet, level: 10}
    memorized: [magic missile, shield, mirror image, web, slow, dispel magic, stoneskin,
      cure light wounds, command, silence, hold person, prayer]
  wyrm silver dragon:
    like: silver dragon
    hd: 22
    ac: -10
    xp: 23000
    attacks:
      - {name: claw, damage: 1d8+11, number: 2, type: slashing}
      - {name: bite, damage: 5d6+11, type: piercing}
    resistance: 55
    immune: [cold, missiles]
    casts_as: 17
    powers:
      - {name: breath, like: silver dragon breath, level: 11}
      - {name: paralyzing gas, level: 11}
      - {name: dragon fear, level: 11, only: {hd_under: 22}}
      - {name: tail slap, level: 11}
      - {name: wall of fog, uses: 1}
      - {name: kick, level: 11}
      - {name: wing buffet, level: 11}
    memorized: [magic missile, shield, mirror image, web, slow, dispel magic, stoneskin, confusion,
      cure light wounds, command, silence, hold person, prayer, protection from fire]
  great wyrm silver dragon:
    like: silver dragon
    hd: 23
    ac: -11
    xp: 24000
    attacks:
      - {name: claw, damage: 1d8+12, number: 2, type: slashing}
      - {name: bite, damage: 5d6+12, type: piercing}
    resistance: 60
    immune: [cold, missiles]
    casts_as: 18
    powers:
      - {name: breath, like: silver dragon breath, level: 12}
      - {name: paralyzing gas, level: 12}
      - {name: dragon fear, level: 12, only: {hd_under: 23}}
      - {name: tail slap, level: 12}
      - {name: wall of fog, uses: 1}
      - {name: kick, level: 12}
      - {name: wing buffet, level: 12}
    memorized: [magic missile, shield, mirror image, web, slow, dispel magic, stoneskin, confusion,
      hold monster, cure light wounds, command, silence, hold person, prayer, protection from fire,
      cure serious wounds]
