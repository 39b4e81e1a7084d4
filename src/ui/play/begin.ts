import type { Game, Origin } from "../../game/game";
import { createGame } from "../../game/log";
import { today, utcOffset } from "../../pwa/today";

export const beginGame = (id: string, clues: string, origin: Origin): Game =>
  createGame(id, clues, origin, { day: today.peek(), offset: utcOffset() });
