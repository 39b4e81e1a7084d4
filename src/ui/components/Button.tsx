import type { ComponentChildren, JSX } from "preact";

interface ButtonProps {
  kind?: "primary" | "danger";
  /** Makes it a link that looks like a button. */
  href?: string;
  onClick?: () => void;
  disabled?: boolean;
  children: ComponentChildren;
}

export function Button({ kind, href, ...rest }: ButtonProps): JSX.Element {
  const look = `button ${kind ?? ""}`;
  return href ? <a class={look} href={href} {...rest} /> : <button type="button" class={look} {...rest} />;
}
