export { webgl } from "./painter.js";
export { type Shader, type ShaderOptions, shade, shader, type Uniforms } from "./shader.js";
export { crt, glow, outline } from "./shaders.js";
