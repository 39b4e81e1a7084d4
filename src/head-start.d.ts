/** What the page's own script (ui/boot/head-start.ts) has got ready while the app's was on its way. */
interface Window {
  /** Set once the browser has said that there is no database yet. */
  hadNoDatabase?: boolean;
  /** The engine's worker, started and not yet asked anything. Whoever takes it clears this. */
  spareWorker?: Worker;
}
