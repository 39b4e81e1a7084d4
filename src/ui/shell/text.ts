export const TEXT = {
  badLinkTitle: "This link does not work",
  unknownLink: "Thrice has no page at this address. The link may have been cut short or mistyped.",
  crashTitle: "Something went wrong",
  crash: "Thrice could not draw this screen. Your saved games are not affected.",
  notLoaded: "This part of Thrice has not been downloaded yet. Check your connection and try again.",
};
