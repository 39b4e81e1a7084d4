import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { dailyId, type Game } from "../../game/game";
import { helpTaken } from "../../game/log";
import { DAILY_LEVELS } from "../../generate/week";
import { today } from "../../pwa/today";
import { dailySummaries } from "../../storage/summaries";
import { Button } from "../components/Button";
import { Sheet } from "../components/Sheet";
import { formatTime } from "../format";
import { toast } from "../shell/announce";
import { redirect } from "../shell/navigation";
import { useStored, useStreak } from "../shell/use-stored";
import { FINISH } from "./text";
import { titleOf } from "./title";

/** The share sheet where there is one, or else the clipboard. Plain HTTP has neither, and this rejects. */
async function share(text: string): Promise<void> {
  if (navigator.share) {
    await navigator
      .share({ text })
      .catch((error: Error) => error.name === "AbortError" || Promise.reject(error));
  } else {
    await navigator.clipboard.writeText(text);
    toast(FINISH.copied);
  }
}

export function Finish({ game }: { game: Game }): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  const [copying, setCopying] = useState(false);
  useLayoutEffect(() => heading.current?.focus(), []);

  const day = game.origin.kind === "daily" ? game.origin.day : undefined;
  const games = useStored(async () => day && dailySummaries(day, day), [day]);
  const next =
    day &&
    games &&
    DAILY_LEVELS.find((level) => !games.some(({ id, solved }) => solved && id === dailyId(day, level)));
  const streak = useStreak()?.current;
  const time = formatTime(game.elapsed);
  const hints = helpTaken(game).length;
  const link = new URL(`#/${game.id}`, location.origin + location.pathname).href;
  const result = `${FINISH.result(titleOf(game).join(" · "), time, hints)}\n${link}`;

  return (
    <section class="card panel finish">
      <h2 ref={heading} tabIndex={-1}>
        {FINISH.solved}
      </h2>
      <div>
        <p>
          <b>{time}</b> {FINISH.help(hints)}
        </p>
        <p class="soft">
          {games && !next && FINISH.allThree} {day === today.value && streak ? FINISH.streak(streak) : ""}
        </p>
      </div>
      <div class="row">
        <Button onClick={() => share(result).catch(() => setCopying(true))}>{FINISH.share}</Button>
        <Button href={`#/review/${game.id}`}>{FINISH.review}</Button>
        {next ? (
          <Button kind="primary" onClick={() => redirect(dailyId(day, next))}>
            {FINISH.next(next)}
          </Button>
        ) : (
          <Button kind="primary" href="#/">
            {FINISH.today}
          </Button>
        )}
      </div>
      {copying && (
        <Sheet title={FINISH.copyTitle} onClose={() => setCopying(false)}>
          <textarea
            readOnly
            rows={5}
            aria-label={FINISH.copyTitle}
            value={result}
            onFocus={(event) => event.currentTarget.select()}
          />
        </Sheet>
      )}
    </section>
  );
}
