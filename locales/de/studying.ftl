board-title = Analyse
board-open = Analysieren
board-back = Zurück
board-last = Zum Ende
board-share = Diese Stellung teilen
board-status = { $turn }: { $name }
board-in-variation = Variante: { $name } ist dran
board-end = Das Ende
board-tab-turn = Dieser Zug
board-tab-list = Alle Züge
board-make-move = Ziehen
board-show-more = Mehr
board-played = Gespielt ({ $grade }):
board-tried = Dein Versuch ({ $grade }):
board-foreseen = Vorausgesehen ({ $grade }):
board-foresee = Zeig, wie
board-variation = Variante
board-leave = Zurück zur Partie
board-delete = Diese Variante löschen
board-percent = { $percent } %
board-round = Runde
board-secrets = Alle Geheimnisse zeigen
board-sealed-bid = Verdecktes Gebot
board-guarded = Solange die Partie läuft, wird ein Versuch bewertet, aber nicht gespielt, denn das würde Geheimnisse verraten.
board-marks-assisted = Diese Partie ist nicht zu Ende. Mit der Analyse gilt sie als „mit Hilfe“ gespielt.
board-has-secrets = Diese Partie ist nicht zu Ende, und die Spielenden haben Geheimnisse. Bis dahin lässt sie sich nur auf einem Gerät analysieren, an dem eine Person allein spielt.

report-accuracy = Genauigkeit
report-luck = Glück
report-show = { $name }, { $grade }: { $count }. Nächsten zeigen
report-key = ?! ist eine Ungenauigkeit, ? ein Fehler und ?? ein Patzer: Tippe auf eine Zahl, um sie zu sehen. Glück ist, was der Zufall gab oder nahm, in Prozentpunkten der Siegchance.
report-learn = Aus deinen Fehlern lernen ({ $count })
report-for = Für { $name }
report-done-well = Gut gemacht
report-nearest = Am nächsten am besten Zug
report-mattered = { $count ->
    [0] Kein Fehler gefunden.
    [one] Der Zug, auf den es ankam
   *[other] Die { $count } Züge, auf die es ankam
}
report-fall = von { $before } auf { $after }
habit-title = Zum Üben: { $advice }
habit-practise = Rätsel dazu

library-analyse = { $title } analysieren

exercise-show = Lösung zeigen
exercise-retry = Noch einmal
exercise-replay = Abspielen
exercise-judging = Wird geprüft…
exercise-wrong = Es geht besser.
exercise-right = Gut gespielt!
exercise-shown = Hier ist die Lösung.
exercise-solution = Lösung:

mistake-title = Aus Fehlern lernen
mistake-status = Fehler { $number } von { $count }
mistake-task = { $turn }: Du spieltest { $played }, mit { $chance } Siegchance. Finde etwas Besseres.
mistake-skip = Überspringen
mistake-next = Nächster Fehler
mistake-finish = Fertig
mistake-finished = Das war der letzte. Du hast { $found } von { $count } verbessert.

puzzles-title = Rätsel
puzzles-themes = Nach Thema
puzzles-solved = { $tried ->
    [0] { $count } Rätsel.
   *[other] { $count } Rätsel. Im ersten Versuch gelöst: { $solved } von { $tried }.
}
puzzles-not-loaded = Die Rätsel konnten nicht geladen werden. Vielleicht hilft es, die Seite neu zu laden.
puzzle-missing = Unter dieser Adresse gibt es kein Rätsel. Vielleicht ist der Link abgeschnitten.
puzzle-task = Du spielst { $name }. { $task }
puzzle-about = Thema: { $theme }. Wertung { $rating }. { $proof }
puzzle-rating = Deine Spielstärke: { $rating }
puzzle-no-rating = { $left ->
    [one] Wertung nach einem Rätsel
   *[other] Wertung nach { $left } Rätseln
}
puzzle-tried-before = Du hast es schon einmal versucht, daher bleibt deine Wertung.
puzzle-unrated = Ein Rätsel ohne Wertung
puzzle-daily = Rätsel des Tages
puzzle-daily-done = Rätsel des Tages: versucht
puzzle-next = Nächstes Rätsel
puzzle-share = Dieses Rätsel teilen

guide-link = Strategie-Leitfaden
guide-title = { $game }: Strategie
guide-source = Die Zahlen stammen aus Partien, die Cairns Computer gegen sich selbst gespielt hat.
guide-try = Ein Rätsel versuchen: { $theme }
