// The fixed parts of the page. Its script finds them by their ids.

export const PLAYGROUND_CONTROLS = `
<div class="controls">
  <select id="samples" aria-label="Sample"><option value="">Open a sample…</option></select>
  <button id="new-output" type="button">Paste output</button>
  <label>Command <input id="command" value="mytool" spellcheck="false"></label>
  <label>Exit <input id="exit-code" type="number" min="0" max="255" value="1"></label>
</div>`;

export const STATISTICS = `<p id="statistics"></p>`;

const OUTPUT = `
<section id="output" class="pane" aria-label="Output">
  <div class="toolbar">
    <h2>Output</h2>
    <input id="search" type="search" placeholder="Search  /" aria-label="Search the output" spellcheck="false">
    <output id="matches" for="search"></output>
    <div class="switches">
      <label class="switch" hidden><input id="hide-prefixes" type="checkbox" role="switch"> Hide prefixes</label>
      <label class="switch" title="Key: w"><input id="wrap" type="checkbox" role="switch"> Wrap</label>
      <label class="switch" title="Key: h"><input id="hidden-only" type="checkbox" role="switch"> Only left out</label>
    </div>
  </div>
  <div id="paste" hidden>
    <h3>See what an agent would read</h3>
    <p>Paste a command's output here, or open a sample. Nothing leaves this page.</p>
    <textarea id="pasted" aria-label="Output to read" placeholder="Paste output" spellcheck="false"></textarea>
    <button id="read-pasted" type="button">Read it</button>
  </div>
  <div id="lines" role="listbox" tabindex="0" aria-label="Lines of the output"><div id="ruler"></div><div id="rows"></div></div>
  <div id="detail" aria-live="polite"></div>
  <div id="legend">
    <span class="key shown"><span class="dot"></span>shown</span>
    <span class="key summarised"><span class="dot"></span>summarised</span>
    <span class="key omitted"><span class="dot"></span>left out</span>
  </div>
</section>`;

const DISPLAY = `
<section id="display" class="pane" aria-label="Display">
  <div class="toolbar"><h2>Display</h2><span id="caption" class="hint"></span></div>
  <p id="remarks" hidden></p>
  <div id="parts" role="group" aria-label="Parts of the display" tabindex="0"></div>
</section>`;

const PATTERN = `
<section id="pattern" class="pane" aria-label="Pattern">
  <div class="toolbar">
    <h2>Pattern</h2>
    <select id="files" aria-label="File"></select>
    <button id="format" type="button">Format</button>
    <button id="revert" type="button" disabled>Revert</button>
    <button id="copy" type="button">Copy</button>
    <button id="download" type="button">Download</button>
  </div>
  <p id="saving" role="status" hidden></p>
  <div id="editor"></div>
  <ul id="findings" aria-live="polite"></ul>
</section>`;

function divider(id: string, label: string, orientation: string, share: number): string {
  const value = `aria-valuemin="15" aria-valuemax="85" aria-valuenow="${share}"`;
  return `<div id="${id}" class="divider" role="separator" tabindex="0" aria-label="${label}" aria-orientation="${orientation}" ${value}></div>`;
}

const COLUMNS = divider("columns", "Width of the output", "vertical", 55);
const STACK = divider("stack", "Height of the display", "horizontal", 45);

export const PANES = `
<p id="failure" class="banner" role="alert" hidden></p>
<p id="banner" class="banner" role="status" hidden></p>
<nav id="tabs" aria-label="Panes">
  <button type="button" value="output" aria-pressed="true">Output</button>
  <button type="button" value="display" aria-pressed="false">Display</button>
  <button type="button" value="pattern" aria-pressed="false">Pattern</button>
</nav>
<main id="panes" data-pane="output">${OUTPUT}${COLUMNS}${DISPLAY}${STACK}${PATTERN}</main>
<noscript>This page needs JavaScript.</noscript>`;
