import { button, dialog } from './harness.ts';

export async function giveUp(page) {
  await button(page, 'Give up and show the answer').click();
  await button(dialog(page), 'Give up').click();
}
