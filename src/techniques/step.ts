import type { FishStep } from "./fish";
import type { Technique } from "./ids";
import type { IntersectionStep } from "./intersections";
import type {
  AlsStep,
  BifurcationStep,
  ChainStep,
  ColouringStep,
  ForcingStep,
  RemotePairStep,
  SueDeCoqStep,
} from "./proofs";
import type { EmptyRectangleStep, TurbotStep } from "./single-digit";
import type { NakedSingleStep, UnitSingleStep } from "./singles";
import type { HiddenSubsetStep, NakedSubsetStep } from "./subsets";
import type { BugStep, HiddenRectangleStep, UniqueRectangleStep } from "./uniqueness";
import type { WingStep, WWingStep } from "./wings";

/** One use of a technique, with its family's evidence. `technique` tells the families apart. */
export type Step =
  | UnitSingleStep
  | NakedSingleStep
  | IntersectionStep
  | NakedSubsetStep
  | HiddenSubsetStep
  | FishStep
  | TurbotStep
  | EmptyRectangleStep
  | WingStep
  | WWingStep
  | UniqueRectangleStep
  | HiddenRectangleStep
  | BugStep
  | RemotePairStep
  | ColouringStep
  | AlsStep
  | ChainStep
  | SueDeCoqStep
  | ForcingStep
  | BifurcationStep;

type FamilyOf<S extends Step, T> = S extends unknown ? (T extends S["technique"] ? S : never) : never;

/** The step type of a technique's family. */
export type StepOf<T extends Technique> = FamilyOf<Step, T>;
