// The clock of a game, which runs only while the player can see the board.

const TICK_MS = 250;
/** A longer gap between ticks means that the computer was asleep. */
const LONGEST_TICK_MS = 5000;

/** @param {(seconds: number) => void} onTick Is told how much time has passed since its last call. */
export function startTicking(onTick) {
  let last = performance.now();
  setInterval(() => {
    const now = performance.now();
    if (!document.hidden && now - last < LONGEST_TICK_MS) onTick((now - last) / 1000);
    last = now;
  }, TICK_MS);
}

/**
 * Like "4:07" or "1:04:07".
 * @param {number} seconds
 */
export function clockText(seconds) {
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  const [first, ...rest] = parts[0] > 0 ? parts : parts.slice(1);
  return [first, ...rest.map((part) => String(part).padStart(2, "0"))].join(":");
}
