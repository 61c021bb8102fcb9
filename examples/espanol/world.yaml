# An adventure in Spanish. The story comes first. For a game of your own, copy all that follows "El idioma".
title: Las doce uvas
name: las-doce-uvas
intro: |
  LAS DOCE UVAS
  Es Nochevieja, falta poco para las campanadas y nadie se ha acordado de comprar las uvas.
  Escribe «ayuda» para ver las órdenes, o «pista» si te atascas.
start: salón

rooms:
  salón:
    name: Salón
    description: Toda la familia mira el reloj de la tele. La cocina está al este, y el patio al sur.
    exits: { east: cocina, south: patio }
  cocina:
    name: Cocina
    description: Hay platos sucios hasta el techo. La despensa está al norte, y el salón al oeste.
    exits: { west: salón, north: despensa }
  despensa:
    name: Despensa
    description: Turrón, turrón y más turrón. Ni una uva. La cocina queda al sur.
    exits: { south: cocina }
  patio:
    name: Patio
    description: Una parra trepa por la pared hasta la azotea. Hay una verja al pie de la escalera.
    exits:
      north: salón
      up: { to: azotea, door: verja }
  azotea:
    name: Azotea
    description: Se ve todo el pueblo. {cortadas?A la parra ya no le queda nada.|De la parra cuelga el último racimo del año.}
    exits:
      down: { to: patio, door: verja }

doors:
  verja:
    article: una
    the: la
    locked: true
    key: llave grande
    description: Es de hierro y tiene una cerradura enorme.

items:
  lata:
    in: despensa
    name: lata de galletas
    article: una
    the: la
    fixed: true
    holds: true
    open: false
    description: Nadie ha visto nunca una galleta dentro.
  tijeras: { in: lata, article: unas, the: las, description: Son las de costura. Que no te vea la abuela. }
  llave grande: { in: lata, article: una, the: la, description: Pesa como un jamón. }
  llave pequeña: { in: cocina, article: una, the: la, description: Es de una maleta que se perdió hace años. }
  uvas: { article: unas, the: las, aliases: [racimo], description: "Las cuentas dos veces: hay doce justas." }
  parra: { in: azotea, scenery: true, the: la, description: La plantó el abuelo. Tiene los tallos muy duros. }

characters:
  abuela:
    in: salón
    kind: friend
    article: la
    the: la
    description: Lleva ochenta años sin saltarse las uvas, y no piensa empezar hoy.
    says: Sin uvas no hay año nuevo. Pregúntame lo que quieras, pero date prisa.
    topics:
      uvas, parra, azotea: Algo quedará en la parra, arriba del todo.
      llave, verja, tijeras: Lo importante lo guardo siempre con las galletas.

flags: { cortadas: false }
counters: { score: { max: 3 } }

rules:
  - { after: desbloquear verja, once: true, add: { score: 1 } }
  - command: [cortar uvas, cortar uvas con tijeras, cortar parra, coger uvas]
    if: { in: azotea, carrying: tijeras, not: { flag: cortadas } }
    set: { cortadas: true }
    move: { uvas: player }
    add: { score: 1 }
    say: ¡Chas! Las uvas caen en tu mano.
  - command: [cortar uvas, cortar parra, coger uvas, examinar uvas]
    if: { in: azotea, not: { flag: cortadas } }
    say: El racimo tiene el tallo muy duro. Necesitas algo que corte.
  - command: [dar uvas a abuela, mostrar uvas a abuela]
    if: { in: salón, carrying: uvas }
    add: { score: 1 }
    say: Suena la primera campanada. La abuela se come once uvas y te guarda la última. ¡Feliz año nuevo!
    end: won

everyTurn:
  - { chance: 0.15, say: "A lo lejos, alguien {tira un petardo|desafina|brinda} antes de tiempo." }

hints:
  - if: { locked: verja }
    text: [Pregunta a la abuela por la verja., Abre la lata de la despensa. La llave grande es la de la verja.]
  - { if: { not: { flag: cortadas } }, text: Sube a la azotea con las tijeras de la lata y corta las uvas. }
  - Vuelve al salón y da las uvas a la abuela.

# El idioma. Nothing from here on depends on the story.
language: es

# An underscore is a noun, and a slash separates words that can stand in one place. Accents need not be typed.
words:
  north: [norte, n]
  south: [sur, s]
  east: [este, e]
  west: [oeste, o]
  northeast: [noreste, ne]
  northwest: noroeste
  southeast: [sureste, se]
  southwest: [suroeste, so]
  up: [arriba, subir, sube]
  down: [abajo, bajar, baja]
  in: [dentro, adentro]
  out: [fuera, afuera]

  # "a" is here for "abraza a la abuela".
  the: [el, la, los, las, un, una, unos, unas, mi, mis, a, al]
  all: [todo, todos, todas, ambos, ambas]
  except: [menos, excepto, salvo]
  and: y
  andThen: [luego, después]
  it: [eso, esto, -lo, -la] # "cógela"
  them: [ellos, ellas, esos, esas, -los, -las]
  him: [él, ella]
  me: [mí, me, yo]
  of: [de, del]
  one: [uno, una]
  ordinals: [primera, segunda, tercera, cuarta]
  oops: [corregir, corrige]
  going: [ir, ve, vete, anda, andar, camina]
  goTo: [ir a, ir al, ve a, ve al, volver a, volver al, vuelve a, vuelve al]
  prepositions: [a, al, con, de, del, en, sobre, bajo, por, para, tras, hacia]

  look: [mirar/mira/m, mirar/mira alrededor, dónde estoy]
  examine: [examinar/examina/ex/x, mirar/mira/leer/lee _, mirar/mira en _]
  inventory: [inventario/i, qué llevo]
  wait: esperar/espera/z
  take: [coger/coge/tomar/toma/agarrar/agarra/recoger/recoge, coger/coge/sacar/saca _ de/del _]
  drop: dejar/deja/soltar/suelta/tirar/tira
  put: poner/pon/meter/mete/dejar/deja _ en/sobre _
  talk: [hablar/habla con _, hablar/habla/saludar/saluda/hola]
  hug: abrazar/abraza
  fight: [atacar/ataca, atacar/ataca _ con _]
  go: ir/ve
  help: ayuda
  exits: salidas
  undo: deshacer/deshaz
  again: [repetir/repite/r, otra vez]
  save: [guardar/guarda, guardar/guarda partida]
  restore: [cargar/carga, cargar/carga partida]
  restart: reiniciar/reinicia
  quit: terminar/termina/fin
  open: abrir/abre
  close: cerrar/cierra
  unlock: [desbloquear/desbloquea, abrir/abre/desbloquear/desbloquea _ con _]
  lock: [bloquear/bloquea, cerrar/cierra/bloquear/bloquea _ con _]
  wear: ponerse/ponte
  takeOff: quitarse/quítate
  ask: preguntar/pregunta/pregúntale _ por/sobre _
  askAbout: preguntar/pregunta por/sobre _
  askFor: pedir/pide/pídele _2 a/al _1
  order: ordenar/ordena _ que _
  say: [decir/di _, decir/di _ a/al _, gritar/grita]
  give: dar/da/dale/ofrecer/ofrece _ a/al _
  show: mostrar/muestra/enseñar/enseña/enséñale/muéstrale _ a/al _
  kiss: besar/besa
  wake: despertar/despierta
  follow: seguir/sigue
  enter: [entrar/entra en/por _, salir/sal a/al _, entrar/entra]
  leave: [salir/sal de/del _, salir/sal]
  climb: [trepar/trepa, trepar/trepa/subir/sube por/a _, subir/sube _]
  climbDown: [descender/desciende/bájate, bajar/baja por/de _, bajar/baja _]
  sit: [sentarse/siéntate en _, sentarse/siéntate]
  stand: [subirse/súbete en _, levantarse/levántate]
  jump: saltar/salta
  swim: [nadar/nada en _, nadar/nada]
  lookUnder: [mirar/mira bajo _, mirar/mira debajo de/del _]
  lookBehind: [mirar/mira tras _, mirar/mira detrás de/del _]
  consult: consultar/consulta _ sobre _
  listen: escuchar/escucha
  smell: oler/huele
  touch: tocar/toca
  taste: probar/prueba
  eat: comer/come/cómete
  drink: beber/bebe
  use: [usar/usa, usar/usa _ en/con _]
  push: [empujar/empuja/mover/mueve, empujar/empuja _ hacia _]
  pull: tirar/tira de/del _
  turn: girar/gira
  turnOn: encender/enciende
  turnOff: apagar/apaga
  set: [ajustar/ajusta, ajustar/ajusta _ en _]
  throw: [lanzar/lanza, lanzar/lanza _ a/al/contra _]
  break: [romper/rompe, romper/rompe _ con _]
  burn: [quemar/quema, quemar/quema _ con _]
  cut: [cortar/corta, cortar/corta _ con _]
  dig: [cavar/cava, cavar/cava _ con _]
  tie: [atar/ata, atar/ata _ a/al _]
  untie: desatar/desata
  rub: [frotar/frota/limpiar/limpia, frotar/frota/limpiar/limpia _ con _]
  fill: [llenar/llena, llenar/llena _ con/de _]
  empty: [vaciar/vacía, vaciar/vacía _ en _]
  squeeze: apretar/aprieta
  shake: sacudir/sacude
  swing: balancear/balancea
  wave: agitar/agita
  blow: soplar/sopla
  knock: llamar/llama
  buy: comprar/compra
  sing: cantar/canta
  sleep: dormir/duerme
  think: pensar/piensa
  pray: rezar/reza
  yes: sí
  no: no
  sorry: perdón
  curse: caramba/jolín
  score: puntos/puntuación
  hint: pista/pistas
  places: lugares
  version: versión
  needless: breve

# These avoid adjectives, and "a" or "de" before a name, so that they suit things of either gender.
replies:
  room: "Estás en: {room}."
  namedRoom: "{Room}"
  dark: Está tan oscuro que no ves nada.
  character: Aquí está {an}.
  items: Ves {items}.
  contents: En {item} hay {items}.
  contentsOn: Sobre {item} hay {items}.
  exits: "Salidas: {exits}."
  closedExit: "{direction} (hay que abrir {item})"
  noExits: No ves ninguna salida.
  cantGo: No puedes ir por ahí.
  alreadyThere: Ya estás ahí.
  noRoute: No sabes llegar desde aquí.
  the: el
  a: un
  an: un
  some: unos
  that: eso
  and: y
  or: o

  cantSee: No ves eso por aquí.
  nothingSpecial: No ves nada especial en {item}.
  taken: Coges {item}.
  alreadyCarried: Ya tienes eso.
  fixed: No puedes llevarte {item}.
  takeCharacter: No creo que le hiciera gracia.
  handsFull: No puedes llevar más. Deja algo primero.
  nothingToTake: Aquí no hay nada que coger.
  dropped: Dejas {item}.
  notCarried: No llevas eso.
  takeFirst: Antes tendrías que coger {item}.
  firstTaking: (primero coges {item})
  put: Metes {item} en {holder}.
  alreadyIn: Ya está ahí.
  putOn: Pones {item} sobre {holder}.
  cantHold: No puedes poner eso en {holder}.
  inventory: "Llevas:"
  inventoryEmpty: No llevas nada.
  wait: Pasa el tiempo.
  cantDo: Ahora no puedes hacer eso.
  nothingHappens: Así no consigues nada.
  worn: Te pones {item}.
  takenOff: Te quitas {item}.
  alreadyWorn: Ya llevas eso puesto.
  takeOffFirst: Antes tendrías que quitarte {item}.
  eachWorn: "- {an} (encima)"
  cantWear: No puedes ponerte {item}.
  notWorn: No llevas eso puesto.

  opened: Abres {item}.
  closed: Cierras {item}.
  unlocked: Giras {key}, y ya puedes abrir {item}.
  locked: Cierras {item} con {key}.
  isOpen: Alguien ha abierto {item}.
  isClosed: Habría que abrir {item}.
  isLocked: No puedes abrir {item}. Tiene la llave echada.
  alreadyOpen: No hace falta abrir {item} otra vez.
  alreadyClosed: No hace falta cerrar {item} otra vez.
  alreadyLocked: Ya tiene la llave echada.
  alreadyUnlocked: No tiene la llave echada.
  closeFirst: Antes tendrías que cerrar {item}.
  openFirst: Antes tendrías que abrir {item}.
  firstOpening: (primero abres {item})
  noKey: No tienes nada que entre en la cerradura.
  wrongKey: Eso no entra en la cerradura.
  cantOpen: No ves cómo abrir {item}.
  cantClose: No ves cómo cerrar {item}.
  noLock: No ves ninguna cerradura en {item}.

  nowDark: Te quedas a oscuras.
  arrives: Llega {item}.
  leaves: "{Item} se va."
  leavesBy: "{Item} se va ({direction})."
  follows: "{Item} te sigue."
  notHere: "{Item} no está aquí."
  silent: "{Item} no quiere hablar contigo."
  hugged: "{Item} te devuelve el abrazo."
  noHug: "{Item} no quiere abrazos."
  noFight: "{Item} no quiere pelear contigo."
  nobody: Aquí no hay nadie.
  askWeapon: ¿Con qué vas a luchar?
  fightCancelled: Te lo piensas mejor.
  noWeapon: No tienes {weapon}. {Item} te derriba.
  wrongWeapon: "{Item} te aplasta."
  struckDown: "{Item} cae bajo tu golpe."
  victory: Ya no quedan enemigos. ¡Victoria!
  askAbout: "{Item} espera a que le preguntes por algo."
  noTopic: "{Item} no sabe nada de eso."
  wontGive: "{Item} no te da nada."
  wontObey: "{Item} no acepta órdenes."
  noAnswer: Nadie contesta.
  unwanted: "{Person} no quiere {item}."
  unimpressed: "{Person} echa un vistazo."
  notAlive: No esperes que te conteste.
  kiss: Prefieres guardar las distancias.
  wake: "{Item} no te hace caso."

  whichWay: Di hacia dónde quieres ir.
  cantEnter: No ves por dónde entrar.
  cantClimb: Trepar no te llevaría a ninguna parte.
  sit: Prefieres seguir de pie.
  stand: Ya estás de pie.
  jump: Saltas y caes donde estabas.
  swim: Prefieres no mojarte.
  nothingThere: No encuentras nada interesante.
  listen: No oyes nada nuevo.
  smell: No hueles nada nuevo.
  touch: No notas nada raro.
  taste: Prefieres no saber a qué sabe.
  cantEat: Ahora no te apetece comer eso.
  cantDrink: Ahora no te apetece beber eso.
  useHow: Di cómo quieres usar {item}, con un verbo como «abrir», «dar» o «poner».
  push: Empujas {item}, y no pasa nada.
  pull: Das un tirón, y no pasa nada.
  turn: Girar {item} no sirve de nada.
  noSwitch: No ves cómo hacer eso con {item}.
  noSetting: No hay nada que ajustar en {item}.
  throw: Mejor no lanzar {item}.
  break: Romper cosas no ayudará.
  burn: Mejor no prender fuego a nada.
  cut: Cortar {item} no ayudará.
  dig: Cavar no ayudará.
  tie: Un nudo no ayudará.
  untie: No hay ningún nudo que deshacer.
  rub: Frotas {item}, y no pasa nada.
  fill: No tienes con qué llenar {item}.
  empty: Para sacar algo, cógelo.
  squeeze: Aprietas {item}, y no pasa nada.
  shake: Sacudes {item}, y no pasa nada.
  swing: Balancearse no ayudará.
  waveThing: Agitas {item}, y no pasa nada.
  wave: Agitas la mano, y no pasa nada.
  blow: Soplas, y no pasa nada.
  knock: Llamas, pero no viene nadie.
  buy: Nadie vende eso.
  sing: Cantas una estrofa.
  sleep: No es momento de dormir.
  awake: No tienes nada de sueño.
  think: No se te ocurre nada nuevo.
  pray: Sientes algo más de calma.
  noQuestion: Nadie te ha preguntado nada.
  sorry: No pasa nada.
  curse: Qué alivio.

  dontUnderstand: No te entiendo.
  unknownWord: No conozco la palabra «{word}».
  didYouMean: ¿Querías decir «{word}»?
  needlessVerb: En este juego no hace falta «{word}».
  unimportant: Eso no tiene importancia.
  yourself: Tienes el aspecto de siempre.
  notYourself: Mejor quédate como estás.
  outOfReach: Eso queda demasiado lejos.
  lookThatWay: Para ver qué hay por ahí, ve.
  tryHelp: Escribe «ayuda» para ver las órdenes.
  what: ¿{Verb} qué?
  where: ¿Adónde quieres ir?
  which: ¿Cuál, {choices}?
  noPronoun: No sé a qué te refieres con «{word}».
  nothingTo: No hay nada con lo que hacer eso.
  nothingToRepeat: Todavía no has hecho nada.
  nothingToCorrect: No hay nada que corregir.

  undone: "Deshecho: {command}."
  nothingToUndo: No hay nada que deshacer.
  saved: Partida guardada.
  restored: Partida cargada.
  nothingSaved: Todavía no hay ninguna partida guardada.
  restarted: Empezamos de nuevo.
  won: "*** Has ganado ***"
  lost: "*** Has perdido ***"
  goodbye: Gracias por jugar a {title}.
  score: Llevas {score} de {max} puntos, en el turno {turns}.
  noScore: En este juego no hay puntos.
  noHint: No hay pista para esto. Mira bien y examina lo que encuentres.
  moreHints: (Pide otra pista si quieres una más clara.)
  places: "Has estado en: {rooms}."
  version: Esto es {title}, hecho con Tickwright.
  comeBack: Puedes {choices}.
  ownVerbs: "Este juego también entiende: {verbs}."
  help: |-
    Para moverte, escribe una dirección: norte, sur, este, oeste, arriba, abajo (o n, s, e, o).
    - mirar, examinar algo, salidas, ir a un lugar que ya conozcas
    - coger, dejar, poner algo en algo, inventario (i), esperar
    - abrir, cerrar, abrir algo con algo, ponerse, quitarse
    - hablar, preguntar a alguien por algo, dar algo a alguien
    - repetir, deshacer, puntos, pista, guardar, cargar, reiniciar, terminar
    Puedes decir «eso» y «todo», y encadenar órdenes: coge todo menos el sombrero. norte
  exitsLabel: Salidas
  hereLabel: Aquí
  carryingLabel: Llevas
  promptLabel: ¿Y ahora qué?
  enterLabel: Enviar
  wonLabel: Has ganado
  lostLabel: Has perdido
  againLabel: Jugar otra vez
