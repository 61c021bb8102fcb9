import { bitmapFont, sprite } from "tickwright";
import { inked, mirrored, picture } from "./pixels.js";

/** In a terminal it is one pixel of one colour. */
function icon(art: string, color: string) {
  const whole = inked(art);
  return picture(whole, whole.indexOf(" ") > 7 ? `${color}. ..` : color);
}

export const icons = {
  sparks: icon(
    "r......... .rs..r.... .ssr...... ..sysss... r.syyyys.. ...syzzys. ...syzzzy. ....yzzzy. .....yyy.. ..........",
    "y",
  ),
  moths: icon(mirrored("..v.. ee.v. eee.w ettev eeeev .eeev .teev .ee.w .e..."), "e"),
  bell: icon(mirrored("....o ...yy ..oyz ..oyz ..oyz .ooyz .oyyz ooooo ....n ....o"), "y"),
  storm: icon(
    ".....eeet ....eeet. ...eeet.. ..eeet... .eeeeeeet ....eeet. ...eeet.. ...eet... ..eet.... ..t......",
    "t",
  ),
  sickle: icon(
    "...wwww... .wwddddw.. .wd....dw. wd......d. wd........ wd........ .wd....... ..wdcon... .....nnon. .......nn.",
    "w",
  ),
  pitch: icon(
    "....r..... ...rs...r. ...ssr.... .r.sysr... .srsyysr.. rssyzyssr. rsyyzzysr. .syzzzys.. aaaaaaaaa. .aaaaaaa..",
    "s",
  ),
  beam: icon("........yy ......yyzz ao..yyzzzz oezyzzzzzz oeezzzzzzz oezyzzzzzz ao..yyzzzz ......yyzz ........yy", "z"),
  boots: icon(".oooo.... .vvvv.... .nnon.... .nnon.... .nnon.... .nnnoo... .nnnnnoo. .nnnnnnno .mm.mmmmm", "o"),
  wick: icon(mirrored("...s ..sy ..yz ...a .vww .vww .vww .vww oooo .nnn"), "w"),
  lodestone: icon(mirrored("dww.. dww.. Rrr.. Rrr.. Rrr.. Rrr.. Rrrrr .Rrrr ..RRR"), "r"),
  salt: icon(mirrored("..bcd ..ccb ..bcd ..tee .teww .teww tewww tewww .tttt"), "e"),
  hourglass: icon(mirrored("nooo .tee .tyy ..ty ...y ..te .tey .tyy nooo"), "o"),
  oil: icon(mirrored("...o ...n ..te ..te .tee tsyy tsyz tssy .ttt"), "s"),
  flame: icon("...s... ..ss... ..sys.s .ssyss. ssyzyss syzzzys syzzzys .syzys.", "y"),
  skull: icon(mirrored(".www wwww wkkw wkkw vwwk .wvw"), "w"),
  penny: icon(".yyy. yzyyo yzoyo yyyyo .ooo.", "y"),
  lock: icon(mirrored("..cc .c.. .c.. oyyy oyym oyym oooo"), "c"),
};

export const pickupArt = {
  gem: icon(".e. ett ttu .u.", "u"),
  greatGem: icon("..w.. .wqq. wqqqp qqqpp .qpp. ..p..", "q"),
  casket: picture(inked(mirrored(".oooyo onnnyn onnnyn yyyyyz mnnnyy mnnnyn mmmmom")), "yy oo"),
};

export const moth = [
  picture(mirrored("ee.v. eeee. ettez .eeez .ee.z .e..."), "e"),
  picture(mirrored("..ev. ..ee. ..etz ..eez ...ez ....."), "e"),
];

/** One lick of a fire, in white so that it can be tinted. */
export const tongue = sprite("..#... ..##.. .###.. .####. #####. ###### ###### .####.", { "#": "#fff" });

/** Figures that are small enough to hang over a crowd. */
export const digits = bitmapFont(
  sprite(
    `###.#.#######.################
     #.###...#..##.##..#....##.##.#
     #.#.#.###.###########..#######
     #.#.#.#....#..#..##.#.#.#.#..#
     ############..#######.#.######`,
    { "#": "#fff" },
  ),
  { letters: "0123456789", frameWidth: 3, frameHeight: 5, gap: 1 },
);
