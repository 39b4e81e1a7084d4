import type { JSX } from "preact";
import { TEXT } from "./text";

export function IosInstall(): JSX.Element {
  return (
    <>
      <p>{TEXT.iosWhy}</p>
      <ol class="steps">
        {TEXT.iosSteps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      <p>{TEXT.iosCarry}</p>
    </>
  );
}
