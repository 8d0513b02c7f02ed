pack: handbook
about: The older weapon and range tables; slow weapons keep half their rate on the move

switches:
  slow weapons move: on

weapons:
  long bow:
    speed: 8
    ammo:
      sheaf arrow: {range: 150/300/540}
  light crossbow: {size: S, damage: 1d4}
  heavy crossbow: {damage: 1d4+1, large: 1d6+1}
  sling:
    ammo:
      sling stone: {range: 120/240/480}
  staff sling: {rate: 2}

  harpoon:
    damage: 1d4+1
    large: 1d6+1
    range: 30/50/90
    traits: []
    two_handed: {damage: 2d4, large: 2d6}
  javelin: {size: L, damage: 1d4, two_handed: {damage: 1d6, large: 1d6}}
  stone javelin: {two_handed: {damage: 1d4+1, large: 1d6}}
  spear: {two_handed: {damage: 1d8+1}}
  long spear:
    damage: 1d8
    large: 1d8+1
    traits: [spear, extra long, receives charge, foot only]
    two_handed: {damage: 2d6, large: 3d6, traits: [set]}
  trident: {large: 3d4}
