### Lists, houses and levels, and what hints, solves and checks come to.
###
### A message that may stand anywhere in a paragraph starts in lower case, and gets its capital where
### it needs one. CAPITAL($x) gives one too.
### A list such as $cells comes with its length, $cells-count. A phrase such as $rule comes with each
### attribute of its own message: `.plural` is $rule-plural. Add those that your grammar needs.

# The language of this catalogue, which also chooses its rules for plurals.
language-tag = en

# $items has commas between its parts.
list-and = { $items } and { $last }
list-or = { $items } or { $last }
sentence = { $clause }.
statement = { CAPITAL($clause) }.

house-row = row { $number }
house-column = column { $number }
house-box = box { $number }
house-region = region { $number }
house-diagonal = diagonal { $number }
house-window = window { $number }
house-disjoint-group = disjoint group { $number }
house-extra-region = extra region { $number }
house-in-top-left = { $house } of the top left grid
house-in-top = { $house } of the top grid
house-in-top-right = { $house } of the top right grid
house-in-left = { $house } of the left grid
house-in-centre = { $house } of the centre grid
house-in-right = { $house } of the right grid
house-in-bottom-left = { $house } of the bottom left grid
house-in-bottom = { $house } of the bottom grid
house-in-bottom-right = { $house } of the bottom right grid
house-in-grid = { $house } of grid { $number }

symbols-used = the symbols are { $symbols }
symbols-word = the ringed cells spell a word

level-easy = easy
level-medium = medium
level-hard = hard
level-expert = expert
level-extreme = extreme
level-or-above = { $level } or above

## Why there is no solution to give

no-solution = the puzzle has no solution
no-solution-because = the puzzle has no solution: { $clash }
clash = these cannot all hold: { $members }
clash-cells = the { $cells-count ->
        [1] given
       *[other] givens
    } at { $cells }
clash-unfinished = fewer may do, but the budget ran out
cause-total = the cages add up to { $found }, not { $wanted }
cause-total-of-house = the cages in { $house } add up to { $found }, not { $wanted }
cause-no-digit = no digit is left for { $cell }
cause-no-place = { $digit } has no place left in { $house }
several-solutions = the puzzle has more than one solution
gave-up = gave up: { $reason }
out-of-budget = the work budget ran out
out-of-time = the time ran out
cancelled = cancelled
# Broken rules, or text that has no translation.
verbatim = { $text }

## Mistakes

mistake-wrong-entry = the entry in { $cell } breaks no rule, but is wrong
mistake-missing-candidate = the pencil marks of { $cell } have lost the right digit

## Hints

hint-mistake = Mistake: { $mistake }.
hint-conflict = Conflict: { $conflict }.
hint-solved = Solved: the grid is full and breaks no rule.
hint-bad-givens = No solution: the givens themselves cannot be completed. Check that they were copied correctly.
hint-dead-end = No solution: no rule is broken yet, but this position cannot be completed.
hint-none = No hint: { $cause }.
hint-reveal = Reveal: { $cause }. In a solution, { $cell } is { $digit }.
reveal-stuck = no technique in use gets any further
reveal-gave-up = { $reason } before a deduction was found
reveal-no-digit = { $reason } before the steps led to a digit
reveal-only-notes = the steps that are left place no digit, and marks that are only notes cannot hold them
marks-used = This relies on your pencil marks.
marks-used-in = This relies on your pencil marks in { $cells }.
marks-used-by-some = (Some of these steps rely on your pencil marks.)
advice-givens = If some of these digits are your own entries, pass the puzzle as it was set with --givens.
advice-partial-marks = If the marks are only notes, pass --partial-marks.
advice-limit = a higher { $options } allows more

## How a solve ends

path-solved = Solved
path-gave-up = Gave up ({ $reason })
path-several-solutions = Stuck, because the puzzle has more than one solution
path-stuck = Stuck, because the puzzle is beyond the techniques in use
rating-beyond-variants = beyond the techniques for variants
rating-beyond-size = beyond the techniques for this size

## Checking a puzzle

verdict-complete = Complete: the grid is full and breaks no rule.
verdict-unique = Unique: the puzzle has exactly one solution.
verdict-valid = Valid: no rule is broken.
verdict-multiple = Multiple: the puzzle has more than one solution.
verdict-unsolvable = Unsolvable: no rule is broken yet, but there is no solution.
verdict-violation = Conflict: a rule is broken.
verdict-conflict = Conflict: a digit repeats in a row, column or box.
verdict-mistake = Mistake: an entry, a pencil mark or the stored solution is wrong.
verdict-unreadable = Unreadable: the check could not be made.
verdict-gave-up = Gave up: the budget or the time ran out.
solutions-differ = two solutions differ at { $cells }
solutions-are = they are { $first } and { $second }
minimal = minimal: every clue is needed
not-minimal = not minimal: any one of { $cells } can go
stored-missing = no solution is stored beside it
stored-damaged = the stored solution is damaged: { $cause }
stored-wrong = the stored solution is wrong: { $cause }
stored-size = it is { $size }
stored-blank = { $cell } is blank
stored-not-allowed = the puzzle does not allow { $digit } at { $cell }
