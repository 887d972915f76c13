gm-why-both = { $first } { $second }
gm-why-goods = Lässt { $cubes ->
        [one] 1 Rohstoff
       *[other] { $cubes } Rohstoffe
    } und { $coins ->
        [one] 1 Münze
       *[other] { $coins } Münzen
    } übrig.
gm-why-points = { $points ->
        [one] Bringt sofort 1 Punkt.
       *[other] Bringt sofort { $points } Punkte.
    }
gm-why-coins = { $coins ->
        [one] Bringt 1 Münze ein.
       *[other] Bringt { $coins } Münzen ein.
    }
gm-why-final-cards = Bringt { $points } Punkte mehr in der Schlusswertung.
gm-why-ahead = { $lead } Vorsprung bei { $area ->
        [barrels] den Fässern
        [cards] den Karten
       *[chieftains] Häuptlingen und Mützen
    } vor Wertung { $scoring }: Das ist { $points ->
        [one] 1 Punkt
       *[other] { $points } Punkte
    } wert.
gm-why-level = Zieht bei { $area ->
        [barrels] den Fässern
        [cards] den Karten
       *[chieftains] Häuptlingen und Mützen
    } vor Wertung { $scoring } gleich.
gm-why-behind = Verkürzt den Rückstand bei { $area ->
        [barrels] den Fässern
        [cards] den Karten
       *[chieftains] Häuptlingen und Mützen
    } vor Wertung { $scoring } auf { $gap }.
gm-why-again = Bringt gleich noch einen Zug.
gm-why-small = { $fewer ->
        [one] Hält das Gebiet um 1 Plättchen kleiner als das größte.
       *[other] Hält das Gebiet um { $fewer } Plättchen kleiner als das größte.
    }
gm-why-denies = Nimmt einem Gegner ein Plättchen weg, das ihm { $points } Punkte brächte.
gm-why-ness = Bringt von nun an in jedem Zug eine Aktivierung mehr.
gm-why-members = Vergrößert den Clan auf { $members } Mitglieder.
