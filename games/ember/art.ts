import { animation, type Drawable, type PlatformerPose, sprite } from "tickwright";
import { COLORS, type ThemeName } from "./palette.js";

const rowsOf = (art: string): string[] => art.trim().split(/\s+/);
const draw = (art: string): Drawable => sprite(art, COLORS);
const loop = (frameMs: number, ...frames: string[]): Drawable => animation(frames.map(draw), frameMs);
const reverse = (row: string): string => [...row].reverse().join("");
const flipped = (art: string): string => rowsOf(art).map(reverse).join(" ");
/** The whole of a picture, from its left half. */
const mirrored = (half: string): string => half.replace(/\S+/g, (row) => row + reverse(row));
const repeated = (art: string, times: number): string => `${art} `.repeat(times);
const BLANK = ".".repeat(16);
const standing = (art: string): string => repeated(BLANK, 16 - rowsOf(art).length) + art;
const hanging = (art: string): string => `${art} ${repeated(BLANK, 16 - rowsOf(art).length)}`;

function transposed(art: string): string {
  const rows = rowsOf(art);
  return [...rows[0]].map((_, x) => rows.map((row) => row[x]).join("")).join(" ");
}

const TIPS = [
  ".....r...... .....rr..... ....ror..r.. ...rroor.... ..rrooorr...",
  "......r..... ..r..rr..... .....ror.... ...rroorr... ..rroooor...",
  "............ ....r...r... ....rr...... ...rorrr.... ..rooooor...",
];
const SWEPT = [
  "............ .r.......... ..rr..r..... ..rorrrr.... ..roooorr...",
  "r........... ...r........ .rrrr....... ..roorrr.... .rrooooor...",
];
const FACE = `.rrooyyoorr. .rooyyyyoor. rooyywwyyoor royywkwwkyor royywkwwkyor royywwwwwyor .royywwwyor. .rrooyyyorr. ..rrooooor..`;
const STRAIN = FACE.replace("royywkwwkyor", "royywwwwwyor");
const FEET = {
  still: "...rr..rr... ...rr..rr...",
  apart: "..rr....rr.. .rr......rr.",
  together: "....rrrr.... .....rr.....",
  spread: ".rr......rr. ............",
};
const flame = (frameMs: number, tips: string[], face: string, ...feet: string[]): Drawable =>
  animation(
    tips.map((tip, i) => sprite(`${tip} ${face} ${feet[i % feet.length]}`, COLORS, { small: draw(".o. oyo ywy oyo") })),
    frameMs,
  );

export const poses: Record<PlatformerPose, Drawable> = {
  idle: flame(140, TIPS, FACE, FEET.still),
  run: flame(100, SWEPT, FACE, FEET.apart, FEET.together),
  push: flame(200, SWEPT, STRAIN, FEET.apart, FEET.still),
  jump: flame(80, SWEPT, FACE, FEET.together),
  fall: flame(60, TIPS, FACE, FEET.spread),
  slide: flame(60, TIPS, STRAIN, FEET.apart),
};

const FIRES = [
  "....r..... ....rr.... ...ror..r. ..rroor... .rrooyorr. .rooyyyor. rooyywyoor royywwwyor .oywwwwyo.",
  "......r... .r...rr... ....ror... ...roorr.. ..royoorr. .royyyoor. royywyyoor roywwwyyor .oywwwwyo.",
  ".......... ...r...r.. ...rr..... ..rorrr... .rooyoor.. .rooyyorr. rooywwyyor royywwwyor .oywwwwyo.",
];
const SLUG = "..........W..W ..........b..b ...cccc...bbbb ..cWWccc.bWkbk .cWccbccbbbbbb .cccbBbcbbbbb. bccccbccbbbbb.";
const GEM = "...pp... ..pwpP.. .pwppPP. pwpppPPP ppppPPPP .pppPPP. ..ppPP.. ...pP...";
const STALK = "......tw ......tw .....ttw";

export const art = {
  fire: loop(110, ...FIRES),
  brazier: draw(mirrored("lllllll .gggggg ..GGggg ....GGG .....Gg .....Gg ...GGgg")),
  sign: draw(
    `.tttttttttt. tnnnnnnnnnnN tnNNNnNNNNnN tnnnnnnnnnnN tnNNNNnNNnnN tnnnnnnnnnnN .NNNNNNNNNN. ${repeated(".....nN.....", 5)}`,
  ),
  gem: animation([GEM, GEM, GEM, GEM.replaceAll("pp", "wp")].map(draw), 180),
  key: draw(".yyy........ ywwyy....... yw.yyyyyyyyy yy.yoooooyoy yyyyo....y.y .ooo.....o.o"),
  crate: draw(
    `tttttttttttttttt tlnnnnnnnnnnnnlN tnNNNNNNNNNNNNnN tnNtnNnnNnnNnNnN tnNntNnnNnnNnNnN tnNnntnnNnnNnNnN
     tnNnnntnNnnNnNnN tnNnnNntNnnNnNnN tnNnnNnntnnNnNnN tnNnnNnnntnNnNnN tnNnnNnnNntNnNnN
     tnNnnNnnNnntnNnN tnNNNNNNNNNNNNnN tnttttttttttttnN tlnnnnnnnnnnnnlN NNNNNNNNNNNNNNNN`,
  ),
  plate: draw(mirrored(".yyyyyy .oooooo ....Ggg GGGGGGG")),
  gate: draw(
    `${repeated(`${repeated("lG.lG.lG.lG", 6)} yyyyyyyyyyy ooooooooooo`, 3)} ${repeated("lG.lG.lG.lG", 7)} l..l..l..l.`,
  ),
  door: draw(
    mirrored(
      `GGGGGGGG ${repeated("GtnnNtnn", 4)} Gglggggl GGGGGGGG ${repeated("GtnnNtnn", 5)} GtnnNyyy Gtnnyyyk Gtnnyykk Gtnnyykk Gtnnyyyk Gtnnyyyk Gtnnoyyy GtnnNooo
       ${repeated("GtnnNtnn", 5)} Gglggggl GGGGGGGG ${repeated("GtnnNtnn", 5)}`,
    ),
  ),
  toadstool: draw(mirrored(`.....rrr ...rrwwr ..rrrwwr .rwrrrrr rwwrrrrw rrrrrrrw .PPPPPPP ${STALK}`)),
  squashed: draw(mirrored(`${repeated("........", 4)} ...rrwwr .rwrrrrr rwwrrrrw PPPPPPPP ......tw .....ttw`)),
  slug: loop(240, `${SLUG} BBbbBBbbBBbBB.`, `${SLUG} .BBBbbBBbbBBB.`),
  moth: loop(
    120,
    mirrored("WW...c. WcW...c WccW.bb .WccbWB ..Wcbbb ...c.bb ......b ......."),
    mirrored(".....c. ......c .....bb ..WcbWB .Wccbbb WccW.bb WcW...b .W....."),
  ),
  lift: draw(mirrored("llllllll gggggggg gyyGGyyG GGyyGGyy kkkkkkkk .G...G.. ..G.G... ...G....")),
  stamp: draw(
    mirrored(
      `${repeated(`${repeated("kGGgglgggggggggg", 10)} kGGGGGGGGGGGGGGG kgglllllllllllll`, 4)}
       ${repeated("kGGgglgggggggggg", 2)} llllllllllllllll gggggggggggggggg glgggggrrrgggggg ggggggggrrrggggg gggggggggggggggg
       GGGGGGGGGGGGGGGG yykkkyyykkkyyykk ykkkyyykkkyyykkk kkkyyykkkyyykkky kkyyykkkyyykkkyy GGGGGGGGGGGGGGGG
       gggggggggggggggg llllllllllllllll GGGGGGGGGGGGGGGG`,
    ),
  ),
  beacon: draw(
    mirrored(
      `y...y.....y..... y...y..N..y.nN.N yy..yy.nN.yynNNn yyyyyyyyyyyyyyyy .ooooooooooooooo ..NNoooooooooooo ....NNNNNNNNNNNN
       .......GGGGGGGGG ......llllllllll ......Gggggggggg ${repeated(".......Gglllgllg .......Ggggggggg .......GGGGGGGGG .......GllgGllll .......GgggGgggg .......GGGGGGGGG", 3)}
       ....llllllllllll ....Gggggggggggg ..llllllllllllll ..Gggggggggggggg`,
    ),
  ),
};

/** Shades of rock, from 0 for the lightest. */
export const textures = {
  stones: rowsOf(`
    2100011221111122
    1011111210000112
    1111112201111112
    1111122211111122
    2111222221111222
    2222100122222222
    1221011112210011
    1220111111201111
    1221111111211111
    2221111112221111
    2222111122222112
    1002222222100222
    0111122221011122
    1111122221111122
    1111221122111222
    2222222222222222`),
  bricks: rowsOf(`
    0000000200000002
    0111111201111112
    1111111211112112
    2222222222222222
    0002000000020000
    1112011111120111
    1112111211121111
    2222222222222222
    0000000200000002
    0111111201111112
    1121111211111112
    2222222222222222
    0002000000020000
    1112011111120111
    1112111111121121
    2222222222222222`),
};

const ICE = standing(
  `...W............ ...W.......W.... ..Wc.......W.... ..Wcb..W..Wc.... ..Wcb..W..Wcb... .WWcb.Wcb.Wcb.W. .WccbbWcbWccbbWb WcccbBWcbWccbBcb`,
);
const STAIRS = Array.from({ length: 16 }, (_, y) =>
  `${".".repeat(12 - 4 * Math.floor(y / 4))}${["ttttt", "nnnnnN", "..NnnN", "..NnN"][y % 4]}`
    .padEnd(16, ".")
    .slice(0, 16),
).join(" ");
const WATER = { ...COLORS, d: "#2b5aa6d0", e: "#3f7fc9d0" };
const DEEP = repeated("d".repeat(16), 8);
const shifted = (art: string, by: number): string => art.replace(/\S+/g, (row) => row.slice(by) + row.slice(0, by));
const RIPPLES = `${repeated(BLANK, 3)} ..WWcc....cccc.. ccbbbbccccbbbbcc bbeeeebbbbeeeebb eeeeeeeeeeeeeeee ddeeeddddddeeddd ${DEEP}`;

const onFloor = (...arts: string[]): Drawable[] => arts.map((one) => draw(standing(one)));
const PEBBLES = "...gg........... ..gGGG.....gG...";
const CHAIN = draw(hanging(repeated(".......G........ ......G.G....... ......G.G.......", 3)));
const ROOTS = draw(hanging("...N....N..N.... ...N....N...N... ....N...N....... ....N....N...... .........N......"));
const DRIPS = draw(hanging("..GGGG....GGG... ...GGG....GG.... ...GG......G.... ....G........... ....G..........."));

export const scenery = {
  planks: draw(hanging("tttttttttttttttn nnnnnnnnnnnnnnnN nGnnnNNnnnnnnGnN NNNNNNNNNNNNNNNN ..NN........NN..")),
  stairsUp: draw(STAIRS),
  stairsDown: draw(flipped(STAIRS)),
  iceUp: draw(ICE),
  iceLeft: draw(transposed(ICE)),
  iceRight: draw(flipped(transposed(ICE))),
  ripples: animation(
    [0, 2, 4, 6, 8, 10, 12, 14].map((by) => sprite(shifted(RIPPLES, by), WATER)),
    160,
  ),
  depths: sprite(DEEP + DEEP, WATER),
  onFloor: {
    moss: onFloor(
      "....v........... .v..v......v.... ..v.V.v....V.v.. ..VVVV.....VV...",
      "....w........... ...wyw.....p.... ....w.....pwp... ....V......V.... ...VV.v....VV...",
    ),
    clay: onFloor(PEBBLES, "..........n..... ....N....nNN...."),
    brick: onFloor(PEBBLES, BLANK),
    slate: onFloor(PEBBLES, ".........gg..... ........gGGG...."),
    fungus: onFloor(
      "...vv........... ..vvvv.......... ...V......vv.... ...V.......V....",
      "..........v..... ....v.....V..... ....V....V...... .....V...V......",
    ),
    snow: onFloor(PEBBLES, "....N.N......... .....N....N..... .....N.....N...."),
  } satisfies Record<ThemeName, Drawable[]>,
  onRoof: {
    moss: ROOTS,
    clay: ROOTS,
    brick: CHAIN,
    slate: DRIPS,
    fungus: draw(
      hanging(`${repeated("...V......V..... ....V.....V.....", 3)} ...v.......V.... ...........V.... ..........v.....`),
    ),
    snow: DRIPS,
  } satisfies Record<ThemeName, Drawable>,
};
