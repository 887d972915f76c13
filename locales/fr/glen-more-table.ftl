## The chain

gm-chain = Piste, de l’arrière vers l’avant
gm-die = Dé
gm-tile-with-line = { $line ->
    [river] { $tile } avec rivière
    [road] { $tile } avec route
    [both] { $tile } avec rivière et route
   *[plain] { $tile }
}
gm-cost = Coûte { $cost }.
gm-cost-free = Gratuit.
gm-cost-two-different = deux ressources différentes
gm-cost-person = un membre du clan ou un chef de clan
gm-sentence = { $words }.
gm-is-new = Nouveau depuis votre dernier tour.

## The territory

gm-territory-of = Territoire : { $name }
gm-tile-at = { $tile } ({ $cell }).
gm-holds = Porte { $things }.
gm-open-cell = Poser ici ({ $cell }). { $preview }
gm-is-usable = Activation possible.
gm-is-usable-by-ness = Activation possible grâce au Loch Ness.
gm-is-used = Tuile déjà activée à ce tour.
gm-is-target = Déplacer le membre du clan ici.
gm-card-of = Carte : { $name }
gm-cards-of = Cartes et biens : { $name }
gm-no-cards = Aucun lieu spécial pour l’instant. Châteaux, lochs et abbaye apportent chacun une carte.
gm-zoom-in = Agrandir
gm-zoom-out = Réduire
gm-zoom-fit = Voir tout le territoire

## The players and the market

gm-players = Joueurs
gm-strip = { $name } : { $goods }. Voir le territoire.
gm-points-hidden = points cachés
gm-projected = { $count } si la partie finissait maintenant
gm-projected-short = final
gm-market = Marché
gm-market-how = Vendez à tout moment de votre tour. Ce qui vous manque pour un paiement s’achète au moment de payer. Un achat fait monter le prix, une vente le fait baisser.
gm-costs = Achat
gm-pays = Vente
gm-sell = Vendre
gm-stall = { $resource } : { $sell }, { $buy }
gm-stall-help = { $prices }. Ce qui vous manque pour une tuile ou un échange s’achète au moment de payer.
gm-buy-for = achat à { $coins }
gm-sell-for = vente à { $coins }
gm-not-on-sale = rien à acheter
gm-no-buyer = pas d’acheteur

## The turn

gm-turn = Ce tour
gm-named = { $name } : { $text }
gm-choose-tile = Choisissez une tuile sur la piste
gm-choose-tile-how = C’est toujours au dernier de jouer : plus vous sautez loin, plus vous attendez.
gm-news = Vos adversaires ont posé ces tuiles depuis votre dernier tour.
gm-choose-sale = Vendez pour payer une tuile
gm-choose-sale-how = Choisissez une tuile à pastille dorée pour voir la vente qui la paie.
gm-choose-discard = Choisissez une tuile à défausser
gm-choose-discard-how = Aucune tuile ne peut être payée et posée, même après une vente.
gm-discard = Défausser cette tuile
gm-choose-cell = Choisissez une case dorée : chacune montre son gain.
gm-you-pay = Vous payez { $payment }.
gm-choose-gain = { $count ->
    [one] { $tile } : choisissez une ressource
   *[other] { $tile } : choisissez { $count } ressources
}
gm-activate = Activez vos tuiles
gm-move-people = Déplacez votre clan ou finissez le tour
gm-all-done = Vous pouvez finir le tour
gm-steps-how = { $count ->
    [one] { $count } point
   *[other] { $count } points
} de déplacement : choisissez un membre du clan à déplacer ou à promouvoir.
gm-step-after-discard = Vous pouvez déplacer un membre du clan d’un pas.
gm-ness-how = Loch Ness : vous pouvez activer une tuile de plus, n’importe où.
gm-uses-ness = Cela utilise le Loch Ness pour ce tour.
gm-choose-target = Choisissez une tuile marquée pour y déplacer un membre du clan.
gm-sell-one = Vendre 1 { $resource } pour { $coins }
gm-promote = Promouvoir chef de clan
gm-last-member = Promouvoir votre dernier membre du clan ?
gm-last-member-warning = Ce coup promeut votre dernier membre du clan. { gm-last-member-why }
gm-last-member-why = Une nouvelle tuile doit être voisine d’un membre du clan. Sans lui, vous ne poserez plus aucune tuile de la partie : cela ne paie qu’à votre dernier tour.
gm-unused = Il reste { $things }
gm-unused-short = Il reste à jouer
gm-deselect = Désélectionner
gm-back-home = Revenir à votre territoire
gm-playing = { $name } joue
gm-chain-moves = La piste avance

## Payments

gm-change-payment = Payer autrement…
gm-payment-lost = Le paiement choisi n’est plus possible.
gm-payment = Choisissez votre paiement
gm-pay-so = Payer ainsi
gm-part-none = Rien
gm-from-tile = { $what } : { $tile } ({ $cell })
gm-from-market = { $what } : achat à { $coins }
gm-too-many-cubes = Cela fait trop de ressources.

## Scorings

gm-until-scoring = { $count ->
    [one] { $count } tuile
   *[other] { $count } tuiles
} avant le décompte { $number }
gm-to-scoring = avant décompte { $number }
gm-to-end = avant la fin
gm-past-scorings = Décomptes passés
gm-if-scored-now = Si l’on comptait maintenant
gm-if-ended-now = Si la partie finissait maintenant
gm-to-come = Tuiles à venir
gm-to-come-how = Elles sont piochées au hasard, pile après pile. Choisissez-en une pour lire son effet.
gm-stack = Pile { $number } : { $count ->
    [one] { $count } tuile
   *[other] { $count } tuiles
}
gm-scoring = Décompte { $number }
gm-scoring-how = Une avance de 1, 2, 3, 4, ou 5 et plus sur le joueur qui en a le moins rapporte 1, 2, 3, 5 ou 8 points.
gm-area-barrels = Tonneaux de whisky
gm-area-chieftains = Chefs de clan et bérets
gm-area-cards = Cartes
gm-bar = { $name } en a { $count }, soit { $points ->
    [one] { $points } point
   *[other] { $points } points
}.
gm-go-on = Continuer
gm-reckoning = Décompte final
gm-line-activations = Échanges et tavernes
gm-line-so-far = Points acquis
gm-line-coins = Pièces
gm-line-size = Taille du territoire
gm-line-total = Total
gm-size-how = Chaque tuile de plus que le plus petit territoire coûte 3 points.
gm-chart = Points au fil de la partie
gm-wins = { $name } gagne avec { $points ->
    [one] { $points } point
   *[other] { $points } points
}
gm-wins-on-cubes = Égalité à { $points } : { $name } l’emporte aux ressources
gm-share-win = Égalité à { $points } : { $names } se partagent la victoire
