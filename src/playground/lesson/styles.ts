const RULES = `
& { display: flex; flex-direction: column; height: 100%; min-height: 0; background: #141824; color: #e4e7ee; font: 15px/1.5 system-ui, sans-serif; overflow-wrap: anywhere; color-scheme: dark; }
& * { box-sizing: border-box; }
& button { font: 14px/1.3 system-ui, sans-serif; color: inherit; background: #262c3e; border: 1px solid #454d66; border-radius: 6px; padding: 6px 12px; cursor: pointer; }
& button:disabled { opacity: 0.4; cursor: default; }
& button.main:enabled { background: #8fd0ff; border-color: #8fd0ff; color: #0c0e14; font-weight: 600; }
& :focus-visible { outline: 2px solid #8fd0ff; outline-offset: 2px; }
& p, & ul, & ol { margin: 0 0 10px; }
& ul, & ol { padding-left: 22px; }
& li { margin-bottom: 4px; }
& a { color: #8fd0ff; }
& strong { color: #fff; }
& img { max-width: 100%; }
& table { border-collapse: collapse; margin-bottom: 10px; font-size: 14px; }
& th, & td { border: 1px solid #2c3348; padding: 3px 8px; text-align: left; }
& blockquote { margin: 12px 0; padding: 8px 12px 1px; border-left: 3px solid #ffd98a; border-radius: 0 6px 6px 0; background: #1e2334; }
& h2 { margin: 0 0 8px; font-size: 19px; line-height: 1.25; color: #fff; text-transform: none; }
& h2:focus-visible { outline: none; }
& h3, & h4 { margin: 14px 0 6px; font-size: 15px; }
& code, & pre, & .path { font-family: ui-monospace, "Cascadia Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace; }
& code { font-size: 0.87em; padding: 1px 3px; border-radius: 4px; background: #0c0e14; color: #cfe8ff; }

& .head { padding: 8px 12px; border-bottom: 1px solid #2c3348; }
& .title { margin: 0 0 6px; font-size: 14px; font-weight: 600; }
& nav { display: flex; flex-wrap: wrap; gap: 2px; }
& nav button { flex: 1 0 24px; max-width: 40px; height: 24px; padding: 0; font-size: 12px; color: #a7aec0; }
& nav .passed { background: #1d3a2c; border-color: #3f7a58; color: #9fe6b0; }
& nav [aria-current] { border: 2px solid #8fd0ff; color: #fff; font-weight: 700; }
& .scroller { flex: 1; min-height: 0; overflow-y: auto; padding: 12px; }
& .intro { margin-bottom: 12px; border-bottom: 1px solid #2c3348; }
& .count { margin: 0; font-size: 13px; color: #a7aec0; }
& .mistake { color: #ffb4b4; }
& .left { list-style: none; padding: 0; }
& .left button { width: 100%; text-align: left; }
& details { margin: 0; padding: 0; border-top: 1px solid #2c3348; }
& details[open] { padding-bottom: 6px; }
& summary { padding: 7px 0; cursor: pointer; color: #8fd0ff; }
& .teachers { font-size: 14px; }
& .teachers summary { color: #a7aec0; }
& .teachers label, & details > button { display: block; margin-bottom: 8px; }

& .code { position: relative; margin: 0 0 10px; border: 1px solid #2c3348; border-radius: 6px; background: #0c0e14; }
& .code:has(> button) { margin-bottom: 16px; }
& .code > button { position: absolute; right: 6px; bottom: -13px; height: 24px; padding: 0 8px; font-size: 12px; }
& .path { padding: 3px 8px; border-bottom: 1px solid #2c3348; font-size: 12px; color: #a7aec0; }
& pre { margin: 0; padding: 8px 0 10px; font-size: 12.5px; line-height: 1.45; white-space: pre-wrap; color: inherit; }
& .line { position: relative; display: block; padding: 0 4px 0 calc(8px + var(--hang)); text-indent: calc(-1 * var(--hang)); text-decoration: none; }
& .diff .line { padding-left: calc(18px + var(--hang)); }
& ins.line { background: #12291e; }
& del.line { background: #33181d; user-select: none; }
& ins::before, & del::before { position: absolute; left: 5px; text-indent: 0; }
& ins::before { content: "+"; color: #9fe6b0; }
& del::before { content: "−"; color: #ffb4b4; }
& .gap { display: block; margin: 6px 0; border-top: 1px dashed #454d66; }
& .tok-keyword { color: #d7b3ff; }
& .tok-string, & .tok-string2 { color: #9fe6b0; }
& .tok-number, & .tok-bool { color: #ffbf94; }
& .tok-comment { color: #a7aec0; font-style: italic; }
& .tok-typeName, & .tok-className { color: #7fe3dc; }
& .tok-propertyName { color: #8fd0ff; }

& .outcome.shown { position: relative; padding: 10px 12px 4px; border-top: 1px solid #2c3348; background: #0c0e14; font-size: 14px; }
& .outcome .said { max-height: 23vh; margin-top: 10px; overflow-y: auto; }
& .offers { position: absolute; top: 6px; right: 12px; display: flex; gap: 6px; }
& .offers button { padding: 4px 10px; }
& .outcome p { margin-bottom: 6px; }
& b.good, & .said .good::before { color: #9fe6b0; }
& b.bad, & .said .bad::before { color: #ffb4b4; }
& .said { margin: 4px 0; padding: 0; list-style: none; line-height: 1.35; }
& .said li { position: relative; padding-left: 20px; }
& .said li::before { position: absolute; left: 0; font-weight: 700; }
& .said .good { color: #a7aec0; }
& .said .good::before { content: "✓"; }
& .said .bad::before { content: "✗"; }
& .said b { display: block; color: #e4e7ee; }
& .buttons { display: flex; gap: 8px; padding: 8px 12px; border-top: 1px solid #2c3348; }
& .buttons button { padding: 8px 14px; }
& .buttons button:nth-child(2) { flex: 1; }
`;

/** They reach nothing outside the pane. */
export const STYLES = RULES.replaceAll("&", ".tw-lesson");
