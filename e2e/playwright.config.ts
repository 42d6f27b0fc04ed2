import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

function findChromium(): string {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!found) throw new Error(`Install Chromium: none of ${names.join(", ")} is on the PATH.`);
  return found;
}

export default defineConfig({
  outputDir: "../test-results",
  workers: 2,
  fullyParallel: true,
  forbidOnly: true,
  reporter: [["list"], [join(import.meta.dirname, "recap.ts")]],
  timeout: 120_000,
  expect: { timeout: 20_000 },
  // A run that names a spec, or a title, leaves the second project out.
  projects: [
    { name: "site", testIgnore: ["routes.spec.ts", "engine-restart/**"] },
    { name: "routes", testMatch: "routes.spec.ts", dependencies: ["site"] },
  ],
  use: {
    viewport: { width: 1440, height: 900 },
    locale: "en-GB",
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: findChromium(),
      // A name other than localhost, to which browsers deny what they keep for secure contexts.
      // Third-party cookies are blocked, whatever this Chromium does by default.
      args: [
        "--test-third-party-cookie-phaseout",
        "--host-resolver-rules=MAP classroom.test 127.0.0.1",
        "--no-proxy-server",
      ],
    },
  },
});
