// What this browser remembers. Where storage is forbidden, it lasts until the page is closed.

export function recall(key, otherwise) {
  try {
    return JSON.parse(localStorage.getItem(`karuta.${key}`)) ?? otherwise;
  } catch {
    return otherwise;
  }
}

export function remember(key, value) {
  try {
    localStorage.setItem(`karuta.${key}`, JSON.stringify(value));
  } catch {
    // The game goes on without.
  }
}
