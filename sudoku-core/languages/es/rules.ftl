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
rule-grids = regla de las cuadrículas superpuestas
    .gender = f
rule-grids-meaning =
    las reglas habituales valen en cada una de { $layout ->
        [samurai] cinco cuadrículas superpuestas, una en cada esquina y otra en el centro
        [butterfly] cuatro cuadrículas superpuestas de { $side }x{ $side }, una en cada esquina
        [sohei] cuatro cuadrículas superpuestas, que forman un anillo
        [windmill] cinco cuadrículas superpuestas, de las que cuatro giran en torno a la central
       *[other] las { $number } cuadrículas superpuestas de { $side }x{ $side }
    }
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
rule-hidden-skyscraper = pista de rascacielos oculto
    .gender = f
rule-hidden-skyscraper-meaning = una pista en un cuadrado gris es la primera cifra menor que alguna anterior
rule-anti-taxicab = regla del taxi
    .gender = f
rule-anti-taxicab-meaning = ninguna cifra se repite a tantos pasos como indica, contados por filas y columnas
rule-global-entropy = regla de la entropía
    .gender = f
rule-global-entropy-meaning = cada cuadrado de 2x2 tiene una cifra baja, una media y una alta
rule-global-mod = regla de los restos
    .gender = f
rule-global-mod-meaning = cada cuadrado de 2x2 tiene una cifra de cada resto al dividir entre 3
rule-dutch-flatmates = regla de los compañeros de piso
    .gender = f
rule-dutch-flatmates-meaning = cada 5 tiene un 1 justo encima o un 9 justo debajo
rule-sum-line = línea de sumas
    .gender = f
    .plural = líneas de sumas
rule-sum-line-meaning = una línea marcada con S{ $number } se puede cortar en tramos que suman { $number } cada uno
rule-lunchbox = línea de fiambrera
    .gender = f
    .plural = líneas de fiambrera
rule-lunchbox-meaning = las cifras de una línea marcada con L{ $number } no se repiten, y las que están entre la menor y la mayor suman { $number }
rule-value-index = línea de índice
    .gender = f
    .plural = líneas de índice
rule-value-index-meaning = la cifra del punto de una línea marcada con I se repite tantas casillas después de la segunda como indica la segunda
rule-contains = lista de cifras
    .gender = f
    .plural = listas de cifras
rule-contains-meaning =
    las casillas contienen { $digits }, cada cifra { $how ->
        [exactly] exactamente
       *[at-least] al menos
    } tantas veces como figura
rule-counting-circles = grupo de círculos contadores
    .gender = m
    .plural = grupos de círculos contadores
rule-counting-circles-meaning = cada cifra indica cuántos de estos círculos la contienen
rule-count-distinct = casilla contadora
    .gender = f
    .plural = casillas contadoras
rule-count-distinct-meaning = la casilla con círculo cuenta las cifras distintas de las demás
rule-equality-cage = jaula de equilibrio
    .gender = f
    .plural = jaulas de equilibrio
rule-equality-cage-meaning = las cifras no se repiten, la mitad son impares y la mitad pares, y la mitad son bajas y la mitad altas
rule-rellik-cage = jaula rellik
    .gender = f
    .plural = jaulas rellik
rule-rellik-cage-meaning = las cifras no se repiten, y ni una ni varias de ellas suman { $number }
rule-equal-sums = regla de sumas iguales
    .gender = f
    .plural = reglas de sumas iguales
rule-equal-sums-meaning = los grupos numerados suman todos lo mismo
rule-same-digits = regla de cifras iguales
    .gender = f
    .plural = reglas de cifras iguales
rule-same-digits-meaning = los grupos numerados contienen las mismas cifras, cada una las mismas veces, en cualquier orden
rule-table = tabla
    .gender = f
    .plural = tablas
rule-table-meaning =
    en orden, { $span ->
        [neighbours] las cifras vecinas
        [every-pair] dos cifras cualesquiera
       *[all] las cifras
    } son { $tuples }
rule-pattern = patrón
    .gender = m
    .plural = patrones
rule-pattern-meaning = en orden, las cifras siguen «{ $pattern }»
rule-any-of = elección de reglas
    .gender = f
    .plural = elecciones de reglas
rule-any-of-meaning = se cumple al menos una de estas: { $alternatives }
rule-own = regla «{ $name }»
    .gender = f
    .plural = reglas «{ $name }»
rule-own-meaning = { $words }
rule-too-long = las cifras siguen una regla demasiado larga para escribirla
rule-in-cells = en { $cells }, { $meaning }

## Rules that are drawn with a letter

lettered = con la marca { $letters }: { $meaning }
lettered-own = { $name }, con la marca { $letters }: { $meaning }
lettered-order = las casillas con letra se leen desde el punto de su línea, o según sus números

## Broken rules

conflict = el { $digit } se repite en { $house }, en { $cells }
violation-repeat = el { $digit } se repite en { $rule }, en { $cells }
violation-always = no hay cifras que cumplan { $rule }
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
total-of-group = en { $rule }, un grupo suma { $total }
total-for-clue = las cifras para { $rule } suman { $total }
total-seen = { $rule } ve { $total }
at-least = al menos { $least }
at-most = como mucho { $most }
