menu = Menü
undo = Rückgängig
redo = Wiederholen
skip = Vorspulen
share = Teilen
seats = Plätze
log = Protokoll
log-earlier = Frühere Züge zeigen
announcements = Was gerade passiert
status-turn = { $name } ist dran
status-turns = { $names } sind dran
status-many-turns = { $count } sind dran
status-thinking = { $name } überlegt …
status-chance = Es wird gezogen …
status-unnamed = Vorgemerkte Züge werden gespielt…
status-over = Partie beendet
winners = { $count ->
    [one] { $names } gewinnt
   *[other] { $names } teilen sich den Sieg
}
worker-failed = Der Computer konnte nicht im Hintergrund rechnen. Die Partie geht mit einem einfacheren Ersatz weiter und wird nicht gewertet.
worker-stalled = Der Computer konnte nicht rechnen. Deine Partie bleibt erhalten und wartet auf seinen Zug.
worker-again = Noch einmal
coach-failed = Der Trainer ließ sich nicht starten. Neu laden kann helfen; deine Partie bleibt erhalten.

question-title = Trotzdem spielen?
question-confirm = Spielen

undo-question = Zurücknehmen?
undo-confirm = Zurücknehmen
undo-past-chance = Das geht vor ein Ziehen, einen Wurf oder ein aufgedecktes Geheimnis zurück. Das Glück bleibt gleich, und die Partie gilt als „mit Hilfe“ gespielt.
undo-friends = Das nimmt die Züge von { $names } zurück.
undo-sent = Diese Züge wurden schon gesendet oder empfangen. Deine Freunde hätten dann eine andere Partie als du.
undo-queues = Die vorgemerkten Züge von { $names } verfallen.
undo-others-decision = Das nimmt die letzte Entscheidung der Person davor zurück, die dann neu wählt.

curtain-pass = Gib das Gerät an { $name }
curtain-lift = Ich bin { $name }
curtain-send-link = Lieber einen Link senden
seat-choice = Welcher Platz ist deiner?
seat-choice-one = Ich bin { $name }
seat-choice-pending = Noch ist offen, wer an diesem Gerät spielt
seat-choice-open = Platz wählen
seat-choice-next = am Zug
seat-choice-none = Ich schaue nur zu
seat-choice-all = Wir sind alle hier
seats-assisted = Wechselt ein Platz den Besitzer, gilt die Partie als „mit Hilfe“ gespielt.
seats-choose-again = Ändern, wer an diesem Gerät spielt
waiting-for = { $name } spielt als Nächstes, per Link
waiting-close = Ausblenden
send-link = Link senden
share-after-computers = Der Computer beendet seinen Zug …

history = Verlauf
history-first = Zum Anfang
history-previous = Einen Zug zurück
history-next = Einen Zug weiter
history-last = Zum aktuellen Stand
history-place = Nach Zug { $turn } von { $turns }
history-branch = Ab hier weiterspielen
history-branched = Das ist eine neue Partie. Die ursprüngliche liegt in der Bibliothek.
history-close = Verlauf schließen

hint = Tipp
hint-thinking = Gute Züge werden gesucht …
hint-play = So spielen
hint-to-win = auf Sieg
hint-chance = { $percent ->
    [0] <1 %
    [100] >99 %
   *[other] { $percent } %
}
hint-close = Tipp schließen
win-chance = { $percent ->
    [0] Unter 1 % Siegchance
    [100] Über 99 % Siegchance
   *[other] { $percent } % Siegchance
}

review = Bilanz
review-progress = Der Trainer geht die Partie durch …
review-chances = Siegchancen
review-chart = Die Siegchancen aller in Prozent, Zug für Zug
