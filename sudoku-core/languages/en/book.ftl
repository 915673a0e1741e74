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
