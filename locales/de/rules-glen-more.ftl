rules-gm-aim = Das Spiel in Kürze
rules-gm-aim-summary = Du führst einen Clan in den Highlands. In jedem Zug nimmst du ein Plättchen, legst es an dein Gebiet und aktivierst es samt seinen Nachbarn. Punkte bringen der Tausch von Rohstoffen und drei Wertungen; am Ende kostet ein zu großes Gebiet Punkte.
rules-gm-aim-start = Alle beginnen mit { $coins } Münzen und einem Dorf, auf dem ein Clanmitglied steht.
rules-gm-aim-resources = Holz, Stein, Schaf, Rind und Getreide sind Rohstoffe und liegen auf deinen Plättchen. Fässer, Münzen und Personen sind keine Rohstoffe. Nichts geht je aus.
rules-gm-chain = Die Kette: wer am Zug ist
rules-gm-chain-order = Die hinterste Figur zieht auf ein beliebiges Plättchen. Nach einem kleinen Sprung bist du vielleicht gleich wieder dran; ein weiter Satz bringt dir das beste Plättchen und den anderen mehrere Züge.
rules-gm-chain-refill = Nach einem Zug verlassen Plättchen hinter der letzten Figur das Spiel, und es wird nachgezogen, bis die Kette wieder { $length } Plätze hat. Die Stapel 0 bis 3 kommen der Reihe nach dran; sie enthalten { $stacks } Plättchen.
rules-gm-chain-die = Zu zweit oder zu dritt spielt ein Würfel als weitere Figur mit. Steht er hinten, wird er geworfen, zieht um so viele Plättchen vor und entfernt das, auf dem er landet. Seine Seiten zeigen { $faces }. Er besitzt nichts und wird nie gewertet.
rules-gm-take = Ein Plättchen nehmen, bezahlen und legen
rules-gm-take-pay = Wähle ein Plättchen, das du bezahlen und legen kannst. Bezahle zuerst, mit Rohstoffen von beliebigen deiner Plättchen; was fehlt, kaufst du am Markt.
rules-gm-take-place = Das Plättchen muss mit einer Kante an eines deiner Plättchen grenzen, und auf einem der acht Felder ringsum muss ein Clanmitglied stehen.
rules-gm-take-lines = Du hast einen Fluss von Nord nach Süd und eine Straße von West nach Ost. Ein Plättchen mit Fluss oder Straße muss sie fortsetzen, und kein anderes darf sie versperren. Plättchen werden nie gedreht.
rules-gm-take-gain = Manche Plättchen bringen beim Legen einmalig etwas ein: ein Clanmitglied, ein Fass, eine Karte.
rules-gm-take-discard = Nur wenn du kein Plättchen nehmen kannst, selbst nach allen möglichen Verkäufen, ziehst du auf ein beliebiges und wirfst es kostenlos ab. Dann darfst du ein Clanmitglied einen Schritt bewegen. Nichts wird aktiviert, niemand befördert.
rules-gm-activate = Aktivieren
rules-gm-activate-reach = Du darfst das neue Plättchen und die acht ringsum aktivieren, jedes einmal, in beliebiger Reihenfolge. Nichts davon ist Pflicht.
rules-gm-activate-full = Auf einem Plättchen liegen höchstens { $limit } Rohstoffe. Ein volles liefert erst wieder, wenn einer verkauft oder ausgegeben ist.
rules-gm-people = Clanmitglieder und Häuptlinge
rules-gm-people-steps = Jedes aktivierte Dorf und jede Burg gibt einen Bewegungspunkt. Ein Punkt bewegt ein Clanmitglied auf ein Nachbarplättchen, auch diagonal. Übrige Punkte verfallen am Ende des Zuges.
rules-gm-people-chieftains = Ein Punkt kann ein Clanmitglied stattdessen befördern: Es verlässt das Gebiet für immer und zählt bei jeder Wertung als Häuptling.
rules-gm-people-last = Du darfst dein letztes Clanmitglied befördern, kannst dann aber nie wieder ein Plättchen legen.
rules-gm-market = Der Markt
rules-gm-market-rows = Jeder Rohstoff hat eine Reihe von Feldern im Wert von 1 bis { $top } Münzen. Zu zweit oder zu dritt ist anfangs das erste Feld jeder Reihe gefüllt, sonst keines.
rules-gm-market-sell = Verkaufe jederzeit in deinem Zug, so oft du willst: Du nimmst die Münzen vom teuersten gefüllten Feld der Reihe. Eine leere Reihe kauft nichts an.
rules-gm-market-buy = Kaufe nur, was dir für eine Zahlung fehlt, und gib es sofort aus: Du füllst das billigste leere Feld der Reihe mit deinen Münzen. Eine volle Reihe verkauft nichts.
rules-gm-scoring = Die drei Wertungen
rules-gm-scoring-when = Gewertet wird, sobald das letzte Plättchen von Stapel 1, 2 oder 3 gezogen ist.
rules-gm-scoring-areas = Dreierlei wird verglichen: Fässer, Häuptlinge plus Mützen und Karten. Jedes Mal zählt dein Vorsprung vor dem, der am wenigsten hat. Nichts wird dabei verbraucht.
rules-gm-end = Das Ende
rules-gm-end-reckoning = Die dritte Wertung beendet die Partie sofort. Dazu kommen die Punkte von Duart Castle, Iona Abbey und Loch Morar sowie 1 Punkt je Münze. Dann verlierst du { $penalty } Punkte für jedes Plättchen, das du mehr hast als das kleinste Gebiet.
rules-gm-end-winner = Die meisten Punkte gewinnen. Bei Gleichstand entscheiden die Rohstoffe; sind auch sie gleich, wird der Sieg geteilt.
rules-gm-tiles = Alle gewöhnlichen Plättchen
rules-gm-places = Besondere Orte und ihre Karten
rules-gm-places-cards = Jeder besondere Ort bringt eine Karte, die du behältst und die bei jeder Wertung zählt. Rohstoffe, die dich ein Loch wählen lässt, wählst du vor allem anderen.
rules-gm-places-lochs = Die Rohstoffe von Loch Lochy liegen auf dem Loch. Loch Ness wirkt schon in dem Zug, in dem er gelegt wird.

## Figures

rules-gm-piece = { $piece ->
    [barrel] Fass
    [coin] Münze
    [point] Punkt
    [member] Clanmitglied
    [chieftain] Häuptling
    [tam] Mütze
    [step] Bewegungs­punkt
    [card] Karte
   *[any-resource] beliebiger Rohstoff
}
rules-gm-figure-chain = Rot steht hinten. Nach der Wiese oder dem Dorf ist Rot noch einmal dran. Nach dem Wald verlassen beide das Spiel, und Blau zieht.
rules-gm-figure-cost = Oben links: was es kostet.
rules-gm-figure-frame = Oben rechts: das Zeichen seiner Farbe.
rules-gm-figure-activation = Unten in der Mitte: was jede Aktivierung bewirkt.
rules-gm-figure-gain = Unten rechts: was du einmalig erhältst.
rules-gm-figure-reach = Der neue Steinbruch oben rechts aktiviert sich selbst, den Wald, das Dorf und das Feld. Die blassen Plättchen sind zu weit weg.
rules-gm-lead = Vorsprung
rules-gm-points = Punkte
rules-gm-copy = { $line ->
    [plain] Ohne Fluss und Straße
    [river] Mit Fluss
   *[road] Mit Straße
}, { $cost }
rules-gm-stack = Stapel { $stack }
