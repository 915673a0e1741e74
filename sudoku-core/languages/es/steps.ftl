### Spanish, model-translated from the English file of this name.

## A step in three degrees of detail

step-location = Fíjate en { $place }.
step-technique = { CAPITAL($title) }: fíjate en { $place }.
step = { CAPITAL($title) }: { $argument }
place-of-digit = los sitios del { $digit }
place-of-chain = lo que se sigue de { $cells }
result-place = así que { $cell } es { $digit }.
result-any-case = así que en todo caso { $cell } es { $digit }.
result-remove = quita { $losses }.
loss = { $digits } de { $cells }

## Small phrases

cell-with = { $cell } ({ $digits })
digits-in = { $digits } en { $place }
is = { $cells } es { $digits }
is-not =
    { $cells } no { $cells-count ->
        [1] es
       *[other] son
    } { $digits }
it-is = es { $digit }
it-is-not = no es { $digit }
or-else = { $first } o bien { $second }
sees = { $first } ve a { $second }

## Routine, and the marks to write down

routine = Rutina: { $work }.
routine-marks =
    anota lo que { $number ->
        [1] permite
       *[other] permiten
    } { $rules }
routine-all-marks = anota lo que permiten las reglas
routine-digits = escribe { $digits }
routine-digit = { $cell }={ $digit }
routine-rest = El resto es rutina: { $work }.
marks-to-write = Anota: { $marks }.
break-in = El paso clave. { $step }

## Singles, intersections, subsets, fish and wings

last-value = en { $house } queda una sola casilla vacía, y solo falta el { $digit }.
hidden-single = el { $digit } solo tiene un sitio posible en { $house }.
naked-single = en { $cell } están descartadas todas las cifras salvo el { $digit }.
intersection = todos los sitios del { $digit } en { $base } están también en { $cover }, así que no puede ir en ningún otro en { $cover }.
naked-set = { $cells } solo pueden llevar { $digits }, así que entre ellas agotan esas cifras en { $house }.
hidden-set = en { $house }, las cifras { $digits } solo pueden ir en { $cells }, lo que no deja sitio para nada más en esas casillas.
then-single = entonces al { $digit } le queda un solo sitio en { $house }.
fish-size =
    { $number ->
        [2] dos
        [3] tres
       *[other] cuatro
    }
fish = en { $bases }, el { $digit } solo puede ir en { $covers }. Cada una de las { $size } primeras líneas necesita su { $digit }, así que no queda ninguno para el resto de las otras { $size }.
franken-fish = en { $bases }, el { $digit } solo puede ir en { $covers }. Así que las { $size } primeras unidades agotan el { $digit } de las otras { $size }.
finned-fish =
    en { $bases }, el { $digit } solo puede ir en { $covers }, o en { $fins-count ->
        [1] la aleta
       *[other] las aletas
    } { $fins }. Si no está en una aleta, las { $size } primeras unidades agotan el { $digit } de las otras { $size }; si lo está, no puede ir en ninguna casilla que vea cada aleta.
fish-crossing = un sitio donde se cruzan dos coberturas dejaría demasiado pocos para las otras bases.
wing =
    { $centre } ve a { $wings }. Si { $pivot } es { $x }, { $first } es { $digit }; si es { $y }, { $second } es { $digit }. Una de esas { $holders ->
        [2] dos
       *[other] tres
    } casillas es { $digit } en todo caso, así que no puede serlo ninguna que las vea a todas.
exclusion =
    prueba todas las formas de rellenar { $cells }. Cada una que tiene { $victims } repite una cifra en una unidad o no deja nada para { $others }, que ven { $cells-count ->
        [2] las dos
       *[other] las tres
    }.
sue-de-coq = { $cells } solo tienen entre todas { $digits }, tantas cifras como casillas, y ninguna cabe dos veces. Así que usan cada una una vez: { $first }, y { $second }.

## Uniqueness

unique-loop = si { $corners } solo llevaran { $pair }, las dos cifras podrían intercambiarse y el sudoku tendría otra solución. Solo tiene una, así que { $cells } es { $digits }.
bug = sin { $extra }, cada casilla vacía tendría dos candidatos, y cada cifra que falta, dos sitios en cada unidad. Una cuadrícula así tiene varias soluciones o ninguna. El sudoku solo tiene una, así que { $cells } es { $digits }.
rectangle = { $corners } no son cifras iniciales, así que si solo llevaran { $pair } podrían intercambiarse y dar otra solución; por tanto { $cells } es { $digits }.
extra-seen = ninguna casilla que las vea a todas puede ser { $digits }.
extra-set = junto con { $cells }, eso agota { $digits } en { $house }.
extra-hidden-set = en { $house }, las cifras { $digits } solo pueden ir en esas dos casillas y en { $cells }. Las dos toman como mucho una de ellas, lo que no deja sitio para nada más en { $cells }.
extra-locked = la otra de las dos es { $digit }, porque el { $digit } no tiene otro sitio en { $house }.
rectangle-locked = en { $houses }, el { $digit } solo puede ir en el rectángulo, así que la otra de las dos es { $digit }.
rectangle-hidden = en { $houses }, el { $digit } solo puede ir en el rectángulo, así que un { $victim } en { $cells } no dejaría ninguna esquina para otra cifra.

## Colouring

two-colours = por las unidades donde tiene dos sitios, el { $digit } está en todo A ({ $a }) o en todo B ({ $b }).
four-colours = por las unidades donde tiene dos sitios, el { $digit } está en todo A ({ $a }) o en todo B ({ $b }), y en todo C ({ $c }) o en todo D ({ $d }).
colour-trap = ninguna casilla que vea los dos colores puede ser { $digit }.
colour-wrap = como { $meeting }, A es falso.
colours-trap = como { $meeting }, A y C no son ciertos a la vez, así que ninguna casilla que vea B y D puede ser { $digit }.
colours-wrap = como { $first } y { $second }, A es falso en ambos casos.

## Alternating chains

link-first = si { $off }, { $on }
link-next = entonces { $off }, así que { $on }
link-by-rule = entonces, por { $rule }, { $off }, así que { $on }
on-in-set = a { $cells } les quedan { $digits }, con el { $digit } en { $places }
on-in-house = { $house } tiene su { $digit } en { $places }
on-in-rule = { $rule }, que debe llevar un { $digit }, lo tiene en { $places }
ends-differ = así que { $cells } son distintas, y una casilla que vea a ambas no puede ser ninguna de las dos cifras.
ends-seen =
    así que { $ends }, y no puede serlo ninguna casilla que { $number ->
        [2] vea a ambas
       *[other] las vea a todas
    }.
ends-conflict = así que { $ends }, y lo que choca con ambas cosas es falso.
ends-rules = cuentan también los choques por { $rules }.
ring = eso lleva de vuelta al principio, así que se cumple todo o nada, y en ambos casos { $facts }.
ring-sets = y cada conjunto conserva sus otras cifras
two-houses =
    en { $first }, el { $digit } solo puede ir en { $places }, y en { $second } solo en { $others }; como { $near } { $near-count ->
        [1] ve
       *[other] ven
    } a { $far }, no está en los dos sitios.
turbot-fish = en { $first }, el { $digit } solo puede ir en { $places }; en { $second }, solo en { $others }. Como { $cells } comparten { $shared }, no son las dos { $digit }.
w-wing = { $cells } solo pueden ser { $x } o { $y }, y no son las dos { $y }, porque eso lo quitaría de { $places }, sus únicos sitios en { $house }.
remote-pair = { $cells } solo pueden ser { $digits }, y cada una ve a la siguiente, así que las dos cifras se alternan.
remote-pair-ends = { $cells } tienen los mismos dos candidatos, y cada una ve a la siguiente, así que los dos se alternan y los extremos son distintos.
blossom = prueba cada candidato de { $stem }: { $cases }. Ninguna casilla que vea todos esos sitios del { $digit } puede ser { $digit }.
petal = si es { $digit }, { $off }, así que { $on }

## Chains with a line for each link

chain-ends = entonces { $ends } es { $digit }, y { $victim } ve a ambas.
chain-of-digit = sigue el { $digit } por las unidades donde solo tiene dos sitios.
chain-of-pairs = sigue las casillas con dos candidatos, de un { $digit } a otro.
chain-opposite = { $claim }, porque lo contrario es imposible.
chain-refuted = eso contradice la suposición.
chain-clash = { $cell } no puede ser y no ser { $digit } a la vez.
chain-ring = estos eslabones se cierran en un anillo.
chain-ring-closed = cada afirmación lleva a todas las demás, así que todas son ciertas o todas falsas. En ambos casos, una casilla que ve un «es» y un «no es» de una cifra ve esa cifra.
chain-either = { $cell } es { $digit } o no lo es.
chain-both-agree = los dos casos coinciden.
chain-places = en { $house }, el { $digit } solo puede ir en { $cells }.
chain-digits = { $cell } solo puede ser { $digits }.
chain-all-agree = todos los casos coinciden.
suppose = supón que { $claim }.
follows = { $grounds }, así que { $claim }
follows-now = ahora { $claim }
by-last-candidate = { $clause } (su último candidato).
by-house = { $clause } (ambas en { $house }).
by-last-place = { $clause } (el último sitio del { $digit } en { $house }).
by-step = { $clause }, porque:
by-same-step = { $clause } (como antes: { $title }).

## The key to a step's picture

part-pattern = patrón
part-colour = color { $letter }
part-set-in = conjunto en { $house }
part-set-in-all = conjunto en ambas
part-place = colocar
part-remove = quitar
role-base = base
role-cover = cobertura
role-fin = aleta
role-pivot = pivote
role-wing = ala
role-set = conjunto
role-colour = color
role-extra = extra
role-off = no
role-on = sí
role-innie = interior
role-outie = exterior

## Techniques

technique-last-value = última cifra
technique-hidden-single-box = único oculto
technique-hidden-single-line = único oculto
technique-direct-pointing = intersección caja-línea directa
technique-direct-claiming = intersección línea-caja directa
technique-direct-hidden-pair = pareja oculta directa
technique-naked-single = único desnudo
technique-direct-hidden-triplet = trío oculto directo
technique-pointing = intersección caja-línea
technique-claiming = intersección línea-caja
technique-naked-pair = pareja desnuda
technique-x-wing = X-wing
technique-hidden-pair = pareja oculta
technique-naked-triplet = trío desnudo
technique-swordfish = pez espada
technique-hidden-triplet = trío oculto
technique-xy-wing = XY-wing
technique-xyz-wing = XYZ-wing
technique-unique-loop = ciclo de unicidad
technique-naked-quad = cuarteto desnudo
technique-jellyfish = medusa
technique-hidden-quad = cuarteto oculto
technique-bug = tumba universal bivalente (BUG)
technique-aligned-pair-exclusion = exclusión de pareja alineada
technique-forcing-chain = cadena forzada
technique-aligned-triplet-exclusion = exclusión de trío alineado
technique-nishio = Nishio
technique-multiple-chains = cadenas múltiples
technique-dynamic-chains = cadenas dinámicas
technique-dynamic-plus = cadenas dinámicas ampliadas
technique-nested-chains = cadenas anidadas
technique-nested-multiple-chains = cadenas múltiples anidadas
technique-nested-dynamic-chains = cadenas dinámicas anidadas
technique-rectangle = rectángulo
technique-single-digit-chain = cadena de una cifra
technique-finned-fish = pez con aleta
technique-bivalue-chain = cadena bivalente
technique-colouring = coloreado
technique-aic = AIC
technique-grouped-aic = AIC con grupos
technique-almost-locked-sets = conjuntos casi cerrados
technique-sue-de-coq = Sue de Coq
technique-als-aic = AIC con ALS
technique-franken-fish = pez Franken
technique-death-blossom = flor de la muerte
technique-cage-combination = combinación de jaula
technique-rule-limit = límite de una regla
technique-innies = casillas interiores
technique-outies = casillas exteriores
technique-cage-digit = cifra obligada
technique-cage-split = división de jaula
technique-leftovers = ley de los sobrantes
technique-rule-chain = cadena por las reglas
technique-high-and-low = altas y bajas

## The players' more exact names

pattern-unique-rectangle = rectángulo único
pattern-skyscraper = rascacielos
pattern-two-string-kite = cometa de dos hilos
pattern-turbot-fish = rodaballo
pattern-w-wing = W-wing
pattern-remote-pair = pareja remota
pattern-x-chain = cadena X
pattern-xy-chain = cadena XY
pattern-x-cycle = ciclo X
pattern-xy-cycle = ciclo XY
pattern-nice-loop = cadena cerrada
pattern-finned-x-wing = X-wing con aleta
pattern-finned-swordfish = pez espada con aleta
pattern-finned-jellyfish = medusa con aleta
pattern-sashimi-x-wing = X-wing sashimi
pattern-sashimi-swordfish = pez espada sashimi
pattern-sashimi-jellyfish = medusa sashimi
pattern-franken-x-wing = X-wing Franken
pattern-franken-swordfish = pez espada Franken
pattern-franken-jellyfish = medusa Franken
pattern-unique-rectangle-1 = rectángulo único de tipo 1
pattern-unique-rectangle-2 = rectángulo único de tipo 2
pattern-unique-rectangle-3 = rectángulo único de tipo 3
pattern-unique-rectangle-4 = rectángulo único de tipo 4
pattern-unique-rectangle-5 = rectángulo único de tipo 5
pattern-unique-rectangle-6 = rectángulo único de tipo 6
pattern-hidden-rectangle = rectángulo oculto
pattern-avoidable-rectangle = rectángulo evitable
pattern-empty-rectangle = rectángulo vacío
pattern-grouped-x-chain = cadena X con grupos
pattern-simple-colouring = coloreado simple
pattern-multi-colouring = coloreado múltiple
pattern-grouped-loop = cadena cerrada con grupos
pattern-wxyz-wing = WXYZ-wing
pattern-als-xz = ALS-XZ
pattern-als-xy-wing = ALS-XY-wing
pattern-als-chain = cadena de ALS
pattern-als-loop = ciclo de ALS
