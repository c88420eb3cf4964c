// The page's entry. It joins the three panes to the engine.
import type { RuleReference } from "@pith/core";
import type { PatternFolder, TextRun, ViewerData } from "../data.js";
import type { Answer, Question } from "../worker/messages.js";
import { clearDisplay, type Source, showDisplay } from "./display-pane.js";
import { startDivider } from "./dividers.js";
import { byId, embedded, showMessage, showPane } from "./dom.js";
import { Engine } from "./engine.js";
import { OutputPane } from "./output-pane.js";
import { PatternPane } from "./pattern-pane.js";
import { startPlayground } from "./playground.js";
import { type PatternFile, Workspace } from "./workspace.js";

const data = embedded<ViewerData>("data");
const workspace = new Workspace(data);
const outputPane = new OutputPane(openerOf);
const patternPane = new PatternPane(workspace, ask);
const engine = new Engine(embedded("worker"), {
  onAnswer,
  onFailure: (text) => showMessage("failure", text),
});
const sourceIfStored: Source = data.given === undefined ? "unrecorded" : "recorded";

let run = data.run;
let latest: Answer | undefined;
/** The editor chooses its file when the first answer for an output arrives. */
let isAwaitingFile = run !== undefined;

function ask(): void {
  if (run)
    engine.ask({ run, given: data.given, packs: workspace.packs, edited: patternPane.current.folder.name });
}

function fileOf({ pattern, at }: RuleReference): PatternFile | undefined {
  return workspace.find(latest?.patterns.find(({ name }) => name === pattern)?.pack, at);
}

function openerOf(rule: RuleReference): (() => void) | undefined {
  const file = fileOf(rule);
  return file && (() => patternPane.goTo(file, Number(rule.at.split(":").at(-1))));
}

/** The file of the pattern that claimed the most lines. */
function busiestFile({ patterns }: Answer): PatternFile | undefined {
  const busiestFirst = patterns.toSorted((a, b) => b.claimedLines - a.claimedLines);
  return busiestFirst.map(({ pack, name }) => workspace.fileOfPattern(pack, name)).find((file) => file);
}

function onAnswer(answer: Answer, question: Question): void {
  if (question.run.output !== run?.output) return;
  latest = answer;
  outputPane.show(answer);
  showDisplay(answer, data.run ? sourceIfStored : "playground", (span, isOmission) =>
    outputPane.reveal(span, isOmission),
  );
  if (question.edited === patternPane.current.folder.name) patternPane.show(answer);
  const file = isAwaitingFile ? busiestFile(answer) : undefined;
  isAwaitingFile = false;
  if (file && file !== patternPane.current) patternPane.open(file);
}

function onOutput(next: TextRun | undefined, folder?: PatternFolder): void {
  run = next;
  isAwaitingFile = folder !== undefined;
  outputPane.clear();
  clearDisplay();
  // Use the sample's own patterns even if its project is not trusted, as `pith pattern test` does.
  if (folder) workspace.compile(folder);
  patternPane.open(patternPane.current);
}

function onChange(next: TextRun): void {
  run = next;
  ask();
}

for (const tab of byId("tabs").querySelectorAll("button")) tab.onclick = () => showPane(tab.value);
for (const id of ["columns", "stack"]) startDivider(byId(id));
if (run) patternPane.open(patternPane.current);
else startPlayground(data, { onOutput, onChange });
