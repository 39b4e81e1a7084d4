import { BACKUP_LIMIT_MB, type Refusal } from "../../storage/backup-file";

export const TEXT = {
  title: "Settings",
  theme: "Theme",
  themes: { system: "System", light: "Light", dark: "Dark" },
  switches: {
    largeDigits: "Larger digits",
    digitFirst: "Choose the digit first, then cells",
    showClock: "Show the clock",
    checkMistakes: "Mark wrong digits at once",
    showTechnique: "Name each daily’s technique",
  },
  data: "Your data",
  dataLink: "Your data: back up, restore, erase",
  persistent: "Persistent storage is granted: the browser will not clear your games to make room.",
  notPersistent:
    "Persistent storage is not granted, so the browser may clear your games if space runs short. Installing Thrice usually earns it.",
  askAgain: "Ask the browser again",
  stillRefused: "The browser said no.",
  onIos: "On iPhone and iPad",
  backup: "Backup",
  backupWhy:
    "Your games are on this device and nowhere else. A backup is one file. Restoring it adds to what is here, and takes nothing away.",
  restore: "Restore a backup",
  restoring: "Restoring",
  restored: (games: string): string => `Restored. Games added or brought up to date: ${games}.`,
  nothingNew: "Nothing changed: all the games in this backup are already here.",
  unreadable: (games: string): string => `Damaged games in the file, now set aside: ${games}.`,
  refusals: {
    oversized: `This file is over ${BACKUP_LIMIT_MB} MB, which is too large to be a Thrice backup.`,
    empty: "This file is empty.",
    foreign: "This file is not a Thrice backup.",
    truncated: "This backup is cut short or damaged. Try copying the file again.",
    newer: "This backup is from a newer version of Thrice. Update Thrice, then restore it.",
    damaged: "This backup is damaged: part of it is missing.",
  } satisfies Record<Refusal, string>,
  notRestored: "The file could not be read and stored. The device may be out of space.",
  unchanged: "Nothing was changed.",
  setAside: (records: string): string => `Unreadable records set aside: ${records}. Backups include them.`,
  erase: "Erase all data",
  eraseQuestion: "Erase all data?",
  eraseWarning:
    "Every game, your streak and your settings will be erased from this device. Only a backup can bring them back.",
  eraseConfirm: "Erase everything",
  notErased: "The browser would not let Thrice erase its storage.",
};
