### Spanish, model-translated from the English file of this name.

## Small phrases

span = { $from } a { $to }
equals = { $left } = { $right }
times = { $factor }×{ $cell }
but = pero { $fact }.
each-is =
    { $cells } { $cells-count ->
        [1] es
       *[other] son cada una
    } { $digits }
houses =
    las { $kind ->
        [row] filas
        [column] columnas
        [box] cajas
       *[region] regiones
    } { $numbers }
nothing-left = eso no deja nada para { $cell } ({ $digits }).

## A digit that has to be somewhere

seen = en { $house }, el { $digit } solo puede ir en { $cells }, así que no puede llevarlo ninguna casilla que las vea a todas.
required-in-ways =
    solo { $ways-count ->
        [1] cabe
       *[other] caben
    } { $ways }, siempre con el { $digit }.
required-for-total = sin el { $digit }, { $fact }.
required-seen =
    el { $digit } está en { $cells }, así que no puede llevarlo ninguna casilla que { $cells-count ->
        [1] la vea
        [2] vea a ambas
       *[other] las vea a todas
    }.

## The rule of 45

area-total =
    { $area } { $number ->
        [1] suma
       *[other] suman
    } { $whole }
cages-total =
    { $cages } { $number ->
        [1] suma
       *[other] suman
    } { $addition }
innies = { $area }. Dentro, { $cages }, lo que deja { $total } para { $cells }.
outies = { $area }. Cubriéndolo todo, { $cages }. El exceso de { $total } queda fuera, en { $cells }.
cage-split = { $area }. Cubriéndolo todo, { $cages }. El exceso de { $total } queda fuera, en { $cells }, lo que divide { $cage }.
innies-and-outies = { $area }, y { $cages }. Eso deja sin cubrir { $innies } y sobresale por { $outies }, así que { $equation }.
as-before = como antes, { $equation }.

## The law of leftovers

leftovers = en { $lines } van las mismas cifras que en { $regions }. Quitando lo que comparten, en { $first } va lo mismo que en { $second }.
leftovers-absent = { $digits } no puede estar en { $cells }, y por tanto tampoco en el otro lado.
leftovers-only = en { $cells } solo puede estar { $digits }, y por tanto también en el otro lado.
leftovers-place = { $cell } es { $digit }, y en el otro lado solo puede serlo { $place }.
leftovers-unmet = pero { $fact }, y { $digits } no puede estar en { $cells }.

## Sums

rule-total = { $rule } suma { $total }.
rule-equation = por { $rule }, { $equation }.
sum-filled = las casillas rellenas suman { $filled }, lo que deja { $totals } para { $cells }.
sum-leaves = con las casillas rellenas, eso deja { $totals } para { $cells }.
sum-is-full = pero sus cifras suman { $totals }.
sum-can-make = { $cells } solo puede ser { $totals }
sum-no-total = { $cells } no se puede rellenar sin repetir
sum-one-digit = { $cells } es una sola cifra
sum-must = así que { $cells } tiene que ser { $totals }.
sum-the-rest = el resto
sum-too-high =
    { $others } es al menos { $rest }, así que { $cells } { $cells-count ->
        [1] es
       *[other] son cada una
    } como mucho { $bound }.
sum-too-low =
    { $others } es como mucho { $rest }, así que { $cells } { $cells-count ->
        [1] es
       *[other] son cada una
    } al menos { $bound }.
sum-no-partner = { $digits } en { $cell } necesitaría { $needs } en { $others }.
sum-gap = { $digits } en { $cell } dejaría { $needs } para { $others }, que solo puede ser { $totals }.
sum-repeat = { $digits } en { $cell } dejaría { $needs } para { $others }, lo que obliga a repetir la misma cifra.

## Combinations and runs

only-ways =
    solo { $ways-count ->
        [1] cabe
       *[other] caben
    } { $ways }.
only-fillings = { $cells } solo puede ser { $ways }, en ese orden.
run = { $rule } es una serie de { $number } cifras consecutivas.
run-none = no cabe ninguna serie así.
would-leave = { $digits } en { $cells } dejaría { $shortage }.
nothing-for = sin cifra a { $cell }
too-few-places =
    { $digits-count ->
        [1] sin sitio el
       *[other] demasiado pocos sitios para
    } { $digits }

## Rules between two cells

pair-lone = ninguna cifra combina con { $digits }, lo que lo descarta de { $cells }.
pair-missing = { $digits } en { $cell } necesitaría { $partners } en { $other }.
pair-follows = { $cause }, así que { $effect }.
pair-rising =
    { $cell } es al menos { $bound }, así que { $cells } { $cells-count ->
        [1] es
       *[other] son, por orden,
    } al menos { $bounds }.
pair-falling =
    { $cell } es como mucho { $bound }, así que { $cells } { $cells-count ->
        [1] es
       *[other] son, por orden,
    } como mucho { $bounds }.
pair-nothing-above = { $cell } es { $bound }, y { $cells } tendría que ser mayor.
pair-nothing-below = { $cell } es { $bound }, y { $cells } tendría que ser menor.

## Whisper lines

whisper-turns = en la línea se alternan las cifras bajas ({ $low }) y las altas ({ $high }).
whisper-half =
    { $cells } { $cells-count ->
        [1] lleva
       *[other] llevan
    } cifra { $half ->
        [low] baja
       *[high] alta
    }
whisper-one-partner = { $cell } está entre { $neighbours }, que se ven. A ambos lados, { $needs }.
whisper-needs = el { $digit } necesitaría un { $partner }
whisper-crowd =
    si { $cells } { $cells-count ->
        [1] llevara
       *[other] llevaran
    } cifra { $half ->
        [low] baja
       *[high] alta
    }, { $house } tendría { $number } de esas, y solo hay { $room }.

## Rules that read their cells in order

case-with = { $case } con { $ways }
no-case = no cabe ningún orden de sus cifras.
nothing-else = no cabe nada más.
would-not-fit = con { $digits } en { $cell } no habría forma de rellenar las demás casillas.
sandwich =
    según { $rule }, las cifras entre el { $low } y el { $high } suman { $total }, { $longest ->
        [0] así que los dos se tocan.
        [1] lo que ocupa una casilla.
       *[other] lo que ocupa { $lengths } casillas.
    }
sandwich-no-room = un extremo en { $cells } no dejaría sitio para eso.
sandwich-no-ends = pero no hay dos casillas que puedan ser los extremos de ese sándwich.
sandwich-ends = los dos extremos solo pueden ser { $cases }.
sandwich-cases = los dos extremos, con lo que queda en medio, solo pueden ser: { $cases }.
x-sum = según { $rule }, la cifra de { $cell } cuenta las casillas que suman { $total }.
x-sum-would = { $digits } en { $cell } daría la suma { $totals }.
x-sum-cases = { $cell }, con las casillas que le siguen, solo puede ser: { $cases }.
skyscraper = { $rule } ve { $number }, contando cada cifra que supera a todas las anteriores.
skyscraper-would = con { $digits } en { $cell } vería { $totals }.
skyscraper-sees = pero solo puede ver { $totals }.
line-with-ends = { $meaning }. Los extremos son { $ends }.
ends-none = pero ningún par de cifras en los extremos encaja con las casillas de en medio.
ends-range = el extremo menor es al menos { $low }, y el mayor, como mucho { $high }.
ends-needed = un { $digit } en la línea necesitaría los extremos { $pairs }.
ends-cases = para encajar con las casillas de en medio, { $first } con { $second } solo puede ser: { $cases }.
quadruple = las casillas que rodean { $rule } deben llevar { $digits }.
quadruple-no-place = pero ninguna puede ser { $digit }.
quadruple-places = los únicos sitios son: { $places }.
quadruple-room = cada una necesita su propia casilla.
quadruple-unmet = no puede tener cada una su propia casilla.

## Tables, patterns and alternatives

rule-says = { $rule } dice: { $meaning }.
stuck-at = pero, leyendo en orden, no hay cifras que encajen hasta { $cell }.
would-be-stuck = con { $digits } en { $cells }, no hay cifras que encajen hasta { $end }.
cannot-follow = ninguna de las cifras que encajan antes lleva a { $digits } en { $cells }.
no-alternative = pero ningún caso es posible.
alternatives-left =
    { $number ->
        [1] solo queda un caso, en el que
       *[other] los casos que quedan son:
    } { $cases }.

## Rules on how often digits come

tally-full =
    { $digits } está en { $cells }, y solo puede aparecer { $number ->
        [1] una vez.
       *[other] { $number } veces.
    }
tally-needs =
    { $digits } debe estar en { $number ->
        [1] { $cells }
       *[other] { $number } casillas: { $cells }
    }
tally-no-place = pero ninguna de las casillas puede ser { $digits }.
same-places = { $digit } está en { $cells }, y en el otro lado solo cabe en { $places }.
circles-cramped = para { $digits } hay demasiado pocos círculos en filas, columnas y cajas distintas.
circles-tight = si aparece, { $digits } necesita un círculo en cada fila, columna o caja que tenga sitio para esa cifra.
circles-total = las cifras que aparecen suman los { $number } círculos, y cada una ocupa tantos como indica.
circles-present = entre ellas: { $digits }.
variety = { $cell } cuenta al menos { $least } cifras distintas, y como mucho { $most }.
variety-reached = con { $digits } ya hay tantas como puede contar { $cell }.
variety-all-new = para llegar a { $cell }, cada casilla vacía debe añadir una cifra nueva a { $digits }.
would-make = { $ways } daría { $total }.

## Chains through the rules

by-rule-place = por { $rule }, { $cell } es { $digit }.
by-rule-remove = por { $rule }, quita { $losses }.
look-at-rule = veamos { $rule }.
dead-cell = entonces no queda ninguna cifra para { $cell }.
dead-house = entonces el { $digit } no tiene sitio en { $house }.
