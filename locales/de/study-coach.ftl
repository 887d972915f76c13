coach-card = { $chance }. { $title }. { $reason }
coach-grade = { $grade ->
        [best] Bester Zug
        [inaccuracy] Ungenauigkeit
        [mistake] Fehler
        [blunder] Patzer
       *[good] Guter Zug
    }
coach-turn = Zug { $number }
coach-decimal = { $whole },{ $tenth }
coach-both = { $first } { $second }
coach-list = { $items }
coach-but = { $main }, aber { $contrary }
coach-against = Verglichen mit { $other ->
        [next] dem zweitbesten Zug
        [played] dem gespielten Zug
        [answer] deiner Antwort
        [obvious] dem naheliegenden Zug
        [other] einem anderen Versuch
       *[best] dem besten Zug
    }
coach-compared = { $against }: { $list }.
coach-compared-later = { $against }, { $when }: { $list }.
coach-compared-alike = { $against } ändert sich vorerst wenig.
coach-gains = Am Ende etwa { $points } { $points ->
        [one] Punkt
       *[other] Punkte
    } besser.
coach-costs = Am Ende etwa { $points } { $points ->
        [one] Punkt
       *[other] Punkte
    } schlechter.
coach-there-is-better = Es gibt etwas Besseres.

coach-led-throughout = { $name } hatte von Anfang bis Ende die besten Chancen.
coach-led-from = { $turn }: Von hier an behielt { $name } die besten Chancen.
coach-won-at-last = { $name } setzte sich erst ganz am Schluss durch.
coach-costliest = { $turn } kostete { $name } am meisten: Die Siegchance fiel von { $before } % auf { $after } %.
coach-lucky = Das Glück war mit { $name }: insgesamt { $gain } Prozentpunkte Siegchance.

coach-task = { $proof ->
        [proven] Dies ist der letzte Zug. Finde den Weg zum Sieg.
        [on-average] Finde den Zug, der nach deinem Wissen der beste ist.
       *[searched] Finde den besten Zug.
    }
coach-proof = { $proof ->
        [proven] Bewiesen: Die Lösung gewinnt, egal was gezogen wird.
        [on-average] Im Mittel klar am besten, über alles, was dir verborgen sein kann.
       *[searched] Nach langer Suche klar am besten.
    }
coach-theme = { $theme ->
        [last-turn] Letzter Zug
        [whisky] Whisky
        [chieftains] Häuptlinge
        [special-place] Besonderer Ort
        [trade] Handel
        [tempo] Kleiner Schritt
        [long-jump] Weiter Sprung
        [bidding] Gebote
        [epoch-card] Epochenkarte
        [food] Nahrung
        [wood] Holz
        [statues] Statuen
        [upkeep] Rundenende
       *[building] Aufbau
    }

coach-experiment = { $advice } Ein Computerspieler, der { $habit }, gewann { $wins } % von { $games } Duellen gegen seinesgleichen und lag im Mittel { $behind } { $behind ->
        [one] Punkt
       *[other] Punkte
    } zurück.
