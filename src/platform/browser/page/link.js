// A query string is a command line without its dashes: ?at=1e20,1e20&tour.

const subcommands = ["measure", "advise"];

/** What other sites add to a link that is shared there. */
const trackers = /^(utm_\w+|fbclid|gclid|igshid|msclkid|mc_[ce]id|ref|si)$/;

/**
 * @param {string} query
 * @returns {string[]}
 */
export function wordsOfQuery(query) {
  // A plus sign is a space in a query, but nobody who types 1e+20 means that.
  const pairs = [...new URLSearchParams(query.replace(/(\d\.?e)\+/gi, "$1%2B"))];
  return pairs
    .filter(([name]) => !trackers.test(name))
    .map(([name, value]) => {
      if (subcommands.includes(name) && !value) return name;
      return `--${name.replace(/^-+/, "")}${value ? "=" : ""}${value}`;
    });
}

/**
 * The size is left out, since a page fills whatever window opens it.
 * @param {string} commandLine
 */
export function queryOfCommandLine(commandLine) {
  return commandLine
    .split(" --")
    .slice(1)
    .filter((flag) => !flag.startsWith("size "))
    .map((flag) => encodeURIComponent(flag).replace("%20", "=").replaceAll("%2C", ","))
    .join("&");
}
