// Each is an engine kind, so that an object may hold it without the game listing it.
import { engineKind } from "../core/kinds.js";
import { type Shader, shader } from "./shader.js";

/**
 * An old tube, for the whole screen: a bulge, scan lines and dark corners. Each setting is from 0 to 1.
 * @example
 * defineGame({ name: "arcade", screen: { width: 160, height: 120, painter: webgl, shader: crt }, setup() {} });
 */
export const crt: Shader<{ curve: number; lines: number; vignette: number }> = /* @__PURE__ */ engineKind(
  "crt",
  /* @__PURE__ */ shader(
    `vec4 effect(vec2 at) {
  vec2 middle = at / size * 2.0 - 1.0;
  middle *= 1.0 + 0.12 * curve * middle.yx * middle.yx;
  at = (middle + 1.0) / 2.0 * size;
  vec2 inside = clamp(min(at, size - at) * scale + 0.5, 0.0, 1.0);
  vec3 color = vec3(pixel(at + vec2(0.3 * lines, 0)).r, pixel(at).g, pixel(at - vec2(0.3 * lines, 0)).b);
  // Lines that are closer than three of the display's pixels would make rings.
  float apart = max(1.0, ceil(3.0 / scale));
  color *= 1.0 + lines * (0.1 - 0.45 * cos(6.2832 * at.y / apart));
  color *= 1.0 - vignette * 0.3 * dot(middle * middle, middle * middle) - vignette * 0.15 * dot(middle, middle);
  return vec4(color * inside.x * inside.y, 1);
}`,
    { uniforms: { curve: 0.5, lines: 0.5, vignette: 0.5 } },
  ),
);

/**
 * A line round all that is not clear in an object, `thickness` pixels wide.
 * @example class Chest extends GameObject { shader = outline.with({ color: "white", thickness: 1 }); }
 */
export const outline: Shader<{ color: string; thickness: number }> = /* @__PURE__ */ engineKind(
  "outline",
  /* @__PURE__ */ shader(
    `vec4 effect(vec2 at) {
  vec4 own = pixel(at);
  float near = 0.0;
  for (float y = -1.0; y <= 1.0; y += 0.5)
    for (float x = -1.0; x <= 1.0; x += 0.5)
      if (abs(x) + abs(y) < 1.75) near = max(near, pixel(at + vec2(x, y) * thickness).a);
  float alpha = own.a + max(0.0, near - own.a) * color.a;
  return alpha > 0.0 ? vec4(mix(color.rgb, own.rgb, own.a / alpha), alpha) : own;
}`,
    { uniforms: { color: "#fff", thickness: 1 }, padding: "thickness" },
  ),
);

/**
 * A halo round an object, which fades out over `radius` pixels.
 * @example class Gem extends GameObject { shader = glow.with({ color: "cyan" }); }
 */
export const glow: Shader<{ color: string; radius: number; strength: number }> = /* @__PURE__ */ engineKind(
  "glow",
  /* @__PURE__ */ shader(
    `vec4 effect(vec2 at) {
  vec4 own = pixel(at);
  float near = 0.0;
  // A sunflower's spiral, closer at the middle, so that nearer pixels count for more.
  for (float i = 0.5; i < 48.0; i++) near += pixel(at + vec2(cos(i * 2.4), sin(i * 2.4)) * radius * pow(i / 48.0, 0.7)).a;
  float alpha = own.a + min(1.0, near / 24.0 * strength) * color.a * (1.0 - own.a);
  return alpha > 0.0 ? vec4(mix(color.rgb, own.rgb, own.a / alpha), alpha) : own;
}`,
    { uniforms: { color: "#ffe9a0", radius: 6, strength: 1 }, padding: "radius" },
  ),
);
