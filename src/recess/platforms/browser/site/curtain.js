// The loading screen, and its offer to try again.
export class Curtain {
  showProgress(share) {
    document.getElementById("progress").value = 0.03 + 0.92 * share;
  }

  translate(language, words) {
    document.documentElement.lang = language;
    for (const [id, text] of Object.entries(words)) {
      const element = document.getElementById(id);
      if (element.hasAttribute("aria-label")) element.setAttribute("aria-label", text);
      else element.textContent = text;
    }
  }

  get isOpen() {
    return document.body.dataset.state === "ready";
  }

  open() {
    document.body.dataset.state = "ready";
  }

  // Covers the screen until `load` has worked, asking the player before each new try.
  async cover(load) {
    for (;;) {
      document.body.dataset.state = "loading";
      try {
        return await load();
      } catch (error) {
        console.warn(error);
        document.body.dataset.state = "failed";
        const retry = document.getElementById("retry");
        retry.focus();
        await new Promise((resolve) => (retry.onclick = resolve));
        if (error.status === 404) location.reload(); // The host has moved on to another release.
      }
    }
  }
}
