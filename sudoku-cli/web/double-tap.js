// A button that changes what lies under the finger must not pass a second tap on to it.

import { byId } from "./dom.js";

const DOUBLE_TAP_MS = 450;
/** These are meant to be pressed again and again, and stay where they are. */
const REPEATABLE = "#controls button:not(#ask-hint), #hint-next, #step";

const shield = byId("shield");
let timer = 0;

addEventListener("click", ({ target, detail, clientX, clientY }) => {
  const button = target instanceof Element && target.closest("button");
  // A click that comes from the keyboard has a `detail` of 0.
  if (!button || detail === 0 || button.matches(REPEATABLE)) return;
  shield.style.translate = `${clientX}px ${clientY}px`;
  shield.hidden = false;
  clearTimeout(timer);
  timer = setTimeout(() => (shield.hidden = true), DOUBLE_TAP_MS);
});

// A press on the shield must not take the focus from the board.
shield.addEventListener("mousedown", (event) => event.preventDefault());
