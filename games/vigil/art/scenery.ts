import { createRandom, type Sprite } from "tickwright";
import { inked, mirrored, picture, standing } from "./pixels.js";

export const CELL = 16;

export const stoneArt = {
  headstone: standing(
    `..dddddd..
     .ddccccdc.
     ddcccccccb
     dcccbbcccb
     dcbbbbbbcb
     dcccbbcccb
     dcccbbcccb
     dccccccccb
     dcbbcbbbcb
     iccccccccb
     jiccccbibb
     iibbbbiiia`,
    "c",
  ),
  cracked: standing(
    `.ddddd....
     ddcccdb.d.
     dccccbadcb
     dcbbcaccbb
     dccccaccbb
     dcbbacbccb
     dccccacccb
     dcccccccji
     bbbjibbiii`,
    "c",
  ),
  cross: standing(
    `....dd....
     ...ddcb...
     ...dccb...
     ddddccdddc
     dcccbbcccb
     bbbcbbcbba
     ...dccb...
     ...dccb...
     ...dccb...
     ..ddccbb..
     .djccccbb.
     biibbbbbia`,
    "c",
  ),
  pillar: standing(
    `..dd........
     .dwdd..dd...
     .ddddddddcb.
     .cddddddcbb.
     .dccccccbba.
     .dcdcbcbcba.
     .dcdcbcbcba.
     .dcdcbcbiba.
     .dcdcbcjiba.
     .dcdcbcbiia.
     .dcdcbjicba.
     .dcdcbcicba.
     .dcdcbciiba.
     ddddddjicbba
     dccccccicbba
     bbbbbbiibaaa`,
    "c",
  ),
  tomb: standing(
    `.dddddddddddddddddddd.
     ddcccccccccccccccccccb
     dcccccbccccccccccjiccb
     dcccbbbbbbbbbbbcciiicb
     dcccccbcccccccccccjicb
     dcccccccccccccccccciib
     ddddddddddddddddddddib
     .aaaaaaaaaaaaaaaaaaai.
     .cbbabbbbabbbbabbbbia.
     .cbbabbbbabbbbabbbbba.
     cjibbbbbbbbbbbbbbbbbaa`,
    "c",
  ),
};

const LAMP = "....a .aaab aabbb .aOOO .aOOO .aOOI .aOII .aaab ...ab ....b ....b ....b ....b ....b ...ab ..bcc .bccd";
const lampWith = (glass: string, wick: string, small: string): Sprite =>
  standing(mirrored(LAMP.replaceAll("O", glass).replaceAll("I", wick)), small);

export const lampArt = { cold: lampWith("B", "t", "uu tt cc cc"), lit: lampWith("y", "z", "yy zz cc cc") };

const random = createRandom(5);

/** A cell of grass with some marks on it, each somewhere of its own. */
function turf(...marks: string[]): Sprite {
  const rows = Array.from({ length: CELL }, () => Array.from({ length: CELL }, () => "g"));
  for (const mark of marks) {
    const lines = mark.split(" ");
    const [left, top] = [random.int(0, CELL - lines[0].length), random.int(0, CELL - lines.length)];
    for (const [y, line] of lines.entries())
      for (const [x, letter] of [...line].entries()) if (letter !== ".") rows[top + y][left + x] = letter;
  }
  return picture(rows.map((row) => row.join("")).join(" "), ".");
}

const [BLADES, TUFT, DENT] = ["i.i .i.", "..j.. j.i.j i.i.i .hhh.", "hh"];
const COBBLE = ".LLL. Lllll lllll .hhh.";
const PEBBLE = "LL. lll .hh";

const PATH = `gLLLLLggLLLLLLgg LllllllhLllllllg LllllllhLllllllh glllllhhgllllllh ghhhhhggghhhhhhg
  LLLggLLLLLLggLLL llllhLllllllhLll llllhLllllllhLll llllhLllllllhlll hhhhgglllllhhghh
  ggLLLghhhhhggigg gLllllggLLLLLLgg gLllllhLlllllllg gLllllhLlllllllh gglllhhglllllllh ggghhhggghhhhhhg`;

const RAILS = inked(
  `.c...c...c...c bbb.bbbbbb.bbb .b...b...b...b .b...b...b...b .b...b...b...b .b...b...b...b .a...a...a...a
   aaa.aaaaaa.aaa .a...a...a...a dddddddcdddddd ccccbccccccbcc bbbbabbbbbbabb bbabbbbbabbbjb aiiaaaaaaaaiia`,
);

/** The ground, by letter. A terminal shows only the walls. */
export const groundArt = {
  a: turf(DENT),
  b: turf(BLADES, DENT, DENT),
  c: turf(BLADES, BLADES, DENT, "i"),
  d: turf(TUFT, BLADES, BLADES, DENT, DENT),
  e: turf(TUFT, TUFT, BLADES, TUFT, DENT),
  f: turf(BLADES, ".d. dvd .i. .h.", ".c. cvc .i.", DENT),
  g: turf(DENT, ".nn. nonn .vv. .hh.", "nn .v"),
  h: turf(BLADES, "v.... vL... ..L.. ...Lv ...hv"),
  i: turf(COBBLE, PEBBLE, DENT),
  j: turf(PEBBLE, COBBLE, PEBBLE, COBBLE),
  p: picture(PATH, "."),
  "=": picture(RAILS.replaceAll(".", "h")),
  "|": picture(
    Array.from({ length: CELL }, (_, y) =>
      y % 8 === 7 ? "hhhkbbbaabbak_hh" : y % 4 === 1 ? "hhhkdccdbccbk_hh" : "hhhkdccbaccbk_hh",
    ).join(" "),
  ),
};

/** The earth before a headstone. */
export const mound = picture(
  `.nnnnnnnnnn. nnonnnnnonnm nnnnnmnnnnnm nonnnnnnmnnm nnnnonnnnnnm innnnnnonnmm
   nnmnnnnnnnmi nnnnnnmnnnnm .mnnnnnnnmm. .himmmmmmih.`,
  ".",
);
