import { defineConfig } from "@playwright/test";
import { findChromium, PHONE } from "./test/browser/support/chromium";

export default defineConfig({
  testDir: "test/browser",
  timeout: 90_000,
  expect: { timeout: 20_000 },
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: { ...PHONE, timezoneId: "UTC", launchOptions: { executablePath: findChromium() } },
});
