offline-update = Eine neue Version von Cairn ist bereit.
offline-update-apply = Jetzt aktualisieren
offline-language = Diese Sprache konnte nicht geladen werden. Prüfe deine Verbindung und lade neu.
