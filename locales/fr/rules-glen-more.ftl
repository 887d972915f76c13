rules-gm-aim = Le jeu en bref
rules-gm-aim-summary = Vous menez un clan des Highlands. À chaque tour, vous prenez une tuile, l’ajoutez à votre territoire, puis l’activez avec ses voisines. Les points viennent des échanges de ressources et de trois décomptes ; à la fin, un territoire trop étendu en coûte.
rules-gm-aim-start = Chacun commence avec { $coins } pièces et un village où se tient un membre du clan.
rules-gm-aim-resources = Bois, pierre, mouton, bœuf et blé sont des ressources, posées sur vos tuiles. Tonneaux, pièces et personnages n’en sont pas. Rien ne s’épuise jamais.
rules-gm-chain = La piste : à qui le tour
rules-gm-chain-order = Le pion le plus en arrière avance, sur n’importe quelle tuile. Un petit saut peut vous faire rejouer aussitôt ; un grand bond vous vaut la meilleure tuile, et plusieurs tours à vos adversaires.
rules-gm-chain-refill = Après un tour, les tuiles derrière le dernier pion quittent le jeu, et l’on en pioche jusqu’à ce que la piste ait de nouveau { $length } cases. Elles viennent des piles 0 à 3, dans l’ordre, qui comptent { $stacks } tuiles.
rules-gm-chain-die = À deux ou trois, un dé sert de pion supplémentaire. Quand il est dernier, il est lancé, avance d’autant de tuiles et retire celle où il s’arrête. Ses faces sont { $faces }. Il ne possède rien et ne compte dans aucun décompte.
rules-gm-take = Prendre, payer et poser une tuile
rules-gm-take-pay = Choisissez une tuile que vous pouvez payer et poser. Payez d’abord, avec des ressources de n’importe lesquelles de vos tuiles ; ce qui manque s’achète au marché.
rules-gm-take-place = La tuile doit toucher l’une des vôtres par un côté, et un membre du clan doit se tenir sur l’une des huit cases qui l’entourent.
rules-gm-take-lines = Vous avez une seule rivière, du nord au sud, et une seule route, d’ouest en est. Une tuile à rivière ou à route doit la prolonger, et aucune autre ne peut la barrer. On ne tourne jamais les tuiles.
rules-gm-take-gain = Certaines tuiles rapportent quelque chose une seule fois, à la pose : un membre du clan, un tonneau, une carte.
rules-gm-take-discard = Si, et seulement si, vous ne pouvez prendre aucune tuile, même en vendant tout ce qui peut l’être, vous avancez sur une tuile et la défaussez sans payer. Vous pouvez alors déplacer un membre du clan d’un pas. Rien n’est activé, et personne n’est promu.
rules-gm-activate = Activer
rules-gm-activate-reach = Vous pouvez activer la nouvelle tuile et les huit qui l’entourent, une fois chacune, dans l’ordre de votre choix. Rien n’est obligatoire.
rules-gm-activate-full = Une tuile porte au plus { $limit } ressources. Pleine, elle ne produit plus tant qu’aucune n’est vendue ou dépensée.
rules-gm-people = Membres et chefs de clan
rules-gm-people-steps = Chaque village ou château activé donne un point de déplacement. Un point déplace un membre du clan sur une tuile voisine, même en diagonale. Les points inutilisés sont perdus à la fin du tour.
rules-gm-people-chieftains = Un point peut aussi promouvoir un membre du clan : il quitte le territoire pour de bon, et compte comme chef de clan à chaque décompte.
rules-gm-people-last = Vous pouvez promouvoir votre dernier membre du clan, mais vous ne poserez alors plus jamais de tuile.
rules-gm-market = Le marché
rules-gm-market-rows = Chaque ressource a sa rangée de cases, valant de 1 à { $top } pièces. À deux ou trois, la première case de chaque rangée est remplie au départ ; à plus, toutes sont vides.
rules-gm-market-sell = Vendez à tout moment de votre tour, autant que vous voulez : vous prenez les pièces de la case remplie la plus chère. Une rangée vide n’achète rien.
rules-gm-market-buy = N’achetez que ce qui manque à un paiement, pour le dépenser aussitôt : vos pièces remplissent la case vide la moins chère. Une rangée pleine ne vend rien.
rules-gm-scoring = Les trois décomptes
rules-gm-scoring-when = Un décompte a lieu dès que la dernière tuile de la pile 1, 2 ou 3 est piochée.
rules-gm-scoring-areas = On compare trois choses : les tonneaux ; les chefs de clan plus les bérets ; les cartes. Pour chacune, vous marquez selon votre avance sur celui qui en a le moins. Rien n’est dépensé.
rules-gm-end = La fin
rules-gm-end-reckoning = Le troisième décompte met aussitôt fin à la partie. Ajoutez les points du château de Duart, de l’abbaye d’Iona et du Loch Morar, et 1 point par pièce. Perdez ensuite { $penalty } points par tuile de plus que le plus petit territoire.
rules-gm-end-winner = Le plus de points l’emporte. À égalité, le plus de ressources gagne ; sinon, la victoire est partagée.
rules-gm-tiles = Toutes les tuiles ordinaires
rules-gm-places = Les lieux spéciaux et leurs cartes
rules-gm-places-cards = Chaque lieu spécial vient avec une carte, que vous gardez et qui compte à chaque décompte. Les ressources qu’un loch vous laisse choisir se choisissent avant toute autre chose.
rules-gm-places-lochs = Les ressources du Loch Lochy sont posées sur le loch. Le Loch Ness agit dès le tour où il est posé.

## Figures

rules-gm-piece = { $piece ->
    [barrel] tonneau
    [coin] pièce
    [point] point
    [member] membre du clan
    [chieftain] chef de clan
    [tam] béret
    [step] point de déplacement
    [card] carte
   *[any-resource] ressource au choix
}
rules-gm-figure-chain = Rouge est dernier. Après le pré ou le village, Rouge rejoue. Après la forêt, ces deux tuiles quittent le jeu et Bleu joue.
rules-gm-figure-cost = En haut à gauche : son coût.
rules-gm-figure-frame = En haut à droite : le signe de sa couleur.
rules-gm-figure-activation = En bas au centre : l’effet de chaque activation.
rules-gm-figure-gain = En bas à droite : ce que vous recevez une fois.
rules-gm-figure-reach = La nouvelle carrière, en haut à droite, s’active avec la forêt, le village et le champ. Les tuiles pâles sont trop loin.
rules-gm-lead = Avance
rules-gm-points = Points
rules-gm-copy = { $line ->
    [plain] Sans rivière ni route
    [river] Avec rivière
   *[road] Avec route
}, { $cost }
rules-gm-stack = Pile { $stack }
