// Every screen but Today and play. They load as one file just after launch, so that a board shows sooner.
import type { Route } from "./route";

export const MORE_ROUTES: readonly Route[] = [];
