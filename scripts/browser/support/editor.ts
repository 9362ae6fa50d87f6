import type { KeyInput, Page } from 'puppeteer-core';
import type { Member } from '@api/testing/client';
import { createPost } from '@api/testing/content';
import { byRole, type Visit } from './pages';

interface Point {
  x: number;
  y: number;
}

const EDITOR = '[aria-label="Reply editor"]';

/** The reply box of a thread, worked with real keys and a real mouse. */
export class ReplyBox {
  private constructor(
    readonly page: Page,
    private readonly draftKey: string,
  ) {}

  /** Opens a thread, by default a new one, with this HTML as its draft and the caret at the end. */
  static async open(visit: Visit, member: Member, html = '', postId?: number): Promise<ReplyBox> {
    const id = postId ?? (await createPost(member)).id;
    const draftKey = `draft:${member.user.id}:reply:${id}`;
    const page = await visit(member, '/robots.txt');
    await page.evaluate(
      (key, content) => localStorage.setItem(key, JSON.stringify({ content })),
      draftKey,
      html,
    );
    await page.goto(`${member.url}/posts/${id}`);
    const field = await page.waitForSelector(`${EDITOR}[aria-busy=false] [role=textbox]`);
    await field?.evaluate((each) =>
      each.closest('.rich-editor')?.scrollIntoView({ block: 'center' }),
    );
    await field?.focus();
    const box = new ReplyBox(page, draftKey);
    await box.press('Control+End');
    return box;
  }

  /** What would be sent. */
  html(): Promise<string> {
    return this.page.evaluate((key) => {
      const draft = JSON.parse(localStorage.getItem(key) ?? '{}') as { content?: string };
      return draft.content ?? '';
    }, this.draftKey);
  }

  /** Each chord is like `Enter` or `Control+Shift+End`. */
  async press(...chords: string[]): Promise<void> {
    for (const chord of chords) {
      const keys = chord.split('+') as KeyInput[];
      for (const key of keys) await this.page.keyboard.down(key);
      for (const key of keys.toReversed()) await this.page.keyboard.up(key);
    }
  }

  type(text: string): Promise<void> {
    return this.page.keyboard.type(text);
  }

  button(name: string): Promise<void> {
    return byRole(this.page, 'button', name).click();
  }

  /** The point of the `|` in `Keep |this`, in the first text that has those words. */
  pointAt(marked: string): Promise<Point> {
    return this.page.$eval(
      EDITOR,
      (editor, text, offset) => {
        const walker = document.createTreeWalker(editor, NodeFilter.SHOW_TEXT);
        while (walker.nextNode()) {
          const start = walker.currentNode.textContent?.indexOf(text) ?? -1;
          if (start === -1 || !walker.currentNode.parentElement?.isContentEditable) continue;
          const range = new Range();
          range.setStart(walker.currentNode, start + offset);
          const { left, top, height } = range.getBoundingClientRect();
          return { x: left + (offset === 0 ? 1 : 0), y: top + height / 2 };
        }
        throw new Error(`The editor does not show "${text}"`);
      },
      marked.replace('|', ''),
      marked.indexOf('|'),
    );
  }

  async click(marked: string): Promise<void> {
    const { x, y } = await this.pointAt(marked);
    await this.page.mouse.click(x, y);
  }

  async shiftClick(marked: string): Promise<void> {
    await this.page.keyboard.down('Shift');
    await this.click(marked);
    await this.page.keyboard.up('Shift');
  }

  async drag(from: string, to: string | Point): Promise<void> {
    const start = await this.pointAt(from);
    const end = typeof to === 'string' ? await this.pointAt(to) : to;
    await this.page.mouse.move(start.x, start.y);
    await this.page.mouse.down();
    await this.page.mouse.move(end.x, end.y, { steps: 6 });
    await this.page.mouse.up();
  }

  /** Puts this on the real clipboard, as another program would, and presses Ctrl+V. */
  async paste(flavours: Record<string, string>): Promise<void> {
    await this.page.evaluate((data) => {
      const copy = (event: ClipboardEvent): void => {
        event.preventDefault();
        for (const [type, value] of Object.entries(data)) event.clipboardData?.setData(type, value);
      };
      addEventListener('copy', copy, { once: true, capture: true });
    }, flavours);
    await this.press('Control+c', 'Control+v');
  }

  /** Pastes a small screenshot. No key press can put a picture on a headless browser's clipboard. */
  async pasteScreenshot(): Promise<void> {
    await this.page.evaluate(async () => {
      const canvas = new OffscreenCanvas(320, 120);
      canvas.getContext('2d')?.fillRect(10, 10, 100, 50);
      const clipboardData = new DataTransfer();
      clipboardData.items.add(
        new File([await canvas.convertToBlob()], 'image.png', { type: 'image/png' }),
      );
      document.activeElement?.dispatchEvent(
        new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
      );
    });
  }
}
