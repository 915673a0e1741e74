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
