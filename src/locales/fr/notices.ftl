## Trouble with storage

notices-why-full = Cet appareil n’a plus d’espace, vos coups ne sont donc pas enregistrés. Libérez de la place et l’enregistrement reprendra tout seul.
notices-why-unavailable = Thrice n’a pas accès au stockage du navigateur, vos parties n’y sont donc pas enregistrées. Il continue d’essayer. En attendant, vos anciennes parties et votre série ne peuvent pas être affichées.
notices-unreachable = Thrice ne peut pas lire son stockage pour le moment. Touchez « Non enregistré » en haut de l’écran pour savoir quoi faire.
notices-play-on = Vous pouvez continuer à jouer. Pour ne pas perdre cette partie, faites une sauvegarde avant de fermer ou de recharger Thrice.
notices-reload = Recharger
    .why = Parfois, seul un rechargement rétablit le stockage. Vos derniers coups sont gardés à un autre endroit, vous n’en perdrez donc aucun.
notices-why-settings = Le navigateur n’a pas de place pour vos réglages, ou refuse de les stocker. Votre modification vaut jusqu’à la fermeture de Thrice, et sera enregistrée dès que possible.
notices-why-set-aside = Thrice a trouvé un enregistrement qu’il ne peut pas lire : il est abîmé, ou vient d’une version plus récente. Il a été mis de côté tel quel, et les sauvegardes l’incluent. Tout le reste est comme vous l’avez laissé.

## Saving a backup

notices-backup = Faire une sauvegarde
    .saved = Parties dans la sauvegarde : { NUMBER($games, useGrouping: "always") }.
    .partial = Le stockage est illisible, la sauvegarde ne contient donc que les parties qui n’y étaient pas encore enregistrées : { NUMBER($games, useGrouping: "always") }.
    .downloading = Vérifiez que le fichier est dans vos téléchargements.
    .shared = Le fichier est parti vers la destination choisie.
    .send = Envoyer une sauvegarde
    .ready = La sauvegarde est prête, mais pas encore enregistrée. Touchez de nouveau pour choisir sa destination.
    .choose = Choisir la destination
    .cancelled = Aucune sauvegarde n’a été enregistrée.
    .refused = Le menu de partage ne s’est pas ouvert, aucune sauvegarde n’a donc été enregistrée. Réessayez.
    .failed = La sauvegarde a échoué. Réessayez.
    .file = thrice-sauvegarde-{ $day }.json
    .partial-file = thrice-sauvegarde-partielle-{ $day }.json
