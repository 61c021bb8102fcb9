const rules = (...each: string[]): string => each.join("");

/** The look of every game's frame. Each rule is under .tw or a class of its own, so that the page around it is left alone. */
export const FRAME_STYLE = /* @__PURE__ */ rules(
  ".tw{position:relative;width:100%;height:100%;min-height:160px;background:#0c0e14;color:#e4e7ee;font:16px/1.4 system-ui,sans-serif;color-scheme:dark}",
  ".tw :where(div,span,p,h1,h2,b,small,button,label,input,textarea,img){all:revert}",
  ".tw *{box-sizing:border-box}.tw [hidden],.tw-banner:empty{display:none!important}",
  ".tw button{font:inherit;color:inherit;background:#262c3e;border:0;border-radius:10px;min-width:44px;min-height:44px;padding:4px 14px;cursor:pointer;touch-action:manipulation}",
  "@media(hover){.tw button:hover{background-color:#343c54}}",
  ".tw small{display:block;font-size:13px;color:#b3bace}.tw p{margin:0}",
  ".tw-inside,.tw-shade{position:absolute;inset:0;display:flex;align-items:center;justify-content:center;overflow:hidden}",
  ".tw .tw-opener{position:absolute;top:0;right:0;width:44px;height:44px;padding:15px 13px;background:repeating-linear-gradient(#a7aec0 0 2px,#0000 0 6px) content-box;border-radius:0;outline-offset:-4px}",
  ".tw .tw-opener:hover{background-color:#0000;filter:brightness(1.5)}",
  ".tw-banner,.tw-menu,.tw-notice p{background:#161a26;border:1px solid #343c54;border-radius:16px;box-shadow:0 8px 32px #0008;overflow-wrap:anywhere}",
  ".tw-banner{display:flex;flex-wrap:wrap;gap:8px 14px;align-items:center;justify-content:center;max-height:100%;overflow:auto;padding:10px 18px;pointer-events:auto}.tw-banner b{font-size:20px}.tw-crash{width:100%;white-space:pre-wrap;color:#ffb4b4}",
  ".tw-shade{background:#05060bb8;backdrop-filter:blur(4px);padding:8px}",
  ".tw-menu{width:320px;max-height:100%;overflow:auto;padding:14px;outline:0}.tw-menu div{display:grid;gap:6px;margin-top:10px}",
  ".tw-menu h2{margin:0;font-size:22px;color:#ffd98a}.tw-menu>:not(div){text-align:center}",
  ".tw-menu button,.tw-menu label,.tw-row{display:flex;gap:12px;align-items:center;min-height:44px;padding:4px 14px;text-align:left}",
  ".tw-menu img{height:54px;max-width:96px;object-fit:contain;margin:3px 0 3px -7px;border-radius:5px}",
  ".tw-menu input{flex:1;min-width:0;height:44px;margin:-4px 0;accent-color:#ffd98a}.tw-menu label span{flex:none}",
  ".tw-menu .tw-text{display:grid;gap:4px;padding:0}.tw-menu textarea{height:6em;color:inherit;background:#0c0e14;font:16px monospace}",
  ".tw-menu :focus{outline:2px solid #ffd98a;outline-offset:-2px;border-radius:10px}",
  "@media(max-height:560px)and (min-width:560px){.tw-menu:has(div>:nth-child(5)){width:560px}.tw-menu div:has(>:nth-child(5)){grid:repeat(var(--half),auto)/auto-flow 1fr}}",
  ".tw-notice{position:absolute;inset:6px 50px auto;display:flex;justify-content:center;pointer-events:none}.tw-notice p{padding:5px 16px;font-size:14px}",
);

export const SCREEN_STYLE = /* @__PURE__ */ rules(
  ".tw-stage{position:absolute;inset:0;outline:0}.tw canvas,.tw-over,.tw-touch,.tw-said{position:absolute}",
  ".tw-stage,.tw-touch,.tw .tw-touch button{touch-action:none;-webkit-user-select:none;user-select:none;-webkit-tap-highlight-color:#0000}",
  ".tw-over{display:flex;align-items:center;justify-content:center;padding:8px;pointer-events:none}.tw-over :not(:has(button)).tw-banner{align-self:end;padding:6px 16px;pointer-events:none}",
  ".tw-said{clip-path:inset(50%);width:1px;height:1px;overflow:hidden}",
  ".tw-touch{display:grid;grid-template-columns:repeat(auto-fill,var(--pitch));grid-auto-rows:var(--pitch)}",
  ".tw .tw-touch button{margin:2px;padding:0;overflow:hidden;overflow-wrap:anywhere;line-height:1;border-radius:32%;font-size:clamp(10px,var(--pitch)*1.3/var(--letters),17px)}",
  ".tw .tw-touch .tw-down{background:#56618a}",
  ".tw-stick{display:block;border-radius:50%;background:#1a1f2e}.tw-stick div{position:absolute;inset:28%;border-radius:50%;background:#56618a}",
);

export const TEXT_STYLE = /* @__PURE__ */ rules(
  ".tw-told{aspect-ratio:4/3}.tw-told .tw-inside{container-type:size}",
  ".tw-book{width:100%;height:100%;display:flex;justify-content:center;gap:24px;padding:0 44px 14px 20px}",
  ".tw-story{flex:0 1 44em;min-width:0;min-height:0;display:flex;flex-direction:column;gap:8px}",
  ".tw-story h1{flex:none;margin:0 32px 0 0;font:600 22px/44px Georgia,serif;color:#ffd98a;white-space:nowrap;overflow:hidden;text-overflow:ellipsis}",
  ".tw-log{flex:1 1 0;overflow:auto;font:18px/1.5 Georgia,serif;white-space:pre-wrap;overflow-wrap:anywhere}.tw-log:focus{outline:0}.tw-log:focus-visible{box-shadow:-9px 0 #0c0e14,-11px 0 #454d66}",
  ".tw .tw-log p{margin-top:.3em}.tw .tw-log .tw-typed{margin-top:.9em;color:#8fd0ff;font:16px ui-monospace,monospace}",
  ".tw-chips,.tw-chips div,.tw-prompt,.tw-ways{display:flex;gap:6px;align-items:center}.tw-ways{flex-wrap:wrap;justify-content:center}.tw-prompt,.tw-chips div,.tw-story .tw-banner{flex:none}",
  ".tw-more{position:relative;margin-top:-8px}.tw .tw-more button{position:absolute;right:0;bottom:0;background:#ffd98a;color:#0c0e14}",
  ".tw-chips{flex:none;flex-wrap:wrap;gap:6px 16px;max-height:35%;overflow:auto}.tw-chips div{flex-wrap:wrap;max-width:100%}.tw-chips span{color:#a7aec0;font-size:13px}",
  ".tw-prompt input{flex:1;min-width:0;height:44px;font:16px ui-monospace,monospace;color:inherit;background:#161a26;border:1px solid #454d66;border-radius:10px;padding:0 12px}",
  ".tw-map{flex:1 1 26em;max-width:40em;min-width:0;margin-top:44px;display:flex;overflow:auto;background:#eef2ff;filter:invert(.93) hue-rotate(180deg);border-radius:10px}.tw-map svg{margin:auto;flex:none}.tw-map [fill='#fbf8f1']{fill:#eef2ff}",
  "@container(max-width:640px){.tw-book{flex-direction:column;gap:8px;padding:0 12px 10px}.tw-story{flex:1}.tw-map{flex:0 0 17%;margin:0}.tw-long .tw-map{display:none}.tw-log{font-size:17px}}",
  "@container(max-width:640px)and (max-height:520px){.tw-map{display:none}}",
  "@container(max-height:420px){.tw-book{gap:10px;padding:4px 44px 6px 12px}.tw-story{gap:4px}.tw-story h1{position:absolute;clip-path:inset(50%);width:1px}.tw-map{flex-basis:28%;margin:0}.tw-log{font-size:16px;line-height:1.35}.tw-chips,.tw-chips div{flex-wrap:nowrap;max-width:none;max-height:none;white-space:nowrap}}",
  "@container(max-height:240px){.tw-chips{display:none}}",
);
