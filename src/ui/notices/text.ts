export const TEXT = {
  offline: {
    preparing: "Saving Thrice on this device…",
    ready: "Ready to play offline",
    failed: "Not yet kept for offline play. Thrice will try again when you are online.",
    insecure:
      "You can play here, but Thrice cannot be installed or kept for offline play, because browsers allow that only over HTTPS.",
    unsupported: "This browser window cannot keep Thrice for offline play.",
  },
  update: "A new version is ready.",
  applyUpdate: "Update",
  install: "Install Thrice",
  iosSteps: [
    "Tap Share. In Safari it is in the toolbar, or under the “…” button.",
    "Choose “Add to Home Screen”, then “Add”.",
    "Open Thrice from the Home Screen once while you are online.",
  ],
  iosWhy: "Installing protects your games: Safari may erase a site’s data after a week without a visit.",
  iosCarry:
    "The installed app starts empty. To carry your progress over, save a backup here, then restore it in the app under Settings, Your data.",
  notSaved: "Not being saved",
  saveProblem: {
    full: "This device has run out of storage, so your moves are not being saved. Free some space and saving will start again by itself.",
    unavailable:
      "The browser is not letting Thrice use its storage, so your moves are not being saved. Saving will start again by itself when it can.",
  },
  playOn: "You can play on. To be sure of keeping this game, save a backup before you close Thrice.",
  setAside: "Data set aside",
  setAsideWhy:
    "Thrice found something saved that it cannot read: it is damaged, or a newer version wrote it. It has been set aside unchanged, and backups include it. Everything else is as you left it.",
  saveBackup: "Save a backup",
  backupSaved: (games: string): string => `Games in the backup: ${games}.`,
  backupPartial: (games: string): string =>
    `The storage could not be read, so the backup holds only games not yet saved there: ${games}.`,
  backupFailed: "The backup could not be made. Try again.",
  backupName: (day: string): string => `thrice-backup-${day}.json`,
};
