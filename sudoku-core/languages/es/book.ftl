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

## The front of a book

book-contents = Índice
book-how-to-play = Cómo se juega
book-how-goal = Rellena todas las casillas vacías de modo que ninguna cifra se repita en una fila, en una columna ni en una caja de borde grueso.
book-how-logic = Cada sudoku tiene una sola solución. Nunca hace falta adivinar.
book-how-start = Empieza por una cifra que aparezca a menudo y busca una caja en la que solo le quede una casilla. Cuando eso ya no baste, anota en cada casilla las cifras que todavía caben en ella.
book-how-variants = Si un sudoku tiene más reglas, están debajo de él o en la primera página de su sección.
book-example = Un ejemplo resuelto.
book-example-givens = Las pistas van en negrita.

## Sections by kind

book-kind-word = Sudoku de palabras
book-kind-symbols = Símbolos
book-kind-size = { $side }×{ $side }
book-basic-rule =
    Escribe { $what ->
        [digits] las cifras del 1 al { $side } sin repetir ninguna
       *[symbols] los { $side } símbolos sin repetir ninguno
    } en una { $houses ->
        [boxes] fila, una columna o una caja
       *[lines] fila o una columna
    }.
book-example-word = PUBLICADO
