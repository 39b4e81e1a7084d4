import "../pwa/share";
import "./styles/base.css";
import "./components/components.css";
import "./components/board-screen.css";
import { render } from "preact";
import { startBackgroundWork } from "../pwa/start";
import { gameInProgress } from "../storage/games";
import { App } from "./shell/App";
import { go, redirect, startNavigation } from "./shell/navigation";
import { followTheme } from "./shell/theme";

/** An address with no "#" is a launch. It opens the game in progress, with Today behind it for Back. */
async function resume(): Promise<void> {
  const game = await gameInProgress();
  if (location.hash) return;
  redirect("");
  if (game) go(game.id);
}

async function start(): Promise<void> {
  followTheme();
  startNavigation();
  if (!location.hash) await resume();
  render(<App />, document.getElementById("app") as HTMLElement);
  startBackgroundWork();
}

void start();
