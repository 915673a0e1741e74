### German, model-translated from the English file of this name.

## A step in three degrees of detail

step-location = Sieh dir { $place } an.
step-technique = { CAPITAL($title) }: Sieh dir { $place } an.
step = { CAPITAL($title) }: { CAPITAL($argument) }
place-of-digit = die Plätze der { $digit }
place-of-chain = die Folgen von { $cells }
result-place = also ist { $cell } eine { $digit }.
result-any-case = also ist { $cell } in jedem Fall eine { $digit }.
result-remove = streiche { $losses }.
loss = { $digits } in { $cells }

## Small phrases

cell-with = { $cell } ({ $digits })
digits-in = { $digits } in { $place }
is = { $cells } ist { $digits }
is-not =
    { $cells } { $cells-count ->
        [1] ist
       *[other] sind
    } nicht { $digits }
it-is = die Zelle ist { $digit }
it-is-not = die Zelle ist nicht { $digit }
or-else = { $first } oder aber { $second }
sees = { $first } sieht { $second }

## Routine, and the marks to write down

routine = Routine: { CAPITAL($work) }.
routine-marks =
    notiere, was { $rules } { $number ->
        [1] erlaubt
       *[other] erlauben
    }
routine-all-marks = notiere, was die Regeln erlauben
routine-digits = trage { $digits } ein
routine-digit = { $cell }={ $digit }
routine-rest = Der Rest ist Routine: { CAPITAL($work) }.
marks-to-write = Notiere: { $marks }.
break-in = Der Schlüsselschritt. { $step }

## Singles, intersections, subsets, fish and wings

last-value = { $house } hat nur noch eine leere Zelle, und es fehlt nur die { $digit }.
hidden-single = die { $digit } hat in { $house } nur einen möglichen Platz.
naked-single = in { $cell } ist jede Ziffer außer der { $digit } ausgeschlossen.
intersection = jeder Platz für die { $digit } in { $base } liegt auch in { $cover }, also kann sie nirgends sonst in { $cover } stehen.
naked-set = { $cells } können nur { $digits } enthalten und verbrauchen diese Ziffern damit für { $house }.
hidden-set = in { $house } passen die Ziffern { $digits } nur in { $cells }; dort bleibt also für nichts anderes Platz.
then-single = dann hat die { $digit } in { $house } nur noch einen Platz.
fish-size =
    { $number ->
        [2] zwei
        [3] drei
       *[other] vier
    }
fish = in { $bases } kann die { $digit } nur in { $covers } stehen. Jede der ersten { $size } Linien braucht ihre eigene { $digit }, also bleibt keine für den Rest der anderen { $size }.
franken-fish = in { $bases } kann die { $digit } nur in { $covers } stehen. Die ersten { $size } Einheiten verbrauchen also die { $digit } der anderen { $size }.
finned-fish =
    in { $bases } kann die { $digit } nur in { $covers } stehen oder in { $fins-count ->
        [1] der Flosse
       *[other] den Flossen
    } { $fins }. Steht sie in keiner Flosse, verbrauchen die ersten { $size } Einheiten die { $digit } der anderen { $size }; sonst kann sie in keiner Zelle stehen, die jede Flosse sieht.
fish-crossing = ein Platz, an dem sich zwei Deckeinheiten kreuzen, ließe zu wenige für die übrigen Basiseinheiten.
wing =
    { $centre } sieht { $wings }. Ist { $pivot } eine { $x }, so ist { $first } eine { $digit }; bei einer { $y } ist { $second } eine { $digit }. Eine dieser { $holders ->
        [2] beiden
       *[other] drei
    } Zellen ist in jedem Fall eine { $digit }, also keine Zelle, die sie alle sieht.
exclusion =
    probiere jede Belegung von { $cells }. Jede mit { $victims } wiederholt eine Ziffer in einer Einheit oder lässt nichts für { $others } übrig, was { $cells-count ->
        [2] beide
       *[other] alle drei
    } sehen.
sue-de-coq = { $cells } haben zusammen nur { $digits }, so viele Ziffern wie Zellen, und keine passt zweimal. Also kommt jede einmal vor: { $first } sowie { $second }.

## Uniqueness

unique-loop = enthielten { $corners } nur { $pair }, ließen sich die beiden Ziffern tauschen, und das Rätsel hätte eine zweite Lösung. Es hat nur eine, also ist { $cells } eine { $digits }.
bug = ohne { $extra } hätte jede leere Zelle zwei Kandidaten und jede fehlende Ziffer zwei Plätze in jeder Einheit. Ein solches Gitter hat keine Lösung oder mehrere. Das Rätsel hat genau eine, also ist { $cells } eine { $digits }.
rectangle = { $corners } sind keine Vorgaben; stünden dort nur { $pair }, ergäbe ein Tausch eine zweite Lösung. Daher ist { $cells } eine { $digits }.
extra-seen = keine Zelle, die sie alle sieht, kann eine { $digits } sein.
extra-set = zusammen mit { $cells } verbraucht das { $digits } für { $house }.
extra-hidden-set = in { $house } passen die Ziffern { $digits } nur in diese beiden Zellen und in { $cells }. Die beiden nehmen höchstens eine davon, also bleibt in { $cells } für nichts anderes Platz.
extra-locked = die andere der beiden ist eine { $digit }, denn die { $digit } hat in { $house } keinen anderen Platz.
rectangle-locked = in { $houses } passt die { $digit } nur ins Rechteck, also ist die andere der beiden eine { $digit }.
rectangle-hidden = in { $houses } passt die { $digit } nur ins Rechteck, also ließe eine { $victim } in { $cells } keine Ecke für eine weitere Ziffer.

## Colouring

two-colours = nach den Einheiten, in denen sie zwei Plätze hat, steht die { $digit } in ganz A ({ $a }) oder in ganz B ({ $b }).
four-colours = nach den Einheiten, in denen sie zwei Plätze hat, steht die { $digit } in ganz A ({ $a }) oder ganz B ({ $b }) und in ganz C ({ $c }) oder ganz D ({ $d }).
colour-trap = keine Zelle, die beide Farben sieht, kann eine { $digit } sein.
colour-wrap = { $meeting }, also ist A falsch.
colours-trap = { $meeting }, also sind A und C nicht beide wahr, und keine Zelle, die B und D sieht, kann eine { $digit } sein.
colours-wrap = { $first }, und { $second }, also ist A in jedem Fall falsch.

## Alternating chains

link-first = angenommen, { $off }: { $on }
link-next = dann gilt: { $off }, also: { $on }
link-by-rule = dann gilt laut { $rule-dative }: { $off }, also: { $on }
on-in-set = für { $cells } bleiben { $digits }, mit der { $digit } in { $places }
on-in-house = { $house } hat die { $digit } in { $places }
on-in-rule = { $rule } braucht eine { $digit } und hat sie in { $places }
ends-differ = also sind { $cells } verschieden, und eine Zelle, die beide sieht, kann keine der zwei Ziffern sein.
ends-seen =
    es gilt also: { $ends }, und damit keine Zelle, die { $number ->
        [2] beide
       *[other] sie alle
    } sieht.
ends-conflict = es gilt also: { $ends }, und was beidem widerspricht, ist falsch.
ends-rules = dabei zählen auch diese Regeln: { $rules }.
ring = das führt zum Anfang zurück, also gilt alles oder nichts davon, und in beiden Fällen: { $facts }.
ring-sets = und jede Menge behält ihre übrigen Ziffern
two-houses =
    in { $first } kann die { $digit } nur in { $places } stehen und in { $second } nur in { $others }; da { $near } auf { $far } { $near-count ->
        [1] blickt
       *[other] blicken
    }, steht sie nicht an beiden Stellen.
turbot-fish = in { $first } kann die { $digit } nur in { $places } stehen, in { $second } nur in { $others }. Da { $cells } beide in { $shared } liegen, sind sie nicht beide eine { $digit }.
w-wing = { $cells } können jeweils nur { $x } oder { $y } sein, und nicht beide sind { $y }, denn das nähme die { $y } aus { $places }, ihren einzigen Plätzen in { $house }.
remote-pair = { $cells } können jeweils nur { $digits } sein, und jede sieht die nächste, also wechseln sich die beiden Ziffern ab.
remote-pair-ends = { $cells } haben alle dieselben zwei Kandidaten, und jede sieht die nächste, also wechseln sich die beiden ab, und die Enden sind verschieden.
blossom = probiere jeden Kandidaten von { $stem }: { $cases }. Keine Zelle, die all diese Plätze der { $digit } sieht, kann eine { $digit } sein.
petal = bei { $digit } gilt: { $off }, also: { $on }

## Chains with a line for each link

chain-ends = dann ist { $ends } eine { $digit }, und { $victim } sieht beide.
chain-of-digit = verfolge die { $digit } durch Einheiten, in denen sie nur zwei Plätze hat.
chain-of-pairs = verfolge Zellen mit je zwei Kandidaten, von einer { $digit } zur anderen.
chain-opposite = { $claim }, denn das Gegenteil ist unmöglich.
chain-refuted = das widerspricht der Annahme.
chain-clash = { $cell } kann nicht zugleich { $digit } sein und nicht sein.
chain-ring = diese Glieder schließen sich zu einem Ring.
chain-ring-closed = jede Aussage führt zu allen anderen, also sind alle wahr oder alle falsch. In beiden Fällen sieht eine Zelle, die ein „ist“ und ein „ist nicht“ derselben Ziffer sieht, diese Ziffer.
chain-either = { $cell } ist entweder { $digit } oder nicht.
chain-both-agree = beide Fälle stimmen überein.
chain-places = in { $house } kann die { $digit } nur in { $cells } stehen.
chain-digits = { $cell } kann nur { $digits } sein.
chain-all-agree = alle Fälle stimmen überein.
suppose = angenommen, { $claim }.
follows = { $grounds }, also gilt: { $claim }
follows-now = nun gilt: { $claim }
by-last-candidate = { $clause } (der letzte Kandidat).
by-house = { $clause } (beide in { $house }).
by-last-place = { $clause } (der letzte Platz der { $digit } in { $house }).
by-step = { $clause }, denn:
by-same-step = { $clause } (wie oben: { $title }).

## The key to a step's picture

part-pattern = Muster
part-colour = Farbe { $letter }
part-set-in = Menge in { $house }
part-set-in-all = Menge in beiden
part-place = setzen
part-remove = streichen
role-base = Basis
role-cover = Deckung
role-fin = Flosse
role-pivot = Drehpunkt
role-wing = Flügel
role-set = Menge
role-colour = Farbe
role-extra = zusätzlich
role-off = aus
role-on = an
role-innie = innen
role-outie = außen

## Techniques

technique-last-value = letzte Ziffer
technique-hidden-single-box = versteckter Einer
technique-hidden-single-line = versteckter Einer
technique-direct-pointing = direkter Block-Linie-Schnitt
technique-direct-claiming = direkter Linie-Block-Schnitt
technique-direct-hidden-pair = direktes verstecktes Paar
technique-naked-single = nackter Einer
technique-direct-hidden-triplet = direkter versteckter Drilling
technique-pointing = Block-Linie-Schnitt
technique-claiming = Linie-Block-Schnitt
technique-naked-pair = nacktes Paar
technique-x-wing = X-Wing
technique-hidden-pair = verstecktes Paar
technique-naked-triplet = nackter Drilling
technique-swordfish = Schwertfisch
technique-hidden-triplet = versteckter Drilling
technique-xy-wing = XY-Wing
technique-xyz-wing = XYZ-Wing
technique-unique-loop = Eindeutigkeitsschleife
technique-naked-quad = nackter Vierling
technique-jellyfish = Qualle
technique-hidden-quad = versteckter Vierling
technique-bug = Bivalue Universal Grave (BUG)
technique-aligned-pair-exclusion = Paarausschluss
technique-forcing-chain = Zwangskette
technique-aligned-triplet-exclusion = Drillingsausschluss
technique-nishio = Nishio
technique-multiple-chains = Mehrfachketten
technique-dynamic-chains = dynamische Ketten
technique-dynamic-plus = erweiterte dynamische Ketten
technique-nested-chains = verschachtelte Ketten
technique-nested-multiple-chains = verschachtelte Mehrfachketten
technique-nested-dynamic-chains = verschachtelte dynamische Ketten
technique-rectangle = Rechteck
technique-single-digit-chain = Ein-Ziffer-Kette
technique-finned-fish = Fisch mit Flosse
technique-bivalue-chain = Zweierkette
technique-colouring = Färben
technique-aic = AIC
technique-grouped-aic = AIC mit Gruppen
technique-almost-locked-sets = fast geschlossene Mengen
technique-sue-de-coq = Sue de Coq
technique-als-aic = AIC mit ALS
technique-franken-fish = Franken-Fisch
technique-death-blossom = Todesblüte
technique-cage-combination = Käfigkombination
technique-rule-limit = Folge einer Regel
technique-innies = Innenrest
technique-outies = Außenrest
technique-cage-digit = Pflichtziffer
technique-cage-split = Käfigteilung
technique-leftovers = Gesetz der Reste
technique-rule-chain = Kette durch die Regeln
technique-high-and-low = hoch und niedrig

## The players' more exact names

pattern-unique-rectangle = Eindeutigkeitsrechteck
pattern-skyscraper = Wolkenkratzer
pattern-two-string-kite = Drachen
pattern-turbot-fish = Steinbutt
pattern-w-wing = W-Wing
pattern-remote-pair = entferntes Paar
pattern-x-chain = X-Kette
pattern-xy-chain = XY-Kette
pattern-x-cycle = X-Zyklus
pattern-xy-cycle = XY-Zyklus
pattern-nice-loop = geschlossene Kette
pattern-finned-x-wing = X-Wing mit Flosse
pattern-finned-swordfish = Schwertfisch mit Flosse
pattern-finned-jellyfish = Qualle mit Flosse
pattern-sashimi-x-wing = Sashimi-X-Wing
pattern-sashimi-swordfish = Sashimi-Schwertfisch
pattern-sashimi-jellyfish = Sashimi-Qualle
pattern-franken-x-wing = Franken-X-Wing
pattern-franken-swordfish = Franken-Schwertfisch
pattern-franken-jellyfish = Franken-Qualle
pattern-unique-rectangle-1 = Eindeutigkeitsrechteck Typ 1
pattern-unique-rectangle-2 = Eindeutigkeitsrechteck Typ 2
pattern-unique-rectangle-3 = Eindeutigkeitsrechteck Typ 3
pattern-unique-rectangle-4 = Eindeutigkeitsrechteck Typ 4
pattern-unique-rectangle-5 = Eindeutigkeitsrechteck Typ 5
pattern-unique-rectangle-6 = Eindeutigkeitsrechteck Typ 6
pattern-hidden-rectangle = verstecktes Rechteck
pattern-avoidable-rectangle = vermeidbares Rechteck
pattern-empty-rectangle = leeres Rechteck
pattern-grouped-x-chain = X-Kette mit Gruppen
pattern-simple-colouring = einfaches Färben
pattern-multi-colouring = mehrfaches Färben
pattern-grouped-loop = geschlossene Kette mit Gruppen
pattern-wxyz-wing = WXYZ-Wing
pattern-als-xz = ALS-XZ
pattern-als-xy-wing = ALS-XY-Wing
pattern-als-chain = ALS-Kette
pattern-als-loop = ALS-Schleife
