// Returns the faults of accessibility that show in the document and its styles, but not in the accessibility tree.
(() => {
  const faults = [];
  const describe = (e) => e.id ? `#${e.id}` : `<${e.localName}> "${e.textContent.trim().slice(0, 30)}"`;
  const all = [...document.querySelectorAll("body *")];
  const modal = document.querySelector(":modal");
  const shown = all.filter((e) => e.checkVisibility({ visibilityProperty: true }) && !e.closest("[inert]") && (!modal || modal.contains(e)));

  if (!document.documentElement.lang) faults.push("the page has no language");
  if (!document.title.trim()) faults.push("the page has no title");
  if (/user-scalable=(no|0)|maximum-scale=1\b/.test(document.querySelector("meta[name=viewport]")?.content)) faults.push("the page forbids zoom");

  for (const e of all) {
    if (e.id && document.getElementById(e.id) !== e) faults.push(`${describe(e)} is not the only one with its id`);
    for (const attribute of ["for", "aria-labelledby", "aria-describedby", "aria-controls", "aria-activedescendant"]) {
      for (const id of e.getAttribute(attribute)?.split(" ") ?? []) {
        if (id && !document.getElementById(id)) faults.push(`${describe(e)} has ${attribute}="${id}", which is nothing`);
      }
    }
  }

  const isControl = (e) => e.matches("button, a[href], input, select, textarea, summary") && !e.disabled;
  for (const e of shown) {
    if (e.tabIndex > 0) faults.push(`${describe(e)} jumps the order of Tab`);
    if (isControl(e) && e.tabIndex >= 0 && e.closest("[aria-hidden=true]")) faults.push(`${describe(e)} takes the focus but is hidden from screen readers`);
    if (isControl(e) && e.parentElement.closest("button, a[href]")) faults.push(`${describe(e)} is inside another control`);
    if (e.matches("ul:not([role]) > :not(li), ol:not([role]) > :not(li)")) faults.push(`${describe(e)} is in a list but is no item`);
  }

  // WCAG 2.5.8, less its allowance for spacing. The game's invisible twins are as large as what it draws.
  for (const e of shown.filter((e) => isControl(e) && !e.closest("#game, .unseen, label") && getComputedStyle(e).display !== "inline")) {
    const { width, height } = e.getBoundingClientRect();
    if (Math.min(width, height) < 24) faults.push(`${describe(e)} is a target of only ${Math.round(width)} by ${Math.round(height)}`);
  }

  // WCAG 1.4.3. A canvas blends the colours, in whatever notation they are.
  const pixel = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  function blend(colours) {
    pixel.clearRect(0, 0, 1, 1);
    for (const colour of colours) {
      pixel.fillStyle = colour;
      pixel.fillRect(0, 0, 1, 1);
    }
    return [...pixel.getImageData(0, 0, 1, 1).data];
  }
  function luminance(colours) {
    const [r, g, b] = blend(colours).map((c) => c / 255).map((c) => c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4);
    return 0.2126 * r + 0.7152 * g + 0.0722 * b;
  }
  const backgrounds = (e) => e ? [...backgrounds(e.parentElement), getComputedStyle(e).backgroundColor] : ["white"];
  const hasText = (e) => e.matches("textarea, input[type=text]") || [...e.childNodes].some((n) => n.nodeType === Node.TEXT_NODE && n.data.trim());
  for (const e of shown.filter((e) => hasText(e) && !e.closest(".unseen, :disabled"))) {
    const style = getComputedStyle(e);
    const [, , , opacity] = blend([style.color]);
    if (opacity === 0) continue;
    const pair = [luminance(backgrounds(e)), luminance([...backgrounds(e), style.color])];
    const contrast = (Math.max(...pair) + 0.05) / (Math.min(...pair) + 0.05);
    const isLarge = parseFloat(style.fontSize) >= (style.fontWeight >= 700 ? 18.66 : 24);
    if (contrast < (isLarge ? 3 : 4.5)) faults.push(`${describe(e)} has a contrast of only ${contrast.toFixed(1)}`);
  }
  return faults;
})()
