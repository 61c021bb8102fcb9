import { animation, bitmapFont, font, sprite, tileMap } from "tickwright";

const colors = { k: "#1c1a2e", w: "#f4f0e4", g: "#aab0c4", s: "#f2b88c", r: "#d8484c", b: "#4878d8", y: "#f8d048" };
const leaves = { l: "#58b058", m: "#388048", d: "#24583c", t: "#7c5034" };
const stone = { a: "#7a7f9c", b: "#5c607c", c: "#40425a" };

const KNIGHT = "...rr... ..gggg.. .gwwwwg. .gskskg. ..ssss.. .bbybbbw .sbbbb.w";
/** A range of hills whose ends meet. */
const hills = (color: string, heights: number[]) =>
  sprite(Array.from({ length: 24 }, (_, y) => heights.map((top) => (24 - y <= top ? "h" : ".")).join("")).join(" "), {
    h: color,
  });
const wave = (x: number, length: number) => Math.abs((x % length) - length / 2);

export const assets = {
  knight: animation([sprite(`${KNIGHT} ..k..k..`, colors), sprite(`${KNIGHT} ...kk...`, colors)], 250),
  tree: sprite("...ll... ..llml.. .lllmml. .lmlmmd. llmmmmdd .mmmdmd. ..mddd.. ...tt... ...tt... ..tttt..", leaves),
  star: sprite("..w.. ..w.. wwwww ..w.. ..w..", { w: "#fff" }),
  frame: sprite("yyy...yyy yrybbbyry yykkkkkyy .bkkkkkb. .bkkkkkb. .bkkkkkb. yykkkkkyy yrybbbyry yyy...yyy", colors),
  cloud: sprite(["....www.......", ".wwwwwwww.ww..", "wwwwwwwwwwwwww"].map((row) => row.padEnd(44, ".")).join(" "), {
    w: "#fff",
  }),
  far: hills(
    "#4a4884",
    Array.from({ length: 48 }, (_, x) => 6 + wave(x, 24) + wave(x + 5, 16) / 2),
  ),
  near: hills(
    "#2f3560",
    Array.from({ length: 60 }, (_, x) => 5 + wave(x, 30) / 2 + wave(x + 3, 20) / 3),
  ),
  beads: font(new URL("./beads.woff2", import.meta.url)),
  digits: bitmapFont(
    sprite(
      `www.w.wwwwwww.wwwwwwwwwwwwwwww
       w.www...w..ww.ww..w....ww.ww.w
       w.w.w.www.wwwwwwwwwww.w.wwwwww
       g.g.g.g....g..g..gg.g.g.g.g..g
       gggggggggggg..ggggggg.g.gggggg`,
      { w: "#fff", g: "#bbb" },
    ),
    { letters: "0123456789", frameWidth: 3, frameHeight: 5, gap: 1 },
  ),
  cellar: tileMap(
    `####################
     #,,,,,,,,,,,#,,,,,,#
     #,,,,,,,,,,,#,,,,,,#
     #,,,#,,,#,,,#,,,,,,#
     #,,,,,,,,,,,,,,,,,,#
     #,,,,,,,,,,,,,,#,,,#
     #,,,,,,,,,,,#,,,,,,#
     #,,,#,,,#,,,#,,,,,,#
     #,,,,,,,,,,,###,####
     #,,,,,,,,,,,,,,,,,,#
     #,,,,,,,,,,,,,,,,,,#
     ####################`,
    16,
    {
      "#": {
        sprite: sprite("aaacaaaa bbbcabbb bbbcabbb cccccccc aaaaaaac abbbbbbc abbbbbbc cccccccc", stone),
        solid: true,
      },
      ",": {
        sprite: sprite("aaaaaaab aaaaaaab aabaaaab aaaaaaab aaaaaaab aaaaabab aaaaaaab bbbbbbbb", {
          a: "#c8b8a0",
          b: "#b0a088",
        }),
      },
    },
  ),
};
