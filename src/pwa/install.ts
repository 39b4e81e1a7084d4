import { signal } from "@preact/signals";

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** Opens the browser's own install dialogue, for as long as the browser offers one. */
export const installOffer = signal<(() => void) | undefined>(undefined);

/** The browser makes its offer once, and early. */
export function awaitInstallOffer(): void {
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
}
