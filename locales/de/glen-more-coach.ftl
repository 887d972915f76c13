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

gm-coach-twin = { $turn } { $place ->
        [1] (hinteres)
       *[other] (Nr. { $place })
    }
gm-coach-points = Punkte sofort
gm-coach-coins = Münzen
gm-coach-final-cards = Punkte aus Karten am Ende
gm-coach-area = { $area ->
        [barrels] Fässer
        [cards] Karten
       *[chieftains] Häuptlinge und Mützen
    }
gm-coach-scoring = { $count } (bringt { $points })
gm-coach-area-rival = Punkte eines Gegners für { $area ->
        [barrels] Fässer
        [cards] Karten
       *[chieftains] Häuptlinge
    }
gm-coach-leaves = Bleibt einem Gegner
gm-coach-tile-worth = { $tile } (Wert { $points })
gm-coach-one-more-turn = Noch ein Zug vor dem Ende
gm-coach-again = Gleich noch ein Zug
gm-coach-jump = Felder gesprungen
gm-coach-cubes = Rohstoffe
gm-coach-other-cubes = Andere Rohstoffe
gm-coach-members = Clanmitglieder
gm-coach-line = { $line ->
        [river] Der Fluss
       *[road] Die Straße
    } kann im nächsten Zug wachsen
gm-coach-best-site = Meiste Nachbarn fürs nächste Plättchen
gm-coach-member-at = Ein Clanmitglied steht auf
gm-coach-brings = Das Plättchen bringt später
gm-coach-step = einen Schritt eines Clanmitglieds
gm-coach-ness = eine Aktivierung mehr in jedem Zug
gm-coach-source = eine Quelle für { $resource ->
        [wood] Holz
        [stone] Stein
        [sheep] Schafe
        [cattle] Rinder
        [grain] Getreide
       *[any] beliebige Rohstoffe
    }
gm-coach-income = { $points } Gratispunkte je Aktivierung
gm-coach-outlet = einen Handel für bis zu { $points } Punkte
gm-coach-still = einen Weg von Getreide zu Whisky
gm-coach-ending = Endet mit { $one } statt mit { $other }.
gm-coach-ending-alone = Endet mit { $one }.
gm-coach-wins-by = einem Sieg um { $points } { $points ->
        [one] Punkt
       *[other] Punkte
    }
gm-coach-loses-by = einer Niederlage um { $points } { $points ->
        [one] Punkt
       *[other] Punkte
    }
gm-coach-wins-tie = einem Sieg nach Rohstoffen
gm-coach-shares-win = einem geteilten Sieg
gm-coach-loses-tie = einer Niederlage nach Rohstoffen

gm-coach-short-area = In den Wertungen holte { $winner } mit { $area ->
        [barrels] Whisky
        [cards] Karten
       *[chieftains] Häuptlingen und Mützen
    } { $points } { $points ->
        [one] Punkt
       *[other] Punkte
    } mehr als { $loser }.
gm-coach-short-trade = Mit Handel und Tavernen holte { $winner } { $points } { $points ->
        [one] Punkt
       *[other] Punkte
    } mehr als { $loser }.
gm-coach-short-size = { $loser } hatte { $tiles } Plättchen mehr als { $winner }, und das kostete { $points } Punkte.
gm-coach-short-cards = In der Schlusswertung holte { $winner } mit besonderen Orten { $points } { $points ->
        [one] Punkt
       *[other] Punkte
    } mehr als { $loser }.
gm-coach-short-coins = { $winner } hatte am Ende { $points } { $points ->
        [one] Münze
       *[other] Münzen
    } mehr als { $loser }.

gm-guide-long-jumps-title = Weite Sprünge kosten Züge
gm-guide-long-jumps = Jedes übersprungene Plättchen ist ein Zug, den du hättest haben können, und jeder Zug aktiviert dein Land. Spring nur für einen Hauptgewinn weit.
gm-guide-long-jumps-habit = immer sieben oder mehr Felder sprang
gm-guide-nearest-tile-title = Nimm nicht immer das nächste Plättchen
gm-guide-nearest-tile = Jedes Plättchen mehr als im kleinsten Gebiet kostet am Ende 3 Punkte, und die besten bekommt, wer nach ihnen greift.
gm-guide-nearest-tile-habit = immer das nächste Plättchen nahm
gm-guide-no-trade-title = Mach Rohstoffe zu Punkten
gm-guide-no-trade = Rohstoffe allein bringen nichts. Leg Jahrmarkt, Metzgerei oder Krämerladen dorthin, wo deine nächsten Plättchen sie immer wieder aktivieren.
gm-guide-no-trade-habit = die braunen Plättchen mied
gm-guide-no-whisky-title = Überlass den Whisky nicht den anderen
gm-guide-no-whisky = Fässer zählen in allen drei Wertungen, und fünf Vorsprung bringen jedes Mal 8 Punkte. Schon eine Brennerei hält den Vorsprung der Gegner klein.
gm-guide-no-whisky-habit = jedes Plättchen mied, das ein Fass bringt
gm-guide-no-chieftains-title = Befördere, wen du entbehren kannst
gm-guide-no-chieftains = Zum Bauen genügen ein oder zwei Clanmitglieder. Die anderen punkten als Häuptlinge, in jeder Wertung, die noch kommt.
gm-guide-no-chieftains-habit = nie einen Häuptling ernannte
gm-guide-places-title = Die Orte, die gewinnen
gm-guide-places = Jeder besondere Ort bringt eine Karte für die Wertungen, doch manche gehören öfter dem Sieger. In { $games } Duellen gleich starker Computerspieler waren die Besitzer dieser Orte am erfolgreichsten: { $places }.
gm-guide-place = { $tile } ({ $wins } % Siege)
