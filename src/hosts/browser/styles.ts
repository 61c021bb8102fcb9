/** The look of every game's frame. Each rule is under .tw, so that the page around it is left alone. */
export const FRAME_STYLE =
  ".tw{position:relative;display:flex;flex-direction:column;height:100%;background:#0c0e14;color:#e4e7ee;font:15px/1.5 system-ui,sans-serif;color-scheme:dark}" +
  ".tw [hidden]{display:none!important}" +
  ".tw button{font:inherit;color:inherit;background:#232837;border:1px solid #454d66;border-radius:6px;padding:3px 10px;cursor:pointer}" +
  ".tw-bar{display:flex;flex-wrap:wrap;gap:6px;align-items:center;padding:6px 10px;font-size:13px}" +
  ".tw-bar p{flex:1;margin:0;min-width:5em}" +
  ".tw-over{position:absolute;z-index:2;inset:auto 0 15%;width:fit-content;max-width:86%;max-height:70%;overflow:auto;margin:auto;padding:12px 18px;background:#161a26f2;border:1px solid #454d66;border-radius:10px;white-space:pre-wrap}" +
  ".tw-over button{margin:3px 0 3px 12px}";

export const SCREEN_STYLE =
  ".tw-stage{position:relative;flex:auto;min-height:0;outline:0;touch-action:none;user-select:none}" +
  ".tw canvas{position:absolute}" +
  ".tw-said{position:absolute;clip-path:inset(50%);width:1px;height:1px;overflow:hidden}" +
  ".tw-touch{display:flex;gap:8px;justify-content:space-between;align-items:center;padding:8px;touch-action:none;user-select:none}" +
  ".tw-touch div{display:grid;gap:6px;grid-template-columns:repeat(3,auto)}" +
  ".tw-touch div+div{grid-template-columns:auto auto}" +
  ".tw-touch button{min-width:52px;height:52px;border-radius:26px}" +
  "@media(orientation:landscape){.tw-touch{position:absolute;inset:auto 0 40px;opacity:.7;pointer-events:none}.tw-touch div{pointer-events:auto}}";

export const TEXT_STYLE =
  ".tw-book{flex:auto;min-height:0;display:flex;justify-content:center;gap:24px;padding:16px 16px 4px}" +
  ".tw-story{flex:0 1 42em;min-width:0;min-height:16em;display:flex;flex-direction:column;gap:10px}" +
  ".tw-story h1{margin:0;font:600 22px Georgia,serif;color:#ffd98a}" +
  ".tw-log{flex:1 1 0;overflow:auto;font:18px/1.55 Georgia,serif;white-space:pre-wrap;overflow-wrap:anywhere}" +
  ".tw-log p{margin:0 0 .7em}.tw-log .tw-typed{margin-bottom:.2em;color:#8fd0ff;font:16px ui-monospace,monospace}" +
  ".tw-chips,.tw-chips div,.tw form{display:flex;flex-wrap:wrap;gap:6px;align-items:center}.tw-chips{gap:6px 16px}.tw-chips span{color:#a7aec0;font-size:13px}" +
  ".tw form input{flex:1;min-width:0;font:16px ui-monospace,monospace;color:inherit;background:#161a26;border:1px solid #454d66;border-radius:6px;padding:8px}" +
  ".tw form button{padding:7px 14px}" +
  ".tw-map{flex:0 1 32em;min-width:0;display:flex;overflow:auto;background:#fbf8f1;border-radius:10px}.tw-map svg{margin:auto;flex:none}" +
  "@media(max-width:760px){.tw-book{flex-direction:column;gap:10px}.tw-story{flex:1}.tw-map{flex:0 0 22%}}";
