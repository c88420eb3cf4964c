// Where there is no stored run, the output is a sample or is pasted.
import { LARGEST_RUN, MOST_LINES, type PatternFolder, type TextRun, type ViewerData } from "../data.js";
import { byId, counted, element, showMessage, showPane } from "./dom.js";

interface Listener {
  /** Called with a new output, or undefined while waiting for one. `folder` is set for a sample. */
  onOutput(run: TextRun | undefined, folder?: PatternFolder): void;
  /** Called when the command or the exit status changes, and the output does not. */
  onChange(run: TextRun): void;
}

function refusalOf(output: string): string | undefined {
  const { size } = new Blob([output]);
  const lineCount = output.trimEnd().split("\n").length;
  if (size <= LARGEST_RUN && lineCount <= MOST_LINES) return undefined;
  const most = `${counted(LARGEST_RUN, "byte")} and ${counted(MOST_LINES, "line")}`;
  return `That is ${counted(size, "byte")} in ${counted(lineCount, "line")}. The page takes up to ${most}.`;
}

export function startPlayground({ folders, limits }: ViewerData, listener: Listener): void {
  const select = byId<HTMLSelectElement>("samples");
  const command = byId<HTMLInputElement>("command");
  const exitCode = byId<HTMLInputElement>("exit-code");
  const pasted = byId<HTMLTextAreaElement>("pasted");
  let current: Pick<TextRun, "output" | "limits"> | undefined;

  const currentRun = (): TextRun | undefined =>
    current && {
      ...current,
      command: command.value,
      exitCode: exitCode.value === "" ? null : exitCode.valueAsNumber,
    };
  const setOutput = (next: typeof current, folder?: PatternFolder): void => {
    current = next;
    byId("paste").hidden = next !== undefined;
    showPane("output");
    listener.onOutput(currentRun(), folder);
  };
  const read = (output: string): void => {
    const refusal = refusalOf(output);
    if (refusal) showMessage("failure", refusal);
    else if (output !== "") setOutput({ output, limits });
  };

  const choices = folders.flatMap((folder) => folder.samples.map((sample) => ({ folder, sample })));
  for (const { name, samples } of folders.filter((folder) => folder.samples.length > 0)) {
    select.append(
      element(
        "optgroup",
        { label: name },
        ...samples.map((sample) => new Option(sample.name, `${name}/${sample.name}`)),
      ),
    );
  }
  select.hidden = choices.length === 0;
  select.onchange = () => {
    const choice = choices[select.selectedIndex - 1];
    if (!choice) return;
    command.value = choice.sample.command;
    exitCode.value = String(choice.sample.exitCode);
    setOutput({ output: choice.sample.output, limits: choice.sample.limits }, choice.folder);
  };

  byId("new-output").onclick = () => {
    if (select.selectedIndex > 0) command.value = command.defaultValue;
    select.selectedIndex = 0;
    pasted.value = "";
    setOutput(undefined);
    pasted.focus();
  };
  byId("read-pasted").onclick = () => read(pasted.value);
  // Keep pasted text out of the box, where laying out a long one would take seconds.
  pasted.onpaste = (event) => {
    if (pasted.value !== "") return;
    event.preventDefault();
    read(event.clipboardData?.getData("text/plain") ?? "");
  };
  for (const input of [command, exitCode]) {
    input.oninput = () => {
      const run = currentRun();
      if (run) listener.onChange(run);
    };
  }
  setOutput(undefined);
}
