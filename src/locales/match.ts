// Language tags are read by hand. The first use of `Intl.Locale` holds up a launch, and old browsers lack it.

interface Tag {
  readonly language?: string;
  readonly script?: string;
  readonly region?: string;
}

const TAG = /^([a-z]{2,3})(?:-([A-Z][a-z]{3}))?(?:-([A-Z]{2}|\d{3}))?(?:-[\w-]+)?$/;

function read(tag: string): Tag {
  const [, language, script, region] = TAG.exec(tag) ?? [];
  return { language, script, region };
}

/** A device seldom names the script of its Chinese, which follows from the region. */
const scriptOf = ({ script, region = "" }: Tag): string =>
  script ?? (/TW|HK|MO/.test(region) ? "Hant" : "Hans");

/**
 * The offered language that best suits the wanted ones, or else the first on offer. The language must agree, and so
 * must the script if the offer names one. The region settles a tie.
 */
export function bestLanguage(wanted: readonly string[], offered: readonly string[]): string {
  for (const wish of wanted.map(read)) {
    const fitting = offered.filter((each) => {
      const { language, script } = read(each);
      return language === wish.language && (!script || script === scriptOf(wish));
    });
    if (fitting.length > 0) return fitting.find((each) => read(each).region === wish.region) ?? fitting[0];
  }
  return offered[0];
}

/** The language as the device's region writes it, where the device speaks it. English is otherwise British. */
export function localeOf(tag: string, device: readonly string[]): string {
  const { language, script, region = language === "en" ? "GB" : undefined } = read(tag);
  const local = device.map(read).find((each) => each.language === language && each.region);
  return [language, script, local?.region ?? region].filter(Boolean).join("-");
}
