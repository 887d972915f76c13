## Invitations and relays

live-invitation-not-found = dieser Link enthält keine Einladung: Der Teil nach seinem „#“ beginnt mit „table“
live-invitation-later-version = diese Einladung hat ein neueres Format; zum Lesen muss Cairn aktualisiert werden
live-relay-address = „{ $address }“ kann kein Relay sein; dessen Adresse sieht aus wie wss://relay.example.org
live-relays-too-many = ein Tisch kann höchstens { $limit } Relays haben
live-no-relays = es ist kein Relay eingestellt; gib in den Einstellungen eines an
live-no-randomness = dieser Browser liefert keine Zufallszahlen, die die Schlüssel eines Tisches brauchen
live-unknown = dieses Gerät kennt diesen Tisch nicht; lass dir seine Einladung schicken
live-no-room = der Speicher dieses Geräts ist voll; lösche Partien in der Bibliothek und versuch es noch einmal
live-table-damaged = was dieses Gerät davon gespeichert hatte, ist beschädigt; öffne die Einladung noch einmal oder spiel aus der Bibliothek per Link weiter
live-ntfy-address = „{ $address }“ kann kein ntfy-Server sein; dessen Adresse sieht aus wie https://ntfy.example.org
live-refused-title = Dieser Tisch lässt sich nicht öffnen
live-refused = Es wurde kein Tisch geöffnet: { $cause }.

## Coming in

live-title = { $game } mit Freunden
live-host-lead = Alle spielen am eigenen Gerät, im selben Raum oder über eine Woche. Niemand braucht ein Konto.
live-go-on-lead = Diese Partie geht an einem Live-Tisch weiter, an dem Freunde am eigenen Gerät Platz nehmen.
live-join-lead = Du bist zu einer Partie { $game } eingeladen.
live-invited-by = { $name } lädt dich zu einer Partie { $game } ein.
live-privacy = Die Züge laufen verschlüsselt über { $relays }. Wer ein solches Relay betreibt, sieht deine Netzwerkadresse und wann und wie viel du sendest, aber keinen Namen und keinen Zug.
live-choose-relays = Andere Relays wählen
live-open = Tisch eröffnen
live-sit-down = Platz nehmen
live-watch = Nur das Spielbrett zeigen
live-choice-title = Ist einer dieser Plätze deiner?
live-choice-mine = { $name }: Das ist mein Platz
live-choice-kept = für dich freigehalten
live-choice-computer = vom Computer gespielt
live-choice-elsewhere = an einem anderen Gerät gespielt
live-choice-new = Nein, ein neuer Platz

## The lobby

live-searching = Der Tisch wird gesucht …
live-not-found = Die Relays haben noch nichts von diesem Tisch. Er erscheint hier, sobald die einladende Person ihn öffnet.
live-lobby-offline = { $cause } Solange keines funktioniert, kann niemand dazukommen. Füge unten ein Relay hinzu, oder beginne und schick deine Züge per Link.
live-join-offline = { $cause } Cairn versucht es weiter; lass dir so lange eine neue Einladung oder die Partie als Link schicken.
live-seated = Du hast einen Platz. Jeder kann starten, sobald alle da sind.
live-invite-lead = Freunde scannen den Code oder öffnen den Link.
live-invite = Einladen
live-invitation = Einladung
live-link = Der Link der Einladung
live-add-computer = Computer
live-add-friend = Freund für später
live-remove = Platz { $seat } entfernen
live-remove-question = { $name } vom Tisch nehmen?
live-remove-told = Die Person erfährt davon und kann sich wieder setzen.
live-removed = Jemand hat dich von diesem Tisch genommen. Solange Platz ist, kannst du dich wieder setzen.
live-options = Optionen
live-hints = Tipps erlauben
live-hints-seen = Alle sehen, wenn jemand einen Tipp nimmt.
live-hints-off = Der Gastgeber hat Tipps ausgeschaltet.
live-hint-in-turn = Einen Tipp gibt es, sobald alle vor dir geboten haben.
live-start-alone = Jetzt beginnen; ein Freund kommt später
live-leave = Diesen Tisch verlassen

## Seats and relays

live-table = Live-Tisch
live-seat-here = An diesem Gerät
live-seat-awaited = Noch nicht da
live-seat-connected = Verbunden
live-seat-away = Abwesend
live-seat-resigned = Hat aufgegeben
live-hints-taken = { $count ->
        [one] 1 Tipp genommen
       *[other] { $count } Tipps genommen
    }
live-watching = Dieses Gerät hat keinen Platz und zeigt nur, was offen liegt.
live-take = Hier spielen
live-take-awaited-question = Dieser Platz ist für jemand anderen reserviert. Auch ihn an diesem Gerät spielen?
live-take-question = Den Platz von { $name } an diesem Gerät spielen? Es zeigt dann dessen Geheimnisse, und das bisherige Gerät erfährt davon.
live-hand-over = An Computer
live-hand-over-question = Den Computer für { $name } spielen lassen? Der Platz lässt sich zurückholen.
live-yes = Ja
live-no = Nein
live-relays = Relays und Datenschutz
live-relays-short = Relays
live-relay-connected = Verbunden.
live-relay-slow = Nimmt nur wenige Nachrichten pro Minute an.
live-relay-refusing = Lehnt ab: „{ $reason }“
live-relay-unreachable = Nicht erreichbar.
live-relay-keeps-nothing = Nimmt die Partie an, behält sie aber nicht.
live-relay-unnamed = Wird erst kontaktiert, wenn du zustimmst.
live-relay-dropped = Es steht nicht in der Liste des Tisches und dient nur, bis alle das wissen.
live-relay-drop = { $relay } entfernen
live-relay-new = Ein weiteres Relay
live-relay-add = Hinzufügen
live-relay-refused = Es wurde kein Relay hinzugefügt: { $cause }.
live-relay-retry = Jetzt noch einmal versuchen
live-relay-is-new = Dieser Tisch hat ein neues Relay, das deine Zustimmung braucht.
live-connect = Verbinden
live-answer = Antworten
live-stragglers = Die neuen Relays haben noch nichts von { $names } gehört. Eine neue Einladung führt dorthin.
live-trust = Relays sehen Netzwerkadressen, Zeiten und Größen, aber keinen Namen und keinen Zug. Wer die Einladung hat, kann zusehen und jeden Platz einnehmen: Gib sie nur Freunden.
live-by-link = Die Partie stattdessen per Link schicken

## During a game

live-connecting = Verbindung wird aufgebaut …
live-sent = Ein Relay hat alles, was du getan hast.
live-sending = Wird gesendet …
live-offline = Kein Relay ist erreichbar.
live-not-kept = { $count ->
        [one] { $relays } behält diese Partie nicht.
       *[other] { $relays } behalten diese Partie nicht.
    }
live-unsent = { $cause } Dein Zug ist noch nicht gesendet.
live-chip = Live-Tisch. { $state } { $count ->
        [0] Sonst ist niemand verbunden.
       *[other] Verbunden: { $names }.
    }
live-outage = { $cause } Füge eines hinzu oder spiel per Link weiter.
live-outage-own-turn = { $cause } Spiel weiter: Dein Zug geht später hinaus.
live-stale = Seit { $time } kann ein Zug verloren sein. Er kommt wieder, sobald die anderen Cairn öffnen.
live-stale-ever = Ein Zug kann unterwegs verloren sein. Er kommt wieder, sobald die anderen Cairn öffnen.
live-waiting-for = Warten auf { $names }.
live-nudge = Anstupsen
live-nudge-text = { $names }, dein Zug in { $game }:
live-other-game-waits = Eine andere Partie wartet auf dich.
live-next-game = Nächste Partie ({ $count })
live-call-is-asked = { $names } möchte bei jedem Zug benachrichtigt werden.
live-call-question = { $names } möchte bei jedem Zug über { $server } benachrichtigt werden. Dieses Gerät würde nach deinem Zug „Du bist dran“ dorthin senden, ohne Namen, Zug oder Einladung. Der Server sähe deine Netzwerkadresse.
live-next-awaited = Der Platz, der am Zug ist, wartet noch auf jemanden.
live-needs-update = Jemand an diesem Tisch hat ein neueres Cairn. Aktualisiere dieses, um die Züge zu sehen.
live-variant = Ein Zug von dir hat sich mit einem anderen gekreuzt, und die Partie ging ohne ihn weiter. Er bleibt als eigene Partie in deiner Bibliothek.
live-open-variant = Ansehen
live-seat-lost = Der Platz von { $name } wird nicht mehr an diesem Gerät gespielt.
live-own-seat-lost = Dein Platz wird nicht mehr an diesem Gerät gespielt.
live-seat-to-computer = Dein Platz wurde dem Computer gegeben, damit die Partie weitergeht. Unter „Plätze“ kannst du ihn zurücknehmen.
live-seat-shared = Dein Platz wird jetzt auch an einem anderen Gerät gespielt.
live-only-here = Nur hier
live-missed-start = Die Partie begann, als du gerade Platz nahmst, deshalb siehst du zu. Du kannst einen Platz übernehmen.
live-came-late = Alle Plätze sind besetzt, deshalb siehst du zu. Du kannst einen Platz übernehmen.
live-hint-taken = { $name } hat einen Tipp genommen.
live-understood = OK
live-undo-needs-consent = Dein Zug „{ $turn }“ wurde schon gesendet. Er wird ganz zurückgenommen, mit allem danach, wenn die anderen zustimmen.
live-undo-ask = Fragen
live-undo-too-early = Dieser Zug wurde gemacht, bevor die Partie an diesen Tisch kam.
live-undo-after-resigning = Die Partie endete durch Aufgabe, deshalb lässt sich nichts zurücknehmen.
live-undo-lapsed = Die Bitte um Rücknahme ist verfallen, weil die Partie weiterging, bevor alle geantwortet hatten.
live-undo-awaited = Deine Rücknahme wartet auf die Zustimmung von { $names }.
live-undo-withdraw = Zurückziehen
live-undo-refused = Deine Rücknahme wurde von { $names } abgelehnt.
live-undo-title = Rücknahme erlauben?
live-undo-asked = { $name } möchte den ganzen eigenen Zug „{ $turn }“ zurücknehmen, mit allem, was danach kam.
live-undo-grant = Erlauben
live-undo-refuse = Ablehnen
live-rematch = Revanche, neu gemischt
live-join-rematch = Zur Revanche
live-rematch-begun = Die anderen haben eine Revanche begonnen.

## Being told of a turn

telling-title = Benachrichtigen, wenn ich dran bin
telling-hidden = Solange Cairn im Hintergrund offen ist
telling-allow = Benachrichtigungen erlauben
telling-granted = Benachrichtigungen sind an. Ein Handy hält eine unsichtbare Seite bald an, dort ist ntfy verlässlicher.
telling-denied = Dieser Browser blockiert Cairns Benachrichtigungen. In seinen Einstellungen für diese Seite kannst du sie erlauben.
telling-missing = Dieser Browser hat keine Benachrichtigungen. Auf dem iPhone bekommt Cairn sie auf dem Home-Bildschirm.
telling-closed = Solange Cairn geschlossen ist
telling-ntfy = ntfy ist eine kostenlose App ohne Konto. Wenn deine Freunde zustimmen, senden ihre Geräte „Du bist dran“ an ein zufälliges Thema von dir auf dessen Server, ohne Namen, Zug oder Einladung. Der Server sieht Netzwerkadressen und Zeiten.
telling-server = ntfy-Server
telling-turn-on = ntfy einschalten
telling-refused = ntfy wurde nicht eingeschaltet: { $cause }.
telling-step-install = Installiere die App ntfy aus dem App-Store deines Handys. Am Computer genügt ihre Webseite.
telling-open = Die Seite meines Themas öffnen
telling-step-subscribe = Tippe in der App auf + und abonniere dieses Thema auf dem Server { $server }.
telling-topic = Dein Thema
telling-copy = Thema kopieren
telling-copied = Das Thema wurde kopiert.
telling-step-test = Prüfe, ob eine Nachricht ankommt.
telling-test = Test senden
telling-test-text = So sagt dir Cairn, dass du dran bist.
telling-test-sent = Der Server hat den Test angenommen. Kommt nichts an, prüfe das Thema in der App.
telling-test-failed = { $server } hat den Test nicht angenommen. Prüfe seine Adresse und deine Verbindung.
telling-turn-off = ntfy ausschalten
telling-friends = Freunde über { $server } benachrichtigen
