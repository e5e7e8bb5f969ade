// A query string is a command line without its dashes: ?at=1e20,1e20&tour.

const subcommands = ["measure", "advise"];

/** The names that other sites add to a link that is shared there. They are dropped silently. */
const trackers = /^(utm_\w+|_g[al]|fbclid|gclid|igshid|msclkid|mc_[ce]id|ref|si)$/;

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
      if (subcommands.includes(name.toLowerCase()) && /^(|1|true)$/i.test(value)) return name;
      return `--${name.replace(/^-+/, "")}${value ? "=" : ""}${value}`;
    });
}

/**
 * Whether the link shows one teaching figure alone.
 * @param {string} query
 */
export function showsFigure(query) {
  return wordsOfQuery(query).some((word) => /^--figure=/i.test(word));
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

/**
 * Respells the program's refusal of a command line for someone who wrote a link. The user's own
 * text stands in quotes, and is left as it is.
 * @param {string} refusal such as `--fov "5": must be from 40 to 110. Example: --fov 70`
 */
export function inLinkSyntax(refusal) {
  const [, cause = refusal, example] = refusal.match(/^(.*) Example: (.*)$/) ?? [];
  const respelled = cause.replace(/(".*")|--(?=[a-z])/g, (_, quoted) => quoted ?? "");
  if (!example) return respelled;
  const [command, ...flags] = ` ${example}`.split(" --");
  const subcommand = subcommands.filter((name) => command.includes(name));
  const pairs = flags.map((flag) => flag.replace(" ", "="));
  return `${respelled}\nExample: ?${[...subcommand, ...pairs].join("&")}`;
}
