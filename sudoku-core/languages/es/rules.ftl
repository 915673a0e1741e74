### Spanish, model-translated from the English file of this name.

## Naming a rule

rule-at =
    { $rule-gender ->
        [m] el
       *[f] la
    } { $rule } de { $cell }
rules-at =
    { $rule-gender ->
        [m] los
       *[f] las
    } { $rule-plural } de { $cells }
rule-everywhere =
    { $rule-gender ->
        [m] el
       *[f] la
    } { $rule }
rule-outside =
    { $rule-gender ->
        [m] el
       *[f] la
    } { $rule } { $edge ->
        [top] sobre la columna
        [bottom] bajo la columna
        [left] a la izquierda de la fila
       *[right] a la derecha de la fila
    } { $number }
rule-in-jigsaw = una región

## The kinds

rule-no-boxes = regla sin cajas
    .gender = f
rule-no-boxes-meaning = no hay cajas
rule-jigsaw = regla de las regiones
    .gender = f
rule-jigsaw-meaning = las cifras no se repiten en una región delimitada
rule-falling-diagonal = regla de la diagonal descendente
    .gender = f
rule-diagonal-meaning = las cifras no se repiten en una diagonal sombreada
rule-rising-diagonal = regla de la diagonal ascendente
    .gender = f
rule-windoku = regla del windoku
    .gender = f
rule-windoku-meaning = las cifras no se repiten en una ventana sombreada
rule-disjoint-groups = regla de los grupos disjuntos
    .gender = f
rule-disjoint-groups-meaning = las casillas en la misma posición de dos cajas son distintas
rule-anti-knight = regla del caballo
    .gender = f
rule-anti-knight-meaning = las casillas a un salto de caballo son distintas
rule-anti-king = regla del rey
    .gender = f
rule-anti-king-meaning = las casillas a un paso de rey son distintas
rule-non-consecutive = regla de no consecutivas
    .gender = f
rule-non-consecutive-meaning = dos casillas contiguas nunca difieren en 1
rule-no-difference = regla negativa
    .gender = f
rule-no-difference-meaning =
    dos casillas contiguas { $unless ->
        [dot] sin punto nunca
        [own] sin punto blanco nunca
       *[nothing] nunca
    } difieren en { $number }
rule-no-ratio = regla negativa
    .gender = f
rule-no-ratio-meaning =
    dos casillas contiguas { $unless ->
        [dot] sin punto nunca
        [own] sin punto negro nunca
       *[nothing] nunca
    } están en razón de 1 a { $number }
rule-no-xv = regla negativa
    .gender = f
rule-no-xv-meaning =
    dos casillas contiguas { $unless ->
        [dot] sin punto nunca
        [own] sin X ni V nunca
       *[nothing] nunca
    } suman { $number }
rule-difference = punto blanco
    .gender = m
    .plural = puntos blancos
rule-difference-meaning =
    las cifras unidas por un { $number ->
        [1] punto
       *[other] { $number }
    } blanco difieren en { $number }
rule-ratio = punto negro
    .gender = m
    .plural = puntos negros
rule-ratio-meaning =
    las cifras unidas por un { $number ->
        [2] punto
       *[other] { $number }
    } negro están en razón de 1 a { $number }
rule-x = X
    .gender = f
    .plural = X
rule-x-meaning = las cifras unidas por una X suman { $number }
rule-v = V
    .gender = f
    .plural = V
rule-v-meaning = las cifras unidas por una V suman { $number }
rule-xv = suma
    .gender = f
    .plural = sumas
rule-xv-meaning = las cifras unidas por un { $number } pequeño suman { $number }
rule-greater-than = desigualdad
    .gender = f
    .plural = desigualdades
rule-greater-than-meaning = un signo entre dos casillas apunta a la cifra menor
rule-extra-region = región extra
    .gender = f
    .plural = regiones extra
rule-extra-region-meaning = las cifras no se repiten en una región sombreada
rule-cage = jaula
    .gender = f
    .plural = jaulas
rule-cage-meaning = las cifras de una jaula de trazo discontinuo no se repiten y suman su total
rule-sum = suma
    .gender = f
    .plural = sumas
rule-sum-meaning = las cifras de un contorno punteado suman su total y pueden repetirse
rule-arrow = flecha
    .gender = f
    .plural = flechas
rule-arrow-meaning =
    las cifras de una flecha suman { $bulb ->
        [pill] el número de su óvalo
       *[circle] la de su círculo
    }
rule-clone = clon
    .gender = m
    .plural = clones
rule-clone-meaning = las casillas sombreadas con la misma letra llevan la misma cifra
rule-quadruple = cuádruple
    .gender = m
    .plural = cuádruples
rule-quadruple-meaning = las cifras de un círculo aparecen en las cuatro casillas que lo rodean
rule-one-of = lista de candidatos
    .gender = f
    .plural = listas de candidatos
rule-one-of-meaning = una casilla con cifras pequeñas lleva una de ellas
rule-thermo = termómetro
    .gender = m
    .plural = termómetros
rule-thermo-meaning = las cifras de un termómetro crecen desde el bulbo
rule-slow-thermo = termómetro lento
    .gender = m
    .plural = termómetros lentos
rule-slow-thermo-meaning = las cifras de un termómetro de bulbo hueco nunca decrecen
rule-whisper = línea de susurros
    .gender = f
    .plural = líneas de susurros
rule-whisper-meaning = las cifras vecinas en una línea marcada con W{ $number } difieren al menos en { $number }
rule-renban = línea renban
    .gender = f
    .plural = líneas renban
rule-renban-meaning = las cifras de una línea marcada con R son consecutivas, en cualquier orden
rule-nabner = línea nabner
    .gender = f
    .plural = líneas nabner
rule-nabner-meaning = dos cifras cualesquiera de una línea marcada con N difieren al menos en 2
rule-palindrome = palíndromo
    .gender = m
    .plural = palíndromos
rule-palindrome-meaning = una línea marcada con P se lee igual desde ambos extremos
rule-zipper = cremallera
    .gender = f
    .plural = cremalleras
rule-zipper-meaning = en una línea marcada con Z, las casillas equidistantes de los extremos suman lo mismo, que es la cifra central si la hay
rule-between = línea intermedia
    .gender = f
    .plural = líneas intermedias
rule-between-meaning = las cifras de una línea entre dos círculos están estrictamente entre esas dos
rule-lockout = línea de exclusión
    .gender = f
    .plural = líneas de exclusión
rule-lockout-meaning = dos rombos difieren al menos en { $number }, y la línea que los une queda fuera de su intervalo
rule-double-arrow = flecha doble
    .gender = f
    .plural = flechas dobles
rule-double-arrow-meaning = las cifras de una línea marcada con D suman lo mismo que sus dos círculos
rule-region-sum = línea de sumas por tramo
    .gender = f
    .plural = líneas de sumas por tramo
rule-region-sum-meaning = los bordes cortan una línea marcada con S en tramos de igual suma
rule-region-total = línea de sumas por región
    .gender = f
    .plural = líneas de sumas por región
rule-region-total-meaning = una línea marcada con T suma lo mismo en cada caja o región por la que pasa
rule-entropic = línea entrópica
    .gender = f
    .plural = líneas entrópicas
rule-entropic-meaning = de cada tres cifras seguidas en una línea marcada con E, una es baja, otra media y otra alta
rule-modular = línea modular
    .gender = f
    .plural = líneas modulares
rule-modular-meaning = cada { $number } cifras seguidas en una línea marcada con M{ $number } dan restos distintos al dividirlas entre { $number }
rule-groups = línea de grupos
    .gender = f
    .plural = líneas de grupos
rule-groups-meaning = cada { $number } cifras seguidas en una línea marcada con G son de grupos distintos de entre { $groups }
rule-odd = marca de impar
    .gender = f
rule-odd-meaning = un círculo gris lleva una cifra impar
rule-even = marca de par
    .gender = f
rule-even-meaning = un cuadrado gris lleva una cifra par
rule-minimum = marca de mínimo
    .gender = f
rule-minimum-meaning = una casilla con flechas hacia dentro es menor que cada vecina que no las tiene
rule-maximum = marca de máximo
    .gender = f
rule-maximum-meaning = una casilla con flechas hacia fuera es mayor que cada vecina que no las tiene
rule-row-index = índice de fila
    .gender = m
rule-row-index-meaning = una casilla marcada con R indica en qué fila de su columna está el número de su propia fila
rule-column-index = índice de columna
    .gender = m
rule-column-index-meaning = una casilla marcada con C indica en qué columna de su fila está el número de su propia columna
rule-box-index = índice de caja
    .gender = m
rule-box-index-meaning = una casilla marcada con B indica en qué posición de su caja está el número de su propia posición
rule-little-killer = suma diagonal
    .gender = f
    .plural = sumas diagonales
rule-little-killer-meaning = una pista con flecha es la suma de su diagonal, donde las cifras pueden repetirse
rule-sandwich = pista de sándwich
    .gender = f
rule-sandwich-meaning = una pista exterior es la suma de las cifras que hay entre el 1 y el { $side }
rule-x-sum = suma X
    .gender = f
rule-x-sum-meaning = una pista en un círculo es la suma de las primeras X cifras, siendo X la primera
rule-skyscraper = pista de rascacielos
    .gender = f
rule-skyscraper-meaning = una pista en un cuadrado cuenta las cifras que superan a todas las anteriores
rule-numbered-room = número de habitación
    .gender = m
rule-numbered-room-meaning = una pista en un rombo es la cifra de la casilla X, siendo X la primera cifra

## Broken rules

conflict = el { $digit } se repite en { $house }, en { $cells }
violation-repeat = el { $digit } se repite en { $rule }, en { $cells }
violation-room = { $rule } ya no tiene sitio para el { $digit }
violation-digits =
    { $digits } { $digits-count ->
        [1] incumple
       *[other] incumplen
    } { $rule }: { $meaning }
digit-at = el { $digit } de { $cell }
violation-total = { $total }, no { $wanted }
violation-too-much = { $total }, pero no debe pasar de { $most }
violation-too-little = { $total }, pero tiene que llegar a { $least }
total-of-rule = { $rule } suma { $total }
total-of-pair = una pareja en { $rule } suma { $total }
total-of-piece = un tramo en { $rule } suma { $total }
total-for-clue = las cifras para { $rule } suman { $total }
total-seen = { $rule } ve { $total }
at-least = al menos { $least }
at-most = como mucho { $most }
