import { isTechnique } from "../../techniques/ids";
import type { Route } from "../shell/route";
import { Drill } from "./Drill";
import { Learn } from "./Learn";
import { Lesson } from "./Lesson";
import { Practice } from "./Practice";
import { Rules } from "./Rules";

export const LEARN_ROUTES: readonly Route[] = [
  [/^learn$/, () => <Learn />],
  [/^learn\/rules$/, () => <Rules />],
  [/^learn\/(.+)\/drill$/, (id) => (isTechnique(id) ? <Drill technique={id} /> : undefined)],
  [/^learn\/(.+)$/, (id) => (isTechnique(id) ? <Lesson technique={id} /> : undefined)],
  [/^practice$/, () => <Practice />],
  [/^practice\/(.+)$/, (id) => (isTechnique(id) ? <Practice technique={id} /> : undefined)],
];
