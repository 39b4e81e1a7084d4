import type { JSX } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { Problem } from "../components/Problem";
import { playDaily, playPuzzle } from "../play/Play";
import { Today } from "../today/Today";
import { Announcer } from "./announce";
import { path } from "./navigation";
import { type Route, screenFor } from "./route";
import { TEXT } from "./text";
import { useMore } from "./use-more";

const ROUTES: readonly Route[] = [
  [/^$/, () => <Today />],
  [/^daily\/([^/]*)\/([^/]*)$/, playDaily],
  [/^puzzle\/?(.*)$/, playPuzzle],
];

const reload = (): void => location.reload();

function MoreScreens({ at }: { at: string }): JSX.Element | null {
  const { more, failed } = useMore();
  if (failed)
    return (
      <Problem title={TEXT.crashTitle} onRetry={reload}>
        {TEXT.notLoaded}
      </Problem>
    );
  if (!more) return null;
  return screenFor(more.MORE_ROUTES, at) ?? <Problem title={TEXT.badLinkTitle}>{TEXT.unknownLink}</Problem>;
}

function CurrentScreen({ at }: { at: string }): JSX.Element {
  const [crash] = useErrorBoundary();
  if (crash)
    return (
      <Problem title={TEXT.crashTitle} onRetry={reload}>
        {TEXT.crash}
      </Problem>
    );
  return screenFor(ROUTES, at) ?? <MoreScreens at={at} />;
}

export function App(): JSX.Element {
  return (
    <>
      <CurrentScreen key={path.value} at={path.value} />
      <Announcer />
    </>
  );
}
