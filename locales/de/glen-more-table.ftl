## The chain

gm-chain = Kette, von hinten nach vorn
gm-die = Würfel
gm-tile-with-line = { $line ->
    [river] { $tile } mit Fluss
    [road] { $tile } mit Straße
    [both] { $tile } mit Fluss und Straße
   *[plain] { $tile }
}
gm-cost = Kostet { $cost }.
gm-cost-free = Kostenlos.
gm-cost-two-different = zwei verschiedene Rohstoffe
gm-cost-person = ein Clanmitglied oder einen Häuptling
gm-sentence = { $words }.
gm-is-new = Neu seit deinem letzten Zug.

## The territory

gm-territory-of = Gebiet von { $name }
gm-tile-at = { $tile } ({ $cell }).
gm-holds = Darauf: { $things }.
gm-open-cell = Hier anlegen ({ $cell }). { $preview }
gm-is-usable = Kann aktiviert werden.
gm-is-usable-by-ness = Kann über Loch Ness aktiviert werden.
gm-is-used = In diesem Zug schon aktiviert.
gm-is-target = Das Clanmitglied hierher bewegen.
gm-card-of = Karte: { $name }
gm-cards-of = Karten und Besitz von { $name }
gm-no-cards = Noch kein besonderer Ort. Burgen, Lochs und die Abtei bringen je eine Karte.
gm-zoom-in = Vergrößern
gm-zoom-out = Verkleinern
gm-zoom-fit = Das ganze Gebiet zeigen

## The players and the market

gm-players = Mitspielende
gm-strip = { $name }: { $goods }. Gebiet zeigen.
gm-points-hidden = verdeckte Punkte
gm-projected = { $count } bei sofortigem Spielende
gm-projected-short = Ende
gm-market = Markt
gm-market-how = Verkaufen kannst du jederzeit in deinem Zug. Was dir für eine Zahlung fehlt, kaufst du beim Bezahlen. Ein Kauf hebt den Preis, ein Verkauf senkt ihn.
gm-costs = Kauf
gm-pays = Erlös
gm-sell = Verk.
gm-stall = { $resource }: { $sell }, { $buy }
gm-stall-help = { $prices }. Was dir für ein Plättchen oder einen Tausch fehlt, kaufst du beim Bezahlen.
gm-buy-for = Kauf für { $coins }
gm-sell-for = Verkauf für { $coins }
gm-not-on-sale = ausverkauft
gm-no-buyer = kein Käufer

## The turn

gm-turn = Dieser Zug
gm-named = { $name }: { $text }
gm-choose-tile = Wähle ein Plättchen aus der Kette
gm-choose-tile-how = Wer ganz hinten steht, ist am Zug: Je weiter du springst, desto länger wartest du.
gm-news = Das haben die anderen seit deinem letzten Zug angelegt.
gm-choose-sale = Verkaufe, um ein Plättchen zu bezahlen
gm-choose-sale-how = Wähle ein Plättchen mit goldener Marke, um den nötigen Verkauf zu sehen.
gm-choose-discard = Wähle ein Plättchen zum Abwerfen
gm-choose-discard-how = Kein Plättchen lässt sich bezahlen und anlegen, auch nicht nach Verkäufen.
gm-discard = Dieses Plättchen abwerfen
gm-choose-cell = Wähle einen leuchtenden Bauplatz: Jeder zeigt seinen Ertrag.
gm-you-pay = Du zahlst { $payment }.
gm-choose-gain = { $count ->
    [one] { $tile }: Wähle einen Rohstoff
   *[other] { $tile }: Wähle { $count } Rohstoffe
}
gm-activate = Aktiviere deine Plättchen
gm-move-people = Bewege deinen Clan oder beende den Zug
gm-all-done = Du kannst den Zug beenden
gm-steps-how = { $count ->
    [one] { $count } Bewegungspunkt
   *[other] { $count } Bewegungspunkte
}: Wähle ein Clanmitglied zum Bewegen oder Befördern.
gm-step-after-discard = Du darfst ein Clanmitglied einen Schritt bewegen.
gm-ness-how = Loch Ness: Du darfst ein weiteres Plättchen aktivieren, egal wo.
gm-uses-ness = Das verbraucht Loch Ness für diesen Zug.
gm-choose-target = Wähle ein markiertes Plättchen, um ein Clanmitglied dorthin zu bewegen.
gm-sell-one = { $resource } für { $coins } verkaufen
gm-promote = Zum Häuptling befördern
gm-last-member = Dein letztes Clanmitglied befördern?
gm-last-member-warning = Dieser Zug befördert dein letztes Clanmitglied. { gm-last-member-why }
gm-last-member-why = Ein neues Plättchen muss neben einem Clanmitglied liegen. Ohne eines legst du in dieser Partie nichts mehr an; das lohnt sich nur in deinem letzten Zug.
gm-unused = Ungenutzt: { $things }
gm-unused-short = Etwas ungenutzt
gm-deselect = Auswahl aufheben
gm-back-home = Zurück zu deinem Gebiet
gm-playing = { $name } spielt
gm-chain-moves = Die Kette rückt vor

## Payments

gm-change-payment = Anders bezahlen …
gm-payment-lost = Die gewählte Zahlung ist nicht mehr möglich.
gm-payment = Wähle, womit du bezahlst
gm-pay-so = So bezahlen
gm-part-none = Nichts
gm-from-tile = { $what }: { $tile } ({ $cell })
gm-from-market = { $what }: Kauf für { $coins }
gm-too-many-cubes = Das sind zu viele Rohstoffe.

## Scorings

gm-until-scoring = { $count } Plättchen bis Wertung { $number }
gm-to-scoring = bis Wertung { $number }
gm-to-end = bis zum Ende
gm-past-scorings = Bisherige Wertungen
gm-if-scored-now = Wenn jetzt gewertet würde
gm-if-ended-now = Wenn die Partie jetzt endete
gm-to-come = Kommende Plättchen
gm-to-come-how = Sie werden Stapel für Stapel in zufälliger Reihenfolge gezogen. Wähle eines, um seine Wirkung zu lesen.
gm-stack = Stapel { $number }: { $count } Plättchen
gm-scoring = Wertung { $number }
gm-scoring-how = Ein Vorsprung von 1, 2, 3, 4 oder mindestens 5 auf den kleinsten Wert bringt 1, 2, 3, 5 oder 8 Punkte.
gm-area-barrels = Whiskyfässer
gm-area-chieftains = Häuptlinge und Mützen
gm-area-cards = Karten
gm-bar = { $name } hat { $count }, das gibt { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
}.
gm-go-on = Weiterspielen
gm-reckoning = Schlusswertung
gm-line-activations = Handel und Tavernen
gm-line-so-far = Bisherige Punkte
gm-line-coins = Münzen
gm-line-size = Größe des Gebiets
gm-line-total = Summe
gm-size-how = Jedes Plättchen mehr als im kleinsten Gebiet kostet 3 Punkte.
gm-chart = Punkte im Lauf der Partie
gm-wins = { $name } gewinnt mit { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkten
}
gm-wins-on-cubes = Gleichstand bei { $points }: { $name } gewinnt mit den meisten Rohstoffen
gm-share-win = Gleichstand bei { $points }: { $names } teilen sich den Sieg
