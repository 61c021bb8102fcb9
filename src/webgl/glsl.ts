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

/** An array of textures can be indexed only by constants. */
const bySlot = (read: (page: string) => string): string =>
  Array.from({ length: SLOTS }, (_, i) => `${i < SLOTS - 1 ? `slot == ${i} ? ` : ""}${read(`tw_pages[${i}]`)}`).join(
    " : ",
  );

const COMMON = `${HEAD}
${varyings("in")};
uniform sampler2D tw_pages[${SLOTS}];
out vec4 tw_out;
vec4 tw_texel(vec2 at) {
  int slot = tw_bits.z >> ${SLOT_SHIFT};
  ivec2 texel = tw_bits.xy + ivec2(at);
  return ${bySlot((page) => `texelFetch(${page}, texel, 0)`)};
}
vec4 tw_soft(vec2 at) {
  int slot = tw_bits.z >> ${SLOT_SHIFT};
  at += vec2(tw_bits.xy);
  return ${bySlot((page) => `textureLod(${page}, at / vec2(textureSize(${page}, 0)), 0.0)`)};
}
// A point that is exactly between two pixels takes the first, as on a canvas.
vec4 tw_nearest(vec2 at) {
  return tw_texel(clamp(at - 0.002, vec2(0), tw_data.xy - 0.5));
}
vec4 tw_whitened(vec4 color) {
  return (tw_bits.z & ${WHITE}) != 0 ? color.aaaa : color;
}
void tw_finish(vec4 color) {
  tw_out = vec4(color.rgb, (tw_bits.z & ${ADD}) != 0 ? 0.0 : color.a);
}
`;

export const FRAGMENT = `${COMMON}
vec4 averaged(vec2 at) {
  vec2 covered = tw_data.xy / vec2(length(tw_sides.xy), length(tw_sides.zw));
  vec2 taps = clamp(ceil(covered * 1.5), 2.0, 12.0);
  vec4 sum = vec4(0);
  for (float y = 0.5; y < taps.y; y++)
    for (float x = 0.5; x < taps.x; x++) sum += tw_nearest(at + (vec2(x, y) / taps - 0.5) * covered);
  return sum / (taps.x * taps.y);
}
void main() {
  int ink = tw_bits.z & 28;
  vec4 color = vec4(1);
  if (ink == ${INK.sharp}) color = tw_nearest(tw_corner * tw_data.xy);
  else if (ink == ${INK.shrunken}) color = averaged(tw_corner * tw_data.xy);
  else if (ink == ${INK.soft}) color = tw_soft(tw_corner * tw_data.xy);
  else if (ink != ${INK.solid}) {
    vec2 from = tw_at - tw_data.xy;
    float along = ink == ${INK.linear} ? dot(from, tw_data.zw) : length(from) * tw_data.z;
    color = tw_soft(vec2(0.5 + 255.0 * clamp(along, 0.0, 1.0), 0.5));
  }
  if ((tw_bits.z & 3) == ${SHAPE.circle}) {
    // Its quad has a pixel to spare all round. A ring's inner radius is in its data.
    float away = length(tw_corner - 0.5) * tw_sides.x;
    float hole = ink == ${INK.solid} && tw_data.x > 0.0 ? clamp(tw_data.x - away + 0.5, 0.0, 1.0) : 0.0;
    color *= clamp(tw_sides.x / 2.0 - away - 0.5, 0.0, 1.0) - hole;
  }
  tw_finish(tw_whitened(color) * tw_color);
}`;

/** An author's shader, with all that it may use. Its own lines are numbered from 1. */
export const aroundShader = (declarations: string, source: string): string => `${COMMON}
uniform float time;
uniform float tw_padding;
${declarations}
vec2 size;
float scale;
vec4 pixel(vec2 at) {
  int ink = tw_bits.z & 28;
  vec2 share = (at + tw_padding) / (size + 2.0 * tw_padding);
  vec4 color;
  if (ink == ${INK.sharp}) {
    if (at.x < 0.0 || at.y < 0.0 || at.x >= size.x || at.y >= size.y) return vec4(0);
    color = tw_nearest(at / size * tw_data.xy);
  } else {
    if (ink == ${INK.object} && clamp(share, 0.0, 1.0) != share) return vec4(0);
    color = tw_soft((tw_origin + tw_sides.xy * share.x + tw_sides.zw * share.y) * vec2(1, -1));
  }
  color = tw_whitened(color);
  // What was only added has colour and no alpha.
  color.a = max(color.a, max(color.r, max(color.g, color.b)));
  return color.a > 0.0 ? vec4(color.rgb / color.a * tw_color.rgb / tw_color.a, color.a) : color;
}
vec4 effect(vec2 at);
void main() {
  size = tw_data.zw;
  scale = length(tw_sides.xy) / (size.x + 2.0 * tw_padding);
  vec4 color = clamp(effect(tw_corner * (size + 2.0 * tw_padding) - tw_padding), 0.0, 1.0);
  tw_finish(vec4(color.rgb * color.a, color.a) * tw_color.a);
}
#line 1
${source}`;
