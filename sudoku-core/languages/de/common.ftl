### German, model-translated from the English file of this name.

language-tag = de

list-and = { $items } und { $last }
list-or = { $items } oder { $last }
sentence = { $clause }.
statement = { CAPITAL($clause) }.

house-row = Zeile { $number }
house-column = Spalte { $number }
house-box = Block { $number }
house-region = Gebiet { $number }
house-diagonal = Diagonale { $number }
house-window = Fenster { $number }
house-disjoint-group = Positionsgruppe { $number }
house-extra-region = Zusatzgebiet { $number }
house-in-top-left = { $house } des Gitters oben links
house-in-top = { $house } des oberen Gitters
house-in-top-right = { $house } des Gitters oben rechts
house-in-left = { $house } des linken Gitters
house-in-centre = { $house } des mittleren Gitters
house-in-right = { $house } des rechten Gitters
house-in-bottom-left = { $house } des Gitters unten links
house-in-bottom = { $house } des unteren Gitters
house-in-bottom-right = { $house } des Gitters unten rechts
house-in-grid = { $house } von Gitter { $number }

symbols-used = die Zeichen sind { $symbols }
symbols-word = die eingekreisten Felder ergeben ein Wort

level-easy = leicht
level-medium = mittel
level-hard = schwer
level-expert = sehr schwer
level-extreme = extrem
level-or-above = mindestens { $level }

## Why there is no solution to give

no-solution = das Rätsel hat keine Lösung
no-solution-because = das Rätsel hat keine Lösung: { $clash }
clash = das kann nicht alles zugleich gelten: { $members }
clash-cells = die { $cells-count ->
        [1] Vorgabe
       *[other] Vorgaben
    } in { $cells }
clash-unfinished = vielleicht genügt weniger, aber das Budget ist aufgebraucht
cause-total = die Käfige ergeben zusammen { $found } statt { $wanted }
cause-total-of-house = die Käfige in { $house } ergeben zusammen { $found } statt { $wanted }
cause-no-digit = für { $cell } bleibt keine Ziffer übrig
cause-no-place = die { $digit } hat in { $house } keinen Platz mehr
several-solutions = das Rätsel hat mehr als eine Lösung
gave-up = aufgegeben: { $reason }
out-of-budget = das Rechenbudget war aufgebraucht
out-of-time = die Zeit war abgelaufen
cancelled = abgebrochen
verbatim = { $text }

## Mistakes

mistake-wrong-entry = der Eintrag in { $cell } verletzt keine Regel, ist aber falsch
mistake-missing-candidate = in den Notizen von { $cell } fehlt die richtige Ziffer

## Hints

hint-mistake = Fehler: { CAPITAL($mistake) }.
hint-conflict = Konflikt: { CAPITAL($conflict) }.
hint-solved = Gelöst: Das Gitter ist voll und verletzt keine Regel.
hint-bad-givens = Keine Lösung: Schon die Vorgaben lassen sich nicht vervollständigen. Prüfe, ob sie richtig abgeschrieben sind.
hint-dead-end = Keine Lösung: Noch ist keine Regel verletzt, aber diese Stellung lässt sich nicht vervollständigen.
hint-none = Kein Hinweis: { CAPITAL($cause) }.
hint-reveal = Verraten: { CAPITAL($cause) }. In einer Lösung ist { $cell } eine { $digit }.
reveal-stuck = keine der verwendeten Techniken kommt weiter
reveal-gave-up = { $reason }, bevor ein Schritt gefunden war
reveal-no-digit = { $reason }, bevor die Schritte zu einer Ziffer führten
reveal-only-notes = die übrigen Schritte setzen keine Ziffer, und bloße Notizen können sie nicht festhalten
marks-used = Das beruht auf deinen Notizen.
marks-used-in = Das beruht auf deinen Notizen in { $cells }.
marks-used-by-some = (Einige dieser Schritte beruhen auf deinen Notizen.)
advice-givens = Wenn einige dieser Ziffern eigene Einträge sind, gib das ursprüngliche Rätsel mit --givens an.
advice-partial-marks = Falls die Notizen nicht alle Kandidaten zeigen, gib --partial-marks an.
advice-limit = ein höheres { $options } erlaubt mehr

## How a solve ends

path-solved = Gelöst
path-gave-up = Aufgegeben ({ $reason })
path-several-solutions = Festgefahren, weil das Rätsel mehr als eine Lösung hat
path-stuck = Festgefahren, weil die verwendeten Techniken nicht ausreichen
rating-beyond-variants = die Techniken für Varianten reichen nicht aus
rating-beyond-size = die Techniken für diese Größe reichen nicht aus

## Checking a puzzle

verdict-complete = Vollständig: Das Gitter ist voll und verletzt keine Regel.
verdict-unique = Eindeutig: Das Rätsel hat genau eine Lösung.
verdict-valid = Gültig: Keine Regel ist verletzt.
verdict-multiple = Mehrdeutig: Das Rätsel hat mehr als eine Lösung.
verdict-unsolvable = Unlösbar: Noch ist keine Regel verletzt, aber es gibt keine Lösung.
verdict-violation = Konflikt: Eine Regel ist verletzt.
verdict-conflict = Konflikt: Eine Ziffer wiederholt sich in einer Zeile, einer Spalte oder einem Block.
verdict-mistake = Fehler: Ein Eintrag, eine Notiz oder die gespeicherte Lösung ist falsch.
verdict-unreadable = Unlesbar: Die Prüfung war nicht möglich.
verdict-gave-up = Aufgegeben: Das Budget oder die Zeit war aufgebraucht.
solutions-differ = zwei Lösungen unterscheiden sich in { $cells }
solutions-are = sie lauten { $first } und { $second }
minimal = minimal: Jede Vorgabe wird gebraucht
not-minimal = nicht minimal: Jeweils einzeln entbehrlich: { $cells }
stored-missing = daneben ist keine Lösung gespeichert
stored-damaged = die gespeicherte Lösung ist beschädigt: { $cause }
stored-wrong = die gespeicherte Lösung ist falsch: { $cause }
stored-size = sie hat die Größe { $size }
stored-blank = { $cell } ist leer
stored-not-allowed = das Rätsel erlaubt keine { $digit } in { $cell }
