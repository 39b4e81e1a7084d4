import { createDispatcher } from "./dispatch";
import { SERVICES } from "./services";

const dispatch = createDispatcher(SERVICES, (reply) => postMessage(reply));
addEventListener("message", (event) => dispatch(event.data));
