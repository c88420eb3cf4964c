import type { Answer, Question } from "../worker/messages.js";

/** How long to wait for the worker. Both limits allow many times what a run needs. */
const LEAST_PATIENCE_MS = 5000;
const CHARACTERS_PER_MS = 200;

interface Listener {
  onAnswer(answer: Answer, question: Question): void;
  onFailure(message: string): void;
}

/** Sends the worker one question at a time. If several arrive while it is busy, only the last is sent. */
export class Engine {
  readonly #scriptUrl: string;
  readonly #listener: Listener;
  #worker: Worker | undefined;
  #waiting: Question | undefined;
  #deadline: ReturnType<typeof setTimeout> | undefined;

  constructor(script: string, listener: Listener) {
    this.#scriptUrl = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    this.#listener = listener;
  }

  ask(question: Question): void {
    this.#waiting = question;
    if (this.#deadline === undefined) this.#askNext();
  }

  #askNext(): void {
    const question = this.#waiting;
    clearTimeout(this.#deadline);
    this.#waiting = undefined;
    this.#deadline = undefined;
    document.body.ariaBusy = String(question !== undefined);
    if (!question) return;
    this.#worker ??= new Worker(this.#scriptUrl);
    this.#worker.onerror = ({ message }) => this.#fail(`The engine failed: ${message}`);
    this.#worker.onmessage = ({ data }) => {
      this.#listener.onAnswer(data, question);
      this.#askNext();
    };
    this.#worker.postMessage(question);
    this.#deadline = setTimeout(
      () =>
        this.#fail(
          "Reading the output took too long. A regex may be too slow; a template never is. The display and the marks are from before.",
        ),
      LEAST_PATIENCE_MS + question.run.output.length / CHARACTERS_PER_MS,
    );
  }

  #fail(message: string): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#listener.onFailure(message);
    this.#askNext();
  }
}
