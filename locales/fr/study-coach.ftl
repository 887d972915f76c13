coach-card = { $chance }. { $title }. { $reason }
coach-grade = { $grade ->
        [best] Meilleur coup
        [inaccuracy] Imprécision
        [mistake] Erreur
        [blunder] Gaffe
       *[good] Bon coup
    }
coach-turn = Tour { $number }
coach-decimal = { $whole },{ $tenth }
coach-both = { $first } { $second }
coach-list = { $items }
coach-number = { $value }
coach-percent = { $percent } %
coach-yes = oui
coach-no = non
coach-nothing = rien
coach-this-turn = Celui-ci
coach-other-turn = { $other ->
        [next] Le deuxième
        [played] Joué
        [answer] Le vôtre
       *[best] Le meilleur
    }
coach-against = Par rapport { $other ->
        [next] au deuxième choix
        [played] au coup joué
        [answer] à votre réponse
       *[best] au meilleur coup
    }
coach-compared = { $against } – { $list }.
coach-compared-later = { $against }, { $when } – { $list }.
coach-difference = { $what } : { $one }, et non { $other }
coach-fact = { $what } : { $one }
coach-next-item = { $first }. { $second }
coach-as-good = À peu près aussi bon que { $other ->
        [next] le deuxième choix
        [played] le coup joué
        [answer] votre réponse
       *[best] le meilleur coup
    }.
coach-then-takes = { $name } prendra sans doute ensuite { $prize }.
coach-else-takes = Sinon, { $name } prendra sans doute { $prize }.
coach-wins-more = Ce coup gagne plus souvent.
coach-wins-less = Ce coup gagne moins souvent.
coach-gains = Environ { $points } { $points ->
        [one] point
       *[other] points
    } de mieux à la fin que { $other ->
        [next] le deuxième choix
        [played] le coup joué
        [answer] votre réponse
       *[best] le coup conseillé
    }.
coach-costs = Environ { $points } { $points ->
        [one] point
       *[other] points
    } de moins à la fin.

coach-led-throughout = { $name } a eu les meilleures chances du début à la fin.
coach-led-from = { $turn } : dès lors, { $name } a gardé les meilleures chances.
coach-won-at-last = { $name } ne l’a emporté qu’à la toute fin.
coach-costliest = { $turn } : la plus grosse perte pour { $name }, dont les chances passent de { $before } % à { $after } %.
coach-lucky = La chance a souri à { $name } : en tout, { $gain } points de pourcentage.

coach-task = { $proof ->
        [proven] C’est le dernier tour. Trouvez comment gagner.
        [on-average] Trouvez le meilleur coup d’après ce que vous savez.
       *[searched] Trouvez le meilleur tour.
    }
coach-proof = { $proof ->
        [retired] Non classé : une recherche plus longue n’y trouve plus de réponse nettement meilleure.
        [proven] Prouvé : la solution gagne, quel que soit le tirage.
        [on-average] Nettement meilleur en moyenne, sur tout ce qui peut vous être caché.
       *[searched] Nettement meilleur après une longue recherche.
    }
coach-theme = { $theme ->
        [last-turn] Dernier tour
        [whisky] Whisky
        [chieftains] Chefs de clan
        [special-place] Lieu spécial
        [trade] Commerce
        [tempo] Petit pas
        [long-jump] Grand saut
        [bidding] Enchères
        [epoch-card] Carte Époque
        [food] Nourriture
        [wood] Bois
        [statues] Statues
        [upkeep] Entretien
       *[building] Développement
    }

coach-experiment = { $advice } Un joueur artificiel qui { $habit } a gagné { $wins } % de { $games } duels contre son égal, avec en moyenne { $behind } { $behind ->
        [one] point
       *[other] points
    } de retard.
coach-habit = { $reviewed ->
        [one] Dans la partie que vous avez analysée
       *[other] Dans { $games } de vos { $reviewed } parties analysées
    }, { $errors } erreurs allaient contre ce conseil, que le meilleur coup suivait. Chacune a coûté en moyenne { $cost } points de probabilité de gagner.

coach-short-head-start = { $winner } a commencé avec { $points ->
    [one] { $points } point
   *[other] { $points } points
} d’avance sur { $loser }.
