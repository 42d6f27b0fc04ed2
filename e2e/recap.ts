import { stripVTControlCharacters } from "node:util";
import type { Reporter, TestCase, TestResult } from "@playwright/test/reporter";

const messageLines = 5;
const logLines = 3;

/** Ends a run with why each test failed, for whoever sees only the tail of a log. */
export default class Recap implements Reporter {
  #lines: string[] = [];

  onTestEnd(test: TestCase, { status, errors, attachments }: TestResult): void {
    if (status !== "failed" && status !== "timedOut") return;
    const error = errors.find(({ location }) => location) ?? errors[0]; // A timeout's first error has no place.
    const message = stripVTControlCharacters(error?.message ?? "")
      .split("\n")
      .filter(Boolean);
    const log = attachments.find(({ name }) => name === "server log")?.body?.toString() ?? "";
    const trouble = log.split("\n").filter((text) => /level=(WARN|ERROR)/.test(text));
    const { file, line } = error?.location ?? test.location;
    this.#lines.push(
      `${test.title} (${file}:${line})`,
      ...[...message.slice(0, messageLines), ...trouble.slice(-logLines)].map((text) => `    ${text.slice(0, 200)}`),
    );
  }

  onEnd(): void {
    for (const line of this.#lines) console.log(line);
  }
}
