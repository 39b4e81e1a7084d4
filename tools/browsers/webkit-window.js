// A bare WebKit window for WebKitWebDriver to drive, run by gjs. WebKit's own MiniBrowser will not do: when driven it
// keeps nothing on disk, asks where to put a download, and cannot be as narrow as a phone.
import Gtk from "gi://Gtk?version=3.0";
import WebKit from "gi://WebKit2?version=4.1";
import { programArgs } from "system";

const { profile, downloads, proxyPort, dark = false, width, height } = JSON.parse(programArgs[0]);

Gtk.init(null);
Gtk.Settings.get_default().gtkApplicationPreferDarkTheme = dark;

const data = new WebKit.WebsiteDataManager({
  baseDataDirectory: `${profile}/data`,
  baseCacheDirectory: `${profile}/cache`,
});
data.set_network_proxy_settings(
  WebKit.NetworkProxyMode.CUSTOM,
  new WebKit.NetworkProxySettings(`http://127.0.0.1:${proxyPort}`, ["localhost"]),
);

const context = new WebKit.WebContext({ websiteDataManager: data });
context.set_preferred_languages(["en-GB"]);
context.set_automation_allowed(true);
context.connect("download-started", (_context, download) =>
  download.connect("decide-destination", (_download, name) => {
    download.set_destination(`file://${downloads}/${name}`);
    return true;
  }),
);

const view = new WebKit.WebView({ webContext: context, isControlledByAutomation: true });
view.load_uri("about:blank");
new Gtk.Window({ child: view, defaultWidth: width, defaultHeight: height }).show_all();

context.connect("automation-started", (_context, session) => {
  session.set_application_info(new WebKit.ApplicationInfo());
  session.connect("create-web-view", () => view);
});
Gtk.main();
