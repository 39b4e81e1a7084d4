import { createDispatcher } from "./dispatch";
import { SERVICES } from "./services";

const dispatch = createDispatcher(SERVICES, (reply) => postMessage(reply));
addEventListener("message", (event) => dispatch(event.data));

// Chrome lists its locales once for the page and its workers together, which is a long task if the page gets there first.
Intl.DateTimeFormat.supportedLocalesOf("en");
