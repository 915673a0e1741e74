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
page-opening = Opening the puzzle…
page-making = Making a puzzle…
page-cancel = Cancel
page-daily = Today's puzzles
page-daily-of = Today: { $level }
page-daily-won = Today: { $level }, solved
page-daily-game = daily { $game }
page-streak = · days in a row: { $days }
page-wins = Your times
page-best = Best times
page-history = Latest
page-save-backup = Save to a file
page-load-backup = Load a file
page-loaded = The file has been loaded. Games that were new: { $games }.
page-no-backup = This is not a file of saved games.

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
page-settings = Settings
page-set-highlight = Light up the same digit, its row, column and box
page-set-digit-first = Choose a digit first, and then its cells
page-set-corners = Centre and corner marks
page-set-colours = Cell colours
page-set-sums = Show a cage's combinations
page-theme = Theme
page-theme-auto = Light or dark, as the device is
page-theme-light = Light
page-theme-dark = Dark
page-resume = Go on
page-centre = Centre
page-corner = Corner
page-in-corners = in the corners { $digits }
page-colour = colour { $number }
page-key-space = Space
page-by = by { $author }
page-link-text = This game runs only on this computer, so share the puzzle as text
page-reveal = Reveal

## Practice

level-practice = practice:
page-practice = Practise a technique
page-technique = Technique
page-practise = Find it on a board
page-find-digit = Find it, and enter the digit.
page-find-mark = Find it, and rub out a mark that it removes.
page-found = You found it!
page-another = Another
page-lesson-hidden-single-box = Each box holds every digit once. When the rows and columns that already have a digit leave it only one place in a box, it goes there.
page-lesson-naked-single = A cell whose row, column and box already have eight different digits can only hold the ninth.
page-lesson-pointing = When all of a digit's places in a box lie in one row or column, the digit leaves the rest of that line.
page-lesson-claiming = When all of a digit's places in a row or column lie in one box, the digit leaves the rest of that box.
page-lesson-naked-pair = Two cells of a row, column or box that have only the same two marks use both digits up. Those leave its other cells.
page-lesson-hidden-pair = When two digits have only the same two places in a row, column or box, those cells lose all their other marks.
page-lesson-naked-triplet = Three cells of a row, column or box that have only three digits between them use those up. The digits leave its other cells.
page-lesson-x-wing = When a digit has just two places in each of two rows, and in the same two columns, it leaves the rest of those columns. Rows and columns can swap parts.
page-lesson-swordfish = When all of a digit's places in three rows lie in the same three columns, it leaves the rest of those columns. Rows and columns can swap parts.
page-lesson-xy-wing = A cell with marks X and Y sees one with X and Z and one with Y and Z. One of those two is Z, so Z leaves every cell that sees both.
page-lesson-xyz-wing = A cell with marks X, Y and Z sees one with X and Z and one with Y and Z. One of the three is Z, so Z leaves every cell that sees them all.
page-lesson-skyscraper = A digit has just two places in each of two rows, and one place of each is in the same column. One of the other two holds it, so it leaves every cell that sees both. Rows and columns can swap parts.
page-lesson-w-wing = Two cells have only the marks X and Y. If each sees one of X's only two places in some row, column or box, one of them is Y. So Y leaves every cell that sees both.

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
page-looking = Looking…
page-more = Show more
page-next-step = Next step
page-apply = Apply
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
game-reveal = No step was found. Shall a digit of the solution be shown?
game-combinations =
    { $sets-count ->
        [0] No digits make { $total } here.
       *[other] { $total } = { $sets }
    }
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
