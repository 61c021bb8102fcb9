import { animation, type Drawable, sprite } from "tickwright";

/** A ship is the same on both sides, so only its left half is drawn, up to and including the middle. */
const mirrored = (half: string): string => half.replace(/\S+/g, (row) => row + [...row].reverse().slice(1).join(""));

/** `small` is for a terminal, where a whole ship is about six pixels wide. */
function ship(half: string, small: string, palette: Record<string, string>): Drawable {
  return sprite(mirrored(half), palette, { small: sprite(small, palette) });
}

const HULL = {
  w: "#f0f4ff",
  g: "#9fb0d0",
  d: "#56638a",
  b: "#38b6ff",
  c: "#c8f4ff",
  r: "#ff4f6d",
  f: "#ffb03a",
  y: "#fff2a0",
};

const hero = (flames: string): Drawable =>
  ship(
    `..........w
     .........ww
     .........wb
     ........wbc
     ........wbc
     .r......wbb
     .w.....gwwb
     .w....gwwww
     .wg..gwwgww
     .wggwwwdgwr
     gwwwwwrdgwr
     gwwwwrrdgww
     gwg..ddddgg
     ${flames}`,
    "..ww.. ..bb.. rwwwwr ww..ww",
    HULL,
  );

function saucer(a: string, b: string): Drawable {
  const palette = { a, b, c: "#d6fbff", e: "#10142a", l: "#fff6c2" };
  const frame = (lights: string): Drawable =>
    ship(
      `............
       .........bbb
       ........bccc
       .......bceec
       .......bceec
       ....aaaaaaaa
       ..aaaaaaaaaa
       ${lights}
       ..bbbbbbbbbb
       ....bb...bb.
       ...bb.....b.
       ............`,
      "..cc.. .aaaa. ......",
      palette,
    );
  return animation([frame(".aalaaalaaal"), frame(".aaaalaaalaa")], 280);
}

export const art = {
  hero: animation([hero(".g....fyf.. .......y... .......f..."), hero(".g....fyf.. .......f... ...........")], 70),
  saucers: [
    saucer("#ff5d8f", "#a82a5b"),
    saucer("#ff9f43", "#b05a14"),
    saucer("#ffe14d", "#a8891a"),
    saucer("#5be37d", "#23904a"),
    saucer("#a78bff", "#5d43b8"),
  ],
  dart: ship(
    `a.......
     aa....bb
     aab..baa
     .aabbaaa
     .aaaaaec
     ..aabaec
     ...a.baa
     ......aa
     ......ba
     .......a`,
    "a..a aaaa .cc. .aa.",
    { a: "#2fe0d0", b: "#12857f", c: "#ffffff", e: "#10142a" },
  ),
  gunship: ship(
    `...bb...bbb
     ..baab.baaa
     .baaaabaaaa
     baaggaaaeee
     baaggaaaecc
     baaaaaaaecc
     bbabbbaaaee
     .gg...bbaaa
     .gg.....bgg
     .cc......gg
     ..........c`,
    ".a..a. aaccaa aaaaaa g.gg.g",
    { a: "#e8623d", b: "#8d2f1d", c: "#ffe680", e: "#24121a", g: "#aab4cc" },
  ),
  boss: ship(
    `...........bb.....bbb
     ..........baab..bbaaa
     ...bb....baaaabbaaaaa
     ..baab..baaggaaaaeeee
     .baaaabbaaaggaaaeerrr
     baaggaaaaaaaaaaeerrcc
     baaggaaabbbbaaaeerrcc
     baaaaaab.gg.baaaeerrr
     baabbaab.gg..baaaeeee
     bab..bab.rr..bbaaaaaa
     bab...b.......bbabbab
     .gg............gg..gg
     .gg............rr..gg
     .rr.................r`,
    `....aa..aa..aa.... .aa.aaaaaaaaaa.aa. aaaaaaaerreaaaaaaa aaaaaaaecceaaaaaaa aa.a.g.aaaa.g.a.aa g.....g.gg.g.....g`,
    { a: "#8b5cf6", b: "#472a94", c: "#ffffff", e: "#1a1030", g: "#aab4cc", r: "#ff3d6e" },
  ),
};
