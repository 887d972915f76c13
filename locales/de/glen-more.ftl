gm-resource = { $resource ->
    [wood] Holz
    [stone] Stein
    [sheep] Schaf
    [cattle] Rind
   *[grain] Getreide
}

## A move that cannot be read

gm-read-verb = „{ $word }“ ist kein Zug in Glen More. Die Züge heißen draw, roll, sell, take, discard, gain, use, move, promote und end.
gm-read-form = „{ $verb }“ wird so geschrieben: { $example }
gm-read-cell = „{ $word }“ ist kein Bauplatz. Ein Bauplatz wird wie 1,-2 geschrieben.
gm-read-tile = { $count ->
    [0] Es gibt kein Plättchen namens „{ $word }“.
    [one] Es gibt kein Plättchen namens „{ $word }“. Am ähnlichsten ist { $near }.
   *[other] Es gibt kein Plättchen namens „{ $word }“. Am ähnlichsten sind { $near }.
}
gm-read-resource = „{ $word }“ ist kein Rohstoff. Die Rohstoffe heißen wood, stone, sheep, cattle und grain.
gm-read-item = Mit „{ $word }“ kann man nicht bezahlen. Schreib zum Beispiel wood@0,1, wood@market, barrel, member@0,0 oder chieftain.
gm-read-payment = Keine Zahlung hat mehr als { $limit } Posten.

## A move that is not legal

gm-no-game-over = Die Partie ist zu Ende.
gm-no-draw-is-next = Zuerst muss ein Plättchen gezogen werden.
gm-no-roll-is-next = Zuerst muss gewürfelt werden.
gm-no-seat-is-next = Spieler { $seat } ist am Zug; jetzt wird weder gezogen noch gewürfelt.
gm-no-gain-is-owed = Zuerst muss der Rohstoff des Sees gewählt werden.
gm-no-gain-owed = Jetzt ist kein Rohstoff zu wählen.
gm-no-take-first = Zuerst muss ein Plättchen genommen werden.
gm-no-already-taken = Das Plättchen dieses Zugs ist schon gewählt.
gm-no-only-a-step = Nach dem Abwerfen wird nichts aktiviert und niemand befördert.
gm-no-not-in-stack = Dieses Plättchen liegt nicht im Rest von Stapel { $stack }.
gm-no-such-face = Der Würfel zeigt nur 1, 2 oder 3.
gm-no-not-on-chain = Dieses Plättchen liegt nicht in der Kette.
gm-no-must-take = Abwerfen darf nur, wer auch nach Verkäufen kein Plättchen nehmen kann.
gm-no-cell-taken = Auf { $cell } liegt schon ein Plättchen.
gm-no-detached = Ein neues Plättchen muss mit einer Kante an eines deiner Plättchen grenzen.
gm-no-off-river = Ein Plättchen mit Fluss muss den Fluss fortsetzen.
gm-no-off-road = Ein Plättchen mit Straße muss die Straße fortsetzen.
gm-no-river-meets-plain = Der Fluss stieße dort auf eine Kante ohne Fluss.
gm-no-road-meets-plain = Die Straße stieße dort auf eine Kante ohne Straße.
gm-no-member-near = Neben diesem Bauplatz steht kein Clanmitglied.
gm-no-nothing-to-pay = Dafür ist nichts zu bezahlen.
gm-no-costs-barrel = Dieses Plättchen kostet ein Fass.
gm-no-costs-person = Dieses Plättchen kostet ein Clanmitglied oder einen Häuptling.
gm-no-costs-cubes = Das kostet { $cubes }.
gm-no-costs-one-or-two = Das kostet ein- oder zweimal { $resource }.
gm-no-costs-any = Das kostet { $count } beliebige Rohstoffe.
gm-no-costs-different = Das kostet { $count } verschiedene Rohstoffe.
gm-no-costs-up-to = Das kostet 1 bis { $count } verschiedene Rohstoffe.
gm-no-barrel = Kostet ein Fass: Du hast keines.
gm-no-chieftain = Du hast keinen Häuptling.
gm-no-cube = Auf dem Plättchen bei { $cell } liegt zu wenig { $resource }.
gm-no-own-cubes-first = Dein Vorrat an { $resource } muss aufgebraucht sein, bevor du zukaufst.
gm-no-sold-out = Dir fehlt { $resource }, und der Markt ist ausverkauft.
gm-no-coins = Der Zukauf kostet { $price ->
    [one] { $price } Münze
   *[other] { $price } Münzen
}: Du hast { $coins }.
gm-no-demand = Der Markt zahlt gerade nichts für { $resource }.
gm-no-tile = Du hast kein Plättchen bei { $cell }.
gm-no-loch = Ein See kann nicht aktiviert werden.
gm-no-already-used = Dieses Plättchen wurde in diesem Zug schon aktiviert.
gm-no-out-of-reach = Dieses Plättchen liegt nicht neben dem neuen.
gm-no-full = Dieses Plättchen ist voll: Verkaufe oder verbrauche erst einen seiner drei Rohstoffe.
gm-no-resource-not-named = Bei Iona Abbey muss der gewünschte Rohstoff genannt werden.
gm-no-choice = Nur Iona Abbey gibt einen Rohstoff nach Wahl. Ein bezahlter Rohstoff wird wie grain@1,0 oder grain@market geschrieben.
gm-no-step = Du hast keinen Bewegungspunkt mehr.
gm-no-member = Auf { $cell } steht kein Clanmitglied.
gm-no-not-neighbours = Ein Clanmitglied zieht nur auf eines der acht Nachbarplättchen.
