daily-calendar = Kalender
daily-month-earlier = Voriger Monat
daily-month-later = Nächster Monat
daily-month-hint = Wähle einen vergangenen Tag, um ihn zu spielen
daily-key-par = Par erreicht
daily-key-puzzle = Rätsel
daily-chosen = Der gewählte Tag
daily-today = Heute
daily-past = Außerhalb der Serie
daily-travelled = Durch eine Reise verkürzt: Deine Serie hielt
daily-to-come = Dieser Tag ist hier noch nicht gekommen
daily-start = Spielen
daily-score = { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
}, Platz { $place } von { $players }
daily-par = Par { $par }
daily-par-beaten = Par { $par } um { $by } übertroffen
daily-par-matched = Par { $par } genau erreicht
daily-par-missed = Par { $par } um { $by } verfehlt
daily-puzzle = Rätsel
daily-puzzle-solved = Rätsel gelöst
daily-puzzle-missed = Rätsel verfehlt
daily-puzzle-of = Rätsel vom { $date }
daily-no-streak = Jeden Tag neu gemischt
daily-streak-begin = Für alle gleich. Par ist, was ein starker Spieler auf deinem Platz erzielt. Mit einer Partie beginnt eine Serie.
daily-streak-keep = Mit einer Partie von heute geht sie weiter.
daily-streak-kept = Für heute geschafft. Um Mitternacht wird neu gemischt.
daily-streak-best = Rekord: { $days }
daily-about = An einem Datum haben alle dieselben Plättchen oder Karten und Gegner, die gleich antworten. Par ist, was ein starker Computerspieler (schwer) auf deinem Platz erzielt. Ein Tag zählt für die Serie, wenn du eine seiner Partien an ihm beginnst und spätestens am nächsten beendest.

deal-challenge = Freunde herausfordern
deal-compare = Mit Freunden vergleichen
deal-rank = Platz { $rank } von { $count } unter Freunden
deal-to-beat = Zu schlagen: { $points } von { $name }
deal-first-stands = Unter Freunden zählt dein erster Versuch
deal-list = Verteilungen mit Freunden
deal-none = Nach jeder Partie gegen den Computer kannst du Freunde zur selben Verteilung herausfordern. Die Ergebnisse sammeln sich hier.
deal-points = { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
}

deal-title = Gleich gemischt
deal-against = Du sitzt auf Platz { $seat }, gegen { $names }
deal-your-seat = deinen Platz
deal-of-day = Tagespartie vom { $date }
deal-about = Alle spielen für sich, mit demselben Glück und gegen dieselben Gegner. Dein erster Versuch zählt.
deal-play = Diese Verteilung spielen
deal-dare = { $name } hat { $points } erzielt. Schaffst du mehr?
deal-resume = Fortsetzen
deal-again = Noch einmal (der erste Versuch zählt)
deal-to-come = Das ist die Tagespartie vom { $date }. Du kannst sie ab diesem Tag spielen.
deal-remove = Von meiner Liste nehmen
deal-remove-detail = Die Ergebnisse bleiben in deinem Journal, und jeder Link zu dieser Verteilung holt sie zurück.
deal-added = { $count ->
    [one] Ein neues Ergebnis von { $names } ist da.
   *[other] { $count } neue Ergebnisse von { $names } sind da.
}
deal-known = { $count ->
    [one] Das Ergebnis aus diesem Link hast du schon.
   *[other] Die Ergebnisse aus diesem Link hast du schon.
}
deal-refused = Das Ergebnis von { $name } wurde nicht übernommen: { $cause }.
deal-other-set-up = Verteilung, Platz, Gegner oder Optionen seiner Partie sind andere
deal-unfinished = seine Partie ist nicht beendet
deal-other-chance = gezogen oder gewürfelt wurde anders als in dieser Verteilung

deal-results = Ergebnisse
deal-you = Du
deal-repeat = Späterer Versuch
deal-place = { $place ->
    [1] Sieg
   *[other] { $place }. im Spiel
}
deal-proof-word = Laut Angabe, bis das Ergebnis gesendet wird
deal-proof-replayed = Nachgespielt; die Züge der Gegner sind noch ungeprüft
deal-proof-checked = Zug für Zug geprüft
deal-proof-free = Nachgespielt, aber die Gegner wählten frei und antworteten anders
deal-proof-other = Ohne Rang: Die Gegner zogen anders als hier. Vielleicht stammt es aus einer anderen Version von Cairn
deal-strike = Ergebnis von { $name } entfernen
deal-restore = { $count ->
    [one] Entferntes Ergebnis wieder zeigen
   *[other] { $count } entfernte Ergebnisse wieder zeigen
}
deal-awaited = Schickt dir jemand ein Ergebnis, öffne den Link hier, und es kommt in diese Tabelle.
deal-hidden = Die Züge der anderen bleiben verborgen, bis du gespielt hast.
deal-as-reported = Ob mit Hilfe oder in einem späteren Versuch gespielt wurde, gibt der Absender an.

deal-your-name = Dein Name, wie deine Freunde ihn sehen
deal-send-challenge = Herausforderung senden
deal-send-own = Mein Ergebnis senden
deal-send-all = Alle Ergebnisse senden
deal-about-challenge = Ein Link für alle. Er enthält die Verteilung und deine Punkte, falls du gespielt hast, aber keinen einzigen Zug.
deal-about-results = Wer diesen Link öffnet, bekommt die Punkte in seine Tabelle. Die Züge zeigen sich erst nach der eigenen Partie.
deal-left-out = { $count ->
    [one] Für das letzte Ergebnis ist kein Platz.
   *[other] Für die letzten { $count } Ergebnisse ist kein Platz.
}

deal-gallery = Nebeneinander
deal-compared-with = Verglichen mit
deal-parted = Weicht von { $name } ab: { $turn }
deal-parted-by-rival = Weicht von { $name } ab: { $turn }, durch einen Zug von { $rival }
deal-never-parted = Kein Zug weicht von der Partie von { $name } ab
deal-see-turn = Diesen Zug ansehen
deal-see-game = Partie ansehen

backup-deals = { $count ->
    [one] { $count } Verteilung mit Freunden
   *[other] { $count } Verteilungen mit Freunden
}
