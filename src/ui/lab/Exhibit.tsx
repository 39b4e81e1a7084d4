import type { ComponentChildren, JSX } from "preact";

interface ExhibitProps {
  title: string;
  intro: ComponentChildren;
  picture: ComponentChildren;
  /** The controls and the caption. */
  children: ComponentChildren;
}

/** One part of the lab. The picture stands between its words on a phone, and beside them where there is room. */
export function Exhibit({ title, intro, picture, children }: ExhibitProps): JSX.Element {
  return (
    <section class="exhibit" aria-label={title}>
      <h2>
        <span aria-hidden="true" />
        {title}
      </h2>
      <p>{intro}</p>
      <div class="picture">{picture}</div>
      <div class="stack">{children}</div>
    </section>
  );
}
