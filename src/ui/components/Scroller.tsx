import "./scroller.css";
import type { ComponentChildren, JSX, RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Icon } from "./Icon";

interface ScrollerProps {
  /** Is given the element that scrolls. */
  boxRef?: RefObject<HTMLDivElement | null>;
  role?: "status";
  children: ComponentChildren;
}

/** A panel's words. While there are more below, the last line fades and an arrow points on. Keys scroll them too. */
export function Scroller({ boxRef, role, children }: ScrollerProps): JSX.Element {
  const end = useRef<HTMLElement>(null);
  const [hasMore, setMore] = useState(false);
  useEffect(() => {
    const mark = end.current as HTMLElement;
    const observer = new IntersectionObserver((entries) => setMore(!entries.at(-1)?.isIntersecting), {
      root: mark.parentElement,
      // The space under a last line's letters is not worth pointing to.
      rootMargin: "3px",
    });
    observer.observe(mark);
    return () => observer.disconnect();
  }, []);
  return (
    <div class={hasMore ? "scroller has-more" : "scroller"}>
      <div ref={boxRef} role={role} tabIndex={0}>
        <div class="stack">{children}</div>
        <i ref={end} />
      </div>
      {hasMore && <Icon name="down" />}
    </div>
  );
}
