// Joins the screens, and chooses the first.

import "./double-tap.js";

import { onClick } from "./dom.js";
import { launch } from "./engine.js";
import { linkedPuzzle, share } from "./link.js";
import { openLink, openMenu, practise, resumeOrStart } from "./menu.js";
import { report } from "./notices.js";
import { currentGame, openGame } from "./play.js";
import { isShown, retrace } from "./screens.js";
import { openSettings } from "./settings.js";
import * as storage from "./storage.js";
import { openWatch } from "./watch.js";

onClick("new-game", openMenu);
onClick("play-again", openMenu);
onClick("share", () => share(currentGame()));
onClick("open-watch", () => openWatch(currentGame()));
onClick("close-watch", () => history.back());
onClick("game-settings", () => openSettings(!currentGame().solved));
onClick("menu-settings", () => openSettings(false));
onClick("another", () => {
  const { key, practice = "" } = currentGame();
  storage.drop(key);
  openMenu();
  return practise(practice);
});

addEventListener("popstate", ({ state }) =>
  retrace(() => {
    const [link, saved] = [linkedPuzzle(), state?.game && storage.load(state.game)];
    if (link !== null) void openLink(link);
    else if (!saved) openMenu();
    else if (state.screen === "watch") openWatch(saved);
    else openGame(saved);
  }),
);

// Another window has deleted the game on show.
storage.onSavedElsewhere((key) => {
  if (isShown("play") && key === currentGame().key && !currentGame().solved && !storage.load(key)) retrace(openMenu);
});

const [link, launched] = [linkedPuzzle(), await launch().catch(report)];
const games = storage.all();
// A reload stays with this tab's own game.
const saved = games.find(({ key }) => key === history.state?.game) ?? games.at(0);

if (link !== null) void openLink(link);
// The command line's puzzle opens once for each run.
else if (launched && storage.isNewLaunch(launched.id)) resumeOrStart(launched.game);
else if (saved && !saved.solved) openGame(saved);
else openMenu();
