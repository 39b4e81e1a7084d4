import { createContext, type FunctionComponent } from "preact";
import type { SaveProblem } from "../../storage/saver";

export type Trouble = SaveProblem | "settings" | "set-aside";

export interface TroubleProps {
  trouble: Trouble;
  onClose: () => void;
}

/** What a notice opens. It loads later, with screens that themselves show notices, so the shell hands it in. */
export const TroubleDetails = createContext<FunctionComponent<TroubleProps>>(() => null);
