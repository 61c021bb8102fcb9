# Roger Firth's standard small game for comparing adventure systems, retold.
title: Cloak of Darkness
intro: You have come in out of the rain. There ought to be an opera on, but nobody is here.
start: foyer

rooms:
  foyer:
    name: Foyer
    description: Gilt, red plush and silence. The bar is south, the cloakroom west, and the street north.
    exits:
      south: bar
      west: cloakroom
      north: { say: Back into that rain? You have only just started to drip. }
  cloakroom:
    name: Cloakroom
    description: Two rows of screw holes show where the hooks were. One hook is left.
    exits: { east: foyer }
  bar:
    name: Bar
    dark: { not: { at: { cloak: [hook, cloakroom] } } }
    description: The stools are up and the taps are dry. Someone has written a message in the sawdust on the floor.
    exits: { north: foyer }

items:
  cloak:
    in: player
    name: velvet cloak
    description: It is so black that the room around it looks dimmer.
  hook: { in: cloakroom, name: brass hook, aliases: [peg], scenery: true, holds: [cloak] }
  message: { in: bar, aliases: [sawdust, floor], scenery: true }

counters:
  blunders: { max: 2 }

rules:
  - command: [hang cloak, hang up cloak, hang cloak on hook]
    if: { in: cloakroom, carrying: cloak }
    move: { cloak: hook }
    say: You hang up the cloak. Somewhere to the south-east, a light comes on.
  - command: drop cloak
    if: { carrying: cloak, not: { in: cloakroom } }
    say: This is no place to leave good velvet.

  # In the dark, leaving is safe. Going any other way scuffs the floor badly, and anything else scuffs it a little.
  - { command: north, if: { in: bar }, goto: foyer }
  - command: [south, east, west, up, down]
    if: { in: bar, carrying: cloak }
    add: { blunders: 2 }
    say: You blunder about in the dark, and something soft shifts under your shoes.
  - command: "*"
    if: { in: bar, carrying: cloak }
    add: { blunders: 1 }
    say: In this dark? You might disturb something.

  - command: [read message, examine message]
    if: { in: bar, atLeast: { blunders: 2 } }
    say: Your own footprints are all over it. What is left reads, "YOU HAVE L ST".
    end: lost
  - command: [read message, examine message]
    if: { in: bar }
    say: In neat capitals, it reads, "YOU HAVE WON".
    end: won
