import { spawn } from "node:child_process";
import { once } from "node:events";
import { WebSocket } from "ws";
import { folderWith } from "./cli.js";
import { FIREFOX } from "./firefox.js";

/** WebDriver's names for the keys that print nothing. */
const KEYS = {
  ArrowLeft: "\ue012",
  ArrowUp: "\ue013",
  ArrowRight: "\ue014",
  ArrowDown: "\ue015",
  Enter: "\ue006",
  Space: " ",
  Backspace: "\ue003",
  Shift: "\ue008",
  Control: "\ue009",
  Escape: "\ue00c",
  End: "\ue010",
  Home: "\ue011",
};

/** Opens a page in Firefox, and works it by WebDriver BiDi, since Playwright needs a build of its own. */
export async function remoteFirefox(url) {
  const profile = folderWith();
  const firefox = spawn(FIREFOX, ["--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0"], {
    stdio: ["ignore", "ignore", "pipe"],
    env: { ...process.env, HOME: profile },
  });
  let said = "";
  const address = await new Promise((resolve) =>
    firefox.stderr.on("data", (data) => {
      const [, found] = /BiDi listening on (\S+)\s/.exec((said += data)) ?? [];
      if (found) resolve(found);
    }),
  );
  const socket = new WebSocket(`${address}/session`);
  const waiting = [];
  socket.on("error", () => {}).on("message", (data) => waiting[JSON.parse(data).id]?.(JSON.parse(data)));
  const ask = async (method, params) => {
    const answer = new Promise((resolve) => waiting.push(resolve));
    socket.send(JSON.stringify({ id: waiting.length - 1, method, params }));
    const { result, error, message } = await answer;
    if (error || result.type === "exception") throw new Error(message ?? result.exceptionDetails.text);
    return result;
  };
  await once(socket, "open");
  await ask("session.new", { capabilities: {} });
  const { context } = await ask("browsingContext.create", { type: "tab" });
  await ask("browsingContext.navigate", { context, url, wait: "complete" });
  const key = (type) => (name) =>
    ask("input.performActions", {
      context,
      actions: [{ type: "key", id: "keys", actions: [{ type, value: KEYS[name] ?? name }] }],
    });
  const [down, up] = [key("keyDown"), key("keyUp")];
  const press = async (chord) => {
    const names = chord.length > 1 ? chord.split("+") : [chord];
    for (const name of names) await down(name);
    for (const name of names.reverse()) await up(name);
  };
  /** The function must give text, a number, a flag or nothing. */
  const evaluateIn = async (context, task, argument) => {
    const expression = `(${task})(${JSON.stringify(argument)})`;
    return (await ask("script.evaluate", { expression, target: { context }, awaitPromise: true })).result.value;
  };
  return {
    keyboard: {
      ...{ down, up, press },
      async type(text) {
        for (const letter of text) await press(letter);
      },
    },
    evaluate: (task, argument) => evaluateIn(context, task, argument),
    /** The same, in the page's first frame. */
    async evaluateInFrame(task, argument) {
      const { contexts } = await ask("browsingContext.getTree", { root: context });
      return evaluateIn(contexts[0].children[0].context, task, argument);
    },
    goto: (url) => ask("browsingContext.navigate", { context, url, wait: "complete" }),
    reload: () => ask("browsingContext.reload", { context, wait: "complete" }),
    async close() {
      firefox.kill();
      await once(firefox, "exit");
    },
  };
}
