import "./learn.css";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { LEVEL_NAMES, TECHNIQUE_NAMES } from "../../explain/names";
import { LEVELS, TECHNIQUES_AT } from "../../techniques/ids";
import { Icon, type IconName } from "../components/Icon";
import { Screen } from "../components/Screen";
import { LEVEL_NOTES, TEXT } from "./text";

const item = (to: string, label: string, icon?: IconName): JSX.Element => (
  <li key={to}>
    <a href={`#/${to}`}>
      {icon && <Icon name={icon} />}
      {label}
      <Icon name="next" />
    </a>
  </li>
);

/** Keeps the list's place during a lesson. */
let scrolled = 0;

export function Learn(): JSX.Element {
  useLayoutEffect(() => {
    const list = document.querySelector(".learn > main");
    list?.scrollTo(0, scrolled);
    list?.addEventListener("scroll", () => {
      scrolled = list.scrollTop;
    });
  }, []);
  return (
    <Screen title={TEXT.learn} class="learn">
      <ul class="list">
        {item("learn/rules", TEXT.rules, "book")}
        {item("practice", TEXT.practiceLink, "plus")}
      </ul>
      {LEVELS.map((level) => (
        <section key={level} class="stack" data-level={level}>
          <h2>{LEVEL_NAMES[level]}</h2>
          <p class="soft small">{LEVEL_NOTES[level]}</p>
          <ul class="list">
            {TECHNIQUES_AT[level].map((technique) => item(`learn/${technique}`, TECHNIQUE_NAMES[technique]))}
          </ul>
        </section>
      ))}
    </Screen>
  );
}
