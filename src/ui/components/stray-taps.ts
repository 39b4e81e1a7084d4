const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PX = 10;

let last: MouseEvent | undefined;

/** When a tap swaps one panel for another, the second half of a double tap must not press what takes its place. */
export function dropStrayTap(event: MouseEvent): void {
  const isStray =
    last?.target instanceof Element &&
    !last.target.isConnected &&
    event.detail > 0 &&
    event.timeStamp - last.timeStamp < DOUBLE_TAP_MS &&
    Math.hypot(event.x - last.x, event.y - last.y) < DOUBLE_TAP_PX;
  if (isStray) {
    event.stopPropagation();
    event.preventDefault();
  } else last = event;
}
