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
    <label class="switch" title="Key: h"><input id="hidden-only" type="checkbox" role="switch"> Only left out</label>
  </div>
  <div id="paste" hidden>
    <h3>See what an agent would read</h3>
    <p>Paste a command's output here, or open a sample. Nothing leaves this page.</p>
    <textarea id="pasted" aria-label="Output to read" placeholder="Paste output" spellcheck="false"></textarea>
    <button id="read-pasted" type="button">Read it</button>
  </div>
  <div id="lines" role="listbox" tabindex="0" aria-label="Lines of the output"><div id="rows"></div></div>
  <div id="detail" aria-live="polite"></div>
</section>`;

const DISPLAY = `
<section id="display" class="pane" aria-label="Display">
  <div class="toolbar"><h2>Display</h2><span class="hint">what the agent reads</span></div>
  <p id="banner" role="status" hidden></p>
  <div id="parts"></div>
</section>`;

const PATTERN = `
<section id="pattern" class="pane" aria-label="Pattern">
  <div class="toolbar">
    <h2>Pattern</h2>
    <select id="files" aria-label="File"></select>
    <button id="format" type="button">Format</button>
    <button id="copy" type="button">Copy</button>
    <button id="download" type="button">Download</button>
  </div>
  <div id="editor"></div>
  <ul id="findings" aria-live="polite"></ul>
</section>`;

export const PANES = `
<nav id="tabs" aria-label="Panes">
  <button type="button" value="output" aria-pressed="true">Output</button>
  <button type="button" value="display" aria-pressed="false">Display</button>
  <button type="button" value="pattern" aria-pressed="false">Pattern</button>
</nav>
<main id="panes" data-pane="output">${OUTPUT}${DISPLAY}${PATTERN}</main>
<noscript>This page needs JavaScript.</noscript>`;
