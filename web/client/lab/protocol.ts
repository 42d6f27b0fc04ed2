// The text messages of a terminal's WebSocket, as web/terminal.go has them.
// Keystrokes and output are binary messages.

export interface Size {
  columns: number;
  rows: number;
}

export type Request = { resize: Size } | { ack: number } | { run: { id: string; command: string; interrupt: boolean } };

export interface News {
  state?: LabState;
  notice?: Notice;
  run?: RunResult;
  /** A note on the command that has just ended. It is empty when there is nothing to say. */
  help?: { html: string };
  /** Start from a blank screen of this size: the output that follows draws it. It comes only in the phase "ready". */
  reset?: Size;
  resized?: Size;
}

export interface LabState {
  phase: "starting" | "queued" | "preparing" | "engine-down" | "failing" | "ready" | "paused";
  title: string;
  detail: string;
  save: string;
  saveText: string;
  /** Changes whenever files have. */
  snapshot: number;
  /** The shell's folder under home: "." is home itself, and "" is elsewhere. */
  dir: string;
}

export interface Notice {
  text: string;
  /** Where to post to undo it. */
  undo?: string;
}

export interface RunResult {
  id: string;
  command: string;
  state: "running" | "waiting" | "done" | "refused" | "lost";
  expected: boolean;
  neutral?: boolean;
  text: string;
  offer?: string;
  startWith?: string;
}
