offline-update = Eine neue Version von Cairn ist bereit.
offline-update-apply = Jetzt aktualisieren
