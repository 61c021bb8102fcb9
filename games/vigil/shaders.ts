// Only WebGL shows these, and the game reads as well without them.
import { glow, outline, shader } from "tickwright/webgl";

export const shaders = {
  aura: glow.with({ color: "#c04dff", radius: 7, strength: 1.2 }),
  gilt: outline.with({ color: "#ffca4b" }),

  /** A ghost's hem sways, and thins to nothing. */
  haunt: shader(
    `vec4 effect(vec2 at) {
      float low = at.y / size.y;
      vec4 own = pixel(at + vec2(sin(at.y * 0.9 + time * 6.0) * low * sway, 0));
      return vec4(own.rgb, own.a * (1.0 - 0.7 * low * low));
    }`,
    { uniforms: { sway: 1.2 }, padding: "sway" },
  ),

  /** The air bends at the rim of a circle that fills the box. */
  toll: shader(
    `vec4 effect(vec2 at) {
      vec2 away = at - size / 2.0;
      float within = size.x / 2.0 - length(away);
      float bend = within > 0.0 && within < 16.0 ? sin(within * 0.3927) : 0.0;
      return pixel(at - away / max(1.0, length(away)) * bend * strength);
    }`,
    { uniforms: { strength: 3 } },
  ),
};
