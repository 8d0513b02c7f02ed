# What monsters do to their victims. The attack or power gives the damage and the time.

statuses:
  gripped:
    about: held fast until the monster falls or lets go; `free` allows a save against petrification
    no_move: yes
    no_spells: yes
    no_dexterity: yes
    freed: yes
    escape: petrification
    ends_on: [source falls, source stopped, source moves]
  hugged: {like: gripped}
  constricted: {like: gripped}
  swallowed:
    about: inside the monster until it falls, and can only cut at it
    inside: yes
    no_move: yes
    no_spells: yes
    no_dexterity: yes
    ends_on: [source falls]
  latched:
    about: a monster clings and drinks its blood, until it is full or falls
    holds_source: yes
    ends_on: [source falls, source stopped, source moves]
    by_wound: yes
  gashed:
    about: loses hit points each round; a round spent on `free` binds the wound
    freed: yes
    by_wound: yes
  shaken:
    about: fights on in dread
    hit: -2
    damage: -2
    mind: yes
  sickened:
    about: by a stench
    hit: -2
  sapped:
    about: has lost Strength
    counts: strength
  entranced:
    about: stands rapt until it is hurt, or the singer falls
    no_act: yes
    exposed: yes
    mind: yes
    ends_on: [hurt, source falls, source stopped, source silenced]
  rusted:
    about: its metal armor or weapon is ruined, but for a chance of 10% a plus
    ruins_metal: yes
    permanent: yes
  divided:
    about: split in two, it does half damage
    counts: tenths
    number: -5
    permanent: yes
  infected:
    about: may catch lycanthropy, at 1% for each hit point that the beast took
    lasting: yes
    secret: yes
    permanent: yes
    by_wound: yes
  phased:
    about: on the Ethereal plane, where nothing here can reach it
    sealed: yes
    ends_on: [attacking]
  fighting on:
    about: past 0 hit points, it dies when its time or its temporary hit points run out
    permanent: yes
