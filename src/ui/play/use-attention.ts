import { useLayoutEffect } from "preact/hooks";
import { keepAwake } from "../../pwa/wake-lock";
import type { Session } from "./session";

/** While the board is in play and in sight, runs the clock and keeps the screen awake. */
export function useAttention(session: Session, inPlay: boolean): void {
  useLayoutEffect(() => {
    if (!inPlay) return undefined;
    let stop: (() => void) | undefined;
    const rest = (): void => {
      stop?.();
      stop = undefined;
    };
    const follow = (): void => {
      rest();
      if (document.hidden) return;
      const stopClock = session.runClock();
      const letSleep = keepAwake();
      stop = () => {
        stopClock();
        letSleep();
      };
    };
    follow();
    document.addEventListener("visibilitychange", follow);
    // Safari can leave a page without first saying that it is hidden.
    addEventListener("pagehide", session.save);
    return () => {
      removeEventListener("pagehide", session.save);
      document.removeEventListener("visibilitychange", follow);
      rest();
    };
  }, [session, inPlay]);
}
