import { type Dispatch, type StateUpdater, useLayoutEffect, useState } from "preact/hooks";
import { isTechnique } from "../../techniques/ids";
import { path } from "./navigation";

const remembered = new Map<string, unknown>();

/** State that waits while the player looks up a lesson, so that Back finds things as they were. */
export function useRemembered<T>(key: string, initial: () => T): [T, Dispatch<StateUpdater<T>>] {
  const [value, setValue] = useState(() => (remembered.has(key) ? (remembered.get(key) as T) : initial()));
  useLayoutEffect(() => {
    remembered.delete(key);
    return () => {
      if (isTechnique(path.peek().replace("learn/", ""))) remembered.set(key, value);
    };
  }, [value]);
  return [value, setValue];
}
