/** Every shadow root adopts this. The build has each imported stylesheet call `addRules`. */
export const sheet = new CSSStyleSheet();

let text = "";

export function addRules(rules: string): void {
  text += rules;
  sheet.replaceSync(text);
}
