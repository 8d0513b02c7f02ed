name: Percentile skirmish at the barrow
rules: [percentile]
range: 90 ft
notes: >
  Roll d100 at or under the chance; the further under, the more damage. The characters have their
  own attack and defense, and the monsters' are worked out from THAC0 and AC.

sides:
  Party:
    - name: Tarn
      class: fighter
      level: 3
      hp: 34
      attack: 70
      defense: 25
      armor: chain mail
      weapons: [long sword]
    - name: Kanali
      class: ranger
      level: 3
      hp: 28
      attack: 75
      defense: 20
      armor: leather
      weapons: [{weapon: long bow, count: 24}, short sword]
  Barrow folk:
    - {monster: zombie, count: 2}
    - {monster: orc, count: 3, armor: scale mail, weapons: [battle axe]}

commands:
  - melee Tarn at Orc1 charge
  - fire Kanali at Zombie
  - melee Orc at Tarn
  - advance Zombie
