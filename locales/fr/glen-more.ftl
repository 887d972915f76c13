gm-resource = { $resource ->
    [wood] bois
    [stone] pierre
    [sheep] mouton
    [cattle] bœuf
   *[grain] blé
}

## A move that cannot be read

gm-read-verb = « { $word } » n’est pas un coup de Glen More. Les coups sont draw, roll, sell, take, discard, gain, use, move, promote et end.
gm-read-form = « { $verb } » s’écrit ainsi : { $example }
gm-read-cell = « { $word } » n’est pas une case. Une case s’écrit comme 1,-2.
gm-read-tile = { $count ->
    [0] Aucune tuile ne s’appelle « { $word } ».
    [one] Aucune tuile ne s’appelle « { $word } ». L’identifiant le plus proche est { $near }.
   *[other] Aucune tuile ne s’appelle « { $word } ». Les identifiants les plus proches sont { $near }.
}
gm-read-resource = « { $word } » n’est pas une ressource. Les ressources sont wood, stone, sheep, cattle et grain.
gm-read-item = « { $word } » n’est pas un moyen de paiement. Écrivez par exemple wood@0,1, wood@market, barrel, member@0,0 ou chieftain.
gm-read-payment = Aucun paiement ne compte plus de { $limit } éléments.

## A move that is not legal

gm-no-game-over = La partie est terminée.
gm-no-draw-is-next = Il faut d’abord piocher une tuile.
gm-no-roll-is-next = Il faut d’abord lancer le dé.
gm-no-seat-is-next = C’est le tour du joueur { $seat }, pas le moment de piocher ni de lancer le dé.
gm-no-gain-is-owed = Il faut d’abord choisir la ressource du loch.
gm-no-gain-owed = Il n’y a pas de ressource à choisir pour l’instant.
gm-no-take-first = Il faut d’abord prendre une tuile.
gm-no-already-taken = La tuile de ce tour est déjà choisie.
gm-no-only-a-step = Après une défausse, rien n’est activé et personne n’est promu.
gm-no-not-in-stack = Cette tuile n’est pas parmi celles qui restent dans la pile { $stack }.
gm-no-such-face = Le dé ne montre que 1, 2 ou 3.
gm-no-not-on-chain = Cette tuile n’est pas sur la piste.
gm-no-must-take = On ne défausse une tuile que si aucune ne peut être prise, même après une vente.
gm-no-cell-taken = Il y a déjà une tuile en { $cell }.
gm-no-detached = Une nouvelle tuile doit toucher l’une des vôtres par un côté.
gm-no-off-river = Une tuile avec rivière doit prolonger la rivière.
gm-no-off-road = Une tuile avec route doit prolonger la route.
gm-no-river-meets-plain = La rivière y buterait sur un côté sans rivière.
gm-no-road-meets-plain = La route y buterait sur un côté sans route.
gm-no-member-near = Aucun membre du clan ne se trouve à côté de cette case.
gm-no-nothing-to-pay = Il n’y a rien à payer pour cela.
gm-no-costs-barrel = Cette tuile coûte un tonneau.
gm-no-costs-person = Cette tuile coûte un membre du clan ou un chef de clan.
gm-no-costs-cubes = Il faut payer : { $cubes }.
gm-no-costs-one-or-two = Il faut payer une ou deux fois cette ressource : { $resource }.
gm-no-costs-any = Cela coûte { $count } ressources au choix.
gm-no-costs-different = Cela coûte { $count } ressources différentes.
gm-no-costs-up-to = Cela coûte de 1 à { $count } ressources différentes.
gm-no-barrel = Il faut un tonneau : vous n’en avez pas.
gm-no-chieftain = Vous n’avez pas de chef de clan.
gm-no-cube = La tuile en { $cell } ne porte pas assez de { $resource }.
gm-no-own-cubes-first = Dépensez votre stock de { $resource } avant d’en acheter.
gm-no-sold-out = Le marché n’a plus de { $resource }, et il vous en faut.
gm-no-coins = Acheter ce qui vous manque coûte { $price ->
    [one] { $price } pièce
   *[other] { $price } pièces
} : vous en avez { $coins }.
gm-no-demand = Le marché n’achète pas de { $resource } pour l’instant.
gm-no-tile = Vous n’avez pas de tuile en { $cell }.
gm-no-loch = Un loch ne peut pas être activé.
gm-no-already-used = Cette tuile a déjà été activée à ce tour.
gm-no-out-of-reach = Cette tuile n’est pas voisine de la nouvelle.
gm-no-full = Cette tuile est pleine : vendez ou dépensez d’abord l’une de ses trois ressources.
gm-no-resource-not-named = Il faut nommer la ressource que doit donner l’abbaye d’Iona.
gm-no-choice = Seule l’abbaye d’Iona donne une ressource au choix. Une ressource payée s’écrit comme grain@1,0 ou grain@market.
gm-no-step = Vous n’avez plus de point de déplacement.
gm-no-member = Aucun membre du clan ne se trouve en { $cell }.
gm-no-not-neighbours = Un membre du clan ne se déplace que vers l’une des huit tuiles voisines.
