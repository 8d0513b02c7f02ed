# The fields are in docs/writing-magic.md. A spell with no `rounds` lasts the fight.
# `lingers: 999` is an area that outlasts any fight.

spells:
  # Wizard, level 1

  armor:
    aliases: [armour, mage armor]
    about: a field as good as scale mail, until it has taken enough blows
    wizard: 1
    school: conjuration
    casting_time: 1 round
    range: touch
    helps: yes
    effects:
      - {status: armored, number: 9 + level, grants: {counts: damage, modifiers: [{base_ac: 6}]}}
  audible glamer:
    like: phantasmal force
    about: the noise of four men for each level, from a spot of the caster's choosing
    left: what those who hear it do; one who has no doubts gets no save
  burning hands:
    about: a fan of flame from the fingertips
    wizard: 1
    school: alteration
    casting_time: 1
    area: {cone: 5, width: 15}
    effects: [{damage: "1d3 + min(2 * level, 20)", type: fire, save: spell, saved: half}]
  charm person:
    about: one person takes the caster for a trusted friend
    wizard: 1
    school: enchantment
    casting_time: 1
    range: 120 yd
    only: {is: person, not: undead}
    effects: [{status: charmed, save: spell, grants: {lasting: yes}}]
  chill touch:
    about: each touch saps the living, and sends undead running
    wizard: 1
    school: necromancy
    casting_time: 1
    range: touch
    again: 3 + level
    effects:
      - only: {is: living}
        save: spell
        damage: 1d4
        type: magic
        status: chilled
        number: -1
        grants: {counts: strength}
      - only: {is: undead}
        save: spell
        status: repelled
        rounds: 1d4 + level
        grants: {no_attacks: yes, compels: flight}
  color spray:
    aliases: [colour spray]
    about: clashing colors fell the weak, and blind or stun the strong
    wizard: 1
    school: alteration
    casting_time: 1
    area: {cone: 20, width: 20}
    most: 1d6
    only: {not: [eyeless, ooze], lacks: [sightless, struck blind, blinded]}
    effects:
      - only: {hd_under: level + 1}
        save: spell
        save_for: {hd_from: 6}
        status: senseless
        rounds: 2d4
      - only: {hd_from: level + 1, hd_under: level + 3}
        save: spell
        status: sightless
        rounds: 1d4
      - {only: {hd_from: level + 3}, save: spell, status: stunned, rounds: 1}
  enlarge:
    about: a creature grows by a tenth a level, and so do its damage dice
    wizard: 1
    school: alteration
    casting_time: 1
    range: 5 * level yd
    helps: yes
    effects:
      - status: enlarged
        save: spell
        save_for: {side: foe}
        rounds: 5 * level
        number: level
        grants: {counts: tenths, visible: yes}
  reduce:
    about: a creature shrinks by a tenth a level, and so do its damage dice
    wizard: 1
    school: alteration
    casting_time: 1
    range: 5 * level yd
    effects:
      - status: shrunken
        save: spell
        save_for: {side: foe}
        rounds: 5 * level
        number: "0 - min(9, level)"
        grants: {counts: tenths}
  grease:
    about: a slick patch on which feet go from under
    wizard: 1
    school: conjuration
    casting_time: 1
    range: 10 yd
    area: {cube: 10}
    only: &afoot {not: [incorporeal, ooze], lacks: flying}
    lingers: 3 + level
    effects: [{status: prone, save: spell}]
  light:
    about: it ends magical darkness, or blinds a foe on whose eyes it is cast
    wizard: 1
    school: alteration
    priest: 1
    casting_time: 1
    range: 60 yd
    effects:
      - {only: {has: in darkness}, ends: in darkness}
      - {only: {side: foe}, status: sightless, save: spell}
    for_priests: {casting_time: 4, range: 120 yd}
  magic missile:
    aliases: [magic missiles]
    about: darts of force that never miss, shared among the targets
    wizard: 1
    school: evocation
    casting_time: 1
    range: 60 + 10 * level yd
    through: sight
    missiles: min(5, (level + 1) / 2)
    effects: [{damage: 1d4+1, type: magic}]
  phantasmal force:
    about: a silent illusion, for as long as the caster attends to it
    left: what they see and do about it; one who is warned saves at +4
    wizard: 1
    school: illusion
    casting_time: 1
    range: 60 + 10 * level yd
    area: {cube: 20 + level}
    affects: foes
    only: {not: undead}
    effects:
      - status: deceived
        save: spell
        grants: {mind: yes, secret: yes, ends_on: [source hurt, source falls, source acts]}
  protection from evil:
    aliases: [prot from evil, prot evil, protection vs evil]
    about: a ward against evil foes, summoned creatures and control of the mind
    wizard: 1
    school: abjuration
    priest: 1
    casting_time: 1
    range: touch
    helps: yes
    effects: [{status: warded against evil, rounds: 2 * level}]
    for_priests:
      casting_time: 4
      effects: [{status: warded against evil, rounds: 3 * level}]
  protection from good:
    aliases: [prot from good, prot good, protection vs good]
    about: a ward against good foes, summoned creatures and control of the mind
    wizard: 1
    school: abjuration
    priest: 1
    casting_time: 1
    range: touch
    helps: yes
    effects: [{status: warded against good, rounds: 2 * level}]
    for_priests:
      casting_time: 4
      effects: [{status: warded against good, rounds: 3 * level}]
  shield:
    about: an unseen barrier in front, which also stops magic missiles
    wizard: 1
    school: evocation
    casting_time: 1
    helps: yes
    effects:
      - status: shielded
        rounds: 5 * level
        grants:
          immune: [magic missile]
          modifiers:
            - {base_ac: 4, save: 1, when: front}
            - {base_ac: 3, when: [front, missile]}
            - {base_ac: 2, when: [front, hurled]}
  shocking grasp:
    about: a charge that waits in the hand until a touch lands
    wizard: 1
    school: alteration
    casting_time: 1
    range: touch
    again: level
    until_hit: yes
    effects: [{damage: 1d8 + level, type: lightning}]
  sleep:
    about: the weakest in a group fall asleep, with no save
    wizard: 1
    school: enchantment
    casting_time: 1
    range: 30 yd
    area: {radius: 15}
    only: {not: undead, hd_under: 4+3, lacks: asleep}
    pool: 2d4
    effects: [{status: asleep, rounds: 5 * level}]
  spook:
    about: one creature runs from the caster until it makes a save
    wizard: 1
    school: illusion
    casting_time: 1
    range: 30 ft
    only: {not: undead, int_from: 2}
    effects:
      - status: afraid
        save: spell
        modifier: "0 - min(6, level / 2)"
        from_next: yes
        each_round: [{save: spell, against: spook, saved: [{ends: afraid}]}]
  taunt:
    about: jeers that bring foes rushing at the caster
    wizard: 1
    school: enchantment
    casting_time: 1
    range: 60 yd
    area: {radius: 30}
    affects: foes
    only: {not: undead, int_from: 2}
    effects: [{status: enraged, save: spell, rounds: 1, grants: {compels: rage, mind: yes}}]
  wall of fog:
    about: a bank of mist in which nobody sees past arm's length
    wizard: 1
    school: evocation
    casting_time: 1
    range: 30 yd
    area: {cube: 20 + level}
    lingers: 2d4 + level
    effects: [{status: in fog}]

  # Wizard, level 2

  blindness:
    about: one creature is blind until the spell is dispelled
    wizard: 2
    school: illusion
    casting_time: 2
    range: 30 + 10 * level yd
    effects: [{status: struck blind, save: spell}]
  blur:
    about: the caster's outline wavers
    wizard: 2
    school: illusion
    casting_time: 2
    helps: yes
    effects:
      - status: blurred
        rounds: 3 + level
        grants: {ac: 2, visible: yes, modifiers: [{ac: 2, when: first}, {save: 1, when: magical}]}
  darkness:
    aliases: ["darkness 15' radius", darkness 15 ft radius, darkness 15ft, darkness 15 foot radius,
              "darkness 15'"]
    about: a globe of blackness that even infravision cannot pierce
    wizard: 2
    school: alteration
    priest: 1
    casting_time: 2
    range: 10 * level yd
    area: {radius: 15}
    lingers: 999
    effects: [{status: in darkness}]
    for_priests: {casting_time: 4, range: 120 yd, area: {radius: 20}}
  deafness:
    about: one creature is deaf until the spell is dispelled
    wizard: 2
    school: illusion
    casting_time: 2
    range: 60 yd
    effects: [{status: deafened, save: spell, grants: {lasting: yes}}]
  flaming sphere:
    about: a ball of fire that the caster rolls at a foe each round
    wizard: 2
    school: evocation
    casting_time: 2
    range: 10 yd
    again: level
    effects: [{damage: 2d4, type: fire, save: spell}]
    thereafter: {range: any}
  fog cloud:
    like: wall of fog
    about: a billowing fog in which nobody sees past arm's length
    wizard: 2
    school: alteration
    casting_time: 2
    range: 10 yd
    lingers: 4 + level
  glitterdust:
    about: clinging sparks that blind, and show up the invisible
    wizard: 2
    school: conjuration
    casting_time: 2
    range: 10 * level yd
    area: {cube: 20}
    effects:
      - {status: sightless, save: spell, rounds: 1d4+1}
      - {ends: invisible, status: glittering, rounds: 1d4 + level, grants: {immune: [invisible]}}
  hypnotic pattern:
    about: weaving colors hold the gaze while the caster keeps them up
    wizard: 2
    school: illusion
    casting_time: 2
    range: 30 yd
    area: {cube: 30}
    only: {not: undead}
    pool: 24
    effects:
      - status: fascinated
        save: spell
        grants:
          {mind: yes, no_act: yes, exposed: yes, ends_on: [hurt, source hurt, source falls, source acts]}
  improved phantasmal force:
    like: phantasmal force
    about: an illusion with small sounds, for as long as the caster attends to it
    wizard: 2
    casting_time: 2
  invisibility:
    about: unseen until it attacks
    wizard: 2
    school: illusion
    casting_time: 2
    range: touch
    helps: yes
    effects: [{status: invisible, grants: {ends_on: [attacking]}}]
  acid arrow:
    aliases: ["melf's acid arrow"]
    about: a bolt of acid that burns on for a round for every three levels
    wizard: 2
    school: conjuration
    casting_time: 2
    range: 180 yd
    attack: missile
    as_warrior: yes
    effects:
      - damage: 2d4
        type: acid
        status: drenched in acid
        rounds: 1 + level / 3
        from_next: yes
        each_round: [{damage: 2d4, type: acid}]
  mirror image:
    aliases: [mirror images]
    about: doubles of the caster, each gone at a blow
    wizard: 2
    school: illusion
    casting_time: 2
    helps: yes
    effects:
      - {status: mirrored, rounds: 3 * level, number: 1d4 + level / 3, at_most: 8,
         grants: {counts: images, visible: yes}}
  ray of enfeeblement:
    about: one creature's strength drains away
    wizard: 2
    school: enchantment
    casting_time: 2
    range: 10 + 5 * level yd
    effects:
      - {only: {is: classed}, status: enfeebled, save: spell, rounds: level, grants: {strength: 5}}
      - {only: {not: classed}, status: enfeebled, save: spell, rounds: level,
         grants: {hit: -2, damage_a_die: -1}}
  scare:
    about: lesser creatures shake with dread; only elves and priests may save
    wizard: 2
    school: enchantment
    casting_time: 2
    range: 30 + 10 * level yd
    area: {radius: 15}
    only: {not: [undead, extraplanar], hd_under: 6}
    effects:
      - status: trembling
        save: spell
        save_for: {is: [elf, half-elf, priest]}
        rounds: 1d4 + level
        grants: {hit: -1, damage: -1, save: -1, mind: yes}
  stinking cloud:
    about: a reek that leaves those in it unable to fight
    wizard: 2
    school: evocation
    casting_time: 2
    range: 30 yd
    area: {cube: 20}
    only: {is: living}
    lingers: level
    effects: [{status: retching, type: poison, save: death, rounds: 1d4+1, once_outside: yes}]
  strength:
    about: hours of added Strength, by a die that goes by class
    wizard: 2
    school: alteration
    casting_time: 1 turn
    range: touch
    helps: yes
    only: {is: person}
    effects:
      - {only: {is: warrior}, status: strengthened, number: 1d8, grants: &mighty {counts: strength}}
      - {only: {is: [priest, rogue], not: warrior}, status: strengthened, number: 1d6, grants: *mighty}
      - {only: {is: wizard, not: [warrior, priest, rogue]}, status: strengthened, number: 1d4,
         grants: *mighty}
      - {only: {not: classed}, status: strengthened, grants: {hit: 1, damage: 1}}
  hideous laughter:
    aliases: ["tasha's hideous laughter", "tasha's uncontrollable hideous laughter",
              uncontrollable hideous laughter]
    about: two rounds of helpless mirth, and weakness after; the dull are the easiest
    wizard: 2
    school: enchantment
    casting_time: 2
    range: 60 yd
    area: {cube: 30}
    affects: foes
    most: max(1, level / 3)
    only: {not: undead, int_from: 5}
    effects:
      - only: {int_under: 8}
        save: spell
        modifier: -6
        effects: &laughter
          - {status: laughing, rounds: 2, grants: {no_act: yes, exposed: yes}}
          - {status: weak with laughter, rounds: level, grants: {hit: -2, damage: -2}}
      - {only: {int_from: 8, int_under: 13}, save: spell, modifier: -4, effects: *laughter}
      - {only: {int_from: 13, int_under: 15}, save: spell, modifier: -2, effects: *laughter}
      - {only: {int_from: 15}, save: spell, effects: *laughter}
  web:
    about: sticky strands that hold fast and burn at once; Strength 13 breaks out in 5 rounds, and the mighty in one
    wizard: 2
    school: evocation
    casting_time: 2
    range: 5 * level yd
    area: {cube: 20}
    only: {not: incorporeal}
    lingers: 999
    effects:
      - only: {str_under: 13, size_under: H}
        status: webbed
        save: spell
        modifier: -2
        when_burned: &burning-web [{damage: 2d4, type: fire}]
      - only: {str_from: 13, str_under: 18, size_under: H}
        status: webbed
        save: spell
        modifier: -2
        grants: {rounds: 5}
        when_burned: *burning-web
      - only: [{str_from: 18}, {size_from: H}]
        status: webbed
        save: spell
        modifier: -2
        grants: {freed: yes}
        when_burned: *burning-web

  # Wizard, level 3

  blink:
    about: the caster flickers from spot to spot, and half the attacks come too late
    left: where it lands each round, 10 ft off by a d8
    wizard: 3
    school: alteration
    casting_time: 1
    helps: yes
    effects: [{status: blinking, rounds: level, grants: {miss_chance: 50, visible: yes}}]
  dispel magic:
    about: a roll against each spell on those in the area; it also spoils a casting
    wizard: 3
    school: abjuration
    priest: 3
    casting_time: 3
    range: 120 yd
    area: {cube: 30}
    effects: [{dispel: yes}]
    for_priests: {casting_time: 6, range: 60 yd}
  fireball:
    about: a burst of flame
    wizard: 3
    school: evocation
    casting_time: 3
    range: 10 + 10 * level yd
    area: {radius: 20}
    effects: [{damage: "min(level, 10)d6", type: fire, save: spell, saved: half}]
  flame arrow:
    about: a blazing bolt for every five levels
    wizard: 3
    school: conjuration
    casting_time: 3
    range: 30 + 10 * level yd
    missiles: max(1, level / 5)
    effects:
      - {damage: 1d6, type: piercing}
      - {damage: 4d6, type: fire, save: spell, saved: half}
  fly:
    about: flight at a move of 18
    wizard: 3
    school: alteration
    casting_time: 3
    range: touch
    helps: yes
    effects: [{status: flying, grants: {move: 18}}]
  haste:
    about: twice the attacks and twice the move, at the price of a year's aging
    wizard: 3
    school: alteration
    casting_time: 3
    range: 60 yd
    area: {cube: 40}
    affects: allies
    helps: yes
    most: level
    effects: [{status: hasted, rounds: 3 + level, ages: 1}]
  hold person:
    about: up to four persons stand rigid; the fewer, the harder the save
    wizard: 3
    school: enchantment
    priest: 2
    casting_time: 3
    range: 120 yd
    most: 4
    only: {is: person, not: undead}
    effects:
      - {status: held, rounds: 2 * level, save: spell, modifier: "min(0, 2 * targets - 5)",
         grants: {mind: yes}}
    for_priests:
      casting_time: 5
      effects:
        - {status: held, rounds: 2 * level, save: spell, modifier: "min(0, targets - 3)",
           grants: {mind: yes}}
  hold undead:
    about: a few undead stand rigid; the lowest sorts get no save
    wizard: 3
    school: necromancy
    casting_time: 5
    range: 60 ft
    most: 1d3
    pool: level
    only: {is: undead}
    effects:
      - status: held
        despite_immunity: yes
        save: spell
        save_for: {not: [skeleton, zombie, ghoul]}
        rounds: 1d4 + level
  lightning bolt:
    about: a stroke of lightning along a line
    wizard: 3
    school: evocation
    casting_time: 3
    range: 40 + 10 * level yd
    area: {line: 80, width: 5}
    effects: [{damage: "min(level, 10)d6", type: lightning, save: spell, saved: half}]
  minute meteors:
    aliases: ["melf's minute meteors"]
    about: a small globe of fire for each level, thrown up to five a round
    wizard: 3
    school: [alteration, evocation]
    casting_time: 3
    range: 70 + 10 * level yd
    missiles: min(5, level)
    times: level
    attack: missile
    hit: 2
    effects: [{damage: 1d4, type: fire}]
  monster summoning i:
    aliases: [monster summoning 1, monster summoning]
    about: a band of lesser monsters comes to fight for the caster
    wizard: 3
    school: conjuration
    casting_time: 3
    helps: yes
    effects:
      - {summon: [goblin, orc, kobold, hobgoblin, giant rat], number: 2d4, rounds: 2 + level}
  protection from evil 10 ft:
    aliases: ["protection from evil 10' radius", protection from evil 10 ft radius,
              protection from evil 10 foot radius, "protection from evil 10'"]
    about: the ward against evil, for all friends close to the caster
    wizard: 3
    school: abjuration
    priest: 4
    casting_time: 3
    area: {radius: 10}
    affects: allies
    helps: yes
    effects: [{status: warded against evil, rounds: 2 * level}]
    for_priests: {casting_time: 7, effects: [{status: warded against evil}]}
  protection from good 10 ft:
    aliases: ["protection from good 10' radius", protection from good 10 ft radius,
              protection from good 10 foot radius, "protection from good 10'"]
    about: the ward against good, for all friends close to the caster
    wizard: 3
    school: abjuration
    priest: 4
    casting_time: 3
    area: {radius: 10}
    affects: allies
    helps: yes
    effects: [{status: warded against good, rounds: 2 * level}]
    for_priests: {casting_time: 7, effects: [{status: warded against good}]}
  protection from normal missiles:
    aliases: [protection from missiles]
    about: arrows, bolts and thrown weapons do no harm unless they are magical
    wizard: 3
    school: abjuration
    casting_time: 3
    range: touch
    helps: yes
    effects:
      - {status: proof against missiles, grants: {immune: [missiles], softens_missiles: yes}}
  slow:
    about: half the attacks and half the move, with a hard save
    wizard: 3
    school: alteration
    casting_time: 3
    range: 90 + 10 * level yd
    area: {cube: 40}
    affects: foes
    most: level
    effects: [{status: slowed, save: spell, modifier: -4, rounds: 3 + level}]
  spectral force:
    like: phantasmal force
    about: an illusion with sound, smell and heat, for as long as the caster attends to it
    wizard: 3
    casting_time: 3
    range: 60 + level yd
    area: {cube: 40 + level}
  suggestion:
    about: one creature follows a course that is made to sound sensible
    left: what it does, if it understands the caster
    wizard: 3
    school: enchantment
    casting_time: 3
    range: 30 yd
    only: {not: undead}
    effects: [{status: persuaded, save: spell, grants: {mind: yes, secret: yes}}]
  vampiric touch:
    about: a touch that moves hit points from the victim to the caster
    wizard: 3
    school: necromancy
    casting_time: 3
    range: touch
    until_hit: yes
    only: {is: living}
    effects: [{damage: "max(1, min(6, level / 2))d6", type: magic, leech: yes}]

  # Wizard, level 4

  charm monster:
    about: a few small creatures, or one great one, take the caster for a friend
    wizard: 4
    school: enchantment
    casting_time: 4
    range: 60 yd
    area: {radius: 20}
    affects: foes
    only: {not: undead}
    pool: 2d4
    at_least_one: yes
    effects: [{status: charmed, save: spell, grants: {lasting: yes}}]
  confusion:
    about: a crowd wanders, stands or lashes out at random
    wizard: 4
    school: enchantment
    casting_time: 4
    range: 120 yd
    area: {cube: 60}
    most: 1d4 + level
    only: {not: undead}
    effects: [{status: confused, save: spell, modifier: -2, rounds: 2 + level}]
  dimension door:
    about: the caster steps up to 30 yards a level, and takes a round to recover
    left: where the caster arrives
    wizard: 4
    school: alteration
    casting_time: 1
    helps: yes
    effects: [{status: disoriented, rounds: 1, grants: {no_act: yes}}]
  enervation:
    about: a black bolt that takes a level for every four of the caster's, for some hours
    left: the hit points and spells of the lost levels; with none left it is helpless
    wizard: 4
    school: necromancy
    casting_time: 4
    range: 10 * level yd
    only: {is: living}
    effects:
      - status: enervated
        save: spell
        dodged: yes
        number: max(1, level / 4)
        grants: {counts: times, hit: -1, save: -1}
  black tentacles:
    aliases: ["evard's black tentacles"]
    about: rubbery arms rise from the ground, and crush whom they catch
    left: there are 1d4 + level, each AC 4 with a hit point a level; clear the status if one is cut
    wizard: 4
    school: conjuration
    casting_time: 1 round
    range: 30 yd
    area: {cube: 10 + level}
    lingers: 999
    effects:
      - save: spell
        saved: [{damage: 1d4, type: bludgeoning}]
        damage: 2d4
        type: bludgeoning
        status: in a tentacle
        grants: {no_move: yes, no_spells: yes, no_dexterity: yes}
        from_next: yes
        each_round: [{damage: 3d4, type: bludgeoning}]
  fear:
    about: a cone of terror from which all run
    wizard: 4
    school: illusion
    casting_time: 4
    area: {cone: 60, width: 30}
    only: {not: undead}
    effects: [{status: afraid, save: spell, rounds: level}]
  fire shield:
    aliases: [warm shield]
    about: warm flames that guard against cold, and give each blow back
    wizard: 4
    school: [alteration, evocation]
    casting_time: 4
    helps: yes
    effects:
      - status: wreathed in flame
        rounds: 2 + level
        when_struck: [{same_damage: yes, type: magic}]
        grants:
          {half: [cold], evades: [cold], doubled_unsaved: [fire], visible: yes,
           modifiers: [{save: 2, when: cold}]}
  chill shield:
    aliases: [fire shield chill]
    about: the fire shield's cold flames, which guard against fire and give each blow back
    wizard: 4
    school: [alteration, evocation]
    casting_time: 4
    helps: yes
    effects:
      - status: wreathed in cold flame
        rounds: 2 + level
        when_struck: [{same_damage: yes, type: magic}]
        grants:
          {half: [fire], evades: [fire], doubled_unsaved: [cold], visible: yes,
           modifiers: [{save: 2, when: fire}]}
  fumble:
    about: a group trips and drops things; one alone is useless throughout, or slowed on a save
    wizard: 4
    school: enchantment
    casting_time: 4
    range: 10 * level yd
    area: {cube: 30}
    effects:
      - only: {targets_under: 2}
        status: fumbling
        save: spell
        rounds: level
        grants: &clumsy {no_attacks: yes, no_spells: yes, half_move: yes}
        saved: [{status: slowed}]
      - only: {targets_from: 2}
        status: clumsy
        rounds: level
        grants: {ends_on: [moving]}
        effects: &trips [{status: fumbling, save: spell, against: fumble, rounds: 1, grants: *clumsy}]
        from_next: yes
        each_round: *trips
  ice storm:
    about: great hailstones, with no save
    wizard: 4
    school: evocation
    casting_time: 4
    range: 10 * level yd
    area: {radius: 20}
    effects: [{damage: 3d10, type: cold}]
  sleet storm:
    aliases: [ice storm sleet]
    about: the ice storm's driving sleet, which blinds and makes the ground slick
    wizard: 4
    school: evocation
    casting_time: 4
    range: 10 * level yd
    area: {radius: 40}
    lingers: level
    effects:
      - {status: in sleet, grants: {hit: -4, half_move: yes, ends_on: [leaving, area ends]}}
      - {status: prone, chance: 50}
  improved invisibility:
    about: unseen even while it attacks
    wizard: 4
    school: illusion
    casting_time: 4
    range: touch
    helps: yes
    effects: [{status: invisible, rounds: 4 + level, grants: {save: 4}}]
  minor globe of invulnerability:
    aliases: [minor globe]
    about: a fixed sphere that spells of the first three levels cannot enter
    wizard: 4
    school: abjuration
    casting_time: 4
    helps: yes
    effects: [{status: in a minor globe, rounds: level, grants: {stops_spells: 3, ends_on: [moving]}}]
  resilient sphere:
    aliases: ["otiluke's resilient sphere"]
    about: a globe of force that nothing enters or leaves
    wizard: 4
    school: [alteration, evocation]
    casting_time: 4
    range: 20 yd
    effects:
      - status: enclosed
        save: spell
        save_for: {side: foe}
        rounds: level
        grants: {sealed: yes, no_move: yes, no_attacks: yes}
  phantasmal killer:
    about: the victim's worst fear comes for it, and kills at a touch
    left: one Intelligence check, at -1 for every 4 levels, ends it; else it attacks each round as 4 HD, and a hit kills
    wizard: 4
    school: illusion
    casting_time: 4
    range: 5 * level yd
    only: {not: undead, int_from: 1}
    effects:
      - {status: haunted, rounds: level, grants: {mind: yes, ends_on: [falling, source falls]}}
  polymorph other:
    aliases: [polymorph others]
    about: one creature takes another shape for good
    left: system shock or death; the new shape's AC, move and attacks
    wizard: 4
    school: alteration
    casting_time: 4
    range: 5 * level yd
    effects: [{status: polymorphed, save: spell}]
  shout:
    about: a roar that hurts and deafens
    wizard: 4
    school: evocation
    casting_time: 1
    area: {cone: 30, width: 10}
    only: {lacks: silenced}
    effects: [{damage: 2d6, type: magic, save: spell, saved: half, status: deafened, rounds: 2d6}]
  stoneskin:
    aliases: [stone skin]
    about: weapons do no harm, for a number of attacks
    wizard: 4
    school: alteration
    casting_time: 1
    range: touch
    helps: yes
    effects: [{status: stone-skinned, number: 1d4 + level / 2, grants: {counts: skins}}]
  wall of fire:
    about: a sheet of flame that burns whoever passes, and undead doubly
    left: its hot side does 2d4 within 10 ft and 1d4 within 20 ft; it lasts on while the caster attends to it
    wizard: 4
    school: evocation
    casting_time: 4
    range: 60 yd
    area: {line: 20 * level, width: 5}
    lingers: level
    effects:
      - save: spell
        effects: &through-fire
          - {only: {not: undead}, damage: 2d6 + level, type: fire}
          - {only: {is: undead}, damage: 2 * (2d6 + level), type: fire}
    crossing: *through-fire
  wall of ice:
    about: a wall an inch thick for each level, which hurts whoever breaks through
    left: whom it shuts off; dropped as a sheet, it does what an ice storm does
    wizard: 4
    school: evocation
    casting_time: 4
    range: 10 * level yd
    area: {line: 10 * level, width: 5}
    lingers: 999
    crossing: [{damage: 2 * level, type: cold}]

  # Wizard, level 5

  chaos:
    about: confusion against which few may save
    wizard: 5
    school: enchantment
    casting_time: 5
    range: 5 * level yd
    area: {cube: 40}
    most: 1d4 + level
    only: {not: undead}
    effects:
      - status: confused
        rounds: level
        save: spell
        modifier: -2
        save_for: [{is: [fighter, enchanter]}, {int_under: 5}, {int_from: 21}, {hd_from: level + 1}]
  cloudkill:
    about: a poison fog that slays the weak outright, and sickens the strong
    wizard: 5
    school: evocation
    casting_time: 5
    range: 10 yd
    area: {cube: 30}
    only: {is: living}
    lingers: level
    effects:
      - {only: {hd_under: 4+1}, status: dead, type: poison}
      - {only: {hd_from: 4+1, hd_under: 5+2}, status: dead, type: poison, save: death, modifier: -4}
      - {only: {hd_from: 5+2, hd_under: 6+1}, status: dead, type: poison, save: death}
      - only: {hd_from: 6+1}
        damage: 1d10
        type: poison
        status: choking
        grants: {ends_on: [leaving, area ends]}
        from_next: yes
        each_round: [{damage: 1d10, type: poison}]
  cone of cold:
    about: a blast of frost that grows with the caster
    wizard: 5
    school: evocation
    casting_time: 5
    area: {cone: 5 * level, width: level}
    effects: [{damage: level * (1d4+1), type: cold, save: spell, saved: half}]
  domination:
    aliases: [dominate person]
    about: one person does as the caster wills
    wizard: 5
    school: enchantment
    casting_time: 5
    range: 10 * level yd
    only: {is: person, not: undead}
    effects: [{status: dominated, save: spell, modifier: -2}]
  feeblemind:
    about: a spellcaster is left with a small child's wits; wizards are the easiest
    wizard: 5
    school: enchantment
    casting_time: 5
    range: 10 * level yd
    only: {is: spellcaster, not: undead}
    effects:
      - {only: {is: priest, not: wizard}, status: feebleminded, save: spell, modifier: 1}
      - only: {is: wizard, not: [priest, warrior, rogue, elf, half-elf, gnome]}
        status: feebleminded
        save: spell
        modifier: -4
      - only: {is: wizard}
        effects:
          - only: {is: [priest, warrior, rogue, elf, half-elf, gnome]}
            status: feebleminded
            save: spell
            modifier: -2
      - {only: {not: [priest, wizard]}, status: feebleminded, save: spell, modifier: -2}
  hold monster:
    about: up to four creatures of any sort stand rigid; the fewer, the harder the save
    wizard: 5
    school: enchantment
    casting_time: 5
    range: 5 * level yd
    most: 4
    only: {not: undead}
    effects: [{status: held, rounds: level, save: spell, modifier: "min(0, 2 * targets - 5)"}]
  wall of force:
    about: an unseen barrier to blows, spells and breath; those named are shut in a dome of it
    left: as a flat wall, whom it keeps apart
    wizard: 5
    school: evocation
    casting_time: 5
    range: 30 yd
    most: level
    effects: [{status: walled off, grants: {sealed: yes, no_move: yes, permanent: yes}}]
  teleport:
    about: the caster vanishes to a place far away
    left: who goes along, and where they arrive; remove them from the fight
    wizard: 5
    school: alteration
    casting_time: 2
    helps: yes

  # Wizard, levels 6 to 9

  antimagic shell:
    aliases: [anti-magic shell]
    about: no magic, breath or gaze works on the caster, who can use none
    left: >-
      it also covers anyone within half a foot a level, and inside it running spells, worn items
      and weapons' pluses do not count
    wizard: 6
    school: abjuration
    casting_time: 1
    helps: yes
    effects:
      - status: sealed against magic
        grants: {stops_spells: 10, permanent: yes, keeps_off: [summoned, charmed]}
  chain lightning:
    about: a bolt that leaps from one target to the next, a die weaker each time
    wizard: 6
    school: evocation
    casting_time: 5
    range: 40 + 5 * level yd
    most: min(level, 12)
    effects: [{damage: "(min(level, 12) - place)d6", type: lightning, save: spell, saved: half}]
  death spell:
    about: the weakest in a crowd drop dead, with no save
    wizard: 6
    school: necromancy
    casting_time: 6
    range: 10 * level yd
    area: {cube: 30 + 3 * level}
    only: {is: living, not: [lycanthrope, extraplanar], hd_under: 8+4}
    pool: 4d20
    costs:
      - {hd_from: 0, cost: 1}
      - {hd_from: 2, cost: 2}
      - {hd_from: 4+1, cost: 10}
      - {hd_from: 6+4, cost: 20}
    effects: [{status: dead}]
  disintegrate:
    about: a green ray that leaves only dust
    left: what becomes of the victim's gear, or a 10 ft cube of matter in place of a creature
    wizard: 6
    school: alteration
    casting_time: 6
    range: 5 * level yd
    unmakes: yes
    effects: [{status: disintegrated, save: spell, effects: [{status: dead}]}]
  globe of invulnerability:
    about: a fixed sphere that spells of the first four levels cannot enter
    wizard: 6
    school: abjuration
    casting_time: 1 round
    helps: yes
    effects: [{status: in a globe, rounds: level, grants: {stops_spells: 4, ends_on: [moving]}}]
  flesh to stone:
    about: one creature becomes a statue
    wizard: 6
    school: alteration
    casting_time: 6
    range: 10 * level yd
    effects: [{status: petrified, save: spell, grants: {permanent: yes}}]
  stone to flesh:
    about: a statue that was a creature lives again, if it survives the shock
    wizard: 6
    school: alteration
    casting_time: 6
    range: 10 * level yd
    helps: yes
    only: {has: petrified}
    left: its system shock roll
    effects: [{ends: petrified}]
  delayed blast fireball:
    about: a fireball with a point more on each die
    left: a delay of up to 5 rounds, if the caster wants one
    wizard: 7
    school: evocation
    casting_time: 7
    range: 100 + 10 * level yd
    area: {radius: 20}
    effects: [{damage: "min(level, 10) * (1d6+1)", type: fire, save: spell, saved: half}]
  finger of death:
    about: one creature's heart stops, or it is badly hurt
    wizard: 7
    school: necromancy
    casting_time: 5
    range: 60 yd
    only: {is: living}
    effects: [{status: dead, save: spell, saved: [{damage: 2d8+1, type: magic}]}]
  power word stun:
    about: a word that stuns, the longer the fewer hit points the hearer has
    wizard: 7
    school: conjuration
    casting_time: 1
    range: 5 * level yd
    only: {hp_under: 91}
    effects:
      - {only: {hp_under: 31}, status: stunned, rounds: 4d4}
      - {only: {hp_from: 31, hp_under: 61}, status: stunned, rounds: 2d4}
      - {only: {hp_from: 61}, status: stunned, rounds: 1d4}
  power word blind:
    about: a word that blinds 100 hit points of creatures, the longer the fewer they have in all
    wizard: 8
    school: conjuration
    casting_time: 1
    range: 5 * level yd
    area: {radius: 15}
    pool: 100
    pool_of: hit points
    effects:
      - {only: {pool_under: 26}, status: sightless, grants: {lasting: yes}}
      - {only: {pool_from: 26, pool_under: 51}, status: sightless}
      - {only: {pool_from: 51}, status: sightless, rounds: 1d4+1}
  meteor swarm:
    about: four great spheres of fire whose bursts overlap
    left: this is one burst; add another wherever two overlap, and allow no save in a sphere's path
    wizard: 9
    school: evocation
    casting_time: 9
    range: 40 + 10 * level yd
    area: {radius: 25}
    effects: [{damage: 10d4, type: fire, save: spell, saved: half}]
  power word kill:
    about: a word that slays one of up to 60 hit points, or many of up to 10
    wizard: 9
    school: conjuration
    casting_time: 1
    range: 5 * (level / 2) yd
    area: {radius: 10}
    or_one: yes
    only: [{hp_under: 11}, {hp_under: 61, targets_under: 2}]
    pool: 120
    pool_of: hit points
    effects: [{status: dead}]

  # Priest, level 1

  bless:
    about: friends who are not yet in melee take heart
    priest: 1
    casting_time: 1 round
    range: 60 yd
    area: {cube: 50}
    affects: allies
    helps: yes
    only: {not: in melee}
    effects: [{status: blessed, rounds: 6}]
  curse:
    about: foes lose heart
    priest: 1
    casting_time: 1 round
    range: 60 yd
    area: {cube: 50}
    affects: foes
    effects: [{status: disheartened, rounds: 6, grants: {hit: -1, morale: -1}}]
  command:
    about: one word is obeyed for a round; only the clever or mighty may save
    left: what the word makes it do in place of its own action
    priest: 1
    casting_time: 1
    range: 30 yd
    only: {not: undead}
    effects:
      - status: obeying
        rounds: 1
        save: spell
        save_for: [{int_from: 13}, {hd_from: 6}]
        grants: {mind: yes, no_attacks: yes, no_spells: yes}
  cure light wounds:
    aliases: [clw, cure light]
    about: a touch that heals
    priest: 1
    casting_time: 5
    range: touch
    helps: yes
    only: &flesh {is: living, not: [extraplanar, incorporeal]}
    effects: [{heal: 1d8}]
  cause light wounds:
    about: a touch that wounds
    priest: 1
    casting_time: 5
    range: touch
    only: *flesh
    effects: [{damage: 1d8, type: magic}]
  entangle:
    about: plants hold fast all among them, and hinder even those who save
    priest: 1
    casting_time: 4
    range: 80 yd
    area: {cube: 40}
    only: *afoot
    lingers: 999
    effects:
      - status: ensnared
        save: spell
        grants: {no_move: yes, no_dexterity: yes}
        saved: [{status: hindered, grants: {move: 1, ends_on: [leaving]}}]
  faerie fire:
    aliases: [fairy fire]
    about: a pale glow that makes its bearers easy marks, even the invisible
    priest: 1
    casting_time: 4
    range: 80 yd
    area: {radius: 40}
    affects: foes
    most: level
    effects:
      - ends: invisible
        status: outlined
        rounds: 4 * level
        grants: {ac: -1, immune: [invisible], modifiers: [{ac: -1, when: dark}]}
  invisibility to undead:
    about: undead overlook the bearer until it attacks; only the greater ones may save
    priest: 1
    casting_time: 4
    range: touch
    helps: yes
    effects:
      - status: hidden from undead
        rounds: 6
        grants: {unnoticed_by: [undead], noticed_from: 5, ends_on: [attacking]}
  magical stone:
    aliases: [magic stone]
    about: three pebbles to throw, which hurt undead doubly
    priest: 1
    casting_time: 4
    helps: yes
    times: 3
    thereafter:
      range: 30 yd
      missiles: 3
      attack: missile
      magical: no
      effects:
        - {only: {not: undead}, damage: 1d4, type: bludgeoning, plus: 1}
        - {only: {is: undead}, damage: 2d4, type: bludgeoning, plus: 1}
  remove fear:
    about: courage against fear, and a new save for one who is running
    priest: 1
    casting_time: 1
    range: 10 yd
    helps: yes
    most: (level + 3) / 4
    effects:
      - {status: emboldened, grants: {modifiers: [{save: 4, when: fear}]}}
      - {only: {has: afraid}, save: spell, against: its fear, saved: [{ends: afraid}]}
  cause fear:
    about: one creature runs from the caster
    priest: 1
    casting_time: 1
    range: 10 yd
    only: {not: undead}
    effects: [{status: afraid, save: spell, rounds: 1d4}]
  sanctuary:
    about: foes must save to attack the bearer, until it attacks
    priest: 1
    casting_time: 4
    range: touch
    helps: yes
    effects:
      - {status: in sanctuary, rounds: 2 + level, grants: {unnoticed_by: [anyone], ends_on: [attacking]}}
  shillelagh:
    about: the caster's cudgel becomes a magic weapon, to use each round
    priest: 1
    casting_time: 2
    helps: yes
    again: 4 + level
    thereafter:
      range: touch
      hit: 1
      magical: no
      effects:
        - {only: {size_under: L}, damage: 2d4, type: bludgeoning, plus: 1}
        - {only: {size_from: L}, damage: 1d4+1, type: bludgeoning, plus: 1}

  # Priest, level 2

  aid:
    about: a blessing with hit points to spare
    priest: 2
    casting_time: 5
    range: touch
    helps: yes
    effects: [{status: aided, rounds: 1 + level, temp_hp: 1d8, grants: {hit: 1, save: 1}}]
  barkskin:
    aliases: [bark skin]
    about: skin as tough as bark, in place of armor
    priest: 2
    casting_time: 5
    range: touch
    helps: yes
    effects:
      - status: bark-skinned
        rounds: 4 + level
        grants: {modifiers: [{base_ac: 6 - level / 4, unstacked: yes}, {save: 1, when: mundane}]}
  chant:
    about: favor for friends and ill luck for foes, while the caster does nothing else
    priest: 2
    casting_time: 2 rounds
    area: {radius: 30}
    helps: yes
    effects:
      - only: {side: ally}
        status: heartened
        grants:
          hit: 1
          damage: 1
          save: 1
          ends_on: &chanting [source hurt, source falls, source acts, source moves, source silenced]
      - {only: {side: foe}, status: daunted, grants: {hit: -1, damage: -1, save: -1, ends_on: *chanting}}
  charm person or mammal:
    aliases: [charm mammal]
    about: one person or beast takes the caster for a trusted friend
    priest: 2
    casting_time: 5
    range: 80 yd
    only: {is: [person, mammal], not: undead}
    effects: [{status: charmed, save: spell, grants: {lasting: yes}}]
  flame blade:
    about: a sword of fire to use each round, fiercer against undead and what dreads fire
    left: a ward against fire counts as it does for any flame, and not as 2 points off
    priest: 2
    casting_time: 4
    helps: yes
    again: 4 + level / 2
    thereafter:
      range: touch
      only: [{not: [weapon-proof, under water]}, {is: undead, not: under water}]
      effects:
        - {only: {not: [undead, cold, flammable]}, damage: 1d4+4, type: fire}
        - {only: {is: [undead, cold, flammable]}, damage: 1d4+6, type: fire}
  heat metal:
    about: the iron on those named grows searing hot, and cools again
    priest: 2
    casting_time: 5
    range: 40 yd
    most: max(1, level / 2)
    effects:
      - status: in hot metal
        later:
          - {damage: 1d4, type: fire}
          - {damage: 2d4, type: fire}
          - {damage: 2d4, type: fire}
          - damage: 2d4
            type: fire
            effects: [{status: seared, save: spell, grants: {no_attacks: yes}}]
          - {damage: 1d4, type: fire}
  chill metal:
    about: the iron on those named grows freezing cold, and warms again
    priest: 2
    casting_time: 5
    range: 40 yd
    most: max(1, level / 2)
    effects:
      - status: in freezing metal
        later:
          - {damage: 1d2, type: cold}
          - {damage: 1d4, type: cold}
          - {damage: 1d4, type: cold}
          - {damage: 1d4, type: cold}
          - {damage: 1d2, type: cold}
  obscurement:
    about: a mist around the caster, in which nobody sees far
    priest: 2
    casting_time: 5
    area: {radius: 5 * level}
    helps: yes
    lingers: 4 * level
    effects: [{status: in fog}]
  produce flame:
    about: fire in the palm, to use as a missile each round
    priest: 2
    casting_time: 5
    helps: yes
    again: level
    thereafter: {range: 40 yd, attack: missile, effects: [{damage: 1d4+1, type: fire}]}
  resist fire:
    aliases: [resist fire/cold, resist fire/resist cold]
    about: fire does half, and is easier to save against
    priest: 2
    casting_time: 5
    range: touch
    helps: yes
    effects:
      - {status: resisting fire, rounds: level, grants: {half: [fire], modifiers: [{save: 3, when: fire}]}}
  resist cold:
    about: cold does half, and is easier to save against
    priest: 2
    casting_time: 5
    range: touch
    helps: yes
    effects:
      - {status: resisting cold, rounds: level, grants: {half: [cold], modifiers: [{save: 3, when: cold}]}}
  silence:
    aliases: ["silence 15' radius", silence 15 ft radius, silence 15ft, silence 15 foot radius,
              "silence 15'"]
    about: no sound and no spells until they move away; it follows a lone target who fails a save
    priest: 2
    casting_time: 5
    range: 120 yd
    area: {radius: 15}
    lingers: 2 * level
    effects:
      - only: {targets_under: 2}
        status: silenced
        save: spell
        rounds: 2 * level
        saved: &hushed [{status: silenced, grants: {ends_on: [leaving, area ends]}}]
      - {only: {targets_from: 2}, effects: *hushed}
    crossing: *hushed
  slow poison:
    about: a poison that has not yet acted is held off for an hour a level
    left: unless it is neutralized, it acts after an hour for each of the caster's levels
    priest: 2
    casting_time: 1
    range: touch
    helps: yes
    only: {has: poisoned}
    effects: [{ends: poisoned, status: poisoned, grants: {permanent: yes}}]
  spiritual hammer:
    about: a hammer of force that strikes from afar, to use each round
    priest: 2
    casting_time: 5
    range: 10 * level yd
    attack: missile
    hit: min(3, (level + 5) / 6)
    again: 3 + level
    concentration: yes
    resisted_once: yes
    effects:
      - only: {size_under: L}
        damage: 1d4 + 1 + min(3, (level + 5) / 6)
        type: bludgeoning
        plus: min(3, (level + 5) / 6)
      - only: {size_from: L}
        damage: 1d4 + min(3, (level + 5) / 6)
        type: bludgeoning
        plus: min(3, (level + 5) / 6)

  # Priest, level 3

  call lightning:
    about: a bolt from a stormy sky, out of doors
    priest: 3
    casting_time: 1 turn
    range: 360 yd
    area: {radius: 10}
    effects: [{damage: (2 + level)d8, type: lightning, save: spell, saved: half}]
  cause blindness:
    aliases: [cause blindness or deafness]
    about: a touch that blinds for good
    priest: 3
    casting_time: 1 round
    range: touch
    effects: [{status: struck blind, save: spell}]
  cause deafness:
    about: a touch that deafens for good
    priest: 3
    casting_time: 1 round
    range: touch
    effects: [{status: deafened, save: spell, grants: {lasting: yes}}]
  cure blindness or deafness:
    aliases: [cure blindness, cure deafness]
    about: a touch that gives back sight and hearing
    priest: 3
    casting_time: 1 round
    range: touch
    helps: yes
    effects: [{ends: [struck blind, sightless, half-blind, blinded, deafened]}]
  cure disease:
    about: a touch that ends a sickness
    priest: 3
    casting_time: 1 round
    range: touch
    helps: yes
    effects: [{ends: diseased}]
  magical vestment:
    aliases: [magic vestment]
    about: the caster's robe turns blows as mail does
    priest: 3
    casting_time: 1 round
    helps: yes
    effects:
      - status: vested
        rounds: 5 * level
        grants:
          ends_on: [falling]
          modifiers: [{base_ac: "max(1, 5 - max(0, level - 5) / 3)", unstacked: yes}]
  negative plane protection:
    about: one save against the next energy drain, which burns the drainer if it is made
    priest: 3
    casting_time: 1 round
    range: touch
    helps: yes
    effects: [{status: warded against drain, when_drained: [{damage: 2d6, type: holy}]}]
  prayer:
    about: favor for friends and ill luck for foes
    priest: 3
    casting_time: 6
    area: {radius: 60}
    helps: yes
    effects:
      - {only: {side: ally}, status: favored, rounds: level, grants: {hit: 1, damage: 1, save: 1}}
      - {only: {side: foe}, status: out of favor, rounds: level, grants: {hit: -1, damage: -1, save: -1}}
  protection from fire:
    about: it soaks up fire for the caster, and halves it for another
    priest: 3
    casting_time: 6
    range: touch
    helps: yes
    effects:
      - only: {side: self}
        status: warded against fire
        number: 12 * level
        grants: {counts: absorbed, absorbs: [fire]}
      - only: {side: other}
        status: warded against fire
        grants: {immune: [ordinary fire], half: [fire], modifiers: [{save: 4, when: fire}]}
  remove curse:
    about: a touch that lifts a curse
    priest: 3
    wizard: 4
    casting_time: 4
    range: touch
    helps: yes
    effects: [{ends: cursed}]
    for_priests: {casting_time: 6}
  bestow curse:
    about: a touch that lays one of three curses, for a turn a level
    left: with no penalty shown, one ability falls to 3 (two times in three), or it drops what it holds every other round
    priest: 3
    casting_time: 6
    range: touch
    effects:
      - save: spell
        one_of:
          - {chance: 50, status: cursed, grants: {permanent: yes}}
          - {chance: 25, status: cursed, grants: {permanent: yes, hit: -4, save: -4}}
          - {chance: 25, status: cursed, grants: {permanent: yes}}
  remove paralysis:
    about: it frees one for certain, or gives several a new save
    priest: 3
    casting_time: 6
    range: 10 * level yd
    helps: yes
    most: 4
    only: {has: &stuck [paralyzed, held, slowed]}
    effects:
      - {only: {targets_under: 2}, ends: *stuck}
      - only: {targets_from: 2}
        save: spell
        against: its paralysis
        modifier: max(2, 8 - 2 * targets)
        saved: [{ends: *stuck}]
  summon insects:
    about: a biting swarm that hampers one creature, and spoils its spells
    left: it takes only 2 a round if it does nothing but fend them off
    priest: 3
    casting_time: 1 round
    range: 30 yd
    effects:
      - status: swarmed
        rounds: level
        grants: {hit: -2, ac: -2, no_spells: yes, ends_on: [source falls, source hurt, source acts]}
        each_round: [{damage: 4}]

  # Priest, level 4

  cloak of bravery:
    about: a bonus against fear, the greater the fewer who share it
    priest: 4
    casting_time: 6
    range: touch
    helps: yes
    most: 4
    effects:
      - {status: brave, number: 5 - targets, grants: {counts: times, modifiers: [{save: 1, when: fear}]}}
  cloak of fear:
    about: the first foe to strike the bearer must save or run
    priest: 4
    casting_time: 6
    range: touch
    helps: yes
    effects:
      - status: cloaked in fear
        number: 1
        grants: {counts: struck}
        when_struck: [{only: {not: undead}, status: afraid, save: spell, rounds: 2d8}]
  cure serious wounds:
    aliases: [csw, cure serious]
    about: a touch that heals
    priest: 4
    casting_time: 7
    range: touch
    helps: yes
    only: *flesh
    effects: [{heal: 2d8+1}]
  cause serious wounds:
    about: a touch that wounds
    priest: 4
    casting_time: 7
    range: touch
    only: *flesh
    effects: [{damage: 2d8+1, type: magic}]
  free action:
    about: nothing holds, slows or entangles the bearer
    priest: 4
    casting_time: 7
    range: touch
    helps: yes
    effects:
      - ends: &bonds [webbed, slowed, held, paralyzed, ensnared, hindered]
        status: free to move
        grants: {immune: *bonds}
  neutralize poison:
    aliases: [neutralise poison]
    about: a touch that ends a poison, though it heals nothing
    priest: 4
    casting_time: 7
    range: touch
    helps: yes
    effects: [{ends: [poisoned, debilitated]}]
  poison:
    about: a touch that cripples at once, and kills in a turn
    priest: 4
    casting_time: 7
    range: touch
    only: {is: living}
    effects:
      - status: poisoned
        type: poison
        save: death
        rounds: 10
        grants: {no_act: yes}
        then: [{status: dead, type: poison}]

  # Priest, levels 5 to 7

  cure critical wounds:
    aliases: [ccw, cure critical]
    about: a touch that heals
    priest: 5
    casting_time: 8
    range: touch
    helps: yes
    only: *flesh
    effects: [{heal: 3d8+3}]
  cause critical wounds:
    about: a touch that wounds
    priest: 5
    casting_time: 8
    range: touch
    only: *flesh
    effects: [{damage: 3d8+3, type: magic}]
  dispel evil:
    about: summoned and otherworldly foes can hardly hit the caster, whose blow sends an evil one home
    priest: 5
    casting_time: 8
    helps: yes
    effects:
      - status: dispelling evil
        rounds: level
        grants: &abjuring {modifiers: [{ac: 7, against: [summoned, extraplanar]}]}
        on_hit:
          - only: {is: [summoned, extraplanar], not: good}
            effects: [{status: banished, save: spell}, {ends: dispelling evil, on_caster: yes}]
  dispel good:
    about: summoned and otherworldly foes can hardly hit the caster, whose blow sends a good one home
    priest: 5
    casting_time: 8
    helps: yes
    effects:
      - status: dispelling good
        rounds: level
        grants: *abjuring
        on_hit:
          - only: {is: [summoned, extraplanar], not: evil}
            effects: [{status: banished, save: spell}, {ends: dispelling good, on_caster: yes}]
  flame strike:
    about: a column of fire from above
    priest: 5
    casting_time: 8
    range: 60 yd
    area: {radius: 5}
    effects: [{damage: 6d8, type: fire, save: spell, saved: half}]
  insect plague:
    about: a vast swarm that stings, stops spells and routs the weak
    left: those under 5 Hit Dice check morale; nobody sees past 10 ft
    priest: 5
    casting_time: 1 turn
    range: 120 yd
    area: {radius: 90}
    lingers: 2 * level
    effects:
      - status: plagued
        grants: {no_spells: yes, ends_on: [area ends]}
        each_round: [{damage: 1}]
      - {only: {hd_under: 2+1, not: undead}, status: afraid, grants: {ends_on: [area ends]}}
  raise dead:
    about: a person who died within a day a level lives again, too weak to act
    left: its days in bed
    priest: 5
    casting_time: 1 round
    range: 30 yd
    helps: yes
    only: {is: person, not: [undead, disintegrated, elf], has: dead}
    effects: [{revive: yes, status: bedridden, grants: {no_act: yes, helpless: yes, permanent: yes}}]
  slay living:
    about: one person dies, or is badly hurt
    priest: 5
    casting_time: 1 round
    range: 30 yd
    only: {is: person, not: undead}
    effects: [{status: dead, save: death, saved: [{damage: 2d8+1, type: magic}]}]
  blade barrier:
    about: whirling blades that cut all who pass; those caught as it forms may leap clear
    priest: 6
    casting_time: 9
    range: 30 yd
    area: {cube: 20}
    lingers: 3 * level
    effects: [{damage: 8d8, type: slashing, save: spell}]
    crossing: [{damage: 8d8, type: slashing}]
  heal:
    about: a touch that ends all wounds, sickness, blindness and feeblemind
    priest: 6
    casting_time: 1 round
    range: touch
    helps: yes
    only: *flesh
    effects:
      - {heal_all: yes, ends: [diseased, struck blind, sightless, half-blind, blinded, feebleminded]}
  harm:
    about: a touch that leaves only a few hit points
    priest: 6
    casting_time: 1 round
    range: touch
    only: *flesh
    effects: [{leaves: 1d4, type: magic}]
  fire storm:
    about: a great field of roaring flame
    priest: 7
    casting_time: 1 round
    range: 160 yd
    area: {cube: 45 + 2 * level}
    effects: [{damage: 2d8 + level, type: fire, save: spell, saved: half}]
  holy word:
    about: a word that banishes fiends, and kills, holds, slows or deafens foes who are not good
    priest: 7
    casting_time: 1
    area: {radius: 30}
    affects: foes
    only: {not: good, lacks: [deafened, silenced]}
    effects:
      - {only: {is: extraplanar}, status: banished}
      - only: {not: extraplanar}
        effects: &word
          - {only: {hd_under: 4}, status: dead}
          - {only: {hd_from: 4, hd_under: 8}, status: paralyzed}
          - {only: {hd_from: 8, hd_under: 12}, status: slowed, rounds: 2d4}
          - {only: {hd_from: 12}, status: deafened, rounds: 1d4, grants: {hit: -2, miscast: 50}}
  unholy word:
    about: a word that banishes the heavenly, and kills, holds, slows or deafens foes who are not evil
    priest: 7
    casting_time: 1
    area: {radius: 30}
    affects: foes
    only: {not: evil, lacks: [deafened, silenced]}
    effects:
      - {only: {is: extraplanar}, status: banished}
      - {only: {not: extraplanar}, effects: *word}
  restoration:
    about: a touch that gives back a drained level, and ages both by two years
    priest: 7
    casting_time: 3 rounds
    range: touch
    helps: yes
    effects: [{drain: -1, ends: [feebleminded, enervated], ages: 2}, {on_caster: yes, ages: 2}]
  energy drain:
    about: a touch that takes a level
    priest: 7
    casting_time: 3 rounds
    range: touch
    only: {is: living}
    effects: [{drain: 1}]
