// Starting a worker from this file is all that it is for: see `applyUpdate` in src/pwa/offline.ts.
close();
