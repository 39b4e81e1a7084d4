start-too-old = Ce navigateur est trop ancien pour Thrice. Il faut au moins iOS { $ios }, Chrome { $chrome } ou Firefox { $firefox }.
start-failed = Thrice n’a pas pu démarrer. Vérifiez votre connexion ou mettez votre navigateur à jour. Vos parties enregistrées sont intactes.
start-retry = Réessayer
