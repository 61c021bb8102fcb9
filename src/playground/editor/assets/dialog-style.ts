import { CODE_FONT, COLORS } from "../theme.js";

const CHEQUER = "repeating-conic-gradient(#3a4055 0 25%, #2e3447 0 50%)";

/** The pixel editor's style sheet. */
export const DIALOG_STYLE = `
.pixel-editor { --wide: min(480px, 100vw - 16px); box-sizing: border-box; width: var(--wide); max-width: none;
  max-height: calc(100dvh - 16px); margin: auto 0 auto clamp(8px, var(--middle) - var(--wide) / 2, 100vw - var(--wide) - 8px);
  padding: 12px; display: grid; gap: 10px; color-scheme: dark; font: 14px system-ui; color: ${COLORS.text};
  background: ${COLORS.panel}; border: 1px solid ${COLORS.border}; border-radius: 10px; box-shadow: 0 8px 40px #000c }
.pixel-editor::backdrop { background: #0002 }
.pixel-editor p { margin: 0; font-size: 12px; color: ${COLORS.dim} }
.pixel-editor p:empty { display: none }
.pixel-editor [role=status] { margin-top: -4px; text-align: center }
.pixel-editor :is(.row, [role=radiogroup]) { display: flex; flex-flow: row wrap; gap: 6px; align-items: center }
.pixel-editor .row label { display: flex; flex-direction: row; gap: 5px; align-items: center; margin: 0; font-size: 13px }
.pixel-editor :is(button, input) { box-sizing: border-box; height: 32px; margin: 0; font: inherit; color: inherit;
  background: ${COLORS.button}; border: 1px solid ${COLORS.border}; border-radius: 6px }
.pixel-editor button { padding: 0 10px; cursor: pointer }
.pixel-editor :is(.done, .row .row) { margin-left: auto }
.pixel-editor [aria-pressed=true] { color: ${COLORS.behind}; background: ${COLORS.accent} }
.pixel-editor :is(:disabled, [aria-disabled=true]) { opacity: 0.5; cursor: default }
.pixel-editor :focus-visible { outline: 2px solid ${COLORS.accent}; outline-offset: 2px }
.pixel-editor [type=number] { width: 52px; padding: 0 0 0 6px }
.pixel-editor [type=color] { width: 36px; padding: 2px }
.pixel-editor [role=radiogroup] label { display: grid; gap: 1px; margin: 0; justify-items: center; font: 11px ${CODE_FONT} }
.pixel-editor [type=radio] { appearance: none; width: 28px; height: 28px; padding: 0; cursor: pointer;
  background: linear-gradient(var(--color), var(--color)), ${CHEQUER} 0 0 / 13px 13px }
.pixel-editor :checked { border: 2px solid ${COLORS.panel}; box-shadow: 0 0 0 2px #fff }
.pixel-editor .board { --cell: min(48px, (var(--wide) - 44px) / var(--width), max(160px, 100dvh - 370px) / var(--height));
  position: relative; justify-self: center; width: calc(var(--cell) * var(--width)); height: calc(var(--cell) * var(--height));
  background: ${CHEQUER} 0 0 / var(--cell) var(--cell); touch-action: none; user-select: none; cursor: crosshair }
.pixel-editor canvas { display: block; width: 100%; height: 100%; image-rendering: pixelated }
.pixel-editor .board::after { content: ""; position: absolute; inset: 0; background-size: var(--cell) var(--cell);
  background-image: linear-gradient(#0004 1px, #0000 0), linear-gradient(90deg, #0004 1px, #0000 0) }
.pixel-editor .board:focus-visible i { position: absolute; z-index: 1; left: calc(var(--cell) * var(--x)); top: calc(var(--cell) * var(--y));
  width: var(--cell); height: var(--cell); outline: 2px solid #fff; box-shadow: inset 0 0 0 1px #000 }
`;
