### Spanish, model-translated from the English file of this name.

## Notices

page-offline = El servidor no responde. Tu partida sigue en este navegador y puedes seguir escribiendo. Ejecuta «sudoku play» en el mismo puerto para recuperar las comprobaciones y las pistas.
page-unsaved = Este navegador no guarda tus partidas, así que al recargar perderías tus últimas jugadas. Borrar una partida antigua puede liberar espacio.
page-dismiss = Cerrar
page-too-old = este navegador es demasiado antiguo; el juego necesita Chrome 120, Firefox 117, Safari 17.2 o posterior
page-engine-failed = el motor no se pudo cargar o ha fallado; inténtalo de nuevo
page-bad-link = no se puede jugar el sudoku del enlace: { $cause }
page-saved-newer = La partida guardada es de una versión más reciente de sudoku.
page-saved-field = La partida guardada tiene dañado el campo «{ $field }».
page-saved-not-json = La partida guardada está dañada: no es JSON.
page-set-aside = Se ha apartado y puedes empezar otra.
page-note-first = Este es el primero de varios sudokus.
page-note-hidden = No se muestran algunos dibujos o textos de este sudoku.
page-note-sukaku = Las notas forman parte de los datos de este sudoku.

## The menu

page-unfinished = Partidas sin terminar
page-progress = { $filled } de { $blanks } rellenas, { $time } de juego
page-continue = Continuar: { $game }
page-delete = Borrar
page-delete-game = Borrar { $game }, { $progress }
page-delete-sure = ¿Borrar esta partida para siempre?
page-start = Empezar una partida
page-size = Tamaño
page-rules = Reglas
page-kind-classic = Clásico
page-kind-killer = Killer
page-kind-jigsaw = Irregular
page-kind-diagonal = Diagonal (X)
page-kind-windoku = Windoku
page-kind-disjoint-groups = Grupos disjuntos
page-kind-thermo = Termómetros
page-kind-arrow = Flechas
page-kind-kropki = Kropki
page-kind-xv = XV
page-kind-sandwich = Sándwich
page-kind-odd-even = Pares e impares
page-kind-greater-than = Mayor que
page-kind-anti-knight = Anticaballo
page-kind-anti-king = Antirrey
page-kind-non-consecutive = No consecutivo
page-kind-whisper = Susurros
page-kind-renban = Renban
page-kind-palindrome = Palíndromos
page-kind-between = Líneas intermedias
page-kind-little-killer = Pequeño killer
page-kind-skyscraper = Rascacielos
page-kind-consecutive = Consecutivo
page-kind-no-boxes = Sin cajas
page-kind-samurai = Samurái
page-kind-butterfly = Mariposa
page-kind-sohei = Sohei
page-kind-windmill = Molino
page-kind-twin = Gemelo
page-kind-variant = Variante
level-debug = prueba
page-easy-needs = Basta con mirar
page-medium-needs = Únicos y parejas
page-hard-needs = Requiere notas
page-expert-needs = Ciclos y cadenas
page-extreme-needs = Cadenas ramificadas
page-debug-needs = Faltan dos casillas
page-paste = O pega un sudoku
page-paste-what = Una línea, una cuadrícula, un enlace o una partida guardada, de 4×4 a 25×25
page-paste-play = Jugar este sudoku
page-opening = Abriendo el sudoku…
page-making = Creando un sudoku…
page-cancel = Cancelar
page-daily = Los sudokus de hoy
page-daily-of = Hoy: { $level }
page-daily-won = Hoy: { $level }, resuelto
page-daily-game = diario, { $game }
page-streak = · días seguidos: { $days }
page-wins = Tus tiempos
page-best = Mejores tiempos
page-history = Últimos
page-save-backup = Guardar en archivo
page-load-backup = Cargar archivo
page-loaded = Se ha cargado el archivo. Partidas nuevas: { $games }.
page-no-backup = Este no es un archivo de partidas guardadas.

## The game

page-time = Tiempo de juego
page-zoom = Zoom
page-new-game = Nueva
page-solved = ¡Resuelto!
page-typical-time = unos { $minutes } min
page-solved-in = { $game }, en { $time }
page-again = Jugar otro
page-admire = Ver el tablero
page-digits = Cifras
page-tools = Herramientas
page-undo = Deshacer
page-redo = Rehacer
page-erase = Borrar
page-pencil = Lápiz
page-helper = Ayuda
page-hint = Pista
page-pencil-on = Lápiz activado
page-pencil-off = Lápiz desactivado
page-fill = Rellenar notas
page-fill-about = Anotar todo lo que cabe en cada casilla
page-tidy = Limpiar notas
page-tidy-about = Cada cifra borra las notas que descarta
page-share = Compartir
page-key-move = Moverse
page-key-shift = Mayús
page-key-digit = + cifra
page-key-mark = Nota
page-key-pencil = Lápiz sí o no
page-key-control = Ctrl
page-key-then = , luego
page-key-enter = Intro
page-key-hint = Pista, y más detalle
page-link = Un enlace a este sudoku, sin tus jugadas
page-copy = Copiar
page-copied = Copiado
page-not-allowed = No permitido
page-send = Enviar
page-close = Cerrar
page-settings = Ajustes
page-set-highlight = Resaltar la misma cifra, su fila, columna y caja
page-set-digit-first = Elegir primero la cifra y luego sus casillas
page-set-corners = Notas en el centro y en las esquinas
page-set-colours = Colores de casilla
page-set-sums = Mostrar las combinaciones de una jaula
page-theme = Tema
page-theme-auto = Claro u oscuro, como el dispositivo
page-theme-light = Claro
page-theme-dark = Oscuro
page-resume = Continuar
page-centre = Centro
page-corner = Esquina
page-in-corners = en las esquinas { $digits }
page-colour = color { $number }
page-key-space = Espacio
page-by = de { $author }
page-link-text = Este juego solo funciona en este ordenador, así que comparte el sudoku como texto
page-reveal = Revelar

## Practice

level-practice = práctica:
page-practice = Practicar una técnica
page-technique = Técnica
page-practise = Buscarla en un tablero
page-find-digit = Encuéntrala y escribe la cifra.
page-find-mark = Encuéntrala y borra una nota que elimine.
page-found = ¡La has encontrado!
page-another = Otra
page-lesson-hidden-single-box = Cada caja lleva cada cifra una vez. Si las filas y columnas que ya tienen una cifra solo le dejan un sitio en una caja, va ahí.
page-lesson-naked-single = Si la fila, la columna y la caja de una casilla ya tienen ocho cifras distintas, solo le queda la novena.
page-lesson-pointing = Si todos los sitios de una cifra en una caja están en una fila o columna, la cifra sale del resto de esa línea.
page-lesson-claiming = Si todos los sitios de una cifra en una fila o columna están en una caja, la cifra sale del resto de esa caja.
page-lesson-naked-pair = Dos casillas de una fila, columna o caja que solo tienen las mismas dos notas agotan ambas cifras. Estas salen de las demás casillas.
page-lesson-hidden-pair = Si dos cifras solo tienen los mismos dos sitios en una fila, columna o caja, esas casillas pierden todas sus demás notas.
page-lesson-naked-triplet = Tres casillas de una fila, columna o caja que entre todas solo tienen tres cifras las agotan. Esas cifras salen de las demás casillas.
page-lesson-x-wing = Si una cifra solo tiene dos sitios en cada una de dos filas, y en las mismas dos columnas, sale del resto de esas columnas. Filas y columnas pueden intercambiarse.
page-lesson-swordfish = Si todos los sitios de una cifra en tres filas están en las mismas tres columnas, sale del resto de esas columnas. Filas y columnas pueden intercambiarse.
page-lesson-xy-wing = Una casilla con X e Y ve otra con X y Z y otra con Y y Z. Una de esas dos es Z, así que Z sale de toda casilla que vea ambas.
page-lesson-xyz-wing = Una casilla con X, Y y Z ve otra con X y Z y otra con Y y Z. Una de las tres es Z, así que Z sale de toda casilla que vea las tres.
page-lesson-skyscraper = Una cifra solo tiene dos sitios en cada una de dos filas, y uno de cada una está en la misma columna. Uno de los otros dos la lleva, así que sale de toda casilla que vea ambos. Filas y columnas pueden intercambiarse.
page-lesson-w-wing = Dos casillas solo tienen X e Y. Si cada una ve uno de los dos únicos sitios de X en una fila, columna o caja, una de ellas es Y. Así que Y sale de toda casilla que vea ambas.

## What a screen reader says of the board

page-board = Tablero de sudoku
page-cell = Fila { $row }, columna { $column }: { $contents }
page-given = { $digit }, inicial
page-empty = vacía
page-marked = notas { $digits }
page-possible = posibles { $digits }
page-none = ninguna
page-waiting = en espera
page-conflict-in = conflicto en { $house }
page-conflict = conflicto: { $cause }

## The hint's card

page-hint-1 = Pista 1 de 3: Dónde mirar
page-hint-2 = Pista 2 de 3: Qué buscar
page-hint-3 = Pista 3 de 3: El razonamiento
page-looking = Buscando…
page-more = Ver más
page-next-step = Siguiente
page-apply = Aplicar
page-got-it = Entendido
page-back = Atrás
page-key = Leyenda
page-there = sí está
page-not-there = no está

## Watching the solver

page-watch = Ver al solucionador
page-to-game = Volver
page-play = Iniciar
page-pause = Pausa
page-step = Paso
page-restart = Reiniciar
page-written = Cifras escritas
page-taken-back = Retiradas
page-speed = Velocidad
page-one-move = 1 jugada por segundo
page-moves = { $number } jugadas por segundo
page-strategies = Qué casilla rellenar después, y cuánto cuesta aquí
page-fewest = Primero la de menos candidatos
page-in-order = Orden de lectura
page-naive = , repasando el tablero
page-tables = , con tablas de consulta
page-bitmask = , con máscaras de bits
page-strategies-about = Las tres últimas hacen las mismas jugadas: solo difieren en la rapidez con que prueban una cifra. La primera pone las cifras forzadas antes de probar suerte y ve enseguida un callejón sin salida.
page-totals = { $written } escritas, { $back } retiradas
page-totals-over = Más de { $written } escritas, { $back } retiradas
page-classic-only = Solo sudokus clásicos
page-search-solved = Resuelto.
page-search-stopped = Esta búsqueda es demasiado larga para seguirla más.

## The engine words the rest, so these may choose on their arguments

game-broken = el sudoku incumple las reglas: { $cause }
game-not-found = no se encontró a tiempo un sudoku así; inténtalo de nuevo o elige un nivel más fácil
game-reveal = No se ha encontrado ningún paso. ¿Quieres ver una cifra de la solución?
game-combinations =
    { $sets-count ->
        [0] Ninguna combinación suma aquí { $total }.
       *[other] { $total } = { $sets }
    }
game-no-puzzle = no hay ningún sudoku
game-solved = el sudoku ya está resuelto
game-clues-lost = no se puede mostrar el solucionador, porque esta partida se guardó sin algunos de sus datos
game-off-limits = los datos no admiten el { $digit } en { $cell }
watch-start = Las cifras pequeñas son los candidatos de cada casilla: los que aún no incumplen ninguna regla.
watch-back =
    De vuelta en { $cell }, que puede ser { $digits-count ->
        [1] solo { $digits }
       *[other] { $digits }
    }.
watch-fewest =
    Ninguna casilla tiene menos candidatos que { $cell }, que puede ser { $digits-count ->
        [1] solo { $digits }
       *[other] { $digits }
    }.
watch-next =
    { $cell } es la siguiente casilla vacía en orden de lectura y puede ser { $digits-count ->
        [1] solo { $digits }
       *[other] { $digits }
    }.
watch-forced = Así que el { $digit } es forzado.
watch-last = Solo queda probar el { $digit }.
watch-guess = Probamos el { $digit }.
watch-dead-end = Ahora { $cell } no tiene candidatos: un callejón sin salida.
watch-unnoticed = { $cell } no tiene candidatos, pero esta estrategia aún no ha llegado ahí.
watch-ran-out = { $exhausted } se quedó sin candidatos, así que se quita el { $digit } de { $cell }.
watch-failed = Todos los caminos desde aquí han fallado, así que se quita el { $digit } de { $cell }.
