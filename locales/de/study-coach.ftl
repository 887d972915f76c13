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
coach-number = { $value }
coach-percent = { $percent } %
coach-yes = ja
coach-no = nein
coach-nothing = nichts
coach-this-turn = Dieser
coach-other-turn = { $other ->
        [next] Zweitbester
        [played] Gespielt
        [answer] Deiner
       *[best] Bester
    }
coach-against = Verglichen mit { $other ->
        [next] dem zweitbesten Zug
        [played] dem gespielten Zug
        [answer] deiner Antwort
       *[best] dem besten Zug
    }
coach-compared = { $against } – { $list }.
coach-compared-later = { $against }, { $when } – { $list }.
coach-difference = { $what }: { $one } statt { $other }
coach-fact = { $what }: { $one }
coach-next-item = { $first }. { $second }
coach-as-good = Etwa so gut wie { $other ->
        [next] der zweitbeste Zug
        [played] der gespielte Zug
        [answer] deine Antwort
       *[best] der beste Zug
    }.
coach-then-takes = { $name } nimmt dann wohl { $prize }.
coach-else-takes = Sonst nimmt { $name } wohl { $prize }.
coach-wins-more = Das gewinnt öfter.
coach-wins-less = Das gewinnt seltener.
coach-gains = Am Ende etwa { $points } { $points ->
        [one] Punkt
       *[other] Punkte
    } besser als { $other ->
        [next] der zweitbeste Zug
        [played] der gespielte Zug
        [answer] deine Antwort
       *[best] der vorgeschlagene Zug
    }.
coach-costs = Am Ende etwa { $points } { $points ->
        [one] Punkt
       *[other] Punkte
    } schlechter.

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
        [retired] Ohne Wertung: Eine längere Suche findet hier keine klar beste Antwort mehr.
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
coach-habit = { $reviewed ->
        [one] In deiner ausgewerteten Partie
       *[other] In { $games } von { $reviewed } ausgewerteten Partien
    } gingen { $errors } Fehler gegen diesen Rat, dem der bessere Zug folgte. Jeder kostete im Mittel { $cost } Prozentpunkte der Siegchance.

coach-short-head-start = { $winner } begann { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
} vor { $loser }.
