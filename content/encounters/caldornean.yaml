name: The Caldornean toll bridge
rules: [caldornean]
range: 100 yd
notes: >
  Bows hit hard and reach far here. Ysolde casts in chain mail, so her spells may fail, and the
  bandits' bucklers stop no arrows.

sides:
  Wardens:
    - name: Aldric
      class: fighter
      level: 7
      hp: 48
      ac: 5
      str: 16
      armor: chain mail
      weapons: [{weapon: long bow, skill: specialist, count: 24}, claymore]
    - name: Berta
      class: fighter
      level: 7
      hp: 52
      ac: 4
      str: 18/60
      armor: splint mail
      weapons:
        - {weapon: heavy crossbow, skill: specialist, count: 12}
        - {weapon: short spear, count: 3}
    - name: Ysolde
      class: mage
      level: 5
      hp: 14
      ac: 5
      int: 16
      dex: 11
      armor: chain mail
      weapons: [quarterstaff]
      spells: {magic missile: 1, fireball: 3}
  Brigands:
    - monster: bandit
      count: 8
      ac: 6
      armor: boiled leather
      shield: buckler
      weapons: [{weapon: short bow, count: 12}, short sword]
    - {monster: troll}

commands:
  - fire Aldric at Bandit1
  - fire Berta at Troll
  - cast Ysolde fireball
  - fire Bandit at Aldric,Berta
  - advance Troll
