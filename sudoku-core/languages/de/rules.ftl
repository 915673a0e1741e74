### German, model-translated from the English file of this name.

## Naming a rule, in the nominative and the dative

rule-at =
    { $rule-gender ->
        [m] der
        [n] das
       *[f] die
    } { $rule } bei { $cell }
    .dative =
        { $rule-gender ->
            [m] dem
            [n] dem
           *[f] der
        } { $rule } bei { $cell }
rules-at = die { $rule-plural } bei { $cells }
rule-everywhere =
    { $rule-gender ->
        [m] der
        [n] das
       *[f] die
    } { $rule }
    .dative =
        { $rule-gender ->
            [m] dem
            [n] dem
           *[f] der
        } { $rule }
rule-outside =
    { $rule-gender ->
        [m] der
        [n] das
       *[f] die
    } { $rule } { $edge ->
        [top] über Spalte
        [bottom] unter Spalte
        [left] links von Zeile
       *[right] rechts von Zeile
    } { $number }
    .dative =
        { $rule-gender ->
            [m] dem
            [n] dem
           *[f] der
        } { $rule } { $edge ->
            [top] über Spalte
            [bottom] unter Spalte
            [left] links von Zeile
           *[right] rechts von Zeile
        } { $number }
rule-in-jigsaw = ein Gebiet
    .dative = einem Gebiet

## The kinds

rule-no-boxes = Regel ohne Blöcke
    .gender = f
rule-no-boxes-meaning = es gibt keine Blöcke
rule-grids = Regel der überlappenden Gitter
    .gender = f
rule-grids-meaning =
    die üblichen Regeln gelten in jedem { $layout ->
        [samurai] von fünf überlappenden Gittern: eines liegt in jeder Ecke und eines in der Mitte
        [butterfly] von vier überlappenden { $side }x{ $side }-Gittern: eines liegt in jeder Ecke
        [sohei] von vier überlappenden Gittern, die einen Ring bilden
        [windmill] von fünf überlappenden Gittern, von denen sich vier um das mittlere drehen
       *[other] der { $number } überlappenden { $side }x{ $side }-Gitter
    }
rule-jigsaw = Gebietsregel
    .gender = f
rule-jigsaw-meaning = in einem umrandeten Gebiet wiederholt sich keine Ziffer
rule-falling-diagonal = Regel der fallenden Diagonale
    .gender = f
rule-diagonal-meaning = auf einer schattierten Diagonale wiederholt sich keine Ziffer
rule-rising-diagonal = Regel der steigenden Diagonale
    .gender = f
rule-windoku = Windoku-Regel
    .gender = f
rule-windoku-meaning = in einem schattierten Fenster wiederholt sich keine Ziffer
rule-disjoint-groups = Positionsregel
    .gender = f
rule-disjoint-groups-meaning = Zellen an derselben Stelle zweier Blöcke sind verschieden
rule-anti-knight = Springerregel
    .gender = f
rule-anti-knight-meaning = Zellen im Abstand eines Springerzugs sind verschieden
rule-anti-king = Königsregel
    .gender = f
rule-anti-king-meaning = Zellen im Abstand eines Königszugs sind verschieden
rule-non-consecutive = Nachbarregel
    .gender = f
rule-non-consecutive-meaning = benachbarte Zellen haben nie die Differenz 1
rule-no-difference = Negativregel
    .gender = f
rule-no-difference-meaning =
    benachbarte Zellen { $unless ->
        [dot] ohne Punkt haben
        [own] ohne weißen Punkt haben
       *[nothing] haben
    } nie die Differenz { $number }
rule-no-ratio = Negativregel
    .gender = f
rule-no-ratio-meaning =
    benachbarte Zellen { $unless ->
        [dot] ohne Punkt haben
        [own] ohne schwarzen Punkt haben
       *[nothing] haben
    } nie das Verhältnis 1 zu { $number }
rule-no-xv = Negativregel
    .gender = f
rule-no-xv-meaning =
    benachbarte Zellen { $unless ->
        [dot] ohne Punkt haben
        [own] ohne X oder V haben
       *[nothing] haben
    } nie die Summe { $number }
rule-difference = Differenzpunkt
    .gender = m
    .plural = Differenzpunkte
rule-difference-meaning =
    Ziffern, zwischen denen { $number ->
        [1] ein weißer Punkt
       *[other] eine weiße { $number }
    } steht, haben die Differenz { $number }
rule-ratio = Verhältnispunkt
    .gender = m
    .plural = Verhältnispunkte
rule-ratio-meaning =
    Ziffern, zwischen denen { $number ->
        [2] ein schwarzer Punkt
       *[other] eine schwarze { $number }
    } steht, haben das Verhältnis 1 zu { $number }
rule-x = X
    .gender = n
    .plural = X-Zeichen
rule-x-meaning = Ziffern, zwischen denen ein X steht, haben die Summe { $number }
rule-v = V
    .gender = n
    .plural = V-Zeichen
rule-v-meaning = Ziffern, zwischen denen ein V steht, haben die Summe { $number }
rule-xv = Summe
    .gender = f
    .plural = Summen
rule-xv-meaning = Ziffern, zwischen denen eine kleine { $number } steht, haben die Summe { $number }
rule-greater-than = Größer-Zeichen
    .gender = n
    .plural = Größer-Zeichen
rule-greater-than-meaning = ein Zeichen zwischen zwei Zellen zeigt auf die kleinere Ziffer
rule-extra-region = Zusatzgebiet
    .gender = n
    .plural = Zusatzgebiete
rule-extra-region-meaning = in einem schattierten Gebiet wiederholt sich keine Ziffer
rule-cage = Käfig
    .gender = m
    .plural = Käfige
rule-cage-meaning = die Ziffern in einem gestrichelten Käfig wiederholen sich nicht und ergeben seine Summe
rule-sum = Summe
    .gender = f
    .plural = Summen
rule-sum-meaning = die Ziffern in einem gepunkteten Umriss ergeben seine Summe und dürfen sich wiederholen
rule-arrow = Pfeil
    .gender = m
    .plural = Pfeile
rule-arrow-meaning =
    die Ziffern auf einem Pfeil ergeben zusammen die { $bulb ->
        [pill] Zahl in seinem Oval
       *[circle] Ziffer in seinem Kreis
    }
rule-clone = Klon
    .gender = m
    .plural = Klone
rule-clone-meaning = schattierte Zellen mit demselben Buchstaben enthalten dieselbe Ziffer
rule-quadruple = Quadrupel
    .gender = n
    .plural = Quadrupel
rule-quadruple-meaning = die Ziffern in einem Kreis stehen in den vier Zellen um ihn herum
rule-one-of = Kandidatenvorgabe
    .gender = f
    .plural = Kandidatenvorgaben
rule-one-of-meaning = eine Zelle mit kleinen Ziffern enthält eine davon
rule-thermo = Thermometer
    .gender = n
    .plural = Thermometer
rule-thermo-meaning = die Ziffern auf einem Thermometer steigen von der Kugel aus an
rule-slow-thermo = Hohlkugel-Thermometer
    .gender = n
    .plural = Hohlkugel-Thermometer
rule-slow-thermo-meaning = die Ziffern auf einem Thermometer mit hohler Kugel fallen nie
rule-whisper = Flüsterlinie
    .gender = f
    .plural = Flüsterlinien
rule-whisper-meaning = Nachbarn auf einer Linie mit W{ $number } unterscheiden sich um mindestens { $number }
rule-renban = Renban-Linie
    .gender = f
    .plural = Renban-Linien
rule-renban-meaning = die Ziffern auf einer Linie mit R bilden in beliebiger Reihenfolge eine lückenlose Folge
rule-nabner = Nabner-Linie
    .gender = f
    .plural = Nabner-Linien
rule-nabner-meaning = je zwei Ziffern auf einer Linie mit N unterscheiden sich um mindestens 2
rule-palindrome = Palindrom
    .gender = n
    .plural = Palindrome
rule-palindrome-meaning = eine Linie mit P liest sich von beiden Enden gleich
rule-zipper = Reißverschlusslinie
    .gender = f
    .plural = Reißverschlusslinien
rule-zipper-meaning = auf einer Linie mit Z haben Zellen, die gleich weit von den Enden liegen, dieselbe Summe; hat sie eine Mitte, steht dort diese Summe
rule-between = Zwischenlinie
    .gender = f
    .plural = Zwischenlinien
rule-between-meaning = die Ziffern auf einer Linie zwischen zwei Kreisen liegen echt zwischen diesen beiden
rule-lockout = Sperrlinie
    .gender = f
    .plural = Sperrlinien
rule-lockout-meaning = zwei Rauten unterscheiden sich um mindestens { $number }, und die Linie dazwischen liegt außerhalb ihres Bereichs
rule-double-arrow = Doppelpfeil
    .gender = m
    .plural = Doppelpfeile
rule-double-arrow-meaning = die Ziffern auf einer Linie mit D haben dieselbe Summe wie ihre beiden Kreise
rule-region-sum = Gebietssummenlinie
    .gender = f
    .plural = Gebietssummenlinien
rule-region-sum-meaning = Grenzen teilen eine Linie mit S in Stücke gleicher Summe
rule-region-total = Gebietstotal-Linie
    .gender = f
    .plural = Gebietstotal-Linien
rule-region-total-meaning = eine Linie mit T hat in jedem Block oder Gebiet, durch das sie läuft, dieselbe Summe
rule-entropic = Entropielinie
    .gender = f
    .plural = Entropielinien
rule-entropic-meaning = von je drei aufeinanderfolgenden Ziffern auf einer Linie mit E ist eine niedrig, eine mittel und eine hoch
rule-modular = Modulo-Linie
    .gender = f
    .plural = Modulo-Linien
rule-modular-meaning = je { $number } aufeinanderfolgende Ziffern auf einer Linie mit M{ $number } lassen beim Teilen durch { $number } verschiedene Reste
rule-groups = Gruppenlinie
    .gender = f
    .plural = Gruppenlinien
rule-groups-meaning = je { $number } aufeinanderfolgende Ziffern auf einer Linie mit G stammen aus verschiedenen der Gruppen { $groups }
rule-odd = Ungerade-Zeichen
    .gender = n
rule-odd-meaning = ein grauer Kreis enthält eine ungerade Ziffer
rule-even = Gerade-Zeichen
    .gender = n
rule-even-meaning = ein graues Quadrat enthält eine gerade Ziffer
rule-minimum = Minimum-Zeichen
    .gender = n
rule-minimum-meaning = eine Zelle mit Pfeilen nach innen ist kleiner als jeder Nachbar ohne sie
rule-maximum = Maximum-Zeichen
    .gender = n
rule-maximum-meaning = eine Zelle mit Pfeilen nach außen ist größer als jeder Nachbar ohne sie
rule-row-index = Zeilenindex
    .gender = m
rule-row-index-meaning = eine Zelle mit R gibt an, in welcher Zeile ihrer Spalte die Nummer ihrer eigenen Zeile steht
rule-column-index = Spaltenindex
    .gender = m
rule-column-index-meaning = eine Zelle mit C gibt an, in welcher Spalte ihrer Zeile die Nummer ihrer eigenen Spalte steht
rule-box-index = Blockindex
    .gender = m
rule-box-index-meaning = eine Zelle mit B gibt an, an welcher Stelle ihres Blocks die Nummer ihrer eigenen Stelle steht
rule-little-killer = Little Killer
    .gender = m
    .plural = Little Killer
rule-little-killer-meaning = eine Zahl mit Pfeil ist die Summe ihrer Diagonale, auf der sich Ziffern wiederholen dürfen
rule-sandwich = Sandwich-Summe
    .gender = f
rule-sandwich-meaning = eine Zahl am Rand ist die Summe der Ziffern zwischen 1 und { $side }
rule-x-sum = X-Summe
    .gender = f
rule-x-sum-meaning = eine eingekreiste Zahl ist die Summe der ersten X Ziffern, wobei X die erste ist
rule-skyscraper = Hochhauszahl
    .gender = f
rule-skyscraper-meaning = eine Zahl im Quadrat zählt die Ziffern, die höher sind als alle vor ihnen
rule-numbered-room = Zimmernummer
    .gender = f
rule-numbered-room-meaning = eine Zahl in einer Raute ist die Ziffer in Zelle X, wobei X die erste Ziffer ist
rule-hidden-skyscraper = Schattenzahl
    .gender = f
rule-hidden-skyscraper-meaning = eine Zahl im grauen Quadrat ist die erste Ziffer, die niedriger ist als eine vor ihr
rule-anti-taxicab = Taxiregel
    .gender = f
rule-anti-taxicab-meaning = keine Ziffer wiederholt sich im Abstand so vieler Schritte, wie sie angibt, entlang der Zeilen und Spalten gezählt
rule-global-entropy = Entropieregel
    .gender = f
rule-global-entropy-meaning = jedes 2x2-Quadrat enthält eine niedrige, eine mittlere und eine hohe Ziffer
rule-global-mod = Restregel
    .gender = f
rule-global-mod-meaning = jedes 2x2-Quadrat enthält zu jedem Rest bei Division durch 3 eine Ziffer
rule-dutch-flatmates = Mitbewohnerregel
    .gender = f
rule-dutch-flatmates-meaning = jede 5 hat direkt über sich eine 1 oder direkt unter sich eine 9
rule-sum-line = Summenlinie
    .gender = f
    .plural = Summenlinien
rule-sum-line-meaning = eine Linie mit S{ $number } lässt sich in Stücke mit je der Summe { $number } teilen
rule-lunchbox = Brotdosenlinie
    .gender = f
    .plural = Brotdosenlinien
rule-lunchbox-meaning = Ziffern auf einer Linie mit L{ $number } wiederholen sich nicht, und die zwischen der niedrigsten und der höchsten ergeben { $number }
rule-value-index = Indexlinie
    .gender = f
    .plural = Indexlinien
rule-value-index-meaning = die Ziffer am Punkt einer Linie mit I wiederholt sich so viele Zellen nach der zweiten, wie die zweite angibt
rule-contains = Ziffernliste
    .gender = f
    .plural = Ziffernlisten
rule-contains-meaning =
    die Zellen enthalten { $digits }, jede { $how ->
        [exactly] genau
       *[at-least] mindestens
    } so oft wie aufgeführt
rule-counting-circles = Zählkreisgruppe
    .gender = f
    .plural = Zählkreisgruppen
rule-counting-circles-meaning = jede Ziffer gibt an, wie viele dieser Kreise sie enthalten
rule-count-distinct = Zählzelle
    .gender = f
    .plural = Zählzellen
rule-count-distinct-meaning = die Zelle im Kreis zählt die verschiedenen Ziffern der anderen
rule-equality-cage = Gleichgewichtskäfig
    .gender = m
    .plural = Gleichgewichtskäfige
rule-equality-cage-meaning = Ziffern wiederholen sich nicht, je die Hälfte ist ungerade und gerade, und je die Hälfte niedrig und hoch
rule-rellik-cage = Rellik-Käfig
    .gender = m
    .plural = Rellik-Käfige
rule-rellik-cage-meaning = Ziffern wiederholen sich nicht, und weder eine noch mehrere von ihnen ergeben { $number }
rule-equal-sums = Regel gleicher Summen
    .gender = f
    .plural = Regeln gleicher Summen
rule-equal-sums-meaning = die nummerierten Gruppen haben alle dieselbe Summe
rule-same-digits = Regel gleicher Ziffern
    .gender = f
    .plural = Regeln gleicher Ziffern
rule-same-digits-meaning = die nummerierten Gruppen enthalten dieselben Ziffern, jede gleich oft, in beliebiger Reihenfolge
rule-table = Tabelle
    .gender = f
    .plural = Tabellen
rule-table-meaning =
    der Reihe nach sind { $span ->
        [neighbours] benachbarte Ziffern
        [every-pair] je zwei Ziffern
       *[all] die Ziffern
    } { $tuples }
rule-pattern = Muster
    .gender = n
    .plural = Muster
rule-pattern-meaning = der Reihe nach passen die Ziffern zu „{ $pattern }“
rule-any-of = Regelauswahl
    .gender = f
    .plural = Regelauswahlen
rule-any-of-meaning = mindestens eines davon gilt: { $alternatives }
rule-own = Regel „{ $name }“
    .gender = f
    .plural = Regeln „{ $name }“
rule-own-meaning = { $words }
rule-too-long = die Ziffern folgen einer Regel, die zu lang zum Ausschreiben ist
rule-in-cells = für { $cells } gilt: { $meaning }

## Rules that are drawn with a letter

lettered = mit { $letters } markiert: { $meaning }
lettered-own = { $name }, mit { $letters } markiert: { $meaning }
lettered-order = Zellen mit einem Buchstaben werden vom Punkt ihrer Linie an oder nach ihren Nummern gelesen

## Broken rules

conflict = { $digit } steht mehrfach in { $house }, in { $cells }
violation-repeat = { $digit } steht mehrfach in { $rule-dative }, in { $cells }
violation-always = { $rule } ist mit keinen Ziffern zu erfüllen
violation-room = { $rule } hat keinen Platz mehr für { $digit }
violation-digits =
    { $digits } { $digits-count ->
        [1] widerspricht
       *[other] widersprechen
    } { $rule-dative }: { CAPITAL($meaning) }
digit-at = { $digit } in { $cell }
violation-total = { $total } statt { $wanted }
violation-too-much = { $total }, erlaubt sind aber höchstens { $most }
violation-too-little = { $total }, nötig sind aber mindestens { $least }
total-of-rule = { $rule } ergibt { $total }
total-of-pair = ein Paar auf { $rule-dative } ergibt { $total }
total-of-piece = ein Stück auf { $rule-dative } ergibt { $total }
total-of-group = eine Gruppe in { $rule-dative } ergibt { $total }
total-for-clue = die Ziffern zu { $rule-dative } ergeben { $total }
total-seen = { $rule } sieht { $total }
at-least = mindestens { $least }
at-most = höchstens { $most }
