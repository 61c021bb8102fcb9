import { createRequire } from "node:module";
import { afterEach, expect } from "vitest";
import { BIN, envIn, folderWith, need } from "./cli.js";

const require = createRequire(import.meta.url);
const { Terminal } = require("@xterm/headless");

function loadPty() {
  try {
    return require("node-pty");
  } catch {
    return undefined;
  }
}

export const pty = process.platform !== "win32" && need("node-pty, which takes a C++ compiler to build", loadPty());

const running = [];
afterEach(() => {
  for (const child of running.splice(0)) child.kill("SIGKILL");
});

/** Runs the command line, or another program, in a real pseudo-terminal, and keeps its screen. */
export function terminal(args, { cwd = folderWith(), cols = 80, rows = 24, env = {}, file } = {}) {
  const { NO_COLOR: _, FORCE_COLOR: __, TMUX: ___, ...base } = envIn(cwd);
  const child = pty.spawn(file ?? process.execPath, file ? args : [BIN, ...args.split(" ").filter(Boolean)], {
    ...{ cwd, cols, rows, name: env.TERM ?? "xterm-256color" },
    env: { ...base, COLORTERM: "truecolor", ...env },
  });
  const screen = new Terminal({ cols, rows, allowProposedApi: true });
  const session = {
    child,
    screen,
    bytes: "",
    status: undefined,
    lines: () =>
      Array.from({ length: screen.buffer.active.length }, (_, row) =>
        screen.buffer.active.getLine(row).translateToString(true),
      ),
    text: () => session.lines().join("\n"),
    sees: (wanted) => expect.poll(session.text).toMatch(wanted),
    type: (keys) => child.write(keys),
    ends: (status) => expect.poll(() => session.status).toBe(status),
    resize(newCols, newRows) {
      screen.resize(newCols, newRows);
      child.resize(newCols, newRows);
    },
  };
  running.push(child);
  child.onData((data) => {
    session.bytes += data;
    screen.write(data);
  });
  child.onExit(({ exitCode }) => screen.write("", () => (session.status = exitCode)));
  return session;
}
