import { signal } from "@preact/signals";

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

export const isInstalled: boolean = matchMedia("(display-mode: standalone)").matches;

/** iPhones and iPads install only by hand, from the Share menu. An iPad calls itself a Mac with a touch screen. */
export const isIos: boolean =
  /iPhone|iPad|iPod/.test(navigator.userAgent) ||
  (navigator.userAgent.includes("Macintosh") && navigator.maxTouchPoints > 1);

/** Opens the browser's own install dialogue, for as long as the browser offers one. */
export const installOffer = signal<(() => void) | undefined>(undefined);

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installOffer.value = () => {
    installOffer.value = undefined;
    void (event as InstallPrompt).prompt();
  };
});

addEventListener("appinstalled", () => {
  installOffer.value = undefined;
});
