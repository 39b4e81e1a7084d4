import type { Corners, Picture } from "../../scan/picture";
import type { Scan } from "../../scan/read";

export interface ScanRequest {
  readonly picture: Picture;
  readonly corners?: Corners;
}

/** A worker that the system kills sends no event. */
const PATIENCE_MS = 60_000;

/** Reads one picture, and then ends its worker. */
export type Reader = (request: Promise<ScanRequest>, signal: AbortSignal) => Promise<Scan>;

/** Starts a worker, which makes itself ready while the picture is still being chosen or decoded. */
export function startReader(): Reader {
  const worker = new Worker(new URL("./scanner.ts", import.meta.url), { type: "module", name: "scan" });
  const answer = new Promise<Scan | undefined>((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = (event) => {
      event.preventDefault();
      resolve(undefined);
    };
  });
  return (request, signal) =>
    new Promise<Scan>((resolve, reject) => {
      void answer.then((scan) => (scan ? resolve(scan) : reject()));
      signal.addEventListener("abort", reject);
      setTimeout(reject, PATIENCE_MS);
      request.then((ready) => worker.postMessage(ready, [ready.picture.data.buffer])).catch(reject);
    }).finally(() => worker.terminate());
}
