### Spanish, model-translated from the English file of this name.

book-puzzle = Sudoku { $number }
book-answers = Soluciones
book-answer-page = Solución en la página { $number }
book-no-puzzle = Sin sudoku
book-no-answer = Sin solución

## What is wrong with a puzzle

book-multiple = varias soluciones
book-unsolvable = sin solución
book-conflict = incumple las reglas
book-gave-up = sin resolver
book-mistake = error
book-unreadable = ilegible
