const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PX = 10;

let last: MouseEvent | undefined;

/** When a tap closes a panel, the second half of a double tap must not press the key that takes its place. */
export function dropStrayTap(event: MouseEvent): void {
  const isStray =
    last?.target instanceof Element &&
    !last.target.isConnected &&
    (event.target as Element).closest(".keypad") &&
    event.detail > 0 &&
    event.timeStamp - last.timeStamp < DOUBLE_TAP_MS &&
    Math.hypot(event.x - last.x, event.y - last.y) < DOUBLE_TAP_PX;
  if (isStray) event.stopPropagation();
  else last = event;
}
