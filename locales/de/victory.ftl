status-suspense = Mal sehen …
victory-counting = Die Punkte werden gezählt …
victory-skip = Weiter
victory-picture-short = Bild
victory-picture = Bild vom Ergebnis
victory-picture-failed = Das Bild ließ sich nicht zeichnen. Lade die Seite neu und versuche es noch einmal.
victory-save = Speichern
victory-share = Teilen
