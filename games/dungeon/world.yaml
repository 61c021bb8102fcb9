title: Deepest Dungeon
name: dungeon
intro: |
  DEEPEST DUNGEON
  A troll has moved in downstairs, and somebody has to have a word. Type "help" if you are lost.

start: cavern

rooms:
  cavern:
    description: Water drips from a roof too high to see, and every drop echoes twice.
    exits: { south: armoury }
  armoury:
    description: Racks line the walls. Whatever had an edge was borrowed long ago and never returned.
    exits: { north: cavern, east: laboratory }
  laboratory:
    description: Something green is simmering on the bench. The smell, though, comes from elsewhere.
    exits: { west: armoury }

items:
  chair: { in: cavern, description: a three-legged thing that was made with four }
  elmo: { in: armoury, description: "a small red puppet, far too cheerful for this place", aliases: [puppet] }
  cheese: { in: laboratory, description: so ripe that the air above it shimmers }

characters:
  Ugine:
    in: armoury
    kind: enemy
    aliases: [troll]
    description: a troll the size of a wardrobe, with a very delicate nose
    weakness: cheese
  Nigel:
    in: laboratory
    kind: friend
    aliases: [dwarf]
    description: a dwarf with singed eyebrows and a peg on his nose
    says: Steel just bounces off Ugine. But he has not come near this room since I started on the dairy work.

replies:
  room: You are in the {room}
  character: "{name} is here, {description}"
  items: ""
  eachItem: You see {name} in the room. It is {description}.
  exits: ""
  eachExit: To the {direction} is the {room}
  travel: You travel {direction}
  taken: You put {name} into your backpack
  nothingToTake: There is nothing here to take
  inventory: "You have:"
  eachCarried: "- {Name}"
  inventoryEmpty: It is empty
  nobody: There is no one here to {verb}
  silent: "{name} doesn't want to talk to you"
  noHug: "{name} doesn't want to hug you"
  noFight: "{name} doesn't want to fight you"
  noWeapon: "You don't have {weapon}\n{name} strikes you down."
  wrongWeapon: "{name} crushes you. He seems to have hoped for more of a challenge."
  goodbye: Thank you for playing {title}
