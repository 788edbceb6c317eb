/** A person at the keyboard, who looks at the list of suggestions before pressing Tab or Enter. */

import type { Locator, Page } from "playwright-core";

const PATIENCE_MS = [3_000, 10_000, 30_000];

export class Typist {
  private readonly list: Locator;

  constructor(private readonly page: Page) {
    this.list = page.locator(".suggest-widget.visible");
  }

  async type(text: string): Promise<void> {
    await this.page.keyboard.type(text);
  }

  /** Types a whole word. The list opens on its beginning, and must close on its last key. */
  async word(word: string): Promise<void> {
    await this.typeUntil(word.slice(0, -1), this.list);
    await this.type(word.slice(-1));
    await this.list.waitFor({ state: "hidden" });
  }

  /** Types some text, and takes the first suggestion once that is `label`. */
  async choose(text: string, label: string, key: "Tab" | "Enter" = "Tab"): Promise<void> {
    await this.typeUntil(text, this.first(label));
    await this.page.keyboard.press(key);
  }

  /** Takes a suggestion that comes with no typing. */
  async accept(label: string): Promise<void> {
    await this.first(label).waitFor();
    await this.page.keyboard.press("Tab");
  }

  /** A key that an open list would take for itself. */
  async press(key: "Tab" | "Enter"): Promise<void> {
    await this.list.waitFor({ state: "hidden" });
    await this.page.keyboard.press(key);
  }

  first(label: string): Locator {
    const exactly = new RegExp(`^${label.replace(/[^\w ]/g, "\\$&").replace(/ /g, "\\s")}$`);
    return this.list.locator(".monaco-list-row.focused .label-name").filter({ hasText: exactly });
  }

  /** VS Code asks nothing for a key that falls while an empty answer is on its way. */
  private async typeUntil(text: string, shown: Locator): Promise<void> {
    await this.type(text);
    for (const timeout of PATIENCE_MS) {
      try {
        return await shown.waitFor({ timeout });
      } catch {
        await this.page.keyboard.press("Backspace");
        await this.type(text.slice(-1));
      }
    }
    await shown.waitFor();
  }
}
