// For `npm install -g GIT_URL`, npm builds in a temporary clone, but hands -g down to that build. So it links the
// clone into the global folder, unpacks the package through the link and then deletes the clone, leaving nothing.
// This puts an empty folder back in the link's place. Any other install is left alone.
import { existsSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { join } from "node:path";

const { _PACOTE_NO_PREPARE_: gitUrl, npm_config_global_prefix: prefix, npm_package_name: name } = process.env;

if (gitUrl && prefix) {
  const link = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules", name);
  if (existsSync(link) && realpathSync(link) === realpathSync(".")) {
    unlinkSync(link);
    mkdirSync(link);
  }
}
