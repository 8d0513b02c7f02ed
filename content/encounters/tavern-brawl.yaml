name: Brawl at the Leaky Tankard
range: 5 ft
indoors: yes
notes: >
  Swords were left at the door. Anyone can grab a stool, a bottle, the soup or the salt: name it
  after `with`.

sides:
  Party:
    - {name: Tarn, class: fighter, level: 3, hp: 24, str: 17}
    - {name: Pip, race: halfling, class: thief, level: 3, hp: 12, ac: 8, dex: 16}
    - {name: Osric, class: cleric, level: 3, hp: 17}
  Toughs:
    - {monster: bandit, name: Tough, count: 3, ac: 8, armor: leather, weapons: [table leg, bottle]}
    - {name: Cook, hp: 6, weapons: [cleaver, boiling soup]}

commands:
  - melee Tarn at Tough1 with "small chair"
  - throw Pip at Tough2 with salt
  - melee Osric at Tough3 with bottle
  - melee Tough at Tarn,Pip,Osric
  - throw Cook at Tarn with "boiling soup" medium
