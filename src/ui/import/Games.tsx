import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../components/Button";
import { Confirm } from "../components/Confirm";
import { Icon, IconButton } from "../components/Icon";
import { Poster } from "../components/Poster";
import { Screen } from "../components/Screen";
import { titleOf } from "../play/title";
import { toast } from "../shell/announce";
import { useStore } from "../shell/store";
import { useRemembered } from "../shell/use-remembered";
import { useStored, useSummaries } from "../shell/use-stored";
import { t } from "../words";
import { lastPlayed, stateOf } from "./listing";
import { Pager } from "./Pager";

/** The imported and practice games. */
export function Games(): JSX.Element {
  const store = useStore();
  const { showClock } = store.settings.current.value;
  const games = useStored(useSummaries().puzzles, []);
  const [page, setPage] = useRemembered("gamesPage", () => 0);
  const [doomed, setDoomed] = useState<string>();
  if (!games) return <Screen title={t("games-title")} parent="" />;
  return (
    <Screen title={t("games-title")} parent="">
      {games.length === 0 && (
        <Poster picture={<Icon name="grid" />} isTall>
          <p>{t("games-none")}</p>
        </Poster>
      )}
      <div class="row">
        <Button href="#/import">{t("games-import")}</Button>
        <Button href="#/practice">{t("games-practice")}</Button>
      </div>
      {games[0] && (
        <Pager items={games} page={page} onPage={setPage}>
          {(game) => {
            const name = titleOf(game).filter(Boolean).join(" · ");
            return (
              <li key={game.id} data-level={game.grade?.level}>
                <a href={`#/${game.id}`}>
                  <b>{name}</b>{" "}
                  <span class="small">
                    {stateOf(game, showClock)} <span class="soft">· {lastPlayed(game)}</span>
                  </span>
                </a>
                <IconButton
                  icon="close"
                  label={t("games-remove-named", { name })}
                  onClick={() => setDoomed(game.id)}
                />
              </li>
            );
          }}
        </Pager>
      )}
      {doomed && (
        <Confirm
          title={t("games-remove-title")}
          action={t("games-remove")}
          onConfirm={() => store.games.remove(doomed).catch(() => toast(t("games-not-removed")))}
          onClose={() => setDoomed(undefined)}
        >
          {t("games-remove-warning")}
        </Confirm>
      )}
    </Screen>
  );
}
