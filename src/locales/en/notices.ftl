## Trouble with storage

notices-why-full = This device has run out of storage, so your moves are not being saved. Free some space and saving will start again by itself.
notices-why-unavailable = Thrice cannot reach the browser’s storage, so your games are not being saved there. It keeps trying. Meanwhile, your earlier games and your streak cannot be shown.
# It quotes common-trouble.
notices-unreachable = Thrice cannot read its storage just now. Tap “Not being saved” at the top of the screen to see what to do.
notices-play-on = You can play on. To be sure of keeping this game, save a backup before you close or reload Thrice.
notices-reload = Reload
    .why = Sometimes only a reload brings the storage back. Your latest moves are kept in a second place, so a reload loses none.
notices-why-settings = The browser has no room for your settings, or will not store them. Your change holds until you close Thrice, and will be saved as soon as it can be.
notices-why-set-aside = Thrice found something saved that it cannot read: it is damaged, or a newer version wrote it. It has been set aside unchanged, and backups include it. Everything else is as you left it.

## Saving a backup

notices-backup = Save a backup
    .saved = Games in the backup: { NUMBER($games, useGrouping: "always") }.
    .partial = The storage could not be read, so the backup holds only games not yet saved there: { NUMBER($games, useGrouping: "always") }.
    .downloading = Check that the file is in your downloads.
    .shared = The file has gone where you chose.
    .send = Send a backup
    .ready = The backup is ready, but not saved yet. Tap again to choose where it goes.
    .choose = Choose where it goes
    .cancelled = No backup was saved.
    .refused = The share sheet would not open, so no backup was saved. Try again.
    .failed = The backup could not be made. Try again.
    .file = thrice-backup-{ $day }.json
    .partial-file = thrice-partial-backup-{ $day }.json
