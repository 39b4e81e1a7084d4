import { createDispatcher } from "./dispatch";
import { SERVICES } from "./services";

const dispatch = createDispatcher(SERVICES, (reply) => postMessage(reply));
addEventListener("message", (event) => dispatch(event.data));

// Chrome loads its locale data once for the page and its workers together, which is a long task if the page gets there first.
Intl.DateTimeFormat.supportedLocalesOf("en");
new Intl.ListFormat("en").format(["", ""]);
new Intl.PluralRules("en").select(1);
