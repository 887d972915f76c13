## Amounts

gm-cubes = { $count } { $count ->
    [one] { $resource ->
        [wood] bois
        [stone] pierre
        [sheep] mouton
        [cattle] bœuf
       *[grain] blé
    }
   *[other] { $resource ->
        [wood] bois
        [stone] pierres
        [sheep] moutons
        [cattle] bœufs
       *[grain] blés
    }
}
gm-choices = { $count ->
    [one] { $count } ressource au choix
   *[other] { $count } ressources au choix
}
gm-members = { $count ->
    [one] { $count } membre du clan
   *[other] { $count } membres du clan
}
gm-chieftains = { $count ->
    [one] { $count } chef de clan
   *[other] { $count } chefs de clan
}
gm-tams = { $count ->
    [one] { $count } béret
   *[other] { $count } bérets
}
gm-barrels = { $count ->
    [one] { $count } tonneau
   *[other] { $count } tonneaux
}
gm-coins = { $count ->
    [one] { $count } pièce
   *[other] { $count } pièces
}
gm-points = { $count ->
    [one] { $count } point
   *[other] { $count } points
}
gm-steps = { $count ->
    [one] { $count } point de déplacement
   *[other] { $count } points de déplacement
}
gm-cards = { $count ->
    [one] { $count } carte
   *[other] { $count } cartes
}
gm-tiles = { $count ->
    [one] { $count } tuile
   *[other] { $count } tuiles
}

## Cells, counted from the start village

gm-centre = centre
gm-east = { $n } est
gm-west = { $n } ouest
gm-north = { $n } nord
gm-south = { $n } sud
gm-both-ways = { $across }, { $down }

## Offers and previews

gm-bought = { $coins ->
    [one] { $coins } pièce
   *[other] { $coins } pièces
} (pour acheter { $cubes })
gm-sale = Vendre { $cubes } pour { $coins ->
    [one] { $coins } pièce
   *[other] { $coins } pièces
}
gm-trade = { $gain } contre { $payment }
gm-sale-then = { $sale }, puis obtenir { $result }
gm-preview = Active { $tiles } : { $gains }.
gm-preview-tiles = Active { $tiles }.
gm-preview-nothing = N’active rien.
gm-wait-none = Vous rejouez aussitôt.
gm-wait-die = Seul le dé avance avant votre prochain tour.
gm-wait-exactly = Vos adversaires jouent { $count ->
    [one] { $count } tour
   *[other] { $count } tours
} avant vous.
gm-wait-between = Vos adversaires jouent { $least } à { $most } tours avant vous.
gm-scores-at-once = Le décompte { $number } suit ce tour.
gm-scores-before-next = Le décompte { $number } aura lieu avant votre prochain tour.
gm-ends-at-once = La partie se termine après ce tour.
gm-ends-before-next = C’est votre dernier tour : la partie finira avant le suivant.
gm-may-score = Une tuile à fanion amène le décompte { $number } avant votre prochain tour.
gm-may-end = Avec une tuile à fanion, ce tour est votre dernier.

## Why a tile cannot be taken

gm-why-no-member = Il ne vous reste aucun membre du clan près duquel poser une tuile.
gm-why-no-river-end = Aucun membre du clan n’est près d’un bout libre de votre rivière.
gm-why-no-road-end = Aucun membre du clan n’est près d’un bout libre de votre route.
gm-why-no-cell = Aucun membre du clan n’est près d’une case libre, hormis les bouts de la rivière et de la route.
gm-why-river-blocked = Les deux bouts de votre rivière sont bloqués par d’autres tuiles.
gm-why-road-blocked = Les deux bouts de votre route sont bloqués par d’autres tuiles.
gm-why-no-person = Il faut un chef de clan, ou un autre membre du clan que celui qui est près du bout de la rivière.

## The log

gm-log-drew = Nouveau sur la piste : { $tile }.
gm-log-dropped = Tuile dépassée, retirée du jeu : { $tile }.
gm-log-rolled = Le dé fait { $pips } et retire une tuile : { $tile }.
gm-log-sold = { $name } vend { $cubes } pour { $coins ->
    [one] { $coins } pièce
   *[other] { $coins } pièces
}.
gm-log-took = { $name } pose une tuile : { $tile } ({ $cell }).
gm-log-took-paying = { $name } paie { $payment } et pose une tuile : { $tile } ({ $cell }).
gm-log-discarded = { $name } ne peut rien prendre et défausse une tuile : { $tile }.
gm-log-gained = { $tile } : { $name } reçoit { $gain }.
gm-log-traded = { $tile } : { $name } reçoit { $gain } contre { $payment }.
gm-log-ness = { $name } fait appel au Loch Ness.
gm-log-walked = { $name } déplace un membre du clan (arrivée : { $cell }).
gm-log-promoted = { $name } promeut un membre du clan chef de clan.
gm-log-scored = Décompte { $number } : { $shares }.
gm-log-reckoned = Totaux finaux : { $shares }.
gm-share = { $points ->
    [one] { $points } point pour { $name }
   *[other] { $points } points pour { $name }
}

## A turn in a few words

gm-turn-take = { $tile } ({ $cell })
gm-turn-discard = Défausser : { $tile }
gm-turn-gaining = { $deed }, pour gagner { $gains }
gm-turn-gains = Gagner { $gains }
gm-turn-rest = Finir le tour comme indiqué
gm-end-turn = Finir le tour
