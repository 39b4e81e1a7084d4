import "./settings.css";
import type { JSX } from "preact";
import { isPersistent } from "../../pwa/persistence";
import { changeSettings, settings } from "../../storage/settings";
import { Icon } from "../components/Icon";
import { Screen } from "../components/Screen";
import { Segments } from "../components/Segments";
import { TEXT } from "./text";

const SWITCHES = Object.keys(TEXT.switches) as (keyof typeof TEXT.switches)[];

export function Settings(): JSX.Element {
  return (
    <Screen title={TEXT.title} parent="">
      <Segments
        label={TEXT.theme}
        options={TEXT.themes}
        value={settings.value.theme}
        onChange={(theme) => changeSettings({ theme })}
      />
      <ul class="list">
        {SWITCHES.map((name) => (
          <li key={name}>
            <label>
              {TEXT.switches[name]}
              <input
                type="checkbox"
                class="switch end"
                checked={settings.value[name]}
                onChange={(event) => changeSettings({ [name]: event.currentTarget.checked })}
              />
            </label>
          </li>
        ))}
      </ul>
      <ul class="list">
        <li>
          <a href="#/settings/data">
            {TEXT.dataLink}
            <span class="end row soft">
              <Icon name="next" />
            </span>
          </a>
        </li>
      </ul>
      <p class="small soft footnote">{isPersistent.value ? TEXT.persistent : TEXT.notPersistent}</p>
    </Screen>
  );
}
