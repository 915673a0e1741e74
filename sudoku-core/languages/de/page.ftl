### German, model-translated from the English file of this name.

## Notices

page-offline = Der Server antwortet nicht. Dein Spiel bleibt in diesem Browser, und du kannst weiterschreiben. Starte „sudoku play“ auf demselben Port, um Prüfungen und Hinweise zurückzubekommen.
page-unsaved = Dieser Browser speichert deine Spiele nicht; beim Neuladen gingen die letzten Züge verloren. Ein altes Spiel zu löschen kann Platz schaffen.
page-dismiss = Schließen
page-too-old = dieser Browser ist zu alt; das Spiel braucht Chrome 120, Firefox 117, Safari 17.2 oder neuer
page-engine-failed = das Programm ließ sich nicht laden oder ist ausgefallen; versuche es noch einmal
page-bad-link = das Rätsel aus dem Link lässt sich nicht spielen: { $cause }
page-saved-newer = Das gespeicherte Spiel stammt aus einer neueren Version von sudoku.
page-saved-field = Das gespeicherte Spiel ist im Feld „{ $field }“ beschädigt.
page-saved-not-json = Das gespeicherte Spiel ist beschädigt: Es ist kein JSON.
page-set-aside = Es wurde beiseitegelegt, und du kannst ein neues beginnen.
page-note-first = Dies ist das erste von mehreren Rätseln.
page-note-hidden = Einige Zeichnungen oder Texte dieses Rätsels werden nicht gezeigt.
page-note-sukaku = Die Notizen gehören zu den Vorgaben dieses Rätsels.

## The menu

page-unfinished = Angefangene Spiele
page-progress = { $filled } von { $blanks } ausgefüllt, { $time } gespielt
page-continue = Weiterspielen: { $game }
page-delete = Löschen
page-delete-game = Löschen: { $game }, { $progress }
page-delete-sure = Dieses Spiel endgültig löschen?
page-start = Neues Spiel beginnen
page-size = Größe
page-rules = Regeln
page-kind-classic = Klassisch
page-kind-killer = Killer
page-kind-jigsaw = Freiform
page-kind-diagonal = Diagonal (X)
page-kind-windoku = Windoku
page-kind-disjoint-groups = Positionsgruppen
page-kind-thermo = Thermometer
page-kind-arrow = Pfeile
page-kind-kropki = Kropki
page-kind-xv = XV
page-kind-sandwich = Sandwich
page-kind-odd-even = Gerade und ungerade
page-kind-greater-than = Größer als
page-kind-anti-knight = Anti-Springer
page-kind-anti-king = Anti-König
page-kind-non-consecutive = Ohne Nachbarzahlen
page-kind-whisper = Flüsterlinien
page-kind-renban = Renban
page-kind-palindrome = Palindrome
page-kind-between = Zwischenlinien
page-kind-little-killer = Kleiner Killer
page-kind-skyscraper = Hochhäuser
page-kind-consecutive = Nachbarzahlen
page-kind-no-boxes = Ohne Blöcke
page-kind-samurai = Samurai
page-kind-butterfly = Schmetterling
page-kind-sohei = Sohei
page-kind-windmill = Windmühle
page-kind-twin = Zwilling
page-kind-variant = Variante
level-debug = Test
page-easy-needs = Hinsehen genügt
page-medium-needs = Einer und Paare
page-hard-needs = Braucht Notizen
page-expert-needs = Schleifen und Ketten
page-extreme-needs = Verzweigte Ketten
page-debug-needs = Noch zwei Zellen
page-paste = Oder ein Rätsel einfügen
page-paste-what = Eine Zeile, ein Gitter, ein Link oder ein Spielstand, von 4×4 bis 25×25
page-paste-play = Dieses Rätsel spielen
page-opening = Das Rätsel wird geöffnet …
page-making = Ein Rätsel wird erstellt …
page-cancel = Abbrechen
page-daily = Die Rätsel von heute
page-daily-of = Heute: { $level }
page-daily-won = Heute: { $level }, gelöst
page-daily-game = Tagesrätsel, { $game }
page-streak = · Tage in Folge: { $days }
page-wins = Deine Zeiten
page-best = Bestzeiten
page-history = Zuletzt
page-save-backup = In Datei sichern
page-load-backup = Datei laden
page-loaded = Die Datei wurde geladen. Neue Spiele: { $games }.
page-no-backup = Das ist keine Datei mit gesicherten Spielen.

## The game

page-time = Spielzeit
page-zoom = Zoom
page-new-game = Neues Spiel
page-solved = Gelöst!
page-typical-time = etwa { $minutes } Min.
page-solved-in = { $game }, in { $time }
page-again = Noch eins spielen
page-admire = Gitter ansehen
page-digits = Ziffern
page-tools = Werkzeuge
page-undo = Zurück
page-redo = Vor
page-erase = Löschen
page-pencil = Notiz
page-helper = Hilfe
page-hint = Hinweis
page-pencil-on = Notizen an
page-pencil-off = Notizen aus
page-fill = Notizen eintragen
page-fill-about = Alles notieren, was jede Zelle enthalten kann
page-tidy = Notizen bereinigen
page-tidy-about = Jede Ziffer löscht die Notizen, die sie ausschließt
page-share = Teilen
page-key-move = Bewegen
page-key-shift = Umschalt
page-key-digit = + Ziffer
page-key-mark = Notiz
page-key-pencil = Notizen an oder aus
page-key-control = Strg
page-key-then = , dann
page-key-enter = Eingabe
page-key-hint = Hinweis, und mehr davon
page-link = Ein Link zu diesem Rätsel, ohne deine Züge
page-copy = Kopieren
page-copied = Kopiert
page-not-allowed = Nicht erlaubt
page-send = Senden
page-close = Schließen
page-settings = Optionen
page-set-highlight = Gleiche Ziffern, Zeile, Spalte und Block hervorheben
page-set-digit-first = Erst die Ziffer wählen, dann ihre Felder
page-set-corners = Notizen in der Mitte und in den Ecken
page-set-colours = Felder färben
page-set-sums = Kombinationen eines Käfigs zeigen
page-theme = Farbschema
page-theme-auto = Hell oder dunkel, wie das Gerät
page-theme-light = Hell
page-theme-dark = Dunkel
page-resume = Weiterspielen
page-centre = Mitte
page-corner = Ecke
page-in-corners = in den Ecken { $digits }
page-colour = Farbe { $number }
page-key-space = Leertaste
page-by = von { $author }
page-link-text = Dieses Spiel läuft nur auf diesem Rechner, teile das Rätsel daher als Text
page-reveal = Aufdecken

## Practice

level-practice = Übung:
page-practice = Eine Technik üben
page-technique = Technik
page-practise = Auf einem Brett finden
page-find-digit = Finde die Stelle und trage die Ziffer ein.
page-find-mark = Finde die Stelle und streiche eine Notiz, die dadurch entfällt.
page-found = Gefunden!
page-another = Noch eine
page-lesson-hidden-single-box = Jeder Block enthält jede Ziffer einmal. Lassen die Zeilen und Spalten, die eine Ziffer schon haben, ihr in einem Block nur einen Platz, gehört sie dorthin.
page-lesson-naked-single = Stehen in Zeile, Spalte und Block eines Feldes schon acht verschiedene Ziffern, bleibt ihm nur die neunte.
page-lesson-pointing = Liegen alle Plätze einer Ziffer in einem Block in einer Zeile oder Spalte, entfällt sie im Rest dieser Linie.
page-lesson-claiming = Liegen alle Plätze einer Ziffer in einer Zeile oder Spalte in einem Block, entfällt sie im Rest dieses Blocks.
page-lesson-naked-pair = Zwei Felder einer Zeile, einer Spalte oder eines Blocks mit nur denselben zwei Notizen verbrauchen beide Ziffern. In den übrigen Feldern entfallen sie.
page-lesson-hidden-pair = Haben zwei Ziffern in einer Zeile, einer Spalte oder einem Block nur dieselben zwei Plätze, verlieren diese Felder alle anderen Notizen.
page-lesson-naked-triplet = Drei Felder einer Zeile, einer Spalte oder eines Blocks mit zusammen nur drei Ziffern verbrauchen diese. In den übrigen Feldern entfallen sie.
page-lesson-x-wing = Hat eine Ziffer in zwei Zeilen je nur zwei Plätze, und zwar in denselben zwei Spalten, entfällt sie im Rest dieser Spalten. Zeilen und Spalten können die Rollen tauschen.
page-lesson-swordfish = Liegen alle Plätze einer Ziffer in drei Zeilen in denselben drei Spalten, entfällt sie im Rest dieser Spalten. Zeilen und Spalten können die Rollen tauschen.
page-lesson-xy-wing = Ein Feld mit X und Y sieht eines mit X und Z und eines mit Y und Z. Eines dieser beiden ist Z, also entfällt Z in jedem Feld, das beide sieht.
page-lesson-xyz-wing = Ein Feld mit X, Y und Z sieht eines mit X und Z und eines mit Y und Z. Eines der drei ist Z, also entfällt Z in jedem Feld, das alle drei sieht.
page-lesson-skyscraper = Eine Ziffer hat in zwei Zeilen je nur zwei Plätze, von denen je einer in derselben Spalte liegt. Einer der beiden anderen enthält sie, also entfällt sie in jedem Feld, das beide sieht. Zeilen und Spalten können die Rollen tauschen.
page-lesson-w-wing = Zwei Felder haben nur X und Y. Sieht jedes einen der einzigen zwei Plätze von X in einer Zeile, einer Spalte oder einem Block, ist eines von ihnen Y. Also entfällt Y in jedem Feld, das beide sieht.

## What a screen reader says of the board

page-board = Sudoku-Gitter
page-cell = Zeile { $row }, Spalte { $column }: { $contents }
page-given = { $digit }, vorgegeben
page-empty = leer
page-marked = notiert { $digits }
page-possible = möglich { $digits }
page-none = nichts
page-waiting = wartet
page-conflict-in = Konflikt in { $house }
page-conflict = Konflikt: { $cause }

## The hint's card

page-hint-1 = Hinweis 1 von 3: Wo suchen
page-hint-2 = Hinweis 2 von 3: Wonach suchen
page-hint-3 = Hinweis 3 von 3: Die Begründung
page-looking = Suche …
page-more = Mehr zeigen
page-next-step = Weiter
page-apply = Anwenden
page-got-it = Verstanden
page-back = Zurück
page-key = Legende
page-there = trifft zu
page-not-there = trifft nicht zu

## Watching the solver

page-watch = Dem Löser zusehen
page-to-game = Zurück zum Spiel
page-play = Start
page-pause = Pause
page-step = Schritt
page-restart = Von vorn
page-written = Ziffern gesetzt
page-taken-back = Zurückgenommen
page-speed = Tempo
page-one-move = 1 Zug pro Sekunde
page-moves = { $number } Züge pro Sekunde
page-strategies = Welche Zelle als Nächstes drankommt, und was das hier kostet
page-fewest = Wenigste Kandidaten zuerst
page-in-order = Lesereihenfolge
page-naive = , mit erneutem Absuchen
page-tables = , mit Nachschlagetabellen
page-bitmask = , mit Bitmasken
page-strategies-about = Die letzten drei machen dieselben Züge; sie prüfen eine Ziffer nur verschieden schnell. Die erste setzt erzwungene Ziffern, bevor sie rät, und erkennt eine Sackgasse sofort.
page-totals = { $written } gesetzt, { $back } zurückgenommen
page-totals-over = Über { $written } gesetzt, { $back } zurückgenommen
page-classic-only = Nur klassische Rätsel
page-search-solved = Gelöst.
page-search-stopped = Diese Suche ist zu lang, um sie weiter zu verfolgen.

## The engine words the rest, so these may choose on their arguments

game-broken = das Rätsel verletzt die Regeln: { $cause }
game-not-found = ein solches Rätsel wurde nicht rechtzeitig gefunden; versuche es noch einmal oder wähle eine leichtere Stufe
game-reveal = Es wurde kein Schritt gefunden. Soll eine Ziffer der Lösung gezeigt werden?
game-combinations =
    { $sets-count ->
        [0] Keine Ziffern ergeben hier { $total }.
       *[other] { $total } = { $sets }
    }
game-no-puzzle = da ist kein Rätsel
game-solved = das Rätsel ist schon gelöst
game-clues-lost = der Löser lässt sich nicht zeigen, weil dieses Spiel ohne einige seiner Vorgaben gespeichert wurde
game-off-limits = die Vorgaben erlauben keine { $digit } in { $cell }
watch-start = Die kleinen Ziffern sind die Kandidaten jeder Zelle: jene, die noch keine Regel verletzen.
watch-back =
    Zurück in { $cell }; möglich ist { $digits-count ->
        [1] nur { $digits }
       *[other] { $digits }
    }.
watch-fewest =
    Keine Zelle hat weniger Kandidaten als { $cell }; möglich ist { $digits-count ->
        [1] nur { $digits }
       *[other] { $digits }
    }.
watch-next =
    { $cell } ist die nächste leere Zelle in Lesereihenfolge; möglich ist { $digits-count ->
        [1] nur { $digits }
       *[other] { $digits }
    }.
watch-forced = Also ist die { $digit } erzwungen.
watch-last = Nur die { $digit } ist noch zu probieren.
watch-guess = Probiere die { $digit }.
watch-dead-end = Jetzt hat { $cell } keinen Kandidaten mehr: eine Sackgasse.
watch-unnoticed = { $cell } hat keinen Kandidaten mehr, aber so weit ist diese Strategie noch nicht.
watch-ran-out = { $exhausted } hatte keinen Kandidaten mehr, also wird die { $digit } aus { $cell } entfernt.
watch-failed = Jeder Weg von hier ist gescheitert, also wird die { $digit } aus { $cell } entfernt.
