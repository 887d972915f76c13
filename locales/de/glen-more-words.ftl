## Amounts

gm-cubes = { $count } { $count ->
    [one] { $resource ->
        [wood] Holz
        [stone] Stein
        [sheep] Schaf
        [cattle] Rind
       *[grain] Getreide
    }
   *[other] { $resource ->
        [wood] Holz
        [stone] Steine
        [sheep] Schafe
        [cattle] Rinder
       *[grain] Getreide
    }
}
gm-choices = { $count ->
    [one] { $count } Rohstoff nach Wahl
   *[other] { $count } Rohstoffe nach Wahl
}
gm-members = { $count ->
    [one] { $count } Clanmitglied
   *[other] { $count } Clanmitglieder
}
gm-chieftains = { $count ->
    [one] { $count } Häuptling
   *[other] { $count } Häuptlinge
}
gm-tams = { $count ->
    [one] { $count } Mütze
   *[other] { $count } Mützen
}
gm-barrels = { $count ->
    [one] { $count } Fass
   *[other] { $count } Fässer
}
gm-coins = { $count ->
    [one] { $count } Münze
   *[other] { $count } Münzen
}
gm-points = { $count ->
    [one] { $count } Punkt
   *[other] { $count } Punkte
}
gm-steps = { $count ->
    [one] { $count } Bewegungspunkt
   *[other] { $count } Bewegungspunkte
}
gm-cards = { $count ->
    [one] { $count } Karte
   *[other] { $count } Karten
}
gm-tiles = { $count } Plättchen

## Cells, counted from the start village

gm-centre = Mitte
gm-east = { $n } Ost
gm-west = { $n } West
gm-north = { $n } Nord
gm-south = { $n } Süd
gm-both-ways = { $across }, { $down }

## Offers and previews

gm-bought = { $coins ->
    [one] { $coins } Münze
   *[other] { $coins } Münzen
} (Zukauf: { $cubes })
gm-sale = { $cubes } für { $coins ->
    [one] { $coins } Münze
   *[other] { $coins } Münzen
} verkaufen
gm-trade = { $gain } für { $payment }
gm-sale-then = { $sale }, dann { $result }
gm-preview = Aktiviert { $tiles }: { $gains }.
gm-preview-tiles = Aktiviert { $tiles }.
gm-preview-nothing = Aktiviert nichts.
gm-wait-none = Du bist sofort wieder am Zug.
gm-wait-die = Vor deinem nächsten Zug zieht nur der Würfel.
gm-wait-exactly = Die anderen haben { $count ->
    [one] { $count } Zug
   *[other] { $count } Züge
} vor deinem nächsten.
gm-wait-between = Die anderen haben { $least } bis { $most } Züge vor deinem nächsten.
gm-scores-at-once = Auf diesen Zug folgt Wertung { $number }.
gm-scores-before-next = Wertung { $number } kommt vor deinem nächsten Zug.
gm-ends-at-once = Nach diesem Zug endet die Partie.
gm-ends-before-next = Das ist dein letzter Zug: Die Partie endet vor deinem nächsten.
gm-may-score = Mit einem beflaggten Plättchen kommt Wertung { $number } vor deinem nächsten Zug.
gm-may-end = Mit einem beflaggten Plättchen ist dies dein letzter Zug.

## Why a tile cannot be taken

gm-why-no-member = Du hast kein Clanmitglied mehr, neben das du ein Plättchen legen könntest.
gm-why-no-river-end = Kein Clanmitglied steht neben einem offenen Ende deines Flusses.
gm-why-no-road-end = Kein Clanmitglied steht neben einem offenen Ende deiner Straße.
gm-why-no-cell = Kein Clanmitglied steht neben einem freien Bauplatz, außer an den Enden von Fluss und Straße.
gm-why-river-blocked = Beide Enden deines Flusses sind von anderen Plättchen versperrt.
gm-why-road-blocked = Beide Enden deiner Straße sind von anderen Plättchen versperrt.
gm-why-no-person = Kostet einen Häuptling oder ein Clanmitglied außer dem am Flussende.

## The log

gm-log-drew = Neu in der Kette: { $tile }.
gm-log-dropped = Überholt und aus dem Spiel: { $tile }.
gm-log-rolled = Der Würfel zeigt { $pips } und entfernt: { $tile }.
gm-log-sold = { $name } verkauft { $cubes } für { $coins ->
    [one] { $coins } Münze
   *[other] { $coins } Münzen
}.
gm-log-took = { $name } legt an: { $tile } ({ $cell }).
gm-log-took-paying = { $name } zahlt { $payment } und legt an: { $tile } ({ $cell }).
gm-log-discarded = { $name } kann nichts nehmen und wirft ab: { $tile }.
gm-log-gained = { $tile }: { $gain } für { $name }.
gm-log-traded = { $tile }: { $gain } für { $name }, gegen { $payment }.
gm-log-ness = { $name } nutzt Loch Ness.
gm-log-walked = { $name } bewegt ein Clanmitglied (Ziel: { $cell }).
gm-log-promoted = { $name } befördert ein Clanmitglied zum Häuptling.
gm-log-scored = Wertung { $number }: { $shares }.
gm-log-reckoned = Endstand: { $shares }.
gm-share = { $points ->
    [one] { $points } Punkt für { $name }
   *[other] { $points } Punkte für { $name }
}

## A turn in a few words

gm-turn-take = { $tile } ({ $cell })
gm-turn-discard = { $tile } abwerfen
gm-turn-gaining = { $deed }; Ertrag: { $gains }
gm-turn-gains = Ertrag: { $gains }
gm-turn-rest = Den Zug wie markiert zu Ende spielen
gm-end-turn = Zug beenden
