import type { JSX } from "preact";
import { Problem } from "../components/Problem";
import { Screen } from "../components/Screen";
import { useAsync } from "../components/use-async";
import { makePractice } from "../learn/make-practice";
import { redirect } from "../shell/navigation";
import { useStore } from "../shell/store";
import { t } from "../words";
import { topicPhrase } from "./lines";
import { useCoach } from "./use-coach";

/** Makes a puzzle at the edge of what the player can do, and gives way to it, so that Back makes no other. */
export function OneMore(): JSX.Element {
  const { games } = useStore();
  const technique = useCoach()?.oneMore.technique;
  const { failed, retry } = useAsync(
    async (signal) => {
      if (technique) redirect(await makePractice(games, { technique }, { signal }));
    },
    [technique],
  );
  const title = t("common-one-more");
  if (failed)
    return (
      <Problem title={title} onRetry={retry}>
        {t("coach-failed")}
      </Problem>
    );
  return (
    <Screen title={title} parent="">
      <p class="waiting soft" role="status">
        {technique && t("coach-making", { topic: topicPhrase(technique) })}
      </p>
    </Screen>
  );
}
