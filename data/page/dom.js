// Everything is put on the page as text, never as markup.

export const byId = (id) => document.getElementById(id);

export const fetched = (name) => fetch(new URL(name, import.meta.url));

export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

// Blank for someone with no seat.
export const seatMark = (seat) => element("i", seat === null ? "mark" : `mark seat-${seat}`);

const SMALLEST_PX = 10;

// For text in a box that may not grow.
export function shrinkToFit(target) {
  target.style.fontSize = "";
  let px = parseFloat(getComputedStyle(target).fontSize);
  while (target.offsetHeight > target.parentElement.clientHeight - 4 && px > SMALLEST_PX) {
    target.style.fontSize = `${--px}px`;
  }
}

// Writing the same text again would make a screen reader say it again.
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}
