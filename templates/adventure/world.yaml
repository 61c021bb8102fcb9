# yaml-language-server: $schema=node_modules/tickwright/dist/world.schema.json
title: my-game
id: GAME_ID # keeps its saves apart from other games', so never change it
intro: Somewhere in this house is a vault, and you mean to see inside it.
start: hall

rooms:
  hall:
    description: Dust lies on everything. A heavy door stands to the east.
    exits:
      south: cellar
      east: { to: vault, door: heavy door }
  cellar:
    description: It is cold, and something has been nesting in the coal.
    exits: { north: hall }
  vault:
    description: An alarm on the wall is counting down.
    exits:
      west: { to: hall, door: heavy door }

doors:
  heavy door: { locked: true, key: key }

items:
  key: { in: cellar, description: Small and bent., aliases: [brass key] }
  gold: { in: vault, article: some, description: Quite a lot of it. }

counters:
  score: { max: 2 }
  alarm: { start: 4, max: 4 }

# After each turn, all of these that fit are run.
everyTurn:
  - { if: { in: vault }, add: { alarm: -1 }, say: "The alarm shows {alarm}." }
  - { if: { atMost: { alarm: 0 } }, say: Bells ring all over the house., end: lost }
  - { if: { in: hall }, add: { alarm: 4 } }

# A rule with `command` says what that does. One with `after` follows a command that has worked.
rules:
  - { after: unlock door, once: true, add: { score: 1 } }
  - { after: take gold, add: { score: 1 }, say: "You are rich, with {score} points.", end: won }
  - { command: search coal, if: { in: cellar }, say: Something searches you back. }
