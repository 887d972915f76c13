## Invitations and relays

live-invitation-not-found = dieser Link enthält keine Einladung: Der Teil nach seinem „#“ beginnt mit „table“
live-invitation-cut = diese Einladung ist abgeschnitten; lass sie dir vollständig schicken
live-invitation-altered = diese Einladung wurde unterwegs gekürzt oder verändert; lass sie dir noch einmal schicken
live-invitation-later-version = diese Einladung hat ein neueres Format; zum Lesen muss Cairn aktualisiert werden
live-relay-address = „{ $address }“ kann kein Relay sein; dessen Adresse sieht aus wie wss://relay.example.org
live-relays-too-many = ein Tisch kann höchstens { $limit } Relays haben
live-no-relays = es ist kein Relay eingestellt; gib in den Einstellungen eines an
live-no-randomness = dieser Browser liefert keine Zufallszahlen, die die Schlüssel eines Tisches brauchen
live-unknown = dieses Gerät kennt diesen Tisch nicht; lass dir seine Einladung schicken
live-refused-title = Dieser Tisch lässt sich nicht öffnen
live-refused = Es wurde kein Tisch geöffnet: { $cause }.

## Coming in

live-title = { $game } mit Freunden
live-host-lead = Alle spielen am eigenen Gerät, im selben Raum oder über eine Woche. Niemand braucht ein Konto.
live-go-on-lead = Diese Partie geht an einem Live-Tisch weiter, an dem Freunde am eigenen Gerät Platz nehmen.
live-join-lead = Du bist an einen Tisch eingeladen.
live-privacy = Die Züge laufen verschlüsselt über { $relays }. Wer ein solches Relay betreibt, sieht deine Netzwerkadresse und wann und wie viel du sendest, aber keinen Namen und keinen Zug.
live-choose-relays = Andere Relays wählen
live-open = Tisch eröffnen
live-sit-down = Platz nehmen
live-watch = Nur das Spielbrett zeigen

## The lobby

live-searching = Der Tisch wird gesucht …
live-not-found = Die Relays haben noch nichts von diesem Tisch. Er erscheint hier, sobald die einladende Person ihn öffnet.
live-lobby-offline = Kein Relay ist erreichbar, deshalb kann noch niemand dazukommen. Du kannst trotzdem beginnen und deine Züge per Link schicken.
live-join-offline = Kein Relay ist erreichbar. Cairn versucht es weiter; lass dir die Partie so lange als Link schicken.
live-seated = Du hast einen Platz. Jeder kann starten, sobald alle da sind.
live-invite-lead = Freunde scannen den Code oder öffnen den Link.
live-invite = Einladen
live-link = Der Link der Einladung
live-add-computer = Computer
live-add-friend = Freund für später
live-remove = Platz { $seat } entfernen
live-options = Optionen
live-start-alone = Jetzt beginnen; ein Freund kommt später
live-leave = Diesen Tisch verlassen

## Seats and relays

live-table = Live-Tisch
live-seat-here = An diesem Gerät
live-seat-awaited = Noch nicht da
live-seat-connected = Verbunden
live-seat-away = Abwesend
live-watching = Dieses Gerät hat keinen Platz und zeigt nur, was offen liegt.
live-take = Hier spielen
live-take-question = Den Platz von { $name } auf dieses Gerät holen? Es zeigt dann dessen Geheimnisse.
live-hand-over = An Computer
live-hand-over-question = Den Computer für { $name } spielen lassen? Der Platz lässt sich zurückholen.
live-yes = Ja
live-no = Nein
live-relays = Relays und Datenschutz
live-relay-connected = Verbunden.
live-relay-slow = Nimmt nur wenige Nachrichten pro Minute an.
live-relay-refusing = Lehnt ab: „{ $reason }“
live-relay-unreachable = Nicht erreichbar.
live-trust = Relays sehen Netzwerkadressen, Zeiten und Größen, aber keinen Namen und keinen Zug. Wer die Einladung hat, kann zusehen und jeden Platz einnehmen: Gib sie nur Freunden.
live-by-link = Die Partie stattdessen per Link schicken

## During a game

live-your-turn = Du bist dran in { $game }
live-connecting = Verbindung wird aufgebaut …
live-sent = Alles, was du getan hast, hat dieses Gerät verlassen.
live-sending = Wird gesendet …
live-offline = Kein Relay ist erreichbar.
live-unsent = Kein Relay ist erreichbar, und dein Zug hat dieses Gerät noch nicht verlassen.
live-chip = Live-Tisch. { $state } { $count ->
        [0] Sonst ist niemand verbunden.
       *[other] Verbunden: { $names }.
    }
live-offline-detail = Kein Relay ist erreichbar. Deine Züge gehen hinaus, sobald es eines gibt; bis dahin geht die Partie per Link weiter.
live-offline-own-turn = Kein Relay ist erreichbar. Spiel weiter: Dein Zug geht später hinaus oder per Link.
live-next-awaited = Der Platz, der am Zug ist, wartet noch auf jemanden.
live-needs-update = Jemand an diesem Tisch hat ein neueres Cairn. Aktualisiere dieses, um die Züge zu sehen.
live-variant = Ein Zug von dir hat sich mit einem anderen gekreuzt, und die Partie ging ohne ihn weiter. Er bleibt als eigene Partie in deiner Bibliothek.
live-open-variant = Ansehen
live-seat-lost = Der Platz von { $name } wird nicht mehr an diesem Gerät gespielt.
live-own-seat-lost = Dein Platz wird nicht mehr an diesem Gerät gespielt.
live-understood = OK
live-undo-needs-consent = Dieser Zug wurde schon gesendet. Er wird mit allem, was danach kam, zurückgenommen, wenn die anderen zustimmen.
live-undo-ask = Fragen
live-undo-too-early = Dieser Zug wurde gemacht, bevor die Partie an diesen Tisch kam.
live-undo-awaited = Deine Rücknahme wartet auf die Zustimmung von { $names }.
live-undo-withdraw = Zurückziehen
live-undo-refused = Deine Rücknahme wurde von { $names } abgelehnt.
live-undo-title = Rücknahme erlauben?
live-undo-asked = { $name } möchte den letzten eigenen Zug zurücknehmen, mit allem, was danach kam.
live-undo-grant = Erlauben
live-undo-refuse = Ablehnen
live-join-rematch = Zur Revanche
live-rematch-begun = Die anderen haben eine Revanche begonnen.
