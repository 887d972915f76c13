journey-title-glen-more = La route des Highlands
journey-title-moai = Le sentier de l’île
journey-stops = Les douze étapes
journey-standing = Votre progression
journey-stop = Étape { $number } : { $name }
journey-rivals = Rivaux battus : { $count } sur { $of }
journey-total-stars = étoiles
journey-total-rivals = rivaux
journey-learn = Vous débutez ? Apprenez d’abord
journey-unbeaten = Pas encore battu en partie entière
journey-beaten = Battu
journey-beaten-with-help = Battu avec aide

journey-try = Relever le défi
journey-go-on = Reprendre
journey-again = Réessayer
journey-start-again = Recommencer le défi
journey-next = Suite
journey-map = Carte
journey-idea = L’idée
journey-watch = Voir une solution
journey-pause = Pause
journey-witness = Guide
journey-star-number = Étoile { $number } :
journey-met = atteint
journey-open = pas encore atteint
journey-lost = manqué
journey-rule = Les jauges comptent comme si la partie finissait maintenant. Les étoiles sont décernées à la fin, et chacune demande les précédentes. La donne est la même à chaque essai. Avec un conseil, ou un retour avant un tirage, un essai rapporte une étoile au plus.
journey-helped = Avec aide, un essai rapporte une étoile au plus.
stake-stars-question = Renoncer à deux étoiles ?
stake-stars-warning = Ensuite, cet essai rapportera une étoile au plus. Un nouvel essai pourra de nouveau en rapporter trois.

journey-earned = { $count ->
    [0] Pas d’étoile cette fois
    [1] Réussi, une étoile
    [2] Réussi, deux étoiles
   *[other] Les trois étoiles
}
journey-resigned = Vous avez abandonné cet essai.
journey-lacking = Manqué : { $need } ({ $gauge })
journey-witnessed = Voilà une façon de faire
journey-witnessed-text = Vos étoiles viendront de votre propre essai.
journey-first-win = { $help ->
    [assisted] Vous avez battu { $name }, avec aide
   *[other] Vous avez battu { $name }
}
journey-see-map = Voir sur la carte
