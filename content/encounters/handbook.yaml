name: Running fight on the moor
rules: [handbook]
range: 300 ft
notes: >
  Rath shoots as he walks, so his heavy crossbow fires once in four rounds. Keep giving him
  half-move to see it. The long bow is slow here, and the staff sling shoots twice.

sides:
  Party:
    - name: Rath
      class: fighter
      level: 4
      hp: 30
      ac: 5
      weapons: [{weapon: heavy crossbow, count: 10}, {weapon: spear, hands: 2}]
    - name: Kanali
      race: elf
      class: ranger
      level: 3
      hp: 20
      ac: 6
      weapons: [{weapon: long bow, ammo: sheaf arrow, count: 18}, long sword]
    - {name: Osric, class: cleric, level: 3, hp: 17, ac: 5, weapons: [staff sling, mace]}
  Pursuers:
    - {monster: hobgoblin, count: 4, weapons: [{weapon: javelin, count: 2}, long sword]}
    - {monster: wolf, count: 2}

commands:
  - fire Rath at Hobgoblin1 half-move
  - fire Kanali at Wolf
  - fire Osric at Hobgoblin2
  - advance Pursuers
