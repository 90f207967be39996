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

/** Presses a button that opens the file chooser, and chooses `files`. */
export async function choose(page, name, files) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, name)]);
  await chooser.setFiles(files);
}

export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
