### The words of the game. The page itself fills in the arguments of a `page-` message, so such a
### message cannot choose between variants.

## Notices

page-offline = The server is not answering. Your game stays in this browser, and you can go on writing. Run “sudoku play” on the same port to get checks and hints back.
page-unsaved = This browser is not saving your games, so a reload would lose your latest moves. Deleting an old game may make room.
page-dismiss = Dismiss
page-too-old = this browser is too old; the game needs Chrome 120, Firefox 117, Safari 17.2 or later
page-engine-failed = the engine could not be loaded or has failed; try again
page-bad-link = the link's puzzle cannot be played: { $cause }
page-saved-newer = The saved game comes from a newer version of sudoku.
page-saved-field = The saved game is damaged in its "{ $field }" field.
page-saved-not-json = The saved game is damaged: it is not JSON.
page-set-aside = It has been set aside, and you can start another.
page-note-first = This is the first of several puzzles.
page-note-hidden = Some of this puzzle's drawings or words are not shown.
page-note-sukaku = The pencil marks are part of this puzzle's clues.

## The menu

page-unfinished = Unfinished games
page-progress = { $filled } of { $blanks } filled, { $time } played
page-continue = Continue { $game }
page-delete = Delete
page-delete-game = Delete { $game }, { $progress }
page-delete-sure = Delete this game for good?
page-start = Start a new game
page-size = Size
page-rules = Rules
page-kind-classic = Classic
page-kind-killer = Killer
page-kind-jigsaw = Jigsaw
page-kind-diagonal = Diagonal (X)
page-kind-windoku = Windoku
page-kind-disjoint-groups = Disjoint groups
page-kind-thermo = Thermo
page-kind-arrow = Arrow
page-kind-kropki = Kropki
page-kind-xv = XV
page-kind-sandwich = Sandwich
page-kind-odd-even = Odd and even
page-kind-greater-than = Greater than
page-kind-anti-knight = Anti-knight
page-kind-anti-king = Anti-king
page-kind-non-consecutive = Non-consecutive
page-kind-whisper = Whispers
page-kind-renban = Renban
page-kind-palindrome = Palindromes
page-kind-between = Between lines
page-kind-little-killer = Little killer
page-kind-skyscraper = Skyscrapers
page-kind-consecutive = Consecutive
page-kind-no-boxes = No boxes
page-kind-samurai = Samurai
page-kind-butterfly = Butterfly
page-kind-sohei = Sohei
page-kind-windmill = Windmill
page-kind-twin = Twin
page-kind-variant = Variant
level-debug = debug
page-easy-needs = Scanning is enough
page-medium-needs = Singles and pairs
page-hard-needs = Needs pencil marks
page-expert-needs = Loops and chains
page-extreme-needs = Chains that branch
page-debug-needs = Two cells to go
page-paste = Or paste a puzzle
page-paste-what = A line, a grid, a link or a saved game, from 4×4 to 25×25
page-paste-play = Play this puzzle

## The game

page-time = Time played
page-zoom = Zoom
page-new-game = New game
page-solved = Solved!
page-typical-time = about { $minutes } min
page-solved-in = { $game } puzzle in { $time }
page-again = Play another
page-admire = See the board
page-digits = Digits
page-tools = Tools
page-undo = Undo
page-redo = Redo
page-erase = Erase
page-pencil = Pencil
page-helper = Helper
page-hint = Hint
page-pencil-on = Pencil on
page-pencil-off = Pencil off
page-fill = Fill in marks
page-fill-about = Pencil in all that each cell can hold
page-tidy = Auto-clear marks
page-tidy-about = Each digit rubs out the marks that it rules out
page-share = Share
page-key-move = Move
page-key-shift = Shift
page-key-digit = + digit
page-key-mark = Pencil mark
page-key-pencil = Pencil on or off
page-key-control = Ctrl
page-key-then = , then
page-key-enter = Enter
page-key-hint = Hint, and more of it
page-link = A link to this puzzle, without your moves
page-copy = Copy
page-copied = Copied
page-not-allowed = Not allowed
page-send = Send
page-close = Close

## What a screen reader says of the board

page-board = Sudoku board
page-cell = Row { $row }, column { $column }: { $contents }
page-given = { $digit }, given
page-empty = empty
page-marked = marked { $digits }
page-possible = possible { $digits }
page-none = none
page-waiting = waiting
page-conflict-in = conflict in { $house }
page-conflict = conflict: { $cause }

## The hint's card

page-hint-1 = Hint 1 of 3: Where to look
page-hint-2 = Hint 2 of 3: What to look for
page-hint-3 = Hint 3 of 3: The full reason
page-hint-step = Step { $number } of { $steps }
page-looking = Looking…
page-more = Show more
page-next-step = Next step
page-apply = Apply
page-apply-all = Apply all
page-got-it = Got it
page-back = Back
page-key = Key
page-there = there
page-not-there = not there

## Watching the solver

page-watch = Watch the solver
page-to-game = Back to game
page-play = Play
page-pause = Pause
page-step = Step
page-restart = Restart
page-written = Digits written
page-taken-back = Taken back
page-speed = Speed
page-one-move = 1 move a second
page-moves = { $number } moves a second
page-strategies = Which cell to fill next, and what that takes here
page-fewest = Fewest candidates first
page-in-order = Reading order
page-naive = , rescanning the board
page-tables = , with lookup tables
page-bitmask = , with bit masks
page-strategies-about = The last three make the same moves: they differ only in how fast they test a digit. The first takes forced digits before it guesses, and sees a dead end at once.
page-totals = { $written } written, { $back } taken back
page-totals-over = Over { $written } written, { $back } taken back
page-classic-only = Classic puzzles only
page-search-solved = Solved.
page-search-stopped = This search is too long to follow any further.

## The engine words the rest, so these may choose on their arguments

game-broken = the puzzle breaks the rules: { $cause }
game-not-found = no such puzzle was found in time; try again, or choose an easier level
game-no-puzzle = there is no puzzle
game-solved = the puzzle is already solved
game-clues-lost = the solver cannot be shown, as this game was saved without some of its clues
game-off-limits = the clues do not allow { $digit } in { $cell }
watch-start = The small digits are each cell's candidates: those that break no rule yet.
watch-back =
    Back in { $cell }, which can be { $digits-count ->
        [1] only { $digits }
       *[other] { $digits }
    }.
watch-fewest =
    No cell has fewer candidates than { $cell }, which can be { $digits-count ->
        [1] only { $digits }
       *[other] { $digits }
    }.
watch-next =
    { $cell } is the next blank in reading order, and can be { $digits-count ->
        [1] only { $digits }
       *[other] { $digits }
    }.
watch-forced = So { $digit } is forced.
watch-last = Only { $digit } is left to try.
watch-guess = Guess { $digit }.
watch-dead-end = Now { $cell } has no candidate: a dead end.
watch-unnoticed = { $cell } has no candidate, but this strategy has not got there yet.
watch-ran-out = { $exhausted } ran out of candidates, so take { $digit } out of { $cell }.
watch-failed = Every way on from here has failed, so take { $digit } out of { $cell }.
