import "./coach.css";
import type { JSX } from "preact";
import { levelOfTopic } from "../../coach/course";
import { storyOf } from "../../coach/story";
import type { Game } from "../../game/game";
import { ask } from "../../worker/client";
import { Icon } from "../components/Icon";
import { useAsync } from "../components/use-async";
import { TechniquePicture } from "../learn/TechniquePicture";
import { t } from "../words";
import { bestLines } from "./lines";
import { useCoach } from "./use-coach";

/** The best of a solved game's story. Each line opens its moment in Review. */
export function FinishLines({ game }: { game: Game }): JSX.Element | null {
  const coach = useCoach();
  const { value: moments } = useAsync((signal) => ask("moments", game, { signal }), [game.id, game.play]);
  if (!moments || !coach) return null;
  // The tally may not have this game yet.
  const lines = bestLines(
    storyOf(game, moments, coach),
    (topic) => (coach.tally.topics[topic]?.first?.game ?? game.id) === game.id,
  );
  if (!lines.length) return null;
  return (
    <div class="card finish-lines">
      {lines.map(({ text, turn, topic }) => (
        <a
          key={text}
          class="coach-card"
          href={`#/review/at/${turn}/${game.id}`}
          data-level={levelOfTopic(topic)}
        >
          <TechniquePicture topic={topic} />
          <span>
            <b>{text}</b> <small class="soft">{t("coach-see-it")}</small>
          </span>
          <Icon name="next" />
        </a>
      ))}
    </div>
  );
}
