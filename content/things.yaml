# Objects that were not made for fighting: the weapon that each counts as, and its class.
# A class of 1 to 3 is taken from the attack roll and added to the speed factor.

things:
  # Tools
  adze: {melee: {weapon: hand axe, class: 3}}
  large adze: {melee: {weapon: battle axe, class: 3}}
  awl: {melee: {weapon: knife, class: 3}}
  woodcutting axe: {melee: {weapon: battle axe, class: 1}, aliases: [wood axe, woodsman's axe]}
  camp hatchet: {melee: {weapon: hand axe, class: 1}}
  bill hook: {melee: {weapon: hand axe, class: 2}}
  chisel: {melee: {weapon: knife, class: 3}}
  crowbar: {melee: {weapon: club, class: 2}, aliases: [pry bar]}
  gimlet: {melee: {weapon: knife, class: 3}}
  smith's hammer: {melee: {weapon: hammer, class: 2}}
  sledgehammer: {melee: {weapon: hammer, class: 2}}
  work maul: {melee: {weapon: hammer, class: 2}}
  splitting maul: {melee: {weapon: battle axe, class: 2}}
  small splitting maul: {melee: {weapon: hand axe, class: 2}}
  wooden mallet: {melee: {weapon: club, class: 2}, aliases: [mallet]}
  mattock: {melee: {weapon: footman's pick, class: 2}}
  pickaxe: {melee: {weapon: footman's pick, class: 2}, aliases: [miner's pick]}
  machete: {melee: {weapon: short sword, class: 1}}
  scissors: {melee: {weapon: knife, class: 3}, aliases: [shears]}
  razor: {melee: {weapon: knife, class: 2}}
  whetstone: {thrown: {weapon: medium rock, class: 1}}
  large whetstone: {thrown: {weapon: large rock, class: 1}}

  # On the farm
  threshing flail: {melee: {weapon: horseman's flail, class: 2}}
  hay hook: {melee: {weapon: war sickle, class: 2}, aliases: [bag hook]}
  hoe: {melee: {weapon: quarterstaff, class: 3}, aliases: [garden hoe]}
  pitchfork:
    {melee: {weapon: military fork, class: 2}, aliases: [metal pitchfork, metal-tined pitchfork]}
  wooden pitchfork:
    {melee: {weapon: military fork, class: 3}, material: thin wood, aliases: [wood-tined pitchfork]}
  scythe: {melee: {weapon: fauchard, class: 3}}
  sickle: {melee: {weapon: war sickle, class: 1}}
  shovel: {melee: {weapon: quarterstaff, class: 2}, aliases: [spade]}
  spading fork: {melee: {weapon: trident, class: 3}}
  sharp stake: {melee: {weapon: spear, class: 2}, material: thick wood, aliases: [stake]}
  fencepost: {melee: {weapon: lumber, class: 2}}
  cart wheel: {melee: {weapon: large framework, class: 3}}
  ladder: {melee: {weapon: large framework, class: 2}, material: thick wood}
  plank: {melee: {weapon: lumber, class: 3}, material: thin wood, aliases: [board, 1x6]}
  beam: {melee: {weapon: lumber, class: 3}, aliases: [4x4]}

  # By the water
  boat hook: {melee: {weapon: hook fauchard, class: 1}}
  heavy fish hook: {melee: {weapon: war sickle, class: 3}, aliases: [fish hook]}
  fishing trident: {melee: {weapon: trident, class: 1}}
  grapnel: {melee: {weapon: war sickle, class: 3}}
  oar: {melee: {weapon: quarterstaff, class: 2}, material: thick wood}
  paddle: {melee: {weapon: club, class: 2}, material: thin wood}

  # In the tavern and the kitchen
  small chair: {melee: {weapon: small framework, class: 2}, material: thin wood, aliases: [chair]}
  large chair:
    {melee: {weapon: large framework, class: 2}, material: thick wood, aliases: [armchair]}
  stool:
    {melee: {weapon: small framework, class: 2}, material: thick wood,
     aliases: [three-legged stool, 3-legged stool, bar stool]}
  bench: {melee: {weapon: lumber, class: 3}, material: thick wood}
  nightstand: {melee: {weapon: small framework, class: 3}, material: thin wood}
  brazier: {melee: {weapon: small framework, class: 1}}
  table leg: {melee: {weapon: club, class: 2}, aliases: [chair leg]}
  firewood: {melee: {weapon: club, class: 2}, thrown: {weapon: medium rock, class: 3}}
  heavy firewood:
    {melee: {weapon: club, class: 2}, thrown: {weapon: large rock, class: 3}, aliases: [log]}
  unlit torch: {melee: {weapon: club, class: 3}, material: thin wood}
  broken bottle: {melee: {weapon: knife, class: 1}, material: glass}
  small bottle: {thrown: {weapon: small rock, class: 1}, material: glass}
  wine bottle: {thrown: {weapon: medium rock, class: 1}, material: glass}
  cleaver: {melee: {weapon: hand axe, class: 2}, aliases: [meat cleaver]}
  butcher's knife: {melee: {weapon: dagger, class: 1}, aliases: [butcher knife]}
  carving knife: {melee: {weapon: knife, class: 1}}
  paring knife: {melee: {weapon: knife, class: 1}}
  goblet: {thrown: {weapon: medium rock, class: 2}, aliases: [tankard, metal goblet]}
  ceramic goblet: {thrown: {weapon: medium rock, class: 2}, material: pottery, aliases: [mug]}
  plate: {thrown: {weapon: medium rock, class: 3}, material: pottery}
  saucepan: {thrown: {weapon: medium rock, class: 2}}
  skillet: {thrown: {weapon: medium rock, class: 1}, aliases: [frying pan]}
  kettle: {thrown: {weapon: very large rock, class: 2}, aliases: [small kettle]}
  chamberpot: {thrown: {weapon: medium rock, class: 2}, material: pottery}
  terracotta lamp: {thrown: {weapon: medium rock, class: 2}, material: pottery, aliases: [lamp]}
  unlit lantern: {thrown: {weapon: medium rock, class: 2}}
  metal mirror: {thrown: {weapon: medium rock, class: 1}, aliases: [mirror, large metal mirror]}
  figurine: {melee: {weapon: club, class: 2}, aliases: [statuette]}
  iron box: {thrown: {weapon: medium rock, class: 2}, aliases: [small iron box]}
  heavy iron box: {thrown: {weapon: large rock, class: 2}}
  very heavy iron box: {thrown: {weapon: very large rock, class: 2}}
  wooden box:
    {thrown: {weapon: medium rock, class: 3}, material: thin wood, aliases: [small wooden box]}
  heavy wooden box: {thrown: {weapon: large rock, class: 3}, material: thick wood}

  # In the street and the dungeon
  metal bar: {melee: {weapon: club, class: 2}, aliases: [iron bar]}
  long metal bar: {melee: {weapon: quarterstaff, class: 2}, aliases: [long iron bar]}
  chain: {melee: {weapon: horseman's flail, class: 2}}
  shackles: {melee: {weapon: horseman's flail, class: 3}, aliases: [manacles, metal shackles]}
  pikestaff: {melee: {weapon: quarterstaff, class: 1}}
  pikestaff point: {melee: {weapon: spear, class: 2}}
  walking stick:
    {melee: {weapon: club, class: 1}, material: thick wood, aliases: [stout walking stick, stout stick]}
  scroll case: {melee: {weapon: club, class: 3}, material: bone, aliases: [bone scroll case]}
  thighbone: {melee: {weapon: club, class: 2}, material: bone}
  skull: {thrown: {weapon: medium rock, class: 3}, material: bone, aliases: [human skull]}
  brick: {thrown: {weapon: large rock, class: 1}}
  cobblestone: {thrown: {weapon: medium rock, class: 1}}
  large cobblestone: {thrown: {weapon: large rock, class: 1}}
  ceremonial sword: {melee: {weapon: long sword, class: 1}, aliases: [ceremonial weapon]}
  ceremonial dagger: {melee: {weapon: dagger, class: 1}}
  ceremonial axe: {melee: {weapon: battle axe, class: 1}}
  ceremonial mace: {melee: {weapon: footman's mace, class: 1}}
  ceremonial spear: {melee: {weapon: spear, class: 1}}

  # Stones, by how well they were chosen
  chosen stone: {thrown: {weapon: medium rock, class: 1}}
  hasty stone: {thrown: {weapon: medium rock, class: 2}}
  snatched stone: {thrown: {weapon: medium rock, class: 3}}
