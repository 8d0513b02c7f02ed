# The fields are in docs/writing-magic.md. A scroll of any spell needs no entry.

items:
  potion of healing:
    aliases: [healing potion]
    about: a draught that closes wounds
    kind: potion
    helps: yes
    effects: [{heal: 2d4+2}]
  potion of extra-healing:
    aliases: [extra-healing potion]
    about: a strong healing draught, drunk whole
    kind: potion
    helps: yes
    effects: [{heal: 3d8+3}]
  potion of heroism:
    about: a warrior under 10th level fights as one of more levels
    kind: potion
    helps: yes
    only: [{is: warrior, hd_under: 10}, {not: classed, hd_under: 1}]
    effects:
      - {only: {hd_under: 1}, status: heroic, temp_hp: 4d10, grants: {hit: 3, save: 3}}
      - {only: {hd_from: 1, hd_under: 4}, status: heroic, temp_hp: 3d10+1, grants: {hit: 3, save: 2}}
      - {only: {hd_from: 4, hd_under: 7}, status: heroic, temp_hp: 2d10+2, grants: {hit: 2, save: 1}}
      - {only: {hd_from: 7}, status: heroic, temp_hp: 1d10+3, grants: {hit: 1, save: 1}}
  potion of invulnerability:
    about: ordinary weapons cannot hurt the warrior who drinks it
    kind: potion
    helps: yes
    only: {is: warrior}
    effects: [{status: invulnerable, rounds: 5d4, grants: {ac: 2, save: 2, immune: [nonmagical]}}]
  potion of fire resistance:
    about: each die of a fire does 2 less, and it is easier to save against
    kind: potion
    helps: yes
    effects:
      - status: fire-resistant
        grants:
          {immune: [ordinary fire], softens: [fire], softens_by: 2, modifiers: [{save: 4, when: fire}]}
  potion of speed:
    aliases: [potion of haste]
    about: twice the attacks and twice the move, at the price of a year's aging
    kind: potion
    helps: yes
    effects: [{status: hasted, rounds: 5d4, ages: 1}]
  potion of hill giant strength:
    aliases: [potion of giant strength]
    about: a warrior strikes with a giant's strength
    kind: potion
    helps: yes
    only: {is: warrior}
    effects: [{status: giant-strong, grants: {strength_damage: 7}}]
  potion of stone giant strength:
    like: potion of hill giant strength
    effects: [{status: giant-strong, grants: {strength_damage: 8}}]
  potion of frost giant strength:
    like: potion of hill giant strength
    effects: [{status: giant-strong, grants: {strength_damage: 9}}]
  potion of fire giant strength:
    like: potion of hill giant strength
    effects: [{status: giant-strong, grants: {strength_damage: 10}}]
  potion of cloud giant strength:
    like: potion of hill giant strength
    effects: [{status: giant-strong, grants: {strength_damage: 11}}]
  potion of storm giant strength:
    like: potion of hill giant strength
    effects: [{status: giant-strong, grants: {strength_damage: 12}}]
  potion of flying:
    about: flight at a move of 18
    kind: potion
    helps: yes
    effects: [{status: flying, grants: {move: 18}}]
  potion of invisibility:
    about: unseen until it attacks
    kind: potion
    helps: yes
    effects: [{status: invisible, grants: {ends_on: [attacking]}}]
  potion of gaseous form:
    about: the drinker drifts as a mist that only fire and lightning hurt
    kind: potion
    helps: yes
    effects:
      - status: gaseous
        grants:
          move: 3
          no_attacks: yes
          no_spells: yes
          visible: yes
          immune: [bludgeoning, piercing, slashing, cold, acid, poison, magic]
  elixir of health:
    about: it ends poison, sickness, blindness, deafness and feeblemind
    kind: potion
    helps: yes
    effects:
      - ends: [poisoned, debilitated, diseased, struck blind, half-blind, deafened, feebleminded]

  wand of magic missiles:
    aliases: [wand of magic missile]
    about: one dart of force for a charge; any but a wizard must roll to hit
    kind: wand
    casts: magic missile
    missiles: 1
    attack: missile
    sure_for: [wizard]
    other_uses: [wand of two magic missiles]
  wand of two magic missiles:
    like: wand of magic missiles
    about: two darts of force for two charges
    missiles: 2
    charges: 2
    other_uses: []
  wand of fire:
    about: a fireball for two charges
    kind: wand
    casts: fireball
    charges: 2
    range: 160 ft
    effects: [{damage: 6d6, ones_as_twos: yes, type: fire, save: wand, saved: half}]
    other_uses: [wand of fire fan, wand of fire wall]
  wand of fire fan:
    about: a fan of flame for one charge
    kind: wand
    area: {cone: 12, width: 10}
    effects: [{damage: 6, type: fire}]
  wand of fire wall:
    about: a wall of fire for two charges
    kind: wand
    casts: wall of fire
    charges: 2
  wand of frost:
    aliases: [wand of cold]
    about: a cone of cold for two charges
    kind: wand
    casts: cone of cold
    charges: 2
    area: {cone: 60, width: 20}
    effects: [{damage: 6d6, ones_as_twos: yes, type: cold, save: wand, saved: half}]
    other_uses: [wand of frost storm, wand of frost wall]
  wand of frost storm:
    about: an ice storm for one charge
    kind: wand
    casts: ice storm
    range: 60 ft
  wand of frost wall:
    about: a wall of ice for one charge
    kind: wand
    casts: wall of ice
  wand of lightning:
    aliases: [wand of lightning bolts]
    about: a lightning bolt for two charges
    kind: wand
    casts: lightning bolt
    charges: 2
    effects: [{damage: 6d6, ones_as_twos: yes, type: lightning, save: wand, saved: half}]
    other_uses: [wand of lightning shock]
  wand of lightning shock:
    about: a shocking touch for one charge
    left: metal armor counts as AC 10 against it
    kind: wand
    range: touch
    effects: [{damage: 1d10, type: lightning}]
  wand of fear:
    about: a cone of terror from which all run
    kind: wand
    casts: fear
    area: {cone: 60, width: 20}
    effects: [{status: afraid, save: wand, rounds: 6}]
  wand of paralyzation:
    aliases: [wand of paralysis, wand of paralysation]
    about: a ray that holds one creature rigid
    kind: wand
    range: 60 ft
    effects: [{status: held, save: wand, rounds: 5d4}]
  wand of illumination:
    about: a sunburst for three charges, which burns undead and dazzles all
    kind: wand
    charges: 3
    range: 120 yd
    area: {radius: 20}
    effects:
      - {only: {is: undead}, damage: 6d6, type: magic}
      - {status: sightless, save: wand, rounds: 1}

  staff of curing:
    about: a touch that heals, for one charge
    kind: wand
    level: 8
    range: touch
    helps: yes
    only: {is: living}
    effects: [{heal: 3d6+3}]
  javelin of lightning:
    about: thrown, it becomes a bolt of lightning and is gone
    kind: other
    range: 90 ft
    area: {line: 30, width: 5}
    effects: [{damage: 20, type: lightning, save: spell, saved: half}]
  dust of disappearance:
    about: unseen even while it attacks
    kind: other
    range: touch
    helps: yes
    effects: [{status: invisible}]

  ring of protection:
    about: its plus counts for saves; the sheet's AC already has it
    in_ac: yes
    always: {save: 1}
  cloak of protection:
    about: its plus counts for saves; the sheet's AC already has it
    in_ac: yes
    always: {save: 1}
  stone of good luck:
    aliases: [luckstone]
    about: a point on every save
    always: {save: 1}
  cloak of displacement:
    about: 2 on saves; the sheet's AC already has its 2
    always: {save: 2}
  ring of fire resistance:
    about: each die of a fire does 2 less, and it is easier to save against
    always:
      {immune: [ordinary fire], softens: [fire], softens_by: 2, modifiers: [{save: 4, when: fire}]}
  ring of warmth:
    about: each die of cold does 1 less, and it is easier to save against
    always: {softens: [cold], modifiers: [{save: 2, when: cold}]}
  ring of free action:
    about: nothing holds, slows or entangles the wearer
    always: {immune: [webbed, slowed, held, paralyzed, ensnared, hindered]}
  ring of invisibility:
    about: unseen until it attacks, as often as the wearer likes
    kind: other
    charges: 0
    helps: yes
    effects: [{status: invisible, grants: {ends_on: [attacking]}}]
  brooch of shielding:
    about: magic missiles do the wearer no harm
    always: {immune: [magic missile]}
  gauntlets of ogre power:
    about: Strength 18/00
    always: {strength: 18/00}
  girdle of hill giant strength:
    aliases: [girdle of giant strength]
    about: Strength 19
    always: {strength: 19}
  girdle of stone giant strength: {about: Strength 20, always: {strength: 20}}
  girdle of frost giant strength: {about: Strength 21, always: {strength: 21}}
  girdle of fire giant strength: {about: Strength 22, always: {strength: 22}}
  girdle of cloud giant strength: {about: Strength 23, always: {strength: 23}}
  girdle of storm giant strength: {about: Strength 24, always: {strength: 24}}
