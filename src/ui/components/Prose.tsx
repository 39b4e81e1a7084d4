import type { JSX } from "preact";
import type { Paragraph } from "../../explain/explanation";

export function Prose({ text }: { text: readonly Paragraph[] }): JSX.Element {
  return (
    <>
      {text.map((paragraph, index) => (
        <p key={index}>
          {paragraph.map((part, at) =>
            typeof part === "string" ? (
              part
            ) : (
              <b key={at} class={`tone-${part.tone}`}>
                {part.text}
              </b>
            ),
          )}
        </p>
      ))}
    </>
  );
}
