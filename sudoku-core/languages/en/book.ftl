### The words of `sudoku print`. Its stored settings name the English ones, so those must not be reworded.

book-puzzle = Puzzle { $number }
book-answers = Answers
book-answer-page = Answer on page { $number }
book-no-puzzle = No puzzle
book-no-answer = No answer

## What is wrong with a puzzle

book-multiple = several solutions
book-unsolvable = no solution
book-conflict = breaks the rules
book-gave-up = not solved
book-mistake = mistake
book-unreadable = unreadable

## The front of a book

book-contents = Contents
book-how-to-play = How to play
book-how-goal = Fill every empty cell, so that no digit repeats in a row, in a column or in a box with a heavy outline.
book-how-logic = Each puzzle has exactly one solution. You never need to guess.
book-how-start = Start with a digit that is given often, and look for a box in which only one cell is left for it. When that no longer helps, pencil into each cell the digits that it can still take.
book-how-variants = Where a puzzle has further rules, they are under it or on the first page of its section.
book-example = A solved example.
book-example-givens = What was given is in bold.

## Sections by kind

book-kind-word = Word Sudoku
book-kind-symbols = Symbols
book-kind-size = { $side }×{ $side }
book-basic-rule =
    Fill in the { $what ->
        [digits] digits 1 to { $side }
       *[symbols] { $side } symbols
    }, so that none repeats in a { $houses ->
        [boxes] row, a column or a box
       *[lines] row or a column
    }.
# It has nine letters, all different.
book-example-word = WORKPLACE
