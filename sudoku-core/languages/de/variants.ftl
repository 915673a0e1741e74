### German, model-translated from the English file of this name.

## Small phrases

span = { $from } bis { $to }
equals = { $left } = { $right }
times = { $factor }×{ $cell }
but = aber { $fact }.
each-is =
    { $cells } { $cells-count ->
        [1] ist
       *[other] sind jeweils
    } { $digits }
houses =
    { $kind ->
        [row] Zeile
        [column] Spalte
        [box] Block
       *[region] Gebiet
    } { $numbers }
nothing-left = damit bleibt nichts für { $cell } ({ $digits }).

## A digit that has to be somewhere

seen = in { $house } kann die { $digit } nur in { $cells } stehen, also in keiner Zelle, die all diese sieht.
required-in-ways =
    es { $ways-count ->
        [1] passt
       *[other] passen
    } nur { $ways }, immer mit der { $digit }.
required-for-total = ohne die { $digit } gilt: { $fact }.
required-seen =
    die { $digit } steht in { $cells }, also in keiner Zelle, die { $cells-count ->
        [1] diese
        [2] beide
       *[other] all diese
    } sieht.

## The rule of 45

area-total =
    { $area } { $number ->
        [1] ergibt
       *[other] ergeben zusammen
    } { $whole }
cages-total =
    { $cages } { $number ->
        [1] ergibt
       *[other] ergeben
    } { $addition }
innies = { $area }. Ganz darin: { $cages }. Also bleibt { $total } für { $cells }.
outies = { $area }. Das ist ganz bedeckt, und { $cages }. Der Überschuss von { $total } liegt außerhalb, in { $cells }.
cage-split = { $area }. Das ist ganz bedeckt, und { $cages }. Der Überschuss von { $total } liegt außerhalb, in { $cells }, also in einem Teil von { $cage-dative }.
innies-and-outies = { $area }, und { $cages }. Das lässt { $innies } aus und ragt mit { $outies } hinaus, also gilt { $equation }.
as-before = wie oben gilt { $equation }.

## The law of leftovers

leftovers = dieselben Ziffern wie in { $lines } stehen in { $regions }. Ohne die gemeinsamen Zellen steht in { $first } dasselbe wie in { $second }.
leftovers-absent = { $digits } kann nicht in { $cells } stehen, also auch nicht auf der anderen Seite.
leftovers-only = in { $cells } kann nur { $digits } stehen, also auch auf der anderen Seite.
leftovers-place = { $cell } ist { $digit }, und auf der anderen Seite kann das nur { $place } sein.
leftovers-unmet = aber { $fact }, und { $digits } kann nicht in { $cells } stehen.

## Sums

rule-total = { $rule } hat die Summe { $total }.
rule-equation = laut { $rule-dative } gilt { $equation }.
sum-filled = die gefüllten Zellen ergeben { $filled }, also bleibt { $totals } für { $cells }.
sum-leaves = mit den gefüllten Zellen bleibt { $totals } für { $cells }.
sum-is-full = aber die Ziffern ergeben { $totals }.
sum-can-make = { $cells } kann nur { $totals } sein
sum-no-total = { $cells } lässt sich nicht ohne Wiederholung füllen
sum-one-digit = { $cells } ist eine einzelne Ziffer
sum-must = also muss { $cells } { $totals } sein.
sum-the-rest = der Rest
sum-too-high =
    { $others } ist mindestens { $rest }, also { $cells-count ->
        [1] ist { $cells }
       *[other] sind { $cells } jeweils
    } höchstens { $bound }.
sum-too-low =
    { $others } ist höchstens { $rest }, also { $cells-count ->
        [1] ist { $cells }
       *[other] sind { $cells } jeweils
    } mindestens { $bound }.
sum-no-partner = { $digits } in { $cell } bräuchte { $needs } in { $others }.
sum-gap = { $digits } in { $cell } ließe { $needs } für { $others }, was aber nur { $totals } sein kann.
sum-repeat = { $digits } in { $cell } ließe { $needs } für { $others }, und das bräuchte dieselbe Ziffer noch einmal.

## Combinations and runs

only-ways =
    es { $ways-count ->
        [1] passt
       *[other] passen
    } nur { $ways }.
only-fillings = { $cells } kann nur { $ways } sein, in dieser Reihenfolge.
run = { $rule } ist eine lückenlose Folge von { $number } Ziffern.
run-none = keine solche Folge passt.
would-leave = { $digits } in { $cells } ließe { $shortage }.
nothing-for = nichts für { $cell }
too-few-places =
    { $digits-count ->
        [1] keinen Platz
       *[other] zu wenige Plätze
    } für { $digits }

## Rules between two cells

pair-lone = zu { $digits } passt gar keine Ziffer, also entfällt das in { $cells }.
pair-missing = { $digits } in { $cell } bräuchte { $partners } in { $other }.
pair-follows = { $cause }, also gilt: { $effect }.
pair-rising =
    { $cell } ist mindestens { $bound }, also { $cells-count ->
        [1] ist { $cells }
       *[other] sind { $cells } der Reihe nach
    } mindestens { $bounds }.
pair-falling =
    { $cell } ist höchstens { $bound }, also { $cells-count ->
        [1] ist { $cells }
       *[other] sind { $cells } der Reihe nach
    } höchstens { $bounds }.
pair-nothing-above = { $cell } ist { $bound }, und { $cells } müsste höher sein.
pair-nothing-below = { $cell } ist { $bound }, und { $cells } müsste niedriger sein.

## Whisper lines

whisper-turns = auf der Linie wechseln sich niedrige Ziffern ({ $low }) und hohe ({ $high }) ab.
whisper-half =
    { $cells } { $cells-count ->
        [1] ist
       *[other] sind
    } { $half ->
        [low] niedrig
       *[high] hoch
    }
whisper-one-partner = { $cell } liegt zwischen { $neighbours }, die sich sehen. Auf beiden Seiten gilt: { $needs }.
whisper-needs = { $digit } bräuchte { $partner }
whisper-crowd =
    { $cells-count ->
        [1] wäre
       *[other] wären
    } { $cells } { $half ->
        [low] niedrig
       *[high] hoch
    }, hätte { $house } { $number } solche Ziffern, es gibt aber nur { $room }.

## Rules that read their cells in order

case-with = { $case } mit { $ways }
no-case = keine Reihenfolge der Ziffern passt.
nothing-else = nichts anderes passt.
would-not-fit = mit { $digits } in { $cell } ließen sich die anderen Zellen nicht füllen.
sandwich =
    laut { $rule-dative } ergeben die Ziffern zwischen { $low } und { $high } zusammen { $total }, { $longest ->
        [0] also berühren sich die beiden.
        [1] und das braucht eine Zelle.
       *[other] und das braucht { $lengths } Zellen.
    }
sandwich-no-room = ein Ende in { $cells } ließe dafür keinen Platz.
sandwich-no-ends = aber keine zwei Zellen können die Enden eines solchen Sandwichs sein.
sandwich-ends = die beiden Enden können nur { $cases } sein.
sandwich-cases = für die beiden Enden und das Dazwischen bleibt nur: { $cases }.
x-sum = laut { $rule-dative } zählt die Ziffer in { $cell } die Zellen, die zusammen { $total } ergeben.
x-sum-would = { $digits } in { $cell } ergäbe die Summe { $totals }.
x-sum-cases = für { $cell } und die Zellen danach bleibt nur: { $cases }.
skyscraper = { $rule } sieht { $number }, wobei jede Ziffer zählt, die höher ist als alle vor ihr.
skyscraper-would = mit { $digits } in { $cell } wären { $totals } zu sehen.
skyscraper-sees = aber zu sehen sind nur { $totals }.
line-with-ends = { $meaning }. Die Enden sind { $ends }.
ends-none = aber keine zwei Ziffern an den Enden passen zu den Zellen dazwischen.
ends-range = das niedrigere Ende ist mindestens { $low } und das höhere höchstens { $high }.
ends-needed = { $digit } auf der Linie bräuchte die Enden { $pairs }.
ends-cases = passend zu den Zellen dazwischen bleibt für { $first } mit { $second } nur: { $cases }.
quadruple = die Zellen an { $rule-dative } müssen { $digits } enthalten.
quadruple-no-place = aber keine davon kann { $digit } sein.
quadruple-places = die einzigen Plätze sind: { $places }.
quadruple-room = jede braucht eine eigene Zelle.
quadruple-unmet = sie können nicht jede eine eigene Zelle haben.

## Tables, patterns and alternatives

rule-says = { $rule } besagt: { $meaning }.
stuck-at = aber der Reihe nach gelesen passen keine Ziffern bis { $cell }.
would-be-stuck = mit { $digits } in { $cells } passen keine Ziffern bis { $end }.
cannot-follow = keine passenden Ziffern davor führen zu { $digits } in { $cells }.
no-alternative = aber kein Fall ist möglich.
alternatives-left =
    { $number ->
        [1] es bleibt nur ein Fall:
       *[other] es bleiben diese Fälle:
    } { $cases }.

## Rules on how often digits come

tally-full =
    { $digits } steht in { $cells } und darf nur { $number ->
        [1] einmal
       *[other] { $number }-mal
    } vorkommen.
tally-needs =
    { $digits } muss in { $number ->
        [1] { $cells } stehen
       *[other] { $number } Zellen stehen: { $cells }
    }
tally-no-place = aber keine der Zellen kann { $digits } sein.
same-places = { $digit } steht in { $cells } und kann auf der anderen Seite nur in { $places } stehen.
circles-cramped = für { $digits } gibt es zu wenige Kreise in verschiedenen Zeilen, Spalten und Blöcken.
circles-tight = falls { $digits } vorkommt, braucht sie einen Kreis in jeder Zeile, jeder Spalte oder jedem Block mit einem Platz für sie.
circles-total = die vorkommenden Ziffern ergeben zusammen die { $number } Kreise, und jede füllt so viele, wie sie angibt.
circles-present = darunter: { $digits }.
variety = { $cell } zählt mindestens { $least } und höchstens { $most } verschiedene Ziffern.
variety-reached = mit { $digits } sind es schon so viele, wie { $cell } zählen kann.
variety-all-new = um { $cell } zu erreichen, muss jede leere Zelle zu { $digits } eine neue Ziffer hinzufügen.
would-make = { $ways } ergäbe { $total }.

## Chains through the rules

by-rule-place = laut { $rule-dative } ist { $cell } eine { $digit }.
by-rule-remove = streiche laut { $rule-dative } { $losses }.
look-at-rule = nun zu { $rule-dative }.
dead-cell = dann bleibt keine Ziffer für { $cell }.
dead-house = dann hat die { $digit } keinen Platz in { $house }.
