// Every screen but Today and play. They load as one file just after launch, so that a board shows sooner.
import { Data } from "../settings/Data";
import { Settings } from "../settings/Settings";
import type { Route } from "./route";

export const MORE_ROUTES: readonly Route[] = [
  [/^settings$/, () => <Settings />],
  [/^settings\/data$/, () => <Data />],
];
