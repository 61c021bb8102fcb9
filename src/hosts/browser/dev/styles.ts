export const PANEL_STYLE = `
body{display:grid;grid-template:auto minmax(0,1fr)/minmax(0,1fr) 360px;height:100dvh;color:#e4e7ee;color-scheme:dark}
main{grid-area:2/1;height:auto!important}
.tw-error{grid-area:1/1;max-height:40dvh;overflow:auto;margin:0;padding:12px 16px;background:#4a1018;color:#fff;font:14px/1.5 ui-monospace,monospace;white-space:pre-wrap}
.tw-dev{grid-area:1/2/3;overflow:auto;scroll-padding-top:104px;padding:0 12px 12px;background:#141824;font:13px/1.5 system-ui,sans-serif;border-left:1px solid #2c3348}
.tw-dev [hidden],.tw-dev p:empty{display:none!important}
.tw-dev header{position:sticky;z-index:1;top:0;padding:12px 0 6px;background:inherit;border-bottom:1px solid #2c3348}
.tw-dev header div{display:flex;flex-wrap:wrap;gap:6px 12px;align-items:center}.tw-dev header .tw-moves{gap:6px;margin-bottom:8px}
.tw-dev header span{flex:1;font-variant-numeric:tabular-nums;white-space:nowrap}
.tw-dev button,.tw-dev select,.tw-head button{font:inherit;color:inherit;background:#262c3e;border:1px solid #454d66;border-radius:6px;padding:3px 10px;cursor:pointer}
.tw-dev section>button,.tw-stale button{margin:4px 6px 0 0}
.tw-dev h2{margin:14px 0 4px;font-size:12px;letter-spacing:.06em;text-transform:uppercase;color:#a7aec0}
.tw-dev p{margin:6px 0;white-space:pre-wrap;overflow-wrap:anywhere}.tw-dev [type=range]{width:100%;margin:0}.tw-dev img{width:100%;border-radius:6px}
.tw-bad,.tw-warning,.tw-stale{padding:6px 10px;border-left:3px solid;border-radius:4px}
.tw-bad{color:#ffb4b4;background:#4a1018}.tw-warning,.tw-stale{color:#ffd98a;background:#2e2816}.tw-good{color:#9fe6b0}.tw-idle{color:#a7aec0}
.tw-stale{margin:8px 0}.tw-dev .tw-stale p{margin:0}.tw-dev .tw-stale button{color:#161a26;background:#ffd98a;border:0}
.tw-dev button:disabled{opacity:.5;cursor:default}
.tw-search{margin-top:10px}.tw-search div{display:flex;flex-wrap:wrap;gap:6px;align-items:center}.tw-search div>span{flex:1;font-variant-numeric:tabular-nums}
.tw-search label{display:flex;gap:6px;align-items:center;max-width:100%}.tw-search select{min-width:0}.tw-search progress{width:96px;accent-color:#8fd0ff}
.tw-search ul{margin:0;padding:0;list-style:none}.tw-search li{margin:6px 0;padding:6px 8px 6px 10px;border-left:3px solid #6b7594;border-radius:4px;background:#1c2132;overflow-wrap:anywhere}
.tw-search li p{margin:4px 0 0}.tw-search li span{color:#a7aec0}.tw-search b{margin-right:4px;color:#e4e7ee}
.tw-search .tw-win{border-color:#9fe6b0}.tw-win b{color:#9fe6b0}.tw-search .tw-fault{border-color:#ffb4b4}.tw-fault b{color:#ffb4b4}
.tw-data{font:12px/1.6 ui-monospace,monospace;white-space:pre-wrap;overflow-wrap:anywhere}
.tw-data details>div,.tw-data details>button{margin-left:14px}.tw-data summary{cursor:pointer}
.tw-dev .tw-data button{display:inline;padding:0;border:0;border-radius:0;background:none;color:#8fd0ff;text-align:left;text-decoration:underline dotted}
.tw-data input{width:9em;font:inherit;padding:0 4px}
.tw-dev header .tw-tabs{gap:0;margin-bottom:10px}.tw-tabs button{flex:1}.tw-tabs :first-child{border-radius:6px 0 0 6px}.tw-tabs :last-child{border-radius:0 6px 6px 0}
.tw-dev .tw-tabs [aria-pressed=true]{color:#161a26;background:#8fd0ff;border-color:#8fd0ff;font-weight:600}
.tw-online label{display:grid;grid-template-columns:3em 1fr 3.8em;gap:8px;align-items:center;margin:10px 0}.tw-online input{accent-color:#8fd0ff}.tw-online label span{text-align:right;font-variant-numeric:tabular-nums}
main:has(.tw-sides){container-type:size}
.tw-sides{display:grid;grid:1fr/1fr 1fr;gap:8px;height:100%;padding:8px;box-sizing:border-box;font:13px/1.5 system-ui,sans-serif}
.tw-sides>div{container-type:size;display:flex;align-items:center}
.tw-side{display:grid;grid:auto minmax(0,1fr) auto/minmax(0,1fr);width:100%;height:min(100%,100cqw/var(--shape) + var(--strip) + 64px);box-sizing:border-box;overflow:hidden;background:#141824;border:1px solid #2c3348;border-radius:8px}
.tw-side .tw{min-height:0;font-size:13px}.tw-side .tw .tw-menu{width:420px}.tw-side .tw .tw-menu h2{font-size:17px}.tw-side .tw-menu button{min-height:32px}.tw-side .tw-shade:not([hidden])~.tw-notice{inset:auto 50px 6px}
.tw-keyed{border-color:#8fd0ff}.tw-keyed>.tw-head span{color:#8fd0ff}
.tw-head{display:flex;gap:10px;align-items:center;padding:4px 4px 4px 10px;white-space:nowrap}.tw-head span{flex:1;overflow:hidden;text-overflow:ellipsis;color:#a7aec0}
.tw-side>p{margin:0;padding:3px 10px;color:#a7aec0;font-variant-numeric:tabular-nums;white-space:nowrap}
@container(max-aspect-ratio:1){.tw-sides{grid:1fr 1fr/1fr}}
@media(max-width:760px){body:has(.tw-sides){grid-template-rows:auto minmax(0,1fr) 27dvh}body{grid-template:auto minmax(0,1fr) 45dvh/minmax(0,1fr)}.tw-dev{grid-area:3/1;border:0}}`;
