import "./styles/base.css";
import "./components/components.css";
import "./components/board-screen.css";
import { render } from "preact";
import { App } from "./shell/App";
import { startNavigation } from "./shell/navigation";

startNavigation();
render(<App />, document.getElementById("app") as HTMLElement);
