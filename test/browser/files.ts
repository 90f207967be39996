import { resolve } from 'node:path';

/** Drops files on the page, as from a desktop. Each is `[name, text or bytes]`. */
export function drop(page, ...files) {
  return page.evaluate(
    (dropped) => {
      const dataTransfer = new DataTransfer();
      for (const [name, bytes] of dropped)
        dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
      document.body.dispatchEvent(
        new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }),
      );
    },
    files.map(([name, content]) => [name, [...Buffer.from(content)]]),
  );
}

/** Drags real files or folders from disk onto the page. */
export async function dragFromDisk(page, ...paths) {
  const client = await page.context().newCDPSession(page);
  const data = { items: [], files: paths.map((path) => resolve(path)), dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await client.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data });
}

/** Presses a button that opens the file chooser, and chooses `files`. */
export async function choose(page, name, files) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, name)]);
  await chooser.setFiles(files);
}

export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
