// The pages that are only drawing code.
import { cos, drawBar, drawPanel, linearGradient, radialGradient, type Screen, sin } from "tickwright";
import { assets } from "./art.js";

const label = (screen: Screen, text: string, x: number, y: number) =>
  screen.text(text, x, y, { align: "center", color: "#9aa3b8" });

/** The corners of a star, or with `step` 2 of one that crosses itself. */
const star = (count: number, radii: number[], step = 1) =>
  Array.from({ length: count }, (_, i): [number, number] => {
    const [angle, radius] = [(2 * Math.PI * i * step) / count, radii[i % radii.length]];
    return [radius * sin(angle), -radius * cos(angle)];
  });

export function shapes(screen: Screen): void {
  const rotation = screen.timeMs / 1500;
  screen.rect(20, 20, 40, 40, { fill: "#4878d8", stroke: "#cfe0ff", lineWidth: 2 });
  screen.circle(100, 40, 20, { fill: "#d8484c", stroke: "#ffd0c0", lineWidth: 2 });
  screen.group({ x: 160, y: 41 }, () => screen.polygon(star(10, [22, 9]), { fill: "#f8d048", stroke: "#a06818" }));
  screen.group({ x: 220, y: 41 }, () => screen.polygon(star(5, [22], 2), "#58b058a0"));
  screen.group({ x: 280, y: 41, rotation }, () => screen.polygon(star(3, [17]), { stroke: "#c890ff90", lineWidth: 6 }));
  for (let i = 0; i < 6; i++) screen.line(20 + i * 8, 120, 30 + i * 6, 82, "#8fd0ff", 0.5 + i / 2);
  screen.group({ x: 100, y: 100, rotation }, () => screen.rect(-15, -15, 30, 30, { fill: "#f08848", stroke: "#fff" }));
  screen.rect(
    140,
    80,
    40,
    40,
    linearGradient({ x: 140, y: 80 }, { x: 180, y: 120 }, ["#48d8d8", "#4848d8", "#d848a8"]),
  );
  screen.circle(220, 100, 24, radialGradient({ x: 220, y: 100 }, 24, ["#fff", "gold", "#f04010", "transparent"]));
  screen.clip({ x: 262, y: 82, width: 36, height: 36 }, () => {
    for (let i = 9; i > 0; i--) screen.circle(272 + 8 * sin(rotation * 3), 94, i * 5, i % 2 ? "#f4f0e4" : "#d8484c");
  });
  for (const [i, name] of ["lines", "turned", "linear", "radial", "clipped"].entries())
    label(screen, name, 40 + i * 60, 130);
}

export function colors(screen: Screen): void {
  const { knight } = assets;
  const tints = ["#fff", "#f66", "#6f6", "#88f", "gold", "#0008"];
  for (const [i, tint] of tints.entries())
    screen.colored({ tint }, () => screen.sprite(knight, 22 + i * 48, 12, 32, 32));
  label(screen, "tint", 160, 48);
  for (const [i, blend] of ["normal", "add", "multiply"].entries()) {
    const x = 60 + i * 100;
    screen.rect(x - 40, 66, 80, 64, linearGradient({ x: x - 40, y: 0 }, { x: x + 40, y: 0 }, ["#223", "#eee"]));
    screen.colored({ blend }, () => {
      for (const [n, color] of ["#f55", "#5e5", "#66f"].entries())
        screen.circle(
          x + 12 * sin(n * 2.1 + screen.timeMs / 900),
          98 + 12 * cos(n * 2.1 + screen.timeMs / 900),
          17,
          color,
        );
    });
    label(screen, blend, x, 136);
  }
}

export function text(screen: Screen): void {
  const { beads, digits } = assets;
  screen.text("Built in: Åéñç ♥", 14, 12, { size: 16 });
  screen.text("Outlined", 306, 12, { size: 16, align: "right", color: "gold", outline: "#a03020" });
  const style = { font: beads, size: 22, color: "#8fd0ff", outline: "#203880" };
  screen.rect(14, 62, screen.measure("From a font file", style).width, 1, "#8fd0ff");
  screen.text("From a font file", 14, 38, style);
  screen.text("0123456789", 14, 74, { font: digits, size: 15, color: "#f88", outline: "#601828" });
  screen.text("2048", 150, 76, { font: digits, size: 10, color: "#8f8" });
  screen.text("Long lines wrap at a width, in any font.", 306, 42, {
    font: beads,
    size: 11,
    width: 90,
    align: "right",
  });
  screen.text("مرحبا بالعالم", 14, 104, { size: 16, color: "#f4f0e4" });
  screen.text("नमस्ते 👩‍🚀 🇳🇴 Привет", 14, 130, { size: 16, color: "#f4f0e4" });
  screen.group({ x: 262, y: 116, rotation: sin(screen.timeMs / 600) / 3, opacity: 0.8 }, () =>
    screen.text("Turned", 0, -8, { size: 16, align: "center", color: "#c890ff" }),
  );
}

export function panels(screen: Screen): void {
  const share = (1 + sin(screen.timeMs / 700)) / 2;
  drawPanel(screen, { x: 16, y: 20, width: 136, height: 60 });
  drawPanel(screen, { x: 168, y: 20, width: 100 + 36 * share, height: 60 }, { picture: assets.frame, scale: 2 });
  screen.text("A plain panel", 28, 46);
  screen.text("Nine slices", 184, 46, "#f8d048");
  drawBar(screen, { x: 16, y: 100, width: 136, height: 12 }, share, "#d8484c");
  drawBar(screen, { x: 16, y: 122, width: 136, height: 12 }, 1 - share, { from: "right", stroke: "#f4f0e4" });
  for (const i of [0, 1, 2, 3, 4, 5])
    drawBar(screen, { x: 168 + i * 24, y: 100, width: 16, height: 34 }, (share + i / 6) % 1, {
      from: "bottom",
      color: "#58b058",
    });
}
