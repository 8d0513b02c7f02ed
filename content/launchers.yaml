# Bows, crossbows, slings, blowguns and firearms. The first ammunition listed is the default.
# Ranges and minimums are in feet.

weapons:
  long bow:
    kind: bow
    family: bow
    size: L
    speed: 7
    rate: 2
    minimum: 10
    point_blank: 30
    traits: [two hands, not mounted]
    ammo:
      flight arrow: {type: P, damage: 1d6, knockdown: d6, range: 210/420/630}
      sheaf arrow: {type: P, damage: 1d8, knockdown: d6, range: 150/300/510}
      pile arrow: {type: P, damage: 1d6, knockdown: d6, range: 150/300/510}
      stone arrow: {type: P, damage: 1d4, knockdown: d6, range: 210/420/630, traits: [brittle]}
      incendiary arrow:
        {type: P, damage: 1d6, knockdown: d6, range: 210/420/630,
         effect: &alight {damage: 1, type: fire, save: death}}
  composite long bow:
    aliases: [comp long bow, long composite bow]
    kind: bow
    family: bow
    size: L
    speed: 7
    rate: 2
    minimum: 10
    point_blank: 30
    traits: [two hands, not mounted]
    ammo:
      flight arrow: {type: P, damage: 1d6, knockdown: d6, range: 180/360/630}
      sheaf arrow: {type: P, damage: 1d8, knockdown: d6, range: 120/240/510}
      pile arrow: {type: P, damage: 1d6, knockdown: d6, range: 120/240/510}
      stone arrow: {type: P, damage: 1d4, knockdown: d6, range: 180/360/630, traits: [brittle]}
      incendiary arrow: {type: P, damage: 1d6, knockdown: d6, range: 180/360/630, effect: *alight}
  short bow:
    aliases: [bow]
    kind: bow
    family: bow
    speed: 7
    rate: 2
    minimum: 10
    point_blank: 30
    traits: [two hands]
    ammo:
      flight arrow: {type: P, damage: 1d6, knockdown: d6, range: 150/300/450}
      stone arrow: {type: P, damage: 1d4, knockdown: d6, range: 150/300/450, traits: [brittle]}
      incendiary arrow: {type: P, damage: 1d6, knockdown: d6, range: 150/300/450, effect: *alight}
  composite short bow:
    aliases: [composite bow, comp short bow, short composite bow]
    kind: bow
    family: bow
    speed: 6
    rate: 2
    minimum: 10
    point_blank: 30
    traits: [two hands]
    ammo:
      flight arrow: {type: P, damage: 1d6, knockdown: d6, range: 150/300/540}
      stone arrow: {type: P, damage: 1d4, knockdown: d6, range: 150/300/540, traits: [brittle]}
      incendiary arrow: {type: P, damage: 1d6, knockdown: d6, range: 150/300/540, effect: *alight}

  hand crossbow:
    kind: crossbow
    family: hand crossbow
    size: S
    speed: 5
    minimum: 1
    point_blank: 60
    ammo:
      hand quarrel: {type: P, damage: 1d3, large: 1d2, knockdown: d4, range: 60/120/180}
  light crossbow:
    aliases: [crossbow, lt crossbow]
    kind: crossbow
    family: light crossbow
    speed: 7
    minimum: 1
    point_blank: 60
    traits: [two hands]
    ammo:
      light quarrel: {type: P, damage: 1d6+1, large: 1d8+1, knockdown: d6, range: 180/360/540}
  heavy crossbow:
    aliases: [hvy crossbow]
    kind: crossbow
    family: heavy crossbow
    speed: 10
    rate: 1/2
    minimum: 1
    point_blank: 60
    traits: [two hands, heavy, not mounted]
    ammo:
      heavy quarrel: {type: P, damage: 1d8+1, large: 1d10+1, knockdown: d6, range: 240/480/720}
  repeating crossbow:
    aliases: [cho-ku-no]
    kind: crossbow
    family: repeating crossbow
    speed: 6
    rate: 2
    minimum: 1
    point_blank: 60
    traits: [two hands]
    ammo:
      light quarrel: {type: P, damage: 1d6+1, large: 1d8+1, knockdown: d6, range: 150/300/450}
  pellet bow:
    aliases: [stonebow]
    kind: crossbow
    family: stonebow
    speed: 7
    minimum: 1
    point_blank: 60
    traits: [two hands]
    ammo:
      pellet: {type: B, damage: 1d4, knockdown: d4, range: 120/240/360}

  sling:
    kind: sling
    family: sling
    size: S
    speed: 6
    minimum: 5
    ammo:
      sling bullet: {type: B, damage: 1d4+1, large: 1d6+1, knockdown: d4, range: 150/300/600}
      sling stone: {type: B, damage: 1d4, knockdown: d4, range: 120/240/360}
  staff sling:
    aliases: [fustibalus]
    kind: sling
    family: staff sling
    speed: 11
    minimum: 90
    traits: [two hands, not mounted]
    ammo:
      stone: {type: B, damage: 1d4+1, large: 1d6+1, knockdown: d6, range: 0/180/270}
      bullet: {type: B, damage: 1d4+1, large: 1d6+1, knockdown: d6, range: 0/180/270}
      stinkpot:
        type: B
        damage: 1d3
        knockdown: d6
        range: 0/180/270
        burst: {area: 20, lingers: 1d3+1, lingers_indoors: 1d6+1}
        effect: {status: retching, saved: nauseated, save: death, rounds: 1d4}

  blowgun:
    aliases: [blowpipe]
    kind: blowgun
    family: blowgun
    size: L
    speed: 5
    rate: 2
    minimum: 3
    traits: [two hands]
    ammo:
      barbed dart: {type: P, damage: 1d3, large: 1d2, knockdown: d4, range: 30/60/90}
      needle: {type: P, damage: 1, range: 30/60/90}

  # `misfire` is the highest natural roll that fails, dry and wet.
  hand match arquebus:
    {aliases: [arquebus], kind: firearm, type: P, speed: 15, rate: 1/3, range: 150/450/630,
     range_modifiers: [0, -4, -10], damage: 1d10, knockdown: d8, misfire: [5, 10],
     traits: [two hands, exploding]}
  matchlock musket:
    {kind: firearm, size: L, type: P, speed: 12, rate: 1/2, range: 180/360/1080,
     damage: 1d12, knockdown: d8, misfire: [3, 6], traits: [two hands, exploding, pierces armor]}
  snaplock musket:
    {kind: firearm, type: P, speed: 9, rate: 1/2, range: 210/390/1170,
     damage: 1d12, knockdown: d8, misfire: [2, 2], traits: [two hands, exploding, pierces armor]}
  flintlock musket:
    {aliases: [musket], kind: firearm, type: P, speed: 9, rate: 1/2, range: 225/450/1200,
     damage: 1d12, knockdown: d8, misfire: [1, 1], traits: [two hands, exploding, pierces armor]}
  flintlock belt pistol:
    {aliases: [pistol, belt pistol, flintlock pistol], kind: firearm, size: S, type: P, speed: 7,
     rate: 1/2, range: 60/120/180, damage: 1d8, knockdown: d8, misfire: [1, 1],
     traits: [exploding, pierces armor]}
  blunderbuss:
    {kind: firearm, type: P, speed: 10, rate: 1/3, range: 45/90/180,
     damage: 1d8, knockdown: d12, misfire: [1, 1], traits: [two hands, scattershot, pierces armor]}
