import { stripVTControlCharacters } from "node:util";
import type { Reporter, TestCase, TestResult } from "@playwright/test/reporter";

const messageLines = 5;
const logLines = 3;

/** Ends a run with why each test failed, for whoever sees only the tail of a log. */
export default class Recap implements Reporter {
  #lines: string[] = [];

  onTestEnd(test: TestCase, { status, error, attachments }: TestResult): void {
    if (status !== "failed" && status !== "timedOut") return;
    const message = stripVTControlCharacters(error?.message ?? "")
      .split("\n")
      .filter(Boolean);
    const log = attachments.find(({ name }) => name === "server log")?.body?.toString() ?? "";
    const trouble = log.split("\n").filter((line) => /level=(WARN|ERROR)/.test(line));
    this.#lines.push(
      `${test.title} (${error?.location?.file}:${error?.location?.line})`,
      ...[...message.slice(0, messageLines), ...trouble.slice(-logLines)].map((line) => `    ${line.slice(0, 200)}`),
    );
  }

  onEnd(): void {
    for (const line of this.#lines) console.log(line);
  }
}
