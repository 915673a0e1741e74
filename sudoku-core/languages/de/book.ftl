### German, model-translated from the English file of this name.

book-puzzle = Rätsel { $number }
book-answers = Lösungen
book-answer-page = Lösung auf Seite { $number }
book-no-puzzle = Kein Rätsel
book-no-answer = Keine Lösung

## What is wrong with a puzzle

book-multiple = mehrere Lösungen
book-unsolvable = keine Lösung
book-conflict = verletzt die Regeln
book-gave-up = nicht gelöst
book-mistake = Fehler
book-unreadable = unlesbar

## The front of a book

book-contents = Inhalt
book-how-to-play = Spielanleitung
book-how-goal = Füllen Sie alle leeren Felder so, dass sich in keiner Zeile, keiner Spalte und keinem fett umrandeten Block eine Ziffer wiederholt.
book-how-logic = Jedes Rätsel hat genau eine Lösung. Raten ist nie nötig.
book-how-start = Beginnen Sie mit einer Ziffer, die oft vorgegeben ist, und suchen Sie einen Block, in dem nur noch ein Feld für sie bleibt. Wenn das nicht mehr hilft, notieren Sie in jedem Feld die Ziffern, die dort noch möglich sind.
book-how-variants = Hat ein Rätsel weitere Regeln, so stehen sie darunter oder auf der ersten Seite seines Kapitels.
book-example = Ein gelöstes Beispiel.
book-example-givens = Die Vorgaben sind fett gedruckt.

## Sections by kind

book-kind-word = Wort-Sudoku
book-kind-symbols = Symbole
book-kind-size = { $side }×{ $side }
book-basic-rule =
    Tragen Sie die { $what ->
        [digits] Ziffern 1 bis { $side } so ein, dass sich keine
       *[symbols] { $side } Zeichen so ein, dass sich keines
    } in einer { $houses ->
        [boxes] Zeile, einer Spalte oder einem Block
       *[lines] Zeile oder einer Spalte
    } wiederholt.
book-example-word = DORFPLATZ
