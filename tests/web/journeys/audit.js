// Lists the text on the page under WCAG's 4.5:1, and the controls with no name.
() => {
  const channels = (color) => color.match(/[\d.]+/g).map(Number);
  const luminance = (color) => {
    const [r, g, b] = channels(color).map((c) => (c <= 10 ? c / 3294 : (c / 269 + 0.0521) ** 2.4));
    return 0.2126 * r + 0.7152 * g + 0.0722 * b;
  };
  const ground = (node) => {
    const color = getComputedStyle(node).backgroundColor;
    return channels(color)[3] === 0 ? ground(node.parentElement) : color;
  };
  const faults = [];
  for (const node of document.querySelectorAll("body *")) {
    if (!node.checkVisibility()) continue;
    const isControl = node.matches("button, input, select, textarea");
    const hasText = [...node.childNodes].some((it) => it.nodeType === 3 && it.data.trim());
    if (hasText || (isControl && !node.matches("[type=radio], [type=checkbox]"))) {
      const [dark, light] = [getComputedStyle(node).color, ground(node)].map(luminance).sort();
      if ((light + 0.05) / (dark + 0.05) < 4.5) faults.push(`contrast: ${node.outerHTML}`);
    }
    const name = node.ariaLabel || node.labels?.[0]?.textContent || (node.matches("button") && node.textContent);
    if (isControl && !(name || "").trim()) faults.push(`no label: ${node.outerHTML}`);
  }
  return faults;
};
