// Finds the elements of the projector's page, and changes their words.
export const part = (id) => document.getElementById(id);

// Writing the same words again would lay the page out, and might have them read aloud.
export function setText(element, text) {
  if (element.textContent !== String(text)) element.textContent = text;
}
