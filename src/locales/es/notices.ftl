## Trouble with storage

notices-why-full = Este dispositivo se quedó sin espacio, así que tus jugadas no se están guardando. Libera espacio y volverán a guardarse solas.
notices-why-unavailable = Thrice no puede acceder al almacenamiento del navegador, así que tus partidas no se están guardando en él. Sigue intentándolo. Mientras tanto, no se pueden mostrar tus partidas anteriores ni tu racha.
notices-unreachable = Thrice no puede leer su almacenamiento ahora mismo. Toca «No se está guardando», en la parte superior, para ver qué hacer.
notices-play-on = Puedes seguir jugando. Para no perder esta partida, guarda una copia de seguridad antes de cerrar o recargar Thrice.
notices-reload = Recargar
    .why = A veces el almacenamiento solo vuelve al recargar. Tus últimas jugadas están guardadas en otro lugar, así que no perderás ninguna.
notices-why-settings = El navegador no tiene espacio para tus ajustes o no permite guardarlos. Tu cambio se mantiene hasta que cierres Thrice y se guardará en cuanto sea posible.
notices-why-set-aside = Thrice encontró datos guardados que no puede leer: están dañados o son de una versión más reciente. Se han apartado sin cambios y las copias de seguridad los incluyen. Todo lo demás sigue como lo dejaste.

## Saving a backup

notices-backup = Guardar una copia
    .saved = Partidas en la copia: { NUMBER($games, useGrouping: "always") }.
    .partial = No se pudo leer el almacenamiento, así que la copia solo incluye las partidas aún no guardadas en él: { NUMBER($games, useGrouping: "always") }.
    .downloading = Comprueba que el archivo está en tus descargas.
    .shared = El archivo se envió al destino que elegiste.
    .send = Enviar una copia
    .ready = La copia está lista, pero aún no se ha guardado. Toca otra vez para elegir el destino.
    .choose = Elegir el destino
    .cancelled = No se guardó ninguna copia.
    .refused = No se pudo abrir el menú de compartir, así que no se guardó ninguna copia. Inténtalo de nuevo.
    .failed = No se pudo hacer la copia. Inténtalo de nuevo.
    .file = thrice-copia-{ $day }.json
    .partial-file = thrice-copia-parcial-{ $day }.json
