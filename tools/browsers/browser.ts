import { execFileSync } from "node:child_process";

export const SCREEN = { width: 360, height: 640 };

export interface Launch {
  /** A folder for all that the browser keeps. A second launch on it is a restart. */
  readonly profile: string;
  /** The folder that downloads go to. */
  readonly downloads: string;
  /** The port on this computer to which whatever is not for localhost must go. */
  readonly proxyPort: number;
  readonly dark?: boolean;
}

/** The little that the job needs of a browser, with one tab the size of a phone. */
export interface Browser {
  readonly open: (url: string) => Promise<unknown>;
  /** Runs a function in the page. It takes nothing with it but its argument. */
  readonly run: <Argument, Result>(
    work: (argument: Argument) => Result,
    argument?: Argument,
  ) => Promise<Result>;
  /** Presses and lifts a real pointer. */
  readonly press: (x: number, y: number) => Promise<unknown>;
  /** Gives a file to the page's file input. */
  readonly chooseFile: (path: string) => Promise<unknown>;
  /** A PNG of the screen. */
  readonly screenshot: () => Promise<Uint8Array>;
  readonly quit: () => Promise<unknown>;
}

export const FILE_INPUT = "input[type=file]:not([capture])";

export function pathOf(program: string): string {
  try {
    return execFileSync("which", [program], { encoding: "utf8" }).trim();
  } catch {
    throw new Error(`The program ${program} is missing. The Debian packages to install are in .ci/run.`);
  }
}
