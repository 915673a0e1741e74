### Spanish, model-translated from the English file of this name.

language-tag = es

list-and = { $items } y { $last }
list-or =
    { $items } { $last ->
        [8] u
        [11] u
       *[other] o
    } { $last }
sentence = { $clause }.
statement = { CAPITAL($clause) }.

house-row = la fila { $number }
house-column = la columna { $number }
house-box = la caja { $number }
house-region = la región { $number }
house-diagonal = la diagonal { $number }
house-window = la ventana { $number }
house-disjoint-group = el grupo disjunto { $number }
house-extra-region = la región extra { $number }
house-in-top-left = { $house } de la cuadrícula superior izquierda
house-in-top = { $house } de la cuadrícula superior
house-in-top-right = { $house } de la cuadrícula superior derecha
house-in-left = { $house } de la cuadrícula izquierda
house-in-centre = { $house } de la cuadrícula central
house-in-right = { $house } de la cuadrícula derecha
house-in-bottom-left = { $house } de la cuadrícula inferior izquierda
house-in-bottom = { $house } de la cuadrícula inferior
house-in-bottom-right = { $house } de la cuadrícula inferior derecha
house-in-grid = { $house } de la cuadrícula { $number }

symbols-used = los símbolos son { $symbols }
symbols-word = las casillas con un círculo forman una palabra

level-easy = fácil
level-medium = medio
level-hard = difícil
level-expert = experto
level-extreme = extremo
level-or-above = { $level } o más

## Why there is no solution to give

no-solution = el sudoku no tiene solución
no-solution-because = el sudoku no tiene solución: { $clash }
clash = no puede cumplirse todo esto a la vez: { $members }
clash-cells = { $cells-count ->
        [1] la cifra inicial
       *[other] las cifras iniciales
    } de { $cells }
clash-unfinished = quizá baste con menos, pero se agotó el presupuesto
cause-total = las jaulas suman { $found }, no { $wanted }
cause-total-of-house = las jaulas de { $house } suman { $found }, no { $wanted }
cause-no-digit = no queda ninguna cifra para { $cell }
cause-no-place = el { $digit } ya no tiene sitio en { $house }
several-solutions = el sudoku tiene más de una solución
gave-up = abandonado: { $reason }
out-of-budget = se agotó el presupuesto de cálculo
out-of-time = se agotó el tiempo
cancelled = se canceló
verbatim = { $text }

## Mistakes

mistake-wrong-entry = la cifra de { $cell } no incumple ninguna regla, pero es incorrecta
mistake-missing-candidate = en las notas de { $cell } falta la cifra correcta

## Hints

hint-mistake = Error: { $mistake }.
hint-conflict = Conflicto: { $conflict }.
hint-solved = Resuelto: la cuadrícula está completa y no incumple ninguna regla.
hint-bad-givens = Sin solución: las propias cifras iniciales no se pueden completar. Comprueba que estén bien copiadas.
hint-dead-end = Sin solución: aún no se incumple ninguna regla, pero esta posición no se puede completar.
hint-none = No hay pista: { $cause }.
hint-reveal = Cifra revelada: { $cause }. En una solución, { $cell } es { $digit }.
reveal-stuck = ninguna de las técnicas en uso avanza más
reveal-gave-up = { $reason } antes de encontrar una deducción
reveal-no-digit = { $reason } antes de que los pasos llevaran a una cifra
reveal-only-notes = los pasos que quedan no colocan ninguna cifra, y unas notas parciales no pueden recogerlos
marks-used = Esto se basa en tus notas.
marks-used-in = Esto se basa en tus notas de { $cells }.
marks-used-by-some = (Algunos de estos pasos se basan en tus notas.)
advice-givens = Si algunas de estas cifras son tuyas, indica el sudoku original con --givens.
advice-partial-marks = Si las notas son solo parciales, usa --partial-marks.
advice-limit = un { $options } mayor permite más

## How a solve ends

path-solved = Resuelto
path-gave-up = Abandonado ({ $reason })
path-several-solutions = Atascado, porque el sudoku tiene más de una solución
path-stuck = Atascado, porque el sudoku supera las técnicas en uso
rating-beyond-variants = supera las técnicas para variantes
rating-beyond-size = supera las técnicas para este tamaño

## Checking a puzzle

verdict-complete = Completo: la cuadrícula está llena y no incumple ninguna regla.
verdict-unique = Única: el sudoku tiene exactamente una solución.
verdict-valid = Válido: no se incumple ninguna regla.
verdict-multiple = Múltiple: el sudoku tiene más de una solución.
verdict-unsolvable = Irresoluble: aún no se incumple ninguna regla, pero no hay solución.
verdict-violation = Conflicto: se incumple una regla.
verdict-conflict = Conflicto: una cifra se repite en una fila, columna o caja.
verdict-mistake = Error: una cifra, una nota o la solución guardada es incorrecta.
verdict-unreadable = Ilegible: no se pudo hacer la comprobación.
verdict-gave-up = Abandonado: se agotó el presupuesto o el tiempo.
solutions-differ = dos soluciones difieren en { $cells }
solutions-are = son { $first } y { $second }
minimal = mínimo: hacen falta todas las pistas
not-minimal = no es mínimo: sobra una cualquiera de { $cells }
stored-missing = no hay ninguna solución guardada a su lado
stored-damaged = la solución guardada está dañada: { $cause }
stored-wrong = la solución guardada es incorrecta: { $cause }
stored-size = es de { $size }
stored-blank = { $cell } está vacía
stored-not-allowed = el sudoku no admite el { $digit } en { $cell }
