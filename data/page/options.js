// The player's choices, and the controls that set them.

import { element } from "./dom.js";
import { recall, remember } from "./memory.js";

const HINTS = ["off", "kimariji", "opening"];

export function loadOptions() {
  const japanese = navigator.language.startsWith("ja");
  const options = {
    language: japanese ? "ja" : "en",
    name: "",
    hints: japanese ? "off" : "kimariji",
    romaji: !japanese,
    dakuten: false,
    faceMe: false,
    sound: false, // several phones in one room would make an echo
  };
  return Object.assign(options, recall("options", {}));
}

export function choose(options, choices) {
  remember("options", Object.assign(options, choices));
  for (const control of document.querySelectorAll("[data-option]")) {
    control[control.type === "checkbox" ? "checked" : "value"] = options[control.dataset.option];
  }
}

export function wireOptions(options, changed) {
  for (const select of document.querySelectorAll("[data-option=hints]")) {
    for (const value of HINTS) {
      const choice = Object.assign(element("option"), { value });
      choice.dataset.word = `page.hint.${value}`;
      select.append(choice);
    }
  }
  for (const control of document.querySelectorAll("[data-option]")) {
    control.addEventListener("change", () => {
      const value = control.type === "checkbox" ? control.checked : control.value;
      choose(options, { [control.dataset.option]: value });
      changed(control.dataset.option);
    });
  }
  choose(options, {});
}
