name: The gate of Thranconia
rules: [thranconia]
range: 20 ft
notes: >
  The halberd outreaches the hobgoblins at first contact, the dagger is quicker than the great
  sword, and the mace and the quarrels are good against plate.

sides:
  Watch:
    - {name: Hild, class: fighter, level: 3, hp: 25, ac: 5, armor: chain mail, weapons: [halberd]}
    - {name: Osric, class: cleric, level: 3, hp: 17, ac: 3, armor: plate mail, weapons: [mace]}
    - {name: Pip, class: thief, level: 3, hp: 12, ac: 6, dex: 16, armor: leather, weapons: [dagger]}
    - name: Rath
      class: fighter
      level: 2
      hp: 16
      ac: 8
      armor: leather
      weapons: [{weapon: arbalest, count: 8}, short sword]
  Raiders:
    - {monster: hobgoblin, count: 3, ac: 5, armor: chain mail, weapons: [long sword]}
    - monster: hobgoblin
      name: Captain
      hd: 4
      ac: 3
      armor: plate mail
      shield: none
      leader: yes
      weapons: [two-handed sword]

commands:
  - melee Hild at Hobgoblin1
  - melee Osric at Captain
  - melee Pip at Captain
  - fire Rath at Hobgoblin3
  - melee Hobgoblin at Hild,Osric
  - melee Captain at Pip
