import axe from "axe-core";

/**
 * What axe-core finds in the page, in the dark and the light colour scheme.
 * @param {import("playwright-core").Page} page
 */
export async function violations(page) {
  await page.evaluate(axe.source);
  const found = [];
  for (const colorScheme of /** @type {const} */ (["dark", "light"])) {
    await page.emulateMedia({ colorScheme });
    /** @type {import("axe-core").Result[]} */
    const results = await page.evaluate("axe.run().then((all) => all.violations)");
    found.push(...results.map(({ id, nodes }) => `${colorScheme}, ${id}: ${nodes[0].html}`));
  }
  return found;
}
