# Phase Tracker is an independent product published under the OSRIC 3.0 Third-Party License and is
# not affiliated with Mythmere Games LLC.
#
# Most figures are OSRIC's. Morale is its percentage divided by 5, at most 20, and 18 for those that
# never check. XP is its award for average hit points. docs/stat-blocks-and-imports.md has the rest.
#
# In `immune`, `nonmagical` means that only magic weapons hurt.

monsters:
  # People
  bandit:
    hd: 1d6
    ac: 7
    size: M
    move: 12
    weapons: [long sword, short bow]
    morale: 10
    xp: 9
  archer:
    hd: 1d6
    ac: 7
    size: M
    move: 12
    weapons: [long bow, short sword]
    morale: 10
    xp: 9
  berserker:
    hd: 1d6+1
    ac: 7
    size: M
    move: 12
    weapons: [battle axe]
    morale: 18
    xp: 15
  caveman:
    hd: 2
    ac: 8
    size: M
    move: 12
    weapons: [club]
    morale: 8
    xp: 38
  dwarf:
    hd: 1
    ac: 4
    size: M
    move: 6
    weapons: [battle axe, light crossbow]
    morale: 10
    xp: 35
    race: dwarf
  elf:
    hd: 1+1
    ac: 5
    size: M
    move: 12
    weapons: [long sword, long bow]
    morale: 10
    xp: 36
    race: elf
  footman:
    hd: 1d6
    ac: 7
    size: M
    move: 12
    weapons: [long sword]
    morale: 10
    xp: 9
  gnome:
    hd: 1
    ac: 5
    size: S
    move: 6
    weapons: [short sword, sling]
    morale: 10
    xp: 15
    race: gnome
  halfling:
    hd: 1d6
    ac: 7
    size: S
    move: 6
    weapons: [short sword, sling]
    morale: 10
    xp: 9
    race: halfling
  pilgrim:
    hd: 1d6
    ac: 8
    size: M
    move: 12
    weapons: [quarterstaff]
    morale: 10
    xp: 9
  pirate:
    hd: 1d6
    ac: 8
    size: M
    move: 12
    weapons: [scimitar]
    morale: 10
    xp: 9
  tribal warrior:
    hd: 1
    ac: 7
    size: M
    move: 12
    weapons: [spear]
    morale: 10
    xp: 15

  # Humanoids
  bugbear:
    hd: 3+1
    ac: 5
    size: L
    move: 9
    weapons: [morningstar]
    morale: 13
    xp: 193
  flind:
    hd: 2+3
    ac: 5
    size: M
    move: 12
    attacks:
      - {name: club, damage: 2d4, type: bludgeoning}
    morale: 11
    xp: 88
  gnoll:
    hd: 2
    ac: 5
    size: L
    move: 9
    weapons: [broadsword]
    morale: 11
    xp: 48
  goblin:
    hd: 1-1
    ac: 6
    size: S
    move: 6
    weapons: [short sword]
    morale: 10
    xp: 14
  grimlock:
    hd: 2
    ac: 5
    size: M
    move: 12
    weapons: [battle axe]
    morale: 11
    xp: 46
    immune: [blinded, sightless]
  hobgoblin:
    hd: 1+1
    ac: 5
    size: M
    move: 9
    weapons: [long sword]
    morale: 10
    xp: 31
  kobold:
    hd: 1/2
    ac: 7
    size: S
    move: 6
    weapons: [short sword]
    morale: 9
    xp: 8
    tags: [scaly]
  lizard man:
    hd: 2+1
    ac: 5
    size: M
    move: 6
    attacks:
      - {name: claw, damage: 1d2, number: 2, type: slashing}
      - {name: bite, damage: 1d8, type: piercing}
    morale: 11
    xp: 40
    tags: [scaly]
    notes: Swims 12.
  locathah:
    hd: 2
    ac: 6
    size: M
    move: 12
    weapons: [spear]
    morale: 11
    xp: 39
    tags: [wet-skinned, no eyelids, scaly]
  merman:
    hd: 1+1
    ac: 7
    size: M
    move: 1
    weapons: [trident]
    morale: 10
    xp: 36
    tags: [wet-skinned]
    notes: Swims 18.
  minotaur:
    hd: 6+3
    ac: 6
    size: L
    move: 12
    attacks:
      - {name: gore, damage: 2d4, type: piercing}
    morale: 16
    xp: 405
  ogre:
    hd: 4+1
    ac: 5
    size: L
    move: 9
    attacks:
      - {name: club, damage: 1d10, type: bludgeoning}
    morale: 14
    xp: 190
  ogre mage:
    hd: 5+2
    ac: 4
    size: L
    move: 9
    attacks:
      - {name: blade, damage: 1d12, type: slashing}
    morale: 15
    xp: 897
    tags: [ogre]
    regenerates: 1
    notes: Flies 15. Casts spells.
  orc:
    hd: 1
    ac: 6
    size: M
    move: 9
    weapons: [long sword]
    morale: 10
    xp: 15
  sahuagin:
    hd: 2+2
    ac: 5
    size: M
    move: 12
    weapons: [trident]
    morale: 11
    xp: 63
    tags: [wet-skinned, no eyelids, scaly]
    notes: Swims 24.
  troglodyte:
    hd: 2
    ac: 5
    size: M
    move: 12
    attacks:
      - {name: claw, damage: 1d3, number: 2, type: slashing}
      - {name: bite, damage: 1d4+1, type: piercing}
    morale: 11
    xp: 38
    tags: [scaly]
    notes: Its stench saps Strength.
  troll:
    hd: 6+6
    ac: 4
    size: L
    move: 12
    attacks:
      - {name: claw, damage: 1d4+4, number: 2, type: slashing}
      - {name: bite, damage: 2d6, type: piercing}
    morale: 16
    xp: 789
    regenerates: 3
  ice troll:
    hd: 2
    ac: 8
    size: L
    move: 9
    attacks:
      - {name: claw, damage: 1d8, number: 2, type: slashing}
    morale: 11
    xp: 63
    tags: [troll, cold]
    regenerates: 2
    immune: [cold, nonmagical]
  yeti:
    hd: 4+4
    ac: 6
    size: L
    move: 15
    attacks:
      - {name: claw, damage: 1d6, number: 2, type: slashing}
    morale: 14
    xp: 545
    tags: [cold]
    immune: [cold]

  # Giants
  cloud giant:
    hd: 12+4
    ac: 2
    size: H
    move: 15
    attacks:
      - {name: club, damage: 6d6, type: bludgeoning}
      - {name: boulder, damage: 2d12, type: bludgeoning, range: 240/480/720, boulder: true}
    morale: 20
    xp: 4448
    tags: [giant]
  cyclops:
    hd: 13
    ac: 2
    size: H
    move: 15
    attacks:
      - {name: club, damage: 6d6, type: bludgeoning}
      - {name: boulder, damage: 4d10, type: bludgeoning, range: 150/300/450, boulder: true}
    morale: 20
    xp: 4295
    tags: [giant]
  ettin:
    hd: 10
    ac: 3
    size: H
    move: 12
    attacks:
      - {name: left club, damage: 2d8, type: bludgeoning}
      - {name: right club, damage: 3d6, type: bludgeoning}
    morale: 19
    xp: 2000
    tags: [giant]
  fire giant:
    hd: 11+3
    ac: 3
    size: H
    move: 12
    attacks:
      - {name: sword, damage: 5d6, type: slashing}
      - {name: boulder, damage: 2d10, type: bludgeoning, range: 200/400/600, boulder: true}
    morale: 20
    xp: 3560
    tags: [giant, hot]
    immune: [fire]
  frost giant:
    hd: 10+3
    ac: 4
    size: H
    move: 12
    attacks:
      - {name: axe, damage: 4d6, type: slashing}
      - {name: boulder, damage: 2d10, type: bludgeoning, range: 200/400/600, boulder: true}
    morale: 20
    xp: 2492
    tags: [giant, cold]
    immune: [cold]
  hill giant:
    hd: 8+2
    ac: 4
    size: L
    move: 12
    attacks:
      - {name: club, damage: 2d8, type: bludgeoning}
      - {name: boulder, damage: 2d8, type: bludgeoning, range: 200/400/600, boulder: true}
    morale: 17
    xp: 1656
    tags: [giant]
  stone giant:
    hd: 9+3
    ac: 0
    size: H
    move: 12
    attacks:
      - {name: club, damage: 3d6, type: bludgeoning}
      - {name: boulder, damage: 3d10, type: bludgeoning, range: 300/600/900, boulder: true}
    morale: 18
    xp: 2109
    tags: [giant]
  storm giant:
    hd: 15+4
    ac: 1
    size: H
    move: 15
    attacks:
      - {name: sword, damage: 7d6, type: slashing}
      - {name: boulder, damage: 3d10, type: bludgeoning, range: 300/600/900, boulder: true}
    morale: 20
    xp: 7430
    tags: [giant]
    immune: [lightning]

  # Undead
  banshee:
    hd: 7
    ac: 0
    size: M
    move: 15
    attacks:
      - {name: touch, damage: 1d8, type: cold}
    morale: 16
    xp: 917
    tags: [undead, incorporeal]
    immune: [nonmagical, cold, lightning, poison, asleep, charmed, held, paralyzed]
    notes: Her wail kills those who fail a save against spell.
  ghast:
    hd: 4
    ac: 4
    size: M
    move: 15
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
    morale: 13
    xp: 267
    tags: [undead]
    immune: [poison, asleep, charmed, held, paralyzed]
  ghost:
    hd: 10+4
    ac: 0
    size: M
    move: 9
    attacks:
      - {name: touch}
    morale: 20
    xp: 4886
    tags: [undead, incorporeal]
    immune: [nonmagical, poison, asleep, charmed, held, paralyzed]
    notes: Its touch ages the victim.
  ghoul:
    hd: 2
    ac: 6
    size: M
    move: 9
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
    morale: 11
    xp: 88
    tags: [undead]
    immune: [poison, asleep, charmed, held, paralyzed]
  juju zombie:
    hd: 3+12
    ac: 6
    size: M
    move: 9
    attacks:
      - {name: strike, damage: 2d6+1, type: bludgeoning}
    morale: 18
    xp: 217
    tags: [undead]
    immune: [nonmagical, cold, lightning, poison, asleep, charmed, held, paralyzed]
    half: [bludgeoning, piercing, fire]
  lich:
    hd: 12
    ac: 0
    size: M
    move: 6
    attacks:
      - name: touch
        damage: 2d6
        type: cold
        effect: {status: paralyzed, save: death}
    morale: 19
    xp: 10864
    tags: [undead]
    immune: [nonmagical, cold, lightning, poison, asleep, charmed, held, paralyzed]
    notes: Casts spells.
  monster zombie:
    hd: 6
    ac: 6
    size: L
    move: 9
    attacks:
      - {name: strike, damage: 2d8, type: bludgeoning}
    morale: 18
    xp: 307
    tags: [undead, mindless]
    immune: [cold, poison, asleep, charmed, held, paralyzed]
  mummy:
    hd: 6+3
    ac: 3
    size: M
    move: 6
    attacks:
      - name: strike
        damage: 1d12
        type: bludgeoning
        effect: {status: diseased}
    morale: 18
    xp: 1225
    tags: [undead, flammable]
    immune: [nonmagical, cold, poison, asleep, charmed, held, paralyzed]
    half: [bludgeoning, piercing, slashing]
  shadow:
    hd: 3+1
    ac: 7
    size: M
    move: 12
    attacks:
      - {name: touch, damage: 1d6, type: cold}
    morale: 13
    xp: 308
    tags: [undead, incorporeal]
    immune: [nonmagical, poison, asleep, charmed, held, paralyzed]
    notes: Each hit drains a point of Strength.
  skeleton:
    hd: 1
    ac: 7
    size: M
    move: 12
    attacks:
      - {name: weapon, damage: 1d6, type: slashing}
    morale: 18
    xp: 20
    tags: [undead, mindless]
    immune: [cold, blinded, poison, asleep, charmed, held, paralyzed]
    half: [piercing, slashing]
  spectre:
    hd: 7+3
    ac: 2
    size: M
    move: 15
    attacks:
      - {name: touch, damage: 1d8}
    morale: 18
    xp: 2160
    tags: [undead, incorporeal]
    immune: [nonmagical, cold, poison, asleep, charmed, held, paralyzed]
    notes: Flies 30. Each hit drains two levels.
  vampire:
    hd: 8+3
    ac: 1
    size: M
    move: 12
    attacks:
      - {name: strike, damage: 1d6+4, type: bludgeoning}
    morale: 18
    xp: 4278
    tags: [undead]
    immune: [nonmagical, poison, asleep, charmed, held, paralyzed]
    half: [cold, lightning]
    regenerates: 3
    notes: Flies 18. Each hit drains two levels.
  wight:
    hd: 4+3
    ac: 5
    size: M
    move: 12
    attacks:
      - {name: claw, damage: 1d4, type: slashing}
    morale: 14
    xp: 674
    tags: [undead]
    immune: [nonmagical, cold, poison, asleep, charmed, held, paralyzed]
    notes: Each hit drains a level. Silver hurts it.
  wraith:
    hd: 5+3
    ac: 4
    size: M
    move: 12
    attacks:
      - {name: touch, damage: 1d6}
    morale: 15
    xp: 703
    tags: [undead, incorporeal]
    immune: [nonmagical, cold, poison, asleep, charmed, held, paralyzed]
    notes: Flies 24. Each hit drains a level. Silver hurts it.
  zombie:
    hd: 2
    ac: 8
    size: M
    move: 6
    attacks:
      - {name: strike, damage: 1d8, type: bludgeoning}
    morale: 18
    xp: 39
    tags: [undead, mindless]
    immune: [cold, poison, asleep, charmed, held, paralyzed]

  # Animals
  baboon:
    hd: 1+1
    ac: 7
    size: S
    move: 12
    attacks:
      - {name: bite, damage: 1d4, type: piercing}
    morale: 10
    xp: 36
    tags: [animal]
  black bear:
    hd: 3+3
    ac: 7
    size: M
    move: 12
    attacks:
      - {name: claw, damage: 1d3, number: 2, type: slashing}
      - {name: bite, damage: 1d6, type: piercing}
    morale: 13
    xp: 125
    tags: [animal]
  brown bear:
    hd: 5+5
    ac: 6
    size: L
    move: 12
    attacks:
      - {name: claw, damage: 1d6, number: 2, type: slashing}
      - {name: bite, damage: 1d8, type: piercing}
    morale: 15
    xp: 325
    tags: [animal]
  cave bear:
    hd: 6+6
    ac: 6
    size: L
    move: 12
    attacks:
      - {name: claw, damage: 1d8, number: 2, type: slashing}
      - {name: bite, damage: 1d12, type: piercing}
    morale: 16
    xp: 489
    tags: [animal]
  boar:
    hd: 3+3
    ac: 7
    size: M
    move: 15
    attacks:
      - {name: tusks, damage: 3d4, type: slashing}
    morale: 18
    xp: 125
    tags: [animal]
  bull:
    hd: 4
    ac: 7
    size: L
    move: 15
    attacks:
      - {name: horn, damage: 1d6, number: 2, type: piercing}
    morale: 13
    xp: 129
    tags: [animal]
  dire wolf:
    hd: 3+3
    ac: 6
    size: M
    move: 18
    attacks:
      - {name: bite, damage: 2d4, type: piercing}
    morale: 13
    xp: 125
    tags: [animal]
  gorilla:
    hd: 4
    ac: 6
    size: M
    move: 12
    attacks:
      - {name: fist, damage: 1d3, number: 2, type: bludgeoning}
      - {name: bite, damage: 1d6, type: piercing}
    morale: 13
    xp: 182
    tags: [animal]
  hyena:
    hd: 3
    ac: 6
    size: M
    move: 12
    attacks:
      - {name: bite, damage: 2d4+1, type: piercing}
    morale: 12
    xp: 116
    tags: [animal]
  lion:
    hd: 5+3
    ac: 5
    size: L
    move: 12
    attacks:
      - {name: claw, damage: 1d6, number: 2, type: slashing}
      - {name: bite, damage: 1d10, type: piercing}
    morale: 15
    xp: 403
    tags: [animal]
  mule:
    hd: 3
    ac: 7
    size: L
    move: 12
    attacks:
      - {name: kick, damage: 1d6, number: 2, type: bludgeoning}
    morale: 12
    xp: 47
    tags: [animal]
  war dog:
    hd: 2+2
    ac: 6
    size: M
    move: 12
    attacks:
      - {name: bite, damage: 2d4, type: piercing}
    morale: 18
    xp: 72
    tags: [animal]
  wild dog:
    hd: 1
    ac: 7
    size: S
    move: 15
    attacks:
      - {name: bite, damage: 1d4, type: piercing}
    morale: 10
    xp: 15
    tags: [animal]
  wolf:
    hd: 2+2
    ac: 7
    size: S
    move: 18
    attacks:
      - {name: bite, damage: 1d4+1, type: piercing}
    morale: 12
    xp: 72
    tags: [animal]
  worg:
    hd: 4+4
    ac: 6
    size: L
    move: 18
    attacks:
      - {name: bite, damage: 2d4, type: piercing}
    morale: 14
    xp: 141
    tags: [animal]

  # Vermin and cold-blooded things
  ankheg:
    hd: 3
    ac: 2
    size: L
    move: 12
    attacks:
      - {name: bite, damage: 3d6, type: piercing}
    morale: 18
    xp: 116
    tags: [plated, no eyelids]
    notes: Burrows 6. Large ones have up to 8 Hit Dice.
  fire beetle:
    hd: 1+2
    ac: 4
    size: S
    move: 12
    attacks:
      - {name: bite, damage: 2d4, type: piercing}
    morale: 18
    xp: 37
    tags: [animal, plated, no eyelids]
  giant ant:
    hd: 2
    ac: 3
    size: S
    move: 18
    attacks:
      - {name: bite, damage: 1d6, type: piercing}
    morale: 11
    xp: 39
    tags: [animal, plated, no eyelids]
  giant centipede:
    hd: 1d2
    ac: 9
    size: S
    move: 15
    attacks:
      - name: bite
        type: piercing
        effect: {status: dead, save: death, modifier: 4}
    morale: 18
    xp: 32
    tags: [animal, no eyelids]
  giant crab:
    hd: 3
    ac: 3
    size: L
    move: 9
    attacks:
      - {name: pincer, damage: 2d4, number: 2, type: slashing}
    morale: 18
    xp: 116
    tags: [animal, plated, no eyelids]
  giant frog:
    hd: 2
    ac: 7
    size: M
    move: 3
    attacks:
      - {name: bite, damage: 1d6, type: piercing}
    morale: 18
    xp: 39
    tags: [animal, wet-skinned]
    notes: Swims 9.
  giant leech:
    hd: 2
    ac: 9
    size: S
    move: 3
    attacks:
      - {name: bite, damage: 1d6, type: piercing}
    morale: 18
    xp: 77
    tags: [animal, wet-skinned, no eyelids]
  giant lizard:
    hd: 3+1
    ac: 5
    size: L
    move: 15
    attacks:
      - {name: bite, damage: 1d8, type: piercing}
    morale: 18
    xp: 178
    tags: [animal, scaly]
  giant octopus:
    hd: 8
    ac: 7
    size: L
    move: 18
    attacks:
      - {name: tentacle, damage: 1d4, number: 8, type: bludgeoning}
      - {name: bite, damage: 2d6, type: piercing}
    morale: 18
    xp: 860
    tags: [animal, wet-skinned, no eyelids]
    notes: Its move is swimming.
  giant rat:
    hd: 1/2
    ac: 7
    size: T
    move: 12
    attacks:
      - {name: bite, damage: 1d3, type: piercing}
    morale: 10
    xp: 10
    tags: [animal]
  giant slug:
    hd: 12
    ac: 8
    size: L
    move: 6
    attacks:
      - {name: bite, damage: 1d12, type: piercing}
    morale: 18
    xp: 2864
    tags: [wet-skinned, no eyelids, mindless]
    immune: [bludgeoning]
    notes: Spits acid.
  giant snake:
    hd: 4+2
    ac: 5
    size: L
    move: 15
    attacks:
      - name: bite
        damage: 1d4
        type: piercing
        effect: {status: dead, save: death}
    morale: 13
    xp: 235
    tags: [animal, scaly, no eyelids]
  giant tick:
    hd: 3
    ac: 4
    size: S
    move: 3
    attacks:
      - {name: bite, damage: 1d4, type: piercing}
    morale: 18
    xp: 77
    tags: [animal, plated, no eyelids]
  giant toad:
    hd: 2+4
    ac: 6
    size: M
    move: 6
    attacks:
      - {name: bite, damage: 2d4, type: piercing}
    morale: 12
    xp: 46
    tags: [animal, wet-skinned]
  giant wasp:
    hd: 4
    ac: 4
    size: M
    move: 6
    attacks:
      - {name: bite, damage: 1d4, type: piercing}
      - name: sting
        damage: 2d4
        type: piercing
        effect: {status: paralyzed, save: death}
    morale: 18
    xp: 354
    tags: [animal, no eyelids]
    notes: Flies 21.
  giant water spider:
    hd: 3+3
    ac: 7
    size: L
    move: 14
    attacks:
      - name: bite
        damage: 1d4+1
        type: piercing
        effect: {status: dead, save: death}
    morale: 12
    xp: 266
    tags: [animal, no eyelids]
  phase spider:
    hd: 5+5
    ac: 7
    size: L
    move: 6
    attacks:
      - name: bite
        damage: 1d4+1
        type: piercing
        effect: {status: dead, save: death, modifier: -2}
    morale: 15
    xp: 865
    tags: [no eyelids]
  purple worm:
    hd: 15
    ac: 6
    size: H
    move: 9
    attacks:
      - {name: bite, damage: 2d12, type: piercing}
      - name: sting
        damage: 2d4
        type: piercing
        effect: {status: dead, save: death}
    morale: 18
    xp: 6350
    tags: [wet-skinned, no eyelids]
    notes: Can swallow a victim whole.
  stirge:
    hd: 1+1
    ac: 8
    size: S
    move: 3
    attacks:
      - {name: proboscis, damage: 1d3, type: piercing}
    morale: 10
    xp: 46
    tags: [animal]
    notes: Flies 18. After a hit it clings and drinks blood.

  # Monsters
  basilisk:
    hd: 6
    ac: 4
    size: M
    move: 6
    attacks:
      - {name: bite, damage: 1d10, type: piercing}
    morale: 15
    xp: 1216
    tags: [scaly]
    notes: Its gaze petrifies.
  blink dog:
    hd: 4
    ac: 5
    size: M
    move: 12
    attacks:
      - {name: bite, damage: 1d6, type: piercing}
    morale: 13
    xp: 265
  bulette:
    hd: 9
    ac: -2
    size: L
    move: 14
    attacks:
      - {name: claw, damage: 3d6, number: 2, type: slashing}
      - {name: bite, damage: 4d12, type: piercing}
    morale: 18
    xp: 2486
    tags: [plated]
    notes: Burrows 3.
  carcass creeper:
    hd: 3+1
    ac: 3
    size: L
    move: 12
    attacks:
      - name: tentacle
        number: 8
        effect: {status: paralyzed, rounds: 2d6, save: death}
    morale: 18
    xp: 149
    tags: [no eyelids]
    notes: Its body is AC 7.
  centaur:
    hd: 4
    ac: 5
    size: L
    move: 18
    attacks:
      - {name: hoof, damage: 1d6, number: 2, type: bludgeoning}
      - {name: club, damage: 1d6, type: bludgeoning}
    morale: 13
    xp: 129
  cockatrice:
    hd: 5
    ac: 6
    size: S
    move: 6
    attacks:
      - name: bite
        damage: 1d3
        type: piercing
        effect: {status: petrified, save: petrification}
    morale: 14
    xp: 260
    notes: Flies 18.
  ettercap:
    hd: 5+1
    ac: 6
    size: M
    move: 12
    attacks:
      - {name: claw, damage: 1d4, number: 2, type: slashing}
      - name: bite
        damage: 1d8
        type: piercing
        effect: {status: dead, save: death}
    morale: 14
    xp: 268
  gargoyle:
    hd: 4+4
    ac: 5
    size: M
    move: 9
    attacks:
      - {name: claw, damage: 1d3, number: 2, type: slashing}
      - {name: horn, damage: 1d4, type: piercing}
      - {name: bite, damage: 1d6, type: piercing}
    morale: 14
    xp: 243
    immune: [nonmagical]
    notes: Flies 15.
  gelatinous cube:
    hd: 4
    ac: 8
    size: L
    move: 6
    attacks:
      - name: touch
        damage: 2d4
        type: acid
        effect: {status: paralyzed, rounds: 5d4, save: death}
    morale: 18
    xp: 222
    tags: [wet-skinned, mindless]
    immune: [lightning, paralyzed, asleep, held, blinded]
  gorgon:
    hd: 8
    ac: 2
    size: L
    move: 12
    attacks:
      - {name: gore, damage: 2d6, type: piercing}
    morale: 17
    xp: 1860
    tags: [plated]
    notes: Its breath petrifies.
  grey ooze:
    hd: 3+3
    ac: 8
    size: M
    move: 1
    attacks:
      - {name: pseudopod, damage: 2d8, type: acid}
    morale: 18
    xp: 125
    tags: [wet-skinned, mindless]
    immune: [fire, cold, blinded]
  griffon:
    hd: 7
    ac: 3
    size: L
    move: 12
    attacks:
      - {name: claw, damage: 1d4, number: 2, type: slashing}
      - {name: bite, damage: 2d8, type: piercing}
    morale: 16
    xp: 477
    notes: Flies 30.
  harpy:
    hd: 3
    ac: 7
    size: M
    move: 6
    attacks:
      - {name: claw, damage: 1d3, number: 2, type: slashing}
      - {name: club, damage: 1d6, type: bludgeoning}
    morale: 12
    xp: 91
    notes: Flies 15. Her song charms.
  hell hound:
    hd: 4
    ac: 4
    size: M
    move: 12
    attacks:
      - {name: bite, damage: 1d10, type: piercing}
    morale: 14
    xp: 247
    tags: [hot]
    immune: [fire]
    notes: Breathes fire.
  hippogriff:
    hd: 3+3
    ac: 5
    size: L
    move: 18
    attacks:
      - {name: claw, damage: 1d6, number: 2, type: slashing}
      - {name: bite, damage: 1d10, type: piercing}
    morale: 13
    xp: 200
    notes: Flies 36.
  manticore:
    hd: 6+3
    ac: 4
    size: L
    move: 12
    attacks:
      - {name: claw, damage: 1d3, number: 2, type: slashing}
      - {name: bite, damage: 1d8, type: piercing}
      - {name: spikes, damage: 1d6, number: 6, type: piercing, range: 60/120/180, count: 24}
    morale: 16
    xp: 765
    notes: Flies 18.
  medusa:
    hd: 6+1
    ac: 5
    size: M
    move: 9
    attacks:
      - name: snakes
        damage: 1d6
        type: piercing
        effect: {status: dead, save: death}
    morale: 15
    xp: 918
    notes: Her gaze petrifies.
  owlbear:
    hd: 5+2
    ac: 5
    size: L
    move: 12
    attacks:
      - {name: claw, damage: 1d6, number: 2, type: slashing}
      - {name: bite, damage: 1d4, type: piercing}
    morale: 18
    xp: 421
  rust monster:
    hd: 5
    ac: 2
    size: M
    move: 18
    attacks:
      - {name: antenna, number: 2}
    morale: 18
    xp: 275
    tags: [plated]
    notes: Its touch rusts metal away.
  shambling mound:
    hd: 8
    ac: 0
    size: L
    move: 6
    attacks:
      - {name: strike, damage: 2d8, number: 2, type: bludgeoning}
    morale: 17
    xp: 1860
    tags: [wet-skinned]
    immune: [fire, lightning]
    half: [cold]
  treant:
    hd: 8
    ac: 0
    size: L
    move: 12
    attacks:
      - {name: fist, damage: 2d8, number: 2, type: bludgeoning}
    morale: 17
    xp: 1660
    tags: [flammable]
  winter wolf:
    hd: 6
    ac: 5
    size: L
    move: 18
    attacks:
      - {name: bite, damage: 2d4, type: piercing}
    morale: 15
    xp: 380
    tags: [cold]
    immune: [cold]
    notes: Breathes frost.
  wyvern:
    hd: 7+7
    ac: 3
    size: H
    move: 6
    attacks:
      - {name: bite, damage: 1d6, type: piercing}
      - name: sting
        damage: 2d8
        type: piercing
        effect: {status: dead, save: death}
    morale: 17
    xp: 1235
    tags: [scaly]
    notes: Flies 24.

  # Dragons, as adults of middling size
  black dragon:
    hd: 7
    ac: 3
    size: H
    move: 12
    attacks:
      - {name: claw, damage: 1d4, number: 2, type: slashing}
      - {name: bite, damage: 3d6, type: piercing}
    morale: 16
    xp: 1315
    tags: [scaly]
    immune: [acid]
    notes: Flies 24. Breathes acid.
  blue dragon:
    hd: 9
    ac: 2
    size: H
    move: 9
    attacks:
      - {name: claw, damage: 1d6, number: 2, type: slashing}
      - {name: bite, damage: 3d8, type: piercing}
    morale: 18
    xp: 2486
    tags: [scaly]
    immune: [lightning]
    notes: Flies 24. Breathes lightning.
  green dragon:
    hd: 8
    ac: 2
    size: H
    move: 9
    attacks:
      - {name: claw, damage: 1d6, number: 2, type: slashing}
      - {name: bite, damage: 2d10, type: piercing}
    morale: 17
    xp: 1860
    tags: [scaly]
    immune: [poison]
    notes: Flies 24. Breathes poison gas.
  red dragon:
    hd: 10
    ac: -1
    size: H
    move: 9
    attacks:
      - {name: claw, damage: 1d8, number: 2, type: slashing}
      - {name: bite, damage: 3d10, type: piercing}
    morale: 19
    xp: 3130
    tags: [scaly, hot]
    immune: [fire]
    notes: Flies 24. Breathes fire.
  white dragon:
    hd: 6
    ac: 3
    size: H
    move: 12
    attacks:
      - {name: claw, damage: 1d4, number: 2, type: slashing}
      - {name: bite, damage: 2d8, type: piercing}
    morale: 15
    xp: 816
    tags: [scaly, cold]
    immune: [cold]
    notes: Flies 30. Breathes frost.

  # From other planes
  barbed devil:
    hd: 8
    ac: 0
    size: M
    move: 12
    attacks:
      - {name: claw, damage: 2d4, number: 2, type: slashing}
      - {name: tail, damage: 3d4, type: piercing}
    morale: 17
    xp: 1785
    tags: [fiend]
    immune: [fire]
    half: [cold]
  couatl:
    hd: 9
    ac: 5
    size: M
    move: 6
    attacks:
      - name: bite
        damage: 1d3
        type: piercing
        effect: {status: dead, save: death}
      - {name: constrict, damage: 2d4, type: bludgeoning}
    morale: 18
    xp: 2486
    tags: [celestial, scaly]
    notes: Flies 18. Casts spells.
  djinni:
    hd: 7+3
    ac: 4
    size: L
    move: 9
    attacks:
      - {name: slap, damage: 2d8, type: bludgeoning}
    morale: 17
    xp: 995
    notes: Flies 24.
  dretch:
    hd: 4
    ac: 2
    size: S
    move: 9
    attacks:
      - {name: claw, damage: 1d4, number: 2, type: slashing}
      - {name: bite, damage: 1d4+1, type: piercing}
    morale: 13
    xp: 247
    tags: [fiend]
    half: [cold, fire, lightning]
  earth elemental:
    hd: 8
    ac: 2
    size: L
    move: 6
    attacks:
      - {name: strike, damage: 4d8, type: bludgeoning}
    morale: 18
    xp: 1432
    immune: [nonmagical]
  efreeti:
    hd: 10
    ac: 2
    size: L
    move: 9
    attacks:
      - name: fist
        damage: 1d8
        type: bludgeoning
        effect: {damage: 2d8, type: fire}
    morale: 19
    xp: 7540
    tags: [hot]
    immune: [fire]
    notes: Flies 24.
  fire elemental:
    hd: 8
    ac: 2
    size: L
    move: 12
    attacks:
      - {name: strike, damage: 3d8, type: fire}
    morale: 18
    xp: 1432
    tags: [hot]
    immune: [nonmagical, fire]
  imp:
    hd: 2+2
    ac: 2
    size: T
    move: 6
    attacks:
      - name: tail
        damage: 1d4
        type: piercing
        effect: {status: dead, save: death}
    morale: 12
    xp: 308
    tags: [fiend]
    immune: [nonmagical, fire, cold, lightning]
    regenerates: 1
    notes: Flies 18. Silver hurts it.
  invisible stalker:
    hd: 8
    ac: 3
    size: L
    move: 12
    attacks:
      - {name: strike, damage: 2d8, type: bludgeoning}
    morale: 18
    xp: 1460
    statuses: [invisible]
  lammasu:
    hd: 7+7
    ac: 6
    size: L
    move: 12
    attacks:
      - {name: claw, damage: 1d6+1, number: 2, type: slashing}
    morale: 17
    xp: 1260
    tags: [celestial]
    notes: Flies 24. Casts spells.
  lemure:
    hd: 3
    ac: 7
    size: M
    move: 3
    attacks:
      - {name: pseudopod, damage: 1d3, type: bludgeoning}
    morale: 12
    xp: 106
    tags: [fiend, mindless]
    immune: [fire]
    regenerates: 1
  quasit:
    hd: 3
    ac: 2
    size: T
    move: 15
    attacks:
      - {name: claw, damage: 1d2, number: 2, type: slashing}
      - {name: bite, damage: 1d4, type: piercing}
    morale: 12
    xp: 366
    tags: [fiend]
    immune: [nonmagical, fire, cold, lightning]
    regenerates: 1
    notes: Cold iron hurts it.
  vrock:
    hd: 8
    ac: 0
    size: L
    move: 12
    attacks:
      - {name: talon, damage: 1d4, number: 2, type: slashing}
      - {name: claw, damage: 1d8, number: 2, type: slashing}
      - {name: bite, damage: 1d6, type: piercing}
    morale: 17
    xp: 1635
    tags: [fiend]
    half: [cold, fire, lightning]
    notes: Flies 18.
