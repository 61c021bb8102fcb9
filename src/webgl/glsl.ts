// The programs that every frame is painted with. All that they paint is quads, and `batch.ts` says what is in one.

/** The outline of a quad. These are bits of its flags. */
export const SHAPE = { quad: 0, triangle: 1, circle: 2 } as const;

/** Where a quad's colour comes from. */
export const INK = {
  solid: 0,
  /** The nearest pixel of a texture, the mean of those that it covers, or a blend of the nearest four. */
  sharp: 4,
  shrunken: 8,
  soft: 12,
  linear: 16,
  radial: 20,
  /** For a shader: a texture as large as the display, with one object on it, or with all that has been painted. */
  object: 24,
  under: 28,
} as const;

export const WHITE = 32;
export const ADD = 64;
/** The number of its texture is shifted up by this much. */
export const SLOT_SHIFT = 7;
export const SLOTS = 4;
/** How many quads are in a row of the texture that holds them. */
export const ROW = 512;

const HEAD = "#version 300 es\nprecision highp float; precision highp int;\n";
const VARYINGS = ["vec2 tw_corner", "vec2 tw_at"].concat(
  ["vec4 tw_sides", "vec2 tw_origin", "vec4 tw_data", "vec4 tw_color", "ivec3 tw_bits"].map((each) => `flat ${each}`),
);
const varyings = (way: string): string => VARYINGS.map((each) => each.replace(/i?vec/, `${way} $&`)).join(";\n");

export const VERTEX = `${HEAD}
uniform highp usampler2D tw_quads;
uniform vec2 tw_display;
${varyings("out")};
void main() {
  ivec2 first = ivec2((gl_VertexID >> 2) % ${ROW} * 4, (gl_VertexID >> 2) / ${ROW});
  vec4 sides = uintBitsToFloat(texelFetch(tw_quads, first, 0));
  vec4 data = uintBitsToFloat(texelFetch(tw_quads, first + ivec2(1, 0), 0));
  uvec4 words = texelFetch(tw_quads, first + ivec2(2, 0), 0);
  vec2 origin = uintBitsToFloat(words.xy);
  vec4 color = vec4(words.zzzz >> uvec4(0, 8, 16, 24) & 255u) / 255.0;
  uvec3 bits = uvec3(words.w & 65535u, words.w >> 16, texelFetch(tw_quads, first + ivec2(3, 0), 0).x);
  int corner = gl_VertexID & 3;
  tw_corner = vec2(corner & 1, corner >> 1);
  // A triangle gives its corners whole, so that those which it shares with others are exactly the same.
  if ((bits.z & 3u) == ${SHAPE.triangle}u) tw_at = corner == 0 ? origin : corner == 1 ? sides.xy : sides.zw;
  else tw_at = origin + sides.xy * tw_corner.x + sides.zw * tw_corner.y;
  tw_origin = origin;
  tw_sides = sides;
  tw_data = data;
  tw_color = vec4(color.rgb * color.a, color.a);
  tw_bits = ivec3(bits);
  gl_Position = vec4((tw_at / tw_display * 2.0 - 1.0) * vec2(1, -1), 0, 1);
}`;

/**
 * What every fragment shader begins with, for some number of textures. A weak or a software GPU runs every branch, so
 * there is one place where a texture is read, and it chooses among no more than a draw call has.
 */
function common(slots: number): string {
  const reads = Array.from({ length: slots }, (_, i) => `textureLod(tw_pages[${i}], at / tw_sizes[${i}], 0.0)`);
  return `${HEAD}
${varyings("in")};
uniform sampler2D tw_pages[${slots}];
uniform vec2 tw_sizes[${slots}];
out vec4 tw_out;
vec4 tw_read(vec2 at) {
  at += vec2(tw_bits.xy);
  return ${reads.reduce((rest, read, i) => `tw_bits.z >> ${SLOT_SHIFT} == ${i} ? ${read} : ${rest}`)};
}
// The middle of the nearest pixel. A point that is exactly between two takes the first, as on a canvas.
vec2 tw_nearest(vec2 at) {
  return floor(max(min(at - 0.002, tw_data.xy - 0.5), 0.0)) + 0.5;
}
vec4 tw_whitened(vec4 color) {
  return (tw_bits.z & ${WHITE}) != 0 ? color.aaaa : color;
}
void tw_finish(vec4 color) {
  tw_out = vec4(color.rgb, (tw_bits.z & ${ADD}) != 0 ? 0.0 : color.a);
}
`;
}

const AVERAGE = `
  vec2 covered = tw_data.xy / vec2(length(tw_sides.xy), length(tw_sides.zw));
  vec2 taps = ink == ${INK.shrunken} ? clamp(ceil(covered * 1.5), 2.0, 12.0) : vec2(1);
  vec4 color = vec4(0);
  for (float i = 0.5; i < taps.x * taps.y; i++) {
    vec2 tap = at + (vec2(mod(i, taps.x), floor(i / taps.x) + 0.5) / taps - 0.5) * covered;
    color += tw_read(ink < ${INK.soft} ? tw_nearest(tap) : at) / (taps.x * taps.y);
  }`;

/** The shader for all that has none of its own. Only one that `shrinks` can average a picture's pixels. */
export const plainShader = (slots: number, shrinks: boolean): string => `${common(slots)}
void main() {
  int ink = tw_bits.z & 28;
  vec2 from = tw_at - tw_data.xy;
  float along = clamp(ink == ${INK.linear} ? dot(from, tw_data.zw) : length(from) * tw_data.z, 0.0, 1.0);
  vec2 at = ink < ${INK.linear} ? tw_corner * tw_data.xy : vec2(0.5 + 255.0 * along, 0.5);
  ${shrinks ? AVERAGE : `vec4 color = tw_read(ink < ${INK.soft} ? tw_nearest(at) : at);`}
  if (ink == ${INK.solid}) color = vec4(1);
  // A circle's quad has a pixel to spare all round. A ring's inner radius is in its data.
  float away = length(tw_corner - 0.5) * tw_sides.x;
  float hole = ink == ${INK.solid} && tw_data.x > 0.0 ? clamp(tw_data.x - away + 0.5, 0.0, 1.0) : 0.0;
  float cover = (tw_bits.z & 3) == ${SHAPE.circle} ? clamp(tw_sides.x / 2.0 - away - 0.5, 0.0, 1.0) - hole : 1.0;
  tw_finish(tw_whitened(color) * tw_color * cover);
}`;

/** The lines round an author's shader are numbered from here, so that a fault in them is not laid at one of theirs. */
export const OWN_LINES = 100_000;

/** An author's shader, with all that it may use. Its own lines are numbered from 1. */
export const aroundShader = (declarations: string, source: string): string => `${common(1)}
#line ${OWN_LINES}
uniform float time;
uniform float tw_padding;
${declarations}
vec2 size;
float scale;
vec4 pixel(vec2 at) {
  int ink = tw_bits.z & 28;
  vec2 share = (at + tw_padding) / (size + 2.0 * tw_padding);
  vec2 placed = (tw_origin + tw_sides.xy * share.x + tw_sides.zw * share.y) * vec2(1, -1);
  vec2 within = ink == ${INK.sharp} ? at / size : ink == ${INK.object} ? share : vec2(0);
  vec4 color = tw_whitened(tw_read(ink == ${INK.sharp} ? tw_nearest(within * tw_data.xy) : placed));
  if (floor(within) != vec2(0)) color = vec4(0);
  // What was only added has colour and no alpha.
  color.a = max(color.a, max(color.r, max(color.g, color.b)));
  return color.a > 0.0 ? vec4(color.rgb / color.a * tw_color.rgb / tw_color.a, color.a) : color;
}
vec4 effect(vec2 at);
void main() {
  size = tw_data.zw;
  scale = length(tw_sides.xy) / (size.x + 2.0 * tw_padding);
  vec4 color = clamp(effect(tw_corner * (size + 2.0 * tw_padding) - tw_padding), 0.0, 1.0);
  tw_finish(tw_whitened(vec4(color.rgb * color.a, color.a)) * tw_color.a);
}
#line 1
${source}`;
