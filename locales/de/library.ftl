## Die Bibliothek

library-title = Bibliothek
library-continue = Weiterspielen
library-empty = Noch keine Partien. Jede Partie, die du beginnst oder öffnest, wird hier Zug um Zug gespeichert. Du kannst auch eine Datei auf diese Seite ziehen oder einen Link einfügen.
library-empty-app = Diese App hat eine eigene Bibliothek, getrennt von der in Safari. Hast du dort deine Partien oder einen Link kopiert, wähle „Partie einfügen“. Hast du eine Sicherung exportiert, wähle „Datei oder Sicherung öffnen“.
library-unfinished = Laufend
library-finished = Beendet
library-unreadable = Nicht zu öffnen
library-your-turn = Du bist dran
library-your-turns = Du bist dran ({ $count })
library-your-turn-in = Du bist dran in { $game }
library-with = Mit { $names }
library-your-answer = Wartet auf deine Antwort
library-to-table = Zum Tisch
library-you-resigned = Du hast aufgegeben
library-leave-question = Die anderen spielen noch
library-leave-detail = Wenn du die Partie nur löschst, erfahren sie nichts und warten auf deinen Zug. Gib zuerst auf, im Menü des Tisches.
library-leave-delete = Trotzdem löschen
library-leave-resign = Zum Aufgeben
today-at = heute { $time }
library-unsent = Noch nicht gesendet
library-waiting = Warten auf andere
library-waiting-count = Partien mit Freunden ({ $count })
library-waiting-for = Wartet auf { $name }
library-choose-seat = Wähle deinen Platz
library-send = { $title } senden
library-uncounted = Nicht in der Statistik
library-claim = Deinen Platz in { $title } angeben
library-more = Mehr anzeigen
library-live = Live
library-lobby = Wartet auf den Beginn der Partie
library-lobby-ready = Bereit zum Start
library-has-ended = Das Ende ansehen
library-checking = Wird geprüft …
library-still-checking = { $state } (wird geprüft …)
library-as-of = { $state } (Stand: { $time })
library-unchecked = { $state } (nicht geprüft)
library-last-move = Letzter Zug: { $time }
library-table-unstored = Dieser Browser kann einen Live-Tisch nicht speichern. Züge gehen trotzdem hinaus, aber heb die Einladung auf oder schaff Platz in der Bibliothek.
library-daily = Tagespartie
library-assisted = Mit Hilfe
library-other-course = Variante
library-progress = { $percent } % gespielt
library-progress-turn = { $percent } % gespielt, { $name } ist am Zug
resigned = aufgegeben
library-won = { $count ->
    [one] { $names } hat gewonnen
   *[other] { $names } teilen sich den Sieg
}
library-rename = { $title } umbenennen
library-rename-title = Partie umbenennen
library-rename-label = Titel
library-rename-confirm = Speichern
library-download = { $title } herunterladen
library-delete = { $title } löschen
library-deleted = „{ $title }“ wurde gelöscht.
library-bin = Zuletzt gelöscht
library-bin-note = Die letzten 30 gelöschten Partien bleiben 30 Tage hier, außer der Speicher wird knapp.
library-unstored = Bleibt nur, bis du diese Seite schließt
library-bin-restore = Zurückholen
library-bin-empty = Endgültig löschen
library-bin-empty-question = { $count ->
    [one] Diese Partie lässt sich danach nicht mehr zurückholen.
   *[other] Diese { $count } Partien lassen sich danach nicht mehr zurückholen.
}
library-bin-empty-confirm = Löschen
library-undo-delete = Rückgängig

library-open = Datei oder Sicherung öffnen
library-paste = Partie einfügen
library-paste-label = Ein Link, eine Notation oder eine Sicherung. Text drumherum stört nicht.
library-paste-open = Öffnen
library-export = Sicherung exportieren
library-refused = Das ließ sich nicht öffnen: { $cause }.
library-file-refused = „{ $file }“ ließ sich nicht öffnen: { $cause }.
library-file-unreadable = der Browser konnte die Datei nicht lesen
library-file-added = „{ $file }“ ist in der Bibliothek.
library-imported = Die Sicherung wurde importiert: { $added ->
    [one] { $added } Partie
   *[other] { $added } Partien
} hinzugefügt, { $extended } aktualisiert, { $known } schon vorhanden.
library-importing = Die Sicherung wird importiert …
library-imported-damaged = { $count ->
    [one] Eine weitere kam beschädigt an und bleibt, wie sie ist.
   *[other] { $count } weitere kamen beschädigt an und bleiben, wie sie sind.
}
library-imported-no-room = { $count ->
    [one] Für eine war kein Platz, weil der Speicher voll ist: Heb die Sicherung auf.
   *[other] Für { $count } war kein Platz, weil der Speicher voll ist: Heb die Sicherung auf.
}
library-imported-blocked = { $count ->
    [one] Eine bleibt nur, bis du diese Seite schließt, weil der Browser den Speicher sperrt.
   *[other] { $count } bleiben nur, bis du diese Seite schließt, weil der Browser den Speicher sperrt.
}
backup-too-large = eine Sicherung ist höchstens 20 MB groß
backup-later-version = diese Sicherung hat ein neueres Format; zum Lesen muss Cairn aktualisiert werden
backup-damaged = diese Sicherung ist in Zeile { $line } abgeschnitten oder beschädigt
backup-curly-quotes = ein Editor hat in Zeile { $line } typografische Anführungszeichen in diese Sicherung gesetzt; nimm die Datei so, wie Cairn sie exportiert hat
backup-bad-encoding = diese Sicherung wurde in einer anderen Kodierung als UTF-8 neu gespeichert; nimm die Datei so, wie Cairn sie exportiert hat
backup-foreign-key = diese Sicherung enthält etwas, das keine gespeicherte Partie ist
backup-question = Ist das deine Sicherung?
backup-of = Sie stammt von { $name } und enthält { $count ->
    [one] { $count } Partie
   *[other] { $count } Partien
}.
backup-of-nobody = Sie enthält { $count ->
    [one] { $count } Partie
   *[other] { $count } Partien
} und keinen Namen.
backup-other-name = Hier bist du { $name }. Nennst du sie deine, verschmelzen ihr Name, ihre Ergebnisse und ihre Spielstärke endgültig mit deinen.
backup-question-detail = Deine eigene Sicherung fügt ihre Ergebnisse, Rätsel, Varianten und Live-Tische zu deinen hinzu, und dieses Gerät kontaktiert dann die Relays dieser Tische. Die von jemand anderem bringt nur Partien.
backup-mine = Sie ist meine
backup-not-mine = Nur die Partien
backup-only-games = Deine Ergebnisse und deine Spielstärke bleiben unberührt.
backup-no-entries = Sie hatte keine neuen Ergebnisse, Rätsel oder Varianten.
backup-entries = Außerdem brachte sie { $entries }.
backup-results = { $count ->
    [one] { $count } Ergebnis
   *[other] { $count } Ergebnisse
}
backup-puzzles = { $count ->
    [one] { $count } versuchtes Rätsel
   *[other] { $count } versuchte Rätsel
}
backup-variations = { $count ->
    [one] { $count } Variante
   *[other] { $count } Varianten
}
backup-name = deinen Namen, { $name }
backup-tables = { $count ->
        [one] 1 Live-Tisch
       *[other] { $count } Live-Tische
    }
backup-holds-invitations = Eine Sicherung enthält die Einladungen deiner Live-Tische. Wer sie hat, kann deine Plätze einnehmen.
backup-damaged-entries = { $count ->
    [one] Ein Eintrag, etwa ein Ergebnis, war beschädigt und fehlt.
   *[other] { $count } Einträge, etwa Ergebnisse, waren beschädigt und fehlen.
}
backup-entries-unstored = Nicht alles davon konnte gespeichert werden: Behalte die Sicherung.

library-unopened-title = Diese Partie lässt sich nicht öffnen
library-missing = Diese Partie ist in diesem Browser nicht gespeichert. Eine solche Adresse funktioniert nur auf dem Gerät, von dem sie stammt: Um eine Partie zu verschicken, wähle an ihrem Tisch „Teilen“.
library-unreadable-save = Unlesbarer Spielstand
library-later = Von einem neueren Cairn gespeichert
library-later-detail = Aktualisiere Cairn, um diese Partie zu öffnen. Bis dahin bleibt sie, wie sie ist.
library-damaged = Beschädigter Spielstand
library-damaged-game = Beschädigter Spielstand von { $game }
library-damaged-partly = Ein Teil dieses Spielstands ist nicht lesbar. Er bleibt, wie er ist.
library-damaged-wholly = Kein Zug dieses Spielstands ist lesbar. Er bleibt, wie er ist.
library-recover = Bis zum letzten lesbaren Zug öffnen
library-recovered = Diese Kopie enthält die Züge, die lesbar waren. Der beschädigte Spielstand bleibt in der Bibliothek.
library-download-raw = Unverändert herunterladen

## Der Speicher

storage-understood = OK
storage-blocked = Diese Partie wird nicht gespeichert: Der Browser sperrt den Speicher.
storage-full = Diese Partie wird nicht gespeichert: Der Speicher ist voll. Lösche andere Partien.
storage-games-blocked = { $count ->
    [one] Eine Partie wird nicht gespeichert, weil der Browser den Speicher sperrt. Sie geht verloren, wenn du diese Seite schließt.
   *[other] { $count } Partien werden nicht gespeichert, weil der Browser den Speicher sperrt. Sie gehen verloren, wenn du diese Seite schließt.
}
storage-games-full = { $count ->
    [one] Eine Partie wird nicht gespeichert, weil der Speicher voll ist. Lösche andere, um Platz für sie zu schaffen.
   *[other] { $count } Partien werden nicht gespeichert, weil der Speicher voll ist. Lösche andere, um Platz für sie zu schaffen.
}
storage-journal-full = Deine letzten Fortschritte oder Einstellungen sind nicht gespeichert: Der Speicher ist voll. Partien zu löschen schafft Platz, und ihre Ergebnisse bleiben.
storage-journal-blocked = Deine Fortschritte und Einstellungen bleiben nur, bis du diese Seite schließt: Der Browser sperrt den Speicher.
storage-conflict = Diese Partie wurde gleichzeitig in einem anderen Tab geändert. Beide Fassungen sind in der Bibliothek; dies ist die, die du hier gespielt hast.
storage-title = Gespeicherte Partien
storage-safari = Safari löscht gespeicherte Partien nach einer Woche ohne Besuch.
storage-move = Auf den Home-Bildschirm
storage-move-why = Auf dem Home-Bildschirm behält Cairn seine Partien. Die Bibliothek ist dort zunächst leer, nimm deine also mit.
storage-move-take = Kopiere deine Partien oder exportiere sie als Datei.
storage-move-copy = Meine Partien kopieren
storage-move-copied = Deine Partien wurden kopiert.
storage-move-install = Wähle in Safari „Teilen“, dann „Zum Home-Bildschirm“ (am Mac „Zum Dock hinzufügen“).
storage-move-bring = Öffne Cairn von dort und wähle „Meine Partien holen“.
storage-app-is-empty = Partien, die du in Safari gespielt hast, sind noch nicht in dieser App.
storage-bring = Meine Partien holen
storage-app-may-be-cleared = Dieses Gerät kann gespeicherte Partien löschen, wenn der Platz knapp wird. Heb eine Sicherung auf.
storage-needs-leave = Dieser Browser kann gespeicherte Partien löschen, wenn der Platz knapp wird, außer du erlaubst Cairn dauerhaften Speicher. Er wird dich danach fragen.
storage-keep = Meine Partien behalten
storage-lasting = Der Browser behält deine Partien, bis du die Websitedaten löschst.
storage-declined = Der Browser hat nicht zugestimmt. Heb eine Sicherung aus der Bibliothek auf.
storage-may-be-cleared = Dieser Browser kann gespeicherte Partien löschen, wenn der Platz knapp wird. Installiere Cairn oder heb eine Sicherung auf.

## Das Teilen

share-title = Diese Partie teilen
share-about = Der Link enthält die ganze bisherige Partie. Um per Link zu spielen, schick nach jedem deiner Züge einen neuen.
share-about-finished = Der Link enthält die ganze Partie, Zug für Zug.
share-link = Link zu dieser Partie
share-qr = QR-Code des Links
share-qr-too-long = Dieser Link ist zu lang für einen QR-Code.
share-copy = Link kopieren
share-system = Teilen …
share-send-again = Erneut senden
share-other-ways = QR-Code und andere Wege zu senden
share-live = Diese Partie live spielen
share-download = Notation herunterladen
share-download-short = Herunterladen
share-link-copied = Der Link wurde kopiert.
share-link-to-paste = Der Link wurde kopiert. Füge ihn in eine Nachricht ein.
share-file-copied = Die Datei ließ sich nicht teilen, darum wurde ihr Text kopiert. Füge ihn in eine Notiz ein, um ihn aufzuheben.
share-text-copied = Kopiert. Füge es ein, wo du magst.
share-copy-failed = Der Browser hat das Kopieren nicht erlaubt.
share-download-failed = Der Browser hat das Herunterladen nicht erlaubt.
share-secrets-title = Diese Notation verrät jedes Geheimnis
share-secrets = Die Partie ist nicht zu Ende, und ihre Notation nennt jede Hand, jedes Gebot und jeden verdeckten Arbeiter. Wer sie liest, kann nicht mehr fair mitspielen.
share-secrets-download = Trotzdem herunterladen
share-arrived-older = Du hast einen früheren Stand dieser Partie geöffnet. Deine gespeicherte Partie ist weiter und wird hier gezeigt.
share-arrived-diverged = Was du geöffnet hast, enthält andere Züge als deine gespeicherte Partie. Es wird hier gezeigt, und beide sind in der Bibliothek.
share-link-refused-title = Dieser Link lässt sich nicht öffnen
share-link-refused = Es wurde keine Partie geöffnet: { $cause }.

## Die Statistik


backup-sets = { $count ->
    [one] { $count } Wertesatz für Moai
   *[other] { $count } Wertesätze für Moai
}
