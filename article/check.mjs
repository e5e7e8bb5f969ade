// Checks the manual's links without building the demo, for which an empty file stands in.
//
//   npm ci --prefix article && npm test --prefix article

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { root } from "./html.mjs";
import { followLinks } from "./links.mjs";

const site = mkdtempSync(join(tmpdir(), "endless-aisle-"));
try {
  execFileSync(process.execPath, [join(root, "article/build.mjs"), site], { stdio: "inherit" });
  writeFileSync(join(site, "endless-aisle.html"), "");
  const { files, links, dead } = await followLinks(site);
  console.log(
    [...dead, `${dead.length} of ${links} links to ${files.length} files are dead.`].join("\n"),
  );
  process.exitCode = dead.length > 0 ? 1 : 0;
} finally {
  rmSync(site, { recursive: true });
}
